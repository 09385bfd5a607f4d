"""What an effect does, in English: for a card's text, and for the steps of a trace."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from uu_explore.core.words import listed, sentence
from uu_explore.games.unicorns.cards.model import (
    ANOTHER,
    ANYONE,
    ANYONE_ELSE,
    AT_RANDOM,
    DECK_PILE,
    EACH,
    EACH_OTHER,
    FEWEST,
    HAND,
    LEFT,
    MOST,
    NEITHER,
    NURSERY_PILE,
    ONE_EACH,
    OUT_OF_THE_GAME,
    OWN_TOO,
    OWNER,
    OWNERS_HAND,
    RIGHT,
    SILENTLY,
    THIS_CARD,
    UNTIL_IT_LEAVES,
    UNTIL_TURN_ENDS,
    YOU,
    Act,
    Amount,
    Cards,
    Clause,
    Either,
    Joined,
    May,
    Must,
    OwnerOf,
    Several,
    Someone,
    ThatPlayer,
    Threshold,
    Who,
    acts_in,
    clauses_in,
    first_part,
)
from uu_explore.games.unicorns.cards.verbs import (
    EXTRA_DRAW,
    NEXT_TURN,
    PHASES,
    TESTS,
    THAT_CARD,
    THOSE_CARDS,
    TRAITS,
    YOUR_DRAW,
    YOUR_PLAYS,
    YOUR_STABLE,
)
from uu_explore.games.unicorns.cards.vocabulary import BY_CHOICE, IF_SO, NOUNS, THE_REST

_STABLES = {
    YOU: "{your} Stable",
    ANOTHER: "another player's Stable",
    ANYONE: "any Stable",
    ANYONE_ELSE: "any other Stable",
    NEITHER: "any other Stable but {your}s",
    LEFT: "the Stable on {your} left",
    RIGHT: "the Stable on {your} right",
    MOST: "the Stable with most Unicorns",
    FEWEST: "the Stable with fewest Unicorns",
    EACH: "each Stable",
    EACH_OTHER: "each other Stable",
}
_SEVERAL_STABLES = {ANOTHER: "other players' Stables", ANYONE: "any Stables"}
"""Each of several cards can be in a different one."""
_VARIANTS = {
    YOUR_DRAW: "pull {cards} at random from {hand} in place of this turn's draw",
    YOUR_STABLE: "search the deck for {cards}, bring {it} into {target} and shuffle",
    "an extra turn": "take an extra turn after this one",
    "a second play": "gain a second play for this turn's Action phase",
    EXTRA_DRAW: "draw 1 extra card in this turn's Draw phase",
    IF_SO: "if it is {kind}, show it",
    BY_CHOICE: "if it is {kind} and {you} choose to show it",
}
"""The words that give an action other English than its verb's."""
_TAILS = {
    ONE_EACH: ", each from a different Stable",
    SILENTLY: ", without triggering {its} effects",
    UNTIL_IT_LEAVES: ", and give {it} back when this card leaves {your} Stable",
    UNTIL_TURN_ENDS: ", and give {it} back at the end of the turn",
}


@lru_cache(maxsize=1024)
def noun_for(kinds: tuple[str, ...], plural: bool = False, joiner: str = "or") -> str:
    """The name of these kinds of card, such as `Upgrades or Downgrades`; `card` for none."""
    nouns = [NOUNS[kind] for kind in kinds] or ["card"]
    return listed([f"{noun}s" if plural else noun for noun in nouns], joiner)


def one_of_kind(kinds: tuple[str, ...]) -> str:
    """The kinds with an article, such as `a Unicorn` or `an Upgrade or Downgrade`."""
    noun = noun_for(kinds)
    return f"{'an' if noun.startswith(('Up', 'In')) else 'a'} {noun}"


def phase_words(phases: Iterable[str]) -> str:
    """The phases in words, such as `Beginning and Draw phases`."""
    names = [phase.split()[0].title() for phase in phases]
    return f"{listed(names)} phase{'s' * (len(names) > 1)}"


