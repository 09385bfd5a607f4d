"""A triggered effect that has not finished, and the picks made for it."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from uu_explore.core.events import Cause
from uu_explore.core.machine import DISCARD
from uu_explore.games.unicorns.cards.model import (
    ANSWERED,
    DISCARD_PILE,
    EACH,
    EACH_OTHER,
    OWNER,
    Ability,
    Act,
    Amount,
    Cards,
    Either,
    May,
    OwnerOf,
    Several,
    Someone,
    ThatPlayer,
    Who,
)
from uu_explore.games.unicorns.state.zones import HAND, NURSERY

NO_CARD = NO_ZONE = NOBODY = -1

Gate = Either | May | Amount | Several
"""A choice that decides which picks come after it."""

WHOLE, ON_TABLE, IN_HAND, OWN_PART = range(4)
"""Which of its picks a job is to make. With targets named before the Neighs, those on the table
come first and those in hand later. To see if a card can be played, only its player's count."""


class Pick(NamedTuple):
    """A card, a player or the answer at a gate, picked as an effect is declared."""

    node: Act | Someone | Gate
    actor: int
    card: int
    seat: int
    """The player picked, or the one who has the card. At a gate: the mode's place, the number,
    whether the `may` is taken up, or one of several players, with NOBODY for no more."""
    zone: int = NO_ZONE


Picks = tuple[Pick, ...]

new_tuple: Callable[[Any, tuple[Any, ...]], Any] = tuple.__new__
"""Makes a named tuple from all its fields, in a third of its own time. For the hottest lines."""


class PendingEffect(NamedTuple):
    """An ability that has triggered or been played, with its picks so far."""

    ability: Ability
    card: int
    owner: int
    event: str
    """What triggered it."""
    cause: Cause
    id: int = 0
    """Its place in its link. A replacement shares that of the effect that it interrupts."""
    picks: Picks = ()
    stage: int = WHOLE
    about: int = NO_CARD
    """The card that set off its trigger, if the effect refers to it."""
    excluded: frozenset[int] = frozenset()
    """For a replacement or an answer: the cards whose effects led to it, and so cannot step in
    again; and the cards in hand that the effect that it interrupts has still to discard."""


def with_picks(job: PendingEffect, picks: Picks) -> PendingEffect:
    """As `job._replace(picks=picks)`, in half the time."""
    ability, card, owner, event, cause, place, _, stage, about, excluded = job
    return PendingEffect(ability, card, owner, event, cause, place, picks, stage, about, excluded)


def answered_player_picks(owner: int, seat: int) -> Picks:
    """The picks that make `that player` mean `seat`, whom the effect answers."""
    return (Pick(ANSWERED, owner, NO_CARD, seat, HAND[seat]),)


@cache
def clockwise(first: int, seats: int) -> tuple[int, ...]:
    """Every seat in clockwise order, starting with `first`."""
    return (*range(first, seats), *range(first))


def named_seat(who: int | Who, actor: int, picks: Picks) -> int | None:
    """The seat that `who` means for this actor, or None if no player was picked for it."""
    if isinstance(who, int):
        return who
    if isinstance(who, str):
        return actor
    node = who.act if isinstance(who, OwnerOf) else who
    node = node.someone if isinstance(node, ThatPlayer) else node
    found = None
    for pick in picks:
        if pick.node is node and (found is None or pick.actor == actor):
            found = pick.seat
    return found


def answers_given(gate: Gate, actor: int | Who, picks: Picks) -> list[int]:
    """The answers given at a gate by `actor`; by anyone, if `actor` is not a seat."""
    given = [pick for pick in picks if pick.node is gate]
    own = [pick.seat for pick in given if pick.actor == actor]
    return own if isinstance(actor, int) else [pick.seat for pick in given]


def players_in_group(
    who: Who, actor: int, active: int, seats: int, picks: Picks = ()
) -> list[int] | None:
    """The seats that `who` means, from the active one clockwise; None if it is one player."""
    if who == EACH:
        return list(clockwise(active, seats))
    if who == EACH_OTHER:
        return [seat for seat in clockwise(active, seats) if seat != actor]
    if isinstance(who, Several):
        return [
            seat for seat in clockwise(active, seats) if seat in answers_given(who, EACH, picks)
        ]
    return None


def amount_of(cards: Cards, actor: int | Who, picks: Picks) -> int:
    """How many cards an action is about, now that any number has been chosen."""
    if cards.count is None:
        return cards.amount or 0
    answers = answers_given(cards.count, actor, picks) or answers_given(cards.count, EACH, picks)
    if isinstance(cards.count, Several):
        return len(answers) - answers.count(NOBODY)
    return answers[0] if answers else 0


def zone_for(job: PendingEffect, act: Act, actor: int) -> int | None:
    """Where an action finds its cards, if not in a Stable; None if it named nobody."""
    if act.pile:
        return DISCARD if act.pile == DISCARD_PILE else NURSERY
    seat = job.owner if act.whose == OWNER else named_seat(act.whose, actor, job.picks)
    return None if seat is None else HAND[seat]
