"""Where cards can be."""

from __future__ import annotations

from uu_explore.core.events import EVERYONE
from uu_explore.core.machine import DECK, DECK_TOP, DISCARD, Zone
from uu_explore.games.unicorns.cards.model import (
    DECK_PILE,
    DISCARD_PILE,
    NURSERY_PILE,
    OUT_OF_THE_GAME,
    OWNERS_HAND,
    TOP_OF_THE_DECK,
    UNDER_THE_DECK,
)

NURSERY, PILE, ASIDE, DECK_BOTTOM, EXILE = range(3, 8)

_SHARED = (
    Zone("deck", None, False, 0),
    Zone("deck top", None, True, 0),
    Zone("discard", None, True, EVERYONE),
    Zone("nursery", None, False, EVERYONE),
    Zone("pile", None, True, EVERYONE),
    Zone("aside", None, False, 0),
    Zone("deck bottom", None, True, 0),
    Zone("exile", None, False, EVERYONE),
)

MOST_PLAYERS = 8
HAND = tuple(len(_SHARED) + 2 * seat for seat in range(MOST_PLAYERS))
STABLE = tuple(zone + 1 for zone in HAND)
"""Zones by seat. An edition's own zones follow those of the last player."""


_PLACES = {
    DISCARD_PILE: DISCARD,
    NURSERY_PILE: NURSERY,
    DECK_PILE: DECK,
    TOP_OF_THE_DECK: DECK_TOP,
    UNDER_THE_DECK: DECK_BOTTOM,
    OUT_OF_THE_GAME: EXILE,
}


def zone_of(place: str, actor: int, owner: int) -> int:
    """The zone that a pile or a hand of the card language means, for a card of `owner`."""
    return _PLACES.get(place, HAND[owner if place == OWNERS_HAND else actor])


def layout(seats: int) -> list[Zone]:
    zones = list(_SHARED)
    for seat in range(seats):
        zones += [Zone("hand", seat, False, 1 << seat), Zone("stable", seat, True, EVERYONE)]
    return zones
