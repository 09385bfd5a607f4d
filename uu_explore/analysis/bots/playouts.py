"""Playing on from a position, with everyone greedy from their own seat."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from uu_explore.analysis.bots.forecast import forecast_from
from uu_explore.analysis.bots.greedy import heuristic
from uu_explore.core.chance import Dice
from uu_explore.core.deck import TopCard
from uu_explore.core.line import Line
from uu_explore.core.machine import Ask, Machine

TO_THE_END = 160
"""In turns. Few games last longer, but one with a case's unknown cards may never end."""
_MOST_QUESTIONS = 5_000

Luck = Callable[[Ask[Any, Any], Sequence[Any]], Any]
"""Given a question of chance and its answers, the one that comes up."""


def short_horizon(m: Machine) -> int:
    """After how many turns a short playout stops, and goes by the forecast."""
    return max(5, len(m.players) + 1)


def play_on(
    m: Machine,
    first: int | None,
    ties: Dice,
    luck: Luck,
    last: int,
    over: Callable[[], bool],
    past: Line | None = None,
) -> None:
    """Take answer `first`, if any, and run until turn `last` begins or it is `over`.

    The players recall their own answers in `past`, if that is the line which led to `m`.
    """
    players, turn = [heuristic(m, seat) for seat in range(len(m.players))], m.turn
    if past is not None:
        for player in players:
            player.recall(past)
    if first is not None:
        m.answer(m.answers[first])
    for _ in range(_MOST_QUESTIONS):
        ask, answers = m.asking, m.answers
        if ask is None or (m.turn != turn and (over() or (turn := m.turn) >= last)):
            return
        if ask.chance:
            m.answer(luck(ask, answers))
        else:
            m.answer(answers[players[ask.seat].choose(ties) if len(answers) > 1 else 0])


class Outcome(NamedTuple):
    """Where a playout stopped."""

    chances: list[float]
    """Each seat's chance to win."""
    decided: bool
    """Whether those are the result, and not a forecast."""


class Playouts:
    """Playouts of the game or round that `start` is in. With one seed, they share their luck."""

    def __init__(self, start: Machine) -> None:
        self.forecast = forecast_from(start)
        self._turn = start.turn
        self._first_copy: list[int] = []
        for card, face in enumerate(start.faces):
            follows = card and face.name == start.faces[card - 1].name
            self._first_copy.append(self._first_copy[-1] if follows else card)

    def play(
        self,
        world: Machine,
        seed: int,
        turns: int,
        first: int | None = None,
        past: Line | None = None,
    ) -> Outcome:
        """Play a copy of `world`, with answer `first`, until so many turns after `start`."""
        m, ties, forecast = world.copy(), Dice(seed), self.forecast
        m.log, m.facts, m.rests, m.skips_forced_passes = None, (), False, True
        # With dice for each seat, one player's extra draw leaves the luck of the others as it was.
        draws = [Dice(ties.next()) for _ in m.players]
        others = [Dice(ties.next()) for _ in m.players]

        def luck(ask: Ask[Any, Any], answers: Sequence[Any]) -> Any:
            if isinstance(ask, TopCard):
                return self._draw(answers, draws[ask.seat])
            return others[ask.seat].pick(answers)

        if forecast.results(m) is None:
            play_on(
                m, first, ties, luck, self._turn + turns, lambda: bool(forecast.results(m)), past
            )
        results = forecast.results(m)
        return Outcome(results or forecast.chances(m), results is not None)

    def _draw(self, deck: Sequence[int], dice: Dice) -> int:
        """Call out cards of the box, as "the second Neigh", until the deck has that one.

        So two decks that differ a little mostly give the same card, as a place in them would not.
        """
        first_copy = self._first_copy
        while True:
            card = dice.below(len(first_copy))
            first = first_copy[card]
            place = bisect_left(deck, first) + card - first
            if place < len(deck) and first_copy[deck[place]] == first:
                return deck[place]
