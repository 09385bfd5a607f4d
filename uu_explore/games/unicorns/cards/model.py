"""The effect tree: what a card file compiles to, and what the engine runs and inspects.

Nodes compare by identity, so they are cheap to keep in a position's key.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from uu_explore.core.machine import UNKNOWN

YOU = "you"
ANOTHER = "another player"
ANYONE = "any player"
ANYONE_ELSE = "any player but its owner"
NEITHER = "any player but its owner or you"
LEFT, RIGHT = "the player on your left", "the player on your right"
MOST, FEWEST = "the player with most unicorns", "the player with fewest unicorns"
EACH = "each player"
EACH_OTHER = "each other player"
OWNER = "the owner"
"""Whose effect it is, in a part that another player does."""

HAND = "your hand"
DISCARD_PILE = "the discard pile"
NURSERY_PILE = "the nursery"
DECK_PILE = "the deck"
TOP_OF_THE_DECK, UNDER_THE_DECK = "the top of the deck", "the bottom of the deck"
OWNERS_HAND = "its owner's hand"
OUT_OF_THE_GAME = "out of the game"
A_STABLE, ANOTHER_HAND = "a stable", "another hand"
THIS_CARD = "this card"

YOUR_UNICORNS = "your unicorns"
YOUR_OTHER_UNICORNS = "your other unicorns"
GROUPS = {
    YOUR_UNICORNS: ("unicorn",),
    YOUR_OTHER_UNICORNS: ("unicorn",),
    "your baby unicorns": ("baby",),
    "your basic unicorns": ("basic",),
    "your magical unicorns": ("magical",),
    "your upgrades": ("upgrade",),
    "your downgrades": ("downgrade",),
    "your cards": (),
}
"""The parts of a Stable that a card can watch or guard, each with its kinds of card."""

FAR_GROUPS = {
    group.replace("your", lead): (group, whose)
    for lead, whose in (("other players'", ANOTHER), ("anyone's", ANYONE))
    for group in GROUPS
    if group != YOUR_OTHER_UNICORNS
}
"""The like parts of other Stables, each as its group and whose Stable that is in."""

BURY_FROM_HAND = "bury from hand"
AT_RANDOM = "at random"
"""Among the words of a discard or a give: chance picks the cards."""
SILENTLY = "silently"
"""Among the words of an action on a Stable: its cards' own effects do not trigger."""
OWN_TOO = "your own"
"""Among the words of a destroy: it reaches the actor's Stable as well."""
ONE_EACH = "1 from each stable"
UNTIL_IT_LEAVES, UNTIL_TURN_ENDS = LOAN_ENDS = "this card leaves", "the end of the turn"
"""Among the words of a steal or a move: it is a loan, which ends then."""
ANSWER_VERBS = ("cancel", "catch", "prevent", "redirect")
"""What an answer can do to the thing that it answers."""


class CardType(NamedTuple):
    id: str
    tags: frozenset[str]
    """The kinds of card that it counts as."""
    never: frozenset[str] = frozenset()
    """Verbs that a rule of the game, which nothing blanks, keeps from such a card."""
    rule: str = "card-types"


@dataclass(frozen=True, slots=True, eq=False)
class Amount:
    """A number that a player chooses."""

    most: int | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Several:
    """As many players as the effect's owner cares to pick."""

    most: int | None = None
    others: bool = False

    @property
    def others_only(self) -> bool:
        """Whether the owner is left out, as in "any number of players" but not "up to 2"."""
        return self.most is None or self.others


