"""The deck of this game, which can also have cards in a known order at its bottom."""

from __future__ import annotations

from collections.abc import Callable

from uu_explore.core import deck
from uu_explore.core.machine import DECK, DECK_TOP, Args
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.zones import DECK_BOTTOM


def deck_size(m: Unicorns) -> int:
    zones = m.zones
    return len(zones[DECK_TOP]) + len(zones[DECK]) + len(zones[DECK_BOTTOM])


def with_top_card(
    m: Unicorns,
    seat: int,
    rule: str,
    then: Callable[[Unicorns, int, int, *Args], None],
    *args: *Args,
) -> None:
    """Call `then(m, card, zone, *args)` with the top card of a deck that is not empty."""
    zones = m.zones
    if zones[DECK] and not zones[DECK_TOP]:
        deck.ask_for_top_card(m, seat, rule, then, args)
    else:
        zone = DECK_TOP if zones[DECK_TOP] else DECK_BOTTOM
        then(m, zones[zone][0], zone, *args)


def shuffle_deck(m: Unicorns) -> None:
    deck.shuffle_deck(m)
    m.move(m.zones[DECK_BOTTOM], DECK_BOTTOM, DECK)
