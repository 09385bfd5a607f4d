"""Exact odds over a search's lines of play, for a given way of choosing."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from uu_explore.analysis.script import Branch
from uu_explore.analysis.search import Node, Search
from uu_explore.analysis.valuation import Fork, Valuation
from uu_explore.core.errors import InputError
from uu_explore.core.machine import Machine
from uu_explore.core.questions import Option, Question

Chooser = Callable[[Question], Option]

ODDS_UNKNOWN = (
    "the search stopped at its limit, so the odds are not known. Raise the limit, "
    "or add the moves that were made."
)
_MOST_WORK_FOR_ODDS = 100_000
"""Outcomes times branches, past which a list of outcomes goes without odds."""


class Span(NamedTuple):
    """A chance, from the worst choices to the best."""

    least: Fraction
    most: Fraction

    def __str__(self) -> str:
        if self.least == self.most:
            return str(self.least)
        return f"{self.least} to {self.most}, by choice"


class OutcomeOdds:
    """A complete search, as chance and choices.

    A chooser here would see every card, so a guess at an unseen card is not left to one: each
    guess that the script leaves open is made equally often, unless `choose` makes it.
    """

    def __init__(self, search: Search, choose: Chooser | None = None) -> None:
        if not search.complete:
            raise InputError(ODDS_UNKNOWN)
        self.choosers: set[int] = set()
        """The seats that have a choice to make."""
        self.guesses = False
        """Whether a guess is made blind."""
        self._choose = choose
        self._chances: set[tuple[str, int, int]] = set()
        self._valuation = Valuation(self._forks_of(search))

    @property
    def by_chance(self) -> bool:
        return bool(self._chances)

    @property
    def die(self) -> int | None:
        """The number of its faces, if one roll of a die is all the chance there is."""
        if len(self._chances) != 1 or self.guesses:
            return None
        ((verb, _, faces),) = self._chances
        return faces if verb == "rolls" else None

    def span(
        self, outcomes: Collection[int] | Mapping[int, Fraction], sides: Mapping[int, bool]
    ) -> tuple[Span, bool]:
        """The chance of these outcomes, and whether it is given that the moves can be made.

        `sides` says of a seat whether it chooses for them or against; the rest may do either.
        A mapping gives each outcome a chance of counting.
        """
        if not isinstance(outcomes, Mapping):
            outcomes = dict.fromkeys(outcomes, Fraction(1))
        worst = self._valuation.worth(outcomes, lambda seat: sides.get(seat, False))
        best = worst
        if self.choosers - sides.keys():
            best = self._valuation.worth(outcomes, lambda seat: sides.get(seat, True))
        return Span(worst.hit / worst.kept, best.hit / best.kept), min(worst.kept, best.kept) < 1

    def _forks_of(self, search: Search) -> list[Fork]:
        """Go over the search again with machines, since its nodes keep no questions."""
        script = search.script
        numbers = {search.root: 0}
        waiting = [(search.root, script.begin(), 0)]
        forks: dict[int, Fork] = {}
        while waiting:
            node, m, used = waiting.pop()
            branches, _ = script.advance(m, used)
            chooser, taken = self._decide(node, m, branches) if branches else (None, ())
            edges = []
            for index in taken:
                weight, child = node.children[index]
                if child not in numbers:
                    numbers[child] = len(numbers)
                    fork = m.copy()
                    fork.answer(branches[index].answer)
                    waiting.append((child, fork, branches[index].used))
                edges.append((weight, numbers[child]))
            forks[numbers[node]] = Fork(chooser, tuple(edges), node.outcome)
        return [forks[number] for number in range(len(forks))]

    def _decide(
        self, node: Node, m: Machine, branches: Sequence[Branch]
    ) -> tuple[int | None, Sequence[int]]:
        """Who chooses at a fork, if anyone, and which branches stay open."""
        assert m.asking is not None
        every = range(len(branches))
        verb = m.asking.option(m, branches[0].answer).move.verb
        if node.chance:
            self._chances.add((verb, m.turn, len(m.answers)))
            return None, every
        if self._choose is not None:
            question = m.question()
            assert question is not None
            offered = list(m.answers)
            options = tuple(question.options[offered.index(each.answer)] for each in branches)
            return None, (options.index(self._choose(replace(question, options=options))),)
        if verb == "guesses":
            self.guesses = True
            return None, every
        self.choosers.add(node.seat)
        return node.seat, every


def outcome_odds(search: Search) -> list[Span] | None:
    """Each outcome's chance; None if chance plays no part, or a bare number would mislead."""
    outcomes = range(len(search.outcomes))
    if len(outcomes) < 2 or len(outcomes) * search.followed > _MOST_WORK_FOR_ODDS:
        return None
    try:
        odds = OutcomeOdds(search)
        if not odds.by_chance or odds.guesses:
            return None
        return [odds.span((outcome,), {})[0] for outcome in outcomes]
    except InputError:
        return None
