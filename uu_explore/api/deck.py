"""Listing a deck's cards."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, overload

from uu_explore.api.cards import Sets, split_sets
from uu_explore.api.chains import LIMIT, Chains, longest_chains_of, loops_of
from uu_explore.api.lookup import CardPage, page_of
from uu_explore.cases.custom_cards.sets import rules_with
from uu_explore.cases.house import on_base
from uu_explore.cases.reading.options import read_copies, read_game, read_sets
from uu_explore.core.document import Node, node_of
from uu_explore.core.ruleset import Card, Ruleset
from uu_explore.core.words import fold, listed
from uu_explore.games.registry import DEFAULT_GAME
from uu_explore.games.unicorns.cards.filters import (
    triggers_meant,
    triggers_of,
    verbs_meant,
    verbs_of,
)
from uu_explore.games.unicorns.cards.model import Face
from uu_explore.render.gallery import gallery_html, gallery_text

if TYPE_CHECKING:
    import pandas

Words = str | Iterable[str] | None
_COLUMNS = ("name", "type", "set", "copies", "does", "when", "text")


class CardList(Sequence[CardPage]):
    """Pages of a deck's cards, each with its `copies` in that deck. Make one with `cards`.

    >>> neighs = uu.cards(type="neigh")
    >>> [(page.name, page.copies) for page in neighs]
    [('Neigh', 14), ('Super Neigh', 1)]
    >>> int(neighs.table["copies"].sum())
    15
    """

    def __init__(self, pages: Sequence[CardPage], title: str, rules: Ruleset) -> None:
        self._pages = tuple(pages)
        self._title = title
        self._rules = rules

    @cached_property
    def table(self) -> pandas.DataFrame:
        """A row for each card: its name, type, set, copies, verbs, triggers and text."""
        import pandas

        rows = (
            (page.name, page.type, page.set, page.copies, ", ".join(_does(card)),
             ", ".join(_when(card)), page.text)
            for page, (card, _) in zip(self._pages, self._counted(), strict=True)
        )  # fmt: skip
        return pandas.DataFrame(rows, columns=_COLUMNS).astype({"copies": int})

    def loops(self, *, limit: int = LIMIT) -> Chains:
        """Chains of these cards that come back to a position. It tries up to `limit` positions."""
        return loops_of(self._rules, self._copies(), limit)

    def longest_chains(self, count: int = 5, *, limit: int = LIMIT) -> Chains:
        """The longest chains of these cards, with no loop, that `limit` positions bring out."""
        return longest_chains_of(self._rules, self._copies(), count, limit)

    def _copies(self) -> dict[str, int]:
        return {page.name: page.copies for page in self._pages}

    def _counted(self) -> list[tuple[Card, int]]:
        return [(page._facts.card, page.copies) for page in self._pages]

    @overload
    def __getitem__(self, index: int) -> CardPage: ...
    @overload
    def __getitem__(self, index: slice) -> CardList: ...
    def __getitem__(self, index: int | slice) -> CardPage | CardList:
        if isinstance(index, slice):
            return CardList(self._pages[index], self._title, self._rules)
        return self._pages[index]

    def __len__(self) -> int:
        return len(self._pages)

    def __eq__(self, other: object) -> bool:
        return self._pages == other._pages if isinstance(other, CardList) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._pages)

    def __repr__(self) -> str:
        return gallery_text(self._title, self._counted())

    def _repr_html_(self) -> str:
        return gallery_html(self._title, self._counted())


def cards(
    game: str = DEFAULT_GAME,
    *,
    base: str | None = None,
    sets: Sets = (),
    copies: Mapping[str, int] | None = None,
    players: int | None = None,
    type: Words = None,
    does: Words = None,
    when: Words = None,
    text: Words = None,
) -> CardList:
    """The cards of a deck, Babies too. `base`, `sets` and `copies` are as for `new_game`.

    With `players=2` it is the two-player deck. A card must pass every filter that is given, and
    any one item of a list: `type` is such as "upgrade" or "unicorn", `does` a verb such as "steal",
    `when` words of a trigger such as "enters", or "always", and `text` a part of its name or text.

    >>> [page.name for page in uu.cards(type="unicorn", does="steal")]
    ['Alluring Narwhal', 'Seductive Unicorn']
    >>> sum(page.copies for page in uu.cards(copies={"Neigh": 0}))
    113
    """
    names, own = split_sets(sets)
    rules = on_base(rules_with(read_game(node_of(game)).id, own), base)
    rules = read_copies(node_of(copies), rules)
    added = (*read_sets(node_of(names), rules), *(each.id for each in own))
    seats = None
    if players is not None:
        seats = node_of(players).integer("players", rules.seats[0], rules.seats[-1])
    deck, catalogue = rules.deck(added, seats), rules.catalogue()
    tests = list(_tests(rules, type, does, when, text))
    kept = [catalogue[name] for name in deck if all(test(catalogue[name]) for test in tests)]
    if rules.bases:
        types = list(dict.fromkeys(card.type for card in catalogue.values()))
        kept.sort(key=lambda card: (types.index(card.type), fold(card.name)))
    more = [rules.set_title(name) for name in added if name in rules.expansions(opt_in=True)]
    title = rules.title + f", with {listed(more)}" * bool(more) + ", for two" * (seats == 2)
    pages = [page_of(card, rules, added, deck[card.name]) for card in kept]
    return CardList(pages, title, rules)


def _tests(
    rules: Ruleset, type: Words, does: Words, when: Words, text: Words
) -> Iterator[Callable[[Card], object]]:
    if type is not None:
        known = sorted({kind for card in rules.catalogue().values() for kind in _kinds(card)})
        kinds = {_kind(node, known) for node in _items(type, "type")}
        yield lambda card: kinds & _kinds(card)
    if does is not None:
        verbs = {verb for node in _items(does, "does") for verb in verbs_meant(node)}
        yield lambda card: verbs.intersection(_does(card))
    if when is not None:
        triggers = {key for node in _items(when, "when") for key in triggers_meant(node)}
        yield lambda card: triggers.intersection(_when(card))
    if text is not None:
        parts = [fold(node.text("text")) for node in _items(text, "text")]
        yield lambda card: any(part in fold(f"{card.name} | {card.text}") for part in parts)


def _items(words: Words, what: str) -> list[Node]:
    several = isinstance(words, Iterable) and not isinstance(words, str)
    return node_of(list(words or ()) if several else words).items(what)


def _kinds(card: Card) -> set[str]:
    """What a card counts as: a Magical Unicorn is `magical` and `unicorn`."""
    return {card.type, *(card.tags - {"stays"} if isinstance(card, Face) else ())}


def _kind(node: Node, known: Sequence[str]) -> str:
    """The kind that is meant by such as `Magical Unicorns` or `Magic card`."""
    typed = fold(node.text("type")).removesuffix("s").removesuffix(" card")
    short = typed.removesuffix(" unicorn")
    return short if short in known else node.one_of("type", known)


def _does(card: Card) -> tuple[str, ...]:
    return verbs_of(card) if isinstance(card, Face) else ()


def _when(card: Card) -> tuple[str, ...]:
    return triggers_of(card) if isinstance(card, Face) else ()
