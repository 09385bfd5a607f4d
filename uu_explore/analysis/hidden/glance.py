"""What lies in one player's plain sight, which takes no history and no deduction."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from uu_explore.core.machine import Machine


class Glance(NamedTuple):
    """One moment. It stays as it is when the machine runs on."""

    cards: Callable[[str, str | None], tuple[str, ...] | None]
    """The cards of a zone, by its exact name and owner; None if it is not in plain sight."""
    scores: tuple[int, ...]
    winners: tuple[int, ...] | None


def glancing(m: Machine, seat: int) -> Callable[[], Glance]:
    """A function that takes this seat's glance at the machine, wherever it has got to."""
    faces = m.faces
    in_sight: dict[tuple[str, str | None], int] = {}
    for index, (name, owner, _, seen_by) in enumerate(m.layout):
        if seen_by >> seat & 1:
            in_sight[name, None if owner is None else m.players[owner]] = index
            if owner == seat:
                in_sight[name, None] = index

    def glance() -> Glance:
        zones = m.zones[:]  # Only the function below holds them, so no attribute leads there.

        def cards(zone: str, owner: str | None) -> tuple[str, ...] | None:
            index = in_sight.get((zone, owner))
            return None if index is None else tuple([faces[card].name for card in zones[index]])

        return Glance(cards, m.standings(), m.winners)

    return glance
