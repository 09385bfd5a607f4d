"""The reading and the answer in words. The teller is “you”."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from uu_explore.asking.stories.record import (
    CAN,
    HAND,
    ME,
    MUST,
    OF_A_CARD,
    STABLE,
    Act,
    Question,
    Record,
    Thing,
)
from uu_explore.core.words import counted, listed, sentence

_IRREGULAR = {"has": "have", "is": "are", "does": "do", "was": "were", "goes": "go"}
_FIRST_VERB = re.compile(rf"(?<!to )(?<!not )(?<!from )\b{ME} (?:also |now |only )?[a-z]+s\b")
_YOUR_CLAUSE = re.compile(r"(?:^|(?<=[.:;] ))you (?:(?!\b(?:which|who|that|so)\b)[^.;:])*")
_LATER_VERB = re.compile(
    r"(?:,| and| but| then) (?!(?:as|its|this|theirs|yours|unless)\b)[a-z]+s\b"
)
_PHRASES = {
    "go": "go",
    "resolve": "go through",
    "regain": "get back",
    "trim": "discard down to the hand limit",
    "turn": "get the next turn",
    "next": "get the next turn",
    "miss": "lose a turn",
    "end": "end the turn",
    "call": "call UNO",
    "guessed": "have guessed right",
    "forget": "fail to call UNO",
    "look": "look at",
    "search": "search for",
    "replay": "play again",
    "remove": "get rid of",
}
PILES = {
    "discard": "the discard pile",
    "nursery": "the Nursery",
    "vault": "the Vault",
    "deck": "the deck",
}


def subject(player: str) -> str:
    return "you" if player == ME else player


def has(player: str) -> str:
    return "you have" if player == ME else f"{player} has"


def _as_for_you(match: re.Match[str]) -> str:
    """The match, whose last word is a verb, with that verb as it follows “you”."""
    lead, _, verb = match[0].rpartition(" ")
    return f"{lead} {_IRREGULAR.get(verb, re.sub('(?<=ss|ch|sh)es$|(?<!s)s$', '', verb))}"


def to_the_teller(text: str) -> str:
    """The engine's sentences, with the teller as “you”."""
    text = re.sub(rf"\b{ME}'s(?=[.,]| is\b)", "yours", text).replace(f"{ME}'s", "your")
    text = _FIRST_VERB.sub(_as_for_you, text)
    text = re.sub(rf"\b{ME}\b", "you", text).replace("your The ", "your ")
    text = _YOUR_CLAUSE.sub(lambda clause: _LATER_VERB.sub(_as_for_you, clause[0]), text)
    text = re.sub(r"(\byour [a-z ]+ )their\b", r"\1your", text)
    text = re.sub(r"(\byou can [\w ]+ of )their own", r"\1your own", text)
    text = re.sub(r"(\byou \w+ (?:[\w ]+ (?:in|into|from|to) )?)their\b", r"\1your", text)
    return re.sub(r"(^|[.?] )(you)", lambda match: f"{match[1]}You", text)


def thing_words(thing: Thing) -> str:
    if name := thing.name:
        return name if thing.copies == 1 else f"{name} x{thing.copies}"
    kind = {"": "card", "means": "card", "magic": "Magic card", "magical": "Magical Unicorn"}.get(
        thing.kind, thing.kind
    )
    noun = f"{thing.colour} {kind if kind == 'card' else sentence(kind)}".strip()
    return (
        counted(thing.copies, noun)
        if thing.copies > 1
        else f"{'an' if noun[0] in 'aeiouAEIO8' or noun == 'Upgrade' else 'a'} {noun}"
    )


def _owned(thing: Thing, act: Act) -> str:
    words = thing_words(thing)
    if not thing.owner or thing.owner == act.actor or thing.zone not in ("", STABLE):
        return words
    return (
        f"{thing.owner}'s {words}"
        if thing.name
        else f"{words} of {thing.owner}'s".replace(f"of {ME}'s", "of yours")
    )


