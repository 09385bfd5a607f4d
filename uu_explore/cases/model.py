"""A case that has been read: a position, known moves, and claims."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from uu_explore.analysis.script import Script
from uu_explore.cases.facts import Fact
from uu_explore.core.document import Node
from uu_explore.core.machine import Machine
from uu_explore.core.questions import Move
from uu_explore.core.ruleset import OptionValue, Position, Ruleset
from uu_explore.core.table import Spot


@dataclass(frozen=True)
class Claim:
    kind: str
    """`always`, `possible`, `never`, `refused` or `outcomes`."""
    text: str
    line: int
    facts: tuple[Fact, ...] = field(default=(), repr=False, compare=False)
    value: str | int | bool | None = field(default=None, repr=False)
    """For `refused`, a rule's id or a truth value; for `outcomes`, the number."""

    def __str__(self) -> str:
        return f"{self.kind}: {self.text}"


@dataclass(frozen=True)
class CaseQuestion:
    """What a case asks, for its verdict to answer first."""

    kind: str
    """`fact`: do they hold? `can`: can they? `allowed`: is the last move allowed?"""
    text: str
    facts: tuple[Fact, ...] = ()


@dataclass(frozen=True, eq=False)
class CaseFile:
    file: str
    text: str = field(repr=False)
    title: str
    answer: str
    tags: tuple[str, ...]
    authority: str
    source: str
    rules: Ruleset
    options: Mapping[str, OptionValue]
    """Only those that the case sets, and those of `house` and `implied`."""
    position: Position
    """With a name for each unknown card that a move names."""
    written: Position = field(repr=False)
    """The position before that, as the text has it."""
    start: Machine = field(repr=False)
    """The position's machine, which is only ever copied."""
    left_out: frozenset[Spot]
    """The zones whose cards are a default."""
    moves: tuple[Move, ...]
    """Those that answer questions."""
    told: tuple[Move, ...] = field(repr=False)
    """The moves as the text has them, with each `shows`."""
    until: str
    claims: tuple[Claim, ...]
    house: Mapping[str, OptionValue] = field(default_factory=dict)
    """The options that come from the user's saved house rules."""
    implied: Mapping[str, OptionValue] = field(default_factory=dict)
    """The options that follow from the order of the moves."""
    puzzle: Node | None = field(default=None, repr=False)
    """What only a puzzle reads."""
    question: CaseQuestion | None = None
    sizes_deck: bool = False
    """Whether the text settles how many cards the deck has."""

    def script(self) -> Script:
        return Script(self.start, self.moves, self.until)

    def without_answer(self) -> CaseFile:
        """Without its answer, claims and authority, which held only for the case as written."""
        return replace(self, answer="", claims=(), authority="", source="")
