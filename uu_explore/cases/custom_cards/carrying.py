"""The `cards` key, by which a case or a saved game names or carries cards of its own."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from uu_explore.cases.custom_cards.lists import SPREADSHEETS
from uu_explore.cases.custom_cards.sets import (
    MAX_SETS,
    SUFFIXES,
    UNNAMED,
    OwnSet,
    combined,
    own_of,
    read_own,
    read_own_file,
    rules_with,
    with_only,
)
from uu_explore.cases.custom_cards.wording import has_text
from uu_explore.cases.unknown.deck import is_real
from uu_explore.core.document import Node
from uu_explore.core.errors import InputError
from uu_explore.core.ruleset import Position, Ruleset
from uu_explore.core.words import fold, listed

KEY = "cards"


def rules_for_key(
    rules: Ruleset, node: Node | None, folder: Path | None = None, also: Sequence[OwnSet] = ()
) -> Ruleset:
    """The rules with the cards of a `cards` key, and `also` if the game can take them.

    Files can be named only if there is a `folder`: text from anywhere else reads no file.
    """
    if node is None or node.value is None:
        return rules_with(rules.id, combined(also)) if rules.takes_own_cards else rules
    items = [node] if isinstance(node.value, dict) else node.items(f"'{KEY}'")
    if len(items) > MAX_SETS:
        raise node.error(f"there are over {MAX_SETS} sets of your own, the limit.")
    sets = [_read_item(item, folder) for item in items]
    try:
        return rules_with(rules.id, combined([*sets, *also]))
    except InputError as problem:
        raise node.error(problem.cause) from None


def needs_writing_in(node: Node | None) -> bool:
    """Whether a `cards` key names a file, or has printed text, whose reading may yet change."""
    items = [] if node is None or isinstance(node.value, dict) else node.items(f"'{KEY}'")
    return any(isinstance(item.value, str) for item in items) or has_text(node)


def _read_item(item: Node, folder: Path | None) -> OwnSet:
    if isinstance(item.value, dict):
        is_file = any(fold(key) == KEY for key in item.value)
        return read_own(item if is_file else Node({KEY: item}, item.file, item.line), UNNAMED)
    name = item.text("a card file's name")
    if folder is None:
        raise item.error(
            "only a case that is opened from a file can name a card file. "
            f"Write the cards themselves under '{KEY}'."
        )
    if not name.lower().endswith(endings := (*SUFFIXES, *SPREADSHEETS)):
        raise item.error(f"a card file's name must end in {listed(endings, 'or')}.")
    path = folder / os.path.expanduser(name.replace("\\", "/"))
    if not os.path.isfile(path):
        raise item.error(f"there is no card file '{name[:200]}'. It is looked for beside the case.")
    return read_own_file(path)


def whole_sets(own: Sequence[OwnSet]) -> dict[str, Any]:
    """The key that reads back as these sets; nothing if there are none."""
    return {KEY: [{"name": each.id, **each.data()} for each in own]} if own else {}


def cards_for(rules: Ruleset, position: Position, also: Iterable[str] = ()) -> dict[str, Any]:
    """The key for a user's own cards that are in the position or its real deck, or in `also`."""
    if is_real(position):
        return whole_sets(own_of(rules))
    return needed_cards(rules, chain(also, *position.cards.values()))


def needed_cards(rules: Ruleset, names: Iterable[str]) -> dict[str, Any]:
    """The key that carries those of the named cards that are a user's own."""
    sets = own_of(rules)
    wanted = set(names) if sets else set()
    files = [file for own in sets if (file := with_only(own, wanted))[KEY]]
    if any("types" in file for file in files):
        return {KEY: files}
    cards = {name: card for file in files for name, card in file[KEY].items()}
    return {KEY: cards} if cards else {}
