"""The manual's two experiments: their answers, their time on one core, and what pairing gave.

    python benchmarks/experiments.py [--games 1500] [--seed 1] [--plain] [--chains]

`--plain` repeats the second with only a common seed, and without `paired=True`. `--chains` times
the search for loops and long chains instead.
"""

from __future__ import annotations

from argparse import ArgumentParser
from time import process_time
from typing import Any

import uu_explore as uu
from uu_explore.games.registry import DEFAULT_GAME, ruleset

NO_NEIGHS = {"Neigh": 0, "Super Neigh": 0}


def experiment(question: str, this: dict[str, Any], other: dict[str, Any], **both: Any) -> None:
    began = process_time()
    one, two = (uu.simulate(workers=1, progress=False, **both, **each) for each in (this, other))
    row = one.compare(two).table.iloc[0]
    print(
        f"{question} {row.name} {100 * row['difference']:+.1f} points "
        f"({100 * row['low']:+.1f} to {100 * row['high']:+.1f}), "
        f"{'clear' if row['clear'] else 'not clear'}; narrowed by {row['narrowed']:.0%}; "
        f"{process_time() - began:.0f} s of CPU"
    )


def searches() -> None:
    for name, sets in (("Base deck", []), ("Every expansion", ruleset(DEFAULT_GAME).expansions())):
        cards = uu.cards(sets=sets)
        for search in (cards.loops, cards.longest_chains):
            began = process_time()
            print(f"{name}: {search()}\n{process_time() - began:.1f} s of CPU\n")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--plain", action="store_true")
    parser.add_argument("--chains", action="store_true")
    args = parser.parse_args()
    if args.chains:
        searches()
        return
    size = {"games": args.games, "seed": args.seed}
    experiment("What is a Neigh worth?", {"give": {"Ada": "Neigh"}}, {"paired": True}, **size)
    for paired in (True, False) if args.plain else (True,):
        experiment(
            f"Does going first matter with no Neighs{'' if paired else ' (plain)'}?",
            *({"first": "Ada"}, {"first": "Bo"}),
            **{"copies": NO_NEIGHS, "paired": paired, **size},
        )


if __name__ == "__main__":
    main()
