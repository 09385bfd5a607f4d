"""One record for each verb of the card language: how it is written, and what it does.

The reader, the planner, the English, the bots, card maps, verdicts and the story reader all go by
these. A verb also needs its function in `effects/verbs.py`, and its steps in `state/phrases.py`.
"""

from __future__ import annotations

from typing import NamedTuple

from uu_explore.games.unicorns.cards.model import (
    A_STABLE,
    ANOTHER,
    ANOTHER_HAND,
    ANYONE,
    ANYONE_ELSE,
    BURY_FROM_HAND,
    DECK_PILE,
    DISCARD_PILE,
    EACH,
    EACH_OTHER,
    FEWEST,
    HAND,
    LEFT,
    LOAN_ENDS,
    MOST,
    NEITHER,
    NURSERY_PILE,
    OUT_OF_THE_GAME,
    OWN_TOO,
    OWNERS_HAND,
    RIGHT,
    THIS_CARD,
    TOP_OF_THE_DECK,
    UNDER_THE_DECK,
    YOU,
    Act,
    Face,
    acts_of,
)

THAT_PLAYER = "that player"
THEIR_HAND = "their hand"
THAT_CARD = "that card"
THOSE_CARDS = "those cards"
YOUR_STABLE = "your stable"
YOUR_DRAW = "your draw"
NEXT_TURN = "next turn"
YOUR_PLAYS = "your plays"
EXTRA_DRAW = "an extra draw"
PHASES = ("beginning phase", "draw phase", "action phase")
ALL = "all"
ANY_NUMBER = "any number of"
UP_TO = "up to"
THAT_MANY = "that many"
TO_THE_LIMIT = "to the hand limit"
LATER = "at the end of the turn"

CARD_WORTH = 0.65
"""What an unseen card in hand is worth, in Unicorns."""


class Verb(NamedTuple):
    help: str
    takes: str
    """What follows it: `number` (of plain cards), `cards`, `player`, `word`, `words` (a list),
    `kinds`, `count` or `effect`. Empty for a verb that a card file spells as another."""
    english: str
    """Its words on a card. `clause_words` fills the gaps."""
    words: tuple[str, ...] = ()
    """The words that it takes; for `number` and `cards`, those that may stand for a number."""
    sources: tuple[str, ...] = ()
    """What may follow `from`. The first is the default, as it is of `targets`."""
    targets: tuple[str, ...] = ()
    extras: tuple[str, ...] = ()
    finds: str = ""
    """Where its cards are, unless `from` names a pile: a Stable, one's own hand, another hand or
    the deck."""
    puts: str = ""
    """Where they go, unless `to` says otherwise."""
    participle: str = ""
    """For a verb that a card in a Stable can be immune to."""
    window: str = ""
    """The answers that are offered as it is about to happen."""
    rule: str = "verbs"
    worth: float = 0.0
    """For each card, to the player who does it, in Unicorns."""
    deed: tuple[str, str] | None = None
    """How a verdict tells the step of this name: a verb, and what follows it."""
    story: tuple[str, ...] = ()
    """The verbs of a story, besides its own, that may mean it."""
    is_test: bool = False
    """Whether it does nothing, and counts as done if what it says is so."""


_OTHERS = (ANOTHER, THAT_PLAYER, EACH_OTHER)
_STABLES = (*_OTHERS, YOU, ANYONE, EACH)
_PLACED = (LEFT, RIGHT, MOST, FEWEST)
_SOME = (UP_TO, THAT_MANY)
_MANY = (*_SOME, ANY_NUMBER, ALL, THAT_CARD)
_OWN = (*_MANY, THIS_CARD)
_NAMED = ("with name", "named", "from set")
_ON_TABLE = (*_NAMED, "except", "at most", "silently")
_HITS = ("remove", "pick", "hit")
_GETS = ("take", "get")

