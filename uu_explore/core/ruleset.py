"""What a game tells the layers above: its zones, score, cards and options, and how to start."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from uu_explore.core.errors import InputError
from uu_explore.core.machine import Face, Machine
from uu_explore.core.outlook import Horizon, Outlook
from uu_explore.core.table import Spot, TableCard

OptionValue = str | int | bool

REVISION = "rules_revision"
"""The option of a game whose rules have been corrected. Its default is the latest revision."""


class Card(Face, Protocol):
    @property
    def copies(self) -> int:
        """How many are in its box."""

    @property
    def set(self) -> str: ...

    @property
    def text(self) -> str:
        """English generated from its behaviour."""

    @property
    def rules(self) -> tuple[str, ...]:
        """The ids of the rules that bear most on it."""


class Printing(NamedTuple):
    """One of the cards that have been printed under a name."""

    base: str
    """The first base whose games use it."""
    title: str
    """Such as `first edition`."""
    card: Card


class RuleOption(NamedTuple):
    """A disputed point or a house rule. It has either `values` or `limits`."""

    rule: str
    default: OptionValue | None
    """None if the rules work it out."""
    values: tuple[OptionValue, ...] = ()
    limits: tuple[int, int] | None = None
    at_deal: bool = False
    """Whether it bears only on the deal, and so on no position."""


@dataclass(frozen=True)
class Position:
    """A table between phases, with every default filled in."""

    players: tuple[str, ...]
    cards: Mapping[Spot, tuple[str, ...]]
    """Names, in the order of `Table.cards`. A zone that is left out is empty."""
    turn: str
    phase: str
    details: Mapping[str, Any] = field(default_factory=dict)
    """What only one game has, by its key in a case file."""


class Score(NamedTuple):
    """What a game counts towards a win."""

    unit: str
    """As a fact spells one of them: `unicorn`, `point`."""
    label: str
    """As a table shows several of them: `Unicorns`, `points`."""
    key: str
    """The key of an outcome that holds each player's count."""

    @property
    def noun(self) -> str:
        """As a sentence spells one of them: `Unicorn`, `point`."""
        return self.label.removesuffix("s")


class Doubt(NamedTuple):
    """A moment at which play could go otherwise, were an unknown card a real one."""

    kind: str
    """`response` or `play`, if a player could choose to use it. `read`, if its face decides what
    happens; `until`, if that is when drawing stops; `implied`, if a move rules out some faces."""
    seat: int
    words: str
    """A clause, such as `Bo may hold Neigh`."""
    move: str
    """The move that would name the card, such as `Bo plays CARD`."""


