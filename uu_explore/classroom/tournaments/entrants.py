"""The bots of a tournament, each as a name and the source code of a file."""

from __future__ import annotations

import ast
import os
import re
import textwrap
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from uu_explore.api.bots import BOTS, Bot, bot
from uu_explore.classroom.folder import Found, files_in
from uu_explore.classroom.tournaments.packing import FORMAT, HEADING, bot_file
from uu_explore.classroom.tournaments.standings import bots_are_code
from uu_explore.core.document import newer_format, plain_text
from uu_explore.core.errors import InputError
from uu_explore.core.words import counted

MAX_BOTS = 200

_FORMAT = re.compile(rf"\s*{HEADING} (\d{{1,4}})")
_AUTHOR = re.compile(r"^AUTHOR = (.{1,400})$", re.MULTILINE)
_DOWNLOAD_ENDING = re.compile(r"(-bot)?( ?\(\d+\))?(\.\w+)*$")


@dataclass
class Entrants:
    sources: dict[str, str] = field(default_factory=dict)
    unreadable: dict[str, str] = field(default_factory=dict)
    """Why, by the file's name."""
    files: int = 0

    def add(self, name: str, source: str) -> None:
        stem, count = name, 1
        while name in self.sources:
            if self.sources[name] == source:
                return  # downloaded twice
            name = f"{stem} {(count := count + 1)}"
        self.sources[name] = source


def read_entrants(bots: object, trust: bool) -> Entrants:
    """The source of each of `tournament`'s `bots`. Files are refused unless `trust` is True."""
    given: Iterable[tuple[object, object]]
    if isinstance(bots, Mapping):
        given = bots.items()
    else:
        several = isinstance(bots, Iterable) and not isinstance(bots, str)
        given = [(None, each) for each in (bots if several else [bots])]  # type: ignore[attr-defined]
    entrants = Entrants()
    for label, each in given:
        each = bot(each) if isinstance(each, str) and each in BOTS else each
        if isinstance(each, Bot):
            entrants.add(str(label or each.name), f"from uu_explore import bot\nbot = {each!r}")
        elif isinstance(each, str | os.PathLike):
            for file in files_in(each):
                _add_file(entrants, file, label)
        else:
            source = bot_file(each, "")
            entrants.add(str(label or getattr(each, "__name__", "")), source)
    # By its text, so that NumPy's True counts and the word "no" does not.
    if entrants.files and (isinstance(trust, str) or str(trust) != "True"):
        raise InputError(
            f"{counted(entrants.files, 'bot file')} found, and none has been run. "
            f"{bots_are_code()} Then call again with trust=True."
        )
    if not 2 <= len(entrants.sources) <= MAX_BOTS:
        found = counted(len(entrants.sources), "bot")
        raise InputError(f"a tournament is for 2 to {MAX_BOTS} bots, and this has {found}.")
    return entrants


def _add_file(entrants: Entrants, file: Found, label: object) -> None:
    if file.problem and (file.is_bot or file.name.lower().endswith(".zip")):
        entrants.unreadable[file.name] = file.problem.removesuffix(".")
    elif file.is_bot and (stated := _FORMAT.match(file.text)) and int(stated[1]) > FORMAT:
        entrants.unreadable[file.name] = newer_format(int(stated[1]), FORMAT).removesuffix(".")
    elif file.is_bot:
        source = re.sub(r"\r\n?", "\n", file.text)
        if not _is_python(source):
            source = textwrap.dedent(plain_text(source))  # as pasted from a mail or a web page
        entrants.add(str(label or _author(source, file.name)), source)
        entrants.files += 1


def _is_python(source: str) -> bool:
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        return bool(ast.parse(source))
    return False


def _author(source: str, file: str) -> str:
    """The name in the source's AUTHOR line; or else one made from the file's name."""
    name = ""
    if found := _AUTHOR.search(source):
        with suppress(SyntaxError, ValueError, TypeError):
            name = str(ast.literal_eval(found[1].strip()))
    name = "".join(filter(str.isprintable, name)).strip()[:60]
    return name or _DOWNLOAD_ENDING.sub("", Path(file).name).replace("-", " ") or file
