"""What a machine records as it runs. Cards here are ids; `trace` turns them into names."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple

EVERYONE = -1
"""Sets of players are bit masks by seat; this one has every bit."""


class Origin:
    """The event that a frame goes back to.

    All origins are equal, to each other and to None, so two positions that differ only in their
    history have one key, with tracing on or off.
    """

    __slots__ = ("box", "step")

    def __init__(self, step: int, box: int) -> None:
        self.step = step
        self.box = box

    def __eq__(self, other: object) -> bool:
        return other is None or isinstance(other, Origin)

    def __hash__(self) -> int:
        return hash(None)


Cause = Origin | None
"""None when tracing is off, or when only the rules of the turn caused an event."""


class Transfer(NamedTuple):
    """Cards changed zones together. `place` is where they went in an ordered zone."""

    cards: tuple[int, ...]
    source: int
    target: int
    place: int | None
    seen_by: int


class Sight(NamedTuple):
    """Players saw cards where they lie: a whole zone, or just some that are in it."""

    cards: tuple[int, ...]
    zone: int
    seen_by: int


class Hint(NamedTuple):
    """Everyone learnt that from `least` to `most` cards of a zone have one of these names.

    With `place`, it speaks only of the card at that place in an ordered zone.
    """

    zone: int
    names: frozenset[str]
    least: int
    most: int | None
    place: int | None = None


Fact = Transfer | Sight | Hint


class Phrase(NamedTuple):
    """The wording of one kind of event.

    Templates may use {player}, {other}, {card}, {source}, {number} and {detail}.
    """

    text: str
    brief: str = ""
    """The line in the graph's box, if any. For an event that opens a box, it is the title."""
    role: str = ""
    """If given, the event opens a box of this role: see `trace.Step.role`."""
    edge: str = ""
    """The label on the arrow into that box."""
    happened: bool = True
    """False for something that did not happen, such as a blanked trigger."""


class Event(NamedTuple):
    """One thing that happened, with its rule, its cause, and the zones just after it."""

    kind: str
    """The key of its `Phrase`."""
    rule: str
    cause: int | None
    box: int
    """The event that opened the box that this one is drawn in."""
    turn: int
    chain: int
    link: int
    player: int | None
    other: int | None
    cards: tuple[int, ...]
    source: int | None
    """The card responsible, which is always a card that everyone can see."""
    number: int | None
    detail: str
    seen_by: int
    """Who may know `cards`; or, with `cover`, who may know that this happened."""
    cover: tuple[str, str] | None
    """The kind and rule that everyone else is shown, with `source` and the players alone."""
    strikes: int | None
    """A box that this event cancels."""
    facts: tuple[Fact, ...]
    """What moved and what was seen since the previous event, in order."""
    zones: tuple[tuple[int, ...], ...]
    status: Hashable
    """With `zones`, what `Machine.table` needs to draw the table after this event."""
