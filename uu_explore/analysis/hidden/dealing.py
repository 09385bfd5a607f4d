"""Naming every card that moved unseen, at random, so that all the clues hold.

A clue fails only by a shortage: a place that shows or gives up a card which it does not hold.
Each shortage is mended by sending that card there on an unseen journey, which may move the
shortage further back. The journeys that no clue needs then get cards at random.
"""

from __future__ import annotations

from bisect import insort
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from typing import TypeVar

from uu_explore.analysis.hidden.constraints import DealConstraints, Stock, first_shortage
from uu_explore.core.chance import Dice

T = TypeVar("T")

Renaming = tuple[int, str | None]
"""A journey and its new name, or None to leave it blank."""

_STEPS_PER_JOURNEY = 10
_RANDOM_STEP_EVERY = 4
"""One step in this many ignores cost, to get out of a dead end."""


def shuffled(items: Sequence[T], dice: Dice) -> Iterator[T]:
    """The items in a random order, paying only for those that are taken."""
    left = list(items)
    while left:
        at = dice.below(len(left))
        left[at], left[-1] = left[-1], left[at]
        yield left.pop()


def deal(constraints: DealConstraints, dice: Dice, attempts: int = 300) -> list[str] | None:
    """A name for each unseen passage, in order; or None if every attempt got stuck."""
    # An attempt that goes wrong early can wander for long, so starting again is quicker.
    for attempt in range(attempts):
        if (names := _Attempt(constraints, dice).run(dead_ends=2 + attempt)) is not None:
            return names
    return None


