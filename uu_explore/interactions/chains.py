"""Finding a deck's loops and longest chains. The card map suggests them; the engine proves them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import islice

import networkx as nx

from uu_explore.core.ruleset import Ruleset
from uu_explore.interactions.chain_lines import Run, runs_of
from uu_explore.interactions.chain_positions import card_map, extended, first_positions
from uu_explore.interactions.trial_position import TrialPosition

Path = tuple[str, ...]

_LONGEST_CYCLE = 4
_STARTERS = 2
"""How many other cards are tried to set off a cycle that none of its own can start."""
_POSITIONS_KEPT = 2
_CYCLES_PER_POSITION = 3
"""Many cycles fail with no new position, so their number needs a bound too."""


@dataclass(frozen=True)
class Found:
    """What a search proved, and what it left open."""

    proved: list[tuple[Path, Run]]
    """Each with its cards."""
    unproved: list[Path]
    """What the map suggests, but no line was found for."""
    positions: int
    ran_out: bool
    """Whether it stopped at its limit."""
    cycle_length: int = 0
    """For loops: every cycle of the map with up to so many cards was tried."""


class _LimitReachedError(Exception):
    pass


class _Prover:
    """Has the engine follow paths of the card map, a card at a time, within a limit."""

    def __init__(self, rules: Ruleset, copies: Mapping[str, int], limit: int) -> None:
        self.map = card_map(rules, copies)
        self.positions = 0
        self.loops: list[Run] = []
        """Every loop that has been met."""
        self.tried: dict[Path, list[Run]] = {}
        self._rules, self._copies, self._limit = rules, copies, limit

    def runs(self, path: Path) -> list[Run]:
        """Lines with no loop in which these cards start one after another, the longest first."""
        if path not in self.tried:
            found = filter(None, map(self._best_run, self._positions(path)))
            self.tried[path] = sorted(islice(found, _POSITIONS_KEPT), key=lambda run: -run.links)
        return self.tried[path]

    def has_copies_for(self, path: Path) -> bool:
        return all(path.count(name) <= self._copies[name] for name in path)

    def _positions(self, path: Path) -> Iterable[TrialPosition]:
        if len(path) == 1:
            return first_positions(self._rules, path[0])
        # Positions that differ only in their filler cards grow into the same ones.
        grown = (each for run in self.runs(path[:-1]) for each in extended(run.trial, path[-1]))
        return dict.fromkeys(grown)

    def _best_run(self, trial: TrialPosition) -> Run | None:
        if self.positions == self._limit:
            raise _LimitReachedError
        self.positions += 1
        runs = list(runs_of(trial))
        self.loops += [run for run in runs if run.loop][:1]
        whole = (run for run in runs if run.is_whole and not run.loop)
        return max(whole, key=lambda run: run.links, default=None)


def find_loops(rules: Ruleset, copies: Mapping[str, int], limit: int) -> Found:
    """Try the map's cycles, the shortest first, in up to `limit` positions."""
    prover = _Prover(rules, copies, limit)
    proved: dict[frozenset[str], tuple[Path, Run]] = {}
    unproved: list[Path] = []
    length = 0

    def is_settled(cards: Iterable[str]) -> bool:
        return any(loop <= set(cards) for loop in proved)

    def attempt(cycle: Path) -> bool:
        for starter, path in _ways_round(prover, cycle):
            prover.runs((*starter, *path))
            for run in prover.loops:
                cards = tuple(dict.fromkeys(n for _, n in run.effects if n not in starter))
                if not is_settled(cards):
                    proved[frozenset(cards)] = cards, run
            prover.loops.clear()
            if is_settled(cycle):
                return True
        return False

    with suppress(_LimitReachedError):
        for size in range(1, _LONGEST_CYCLE + 1):
            for cycle in _cycles(prover.map, size):
                if len(unproved) == limit * _CYCLES_PER_POSITION:
                    raise _LimitReachedError
                if not is_settled(cycle) and not attempt(cycle):
                    unproved.append(cycle)
            length = size
    left = [cycle for cycle in unproved if not is_settled(cycle)]
    return Found([*proved.values()], left, prover.positions, length < _LONGEST_CYCLE, length)


