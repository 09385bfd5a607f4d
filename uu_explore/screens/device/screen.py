"""The tab that lists what the device keeps, to open, export or delete it."""

from __future__ import annotations

import base64
from collections.abc import Callable
from datetime import date
from pathlib import Path

from markupsafe import Markup

from uu_explore.api.case import Case, load_case
from uu_explore.core.errors import InputError
from uu_explore.core.files import read_text
from uu_explore.screens.device.files import GAMES, DeviceFiles
from uu_explore.screens.device.html import device_html
from uu_explore.screens.device.importing import MAX_IMPORT, import_file
from uu_explore.screens.screen import Download, Drawing, Notice, Screen, request
from uu_explore.screens.table.autosave import saved_file

_PROBLEMS_SHOWN = 3


class DeviceScreen(Screen):
    """`refer` is given a case to open, `play` a game's file, and `drop` a deleted game's id."""

    kind = "device"

    def __init__(
        self,
        files: DeviceFiles,
        refer: Callable[[Case], None],
        play: Callable[[Path], None],
        drop: Callable[[str], None],
    ) -> None:
        self._files = files
        self._refer = refer
        self._play = play
        self._drop = drop
        self._deleting = ""

    def draw(self) -> Drawing:
        html = device_html(self._files.all(), self._deleting)
        return {"place": "", "html": str(html), "largest": MAX_IMPORT}

    def still(self) -> Markup:
        return Markup()

    def go_to(self, place: str) -> None:
        self._deleting = ""

    def _path(self, name: str) -> Path:
        if path := self._files.all().get(name):
            return path
        raise InputError("that has been deleted, perhaps in another tab.")

    @request()
    def open(self, name: str) -> None:
        path = self._path(name)
        if path.parent.name == GAMES:
            self._play(path)
        else:
            self._refer(load_case(path))

    @request(changes=False)
    def export(self, name: str) -> Download:
        path = self._path(name)
        return Download(path.name, read_text(path, MAX_IMPORT))

    @request(changes=False)
    def export_all(self) -> Download:
        packed = base64.b64encode(self._files.zipped()).decode()
        return Download(f"uu-explore-{date.today()}.zip", packed, base64=True)

    @request(changes=False)
    def ask_to_delete(self, name: str) -> None:
        """With no name, stop asking."""
        self._deleting = name

    @request()
    def delete(self, name: str) -> Notice | None:
        confirmed, self._deleting = self._deleting, ""
        if name != confirmed:
            return None
        path = self._path(name)
        if game := saved_file(path):
            self._drop(game.notes.id)
        path.unlink()
        return Notice("Deleted.")

    @request()
    def upload(self, name: str, packed: str) -> Notice:
        taken, problems = import_file(self._files, name, base64.b64decode(packed))
        done = f"Imported {taken} file{'s' * (taken != 1)}."
        if not problems:
            return Notice(done)
        told = [done] * bool(taken) + [str(each) for each in problems[:_PROBLEMS_SHOWN]]
        if untold := problems[_PROBLEMS_SHOWN:]:
            told.append(f"{len(untold)} more could not be read.")
        return Notice(" ".join(told), "warn" if taken else "bad")