def threshold_words(threshold: Threshold) -> str:
    """A count in words, such as `more than 5 Unicorns` or `no cards in hand`."""
    comparison, number, kinds, in_hand, by_card, from_limit = threshold
    if from_limit:
        return f"{comparison.split()[0]} cards in hand than the hand limit"
    none = (comparison, number) == ("exactly", 0)
    counted = f"{'no' if none else f'{comparison} {number}'} {noun_for(kinds, number != 1)}"
    return f"{counted} in hand" if in_hand else counted + " (each card counts as 1)" * by_card


def count_words(threshold: Threshold, your: str) -> str:
    """As `threshold_words`, adding `in your Stable` if cards of any kind are counted."""
    plain = not (threshold.kinds or threshold.in_hand)
    return threshold_words(threshold) + f" in {your} Stable" * plain


def cards_words(cards: Cards) -> str:
    """The cards in words, such as `2 Unicorns`, `all Downgrades` or `this card`."""
    if cards.this or cards.that:
        return THIS_CARD if cards.this else THAT_CARD
    if cards.to_limit:
        return "up to {your} hand limit"
    several = cards.amount != 1
    noun = noun_for(cards.kinds, several, "or" if cards.amount is not None else "and")
    if cards.name_is:
        noun = f"{noun} named {cards.name_is}" if several else cards.name_is
    if cards.name_has:
        noun += f" with “{cards.name_has}” in {'their' if several else 'its'} name"
    if cards.from_set:
        noun += f" of the set “{cards.from_set}”"
    if cards.named_type:
        noun += " of the named type"
    if cards.but_this or cards.but:
        noun += " other than this card" if cards.but_this else " other than those"
    if cards.for_each is not None:
        noun += f" for each {noun_for(cards.for_each)} in {{your}} Stable"
    if cards.count and cards.decides:
        return f"{_how_many(cards.count)} {noun}"
    if cards.count or cards.tally:
        return f"that many {noun}"
    return f"{'all' if cards.amount is None else cards.amount} {noun}"


def _how_many(count: Amount | Several) -> str:
    return "any number of" if count.most is None else f"up to {count.most}"


def pile_words(pile: str) -> str:
    return "the Nursery" if pile == NURSERY_PILE else pile


def clause_words(clause: Clause, you: bool = True, inner: bool = False) -> str:
    """What a clause does, to be said to its owner, or of another player.

    An `inner` clause is under a `may`, a `then`, a mode or another player, and so stays in one
    sentence: a new one would read as the owner's, and as happening in any case.
    """
    if isinstance(clause, Act):
        return _act(clause, "your" if you else "their")
    if isinstance(clause, Either):
        modes = (
            f"({place}) {clause_words(mode, you, True)}"
            for place, mode in enumerate(clause.modes, 1)
        )
        return f"do one of these: {'; or '.join(modes)}"
    if isinstance(clause, Joined):
        return _joined(clause, you, inner)
    if isinstance(clause, May):
        return _may(clause, you)
    theirs = clause_words(clause.body, False, True)
    if isinstance(clause.body, May):
        return _subject(clause.who) + theirs.removeprefix("they")
    if isinstance(clause.body, Act) and clause.body.verb == "stop playing":
        return f"{_subject(clause.who)} can {theirs}"
    if isinstance(body := clause.body, Joined) and _is_count(body.first):
        test, rest = clause_words(body.first, False), clause_words(body.second, False, True)
        if not isinstance(first_part(body.second), May | Must):
            return f"{_subject(clause.who)} must, {test}, {rest}"
    return f"{_subject(clause.who)} must {theirs}"


def _is_count(clause: Clause) -> bool:
    return isinstance(clause, Act) and clause.threshold is not None


def words_naming_owner(clause: Clause, owner: str) -> str:
    """What a clause does, said of whoever does it, with the effect's owner called by name."""
    return re.sub(r"\bto you\b", lambda _: f"to {owner}", clause_words(clause, you=False))


def purpose_words(effect: Clause, players: Someone | Several, owner: str) -> str:
    """What an effect picks these players for, such as `, who must discard 2 cards`; or nothing."""

    def means(who: Who) -> bool:
        return (who.someone if isinstance(who, ThatPlayer) else who) is players

    for part in clauses_in(effect):
        if isinstance(part, Must) and means(part.who):
            mood, body = (
                ("may", part.body.body) if isinstance(part.body, May) else ("must", part.body)
            )
            return f", who {mood} {words_naming_owner(body, owner)}"
        if isinstance(part, Act) and part.verb != "choose" and isinstance(players, Someone):
            for role in ("whose", "to"):
                if means(getattr(part, role)):
                    act = replace(part, **{role: ThatPlayer(players)})  # type: ignore[arg-type]
                    return f", to {words_naming_owner(act, owner)}"
    return ""


