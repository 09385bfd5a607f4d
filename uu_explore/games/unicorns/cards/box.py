"""The cards that a table plays with: a base, its printings, the user's sets and their changes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from uu_explore.core.ruleset import Printing
from uu_explore.core.words import name_key
from uu_explore.games.unicorns.cards.card_set import CardSet
from uu_explore.games.unicorns.cards.catalogue import Catalogue
from uu_explore.games.unicorns.cards.read_sets import (
    BASE_SETS,
    OPT_IN_SETS,
    built_in_cards,
    built_in_set,
    names_in,
    replaces_printed,
    set_ids,
)

DEFAULT_BASE = next(iter(BASE_SETS))
BASE_TITLES = {
    "second-edition": "second edition",
    "first-edition": "first edition",
    "control": "Control",
    "chaos": "Chaos",
}


def set_title(set_id: str) -> str:
    """A set as a sentence names it: `first edition`, `Unicorns of Legend`."""
    bases = {BASE_SETS[base]: title for base, title in BASE_TITLES.items()}
    words = set_id.upper() if set_id in OPT_IN_SETS else set_id.replace("-", " ").title()
    return bases.get(set_id, words.replace(" Of ", " of "))


@dataclass(frozen=True)
class Box:
    base: str = DEFAULT_BASE
    own: tuple[CardSet, ...] = ()
    copies: tuple[tuple[str, int], ...] = ()
    """How many the deck has of these cards, whatever its sets say."""
    printed_as: str = ""
    """The base whose printings are used, if it is not `base`."""

    def card_set(self, set_id: str) -> CardSet:
        return next((each for each in self.own if each.id == set_id), None) or built_in_set(set_id)

    @cached_property
    def own_cards(self) -> Mapping[str, str]:
        """The set of each of the user's cards, by its name."""
        return {face.name: each.id for each in self.own for face in each.faces}

    @cached_property
    def catalogue(self) -> Catalogue:
        """One card for each name: the user's, or the base's printing, or else the earliest."""
        base = BASE_SETS[self.printed_as or self.base]
        homes = {**built_in_cards().homes, **dict.fromkeys(names_in(base), base)}
        if taken := set(map(name_key, self.own_cards)):
            homes = {name: home for name, home in homes.items() if name_key(name) not in taken}
        return Catalogue({**homes, **self.own_cards}, self.card_set)

    @cached_property
    def _hidden(self) -> frozenset[str]:
        faces = (face for each in self.own for face in each.faces)
        return frozenset(name_key(face.name) for face in faces if not replaces_printed(face))

    @cached_property
    def _known_contents(self) -> dict[str, Counter[str]]:
        return {}

    def contents(self, set_id: str) -> Mapping[str, int]:
        """A set's cards with their copies, without those that a card of the user's hides."""
        if set_id not in self._known_contents:
            self._known_contents[set_id] = self._count(set_id)
        return self._known_contents[set_id]

    def _count(self, set_id: str) -> Counter[str]:
        cards = self.card_set(set_id)
        held = Counter({face.name: face.copies for face in cards.faces}) + Counter(cards.reprints)
        hidden = () if cards in self.own else self._hidden
        return Counter(
            {n: held[n] for n in held if n in self.catalogue and name_key(n) not in hidden}
        )

    def deck(self, sets: Iterable[str], two_players: bool) -> Counter[str]:
        """Every card of a game with these sets, Babies too."""
        cards: Counter[str] = Counter()
        for name in dict.fromkeys(sets):
            cards.update(self.contents(name))
        if two_players:
            kept = (name for name in cards if self.catalogue[name].two_players != "leave out")
            cards = Counter({name: cards[name] for name in kept})
        return +Counter({**cards, **dict(self.copies)})

    def printings(self, card: str) -> tuple[Printing, ...]:
        """Each printing of a name, if it has several that play differently."""
        if card in self.own_cards or card not in self.catalogue:
            return ()
        found = [Printing(DEFAULT_BASE, "", built_in_cards()[card])]
        for base, set_id in BASE_SETS.items():
            if set_id in set_ids() and card in names_in(set_id):
                face = next(each for each in built_in_set(set_id).faces if each.name == card)
                if all((face.type, face.text) != (it.card.type, it.card.text) for it in found):
                    found.append(Printing(base, "", face))
        titled = (each._replace(title=set_title(each.card.set)) for each in found)
        return tuple(titled) if len(found) > 1 else ()
