"""Reading the clauses of the question into the acts that it asks about."""

from __future__ import annotations

from dataclasses import replace

from uu_explore.asking.stories import roles
from uu_explore.asking.stories.grammar.clause import Clause
from uu_explore.asking.stories.grammar.lexicon import ING, Lexicon
from uu_explore.asking.stories.grammar.nouns import MYSELF, Noun
from uu_explore.asking.stories.reading.acts import ActReader, one_by_one
from uu_explore.asking.stories.reading.questions import Asked
from uu_explore.asking.stories.reading.referents import Referents
from uu_explore.asking.stories.reading.sense import check_sense
from uu_explore.asking.stories.record import (
    CAN,
    ME,
    MUST,
    OF_A_CARD,
    STABLE,
    Act,
    Question,
    Record,
    UnplacedError,
)


def _deed_in(clause: Clause) -> str:
    """The move that a clause's one object stands for."""
    (noun,) = clause.objects if len(clause.objects) == 1 else (Noun(0),)
    moves = {("time", "action"): "play", ("deed", "play"): "play", ("deed", "guess"): "guess"}
    return "" if clause.mood == MUST else moves.get((noun.sort, noun.value), "")


def _is_a_further(noun: Noun) -> bool:
    return noun.ordinal > 1 or "another" in noun.mods


