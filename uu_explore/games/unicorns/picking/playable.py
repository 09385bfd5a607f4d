"""Whether a Magic card can be played: its player must be able to do their own part in full."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from uu_explore.core.events import Cause
from uu_explore.core.machine import DISCARD
from uu_explore.core.words import counted
from uu_explore.games.unicorns.cards.model import (
    A_STABLE,
    ANOTHER_HAND,
    DISCARD_PILE,
    EACH,
    OWNERS_HAND,
    Ability,
    Act,
    Clause,
    Either,
    Joined,
    Must,
)
from uu_explore.games.unicorns.cards.model import HAND as OWN_HAND
from uu_explore.games.unicorns.cards.verbs import (
    STABLE_VERBS,
    TESTS,
    TRAITS,
    destination,
    spends_hand,
)
from uu_explore.games.unicorns.picking.candidates import candidates
from uu_explore.games.unicorns.picking.needs import Need, Needs, needs_of
from uu_explore.games.unicorns.picking.shortfalls import (
    Shortfall,
    act_need_words,
    bar_sentences,
    shortfall,
    shortfall_of_modes,
)
from uu_explore.games.unicorns.picking.targets import fewest_missed
from uu_explore.games.unicorns.state.deck import deck_size
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.pending import (
    NO_CARD,
    OWN_PART,
    PendingEffect,
    Pick,
    Picks,
    zone_for,
)
from uu_explore.games.unicorns.state.queries import hand_or_pile_bar, pickable_cards
from uu_explore.games.unicorns.state.zones import HAND, NURSERY

ModeChoice = tuple[Picks, tuple[Act, ...]]
"""A choice of modes, and the actions that its player must then do."""

_HANDS = (OWN_HAND, OWNERS_HAND, ANOTHER_HAND)


class _Plan(NamedTuple):
    """What one choice of modes asks of a Magic card's player."""

    job: PendingEffect
    required: Needs
    any_of: Needs
    """The picks in each Stable, of which one must be possible."""
    acts: tuple[Act, ...]
    """Its actions, if any of them picks from a hand or a pile."""


def magic_job(m: Unicorns, card: int, seat: int, cause: Cause = None) -> PendingEffect:
    """The effect of a Magic card that `seat` plays, with no picks yet."""
    return PendingEffect(m.faces[card].abilities[0], card, seat, "played", cause)


def can_play_magic(m: Unicorns, card: int, seat: int, modes: Picks = ()) -> bool:
    """Whether `why_unplayable` would give None. It is faster, as it builds no text."""
    for job, required, any_of, acts in _plans(m, card, seat, modes):
        if (
            not (required and fewest_missed(m, job, required, job.picks))
            and (not any_of or _can_meet_one(m, job, any_of))
            and not (acts and _short_on_resolving(m, job, acts))
        ):
            return True
    return False


def why_unplayable(m: Unicorns, card: int, seat: int, modes: Picks = ()) -> Shortfall | None:
    """Why the player cannot play this Magic card, or None. `modes` are taken as chosen."""
    lacks = []
    for job, required, any_of, acts in _plans(m, card, seat, modes):
        lack = shortfall(m, job, required)
        if not lack and any_of and not _can_meet_one(m, job, any_of):
            lack = shortfall(m, job, (any_of[0]._replace(seat=None),))
        if not (lack := lack or _shortfall_on_resolving(m, job, acts)):
            return None
        lacks.append(lack)
    return shortfall_of_modes(lacks)


def _can_meet_one(m: Unicorns, job: PendingEffect, needs: Needs) -> bool:
    return any(candidates(m, job, need, job.picks, 1) for need in needs)


def _plans(m: Unicorns, card: int, seat: int, modes: Picks) -> list[_Plan]:
    plans = _all_plans(
        m.faces[card].abilities[0], card, seat, m.active, m.seats, m.settings.revision
    )
    return _plans_with_modes(plans, modes) if modes else plans


def _plans_with_modes(plans: list[_Plan], modes: Picks) -> list[_Plan]:
    return [
        plan
        for plan in plans
        if not any(
            planned.node is chosen.node and planned.actor == chosen.actor and planned != chosen
            for planned in plan.job.picks
            for chosen in modes
        )
    ]


@lru_cache(maxsize=10_000)
def _all_plans(
    ability: Ability, card: int, seat: int, active: int, seats: int, revision: int
) -> list[_Plan]:
    plans = []
    for modes, acts in _mode_choices(ability.effect, seat):
        needs = (
            ()
            if ability.optional
            else needs_of(ability, seat, active, seats, OWN_PART, modes, revision)
        )
        plans.append(
            _Plan(
                PendingEffect(ability, card, seat, "played", None, picks=modes, stage=OWN_PART),
                tuple(need for need in needs if need.seat is None),
                tuple(need for need in needs if need.seat is not None),
                acts if any(act.pile or _pays_from_hand(act) for act in acts) else (),
            )
        )
    return plans


