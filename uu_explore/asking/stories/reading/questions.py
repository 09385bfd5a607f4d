"""Finding a story's one question among its clauses, and which way round it is put."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from uu_explore.asking.stories.grammar.clause import Clause
from uu_explore.asking.stories.grammar.lexicon import PLAIN
from uu_explore.asking.stories.grammar.nouns import Noun
from uu_explore.asking.stories.record import CAN, MUST, UnplacedError

_GOES_ON = ("and", "to", "then", "so")


@dataclass
class Asked:
    clauses: list[Clause]
    """What is asked. With none, it is whether what was last done is allowed."""
    mood: str = ""
    negated: bool = False
    asks: str = ""
    frame: list[Clause] = field(default_factory=list)
    """The clauses that only put the question: “is he right?”"""
    verdict: bool = False
    """Whether it asks “is that right?”, which after a guess is about the guess."""
    doer: Noun | None = None
    """With no clauses: whose act, or which card, it is about."""


def find_question(clauses: Sequence[Clause], matters: Callable[[Clause], bool]) -> Asked | None:
    heads = [each for each in clauses if _is_a_head(each, clauses)]
    if (
        heads
        and clauses[-1].link == "or"
        and clauses[-1].verb == "next"
        and heads[-1] is clauses[-2]
    ):
        # “Is it Gus or Hal next?”
        clauses[-1].asks = "who"
        return Asked([clauses[-1]], asks="who", frame=[clauses[-2]])
    if fragments := [
        each
        for each in heads
        if each.asks
        and not each.verb
        and not each.auxiliary
        and len(heads) > 1
        and each.asks != "who"
    ]:
        raise UnplacedError(*fragments)
    full = [each for each in heads if _is_full(each, matters)]
    if len(full) > 1 and full[1].link != "or":
        raise UnplacedError(*full[1:])
    if full:
        asked = _whole(full[0], clauses)
        others = [each for each in heads if each not in (*full, *asked.frame)]
        if loose := [each for each in others if matters(each) and not each.verb]:
            raise UnplacedError(*loose)
        asked.frame += others
        return asked
    if len(heads) > 1 and any(
        each.negated and not each.inverted for each in clauses[clauses.index(heads[0]) + 1 :]
    ):
        # It is put twice, and perhaps both ways round.
        raise UnplacedError(*heads)
    for head in heads:
        if found := _short(head, clauses, matters):
            return found
    if any(each.asks or each.inverted for each in heads if each.queried):
        raise UnplacedError(*heads)
    stated = [
        each
        for each in clauses
        if each.queried
        and ((each.verb and matters(each)) or _is_my_go_again(each))
        and each.link not in ("if", "to", "which", "before", "instead", "without")
    ]
    return _stated(stated[-1], clauses) if stated else None


def _is_a_head(clause: Clause, clauses: Sequence[Clause]) -> bool:
    if (clause.speaker and not clause.queried) or (
        clause.inverted and clause.negated and not clause.queried and clause.link
    ):
        return False
    if "opening" in clause.marks:
        return False
    if clause.asks:
        return clause.queried or clause is clauses[-1] or clause.inverted
    if clause is clauses[-1] and clause.queried and _is_a_bare_can(clause):
        return True
    is_tag = (clause.judgement or "tag" in clause.marks) and not clause.verb and not clause.nouns
    if clause.judgement and not clause.verb and clause.queried and clause.link != "that":
        return True
    return clause.inverted or bool(is_tag and (clause.queried or clause is clauses[-1]))


def _is_my_go_again(clause: Clause) -> bool:
    return not clause.verb and "again" in clause.marks and bool(clause.objects)


def _is_a_bare_can(clause: Clause) -> bool:
    """“She can?”"""
    is_of_a_person = len(clause.nouns) == 1 and clause.nouns[0].is_person
    return (
        clause.mood == CAN and is_of_a_person and not (clause.verb or clause.negated or clause.link)
    )


def _is_full(clause: Clause, matters: Callable[[Clause], bool]) -> bool:
    """Whether it says what it asks about, and does not only point at something said before."""
    if clause.judgement and not clause.verb:
        return False
    if clause.verb in ("do", "say", "doubt") or _asks_if_it_works(clause):
        return False
    return (
        bool(clause.verb)
        or _is_my_go_again(clause)
        or (matters(clause) and bool(clause.objects or clause.phrases))
        or any(noun.sort == "deed" for noun in clause.objects)
    )


def _asks_if_it_works(clause: Clause) -> bool:
    """“Does that work?”, “does that get past the Aura?”"""
    subject = clause.subject
    if (
        clause.verb == "work"
        and clause.queried
        and not (clause.nouns or clause.link or clause.asks)
    ):
        return True
    return (
        (clause.verb, len(clause.nouns)) in (("work", 1), ("beat", 2))
        and subject is not None
        and subject.value == "it"
        and bool(subject.mods & {"that", "this"})
    )


def _mood(clause: Clause) -> str:
    return clause.mood if clause.mood in (CAN, MUST) else ""


def _run(head: Clause, clauses: Sequence[Clause]) -> list[Clause]:
    """A clause and those that carry it on: “sacrifice it to play it again”."""
    run = [head]
    later = [each for each in clauses[clauses.index(head) + 1 :] if each.sentence == head.sentence]
    for clause in later:
        goes_on = clause.link in (*_GOES_ON, "without") or (
            clause.link == "," and not clause.subject
        )
        if clause.link == "to" and clause.verb == "have":
            break
        is_unread = bool(clause.strays) and not clause.subject
        if (
            not (goes_on and (clause.verb or is_unread))
            or clause.verb in ("say", "doubt")
            or clause.inverted
        ):
            break
        if clause.subject and (clause.verb in ("have", "hold") or clause.mood):
            break
        run.append(clause)
    return run


def _whole(head: Clause, clauses: Sequence[Clause]) -> Asked:
    if (
        head.verb == "skip"
        and head.mood == CAN
        and [noun.sort for noun in head.objects[:1]] == ["deed"]
    ):
        head.verb, head.objects = head.objects[0].value, head.objects[1:]
        head.marks |= {"refuses", "usual"}
    asked = Asked(_run(head, clauses), _mood(head), head.negated and not head.inverted, head.asks)
    _turn_round(asked, head)
    others = [
        each
        for each in clauses[clauses.index(head) + 1 :]
        if (each.link == "or" and each.queried)
        or (each.link == "or" and each.sentence == head.sentence)
    ]
    for other in others:
        asked.frame += _run(other, clauses)
        if other.verb or other.nouns or other.strays or other.marks - {"tag"}:
            asked.asks = asked.asks or "which"
    first = next(each for each in clauses if each.sentence == head.sentence)
    is_bare = first is head or not (first.has_predicate or (first.subject and first.link == "if"))
    asks_when = first.link in ("if", "which") and is_bare and head.inverted
    if head.asks == "how" or asks_when or ("or" in head.marks and not head.asks):
        raise UnplacedError(head)
    return asked


def _stated(last: Clause, clauses: Sequence[Clause], flip: bool = False) -> Asked:
    """A statement that is put as a question: “so I can't stop him, right?”"""
    head = last
    while head.link in ("to", "and") and not head.subject and not head.mood and clauses.index(head):
        head = clauses[clauses.index(head) - 1]
    run = _run(head, clauses)
    if _asks_if_it_works(head):
        return Asked([], CAN, head.negated != flip, frame=[head])
    if head.verb in ("", "do") and head.judgement in ("legal", "illegal"):
        return Asked([], CAN, (head.negated != flip) != (head.judgement == "illegal"), frame=[head])
    if head.verb in ("", "do") and _mood(head) and head.subject and head.subject.is_person:
        asked = _wished(clauses[: clauses.index(head)], clauses, head.subject)
        if asked and _mood(head) == CAN:
            return replace(asked, negated=head.negated != flip, frame=[head])
        return Asked([], _mood(head), head.negated != flip, frame=[head], doer=head.subject)
    is_terse = (
        head.subject is None
        and head.form == PLAIN
        and head.queried
        and not head.link
        and head.verb != "win"
    )
    return _turn_round(Asked(run, _mood(head) or CAN * is_terse, head.negated != flip), head)