class QuestionReader:
    def __init__(
        self, record: Record, lexicon: Lexicon, referents: Referents, acts: ActReader
    ) -> None:
        self._record, self._lexicon, self._who, self._reader = record, lexicon, referents, acts
        self.acts: list[Act] = []
        self._unread: tuple[Clause, ...] = ()

    def read(self, clause: Clause, subject: Noun | None, asked: Asked) -> None:
        things = list(self._record.things)
        try:
            self._read(clause, subject, asked)
        except UnplacedError:
            plays = bool(self.acts) and self.acts[0].verb == "play" and asked.mood == CAN
            if not plays or asked.asks or asked.negated:
                raise
            self._record.things[:], self._unread = things, (*self._unread, clause)

    def _read(self, clause: Clause, subject: Noun | None, asked: Asked) -> None:
        if clause.strays or ("or" in clause.marks and not asked.asks):
            raise UnplacedError(*clause.loose_words)
        goes_on = clause is not asked.clauses[0]
        if not goes_on and clause.form == ING and not (clause.subject or clause.mood):
            raise UnplacedError(clause)
        is_denied = goes_on and (clause.negated or clause.link == "without")
        if goes_on and clause.verb == "skip" and [noun.sort for noun in clause.objects] == ["deed"]:
            clause, is_denied = replace(clause, verb=clause.objects[0].value, objects=[]), True
        if goes_on and self._adds_nothing(clause, is_denied):
            return
        if clause.asks == "what" and clause.verb == "work" and not clause.objects:
            self.acts.append(Act(clause.start, clause.end, "happen", asked=True))
            return
        times = [(clause.verb, noun.value) for noun in clause.objects]
        if times in ([("pass", "turn")], [("pass", "action")], [("skip", "action")]):
            clause = replace(clause, verb="pass", objects=[])
        if clause.verb in ("get", "take", "have") and (deed := _deed_in(clause)) and not goes_on:
            # “Do I still get my guess?”
            marks = clause.marks | {"another"} if _is_a_further(clause.objects[0]) else clause.marks
            clause, asked.mood = replace(clause, verb=deed, objects=[], marks=marks), CAN
        if "always" in clause.marks and asked.mood != MUST:
            raise UnplacedError(clause)
        clause, subject = self._with_a_subject(self._reworded(clause), subject)
        act = self._reader.read(clause, subject, [*self._record.acts, *self.acts])
        act.asked, act.negated = True, is_denied
        if "beats" in act.marks:
            asked.mood = CAN
        self.acts += one_by_one(act)

    def _adds_nothing(self, clause: Clause, is_denied: bool) -> bool:
        """“Do I win without playing?”, “…and give him nothing”."""
        if not self.acts:
            return False
        first = self.acts[0]
        if is_denied and first.verb in ("win", "pass") and clause.names_no_card:
            return True
        if clause.verb == "replay" and first.things and first.verb in ("play", "use"):
            return True
        gives = roles.ability_for(self._who.card(first.tool), "give")
        return any(noun.value == "nothing" for noun in clause.objects) and not gives

    def _reworded(self, clause: Clause) -> Clause:
        told, causer = self._record.acts, clause.causer
        if clause.asks and not clause.verb and not clause.auxiliary:
            raise UnplacedError(clause)
        if causer and not (causer.is_person or "hindered" in clause.marks):
            clause = replace(clause, phrases=[*clause.phrases, ("for", causer)])
        elif causer and not self._who.knows(causer):
            raise UnplacedError(causer)
        elif causer and causer.is_person:
            clause = replace(clause, marks={*clause.marks, "forced"})
        first = clause.objects[0] if clause.objects else None
        if (
            clause.verb == "have"
            and first
            and clause.mood == CAN
            and told
            and first.sort in ("pronoun", "card")
        ):
            return replace(clause, verb="pick")
        if clause.verb == "have" and first and clause.asks == "many" and first.value == "unicorn":
            return replace(clause, verb="count")
        if clause.verb == "count" and any(act.verb == "guess" for act in told):
            return Clause(0, "", clause.start, clause.end, verb="guessed")
        return clause if clause.verb else self._with_a_verb(clause)

    def _with_a_subject(self, clause: Clause, subject: Noun | None) -> tuple[Clause, Noun | None]:
        if clause.verb == "turn":
            return clause, clause.subject
        is_of_the_stable = (
            clause.verb == "count"
            and clause.asks == "many"
            and subject is not None
            and "that" in subject.mods
        )
        if (
            is_of_the_stable
            or clause.verb == "guessed"
            or clause.asks == "who"
            or (clause.asks == "what" and not clause.subject)
        ):
            return clause, None
        is_bare = not clause.subject and not clause.asks
        if clause.verb == "win" and (
            (is_bare and (not clause.link or subject is MYSELF))
            or (subject and not subject.is_person)
        ):
            # “Is that a win?” is about whoever acted last.
            counted = [owner for owner, zone in self._record.counts if zone == STABLE]
            last = [ME, *counted, *(act.actor for act in self._record.acts)][-1]
            return clause, Noun(0, 0, "name", last)
        if subject is None:
            return clause, None
        savers = (it for it in self._record.things if roles.ability_for(self._who.card(it), "save"))
        if clause.verb == "save" and subject.value in ("he", "she") and not clause.objects:
            # “Can he take the hit?”
            saver = next((it for it in savers if it.held and it.owner == ME), None)
            return clause, Noun(0, 0, "card", saver.name) if saver else subject
        # “Can a Super Neigh be played on a Neigh?” is not about the table that was told.
        is_general = clause.passive and "a" in subject.mods and bool(self._record.acts)
        if subject.value == "anyone" or (clause.inverted and is_bare) or is_general:
            raise UnplacedError(clause)
        if subject.value == "everyone" or (
            subject.value == "we" and clause.verb in ("draw", "discard", "sacrifice")
        ):
            return replace(clause, marks={*clause.marks, "everyone"}), None
        # “Is it allowed to…”, “may one…”
        is_impersonal = (subject.value == "it" and clause.auxiliary == "be") or (
            subject.sort == "number" and subject.count == 1
        )
        return clause, MYSELF if is_impersonal and clause.mood == CAN else subject

    def _with_a_verb(self, clause: Clause) -> Clause:
        """A question with only “is”: “is that a win?”, “is it my turn?”, “is it in my hand?”"""
        for noun in clause.nouns:
            if noun.sort == "deed" and noun.value == "win":
                return replace(clause, verb="win", objects=[])
            if noun.sort == "time" and (noun.owner or clause.asks == "who"):
                return replace(clause, verb="turn", objects=[], subject=noun.owner)
            if (
                noun.is_person
                and clause.subject
                and clause.subject.value == "it"
                and clause.marks & {"again", "next"}
            ):
                return replace(clause, verb="turn", objects=[], subject=noun)
            if noun.sort == "zone":
                return replace(clause, verb="go")
            if noun.value == "unicorn" and (clause.asks == "many" or noun.count):
                return replace(clause, verb="count")
        raise UnplacedError(clause)

    def question(self, asked: Asked) -> Question:
        record, acts = self._record, self.acts
        if not asked.clauses and asked.verdict and record.acts and record.acts[-1].verb == "guess":
            return Question(
                [Act(0, 0, "guessed", record.acts[-1].actor, asked=True)], "", asked.negated
            )
        if not asked.clauses:
            acts = self._last_acts(asked)
            if (
                any(
                    it.held and acts[-1].end < it.start and roles.is_instant(self._who.card(it))
                    for it in record.things
                )
                and not asked.doer
            ):
                # “I have the Super Neigh. Surely that works?”
                raise UnplacedError(*asked.frame)
        elif (hindered := self._hindered(acts, asked)) is not None:
            return hindered
        elif record.acts and asked.mood == CAN and self._repeats(acts[0], record.acts[-1]):
            told, record.is_told = record.acts.pop(), True
            acts[0].verb = told.verb
            acts[0].things = acts[0].things or told.things
            if acts[0].tool and told.tool and acts[0].tool is not told.tool:
                record.things.remove(acts[0].tool)
            acts[0].tool = told.tool or acts[0].tool
            acts[0].person = acts[0].person or told.person
        check_sense([*record.acts, *acts], self._lexicon)
        in_the_game = {it.actor for it in record.acts} | {who for who, _ in record.counts}
        in_the_game |= {it.owner for it in record.things}
        in_the_game |= {act.person for act in record.acts}
        if acts[0].verb == "win" and record.acts and acts[0].actor not in ("", *in_the_game):
            raise UnplacedError(acts[0])
        if (
            asked.mood != CAN
            and acts[0].verb in ("play", "use")
            and not asked.asks
            and not acts[0].marks & {"effect", "passive"}
            and not (acts[0].verb == "use" and (asked.mood == MUST or not acts[0].actor))
        ):
            raise UnplacedError(acts[0])
        return Question(acts, asked.mood, asked.negated, asked.asks, self._unread)

    def _hindered(self, acts: list[Act], asked: Asked) -> Question | None:
        """“Does my Aura stop it?” asks whether what was aimed or answered last is barred."""
        (act, *more), told = acts, self._record.acts
        card = self._who.card(act.tool)
        if act.verb not in ("stop", "save") or more or not told or asked.asks or not act.tool:
            return None
        if card is None or roles.abilities(card) or not act.tool.held:
            return None
        last = told[-1]
        is_aimed = any(it.owner == act.tool.owner for it in last.things)
        if not (is_aimed or roles.is_neigh(self._who.card(last.tool))):
            raise UnplacedError(act)
        return Question(self._last_acts(Asked([], CAN)), CAN, not asked.negated)

    def _repeats(self, asked: Act, told: Act) -> bool:
        """Whether the question is about the act that was told last, and not a further one."""
        uses_it = asked.verb == "use" and asked.tool is told.tool and "wish" in told.marks
        verb = told.verb if uses_it else asked.verb
        if (asked.actor, verb) != (told.actor, told.verb) or asked.marks & {
            "again",
            "another",
            "also",
            "instead",
            "back",
        }:
            return False
        if asked.tool and told.tool:
            return asked.tool is told.tool or (
                "wish" in told.marks and asked.tool.name == told.tool.name
            )
        return set(asked.things) <= set(told.things) or "wish" in told.marks

    def _last_acts(self, asked: Asked) -> list[Act]:
        """For “can she do that?”: what that player did last. What came after it is let go."""
        told = self._record.acts
        doer = asked.doer
        if asked.frame and (earlier := [act for act in told if act.start < asked.frame[-1].start]):
            if any(act.verb != "challenge" for act in told[len(earlier) :]):
                raise UnplacedError(*told[len(earlier) :])
            told[:] = earlier
        if doer and doer.sort in ("card", "group"):
            places = [
                n
                for n, act in enumerate(told)
                if act.tool and doer.value in (act.tool.name, act.tool.kind)
            ]
            if places and all(it.actor == told[places[-1]].actor for it in told[places[-1] :]):
                places.append(len(told) - 1)
        else:
            actors = {act.actor for act in told}
            person = self._who.person(doer) if doer else ""
            if doer and doer.value in ("he", "she", "they") and person not in actors:
                person = self._who.person(doer, unlike=person)
            places = [
                n
                for n, act in enumerate(told)
                if act.verb not in OF_A_CARD and person in ("", act.actor)
            ]
        if not places or (asked.mood == MUST and not told[places[-1]].marks & {MUST, "wish"}):
            raise UnplacedError(*asked.frame)
        first = last = places[-1]
        while (
            first
            and told[first - 1].actor == told[last].actor
            and (
                told[first].verb not in ("play", "use", "roll")
                or "with the last" in told[first].marks
            )
        ):
            first -= 1
        acts, later, told[first:] = told[first : last + 1], told[last + 1 :], []
        if unanswered := [
            act
            for act in later
            if act.verb != "challenge" and not roles.is_instant(self._who.card(act.tool))
        ]:
            raise UnplacedError(*unanswered)
        if any(act.negated for act in acts) or len({act.actor for act in acts}) > 1:
            raise UnplacedError(*acts)
        self._record.is_told = True
        for act in acts:
            act.asked = True
        return acts
