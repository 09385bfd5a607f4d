"""Fit the weights of the forecast to games between greedy bots, and rewrite their file.

python scripts/fit_forecast.py [--games 9000]
"""

from __future__ import annotations

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import uu_explore as uu
from uu_explore.analysis.bots import forecast_weights
from uu_explore.analysis.bots.forecast import crowding, forecast_from
from uu_explore.analysis.bots.greedy import greedy
from uu_explore.api.game import state_of
from uu_explore.core.chance import Dice
from uu_explore.core.machine import Machine

SIZES = (2, 2, 2, 3, 4, 5, 5, 6, 8)
UNICORN_DECKS: list[dict[str, Any]] = [
    *[{"game": "unstable-unicorns"}] * 4,
    {"game": "diamond"},
    {"game": "unstable-unicorns", "base": "first-edition"},
    {"game": "unstable-unicorns", "sets": ["dragons", "rainbow-apocalypse"]},
    {"game": "unstable-unicorns", "sets": ["adventures", "unicorns-of-legend"]},
]
RIDGE = 3.0
TURNS_TO_A_SAMPLE = 3

Floats = NDArray[np.float64]
Sample = tuple[list[dict[str, float]], list[float]]
"""Each seat's features at one moment, and each seat's result."""


def samples(origin: Machine, dice: Dice) -> Iterator[Sample]:
    """Moments of one game, or of its first round."""
    m = origin.copy()
    m.skips_forced_passes = True
    m.run()
    while m.asking is not None and m.asking.chance:
        m.answer(dice.pick(m.answers))
    forecast, seats = forecast_from(m.copy()), range(len(m.players))
    players = [greedy(m, seat, dice) for seat in seats]
    moments, turn = [], m.turn
    while (results := forecast.results(m)) is None:
        if m.turn != turn and not dice.below(TURNS_TO_A_SAMPLE):
            moments.append([forecast.features(m, seat) for seat in seats])
        ask, answers, turn = m.asking, m.answers, m.turn
        assert ask is not None
        at_random = ask.chance or len(answers) == 1
        m.answer(dice.pick(answers) if at_random else answers[players[ask.seat](len(answers))])
    if any(results):
        yield from ((moment, results) for moment in moments)


def fit(decks: list[dict[str, Any]], games: int) -> dict[str, tuple[float, float]]:
    """Maximum likelihood with a ridge, by Newton's method."""
    tables = [(deck, size) for deck in decks for size in SIZES]
    dice = Dice(1)
    rows: dict[int, list[tuple[Floats, Floats]]] = defaultdict(list)
    for deck, size in tables:
        origin = state_of(uu.new_game(players=size, seed=0, **deck)).line.origin
        for _ in range(games // len(tables)):
            for features, results in samples(origin, dice):
                names = list(features[0])
                x = np.array([list(seat.values()) for seat in features], dtype=float)
                won = np.array(results) / np.sum(results)
                rows[size].append((np.hstack([x, x * crowding(size)]), won))
    groups = [[np.array(part) for part in zip(*each, strict=True)] for each in rows.values()]
    weights = np.zeros(2 * len(names))
    for _ in range(12):
        slope, curve = -RIDGE * weights, RIDGE * np.eye(len(weights))
        for x, won in groups:
            strengths = x @ weights
            odds = np.exp(strengths - strengths.max(axis=1, keepdims=True))
            chances = odds / odds.sum(axis=1, keepdims=True)
            centred = (x - (chances[..., None] * x).sum(axis=1, keepdims=True)).reshape(
                won.size, -1
            )
            slope += centred.T @ won.ravel()
            curve += centred.T @ (centred * chances.reshape(-1, 1))
        weights += np.linalg.solve(curve, slope)
    return dict(zip(names, zip(*np.split(weights, 2), strict=True), strict=True))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=9000)
    games = parser.parse_args().games
    lines = ['"""The weights of `forecast`. Written by scripts/fit_forecast.py: do not edit."""']
    for name, decks in (("UNICORNS", UNICORN_DECKS), ("UNOCORNS", [{"game": "unocorns"}])):
        weights = fit(decks, games).items()
        rows = (f'    "{feature}": ({two:.3f}, {more:.3f}),' for feature, (two, more) in weights)
        lines += ["", f"{name} = {{", *rows, "}"]
    Path(forecast_weights.__file__).write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
