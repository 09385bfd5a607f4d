"""Reading a card file, and the sets that come with the package."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from itertools import islice

from uu_explore.core.data import data_dir
from uu_explore.core.document import Node, check_format, read_document
from uu_explore.core.machine import UNKNOWN
from uu_explore.core.rules import rulebook
from uu_explore.core.words import fold, listed, suggest
from uu_explore.games.unicorns.cards.card_set import CardSet
from uu_explore.games.unicorns.cards.catalogue import Catalogue
from uu_explore.games.unicorns.cards.citations import rules_for
from uu_explore.games.unicorns.cards.english import card_text
from uu_explore.games.unicorns.cards.mistakes import known_fields
from uu_explore.games.unicorns.cards.model import THIS_CARD, Ability, CardType, Face
from uu_explore.games.unicorns.cards.read_effects import read_ability
from uu_explore.games.unicorns.cards.read_nouns import plain_name
from uu_explore.games.unicorns.cards.read_statics import read_statics, read_verbs
from uu_explore.games.unicorns.cards.vocabulary import (
    FORMAT,
    MAX_COPIES,
    MAX_NAME,
    MAX_SET,
    TRIGGERS,
    TWO_PLAYERS,
    TYPES,
)

BASE_SET = "base"

FAMILIAR_SETS = (
    BASE_SET, "adventures", "diamond", "dragons", "rainbow-apocalypse", "unicorns-of-legend",
)  # fmt: skip
"""Users' files were written when these were all. No other set may change what those files mean."""

BASE_SETS = {
    "second-edition": BASE_SET,
    "first-edition": "first-edition",
    "control": "control",
    "chaos": "chaos",
}
"""The set of each base. It may print its own card under a name that an earlier set has."""

OPT_IN_SETS = ("nsfw",)

_ORDER = (*FAMILIAR_SETS, "first-edition", "control", "chaos", "christmas", "nightmares", "nsfw")
"""Cards are numbered in this order, so seeded games depend on it."""

REPLACES, THE_PRINTED_CARD = "replaces", "the printed card"

_TAKEN_TYPES = {UNKNOWN, *(tag for kind in TYPES.values() for tag in kind.tags)}
_FILE_KEYS = ("format", "name", "types", "reprints", "cards")
_CARD_KEYS = ("type", "copies", "with two players", REPLACES, "always", *TRIGGERS)


@cache
def set_ids() -> tuple[str, ...]:
    """The ids of the sets that come with the package, in reading order. No file is read."""
    found = sorted(path.stem for path in (data_dir("cards") / "sets").glob("*.yaml"))
    return tuple(dict.fromkeys([*(name for name in _ORDER if name in found), *found]))


@cache
def _document(set_id: str) -> Node:
    return read_document(data_dir("cards") / "sets" / f"{set_id}.yaml")


@cache
def names_in(set_id: str) -> tuple[str, ...]:
    """The names that a built-in set prints, reprints aside. Its cards are not compiled."""
    return tuple(map(plain_name, file_fields(_document(set_id))["cards"].entries("'cards'")))


@cache
def built_in_set(set_id: str) -> CardSet:
    known = _earliest(set_ids()[: set_ids().index(set_id)])
    return read_set(_document(set_id), set_id, known, () if set_id in BASE_SETS.values() else known)


@cache
def _earliest(sets: tuple[str, ...]) -> Catalogue:
    homes: dict[str, str] = {}
    for set_id in sets:
        for name in names_in(set_id):
            homes.setdefault(name, set_id)
    return Catalogue(homes, built_in_set)


def built_in_sets() -> Mapping[str, CardSet]:
    """Each set by its id, the base set first."""
    return {set_id: built_in_set(set_id) for set_id in set_ids()}


def built_in_cards() -> Catalogue:
    """Every card by name, in its earliest printing."""
    return _earliest(set_ids())


def familiar_cards() -> Mapping[str, Face]:
    """The cards of `FAMILIAR_SETS`, by name."""
    return _earliest(FAMILIAR_SETS)