class Ruleset(ABC):
    """A game. Code outside `games/` asks it for facts, and never tests its id."""

    id: str
    family: str
    """The id of the game whose cards and rules this one builds on; or its own id."""
    title: str
    short_title: str
    """One word, for a button."""
    emblem: TableCard
    """The card that stands for the game on a screen."""
    seats: range
    """How many may play."""
    options: Mapping[str, RuleOption]

    phases: tuple[str, ...]
    """Every phase at which a position can stand."""
    default_phase: str
    """The phase of a case that names none."""
    phase_labels: Mapping[str, str]
    """A short label for each phase that is worth offering to someone who builds a table."""

    player_zones: tuple[str, ...]
    """The zones that each player has in a case and an outcome, the hand first."""
    shared_zones: tuple[str, ...]
    """The zones of an outcome that belong to nobody."""
    reserves: tuple[str, ...] = ()
    """The shared zones that are stocked at set-up, beside the deck."""
    position_keys: tuple[str, ...]
    """The keys of a case's position, beyond those that every game has."""

    score: Score
    scores_rounds: bool = False
    """Whether a game is several rounds, each with a winner, and points carry over."""
    turns_have_phases: bool = False
    has_chains: bool = False
    """Whether a played card waits for responses, and sets off other cards' effects."""
    colours: tuple[str, ...] = ()
    """The colours by which a play must match the top discard; none if plays need not match."""
    last_card_call: str | None = None
    """What a player with one card left must call, or be caught."""
    draws_for_dealer: bool = False
    """Whether chance decides who is first, so that the caller cannot."""

    takes_own_cards: bool = False
    """Whether a user's card sets can be added, by `with_sets`."""
    extra: tuple[Any, ...] = ()
    """The card sets that `with_sets` has added."""
    bases: Mapping[str, str] = {}
    """The title of each box that a deck can be built on, by its id. The default is first."""
    base: str = ""
    """Which of `bases` this ruleset has, if there are any."""
    familiar_sets: tuple[str, ...] = ()
    """The sets that a case may mean without naming them. A later set must not change old cases."""
    opt_in_sets: tuple[str, ...] = ()
    """The sets whose cards are shown only to someone who asks for them."""
    copies: Mapping[str, int] = {}
    """How many of these cards the deck has, in place of what its sets bring."""

    @property
    def has_usual_base(self) -> bool:
        return self.base == next(iter(self.bases), "")

    def spots(self, players: Sequence[str]) -> list[Spot]:
        """Every zone of an outcome: each player's, then the shared ones."""
        owned = [Spot(zone, player) for player in players for zone in self.player_zones]
        return owned + [Spot(zone) for zone in self.shared_zones]

    def usual_options(self, seats: int) -> dict[str, OptionValue]:
        """The value that each option has, if it is not set, for this many players."""
        defaults = ((name, option.default) for name, option in self.options.items())
        return {name: default for name, default in defaults if default is not None}

    def expansions(self, opt_in: bool = False) -> list[str]:
        """The ids of the sets that can be shuffled in; with `opt_in`, the adult ones too."""
        return []

    def set_ids(self) -> list[str]:
        """The id of every set that the catalogue has cards of."""
        return list(dict.fromkeys(card.set for card in self.catalogue().values()))

    def set_title(self, set_id: str) -> str:
        """A set as a sentence names it."""
        return set_id

    def deck(self, sets: Sequence[str] = (), seats: int | None = None) -> Mapping[str, int]:
        """The copies of each card in a game with these sets. Few `seats` may leave some out."""
        return {name: card.copies for name, card in self.catalogue().items()}

    def first_set_of(self, card: str) -> str:
        """The set that a game needs for this card: an expansion that has it, or else its own."""
        return self.catalogue()[card].set

    def base_for(self, card: str) -> str:
        """This base, unless the card is only in other bases: then the first of those."""
        return self.base

    def is_opt_in(self, card: str) -> bool:
        """Whether the card's name is shown only to someone who asks for it, or for its set."""
        return False

    def browsable(self, sets: Collection[str] = ()) -> Mapping[str, Card]:
        """The catalogue to list, complete or suggest from: opt-in cards only if of these `sets`."""
        cards = self.catalogue()
        return {n: cards[n] for n in cards if not self.is_opt_in(n) or cards[n].set in sets}

    def familiar(self) -> Iterable[str]:
        """The cards that a short name means, before any other is thought of."""
        return self.catalogue()

    def printings(self, card: str) -> tuple[Printing, ...]:
        """Each printing of a name, if it has several that play differently; or else none."""
        return ()

    def boxed(self, card: str) -> tuple[int, int]:
        """The copies of a card in its own box, and how many more the other sets bring."""
        return self.catalogue()[card].copies, 0

    def with_sets(self, sets: Sequence[Any]) -> Ruleset:
        """The same game, with a user's card sets in its catalogue."""
        raise InputError(f"your own cards are for Unstable Unicorns, not for {self.title}.")

    def with_base(self, base: str) -> Ruleset:
        """The same game, on another of its `bases`."""
        raise InputError(f"a base is for Unstable Unicorns. {self.title} has only the one deck.")

    def with_copies(self, copies: Mapping[str, int]) -> Ruleset:
        """The same game, with so many of each of these cards in its deck."""
        raise InputError(f"copies are for Unstable Unicorns. {self.title} has only the one deck.")

    def with_printings_of(self, base: str) -> Ruleset:
        """The same game and deck, with each card as another base prints it."""
        return self

    @abstractmethod
    def catalogue(self) -> Mapping[str, Card]:
        """Every card that a position may name, apart from `unknown`."""

    @abstractmethod
    def new(
        self, players: Sequence[str], options: Mapping[str, OptionValue], sets: Sequence[str] = ()
    ) -> Machine:
        """A game before its set-up, not yet run. Players and options are already checked."""

    @abstractmethod
    def resume(self, position: Position, options: Mapping[str, OptionValue]) -> Machine:
        """A game at a checked position, not yet run. Its first rest ends `position.phase`."""

    def outlook(self, m: Machine, horizon: Horizon, earlier: Outlook | None = None) -> Outlook:
        """What cannot happen between a pending question and the horizon.

        It may return `earlier`, an outlook from further back in the line, if little has changed.
        """
        return Outlook()

    def is_revised(self, cards: Iterable[str]) -> bool:
        """Whether a game with these cards can go differently under another `REVISION`."""
        return False

    def faces_read(self, m: Machine) -> Iterable[Doubt]:
        """Where, in a traced machine's last run, the rules went by an unknown card's face."""
        return ()

    def hidden_answer(self, m: Machine, could_be: Iterable[str]) -> Doubt | None:
        """How the pending question would have more answers, were unknown cards among these."""
        return None

    @abstractmethod
    def position(self, m: Machine) -> Position:
        """Where a machine at rest stands."""
