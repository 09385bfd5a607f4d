"""A turn: clear the forehead, then play a card or draw one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from uu_explore.core.events import Cause, Hint, Origin
from uu_explore.core.machine import DISCARD, UNKNOWN
from uu_explore.games.unocorns.asks import DRAW, PASS, ColourChoice, Decision
from uu_explore.games.unocorns.cards import WILD, matching, of_type
from uu_explore.games.unocorns.drawing import draw
from uu_explore.games.unocorns.play import play_card
from uu_explore.games.unocorns.state import State


def start_turn(m: State) -> None:
    m.start_chain()
    m.push(pass_turn)
    _guess_or_act(m, None)


def pass_turn(m: State) -> None:
    """Play moves on from the active player, unless the round is over."""
    if m.round_winner is not None:
        return
    m.active = m.after(m.active)
    if m.log is not None:
        m.link += 1
        m.note("next", "uno-turn", last_event(m), m.active)
    if m.phase == "turn":
        m.turn += 1
    else:
        m.phase = "turn"
    if m.rests:
        m.push(start_turn)
        m.rest(m.active, turn_over=True)
    else:
        start_turn(m)


def last_event(m: State) -> Cause:
    """The latest event, as the cause of one that opens a box of its own."""
    return None if m.log is None else Origin(m.steps - 1, m.steps - 1)


def _guess_or_act(m: State, cause: Cause) -> None:
    seat = m.active
    if not m.zones[m.foreheads[seat]]:
        m.ask(Action(seat, cause))
        return
    if m.log is not None:
        cause = m.note("must guess", "uno-guess", cause, seat)
    m.ask(Guess(seat, cause))


class Guess(ColourChoice):
    kind: ClassVar[str] = "guess"
    verb: ClassVar[str] = "guesses"

    def __init__(self, seat: int, cause: Cause) -> None:
        self.seat, self.cause = self.fields = seat, cause

    def resolve(self, m: State, answer: str) -> None:
        forehead = m.foreheads[self.seat]
        card = m.zones[forehead][0]
        right = m.faces[card].type in (answer, WILD)
        cause = None
        if m.log is not None:
            cause = m.note("guesses", "uno-guess", self.cause, self.seat, detail=answer)
        if right:
            _discard_guessed(m, card, answer, cause)
            return
        if m.faces[card].name == UNKNOWN:
            m.rely_on(forehead)
        if m.log is not None:
            m.learn(Hint(forehead, of_type(answer, WILD), 0, 0, place=0))
            m.note(
                "wrong guess", "uno-guess", cause, self.seat, (card,),
                seen_by=m.watchers(forehead), cover=("own wrong guess", "uno-guess"),
            )  # fmt: skip

    def describe(self, m: State) -> tuple[str, str]:
        which = "oldest forehead" if len(m.zones[m.foreheads[self.seat]]) > 1 else "forehead"
        player = m.players[self.seat]
        return f"Which colour does {player} guess for their {which} card?", "uno-guess"


def _discard_guessed(m: State, card: int, guess: str, cause: Cause) -> None:
    seat, face, rule = m.active, m.faces[card], "uno-guess"
    if face.type == WILD:
        m.note("any guess", rule, cause, seat)
    on_top = m.options.guessed_card == "top"
    m.move((card,), m.foreheads[seat], DISCARD, 0 if on_top else None)
    if on_top:
        m.colour = guess
    kind = "right guess on top" if on_top else "right guess"
    right = m.note(kind, rule, cause, seat, (card,), detail=guess)
    if face.effect:
        m.note("no guessed effect", rule, right, seat, (card,))
    m.link += 1
    _guess_or_act(m, right)


class Action(Decision):
    kind: ClassVar[str] = "action"
    first_action: ClassVar[bool] = True

    def __init__(self, seat: int, cause: Cause) -> None:
        self.seat, self.cause = self.fields = seat, cause

    def answers(self, m: State) -> Sequence[int]:
        answers = m.playable(self.seat, m.hands[self.seat])
        answers.append(DRAW)
        return answers

    def resolve(self, m: State, answer: int) -> None:
        if answer != DRAW:
            play_card(m, answer, m.hands[self.seat], self.cause)
        elif m.log is None:
            _draw_for_turn(m, None)
        else:
            _draw_for_turn(m, m.note("no play", "uno-draw", self.cause, self.seat))

    def describe(self, m: State) -> tuple[str, str]:
        return f"Does {m.players[self.seat]} play on {pile_words(m)}, or draw?", "uno-turn"


def pile_words(m: State) -> str:
    """The top card, with the colour if the card does not show it."""
    top = m.top
    return top.name if top.colour == m.colour else f"{top.name} ({m.colour})"


def _draw_for_turn(m: State, cause: Cause) -> None:
    m.push(_consider_drawn, cause)
    draw(m, m.active, m.asides[m.active], 1, "draws", "uno-draw", cause)


def _consider_drawn(m: State, cause: Cause) -> None:
    seat = m.active
    aside = m.asides[seat]
    if m.options.draw_until_playable and (drawn := m.zones[aside]):
        if not m.playable(seat, aside):
            m.learn(Hint(aside, matching(m.colour, m.top.symbol, m.options.bluffing), 0, 0))
            seen_by = m.move(drawn, aside, m.hands[seat])
            m.note("draws on", "uno-draw", cause, seat, drawn, seen_by=seen_by)
            _draw_for_turn(m, cause)
            return
        m.learn(Hint(aside, matching(m.colour, m.top.symbol, True), 1, 1))
        m.note("stops drawing", "uno-draw", cause, seat)
    m.ask(Drawn(seat, cause))


class Drawn(Decision):
    """Whether to play the card just drawn. It is asked of any card, so as to reveal nothing."""

    kind: ClassVar[str] = "drawn card"

    def __init__(self, seat: int, cause: Cause) -> None:
        self.seat, self.cause = self.fields = seat, cause

    def answers(self, m: State) -> Sequence[int]:
        answers = m.playable(self.seat, m.asides[self.seat])
        answers.append(PASS)
        return answers

    def resolve(self, m: State, answer: int) -> None:
        seat, rule = self.seat, "uno-draw"
        aside = m.asides[seat]
        drawn = m.zones[aside]
        if answer != PASS:
            m.link += 1
            play_card(m, answer, aside, self.cause)
        elif drawn:
            seen_by = m.move(drawn, aside, m.hands[seat])
            if m.log is not None:
                kind = "keeps" if len(m.answers) > 1 else "must keep"
                m.note(kind, rule, self.cause, seat, drawn, seen_by=seen_by, cover=("kept", rule))
        else:
            m.note("passes", "uno-reshuffle", self.cause, seat)

    def describe(self, m: State) -> tuple[str, str]:
        player = m.players[self.seat]
        if not m.zones[m.asides[self.seat]]:
            return f"No card is left to draw, so {player} can only pass.", "uno-reshuffle"
        return f"Does {player} play the card just drawn, or pass and keep it?", "uno-draw"
