"""The speed of the learning environment, and of a policy that is seated as a bot, on one core.

    python benchmarks/agents.py [--steps 10000] [--players 2]

Times are CPU time, and all play is random. A step of the environment includes its observation.
"""

from __future__ import annotations

import random
from argparse import ArgumentParser
from time import process_time
from typing import Any

import uu_explore as uu

GAMES = ("unstable-unicorns", "diamond", "unocorns")


def at_random(observation: dict[str, Any]) -> int:
    return int(random.choice(observation["action_mask"].nonzero()[0]))


def steps_a_second(game: str, players: int, steps: int) -> float:
    env = uu.env(game, players)
    env.reset(seed=1)
    began = process_time()
    for _ in range(steps):
        observation, _, finished, cut_short, _ = env.last()
        if finished or cut_short:
            env.reset()
        else:
            env.step(at_random(observation))
    return steps / (process_time() - began)


def decisions_a_second(game: str, players: int, bot: Any) -> float:
    games, options = (4, {"points_to_win": 1}) if game == "unocorns" else (30, None)
    began = process_time()
    played = uu.simulate(
        game,
        games=games,
        players=players,
        bots=bot,
        options=options,
        seed=1,
        workers=1,
        progress=False,
    )
    return played.decisions / (process_time() - began)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=10_000)
    parser.add_argument("--players", type=int, default=2)
    given = parser.parse_args()
    random.seed(1)
    for game in GAMES:
        env = uu.env(game, given.players)
        steps = steps_a_second(game, given.players, given.steps)
        _, built_in, seated = (
            decisions_a_second(game, given.players, bot)
            for bot in ("random", "random", env.bot(at_random))  # The first run warms up.
        )
        print(
            f"{env!r}: {steps:,.0f} steps a second. As a bot, {seated:,.0f} decisions a second, "
            f"{seated / built_in:.2f} times the built-in random."
        )


if __name__ == "__main__":
    main()
