"""Telling cards by what they do, in the words of the card language."""

from __future__ import annotations

from collections.abc import Collection

from uu_explore.core.document import Node
from uu_explore.core.ruleset import Card
from uu_explore.core.words import fold
from uu_explore.games.unicorns.cards.model import Ability, Face, acts_of
from uu_explore.games.unicorns.cards.vocabulary import TRIGGERS, VERBS, Trigger

ALWAYS = "always"
"""In place of a trigger: a continuous effect."""


def is_dealt(card: Card) -> bool:
    """Whether it can be in a hand, the deck or the discard pile."""
    return card.type not in ("baby", "diamond")


def bans_neighs(face: Face) -> bool:
    return any(each.kind == "cannot play" and "neigh" in each.words for each in face.statics)


def verbs_of(face: Face) -> tuple[str, ...]:
    """The verbs of a card's effects, each once, in printed order."""
    return tuple(dict.fromkeys(_verb(act.verb) for act in acts_of(face)))


def _verb(compiled: str) -> str:
    """The verb as it is written: `bury from hand` is a `bury`."""
    written = (verb for verb in VERBS if f"{compiled} ".startswith(f"{verb} "))
    return max(written, key=len, default=compiled)


def triggers_of(face: Face) -> tuple[str, ...]:
    """The key under which each of a card's abilities is written."""
    keys = (key for each in face.abilities for key, it in TRIGGERS.items() if _is(it, each, face))
    return tuple(dict.fromkeys([*keys, *[ALWAYS] * bool(face.statics)]))


def _is(trigger: Trigger, ability: Ability, face: Face) -> bool:
    on = "neigh" if face.type == "neigh" else trigger.on
    return (
        (trigger.when, trigger.events, trigger.verbs)
        == (ability.when, ability.events, ability.verbs)
        and trigger.on == on in face.tags
        and (trigger.by == ability.by or "by" in trigger.keys)
    )


def verbs_meant(node: Node) -> set[str]:
    """The verb that is named; or else each that has those words, as `search for` has `search`."""
    typed = fold(node.text("does"))
    return {typed} if typed in VERBS else _having(node, "does", VERBS)


def triggers_meant(node: Node) -> set[str]:
    """Each trigger that has these words, such as `enters` or `your turn starts`."""
    return _having(node, "when", (*TRIGGERS, ALWAYS))


def _having(node: Node, what: str, keys: Collection[str]) -> set[str]:
    typed = fold(node.text(what))
    return {key for key in keys if f" {typed} " in f" {key} "} or {node.one_of(what, keys)}