@dataclass(frozen=True, slots=True)
class Cards:
    """Which cards an action is about, and how many."""

    amount: int | None = 1
    """None for all."""
    kinds: tuple[str, ...] = ()
    """Tags, of which a card needs one. With none, any card will do."""
    name_has: str = ""
    this: bool = False
    name_is: str = ""
    count: Amount | Several | None = None
    """The choice that gives the number, in place of `amount`."""
    decides: bool = False
    """Whether that choice is made for this action, and not for an earlier one."""
    found_by: Act | None = None
    """For `that card` and `those cards`: the earlier action that handled them."""
    that: bool = False
    """Whether it is the one card that was found, so that nothing is asked."""
    for_each: tuple[str, ...] | None = None
    """Kinds of card in one's Stable, whose number multiplies the amount."""
    tally: Act | None = None
    """For `that many` after `all`: the action whose cards are counted, in place of `amount`."""
    to_limit: bool = False
    """Whether the number is what fills the hand to its limit, in place of `amount`."""
    from_set: str = ""
    named_type: bool = False
    """Whether they must be of the type that the effect's card has named."""
    but_this: bool = False
    but: Act | None = None
    """An earlier action, whose cards are left out."""

    def matches(self, face: Face, tags: frozenset[str] | None = None) -> bool:
        """`tags` are what the card counts as where it lies, if that is not as printed."""
        if self.name_has and not face.has_in_name(self.name_has):
            return False
        if self.name_is and face.name.casefold() != self.name_is.casefold():
            return False
        if self.from_set and face.set.casefold() != self.from_set.casefold():
            return False
        return not self.kinds or not (tags or face.tags).isdisjoint(self.kinds)

    @property
    def any_card(self) -> bool:
        return not (self.kinds or self.name_has or self.name_is or self.found_by or self.from_set)


@dataclass(frozen=True, slots=True, eq=False)
class Someone:
    """A player whom the effect's owner picks."""

    scope: str


@dataclass(frozen=True, slots=True, eq=False)
class ThatPlayer:
    """A player picked earlier in the effect."""

    someone: Someone


@dataclass(frozen=True, slots=True, eq=False)
class OwnerOf:
    """The player from whose Stable an earlier action picked a card."""

    act: Act


Who = str | Someone | ThatPlayer | OwnerOf | Several

ANSWERED = Someone(ANOTHER)
"""The player whom an Instant answers, or who set off a trigger: the occasion names them."""


@dataclass(frozen=True, slots=True, eq=False)
class Act:
    """One action: a verb, its cards, and where they come from and go."""

    verb: str
    cards: Cards = Cards()
    whose: Who = YOU
    """Whose Stable or hand it reaches into. For a Stable this is a scope, not a pick."""
    pile: str = ""
    """Where `bring` or `take` finds its cards, if not in the hand of `whose`."""
    to: Who = YOU
    words: tuple[str, ...] = ()
    """What a verb without cards is about, or how one with cards is varied."""
    keep: int = 0
    threshold: Threshold | None = None
    place: str = ""
    """Where its cards go, if the card file says so and it is not a Stable."""
    later: Ability | None = None
    """The effect that it puts off."""


OCCASION = Act("occasion")
"""What found `that card`, when it is the one that set off the trigger."""


@dataclass(frozen=True, slots=True, eq=False)
class Joined:
    """Two clauses and the word between them."""

    first: Clause
    joiner: str
    """`and`, `then`, or an `or` that is settled by picking a card."""
    second: Clause


@dataclass(frozen=True, slots=True, eq=False)
class Either:
    """Two or more modes, of which one is chosen."""

    modes: tuple[Clause, ...]


@dataclass(frozen=True, slots=True, eq=False)
class May:
    """An optional part, and what follows if it is chosen."""

    body: Clause
    if_you_do: Clause | None = None
    if_not: Clause | None = None
    """What must be done if it is declined, or cannot be taken up."""


@dataclass(frozen=True, slots=True, eq=False)
class Must:
    """A part that other players, or all players, do and make the picks for."""

    who: Who
    body: Clause


Clause = Act | Joined | Either | May | Must


def clauses_in(clause: Clause | None) -> Iterator[Clause]:
    """A clause and all its parts, in printed order."""
    if clause is None:
        return
    yield clause
    if isinstance(clause, Joined):
        yield from clauses_in(clause.first)
        yield from clauses_in(clause.second)
    elif isinstance(clause, Either):
        for mode in clause.modes:
            yield from clauses_in(mode)
    elif not isinstance(clause, Act):
        yield from clauses_in(clause.body)
        if isinstance(clause, May):
            yield from clauses_in(clause.if_you_do)
            yield from clauses_in(clause.if_not)


