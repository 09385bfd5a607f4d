"""Trying the options of a question in worlds that agree with the view of the player asked."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

from uu_explore.analysis.bots.greedy import heuristic_at
from uu_explore.analysis.bots.playouts import Outcome, Playouts
from uu_explore.analysis.hidden.resample import NoWorldError, Worlds
from uu_explore.core.chance import Dice
from uu_explore.core.line import Line
from uu_explore.core.machine import Machine

_MOST_CANDIDATES = 6
_RATING_GAP_SEARCHED = 2.5
"""An option rated this far below the best is not searched."""


class Trials:
    """A trial is one world and one run of luck. Options go by their index in the question."""

    def __init__(self, line: Line, seat: int, seed: int, per_world: int = 1) -> None:
        """Trials that share a world are cheaper, but would make an interval too narrow."""
        self._line = line
        self._seat = seat
        self._dice = Dice(seed)
        self.heuristic = heuristic_at(line, seat)
        self.ratings = self.heuristic.ratings()
        self._texts = [option.text for option, _ in line.machine.choices()]
        self.playouts = Playouts(line.machine)
        self.each = self._each_trial(per_world)
        """A world, where each option is among its answers, and a seed for its luck."""

    def candidates(self, at_least: int) -> list[int]:
        """The options worth trying, with greedy's favourite first."""
        ratings = self.ratings
        best = sorted(range(len(ratings)), key=lambda at: (-ratings[at], self._texts[at]))
        floor = ratings[best[0]] - _RATING_GAP_SEARCHED
        return best[:at_least] + [o for o in best[at_least:_MOST_CANDIDATES] if ratings[o] > floor]

    def run(self, options: Sequence[int], turns: int) -> list[Outcome]:
        """Each option's outcome in one fresh trial. Raises NoWorldError."""
        if (trial := next(self.each, None)) is None:
            raise NoWorldError
        world, places, seed = trial
        return [self.playouts.play(world, seed, turns, places[option]) for option in options]

    def _each_world(self) -> Iterator[Machine]:
        """Worlds that fit the whole history; if none is found, that fit the cards known now."""
        for forgetful, attempts in ((False, 4), (True, 40)):
            worlds = Worlds(self._line, self._seat, forgetful=forgetful)
            with suppress(NoWorldError):
                while True:
                    yield worlds.machine(self._dice.next(), attempts)

    def _each_trial(self, per_world: int) -> Iterator[tuple[Machine, list[int], int]]:
        for world in self._each_world():
            places = {option.text: at for at, (option, _) in enumerate(world.choices())}
            for _ in range(per_world):
                yield world, [places[text] for text in self._texts], self._dice.next()
