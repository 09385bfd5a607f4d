"""What the bots need to know of a game, and the greedy choice that follows from it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import ClassVar

from uu_explore.analysis.hidden.seat_view import SeatView
from uu_explore.core.chance import Dice
from uu_explore.core.line import Line
from uu_explore.core.machine import M

Chooser = Callable[[int], int]
"""Given how many answers the pending question has, the index of the one to take."""


class Heuristic(SeatView[M], ABC):
    """One seat's quick judgement. A rating of 1 is about a Unicorn, or a card got rid of."""

    turns_ahead: ClassVar[int] = 4
    """How far a search plays on before it goes by `estimated_win_chance`."""
    rating_weight: ClassVar[float] = 0.1
    """In a search, a rating of 1 counts as so many playouts won."""

    @abstractmethod
    def ratings(self) -> Sequence[float]:
        """How good each answer to this player's question looks."""

    @abstractmethod
    def estimated_win_chance(self) -> float:
        """The search bot's score of a position, from every hand. `forecast` is more exact."""

    def faces_a_bluff(self) -> bool:
        """Whether the best answer turns on how often a rival bluffs, which no playout can tell."""
        return False

    def recall(self, line: Line) -> None:
        """Remember what matters of this player's own earlier answers in a line."""

    def choose(self, dice: Dice) -> int:
        """The index of the best-rated answer; of equals, any."""
        ratings = self.ratings()
        best = max(ratings)
        if ratings.count(best) == 1:
            return ratings.index(best)
        return dice.pick([index for index, rating in enumerate(ratings) if rating == best])
