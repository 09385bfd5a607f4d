"""A play: the card is laid, a colour is named, UNO is called, and the card takes effect."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from uu_explore.core.events import Cause, Hint
from uu_explore.core.machine import DISCARD
from uu_explore.core.words import listed
from uu_explore.games.unocorns.asks import ACCEPT, CHALLENGE, Decision
from uu_explore.games.unocorns.calls import NameColour, offer_call
from uu_explore.games.unocorns.cards import WILD, Card, of_type
from uu_explore.games.unocorns.drawing import draw
from uu_explore.games.unocorns.penalties import (
    challenge,
    colour_card_words,
    draw_penalty,
    draw_penalty_and_lose_turn,
    lose_turn,
    rejoin_hand,
)
from uu_explore.games.unocorns.state import DIRECTIONS, State


def play_card(m: State, card: int, zone: int, cause: Cause = None, owed: int = 0) -> None:
    """The active player plays a card from `zone`. `owed` is any penalty that it is stacked on."""
    seat, face, colour = m.active, m.faces[card], m.colour
    m.move((card,), zone, DISCARD, 0)
    m.colour = face.colour
    if m.log is not None:
        cause = _note_play(m, card, colour, owed, cause)
    left = len(m.zones[m.hands[seat]])
    if not left:
        _go_out(m, face, owed + face.penalty, cause)
        return
    if face.effect:
        m.push(_take_effect, colour, owed + face.penalty, cause)
    if left == 1:
        m.push(offer_call, cause)
    if face.type == WILD:
        m.ask(NameColour(seat, face.rule, cause))


def _note_play(m: State, card: int, colour: str | None, owed: int, cause: Cause) -> Cause:
    seat, face = m.active, m.faces[card]
    if face.restricted and not m.options.bluffing:
        m.learn(Hint(m.hands[seat], of_type(colour), 0, 0))
        m.rely_on_unknown(m.hands[seat])
    if owed:
        played = m.note("stacks", face.rule, cause, seat, (card,), number=owed + face.penalty)
    else:
        if face.type == WILD:
            why = "a wild goes on anything"
        else:
            why = f"the {'colour' if face.type == colour else face.symbol_noun} matches"
        beneath = m.zones[DISCARD][1]
        played = m.note("plays", "uno-match", cause, seat, (card,), source=beneath, detail=why)
    if face.restricted and m.options.bluffing and m.zones[m.hands[seat]]:
        m.note(
            "bluffs" if m.holds(seat, colour) else "lawful", face.rule, played, seat,
            detail=colour_card_words(colour), seen_by=1 << seat,
            cover=("may be a bluff", face.rule),
        )  # fmt: skip
    return played


def _go_out(m: State, face: Card, owed: int, cause: Cause) -> None:
    m.round_winner = seat = m.active
    m.link += 1
    out = m.note("goes out", "uno-out", cause, seat)
    if owed:
        draw_penalty(m, m.after(seat), owed, "last penalty", "uno-out", out)
    elif face.effect or face.type == WILD:
        m.note("no last effect", "uno-out", out, source=m.zones[DISCARD][0])


def _take_effect(m: State, colour: str | None, owed: int, cause: Cause) -> None:
    face, victim = m.top, m.after(m.active)
    if owed and not (face.restricted or m.options.stacking):
        draw_penalty_and_lose_turn(m, victim, owed, "cannot pass on", face.rule, cause)
        return
    m.link += 1
    if owed:
        m.ask(Penalty(victim, owed, colour, cause))
    elif face.effect == "skip":
        lose_turn(m, victim, face.rule, cause)
    elif face.effect == "reverse":
        turned = reverse(m, face.rule, cause)
        if len(m.players) == 2 and m.options.two_player_reverse == "skips":
            m.link += 1
            lose_turn(m, victim, face.rule, turned, "reverse skips")
    else:
        dealt = m.note("foreheads", face.rule, cause, m.active, source=m.zones[DISCARD][0])
        for seat in reversed(m.seats_from(m.active)):
            m.push(draw, seat, m.foreheads[seat], 1, "draws to forehead", face.rule, dealt)


def reverse(m: State, rule: str, cause: Cause) -> Cause:
    m.direction = -m.direction
    top = m.zones[DISCARD][0]
    return m.note("reverses", rule, cause, source=top, detail=DIRECTIONS[m.direction])


class Penalty(Decision):
    """The next player faces the top card's penalty."""

    kind: ClassVar[str] = "penalty"

    def __init__(self, seat: int, owed: int, colour: str | None, cause: Cause) -> None:
        """`colour` is what was current when the card was laid."""
        self.seat, self.owed, self.colour, self.cause = self.fields = seat, owed, colour, cause

    def answers(self, m: State) -> Sequence[int]:
        if m.options.challenges:
            return ACCEPT, CHALLENGE
        if not m.options.stacking or m.zones[m.foreheads[self.seat]]:
            return (ACCEPT,)
        playable, penalty = m.playable(self.seat, m.hands[self.seat]), m.top.penalty
        return [ACCEPT, *(card for card in playable if m.faces[card].penalty == penalty)]

    def resolve(self, m: State, answer: int) -> None:
        if answer == CHALLENGE:
            challenge(m, self.seat, self.colour, self.cause)
        elif answer == ACCEPT:
            rule = m.top.rule
            accepted = m.note("accepts", rule, self.cause, self.seat, source=m.zones[DISCARD][0])
            rejoin_hand(m, m.active, accepted)
            draw_penalty_and_lose_turn(m, self.seat, self.owed, "penalty", rule, accepted)
        else:
            m.active = self.seat
            play_card(m, answer, m.hands[self.seat], self.cause, self.owed)

    def describe(self, m: State) -> tuple[str, str]:
        player, ways = m.players[self.seat], ["accept"]
        if m.options.challenges:
            ways.append("challenge")
        elif m.options.stacking and not m.zones[m.foreheads[self.seat]]:
            ways.append(f"stack another {m.top.symbol or m.top.name}")
        facing = f"{player} faces {self.owed} cards for {m.top.name}."
        return f"{facing} Does {player} {listed(ways, 'or')}?", m.top.rule
