"""A user's own card set."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias

from uu_explore.cases.custom_cards.lists import SPREADSHEETS
from uu_explore.cases.custom_cards.sets import (
    SUFFIXES,
    OwnSet,
    check_set_name,
    combined,
    parse_own,
    read_own_file,
)
from uu_explore.cases.library import is_yaml_text
from uu_explore.cases.saving.writer import to_yaml
from uu_explore.core.errors import InputError
from uu_explore.render.own_cards import set_html, set_text


class CardSet:
    """Cards of your own, to give to `sets=`. Make one with `load_cards`.

    >>> mine = uu.load_cards("cards: {Jane: {type: basic unicorn}}")
    >>> uu.card("Jane", sets=[mine]).set
    'my-cards'
    """

    _unread: tuple[InputError, ...] = ()  # older pickles have none

    def __init__(self, own: OwnSet, unread: Iterable[InputError] = ()) -> None:
        self._own, self._unread = own, tuple(unread)

    @property
    def name(self) -> str:
        """The file's `name`, or else the name of the file."""
        return self._own.name or self._own.id

    @property
    def cards(self) -> dict[str, str]:
        """The English that is generated for each card, by its name."""
        return {face.name: face.text for face in self._own.faces}

    @property
    def text(self) -> str:
        """The set as a card file."""
        return to_yaml(self._own.file_data())

    @property
    def unread(self) -> list[InputError]:
        """Why each row was left out, of a list that was loaded with `skip_unread`."""
        return list(self._unread)

    def __eq__(self, other: object) -> bool:
        return self._own == other._own if isinstance(other, CardSet) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._own)

    def __repr__(self) -> str:
        return set_text(self._own, self._unread)

    def _repr_html_(self) -> str:
        return set_html(self._own, self._unread)


OneSet: TypeAlias = str | os.PathLike[str] | CardSet
Sets: TypeAlias = OneSet | Iterable[OneSet]
"""Names of expansions, sets from `load_cards`, and whatever that takes."""


def load_cards(source: str | os.PathLike[str], *, skip_unread: bool = False) -> CardSet:
    """Read a card file, from its path or from YAML text. It is data, and runs no code.

    It can also be a CSV or JSON list of printed cards, with `name`, `type`, `text` and `copies`.
    The error then names every row that cannot be read. With `skip_unread`, the others are loaded.

    >>> mine = uu.load_cards("cards: {Windfall: {type: magic, when played: {draw: 2 cards}}}")
    >>> mine.cards
    {'Windfall': 'Draw 2 cards.'}

    Only games and cases that are given it, as in `new_game(sets=[mine])`, have its cards.
    """
    if not isinstance(source, str | os.PathLike) or not os.fspath(source).strip():
        raise InputError(f"cards are a path or YAML text, not {source!r:.60}.")
    unread: list[InputError] | None = [] if skip_unread else None
    if isinstance(source, str) and is_yaml_text(source):
        own = parse_own(source, unread=unread)
    else:
        own = read_own_file(Path(os.path.expanduser(source)), unread)
    return CardSet(own, unread or ())


def loaded(sets: Sets | None) -> list[str | CardSet]:
    """Each set as the name of an expansion, or with its file read."""
    several = isinstance(sets, Iterable) and not isinstance(sets, str)
    given = list(sets) if several else [] if sets is None else [sets]  # type: ignore[arg-type]
    return [_loaded(each) for each in given]


def _loaded(each: object) -> str | CardSet:
    if isinstance(each, str):
        is_cards = each.lower().endswith((*SUFFIXES, *SPREADSHEETS)) or is_yaml_text(each)
        return load_cards(each) if is_cards else each
    if isinstance(each, os.PathLike):
        return load_cards(each)
    if isinstance(each, CardSet):
        return each
    raise InputError(
        f"a set is an expansion's name, a card file, or what load_cards gives; not {each!r:.60}."
    )


def split_sets(sets: Sets | None) -> tuple[list[str], tuple[OwnSet, ...]]:
    """The names of expansions, and the user's own sets."""
    given = loaded(sets)
    own = combined(each._own for each in given if isinstance(each, CardSet))
    return [each for each in given if isinstance(each, str)], own


def own_sets(sets: Sets | None) -> tuple[OwnSet, ...]:
    """The user's own sets among `sets`. Names of expansions are checked, and left out."""
    names, own = split_sets(sets)
    for name in names:
        check_set_name(name)
    return own
