"""The words of the card language. The reader and the JSON Schema are both made from these."""

from __future__ import annotations

from typing import NamedTuple

from uu_explore.games.unicorns.cards.model import (
    A_STABLE,
    ANOTHER,
    ANYONE,
    DISCARD_PILE,
    EACH,
    EACH_OTHER,
    FAR_GROUPS,
    GROUPS,
    HAND,
    LOAN_ENDS,
    ONE_EACH,
    OWN_TOO,
    OWNER,
    THIS_CARD,
    YOU,
    YOUR_OTHER_UNICORNS,
    YOUR_UNICORNS,
    CardType,
)
from uu_explore.games.unicorns.cards.verbs import (
    THAT_PLAYER,
    THOSE_CARDS,
    TRAITS,
    YOUR_DRAW,
    YOUR_PLAYS,
    YOUR_STABLE,
)

FORMAT = 1
PRINTED_TYPES = (
    "Magical Unicorn", "Magic card", "Upgrade card", "Downgrade card", "Instant card",
    "Basic Unicorn", "Baby Unicorn", "Ultimate Unicorn",
)  # fmt: skip
MAX_TEXT = 800
MAX_AMOUNT = 20
MAX_COPIES = 100
MAX_NAME = 60
MAX_ACTIONS = 12
"""In one effect."""
MAX_SET = 2_000
"""Cards in one file, counting copies."""

ITS_OWNER = "its owner"
THOSE_PLAYERS = "those players"
NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
BY_CARD = ", counting cards"
LIMIT_COUNTS = {
    "fewer cards than the hand limit": "fewer than",
    "more cards than the hand limit": "more than",
}

TYPES = {
    "baby unicorn": CardType("baby", frozenset({"baby", "unicorn", "stays"}), rule="baby"),
    "basic unicorn": CardType("basic", frozenset({"basic", "unicorn", "stays"})),
    "magical unicorn": CardType("magical", frozenset({"magical", "unicorn", "stays"})),
    "upgrade": CardType("upgrade", frozenset({"upgrade", "stays"})),
    "downgrade": CardType("downgrade", frozenset({"downgrade", "stays"})),
    "magic": CardType("magic", frozenset({"magic"}), rule="magic"),
    "instant": CardType("instant", frozenset({"instant"})),
    "neigh": CardType("neigh", frozenset({"neigh", "instant"}), rule="neigh"),
}
"""The tag `stays` marks the cards that stay in a Stable."""

NOUNS = {
    "unicorn": "Unicorn",
    "baby": "Baby Unicorn",
    "basic": "Basic Unicorn",
    "magical": "Magical Unicorn",
    "upgrade": "Upgrade",
    "downgrade": "Downgrade",
    "magic": "Magic card",
    "instant": "Instant",
    "neigh": "Neigh",
}

PARTICIPLES = {name: verb.participle for name, verb in TRAITS.items() if verb.participle}
AFFECTED = "affected"
"""Stands for every participle."""

TWO_PLAYERS = ("keep", "leave out", "deal one each")


class Trigger(NamedTuple):
    help: str
    when: str
    events: tuple[str, ...] = ()
    on: str = "stays"
    """The tag of the cards that can have it."""
    among: tuple[str, ...] = ()
    names_player: bool = False
    """Whether its occasion says who `that player` is."""
    card_in: str = ""
    """Where `that card` is, if its occasion has one."""
    keys: tuple[str, ...] = ()
    """Those of `TRIGGER_KEYS` that narrow it down."""
    by: str = ANOTHER
    verbs: tuple[str, ...] = ()


TRIGGER_KEYS = {
    "of": "Only for cards of these kinds.",
    "by": "Who must be the one that acts.",
    "into": "Only for a card that is played into this Stable.",
    "only if": "A count that must be so for whoever does the replacement.",
}
ACTING = (ANYONE, ANOTHER)
PLAYED_INTO = {"any stable": ANYONE, YOUR_STABLE: YOU, "their own stable": OWNER}

_WATCHED = tuple(group for group in GROUPS if group != YOUR_OTHER_UNICORNS)
_GUARDED = (THIS_CARD, *GROUPS, *FAR_GROUPS)
_ANSWERED = ("anyone's cards", *(g for g in (*_WATCHED, *FAR_GROUPS) if g != "anyone's cards"))
_REMOVED = ("sacrifice", "destroy")


