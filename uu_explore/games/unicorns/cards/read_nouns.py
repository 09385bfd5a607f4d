"""Reading the small noun phrases of a card file: `2 unicorns`, `all upgrades and downgrades`."""

from __future__ import annotations

import re
import unicodedata

from uu_explore.core.document import Node
from uu_explore.core.words import fold, listed, suggest
from uu_explore.games.unicorns.cards.dead_ends import ONLY_STABLE_KINDS, STABLE_KINDS
from uu_explore.games.unicorns.cards.mistakes import noun_advice
from uu_explore.games.unicorns.cards.model import THIS_CARD, Amount, Cards, Several, Threshold
from uu_explore.games.unicorns.cards.verbs import (
    ALL,
    ANY_NUMBER,
    THAT_CARD,
    THAT_MANY,
    TO_THE_LIMIT,
    UP_TO,
)
from uu_explore.games.unicorns.cards.vocabulary import (
    BY_CARD,
    COMPARISONS,
    LIMIT_COUNTS,
    MAX_AMOUNT,
    NOUNS,
    NUMBER_WORDS,
)

_TAGS = {noun.lower(): tag for tag, noun in NOUNS.items()}
_NUMBERS = {"a": 1, "an": 1} | {word: number for number, word in enumerate(NUMBER_WORDS)}
_SPECIAL = (THIS_CARD, THAT_CARD, ALL, ANY_NUMBER, UP_TO, THAT_MANY, TO_THE_LIMIT)


def plain_name(typed: str) -> str:
    """A card's name, with the characters that keyboards type differently made the same."""
    return unicodedata.normalize("NFC", " ".join(re.sub("[’‘ʼ´`′]", "'", typed).split()))


def read_kinds(node: Node, text: str) -> tuple[str, ...]:
    """The card tags that the nouns in `text` stand for; none for plain `card`."""
    kinds: list[str] = []
    for noun in re.split(r",? (?:or|and) |, ?", fold(text).rstrip(".")):
        single = re.sub(r"^an? ", "", noun).removesuffix("s")
        if single == "card":
            return ()
        tag = _TAGS.get(single) or _TAGS.get(single.removesuffix(" card"))
        if tag is None:
            known = ["card", *_TAGS]
            advice = noun_advice(noun) or suggest(noun, known) or f" Use {listed(known, 'or')}."
            raise node.error(f"'{noun[:80]}' is not a kind of card.{advice}")
        kinds.append(tag)
    return tuple(dict.fromkeys(kinds))


def read_stable_kinds(node: Node, text: str) -> tuple[str, ...]:
    """As `read_kinds`, but refusing kinds that are never in a Stable."""
    kinds = read_kinds(node, text.removesuffix(" in your stable"))
    if not STABLE_KINDS.issuperset(kinds):
        raise node.error(ONLY_STABLE_KINDS)
    return kinds


def read_number(node: Node, what: str, least: int = 1) -> tuple[int, str]:
    """The number that a phrase starts with, and the rest of it."""
    first, _, rest = fold(node.text(what)).partition(" ")
    digits = str(_NUMBERS.get(first, first))
    if not (digits.isdecimal() and len(digits) < 4 and least <= int(digits) <= MAX_AMOUNT):
        raise node.error(
            f"'{what}' must start with a number from {least} to {MAX_AMOUNT}, as in '2 cards'."
        )
    return int(digits), rest


def read_cards(node: Node, verb: str, allowed: tuple[str, ...]) -> Cards:
    """The cards that a verb acts on. The caller links `that card` and `that many` back."""
    text = fold(node.text(verb)).rstrip(".")
    text = "all cards" if verb == "discard" and text in ("your hand", "their hand") else text
    special = next((word for word in _SPECIAL if f"{text} ".startswith(f"{word} ")), "")
    if special and special not in allowed:
        others = listed(["a number", *map(repr, allowed)], "or")
        raise node.error(f"'{verb}' cannot be used with '{special}'. It takes {others}.")
    rest = text.removeprefix(special).strip()
    if special in (THIS_CARD, THAT_CARD, TO_THE_LIMIT):
        if rest:
            raise node.error(f"nothing can follow '{special}' on its line.")
        if special == TO_THE_LIMIT:
            return Cards(0, to_limit=True)
        return Cards(this=special == THIS_CARD, that=special == THAT_CARD)
    number: int | None = None
    if special in ("", UP_TO):
        number, rest = read_number(Node(rest, node.file, node.line), verb)
    kinds = read_kinds(node, rest or "card")
    if special in ("", ALL):
        return Cards(number, kinds)
    return Cards(0, kinds, count=Amount(number), decides=special != THAT_MANY)


def read_plain_cards(node: Node, what: str, allowed: tuple[str, ...] = ()) -> Cards:
    cards = read_cards(node, what, allowed)
    if cards.kinds:
        raise node.error(f"'{what}' takes a number of cards, as in '2 cards', of no special kind.")
    return cards


def read_several(node: Node) -> Several | None:
    """The choice that `up to 2 players` or `any number of players` stands for; else None."""
    text = fold(node.text("choose"))
    if text == f"{ANY_NUMBER} players":
        return Several()
    if text.startswith(UP_TO) and text.endswith(("player", "players")):
        number = Node(text.removeprefix(UP_TO), node.file, node.line)
        most, players = read_number(number, UP_TO)
        return Several(most, players.startswith("other "))
    return None


def read_threshold(node: Node, comparison: str = "") -> Threshold:
    """A count such as `5 unicorns`. With no `comparison` given, the phrase starts with one."""
    text = fold(node.text(comparison or "a count")).rstrip(".")
    if not comparison and text in LIMIT_COUNTS:
        return Threshold(LIMIT_COUNTS[text], 0, (), in_hand=True, from_limit=True)
    by_card, text = text.endswith(BY_CARD), text.removesuffix(BY_CARD)
    if not comparison:
        usual = "exactly" if text.startswith(("no ", "0 ")) else "at least"
        comparison = next((word for word in COMPARISONS if text.startswith(word)), usual)
        text = text.removeprefix(comparison)
    number, noun = read_number(Node(text, node.file, node.line), comparison, least=0)
    if noun.endswith(" hand") and not noun.startswith("card"):
        raise node.error("a hand is hidden, so only 'cards in hand' can be counted, of no kind.")
    if re.fullmatch(r"cards? in (your )?hand", noun):
        return Threshold(comparison, number, (), in_hand=True)
    return Threshold(comparison, number, read_stable_kinds(node, noun), by_card=by_card)


def read_words(node: Node, what: str, allowed: tuple[str, ...]) -> tuple[str, ...]:
    """Allowed words, as a list or joined by commas, `and` or `or`."""
    words = tuple(
        Node(part, item.file, item.line).one_of(f"'{what}'", allowed)
        for item in node.items(f"'{what}'")
        for part in re.split(r",? (?:and|or) |,", item.text(f"'{what}'"))
    )
    if not words:
        raise node.error(f"'{what}' needs a value, such as '{allowed[0]}'.")
    return tuple(dict.fromkeys(words))