def _cycles(graph: nx.DiGraph[str], size: int) -> Iterator[Path]:
    # With numbers for names, networkx gives them in the same order on every run.
    names = list(graph)
    numbers = {name: number for number, name in enumerate(names)}
    numbered = nx.DiGraph([(numbers[one], numbers[other]) for one, other in graph.edges])
    for cycle in nx.simple_cycles(numbered, length_bound=size):
        if len(cycle) == size:
            yield tuple(names[number] for number in cycle)


def _ways_round(prover: _Prover, cycle: Path) -> Iterator[tuple[Path, Path]]:
    """The cycle from each of its cards, each with the other card that starts it, if one must."""
    graph = prover.map
    paths = [cycle[at:] + cycle[:at] for at in range(len(cycle))]
    if len(cycle) == 1 and prover.has_copies_for(cycle * 2):
        paths.append(cycle * 2)
    for path in paths:
        yield (), path
        if not prover.runs(path[:1]):
            # Nothing triggers these, so they can be no part of a loop.
            plain = [name for name in graph.pred[path[0]] if not graph.in_degree(name)]
            plain.sort(key=lambda name: graph.nodes[name]["acts"])
            working = (name for name in plain if prover.runs((name, path[0])))
            yield from (((name,), path) for name in islice(working, _STARTERS))


def find_chains(rules: Ruleset, copies: Mapping[str, int], count: int, limit: int) -> Found:
    """Lengthen the map's paths a card at a time, in up to `limit` positions."""
    prover, ran_out = _Prover(rules, copies, limit), True
    with suppress(_LimitReachedError):
        _lengthen_paths(prover)
        ran_out = False
    runs = (each[0] for each in prover.tried.values() if each and each[0].links > 1)
    proved: list[tuple[Path, Run]] = []
    for run in sorted(runs, key=lambda run: (-run.links, len(run.trial.cards))):
        cards = run.trial.aims
        if len(proved) < count and not any(_is_like(cards, other) for other, _ in proved):
            proved.append((cards, run))
    longest = max((len(cards) for cards, _ in proved), default=1)
    unproved = [path for path, each in prover.tried.items() if not each and len(path) > longest]
    return Found(proved, unproved, prover.positions, ran_out)


def _lengthen_paths(prover: _Prover) -> None:
    """Best first: the longest path goes on, but each try at it counts as a card less."""
    graph = prover.map
    # A card from which the map leads on to many others is the likeliest to keep a chain going.
    promise = {name: (len(nx.descendants(graph, name)), len(graph[name])) for name in graph}
    names = sorted(graph, key=promise.__getitem__, reverse=True)
    record: Counter[str] = Counter()  # Each card's failures to join a chain, less its successes.

    def following(path: Path) -> Iterator[Path]:
        after = [name for name in names if name in graph[path[-1]]]
        after.sort(key=lambda name: (not graph[name], max(record[name], 0)))
        return filter(prover.has_copies_for, ((*path, name) for name in after))

    waiting: list[tuple[int, Path, Iterator[Path]]] = [(0, (), ((name,) for name in names))]
    while waiting:
        rank, path, longer = heappop(waiting)
        if (grown := next(longer, None)) is not None:
            heappush(waiting, (rank + 1, path, longer))
            is_real = bool(prover.runs(grown))
            record[grown[-1]] += -1 if is_real else 1
            if is_real:
                heappush(waiting, (rank - 1, grown, following(grown)))


def _is_like(cards: Path, others: Path) -> bool:
    """Whether a chain has only one card, or none, that a longer one lacks."""
    return len(set(cards) - set(others)) <= (len(cards) > 2)