def _watch(help: str, *events: str, names_player: bool = False) -> Trigger:
    card_in = "" if "leave" in events else A_STABLE if "enter" in events else DISCARD_PILE
    among = _WATCHED if names_player else (*_WATCHED, *FAR_GROUPS)
    return Trigger(help, "watch", events, "stays", among, names_player, card_in)


def _own_deed(*verbs: str) -> Trigger:
    help = "Once for each card, but not for this one, nor for what this card's effects do."
    return Trigger(help, "deed", verbs, keys=("of",), by=YOU)


def _play(by: str) -> Trigger:
    help = "Once the card is past the Neighs. `that player` played it."
    return Trigger(help, "deed", ("play",), "stays", (), True, A_STABLE, ("of", "into"), by)


def _instead(*verbs: str) -> Trigger:
    help = "A replacement. `that player` was about to do it to `that card`."
    return Trigger(help, "instead", verbs, "stays", _GUARDED, True, A_STABLE, ("only if",))


def _answer(help: str, window: str, on: str = "instant") -> Trigger:
    keys = () if window in ("turn", "draw") else ("of",)
    return Trigger(help, "answer", (window,), on, names_player=True, keys=keys)


def _removal(help: str, *verbs: str, on: str = "instant") -> Trigger:
    by = ANYONE if on == "instant" else ANOTHER
    keys = ("by",) * (on == "instant")
    return Trigger(help, "answer", ("removal",), on, _ANSWERED, True, "", keys, by, verbs)


_FROM_STABLE = "An answer from the Stable. It is no play, so it cannot be Neighed."

TRIGGERS = {
    "when played": Trigger("What a Magic card does.", "played", on="magic"),
    "when it enters": Trigger("It enters a Stable, by any route.", "self", ("enter",)),
    "when it leaves": Trigger("It leaves a Stable, by any route.", "self", ("leave",)),
    "when it is sacrificed": Trigger("It has been sacrificed.", "self", ("sacrifice",)),
    "when it is destroyed": Trigger(
        "`that player` has destroyed it.", "self", ("destroy",), names_player=True
    ),
    "when it is sacrificed or destroyed": Trigger("Either has happened.", "self", _REMOVED),
    "when one enters": _watch("A card of a group enters your Stable.", "enter"),
    "when one leaves": _watch("A card of a group leaves your Stable.", "leave"),
    "when one enters or leaves": _watch("A card of a group does either.", "enter", "leave"),
    "when one is sacrificed or destroyed": _watch("Once for each card of a group.", *_REMOVED),
    "when another player destroys one": _watch(
        "Once for each card of a group. `that player` destroyed it.", "destroy", names_player=True
    ),
    "when you draw": Trigger("Once, however many cards are drawn.", "watch", ("draw",)),
    "when you discard": Trigger("Once for each card, the hand limit's too.", "watch", ("discard",)),
    "when you play a magic card": Trigger(
        "After its effect. `that card` is then in the discard pile.",
        "watch",
        ("magic",),
        card_in=DISCARD_PILE,
    ),
    "when you steal": _own_deed("steal"),
    "when you destroy": _own_deed("destroy"),
    "when you steal or destroy": _own_deed("steal", "destroy"),
    "when you play": _play(YOU),
    "when another player plays": _play(ANOTHER),
    "when any player plays": _play(ANYONE),
    "when another player neighs you": Trigger(
        "At once, before the Neigh resolves. `that player` must be able to do their part.",
        "deed",
        ("neigh",),
        names_player=True,
    ),
    "when your turn starts": Trigger("In your Beginning phase.", "turn start"),
    "before any turn starts": Trigger(
        "Outside any phase. It is the turn of `that player`.", "any turn", names_player=True
    ),
    "when your turn ends": Trigger("In your End phase, before the hand limit.", "turn end"),
    "whenever you have": Trigger("A link of its own, as long as a count is so.", "state"),
    "instead of a sacrifice": _instead("sacrifice"),
    "instead of a destroy": _instead("destroy"),
    "instead of a sacrifice or destroy": _instead(*_REMOVED),
    "instead of a return": _instead("return"),
    "instead of a sacrifice or return": _instead("sacrifice", "return"),
    "instead of a discard": Trigger(
        "A replacement, for each card. `that player` was about to discard `that card`.",
        "instead",
        ("discard",),
        "stays",
        ("your cards", "other players' cards", "anyone's cards"),
        True,
        HAND,
        ("only if",),
    ),
    "in answer to a play": _answer("A Neigh. `that player` made the play.", "play", "neigh"),
    "as another player plays": _answer(
        "An Instant that is no Neigh: nothing shields from it.", "play"
    ),
    "in answer to a steal": _answer("Another player is about to steal.", "steal"),
    "in answer to a sacrifice or destroy": _removal("Anyone is about to do either.", *_REMOVED),
    "in answer to a sacrifice": _removal("Anyone is about to sacrifice.", "sacrifice"),
    "in answer to a destroy": _removal("Anyone is about to destroy.", "destroy"),
    "in answer to a draw": _answer("Another player is about to draw. It answers 1 card.", "draw"),
    "in answer to a bring": _answer("Another player is about to bring a card in.", "bring"),
    "in answer to an effect": _answer("Another player's card has triggered.", "effect"),
    "as another player's turn starts": _answer("Before their Beginning phase.", "turn"),
    **{
        f"when another player tries to {deed}": _answer(_FROM_STABLE, deed.split()[-1], "stays")
        for deed in ("play", "steal", "draw", "bring", "use an effect")
    },
    **{
        f"when another player tries to {verb}": _removal(_FROM_STABLE, verb, on="stays")
        for verb in _REMOVED
    },
}

