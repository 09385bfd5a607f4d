"""Writing into a case's text the user's cards that it took from files, or from printed text."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress

from uu_explore.cases.custom_cards.carrying import KEY, cards_for
from uu_explore.cases.custom_cards.sets import own_of, plain_data
from uu_explore.cases.custom_cards.wording import has_text
from uu_explore.cases.saving.writer import to_yaml
from uu_explore.core.document import Node, plain_text
from uu_explore.core.errors import InputError
from uu_explore.core.ruleset import Position, Ruleset
from uu_explore.core.words import fold


def with_cards_written_in(
    text: str, root: Node, rules: Ruleset, position: Position, parse: Callable[[str], Node]
) -> str:
    """The text with the cards that it needs written out at its end. Lines keep their numbers."""
    keys = root.entries("a case")
    rest = {key: plain_data(node) for key, node in keys.items() if fold(key) != KEY}
    said = fold(to_yaml(rest))
    # A move or a claim can speak, by any word of its name, of a card that is not on the table.
    typed_here = any(has_text(node) for key, node in keys.items() if fold(key) == KEY)
    spoken_of = (
        face.name
        for own in own_of(rules)
        for face in own.faces
        if typed_here or any(word in said for word in _distinctive_words(face.name))
    )
    cards = cards_for(rules, position, spoken_of)
    if not cards and len(rest) == len(keys):
        return text
    lines = plain_text(text).rstrip("\n").split("\n")
    starts = [*(node.line for node in keys.values()), len(lines) + 1]
    for key, start, end in zip(keys, starts, starts[1:], strict=False):
        if fold(key) == KEY:
            lines[start - 1 : end - 1] = [""] * (end - start)
    spliced = "\n".join([*lines, to_yaml(cards) if cards else ""])
    with suppress(InputError):
        if plain_data(parse(spliced)) == rest | cards:
            return spliced
    return to_yaml(rest | cards)


def _distinctive_words(name: str) -> list[str]:
    words = re.findall(r"\w+", fold(name))
    return [word for word in words if word not in ("a", "an", "the", "unicorn", "s")] or words
