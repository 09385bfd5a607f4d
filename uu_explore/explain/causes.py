"""Why a card is where it is, from the causes in a line's trace."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from uu_explore.cases.zones import zone_name
from uu_explore.core.errors import InputError
from uu_explore.core.line import Line
from uu_explore.core.machine import UNKNOWN
from uu_explore.core.table import Spot, Table
from uu_explore.core.trace import Change, Step, steps_of
from uu_explore.core.words import listed

_PLACES = {
    "pile": "waiting to resolve",
    "aside": "set aside",
    "deck bottom": "at the bottom of the deck",
    "exile": "out of the game",
}
_SAVES = (
    "replaces",
    "prevented",
    "kept",
    "barred",
    "all barred",
    "out of reach",
    "cannot enter",
    "wrong guess",
)


class Reason(NamedTuple):
    """One sentence of an explanation, and the rule behind it."""

    text: str
    rule: str
    step: int | None = None
    """Its place in the trace; None for something that had no occasion to happen."""


@dataclass(frozen=True)
class Why:
    """A question about one card, with its answer."""

    question: str
    answer: str
    links: tuple[Reason, ...]
    """The chain of causes, first cause first."""
    notes: tuple[str, ...] = ()


class Moment:
    """A line of play, just after one of its steps."""

    def __init__(self, line: Line, step: int) -> None:
        events = line.events()
        self.machine = line.machine
        self.trace = steps_of(line.machine, events)
        self.past = self.trace[: max(step + 1, 0)]
        self.start = line.origin.table_now()
        self.table: Table = self.start
        if self.past:
            last = events[len(self.past) - 1]
            self.table = line.machine.table(last.zones, last.status)

    def locate(self, card: str, spot: Spot | None) -> Spot:
        """Where the card is: at `spot` if it is there, or else where it last went."""
        spots = [at for at, cards in self.table.cards.items() if any(c.name == card for c in cards)]
        if not spots:
            raise InputError(f"{card[:80]} is nowhere on this table.")
        if spot in spots:
            return spot
        moves = [c for step in reversed(self.past) for c in step.changes if c.card == card]
        moves.sort(key=lambda change: change.source != spot)
        spots.sort(key=lambda at: (at.zone != "stable", at.player is None))
        return next((change.target for change in moves if change.target in spots), spots[0])

    def arrival(self, card: str, spot: Spot) -> tuple[Step, Change] | None:
        """The last step that put a copy of the card there."""
        for step in reversed(self.past):
            for change in step.changes:
                if change.card == card and change.target == spot != change.source:
                    return step, change
        return None

    def chain(self, ends: Iterable[Step]) -> tuple[Reason, ...]:
        """These steps and all that led to them, in order."""
        found: set[int] = set()
        for end in ends:
            at: int | None = end.index
            while at is not None and at not in found:
                found.add(at)
                at = self.trace[at].cause
        steps = (self.trace[index] for index in sorted(found))
        return tuple(Reason(step.text, step.rule, step.index) for step in steps)


def place(spot: Spot) -> str:
    """`in Ada's Stable`, `on Bo's forehead`."""
    return (
        _PLACES.get(spot.zone) or f"{'on' if spot.zone == 'forehead' else 'in'} {zone_name(spot)}"
    )


def why_here(line: Line, step: int, card: str, spot: Spot | None = None) -> Why:
    """Why a card is where it is, just after `step`: a place in the trace, or -1 for the start.

    `spot` picks among copies. The answer may name any hidden card.
    """
    moment = Moment(line, step)
    spot = moment.locate(card, spot)
    arrival = moment.arrival(card, spot)
    since = arrival[0].index + 1 if arrival else 0
    saves = [
        each
        for each in moment.past[since:]
        if card in each.cards and each.kind in _SAVES and spot.player in (None, each.player)
    ]
    ends = list(saves)
    if arrival:
        last, change = arrival
        choices = (s for s in moment.past[: last.index] if s.cause == last.cause is not None)
        ends += [last, *(s for s in choices if s.kind == "uses" or card in s.cards)]
        if change.source.zone == "pile" and (played := moment.arrival(card, change.source)):
            ends.append(played[0])
        came = f"It was {place(change.source)} until this step:"
        told = [last.text] if card in last.text else [came, last.text]
    else:
        told = ["It has been there from the start."]
    told += [each.text for each in saves[-1:]]
    if (
        arrival
        and card != UNKNOWN
        and sum(each.name == card for each in moment.table.cards[spot]) > 1
    ):
        told.append("That is the last copy to arrive.")
    if marks := next(each.marks for each in moment.table.cards[spot] if each.name == card):
        told.append(f"There it is {listed('a ' * mark.istitle() + mark for mark in marks)}.")
    return Why(f"Why is {card} {place(spot)}?", " ".join(told), moment.chain(ends))