COMPARISONS = ("more than", "at least", "exactly", "fewer than")


VERBS = {name: verb for name, verb in TRAITS.items() if verb.takes}
"""The verbs that a card file can have."""
RANDOM_VERBS = ("discard", "give", "bury")
"""Those that can take cards from one's own hand `at random`."""

DETAILS = {
    "from": "Where the cards are.",
    "to": "Where they go.",
    "with name": "Only cards with this anywhere in their name.",
    "named": "Only the card with just this name.",
    "for each": "Multiplies the number by the cards of a kind in one's own Stable.",
    "keep": "How many of the cards go to the hand.",
    "the rest": "What becomes of the cards that are not kept. `put back` is in any order.",
    "instead of": "`your draw`: it happens in this turn's Draw phase, in place of the draw.",
    "from set": "Only cards of the set with this id, such as `dragons`.",
    "of type": "Only cards in the discard pile of the type that this card has named.",
    "except": "Leaves out `this card`, in a Stable; or `those cards`, in a hand or a pile.",
    "at most": "No two of the cards can be in the same Stable.",
    "even": "With `from: that player`: the Stable can be one's own.",
    "silently": "The cards trigger none of their own effects, replacements included.",
    "until": "A loan: the card then goes back to the Stable that it came from.",
    "shown": "When the card is shown. If it is not, the test fails.",
}
THE_REST = {
    "put back": "put {rest} back{order}",
    "discard": "discard {rest}",
    "leave in order": "leave {rest} there in the same order",
    "discard any": "put any of {rest} on the discard pile and the others back in any order",
    "give away": "give {rest} to another player",
    "shuffle in": "shuffle {rest} into the deck",
}
"""Each with its English."""
IF_SO, BY_CHOICE = "only if it is", "by choice"
DETAIL_WORDS = {
    "the rest": tuple(THE_REST),
    "instead of": (YOUR_DRAW,),
    "of type": ("the one named",),
    "except": (THIS_CARD, THOSE_CARDS),
    "at most": (ONE_EACH,),
    "even": (OWN_TOO,),
    "until": LOAN_ENDS,
    "shown": ("always", IF_SO, BY_CHOICE),
}
"""The details that take one of a few words."""
WINDOW_VERBS = {
    "play": ("cancel", "redirect"),
    "steal": ("catch", "prevent"),
    "removal": ("catch", "prevent", "redirect"),
    "bring": ("catch", "prevent"),
    "draw": ("prevent",),
    "effect": ("prevent",),
    "turn": (),
}
"""What an answer can do first in each window. It need do none, unless it is a Neigh."""

