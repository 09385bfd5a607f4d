"""All that we know of one card: its rulings, and the cards that it triggers or blocks."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from uu_explore.cases.library import rulings
from uu_explore.cases.model import CaseFile
from uu_explore.cases.reading.reader import read_case_file
from uu_explore.core.data import data_dir
from uu_explore.core.document import read_document
from uu_explore.core.ruleset import Card, Printing, Ruleset
from uu_explore.games.registry import ruleset
from uu_explore.interactions.relations import Relation, relations

if TYPE_CHECKING:
    import networkx as nx


class Ruling(NamedTuple):
    id: str
    title: str
    answer: str
    authority: str


@dataclass(frozen=True, eq=False)
class CardFacts:
    """What a card's page shows."""

    card: Card
    rules: Ruleset
    sets: tuple[str, ...] = ()
    """The sets that were asked for, which may be opt-in ones."""
    in_deck: int | None = None
    """Its copies in some deck, if the page is one of that deck's."""

    @property
    def copies(self) -> int:
        """How many are in that deck, or else in its box."""
        if self.in_deck is not None:
            return self.in_deck
        is_known = self.rules.catalogue().get(self.card.name) is self.card
        return self.rules.boxed(self.card.name)[0] if is_known else self.card.copies

    @property
    def printings(self) -> tuple[Printing, ...]:
        return self.rules.printings(self.card.name)

    @property
    def provenance(self) -> str:
        """How sure its set's facts are; nothing if they were checked against scans and lists."""
        return _set_notes().get(self.card.set, "")

    @cached_property
    def cards(self) -> Mapping[str, Card]:
        """The cards that can be in a game with it, and itself."""
        rules = self.rules
        shown = rules.browsable((*self.sets, self.card.set)).items()
        met = {name: card for name, card in shown if rules.base_for(name) == rules.base}
        return {**met, self.card.name: self.card}

    @cached_property
    def relations(self) -> tuple[Relation, ...]:
        """What it does to other cards, and they to it. That includes its own copies."""
        card = self.card
        others = (each for each in self.cards.values() if each is not card or self.copies > 1)
        found = (r for each in others for r in (*relations(card, each), *relations(each, card)))
        return tuple(dict.fromkeys(found))

    @cached_property
    def rulings(self) -> tuple[Ruling, ...]:
        """The rulings about it, those that name it in their question first."""
        if self.card.set not in ruleset(self.rules.id).set_ids():
            return ()
        name, found = self.card.name, []
        for ruling, path in rulings().items():
            if name in _text(path) and (relevance := _relevance(_case(path), name)) is not None:
                case = _case(path)
                if self._bears_on(case):
                    it = Ruling(ruling, case.title, case.answer, case.authority)
                    found.append((relevance, it))
        return tuple(ruling for _, ruling in sorted(found))

    def _bears_on(self, case: CaseFile) -> bool:
        """Whether the case has this very printing, and no opt-in card that was not asked for."""
        catalogue, asked = case.rules.catalogue(), (*self.sets, self.card.set)
        named = (name for cards in case.position.cards.values() for name in cards)
        if any(case.rules.is_opt_in(name) and catalogue[name].set not in asked for name in named):
            return False
        theirs, ours = catalogue[self.card.name], self.card
        return (theirs.type, theirs.text) == (ours.type, ours.text)

    def graph(self) -> nx.MultiDiGraph[str]:
        import networkx as nx

        graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
        graph.add_node(self.card.name)
        for source, kind, target, how in self.relations:
            graph.add_edge(source, target, kind=kind, how=how)
        for name in graph:
            graph.nodes[name].update(type=self.cards[name].type, text=self.cards[name].text)
        return graph


def card_page(
    card: Card, rules: Ruleset, sets: Sequence[str] = (), in_deck: int | None = None
) -> CardFacts:
    """The facts of a card under these rules. It need not be in their catalogue.

    A card that only another base has is shown in that base, unless it is `in_deck`.
    """
    if in_deck is None and rules.bases and card.name in rules.catalogue():
        rules = rules.with_base(rules.base_for(card.name))
    return CardFacts(card, rules, tuple(sets), in_deck)


@cache
def _set_notes() -> Mapping[str, str]:
    notes = read_document(data_dir("cards") / "set-notes.yaml").entries("the notes")
    return {name: note.text(name) for name, note in notes.items()}


@cache
def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


_case = cache(read_case_file)


def _relevance(case: CaseFile, name: str) -> int | None:
    """0 if the ruling's question names the card, 1 if its answer does, and otherwise None."""

    if not any(name in cards for cards in case.position.cards.values()):
        return None
    longer = [other for other in case.rules.catalogue() if name in other and other != name]
    for relevance, text in enumerate((case.title, case.answer)):
        for other in longer:
            text = text.replace(other, "")
        if re.search(rf"\b{re.escape(name)}", text):
            return relevance
    first = name.split()[0]
    nickname = sum(first in other.split() for other in {*case.rules.familiar(), name}) == 1
    return 0 if nickname and re.search(rf"\b{re.escape(first)}\b", case.title) else None
