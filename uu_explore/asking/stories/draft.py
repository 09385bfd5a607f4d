"""A case that is built from a record, and the guesses that fill what the story leaves out."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from uu_explore.asking.stories.record import Act, Thing


@dataclass(frozen=True)
class Filling:
    """One way to settle all that is not told."""

    names: Mapping[Thing, str] = field(default_factory=dict)
    spares: Mapping[tuple[str, str], int] = field(default_factory=dict)
    """By player and zone: how many cards there are beside those told."""
    seats: int = 0
    colour: str = ""
    struck: frozenset[Act] = frozenset()
    """The told acts that the rules do not allow, and that so did not happen."""


class Gap(NamedTuple):
    """A fact that the story leaves out."""

    question: str
    replies: Sequence[tuple[str, Filling]]
    granted: str = ""
    """If a teller would take the usual filling for granted: what that is, in words."""


class ToldMove(NamedTuple):
    """A move, and the act that it comes from. Moves that only lead up to others have none."""

    text: str
    act: Act | None


@dataclass
class Draft:
    data: dict[str, Any]
    """The case, less its moves."""
    moves: list[ToldMove]
    names: Mapping[Thing, str]


class CaseBuilder(Protocol):
    def casts(self) -> dict[Thing, list[str]]:
        """The cards to try for each one that is not named."""

    def draft(self, filling: Filling) -> Draft: ...

    def gaps(self, filling: Filling) -> Iterator[Gap]: ...
