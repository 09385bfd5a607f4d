"""Judging a move by what its player could see.

Short playouts pick out the moves that look costly, and the option that looks better. Only fresh
playouts to the end can then call one costly: neither the picking nor the forecast can sway those.
"""

from __future__ import annotations

from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from uu_explore.analysis.bots.playouts import TO_THE_END, short_horizon
from uu_explore.analysis.bots.trials import Trials
from uu_explore.analysis.intervals import Interval
from uu_explore.analysis.review.moments import Moment
from uu_explore.analysis.review.work import Work, part_of, repeats

SMALLEST_LOSS = 0.04
_FEWEST_TRIALS = 10
_TRIALS_BETWEEN_LOOKS = 30


@dataclass(frozen=True)
class Suspicion:
    """Another option, and how much better it did in short playouts."""

    option: int
    loss: float


def suspect(moment: Moment, seed: int, playouts: int, until: float) -> Work[Suspicion | None]:
    """An option that looks better than the one taken, if there is one."""
    taken, seat = moment.taken, moment.seat
    trials = Trials(moment.line, seat, seed, per_world=2)
    turns = short_horizon(moment.line.machine)
    others = [option for option in trials.candidates(2) if option != taken][:5]
    totals = dict.fromkeys(others, 0.0)
    if len(others) > 1:
        for _ in repeats(playouts // 2 // len(others), part_of(until, 0.4)):
            for option, outcome in zip(others, trials.run(others, turns), strict=True):
                totals[option] += outcome.chances[seat]
            yield
    rival, losses = max(others, key=totals.__getitem__), []
    # What the many plainly sound moves save is spent on the few that are not.
    for number in repeats(playouts, until):
        other, own = trials.run((rival, taken), turns)
        losses.append(other.chances[seat] - own.chances[seat])
        yield
        if number >= playouts // 6 and fmean(losses) < SMALLEST_LOSS / 2:
            return None
    return Suspicion(rival, fmean(losses)) if fmean(losses) >= SMALLEST_LOSS else None


def confirm(
    moment: Moment, rival: int, seed: int, count: int, until: float, z: float
) -> Work[Interval | None]:
    """What the move cost against `rival`, if that is more than `z` standard errors.

    It may give up early, but never accuses early, which would raise the rate of false alarms.
    """
    trials, seat = Trials(moment.line, moment.seat, seed), moment.seat
    losses: list[float] = []
    for _ in repeats(count, until):
        other, own = trials.run((rival, moment.taken), TO_THE_END)
        losses.append(other.chances[seat] - own.chances[seat])
        yield
        if (
            len(losses) % _TRIALS_BETWEEN_LOOKS == 0
            and loss_interval(losses, 1).high < SMALLEST_LOSS
        ):
            return None
    loss = loss_interval(losses, z)
    proved = len(losses) >= _FEWEST_TRIALS and loss.low > 0 and loss.value >= SMALLEST_LOSS
    return loss if proved else None


def loss_interval(losses: list[float], z: float) -> Interval:
    """Of paired results. One made-up pair each way keeps it sound when few pairs differ."""
    padded = [*losses, 1.0, -1.0]
    value, middle, reach = fmean(losses), fmean(padded), z * stdev(padded) / sqrt(len(padded))
    return Interval(value, min(value, middle - reach), min(1, max(value, middle + reach)))
