"""A list of printed cards, one to a row: CSV as a spreadsheet saves it, or JSON."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import NamedTuple

from uu_explore.cases.custom_cards.wording import in_the_language
from uu_explore.core.document import Node
from uu_explore.core.errors import InputError
from uu_explore.core.words import counted, fold, listed, name_key
from uu_explore.games.unicorns.cards.card_set import CardSet
from uu_explore.games.unicorns.cards.model import UNKNOWN_FACE, Face
from uu_explore.games.unicorns.cards.read_nouns import plain_name
from uu_explore.games.unicorns.cards.read_sets import (
    REPLACES,
    THE_PRINTED_CARD,
    built_in_cards,
    check_named_cards,
    familiar_cards,
)
from uu_explore.games.unicorns.cards.vocabulary import MAX_COPIES, MAX_SET

SPREADSHEETS = (".csv", ".tsv")
_COLUMNS = {
    "name": ("name", "card name", "title", "card"),
    "type": ("type", "card type", "kind"),
    "text": ("text", "card text", "effect", "effect description", "description", "rules"),
    "copies": ("copies", "quantity", "qty", "count"),
}
"""Each column's headings, the likeliest first."""
_NEEDED = ("name", "type", "text")
_TITLE_ROWS = 20

Row = dict[str, Node]


class CardList(NamedTuple):
    file: Node
    """A card file of the rows that could be read."""
    unread: list[InputError]


def _columns(headings: Sequence[str]) -> dict[str, int]:
    """The place of each column that we read."""
    folded = [fold(heading.replace("\ufeff", "")) for heading in headings]
    found = {key: [name for name in names if name in folded] for key, names in _COLUMNS.items()}
    return {key: folded.index(names[0]) for key, names in found.items() if names}


def csv_rows(text: str, file: str) -> list[Row | InputError] | None:
    """The rows under the heading. None if the text has no heading, and so is no such list."""
    for delimiter in ",;\t|":
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
        try:
            headings = next(
                row for row in islice(reader, _TITLE_ROWS) if {*_NEEDED} <= _columns(row).keys()
            )
        except (StopIteration, csv.Error):
            continue
        columns = _columns(headings)
        width = max(at for at, heading in enumerate(headings, 1) if heading.strip())
        rows: list[Row | InputError] = []
        line = reader.line_num + 1
        try:
            for cells in reader:
                if "".join(cells).strip() and cells != headings:
                    rows.append(_csv_row(cells, columns, width, Node(None, file, line)))
                line = reader.line_num + 1
        except csv.Error as problem:
            raise InputError(f"the row's quotes do not pair up: {problem}.", file, line) from None
        return rows
    if file.lower().endswith(SPREADSHEETS):
        raise InputError(f"a list needs a row of headings, with {listed(_NEEDED)}.", file)
    return None


def _csv_row(
    cells: Sequence[str], columns: dict[str, int], width: int, place: Node
) -> Row | InputError:
    if "".join(cells[width:]).strip():
        return place.error("the row has more cells than headings. Put its text in quotes.")
    return {key: replace(place, value="".join(cells[at : at + 1])) for key, at in columns.items()}


def json_rows(root: Node) -> list[Row | InputError] | None:
    """The items of a list, which may stand under `cards`. None for a card file."""
    if isinstance(root.value, dict) and list(map(fold, root.value)) == ["cards"]:
        (root,) = root.value.values()
    return list(map(_json_row, root.value)) if isinstance(root.value, list) else None


def _json_row(item: Node) -> Row | InputError:
    if not isinstance(item.value, dict):
        return item.error(f"each card of a list needs {listed(_NEEDED)}.")
    values, nothing = list(item.value.values()), replace(item, value=None)
    row = {key: values[at] for key, at in _columns(list(item.value)).items()}
    return dict.fromkeys(_NEEDED, nothing) | row