def _turn_round(asked: Asked, head: Clause) -> Asked:
    """“Can I just not roll?” denies a must, and “does it stop me from playing?” a can."""
    if "late not" in head.marks or (
        "refuses" in head.marks and asked.mood != CAN and not head.speaker
    ):
        raise UnplacedError(head)
    if "refuses" in head.marks:
        asked.mood, asked.negated = MUST, head.inverted or asked.negated
    elif "hindered" in head.marks:
        asked.negated = not asked.negated
    return asked


def _short(
    head: Clause, clauses: Sequence[Clause], matters: Callable[[Clause], bool]
) -> Asked | None:
    """“Is that allowed?”, “can she?”, “is he right?”, “…, right?”"""
    before = list(clauses[: clauses.index(head)])
    subject = head.subject
    if (
        (head.strays and head.judgement != "legal")
        or head.asks
        or any(noun.sort in ("name", "relation") for noun in head.objects)
        or any(noun.is_person for _, noun in head.phrases)
    ):
        return None
    if _asks_if_it_works(head):
        asked: Asked | None = Asked([], CAN)
    elif head.judgement in ("right", "wrong") and subject and subject.sort != "deed":
        asked = _opinion(head, before, clauses)
    elif (not subject and head.judgement in ("right", "")) or _is_a_tag(head, before):
        said = [
            each
            for each in before
            if (each.verb or each.mood or each.judgement or _is_my_go_again(each))
            and each.verb != "say"
            and (each.link not in ("if", "which", "instead") or each is before[0])
        ]
        # A tag is about its own sentence, though that may not have been understood.
        is_alone = not before or before[-1].sentence != head.sentence
        is_near = bool(said) and (is_alone or said[-1].sentence == head.sentence)
        asked = _stated(said[-1], clauses) if is_near else None
        if asked and subject and head.inverted and not head.negated and said[-1].negated:
            # “She can't, can she?” is answered as “can she?” is.
            asked.negated = not asked.negated
    elif head.judgement in ("legal", "illegal"):
        doer = subject and (
            subject.owner
            if subject.sort == "deed"
            else None
            if subject.sort == "pronoun"
            else subject
        )
        if before and before[-1].speaker and before[-1].link == "to" and matters(before[-1]):
            # “He told us to pass our hands on. Is that legal?” is not about his play.
            raise UnplacedError(before[-1])
        asked = _wished(before, clauses, doer) or Asked([], CAN, doer=doer)
        asked.negated = head.judgement == "illegal"
    elif (
        subject
        and subject.is_person
        and head.mood == CAN
        and not head.marks & {"refuses", "late not"}
        and not head.objects[head.verb == "do" :]
    ):
        asked = _wished(before, clauses, subject) or Asked([], CAN, doer=subject)
    elif (
        subject
        and subject.sort != "deed"
        and all(noun.sort != "unknown" for noun in head.nouns)
        and not head.marks & {"refuses", "late not"}
        and (
            said := [
                each
                for each in before
                if each.speaker
                and each.verb not in ("", "say", "have")
                and each.link not in ("if", "before")
            ]
        )
    ):
        asked = _stated(said[-1], clauses)
        if "refuses" in said[-1].marks or "hindered" in said[-1].marks:
            return None
        if (
            asked.clauses
            and (who := asked.clauses[0].subject)
            and (who.value == "me") != (subject.value == "me")
        ):
            return None
        asked.negated, asked.mood = False, _mood(head) or asked.mood
    else:
        return None
    if asked:
        asked.frame.append(head)
    return asked


