"""What a story says: its people, what they hold, what is done, and the question."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

ME = "Asker"
"""The teller's name in a case, whose sentences are in the third person."""
OPPONENT = "Opponent"
HAND, STABLE, DISCARD, DECK = "hand", "stable", "discard", "deck"
CAN, MUST = "can", "must"

HOSTILE = (
    "destroy",
    "steal",
    "return",
    "take",
    "pull",
    "hit",
    "look",
    "pick",
    "use",
    "play",
    "stop",
)
"""The verbs whose object is another player's, unless the story says not."""
OF_A_CARD = (
    "die",
    "survive",
    "go",
    "stay",
    "work",
    "trigger",
    "resolve",
    "count",
    "match",
    "reveal",
)
"""The verbs whose subject is the card that it happens to."""


class Span(Protocol):
    @property
    def start(self) -> int: ...

    @property
    def end(self) -> int: ...


class UnplacedError(Exception):
    """Some words fit no part of the record."""

    def __init__(self, *spans: Span) -> None:
        self.spans = spans


@dataclass(eq=False)
class Thing:
    """A card of the story. Without a `name`, only its `kind` is known."""

    start: int
    end: int
    name: str = ""
    kind: str = ""
    """A kind or group of cards; in UNOcorns, also a number."""
    colour: str = ""
    owner: str = ""
    zone: str = ""
    """Empty unless the story says where it is."""
    copies: int = 1
    extra: bool = False
    """Whether it is told beside a count of its owner's cards, and so is not one of those."""
    held: bool = False
    """Whether somebody is said to have it."""
    mods: frozenset[str] = frozenset()

    @property
    def is_any(self) -> bool:
        """Whether it is just “a card” or “a Unicorn”."""
        return not self.name and not self.colour and self.kind in ("", "card", "unicorn")


@dataclass(eq=False)
class Act:
    """Something that is done, or that is asked about."""

    start: int
    end: int
    verb: str
    actor: str = ""
    tool: Thing | None = None
    """The card that is played or used, or whose effect this is."""
    things: list[Thing] = field(default_factory=list)
    """The cards that it is done to."""
    more: list[Thing] = field(default_factory=list)
    """Other cards that are played with it."""
    person: str = ""
    """Whom it is done to."""
    zone: str = ""
    count: int | None = None
    word: str = ""
    """A colour."""
    marks: set[str] = field(default_factory=set)
    """Its adverbs, as under `mark` in `story-words.yaml`, and notes such as `by the die`."""
    negated: bool = False
    asked: bool = False


class Count(NamedTuple):
    number: int
    after: int = 0
    """How many acts had been told by then."""
    beside: bool = False
    """Whether it leaves out the cards that are played: “three other cards”."""


@dataclass
class Question:
    acts: list[Act]
    mood: str = ""
    """`can`, `must`, or none for what does happen."""
    negated: bool = False
    """Whether “yes” means that it is not so: “I can't, right?”"""
    asks: str = ""
    """`who`, `where`, `many`, `what`, or `which` for a choice of two. Empty for yes or no."""
    unread: tuple[Span, ...] = ()
    """What a play is to lead to, if that was not understood. Only a refusal can be the answer."""


@dataclass
class Record:
    people: list[str] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)
    acts: list[Act] = field(default_factory=list)
    question: Question | None = None
    counts: dict[tuple[str, str], Count] = field(default_factory=dict)
    """By player and zone: cards in a hand or pile, Unicorns in a Stable, or `points`."""
    closed: set[tuple[str, str]] = field(default_factory=set)
    """The zones whose cards are all told."""
    several: set[tuple[str, str]] = field(default_factory=set)
    """The zones that are said to have some cards, with no number."""
    lacks: set[tuple[str, str]] = field(default_factory=set)
    """Each player with a kind of card or a colour that they do not have."""
    in_doubt: bool = False
    """Whether the teller says that there is something they do not know."""
    is_told: bool = False
    """Whether the question is about an act that was told first."""
    seats: int = 0
    neighbours: list[tuple[str, str]] = field(default_factory=list)
    """Pairs of players, of whom the second plays after the first."""
    turn: str = ""
    waiting: str = ""
    """A player whose turn it is said not to be."""
    phase: str = ""
    colour: str = ""
    unplaced: list[Span] = field(default_factory=list)

    @property
    def asked(self) -> list[Act]:
        """The question's own list of acts; none if there is no question."""
        return self.question.acts if self.question else []

    @property
    def asks_can(self) -> bool:
        """Whether the question is what can be done, as against what does or must happen."""
        return self.question is not None and self.question.mood == CAN

    @property
    def all_acts(self) -> list[Act]:
        return [*self.acts, *self.asked]

    @property
    def card_names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(it.name for it in self.things if it.name))

    @property
    def tells_of_a_table(self) -> bool:
        is_held = any(thing.held for thing in self.things)
        return self.in_doubt or self.is_told or is_held or bool(self.acts or self.counts)

    def before(self, act: Act) -> list[Act]:
        acts = self.all_acts
        return acts[: acts.index(act)]

    def other_than(self, person: str) -> str:
        """Whoever else the story is about; the teller if it can be, and else a new player."""
        others = [each for each in self.people if each != person]
        other = ME if ME in others else others[-1] if others else OPPONENT if person == ME else ME
        if other not in self.people:
            self.people.append(other)
        return other
