"""Reading one action of an effect: a verb, its cards, and where they come from and go."""

from __future__ import annotations

from dataclasses import dataclass, replace

from uu_explore.core.document import Node
from uu_explore.core.words import fold, listed
from uu_explore.games.unicorns.cards import vocabulary as words
from uu_explore.games.unicorns.cards.mistakes import read_place
from uu_explore.games.unicorns.cards.model import (
    A_STABLE,
    ANOTHER,
    ANYONE,
    ANYONE_ELSE,
    AT_RANDOM,
    BURY_FROM_HAND,
    DISCARD_PILE,
    EACH,
    EACH_OTHER,
    FEWEST,
    HAND,
    LEFT,
    MOST,
    NEITHER,
    NURSERY_PILE,
    OCCASION,
    OWN_TOO,
    OWNER,
    OWNERS_HAND,
    RIGHT,
    SILENTLY,
    THIS_CARD,
    YOU,
    Act,
    Amount,
    Cards,
    Clause,
    OwnerOf,
    Several,
    Someone,
    ThatPlayer,
    Who,
)
from uu_explore.games.unicorns.cards.read_nouns import (
    plain_name,
    read_cards,
    read_kinds,
    read_plain_cards,
    read_several,
    read_stable_kinds,
    read_threshold,
    read_words,
)
from uu_explore.games.unicorns.cards.verbs import (
    STABLE_VERBS,
    THAT_PLAYER,
    THEIR_HAND,
    THOSE_CARDS,
    YOUR_STABLE,
    destination,
)

_NARROWING = ("with name", "named", "from set", "of type", "except", "at most")


@dataclass
class Mentions:
    """What an effect has spoken of so far, for `that player` and the like to refer to."""

    player: Someone | None = None
    players: Several | None = None
    number: Amount | Several | Act | None = None
    """What `that many` is: a choice, or an action on `all`."""
    picked: Act | None = None
    finder: Act | None = None
    occasion_in: str = ""
    """Where `that card` is, if its finder is the occasion."""

    def copy(self) -> Mentions:
        return replace(self)


def read_act(verb: str, node: Node, details: dict[str, Node], said: Mentions) -> Act:
    """The action of a verb's line and the `details` lines beside it. It updates `said`."""
    spec = words.VERBS[verb]
    places = {"from": spec.sources, "to": spec.targets}
    allow_only(verb, details, (*(key for key in places if places[key]), *spec.extras))
    source, target = (
        read_place(details[key], key, verb, allowed) if key in details else "".join(allowed[:1])
        for key, allowed in places.items()
    )
    act = _with_details(_bare_act(verb, node, said), details, said)
    if "from" in details and (act.cards.this or act.cards.that):
        raise details["from"].error("'from' is not needed here: that card is where it is.")
    act = _with_target(_with_source(act, source, node, said), target, node, said)
    if act.verb in STABLE_VERBS:
        said.picked = act if is_one_pick(act) or act.verb == "move" else None
    if act.cards.amount is None and not isinstance(said.number, Amount | Several):
        said.number = act
    if verb == "cancel" and act.place == HAND:
        said.finder, said.occasion_in = OCCASION, HAND
    elif _finds_cards(act) or (said.finder is None and _is_traceable(act)):
        said.finder = act
    return act


def _finds_cards(act: Act) -> bool:
    """Whether `that card` comes to mean what this action has put in a hand or a pile."""
    kept = destination(act) == HAND and not act.words and act.verb not in ("peek at", "deal")
    return act.verb not in STABLE_VERBS and (kept or act.verb in ("discard", "turn up cards until"))


def _is_traceable(act: Act) -> bool:
    """Whether an action puts cards from Stables in one known place."""
    one_hand = act.whose == YOU or isinstance(act.whose, ThatPlayer)
    place = destination(act) if act.verb in STABLE_VERBS and not act.cards.this else ""
    return place == DISCARD_PILE or (place == OWNERS_HAND and one_hand)


