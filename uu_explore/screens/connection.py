"""The Python end of the protocol between a screen and its page. `assets/screen.js` is the other.

A request is `{do: [name, ...], serial, id, page, sent}`, and may be marked `background` (no one
tapped) or `repeat` (the second click of two). Each gets a reply, whatever happens.
"""

from __future__ import annotations

import time
import traceback
from collections.abc import Callable, Mapping
from typing import Any

from uu_explore.core.errors import InputError
from uu_explore.core.words import sentence
from uu_explore.screens.screen import Download, Notice, Result, Screen

PATIENCE = 4.0
"""After so many seconds of silence the page gives a request up, so it must not run later."""
HELLO = "hello"
"""The request that asks only for a reply. A page's first carries the state that it kept."""

_STALE = Notice("The screen changed just before that tap, so nothing was done. Tap again.", "warn")
_FAILED = (
    "That could not be done, through a fault in uu-explore. Undo the last change or try "
    "another way, and please report the details."
)

Request = Mapping[str, Any]
Reply = dict[str, Any]


class Connection:
    """`shown` is what the page should show now. `clock` gives the time in seconds."""

    def __init__(self, screen: Screen, clock: Callable[[], float] = time.time) -> None:
        self.screen = screen
        self._clock = clock
        self._serial = 0
        self._last: object = None
        self._least_lag: dict[str, float] = {}
        self.shown = self._drawn()

    def redraw(self) -> None:
        """Show a change that code has made to the screen."""
        self._serial += 1
        self.shown = self._drawn()

    def handle(self, request: Request) -> Reply:
        """Serve a request and update `shown`. The reply may have a `notice` or a `file`."""
        reply: Reply = {"answers": request.get("id")}
        if self._is_late(request) and request["do"][0] != HELLO:
            # The page stores what it is sent, which another screen may since have added to.
            return reply | {"late": True} | _guarded(self._draw)
        reply |= _guarded(lambda: self._serve(request))
        # If drawing fails, the last drawing stays, and with it the controls that lead back.
        return reply | _guarded(self._draw)

    def _is_late(self, request: Request) -> bool:
        """The two clocks differ, so a delay is measured from the page's quickest request."""
        if "sent" not in request:
            return False
        page, lag = request["page"], float(self._clock() - request["sent"])
        least = min(lag, self._least_lag.get(page, lag))
        late = lag - least > PATIENCE
        # Start afresh after a delay, in case it was only a clock that had been set.
        self._least_lag[page] = lag if late and request["do"][0] != HELLO else least
        return late

    def _serve(self, request: Request) -> Result:
        words = request["do"]
        if words[0] == HELLO:
            return self._restore(*words[1:])
        again, self._last = words == self._last, words
        found = self.screen.find(words)
        if found is None or (found[1].by_place and request.get("serial") != self._serial):
            return None if again or request.get("background") else _STALE
        serve, traits = found
        # A double click's second half may land on the next screen, and could lift a cover.
        if request.get("repeat") and (traits.by_place or not again):
            return None
        self._serial += traits.changes
        return serve()

    def _restore(self, state: object = None) -> Result:
        if state is None or (self._serial and not self.screen.merges_kept):
            return None
        self._serial += 1
        return self.screen.restore(state)

    def _draw(self) -> None:
        try:
            self.shown = self._drawn()
        finally:
            self.shown = self.shown | {"serial": self._serial}

    def _drawn(self) -> dict[str, Any]:
        drawing, kept = self.screen.draw(), self.screen.kept()
        return {
            "kind": self.screen.kind,
            "drawing": drawing,
            "kept": kept and kept._asdict(),
            "serial": self._serial,
        }


def _guarded(work: Callable[[], Result]) -> Reply:
    """What to tell the page about some work: its result, or why it failed."""
    try:
        result = work()
    except InputError as problem:
        result = Notice(str(problem) if problem.file else sentence(str(problem)), "bad")
    except KeyboardInterrupt:
        result = Notice("That was interrupted.", "warn")
    except Exception:
        return {"notice": {"text": _FAILED, "tone": "bad", "details": traceback.format_exc()}}
    if result is None:
        return {}
    told = {key: value for key, value in result._asdict().items() if value is not None}
    return {"file" if isinstance(result, Download) else "notice": told}
