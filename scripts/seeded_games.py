"""Print a digest of each of many seeded games, so that two builds or commits can be compared.

    python scripts/seeded_games.py [--games 12] [--first-seed 0] > before.txt

For each kind of table, it simulates games at random and plays some with the greedy bot. It also
steps through one, and takes in its questions, its trace, a player's view, and the reasons for
refusing moves that were legal earlier.
"""

from __future__ import annotations

import random
from argparse import ArgumentParser
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

import uu_explore as uu
from uu_explore.games.registry import ruleset

EXPANSIONS = ruleset("unstable-unicorns").expansions()
OTHER_READINGS = {
    "flyers": "replacement",
    "name_targets": "before_neighs",
    "brought_cards_are_played": True,
    "neigh_reopens": False,
}
TABLES: dict[str, dict[str, Any]] = {
    "two": {"players": 2},
    "four": {"players": 4},
    "other readings": {"players": 3, "options": OTHER_READINGS, "sets": EXPANSIONS},
    "first edition": {"players": 3, "base": "first-edition"},
    "control": {"players": 4, "base": "control"},
    "chaos": {"players": 5, "base": "chaos"},
    "diamond": {"game": "diamond", "players": 6, "sets": EXPANSIONS},
    "unocorns": {"game": "unocorns", "players": 3, "options": {"points_to_win": 60}},
}
STEPS = 250


def simulated(table: dict[str, Any], bots: str, games: int, seed: int) -> str:
    played = uu.simulate(**table, bots=bots, games=games, seed=seed, workers=1, progress=False)
    return str(played.table.to_csv())


def stepped(table: dict[str, Any], seed: int) -> Iterator[object]:
    game, chooser = uu.new_game(**table, seed=seed), random.Random(seed)
    seen: list[uu.Option] = []
    for _ in range(STEPS):
        if (question := game.question) is None:
            break
        seen += question.options
        yield question, [option.meaning for option in question.options]
        yield game.why_not(chooser.choice(seen[-40:]))
        game = game.choose(chooser.choice(question.options))
    yield [(step.text, step.rule) for step in game.trace], game.view(game.players[0])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=12, help="at random, for each table")
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    for seed, (name, table) in enumerate(TABLES.items(), args.first_seed):
        parts = {
            "random": simulated(table, "random", args.games, seed),
            "greedy": simulated(table, "greedy", 1 + args.games // 6, seed),
            "stepped": repr(list(stepped(table, seed))),
        }
        for way, text in parts.items():
            print(f"{name}, {way}: {sha256(text.encode()).hexdigest()[:16]}")


if __name__ == "__main__":
    main()
