"""Declaring an effect: whether it is used, and its picks."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any, ClassVar

from uu_explore.core.events import EVERYONE
from uu_explore.core.questions import Aim, Move, Option, Refusal
from uu_explore.games.unicorns.cards.model import Either, May, Several
from uu_explore.games.unicorns.picking.candidates import candidates
from uu_explore.games.unicorns.picking.gates import (
    gate_option,
    gate_question,
    gate_refusal,
    note_gate,
)
from uu_explore.games.unicorns.picking.needs import Need, Needs, needs_after, needs_for
from uu_explore.games.unicorns.picking.playable import can_play_magic
from uu_explore.games.unicorns.picking.refusals import declared_pick_refusal
from uu_explore.games.unicorns.picking.shortfalls import (
    barred_candidates,
    need_words,
    player_wanted,
    shortfall,
)
from uu_explore.games.unicorns.picking.targets import best_candidates, fewest_missed
from uu_explore.games.unicorns.state.asks import (
    Decision,
    card_option,
    picks_left,
    player_option,
    simple_option,
)
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.movement import claim
from uu_explore.games.unicorns.state.pending import (
    NO_CARD,
    NOBODY,
    PendingEffect,
    Pick,
    Picks,
    named_seat,
    with_picks,
)
from uu_explore.games.unicorns.state.queries import Bar, same_choice_key
from uu_explore.games.unicorns.state.zones import HAND

AfterPicks = tuple[Callable[..., None], tuple[Any, ...]]
"""What to call once the picks are made: it gets the machine, the job, then the arguments."""


def can_use(m: Unicorns, job: PendingEffect) -> bool:
    """Whether every pick of the effect's declaration can be made."""
    return not fewest_missed(m, job, needs_for(m, job), job.picks)


def declare_link(m: Unicorns, place: int) -> None:
    """Declare the link's effects from this one on. A declined effect leaves the link."""
    if place < len(m.jobs):
        job = m.jobs[place]
        if job.ability.optional:
            m.ask(UseEffect(job.owner, place))
        else:
            make_picks(m, job, needs_for(m, job), (_declare_next, (place,)))


def _declare_next(m: Unicorns, job: PendingEffect, place: int) -> None:
    m.jobs = (*m.jobs[:place], job, *m.jobs[place + 1 :])
    m.push(declare_link, place + 1)


class UseEffect(Decision[bool]):
    """The question of whether to use an optional effect."""

    kind: ClassVar[str] = "use"

    def __init__(self, seat: int, place: int) -> None:
        self.seat, self.place = self.fields = seat, place

    def answers(self, m: Unicorns) -> Sequence[bool]:
        return (True, False) if can_use(m, m.jobs[self.place]) else (False,)

    def resolve(self, m: Unicorns, answer: bool) -> None:
        job = m.jobs[self.place]
        if answer:
            m.note("uses", "targets", job.cause, job.owner, source=job.card)
            make_picks(m, job, needs_for(m, job), (_declare_next, (self.place,)))
            return
        if len(m.answers) > 1:
            m.note("declines", "targets", job.cause, job.owner, source=job.card)
        else:
            _note_unusable(m, job)
        m.jobs = m.jobs[: self.place] + m.jobs[self.place + 1 :]
        m.push(declare_link, self.place)

    def describe(self, m: Unicorns) -> tuple[str, str]:
        return f"Does {m.players[self.seat]} use {m.name(m.jobs[self.place].card)}?", "targets"

    def option(self, m: Unicorns, answer: bool) -> Option:
        return simple_option(
            m, self.seat, "uses" if answer else "declines", m.jobs[self.place].card
        )

    def objection(self, m: Unicorns, move: Move) -> Refusal | None:
        job, owner = m.jobs[self.place], m.players[self.seat]
        if move.verb not in ("uses", "declines") or move.card != m.name(job.card):
            return None
        if move.player != owner:
            reason = f"{move.card} triggered in {owner}'s Stable, so its effect is {owner}'s."
            return Refusal(reason, "play", move.card, Aim.UNFIT)
        lack = shortfall(m, job, needs_for(m, job))
        if lack is None:
            return None
        card = move.card if lack.by is None else m.name(lack.by)
        reason = f"{move.card} cannot be used: {lack.why}."
        return Refusal(reason, "too-few-targets", card, lacking=lack.lacking)


def _note_unusable(m: Unicorns, job: PendingEffect) -> None:
    if m.log is None and not m.rests:
        return  # A simulation wants neither the words nor what the line relied on.
    needs = needs_for(m, job)
    lack = shortfall(m, job, needs)
    assert lack is not None
    if lack.lacking is not None:
        m.rely_on(lack.lacking)
    for need in needs:
        _note_bars(m, job, need)
    seen_by = m.watchers(HAND[job.owner]) if lack.secret else EVERYONE
    m.note(
        "cannot use", "too-few-targets", job.cause, job.owner, source=job.card,
        detail=lack.why, seen_by=seen_by, cover=("declines", "targets"),
    )  # fmt: skip


def make_picks(m: Unicorns, job: PendingEffect, needs: Needs, then: AfterPicks) -> None:
    """Ask for each need that can be met, in order, and then call `then`."""
    for place, need in enumerate(needs):
        actor = named_seat(need.actor, job.owner, job.picks)
        if need.gate and actor is not None:
            m.ask(AnswerGate(actor, job, needs[place:], then))
            return
        if need.gate:
            job = job._replace(picks=(*job.picks, *candidates(m, job, need, job.picks)))
            make_picks(m, job, needs_after(m, job, needs[place:], job.picks), then)
            return
        if actor is None:
            continue
        if need.first and m.log is not None:
            _note_bars(m, job, need)
        if need.kind in ("self", "all"):
            found = candidates(m, job, need, job.picks)
            claim(m, tuple(pick.card for pick in found), job)
            job = with_picks(job, (*job.picks, *found))
        elif m.ask(PickTarget(actor, job, needs[place:], then)):
            return
        elif need.kind == "hand":
            m.rely_on(HAND[actor])
    then[0](m, job, *then[1])


