"""A user's own card sets, and the rulesets that include them."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from uu_explore.cases.custom_cards.lists import Row, csv_rows, json_rows, read_list, unread_rows
from uu_explore.cases.custom_cards.wording import TEXT, in_the_language
from uu_explore.cases.reading.names import CardNames
from uu_explore.cases.reading.tidy import parse_typed
from uu_explore.core.document import Node, node_of
from uu_explore.core.errors import InputError
from uu_explore.core.files import read_text
from uu_explore.core.ruleset import Ruleset
from uu_explore.core.words import fold
from uu_explore.core.yaml_syntax import TAB_AMONG_SPACES, tab_among_spaces
from uu_explore.games.registry import GAMES, ruleset
from uu_explore.games.unicorns.cards.card_set import CardSet
from uu_explore.games.unicorns.cards.read_sets import (
    FAMILIAR_SETS,
    OPT_IN_SETS,
    built_in_cards,
    check_named_cards,
    familiar_cards,
    file_fields,
    read_set,
    set_ids,
)
from uu_explore.games.unicorns.cards.vocabulary import DETAILS, FORMAT, VERBS

UNNAMED = "my-cards"
SUFFIXES = (".yaml", ".yml", ".json", ".txt")
MAX_SETS = 20
_LONGEST_ID = 40
_KEYS = frozenset(("format", "name", "type", "copies", "among", TEXT, *VERBS, *DETAILS))
_COUNTED = re.compile(r"(?:[ \d)]x| ?[×*]) ?\d+$")


@dataclass(frozen=True, slots=True, eq=False)
class OwnSet(CardSet):
    """Equal to any other with the same id and cards, wherever it was read."""

    source: str
    """The card file as JSON."""
    name: str = ""
    """What the user calls it. That is its id, unless a later set of ours has taken that."""

    def data(self) -> dict[str, Any]:
        return dict(json.loads(self.source))

    def file_data(self) -> dict[str, Any]:
        """The keys of a card file that reads back as this set."""
        return {"format": FORMAT, "name": self.id, **self.data()}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, OwnSet) and (self.id, self.source) == (other.id, other.source)

    def __hash__(self) -> int:
        return hash((self.id, self.source))

    def __reduce__(self) -> tuple[Any, ...]:
        return set_from_json, (self.id, self.source)


@lru_cache(maxsize=8)
def set_from_json(name: str, source: str) -> OwnSet:
    """The set with this id and this `OwnSet.source`. Pickles name this function."""
    return read_own(node_of(json.loads(source)), name)


def plain_data(node: Node) -> Any:
    """A node as dicts, lists, text and whole numbers."""
    if isinstance(node.value, dict):
        return {key: plain_data(item) for key, item in node.value.items()}
    if isinstance(node.value, list):
        return [plain_data(item) for item in node.value]
    is_number = node.value is not None and re.fullmatch(r"0|-?[1-9][0-9]{0,8}", node.value)
    return int(is_number[0]) if is_number else node.value


def read_own(root: Node, name: str = UNNAMED) -> OwnSet:
    """The set in a parsed card file. `name` is the set's, unless the file gives one."""
    return _read_written(in_the_language(root), name)


def _read_written(root: Node, name: str) -> OwnSet:
    """As `read_own`, once every printed text is in the card language."""
    parts = file_fields(root)
    if "name" in parts and parts["name"].value is not None:
        name = parts["name"].text("'name'")
    read = read_set(root, _id_for(name, set_ids()), built_in_cards())
    _check_types(parts.get("types"))
    _check_names(read, parts["cards"])
    data = {key: plain_data(parts[key]) for key in ("types", "reprints", "cards") if key in parts}
    return OwnSet(
        read.id, read.faces, read.reprints, json.dumps(data), _id_for(name, FAMILIAR_SETS)
    )


def parse_card_file(text: str, file: str = "") -> Node:
    try:
        return parse_typed(text, file, _KEYS)
    except InputError as problem:
        if not re.match(r"'(and|then|or)\b[^']*' is given twice", problem.cause):
            raise
        advice = "To use a joining word again, indent it to be level with the verb above it."
        raise InputError(f"{problem.cause} {advice}", problem.file, problem.line) from None


def read_checked(root: Node, name: str = UNNAMED) -> OwnSet:
    """As `read_own`, for a whole file: every card that its cards look for must exist."""
    root = in_the_language(root)
    own = _read_written(root, name)
    check_named_cards(root, own, built_in_cards())
    return own


def parse_own(text: str, file: str = "", unread: list[InputError] | None = None) -> OwnSet:
    """The set in a card file's text, or a list's. `file` is named in errors, and may name the set.

    A list's rows that cannot be read are an error, unless there is an `unread` to add them to.
    """
    if (rows := csv_rows(text, file)) is not None:
        return _own_of_rows(rows, file, unread)
    try:
        root = parse_card_file(text, file)
        if (rows := json_rows(root)) is not None:
            return _own_of_rows(rows, file, unread)
        own = read_checked(root, Path(file).stem)
    except InputError as problem:
        # One tab among spaces often still parses, and then gets an error about something else.
        tab = tab_among_spaces(text, problem.line + 1) if problem.line else None
        if tab and problem.line and tab >= problem.line:
            raise InputError(TAB_AMONG_SPACES, problem.file, tab) from None
        raise
    return own


