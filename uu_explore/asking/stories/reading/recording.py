"""Reading a story's clauses into a record. Every word of the game must find a place in it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from uu_explore.asking.stories import roles
from uu_explore.asking.stories.grammar.clause import Clause
from uu_explore.asking.stories.grammar.lexicon import Lexicon
from uu_explore.asking.stories.grammar.nouns import CARDS, MYSELF, Noun
from uu_explore.asking.stories.reading.acts import ActReader
from uu_explore.asking.stories.reading.asides import says_something
from uu_explore.asking.stories.reading.asked import QuestionReader
from uu_explore.asking.stories.reading.holdings import Holdings
from uu_explore.asking.stories.reading.questions import find_question
from uu_explore.asking.stories.reading.referents import Referents
from uu_explore.asking.stories.reading.statements import StatementReader
from uu_explore.asking.stories.record import Record, UnplacedError

_JOINS_A_SUBJECT = ("and", "then", "to", ",", "but", "so", "or", "if")


def record_of(clauses: Sequence[Clause], lexicon: Lexicon) -> Record:
    record = Record()
    who = Referents(record, lexicon)
    holdings = Holdings(record, lexicon, who)
    acts = ActReader(record, lexicon, who, holdings)
    statements = StatementReader(record, lexicon, who, holdings, acts)
    question = QuestionReader(record, lexicon, who, acts)
    statements.asked = question.acts
    asked = None
    with _noting_unplaced(record):
        asked = find_question(clauses, says_something)
    subjects: dict[Clause, Noun | None] = {}
    for clause in clauses:
        subjects[clause] = subject = _subject(clause, subjects)
        with _noting_unplaced(record):
            if asked and clause in asked.clauses:
                question.read(clause, subject, asked)
            elif not (asked and clause in asked.frame):
                subjects[clause] = statements.read(clause, subject)
    if asked and not record.unplaced:
        with _noting_unplaced(record):
            record.question = question.question(asked)
        if record.question and not asked.clauses:
            # “Is that allowed?” may be about the very words that were not understood.
            wishes = [it for it in clauses if it.mood == "wish" and not (it.speaker or it.negated)]
            last = record.question.acts[-1]
            record.unplaced += [it for it in wishes if it.start > last.end]
            record.unplaced += [
                it for it in statements.passed_over if it.start > record.question.acts[0].start
            ]
    # “I can't tell which Neigh it was” takes back a name that was told.
    record.unplaced += [
        each
        for each in clauses
        if (each.verb == "doubt" or (each.speaker and each.speaker.verb == "doubt"))
        and any(
            noun.sort == "card" and roles.is_neigh(lexicon.cards[noun.value]) for noun in each.nouns
        )
    ]
    record.unplaced += [
        noun
        for clause in clauses
        for noun in clause.nouns
        if not _is_accounted_for(noun, clause, who)
    ]
    return record


@contextmanager
def _noting_unplaced(record: Record) -> Iterator[None]:
    """Reading goes on after a clause that fails, so that the rest can still fill a case."""
    try:
        yield
    except UnplacedError as problem:
        record.unplaced += problem.spans


def _is_accounted_for(noun: Noun, clause: Clause, who: Referents) -> bool:
    """Every card that is named must be in the record, and no turn may pass untold."""
    if noun.sort == "seats" and noun.mods & {"other", "another"}:
        return False
    is_denied = (
        clause.negated
        or "no" in noun.mods
        or (clause.subject is not None and clause.subject.value == "nobody")
    )
    return (is_denied and noun.sort != "lacked") or who.knows(noun)


def _subject(clause: Clause, earlier: Mapping[Clause, Noun | None]) -> Noun | None:
    """Its own subject; or that of the main clause before it; or the teller."""
    if clause.subject or clause.form == "there":
        return clause.subject
    sentence = [each for each in earlier if each.sentence == clause.sentence]
    if sentence and clause.link == "which":
        last = max(sentence[-1].nouns, key=lambda noun: noun.end, default=None)
        return replace(last, mods={"the"}, place=None) if last else None
    for each in reversed(sentence) if clause.link in _JOINS_A_SUBJECT else ():
        is_relative = each.link in ("that", "which") and not each.speaker
        is_reported = each.link in ("that", "which", "if") and each.speaker is not clause.speaker
        is_a_scrap = not each.verb and (
            not each.auxiliary or (each.inverted and each is not sentence[-1])
        )
        if is_a_scrap or ((is_relative or is_reported) and clause.link != "to"):
            continue
        if (inherited := earlier[each]) and (inherited.is_person or inherited.sort in CARDS):
            return inherited
        if inherited and each.verb:
            return None
    starts_unread = clause.strays and clause.strays[0].start == clause.start
    if not clause.verb or starts_unread:
        return None
    named = [each.subject for each in sentence if each.subject and each.subject.is_person]
    return named[0] if len(named) == 1 and clause.link in ("and", "then") else MYSELF
