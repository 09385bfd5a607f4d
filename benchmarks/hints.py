"""This hint against an earlier release's, on positions cut from fresh games: time, choice, honesty.

python benchmarks/hints.py RELEASE [--positions 24] [--reference 150] [--seed 5000]

RELEASE is a folder that holds the earlier `uu_explore`. The two take turns, in CPU time. Fresh
playouts to the end then say what each one's choice is worth.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
from argparse import ArgumentParser
from collections import Counter
from math import hypot
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import uu_explore as uu
from uu_explore.analysis.bots.playouts import TO_THE_END
from uu_explore.analysis.bots.trials import Trials
from uu_explore.analysis.intervals import mean
from uu_explore.api.game import Game, game_of, state_of
from uu_explore.core.chance import Dice

TABLES = (("unstable-unicorns", 2), ("unstable-unicorns", 5), ("diamond", 3), ("unocorns", 3))
NOTES = ("clearly best", "safe choice", "Little is at stake", "too close to call")
HINTER = """
import json, sys, time
import uu_explore as uu
for path in sys.stdin:
    game = uu.load_game(path.strip())
    view = game.view(game.question.player)
    view.hint(playouts=1)  # at a table, the imports and the player's record are already there
    began = time.process_time()
    hint = view.hint()
    seconds = time.process_time() - began
    advice = [[each.option.text, each.chance, each.low, each.high] for each in hint]
    print(json.dumps([seconds, advice, hint.note]), flush=True)
"""


class Hinted(NamedTuple):
    seconds: float
    advice: list[list[Any]]
    note: str


class Hinter:
    """A process that gives the hints of the package in one folder."""

    def __init__(self, folder: Path) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-c", HINTER],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": str(folder)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def hint(self, path: Path) -> Hinted:
        assert self.process.stdin and self.process.stdout
        print(path, file=self.process.stdin, flush=True)
        return Hinted(*json.loads(self.process.stdout.readline()))


def position(name: str, players: int, seed: int) -> Game:
    """A real decision, at random, of a game between greedy bots."""
    game = uu.simulate(name, players=players, games=1, bots="greedy", seed=seed, workers=1).replay(
        0
    )
    asked = [
        line
        for line in state_of(game).line.history()
        if (question := line.question) and not question.chance and len(question.options) > 1
    ]
    return game_of(state_of(game).at(Dice(seed).pick(asked)))


def played_out(game: Game, moves: list[str], count: int) -> dict[str, list[float]]:
    """Each move's results, in the same fresh worlds."""
    assert game.question is not None
    seat = game.players.index(game.question.player)
    trials = Trials(state_of(game).line, seat, seed=987_654)
    options = [[each.text for each in game.question.options].index(move) for move in moves]
    runs = [trials.run(options, TO_THE_END) for _ in range(count)]
    return {move: [run[at].chances[seat] for run in runs] for at, move in enumerate(moves)}


def holds(hint: Hinted, results: list[float]) -> bool:
    """Whether the first interval agrees with the reference, which has noise of its own."""
    _, chance, low, high = hint.advice[0]
    truth = mean(results)
    reach = high - chance if truth.value > chance else chance - low
    return abs(truth.value - chance) <= hypot(reach, truth.high - truth.value)


def report(title: str, rows: list[tuple[Hinted, Hinted, dict[str, list[float]]]]) -> None:
    gains = [fmean(won[new.advice[0][0]]) - fmean(won[old.advice[0][0]]) for old, new, won in rows]
    gain, same = mean(gains), sum(old.advice[0][0] == new.advice[0][0] for old, new, _ in rows)
    times = [fmean(row[side].seconds for row in rows) for side in (0, 1)]
    print(
        f"{title}: {times[0] / times[1]:.1f} times quicker, with the same move in {same} of "
        f"{len(rows)}. Its move gains {100 * gain.value:+.1f} points "
        f"({100 * gain.low:+.1f} to {100 * gain.high:+.1f})"
    )
    for side, name in enumerate(("earlier", "this")):
        hints = [(row[side], row[2][row[side].advice[0][0]]) for row in rows]
        width = median(hint.advice[0][3] - hint.advice[0][2] for hint, _ in hints)
        notes = Counter(words for hint, _ in hints for words in NOTES if words in hint.note)
        print(
            f"  {name:8}{times[side]:5.2f} s, intervals of ±{50 * width:.0f} points hold in "
            f"{sum(holds(*each) for each in hints)}; {dict(notes)}",
            flush=True,
        )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path)
    parser.add_argument("--positions", type=int, default=24, help="for each table")
    parser.add_argument("--reference", type=int, default=150, help="playouts for each choice")
    parser.add_argument("--seed", type=int, default=5000)
    args = parser.parse_args()
    hinters = Hinter(args.release.resolve()), Hinter(Path(uu.__file__).parent.parent)
    rows = []
    with TemporaryDirectory() as folder, hinters[0].process, hinters[1].process:
        path = Path(folder) / "position.yaml"
        for name, players in TABLES:
            for seed in range(args.seed, args.seed + args.positions):
                game = position(name, players, seed)
                game.save(path)
                old, new = (hinter.hint(path) for hinter in hinters)
                moves = sorted({old.advice[0][0], new.advice[0][0]})
                rows.append((old, new, played_out(game, moves, args.reference)))
            report(f"{name}, {players} players", rows[-args.positions :])
    report("All", rows)


if __name__ == "__main__":
    main()