def _own_of_rows(
    rows: Sequence[Row | InputError], file: str, unread: list[InputError] | None
) -> OwnSet:
    root, faults = read_list(rows, file, read_own)
    has_cards = "cards" in root.entries("a list")
    if faults and (unread is None or not has_cards):
        raise unread_rows(faults, len(rows), file)
    if not has_cards:
        raise root.error("the game has all of these cards already. For more of them, use copies.")
    (unread if unread is not None else []).extend(faults)
    return read_own(root, Path(file).stem)


def read_own_file(path: Path, unread: list[InputError] | None = None) -> OwnSet:
    if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise InputError("a workbook cannot be read. Save its sheet as CSV.", str(path))
    return parse_own(read_text(path), str(path), unread)


def check_set_name(name: str) -> None:
    """Raise an InputError unless it is one of our sets. An opt-in set is never suggested."""
    if fold(name) not in OPT_IN_SETS:
        node_of(name).one_of("a set", [each for each in set_ids() if each not in OPT_IN_SETS])


def _id_for(name: str, taken: Collection[str]) -> str:
    word = "-".join(re.findall(r"[^\W_]+", fold(name)))[:_LONGEST_ID].strip("-") or UNNAMED
    return f"my-{word}" if word in taken else word


def _check_types(types: Node | None) -> None:
    for name, node in types.entries("'types'").items() if types else ():
        others = (ruleset(game) for game in GAMES if not ruleset(game).takes_own_cards)
        catalogues = (familiar_cards(), *(rules.catalogue() for rules in others))
        taken = {card.type for cards in catalogues for card in cards.values()}
        if fold(name).removesuffix(" unicorn") in taken:
            raise node.error(f"'{name}' is a type that one of the games has. Give it another name.")


@cache
def _familiar_names() -> CardNames:
    """A user's card may have the name of any other card of ours, which it then hides."""
    return CardNames(familiar_cards())


def _check_names(read: CardSet, cards: Node) -> None:
    """Refuse a name that a case could not spell, or could take for another card's."""
    usual = _familiar_names()
    own = CardNames({face.name: face for face in read.faces})
    for face, node in zip(read.faces, cards.entries("'cards'").values(), strict=True):
        name, typed = face.name, f"{fold(face.name)} "
        if ";" in name or _COUNTED.search(fold(name)) or not re.search(r"\w", name):
            raise node.error(
                f"a case could not name '{name}'. A name needs a letter or a digit, "
                "has no ';', and does not end in a count such as 'x2'."
            )
        if (twin := usual.exact(typed) or own.exact(typed)) != name:
            raise node.error(f"'{name}' is too like '{twin}' to be told apart. Rename it.")


def with_only(own: OwnSet, names: Collection[str]) -> dict[str, Any]:
    """The data of a card file with just these of its cards, and the types that they need."""
    data = own.data()
    kept = [face.name in names for face in own.faces]
    cards = {
        name: card for (name, card), keep in zip(data["cards"].items(), kept, strict=True) if keep
    }
    used = {f"{face.type} unicorn" for face in own.faces if face.name in names}
    types = {name: kind for name, kind in (data.get("types") or {}).items() if fold(name) in used}
    return ({"types": types} if types else {}) | {"cards": cards}


def combined(sets: Iterable[OwnSet]) -> tuple[OwnSet, ...]:
    """Sets that can be in one game. A card that is given twice, and is the same, counts once."""
    together: list[OwnSet] = []
    for own in dict.fromkeys(sets):
        if len(together) == MAX_SETS:
            raise InputError(f"there are over {MAX_SETS} sets of your own, the limit.")
        if together and (new := _new_card_names(own, together)) != {
            face.name for face in own.faces
        }:
            if not new:
                continue
            own = read_own(node_of(own.data() | with_only(own, new)), own.id)
        ids = [each.id for each in together]
        if own.id in ids:
            numbered = (f"{own.id[: _LONGEST_ID - 3]}-{n}" for n in range(2, MAX_SETS + 2))
            own = set_from_json(next(name for name in numbered if name not in ids), own.source)
        together.append(own)
    return tuple(together)


def _new_card_names(own: OwnSet, earlier: Sequence[OwnSet]) -> set[str]:
    """The names in `own` that no `earlier` set has. A different card of one name is an error."""
    faces = {face.name: face for each in earlier for face in each.faces}
    names, new = CardNames(faces), set()
    for face in own.faces:
        twin = faces.get(names.exact(face.name) or "")
        if twin is None:
            new.add(face.name)
        elif (twin.name, twin.kind, twin.text) != (face.name, face.kind, face.text):
            raise InputError(
                f"the sets '{twin.set}' and '{own.id}' have different cards called "
                f"'{face.name}'. Rename one, or leave a set out."
            )
    return new


def own_of(rules: Ruleset) -> tuple[OwnSet, ...]:
    """The user's own sets in a ruleset."""
    return tuple(each for each in rules.extra if isinstance(each, OwnSet))


def rules_with(game: str, own: tuple[OwnSet, ...]) -> Ruleset:
    """The rules of a game, with sets that are already `combined`."""
    return _extended(game, own) if own else ruleset(game)


@lru_cache(maxsize=8)
def _extended(game: str, own: tuple[OwnSet, ...]) -> Ruleset:
    return ruleset(game).with_sets(own)
