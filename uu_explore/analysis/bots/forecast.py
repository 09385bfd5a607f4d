"""Each player's chance to win from a position, with every hand in sight and no more play.

It is a multinomial logit over a few features of each seat. `scripts/fit_forecast.py` fits the
weights to games between greedy bots, at the first question of each turn.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from math import exp, fsum, log
from typing import Any, ClassVar, Generic

from uu_explore.analysis.bots import forecast_weights, worth
from uu_explore.core.machine import M, Machine
from uu_explore.games.unicorns.state.deck import deck_size
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.zones import HAND
from uu_explore.games.unocorns.cards import WILD
from uu_explore.games.unocorns.state import State


def crowding(seats: int) -> float:
    """0 for two players, and towards 1 for many. Each weight is linear in it."""
    return 1 - 1 / (seats - 1)


class Forecast(ABC, Generic[M]):
    """For the game, or the round, that `start` is in. Chances are listed by seat."""

    aim: ClassVar[str]
    """What there is to win: the `game` or the `round`."""
    weights: ClassVar[Mapping[str, tuple[float, float]]]
    """For each feature, its weight with two players, and what `crowding` adds to that."""
    errors: ClassVar[tuple[float, float]]
    """Likewise, for `error`. They were measured against playouts to the end."""

    def __init__(self, start: M) -> None:
        self._start = start
        crowd = crowding(len(start.players))
        self.error = self.errors[0] + self.errors[1] * crowd
        """How far a hint's log-odds are typically off, however many playouts are averaged."""
        self._weights = {name: two + more * crowd for name, (two, more) in self.weights.items()}

    @abstractmethod
    def features(self, m: M, seat: int) -> dict[str, float]: ...

    def results(self, m: M) -> list[float] | None:
        """1 for a winner and 0 for the rest; None until it is decided."""
        if m.winners is None:
            return None
        return [float(seat in m.winners) for seat in range(len(m.players))]

    def chances(self, m: M) -> list[float]:
        weights = self._weights
        strengths = [
            fsum([weights[name] * value for name, value in self.features(m, seat).items()])
            for seat in range(len(m.players))
        ]
        best = max(strengths)
        odds = [exp(strength - best) for strength in strengths]
        total = fsum(odds)
        return [each / total for each in odds]


class UnicornForecast(Forecast[Unicorns]):
    aim = "game"
    weights = forecast_weights.UNICORNS
    errors = 0.5, -0.2

    def features(self, m: Unicorns, seat: int) -> dict[str, float]:
        stable, faces = m.stables[seat], m.faces
        abilities = upgrades = downgrades = 0.0
        pandas = 0
        for card in stable.cards:
            face = faces[card]
            if face.unicorn:
                abilities += worth.in_stable(face) - 1
                pandas += stable.pandas_by is not None
            elif face.type == "downgrade":
                downgrades += worth.in_stable(face)
            else:
                upgrades += worth.in_stable(face)
        neighs = unicorns = others = 0
        promise = 0.0
        for card in m.zones[HAND[seat]]:
            face = faces[card]
            if "neigh" in face.tags:
                neighs += 1
                continue
            unicorns += face.unicorn
            others += not face.unicorn
            promise += worth.in_hand(face)
        need, deck = max(1, m.goal(seat) - stable.unicorns), deck_size(m)
        # A lead counts for more as the deck, and so the time to undo it, runs out.
        early, ending = min(1, deck / 80), 1 / (1 + deck / 6)
        wait = (seat - m.active) % m.seats / (m.seats - 1)
        return {
            "need": need,
            "need, early": need * early,
            "need, at the end": need * ending,
            "nearness": 1 / need,
            "pandas": pandas,
            "abilities": abilities,
            "abilities, early": abilities * early,
            "upgrades": upgrades,
            "upgrades, early": upgrades * early,
            "downgrades": downgrades,
            "neighs": neighs,
            "neighs, early": neighs * early,
            "neighs, near": neighs / need,
            "unicorns held": unicorns,
            "need in hand": min(unicorns, need) / need,
            "need in hand, near": min(unicorns, need) / need**2,
            "other cards": others,
            "promise": promise,
            "promise, early": promise * early,
            "wait": wait,
            "wait, near": wait / need,
            "about to win": need == 1 and unicorns > 0 and seat == m.active,
        }


class UnoForecast(Forecast[State]):
    aim = "round"
    weights = forecast_weights.UNOCORNS
    errors = 0.3, 0.0

    def features(self, m: State, seat: int) -> dict[str, float]:
        hand = [m.faces[card] for card in (*m.zones[m.hands[seat]], *m.zones[m.asides[seat]])]
        foreheads = len(m.zones[m.foreheads[seat]])
        size = max(1, len(hand) + foreheads)
        colours = [face.type for face in hand]
        wilds = colours.count(WILD)
        effects = len([face for face in hand if face.effect and face.type != WILD])
        wait = m.seats_from(m.active).index(seat) / (len(m.players) - 1)
        return {
            "cards": size,
            "log of cards": log(size),
            "foreheads": foreheads,
            "foreheads, near": foreheads / size,
            "wilds": wilds,
            "wilds, near": wilds / size,
            "effects": effects,
            "effects, near": effects / size,
            "colours": len(set(colours) - {WILD}),
            "has the colour, near": (m.colour in colours) / size,
            "wait": wait,
            "wait, near": wait / size,
        }

    def results(self, m: State) -> list[float] | None:
        if m.winners is None and m.dealer == self._start.dealer:
            return None
        gains = [now - then for now, then in zip(m.scores, self._start.scores, strict=True)]
        best = max(gains) if m.options.scoring == "winner_scores" else min(gains)
        return [(gain == best) / gains.count(best) for gain in gains]


def forecast_from(start: Machine) -> Forecast[Any]:
    """The forecast of the machine's game. The machine must not be run afterwards."""
    if isinstance(start, Unicorns):
        return UnicornForecast(start)
    assert isinstance(start, State)
    return UnoForecast(start)