def _predicate(act: Act) -> tuple[str, str]:
    """The subject of an act, and the rest with its verb in the plain form."""
    things = listed(_owned(thing, act) for thing in act.things)
    verb = _PHRASES.get(act.verb, act.verb)
    zone = PILES.get(act.zone) or (f"{act.person}'s {act.zone}" if act.person else f"a {act.zone}")
    if "the challenge" in act.marks:
        return "the challenge", "succeed"
    if act.verb == "count" and act.things:
        return (
            things,
            f"count as {act.count}" if act.count and act.count < 6 else "count as a Unicorn",
        )
    if act.verb in OF_A_CARD and act.things:
        where = f" to {zone}" if act.zone else " back" * (act.verb == "go")
        return things, f"{verb}{where}"
    tool = thing_words(replace(act.tool, copies=1)) if act.tool and act.tool.kind != "means" else ""
    if act.verb in ("play", "use"):
        is_plain = act.zone or (act.tool and act.tool.is_any)
        aim = things or ("" if act.person == act.actor and is_plain else act.person)
        parts = [verb, tool, f"on {aim}" * bool(aim), "as the last card" * ("last" in act.marks)]
    else:
        number = str(act.count) if act.count is not None and not things else ""
        by = f"with {tool}" if tool and act.tool not in act.things else ""
        parts = [verb, things or number or act.word or act.person, by]
    when = "in the same turn" * ("now" in act.marks)
    return act.actor or "somebody", " ".join(filter(None, [*parts, when]))


def _present(who: str, predicate: str) -> str:
    verb, _, rest = predicate.partition(" ")
    return f"{who} {verb}{'es' if re.search('(ss|ch|sh|o)$', verb) else 's'} {rest}".strip()


def claim(question: Question, truth: bool) -> str:
    """What is asked as a statement, or its denial."""
    who, predicate = _predicate(question.acts[0])
    for act in question.acts[1:]:
        doer, more = _predicate(act)
        more = f"not {more}" if act.negated else more
        predicate += f" and {more}" if doer == who else f" so that {_present(doer, more)}"
    if question.mood == CAN:
        return f"{who} {'can' if truth else 'cannot'} {predicate}"
    if question.mood == MUST:
        return f"{who} {'must' if truth else 'need not'} {predicate}"
    return f"{who} {'will' if truth else 'will not'} {predicate}"


def open_answer(question: Question, value: object) -> str:
    """The answer to who, where or how many."""
    act = question.acts[0]
    if act.verb == "go":
        return f"{_owned(act.things[0], act)} ends up in {value}"
    if question.asks == "who":
        return f"{value or 'nobody'} {'wins' if act.verb == 'win' else 'is next'}"
    assert isinstance(value, int)
    if act.verb in ("count", "have"):
        return f"that is {counted(value, 'Unicorn')}"
    verb = "discard" if act.verb == "trim" else act.verb
    return _present(act.actor, f"{verb} {counted(value, 'point' if verb == 'score' else 'card')}")


def reading(record: Record, granted: list[str]) -> str:
    parts = [*_table(record)]
    for act in record.acts:
        who, predicate = _predicate(act)
        parts.append(f"{who} does not {predicate}" if act.negated else _present(who, predicate))
    text = f"I read it as: {'; '.join(parts)}." if parts else ""
    if (question := record.question) and question.asks in ("", "which"):
        asked = f"whether {claim(question, not question.negated)}."
        text = f"{text} The question is {asked}" if text else f"I read it as: {asked}"
    if granted:
        text += f" I take it that {listed(granted)}."
    return to_the_teller(text)


def _table(record: Record) -> Iterator[str]:
    if record.seats:
        yield f"{record.seats} are playing"
    for player in record.people:
        held = [it for it in record.things if it.held and it.owner == player]
        items = [
            thing_words(it) + {HAND: " in hand", "forehead": " on the forehead"}.get(it.zone, "")
            for it in held
        ]
        for zone, noun, where in (
            (STABLE, "Unicorn", ""),
            (HAND, "card", " in hand"),
            ("points", "point", ""),
        ):
            if count := record.counts.get((player, zone)):
                items.append(
                    counted(
                        count.number, f"other {noun}" if count.beside and count.number else noun
                    )
                    + where
                )
        if items:
            yield f"{player} has {listed(items)}"
    for zone, words in PILES.items():
        if there := [thing_words(it) for it in record.things if it.held and it.zone == zone]:
            yield f"{words} has {listed(there)}"
        elif ("", zone) in record.closed:
            yield f"{words} is empty"
