"""Printed cards, kinds and counts, in the words of the card language."""

from __future__ import annotations

from uu_explore.core.words import listed
from uu_explore.games.unicorns.cards.printed.parsing import Phrase
from uu_explore.games.unicorns.cards.printed.refusal import WordsError

_KINDS = (
    *("card", "unicorn", "baby unicorn", "basic unicorn", "magical unicorn"),
    *("upgrade", "downgrade", "magic card", "instant", "neigh"),
)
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
    names = [kind.rule for kind in kinds.all(*_KINDS)]
    if "card" in names and len(names) > 1:
        raise WordsError(kinds, "A card can be of any kind, so no other kind can go with it.")
    return names


def plural(kinds: list[str]) -> str:
    return listed((f"{kind}s" for kind in kinds), "or")


def cards_in(cards: Phrase) -> tuple[str, dict[str, str]]:
    """What follows the verb, such as `2 unicorns`, and the details that narrow it by name."""
    amount = cards.parts[0]
    kinds = kinds_in(cards, every=amount.rule in ("all", "any number of")) or ["card"]
    details = {}
    if named := cards.get("named"):
        details["named"] = named.spelt
    if with_name := cards.get("with name"):
        details["with name"] = quoted_in(with_name)
    if amount.rule in ("all", "any number of", "that many"):
        return f"{amount.rule} {plural(kinds)}", details
    number = number_in(amount)
    nouns = listed(kinds, "or") if number == 1 else plural(kinds)
    return f"{'up to ' * (amount.rule == 'up to')}{number} {nouns}", details


def quoted_in(phrase: Phrase) -> str:
    return next(word.spelt for word in phrase.words if word.quoted)


def group_in(phrase: Phrase) -> str:
    """The group of one's own Stable that a phrase means, such as `your upgrades`."""
    kinds = kinds_in(phrase, every=True)
    if len(kinds) > 1:
        raise WordsError(phrase, "Only one kind of card can be named here.")
    return f"your {'other ' * bool(phrase.get('other', 'another'))}{plural(kinds)}"


def count_in(count: Phrase, own: str = "you") -> tuple[str, str]:
    """A comparison and what it counts. `own` is how the text speaks of whoever is tested."""
    how, place = count.all(*_COMPARISONS)[0], count.parts[-1]
    holder = count.get("you", "they")
    if place.parts[0].rule != own or (holder and (holder.rule == "you") != (own == "you")):
        raise WordsError(count, "Only a player's own cards can be counted.")
    number, comparison = number_in(how), how.rule
    if comparison == "at most":
        number, comparison = number + 1, "fewer than"
    elif comparison in ("just", "no"):
        number, comparison = number * (comparison == "just"), "exactly"
    unicorns = count["kinds"].get("unicorn")
    if unicorns and unicorns.get("card word") and place.rule == "stable":
        raise WordsError(count["kinds"], "Unicorns can be counted, but Unicorn cards cannot.")
    return comparison, f"{number} {plural(kinds_in(count))}{' in hand' * (place.rule == 'hand')}"
