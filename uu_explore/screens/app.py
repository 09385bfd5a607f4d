"""The app: the referee and the table as two tabs, each able to hand over to the other."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from markupsafe import Markup

from uu_explore.api.case import Case, file_of
from uu_explore.cases.library import rulings
from uu_explore.core.errors import InputError
from uu_explore.render.markup import tag
from uu_explore.screens.controls import button
from uu_explore.screens.device.screen import DeviceScreen
from uu_explore.screens.referee.screen import RefereeScreen
from uu_explore.screens.screen import Drawing, Handler, Kept, Result, Screen, request
from uu_explore.screens.table.screen import TableScreen

FORMAT = 1

_TITLES = {"referee": "Referee", "table": "Play", "device": "Saved"}


class AppScreen(Screen):
    """Games are saved in `folder`, unless it is None. Only the tab in view is drawn."""

    kind = "app"

    def __init__(self, folder: Path | None) -> None:
        self.referee = RefereeScreen(self._play_on)
        self.table = TableScreen(folder, self._refer)
        self._screens: dict[str, RefereeScreen | TableScreen | DeviceScreen] = {
            "referee": self.referee,
            "table": self.table,
        }
        self._tab = "referee"

    def parts(self) -> Mapping[str, Handler | None]:
        return {self._tab: self._screens[self._tab]}

    @request()
    def tab(self, name: str) -> None:
        if name in self._screens and name != self._tab:
            if own := self.referee.shelf.own:
                self.table.form.own = own
            if self._tab == "table":
                self.table.cover()
            self._tab = name

    @request()
    def go_to(self, place: str) -> Result:
        tab, _, within = str(place).partition("/")
        if tab not in self._screens:
            return None
        self.tab(tab)
        return self._screens[tab].go_to(within)

    @request()
    def open(self, address: str) -> Result:
        """Open what the fragment of an address names: a shared case, or a page of the site."""
        self.tab("referee")
        match parse_qsl(address.partition("#")[2])[:1]:
            case [("q", question)]:
                self.referee.ask(question)
            case [("card" | "rule" as kind, name)]:
                self.referee.page(kind, name)
            case [("ruling" | "change" as kind, ruling)]:
                if ruling not in rulings():
                    raise InputError(f"there is no ruling called '{ruling[:80]}'.")
                self.referee.ruling(ruling)
                if kind == "change":
                    self.referee.edit()
            case _:
                return self.referee.open_link(address)
        return None

    def _refer(self, case: Case) -> None:
        self.referee.look_up(file_of(case))
        self.tab("referee")

    def _play_on(self, case: Case) -> None:
        self.table.play_on(case)
        self.referee.tab("ask")  # or its tab would show every hand to whoever taps it next
        self.tab("table")

    def draw(self) -> Drawing:
        part = dict(self._screens[self._tab].draw())
        tabs = (
            button(
                "app-tab",
                _TITLES[name],
                "tab",
                name,
                aria_current="page" if name == self._tab else None,
            )
            for name in self._screens
        )
        return {
            "place": f"{self._tab}/{part.pop('place')}",
            "tabs": str(tag("nav.app-tabs", tabs, aria_label="Parts of the app")),
            "tab": self._tab,
            "part": part,
        }

    def still(self) -> Markup:
        return tag("p", "Run this cell to open the referee and the table.")

    def kept(self) -> Kept:
        parts = {name: (kept := each.kept()) and kept.state for name, each in self._screens.items()}
        return Kept("app", {"format": FORMAT, "tab": self._tab, **parts})

    def restore(self, state: Any) -> Result:
        if not isinstance(state, dict) or state.get("format") != FORMAT:
            return None
        self.tab(str(state.get("tab")))
        notices = [each.restore(state.get(name)) for name, each in self._screens.items()]
        return next(filter(None, notices), None)
