"""A reply to a question, as plain data."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from uu_explore.interactions.model import Scene

COMPUTED = "computed"
"""The authority of a ruling that the engine made for one question, and the start of its id."""


MAY_MISREAD = (
    "Check this reading before you trust the answer: about one in 30 is wrong, and with the "
    "rarer sets one in ten."
)
"""The share is that of `docs/asking.md`."""


class Told(NamedTuple):
    """The parts of an answer that was worked out from the question's own words."""

    verdict: str
    reading: str
    reason: str
    case: str
    """With every option written in, for any reader."""
    case_as_read: str
    """With only what the story says, for the builder."""
    is_example: bool
    """Whether the question told of no table, so that the case is made up."""
    missing: str
    """The fact that decides it, as a question."""
    follow_ups: tuple[tuple[str, Hit], ...]
    """Each reply to that question, and the answer that it leads to."""


class Unread(NamedTuple):
    """A story that got no answer of its own."""

    words: tuple[str, ...]
    """Those that could not be placed."""
    reading: str
    case: str
    """As much as was read; empty if nothing was."""
    texts: tuple[tuple[str, str], ...] = ()
    """The name and text of each card that it names."""


@dataclass(frozen=True)
class Hit:
    """A ruling, a rule or a card. Its `answer` is on its own `title`; `says` is on the question."""

    kind: str
    id: str
    title: str
    answer: str
    rules: tuple[str, ...]
    cards: tuple[str, ...]
    game: str
    edition: str
    authority: str = ""
    source: str = ""
    caveats: tuple[str, ...] = ()
    """How it differs from what was asked, and any option that it needs."""
    disputed: tuple[str, ...] = ()
    texts: tuple[tuple[str, str], ...] = ()
    """Each card's name and text."""
    scenes: tuple[Scene, ...] = ()
    _basis: str = field(default="", repr=False)
    """As in the index's `Entry`."""
    says: str | None = None
    """`yes`, `no` or `depends`, to the question as it was put. None unless that is sure."""
    _told: Told | None = field(default=None, repr=False)
    _is_fact: bool = field(default=False, repr=False)
    """Whether its answer was looked up in the card data for this question."""

    @property
    def reading(self) -> str:
        """The story as it was understood. Empty for a hit that the search found."""
        return self._told.reading if self._told else ""

    @property
    def case(self) -> str:
        """What opens it as a case: a ruling's id, or case text. A rule or a card has none."""
        if self._told:
            return self._told.case
        if self.scenes:
            return self.scenes[0].case
        return self.id if self.kind == "ruling" else ""

    def _as_json(self) -> dict[str, Any]:
        # The caveats go into the answer too: it must not mislead a reader of that field alone.
        return {
            "kind": self.kind,
            "id": self.id,
            "title": self.title,
            "answer": " ".join([self.answer, *self.caveats]),
            "rules": list(self.rules),
            "cards": list(self.cards),
            "game": self.game,
            "authority": self.authority or None,
            "caveats": list(self.caveats),
            "disputed": list(self.disputed),
            "cases": [self.case] if self._told else [scene.case for scene in self.scenes],
            "says": self.says,
            "reading": self.reading or None,
        }


@dataclass(frozen=True)
class Reply:
    question: str
    game: str
    """As told or worked out; empty if the question does not show it."""
    hits: tuple[Hit, ...]
    notes: tuple[str, ...]
    named: tuple[str, ...] = ()
    """The cards asked about. A kind of card is given as one of its members."""
    not_covered: tuple[str, ...] = ()
    unread: Unread | None = None

    def as_json(self) -> dict[str, Any]:
        return {
            "hits": [hit._as_json() for hit in self.hits],
            "game": self.game or None,
            "notes": list(self.notes),
            "not_covered": list(self.not_covered),
            "unplaced": list(self.unread.words) if self.unread else [],
        }


def told_of(hit: Hit) -> Told | None:
    """The parts of a hit that answers a story, for the package's own layers."""
    return hit._told


def is_fact(hit: Hit) -> bool:
    """Whether a hit's answer was looked up in the card data."""
    return hit._is_fact


def shown_authority(hit: Hit) -> str:
    """The authority to label a hit with: its own, unless it needs an option with a weaker one."""
    return hit._basis or hit.authority
