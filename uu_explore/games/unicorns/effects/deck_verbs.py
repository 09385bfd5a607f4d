"""The verbs that touch the deck: draw, deal, search, turn up and shuffle."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import ClassVar, NamedTuple

from uu_explore.core.events import EVERYONE, Cause, Hint
from uu_explore.core.machine import DECK, DISCARD, UNKNOWN
from uu_explore.core.questions import Aim, Move, Option, Refusal
from uu_explore.core.words import listed
from uu_explore.games.unicorns.cards.clause_words import cards_words, one_of_kind
from uu_explore.games.unicorns.cards.model import DISCARD_PILE, THIS_CARD, Act
from uu_explore.games.unicorns.cards.verbs import YOUR_STABLE
from uu_explore.games.unicorns.effects.answering import note_prevented, spend
from uu_explore.games.unicorns.effects.hand_verbs import bring
from uu_explore.games.unicorns.effects.resolve import one_by_one
from uu_explore.games.unicorns.effects.responses import open_window
from uu_explore.games.unicorns.effects.windows import Play, Window, has_window
from uu_explore.games.unicorns.state.asks import (
    Decision,
    card_option,
    find_card,
    picks_left,
    refusal_by,
)
from uu_explore.games.unicorns.state.deck import deck_size, shuffle_deck, with_top_card
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.movement import move_off_table, remember_cards
from uu_explore.games.unicorns.state.pending import (
    PendingEffect,
    named_seat,
    players_in_group,
)
from uu_explore.games.unicorns.state.queries import amount_now, count_of, distinct, hand_or_pile_bar
from uu_explore.games.unicorns.state.triggers import trigger_on_player_action
from uu_explore.games.unicorns.state.zones import HAND, PILE


class Draw(NamedTuple):
    """A draw to make, with the kind of step and the rule to record it under."""

    seat: int
    amount: int
    kind: str
    rule: str
    cause: Cause = None
    job: PendingEffect | None = None
    act: Act | None = None


def draw_verb(m: Unicorns, job: PendingEffect, act: Act, actor: int) -> None:
    amount = amount_now(m, job, act, actor)
    if act.cards.for_each is not None:
        amount *= count_of(m, act.cards.for_each, actor)
    if not amount:
        m.note("draws none", "amounts", job.cause, actor, source=job.card)
    rule = "neigh-riders" if m.faces[job.card].type == "neigh" else "verbs"
    draw(m, Draw(actor, amount, "draw", rule, job.cause, job, act))


def deal_verb(m: Unicorns, job: PendingEffect, act: Act, actor: int) -> None:
    seats = players_in_group(act.to, actor, m.active, m.seats)
    named = [] if (seat := named_seat(act.to, actor, job.picks)) is None else [seat]
    one_by_one(m, tuple(named if seats is None else seats), _deal_to, job, act)


def _deal_to(m: Unicorns, seat: int, job: PendingEffect, act: Act) -> None:
    draw(m, Draw(seat, act.cards.amount or 0, "deal", "deal", job.cause, job, act))


def draw(m: Unicorns, order: Draw) -> None:
    """Draw as many cards as can be drawn, less those that are answered. A deal is not."""
    if has_window(m, "draw") and order.kind != "deal" and order.amount and deck_size(m):
        spent = order.job.excluded if order.job else frozenset()
        open_window(
            m, Window("draw", order.seat, None, order.cause, _after_answers, (order,), spent=spent)
        )
    else:
        _draw_next(m, order, ())


def _after_answers(m: Unicorns, window: Window, answer: Play | None, order: Draw) -> None:
    if answer is None:
        _draw_next(m, order, ())
        return
    if order.kind != "draw for turn":
        m.push(draw, order._replace(amount=order.amount - 1))
    elif order.amount > 1:
        m.push(note_draw_lost)
    spend(m, answer)
    note_prevented(m, window, answer)


def note_draw_lost(m: Unicorns) -> None:
    m.note("draw lost", "extra-draw", None, m.active)


def _draw_next(m: Unicorns, order: Draw, drawn: tuple[int, ...]) -> None:
    seat, cause = order.seat, order.cause
    m.done = len(drawn) == order.amount
    if not m.done:
        if m.settings.reshuffle and not deck_size(m) and m.zones[DISCARD]:
            move_off_table(m, m.zones[DISCARD], DISCARD, DECK, None)
            m.note("reshuffle", "deck-out", cause, seat)
        if deck_size(m):
            with_top_card(m, seat, order.rule, _take_drawn_card, order, drawn)
            return
    if drawn:
        event = None
        if m.log is not None:
            event = m.note(
                order.kind, order.rule, cause, seat, drawn, seen_by=m.watchers(HAND[seat])
            )
        if order.job:
            remember_cards(m, order.job, order.act, drawn)
        if order.kind != "deal":
            trigger_on_player_action(m, "draw", seat, event)
    if not m.done:
        m.note("empty deck", "impossible-action", cause, seat, number=order.amount - len(drawn))


def _take_drawn_card(
    m: Unicorns, card: int, zone: int, order: Draw, drawn: tuple[int, ...]
) -> None:
    move_off_table(m, (card,), zone, HAND[order.seat], order.job)
    _draw_next(m, order, tuple(sorted((*drawn, card))) if drawn else (card,))


def shuffle_in(m: Unicorns, job: PendingEffect, act: Act, actor: int) -> None:
    shuffle_deck(m)
    for word in act.words:
        if word == THIS_CARD:
            move_off_table(m, (job.card,) if job.card in m.zones[PILE] else (), PILE, DECK, None)
        else:
            zone = DISCARD if word == DISCARD_PILE else HAND[actor]
            move_off_table(m, m.zones[zone], zone, DECK, None)
    if m.log is not None:
        things = listed(act.words).replace("your", "their").replace(THIS_CARD, m.name(job.card))
        m.note("shuffle", "verbs", job.cause, actor, source=job.card, detail=things)
    m.done = True


def shuffle_verb(m: Unicorns, job: PendingEffect, act: Act, actor: int) -> None:
    shuffle_deck(m)
    m.note("shuffle deck", "verbs", job.cause, actor, source=job.card)
    m.done = True


def turn_up(m: Unicorns, job: PendingEffect, act: Act, actor: int) -> None:
    m.done = False
    if deck_size(m):
        with_top_card(m, actor, "turn-up", _turn_up_card, job, act, actor)
    else:
        kind = one_of_kind(act.cards.kinds)
        m.note("turned up none", "turn-up", job.cause, actor, source=job.card, detail=kind)


def _turn_up_card(
    m: Unicorns, card: int, zone: int, job: PendingEffect, act: Act, actor: int
) -> None:
    if m.name(card) == UNKNOWN:
        # Taken as blanks, a deck of unknown cards would all be turned up, and the game would end.
        m.rely_on(DECK)
        m.note("turned up unknown", "turn-up", job.cause, actor, source=job.card)
        return
    move_off_table(m, (card,), zone, DISCARD, job)
    m.note("turn up", "turn-up", job.cause, actor, (card,), source=job.card)
    if act.cards.matches(m.faces[card]):
        remember_cards(m, job, act, (card,))
        m.done = True
    else:
        m.push(turn_up, job, act, actor)


def search(m: Unicorns, job: PendingEffect, act: Act, actor: int) -> None:
    # Shuffling first comes to the same, and does not tell where the card lay.
    shuffle_deck(m)
    m.show(DECK, 1 << actor)
    m.rely_on(DECK)
    m.done = True
    _search_for_next(m, job, act, actor, 0)


def _search_for_next(m: Unicorns, job: PendingEffect, act: Act, actor: int, made: int) -> None:
    m.done = made == amount_now(m, job, act, actor)
    if not m.done and not m.ask(Search(actor, job, act, made)) and m.log is not None:
        names = frozenset(
            m.name(card) for card in _findable(m, job, act, actor, range(len(m.faces)))
        )
        m.learn(Hint(DECK, names, 0, 0))
        what = cards_words(replace(act.cards, amount=1, count=None, tally=None)).removeprefix("1 ")
        what += " that may enter" * (YOUR_STABLE in act.words and not act.cards.name_is)
        m.note(
            "search fails",
            "search",
            job.cause,
            actor,
            source=job.card,
            detail="more " * bool(made) + what,
        )


def _findable(
    m: Unicorns, job: PendingEffect, act: Act, actor: int, cards: Iterable[int]
) -> list[int]:
    matching = [card for card in cards if act.cards.matches(m.faces[card])]
    if YOUR_STABLE not in act.words:
        return matching
    return [card for card in matching if not hand_or_pile_bar(m, job, act, actor, card, DECK)]


class Search(Decision[int]):
    kind: ClassVar[str] = "search"

    def __init__(self, seat: int, job: PendingEffect, act: Act, made: int) -> None:
        self.seat, self.job, self.act, self.made = self.fields = seat, job, act, made

    def answers(self, m: Unicorns) -> Sequence[int]:
        return distinct(m, _findable(m, self.job, self.act, self.seat, m.zones[DECK]))

    def resolve(self, m: Unicorns, answer: int) -> None:
        job = self.job
        m.push(_search_for_next, job, self.act, self.seat, self.made + 1)
        if YOUR_STABLE in self.act.words:
            m.note("search finds", "search", job.cause, self.seat, (answer,), source=job.card)
            bring(m, job, self.seat, answer, DECK, named_seat(self.act.to, self.seat, job.picks))
        else:
            move_off_table(m, (answer,), DECK, HAND[self.seat], job, EVERYONE)
            remember_cards(m, job, self.act, (answer,))
            m.note("search", "search", job.cause, self.seat, (answer,), source=job.card)

    def describe(self, m: Unicorns) -> tuple[str, str]:
        player, what = m.players[self.seat], cards_words(self.act.cards)
        left = amount_now(m, self.job, self.act, self.seat) - self.made
        text = f"{m.name(self.job.card)}: {player} searches the deck for {what}."
        return text + picks_left(left, self.made), "search"

    def option(self, m: Unicorns, answer: int) -> Option:
        return card_option(m, self.seat, answer, DECK, "take", ())

    def objection(self, m: Unicorns, move: Move) -> Refusal | None:
        if not (self.is_own_pick(m, move) and move.card):
            return None
        source, face = m.name(self.job.card), m.edition.face(move.card)
        card = find_card(m, DECK, move.card)
        if face and self.act.cards.matches(face):
            if card is not None and (
                bar := hand_or_pile_bar(m, self.job, self.act, self.seat, card, DECK)
            ):
                return refusal_by(m, f"{source} cannot pick {move.card}", bar)
            return Refusal(f"{move.card} is not in the deck.", "search", source, Aim.ABSENT, DECK)
        reason = f"{source} searches for {cards_words(self.act.cards)}, which {move.card} is not."
        named = self.act.cards.name_is
        return Refusal(reason, "named-cards" if named else "search", source, Aim.UNFIT)
