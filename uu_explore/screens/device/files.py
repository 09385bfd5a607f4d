"""The user's files on a device. They have the formats that a computer reads too."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from uu_explore.cases.custom_cards.sets import OwnSet, combined, parse_own
from uu_explore.cases.house import house_file
from uu_explore.cases.model import CaseFile
from uu_explore.cases.reading.reader import parse_case
from uu_explore.cases.saving.writer import to_yaml
from uu_explore.core.document import check_format, read_document
from uu_explore.core.errors import InputError
from uu_explore.core.files import read_text, write_atomically

GAMES, CARDS, CASES = "saved-games", "cards", "cases"
TABLE, BOX = "my-table.yaml", "my-box.yaml"
BOX_FORMAT = 1


class DeviceFiles:
    def __init__(self, home: Path) -> None:
        self.home = home

    def all(self) -> dict[str, Path]:
        """Every file, by the name that it has in an export."""
        paths = sorted(self.home.rglob("*.yaml"))
        found = {path.relative_to(self.home).as_posix(): path for path in paths}
        return found | {path.name: path for path in [house_file()] if path.exists()}

    def zipped(self) -> bytes:
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, path in self.all().items():
                archive.write(path, name)
        return buffer.getvalue()

    def add(self, folder: str, stem: str, text: str) -> Path:
        """Write a file under a name that no other text has."""
        names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        paths = (self.home / folder / f"{name}.yaml" for name in names)
        path = next(p for p in paths if not p.exists() or p.read_bytes() == text.encode())
        return self._write(path, text)

    def _write(self, path: Path, text: str) -> Path:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, text)
        return path

    def table(self) -> CaseFile | None:
        """The table being built. One that cannot be read is set aside, safe from a new one."""
        path = self.home / TABLE
        if not path.exists():
            return None
        text = read_text(path)
        try:
            return parse_case(text)
        except InputError as problem:
            name = self.add(CASES, path.stem, text).name
            path.unlink()
            raise InputError(f"{problem.cause} It is under Saved.", name, problem.line) from None

    def save_table(self, text: str, replacing: str) -> None:
        """If the file is not `replacing`, it is another tab's table, and is set aside."""
        path = self.home / TABLE
        if path.exists() and (there := path.read_bytes().decode()) not in (replacing, text):
            self.add(CASES, "from-another-tab", there)
        self._write(path, text)

    def box(self) -> Mapping[str, Any]:
        if not (self.home / BOX).exists():
            return {}
        root = read_document(self.home / BOX)
        check_format(root, BOX_FORMAT)
        fields = root.fields("the box", ("format", "base", "nsfw"))
        return {
            "base": fields["base"].text("base") if "base" in fields else "",
            "opt_in": "nsfw" in fields and fields["nsfw"].boolean("nsfw"),
        }

    def save_box(self, base: str, opt_in: bool) -> None:
        self._write(self.home / BOX, to_yaml({"format": BOX_FORMAT, "base": base, "nsfw": opt_in}))

    def own_cards(self) -> tuple[OwnSet, ...]:
        return tuple(own for _, own in self._card_files())

    def _card_files(self) -> Iterator[tuple[Path, OwnSet]]:
        """One that cannot be read is left as it is. The list of files says what is wrong."""
        for path in sorted(self.home.glob(f"{CARDS}/*.yaml")):
            with suppress(InputError):
                yield path, card_set(path)

    def save_own_cards(self, sets: Sequence[OwnSet]) -> None:
        """Make these the user's cards. Sets that cannot be played together are refused."""
        sets = combined(sets)
        before = dict(self._card_files())
        for path, own in before.items():
            if own not in sets:
                path.unlink()
        for own in sets:
            if own not in before.values():
                self.add(CARDS, own.id, to_yaml(own.file_data()))


def card_set(path: Path) -> OwnSet:
    return _parsed(path.read_bytes(), path.name)


@lru_cache(maxsize=64)
def _parsed(content: bytes, name: str) -> OwnSet:
    """It is cached, since the cards are looked at before every request."""
    return parse_own(content.decode(), name)
