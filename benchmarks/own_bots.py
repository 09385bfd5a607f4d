"""Users' own bots against the built-in `random`, in `simulate`, on one core, in one run.

    python benchmarks/own_bots.py [--games 40] [--rounds 5] [--game unstable-unicorns]

Times are CPU time. The contenders take turns, round after round, and each ratio is the median of
the rounds'. Every bot chooses at random, so that they differ only in what they read. It uses only
the public API, so it runs against an older release too.
"""

from __future__ import annotations

import random
from argparse import ArgumentParser
from collections.abc import Callable
from statistics import median
from time import process_time

import uu_explore as uu

PLAYERS = 4
Bot = str | Callable[[uu.View], uu.Option]


def reads_options(view: uu.View) -> uu.Option:
    assert view.question is not None
    return random.choice(view.question.options)


def reads_hand_and_table(view: uu.View) -> uu.Option:
    """Its hand, the scores, and every Stable; in UNOcorns, the discard pile."""
    view.cards("hand")
    scores = view.scores
    if "unocorns" in GAME:
        view.cards("discard")
    else:
        for player in scores:
            view.cards("stable", player)
    return reads_options(view)


def reads_rivals_hands(view: uu.View) -> uu.Option:
    """What it can deduce of the other hands, which takes the game's whole history."""
    for player in view.players:
        view.cards("hand", player)
    return reads_options(view)


def rate(bot: Bot, games: int, seed: int) -> float:
    """Decisions a second."""
    began = process_time()
    simulation = uu.simulate(
        GAME, games=games, players=PLAYERS, bots=bot, seed=seed, workers=1, progress=False
    )
    taken = process_time() - began
    return float(simulation.table["decisions"].sum()) / taken


def main(games: int, rounds: int) -> None:
    contenders: dict[str, tuple[Bot, int]] = {
        "Built-in random": ("random", games),
        "Reads its options": (reads_options, games),
        "Reads its hand and the table": (reads_hand_and_table, games),
        "Reads its rivals' hands": (reads_rivals_hands, max(1, games // 20)),
    }
    for bot, count in contenders.values():
        rate(bot, count, rounds)
    rates = [
        {name: rate(bot, count, seed) for name, (bot, count) in contenders.items()}
        for seed in range(rounds)
    ]
    print(f"{f'{PLAYERS} players, decisions':30}{'a second':>12}{'ratio':>9}  range")
    for name in contenders:
        ratios = [each[name] / each["Built-in random"] for each in rates]
        print(
            f"{name:30}{median(each[name] for each in rates):12,.0f}{median(ratios):9.2f}"
            f"  {min(ratios):.2f} to {max(ratios):.2f}"
        )


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="for each contender in a round")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--game", default="unstable-unicorns")
    args = parser.parse_args()
    GAME = args.game
    main(args.games, args.rounds)
