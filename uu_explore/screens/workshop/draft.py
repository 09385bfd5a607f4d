"""A card file that is being written: all its mistakes at once, and cards to copy into it."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from uu_explore.cases.custom_cards.sets import OwnSet, parse_card_file, read_checked, read_own
from uu_explore.cases.saving.writer import to_yaml
from uu_explore.core.data import data_dir
from uu_explore.core.document import Node, plain_text
from uu_explore.core.errors import InputError
from uu_explore.core.files import read_text
from uu_explore.core.words import fold
from uu_explore.games.unicorns.cards.read_sets import (
    built_in_cards,
    file_fields,
)

MOST_PROBLEMS = 20
_CARDS_LINE = re.compile(r"^( *)cards *: *(#.*)?\n", re.MULTILINE | re.IGNORECASE)
_FIRST_INDENT = re.compile(r"^ *(?=[^\s#])", re.MULTILINE)


class Draft(NamedTuple):
    cards: OwnSet | None
    """None if there are problems."""
    problems: list[InputError]
    lines: list[int]
    """Where each card starts."""


def read_draft(text: str, file: str) -> Draft:
    try:
        root = parse_card_file(text, file)
        nodes = file_fields(root)["cards"].entries("'cards'")
    except InputError as problem:
        return Draft(None, [problem], [])
    try:
        own = read_checked(root, Path(file).stem)
    except InputError as first:
        found = islice(_problems_of_each(root, nodes), MOST_PROBLEMS)
        distinct = {str(problem): problem for problem in (first, *found)}.values()
        return Draft(None, sorted(distinct, key=lambda each: each.line or 0)[:MOST_PROBLEMS], [])
    return Draft(own, [], [node.line for node in nodes.values()])


def _problems_of_each(root: Node, cards: dict[str, Node]) -> Iterator[InputError]:
    fields = file_fields(root)
    for name, card in cards.items():
        alone = replace(fields["cards"], value={name: card})
        try:
            read_own(replace(root, value=fields | {"cards": alone}))
        except InputError as problem:
            yield problem


def with_copy(text: str, name: str) -> tuple[str, int]:
    """The text with a renamed copy of one of the game's cards as its first, and the copy's line."""
    text = plain_text(text).rstrip("\n") + "\n"
    opening = _CARDS_LINE.search(text)
    if opening is None:
        if re.search(r"^ *[^\s#]", text, re.MULTILINE):
            raise InputError("a card can be copied in only under a line that says just 'cards:'.")
        return with_copy(f"{text.strip()}\ncards:".lstrip(), name)
    above, below = text[: opening.end()], text[opening.end() :]
    first = _FIRST_INDENT.search(below)
    indent = first[0] if first and len(first[0]) > len(opening[1]) else f"{opening[1]}  "
    key = to_yaml({_free_name(text, name): 0}).removesuffix(" 0\n")  # in quotes, if it must be
    entry = textwrap.indent(f"{key}\n{_source_of(name)}\n", indent)
    return above + entry + "\n" * bool(below.strip()) + below, above.count("\n") + 1


def _free_name(text: str, name: str) -> str:
    taken: set[str] = set()
    with suppress(InputError):
        taken = set(map(fold, file_fields(parse_card_file(text))["cards"].entries("'cards'")))
    names = (f"My {name}" + f" {number}" * (number > 1) for number in count(1))
    return next(each for each in names if fold(each) not in taken)


def _source_of(name: str) -> str:
    text = read_text(data_dir("cards") / "sets" / f"{built_in_cards()[name].set}.yaml")
    cards = file_fields(parse_card_file(text))["cards"].entries("'cards'")
    lines, start = text.splitlines(), cards[name].line
    end = min((node.line - 1 for node in cards.values() if node.line > start), default=len(lines))
    return textwrap.indent(textwrap.dedent("\n".join(lines[start:end])).rstrip(), "  ")
