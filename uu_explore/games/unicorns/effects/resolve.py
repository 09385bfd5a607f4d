"""Resolving a declared effect: `and`, `then`, `or`, `may`, and who acts."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, TypeVar

from uu_explore.core.events import Cause
from uu_explore.core.machine import Args
from uu_explore.core.questions import Option
from uu_explore.games.unicorns.cards.clause_words import clause_words, threshold_words
from uu_explore.games.unicorns.cards.model import Act, Clause, Either, Joined, May
from uu_explore.games.unicorns.cards.verbs import TESTS, spends_hand
from uu_explore.games.unicorns.picking.declare import make_picks
from uu_explore.games.unicorns.picking.empty_hands import due_empty_hand_moves
from uu_explore.games.unicorns.picking.needs import needs_for
from uu_explore.games.unicorns.picking.shortfalls import act_need_words
from uu_explore.games.unicorns.state.asks import Decision, simple_option
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.pending import (
    PendingEffect,
    answers_given,
    named_seat,
    players_in_group,
)
from uu_explore.games.unicorns.state.queries import amount_now, pickable_cards
from uu_explore.games.unicorns.state.stable import Stable
from uu_explore.games.unicorns.state.zones import HAND

T = TypeVar("T")


def perform(m: Unicorns, actor: int, job: PendingEffect, clause: Clause) -> None:
    """Do a clause. When it has finished, `m.done` says whether it was done in full."""
    if isinstance(clause, Act):
        if m.empty_hand_movers and not job.ability.leaves_empty_hand:
            m.push(move_from_empty_hands, job.cause)
        if m.found and clause in job.ability.tallied:
            m.found = frozenset(each for each in m.found if each[0] is not clause)
        m.edition.verbs[clause.verb](m, job, clause, actor)
    elif isinstance(clause, Joined):
        if clause.joiner == "or":
            chose_second = any(
                pick.node is clause.second and pick.actor == actor for pick in job.picks
            )
            perform(m, actor, job, clause.second if chose_second else clause.first)
        else:
            m.push(_perform_second, actor, job, clause)
            perform(m, actor, job, clause.first)
    elif isinstance(clause, Either):
        perform(m, actor, job, clause.modes[answers_given(clause, actor, job.picks)[0]])
    elif isinstance(clause, May):
        declared = answers_given(clause, actor, job.picks)
        if clause is job.ability.optional or any(declared):
            _perform_may(m, actor, job, clause)
        elif declared and clause.if_not:
            perform(m, actor, job, clause.if_not)
        elif declared:
            m.done = False
        else:
            m.ask(UseClause(actor, job, clause))
    elif (players := players_in_group(clause.who, actor, m.active, m.seats, job.picks)) is not None:
        one_by_one(m, tuple(players), perform, job, clause.body)
    elif (seat := named_seat(clause.who, actor, job.picks)) is not None:
        perform(m, seat, job, clause.body)
    else:
        m.done = False


def _perform_second(m: Unicorns, actor: int, job: PendingEffect, joined: Joined) -> None:
    if m.done:
        perform(m, actor, job, joined.second)
    elif joined.joiner == "and":
        m.push(set_done, False)
        perform(m, actor, job, joined.second)
    elif m.log is not None and not (isinstance(joined.first, Act) and joined.first.verb in TESTS):
        detail = clause_words(joined.second, you=False)
        m.note("lapses", "and-then", job.cause, actor, source=job.card, detail=detail)


def _perform_may(m: Unicorns, actor: int, job: PendingEffect, may: May) -> None:
    if may.if_you_do:
        m.push(perform, actor, job, may.if_you_do)
    perform(m, actor, job, may.body)


def declare_and_perform(m: Unicorns, job: PendingEffect) -> None:
    """Run an effect that has no place in a link: a replacement, or an Instant's.

    What it replaces or answers then counts as done.
    """
    make_picks(m, job, needs_for(m, job), (perform_at_once, (job.ability.effect,)))


def perform_at_once(m: Unicorns, job: PendingEffect, clause: Clause) -> None:
    """Do a part of an effect that is already declared, in the middle of some other."""
    m.push(_resume_effect, m.found)
    perform(m, job.owner, job, clause)


def _resume_effect(m: Unicorns, found: frozenset[tuple[Act, int]]) -> None:
    m.done, m.found = True, found


def move_from_empty_hands(m: Unicorns, cause: Cause) -> None:
    """Move each card that leaves an empty hand, interrupting whatever is under way."""
    job = next(due_empty_hand_moves(m, cause), None)
    if job is None:
        return
    if m.log is not None:
        assert job.ability.threshold is not None
        detail = threshold_words(job.ability.threshold)
        started = m.note(
            "must on state", "empty-hand", cause, job.owner, source=job.card, detail=detail
        )
        job = job._replace(cause=started)
    m.push(
        _resume_link, job.card, m.jobs, frozenset(m.claims.items()), m.link_stables, m.done, cause
    )
    # The move is no part of the link, so the link's picks do not hold the card back.
    m.jobs, m.claims, m.link_stables = (job, *m.jobs), {}, None
    declare_and_perform(m, job)


def _resume_link(
    m: Unicorns,
    card: int,
    jobs: tuple[PendingEffect, ...],
    claims: frozenset[tuple[int, int]],
    link_stables: tuple[Stable, ...] | None,
    done: bool,
    cause: Cause,
) -> None:
    m.jobs, m.claims, m.link_stables, m.done = jobs, dict(claims), link_stables, done
    if link_stables is not None:
        m.link_stables = _with_card_moved(m, link_stables, card)
    move_from_empty_hands(m, cause)


def _with_card_moved(m: Unicorns, stables: tuple[Stable, ...], card: int) -> tuple[Stable, ...]:
    """The Stables that a link is judged by, with `card` where it is now."""
    moved = []
    for then, now in zip(stables, m.stables, strict=True):
        cards = tuple(each for each in then.cards if each != card) + (card,) * (card in now.cards)
        moved.append(Stable(cards, m.faces, m.settings.revision))
    return tuple(moved)


def set_done(m: Unicorns, done: bool) -> None:
    m.done = done


def one_by_one(
    m: Unicorns,
    items: tuple[T, ...],
    step: Callable[[Unicorns, T, *Args], None],
    *args: *Args,
) -> None:
    """Run a step for each item in turn. The whole is done in full if every step was."""
    m.done = True
    _next_item(m, items, step, args, True)


def _next_item(
    m: Unicorns,
    items: tuple[Any, ...],
    step: Callable[..., None],
    args: tuple[Any, ...],
    full: bool,
) -> None:
    full = full and m.done
    if items:
        m.push(_next_item, items[1:], step, args, full)
        step(m, items[0], *args)
    else:
        m.done = full


class UseClause(Decision[bool]):
    """A `may` in the middle of an effect, which is asked as it resolves."""

    kind: ClassVar[str] = "use"

    def __init__(self, seat: int, job: PendingEffect, may: May) -> None:
        self.seat, self.job, self.may = self.fields = seat, job, may

    def answers(self, m: Unicorns) -> Sequence[bool]:
        cost = self.may.body
        if self.may.if_you_do and isinstance(cost, Act) and spends_hand(cost):
            cards = pickable_cards(m, self.job, cost, self.seat, HAND[self.seat])
            if len(cards) < amount_now(m, self.job, cost, self.seat):
                return (False,)  # What follows is not to be had for nothing.
        return True, False

    def resolve(self, m: Unicorns, answer: bool) -> None:
        job, cost = self.job, self.may.body
        if len(m.answers) == 1:
            m.rely_on(HAND[self.seat])
        if len(m.answers) == 1 and isinstance(cost, Act) and cost.cards.any_card:
            why = f"it needs {act_need_words(m, job, cost, self.seat, job.picks)}"
            m.note("cannot pay", "and-then", job.cause, self.seat, source=job.card, detail=why)
        elif m.log is not None:
            kind, detail = (
                "goes ahead" if answer else "holds back",
                clause_words(self.may.body, you=False),
            )
            m.note(kind, "others-may", job.cause, self.seat, source=job.card, detail=detail)
        if answer:
            _perform_may(m, self.seat, job, self.may)
        else:
            m.done = False

    def describe(self, m: Unicorns) -> tuple[str, str]:
        action = clause_words(self.may.body, you=False)
        return f"{m.name(self.job.card)}: does {m.players[self.seat]} {action}?", "others-may"

    def option(self, m: Unicorns, answer: bool) -> Option:
        return simple_option(m, self.seat, "uses" if answer else "declines", self.job.card)
