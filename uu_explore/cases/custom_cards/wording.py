"""Cards that are given by their printed `text`. Only what it was read as is kept or stored."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from uu_explore.core.document import Node, node_of
from uu_explore.core.words import fold
from uu_explore.games.unicorns.cards.read_sets import file_fields, read_set
from uu_explore.games.unicorns.cards.vocabulary import TRIGGERS, TYPES

TEXT = "text"
_ULTIMATE = "ultimate unicorn"


def in_the_language(root: Node) -> Node:
    """A card file with each printed type and text written in the card language."""
    parts = file_fields(root)
    cards = parts["cards"].entries("'cards'")
    parts |= _with_printed_types(parts, cards.values())
    types = {"types": parts["types"]} if "types" in parts else {}
    written = {name: _card(name, card, types) for name, card in cards.items()}
    return replace(root, value=parts | {"cards": replace(parts["cards"], value=written)})


def _with_printed_types(parts: Mapping[str, Node], cards: Iterable[Node]) -> dict[str, Node]:
    """The file's `types` key with the Ultimate Unicorn, if a card is one and the file has none."""
    own = parts["types"].entries("'types'") if "types" in parts else {}
    keys = (key for card in cards if isinstance(card.value, dict) for key in card.value.items())
    typed = (str(node.value) for key, node in keys if fold(key) == "type")
    if _ULTIMATE in map(fold, own) or all(_plain_type(t, [_ULTIMATE]) != _ULTIMATE for t in typed):
        return {}
    added = {_ULTIMATE: node_of({"rule": "ultimate-unicorns"})}
    return {"types": replace(parts.get("types", parts["cards"]), value=own | added)}


def has_text(cards: Node | None) -> bool:
    """Whether any card under a case's `cards` key is given by its text."""
    value = cards.value if cards else None
    if isinstance(value, dict):
        return any(fold(key) == TEXT or has_text(node) for key, node in value.items())
    return isinstance(value, list) and any(map(has_text, value))


def _plain_type(typed: str, types: Collection[str]) -> str:
    """The one of `types` that a printed type means, as in "Magic Card"; or else as it was typed."""
    word = re.sub(r"s?( cards?)?\.?$", "", fold(typed))
    return next((each for each in (fold(typed), word, f"{word} unicorn") if each in types), typed)


def _card(name: str, card: Node, types: Mapping[str, Node]) -> Node:
    given = dict(card.value) if isinstance(card.value, dict) else {}
    keys = {fold(key): key for key in given}
    if "type" not in keys:
        if TEXT in keys:
            raise card.error(f"'{name}' needs its type too, as in 'type: Magic card'.")
        return card
    known = [*TYPES, *(fold(each) for node in types.values() for each in node.entries("'types'"))]
    kind = given[keys["type"]]
    if (plain := _plain_type(kind.text("'type'"), known)) != fold(kind.text("'type'")):
        given[keys["type"]] = kind = replace(kind, value=plain)
    if TEXT not in keys:
        return replace(card, value=given)
    text = given.pop(keys[TEXT])
    if effects := [key for key in keys if key in (*TRIGGERS, "always")]:
        raise text.error(f"'{name}' has both 'text' and '{effects[0]}'. Keep one of them.")
    if isinstance(text.value, dict | list):
        raise text.error("'text' must be the card's words. If they have ': ', put them in quotes.")

    def check(said: dict[str, Node]) -> None:
        alone = Node({"A": Node(said, "", 0)}, "", 0)
        read_set(Node({**types, "cards": alone}, "", 0), "", {})

    # Most runs read no text, and need not wait for the grammar's modules.
    from uu_explore.games.unicorns.cards.printed.card import read_printed

    said = read_printed(name, kind.one_of("'type'", known), text, check)
    del given[keys["type"]]
    return replace(card, value={"type": said["type"]} | given | said)
