"""The screens that download files: a worksheet, or a pupil's results or bot."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping
from typing import Any

from markupsafe import Markup

from uu_explore.classroom.html_parts import banner, styled
from uu_explore.classroom.quizzes.results import file_stem, results_file_name, results_text
from uu_explore.classroom.tournaments.packing import bot_file
from uu_explore.classroom.work import Record, Work
from uu_explore.core.errors import InputError
from uu_explore.core.words import fold
from uu_explore.render.markup import Content, join, tag
from uu_explore.screens.classroom.exercise import ExerciseScreen, PanelScreen, whose_work
from uu_explore.screens.controls import button
from uu_explore.screens.screen import Download, request

_NAME_LENGTH = 60
_ANSWERS_LAST = (
    "Binder stops Python after ten quiet minutes, even with this page open. If it does, run all "
    "the cells again: this browser keeps your answers. A new Binder session may not find them, so "
    "download them before you leave."
)
_NOTEBOOK_DOES_NOT = (
    "Binder deletes your notebook soon after you leave it, or stop using it. "
    "To keep your changes to it, choose File → Download."
)
_IN_JUPYTERLITE = (
    "This browser keeps your answers, and this notebook. A private window forgets both, and so "
    "does clearing the browser’s data, so download what you must not lose."
)


def _still(title: str, note: Content) -> Markup:
    run = tag("p.quiet", "Run this cell to download.")
    return styled(tag("div.exercise", tag("h3", title), tag("p", note), run))


class DownloadsScreen(PanelScreen):
    """A button for each of `files`, which has their texts by name."""

    def __init__(self, title: str, note: str, files: Mapping[str, str]) -> None:
        self._title, self._note, self.files = title, note, files

    def panel(self) -> Markup:
        buttons = (button("go", f"Download {name}", "download", name) for name in self.files)
        return join(tag("h3", self._title), tag("p", self._note), tag("div.row", buttons))

    def still(self) -> Markup:
        return _still(self._title, self._note)

    @request(changes=False)
    def download(self, name: str) -> Download:
        return Download(name, self.files[name])


class HandInScreen(ExerciseScreen):
    """Asks for a name, and downloads `bot` if there is one, or else the work as it then stands."""

    def __init__(self, work: Work, bot: Callable[..., Any] | None) -> None:
        super().__init__(work)
        self._bot = bot
        self.what = "bot" if bot else "results"
        self._notes = [_NOTEBOOK_DOES_NOT] if bot else [_ANSWERS_LAST, _NOTEBOOK_DOES_NOT]
        if sys.platform == "emscripten":
            self._notes = [_IN_JUPYTERLITE]
        self._downloaded = ""
        """The last file's name, until the work changes."""
        self._held_back = False
        """Whether a download waits to hear whose work it is."""

    def catch_up(self) -> None:
        self._downloaded, self._held_back = "", False

    def still(self) -> Markup:
        return _still(f"Hand in your {self.what}", " ".join(self._notes))

    def panel(self) -> Markup:
        box = tag("input", maxlength=_NAME_LENGTH, autocomplete="off", enterkeyhint="go")
        send = button("go", f"Download my {self.what}", "download", data_sends_name="")
        holds = "your bot" if self._bot else self.work.whole.contents
        done = f"It holds {holds}. Send it to your teacher."
        return join(
            tag("h3", f"Hand in your {self.what}"),
            None if self._bot else tag("p", f"So far: {holds or 'nothing'}."),
            tag("div.row", tag("label", "Your full name: ", box), " ", send, data_notices=""),
            tag(
                "div",
                self._downloaded and banner("good", f"✓ Downloaded {self._downloaded}.", done),
                None if self._bot else self._ownership(),
            ),
            tag("p.quiet.small", " ".join(self._notes)),
        )

    def _ownership(self) -> Markup | None:
        """The question of whose work it is, or else the ways to change pupil."""
        work = self.work
        if work.unclaimed or self._held_back:
            mine = button("go", "It is mine: download", "download_as_mine", data_sends_name="")
            return whose_work(work.unclaimed or work.own, mine, self._held_back)
        afresh = button("minor", "Someone else’s turn? Start afresh", "start_afresh")
        back = button("minor", "Bring back the work that was set aside", "bring_back")
        buttons = [each for each, record in ((afresh, work.own), (back, work.set_aside)) if record]
        return tag("div.row", buttons) if buttons else None

    @request()
    def bring_back(self) -> None:
        self.work.bring_back()

    @request(changes=False)
    def download(self, typed: str) -> Download | None:
        name, work = _checked_name(typed), self.work
        if self._bot:
            self._downloaded = f"{file_stem(name)}-bot.py"
            return Download(self._downloaded, bot_file(self._bot, name))
        if work.unclaimed or _is_anothers(work.own, name):
            self._downloaded, self._held_back = "", True
            return None
        return self.download_as_mine(name)

    @request(changes=False)
    def download_as_mine(self, typed: str) -> Download:
        name, record = _checked_name(typed), self.work.whole
        if not record.contents:
            raise InputError("answer a question, or solve a puzzle, in this notebook first.")
        self.work.claim(name)
        text = results_text(name, record.predictions.values(), record.puzzles)
        self._downloaded = results_file_name(name, self.work.notebook, text)
        return Download(self._downloaded, text)


def _checked_name(typed: str) -> str:
    if not typed.split():
        raise InputError("type your name first.")
    return " ".join(typed.split())[:_NAME_LENGTH]


def _is_anothers(record: Record, name: str) -> bool:
    return bool(record.name) and fold(record.name) != fold(name)
