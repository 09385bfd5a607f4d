"""The reference for the card language, as Markdown, made from its JSON Schema."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from uu_explore.games.unicorns.cards import vocabulary as words
from uu_explore.games.unicorns.cards.schema import Schema, card_set_schema

_OPENING = """\
# Card reference

Every word of the card language. [Writing cards](card-format.md) explains how they fit together.
This page and `cards/card-set.schema.json` are written by `scripts/refresh_card_reference.py`."""


def card_reference() -> str:
    schema = card_set_schema()
    card, parts = (schema["definitions"][name] for name in ("card", "parts"))
    keys = card["properties"]
    clause = parts["properties"]
    plain = {key: each for key, each in keys.items() if key not in words.TRIGGERS}
    joining = ("and", "then", "or", words.IF_YOU_DO, words.IF_NOT)
    sections = {
        "The file": _keys(schema["properties"]),
        "A card": _keys(plain),
        "Triggers": _table(("Trigger", "On", "Meaning", "Takes"), _triggers(card)),
        "Details of a trigger": _table(("Key", "Meaning", "Takes"), _trigger_keys(card)),
        "Actions": "Of each list of places, the first is the default. For `1 card`, any number "
        f"up to {words.MAX_AMOUNT} will do; and so will [kinds](#kinds-of-card), where the "
        "action is marked *.\n\n"
        + _table(("Action", "Meaning", "Takes", "Details"), _actions(parts)),
        "Details of an action": _keys({key: clause[key] for key in words.DETAILS}),
        "Kinds of card": _codes(["card", *(noun.lower() for noun in words.NOUNS.values())])
        + ". Each can be plural, and several can be joined with commas, `or` or `and`.",
        "Joining words": _keys({key: clause[key] for key in joining}),
        "Who acts": "Each can also follow `and` or `then` on one line, as in `then its owner may`."
        "\n\n" + _keys({key: clause[key] for key in words.SUBJECTS}),
        "Continuous effects": _table(
            ("Under `always`", "Key", "Meaning", "Takes"), _statics(keys["always"])
        ),
        "Limits": _table(("What", "At most"), _LIMITS),
    }
    return "\n\n".join([_OPENING, *(f"## {k}\n\n{text}" for k, text in sections.items())]) + "\n"


_AMONG = (
    "Which cards. `this card` and `your other unicorns` are for replacements, and a discard takes "
    "only the groups of `cards`. For a trigger on another Stable, `that player` is its owner."
)
_LIMITS = (
    ("Characters in a name", str(words.MAX_NAME)),
    ("Copies of a card", str(words.MAX_COPIES)),
    ("Cards in a set, counting copies", f"{words.MAX_SET:,}"),
    ("Actions in an effect", str(words.MAX_ACTIONS)),
    ("Any number in an effect", str(words.MAX_AMOUNT)),
)


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in (heads, *rows)]
    return "\n".join([lines[0], "|" + "---|" * len(heads), *lines[1:]])


def _codes(values: Iterable[object]) -> str:
    return ", ".join(f"`{value}`" for value in values)


def _takes(schema: Schema) -> str:
    first = schema.get("anyOf", [schema])[0]
    return _codes(first.get("enum") or first.get("examples") or ())


def _keys(properties: Schema) -> str:
    rows = [(f"`{key}`", each["description"], _takes(each)) for key, each in properties.items()]
    width = 3 if any(row[2] for row in rows) else 2
    return _table(("Key", "Meaning", "Takes")[:width], (row[:width] for row in rows))


def _triggers(card: Schema) -> Iterator[Sequence[str]]:
    for key, trigger in words.TRIGGERS.items():
        schema = card["properties"][key]
        on = "a card in a Stable" if trigger.on == "stays" else f"`{trigger.on}`"
        own = schema["properties"]
        takes = _codes(own)
        if trigger.among:
            takes = takes.replace("`among`", f"`among` (by default `{trigger.among[0]}`)")
        yield f"`{key}`", on, schema["description"], takes


def _trigger_keys(card: Schema) -> Iterator[Sequence[str]]:
    own = [card["properties"][key]["properties"] for key in words.TRIGGERS]
    groups = dict.fromkeys(group for each in words.TRIGGERS.values() for group in each.among)
    yield "`among`", _AMONG, _codes(groups)
    for key, meaning in words.TRIGGER_KEYS.items():
        yield f"`{key}`", meaning, _takes(next(each[key] for each in own if key in each))


def _actions(parts: Schema) -> Iterator[Sequence[str]]:
    for key, verb in words.VERBS.items():
        schema, details = parts["properties"][key], parts["dependencies"][key]["properties"]
        told = (
            f"`{name}`" + ("" if allowed is True else f": {_takes(allowed)}")
            for name, allowed in details.items()
            if allowed
        )
        mark = " *" * (verb.takes in ("cards", "kinds"))
        yield f"`{key}`{mark}", schema["description"], _takes(schema), "<br>".join(told)


def _statics(always: Schema) -> Iterator[Sequence[str]]:
    subjects: dict[tuple[str, str, str], list[str]] = {}
    for subject, block in always["properties"].items():
        for key, each in block["properties"].items():
            subjects.setdefault((f"`{key}`", each["description"], _takes(each)), []).append(subject)
    return ((_codes(names), *row) for row, names in subjects.items())
