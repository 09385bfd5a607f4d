"""Telling the clauses that say what happened from opinions, chatter and retellings of a card."""

from __future__ import annotations

from uu_explore.asking.stories.grammar.clause import Clause
from uu_explore.asking.stories.grammar.lexicon import ING, PAST
from uu_explore.asking.stories.grammar.nouns import Noun
from uu_explore.asking.stories.record import CAN, DECK, DISCARD

_EVERYDAY = (
    *(
        "",
        "have",
        "hold",
        "get",
        "play",
        "use",
        "hit",
        "give",
        "take",
        "pick",
        "keep",
        "win",
        "lose",
    ),
    *("go", "stay", "work", "count", "say", "stop", "look", "search", "move", "end", "begin", "do"),
    *(
        "resolve",
        "survive",
        "save",
        "bring",
        "swap",
        "name",
        "let",
        "make",
        "skip",
        "miss",
        "answer",
        "die",
        "match",
    ),
)
"""Verbs that are about the game only when a word of the game goes with them."""


def is_of_the_game(noun: Noun) -> bool:
    if noun.place and noun.place.sort == "zone":
        return True
    if noun.sort == "number" or (noun.value == "them" and noun.count):
        return (noun.count or 0) < 20
    return noun.sort in ("card", "group", "kind", "zone", "lacked", "seats") or (
        noun.sort == "time" and noun.value not in ("round", "game")
    )


def says_something(clause: Clause) -> bool:
    """Whether a clause is more than an aside."""
    if clause.subject and clause.subject.value == "we" and not clause.inverted:
        return "now" in clause.marks or any(
            noun.sort in ("card", "group", "seats", "lacked")
            or (noun.value == "unicorn" and noun.count)
            or (noun.sort == "number" and not clause.verb)
            for noun in clause.nouns
        )
    if (
        not clause.verb
        and clause.strays
        and all(noun.sort not in ("card", "group", "kind", "zone") for noun in clause.nouns)
        and not any(noun.is_person for noun in clause.nouns)
    ):
        return False
    if (
        clause.card
        or clause.causer
        or (clause.verb == "go" and "again" in clause.marks)
        or any(map(is_of_the_game, clause.nouns))
        or clause.verb not in (*_EVERYDAY, "doubt")
    ):
        return True
    done_to = clause.nouns if clause.passive else clause.objects
    refers = any(noun.sort in ("pronoun", "deed") and noun.value != "them" for noun in done_to)
    acts = clause.verb not in ("", "say", "doubt", "do", "have", "get", "look", "work")
    return (refers and acts) or (
        clause.queried and bool(clause.verb) and clause.verb not in ("say", "do")
    )


def is_opinion(clause: Clause, subject: Noun | None) -> bool:
    """Whether it tells what somebody thinks or might do. What they say they have is a fact."""
    if clause.mood == CAN or clause.link in ("instead", "before"):
        return True
    if clause.speaker is None:
        return False
    has = clause.verb in ("have", "hold") and not clause.mood and not clause.negated
    return not (has and clause.speaker.verb == "say" and subject is not None and subject.is_person)


def hides_a_fact(clause: Clause) -> bool:
    """Whether an aside has something in it that could change the answer."""
    if not clause.speaker and _is_of_the_whole_table(clause):
        return True
    was_done = (
        clause.link == "if"
        and clause.form == PAST
        and clause.verb in ("draw", "play", "roll")
        and not clause.objects
    )
    is_being_done = clause.form == ING and clause.verb == "use" and not clause.negated
    if clause.speaker and (was_done or is_being_done) and "already" not in clause.marks:
        return True
    passes_time = (
        "later" in clause.marks
        and not clause.speaker
        and any(noun.sort == "time" for noun in clause.nouns)
    )
    if (
        passes_time
        or "out of turn" in clause.marks
        or (clause.asks and not clause.verb and clause.queried)
    ):
        return True
    # “Because of an upgrade”
    if any(
        word == "with" and noun.value in ("upgrade", "downgrade") and "a" in noun.mods
        for word, noun in clause.phrases
    ):
        return True
    # “He zorbled it” is a move that we cannot read.
    by_a_player = (
        clause.subject is not None
        and clause.subject.is_person
        and clause.subject.value not in ("we", "nobody", "everyone")
    )
    done_to_it = any(noun.value == "it" for noun in clause.objects)
    is_plain = not (clause.verb or clause.auxiliary or clause.speaker or clause.negated)
    return by_a_player and done_to_it and is_plain and bool(clause.strays)