def _joined(clause: Joined, you: bool, inner: bool) -> str:
    before, after, joiner = clause.first, clause.second, clause.joiner
    first = clause_words(before, you, inner)
    second = clause_words(after, you, inner or joiner == "then")
    if isinstance(before, Act) and before.verb in TESTS:
        return f"{first}{' and' if IF_SO in before.words else ','} {second}"
    tail = _last_part(before)
    theirs = isinstance(tail, Must) or (isinstance(tail, May) and isinstance(tail.body, Must))
    if inner and theirs and isinstance(first_part(after), Act | Either):
        second = f"{'you' if you else 'the first player'} must {second}"
    if joiner == "then" and not (
        isinstance(tail, Act) or (tail is before and _then_is_unambiguous(tail))
    ):
        return (
            f"{first}; if all that is done, {second}"
            if inner
            else f"{first}. If all that is done, {second}"
        )
    if joiner == "and" and isinstance(tail, Act) and isinstance(after, Act):
        if tail.cards.that and tail.verb == after.verb and after.cards == Cards():
            return f"{first} and 1 more"
        # A search has an `and` of its own, and what is put off starts with its time.
        plain = not (after.later or "search for" in (tail.verb, after.verb))
    else:
        plain = joiner != "and"
    if plain:
        is_long = joiner == "or" and " or " in first and " or " in second
        return f"{first}{',' if joiner == 'then' or is_long else ''} {joiner} {second}"
    if inner:
        return f"{first}{', and' if isinstance(tail, Act) else '; and in any case'} {second}"
    # A new sentence shows that this part does not hang on what ends the last.
    open_ended = isinstance(tail, Either) or any(act.verb in TESTS for act in acts_in(tail))
    open_ended = open_ended or (isinstance(after, Act) and after.verb == "shuffle")
    return f"{first}. Either way, {second}" if open_ended else f"{first}. {sentence(second)}"


def _last_part(clause: Clause) -> Clause:
    """The last of the parts that `and` joins, which is what any further words seem to follow."""
    while isinstance(clause, Joined) and clause.joiner == "and":
        clause = clause.second
    return clause


def _then_is_unambiguous(clause: Clause) -> bool:
    """Whether a `then` after it means the same as a `then` at its own end."""
    if isinstance(clause, May):
        return not (clause.if_you_do or clause.if_not) and isinstance(_last_part(clause.body), Act)
    return isinstance(clause, Joined) and clause.joiner == "or"


def _may(clause: May, you: bool) -> str:
    they, body = "you" if you else "they", clause.body
    if isinstance(body, Must) and not isinstance(body.body, May):
        text = f"{they} may make {_subject(body.who)} {clause_words(body.body, False, True)}"
    else:
        text = f"{they} may {clause_words(body, you, True)}"
    if clause.if_you_do:
        text += f". If {they} do, {clause_words(clause.if_you_do, you, True)}"
    if clause.if_not:
        text += f". If {they} do not, {clause_words(clause.if_not, you, True)}"
    return text


def _act(act: Act, your: str) -> str:
    cards = act.cards
    if act.verb == "choose" and isinstance(act.whose, Several):
        return f"choose {_how_many(act.whose)} {'other ' * act.whose.others_only}players"
    if act.verb == "discard" and cards.amount is None and cards.any_card and not cards.but:
        return f"discard {your} whole hand"
    if act.place == DECK_PILE:
        return _in_full("shuffle {cards}{from_stable} into the deck", act, your)
    if (
        cards.found_by
        and cards.amount is None
        and not (cards.kinds or cards.name_has or cards.name_is)
    ):
        return _in_full("bring all those cards into {target}", act, your)
    if act.words == (YOUR_PLAYS,):
        return "play no cards in this turn's Action phase"
    variants = (_VARIANTS[word] for word in act.words if word in _VARIANTS)
    return _in_full(next(variants, TRAITS[act.verb].english), act, your)


