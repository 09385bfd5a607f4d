"""Looking at the top of the deck, and what becomes of those cards."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from uu_explore.core.deck import TopCard
from uu_explore.core.events import Sight
from uu_explore.core.machine import DECK, DECK_TOP, DISCARD
from uu_explore.core.questions import Aim, Move, Option, Refusal
from uu_explore.games.unicorns.cards.model import Act
from uu_explore.games.unicorns.effects.hand_verbs import discard
from uu_explore.games.unicorns.state.asks import Decision, card_option, picks_left, simple_option
from uu_explore.games.unicorns.state.deck import deck_size, shuffle_deck, with_top_card
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.movement import move_off_table
from uu_explore.games.unicorns.state.pending import PendingEffect, named_seat
from uu_explore.games.unicorns.state.queries import distinct
from uu_explore.games.unicorns.state.zones import ASIDE, DECK_BOTTOM, HAND


def peek(m: Unicorns, job: PendingEffect, act: Act, actor: int) -> None:
    cards = m.zones[ASIDE]
    if "leave in order" in act.words and deck_size(m):
        _peek_in_place(m, job, act, actor)
    elif len(cards) < (act.cards.amount or 0) and deck_size(m):
        with_top_card(m, actor, "hidden", _set_aside, job, act, actor)
    elif cards:
        m.note("peek", "hidden", job.cause, actor, cards, source=job.card, seen_by=1 << actor)
        m.done = len(cards) == act.cards.amount
        _sort_peeked(m, SortPeeked(actor, job, act, act.keep, 0))
    else:
        m.note("nothing to peek at", "impossible-action", job.cause, actor, source=job.card)
        m.done = False


def _set_aside(m: Unicorns, card: int, zone: int, job: PendingEffect, act: Act, actor: int) -> None:
    m.move((card,), zone, ASIDE, shown_to=1 << actor)
    peek(m, job, act, actor)


def _peek_in_place(m: Unicorns, job: PendingEffect, act: Act, actor: int) -> None:
    """Settle the order of enough top cards, and show them where they lie."""
    top, amount = m.zones[DECK_TOP], act.cards.amount or 0
    if len(top) < amount and m.zones[DECK]:
        m.rely_on(DECK)
        m.ask(TopCard(actor, "hidden", _put_next, (job, act, actor)))
    elif len(top) < amount and m.zones[DECK_BOTTOM]:
        _put_next(m, m.zones[DECK_BOTTOM][0], DECK_BOTTOM, job, act, actor)
    else:
        m.learn(Sight(top[:amount], DECK_TOP, 1 << actor))
        m.note(
            "peek", "hidden", job.cause, actor, top[:amount], source=job.card, seen_by=1 << actor
        )
        m.done = len(top) >= amount


def _put_next(m: Unicorns, card: int, zone: int, job: PendingEffect, act: Act, actor: int) -> None:
    m.move((card,), zone, DECK_TOP, shown_to=1 << actor)
    _peek_in_place(m, job, act, actor)


def _sort_peeked(m: Unicorns, sort: SortPeeked) -> None:
    seat, job, words, rest = sort.seat, sort.job, sort.act.words, m.zones[ASIDE]
    if not rest:
        return
    other = named_seat(sort.act.to, seat, job.picks)
    if sort.keep or not words or other is None:
        m.ask(sort)
    elif "discard" in words:
        discard(m, job, seat, rest, ASIDE)
    elif "discard any" in words:
        m.ask(ThrowAway(seat, job, sort.act))
    elif "give away" in words:
        seen_by = move_off_table(m, rest, ASIDE, HAND[other], job, 1 << seat)
        m.note(
            "give",
            "pull-choose",
            job.cause,
            seat,
            rest,
            other=other,
            source=job.card,
            seen_by=seen_by,
        )
    else:
        shuffle_deck(m)
        seen_by = m.move(rest, ASIDE, DECK, shown_to=1 << seat)
        m.note("shuffle rest", "hidden", job.cause, seat, rest, source=job.card, seen_by=seen_by)


class ThrowAway(Decision[int | None]):
    """The question of which peeked card goes to the discard pile next, if any."""

    kind: ClassVar[str] = "throw away"

    def __init__(self, seat: int, job: PendingEffect, act: Act) -> None:
        self.seat, self.job, self.act = self.fields = seat, job, act

    def answers(self, m: Unicorns) -> Sequence[int | None]:
        return (*distinct(m, m.zones[ASIDE]), None) if m.zones[ASIDE] else ()

    def resolve(self, m: Unicorns, answer: int | None) -> None:
        job = self.job
        if answer is None:
            m.ask(SortPeeked(self.seat, job, self.act, 0, 0))
        else:
            move_off_table(m, (answer,), ASIDE, DISCARD, job)
            m.note("to discard pile", "verbs", job.cause, self.seat, (answer,), source=job.card)
            m.ask(self)

    def describe(self, m: Unicorns) -> tuple[str, str]:
        lead = f"{m.name(self.job.card)}: which card does {m.players[self.seat]}"
        return f"{lead} put on the discard pile? Passing puts the others back.", "targets"

    def option(self, m: Unicorns, answer: int | None) -> Option:
        if answer is None:
            return replace(simple_option(m, self.seat, "passes"), meaning="put the others back")
        return card_option(m, self.seat, answer, ASIDE, "discard", ())


class SortPeeked(Decision[int]):
    """The question of which peeked card to keep, or to put back next, top first."""

    kind: ClassVar[str] = "peek"

    def __init__(self, seat: int, job: PendingEffect, act: Act, keep: int, put_back: int) -> None:
        self.fields = seat, job, act, keep, put_back
        self.seat = seat
        self.job = job
        self.act = act
        self.keep = keep
        self.put_back = put_back

    def answers(self, m: Unicorns) -> Sequence[int]:
        return distinct(m, m.zones[ASIDE])

    def resolve(self, m: Unicorns, answer: int) -> None:
        job, seat = self.job, self.seat
        if self.keep:
            seen_by = move_off_table(m, (answer,), ASIDE, HAND[seat], job)
            m.note("keep", "pull-choose", job.cause, seat, (answer,), seen_by=seen_by)
            _sort_peeked(m, SortPeeked(seat, job, self.act, self.keep - 1, 0))
        else:
            seen_by = m.move((answer,), ASIDE, DECK_TOP, self.put_back, 1 << seat)
            place = self.put_back + 1
            m.note("put back", "hidden", job.cause, seat, (answer,), number=place, seen_by=seen_by)
            m.ask(SortPeeked(seat, job, self.act, 0, place))

    def describe(self, m: Unicorns) -> tuple[str, str]:
        where = "next" if self.put_back else "on top"
        what = "keep" if self.keep else f"put back {where}"
        text = f"{m.name(self.job.card)}: which card does {m.players[self.seat]} {what}?"
        count = picks_left(self.keep, self.act.keep - self.keep) if self.keep else ""
        return text + count, "targets"

    def option(self, m: Unicorns, answer: int) -> Option:
        return card_option(m, self.seat, answer, ASIDE, "take", ())

    def objection(self, m: Unicorns, move: Move) -> Refusal | None:
        if not (self.is_own_pick(m, move) and move.card):
            return None
        reason = f"{move.card} is not among the cards that {move.player} is looking at."
        return Refusal(reason, "targets", m.name(self.job.card), Aim.ABSENT, DECK)
