"""The best options of a question, each with an estimate of the chance to win after it.

Short playouts that end in a forecast are far less noisy than whole games, so few are needed.
The price is the forecast's own error, which every interval here allows for.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, hypot
from statistics import fmean
from time import monotonic

from uu_explore.analysis.bots.playouts import TO_THE_END, Outcome, short_horizon
from uu_explore.analysis.bots.trials import Trials
from uu_explore.analysis.intervals import Interval, Z, mean, share
from uu_explore.core.line import Line
from uu_explore.core.machine import REAL_DECK
from uu_explore.core.questions import Option
from uu_explore.core.words import counted

PLAYOUTS = 180
_AMPLE_PLAYOUTS, _AMPLE_SECONDS = 1000, 5
"""With so much to spend, whole games give narrower intervals than the forecast can."""
_SHOWN = 3
_SHORTLIST_SHARE = 0.3
"""The part of the budget that goes to choosing which options to show."""
_TRIALS_BETWEEN_LOOKS = 16
_ERROR_OF_A_LEAD = 0.25
"""Of the forecast's error in one chance. The rest is the same for both options, and cancels."""
_LITTLE = 0.05
_BLUFF = (
    "That takes your rival to bluff whenever they can. Against one who seldom does, a challenge "
    "is worse than it looks here."
)
_NO_FIGURES = (
    "No chances are given, and the order is rough: the case's unknown cards are blank, so nobody "
    f"can play them. Add '{REAL_DECK}' to the case, to play against real cards."
)


@dataclass(frozen=True)
class Advice:
    """An option, and the chance to win after it, from 0 to 1, with its 95% interval.

    In a game with a case's blank unknown cards there is no figure, and all three are None.
    """

    option: Option
    chance: float | None
    low: float | None
    high: float | None
    playouts: int


class _Race:
    """Options that have all met the same trials, with the best so far first."""

    def __init__(self, trials: Trials, seat: int, options: Sequence[int], turns: int) -> None:
        self._trials = trials
        self._seat = seat
        self._turns = turns
        self.outcomes: dict[int, list[Outcome]] = {option: [] for option in options}
        self.order = list(options)

    def run(self, playouts: int, until: float, stop_if_settled: bool = False) -> None:
        for count in range(1, max(1, playouts // len(self.order)) + 1):
            found = self._trials.run(self.order, self._turns)
            for option, outcome in zip(self.order, found, strict=True):
                self.outcomes[option].append(outcome)
            if monotonic() > until:
                break
            if stop_if_settled and count % _TRIALS_BETWEEN_LOOKS == 0 and self._is_settled():
                break
        self._sort()

    def chance(self, option: int) -> Interval:
        values = self._values(option)
        value, doubt = fmean(values), self._doubt(option)
        if not doubt:
            return share(value * len(values), len(values))
        reach = hypot(mean(values).high - value, doubt)
        return Interval(value, max(0, value - reach), min(1, value + reach))

    def lead(self) -> Interval:
        """Of the first option over the second."""
        first, second = self.order[:2]
        pairs = zip(self._values(first), self._values(second), strict=True)
        lead = mean([one - other for one, other in pairs])
        reach = hypot(
            lead.high - lead.value,
            _ERROR_OF_A_LEAD * max(self._doubt(first), self._doubt(second)),
            # A difference that comes up this rarely may not have been met yet.
            0.5 / len(self.outcomes[first]),
        )
        return Interval(lead.value, lead.value - reach, lead.value + reach)

    def _is_settled(self) -> bool:
        """Since it looks again and again, it asks for more than a 95% interval."""
        self._sort()
        lead = self.lead()
        return lead.low > lead.value / 3

    def _sort(self) -> None:
        # Of equals, the one that was given first stays ahead.
        self.order = sorted(self.outcomes, key=lambda option: -fmean(self._values(option)))

    def _values(self, option: int) -> list[float]:
        return [outcome.chances[self._seat] for outcome in self.outcomes[option]]

    def _doubt(self, option: int) -> float:
        """How far the forecast may be off, 95% of the time. A result or a rout leaves no room."""
        slope = fmean([value * (1 - value) for value in self._values(option)])
        forecast = any(not outcome.decided for outcome in self.outcomes[option])
        return Z * self._trials.playouts.forecast.error * slope * forecast


def advise(
    line: Line, seat: int, seed: int, playouts: int, seconds: float
) -> tuple[list[Advice], str]:
    """The advice, best first, and a note on how far to trust it."""
    assert line.question is not None
    options, began = line.question.options, monotonic()
    trials = Trials(line, seat, seed)
    shown, seats = trials.candidates(_SHOWN), len(line.machine.players)
    ample = playouts >= _AMPLE_PLAYOUTS and seconds >= _AMPLE_SECONDS
    if len(shown) > _SHOWN:
        heat = _Race(trials, seat, shown, short_horizon(line.machine))
        spent = int(playouts * _SHORTLIST_SHARE)
        heat.run(spent, began + seconds * _SHORTLIST_SHARE)
        shown, playouts = heat.order[:_SHOWN], playouts - spent
    # The playouts that chose these options flatter them, so the chances come from fresh ones.
    # A small table's turns are cheap, and its forecast the least exact, so it looks furthest.
    race = _Race(trials, seat, shown, TO_THE_END if ample else max(seats + 1, 12 - seats))
    race.run(playouts, began + seconds, stop_if_settled=not ample and len(race.order) > 1)
    count = len(race.outcomes[race.order[0]])
    if line.has_blank_cards:
        return [Advice(options[at], None, None, None, count) for at in race.order], _NO_FIGURES
    note = (
        f"Chances to win the {trials.playouts.forecast.aim} if everyone plays on like the greedy "
        "bot, with the hidden cards dealt at random to fit what you have seen."
    )
    if trials.heuristic.faces_a_bluff():
        note += f" {_BLUFF}"
    elif len(race.order) > 1:
        note += f" {_about_the_lead(race.lead())}"
    return [Advice(options[at], *race.chance(at), count) for at in race.order], note


def _about_the_lead(lead: Interval) -> str:
    if lead.low > 0:
        return "Tried on the same deals, the first is clearly best, even if the ranges overlap."
    if -lead.low > _LITTLE:
        return "The first two are too close to call."
    risk = counted(max(1, ceil(-100 * lead.low)), "point")
    if lead.high <= _LITTLE:
        gap = counted(ceil(100 * lead.high), "point")
        return f"Little is at stake: the first two are within {gap}."
    return f"The first is a safe choice: at worst it is {risk} behind the second."
