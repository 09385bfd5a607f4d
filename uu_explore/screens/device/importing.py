"""Taking in a file that the user has picked: an export, or any one file that it could hold."""

from __future__ import annotations

import io
import re
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from uu_explore.cases.custom_cards.sets import combined, parse_own
from uu_explore.cases.house import read_rules, save_rules
from uu_explore.cases.reading.reader import parse_case
from uu_explore.cases.saving.saved import MAX_SAVED_BYTES, SavedGame
from uu_explore.core.document import plain_text
from uu_explore.core.errors import InputError
from uu_explore.core.files import text_of_bytes
from uu_explore.core.words import fold
from uu_explore.games.registry import GAMES as GAME_IDS
from uu_explore.screens.device.files import BOX, CASES, GAMES, DeviceFiles

MAX_IMPORT = 20_000_000
"""In bytes, packed or unpacked."""
_MOST_FILES = 2000
_TOP_KEY = re.compile(r"^(\w[\w -]*):", re.MULTILINE)


def import_file(files: DeviceFiles, name: str, content: bytes) -> tuple[int, list[InputError]]:
    """How many files were taken in, and why each other was not. Only house rules are replaced."""
    members = _members(name, content)
    problems = []
    for each, raw in members.items():
        try:
            _import_one(files, each, text_of_bytes(raw, each, MAX_SAVED_BYTES))
        except InputError as problem:
            problems.append(InputError(problem.cause, each, problem.line))
    return len(members) - len(problems), problems


def _members(name: str, content: bytes) -> dict[str, bytes]:
    too_large = InputError(
        f"it is over {MAX_IMPORT:,} bytes or {_MOST_FILES:,} files, the limit.", name
    )
    if len(content) > MAX_IMPORT:
        raise too_large
    if not name.lower().endswith(".zip"):
        return {name: content}
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            listed = [each for each in archive.infolist() if _is_wanted(each)]
            if len(listed) > _MOST_FILES or sum(each.file_size for each in listed) > MAX_IMPORT:
                raise too_large
            return {each.filename: archive.read(each) for each in listed}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise InputError("the zip is damaged, or has a password.", name) from None


def _is_wanted(member: zipfile.ZipInfo) -> bool:
    """Not a folder, nor what macOS adds. The box is this device's own choice."""
    name = PurePosixPath(member.filename).name
    return not member.is_dir() and not name.startswith(".") and name != BOX


def _import_one(files: DeviceFiles, name: str, text: str) -> None:
    keys = {fold(key) for key in _TOP_KEY.findall(plain_text(text))}
    stem = "-".join(re.findall(r"[^\W_]+", PurePosixPath(name).stem))[:80] or "file"
    with TemporaryDirectory() as folder:
        (path := Path(folder, "picked.yaml")).write_bytes(text.encode())
        if keys & {"seed", "turns"}:
            SavedGame(path)
            files.add(GAMES, stem, text)
        elif "players" in keys:
            parse_case(text, name)
            files.add(CASES, stem, text)
        elif keys and keys <= {"format", *map(fold, GAME_IDS)}:
            for game, options in read_rules(path).items():
                save_rules(game, options)
        else:
            files.save_own_cards(combined([*files.own_cards(), parse_own(text, name)]))
