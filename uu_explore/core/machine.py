"""The mutable machine that runs a game: zones, a stack of frames, and one pending question.

Everything that a machine holds is immutable or a flat list, so a copy is cheap and can be
taken in mid-chain. Stepping, searching and simulating all drive this same machine.

`Ask` and `Machine` are abstract, but must not derive from `ABC`: its compiled subclasses share one
cache, and `isinstance` then gives wrong answers.
"""

from __future__ import annotations

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import (
    Any,
    ClassVar,
    Generic,
    NamedTuple,
    Protocol,
    Self,
    TypeVar,
    TypeVarTuple,
)

from uu_explore.core.events import EVERYONE, Cause, Event, Fact, Origin, Phrase, Sight, Transfer
from uu_explore.core.questions import Move, Option, Question, Refusal
from uu_explore.core.table import Spot, Table

Args = TypeVarTuple("Args")
M = TypeVar("M", bound="Machine")
V = TypeVar("V")

DECK, DECK_TOP, DISCARD = range(3)
"""The first zones of every game."""

UNKNOWN = "unknown"
"""The name of a card whose face does not matter."""
UNKNOWN_KEY, REST_OF_THE_DECK = "unknown", "rest of the deck"
"""The key of a case, and its value, which say that unknown cards are real ones. In a position's
details the value is a tuple: those words, then the deck's expansions."""
REAL_DECK = f"{UNKNOWN_KEY}: {REST_OF_THE_DECK}"


class Face(Protocol):
    """What is printed on a card."""

    @property
    def name(self) -> str: ...
    @property
    def type(self) -> str: ...


@dataclass(slots=True)
class Meter:
    """A count of work. A search is limited by it, and so stops at one place on any computer."""

    count: int = 0


class Zone(NamedTuple):
    name: str
    """See `table.Spot`."""
    seat: int | None
    ordered: bool
    """An unordered zone is kept sorted by card id, so its order tells nothing."""
    seen_by: int


class Ask(Generic[M, V]):
    """A pending question, which never changes. It is no dataclass, as mypyc would then take the
    class variables for fields."""

    kind: ClassVar[str]
    chance: ClassVar[bool] = False
    first_action: ClassVar[bool] = False
    """Whether a case's next move, if it has one, must be the answer."""
    extra_play: ClassVar[bool] = False
    """Whether it offers a play that nobody need make: any answer but None."""

    seat: int
    fields: tuple[Any, ...]
    """All that it was made with, seat first, for comparing and hashing. Each `__init__` sets it."""

    def __init__(self, seat: int) -> None:
        self.seat, self.fields = seat, (seat,)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ask) and type(other) is type(self) and other.fields == self.fields

    def __hash__(self) -> int:
        return hash(self.fields)

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self.fields}"

    def is_same_but_for_seat(self, other: Ask[Any, Any]) -> bool:
        return type(other) is type(self) and other.fields[1:] == self.fields[1:]

    @abstractmethod
    def answers(self, m: M) -> Sequence[V]:
        """The legal answers, computed without changing `m`.

        A player gets each distinct answer once. For chance all are equally likely, and those
        with the same `likeness` are merged for display and search.
        """

    @abstractmethod
    def resolve(self, m: M, answer: V) -> None: ...

    @abstractmethod
    def describe(self, m: M) -> tuple[str, str]:
        """The question in words that everyone may read, and its rule."""

    @abstractmethod
    def option(self, m: M, answer: V) -> Option: ...

    def likeness(self, m: M, answer: V) -> Hashable:
        """For chance: equal for the answers that have the same option text."""
        return answer


class Rest(Ask["Machine", None]):
    """A pause between phases, where a case may stop. Drivers answer it; players never see it."""

    kind: ClassVar[str] = "rest"

    def __init__(self, seat: int, turn_over: bool) -> None:
        self.seat, self.turn_over = self.fields = seat, turn_over

    def answers(self, m: Machine) -> Sequence[None]:
        return (None,)

    def resolve(self, m: Machine, answer: None) -> None:
        pass

    def describe(self, m: Machine) -> tuple[str, str]:
        return "A phase is about to start.", "stopping-point"

    def option(self, m: Machine, answer: None) -> Option:
        return Option("Play goes on", Move(m.players[self.seat], "goes on"))


