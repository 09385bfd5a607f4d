"""Printed statements of lasting facts, as what goes under `always`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from uu_explore.games.unicorns.cards.printed.nouns import (
    count_in,
    group_in,
    kinds_in,
    number_in,
    plural,
    quoted_in,
)
from uu_explore.games.unicorns.cards.printed.parsing import Phrase
from uu_explore.games.unicorns.cards.printed.refusal import WordsError

_WHOLE = {
    "unneighable": ("this card", {"cannot be": "neighed"}),
    "plays unneighable": ("your plays", {"cannot be": "neighed"}),
    "cannot win": ("you", {"cannot": "win"}),
    "as an instant": ("this card", {"can be played": "as an instant"}),
    "open hand": ("your hand", {"is": "open"}),
}
_ENTRY = {
    "cannot enter yours": ["your stable"],
    "cannot enter others": ["other stables"],
    "cannot enter any": ["your stable", "other stables"],
}


class Fact(NamedTuple):
    words: Phrase
    about: str
    said: dict[str, str]


def facts_in(statements: Sequence[Phrase]) -> Iterator[Fact]:
    """The facts of a card's statements, of which two together may make one."""
    for at, statement in enumerate(statements):
        if not statement.name.startswith("animals"):
            yield from (Fact(statement, *fact) for fact in _facts(statement))
            continue
        first = at - (statement.name != "animals")
        pair = statements[max(first, 0) : first + 2]
        rules, animals = [each.name for each in pair], {each.parts[-1].spelt for each in pair}
        if rules != ["animals", "animals unaffected"] or len(animals) > 1:
            reason = "Unicorns can become other animals only if cards then do not affect them."
            raise WordsError(statement, reason)
        if statement.name == "animals":
            called = {} if animals == {"pandas"} else {"called": animals.pop()}
            yield Fact(statement, group_in(statement["yours"]), {"become": "pandas"} | called)


def _facts(fact: Phrase) -> Iterator[tuple[str, dict[str, str]]]:
    rule, yours = fact.name, fact.get("yours") or (fact if fact.name == "blank" else None)
    groups = [f"your {kind}s" for kind in kinds_in(yours, every=True)] if yours else ["this card"]
    if rule in _WHOLE:
        yield _WHOLE[rule]
    elif rule == "immunity":
        said = {"cannot be": ", ".join(each.spelt for each in fact["participles"].parts)}
        if fact.get("kinds"):
            said["by"] = plural(kinds_in(fact, every=True))
        if with_name := fact.get("with name"):
            said["with name"] = quoted_in(with_name)
        yield from ((group, said) for group in groups)
    elif rule in ("basics", "blank"):
        if (rule == "basics") != (groups == ["your unicorns"]):
            raise WordsError(fact, "Only Unicorns become Basic, and they do if they are blank.")
        yield from ((group, {"become": "blank"}) for group in groups)
    elif rule == "counts as":
        yield "this card", {rule: f"{number_in(fact)} unicorns"}
    elif rule in _ENTRY:
        barred = {"cannot take in": plural(kinds_in(fact, every=True))}
        yield from ((stables, barred) for stables in _ENTRY[rule])
    elif rule in ("cannot win with", "enters only with", "is played only with"):
        about = "you" if rule == "cannot win with" else "this card"
        yield about, {rule: plural(kinds_in(fact["one of kinds"]))}
    elif rule == "no triggers":
        yield from ((group, {"lose": "their triggers"}) for group in groups)
    elif rule == "goal":
        test = {"while": " ".join(count_in(fact["count"]))} if fact.get("count") else {}
        yield "you", {"goal": f"{'-' if fact.get('fewer') else '+'}{number_in(fact)}"} | test
    elif rule == "fixed limit":
        yield fact.parts[0].name, {"hand limit": f"exactly {number_in(fact)}"}
    elif rule == "cannot play":
        yield _banned(fact), {rule: plural(kinds_in(fact, every=True))}
    elif rule == "cannot":
        yield _banned(fact), {rule: ", ".join(verb.spelt for verb in fact["verbs"].parts)}
    else:
        sign = "+" if fact.get("increased") else "-"
        (whose,) = (p for p in fact.parts if p.name not in ("increased", "reduced", "number"))
        yield whose.name, {"hand limit": f"{sign}{number_in(fact)}"}


def _banned(fact: Phrase) -> str:
    who = fact.parts[0]
    return who.parts[0].name if who.name == "banned" else who.name
