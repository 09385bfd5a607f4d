"""The app in a browser. It keeps the referee's work too, and has a tab for what it keeps."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from uu_explore.core.errors import InputError
from uu_explore.screens.app import FORMAT, AppScreen
from uu_explore.screens.device.files import GAMES, DeviceFiles
from uu_explore.screens.device.screen import DeviceScreen
from uu_explore.screens.screen import Notice, Result, Traits


class DeviceApp(AppScreen):
    """What outlives the browser's tab is in files in `home`. The rest is `kept`, as elsewhere."""

    def __init__(self, home: Path) -> None:
        super().__init__(home / GAMES)
        self._files = DeviceFiles(home)
        self._screens["device"] = DeviceScreen(
            self._files, self._refer, self._play_saved, self.table.drop
        )
        self._table_saved = ""

    def _play_saved(self, path: Path) -> None:
        self.table.open_saved(path)
        self.tab("table")

    def find(self, words: Sequence[Any]) -> tuple[Callable[[], Result], Traits] | None:
        found = super().find(words)
        return found and (partial(self._with_files, found[0]), found[1])

    def _with_files(self, serve: Callable[[], Result]) -> Result:
        """Only what the request changes is written, since another tab has the same files."""
        shelf = self.referee.shelf
        shelf.own = own = self._files.own_cards()
        box = shelf.base, shelf.opt_in
        try:
            return serve()
        finally:
            if shelf.own != own:
                self._files.save_own_cards(shelf.own)
            if (shelf.base, shelf.opt_in) != box:
                self._files.save_box(shelf.base, shelf.opt_in)
            if (table := self._own_table()) != self._table_saved:
                self._files.save_table(table, self._table_saved)
                self._table_saved = table

    def _own_table(self) -> str:
        table = self.referee.own_table
        return table.case.text if table else ""

    def restore(self, state: Any) -> Result:
        """With `at_front`, the work is taken up but the front page stays."""
        state = state if isinstance(state, dict) else {}
        notice = super().restore(state) if state.get("format") == FORMAT else None
        try:
            self.referee.shelf.restore(self._files.box())
            self.referee.shelf.own = self._files.own_cards()
            if self.referee.own_table is None and (table := self._files.table()):
                self.referee.take_up(table)
        except InputError as problem:
            notice = Notice(f"Some saved work could not be opened. {problem}", "warn")
        self._table_saved = self._own_table()
        if state.get("at_front"):
            self.tab("referee")
            self.referee.ask_in("", "")
        return notice
