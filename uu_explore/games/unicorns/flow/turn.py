"""The phases of a turn, and whose turn is next."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from uu_explore.core.deck import RandomCard
from uu_explore.core.events import Cause
from uu_explore.core.machine import DISCARD
from uu_explore.core.questions import Move, Option, Refusal
from uu_explore.games.unicorns.cards.citations import blank_rule
from uu_explore.games.unicorns.cards.clause_words import phase_words
from uu_explore.games.unicorns.cards.model import OCCASION
from uu_explore.games.unicorns.effects.answering import resolve_response, spend
from uu_explore.games.unicorns.effects.deck_verbs import Draw, draw, note_draw_lost
from uu_explore.games.unicorns.effects.replacement import Threat, unless_replaced
from uu_explore.games.unicorns.effects.responses import offer_responses
from uu_explore.games.unicorns.effects.windows import Play, Window, has_window
from uu_explore.games.unicorns.flow.action import action_phase
from uu_explore.games.unicorns.flow.chain import run_chain
from uu_explore.games.unicorns.flow.ending import end_in_stalemate
from uu_explore.games.unicorns.flow.loops import MAX_TURNS
from uu_explore.games.unicorns.state.asks import Decision, card_option, not_held, picks_left
from uu_explore.games.unicorns.state.carried import NOTHING_CARRIED
from uu_explore.games.unicorns.state.features import ANY_TURN, INSTEAD_OF
from uu_explore.games.unicorns.state.loans import trigger_what_was_put_off
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.pending import Pick, answered_player_picks
from uu_explore.games.unicorns.state.queries import distinct, hand_limit
from uu_explore.games.unicorns.state.triggers import (
    effects_before_turn,
    trigger_on_player_action,
    trigger_on_turn,
    trigger_own,
)
from uu_explore.games.unicorns.state.zones import HAND


def start_phase(m: Unicorns) -> None:
    m.start_chain()
    m.push(_next_phase)
    m.edition.phases[m.phase](m)


def _next_phase(m: Unicorns) -> None:
    if m.pull_instead is not None and "draw" in m.skipped:
        m.note("pull lost", "draw-instead", None, m.active, other=m.pull_instead)
        m.pull_instead = None
    if m.carried.extra_draws and "draw" in m.skipped:
        _lose_extra_draws(m)
    passed, turn_over = False, False
    for phase in m.edition.phases:
        if passed and phase not in m.skipped:
            m.phase = phase
            break
        passed = passed or phase == m.phase
    else:
        if m.turn >= MAX_TURNS:
            end_in_stalemate(m)
            return
        _next_turn(m)
        turn_over = True
    m.done = True
    if m.rests:
        m.push(start_phase)
        m.rest(m.active, turn_over)
    else:
        start_phase(m)


def _lose_extra_draws(m: Unicorns) -> None:
    note_draw_lost(m)
    m.carried = m.carried._replace(extra_draws=0)


def _next_turn(m: Unicorns) -> None:
    m.phase = next(iter(m.edition.phases))
    m.skipped, m.second_play = frozenset(), False
    if m.carried is not NOTHING_CARRIED:
        carried = m.carried.into_next_turn()
        m.carried = carried if carried.cards else NOTHING_CARRIED
    while True:
        if m.extra_turns:
            m.extra_turns -= 1
        else:
            m.active = (m.active + 1) % m.seats
        if m.active not in m.skipped_turns:
            break
        place = m.skipped_turns.index(m.active)
        m.skipped_turns = m.skipped_turns[:place] + m.skipped_turns[place + 1 :]
        m.note("turn skipped", "skip-turn", None, m.active)
    m.turn += 1


def beginning_phase(m: Unicorns) -> None:
    effects = effects_before_turn(m) if ANY_TURN in m.features else ()
    if not effects:
        _begin_turn(m)
        return
    m.before_turn, cause = True, m.note("before turn", "before-the-turn", None, m.active)
    for seat, card, ability in effects:
        picks = answered_player_picks(seat, m.active)
        trigger_own(m, ability, card, seat, ANY_TURN, m.stables[seat], cause, picks)
    m.push(_begin_turn)
    run_chain(m)


def _begin_turn(m: Unicorns) -> None:
    if m.before_turn:
        m.before_turn = False
        m.start_chain()
    cause = m.note("turn", "phases", None, m.active)
    if has_window(m, "turn"):
        offer_responses(m, Window("turn", m.active, None, cause, _close_turn_window))
    else:
        _trigger_turn_start(m, cause, None)


def _close_turn_window(m: Unicorns, window: Window, response: Play | None) -> None:
    if response is None:
        _trigger_turn_start(m, window.cause, None)
    else:
        m.push(_trigger_turn_start, window.cause, response.card)
        spend(m, response)
        resolve_response(m, window, response)


def _trigger_turn_start(m: Unicorns, cause: Cause, response: int | None) -> None:
    seat, stable = m.active, m.stables[m.active]
    by, rule = response, "flare-gun"
    for source, static in stable.statics:
        if static.kind == "skips":
            if "beginning" in static.words and "beginning" not in m.skipped:
                by, rule = source, "skip-phase"
            m.skipped = m.skipped.union(static.words)
            kind = "skip action" if "action" in static.words else "skip"
            m.note(kind, "skip-phase", cause, seat, source=source, detail=phase_words(static.words))
    for card in stable.cards if stable.blankers else ():
        face = m.faces[card]
        blanker = stable.blanker(face)
        if blanker is not None and any(static.kind == "skips" for static in face.statics):
            m.note("no skip", blank_rule(face.unicorn), cause, seat, (card,), source=blanker)
    if "beginning" not in m.skipped:
        trigger_on_turn(m, "turn start", cause)
    else:
        for card, ability in stable.abilities:
            if ability.when == "turn start" and by is None:
                m.note("beginning skipped", "skip-phase", cause, seat, (card,))
            elif ability.when == "turn start":
                m.note("no beginning", rule, cause, seat, (card,), source=by)
    run_chain(m)


def draw_phase(m: Unicorns) -> None:
    m.push(run_chain)
    other, m.pull_instead = m.pull_instead, None
    if extra := m.carried.extra_draws:
        m.carried = m.carried._replace(extra_draws=0)
        if other is not None:
            note_draw_lost(m)
    if other is None:
        draw(m, Draw(m.active, 1 + extra, "draw for turn", "extra-draw" if extra else "draw"))
    elif not m.ask(PullInstead(m.active, other)):
        m.rely_on(HAND[other])
        m.note("nothing to pull", "draw-instead", None, m.active, other=other)


class PullInstead(RandomCard[Unicorns]):
    kind: ClassVar[str] = "pull"

    def __init__(self, seat: int, other: int) -> None:
        self.seat, self.other = self.fields = seat, other

    def answers(self, m: Unicorns) -> Sequence[int]:
        return m.zones[HAND[self.other]]

    def resolve(self, m: Unicorns, answer: int) -> None:
        seen_by = m.move((answer,), HAND[self.other], HAND[self.seat])
        m.note(
            "pull instead", "draw-instead", None, self.seat, (answer,),
            other=self.other, seen_by=seen_by,
        )  # fmt: skip

    def describe(self, m: Unicorns) -> tuple[str, str]:
        return f"Which card does {m.players[self.seat]} pull?", "draw-instead"


def end_phase(m: Unicorns) -> None:
    if m.stables[m.active].abilities:
        trigger_on_turn(m, "turn end", None)
    if m.carried is not NOTHING_CARRIED:
        trigger_what_was_put_off(m)
    if m.waiting:
        m.push(_check_hand_limit)
        run_chain(m)
    else:
        _check_hand_limit(m)


def _check_hand_limit(m: Unicorns) -> None:
    held, (limit, sources) = len(m.zones[HAND[m.active]]), hand_limit(m, m.active)
    cause = None
    if m.log is not None:
        kind = "over limit" if held > limit else "turn ends"
        cause = m.note(kind, "hand-limit", None, m.active, number=held, detail=str(limit))
        if sources:
            m.note("limit changed", "hand-limit", cause, m.active, tuple(sources), number=limit)
    if held > limit:
        m.push(run_chain)
        m.ask(DiscardToLimit(m.active, limit, cause))


class DiscardToLimit(Decision[int]):
    kind: ClassVar[str] = "hand limit"

    def __init__(self, seat: int, limit: int, cause: Cause, replaceable: bool = True) -> None:
        self.fields = seat, limit, cause, replaceable
        self.seat = seat
        self.limit = limit
        self.cause = cause
        self.replaceable = replaceable

    def answers(self, m: Unicorns) -> Sequence[int]:
        hand = m.zones[HAND[self.seat]]
        return distinct(m, hand) if len(hand) > self.limit else ()

    def resolve(self, m: Unicorns, answer: int) -> None:
        seat = self.seat
        if self.replaceable and INSTEAD_OF["discard"] in m.features:
            m.push(_go_on_discarding, self, len(m.zones[HAND[seat]]))
            pick, rest = Pick(OCCASION, seat, answer, seat, HAND[seat]), (seat, answer, self.cause)
            unless_replaced(m, Threat("discard", pick, self.cause, None, _discard_over_limit, rest))
        else:
            _discard_over_limit(m, seat, answer, self.cause)
            m.ask(self)

    def describe(self, m: Unicorns) -> tuple[str, str]:
        left = len(m.zones[HAND[self.seat]]) - self.limit
        text = f"{m.players[self.seat]} discards down to {self.limit}. Which card?"
        return text + picks_left(left, 0), "hand-limit"

    def option(self, m: Unicorns, answer: int) -> Option:
        return card_option(m, self.seat, answer, HAND[self.seat], "discard", ())

    def objection(self, m: Unicorns, move: Move) -> Refusal | None:
        if self.is_own_pick(m, move) and move.verb == "discards":
            return not_held(move, "hand-limit", HAND[self.seat])
        return None


def _discard_over_limit(m: Unicorns, seat: int, card: int, cause: Cause) -> None:
    if card in m.zones[HAND[seat]]:
        m.move((card,), HAND[seat], DISCARD, 0)
        event = m.note("discard", "hand-limit", cause, seat, (card,))
        trigger_on_player_action(m, "discard", seat, event)


def _go_on_discarding(m: Unicorns, ask: DiscardToLimit, held: int) -> None:
    """Count the hand again. A replacement that left it no smaller would go on for ever."""
    m.ask(DiscardToLimit(ask.seat, ask.limit, ask.cause, len(m.zones[HAND[ask.seat]]) < held))


PHASES = {
    "beginning": beginning_phase,
    "draw": draw_phase,
    "action": action_phase,
    "end": end_phase,
}
