"""What a player can see now, as a row of numbers. Each game adds its own to what all share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Generic

import numpy as np
from numpy.typing import NDArray

from uu_explore.core.machine import M
from uu_explore.learning.actions import Action, Numbering

Observation = dict[str, NDArray[Any]]
"""The row, as `observation`, and the `action_mask`."""
Row = NDArray[np.float32]

_CARDS_NEVER_SEEN = ("deck", "deck top", "deck bottom")


class Encoding(ABC, Generic[M]):
    """The actions and features of one deck at one size of table. It keeps no machine.

    Seats are counted clockwise from the observer's. Only `_cards_seen` reads a zone's cards, so
    that one place decides what is hidden.
    """

    kinds: ClassVar[tuple[str, ...]]
    """Of the questions that players are asked."""

    def __init__(self, m: M, phases: Sequence[str]) -> None:
        self.deck = Counter(sorted(face.name for face in m.faces))
        self.seats = len(m.players)
        self.numbering = Numbering(self._actions(m))
        self.names: list[str] = []
        self.highest: list[int] = []
        """The greatest value of each feature. The least is 0."""
        self._places = {name: place for place, name in enumerate(self.deck)}
        self._who = ["own", *(f"seat +{step}" for step in range(1, self.seats))]
        self._lay_out_zones(m)
        self._scores = self._add("score", self._who, self._highest_score(m))
        self._active = self._add("turn", self._who)
        self._asked = self._add("asked", self._who)
        self._phases = self._one_of("phase", phases)
        self._kinds = self._one_of("question", self.kinds)

    def observe(self, m: M, seat: int, offered: list[int]) -> Observation:
        """`offered` are the numbers of the actions that are open to this seat."""
        seats, zones, ask = self.seats, m.zones, m.asking
        row = np.bincount(self._cards_seen(m, seat), minlength=len(self.names)).astype(np.float32)
        sizes = [0] * self._size_count
        for cards, place in zip(zones, self._size_places[seat], strict=True):
            sizes[place] += len(cards)
        row[self._sizes : self._sizes + len(sizes)] = sizes
        scores, most = m.standings(), self.highest[self._scores]
        for other, score in enumerate(scores):
            row[self._scores + (other - seat) % seats] = min(score, most)
        if ask is not None:
            row[self._asked + (ask.seat - seat) % seats] = row[self._kinds[ask.kind]] = 1
        self._fill(row, m, seat)
        mask = np.zeros(len(self.numbering.actions), np.int8)
        mask[offered] = 1
        return {"observation": row, "action_mask": mask}

    def _cards_seen(self, m: M, seat: int) -> list[int]:
        """The feature that counts each card in the player's sight."""
        faces, places, zones = m.faces, self._places, m.zones
        return [
            first + places[faces[card].name]
            for zone, first in self._counted[seat]
            if zones[zone] and m.watchers(zone) >> seat & 1
            for card in zones[zone]
        ]

    def _lay_out_zones(self, m: M) -> None:
        def title(name: str, owner: int | None, seat: int) -> str:
            if owner is None:
                return "deck" if name in _CARDS_NEVER_SEEN else name
            return f"{self._who[(owner - seat) % self.seats]} {name}"

        titles = [
            [title(zone.name, zone.seat, seat) for zone in m.layout] for seat in range(self.seats)
        ]
        firsts = {
            name: self._add(name, self.deck, self.deck.values())
            for name, zone in zip(titles[0], m.layout, strict=True)
            if zone.seen_by & 1 or self._can_be_opened(zone.name)
        }
        self._counted = [
            [(zone, firsts[name]) for zone, name in enumerate(names) if name in firsts]
            for names in titles
        ]
        sized = [*dict.fromkeys(titles[0])]
        self._sizes, self._size_count = self._add("size", sized, len(m.faces)), len(sized)
        self._size_places = [[sized.index(name) for name in names] for names in titles]

    def _add(self, group: str, members: Iterable[str], highest: int | Iterable[int] = 1) -> int:
        """Add a feature for each member, and return the place of the first."""
        first, names = len(self.names), [f"{group}: {member}" for member in members]
        self.names += names
        self.highest += [highest] * len(names) if isinstance(highest, int) else highest
        return first

    def _one_of(self, group: str, members: Iterable[str]) -> dict[str, int]:
        """Add a feature for each member, and return their places."""
        members = list(members)
        return {member: at for at, member in enumerate(members, self._add(group, members))}

    def _note_turn(self, row: Row, seat: int, active: int, phase: str) -> None:
        row[self._active + (active - seat) % self.seats] = 1
        if phase in self._phases:
            row[self._phases[phase]] = 1

    def _can_be_opened(self, zone: str) -> bool:
        """Whether a card can lay open a zone of this name, which is otherwise hidden."""
        return False

    @abstractmethod
    def _actions(self, m: M) -> Iterable[Action]:
        """Every move that a player can ever be offered with these cards."""

    @abstractmethod
    def _highest_score(self, m: M) -> int: ...

    @abstractmethod
    def _fill(self, row: Row, m: M, seat: int) -> None:
        """Add this game's own features, from what everyone at the table knows."""
