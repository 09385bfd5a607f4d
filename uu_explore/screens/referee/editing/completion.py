"""The card names that the builder completes, and reading what was typed without its help."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from functools import cache

from uu_explore.asking.store import current_index
from uu_explore.asking.word_files import phrases_in, word_file
from uu_explore.cases.reading.names import card_names, listed_items
from uu_explore.core.document import node_of
from uu_explore.core.errors import InputError
from uu_explore.core.ruleset import Ruleset
from uu_explore.core.words import fold
from uu_explore.games.registry import GAMES, ruleset

Completion = tuple[str, str, list[str]]
"""What a box offers: a name, its type, and its nicknames."""
_COPIES = re.compile(r"^\d+ ?[x×]? | [x×] ?\d+$")


class UnknownCardError(InputError):
    """No card has the `name` that was typed, but a user could type the card in."""

    name = ""


@cache
def _nicknames() -> Mapping[str, list[str]]:
    sections = word_file("nicknames")
    return {
        name: phrases_in(node)
        for game in GAMES
        if game in sections
        for name, node in sections[game].entries(game).items()
    }


def completions(rules: Ruleset, sets: Collection[str] = ()) -> list[Completion]:
    """One for each card of the game. An opt-in card must be of one of these `sets`."""
    found = []
    for name, card in rules.browsable(sets).items():
        plain = name.removeprefix(f"{card.type.title()} ")
        coloured = [f"{card.type} {each}" for each in _nicknames().get(plain, ()) if plain != name]
        found.append((name, card.type, _nicknames().get(name, coloured)))
    return found


def typed_cards(rules: Ruleset, typed: str) -> list[str]:
    """One name for each copy, from `stabby, 2 Neighs`."""
    names = card_names(rules)
    cards: list[str] = []
    for item in listed_items(node_of(typed), "the cards", names.with_commas):
        text = item.text("a card")
        try:
            name, copies = names.counted(text)
        except InputError as problem:
            name, copies = _nicknamed(rules, text, problem), None
        cards += [name] * (1 if copies is None else copies)
    if not cards:
        raise InputError("type a card's name.")
    return cards


def _nicknamed(rules: Ruleset, typed: str, problem: InputError) -> str:
    """The card with this nickname; or else the most useful error."""
    for name, _, nicknames in completions(rules):
        if fold(typed) in nicknames:
            return name
    for other in map(ruleset, GAMES):
        if found := card_names(other).exact(typed):
            raise InputError(f"{found} is a card of {other.title}. Choose that game first.")
    if not rules.takes_own_cards or card_names(rules).fitting(name := _COPIES.sub("", typed)):
        raise problem
    lacked = next((each for each in current_index().lacked if fold(each) == fold(name)), None)
    unknown = UnknownCardError(f"we do not have {lacked}." if lacked else problem.cause)
    unknown.name = name
    raise unknown
