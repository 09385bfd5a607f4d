"""The cards in Stables that can answer in a window, or that put a price on a Neigh."""

from __future__ import annotations

from uu_explore.games.unicorns.cards.model import (
    ANSWERED,
    May,
    Must,
    ThatPlayer,
    acts_in,
    clauses_in,
)
from uu_explore.games.unicorns.cards.verbs import spends_hand
from uu_explore.games.unicorns.effects.windows import Window, misfit
from uu_explore.games.unicorns.state.features import DEEDS
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.pending import PendingEffect, clockwise
from uu_explore.games.unicorns.state.queries import Bar
from uu_explore.games.unicorns.state.triggers import occasioned
from uu_explore.games.unicorns.state.zones import HAND

_NO_PLACE = -1
"""The id of an effect that is outside any link, and so shares no other's picks."""


def stable_answers(m: Unicorns, window: Window) -> tuple[PendingEffect, ...]:
    return tuple(
        occasioned(
            PendingEffect(ability, card, seat, window.kind, window.cause, _NO_PLACE),
            window.card,
            window.seat,
        )._replace(excluded=window.spent | {card})
        for seat in clockwise(window.seat, m.seats)
        for card, ability in m.judged_stables[seat].abilities
        if ability.when == "answer"
        and window.kind in ability.events
        and card not in window.spent
        and card in m.stables[seat].cards
        and not misfit(m, window, m.faces[card], ability, seat)
    )


def tolls_on(m: Unicorns, window: Window, card: int, seat: int) -> tuple[PendingEffect, ...]:
    """The effects that a Neigh sets off before it resolves."""
    if DEEDS not in m.features or m.faces[card].type != "neigh":
        return ()
    return tuple(
        occasioned(
            PendingEffect(ability, source, window.seat, "deed neigh", None, _NO_PLACE), None, seat
        )
        for source, ability in m.judged_stables[window.seat].abilities
        if ability.events == ("neigh",)
    )


def toll_bar(m: Unicorns, window: Window, card: int, seat: int) -> Bar | None:
    if not (tolls := tolls_on(m, window, card, seat)):
        return None
    spare = sum(each != card and each not in m.claims for each in m.zones[HAND[seat]])
    for toll in tolls:
        for part in clauses_in(toll.ability.effect):
            if isinstance(part, Must) and not isinstance(part.body, May):
                theirs = isinstance(part.who, ThatPlayer) and part.who.someone is ANSWERED
                costs = (act.cards.amount or 0 for act in acts_in(part) if spends_hand(act))
                spare -= theirs * sum(costs)
        if spare < 0:
            why = f"{m.name(toll.card)} asks for more cards than {m.players[seat]} would have left"
            return Bar(why, "caroler", toll.card)
    return None
