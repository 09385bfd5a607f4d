"""Whether a review's chances are calibrated, and its costly moves really costly, on fresh games.

python benchmarks/review.py [--games 250] [--reviews 1] [--seed 8000]

The games are between greedy bots, as the chances assume. Every decision is as likely to be taken
as any other: a fixed number from each game would favour short games, which the leader tends to win.
"""

from __future__ import annotations

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator
from math import inf
from statistics import fmean
from time import process_time
from typing import NamedTuple

import uu_explore as uu
from uu_explore.analysis.bots.greedy import heuristic
from uu_explore.analysis.bots.playouts import TO_THE_END
from uu_explore.analysis.bots.trials import Trials
from uu_explore.analysis.intervals import mean, share
from uu_explore.analysis.review.chances import average, sample
from uu_explore.analysis.review.moments import moments_of
from uu_explore.analysis.review.reviewer import PLAYOUTS
from uu_explore.api.game import Game, state_of
from uu_explore.core.chance import Dice

TABLES = (("unstable-unicorns", 2, 40), ("unstable-unicorns", 5, 90), ("unocorns", 3, 150))
"""A game, its players, and how many decisions there are to each one that is taken."""
BANDS = 5
CHECKING_PLAYOUTS = 300


class Forecast(NamedTuple):
    """For each seat, at one decision."""

    review: list[float]
    search: list[float]
    results: list[float]


def games_of(name: str, bots: list[str], count: int, seed: int) -> Iterator[Game]:
    played = uu.simulate(name, players=len(bots), games=count, bots=bots, seed=seed, workers=1)
    return map(played.replay, range(count))


def forecasts(game: Game, dice: Dice, gap: int) -> Iterator[Forecast]:
    moments = moments_of(state_of(game).line)
    for place in (place for place in range(len(moments)) if not dice.below(gap)):
        line, work = (
            moments[place].line,
            sample(moments[place].line, dice.next(), PLAYOUTS // 3, inf),
        )
        try:
            while True:
                next(work)
        except StopIteration as done:
            chances = average(done.value)
        rough = [heuristic(line.machine, s).estimated_win_chance() for s in range(len(chances))]
        yield Forecast(chances, rough, next(m.results for m in moments[place:] if m.results))


def brier(chances: list[float], results: list[float]) -> float:
    return fmean((chance - won) ** 2 for chance, won in zip(chances, results, strict=True))


def calibration(name: str, players: int, gap: int, count: int, seed: int) -> None:
    dice = Dice(seed)
    games = games_of(name, ["greedy"] * players, count, seed)
    found = [each for game in games for each in forecasts(game, dice, gap)]
    print(f"\n{name}, {players} players, {count} games\n  Brier score (95% interval)")
    for label, chances in (
        ("the review", lambda each: each.review),
        ("the search bot's score", lambda each: each.search),
        ("equal chances", lambda each: [1 / players] * players),
    ):
        score = mean([brier(chances(each), each.results) for each in found])
        print(f"    {label:24}{score.value:.3f} ({score.low:.3f} to {score.high:.3f})")
    bands = defaultdict(list)
    for each in found:
        for chance, won in zip(each.review, each.results, strict=True):
            bands[min(int(chance * BANDS), BANDS - 1)].append((chance, won))
    print("  Said   Won   Cases  (95% interval, a little narrow as a game gives several)")
    for _, pairs in sorted(bands.items()):
        won = share(sum(won for _, won in pairs), len(pairs))
        said = fmean(chance for chance, _ in pairs)
        print(f"  {said:4.0%}  {won.value:4.0%}  {len(pairs):6}  ({won.low:.0%} to {won.high:.0%})")


def accusations(count: int, seed: int) -> None:
    """Play each costly move, and its better one, to the end again with other luck."""
    claimed, found, times = [], [], []
    for bots in (["greedy", "greedy"], ["random", "greedy"]):
        for game in games_of("unstable-unicorns", bots, count, seed):
            began = process_time()
            review = game.review()
            times.append(process_time() - began)
            for each in review.costly:
                seat, options = game.players.index(each.player), each.game.question.options
                trials = Trials(state_of(each.game).line, seat, seed)
                pair = options.index(each.better), options.index(each.move)
                runs = (trials.run(pair, TO_THE_END) for _ in range(CHECKING_PLAYOUTS))
                found.append(mean([a.chances[seat] - b.chances[seat] for a, b in runs]))
                claimed.append(each.loss)
    print(f"\n{len(times)} two-player reviews take {fmean(times):.0f} s each")
    if found:
        print(
            f"  Of {len(found)} costly moves, {sum(each.value > 0 for each in found)} lose again, "
            f"{sum(each.low > 0 for each in found)} clearly. Said to cost "
            f"{100 * fmean(claimed):.0f} points, "
            f"they cost {100 * fmean(each.value for each in found):.0f}"
        )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=250)
    parser.add_argument("--reviews", type=int, default=1, help="of each of two pairs of bots")
    parser.add_argument("--seed", type=int, default=8000)
    args = parser.parse_args()
    for name, players, gap in TABLES if args.games else ():
        calibration(name, players, gap, args.games, args.seed)
    if args.reviews:
        accusations(args.reviews, args.seed)


if __name__ == "__main__":
    main()
