"""Printed cards, kinds and counts, in the words of the card language."""

from __future__ import annotations

from uu_explore.core.words import listed
from uu_explore.games.unicorns.cards.printed.parsing import Phrase
from uu_explore.games.unicorns.cards.printed.refusal import WordsError
from uu_explore.games.unicorns.cards.vocabulary import BY_CARD

_KINDS = (
    *("card", "unicorn", "baby unicorn", "basic unicorn", "magical unicorn"),
    *("upgrade", "downgrade", "magic card", "instant", "neigh"),
)
_NARROWING = {
    "other": ("except", "this card"),
    "of type": ("of type", "the one named"),
    "adult": ("from set", "nsfw"),
}
_WHOSE = {
    "you": "your",
    "any player": "anyone's",
    "another player": "other players'",
    "any other player": "other players'",
}
_COMPARISONS = ("at least", "more than", "fewer than", "at most", "just", "no")


def number_in(phrase: Phrase) -> int:
    """The phrase's number; 1 if it has none, as in `a card`."""
    number = phrase.get("number")
    return int(number.spelt) if number else 1


def kinds_in(phrase: Phrase, every: bool = False) -> list[str]:
    """The kinds that a phrase lists. `and` may join them only if `every` such card is meant."""
    kinds = phrase.get("kinds") or phrase
    if kinds.get("both") and not every:
        raise WordsError(phrase, "It is not clear how many cards of each kind are meant.")
    names = [kind.name for kind in kinds.all(*_KINDS)]
    if "card" in names and len(names) > 1:
        raise WordsError(kinds, "A card can be of any kind, so no other kind can go with it.")
    return names


def plural(kinds: list[str]) -> str:
    return listed((f"{kind}s" for kind in kinds), "or")


def cards_in(cards: Phrase) -> tuple[str, dict[str, str]]:
    """What follows the verb, such as `2 unicorns`, and the details that narrow it by name."""
    amount = cards.parts[0]
    kinds = kinds_in(cards, every=amount.name in ("all", "any number of")) or ["card"]
    details = {}
    if named := cards.get("named"):
        details["named"] = named.spelt
    if with_name := cards.get("with name"):
        details["with name"] = quoted_in(with_name)
    details |= {key: word for rule, (key, word) in _NARROWING.items() if cards.get(rule)}
    if amount.name in ("all", "any number of", "that many"):
        return f"{amount.name} {plural(kinds)}", details
    number = number_in(amount)
    nouns = listed(kinds, "or") if number == 1 else plural(kinds)
    return f"{'up to ' * (amount.name == 'up to')}{number} {nouns}", details


def quoted_in(phrase: Phrase) -> str:
    return next(word.spelt for word in phrase.words if word.quoted)


def group_in(phrase: Phrase) -> str:
    """The group that a phrase means, such as `your upgrades`. With no place, it is anyone's."""
    kinds, stable = kinds_in(phrase, every=True), phrase.get("stable")
    if len(kinds) > 1:
        raise WordsError(phrase, "Only one kind of card can be named here.")
    is_yours = phrase.name == "yours" or phrase.spelt.startswith("1 of your")
    whose = whose_in(stable.parts[0]) if stable else "your" if is_yours else "anyone's"
    return f"{whose} {'other ' * bool(phrase.get('other', 'another'))}{plural(kinds)}"


def whose_in(player: Phrase) -> str:
    """The word that starts the name of a group of this player's cards."""
    if player.name not in _WHOSE:
        raise WordsError(player, "It is not clear whose cards are meant.")
    return _WHOSE[player.name]


def counts_unicorn_cards(phrase: Phrase) -> bool:
    """Whether it says "Unicorn cards". Bare "Unicorns" are counted by what each is worth."""
    unicorns = phrase["kinds"].get("unicorn")
    return bool(unicorns and unicorns.get("card word")) and len(kinds_in(phrase, True)) == 1


def count_in(count: Phrase, own: str = "you") -> tuple[str, str]:
    """A comparison and what it counts. `own` is how the text speaks of whoever is tested."""
    how, place = count.all(*_COMPARISONS)[0], count.parts[-1]
    holder = count.get("you", "they")
    if place.parts[0].name != own or (holder and (holder.name == "you") != (own == "you")):
        raise WordsError(count, "Only a player's own cards can be counted.")
    number, comparison = number_in(how), how.name
    if comparison == "at most":
        number, comparison = number + 1, "fewer than"
    elif comparison in ("just", "no"):
        number, comparison = number * (comparison == "just"), "exactly"
    where = " in hand" if place.name == "hand" else BY_CARD * counts_unicorn_cards(count)
    return comparison, f"{number} {plural(kinds_in(count))}{where}"
