"""One untraced game that is taken a question at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from uu_explore.api.game import Game
from uu_explore.cases.saving.start import Start
from uu_explore.core.chance import Dice
from uu_explore.core.line import Line
from uu_explore.core.machine import Machine


class Episode:
    """The seed answers chance, as in a `Game`. `origin` is the start's machine, before it ran.

    Unlike a simulation it stops at a question with one answer: to skip a player who holds no
    Neigh would tell the table.
    """

    def __init__(self, start: Start, origin: Machine) -> None:
        self.start = start
        self.m = origin.copy()
        self.picks: list[int] = []
        """The index of each answer so far."""
        self._origin = origin
        self._below = Dice(start.seed).below
        self._line: Line | None = None
        self._followed = 0
        self.m.run()
        self._let_chance_answer()

    def redealt(self, seed: int) -> Episode:
        return Episode(replace(self.start, seed=seed), self._origin)

    def take(self, index: int) -> None:
        self.picks.append(index)
        self.m.answer(self.m.answers[index])
        self._let_chance_answer()

    def _let_chance_answer(self) -> None:
        m = self.m
        while m.asking is not None and m.asking.chance:
            m.answer(m.answers[self._below(len(m.answers))])

    def game(self) -> Game:
        """The same game with its history, which is traced only when it is asked for."""
        line = self._line or Line.start(self._origin, self.start.seed).settled()
        for index in self.picks[self._followed :]:
            assert line.question is not None
            line = line.choose(line.question.options[index]).settled()
        self._line, self._followed = line, len(self.picks)
        return Game(self.start, line)

    def __reduce__(self) -> tuple[Callable[..., Episode], tuple[Any, ...]]:
        """Training libraries copy an environment by pickling it, and a machine has no pickle."""
        return episode_of, (self.start, self.picks)


def episode_of(start: Start, picks: Iterable[int] = ()) -> Episode:
    episode = Episode(start, start.line().origin)
    for index in picks:
        episode.take(index)
    return episode
