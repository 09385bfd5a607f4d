"""A whole review, worked out a slice at a time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from math import fsum, inf
from time import monotonic
from typing import NamedTuple, TypeVar

from uu_explore.analysis.bots.forecast import forecast_from
from uu_explore.analysis.bots.greedy import heuristic
from uu_explore.analysis.hidden.resample import NoWorldError
from uu_explore.analysis.intervals import Interval, z_for
from uu_explore.analysis.review import chances, judging
from uu_explore.analysis.review.moments import Moment, moments_of
from uu_explore.analysis.review.work import Work, part_of
from uu_explore.core.chance import Dice
from uu_explore.core.errors import InputError
from uu_explore.core.line import Line
from uu_explore.core.machine import REAL_DECK

T = TypeVar("T")

PLAYOUTS = 60
"""For each decision."""
MOST_RETESTED = 4
"""Of each player's moves."""
COSTLY, UNCLEAR, NO_BETTER, NOT_JUDGED = "costly", "unclear", "no better found", "not judged"

_SWINGS_RETESTED = 6
_CHART, _SWINGS, _SUSPECTS, _RETESTS = range(4)
_SHARES = (0.2, 0.1, 0.35, 0.35)
"""Of the time, for each of those stages."""


class Judgement(NamedTuple):
    verdict: str
    better: int | None = None
    loss: Interval | None = None