def acts_in(clause: Clause | None) -> Iterator[Act]:
    """Every action of a clause, in printed order."""
    return (part for part in clauses_in(clause) if isinstance(part, Act))


def first_acts(clause: Clause) -> tuple[Act, ...]:
    """The action that a clause starts with; with modes, that of each."""
    if isinstance(clause, Act):
        return (clause,)
    if isinstance(clause, Either):
        return tuple(act for mode in clause.modes for act in first_acts(mode))
    return first_acts(clause.first if isinstance(clause, Joined) else clause.body)


def passes_along(act: Act) -> bool:
    """Whether an action gives cards to a neighbour, who cannot then pass those on."""
    return act.verb == "give" and isinstance(act.to, Someone) and act.to.scope in (LEFT, RIGHT)


def first_part(clause: Clause) -> Clause:
    """The first of a clause's joined parts, or the clause itself."""
    while isinstance(clause, Joined):
        clause = clause.first
    return clause


def opening_may(clause: Clause) -> May | None:
    """The `may` that an effect starts with, which makes all of it optional."""
    opening = first_part(clause)
    return opening if isinstance(opening, May) and opening.if_not is None else None


class Threshold(NamedTuple):
    """A condition on a count of cards, such as `more than 5 unicorns`."""

    comparison: str
    """`more than`, `at least`, `exactly` or `fewer than`."""
    number: int
    kinds: tuple[str, ...]
    """What is counted in the Stable."""
    in_hand: bool = False
    by_card: bool = False
    """Whether each Unicorn is one, whatever it counts as."""
    from_limit: bool = False
    """Whether the hand is counted from its limit, so that 0 is a full hand."""

    @property
    def is_empty_hand(self) -> bool:
        no_cards = (self.comparison, self.number) in (("exactly", 0), ("fewer than", 1))
        return self.in_hand and no_cards and not self.from_limit

    def holds(self, count: int) -> bool:
        if count == self.number:
            return self.comparison in ("at least", "exactly")
        above = self.comparison in ("more than", "at least")
        return above if count > self.number else self.comparison == "fewer than"


@dataclass(frozen=True, slots=True, eq=False)
class Ability:
    """A triggered effect, a replacement, an answer, or what a Magic card does."""

    when: str
    """`played`, `self`, `watch`, `deed`, `turn start`, `turn end`, `any turn`, `state`, `instead`
    or `answer`; or `later`, for an effect that another has put off."""
    effect: Clause
    events: tuple[str, ...] = ()
    """What it waits for: `enter`, `leave`, `magic`, `play`, `neigh` or a verb; for an answer, its
    window: `play`, `steal`, `removal`, `draw`, `bring`, `effect` or `turn`."""
    among: str = THIS_CARD
    threshold: Threshold | None = None
    whose: str = YOU
    """Whose Stable the occasion's card is in, or is played into. `OWNER` is its player's own."""
    by: str = ANOTHER
    """For a deed or an answer: who must be the one that acts."""
    kinds: tuple[str, ...] = ()
    """For a deed or an answer: what the occasion's card must be. With none, any will do."""
    verbs: tuple[str, ...] = ()
    """For an answer to a removal: which of `sacrifice` and `destroy`."""
    condition: Threshold | None = None
    """For a replacement: what must be so of the player who would do it."""
    theirs: bool = False
    """For a replacement: whether it is done by the player whose action it replaces."""
    optional: May | None = field(init=False)
    reply: Clause = field(init=False)
    """For an answer: what it does once any cost is paid."""
    stops: Act | None = field(init=False)
    """For an answer: what it does to the thing that it answers, if anything."""
    returns_to_hand: bool = field(init=False)
    """Whether all that it does is take its own card back, as a Flying Unicorn's does."""
    leaves_empty_hand: bool = field(init=False)
    """Whether all that it does is move its own card away when its owner's hand is empty."""
    referred_back_to: frozenset[Act] = field(init=False)
    """The actions whose cards a later one refers to, counts or leaves out."""
    tallied: frozenset[Act] = field(init=False)
    then_conditions: frozenset[Act] = field(init=False)
    """The actions that must be done in full for a `then` to follow."""

    def __post_init__(self) -> None:
        effect, optional = self.effect, opening_may(self.effect)
        cards = [act.cards for act in acts_in(effect)]
        on_itself = effect.verb if isinstance(effect, Act) and effect.cards.this else ""
        on_empty_hand = self.threshold is not None and self.threshold.is_empty_hand
        reply = (optional.if_you_do or optional.body) if optional else effect
        first = first_part(reply)
        thens = (part for part in clauses_in(effect) if isinstance(part, Joined))
        worked_out = {
            "optional": optional,
            "reply": reply,
            "stops": first if isinstance(first, Act) and first.verb in ANSWER_VERBS else None,
            "returns_to_hand": on_itself == "take",
            "leaves_empty_hand": on_itself == "move" and on_empty_hand,
            "referred_back_to": frozenset(
                act for each in cards for act in (each.found_by, each.tally, each.but) if act
            ).union(filter(passes_along, acts_in(effect))),
            "tallied": frozenset(each.tally for each in cards if each.tally),
            "then_conditions": frozenset(
                act for part in thens if part.joiner == "then" for act in acts_in(part.first)
            ),
        }
        for name, value in worked_out.items():
            object.__setattr__(self, name, value)