def read_set(
    root: Node, set_id: str, known: Mapping[str, Face], reserved: Iterable[str] | None = None
) -> CardSet:
    """A card file. It may reprint or replace the `known` cards.

    A `reserved` name can be used again only by a card that says that it replaces the printed one.
    For a user's file those are the familiar cards: a card of any other name hides ours.
    """
    fields = file_fields(root)
    types = dict(TYPES)
    if "types" in fields:
        for name, node in fields["types"].entries("'types'").items():
            types[fold(name)] = _read_type(fold(name), node)
    if reserved is None:
        reserved = (name for name in familiar_cards() if name in known)
    printed = {fold(name): name for name in reserved}
    faces: dict[str, Face] = {}
    room = MAX_SET
    for name, node in fields["cards"].entries("'cards'").items():
        given = node.value if isinstance(node.value, dict) else {}
        keys = {fold(key): value for key, value in given.items()}
        twin = None if REPLACES in keys else printed.get(fold(name))
        if twin := faces[fold(name)].name if fold(name) in faces else twin:
            raise node.error(
                f"there is already a card called '{twin}'. Give this one another "
                "name; or, for more copies of that one, list it under 'reprints'. To redefine "
                f"a printed card, add '{REPLACES}: {THE_PRINTED_CARD}'."
            )
        if REPLACES in keys:
            old = _replaced(name, keys, known)
            face = _in_place_of(old, _read_card(old.name, node, types, set_id), keys)
        else:
            face = _read_card(plain_name(name), node, types, set_id)
        faces[fold(name)] = face
        if (room := room - face.copies) < 0:
            raise node.error(f"the set is over the limit of {MAX_SET:,} cards.")
    return CardSet(set_id, tuple(faces.values()), _reprints(fields.get("reprints"), known, room))


def replaces_printed(face: Face) -> bool:
    """Whether a user's card stands in for every copy of the printed one, and so adds none."""
    return face.copies == 0


def _replaced(name: str, keys: Mapping[str, Node], known: Mapping[str, Face]) -> Face:
    keys[REPLACES].one_of(f"'{REPLACES}'", (THE_PRINTED_CARD,))
    if "copies" in keys:
        raise keys["copies"].error(
            "a card that replaces the printed one has as many copies as the deck had. "
            "For more, list it under 'reprints'; or set the game's copies."
        )
    for face in known.values():
        if fold(face.name) == fold(plain_name(name)):
            return face
    hint = suggest(name, _offered(known))
    raise keys[REPLACES].error(f"no printed card is called '{name[:MAX_NAME]}'.{hint}")


def _in_place_of(old: Face, new: Face, keys: Collection[str]) -> Face:
    two_players = new.two_players if "with two players" in keys else old.two_players
    return replace(new, copies=0, two_players=two_players)


def _offered(known: Mapping[str, Face]) -> list[str]:
    return [name for name, face in known.items() if face.set not in OPT_IN_SETS]


def file_fields(root: Node) -> dict[str, Node]:
    given = root.value if isinstance(root.value, dict) else {}
    keys = {fold(key): node for key, node in given.items()}
    check_format(root, FORMAT)
    if "players" in keys:
        raise root.error("this is a case or a saved game, not a card file.")
    if "cards" not in keys or not keys["cards"].value:
        raise keys.get("cards", root).error(
            "a card file needs the line 'cards:', with each card's name indented under it."
        )
    return root.fields("a card file", _FILE_KEYS)


def check_named_cards(root: Node, read: CardSet, known: Mapping[str, Face]) -> None:
    """A card that looks for a misspelt name would never find it."""
    names = {name.casefold(): name for name in (*known, *(face.name for face in read.faces))}
    for card in file_fields(root)["cards"].entries("'cards'").values():
        for node in _named_in(card):
            if (name := plain_name(node.text("'named'"))).casefold() not in names:
                hint = suggest(name, [*_offered(known), *(face.name for face in read.faces)])
                raise node.error(f"no card is called '{name[:80]}'.{hint}")


