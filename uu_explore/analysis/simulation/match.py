"""One whole game at full speed, on the same machine and dice as a stepped game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from uu_explore.analysis.bots.player import Chooser
from uu_explore.core.chance import Dice
from uu_explore.core.line import Line
from uu_explore.core.machine import Machine
from uu_explore.games.unocorns.state import State

STALL = 20_000
"""A game is abandoned once this many decisions pass with no new highest score."""

Luck = Callable[[Machine], int]
"""Answers one game's chance in place of its seed: the index of an answer."""


class Played(NamedTuple):
    """How a game went."""

    first: int
    winners: tuple[int, ...] | None
    """None if it was abandoned."""
    scores: tuple[int, ...]
    turns: int
    decisions: int
    links: int
    """In its longest chain."""
    chain: int
    """The machine's number for that chain."""
    dealt: tuple[tuple[int, ...], ...]

    def with_seats_rotated(self, places: int) -> Played:
        """The same game, with each player so many seats further on."""
        if not places:
            return self
        seats = len(self.scores)
        return self._replace(
            first=(self.first + places) % seats,
            winners=self.winners and tuple(sorted((s + places) % seats for s in self.winners)),
            scores=self.scores[-places:] + self.scores[:-places],
            dealt=self.dealt[-places:] + self.dealt[:-places],
        )


class Match:
    """One untraced game. `origin` is a machine that has not run yet, or a line to go on from.

    The seed answers chance, unless there is `luck`, which makes a fresh `Luck` at each call.
    """

    def __init__(
        self, origin: Machine | Line, seed: int, luck: Callable[[], Luck] | None = None
    ) -> None:
        self.m: Any = (origin.machine if isinstance(origin, Line) else origin).copy()
        if isinstance(origin, Line):
            self.m.log, self.m.facts, self.m.rests, self.m.longest = None, (), False, (0, 0)
        self.m.skips_forced_passes = True
        self.picks: list[int] = []
        """The index of the answer taken, at each question that had more than one."""
        self._origin = origin
        self._seed = origin.dice if isinstance(origin, Line) else seed
        self._luck = luck
        self._traced_luck: Luck | None = None
        self._lines: list[Line] = []
        """The traced game after no picks, after one, and so on, as far as it has been wanted."""

    def chance(self) -> Chooser:
        """What answers the machine's chance questions, from the first one on."""
        if self._luck is None:
            return Dice(self._seed).below
        luck, m = self._luck(), self.m
        return lambda _count: luck(m)

    def play(self, choosers: Sequence[Chooser]) -> Played:
        """Play to the end, with a chooser for each seat."""
        m, picks = self.m, self.picks
        answer, below = m.answer, self.chance()
        m.run()
        while (ask := m.asking) is not None and ask.chance:
            answer(m.answers[below(len(m.answers))])
        dealt = tuple(
            cards for zone, cards in zip(m.layout, m.zones, strict=True) if zone.name == "hand"
        )
        first = (m.dealer + 1) % len(m.players) if isinstance(m, State) else m.active
        check_at, highest = STALL, -1
        while (ask := m.asking) is not None:
            answers = m.answers
            if ask.chance:
                answer(answers[below(len(answers))])
            elif len(answers) == 1:
                answer(answers[0])
            else:
                picks.append(index := choosers[ask.seat](len(answers)))
                answer(answers[index])
                if len(picks) == check_at:
                    if (leading := max(m.standings())) <= highest:
                        break
                    check_at, highest = check_at + STALL, leading
        links, chain = max(m.longest, (m.link, m.chain), key=lambda longest: longest[0])
        return Played(first, m.winners, m.standings(), m.turn, len(picks), links, chain, dealt)

    def line(self, picks: int | None = None) -> Line:
        """The same game with its history: now, or as it was after so many picks.

        It is traced only for a player who asks for it.
        """
        picks, lines = len(self.picks) if picks is None else picks, self._lines
        if not lines:
            origin = self._origin
            start = origin if isinstance(origin, Line) else Line.start(origin, self._seed)
            self._traced_luck = None if self._luck is None else self._luck()
            lines.append(follow(start, (), self._traced_luck))
        for pick in self.picks[len(lines) - 1 : picks]:
            lines.append(follow(lines[-1], (pick,), self._traced_luck))
        return lines[picks]


def follow(line: Line, picks: Sequence[int], luck: Luck | None = None) -> Line:
    """Take these picks, and go on to the next question that has more than one answer."""
    waiting = iter(picks)
    while (question := (line := line.settled(chance=luck is None)).question) is not None:
        if luck is not None and question.chance:
            line = line.take(luck(line.machine))
            continue
        index = 0 if len(question.options) == 1 else next(waiting, None)
        if index is None:
            break
        line = line.choose(question.options[index])
    return line
