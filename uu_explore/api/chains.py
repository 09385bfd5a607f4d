"""A deck's loops or longest chains, as cases."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from uu_explore.api.case import Case
from uu_explore.api.listing import Listing
from uu_explore.cases.reading.reader import parse_case
from uu_explore.cases.saving.excerpt import excerpt
from uu_explore.cases.saving.start import start_at
from uu_explore.cases.saving.writer import to_yaml
from uu_explore.core.document import node_of
from uu_explore.core.errors import InputError
from uu_explore.core.ruleset import Ruleset
from uu_explore.interactions.chain_lines import Run, script_of
from uu_explore.render.chains import ChainReport, chain_report, loop_report

if TYPE_CHECKING:
    from uu_explore.interactions.chains import Found

LIMIT = 2000
_MOST_POSITIONS = 1_000_000
_MOST_CHAINS = 20


class Chains(Listing[Case]):
    """Loops or long chains, each a case that the engine has played, and ready for `stepper`.

    `unproved` has the cards of each that the card map suggests, but no line was found for.

    >>> loops = uu.cards(copies={"Dark Angel Unicorn": 2}, text="dark angel").loops()
    >>> loops[0].title, loops.unproved
    ('A loop by choice: Dark Angel Unicorn', ())
    """

    def __init__(self, found: Found, report: ChainReport) -> None:
        runs = (run for _, run in found.proved)
        self._cases = [_case_of(*each) for each in zip(runs, report.titles, strict=True)]
        self._report = report
        self.unproved = tuple(found.unproved)

    def _items(self) -> Sequence[Case]:
        return self._cases

    def __repr__(self) -> str:
        return self._report.text()

    def _repr_html_(self) -> str:
        return self._report.html()


def loops_of(rules: Ruleset, copies: Mapping[str, int], limit: int) -> Chains:
    from uu_explore.interactions.chains import find_loops

    found = find_loops(rules, copies, _read_limit(rules, limit))
    return Chains(found, loop_report(found))


def longest_chains_of(rules: Ruleset, copies: Mapping[str, int], count: int, limit: int) -> Chains:
    from uu_explore.interactions.chains import find_chains

    count = node_of(count).integer("the number of chains", 1, _MOST_CHAINS)
    found = find_chains(rules, copies, count, _read_limit(rules, limit))
    return Chains(found, chain_report(found))


def _read_limit(rules: Ruleset, limit: int) -> int:
    if not rules.has_chains:
        raise InputError(f"no card of {rules.title} triggers another, so it has no chains to find.")
    return node_of(limit).integer("limit", 1, _MOST_POSITIONS)


def _case_of(run: Run, title: str) -> Case:
    """The run's position with every choice as a move, so that the case has just that line."""
    script, seed = script_of(run.trial), node_of({"seed": 0})
    line = script.transcript(run.forks).replay(script.start)
    start = start_at(run.trial.case(), seed, seed.entries("the seed"))
    return Case(parse_case(to_yaml({"title": title}) + excerpt(start, line.history()), house={}))
