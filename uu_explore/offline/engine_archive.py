"""The archive that the app's worker unpacks: our package, its libraries, and prebuilt data."""

from __future__ import annotations

import io
import json
import tarfile
from itertools import product

from uu_explore.asking.boxes import USUAL_BASE
from uu_explore.asking.index import AskedBox
from uu_explore.asking.store import prebuilt_indexes
from uu_explore.core.data import data_dir
from uu_explore.core.document import as_json, read_document
from uu_explore.games.registry import DEFAULT_GAME, ruleset
from uu_explore.offline.archive import own_files, pure_files

_LIBRARIES = (
    "charset-normalizer", "graphviz", "lark", "lazy-loader", "markupsafe", "networkx", "packaging",
    "platformdirs", "pyyaml", "rapidfuzz", "segno",
)  # fmt: skip
"""Those that the screens import. The ones with compiled code fall back on Python."""


def engine_archive() -> bytes:
    """A `.tar.xz`, which is half the size of a zip. The same files give the same bytes."""
    files = own_files()
    files |= {f"uu_explore/_data/prebuilt/{name}": data for name, data in _prebuilt().items()}
    for library in _LIBRARIES:
        files |= pure_files(library)
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:xz") as archive:
        for name in sorted(files):
            member = tarfile.TarInfo(name)
            member.size = len(files[name])
            archive.addfile(member, io.BytesIO(files[name]))
    return buffer.getvalue()


def _prebuilt() -> dict[str, bytes]:
    bases = ["" if base == USUAL_BASE else base for base in ruleset(DEFAULT_GAME).bases]
    files = prebuilt_indexes(AskedBox(*box) for box in product(bases, (False, True)))
    cards = data_dir("cards")
    for path in cards.rglob("*.yaml"):
        name = path.relative_to(cards).with_suffix(".json")
        # A case is small, and is read from its text.
        if name.parts[0] not in ("rulings", "puzzles"):
            files[name.as_posix()] = json.dumps(as_json(read_document(path))).encode()
    return files
