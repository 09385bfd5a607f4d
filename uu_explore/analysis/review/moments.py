"""The real decisions of a line of play."""

from __future__ import annotations

from dataclasses import dataclass

from uu_explore.analysis.bots.forecast import forecast_from
from uu_explore.core.line import Line
from uu_explore.core.questions import Option


@dataclass(frozen=True, eq=False)
class Moment:
    """A question to a player that had several answers, and all until the next such question."""

    line: Line
    seat: int
    following: tuple[Line, ...]
    """From just after the answer. It stops early where the game or the round is decided."""
    results: list[float] | None
    """Each seat's result, if it is decided there."""

    @property
    def options(self) -> tuple[Option, ...]:
        assert self.line.question is not None
        return self.line.question.options

    @property
    def taken(self) -> int:
        return [option.text for option in self.options].index(self.following[0].answer or "")

    @property
    def chance_events(self) -> list[Line]:
        """The lines that follow a draw or a roll."""
        return [line for line in self.following if line.before and line.before.at_chance]


def moments_of(line: Line) -> list[Moment]:
    history = line.history()
    asked = [
        (place, ask.seat)
        for place, each in enumerate(history[:-1])
        if (ask := each.machine.asking) and not ask.chance and len(each.machine.answers) > 1
    ]
    stops = [place for place, _ in asked[1:]] + [len(history) - 1]
    return [
        _moment(history[place], seat, history[place + 1 : stop + 1])
        for (place, seat), stop in zip(asked, stops, strict=False)
    ]


def _moment(line: Line, seat: int, following: list[Line]) -> Moment:
    forecast = forecast_from(line.machine)
    for count, later in enumerate(following, 1):
        if results := forecast.results(later.machine):
            return Moment(line, seat, tuple(following[:count]), results)
    return Moment(line, seat, tuple(following), None)
