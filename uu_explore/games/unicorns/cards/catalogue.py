"""Cards by name, compiled only when they are wanted."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping

from uu_explore.games.unicorns.cards.card_set import CardSet
from uu_explore.games.unicorns.cards.model import Face


class Catalogue(Mapping[str, Face]):
    """A set is read when one of its cards is first looked up, so most verdicts read few sets."""

    def __init__(self, homes: Mapping[str, str], read: Callable[[str], CardSet]) -> None:
        self.homes = homes
        """The id of the set that each card is taken from."""
        self._read = read
        self._faces: dict[str, Face] = {}

    def __getitem__(self, name: str) -> Face:
        if name not in self._faces:
            home = self.homes[name]
            faces = self._read(home).faces
            self._faces |= {face.name: face for face in faces if self.homes.get(face.name) == home}
        return self._faces[name]

    def __contains__(self, name: object) -> bool:
        return name in self.homes

    def __iter__(self) -> Iterator[str]:
        return iter(self.homes)

    def __len__(self) -> int:
        return len(self.homes)
