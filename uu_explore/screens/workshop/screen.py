"""The workshop's screen: the text of a card file, where it is saved, and its preview."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from markupsafe import Markup

from uu_explore.cases.playing import GameState
from uu_explore.cases.saving.start import Start
from uu_explore.games.unicorns.cards.read_sets import OPT_IN_SETS, built_in_cards
from uu_explore.screens.screen import Drawing, Handler, Kept, Screen, request
from uu_explore.screens.workshop import html
from uu_explore.screens.workshop.draft import with_copy
from uu_explore.screens.workshop.preview import Preview
from uu_explore.screens.workshop.saving import CardFile, digest

FIRST_CARD = """\
# Change anything: the card follows as you type.
format: 1
cards:
  Magpie Unicorn:
    type: magical unicorn
    copies: 2
    when it enters:
      you may:
        discard: 1 card
        then:
          steal: 1 upgrade
"""


class WorkshopScreen(Screen):
    """`setting` is the game that the cards are tried in, and `play` is given each one dealt."""

    kind = "workshop"

    def __init__(
        self, text: str, file: CardFile, setting: Start, play: Callable[[GameState], None]
    ) -> None:
        self.file = file
        self.preview = Preview(setting)
        self._play = play
        self._given = text
        """The text that the workshop was opened with."""
        self._earlier: str | None = None
        """Unsaved text from an earlier run of the cell, while other text is in its place."""
        self._line = 1
        models = (
            f for f in built_in_cards().values() if not f.kind.never and f.set not in OPT_IN_SETS
        )
        self._shell = str(html.shell(models))
        self._set_text(text)
        # Cells that give text share the default file, so their cards tell them apart.
        cards = None if file.last_seen or text == FIRST_CARD else self.preview.draft.cards
        self._key = ":".join(["workshop", str(file.path), cards.faces[0].name if cards else ""])

    def _set_text(self, text: str) -> None:
        self.text = text
        self.preview.read(text, self.file.path.name)

    def delegates(self) -> Iterable[Handler]:
        return [self.preview]

    def parts(self) -> Mapping[str, Handler | None]:
        return {"stepper": self.preview.stepper}

    def draw(self) -> Drawing:
        preview, name = self.preview, self.file.path.name
        status = html.status_html(
            name,
            saved=self.file.holds(self.text),
            has_other=self.file.differs_on_disk(self.text),
            has_earlier=self._earlier not in (None, self.text),
            changed=self.text != self._given,
        )
        panels = preview.panels() | {"status": status}
        return {
            "shell": self._shell,
            "text": self.text,
            "line": self._line,
            "file": name,
            "panels": {panel: str(content) for panel, content in panels.items()},
            "stepper": preview.stepper and preview.stepper.draw(),
            "wrong": [problem.line for problem in preview.draft.problems if problem.line],
            "stale": bool(preview.draft.problems),
            "measuring": bool(preview.goal),
        }

    def still(self) -> Markup:
        cards = self.preview.draft.cards
        return html.still_html(self.text, cards.faces if cards else ())

    def kept(self) -> Kept:
        state = {
            "format": 1,
            "given": digest(self._given),
            "text": self.text,
            "earlier": self._earlier,
            "file": self.file.path.name,
            "saved": self.file.last_seen,
        }
        return Kept(self._key, state, lasting=True)

    def restore(self, state: Any) -> None:
        """Go on with the kept text, unless the code or the file now gives other text."""
        match state:
            case {"format": 1, "text": str(text), "file": str(name), "saved": str(saved)}:
                pass
            case _:
                return
        earlier = state.get("earlier")
        self._earlier = earlier if isinstance(earlier, str) else None
        if digest(self._given) not in (state.get("given"), saved):
            if digest(text) not in (state.get("given"), saved):
                self._earlier = text
            return
        self.file.resume(name, saved)
        self._set_text(text)

    @request()
    def write(self, text: str, line: int) -> None:
        """The text as it is typed, and the line that the cursor is in."""
        if text != self.text:
            self._set_text(text)
        self._line = line
        self.preview.follow(line)

    @request()
    def copy(self, name: str) -> None:
        if name:
            self.write(*with_copy(self.text, name))

    @request()
    def save(self, name: str) -> None:
        self.file.save(name, self.text)
        self._set_text(self.text)  # the set is named after its file

    @request()
    def open_file(self) -> None:
        self._put_in_place(self.file.open())

    @request()
    def start_again(self) -> None:
        self._put_in_place(self._given)

    @request()
    def bring_back(self) -> None:
        if self._earlier is not None:
            text, self._earlier = self._earlier, None
            self._put_in_place(text)

    def _put_in_place(self, text: str) -> None:
        if self.text != self._given and not self.file.holds(self.text):
            self._earlier = self.text
        self.write(text, 1)

    @request(changes=False)
    def play(self) -> None:
        self._play(self.preview.deal())
