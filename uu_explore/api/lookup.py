"""Looking up a card or a rule."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from uu_explore.api.cards import Sets, loaded, own_sets
from uu_explore.cases.lookup import find_card, find_rule
from uu_explore.core.rules import RuleEntry
from uu_explore.core.ruleset import Card, Ruleset
from uu_explore.core.words import fold
from uu_explore.interactions.card_page import CardFacts, card_page
from uu_explore.render.card_page import card_page_html, card_page_text
from uu_explore.render.markup import themed
from uu_explore.render.text.reference import rule_text

if TYPE_CHECKING:
    import networkx as nx


@dataclass(frozen=True, repr=False)
class CardPage:
    """A card. Its `text` is generated from what it does, and `rules` are the ids of its rules.

    >>> uu.card("blinding light").graph().has_edge("Blinding Light", "Stabby the Unicorn")
    True
    """

    name: str
    type: str
    set: str
    copies: int
    text: str
    rules: tuple[str, ...]
    _facts: CardFacts = field(compare=False)

    @property
    def rulings(self) -> tuple[str, ...]:
        """The ids of the library's rulings about it, the closest first."""
        return tuple(ruling.id for ruling in self._facts.rulings)

    @property
    def printings(self) -> dict[str, str]:
        """If the name has several that play differently, the text of each, by its base."""
        return {each.base: each.card.text for each in self._facts.printings}

    def graph(self) -> nx.MultiDiGraph[str]:
        """The cards that it triggers or blocks, and those that trigger or block it.

        An edge runs from the card that acts, and has a `kind` (triggers or blocks) and `how`.
        """
        return self._facts.graph()

    def __repr__(self) -> str:
        return card_page_text(self._facts)

    def _repr_html_(self) -> str:
        return themed(card_page_html(self._facts))


@dataclass(frozen=True, repr=False)
class RulePage:
    """A rule in our wording. `authority` is printed, publisher, wiki or ours.

    >>> uu.rule("once-per-link").authority
    'printed'
    """

    id: str
    title: str
    summary: str
    text: str
    authority: str
    sources: tuple[str, ...]
    _entry: RuleEntry = field(compare=False)

    def __repr__(self) -> str:
        return rule_text(self._entry)

    def _repr_html_(self) -> str:
        from uu_explore.render.notebook import rule_html

        return rule_html(self._entry)


def card(name: str, *, sets: Sets = (), base: str | None = None) -> CardPage:
    """A card of any of the games or of your own `sets`, by its name or a short name.

    Of a name with two printings, it is the one that `base` has.

    >>> uu.card("stabby").name
    'Stabby the Unicorn'
    """
    it, rules = find_card(name, own_sets(sets), base)
    return page_of(it, rules, [fold(each) for each in loaded(sets) if isinstance(each, str)])


def page_of(
    it: Card, rules: Ruleset, sets: Sequence[str] = (), copies: int | None = None
) -> CardPage:
    facts = card_page(it, rules, sets, copies)
    return CardPage(it.name, it.type, it.set, facts.copies, it.text, it.rules, facts)


def rule(id: str) -> RulePage:
    """A rule by its id. Every step, question and refusal names one.

    >>> uu.rule(uu.new_game().question.rule).id
    'setup'
    """
    it = find_rule(id)
    return RulePage(it.id, it.title, it.summary, it.text, it.authority, it.sources, it)