def _mode_choices(clause: Clause, seat: int) -> Iterator[ModeChoice]:
    if isinstance(clause, Act):
        yield (), (clause,)
    elif isinstance(clause, Either):
        for place, mode in enumerate(clause.modes):
            for modes, acts in _mode_choices(mode, seat):
                yield (Pick(clause, seat, NO_CARD, place), *modes), acts
    elif isinstance(clause, Joined) and not _is_test(clause.first):
        for modes, acts in _mode_choices(clause.first, seat):
            for later_modes, later_acts in _mode_choices(clause.second, seat):
                yield modes + later_modes, acts + later_acts
    elif isinstance(clause, Must) and clause.who == EACH:
        yield from _mode_choices(clause.body, seat)
    else:
        yield (), ()


@lru_cache(maxsize=4096)
def _pays_from_hand(act: Act) -> bool:
    """Whether an action uses up cards in hand that the planner does not look for."""
    found_to_play = act.verb == "play" and act.cards.that
    return spends_hand(act) and act.verb != "bring" and not found_to_play


def _is_test(clause: Clause) -> bool:
    return isinstance(clause, Act) and clause.verb in TESTS


def _short_on_resolving(
    m: Unicorns, job: PendingEffect, acts: tuple[Act, ...]
) -> tuple[Act, int, int] | None:
    """An action whose pick, made as the card resolves, is sure to fail, if there is one.

    With it come the cards that it needs, and those that the hand would then hold.
    """
    seat = job.owner
    hand = len(m.zones[HAND[seat]]) - (job.card in m.zones[HAND[seat]])
    for place, act in enumerate(acts):
        amount = act.cards.amount or 0
        if act.verb == "draw":
            spare = len(m.zones[DISCARD]) if m.settings.reshuffle else 0
            uncounted = not amount or act.cards.for_each is not None
            hand += min(len(m.faces) if uncounted else amount, deck_size(m) + spare)
        elif _pays_from_hand(act):
            if act.cards.amount is None:
                amount = max(hand if act.cards.any_card else 0, act in job.ability.then_conditions)
            if hand < amount:
                return act, amount, hand
            hand -= amount
        elif act.pile and not act.cards.found_by:
            if _pile_is_short(m, job, act, acts[:place]):
                return act, amount, hand
            hand += amount * (act.verb == "take")
        elif _may_fill_a_hand(act):
            hand += len(m.faces)  # How many it gains is not known yet.
    return None


def _may_fill_a_hand(act: Act) -> bool:
    return act.verb != "give" and (act.place or TRAITS[act.verb].puts) in _HANDS


def _pile_is_short(m: Unicorns, job: PendingEffect, act: Act, earlier: tuple[Act, ...]) -> bool:
    zone = zone_for(job, act, job.owner)
    assert zone is not None
    there = len(pickable_cards(m, job, act, job.owner, zone))
    for each in earlier:
        there += _most_added(m, job, each, act, zone)
    return there < (act.cards.amount or 0)


def _shortfall_on_resolving(
    m: Unicorns, job: PendingEffect, acts: tuple[Act, ...]
) -> Shortfall | None:
    """What `_short_on_resolving` finds, in words."""
    if (short := _short_on_resolving(m, job, acts)) is None:
        return None
    act, amount, hand = short
    if _pays_from_hand(act):
        left = f"{m.players[job.owner]} would hold only {hand}"
        why = f"it needs {counted(amount, 'card')} to {act.verb.split()[0]}, and {left}"
        return Shortfall(why, lacking=HAND[job.owner])
    zone = zone_for(job, act, job.owner)
    assert zone is not None
    bars = [
        (m.name(card), bar)
        for card in m.zones[zone]
        if act.cards.matches(m.faces[card])
        and (bar := hand_or_pile_bar(m, job, act, job.owner, card, zone))
    ]
    why = f"it needs {act_need_words(m, job, act, job.owner)}{bar_sentences(bars)}"
    return Shortfall(why, bars[0][1].by if bars else None, zone)


def _most_added(m: Unicorns, job: PendingEffect, earlier: Act, act: Act, pile: int) -> int:
    """How many cards that `act` could pick an earlier action might put in its pile."""
    if earlier.verb in STABLE_VERBS and destination(earlier) != A_STABLE:
        whose = earlier if isinstance(earlier.whose, str) else None
        picks = candidates(m, job, Need("stable", job.owner, (whose,)), ()) if whose else ()
        cards = [pick.card for pick in picks] if whose else [c for s in m.stables for c in s.cards]
        faces = [m.faces[card] for card in cards]
        fitting = sum(
            act.cards.matches(f) and (f.type == "baby") == (pile == NURSERY) for f in faces
        )
        return min(fitting, earlier.cards.amount or fitting)
    return (earlier.cards.amount or len(m.faces)) * (
        pile == DISCARD and destination(earlier) == DISCARD_PILE
    )