def _in_full(english: str, act: Act, your: str) -> str:
    tails = "".join(tail for word, tail in _TAILS.items() if word in act.words)
    return (english + tails).format_map(_gaps(act, your))


def _gaps(act: Act, your: str) -> dict[str, str]:
    """The words for each gap in a verb's English."""
    cards, one = act.cards, act.cards.amount == 1
    several = not one and act.whose in _SEVERAL_STABLES
    stable = _SEVERAL_STABLES[str(act.whose)] if several else _stable(act.whose, your)
    stable += f", even {your} own" * (OWN_TOO in act.words and act.whose != ANYONE)
    counted = cards_words(cards).replace("{your}", your)
    if act.verb == "sacrifice" and cards.amount is None:
        counted = counted.replace("all", f"all {your}", 1)
    counted += f" {AT_RANDOM}" * (AT_RANDOM in act.words)
    owners_hand = "its owner's hand" if one else "their owners' hands"
    if not one and isinstance(act.whose, ThatPlayer):
        owners_hand = "that player's hand"
    if act.whose == YOU and act.verb != "cancel":
        owners_hand = f"{your} hand"
    hands = "your hand" if act.whose == OWNER else f"{_player(act.whose)}'s hand"
    hand = f"{your} hand" if act.whose == YOU else hands if act.whose == OWNER else "that hand"
    pile = f"among {THOSE_CARDS}" if cards.found_by else pile_words(act.pile) or hand
    rest = "the rest" if act.keep else "it" if one else "them"
    fate = next((THE_REST[word] for word in act.words if word in THE_REST), THE_REST["put back"])
    place = {OWNERS_HAND: owners_hand, HAND: f"{your} hand"}.get(act.place, pile_words(act.place))
    known = cards.this or cards.that
    usual = known or (act.whose == ANOTHER and cards.amount is not None)
    return {
        "cards": counted,
        "owners_hand": owners_hand,
        "it": "it" if one else "them",
        "its": "its" if one else "their",
        "from_stable": "" if known else f" from {stable}",
        "unless_usual": "" if usual else f" from {stable}",
        "target": _stable(act.to, your),
        "receiver": _player(act.to).replace("your", your),
        "from_pile": "" if cards.that else f" from {pile}",
        "from_hand": "" if cards.that else f" from {your} hand",
        "into": ", into any Stable" * (act.to == ANYONE),
        "place": place,
        "to_place": place if act.place == OUT_OF_THE_GAME else f"to {place}",
        "player": _player(act.whose).replace("your", your),
        "hand": hands,
        "keep": f", keep {act.keep}" if act.keep else "",
        "rest": fate.format(rest=rest, order=" in any order" * (rest != "it")),
        "words": listed(word.replace("your", your) for word in act.words),
        "phases": _skipped(act.words) if act.verb == "skip" else "",
        "kind": one_of_kind(cards.kinds),
        "noun": noun_for(cards.kinds),
        "nouns": noun_for(cards.kinds, plural=True),
        "count": count_words(act.threshold, your) if act.threshold else "",
        "later": clause_words(act.later.effect, your == "your", True) if act.later else "",
        "you": "you" if your == "your" else "they",
        "your": your,
    }


def _skipped(words: tuple[str, ...]) -> str:
    phases = [word for word in words if word in PHASES]
    plays = ["plays in this turn's Action phase"] * (YOUR_PLAYS in words)
    return listed([phase_words(phases)] * bool(phases) + plays + [NEXT_TURN] * (NEXT_TURN in words))


def _player(who: Who) -> str:
    if isinstance(who, Someone):
        return who.scope.replace("unicorns", "Unicorns")
    if isinstance(who, ThatPlayer):
        return "that player"
    if isinstance(who, Several):
        return "each of those players"
    if isinstance(who, OwnerOf):
        return "its owner"
    return "you" if who == OWNER else who


def _subject(who: Who) -> str:
    return "any one player" if _player(who) == ANYONE else _player(who)


def _stable(who: Who, your: str) -> str:
    player = _player(who)
    return _STABLES.get(player.lower(), f"{player}'s Stable").format(your=your)
