"""The actions and features of UNOcorns."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from uu_explore.core.machine import DISCARD
from uu_explore.games.unocorns.cards import COLOURS
from uu_explore.games.unocorns.play import Penalty
from uu_explore.games.unocorns.state import State
from uu_explore.learning.actions import Action
from uu_explore.learning.encoding import Encoding, Row


class UnocornsEncoding(Encoding[State]):
    kinds = ("action", "call", "catch", "colour", "drawn card", "guess", "penalty")

    def __init__(self, m: State, phases: Sequence[str]) -> None:
        super().__init__(m, phases)
        self._tops = self._one_of("top card", self.deck)
        self._colours = self._one_of("colour", COLOURS)
        self._dealer = self._add("dealer", self._who)
        self._clockwise = self._add("direction", ["clockwise"])
        self._owed = self._add("penalty", ["cards"], len(m.faces))

    def _highest_score(self, m: State) -> int:
        return m.options.points_to_win + sum(face.points for face in m.faces)

    def _actions(self, m: State) -> Iterator[Action]:
        yield from map(Action, ("draws", "passes", "accepts", "challenges"))
        yield Action("calls", word="UNO")
        yield from (Action("catches", seat=seat) for seat in range(1, self.seats))
        yield from (Action(verb, word=each) for verb in ("names", "guesses") for each in COLOURS)
        yield from (Action("plays", name) for name in self.deck)

    def _fill(self, row: Row, m: State, seat: int) -> None:
        self._note_turn(row, seat, m.active, m.phase)
        if m.zones[DISCARD]:
            row[self._tops[m.top.name]] = 1
        if m.colour:
            row[self._colours[m.colour]] = 1
        row[self._dealer + (m.dealer - seat) % self.seats] = 1
        row[self._clockwise] = m.direction == 1
        if isinstance(m.asking, Penalty):
            row[self._owed] = min(m.asking.owed, len(m.faces))