TRAITS = {
    "draw": Verb(
        "From the top of the deck to the hand.", "number", "draw {cards}", (*_SOME, TO_THE_LIMIT),
        extras=("for each",), finds=DECK_PILE, puts=HAND, window="draw", worth=CARD_WORTH,
        deed=("draw", "{hidden}"), story=("get",),
    ),
    "deal": Verb(
        "From the top of the deck to a hand; not a draw.", "number", "deal {cards} to {receiver}",
        targets=(EACH, EACH_OTHER, YOU, THAT_PLAYER), finds=DECK_PILE, puts=HAND, rule="deal",
        worth=CARD_WORTH,
    ),
    "discard": Verb(
        "From one's own hand to the discard pile.", "cards", "discard {cards}", _MANY,
        extras=("except",), finds=HAND, puts=DISCARD_PILE, worth=-0.8 * CARD_WORTH,
        deed=("discard", "{hidden}"),
    ),
    "sacrifice": Verb(
        "From one's own Stable to the discard pile.", "cards", "sacrifice {cards}", _OWN,
        extras=(*_NAMED, "except", "silently"), finds=A_STABLE, puts=DISCARD_PILE,
        participle="sacrificed", window="removal", deed=("sacrifice", "{cards}{nursery}"),
        story=_HITS,
    ),
    "destroy": Verb(
        "From another's Stable to the discard pile. `from: any player` reaches one's own too.",
        "cards", "destroy {cards}{unless_usual}", _MANY, (*_OTHERS, ANYONE),
        extras=(*_ON_TABLE, "even"), finds=A_STABLE, puts=DISCARD_PILE, participle="destroyed",
        window="removal", worth=1.0, deed=("destroy", "{owned}{nursery}"), story=_HITS,
    ),
    "steal": Verb(
        "From another's Stable to one's own.", "cards", "steal {cards}{unless_usual}", _OWN,
        _OTHERS, extras=(*_ON_TABLE, "until"), finds=A_STABLE, puts=A_STABLE, participle="stolen",
        window="steal", worth=2.0, deed=("steal", "{owned}"), story=(*_HITS, *_GETS, "regain"),
    ),
    "return": Verb(
        "From a Stable to its owner's hand.", "cards",
        "return {cards}{from_stable} to {owners_hand}", _OWN, _STABLES, extras=_ON_TABLE,
        finds=A_STABLE, puts=OWNERS_HAND, participle="returned", worth=0.6,
        deed=("return", "{owned} to {home}"), story=(*_HITS, "move"),
    ),
    "move": Verb(
        "One card from Stable to Stable; not a steal.", "cards",
        "move {cards}{from_stable} to {target}", (THIS_CARD, THAT_CARD),
        (YOU, ANOTHER, ANYONE, THAT_PLAYER, *_PLACED),
        (ANOTHER, ANYONE_ELSE, NEITHER, THAT_PLAYER, YOU, *_PLACED),
        (*_NAMED, "except", "silently", "until"), finds=A_STABLE, puts=A_STABLE,
        participle="moved", worth=1.0, deed=("move", "{owned} to {stable}"),
        story=(*_HITS, "give", "swap"),
    ),
    "bury": Verb(
        "To the bottom of the deck.", "cards", "put {cards}{from_stable} under the deck", _OWN,
        (YOU, HAND, *_OTHERS, ANYONE, EACH), extras=_ON_TABLE, finds=A_STABLE,
        puts=UNDER_THE_DECK, participle="buried", rule="bury", worth=1.0,
        deed=("put", "{owned} {under}"), story=_HITS,
    ),
    BURY_FROM_HAND: Verb(
        "`bury`, with `from: your hand`.", "", "put {cards} from {your} hand under the deck",
        finds=HAND, puts=UNDER_THE_DECK, rule="bury", worth=-0.8 * CARD_WORTH,
        deed=("put", "{hidden} under the deck"),
    ),
    "exile": Verb(
        "From a Stable out of the game.", "cards", "put {cards}{from_stable} out of the game",
        _OWN, _STABLES, extras=_ON_TABLE, finds=A_STABLE, puts=OUT_OF_THE_GAME,
        participle="exiled", rule="exile", worth=1.0, deed=("exile", "{owned}{nursery}"),
        story=_HITS,
    ),
    "send": Verb(
        "From a Stable to a pile or a hand; none of the other verbs. `the deck` is then shuffled.",
        "cards", "send {cards}{from_stable} to {place}", _OWN, (YOU, *_OTHERS, ANYONE, EACH),
        (DISCARD_PILE, NURSERY_PILE, OWNERS_HAND, HAND, DECK_PILE, TOP_OF_THE_DECK), _ON_TABLE,
        finds=A_STABLE, puts=DISCARD_PILE, participle="sent away", rule="send", worth=1.0,
        deed=("send", "{owned} to {detail}"), story=_HITS,
    ),
    "bring": Verb(
        "Into a Stable, without playing it. `this card` is found in the discard pile.", "cards",
        "bring {cards}{from_pile} into {target}", (*_SOME, THAT_CARD, THIS_CARD, ALL),
        (HAND, DISCARD_PILE, NURSERY_PILE, THOSE_CARDS), (YOU, ANOTHER, ANYONE, THAT_PLAYER),
        (*_NAMED, "of type"), finds=HAND, puts=A_STABLE, window="bring", rule="bring", worth=1.0,
        deed=("bring", "{cards} into {stable}{source}"), story=(*_GETS, "regain", "pick"),
    ),
    "take": Verb(
        "A chosen card to the hand. `from: you` is the hand of the effect's owner.", "cards",
        "take {cards}{from_pile} into {your} hand", (*_SOME, THIS_CARD, THAT_CARD),
        (DISCARD_PILE, THEIR_HAND, THOSE_CARDS, YOU), extras=(*_NAMED, "of type", "except"),
        finds=ANOTHER_HAND, puts=HAND, worth=1.5 * CARD_WORTH,
        deed=("take", "{hidden} from {whose} hand"), story=("get", "bring", "regain", "pick"),
    ),
    "give": Verb(
        "A card of the giver's choice to another hand. `you` is the effect's owner.", "cards",
        "give {cards} to {receiver}", (THAT_MANY, THAT_CARD),
        targets=(ANOTHER, THAT_PLAYER, YOU, LEFT, RIGHT), extras=("except",), finds=HAND,
        puts=ANOTHER_HAND, worth=-1.6 * CARD_WORTH, deed=("give", "{hidden} to {whom}"),
    ),
    "pull": Verb(
        "A random card from a hand to one's own. `you` is the effect's owner.", "number",
        "pull {cards} at random from {hand}", (THAT_MANY,), (*_OTHERS, ANYONE, YOU),
        extras=("instead of", "except"), finds=ANOTHER_HAND, puts=HAND, rule="pull-choose",
        worth=1.7 * CARD_WORTH, deed=("pull", "{hidden} from {whose} hand"),
        story=(*_GETS, "steal"),
    ),
    "search for": Verb(
        "From the deck, shown to all; then shuffle. A player after `to` means their Stable.",
        "cards", "search the deck for {cards}, show {it}, take {it} and shuffle", (THAT_MANY,),
        targets=(HAND, YOUR_STABLE, ANOTHER, ANYONE, THAT_PLAYER), extras=_NAMED, finds=DECK_PILE,
        puts=HAND, rule="search", worth=1.4 * CARD_WORTH,
        story=(*_GETS, "bring", "search", "pick"),
    ),
    "peek at": Verb(
        "See the top cards, and keep some. By default the rest go back in any order.", "number",
        "peek at the deck's top {cards}{keep} and {rest}", extras=("keep", "the rest"),
        finds=DECK_PILE, puts=HAND, worth=0.5 * CARD_WORTH, story=(*_GETS, "look"),
    ),
    "turn up cards until": Verb(
        "Top cards go to the discard pile until one is of a kind. That one is `that card`.",
        "kinds", "turn the deck's top cards onto the discard pile until one is {kind}",
        finds=DECK_PILE, puts=DISCARD_PILE, rule="turn-up",
    ),
    "play": Verb(
        "An extra play from the hand, which can be Neighed. `to` is for a card that stays.",
        "cards", "play {cards}{from_hand} at once{into}", (THAT_CARD,), targets=(YOU, ANYONE),
        finds=HAND, puts=A_STABLE, rule="play-in-effect", worth=0.6, story=("replay",),
    ),
    "choose": Verb(
        "Name `that player`; or `those players`, as `up to 2 players` or `any number of players`.",
        "player", "choose {player}", (ANOTHER, ANYONE, *_PLACED),
    ),
    "name": Verb(
        "This card remembers a type while it stays, for `of type`. Offer several with `or`.",
        "kinds", "name the type {noun}", rule="named-type",
    ),
    "look at the hand of": Verb(
        "See a hand. `you` is the effect's owner.", "player", "look at {hand}", (*_OTHERS, YOU),
        rule="pull-choose", worth=0.02,
    ),
    "swap hands with": Verb(
        "Exchange whole hands.", "player", "swap hands with {player}", (ANOTHER, THAT_PLAYER),
        finds=ANOTHER_HAND, puts=ANOTHER_HAND, worth=CARD_WORTH,
    ),
    "pass hands": Verb(
        "Every hand goes to the next player, all at once.", "word",
        "have everyone pass their hand {words}", ("to the left", "to the right"),
        finds=ANOTHER_HAND, puts=ANOTHER_HAND, rule="placed-players", worth=0.5 * CARD_WORTH,
        deed=("make", "everyone pass their hand {detail}"),
    ),
    "shuffle into the deck": Verb(
        "And shuffle it.", "words", "shuffle {words} into the deck",
        (THIS_CARD, HAND, DISCARD_PILE), puts=DECK_PILE,
    ),
    "shuffle": Verb("With nothing added.", "word", "shuffle the deck", (DECK_PILE,)),
    "end": Verb(
        "Go to the End phase once the chain is over.", "word", "end {your} turn", ("your turn",),
        rule="end-turn", worth=-0.9,
    ),
    "skip": Verb(
        "Lose phases of this turn, or a whole turn. Without `your plays`, the action is a draw.",
        "words", "skip {your} {phases}", (*PHASES, NEXT_TURN, YOUR_PLAYS), worth=-CARD_WORTH,
    ),
    "gain": Verb(
        "More to do. `an extra draw` is one more card in this turn's Draw phase.", "word",
        "gain {words}", ("an extra turn", "a second play", EXTRA_DRAW), worth=0.8,
    ),
    "stop playing": Verb(
        "Kinds of card, until this turn is over.", "kinds",
        "play no {nouns} for the rest of the turn", rule="turn-bans", worth=-0.2,
        deed=("lose", "the right to play {detail} in this turn"),
    ),
    LATER: Verb(
        "Puts off the effect under it to this turn's End phase. It cannot refer back.", "effect",
        "at the end of this turn, {later}", rule="delayed-effects",
    ),
    "cancel": Verb(
        "Stop the play that this answers.", "word", "cancel that card, which goes {to_place}",
        (THAT_CARD,), targets=(DISCARD_PILE, OUT_OF_THE_GAME, OWNERS_HAND, HAND, TOP_OF_THE_DECK),
        puts=DISCARD_PILE, worth=0.15,
    ),
    "catch": Verb(
        "To one's own Stable, in answer to a steal or a bring; otherwise to one's hand.", "word",
        "move that card to {your} own Stable instead", (THAT_CARD,), worth=0.15,
    ),
    "prevent": Verb(
        "What this answers does not happen, but counts as done. For a play, use `cancel`.", "word",
        "stop it from happening", ("it",), rule="prevent", worth=0.6,
    ),
    "redirect": Verb(
        "Pick the Stable for the play that this answers, or another card for the removal.", "word",
        "pick its target in that player's place", ("it",), rule="redirect", worth=0.6,
    ),
    "if it is": Verb(
        "Show `that card`. What follows `then` needs it to be of a kind.", "kinds",
        "show it: if it is {kind}", extras=("shown",), is_test=True,
    ),
    "if you have": Verb(
        "What follows `then` needs a count to be so.", "count", "if {you} have {count}",
        is_test=True,
    ),
}  # fmt: skip

STABLE_VERBS = frozenset(name for name, verb in TRAITS.items() if verb.finds == A_STABLE)
"""The verbs that pick a card in a Stable."""
TESTS = tuple(name for name, verb in TRAITS.items() if verb.is_test)


def origin(act: Act) -> str:
    """Where an action finds its cards."""
    return act.pile or TRAITS[act.verb].finds


def destination(act: Act) -> str:
    """Where an action puts its cards."""
    return act.place or (A_STABLE if YOUR_STABLE in act.words else TRAITS[act.verb].puts)


def spends_hand(act: Act) -> bool:
    """Whether an action takes cards out of the hand of whoever does it."""
    return origin(act) == HAND and act.whose == YOU


def spares_own_stable(act: Act) -> bool:
    """Whether an action never picks in the Stable of whoever does it."""
    return act.verb in ("destroy", "steal") and OWN_TOO not in act.words


def loan_end(act: Act) -> str:
    """When the cards that an action takes go back; empty if they do not."""
    return next((word for word in act.words if word in LOAN_ENDS), "")


def loan_end_of(face: Face) -> str:
    """When a card's loan ends; empty if it makes none."""
    return next(filter(None, map(loan_end, acts_of(face))), "")
