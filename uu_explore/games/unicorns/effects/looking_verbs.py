"""The verbs that look at or exchange whole hands, name players, or test something."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from uu_explore.core.events import EVERYONE
from uu_explore.core.questions import Option
from uu_explore.games.unicorns.cards.clause_words import noun_for, one_of_kind, threshold_words
from uu_explore.games.unicorns.cards.model import OWNER, Act, Several
from uu_explore.games.unicorns.cards.vocabulary import BY_CHOICE, IF_SO
from uu_explore.games.unicorns.effects.stable_verbs import note_impossible
from uu_explore.games.unicorns.state.asks import Decision, simple_option
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.movement import move_off_table
from uu_explore.games.unicorns.state.pending import (
    PendingEffect,
    clockwise,
    named_seat,
    players_in_group,
    zone_for,
)
from uu_explore.games.unicorns.state.queries import count_for, referred_to
from uu_explore.games.unicorns.state.zones import ASIDE, HAND


def choose_players(m: Unicorns, job: PendingEffect, act: Act, actor: int) -> None:
    """Set `m.done`. The players were already named when the effect was declared."""
    m.done = isinstance(act.whose, Several) or named_seat(act.whose, actor, job.picks) is not None


def look_at_hand(m: Unicorns, job: PendingEffect, act: Act, actor: int) -> None:
    named = job.owner if act.whose == OWNER else named_seat(act.whose, actor, job.picks)
    m.done = named is not None
    if named is None:
        note_impossible(m, job, actor, "nothing", "another player with cards in hand")
    elif m.log is not None:
        for other in players_in_group(act.whose, actor, m.active, m.seats) or [named]:
            cards, seen_by = m.zones[HAND[other]], m.watchers(HAND[other]) | 1 << actor
            m.show(HAND[other], seen_by)
            kind = "look" if cards else "look at nothing"
            m.note(kind, "pull-choose", job.cause, actor, cards, other=other, seen_by=seen_by)


def swap_hands(m: Unicorns, job: PendingEffect, act: Act, actor: int) -> None:
    other = named_seat(act.whose, actor, job.picks)
    m.done = other not in (None, actor)
    if other is not None and m.done:
        mine, theirs = m.zones[HAND[actor]], m.zones[HAND[other]]
        move_off_table(m, mine, HAND[actor], ASIDE, job)
        move_off_table(m, theirs, HAND[other], HAND[actor], job)
        move_off_table(m, mine, ASIDE, HAND[other], job, m.watchers(HAND[actor]))
        m.rely_on(HAND[other])
        m.note("swap hands", "verbs", job.cause, actor, other=other, source=job.card)


def pass_hands(m: Unicorns, job: PendingEffect, act: Act, actor: int) -> None:
    first, *others = clockwise(actor, m.seats)
    # Each hand goes to one that has just been emptied, so nobody loses track of any.
    givers = others[::-1] if act.words == ("to the left",) else others
    held, empty = m.zones[HAND[first]], first
    move_off_table(m, held, HAND[first], ASIDE, job)
    for seat in givers:
        move_off_table(m, m.zones[HAND[seat]], HAND[seat], HAND[empty], job)
        m.rely_on(HAND[seat])
        empty = seat
    move_off_table(m, held, ASIDE, HAND[empty], job, m.watchers(HAND[first]))
    m.note("pass hands", "placed-players", job.cause, actor, source=job.card, detail=act.words[0])
    m.done = True


def name_type(m: Unicorns, job: PendingEffect, act: Act, actor: int) -> None:
    m.done = job.card in m.stables[actor].cards
    if m.done:
        named = dict(m.carried.named) | {job.card: act.cards.kinds}
        m.carried = m.carried._replace(named=frozenset(named.items()))
    m.note(
        "name", "named-type", job.cause, actor, source=job.card, detail=noun_for(act.cards.kinds)
    )


def test_card(m: Unicorns, job: PendingEffect, act: Act, actor: int) -> None:
    zone = zone_for(job, act, actor)
    m.done = False
    for card in () if zone is None else referred_to(m, job, act, zone)[:1]:
        assert zone is not None
        if BY_CHOICE in act.words:
            m.ask(Show(actor, job, act, card, zone))
        else:
            shown = IF_SO not in act.words or act.cards.matches(m.faces[card])
            _show(m, Show(actor, job, act, card, zone), shown)


def _show(m: Unicorns, test: Show, shown: bool) -> None:
    job, card, kinds = test.job, test.card, one_of_kind(test.act.cards.kinds)
    m.done = shown and test.act.cards.matches(m.faces[card])
    if shown:
        m.reveal(card, test.zone)
    kind = "it is" if m.done else "it is not" if shown else "not shown"
    seen_by = EVERYONE if shown else m.watchers(test.zone)
    m.note(
        kind,
        "card-types",
        job.cause,
        test.seat,
        (card,),
        source=job.card,
        detail=kinds,
        seen_by=seen_by,
    )


class Show(Decision[bool]):
    """The question of whether to show a card. It is asked whatever the card is."""

    kind: ClassVar[str] = "show"

    def __init__(self, seat: int, job: PendingEffect, act: Act, card: int, zone: int) -> None:
        self.fields = seat, job, act, card, zone
        self.seat = seat
        self.job = job
        self.act = act
        self.card = card
        self.zone = zone

    def answers(self, m: Unicorns) -> Sequence[bool]:
        return (True, False) if self.act.cards.matches(m.faces[self.card]) else (False,)

    def resolve(self, m: Unicorns, answer: bool) -> None:
        _show(m, self, answer)

    def describe(self, m: Unicorns) -> tuple[str, str]:
        lead = f"{m.name(self.job.card)}: does {m.players[self.seat]} show"
        return f"{lead} that the card is {one_of_kind(self.act.cards.kinds)}?", "others-may"

    def option(self, m: Unicorns, answer: bool) -> Option:
        return simple_option(m, self.seat, "uses" if answer else "declines", self.job.card)


def test_count(m: Unicorns, job: PendingEffect, act: Act, actor: int) -> None:
    assert act.threshold is not None
    m.done = act.threshold.holds(count_for(m, act.threshold, actor))
    kind, count = "has" if m.done else "has not", threshold_words(act.threshold)
    if not m.done and count.startswith("no "):
        kind, count = (
            "has some",
            threshold_words(act.threshold._replace(comparison="at least", number=1)),
        )
    m.note(kind, "and-then", job.cause, actor, source=job.card, detail=count)