MAY = "you may"
IF_YOU_DO = "if you do"
IF_NOT = "if you do not"
ACTORS = (EACH, EACH_OTHER, ANOTHER, ANYONE, THAT_PLAYER, THOSE_PLAYERS, ITS_OWNER)
SUBJECTS = (MAY, *(f"{who} {mood}" for who in ACTORS for mood in ("must", "may")))
JOINERS = {
    "and": ("and", ""),
    "then": ("then", ""),
    "or": ("or", ""),
    **{f"{word} {who}": (word, who) for word in ("and", "then") for who in SUBJECTS},
}
"""Each key that continues a clause: its joining word, and the subject that it brings in."""

CLAUSE_KEYS = (*VERBS, *DETAILS, *SUBJECTS, *JOINERS, IF_YOU_DO, IF_NOT)
CLAUSE_HELP = {
    "and": "Happens next, whether or not what is above it was done.",
    "then": "Happens only if all that is above it was done in full.",
    "or": "Another mode. Just one is done: this, or all that is above it.",
    MAY: "You can decline this part.",
    IF_YOU_DO: "Happens if the `you may` above it was taken up.",
    IF_NOT: "Happens if the `you may` above it was declined, or could not be taken up.",
    EACH: "Everyone, from the active player clockwise.",
    EACH_OTHER: "Everyone but you, from the active player clockwise.",
    ANOTHER: "You pick a player other than yourself.",
    ANYONE: "You pick a player, who can be yourself.",
    THAT_PLAYER: "The player who was last named.",
    THOSE_PLAYERS: "The players of an earlier `choose`.",
    ITS_OWNER: "The player in whose Stable the last card was picked.",
    "must": "They do this part and make its picks.",
    "may": "They decide on this part and make its picks.",
}

_IMMUNITY = ("cannot be", "by", "with name")
BLANKABLE = ("your downgrades", "your upgrades", YOUR_UNICORNS)
"""In the order in which blanking is worked out."""

MUTABLE = (*BLANKABLE, "your magical unicorns")
_OF_PLAYERS = ("cannot play", "cannot", "hand limit")
_STATICS = {
    **{
        group: ("become",) * (group in BLANKABLE)
        + ("called",) * (group == YOUR_UNICORNS)
        + ("lose",) * (group in MUTABLE)
        + _IMMUNITY
        for group in _WATCHED
    },
    THIS_CARD: (
        "counts as",
        *_IMMUNITY,
        "enters only with",
        "is played only with",
        "can be played",
    ),
    YOU: ("cannot play", "cannot", "cannot win with", "skip", "hand limit", "goal"),
    **dict.fromkeys((EACH, EACH_OTHER), _OF_PLAYERS),
    YOUR_PLAYS: ("cannot be",),
    HAND: ("is",),
    YOUR_STABLE: ("cannot take in",),
    "other stables": ("cannot take in",),
}
STATICS = {subject: (*keys, "while") for subject, keys in _STATICS.items()}
STATIC_HELP = {
    "become": "`blank`: no effects of any kind. Unicorns can also be `pandas`.",
    "called": "Another name for the Pandas, in the plural.",
    "lose": "Their triggers, replacements and answers are off; their continuous effects stay.",
    "cannot be": "Immunity; `affected` is all of these. For plays and this card, `neighed`.",
    "by": "Limits an immunity to the effects of kinds of card, as in `magic cards`.",
    "with name": "Limits an immunity to the effects of cards with this in their name.",
    "counts as": "As in `2 unicorns`.",
    "cannot play": "Kinds of card, as in `upgrades`.",
    "cannot": "Verbs that act on a Stable, as in `steal`. For `you`, also `win`.",
    "enters only with": "Kinds of card. By any route, it enters only a Stable that holds one.",
    "is played only with": "Kinds of card. Its player's own Stable must hold one.",
    "can be played": "Also in answer to another player's play, into one's own Stable.",
    "goal": "A change in the Unicorns that you need to win.",
    "while": "A count of your Stable. The lines beside it hold only while it is so.",
    "cannot win with": "Kinds of card that stop a win while one is in your Stable.",
    "skip": "Phases that each of your turns lacks.",
    "hand limit": "A change, as in `+3`; or, as in `exactly 3`, the limit that changes apply to.",
    "is": "`open`: everyone sees it.",
    "cannot take in": "Kinds of card that cannot enter.",
}