def _named_in(node: Node) -> Iterator[Node]:
    for key, value in node.value.items() if isinstance(node.value, dict) else ():
        yield from [value] if fold(key) == "named" else _named_in(value)


def _reprints(node: Node | None, known: Mapping[str, Face], room: int) -> dict[str, int]:
    spelling = {fold(name): name for name in known}
    reprints: dict[str, int] = {}
    for typed, copies in node.entries("'reprints'").items() if node else ():
        name = spelling.get(fold(typed))
        if name is None or known[name].kind.never:
            hint = suggest(typed, (each for each in _offered(known) if not known[each].kind.never))
            raise copies.error(f"there is no card called '{typed[:MAX_NAME]}' to reprint.{hint}")
        reprints[name] = reprints.get(name, 0) + copies.integer("the copies", 1, MAX_COPIES)
        if sum(reprints.values()) > room:
            raise copies.error(f"the set is over the limit of {MAX_SET:,} cards.")
    return reprints


def _read_type(name: str, node: Node) -> CardType:
    """A new type of Unicorn."""
    fields = node.fields("a type", ("is never", "rule"))
    short = name.removesuffix(" unicorn")
    if short == name or short in _TAKEN_TYPES or not re.fullmatch("[a-z]{1,20}", short):
        raise node.error("a new type must be one new word and 'unicorn', such as 'ghost unicorn'.")
    never = read_verbs(fields["is never"], "is never") if "is never" in fields else ()
    rule = fields["rule"].one_of("'rule'", rulebook()) if "rule" in fields else "immunity"
    return CardType(short, frozenset({short, "unicorn", "stays"}), frozenset(never), rule)


def _read_card(name: str, node: Node, types: Mapping[str, CardType], set_id: str) -> Face:
    if len(name) > MAX_NAME:
        raise node.error(f"a card's name can have up to {MAX_NAME} characters.")
    if fold(name) in ("", UNKNOWN) or not name.isprintable():
        raise node.error(f"a card cannot be called {name!r}.")
    fields = known_fields(node, f"the card '{name}'", _CARD_KEYS)
    if "type" not in fields:
        raise node.error(f"'{name}' needs a type, indented under its name, as 'type: magic'.")
    kind = types[fields["type"].one_of("'type'", types)]
    face = Face(name, kind, set_id, abilities=_abilities(name, node, kind, fields))
    if copies := fields.get("copies"):
        face = replace(face, copies=copies.integer("'copies'", 1, MAX_COPIES))
    if two_players := fields.get("with two players"):
        face = replace(face, two_players=two_players.one_of("'with two players'", TWO_PLAYERS))
    if always := fields.get("always"):
        face = replace(face, statics=tuple(read_statics(always)))
        for static in face.statics:
            as_played = (static.kind, static.subject) == ("unanswerable", THIS_CARD)
            if "stays" not in kind.tags and not as_played:
                raise always.error("only a card that stays in a Stable has continuous effects.")
    return replace(face, text=card_text(face), rules=rules_for(face))


def _abilities(
    name: str, card: Node, kind: CardType, fields: Mapping[str, Node]
) -> tuple[Ability, ...]:
    abilities: list[Ability] = []
    for key, node in fields.items():
        if key in TRIGGERS:
            if TRIGGERS[key].on not in kind.tags:
                fitting = (each for each, it in TRIGGERS.items() if it.on in kind.tags)
                usual = listed(map(repr, islice(fitting, 2)), "or")
                raise node.error(f"a card of type '{kind.id}' cannot have '{key}'. Try {usual}.")
            if "neigh" in kind.tags and TRIGGERS[key].on != "neigh":
                raise node.error(f"a Neigh answers plays. For '{key}', write 'type: instant'.")
            abilities.append(read_ability(key, node))
    if "stays" not in kind.tags and len(abilities) != 1:
        usual = next(key for key, each in TRIGGERS.items() if each.on in kind.tags)
        raise card.error(f"'{name}' needs exactly one effect, such as '{usual}'.")
    return tuple(abilities)
