"""Reading what earlier effects have left pending in a position: loans, bans and the like."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from uu_explore.cases.reading.details import given_in
from uu_explore.cases.reading.names import CardNames, PlayerNames
from uu_explore.core.document import Node
from uu_explore.core.ruleset import Ruleset
from uu_explore.core.table import Spot
from uu_explore.core.words import listed
from uu_explore.games.unicorns.cards.filters import verbs_of
from uu_explore.games.unicorns.cards.model import UNTIL_IT_LEAVES, Face
from uu_explore.games.unicorns.cards.read_nouns import read_kinds
from uu_explore.games.unicorns.cards.verbs import loan_end_of
from uu_explore.games.unicorns.state.carried_details import kinds_words, put_off_by

_MOST = 100
_ENTRIES = {
    "loans": ("card", "from", "to", "by"),
    "delayed": ("player", "card"),
    "named_types": ("player", "card", "type"),
    "cannot_play": ("player", "type"),
}
"""The keys that take a list, each with the keys of one entry."""

Cards = Mapping[Spot, tuple[str, ...]]


def read_carried(
    fields: Mapping[str, Node],
    rules: Ruleset,
    names: CardNames,
    players: PlayerNames,
    cards: Cards,
    phase: str,
) -> dict[str, Any]:
    details: dict[str, Any] = {}
    for key, parts in _ENTRIES.items():
        if node := given_in(fields, key):
            items = [node] if isinstance(node.value, dict) else node.items(key)
            if len(items) > _MOST:
                raise node.error(f"'{key}' has over {_MOST} entries, the limit.")
            entries = tuple(_entry(item, key, parts, names, players) for item in items)
            for place, item in enumerate(items):
                if problem := _problem(key, entries[: place + 1], rules, cards):
                    raise item.error(problem)
            details[key] = entries
    if node := given_in(fields, "extra_draws"):
        details["extra_draws"] = node.integer("extra_draws", 0, _MOST)
        if details["extra_draws"] and rules.phases.index(phase) > rules.phases.index("draw"):
            raise node.error("'extra_draws' is for a turn whose Draw phase is yet to come.")
    if node := given_in(fields, "no_plays"):
        details["no_plays"] = node.boolean("no_plays")
    return details


def _entry(
    node: Node, key: str, parts: tuple[str, ...], names: CardNames, players: PlayerNames
) -> dict[str, str]:
    given, entry = node.fields(f"an entry of '{key}'", parts), {}
    for part in parts:
        if part not in given:
            raise node.error(f"each entry of '{key}' needs {listed(map(repr, parts))}.")
        value = given[part]
        if part == "type":
            entry[part] = kinds_words(read_kinds(value, value.text("'type'")))
        else:
            entry[part] = value.read(
                f"'{part}'", names.find if part in ("card", "by") else players.find
            )
    return entry


def _problem(key: str, entries: Sequence[Mapping[str, str]], rules: Ruleset, cards: Cards) -> str:
    """Why the last of these entries cannot be so."""
    entry = entries[-1]
    if key == "cannot_play":
        return ""
    owner, source = entry.get("to") or entry["player"], entry.get("by") or entry["card"]
    stable, face = cards.get(Spot("stable", owner), ()), rules.catalogue().get(source)
    end = loan_end_of(face) if isinstance(face, Face) else ""
    if key == "loans":
        if entry["from"] == owner:
            return "a loan is from one player to another."
        if not end:
            return f"{source} borrows nothing."
        lent = sum((each["card"], each["to"]) == (entry["card"], owner) for each in entries)
        if stable.count(entry["card"]) < lent:
            return f"{entry['card']} is on loan to {owner}, so it must be in {owner}'s Stable."
    elif key == "delayed" and not (isinstance(face, Face) and put_off_by(face)):
        return f"{source} puts nothing off."
    elif key == "named_types" and not (isinstance(face, Face) and "name" in verbs_of(face)):
        return f"{source} names no type."
    if (
        key == "named_types" or (key == "loans" and end == UNTIL_IT_LEAVES)
    ) and source not in stable:
        return f"{source} must be in {owner}'s Stable."
    if not any(source in zone for zone in cards.values()):
        return f"{source} must be somewhere in the position, such as the discard pile."
    return ""
