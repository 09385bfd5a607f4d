"""A card file, once read. Users' sets extend it, so it cannot be in `model`, which is compiled."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from uu_explore.games.unicorns.cards.model import Face


@dataclass(frozen=True, slots=True, eq=False)
class CardSet:
    """One card file."""

    id: str
    faces: tuple[Face, ...]
    reprints: Mapping[str, int]
    """More copies of cards from other sets, by name."""
