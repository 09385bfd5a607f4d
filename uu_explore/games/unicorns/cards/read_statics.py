"""Compiling a card's `always` block to continuous effects."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from uu_explore.core.document import Node
from uu_explore.core.words import fold
from uu_explore.games.unicorns.cards.mistakes import known_fields
from uu_explore.games.unicorns.cards.model import THIS_CARD, YOU, YOUR_UNICORNS, Static
from uu_explore.games.unicorns.cards.read_nouns import (
    plain_name,
    read_kinds,
    read_number,
    read_stable_kinds,
    read_threshold,
    read_words,
)
from uu_explore.games.unicorns.cards.verbs import PHASES
from uu_explore.games.unicorns.cards.vocabulary import AFFECTED, MAX_AMOUNT, PARTICIPLES, STATICS

_VERBS = {participle: verb for verb, participle in PARTICIPLES.items()}
_BANS = {
    "cannot play": "cannot play",
    "cannot take in": "bars entry",
    "cannot win with": "cannot win",
    "enters only with": "enters with",
    "is played only with": "played with",
}
_UNCONDITIONAL = (
    "blank",
    "pandas",
    "mute",
    "counts as",
    "enters with",
    "played with",
    "as instant",
)


def read_statics(node: Node) -> Iterator[Static]:
    for subject, block in known_fields(node, "'always'", STATICS).items():
        fields = block.fields(f"'{subject}'", STATICS[subject])
        limits: dict[str, Node] = {
            key: fields.pop(key) for key in ("by", "with name") if key in fields
        }
        called, condition = fields.pop("called", None), fields.pop("while", None)
        if not fields:
            raise block.error(f"nothing is said of '{subject}'.")
        for key, value in fields.items():
            static = _static(subject, key, value)
            if static.kind == "immune":
                static, limits = _limited(static, limits), {}
            elif static.kind == "pandas" and called:
                static, called = static._replace(words=_animal(called)), None
            yield _only_while(static, key, condition) if condition else static
        if called:
            raise called.error("'called' goes with 'become: pandas'.")
        for key, value in limits.items():
            raise value.error(f"'{key}' goes with an immunity, such as 'cannot be: destroyed'.")


def _animal(node: Node) -> tuple[str, str]:
    """What one is called, and what several are."""
    several = node.text("'called'").title()
    if not re.fullmatch("[A-Z][a-z]{1,19}", several):
        raise node.error("'called' takes one word in the plural, such as 'otters'.")
    return several.removesuffix("s"), several


def _only_while(static: Static, key: str, node: Node) -> Static:
    condition = read_threshold(node)
    if condition.in_hand:
        raise node.error("'while' counts cards in your Stable, not in a hand.")
    if static.kind in _UNCONDITIONAL or (static.kind, static.subject) == (
        "unanswerable",
        THIS_CARD,
    ):
        raise node.error(f"'while' cannot go with '{key}' here.")
    return static._replace(condition=condition)


def _limited(immunity: Static, limits: dict[str, Node]) -> Static:
    by, name = limits.get("by"), limits.get("with name")
    return immunity._replace(
        by=read_kinds(by, by.text("'by'")) if by else (),
        by_name=plain_name(name.text("'with name'")) if name else "",
    )


def read_verbs(node: Node, what: str) -> tuple[str, ...]:
    """The verbs of participles such as `sacrificed or destroyed`."""
    said = read_words(node, what, (*_VERBS, AFFECTED))
    return tuple(PARTICIPLES) if AFFECTED in said else tuple(_VERBS[word] for word in said)


def _static(subject: str, key: str, node: Node) -> Static:
    if key == "become":
        states = ("blank", "pandas") if subject == YOUR_UNICORNS else ("blank",)
        return Static(node.one_of("'become'", states), subject)
    if key == "lose":
        node.one_of("'lose'", ("their triggers",))
        return Static("mute", subject)
    if key == "can be played":
        node.one_of("'can be played'", ("as an instant",))
        return Static("as instant", subject)
    if key == "cannot":
        verbs = read_words(node, key, (*PARTICIPLES, *["win"] * (subject == YOU)))
        if "win" in verbs and len(verbs) > 1:
            raise node.error("'cannot: win' cannot be joined with other verbs.")
        return Static("cannot win", subject) if "win" in verbs else Static(key, subject, verbs)
    if key == "skip":
        phases = read_words(node, key, PHASES)
        return Static("skips", subject, tuple(phase.removesuffix(" phase") for phase in phases))
    if key == "hand limit" and fold(node.text("'hand limit'")).startswith("exactly "):
        limit = replace(node, value=fold(node.text("'hand limit'")).removeprefix("exactly "))
        return Static("fixed limit", subject, number=limit.integer("'hand limit'", 0, MAX_AMOUNT))
    if key in ("hand limit", "goal"):
        change = re.fullmatch(r"([-−–+]) ?([0-9]{1,2})", node.text(f"'{key}'"))
        if not change or not 0 < int(change[2]) <= MAX_AMOUNT:
            raise node.error(f"'{key}' takes a change of up to {MAX_AMOUNT}, as in +3 or -4.")
        return Static(key, subject, number=int(change[2]) * (1 if change[1] == "+" else -1))
    if key == "counts as":
        number, noun = read_number(node, key, least=0)
        if noun and read_kinds(node, noun) != ("unicorn",):
            raise node.error("'counts as' takes a number of Unicorns, as in '2 unicorns'.")
        return Static(key, subject, number=number)
    if key == "is":
        node.one_of("'is'", ("open",))
        return Static("open hand", subject)
    if key in _BANS:
        read = read_kinds if key == "cannot play" else read_stable_kinds
        kinds = read(node, fold(", ".join(item.text(f"'{key}'") for item in node.items(key))))
        if not kinds:
            raise node.error(f"'{key}' needs a kind of card, such as 'upgrades'.")
        return Static(_BANS[key], subject, kinds)
    neighed = isinstance(node.value, str) and node.value.strip().lower() == "neighed"
    if subject == "your plays" or (subject == THIS_CARD and neighed):
        node.one_of("'cannot be'", ("neighed",))
        return Static("unanswerable", subject)
    return Static("immune", subject, read_verbs(node, key))
