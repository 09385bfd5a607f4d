"""What could answer one need of a declaration, and what bars it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from uu_explore.core.machine import DISCARD
from uu_explore.games.unicorns.cards.model import (
    ANOTHER,
    EACH_OTHER,
    FEWEST,
    LEFT,
    MOST,
    NEITHER,
    ONE_EACH,
    RIGHT,
    YOU,
    Act,
    Amount,
    Either,
    May,
)
from uu_explore.games.unicorns.cards.verbs import STABLE_VERBS, spares_own_stable
from uu_explore.games.unicorns.picking.needs import Need, leaves_out_owner
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.pending import (
    NO_CARD,
    NOBODY,
    PendingEffect,
    Pick,
    Picks,
    answers_given,
    clockwise,
    named_seat,
    new_tuple,
)
from uu_explore.games.unicorns.state.queries import (
    ALREADY_CLAIMED,
    Bar,
    entry_ban,
    hand_or_pile_bar,
    stable_bar,
)
from uu_explore.games.unicorns.state.stable import Stable
from uu_explore.games.unicorns.state.zones import HAND, STABLE

Places = tuple[tuple[int, int], ...]
"""Zones to pick from, each after the seat that it belongs to."""
Candidate = tuple[Pick, Bar | None]
"""A card or player of the right kind and in the right place, with what bars it, if anything."""


_ONE_EACH = Bar("each card must come from a different Stable", "amounts")


def candidates(
    m: Unicorns,
    job: PendingEffect,
    need: Need,
    picks: Picks,
    most: int = 0,
    bars: list[Bar | None] | None = None,
) -> list[Pick]:
    """The picks that can meet a need, without looking ahead; only the first `most`, if given.

    Given a list of `bars`, it returns the barred picks too, and adds each pick's bar to the list.
    """
    actor = need.actor if isinstance(need.actor, int) else named_seat(need.actor, job.owner, picks)
    kind = need.kind
    found: list[Pick] = []
    if kind == "gate" or kind == "player":
        for pick, bar in _answers_without_a_card(m, job, need, actor, picks):
            if bars is not None:
                bars.append(bar)
            elif bar is not None:
                continue
            found.append(pick)
            if len(found) == most:
                break
        return found
    if actor is None:
        return found
    picked = {pick.card for pick in picks} if picks else ()
    judged, zones = m.link_stables or m.stables, m.zones
    for act in need.acts:
        if kind == "self":
            printed = frozenset((job.card if act.cards.this else job.about,))
        else:
            printed = m.matching(act)
        left_out = job.card if act.cards.but_this else NO_CARD
        for seat, zone in _zones_to_pick_from(m, need, act, actor, picks):
            stable, fitting = judged[seat] if zone == STABLE[seat] else None, printed
            if stable is not None and stable.blank_is_basic and stable.blankers and kind != "self":
                fitting = _matching_in_stable(m, act, stable, zone)
            for card in zones[zone]:
                if card not in fitting or card == left_out:
                    continue
                if card in picked:
                    bar = ALREADY_CLAIMED
                elif stable is not None:
                    bar = stable_bar(m, job, act, actor, card, seat)
                    if act.words and bar is None:
                        bar = _second_in_stable(act, actor, seat, picks)
                elif card == job.card and job.ability.when == "played":
                    continue  # It is in the hand only while we ask whether it can be played.
                else:
                    bar = hand_or_pile_bar(m, job, act, actor, card, zone)
                if bars is not None:
                    bars.append(bar)
                elif bar is not None:
                    continue
                found.append(new_tuple(Pick, (act, actor, card, seat, zone)))
                if len(found) == most:
                    return found
    return found


def candidates_with_bars(
    m: Unicorns, job: PendingEffect, need: Need, picks: Picks
) -> list[Candidate]:
    """Every pick of the right kind for a need, each with what bars it, or None."""
    bars: list[Bar | None] = []
    return list(zip(candidates(m, job, need, picks, bars=bars), bars, strict=True))


def _answers_without_a_card(
    m: Unicorns, job: PendingEffect, need: Need, actor: int | None, picks: Picks
) -> Iterable[Candidate]:
    if gate := need.gate:
        by, answers = NOBODY if actor is None else actor, _gate_answers(m, job, need, actor, picks)
        return [(Pick(gate, by, NO_CARD, answer), None) for answer in answers]
    return () if actor is None else _players(m, job, need, actor, picks)


def _second_in_stable(act: Act, actor: int, seat: int, picks: Picks) -> Bar | None:
    again = any(pick.node is act and (pick.actor, pick.seat) == (actor, seat) for pick in picks)
    return _ONE_EACH if again and ONE_EACH in act.words else None


def _matching_in_stable(m: Unicorns, act: Act, stable: Stable, zone: int) -> frozenset[int]:
    """The cards that an action is about, in a Stable that changes what some count as."""
    faces = [(card, m.faces[card]) for card in m.zones[zone]]
    return frozenset(card for card, face in faces if act.cards.matches(face, stable.tags(face)))


def _gate_answers(
    m: Unicorns, job: PendingEffect, need: Need, actor: int | None, picks: Picks
) -> list[int]:
    """The possible answers at a gate. There is always one, and the first needs fewest picks."""
    gate = need.gate
    assert gate is not None
    if isinstance(gate, Either):
        return [0] if actor is None else list(range(len(gate.modes)))
    if isinstance(gate, May):
        return [0] if actor is None else [0, 1]
    if isinstance(gate, Amount):
        if actor is None:
            return [0]
        # To use an optional effect on no cards at all is to decline it.
        least = int(job.ability.optional is not None and not need.place)
        return list(
            range(least, max(least, _largest_amount(m, job, need.acts[0], gate, actor)) + 1)
        )
    if actor is None:
        return [NOBODY]
    given = answers_given(gate, actor, picks)
    seats = clockwise(actor, m.seats)[leaves_out_owner(gate, m.settings.revision) :]
    return [NOBODY, *(seat for seat in seats if seat not in given)]


def _largest_amount(m: Unicorns, job: PendingEffect, act: Act, amount: Amount, actor: int) -> int:
    if act.verb in STABLE_VERBS:
        there = sum(len(stable.cards) for stable in m.stables)
    elif act.verb == "discard":
        there = sum(card != job.card for card in m.zones[HAND[actor]])
    else:
        return amount.most or 0
    return min(there, amount.most or there)


def _zones_to_pick_from(m: Unicorns, need: Need, act: Act, actor: int, picks: Picks) -> Places:
    if need.kind == "hand":
        return ((actor, HAND[actor]),)
    if act.pile:
        return ((actor, DISCARD),)
    seat = need.seat
    if seat is None and isinstance(act.whose, str):
        return _stables_of(act.whose, actor, m.active, m.seats)
    if seat is None:
        seat = named_seat(act.whose, actor, picks)
    if seat is None or (seat == actor and spares_own_stable(act)):
        return ()
    return ((seat, STABLE[seat]),)


@cache
def _stables_of(whose: str, actor: int, active: int, seats: int) -> Places:
    others = whose in (ANOTHER, EACH_OTHER)
    meant = (actor,) if whose == YOU else clockwise(active, seats)
    return tuple((seat, STABLE[seat]) for seat in meant if not (others and seat == actor))


def _players(
    m: Unicorns, job: PendingEffect, need: Need, actor: int, picks: Picks
) -> Iterator[Candidate]:
    someone = need.someone
    assert someone is not None
    moved = None
    if need.acts and need.acts[0].to is someone and need.acts[0].verb == "move":
        moved = next((pick for pick in reversed(picks) if pick.node is need.acts[0]), None)
        if moved is None:
            return
    needs_a_holder = m.empty_hand_movers.get(job.card) is job.ability and holders_for(
        m, job.card, actor
    )
    for seat in _seats_in_scope(m, someone.scope, actor):
        if moved and seat == moved.seat:
            continue
        bar = entry_ban(m, m.faces[moved.card], seat, "enter-leave") if moved else None
        if need.holds_cards and not m.zones[HAND[seat]]:
            bar = Bar("they have no cards in hand", "impossible-play")
        elif needs_a_holder and not m.zones[HAND[seat]]:
            bar = Bar("they have no cards in hand, and another player has some", "empty-hand")
        yield new_tuple(Pick, (someone, actor, NO_CARD, seat, HAND[seat])), bar


def _seats_in_scope(m: Unicorns, scope: str, actor: int) -> Sequence[int]:
    seats = clockwise(actor, m.seats)
    if scope in (MOST, FEWEST):
        count = (max if scope == MOST else min)(stable.unicorns for stable in m.stables)
        return [seat for seat in seats if m.stables[seat].unicorns == count]
    if scope in (LEFT, RIGHT):
        return seats[1:2] if scope == LEFT else seats[-1:]
    return seats[1:] if scope in (ANOTHER, NEITHER) else seats


def holders_for(m: Unicorns, card: int, owner: int) -> list[int]:
    """The other players who hold a card in hand, and whose Stables `card` may enter."""
    return [
        seat
        for seat in clockwise(owner, m.seats)[1:]
        if m.zones[HAND[seat]] and not entry_ban(m, m.faces[card], seat, "enter-leave")
    ]