def read_who(word: str, node: Node, said: Mentions) -> Who:
    """The player or players that `word` means. `another player` and `any player` are picks."""
    if word in (THAT_PLAYER, THEIR_HAND):
        if said.player is None:
            raise node.error(
                f"'{word}' needs a player to have been named before it. "
                "Start with 'choose: another player'."
            )
        return ThatPlayer(said.player)
    if word == words.THOSE_PLAYERS:
        if said.players is None:
            raise node.error(f"'{word}' needs 'choose: up to 2 players', or the like, before it.")
        return said.players
    if word == words.ITS_OWNER:
        if said.picked is None:
            raise node.error(f"'{word}' needs 1 card in a Stable to have been picked before.")
        return OwnerOf(said.picked)
    if word in (ANOTHER, ANYONE, ANYONE_ELSE, NEITHER, LEFT, RIGHT, MOST, FEWEST):
        said.player = Someone(word)
        return said.player
    return word


def _bare_act(verb: str, node: Node, said: Mentions) -> Act:
    spec = words.VERBS[verb]
    if verb in words.RANDOM_VERBS:
        phrase, random, rest = fold(node.text(verb)).rstrip(".").partition(f" {AT_RANDOM}")
        if random and not rest:
            return replace(_bare_act(verb, replace(node, value=phrase), said), words=(AT_RANDOM,))
    if spec.takes in ("number", "cards"):
        read = read_cards if spec.takes == "cards" else read_plain_cards
        return Act(verb, _counted(read(node, verb, spec.words), node, said))
    if spec.takes == "words":
        return Act(verb, words=read_words(node, verb, spec.words))
    if spec.takes == "count":
        return Act(verb, threshold=read_threshold(node))
    if spec.takes == "kinds":
        return Act(verb, Cards(kinds=read_kinds(node, node.text(verb)), that=spec.is_test))
    if verb == "choose" and (several := read_several(node)):
        said.players = said.number = several
        return Act(verb, whose=several)
    word = node.one_of(f"'{verb}'", spec.words)
    if spec.takes == "player":
        return Act(verb, whose=OWNER if word == YOU else read_who(word, node, said))
    return Act(verb, words=(word,))


def _counted(cards: Cards, node: Node, said: Mentions) -> Cards:
    if cards.decides:
        said.number = cards.count
    elif cards.count:
        if said.number is None:
            raise node.error("'that many' needs 'any number of', 'up to' or 'all' before it.")
        if isinstance(said.number, Act):
            return replace(cards, count=None, tally=said.number)
        return replace(cards, count=said.number)
    return cards


def _with_details(act: Act, details: dict[str, Node], said: Mentions) -> Act:
    cards = act.cards
    for key, node in details.items():
        if key in _NARROWING and (cards.this or cards.that):
            raise node.error(f"'{key}' cannot narrow down a single card.")
        if key in ("with name", "named", "from set") and not node.text(f"'{key}'"):
            raise node.error(f"'{key}' needs a name.")
        if key == "with name":
            cards = replace(cards, name_has=plain_name(node.text("'with name'")))
        elif key == "named":
            cards = replace(cards, name_is=plain_name(node.text("'named'")))
        elif key == "for each":
            cards = replace(cards, for_each=read_stable_kinds(node, fold(node.text("'for each'"))))
        elif key == "keep":
            act = replace(act, keep=read_plain_cards(node, "keep").amount or 0)
            if act.keep > (cards.amount or 0):
                raise node.error("more cards cannot be kept than are looked at.")
        elif key == "from set":
            cards = replace(cards, from_set=node.text("'from set'"))
        elif key == "silently":
            act = replace(act, words=act.words + (SILENTLY,) * node.boolean("'silently'"))
        elif key in words.DETAIL_WORDS:
            word = node.one_of(f"'{key}'", words.DETAIL_WORDS[key])
            if key == "of type":
                cards = replace(cards, named_type=True)
            elif key == "except":
                cards = _leaving_out(cards, word, act.verb, node, said)
            elif word not in ("put back", "always"):
                act = replace(act, words=(*act.words, word))
            if word == "give away":
                act = replace(act, to=read_who(ANOTHER, node, said))
    return replace(act, cards=cards)


def _leaving_out(cards: Cards, word: str, verb: str, node: Node, said: Mentions) -> Cards:
    if (word == THIS_CARD) != (verb in STABLE_VERBS):
        raise node.error(f"'{verb}' cannot leave out '{word}'.")
    if word == THIS_CARD:
        return replace(cards, but_this=True)
    if said.finder in (None, OCCASION):
        raise node.error("'those cards' needs a 'draw', 'take', 'pull' or the like before it.")
    return replace(cards, but=said.finder)


