"""Quick judgement in UNOcorns: shed cards, keep to one's long colour, and save the wilds."""

from __future__ import annotations

from collections.abc import Sequence
from math import exp

from uu_explore.analysis.bots.arithmetic import sum_in_order
from uu_explore.analysis.bots.player import Heuristic
from uu_explore.core.chance import Dice
from uu_explore.core.line import Line
from uu_explore.core.machine import DISCARD
from uu_explore.games.unocorns.asks import ACCEPT, CALL, CATCH, CHALLENGE, DRAW, PASS
from uu_explore.games.unocorns.cards import COLOURS, WILD, Card
from uu_explore.games.unocorns.state import State

_FIXED_RATINGS = {CALL: 2.0, CATCH: 2.0, ACCEPT: 0.0, CHALLENGE: -0.4, DRAW: 0.0, PASS: 0.0}
_NEARLY_OUT = 2


class UnoHeuristic(Heuristic[State]):
    # Hand sizes say little, so playouts go to the round's end; and those are mostly luck.
    turns_ahead = 100
    rating_weight = 8.0

    def __init__(self, m: State, seat: int) -> None:
        super().__init__(m, seat)
        self._guessed: list[str] = []
        self._guessed_at: object = None

    def ratings(self) -> Sequence[float]:
        m = self._m
        ask, answers = self.question()
        if ask.kind == "guess":
            return self._rate_guesses()
        hand = [m.faces[card] for card in m.zones[m.hands[self.seat]]]
        colours = [face.type for face in hand]
        if ask.kind == "colour":
            return [colours.count(colour) / 4 for colour in answers]
        return [
            _FIXED_RATINGS[answer] if answer < 0 else self._rate_play(m.faces[answer], colours)
            for answer in answers
        ]

    def _rate_play(self, face: Card, colours: list[str]) -> float:
        m = self._m
        urgent = self.count(m.hands[m.after(self.seat)]) <= _NEARLY_OUT
        if face.type != WILD:
            attack = (0.5 if urgent or len(m.players) == 2 else 0.05) if face.effect else 0
            return 1 + colours.count(face.type) / 10 + face.points / 200 + attack
        if face.restricted and m.colour in colours:
            return 0.1
        return 2 if urgent and face.effect else 0.6 - face.penalty / 40

    def _rate_guesses(self) -> list[float]:
        """The colours of which fewest are in sight, and never one that has proved wrong."""
        m = self._m
        zones = (DISCARD, m.hands[self.seat], *m.foreheads)
        seen = [face.type for zone in zones for face in self.faces(zone) or ()]
        wrong = self._guessed if self._guessed_at == _forehead_card_key(m, self.seat) else ()
        return [-9 if colour in wrong else -seen.count(colour) / 20 for colour in COLOURS]

    def choose(self, dice: Dice) -> int:
        index = super().choose(dice)
        if self.question()[0].kind == "guess":
            if (target := _forehead_card_key(self._m, self.seat)) != self._guessed_at:
                self._guessed_at, self._guessed = target, []
            self._guessed.append(COLOURS[index])
        elif not self.count(self._m.foreheads[self.seat]):
            self._guessed_at = None
        return index

    def faces_a_bluff(self) -> bool:
        ask, answers = self.question()
        return ask.kind == "penalty" and CHALLENGE in answers

    def recall(self, line: Line) -> None:
        target = self._guessed_at = _forehead_card_key(self._m, self.seat)
        while target and (before := line.before) is not None:
            m = before.machine
            assert isinstance(m, State)
            if _forehead_card_key(m, self.seat) != target:
                break
            if m.asking and (m.asking.kind, m.asking.seat) == ("guess", self.seat):
                self._guessed += [
                    o.move.word or "" for o, _ in m.choices() if o.text == line.answer
                ]
            line = before

    def estimated_win_chance(self) -> float:
        m = self._m
        odds = [
            exp(-0.2 * self.count(hand) - 0.3 * self.count(forehead))
            for hand, forehead in zip(m.hands, m.foreheads, strict=True)
        ]
        return odds[self.seat] / sum_in_order(odds)


def _forehead_card_key(m: State, seat: int) -> object:
    """Only ever compared, to tell that a forehead card is the same one as before."""
    cards = m.zones[m.foreheads[seat]]
    return (cards[0], m.dealer, m.scores) if cards else None
