"""Common mistakes in a card file, and the advice that each one gets."""

from __future__ import annotations

from collections.abc import Collection

from uu_explore.core.document import Node
from uu_explore.core.errors import InputError
from uu_explore.core.words import fold, listed
from uu_explore.games.unicorns.cards.vocabulary import (
    CLAUSE_KEYS,
    COMPARISONS,
    STATICS,
    TRIGGER_KEYS,
    TRIGGERS,
)

_NO_TEXT = "For the card's printed words, use 'text'. Keep notes in a comment, after '#'."
_NO_ELSE = (
    "There is no 'otherwise'. After 'you may', write 'if you do not'; or add the opposite test."
)
_KEYS = {
    **dict.fromkeys(("description", "flavor", "flavour", "note", "notes"), _NO_TEXT),
    **dict.fromkeys(("otherwise", "else", "if not", "unless"), _NO_ELSE),
    **dict.fromkeys(("count", "quantity", "number"), "Write 'copies'."),
    **dict.fromkeys(("may", "optional"), "Write 'you may', with the action indented under it."),
    "effect": "An effect goes under its trigger, such as 'when played' or 'when it enters'.",
    "name": "A card's name is the line above it, as in 'Windfall:'.",
    "you must": "An action is yours and mandatory as it stands: leave this line out.",
    "if they do": "Write 'then': it happens only if all that is above it was done.",
    "among": "It goes straight under a trigger that speaks of 'one', or an 'instead of'.",
}
_WORDS_IN_KEYS = {
    ("beginning", "turn"): "when your turn starts",
    ("start", "turn"): "when your turn starts",
    ("end of", "turn"): "when your turn ends",
    ("this card", "enters"): "when it enters",
    ("this card", "leaves"): "when it leaves",
}
_BLOCKS: dict[str, Collection[str]] = {
    **dict.fromkeys(TRIGGERS, (*CLAUSE_KEYS, *COMPARISONS, *TRIGGER_KEYS, "among")),
    "always": STATICS,
    **STATICS,
}
"""The keys that have lines under them, each with the keys that those lines can have."""
_PLACES = {
    "your stable": "you",
    "yourself": "you",
    "hand": "your hand",
    "discard": "the discard pile",
    "discard pile": "the discard pile",
    "nursery": "the nursery",
    "any stable": "any player",
    "each stable": "each player",
    "each other stable": "each other player",
    "any other player": "another player",
}


def known_fields(node: Node, what: str, allowed: Collection[str]) -> dict[str, Node]:
    """The node's fields, as `Node.fields` gives them, but with advice on common mistakes."""
    above = ""
    for typed, value in node.entries(what).items():
        key = fold(typed)
        if key in allowed:
            above = key if key in _BLOCKS else above
            continue
        if key in _BLOCKS.get(above, ()):
            raise level_with(value, typed, above)
        meant = (
            f"Write '{trigger}'."
            for words, trigger in _WORDS_IN_KEYS.items()
            if trigger in allowed and all(word in key for word in words)
        )
        if advice := _KEYS.get(key) or next(meant, ""):
            raise value.error(f"'{typed[:80]}' is not a key of {what}. {advice}")
    return node.fields(what, allowed)


def level_with(node: Node, key: str, above: str) -> InputError:
    """The error for a line that is level with the line `above`, and belongs under it."""
    return node.error(f"'{key}' is level with '{above}'. Indent this line, so that it is under it.")


def clause_fields(node: Node, key: str, allowed: Collection[str]) -> dict[str, Node]:
    """The fields under `key`, which must be a block of actions and not a list or plain text."""
    if isinstance(node.value, list):
        raise node.error(
            f"'{key}' is not a list. Write its first action with no '-', and put each later one "
            "under 'and', 'then' or 'or'."
        )
    if isinstance(node.value, str):
        raise node.error(
            f"'{key}' needs an action on the next line, indented, and with a colon after the "
            "verb, as in 'draw: 2 cards'."
        )
    return known_fields(node, f"'{key}'", allowed)


def read_place(node: Node, key: str, verb: str, allowed: tuple[str, ...]) -> str:
    """The one of `allowed` that follows `from` or `to`. "Your Stable" is read as `you`."""
    typed = fold(node.text(f"'{key}'")).removesuffix(".").replace("-", " ")
    zone = "hand" if verb in ("pull", "give") else "stable"
    for place in (typed, _PLACES.get(typed), typed.removesuffix(f"'s {zone}")):
        if place in allowed:
            return place
    places = listed((repr(place) for place in allowed), "or")
    raise node.error(f"'{verb}' cannot be {key} '{typed[:80]}'. Use {places}.")


def noun_advice(noun: str) -> str:
    """Advice to add to the error for a phrase that names no kind of card; or nothing."""
    words = noun.split()
    for word in ("from", "to", "named", "with", "for"):
        if word in words:
            key = {"with": "with name", "for": "for each"}.get(word, word)
            return f" Put '{key}:' on a line of its own."
    if "random" in words:
        return " Only 'discard', 'give' and 'bury' take 'at random'; a 'pull' always is."
    if "your" in words or "other" in words:
        return " The verb, or 'from', says whose cards they are."
    return ""
