"""The shapes that UNOcorns questions share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from uu_explore.core.machine import Ask
from uu_explore.core.questions import Option, plain_option
from uu_explore.games.unocorns.cards import COLOURS
from uu_explore.games.unocorns.state import State

DRAW, PASS, ACCEPT, CHALLENGE, CALL, CATCH = range(-6, 0)
"""The answers that are not the id of a card to play."""

_VERBS = {DRAW: "draws", PASS: "passes", ACCEPT: "accepts", CHALLENGE: "challenges"}


class Decision(Ask[State, int]):
    """A question whose answers are cards to play, or the constants above."""

    def option(self, m: State, answer: int) -> Option:
        player = m.players[self.seat]
        if answer >= 0:
            return plain_option(player, "plays", m.faces[answer].name)
        if answer == CALL:
            return plain_option(player, "calls", word="UNO")
        if answer == CATCH:
            return plain_option(player, "catches", other=m.players[m.active])
        return plain_option(player, _VERBS[answer])


class ColourChoice(Ask[State, str]):
    """A question whose answer is a colour."""

    verb: ClassVar[str]

    def answers(self, m: State) -> Sequence[str]:
        return COLOURS

    def option(self, m: State, answer: str) -> Option:
        return plain_option(m.players[self.seat], self.verb, word=answer)
