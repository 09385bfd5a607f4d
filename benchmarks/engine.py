"""The engine's speed against RLCard's UNO, on one core, in one run.

    python benchmarks/engine.py [--seconds 1] [--rounds 5] [--profile GAME]

It needs the `benchmark` extra. Times are CPU time. The contenders take turns, round after round,
and each ratio is the median of the rounds'. It measures whichever build is installed.
"""

from __future__ import annotations

import cProfile
import pstats
import random
from argparse import ArgumentParser
from collections.abc import Callable
from copy import deepcopy
from itertools import count
from statistics import median
from time import process_time
from typing import Any

import numpy
from rlcard.games.uno.game import UnoGame

import uu_explore as uu
from uu_explore.analysis.simulation.match import Match
from uu_explore.core import machine
from uu_explore.core.chance import Dice
from uu_explore.core.machine import Machine

PLAYERS = 4
Work = Callable[[], int]
"""Does a little, and says how many steps, decisions or forks that was."""


def their_game() -> Any:
    game = UnoGame(num_players=PLAYERS)
    game.np_random = numpy.random.RandomState(1)
    return game


def their_steps() -> Work:
    game, choice = their_game(), random.Random(1).choice

    def play() -> int:
        state, _ = game.init_game()
        steps = 0
        while not game.is_over():
            state, _ = game.step(choice(state["legal_actions"]))
            steps += 1
        return steps

    return play


def our_decisions(game: str) -> Work:
    """Whole games, set-up included. A question with only one answer is not counted."""
    origin, seeds = uu.new_game(game, PLAYERS, seed=0)._state.line.origin, count()
    choosers = [Dice(2**40).below] * PLAYERS
    return lambda: Match(origin, next(seeds)).play(choosers).decisions


def their_forks() -> Work:
    game = their_game()
    state, _ = game.init_game()
    for _ in range(10):
        state, _ = game.step(state["legal_actions"][0])

    def fork() -> int:
        deepcopy(game)
        return 1

    return fork


def in_mid_chain() -> Machine:
    """The first position of random play that waits for a pick in a chain's second link."""
    origin, dice = uu.new_game(players=PLAYERS, seed=0)._state.line.origin, Dice(1)
    while True:
        m = origin.copy()
        m.run()
        while m.asking is not None:
            if m.link >= 2 and m.asking.kind == "target":
                return m
            m.answer(dice.pick(m.answers))


def our_forks() -> Work:
    m = in_mid_chain()

    def fork() -> int:
        for _ in range(100):
            m.copy()
        return 100

    return fork


def rate(work: Work, seconds: float) -> float:
    done, began = 0, process_time()
    while (taken := process_time() - began) < seconds:
        done += work()
    return done / taken


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1, help="for each contender in a round")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--profile", metavar="GAME", help="show where one game's time goes")
    args = parser.parse_args()
    if args.profile:
        profile = cProfile.Profile()
        profile.runcall(rate, our_decisions(args.profile), args.seconds * args.rounds)
        pstats.Stats(profile).strip_dirs().sort_stats("tottime").print_stats(30)
        return
    steps, copies = "RLCard UNO, steps", "RLCard UNO, deepcopy"
    contenders = {
        steps: (their_steps(), steps),
        "UNOcorns, decisions": (our_decisions("unocorns"), steps),
        "Unstable Unicorns, decisions": (our_decisions("unstable-unicorns"), steps),
        "Diamond Edition, decisions": (our_decisions("diamond"), steps),
        copies: (their_forks(), copies),
        "Fork in mid-chain": (our_forks(), copies),
    }
    rounds = [
        {name: rate(work, args.seconds) for name, (work, _) in contenders.items()}
        for _ in range(args.rounds)
    ]
    print("Pure Python" if machine.__file__.endswith(".py") else "Compiled")
    print(f"{f'{PLAYERS} players, random play':30}{'a second':>12}{'ratio':>9}  range")
    for name, (_, baseline) in contenders.items():
        ratios = [each[name] / each[baseline] for each in rounds]
        print(
            f"{name:30}{median(each[name] for each in rounds):12,.0f}{median(ratios):9.2f}"
            f"  {min(ratios):.2f} to {max(ratios):.2f}"
        )


if __name__ == "__main__":
    main()
