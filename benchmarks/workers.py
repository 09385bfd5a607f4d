"""Two workers against one, and the memory that a simulation keeps for each game.

    python benchmarks/workers.py [--games 3000] [--rounds 3] [--workers 2]

These are times on the clock, so run it on a quiet machine.
"""

from __future__ import annotations

import gc
import tracemalloc
from argparse import ArgumentParser
from statistics import median
from time import perf_counter

import uu_explore as uu


def run(games: int, workers: int) -> uu.Simulation:
    return uu.simulate(games=games, players=4, bots="random", seed=1, workers=workers)


def timed(games: int, workers: int) -> tuple[uu.Simulation, float]:
    began = perf_counter()
    return run(games, workers), perf_counter() - began


def bytes_kept(games: int) -> int:
    tracemalloc.start()
    simulation = run(games, 1)
    gc.collect()
    with_it = tracemalloc.get_traced_memory()[0]
    del simulation
    gc.collect()
    kept = with_it - tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return kept


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--workers", type=int, default=2)
    args = parser.parse_args()
    run(20, 1)
    of_play, in_all = [], []
    for _ in range(args.rounds):
        (one, alone), (more, together) = timed(args.games, 1), timed(args.games, args.workers)
        assert one.table.equals(more.table)
        of_play.append(one.seconds / more.seconds)
        in_all.append(alone / together)
        print(f"1 worker {one.seconds:.2f} s, {args.workers} workers {more.seconds:.2f} s")
    print(f"speed-up: {median(of_play):.2f} in play, {median(in_all):.2f} with starting workers")
    print(f"memory: {bytes_kept(1000) / 1000:.0f} bytes a game")


if __name__ == "__main__":
    main()
