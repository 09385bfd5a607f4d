"""The verbs that pick cards in hands, the discard pile and the Nursery."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from uu_explore.core.deck import RandomCard
from uu_explore.core.machine import DISCARD
from uu_explore.core.questions import Move, Option, Refusal
from uu_explore.games.unicorns.cards.model import (
    ANOTHER_HAND,
    AT_RANDOM,
    BURY_FROM_HAND,
    OWNER,
    Act,
)
from uu_explore.games.unicorns.cards.verbs import YOUR_DRAW, origin
from uu_explore.games.unicorns.effects.answering import note_prevented, resolve_response, spend
from uu_explore.games.unicorns.effects.replacement import Threat, unless_replaced
from uu_explore.games.unicorns.effects.resolve import one_by_one, set_done
from uu_explore.games.unicorns.effects.responses import offer_neighs, open_window
from uu_explore.games.unicorns.effects.stable_verbs import may_enter, note_impossible
from uu_explore.games.unicorns.effects.windows import (
    NEIGHS,
    Play,
    Window,
    has_window,
    stopping_verb,
)
from uu_explore.games.unicorns.picking.needs import needs_for
from uu_explore.games.unicorns.picking.refusals import hand_or_pile_refusal
from uu_explore.games.unicorns.picking.shortfalls import act_need_words
from uu_explore.games.unicorns.state.asks import Decision, card_option, picks_left
from uu_explore.games.unicorns.state.features import INSTEAD_OF
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.movement import (
    claim,
    move_off_table,
    move_on_table,
    remember_cards,
)
from uu_explore.games.unicorns.state.pending import (
    PendingEffect,
    Pick,
    named_seat,
    players_in_group,
    zone_for,
)
from uu_explore.games.unicorns.state.queries import (
    amount_now,
    distinct,
    hand_or_pile_bar,
    pickable_cards,
    referred_to,
)
from uu_explore.games.unicorns.state.triggers import trigger_on_player_action
from uu_explore.games.unicorns.state.zones import DECK_BOTTOM, HAND, NURSERY, PILE, STABLE


def act_on_hand_or_pile(m: Unicorns, job: PendingEffect, act: Act, actor: int) -> None:
    """Do an action on the cards picked at declaration, or ask for its cards now."""
    zone = zone_for(job, act, actor)
    picks = tuple([pick for pick in job.picks if pick.node is act and pick.actor == actor])
    m.done = True
    if act.verb == "discard" and INSTEAD_OF["discard"] in m.features and zone is not None:
        # A doubled discard may use up a card that was to follow; it is paid all the same.
        held = len(pickable_cards(m, job, act, actor, zone))
        if held >= max(amount_now(m, job, act, actor), 1):
            m.push(set_done, True)
    if (seats := players_in_group(act.whose, actor, m.active, m.seats)) is not None:
        one_by_one(m, tuple(HAND[seat] for seat in seats), _choose_from, job, act, actor)
    elif zone is None:
        m.done = False
    elif origin(act) == ANOTHER_HAND and zone == HAND[actor]:
        m.done = False
        m.note("own hand", "pull-choose", job.cause, actor, source=job.card)
    elif YOUR_DRAW in act.words:
        m.pull_instead = other = m.layout[zone].seat
        m.note("will pull", "draw-instead", job.cause, actor, other=other, source=job.card)
    elif act.cards.this:
        _fetch_itself(m, job, act, actor, bool(picks))
    elif act.cards.that or act.cards.amount is None:
        _act_without_asking(m, job, act, actor, zone)
    elif any(need.kind == "hand" and act in need.acts for need in needs_for(m, job)):
        if len(picks) < amount_now(m, job, act, actor):
            m.push(_note_too_few_cards, job, act, actor, zone, len(picks), True)
        one_by_one(m, picks, _act_on_pick, job, act)
    else:
        _choose_from(m, zone, job, act, actor)


def _act_without_asking(m: Unicorns, job: PendingEffect, act: Act, actor: int, zone: int) -> None:
    """Do an action on `that card`, or on a whole hand."""
    cards = pickable_cards(m, job, act, actor, zone)
    there = [card for card in referred_to(m, job, act, zone) if act.cards.matches(m.faces[card])]
    if act.verb == "bring" and not act.cards.that:
        # Bans are checked as each enters; Unicorns go first, and Upgrades, which bar most, last.
        staying = (card for card in there if "stays" in m.faces[card].tags)
        cards = there = sorted(
            staying, key=lambda c: (not m.faces[c].unicorn, m.faces[c].type == "upgrade")
        )
    if act.cards.that and m.log is not None:
        _note_bars(m, job, act, actor, zone)
    if not there:
        m.push(_note_too_few_cards, job, act, actor, zone, 0, False)
    elif len(cards) < len(there):
        m.push(set_done, False)
    picks = tuple(Pick(act, actor, card, actor, zone) for card in cards)
    one_by_one(m, picks, _act_on_pick, job, act)


def _choose_from(m: Unicorns, zone: int, job: PendingEffect, act: Act, actor: int) -> None:
    m.done = True
    _choose(m, job, act, actor, zone, 0, True)


def _fetch_itself(m: Unicorns, job: PendingEffect, act: Act, actor: int, picked: bool) -> None:
    card = job.card
    m.done = picked and card in m.zones[DISCARD] and m.claims.get(card) == job.id
    if m.done and act.verb == "bring":
        bring(m, job, actor, card, DISCARD, named_seat(act.to, actor, job.picks))
        return
    if m.done:
        move_off_table(m, (card,), DISCARD, HAND[actor], job)
    rule = "flyers" if job.ability.returns_to_hand else "verbs"
    m.note("flies home" if m.done else "stays away", rule, job.cause, actor, (card,))


def _act_on_pick(m: Unicorns, pick: Pick, job: PendingEffect, act: Act) -> None:
    if pick.card in m.zones[pick.zone]:
        _act_on(m, job, act, pick.actor, pick.card, pick.zone)
    else:
        m.done = False


def _choose(
    m: Unicorns, job: PendingEffect, act: Act, actor: int, zone: int, made: int, full: bool
) -> None:
    full = full and m.done
    if made == amount_now(m, job, act, actor):
        m.done = full
        return
    if not made and m.log is not None and m.layout[zone].seat is None:
        _note_bars(m, job, act, actor, zone)
    ask = Pull if act.verb == "pull" or AT_RANDOM in act.words else PickOnResolving
    if not m.ask(ask(actor, job, act, zone, made, full)):
        _note_too_few_cards(m, job, act, actor, zone, made, False)


def _note_bars(m: Unicorns, job: PendingEffect, act: Act, actor: int, zone: int) -> None:
    for card in distinct(m, referred_to(m, job, act, zone)):
        bar = hand_or_pile_bar(m, job, act, actor, card, zone)
        if bar and act.cards.matches(m.faces[card]):
            m.note(
                "out of reach", bar.rule, job.cause, actor, (card,), source=bar.by, detail=bar.why
            )


def _note_too_few_cards(
    m: Unicorns, job: PendingEffect, act: Act, actor: int, zone: int, made: int, declared: bool
) -> None:
    m.done = False
    m.rely_on(zone)
    if m.log is None:
        return
    holder = m.layout[zone].seat
    if act.cards.found_by:
        m.note("that card gone", "impossible-action", job.cause, actor, source=job.card)
    elif holder is not None and m.zones[zone] and act.cards.any_card:
        kind, rule = (
            ("hand was out of reach", "targets")
            if declared
            else ("hand out of reach", "once-per-link")
        )
        m.note(
            kind, rule, job.cause, actor, other=holder, source=job.card, detail=act.verb.split()[0]
        )
    else:
        what = act_need_words(m, job, act, actor, job.picks)
        note_impossible(m, job, actor, "short" if made else "nothing", what)


def _act_on(m: Unicorns, job: PendingEffect, act: Act, actor: int, card: int, zone: int) -> None:
    m.done = True
    remember_cards(m, job, act, (card,))
    other = job.owner if act.to == OWNER else named_seat(act.to, actor, job.picks)
    if act.verb == "bring":
        bring(m, job, actor, card, zone, other)
    elif act.verb == "discard" and INSTEAD_OF["discard"] in m.features:
        pick, rest = Pick(act, actor, card, actor, zone), (job, actor, card)
        unless_replaced(m, Threat("discard", pick, job.cause, job, _discard_unreplaced, rest))
    elif act.verb == "discard":
        discard(m, job, actor, (card,), zone)
    elif act.verb == BURY_FROM_HAND:
        seen_by = move_off_table(m, (card,), zone, DECK_BOTTOM, job)
        m.note(act.verb, "bury", job.cause, actor, (card,), source=job.card, seen_by=seen_by)
    elif zone == DISCARD:
        move_off_table(m, (card,), zone, HAND[actor], job)
        m.note("take from pile", "search", job.cause, actor, (card,), source=job.card)
    else:
        giving = act.verb == "give"
        other = other if giving else m.layout[zone].seat
        m.done = other not in (None, actor)
        if other is not None and m.done:
            seen_by = move_off_table(m, (card,), zone, HAND[other if giving else actor], job)
            m.note(
                act.verb, "pull-choose", job.cause, actor, (card,),
                other=other, source=job.card, seen_by=seen_by,
            )  # fmt: skip


def _discard_unreplaced(m: Unicorns, job: PendingEffect, actor: int, card: int) -> None:
    if card in m.zones[HAND[actor]]:
        discard(m, job, actor, (card,), HAND[actor])
    m.done = True


def discard(m: Unicorns, job: PendingEffect, actor: int, cards: tuple[int, ...], zone: int) -> None:
    move_off_table(m, cards, zone, DISCARD, job)
    event = m.note("discard", "verbs", job.cause, actor, cards, source=job.card)
    if zone == HAND[actor]:
        trigger_on_player_action(m, "discard", actor, event)
    for card in cards if event else ():
        if any(
            "destroy" in each.events and each.when == "self" for each in m.faces[card].abilities
        ):
            m.note("only discarded", "play", event, actor, (card,))


def bring(
    m: Unicorns, job: PendingEffect, actor: int, card: int, zone: int, into: int | None
) -> None:
    """Bring a card into the Stable of seat `into`, unless it is barred or Neighed."""
    if into is None or not may_enter(m, job, card, into):
        m.done = False
    elif has_window(m, "bring"):
        m.reveal(card, zone)
        claim(m, (card,), job)
        rest = (job, zone, into)
        open_window(
            m,
            Window(
                "bring", actor, card, job.cause, _after_answers, rest, "bring", spent=job.excluded
            ),
        )
    else:
        _bring_in(m, job, actor, card, zone, into)


def _after_answers(
    m: Unicorns, window: Window, answer: Play | None, job: PendingEffect, zone: int, into: int
) -> None:
    card = window.card
    assert card is not None
    if answer:
        spend(m, answer)
    m.done = card in m.zones[zone]
    if not m.done:
        m.note("gone", "impossible-action", job.cause, window.seat, (card,), source=job.card)
    elif answer is None:
        _bring_in(m, job, window.seat, card, zone, into)
    elif stopping_verb(m, answer) == "prevent":
        note_prevented(m, window, answer)
    else:
        stable = STABLE[answer.seat]
        move_on_table(
            m, card, zone, stable, "caught coming", "prevent", answer.cause, answer.seat, job
        )
        resolve_response(m, window, answer)


def _bring_in(m: Unicorns, job: PendingEffect, actor: int, card: int, zone: int, into: int) -> None:
    if m.settings.bringing_is_playing:
        if zone != NURSERY:
            move_off_table(m, (card,), zone, PILE, job)
            zone = PILE
        else:
            claim(m, (card,), job)
        cause = m.note("bring as play", "bring", job.cause, actor, (card,), source=job.card)
        m.push(_enter_unless_neighed, job._replace(cause=cause), actor, card, zone, into)
        offer_neighs(m, Play(card, actor, cause), only=NEIGHS)
    else:
        m.done = True
        _enter_unless_neighed(m, job, actor, card, zone, into)


def _enter_unless_neighed(
    m: Unicorns, job: PendingEffect, actor: int, card: int, zone: int, into: int
) -> None:
    if m.done and card in m.zones[zone]:
        kind = "bring" if into == actor else "bring for"
        move_on_table(m, card, zone, STABLE[into], kind, "bring", job.cause, actor, job)


class PickOnResolving(Decision[int]):
    """A pick that is made as the effect resolves."""

    kind: ClassVar[str] = "choose"

    def __init__(
        self, seat: int, job: PendingEffect, act: Act, zone: int, made: int, full: bool
    ) -> None:
        self.fields = seat, job, act, zone, made, full
        self.seat = seat
        self.job = job
        self.act = act
        self.zone = zone
        self.made = made
        self.full = full

    def answers(self, m: Unicorns) -> Sequence[int]:
        return distinct(m, pickable_cards(m, self.job, self.act, self.seat, self.zone))

    def resolve(self, m: Unicorns, answer: int) -> None:
        m.push(_choose, self.job, self.act, self.seat, self.zone, self.made + 1, self.full)
        _act_on(m, self.job, self.act, self.seat, answer, self.zone)

    def wanted(self, m: Unicorns) -> str:
        return act_need_words(m, self.job, self.act, self.seat, self.job.picks)

    def describe(self, m: Unicorns) -> tuple[str, str]:
        left = amount_now(m, self.job, self.act, self.seat) - self.made
        text = f"{m.name(self.job.card)}: {m.players[self.seat]} picks {self.wanted(m)}."
        return text + picks_left(left, self.made), "targets"

    def option(self, m: Unicorns, answer: int) -> Option:
        return card_option(m, self.seat, answer, self.zone, self.act.verb, m.answers)

    def objection(self, m: Unicorns, move: Move) -> Refusal | None:
        return hand_or_pile_refusal(
            m, self.seat, self.job, self.act, self.zone, self.wanted(m), move
        )


class Pull(RandomCard[Unicorns]):
    kind: ClassVar[str] = "pull"

    def __init__(
        self, seat: int, job: PendingEffect, act: Act, zone: int, made: int, full: bool
    ) -> None:
        self.fields = seat, job, act, zone, made, full
        self.seat = seat
        self.job = job
        self.act = act
        self.zone = zone
        self.made = made
        self.full = full

    def answers(self, m: Unicorns) -> Sequence[int]:
        return pickable_cards(m, self.job, self.act, self.seat, self.zone)

    def resolve(self, m: Unicorns, answer: int) -> None:
        m.push(_choose, self.job, self.act, self.seat, self.zone, self.made + 1, self.full)
        _act_on(m, self.job, self.act, self.seat, answer, self.zone)

    def describe(self, m: Unicorns) -> tuple[str, str]:
        verb = self.act.verb.split()[0]
        return f"Which card does {m.players[self.seat]} {verb}?", "pull-choose"