_GIVE_BACK = Act("move", Cards(that=True, found_by=OCCASION), to=ThatPlayer(ANSWERED))
LOAN_RETURN = Ability("later", _GIVE_BACK)
"""The effect that ends a loan."""


class Static(NamedTuple):
    """A continuous effect."""

    kind: str
    """`pandas`, `blank`, `immune`, `counts as`, `cannot play`, `unanswerable`, `open hand`,
    `bars entry`, `cannot`, `cannot win`, `skips`, `hand limit`, `fixed limit`, `goal`, `mute`,
    `enters with`, `played with` or `as instant`."""
    subject: str
    words: tuple[str, ...] = ()
    """The verbs of an immunity or a `cannot`, the phases skipped, what one Panda is called, or
    else kinds of card."""
    by: tuple[str, ...] = ()
    """For an immunity: the kinds of card whose effects it stops. With none, all."""
    number: int = 0
    by_name: str = ""
    """For an immunity: a part of the names of the cards whose effects it stops."""
    condition: Threshold | None = None
    """A count of its Stable that must be so for it to work."""


@dataclass(frozen=True, slots=True, eq=False)
class Face:
    """A card as printed."""

    name: str
    kind: CardType
    set: str = ""
    copies: int = 1
    two_players: str = "keep"
    abilities: tuple[Ability, ...] = ()
    statics: tuple[Static, ...] = ()
    text: str = ""
    rules: tuple[str, ...] = ()
    type: str = field(init=False)
    tags: frozenset[str] = field(init=False)
    unicorn: bool = field(init=False)
    enters_with: tuple[str, ...] = field(init=False)
    """Kinds of card, one of which must be in any Stable that it enters."""
    played_with: tuple[str, ...] = field(init=False)
    """Kinds of card, one of which must be in its player's Stable."""
    as_instant: bool = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "type", self.kind.id)
        object.__setattr__(self, "tags", self.kind.tags)
        object.__setattr__(self, "unicorn", "unicorn" in self.kind.tags)
        own = {static.kind: static.words for static in self.statics}
        object.__setattr__(self, "enters_with", own.get("enters with", ()))
        object.__setattr__(self, "played_with", own.get("played with", ()))
        object.__setattr__(self, "as_instant", "as instant" in own)

    def has_in_name(self, part: str) -> bool:
        return self.name != UNKNOWN and part.casefold() in self.name.casefold()


UNKNOWN_FACE = Face(UNKNOWN, CardType(UNKNOWN, frozenset()))


def acts_of(face: Face) -> list[Act]:
    """Every action of every ability of a card, with those that it puts off."""
    acts = [act for ability in face.abilities for act in acts_in(ability.effect)]
    return acts + [each for act in acts if act.later for each in acts_in(act.later.effect)]
