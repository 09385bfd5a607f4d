"""Other ways to say that somebody has a card, or plays one."""

from __future__ import annotations

from dataclasses import replace

from uu_explore.asking.stories import roles
from uu_explore.asking.stories.grammar.clause import Clause
from uu_explore.asking.stories.grammar.lexicon import PAST
from uu_explore.asking.stories.grammar.nouns import CARDS, Noun
from uu_explore.asking.stories.reading.referents import Referents
from uu_explore.asking.stories.record import Record


def reword(clause: Clause, subject: Noun | None, record: Record, who: Referents) -> Noun | None:
    """Put other ways to say “has” and “plays” into those. Returns the subject."""
    first = clause.objects[0] if clause.objects else None
    by_a_person = subject is not None and subject.is_person
    if (
        clause.verb == "play"
        and first
        and first.is_person
        and [word for word, _ in clause.phrases[:1]] == ["with"]
    ):
        clause.verb = "hit"
    elif (
        clause.verb in ("resolve", "make")
        and by_a_person
        and first
        and first.sort == "card"
        and "through" not in clause.marks
    ):
        clause.verb = "play"
    elif clause.verb == "have" and _is_fetched(clause, record, who):
        clause.verb = "get"
    elif clause.verb == "reach" and not first:
        clause.verb = ""
        clause.phrases = []
    elif (
        clause.verb in ("resolve", "go")
        and subject
        and subject.sort == "card"
        and not who.knows(subject)
        and "back" not in clause.marks
        and all(noun.value == "stable" for noun in clause.nouns[1:])
    ):
        somebody = Noun(0, 0, "person", "someone")
        player = next((noun.owner for noun in clause.nouns if noun.owner), somebody)
        clause.verb, clause.objects, clause.subject, clause.phrases = (
            "play",
            [replace(subject, owner=None)],
            None,
            [],
        )
        clause.marks.add("stands")
        return player
    elif (
        clause.verb in ("hit", "reach")
        and first
        and first.count
        and first.value in ("", "unicorn")
        and first.count > 4
    ):
        clause.verb = "have"
        clause.marks.add("total")
    elif (
        clause.verb in ("", "go", "get")
        and "down" in clause.marks
        and [word for word, _ in clause.phrases] == ["to"]
    ):
        clause.verb, clause.objects, clause.phrases = "have", [clause.phrases[0][1]], []
    elif clause.verb == "begin" and any(noun.sort in CARDS for noun in clause.nouns):
        record.phase = "start"
        clause.verb = "have"
        clause.objects = [noun for noun in clause.objects if noun.sort != "time"]
    return subject


def _is_fetched(clause: Clause, record: Record, who: Referents) -> bool:
    """“I used Classy Narwhal and got Yay”"""
    tool = record.acts[-1].tool if record.acts else None
    follows = clause.link == "and" and clause.form == PAST and clause.subject is None
    return follows and bool(clause.objects) and bool(roles.ability_for(who.card(tool), "get"))