class Reviewer:
    """Call `work` until it is `done`. Only the moves of `seats` are judged.

    Without `seconds`, a move's judgement depends on nothing but what its player saw, and the
    seed: each seat has its own dice, its own budget and its own share of the false alarms.
    """

    def __init__(
        self,
        line: Line,
        seats: Collection[int],
        seed: int = 0,
        playouts: int = PLAYOUTS,
        seconds: float = inf,
    ) -> None:
        if line.has_blank_cards:
            raise InputError(
                "this game cannot be reviewed: the case's unknown cards are blank, so nobody can "
                f"play them. Add '{REAL_DECK}' to the case, to play with real cards."
            )
        self._until = monotonic() + seconds
        self.line = line
        self.seats = seats
        self.aim = forecast_from(line.machine).aim
        self.moments = moments_of(line)
        self.before: dict[Moment, list[float]] = {}
        """Each seat's chance as the question is asked."""
        self.swings: list[chances.Swing] = []
        self.judgements = dict.fromkeys(self.moments, Judgement(NOT_JUDGED))
        self.bluffs = 0
        """How many decisions were not judged since they turn on whether a rival bluffs."""
        self.progress = 0.0
        self.charted = False
        """Whether the chances and the swings are ready, which come first."""
        self.done = False
        self._now: list[float] = []
        """The chances where an unfinished game stands."""
        self._next = dict(zip(self.moments, self.moments[1:], strict=False))
        self._seed = seed
        self._playouts = playouts
        self._work = self._everything()

    def work(self, seconds: float = inf) -> None:
        """Go on for about so long. How the work is sliced does not change its result."""
        pause = monotonic() + seconds
        for _ in self._work:
            if monotonic() > pause:
                return

    def after(self, moment: Moment) -> list[float]:
        """Each seat's chance at the next decision; or its result, if that comes first."""
        following = self._next.get(moment)
        return moment.results or (self.before[following] if following else self._now)

    def _everything(self) -> Work[None]:
        yield from self._chart()
        yield from self._find_swings()
        self.charted = True
        yield from self._retest((yield from self._find_suspects()))
        self.progress, self.done = 1.0, True

    def _stage(self, stage: int, items: Sequence[T]) -> Iterator[tuple[T, float]]:
        """Each item, with the time by which to be done with it."""
        share = _SHARES[stage]
        until, began = (
            part_of(self._until, share / fsum(_SHARES[stage:])),
            1 - fsum(_SHARES[stage:]),
        )
        for place, item in enumerate(items):
            self.progress = began + share * place / len(items)
            yield item, part_of(until, 1 / (len(items) - place))

    def _seed_for(self, *facts: int) -> int:
        seed = self._seed
        for fact in facts:
            seed = Dice(seed).next() + fact
        return seed

    def _chart(self) -> Work[None]:
        # With one seed throughout, neighbours err alike, and the line does not jitter.
        seed, count = self._seed_for(_CHART), self._playouts // 3
        for moment, until in self._stage(_CHART, self.moments):
            found = yield from chances.sample(moment.line, seed, count, until)
            self.before[moment] = chances.average(found)
        if self.moments and not self.moments[-1].results:
            found = yield from chances.sample(self.line, seed, count, self._until)
            self._now = chances.average(found)

    def _find_swings(self) -> Work[None]:
        """The chart's largest steps are partly noise, so each is measured again."""
        sizes = {m: chances.size_of_change(self.before[m], self.after(m)) for m in self.moments}
        largest = sorted(self.moments, key=lambda moment: -sizes[moment])[:_SWINGS_RETESTED]
        largest = [moment for moment in largest if sizes[moment] >= chances.SMALLEST_SWING]
        seed, count = self._seed_for(_SWINGS), 2 * self._playouts
        for moment, until in self._stage(_SWINGS, largest):
            start, samples = moment.line, []
            for left, line in ((4, moment.line), (3, moment.following[0])):
                ends = part_of(until, 1 / left)
                samples.append((yield from chances.sample(line, seed, count, ends, start)))
            before, chosen = samples
            if moment.results:
                after = [moment.results] * len(before)
            else:
                after = yield from chances.sample(
                    moment.following[-1], seed, count, part_of(until, 1 / 2)
                )
                if following := self._next.get(moment):
                    self.before[following] = chances.average(after)
                else:
                    self._now = chances.average(after)
            self.before[moment] = chances.average(before)
            if swing := chances.swing_at(moment, before, chosen, after, len(largest)):
                self.swings.append((yield from chances.blame(swing, seed, count, until)))
        self.swings.sort(key=lambda swing: self.moments.index(swing.moment))

    def _find_suspects(self) -> Work[list[tuple[Moment, int, int]]]:
        """The moves to retest, each with the option that looked better, and a fresh seed."""
        counts: Counter[int] = Counter()
        found = []
        judged = [moment for moment in self.moments if moment.seat in self.seats]
        for moment, until in self._stage(_SUSPECTS, judged):
            counts[moment.seat] += 1
            facts = moment.seat, counts[moment.seat]
            if heuristic(moment.line.machine, moment.seat).faces_a_bluff():
                self.bluffs += 1
                continue
            if monotonic() > self._until:
                continue
            try:
                seed = self._seed_for(_SUSPECTS, *facts)
                suspicion = yield from judging.suspect(moment, seed, self._playouts, until)
            except NoWorldError:
                continue
            self.judgements[moment] = Judgement(UNCLEAR if suspicion else NO_BETTER)
            if suspicion:
                found.append((suspicion, moment, self._seed_for(_RETESTS, *facts)))
        found.sort(key=lambda each: -each[0].loss)
        counts.clear()
        worst = []
        for suspicion, moment, seed in found:
            counts[moment.seat] += 1
            if counts[moment.seat] <= MOST_RETESTED:
                worst.append((moment, suspicion.option, seed))
        return worst

    def _retest(self, suspects: list[tuple[Moment, int, int]]) -> Work[None]:
        counts = Counter(moment.seat for moment, _, _ in suspects)
        for (moment, rival, seed), until in self._stage(_RETESTS, suspects):
            z = z_for(counts[moment.seat] * len(self.line.machine.players))
            try:
                loss = yield from judging.confirm(moment, rival, seed, 3 * self._playouts, until, z)
            except NoWorldError:
                continue
            if loss:
                self.judgements[moment] = Judgement(COSTLY, rival, loss)
