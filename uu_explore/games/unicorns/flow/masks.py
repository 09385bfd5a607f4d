"""Sets of a game's cards, as bit masks by id."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

from uu_explore.games.unicorns.cards.model import (
    DISCARD_PILE,
    Cards,
    Face,
    acts_of,
)
from uu_explore.games.unicorns.effects.responses import window_of

EVERY_CARD = -1


def mask_of(cards: Iterable[int]) -> int:
    return sum(1 << card for card in set(cards))


def cards_of(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def weight(face: Face) -> int:
    """The most Unicorns that a card counts as."""
    return max([int(face.unicorn), *(s.number for s in face.statics if s.kind == "counts as")])


class Masks:
    """The cards of one game, by what is printed on them."""

    def __init__(self, faces: Iterable[Face]) -> None:
        self._by_face: dict[Face, int] = Counter()
        for card, face in enumerate(faces):
            self._by_face[face] |= 1 << card
        self.matching = cache(self._matching)
        self.never = cache(self._never)
        self.answering = cache(self._answering)
        self.only_cancelling = sum(
            cards
            for face, cards in self._by_face.items()
            if [(act.verb, act.place) for act in acts_of(face)] == [("cancel", DISCARD_PILE)]
        )
        self.named = cache(lambda name: self.matching(Cards(name_is=name)))
        self.kinds = cache(lambda *kinds: self.matching(Cards(kinds=kinds)))
        self.with_abilities = sum(cards for f, cards in self._by_face.items() if f.abilities)
        self.transforming = sum(
            cards
            for face, cards in self._by_face.items()
            if any(static.kind in ("blank", "pandas") for static in face.statics)
        )
        self.as_instant = sum(cards for face, cards in self._by_face.items() if face.as_instant)
        self.counting = sum(cards for face, cards in self._by_face.items() if weight(face))
        self.heavy = sum(cards for face, cards in self._by_face.items() if weight(face) > 1)

    def _matching(self, cards: Cards) -> int:
        return sum(mask for face, mask in self._by_face.items() if cards.matches(face))

    def _answering(self, window: str) -> int:
        return sum(mask for face, mask in self._by_face.items() if window_of(face) == window)

    def _never(self, verb: str) -> int:
        return sum(mask for face, mask in self._by_face.items() if verb in face.kind.never)
