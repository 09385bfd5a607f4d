"""A question of fact once its setting has been taken off, and its answer."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from uu_explore.asking.boxes import rules_in
from uu_explore.asking.index import DIAMOND, UNICORNS, UNOCORNS, Index
from uu_explore.cases.custom_cards.sets import OwnSet
from uu_explore.core.ruleset import Card, Ruleset
from uu_explore.games.unicorns.cards.read_sets import BASE_SET
from uu_explore.games.unicorns.ruleset import UnicornRules
from uu_explore.games.unicorns.ruleset import set_title as printed_title


@dataclass(frozen=True)
class Setting:
    """The game, sets and table that a question is about."""

    index: Index
    own: tuple[OwnSet, ...]
    game: str = ""
    """Empty if the question does not say."""
    sets: tuple[str, ...] = ()
    """The sets that it names."""
    adds_sets: bool = False
    """Whether those are shuffled into the base deck, and not meant alone."""
    players: int | None = None
    in_a_box: bool = False
    """Whether it speaks of a deck, a box or a game."""

    @property
    def families(self) -> tuple[str, ...]:
        if self.game == UNOCORNS:
            return (UNOCORNS,)
        return (UNICORNS,) if self.game or self.sets else (UNICORNS, UNOCORNS)

    def rules(self, family: str) -> Ruleset:
        """The rules that know every card of a family, the user's own included."""
        return rules_in(self.index.box, DIAMOND if family == UNICORNS else family, self.own)

    def catalogue(self, family: str) -> Mapping[str, Card]:
        rules = self.rules(family)
        return rules.catalogue() if self.index.box.opt_in else rules.browsable()

    @property
    def base_set(self) -> str:
        return self.index.box.base or BASE_SET

    def has(self, set_id: str, card: Card) -> bool:
        """Whether a set has the card, as its own or as a reprint."""
        rules = self.rules(UNICORNS)
        assert isinstance(rules, UnicornRules)
        return card.set == set_id or card.name in rules.sets[set_id].reprints

    def game_of(self, family: str) -> str:
        return self.game if self.game and family == UNICORNS else family


class Fact(NamedTuple):
    title: str
    """The question as it was understood."""
    answer: str
    game: str
    rules: tuple[str, ...]
    cards: tuple[str, ...] = ()
    says: str | None = None
    house: str = ""
    """The saved house rule that gives this answer, if one does."""


def set_title(name: str) -> str:
    titles = {"base": "the base game", DIAMOND: "Diamond Edition", UNOCORNS: "UNOcorns"}
    return titles.get(name) or "the " * (name == "first-edition") + printed_title(name)