def _is_of_the_whole_table(clause: Clause) -> bool:
    """“The cards ran out”, “we emptied the Nursery”, “we stack”; not “we play cards”."""
    if any(token.value == "spent" for token in clause.strays):
        return True
    subject = clause.subject.value if clause.subject else ""
    is_denied = clause.negated or subject == "nobody"
    if subject in (DECK, DISCARD, "nursery"):
        return bool(clause.strays)
    if "stacked" in clause.marks and all(noun.value == "we" for noun in clause.nouns):
        return not is_denied
    if subject not in ("we", "nobody"):
        return False
    if clause.verb == "draw":
        return is_denied or any("all" in noun.mods for noun in clause.objects)
    if any(word == "to" and noun.sort == "number" for word, noun in clause.phrases):
        return True
    things = [it for it in clause.nouns if it.sort in ("zone", "kind") and it.value != "points"]
    is_lacking = is_denied or "empty" in clause.marks or any("no" in it.mods for it in things)
    is_everyday = clause.verb in ("play", "have", "discard", "sacrifice", "lose")
    return bool(things) and (is_lacking or not is_everyday)


def only_argues(clause: Clause) -> bool:
    """Whether a reason that follows the question has no count, holding or place in it."""
    tells = any(
        noun.count or noun.sort in ("zone", "seats", "time") or noun.mods & {"no", "only", "last"}
        for noun in clause.nouns
    )
    is_of_a_player = clause.subject is not None and clause.subject.is_person
    has = clause.verb in ("have", "hold") and is_of_a_player
    is_risky = any(token.tag == "risky" for token in clause.strays)
    return clause.is_a_reason and not (tells or has or is_risky or clause.card)


def looks_back(clause: Clause) -> bool:
    """“…even though she used it when she played it”"""
    is_of_it = [noun.value for noun in clause.objects] == ["it"] and not clause.phrases
    is_past = clause.link == "if" and clause.form == PAST
    return is_of_it and is_past and clause.verb in ("play", "use") and not clause.card


def only_comments(clause: Clause) -> bool:
    """“That's only five cards”, “Llamapocalypse would be free”, “he started celebrating”."""
    subject, objects = clause.subject, clause.objects
    if any(token.tag != "unknown" for token in clause.strays) or clause.phrases:
        return False
    if clause.verb == "begin":
        return bool(clause.strays) and not objects
    if clause.verb or not subject or clause.auxiliary != "be" or clause.queried:
        return False
    is_a_sum = "that" in subject.mods and [bool(it.count) for it in objects] == [True]
    return is_a_sum or (
        subject.sort == "card" and not subject.owner and bool(clause.strays) and not objects
    )


def may_be_a_move(clause: Clause) -> bool:
    """Whether an aside carries on a player's doings: “…and wants to do both”."""
    carries_on = clause.link in ("and", "then") and not (clause.subject or clause.speaker)
    does = clause.mood == "wish" or bool(clause.strays) or clause.verb not in ("", "say", "doubt")
    is_wished = clause.mood == "wish" and not clause.speaker and clause.verb in ("", "do", "say")
    return not clause.negated and (
        is_wished or (carries_on and does and bool(clause.nouns) and clause.verb != "skip")
    )


def only_retells(clause: Clause, subject: Noun | None) -> bool:
    """Whether it only says what a card does, where it came from, or what was not done."""
    return (
        _describes_a_noun(clause, subject)
        or _follows_from_a_card(clause, subject)
        or _is_not_done(clause)
    )


def _describes_a_noun(clause: Clause, subject: Noun | None) -> bool:
    """“The card I drew”, “which is seven”."""
    if clause.link == "which":
        return not clause.verb and subject is not None and subject.sort == "number"
    how_it_came = clause.verb in ("give", "play", "have", "get", "draw", "discard")
    only_people = all(noun.is_person for noun in clause.nouns)
    return (
        clause.link == "that"
        and how_it_came
        and (not (clause.objects or clause.phrases) or (clause.verb == "give" and only_people))
    )


def _follows_from_a_card(clause: Clause, subject: Noun | None) -> bool:
    """“We all had to discard”, “I lose my draw”."""
    if not clause.names_no_card:
        return False
    if (
        clause.verb in ("lose", "skip", "miss")
        and clause.objects
        and all(noun.sort == "deed" or noun.value == "draw" for noun in clause.objects)
    ):
        return True
    if clause.causer:
        return clause.verb in ("sacrifice", "discard", "skip")
    if subject and subject.value == "everyone" and clause.verb == "have" and not clause.negated:
        return all(
            noun.value == "card" and noun.count is None and "no" not in noun.mods
            for noun in clause.objects
        )
    of_everyone = subject is not None and (
        subject.value in ("we", "everyone") or "all" in subject.mods
    )
    return clause.verb == "make" or (
        of_everyone and clause.verb in ("sacrifice", "discard", "draw", "lose")
    )


def _is_not_done(clause: Clause) -> bool:
    """“Without drawing”, “it's not destroying it”."""
    if clause.link == "without":
        return clause.verb in ("draw", "play", "") and clause.names_no_card
    if not clause.negated:
        return False
    if clause.form == ING and clause.subject and clause.subject.value == "it":
        return True
    gives_a_reason = clause.link == "if" and clause.verb in ("go", "count", "play", "work")
    return (gives_a_reason and clause.names_no_card) or (clause.verb == "play" and not clause.nouns)
