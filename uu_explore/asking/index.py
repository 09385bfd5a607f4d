"""The search index: plain data, the same in Python, in the cache and in the site."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from uu_explore.asking.terms import stem

UNICORNS, DIAMOND, UNOCORNS = "unstable-unicorns", "diamond", "unocorns"


def family_of(game: str) -> str:
    """The id of the game whose words and rulings this one shares."""
    return UNICORNS if game == DIAMOND else game


class AskedBox(NamedTuple):
    """Which cards of Unstable Unicorns a question is about."""

    base: str = ""
    """Empty for the usual one."""
    opt_in: bool = False


USUAL_BOX = AskedBox()


class Entry(NamedTuple):
    """A ruling, a rule or a card."""

    kind: str
    id: str
    title: str
    answer: str
    game: str
    rules: list[str]
    cards: list[str]
    authority: str = ""
    source: str = ""
    disputed: str = ""
    """For a rule: what another source says."""
    basis: str = ""
    """For a ruling that needs options: the weakest of its authority and theirs."""
    needs: str = ""
    """For a ruling: the options that it sets to other than their defaults."""
    changed_rules: tuple[str, ...] = ()
    """The rules that those options change."""
    about: tuple[str, ...] = ()
    """The cards and kinds of card that its title names."""
    headings: tuple[tuple[str, ...], ...] = ()
    """The terms of its title, in order, and then those of each other wording."""
    spelt_out: str = ""
    """For a ruling: its answer, in words that hold however the question was put."""
    type: str = ""
    """For a card."""
    edition: str = ""
    expanded: bool = False
    """Whether it takes an expansion, or a card of another base."""
    base: str = ""
    """For a card that is found only in a base other than the usual: that base."""


class Corpus(NamedTuple):
    """The terms of one family of games, and the entries that hold each."""

    phrases: dict[str, list[str]]
    """The terms that each run of word stems stands for."""
    weights: dict[str, float]
    """For each term, a weight that is higher the rarer it is."""
    postings: dict[str, list[tuple[int, float]]]
    """For each term, the entries that hold it, and how strongly, up to 1."""


@dataclass(frozen=True, eq=False)
class Index:
    entries: list[Entry]
    corpora: dict[str, Corpus]
    """By the id of each family of games."""
    words: list[str]
    """Every word that we know, those most worth correcting to first."""
    names: int
    """How many of those, from the first, are in the names of cards."""
    real_words: list[str]
    """English words that are close to one of ours, and must not be corrected to it."""
    never_in_names: list[str]
    """Verbs and opinions, which do not make the name of a card when they stand before one."""
    before_verbs: list[str]
    """Words such as “I” and “to”, after which a word that we do not know is a verb."""
    jargon: list[str]
    """The terms that show a question to be about a card game."""
    kinds: dict[str, list[str]]
    """The members of each kind of card, the plainest first."""
    lacked: dict[str, str]
    """The cards, sets and games that we do not have; for a card, with the set that it is from."""
    editions: dict[str, str]
    """Each game's title, by its id."""
    box: AskedBox
    opt_in_names: list[str]
    """The names of the opt-in cards. They must not be shown."""

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(map(stem, self.words))

    @cached_property
    def real(self) -> frozenset[str]:
        return frozenset(self.real_words)

    @cached_property
    def _numbers(self) -> dict[tuple[str, str], int]:
        return {(entry.kind, entry.id): number for number, entry in enumerate(self.entries)}

    def number(self, kind: str, id: str) -> int | None:
        """An entry's place in `entries`; None if there is no such entry."""
        return self._numbers.get((kind, id))

    def entry(self, kind: str, id: str) -> Entry:
        return self.entries[self._numbers[kind, id]]

    def cards(self, names: Iterable[str]) -> list[Entry]:
        """The entries of those of the cards that have one. A user's own card has none."""
        return [self.entry("card", name) for name in names if ("card", name) in self._numbers]

    def as_json(self) -> dict[str, Any]:
        return {
            "entries": [entry._asdict() for entry in self.entries],
            "corpora": {family: corpus._asdict() for family, corpus in self.corpora.items()},
            "words": self.words,
            "names": self.names,
            "real_words": self.real_words,
            "never_in_names": self.never_in_names,
            "before_verbs": self.before_verbs,
            "jargon": self.jargon,
            "kinds": self.kinds,
            "lacked": self.lacked,
            "editions": self.editions,
            "box": self.box,
            "opt_in_names": self.opt_in_names,
        }

    @staticmethod
    def from_json(data: dict[str, Any]) -> Index:
        entries = [Entry(**entry) for entry in data["entries"]]
        corpora = {family: Corpus(**corpus) for family, corpus in data["corpora"].items()}
        fields: dict[str, Any] = {**data, "entries": entries, "corpora": corpora}
        fields["box"] = AskedBox(*data["box"])
        return Index(**fields)
