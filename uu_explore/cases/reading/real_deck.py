"""Reading the key `unknown`, which says that the unknown cards are the rest of the real deck."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from uu_explore.cases.reading.details import given_in
from uu_explore.cases.unknown.deck import (
    DECK,
    NURSERY,
    built_in_expansions,
    familiar_expansions,
    with_real_deck,
)
from uu_explore.core.document import Node
from uu_explore.core.machine import REST_OF_THE_DECK, UNKNOWN_KEY
from uu_explore.core.questions import Move
from uu_explore.core.ruleset import Position, Ruleset
from uu_explore.core.words import fold

KEY_SPELLINGS = dict.fromkeys(("unknowns", "unknown cards"), UNKNOWN_KEY)

_REAL = re.compile(
    r"(?:(?:from )?(?:the )?(?:(?:rest|remainder) of (?:the )?)?(?:real |remaining )?"
    r"(?:deck|cards)|(?:the )?rest|real|true|yes)(?!\w)"
)
_BLANK = ("blank", "blanks", "blank cards", "false", "no")
_BETWEEN_SETS = re.compile(r"[,:;+()]|\b(?:with|and|plus|sets?|expansions?|the)\b")
_EVERY = ("all", "every")


def read_real_deck(
    fields: Mapping[str, Node], rules: Ruleset, position: Position, moves: Sequence[Move]
) -> Position:
    """The position as its `unknown` key leaves it."""
    node = given_in(fields, UNKNOWN_KEY)
    if node is None:
        return position
    words = ", ".join(_words(node)).rstrip(".")
    if words in _BLANK:
        return position
    if not (real := _REAL.match(words)):
        raise node.error(
            f"'{UNKNOWN_KEY}' cannot be '{words[:80]}'. Write '{REST_OF_THE_DECK}', with any "
            "expansions after it; or 'blank'."
        )
    expansions, sets = built_in_expansions(rules), list[str]()
    own = [each.id for each in rules.extra]
    for part in filter(None, map(str.strip, _BETWEEN_SETS.split(words[real.end() :]))):
        if part in _EVERY:
            sets += familiar_expansions(rules)
        elif f"my-{part}" not in own or part in familiar_expansions(rules):
            # A user's set that has the name of a later one of ours is still theirs.
            name = Node(part, node.file, node.line).one_of("a set of the deck", rules.set_ids())
            if name in rules.bases and name != rules.base:
                raise node.error(f"'{name}' is a whole deck, not an expansion. Add 'base: {name}'.")
            sets += [name] * (name in expansions)
    fill = [DECK] * (given_in(fields, "deck_size") is None)
    fill += [NURSERY] * ("nursery" in rules.reserves and "nursery" not in fields)
    return with_real_deck(rules, position, sets, (m.card for m in moves if m.card), fill)


def _words(node: Node) -> list[str]:
    """The key's text, whether it is written as a line, a list or a mapping."""
    if isinstance(node.value, dict):
        return [word for key, item in node.value.items() for word in (fold(key), *_words(item))]
    texts = (item.text(UNKNOWN_KEY) for item in node.items(UNKNOWN_KEY))
    return [fold(text.replace("-", " ")) for text in texts]
