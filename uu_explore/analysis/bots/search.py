"""The search bot: try each option in worlds that agree with the view, and play on.

Every option meets the same worlds and the same dice, so luck partly cancels between them. The
worse half is dropped after each stage. Its luck and its score of a position are plainer than a
hint's, and must stay as they are, or seeded games would change.
"""

from __future__ import annotations

from math import ceil, log2
from statistics import fmean
from time import monotonic

from uu_explore.analysis.bots.forecast import forecast_from
from uu_explore.analysis.bots.greedy import heuristic
from uu_explore.analysis.bots.playouts import play_on
from uu_explore.analysis.bots.trials import Trials
from uu_explore.core.chance import Dice
from uu_explore.core.line import Line
from uu_explore.core.machine import Machine

PLAYOUTS = 300
_TRIALS_PER_WORLD = 3


def _playout(world: Machine, seat: int, index: int, seed: int, turns: int) -> float:
    """`seat`'s result after answer `index`, or after so many `turns` its rough chance to win."""
    m, ties, results = world.copy(), Dice(seed), forecast_from(world).results
    dice = [Dice(ties.next()) for _ in m.players]
    play_on(
        m, index, ties, lambda ask, answers: dice[ask.seat].pick(answers),
        m.turn + turns, lambda: bool(results(m)),
    )  # fmt: skip
    won = results(m)
    return won[seat] if won else heuristic(m, seat).estimated_win_chance()


def search(line: Line, seat: int, seed: int, playouts: int, seconds: float) -> int:
    """The index of the option to take."""
    trials, until = Trials(line, seat, seed, _TRIALS_PER_WORLD), monotonic() + seconds
    left = trials.candidates(1)
    totals = {option: [trials.heuristic.rating_weight * trials.ratings[option]] for option in left}
    turns = max(trials.heuristic.turns_ahead, len(line.machine.players) + 1)
    stages = ceil(log2(len(left)))
    for stage in range(stages):
        stage_ends = monotonic() + (until - monotonic()) / (stages - stage)
        count = max(1, playouts // stages // len(left))
        for _, (world, places, luck) in zip(range(count), trials.each, strict=False):
            for option in left:
                totals[option].append(_playout(world, seat, places[option], luck, turns))
            if monotonic() > stage_ends:
                break
        left.sort(key=lambda option: -fmean(totals[option]))
        del left[ceil(len(left) / 2) :]
    return left[0]