class _Attempt:
    """One try at naming every journey."""

    def __init__(self, constraints: DealConstraints, dice: Dice) -> None:
        self.constraints = constraints
        self.dice = dice
        self.names: list[str | None] = [None] * len(constraints.journeys)
        self.ledgers = defaultdict(list, {key: old[:] for key, old in constraints.ledgers.items()})
        self.shortages = constraints.shortages[:]
        self.blanks = list(range(len(constraints.journeys)))
        self.last_changed = -1

    def run(self, dead_ends: int) -> list[str] | None:
        for index, journey in enumerate(self.constraints.journeys):
            if len(journey.allowed) == 1:
                self._name(index, min(journey.allowed))
        for _ in range(_STEPS_PER_JOURNEY * (len(self.names) + 10)):
            if self.shortages:
                _, stock = heappop(self.shortages)
                if (time := first_shortage(self.ledgers[stock])) is not None:
                    if not self._supply_by_a_chain(stock, time):
                        if (dead_ends := dead_ends - 1) < 0:
                            return None
                        self._supply(stock, time)
                    self._check(stock)
            elif self.blanks:
                if self.names[index := heappop(self.blanks)] is None:
                    self._fill(index)
            elif not self._mend_a_bound():
                return [self.names[index] or "" for index in self.constraints.journey_of]
        return None

    def _name(self, index: int, name: str | None) -> None:
        source, left, target, arrived, _ = self.constraints.journeys[index]
        if (old := self.names[index]) is not None:
            self.ledgers[source, old].remove((left, -1))
            self.ledgers[target, old].remove((arrived, 1))
            self._check((target, old))
        self.names[index] = name
        self.last_changed = index
        if name is None:
            heappush(self.blanks, index)
        else:
            insort(self.ledgers[source, name], (left, -1))
            insort(self.ledgers[target, name], (arrived, 1))
            self._check((source, name))

    def _check(self, stock: Stock) -> None:
        if (time := first_shortage(self.ledgers[stock])) is not None:
            heappush(self.shortages, (time, stock))

    def _held(self, place: int, name: str, when: int) -> int:
        """How many cards of a name are in a place just before a time."""
        return sum([change for time, change in self.ledgers.get((place, name), ()) if time < when])

    def _spare(self, place: int, name: str, when: int, back: int | None = None) -> int:
        """How many such cards could leave a place at this time, till `back`, and not be missed."""
        held = least = 0
        for time, change in self.ledgers.get((place, name), ()):
            if back is not None and time > back:
                break
            held += change
            if time < when or held < least:
                least = held
        return least

    def _breaks_a_bound(self, place: int, name: str, when: int) -> bool:
        return any(
            time > when and bound.most == 0 and name in bound.names
            and self._held(place, name, time) >= 0
            for time, bound in self.constraints.bounds.get(place, ())
        )  # fmt: skip

    def _cost(self, index: int, name: str | None) -> int:
        """Roughly, how much would be left to mend if this journey had this name."""
        source, left, target, arrived, _ = self.constraints.journeys[index]
        old = self.names[index]
        cost = 2 * (index == self.last_changed)
        if old is not None:
            cost += self._spare(target, old, arrived) < 1
        if name is not None:
            cost += 2 * self._breaks_a_bound(target, name, arrived)
            if self._spare(source, name, left) < 1 and not self._awaits_a_card(source, left):
                mendable = self.constraints.arrivals(source, left) or self._gave_away(source, name)
                cost += 1 if mendable else 100
        return cost

    def _gave_away(self, place: int, name: str) -> bool:
        return any(self.names[index] == name for index in self.constraints.out_of.get(place, ()))

    def _take_best(self, *tiers: Sequence[Renaming]) -> None:
        """Make the cheapest of these renamings; of equals, one from the earliest tier."""
        wild = self.dice.below(_RANDOM_STEP_EVERY) == 0
        if wild:
            tiers = ([change for tier in tiers for change in tier],)
        best, least = None, 100
        for change in (change for tier in tiers for change in shuffled(tier, self.dice)):
            if (cost := self._cost(*change)) < least:
                best, least = change, cost
                if wild or not cost:
                    break
        if best is not None:
            self._name(*best)

    def _supply_by_a_chain(self, stock: Stock, time: int) -> bool:
        """Search breadth first for renamings that each pass the shortage on, till one ends it."""
        constraints = self.constraints
        waiting: deque[tuple[Stock, int, dict[int, str | None]]] = deque([(stock, time, {})])
        reached = {stock: time}
        while waiting:
            (place, name), time, chain = waiting.popleft()
            for renamings, short in self._ways_to_supply(place, name, time, chain):
                longer = chain | dict(renamings)
                if short is None:
                    for index, new in longer.items():
                        self._name(index, new)
                    return True
                journey = constraints.journeys[renamings[-1][0]]
                taken = journey.arrived if short[0] == journey.target else journey.left
                when = first_shortage(sorted([*self.ledgers[short], (taken, -1)]))
                if when is not None and when > reached.get(short, -1):
                    reached[short] = when
                    waiting.append((short, when, longer))
        return False

    def _ways_to_supply(
        self, place: int, name: str, time: int, chain: dict[int, str | None]
    ) -> Iterator[tuple[list[Renaming], Stock | None]]:
        """The renamings that mend a shortage and cause at most one other, each with that one."""
        names, journeys = self.names, self.constraints.journeys
        coming = [at for at in self.constraints.suppliers(place, name, time) if not chain.get(at)]
        blank = [at for at in coming if names[at] is None or at in chain]
        for index in shuffled(blank, self.dice):
            source, left = journeys[index][:2]
            # A card that only comes back, as after a peek, adds none to the place.
            found = self._has_spare(source, name, left, chain) or self._awaits_a_card(
                source, left, not_from=place
            )
            yield [(index, name)], None if found else (source, name)
        for index, missed in self._takers(place, name, time, chain):
            yield [(index, None)], (journeys[index].target, name) if missed else None
        freeing: dict[int, list[Renaming] | None] = {}
        for index in shuffled(coming, self.dice):
            source, left, _, arrived, _ = journeys[index]
            if (old := names[index]) is None or old == name or index in chain:
                continue
            if source not in freeing:
                freeing[source] = self._free_one(source, name, left, chain)
            needed = self._spare(place, old, arrived) < 1
            if (first := freeing[source]) is not None:
                yield [*first, (index, name)], (place, old) if needed else None
            elif not needed:
                yield [(index, name)], (source, name)

    def _takers(
        self, place: int, name: str, time: int, chain: dict[int, str | None]
    ) -> Iterator[tuple[int, bool]]:
        """The journeys that take such a card away, and whether it would be missed at their end."""
        taking = [at for at in self.constraints.departures(place, time) if self.names[at] == name]
        for index in shuffled(taking, self.dice):
            _, _, target, arrived, allowed = self.constraints.journeys[index]
            if index not in chain and index != self.last_changed and len(allowed) > 1:
                yield index, self._spare(target, name, arrived) < 1

    def _free_one(
        self, place: int, name: str, time: int, chain: dict[int, str | None]
    ) -> list[Renaming] | None:
        """What it takes for a place to spare such a card; None if it would be missed elsewhere."""
        if self._has_spare(place, name, time, chain):
            return []
        takers = self._takers(place, name, self.constraints.journeys[-1].left, chain)
        index = next((index for index, missed in takers if not missed), None)
        return None if index is None else [(index, None)]

    def _has_spare(self, place: int, name: str, time: int, chain: dict[int, str | None]) -> bool:
        spare = self._spare(place, name, time)
        for index, new in chain.items():
            if self.constraints.journeys[index].source == place:
                spare += (self.names[index] == name) - (new == name)
        return spare > 0

    def _awaits_a_card(self, place: int, time: int, not_from: int | None = None) -> bool:
        return any(
            self.names[index] is None and self.constraints.journeys[index].source != not_from
            for index in self.constraints.arrivals(place, time)
        )

    def _supply(self, stock: Stock, time: int) -> None:
        """Have one more of these cards come to their place in time, or one fewer leave it."""
        place, name = stock
        names, journeys = self.names, self.constraints.journeys
        coming = [at for at in self.constraints.suppliers(place, name, time) if names[at] != name]
        others: list[Renaming] = [
            (index, None)
            for index in self.constraints.departures(place, time)
            if names[index] == name and len(journeys[index].allowed) > 1
        ]
        others += [(index, name) for index in coming if names[index] is not None]
        self._take_best([(index, name) for index in coming if names[index] is None], others)

    def _fill(self, index: int) -> None:
        """Draw a card for a journey, evenly from those that its source can spare."""
        source, left, target, arrived, allowed = self.constraints.journeys[index]
        cards, back = self.constraints.cards, self.constraints.journeys[index].back
        second_best = None
        # After a peek between two looks at the deck, no card is spare, but most are put back.
        may_come_back = any(
            self.names[at] is None and self.constraints.journeys[at].source == target
            for at in self.constraints.into.get(source, ())
        )
        for card in shuffled(range(len(cards)), self.dice):
            name = cards[card]
            if name not in allowed:
                continue
            spare = self._spare(source, name, left, back)
            if spare > 0 and card >= spare and cards[card - spare] == name:
                continue  # Only the first copies of a name stand for its spare ones.
            if (spare > 0 or second_best is None) and self._breaks_a_bound(target, name, arrived):
                continue
            if spare > 0:
                self._name(index, name)
                return
            if second_best is None and (
                self._held(source, name, left) > 0
                if may_come_back
                else self._gave_away(source, name)
            ):
                second_best = name
        self._name(index, second_best or self.dice.pick(sorted(allowed)))

    def _mend_a_bound(self) -> bool:
        """Take a step towards a bound that fails, if one does."""
        for place, bounds in self.constraints.bounds.items():
            for time, bound in bounds:
                present = {name: self._held(place, name, time) for name in bound.names}
                held = sum(present.values())
                if held < bound.least:
                    self._supply((place, self.dice.pick(sorted(bound.names))), time)
                    return True
                if bound.most is not None and held > bound.most:
                    name = self.dice.pick(sorted(name for name in present if present[name]))
                    self._reduce_stock(place, name, time)
                    return True
        return False

    def _reduce_stock(self, place: int, name: str, time: int) -> None:
        """Have one fewer of these cards come to a place in time, or one more leave it."""
        constraints, names = self.constraints, self.names
        changes: list[Renaming] = [
            (index, None) for index in constraints.arrivals(place, time) if names[index] == name
        ]
        changes += [
            (index, name)
            for index in constraints.departures(place, time)
            if names[index] != name and name in constraints.journeys[index].allowed
        ]
        self._take_best(changes)