def read_list(
    rows: Sequence[Row | InputError], file: str, read: Callable[[Node], CardSet]
) -> CardList:
    """Each row is `read` as a card file of its own, so that one fault hides no other."""
    if not 0 < len(rows) <= MAX_SET:
        raise InputError(f"a list must have from 1 to {MAX_SET:,} cards.", file)
    cards: dict[str, tuple[Face, Node]] = {}
    copies: dict[str, int] = {}
    unread = [row for row in rows if isinstance(row, InputError)]
    whole = [row for row in rows if not isinstance(row, InputError)]
    names = (plain_name(str(row["name"].value)) for row in whole)
    known = {**built_in_cards(), **dict.fromkeys(names, UNKNOWN_FACE)}
    for row in whole:
        try:
            face, card, number = _read_row(row, read, known)
            first, _ = cards.setdefault(name_key(face.name), (face, card))
            if not _plays_as(first, face):
                raise card.error(f"an earlier row has a different card called '{first.name}'.")
            copies[first.name] = copies.get(first.name, 0) + number
        except InputError as problem:
            unread.append(problem)
    parts: dict[str, dict[str, Node]] = {"reprints": {}, "cards": {}}
    for face, card in cards.values():
        number_node = replace(card, value=str(copies[face.name]))
        if face is built_in_cards().get(face.name):
            parts["reprints"][face.name] = number_node
        else:
            more = {"copies": number_node} if copies[face.name] > 1 else {}
            parts["cards"][face.name] = replace(card, value=card.entries("a card") | more)
    root = Node({key: Node(part, file, 0) for key, part in parts.items() if part}, file, 0)
    return CardList(root, sorted(unread, key=lambda problem: problem.line or 0))


def _file_of(name: str, card: Node) -> Node:
    return replace(card, value={"cards": replace(card, value={name: card})})


def _read_row(
    row: Row, read: Callable[[Node], CardSet], known: Mapping[str, Face]
) -> tuple[Face, Node, int]:
    """The row's card, which is the game's own if it plays as that does; its keys; its copies."""
    place, cells = row["name"], {key: _cell(node, key) for key, node in row.items()}
    if missing := [key for key in ("name", "type") if not cells[key]]:
        raise place.error(f"the row has no {missing[0]}.")
    name, number = cells["name"], re.sub(r"^[x×] ?|[.,]0+$", "", cells.get("copies") or "1")
    copies = replace(place, value=number).integer(f"the copies of '{name}'", 1, MAX_COPIES)
    card = replace(place, value={key: replace(place, value=cells[key]) for key in _NEEDED[1:]})
    printed = _printed_cards().get(name_key(name))
    name = printed.name if printed else name
    (card,) = in_the_language(_file_of(name, card)).entries("")["cards"].entries("").values()
    # A card of the game's can be read under its own name only if it says that it replaces it.
    keys = {REPLACES: replace(place, value=THE_PRINTED_CARD)} if printed else {}
    file = _file_of(name, replace(card, value=card.entries("") | keys))
    alone = read(file)
    check_named_cards(file, alone, known)
    (face,) = alone.faces
    if printed and _plays_as(printed, face) and not printed.kind.never:
        return printed, card, copies
    if printed and printed.name in familiar_cards():
        raise place.error(
            f"the row does not read as the game's '{name}', which is: “{printed.text}” "
            "If it is that card, take the row out; if not, rename it."
        )
    return face, card, copies


@cache
def _printed_cards() -> dict[str, Face]:
    return {name_key(name): face for name, face in built_in_cards().items()}


def _cell(node: Node, key: str) -> str:
    return "" if node.value is None else " ".join(node.text(f"'{key}'").split())


def _plays_as(one: Face, other: Face) -> bool:
    return (one.kind, one.text) == (other.kind, other.text)


def unread_rows(unread: Sequence[InputError], rows: int, file: str) -> InputError:
    """One error that has a line for each row."""
    lines = "".join(f"\n  line {problem.line}: {problem.cause}" for problem in unread)
    return InputError(
        f"{len(unread)} of {counted(rows, 'row')} cannot be read. Mend them, or load the others "
        f"in Python, with load_cards(..., skip_unread=True).{lines}",
        file,
    )
