"""Each player's chance to win as a game went on, with every hand in sight; and where it swung."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from statistics import fmean

from uu_explore.analysis.bots.playouts import Playouts, short_horizon
from uu_explore.analysis.bots.trials import Trials
from uu_explore.analysis.hidden.resample import NoWorldError
from uu_explore.analysis.intervals import Z, mean, z_for
from uu_explore.analysis.review.moments import Moment
from uu_explore.analysis.review.work import Work, repeats
from uu_explore.core.chance import Dice
from uu_explore.core.line import Line

LUCK, CHOICE = "luck", "choice"
SMALLEST_SWING = 0.1

Samples = list[list[float]]
"""For each playout, each seat's chance."""


@dataclass(frozen=True)
class Swing:
    """A large change in one seat's chance, between a moment and the next."""

    moment: Moment
    cause: str
    by_move: bool
    """Whether the move made it, and not a draw or a roll. Even so, it may have been luck."""
    seat: int
    before: float
    after: float

    @property
    def line(self) -> Line:
        """Just before the move, or the first draw or roll."""
        events = self.moment.chance_events
        return (None if self.by_move else events[0].before) or self.moment.line


def sample(
    line: Line, seed: int, count: int, until: float, start: Line | None = None
) -> Work[Samples]:
    """Short playouts from the end of a line. They look as far ahead as they would from `start`."""
    m, playouts, dice = line.machine, Playouts((start or line).machine), Dice(seed)
    found = []
    for _ in repeats(count, until):
        found.append(playouts.play(m, dice.next(), short_horizon(m), past=line).chances)
        yield
    return found


def average(samples: Samples) -> list[float]:
    return [fmean(seat) for seat in zip(*samples, strict=True)]


def size_of_change(before: Sequence[float], after: Sequence[float]) -> float:
    return max(abs(now - then) for then, now in zip(before, after, strict=True))


def swing_at(
    moment: Moment, before: Samples, chosen: Samples, after: Samples, comparisons: int
) -> Swing | None:
    """The swing, if it is large and stands clear of the noise. It is luck, until `blame` says.

    The playouts are from before the move, from just after it, and from after the luck that
    followed. Since they play on like greedy, a move that greedy would make changes nothing.
    """
    old, middle, new = average(before), average(chosen), average(after)
    # Of two players' equal and opposite changes, tell the one of the player who moved.
    events = moment.chance_events
    seat = max(range(len(old)), key=lambda s: abs(new[s] - old[s]) + 0.01 * (s == moment.seat))
    change = new[seat] - old[seat]
    by_choice = (middle[seat] - old[seat]) * change
    by_luck = (new[seat] - middle[seat]) * change if events else 0
    by_move = by_choice >= by_luck
    first, second = (before, chosen) if by_move else (chosen, after)
    sign = 1 if change > 0 else -1
    part = mean([sign * (b[seat] - a[seat]) for a, b in zip(first, second, strict=False)])
    noise = (part.value - part.low) * z_for(comparisons * len(old)) / Z
    if abs(change) < SMALLEST_SWING or part.value < max(noise, abs(change) / 2):
        return None
    return Swing(moment, LUCK, by_move, seat, old[seat], new[seat])


def blame(swing: Swing, seed: int, count: int, until: float) -> Work[Swing]:
    """A move's swing is put down to choice if its player could have expected half of it."""
    moment = swing.moment
    trials, ties = Trials(moment.line, moment.seat, seed), Dice(seed)
    if not swing.by_move or trials.heuristic.faces_a_bluff():
        return swing
    changes, turns = [], short_horizon(moment.line.machine)
    best = [at for at, rating in enumerate(trials.ratings) if rating == max(trials.ratings)]
    with suppress(NoWorldError):
        for _ in repeats(count, until):
            usual, own = trials.run((ties.pick(best), moment.taken), turns)
            changes.append(own.chances[swing.seat] - usual.chances[swing.seat])
            yield
    foreseen = changes and fmean(changes) / (swing.after - swing.before) >= 0.5
    return replace(swing, cause=CHOICE) if foreseen else swing
