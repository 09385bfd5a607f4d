"""The one view that shows any screen in Jupyter, and the base of the public widgets."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from threading import Event, Thread
from typing import Any

import anywidget
import ipywidgets
import traitlets
from IPython.display import display
from markupsafe import Markup

from uu_explore.analysis.simulation.workers import has_processes
from uu_explore.render.markup import tag
from uu_explore.screens import bundle
from uu_explore.screens.connection import PATIENCE, Connection, Reply, Request
from uu_explore.screens.screen import Screen

_BEAT_SECONDS = PATIENCE / 5
_LONGEST_UNHEARD_SECONDS = 120
"""How long the page waits for a request that was taken up by a Python with no threads."""
_WIDGET = "application/vnd.jupyter.widget-view+json"
_HIDE_LOST_WIDGET = (
    ".jp-OutputArea-child:has(+ * .uu-saved-%s):not(:has(.jp-OutputArea-output > *))"
    " { display: none; }"
)
"""Hides the output before a still while it is bare text, as "model not found" is."""


class ScreenView(anywidget.AnyWidget):
    """Carries a `Connection` over a kernel's comm. Its traits are all that the page is sent."""

    _esm = bundle.script() + Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    _css = bundle.styles()
    shown = traitlets.Dict().tag(sync=True)
    reply = traitlets.Dict().tag(sync=True)
    still_key = traitlets.Unicode().tag(sync=True)

    def __init__(self, screen: Screen, still_key: str) -> None:
        self._connection = Connection(screen)
        super().__init__(shown=self._connection.shown, still_key=still_key)
        self.on_msg(self._receive)

    def handle(self, request: Request) -> None:
        with self._beating(request.get("id")):
            reply = self._connection.handle(request)
        self._publish(reply)

    def redraw(self) -> None:
        self._connection.redraw()
        self._publish({})

    def close(self) -> None:
        self.on_msg(self._receive, remove=True)
        self.layout.close()
        super().close()

    def _receive(self, _view: object, request: Request, _buffers: object) -> None:
        self.handle(request)

    def _publish(self, reply: Reply) -> None:
        with self.hold_sync():
            self.shown = self._connection.shown
            self.reply = reply | {"number": self.reply.get("number", 0) + 1}

    @contextmanager
    def _beating(self, request_id: object) -> Iterator[None]:
        """Tell the page that Python is at work, so that it can tell slow from dead."""
        if not has_processes():
            self.send({"working": request_id, "seconds": _LONGEST_UNHEARD_SECONDS})
            yield
            return
        done = Event()

        def beat() -> None:
            while not done.wait(_BEAT_SECONDS):
                self.send({"working": request_id})

        beating = Thread(target=beat, daemon=True)
        beating.start()
        try:
            yield
        finally:
            done.set()
            beating.join()


class ScreenWidget(ipywidgets.VBox):  # type: ignore[misc]
    """A screen's view, and perhaps another widget that it has opened beneath itself."""

    children: tuple[Any, ...]

    def __init__(self, screen: Screen) -> None:
        # It is taken now, so that a saved notebook gives away nothing that was done later.
        self._still = screen.still()
        self._view = ScreenView(screen, sha256(self._still.encode()).hexdigest()[:12])
        super().__init__([self._view])

    @property
    def _beneath(self) -> Any:
        return self.children[1] if self.children[1:] else None

    def _open_beneath(self, widget: ScreenWidget | None) -> None:
        """Put `widget` under the screen, and close the one that was there."""
        old, self.children = self._beneath, (self._view, *filter(None, [widget]))
        if old:
            old.close()

    def close(self) -> None:
        """Take the widget off the page, and free all that it holds in the kernel."""
        if self.comm is not None:
            for widget in (*self.children, self.layout):
                widget.close()
        super().close()

    def _ipython_display_(self) -> None:
        """A reopened notebook has lost its widgets, so a second output holds a still picture."""
        key = self._view.still_key
        still = tag(f"div.saved-{key}", tag("style", Markup(_HIDE_LOST_WIDGET % key)), self._still)
        # Colab's ipywidgets 7 has no `_repr_mimebundle_` to make this.
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        # An untrusted notebook shows no widget, and falls back on this HTML.
        live = {_WIDGET: view, "text/html": "<span></span>", "text/plain": repr(self)}
        display(live, raw=True)  # type: ignore[no-untyped-call]
        display({"text/html": str(still), "text/plain": ""}, raw=True)  # type: ignore[no-untyped-call]
