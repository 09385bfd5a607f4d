"""The JSON Schema of a card file, for editors. It is made from the vocabulary.

It has each word in its usual spelling. The reader forgives more spellings, and also checks what
a schema cannot: that `that player` refers to someone, say.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from uu_explore.games.unicorns.cards import vocabulary as words
from uu_explore.games.unicorns.cards.model import AT_RANDOM, THIS_CARD, YOU, YOUR_UNICORNS
from uu_explore.games.unicorns.cards.verbs import (
    ANY_NUMBER,
    PHASES,
    THAT_CARD,
    TO_THE_LIMIT,
    UP_TO,
    Verb,
)

Schema = dict[str, Any]

_NUMBER = f"({'|'.join([*map(str, range(1, words.MAX_AMOUNT + 1)), *words.NUMBER_WORDS[1:]])}|an?)"
_ANY_CARD = "cards?"
_NOUNS = (f"[{noun[0]}{noun[0].lower()}]{noun[1:]}" for noun in words.NOUNS.values())
_NOUN = "|".join(
    noun.removesuffix(" card").replace(" Unicorn", " [Uu]nicorn") + "(s| cards?)?"
    for noun in _NOUNS
)
_KIND = f"(an? )?({_ANY_CARD}|{_NOUN})"
_KINDS = f"{_KIND}((, |,? or |,? and ){_KIND})*"
_COUNT = f"(0|no|{_NUMBER}) (cards? in (your )?hand|{_KINDS}( in your stable)?({words.BY_CARD})?)"
_TEST = f"(({'|'.join(words.COMPARISONS)}) )?{_COUNT}"


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _phrase(pattern: str, *examples: str) -> Schema:
    return {"type": "string", "pattern": f"^({pattern})$", "examples": list(examples)}


def _one_of(allowed: Iterable[str]) -> Schema:
    return {"enum": list(allowed)}


def _some_of(allowed: Iterable[str]) -> Schema:
    """A list of these words, or several in a line."""
    every = list(allowed)
    word = f"({'|'.join(every)})"
    line = _phrase(f"{word}((, ?|,? or |,? and ){word})*", *every)
    return line | {"type": ["string", "array"], "items": _one_of(every), "minItems": 1}


def _kinds(*examples: str) -> Schema:
    return _phrase(_KINDS, *examples)


def _mapping(properties: Schema, **more: Any) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False, **more}


def _described(description: str, schema: Schema) -> Schema:
    # In draft 7, whatever stands beside a $ref is ignored.
    return {"description": description, **({"allOf": [schema]} if "$ref" in schema else schema)}


def _amount(name: str, verb: Verb) -> Schema:
    kinds = _KINDS if verb.takes == "cards" else _ANY_CARD
    whole = [word for word in verb.words if word in (THIS_CARD, THAT_CARD, TO_THE_LIMIT)]
    whole += ["your hand"] * (name == "discard")
    leads = [word for word in verb.words if word not in whole]
    lead = "|".join([_NUMBER, *(f"{w} {_NUMBER}" if w == UP_TO else w for w in leads)])
    examples = ["1 card", *(f"{word}{' 2' * (word == UP_TO)} cards" for word in leads)]
    phrases = [f"({lead}) {kinds}", *whole]
    if name in words.RANDOM_VERBS:
        phrases.append(f"{_NUMBER} {_ANY_CARD} {AT_RANDOM}")
        examples.append(f"1 card {AT_RANDOM}")
    return _phrase("|".join(phrases), *examples, *whole)


def _test() -> Schema:
    examples = ("at least 3 unicorns", "no cards in hand", f"fewer than 5 unicorns{words.BY_CARD}")
    return _phrase("|".join([_TEST, *words.LIMIT_COUNTS]), *examples, *words.LIMIT_COUNTS)


def _value(name: str, verb: Verb) -> Schema:
    if verb.takes in ("number", "cards"):
        return _amount(name, verb)
    if verb.takes == "words":
        return _some_of(verb.words)
    if verb.takes == "kinds":
        return _kinds("a unicorn", "an upgrade or downgrade")
    if verb.takes == "count":
        return _test()
    if verb.takes == "effect":
        return _ref("clause")
    if name == "choose":
        several = f"{UP_TO} {_NUMBER} (other )?players?|{ANY_NUMBER} players"
        examples = (
            *verb.words,
            f"{UP_TO} 2 players",
            f"{UP_TO} 2 other players",
            f"{ANY_NUMBER} players",
        )
        return _phrase("|".join([*verb.words, several]), *examples)
    return _one_of(verb.words)


def _details_of(verb: Verb) -> Schema:
    """The details that go with a verb; the others are refused."""
    places = {"from": verb.sources, "to": verb.targets}
    return {
        "properties": {
            key: _one_of(places[key]) if places.get(key) else key in verb.extras
            for key in words.DETAILS
        }
    }


def _clause_parts() -> Schema:
    name = {"type": "string", "minLength": 1}
    details = {
        "with name": name,
        "named": name,
        "for each": _phrase(f"{_KINDS}( in your stable)?", "basic unicorn"),
        "keep": _phrase(f"{_NUMBER} {_ANY_CARD}", "1 card"),
        "silently": {"enum": [True]},
        **{key: _one_of(allowed) for key, allowed in words.DETAIL_WORDS.items()},
    }
    parts = {key: _described(verb.help, _value(key, verb)) for key, verb in words.VERBS.items()}
    parts |= {key: _described(help, details.get(key, name)) for key, help in words.DETAILS.items()}
    for key in (*words.SUBJECTS, words.IF_YOU_DO, words.IF_NOT, *words.JOINERS):
        parts[key] = _described(_clause_help(key), _ref("clause"))
    no_details = {"properties": dict.fromkeys(words.DETAILS, False)}
    return {
        "type": "object",
        "properties": parts,
        "oneOf": [{"required": [head]} for head in (*words.VERBS, *words.SUBJECTS)],
        "dependencies": {key: _details_of(verb) for key, verb in words.VERBS.items()}
        | dict.fromkeys(words.SUBJECTS, no_details)
        | {words.IF_YOU_DO: [words.MAY], words.IF_NOT: [words.MAY]},
    }


def _clause_help(key: str) -> str:
    joiner, subject = words.JOINERS.get(key, ("", key))
    if subject in words.CLAUSE_HELP or not subject:
        return " ".join(words.CLAUSE_HELP[word] for word in (joiner, subject) if word)
    who, _, mood = subject.rpartition(" ")
    return " ".join(words.CLAUSE_HELP[word] for word in (joiner, who, mood) if word)


def _ability(trigger: words.Trigger) -> Schema:
    own: Schema = {}
    demands: list[Schema] = []
    if trigger.among:
        own["among"] = _described(
            f"Which cards. By default, `{trigger.among[0]}`.", _one_of(trigger.among)
        )
    if trigger.when == "state":
        count = _phrase(_COUNT, "5 unicorns", "0 cards in hand")
        own = dict.fromkeys(words.COMPARISONS, _described("The count that sets it off.", count))
        demands.append({"oneOf": [{"required": [word]} for word in words.COMPARISONS]})
    values = {
        "of": _kinds("unicorns", "upgrades or downgrades"),
        "by": _one_of(words.ACTING),
        "into": _one_of(words.PLAYED_INTO),
        "only if": _test(),
    }
    own |= {key: _described(words.TRIGGER_KEYS[key], values[key]) for key in trigger.keys}
    if trigger.when == "answer" and trigger.on != "instant":
        demands.append({"required": ["cancel" if trigger.on == "neigh" else words.MAY]})
    keys = {"anyOf": [_one_of(own), _ref("clause-key")]} if own else _ref("clause-key")
    return {
        "description": trigger.help,
        "properties": own,
        "propertyNames": keys,
        "allOf": [_ref("parts"), *demands],
    }


def _static(subject: str, key: str) -> Schema:
    done = words.PARTICIPLES.values()
    if key == "cannot be":
        if subject == "your plays":
            return _one_of(["neighed"])
        immunity = _some_of([*done, words.AFFECTED])
        if subject == THIS_CARD:
            immunity["pattern"] += "|^neighed$"
            immunity["examples"] += ["neighed"]
        return immunity
    most = words.MAX_AMOUNT
    change = _phrase("[-+][0-9]{1,2}") | {"type": ["integer", "string"]}
    change |= {"minimum": -most, "maximum": most, "not": {"const": 0}}
    return {
        "become": _one_of(["blank", "pandas"] if subject == YOUR_UNICORNS else ["blank"]),
        "with name": {"type": "string", "minLength": 1},
        "counts as": _phrase(f"(0|{_NUMBER}) [Uu]nicorns?", "2 unicorns"),
        "cannot": _some_of([*words.PARTICIPLES, *["win"] * (subject == YOU)]),
        "called": _phrase("[A-Za-z]{2,20}", "otters"),
        "lose": _one_of(["their triggers"]),
        "can be played": _one_of(["as an instant"]),
        "while": _phrase(_TEST, "at least 1 baby unicorn"),
        "goal": change | {"examples": ["-1", "+1"]},
        "skip": _some_of(PHASES),
        "hand limit": change
        | _phrase("([-+]|exactly )[0-9]{1,2}", "+3", "-4", "exactly 3")
        | {"type": change["type"]},
        "is": _one_of(["open"]),
    }.get(key) or _kinds("upgrades", "basic unicorns")


def _always() -> Schema:
    subjects = {
        subject: _mapping(
            {key: _described(words.STATIC_HELP[key], _static(subject, key)) for key in keys},
            minProperties=1,
            dependencies={key: ["cannot be"] for key in ("by", "with name") if key in keys},
        )
        for subject, keys in words.STATICS.items()
    }
    return _described("Continuous effects, by what they are about.", _mapping(subjects))


def _triggers_of_type(name: str) -> Schema:
    tags = words.TYPES[name].tags
    on = {"neigh"} if "neigh" in tags else tags
    allowed = [key for key, trigger in words.TRIGGERS.items() if trigger.on in on]
    fits: Schema = {"properties": {key: False for key in words.TRIGGERS if key not in allowed}}
    if "stays" not in tags:
        fits["oneOf"] = [{"required": [key]} for key in allowed]
    return {"if": {"properties": {"type": {"const": name}}}, "then": fits}


def _copies(description: str) -> Schema:
    return _described(description, {"type": "integer", "minimum": 1, "maximum": words.MAX_COPIES})


def _card() -> Schema:
    known = {"anyOf": [_one_of(words.TYPES), _ref("new-type")]}
    kind = {"anyOf": [_one_of(words.TYPES), {"type": "string"}]}
    written = {"properties": {"type": known}, "allOf": list(map(_triggers_of_type, words.TYPES))}
    two = "With two players: `leave out` of the deck, or `deal one each` before the hands."
    return _mapping(
        {
            "type": _described("What it is. One of `types` will do too.", kind),
            "copies": _copies("How many are in the set. By default, 1."),
            "text": _described(
                "Its printed wording, in place of triggers. `type` can then be as printed too.",
                {"type": "string"},
            ),
            "replaces": _described(
                "It stands in for every copy of the printed card of its name. Give no `copies`.",
                _one_of(["the printed card"]),
            ),
            "with two players": _described(two, _one_of(words.TWO_PLAYERS)),
            "always": _always(),
            **{key: _ability(trigger) for key, trigger in words.TRIGGERS.items()},
        },
        required=["type"],
        anyOf=[{"required": ["text"]}, written],
    )


def card_set_schema() -> Schema:
    parts = _clause_parts()
    new_type = _mapping(
        {
            "is never": _described(
                "What a rule keeps from it, even when it is blank.",
                _some_of([*words.PARTICIPLES.values(), words.AFFECTED]),
            ),
            "rule": _described("The id of that rule. By default, `immunity`.", {"type": "string"}),
        }
    )
    names = {"minLength": 1, "maxLength": words.MAX_NAME}
    file = {
        "format": _described("The version of this format.", {"const": words.FORMAT}),
        "name": _described("Your set's name. By default, that of its file.", {"type": "string"}),
        "types": _described(
            "New sorts of Unicorn, such as `ghost unicorn`.",
            {"type": "object", "propertyNames": _ref("new-type"), "additionalProperties": new_type},
        ),
        "reprints": _described(
            "More copies of cards from the sets that come with the game, by name.",
            {"type": "object", "additionalProperties": _copies("How many more.")},
        ),
        "cards": _described(
            "Each card, by its name.",
            {"type": "object", "minProperties": 1, "propertyNames": names}
            | {"additionalProperties": _ref("card")},
        ),
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A card set for Unstable Unicorns",
        **_mapping(file, required=["cards"]),
        "definitions": {
            "card": _card(),
            "new-type": {"type": "string", "pattern": "^[a-z]{1,20} unicorn$"},
            "clause": {"propertyNames": _ref("clause-key"), "allOf": [_ref("parts")]},
            "clause-key": _one_of(parts["properties"]),
            "parts": parts,
        },
    }
