"""Finding a card or a rule by name, in whichever game has it."""

from __future__ import annotations

from collections import ChainMap
from typing import Any, cast

from uu_explore.cases.custom_cards.sets import OwnSet, rules_with
from uu_explore.cases.house import on_base
from uu_explore.cases.reading.names import CardNames
from uu_explore.core.document import node_of
from uu_explore.core.errors import InputError
from uu_explore.core.machine import UNKNOWN
from uu_explore.core.rules import RuleEntry, rulebook
from uu_explore.core.ruleset import Card, Ruleset
from uu_explore.core.words import fold, suggest
from uu_explore.games.registry import DEFAULT_GAME, GAMES, ruleset


def find_card(
    name: str, own: tuple[OwnSet, ...] = (), base: str | None = None
) -> tuple[Card, Ruleset]:
    """A card, and the game that it comes from. With no `base`, the table's saved box is used."""
    usual = on_base(rules_with(DEFAULT_GAME, own), base)
    others = [rules for rules in map(ruleset, GAMES) if rules.family != usual.family]
    catalogue = ChainMap[str, Card](*(cast("Any", each.catalogue()) for each in (usual, *others)))
    familiar = [*usual.familiar(), *(card for each in others for card in each.familiar())]
    names = CardNames(catalogue, familiar, usual.is_opt_in, usual.has_usual_base)
    found = node_of(name).read("a card's name", names.find)
    if found == UNKNOWN:
        raise InputError("'unknown' is no card. In a case it stands for one that does not matter.")
    home = next(each for each in (usual, *others) if found in each.catalogue())
    if home is usual and (edition := usual.catalogue()[found].set) in GAMES:
        home = rules_with(edition, own).with_base(usual.base)
    return home.catalogue()[found], home


def find_rule(name: str) -> RuleEntry:
    """A rule by its id or its title."""
    typed = node_of(name).text("a rule's id")
    book = rulebook()
    if rule := book.get(fold(typed).strip("[]").replace(" ", "-")):
        return rule
    titled = [rule for rule in book.values() if fold(rule.title) == fold(typed)]
    if len(titled) == 1:
        return titled[0]
    hint = suggest(typed, [rule.id for rule in titled] or book)
    raise InputError(f"no rule has the id '{typed[:80]}'.{hint}")