def _is_a_tag(head: Clause, before: Sequence[Clause]) -> bool:
    """“…, doesn't it?”"""
    main = [
        each
        for each in before
        if each.sentence == head.sentence
        and each.link not in ("if", "which")
        and (each.verb or each.mood or each.judgement)
    ]
    return (
        bool(main)
        and not head.verb
        and not head.judgement
        and not main[-1].speaker
        and main[-1].negated != head.negated
    )


def _wished(before: Sequence[Clause], clauses: Sequence[Clause], doer: Noun | None) -> Asked | None:
    """What somebody has just said that they can do: “Bo says he can neigh it. Can he?”"""
    last = next(
        (
            each
            for each in reversed(before)
            if each.verb not in ("", "say", "do", "have", "hold") and each.link != "if"
        ),
        None,
    )
    if last is None or last.speaker is None:
        return None
    asked = _stated(last, clauses)
    if "refuses" in last.marks and last.verb:
        return Asked([last], MUST, True)
    subject = asked.clauses[0].subject if asked.clauses else None
    if (
        asked.mood != CAN
        or not subject
        or (doer and (doer.value == "me") != (subject.value == "me"))
    ):
        return None
    asked.negated = False
    return asked


def _opinion(head: Clause, before: Sequence[Clause], clauses: Sequence[Clause]) -> Asked | None:
    """What “is he right?” is about."""
    assert head.subject is not None
    flip = head.judgement == "wrong"
    said = [
        each
        for each in before
        if each.speaker
        and (each.verb not in ("", "say") or each.mood or each.judgement)
        and each.link != "if"
    ]
    if head.subject.is_person:
        mine = head.subject.value == "me"
        speakers = {each: each.speaker.subject for each in said if each.speaker}
        said = [
            each for each, who in speakers.items() if (who is None or who.value == "me") == mine
        ]
    if not said and (
        not head.subject.is_person or (head.subject.value == "me" and before and before[-1].mood)
    ):
        last = next((each for each in reversed(before) if each.verb or each.mood), None)
        if last and (last.mood in (CAN, MUST) or last.link == "so"):
            return _stated(last, clauses, flip)
        return Asked([], CAN, flip, verdict=True)
    starts = [
        each
        for each in said
        if each.speaker is said[-1].speaker
        and (each.subject or each.mood)
        and not (each.link == "and" and not each.subject)
    ]
    if (
        len(starts) > 1
        and starts[-1].link != "so"
        and any(each.mood or each.verb != "have" for each in starts[:-1])
    ):
        raise UnplacedError(*starts)
    return _stated((starts or said)[-1], clauses, flip) if said else None