def _with_source(act: Act, source: str, node: Node, said: Mentions) -> Act:
    if act.cards.that or source == THOSE_CARDS:
        return _referring_back(act, node, said)
    if act.cards.this and act.verb not in STABLE_VERBS:
        return replace(act, pile=DISCARD_PILE)
    if act.cards.this and act.verb == "steal":
        return replace(act, whose=ANOTHER)
    if not source or act.cards.this:
        return act
    if source in (DISCARD_PILE, NURSERY_PILE):
        return replace(act, pile=source)
    if source == HAND:
        return replace(act, verb=BURY_FROM_HAND) if act.verb == "bury" else act
    if act.verb not in STABLE_VERBS:
        return replace(act, whose=OWNER if source == YOU else read_who(source, node, said))
    if (act.verb, source) == ("destroy", ANYONE):
        act = replace(act, words=(*act.words, OWN_TOO))
    is_scope = source in (YOU, ANOTHER, ANYONE, EACH, EACH_OTHER)
    return replace(act, whose=source if is_scope else read_who(source, node, said))


def _referring_back(act: Act, node: Node, said: Mentions) -> Act:
    # Only the card of the occasion can still be in a Stable.
    finder = OCCASION if act.verb in STABLE_VERBS and said.occasion_in == A_STABLE else said.finder
    if finder is None:
        raise node.error(
            "'that card' and 'those cards' need a 'draw', 'search for', 'take', 'pull', 'discard' "
            "or the like before them, or a trigger that is about a card."
        )
    if act.cards.that and (finder.cards.amount != 1 or finder.cards.for_each is not None):
        raise node.error("'that card' needs the action before it to handle just 1 card.")
    where = said.occasion_in if finder is OCCASION else destination(finder)
    own_hand = where == HAND or (where == OWNERS_HAND and finder.whose == YOU)
    if act.verb in STABLE_VERBS or where == A_STABLE:
        fits = act.verb in STABLE_VERBS and where == A_STABLE
    else:
        fits = act.verb in ("bring", "if it is") or own_hand != (act.verb == "take")
    if not fits:
        place = {DISCARD_PILE: DISCARD_PILE, A_STABLE: "a Stable"}.get(where, "the hand")
        raise node.error(f"'{act.verb}' cannot be used on a card that is then in {place}.")
    act = replace(act, cards=replace(act.cards, found_by=finder))
    if where == A_STABLE:
        usual = {"sacrifice": YOU, "destroy": ANOTHER, "steal": ANOTHER}
        return replace(act, whose=usual.get(act.verb, ANYONE))
    if where == OWNERS_HAND:
        return replace(act, whose=finder.whose)
    return replace(act, pile=DISCARD_PILE if where == DISCARD_PILE else "")


def _with_target(act: Act, target: str, node: Node, said: Mentions) -> Act:
    if act.verb in ("send", "cancel"):
        return replace(act, place=target)
    if not target or target == HAND:
        return act
    if act.verb == "play":
        return replace(act, to=target)
    if act.verb == "search for":
        into = YOU if target == YOUR_STABLE else read_who(target, node, said)
        return replace(act, words=(YOUR_STABLE,), to=into)
    if act.verb == "move" and act.cards.amount != 1:
        raise node.error("'move' takes 1 card at a time.")
    if act.verb == "give" and target == YOU:
        return replace(act, to=OWNER)
    return replace(act, to=read_who(target, node, said))


def is_one_pick(clause: Clause) -> bool:
    """Whether a clause just picks one card in a Stable, so that the pick can settle an `or`."""
    return (
        isinstance(clause, Act)
        and clause.verb in STABLE_VERBS - {"move"}
        and clause.cards.amount == 1
        and not (clause.cards.this or clause.cards.that)
        and not isinstance(clause.whose, Someone)
        and clause.whose not in (EACH, EACH_OTHER)
    )


def allow_only(head: str, details: dict[str, Node], allowed: tuple[str, ...]) -> None:
    """Raise an InputError for a detail that does not go with `head`."""
    for key, node in details.items():
        if key not in allowed:
            hint = f" It takes {listed(f'{word!r}' for word in allowed)}." if allowed else ""
            if head in words.SUBJECTS:
                hint = " Indent it to be level with its verb."
            raise node.error(f"'{key}' does not go with '{head}'.{hint}")
