"""What effects have left pending for a later phase or turn."""

from __future__ import annotations

from typing import NamedTuple

from uu_explore.games.unicorns.cards.model import Ability


class Loan(NamedTuple):
    """A card that is to go back to the Stable that it was taken from."""

    card: int
    holder: int
    home: int
    by: int
    """The card whose effect took it."""
    until: str


class Delayed(NamedTuple):
    """An effect that waits for the End phase."""

    ability: Ability
    card: int
    owner: int


class Carried(NamedTuple):
    loans: tuple[Loan, ...] = ()
    delayed: tuple[Delayed, ...] = ()
    named: frozenset[tuple[int, tuple[str, ...]]] = frozenset()
    """Cards in Stables, each with the kinds that it has named."""
    extra_draws: int = 0
    no_plays: bool = False
    """Whether this turn's action can only be a draw."""
    bans: frozenset[tuple[int, tuple[str, ...]]] = frozenset()
    """Seats, each with kinds of card that it cannot play in this turn."""

    @property
    def cards(self) -> set[int]:
        """The cards that it speaks of."""
        lent = {card for loan in self.loans for card in (loan.card, loan.by)}
        return lent | {each.card for each in self.delayed} | {card for card, _ in self.named}

    def into_next_turn(self) -> Carried:
        return Carried(self.loans, self.delayed, self.named)


NOTHING_CARRIED = Carried()
