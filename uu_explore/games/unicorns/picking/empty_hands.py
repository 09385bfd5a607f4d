"""The cards that must leave a Stable now, because their owner's hand is empty."""

from __future__ import annotations

from collections.abc import Iterator

from uu_explore.core.events import Cause
from uu_explore.games.unicorns.picking.candidates import holders_for
from uu_explore.games.unicorns.picking.declare import can_use
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.pending import PendingEffect, clockwise
from uu_explore.games.unicorns.state.zones import HAND


def due_empty_hand_moves(m: Unicorns, cause: Cause) -> Iterator[PendingEffect]:
    """The moves that can be made to a player who holds a card, the active player's first.

    With every hand empty there are none: that card goes round between links, until `loop` ends it.
    """
    for seat in clockwise(m.active, m.seats):
        if m.zones[HAND[seat]]:
            continue
        for card, ability in m.stables[seat].abilities:
            if (
                m.empty_hand_movers.get(card) is ability
                and m.judged_stables[seat].silencer(m.faces[card]) is None
                and holders_for(m, card, seat)
            ):
                job = PendingEffect(ability, card, seat, "state", cause)
                if can_use(m.outside_link(), job):
                    yield job
