"""Keeping the index between questions, and between commands, without letting it go stale."""

from __future__ import annotations

import hashlib
import json
import lzma
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from uu_explore.asking.index import USUAL_BOX, AskedBox, Index
from uu_explore.core.data import PREBUILT, data_dir
from uu_explore.core.errors import InputError
from uu_explore.core.files import write_atomically

_PACKAGE = Path(__file__).resolve().parents[1]
_SOURCES = ("core", "games", "cases", "explain", "interactions", "asking")
"""The code that decides what the index holds, card text included."""
_USUAL_INDEX, _OTHER_INDEXES = "index.json", "indexes.xz"

_in_memory: dict[AskedBox, tuple[str, Index]] = {}


def current_index(keep: bool = False, box: AskedBox = USUAL_BOX) -> Index:
    """The index of the files as they are now.

    Only a command may `keep` it on disk: a long-lived process may have read the rules and cards
    before they were edited.
    """
    if PREBUILT.is_dir():
        return _prebuilt(box)
    stamp = _code_stamp() + _stamp(data_dir("cards"), ".yaml")
    if box not in _in_memory or _in_memory[box][0] != stamp:
        _in_memory[box] = stamp, _load(stamp, box) or _build(stamp, box, keep)
    return _in_memory[box][1]


def prebuilt_indexes(boxes: Iterable[AskedBox]) -> dict[str, bytes]:
    """The files for `PREBUILT`. The other boxes' indexes are alike, so are small together."""
    lines = (_text(current_index(box=box)) for box in boxes if box != USUAL_BOX)
    others = lzma.compress("\n".join(lines).encode())
    return {_USUAL_INDEX: _text(current_index()).encode(), _OTHER_INDEXES: others}


@cache
def _prebuilt(box: AskedBox) -> Index:
    if box == USUAL_BOX:
        return Index.from_json(json.loads((PREBUILT / _USUAL_INDEX).read_bytes()))
    with lzma.open(PREBUILT / _OTHER_INDEXES) as lines:
        found = (data for data in map(json.loads, lines) if AskedBox(*data["box"]) == box)
        return Index.from_json(next(found))


def _text(index: Index) -> str:
    return json.dumps(index.as_json(), separators=(",", ":"))


@cache
def _code_stamp() -> str:
    return "".join(_stamp(_PACKAGE / folder, ".py") for folder in _SOURCES)


def _stamp(folder: Path, suffix: str) -> str:
    """A digest that changes whenever a file with this suffix under the folder does."""
    return _digest("\n".join(sorted(_file_stamps(str(folder), suffix))))


def _digest(text: str) -> str:
    return hashlib.sha256(os.fsencode(text)).hexdigest()[:16]


def _file_stamps(folder: str, suffix: str) -> Iterator[str]:
    with os.scandir(folder) as found:
        for each in found:
            if each.is_dir():
                yield from _file_stamps(each.path, suffix)
            elif each.name.endswith(suffix):
                with suppress(FileNotFoundError):
                    stat = each.stat()
                    yield f"{each.path} {stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}"


def _cache_file(box: AskedBox) -> Path:
    """One file for each installation and box, which a newer index replaces."""
    name = _digest(f"{_PACKAGE} {box}")
    return user_cache_path("uu-explore", appauthor=False) / f"ask-{name}.json"


def _load(stamp: str, box: AskedBox) -> Index | None:
    """The index on disk; None if it is missing, damaged or stale."""
    try:
        checksum, _, text = _cache_file(box).read_text(encoding="utf-8").partition("\n")
    except (OSError, ValueError):
        return None
    return Index.from_json(json.loads(text)) if checksum == _digest(stamp + text) else None


def _build(stamp: str, box: AskedBox, keep: bool) -> Index:
    from uu_explore.asking.indexing import build_index
    from uu_explore.cases.library import rulings

    rulings.cache_clear()
    index = build_index(box)
    if keep:
        text = _text(index)
        # Without a cache, a question is only slower.
        with suppress(OSError, InputError):
            _cache_file(box).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(_cache_file(box), f"{_digest(stamp + text)}\n{text}")
    return index