def _note_bars(m: Unicorns, job: PendingEffect, need: Need) -> None:
    """Record the cards on the table that look like targets and are not."""
    if m.log is None or need.kind in ("hand", "player", "gate"):
        return
    groups: dict[tuple[int, Bar], list[int]] = {}
    for pick, bar in barred_candidates(m, job, need, job.picks):
        groups.setdefault((pick.seat, bar), []).append(pick.card)
    for (seat, bar), cards in groups.items():
        kind = "barred" if len(cards) == 1 else "all barred"
        m.note(kind, bar.rule, job.cause, seat, tuple(cards), source=bar.by, detail=bar.why)


def _with_last_picks_sorted(picks: Picks) -> Picks:
    """The picks, with the last action's sorted, so that their order makes no new position."""
    last = picks[-1]
    same = [pick for pick in picks if pick.node is last.node and pick.actor == last.actor]
    return (*picks[: -len(same)], *sorted(same, key=lambda pick: (pick.card, pick.seat, pick.zone)))


class AnswerGate(Decision[Pick]):
    """The question at a gate: a mode, a number, a declared `may`, or one of several players."""

    kind: ClassVar[str] = "decide"

    def __init__(self, seat: int, job: PendingEffect, needs: Needs, then: AfterPicks) -> None:
        self.seat, self.job, self.needs, self.then = self.fields = seat, job, needs, then

    def answers(self, m: Unicorns) -> Sequence[Pick]:
        job, gate = self.job, self.needs[0].gate
        if isinstance(gate, Either) and job.ability.when == "played" and self.seat == job.owner:
            modes = candidates(m, job, self.needs[0], job.picks)
            whole = [
                mode for mode in modes if can_play_magic(m, job.card, job.owner, (*job.picks, mode))
            ]
            return whole or modes
        found = best_candidates(m, job, self.needs)
        return (*found[1:], found[0]) if isinstance(gate, May | Several) else found

    def resolve(self, m: Unicorns, answer: Pick) -> None:
        if m.log is not None:
            note_gate(m, self.job, self.needs, answer)
        picks = (*self.job.picks, answer)
        job = self.job._replace(
            picks=picks if answer.seat == NOBODY else _with_last_picks_sorted(picks)
        )
        make_picks(m, job, needs_after(m, job, self.needs, job.picks), self.then)

    def describe(self, m: Unicorns) -> tuple[str, str]:
        return gate_question(m, self.seat, self.job, self.needs[0])

    def option(self, m: Unicorns, answer: Pick) -> Option:
        return gate_option(m, self.job, answer)

    def objection(self, m: Unicorns, move: Move) -> Refusal | None:
        return gate_refusal(m, self.seat, self.job, self.needs, move)


class PickTarget(Decision[Pick]):
    """The question of a card or a player that is picked at declaration."""

    kind: ClassVar[str] = "target"

    def __init__(self, seat: int, job: PendingEffect, needs: Needs, then: AfterPicks) -> None:
        self.seat, self.job, self.needs, self.then = self.fields = seat, job, needs, then

    def answers(self, m: Unicorns) -> Sequence[Pick]:
        found = best_candidates(m, self.job, self.needs)
        if len(found) < 2 or self.needs[0].kind == "player":
            return found
        key = same_choice_key(m)
        firsts: dict[object, Pick] = {}
        for pick in found:
            firsts.setdefault((pick.zone, key(pick.card)), pick)
        return list(firsts.values())

    def resolve(self, m: Unicorns, answer: Pick) -> None:
        job, kind = self.job, self.needs[0].kind
        picks = (*job.picks, answer)
        if kind == "player":
            m.note("names", "targets", job.cause, self.seat, other=answer.seat, source=job.card)
        else:
            claim(m, (answer.card,), job)
            seen_by = EVERYONE if m.log is None else m.watchers(answer.zone)
            m.note(
                f"picks in {kind}", "targets", job.cause, self.seat, (answer.card,),
                other=answer.seat, source=job.card, seen_by=seen_by,
            )  # fmt: skip
        if kind == "hand":
            # The order of one player's discards changes nothing, so let the search merge them.
            picks = _with_last_picks_sorted(picks)
        make_picks(m, with_picks(job, picks), self.needs[1:], self.then)

    def describe(self, m: Unicorns) -> tuple[str, str]:
        job, need = self.job, self.needs[0]
        lead = f"{m.name(job.card)}: {m.players[self.seat]} picks"
        if need.someone:
            return f"{lead} {player_wanted(m, job, need.someone)}.", "targets"
        later = takewhile(lambda each: not each.first, self.needs[1:])
        count = picks_left(1 + len(list(later)), made=not need.first)
        return f"{lead} {need_words(m, job, need, job.picks)}.{count}", "targets"

    def option(self, m: Unicorns, answer: Pick) -> Option:
        if answer.card == NO_CARD:
            return player_option(m, self.seat, answer.seat)
        offered = (pick.card for pick in m.answers if pick.zone == answer.zone)
        verb = getattr(answer.node, "verb", "")
        return card_option(m, self.seat, answer.card, answer.zone, verb, offered)

    def objection(self, m: Unicorns, move: Move) -> Refusal | None:
        return declared_pick_refusal(m, self.seat, self.job, self.needs, move)