class Machine:
    """A card is an id: an index into `faces`, where copies of a card are neighbours.

    A game's state is all in slots, and its `copy` names each. A machine has no `__init__`, as a
    compiled class cannot be made without running it: each game has an `equip` in its place.
    """

    __slots__ = (
        "answers",
        "asking",
        "chain",
        "faces",
        "facts",
        "given_options",
        "layout",
        "link",
        "log",
        "longest",
        "meter",
        "players",
        "relied_on",
        "rests",
        "skips_forced_passes",
        "stack",
        "steps",
        "turn",
        "winners",
        "zones",
    )  # fmt: skip

    phrases: ClassVar[Mapping[str, Phrase]]
    draw_rule: ClassVar[str]
    """The rule under which a player draws."""

    def _lay_out(
        self,
        players: Sequence[str],
        faces: Sequence[Face],
        layout: Sequence[Zone],
        zones: Sequence[Sequence[int]],
    ) -> None:
        self.players = tuple(players)
        self.faces: Sequence[Face] = tuple(faces)
        self.layout = tuple(layout)
        self.zones = [
            tuple(cards if zone.ordered else sorted(cards))
            for zone, cards in zip(layout, zones, strict=True)
        ]
        self.given_options: Mapping[str, Any] = {}
        """The options that it was set up with, by their names in a case. Only for display."""
        self.stack: list[tuple[Callable[..., None], tuple[Any, ...]]] = []
        self.asking: Ask[Any, Any] | None = None
        self.answers: Sequence[Any] = ()
        self.winners: tuple[int, ...] | None = None
        self.rests = False
        """Whether to pause between phases."""
        self.skips_forced_passes = False
        """Do not ask players who hold no response. For simulation only: it reveals their hands."""
        self.relied_on = 0
        """A mask of the zones whose emptiness, or unknown cards, have shaped this line."""
        self.log: list[Event] | None = None
        """The events of the current run, or None with tracing off."""
        self.meter = Meter()
        """Copies share it."""
        self.facts: tuple[Fact, ...] = ()
        self.steps = 0
        self.turn = 1
        self.chain = 0
        self.link = 0
        self.longest = (0, 0)
        """The most links that an earlier chain has had, and that chain's number."""

    def copy(self) -> Self:
        """An independent machine, with an empty log."""
        twin = type(self)()
        twin.answers = self.answers
        twin.asking = self.asking
        twin.chain = self.chain
        twin.faces = self.faces
        twin.facts = self.facts
        twin.given_options = self.given_options
        twin.layout = self.layout
        twin.link = self.link
        twin.log = None if self.log is None else []
        twin.longest = self.longest
        twin.meter = self.meter
        twin.players = self.players
        twin.relied_on = self.relied_on
        twin.rests = self.rests
        twin.skips_forced_passes = self.skips_forced_passes
        twin.stack = self.stack[:]
        twin.steps = self.steps
        twin.turn = self.turn
        twin.winners = self.winners
        twin.zones = self.zones[:]
        return twin

    def restart_meter(self) -> None:
        """Count work from nothing, unaffected by what other copies have worked out."""
        self.meter = Meter()

    # Running

    def push(self, frame: Callable[[Self, *Args], None], *args: *Args) -> None:
        """Have `frame(machine, *args)` run once everything pushed after it is done."""
        self.stack.append((frame, args))

    def ask(self, ask: Ask[Any, Any]) -> bool:
        """Pause for a question, unless it has no answer. The frame must then do no more."""
        self.answers = answers = ask.answers(self)
        self.asking = ask if answers else None
        return self.asking is not None

    def rest(self, seat: int, turn_over: bool) -> None:
        """Pause between phases, if `rests` is set."""
        if self.rests:
            self.ask(Rest(seat, turn_over))

    def run(self) -> None:
        """Go on until the next question, or the end of the game."""
        stack = self.stack
        while self.asking is None and stack:
            frame, args = stack.pop()
            if args:
                frame(self, *args)
            else:
                frame(self)  # Python makes a plain call much quicker than one with a star.

    def answer(self, answer: Any) -> None:
        """Take one of `answers`, and run."""
        ask = self.asking
        assert ask is not None
        self.asking = None
        ask.resolve(self, answer)
        self.run()

    def end(self, winners: Sequence[int]) -> None:
        """End the game with these winning seats; none if everyone loses."""
        self.winners = tuple(winners)
        self.answers = ()
        self.stack.clear()

    # Questions

    def choices(self) -> list[tuple[Option, Any]]:
        """The pending question's options, each with the answer that it stands for."""
        ask = self.asking
        if ask is None:
            return []
        if ask.chance:
            return [
                (replace(ask.option(self, answer), weight=weight), answer)
                for answer, weight in self.lots()
            ]
        return list(zip(self._options_of(ask), self.answers, strict=True))

    def _options_of(self, ask: Ask[Any, Any]) -> list[Option]:
        """A player's options, each with a text of its own."""
        found = [ask.option(self, answer) for answer in self.answers]
        if len({option.text for option in found}) < len(found):
            seen: Counter[str] = Counter()
            for place, option in enumerate(found):
                seen[option.text] += 1
                if (copy := seen[option.text]) > 1:
                    found[place] = replace(option, text=f"{option.text} (copy {copy})")
        return found

    def lots(self) -> list[tuple[Any, int]]:
        """The distinct answers to the pending chance question, each with its weight."""
        assert self.asking is not None
        likeness = self.asking.likeness
        alike: dict[Hashable, list[Any]] = {}
        for answer in self.answers:
            alike.setdefault(likeness(self, answer), []).append(answer)
        return [(same[0], len(same)) for same in alike.values()]

    def question(self) -> Question | None:
        """The pending question in words; None once the game is over."""
        ask = self.asking
        if ask is None:
            return None
        text, rule = ask.describe(self)
        options = [each for each, _ in self.choices()] if ask.chance else self._options_of(ask)
        return Question(self.players[ask.seat], text, rule, tuple(options), ask.kind, ask.chance)

    # Cards

    def table_now(self) -> Table:
        """The table as it stands, with every card face up."""
        return self.table(self.zones, self.status())

    def standings(self) -> tuple[int, ...]:
        """Each seat's score now. A game that has them to hand need not lay out its table."""
        return tuple(self.table_now().scores.values())

    def phase_in(self, status: Any) -> str:
        """The phase, which every game's `status` has second."""
        return str(status[1])

    def name(self, card: int) -> str:
        return self.faces[card].name

    def spot(self, zone: int) -> Spot:
        name, seat, _, _ = self.layout[zone]
        return Spot(name, None if seat is None else self.players[seat])

    def watchers(self, zone: int) -> int:
        """Who can see the cards in a zone now."""
        return self.layout[zone].seen_by

    def move(
        self,
        cards: tuple[int, ...],
        source: int,
        target: int,
        index: int | None = None,
        shown_to: int = 0,
    ) -> int:
        """Move cards; nothing else changes `zones`. Returns who saw them, when tracing.

        In an ordered zone they go to `index`, or to the end. Piles are top first. The
        transfer is recorded with the next event.
        """
        zones = self.zones
        left, there = list(zones[source]), zones[target]
        for card in cards:
            left.remove(card)
        zones[source] = tuple(left)
        if not self.layout[target].ordered:
            zones[target] = tuple(sorted(there + cards))
        elif index is None:
            zones[target] = there + cards
        else:
            zones[target] = there[:index] + cards + there[index:]
        if self.log is None:
            return 0
        seen_by = shown_to | self.watchers(source) | self.watchers(target)
        if cards:
            self.facts += (Transfer(cards, source, target, index, seen_by),)
        return seen_by

    def show(self, zone: int, seen_by: int) -> None:
        """Let players see a whole zone."""
        self.learn(Sight(self.zones[zone], zone, seen_by))

    def reveal(self, card: int, zone: int) -> None:
        """Let everyone see one card where it lies."""
        self.learn(Sight((card,), zone, EVERYONE))

    def learn(self, fact: Fact) -> None:
        """Record a fact, to go with the next event."""
        if self.log is not None:
            self.facts += (fact,)

    def rely_on(self, zone: int) -> None:
        """Record that a zone's emptiness, or its unknown cards, shaped this line."""
        self.relied_on |= 1 << zone

    def renumber_copies(self) -> None:
        """At a rest, untraced: make positions equal that differ only in which copy is where."""

    # The trace

    def start_chain(self) -> None:
        """Group the next events apart from the last: a play, a phase, a roll."""
        if self.link > self.longest[0]:
            self.longest = self.link, self.chain
        self.chain += 1
        self.link = 0

    def note(
        self,
        kind: str,
        rule: str,
        cause: Cause = None,
        player: int | None = None,
        cards: tuple[int, ...] = (),
        other: int | None = None,
        source: int | None = None,
        number: int | None = None,
        detail: str = "",
        seen_by: int = EVERYONE,
        cover: tuple[str, str] | None = None,
        strikes: Cause = None,
    ) -> Cause:
        """Record an event, and return it as the cause of later ones."""
        if self.log is None:
            return None
        step = self.steps
        box = step if cause is None or self.phrases[kind].role else cause.box
        event = Event(
            kind, rule, cause.step if cause else None, box, self.turn, self.chain, self.link,
            player, other, cards, source, number, detail, seen_by, cover,
            strikes.box if strikes else None, self.facts, tuple(self.zones), self.status(),
        )  # fmt: skip
        self.log.append(event)
        self.facts = ()
        self.steps += 1
        return Origin(step, box)

    # What each game adds

    @abstractmethod
    def key(self) -> Hashable:
        """Equal for two machines of one game only if they have the same futures."""

    @abstractmethod
    def status(self) -> Hashable:
        """What `table` needs besides the zones."""

    @abstractmethod
    def table(self, zones: Sequence[tuple[int, ...]], status: Any) -> Table:
        """The table, with every card face up, at any moment of this game."""

    @abstractmethod
    def outcome(self) -> dict[str, Any]:
        """A machine at rest, or finished, as one outcome of the outcomes JSON."""

    @abstractmethod
    def why_not(self, move: Move, recent: Sequence[Event]) -> Refusal:
        """Why a move that fits no option cannot be made, now or during the `recent` events."""
