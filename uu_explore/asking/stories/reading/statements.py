"""Reading the clauses that are not the question into a record."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from uu_explore.asking.stories import roles
from uu_explore.asking.stories.grammar.clause import Clause
from uu_explore.asking.stories.grammar.lexicon import PAST, Lexicon
from uu_explore.asking.stories.grammar.nouns import CARDS, MYSELF, Noun
from uu_explore.asking.stories.reading import asides
from uu_explore.asking.stories.reading.acts import ActReader, one_by_one
from uu_explore.asking.stories.reading.holdings import Holdings
from uu_explore.asking.stories.reading.referents import Referents
from uu_explore.asking.stories.reading.rewording import reword
from uu_explore.asking.stories.record import DISCARD, HAND, ME, MUST, Act, Record, UnplacedError


class StatementReader:
    def __init__(
        self,
        record: Record,
        lexicon: Lexicon,
        referents: Referents,
        holdings: Holdings,
        acts: ActReader,
    ) -> None:
        self._record, self._lexicon = record, lexicon
        self._who, self._holdings, self._acts = referents, holdings, acts
        self._before: tuple[Clause, Noun | None] | None = None
        self.passed_over: list[Clause] = []
        """The asides that may be moves which were not understood."""
        self.asked: Sequence[Act] = ()
        """The acts of the question, if that has been read by now."""

    def read(self, clause: Clause, subject: Noun | None) -> Noun | None:
        """Returns the subject as it was understood."""
        try:
            if lacked := [noun for noun in clause.nouns if noun.sort == "lacked"]:
                raise UnplacedError(*lacked)
            self._note_in_passing(clause, subject)
            is_a_remark = self._is_a_remark(clause, subject)
            if self._sets_the_scene(clause, subject, is_a_remark):
                return subject
            if is_a_remark or not asides.says_something(clause):
                self._aside(clause)
            elif not self._goes_with_the_last_act(clause):
                subject = self._fact(clause, subject)
            return subject
        except UnplacedError:
            if not (self.asked and asides.only_argues(clause)):
                raise
            return subject
        finally:
            self._before = clause, subject

    def _note_in_passing(self, clause: Clause, subject: Noun | None) -> None:
        """What even a remark tells: a doubt, how a guess went, or a card that forced something."""
        record = self._record
        is_denied = clause.speaker is not None and clause.verb == "have" and clause.negated
        record.in_doubt |= clause.verb == "doubt" or is_denied
        clause.negated |= clause.link == "without"
        if (
            clause.judgement in ("right", "wrong")
            and not clause.verb
            and record.acts
            and record.acts[-1].verb in ("guess", "name")
        ):
            record.acts[-1].marks.add(
                "wrong" if (clause.judgement == "wrong") != clause.negated else "right"
            )
        is_for_a_card = [word for word, noun in clause.phrases if noun.sort == "card"] == ["for"]
        if (
            is_for_a_card
            and subject
            and subject.value in ("everyone", "we")
            and clause.verb in ("sacrifice", "discard")
        ):
            clause.causer, clause.phrases = clause.phrases[-1][1], []
        causer = clause.causer
        if (
            causer
            and causer.sort == "card"
            and not self._who.knows(causer)
            and not (clause.speaker or clause.link in ("instead", "before"))
        ):
            self._caused_by(
                causer, "" if clause.mood == MUST or not subject else self._who.person(subject)
            )

    def _is_a_remark(self, clause: Clause, subject: Noun | None) -> bool:
        if clause.link == "before" and not clause.speaker and asides.says_something(clause):
            # Order is beyond the reader, except where the engine's answer is the same either way.
            is_harmless = clause.verb in ("go", "resolve", "score", "count") or any(
                act.verb in ("win", "roll") or "the roll" in act.marks for act in self.asked
            )
            if not (is_harmless or asides.only_retells(clause, subject)):
                raise UnplacedError(clause)
        would_match = (
            clause.link == "which"
            and clause.verb in ("go", "match")
            and not self._lexicon.rules.has_chains
        )
        # “Three cards to discard”
        is_of_what_is_had = self._before is not None and self._before[0].verb == "have"
        is_a_purpose = clause.link == "to" and (
            (clause.verb == "have" and bool(self.asked)) or (is_of_what_is_had and not clause.nouns)
        )
        return (
            would_match
            or is_a_purpose
            or clause.verb in ("say", "doubt")
            or asides.only_comments(clause)
            or asides.is_opinion(clause, subject)
            or asides.only_retells(clause, subject)
        )

    def _sets_the_scene(self, clause: Clause, subject: Noun | None, is_a_remark: bool) -> bool:
        """Read how many play, who starts, the opening card, or that a play went unanswered."""
        record = self._record
        if seats := next(
            (noun for noun in clause.nouns if noun.sort == "seats" and noun.count), None
        ):
            if (
                seats is subject
                and clause.verb not in ("", "have")
                and (clause.objects or clause.verb != "play")
            ):
                raise UnplacedError(seats)
            record.seats = seats.count or 0
            clause.objects = [noun for noun in clause.objects if noun is not seats]
            clause.phrases = [each for each in clause.phrases if each[1] is not seats]
            if not any(asides.is_of_the_game(noun) for noun in clause.nouns if noun is not seats):
                self._aside(clause)
                return True
        if "first seat" in clause.marks:
            record.turn = self._who.person(subject or MYSELF)
        elif is_a_remark:
            return False
        elif self._lets_it_stand(clause, subject):
            record.acts[-1].marks.add("stands")
        elif "opening" in clause.marks:
            record.phase = "opening"
            cards = [noun for noun in clause.nouns if noun.sort in ("card", "group") or noun.colour]
            self._holdings.have(
                replace(clause, verb="have", objects=cards, phrases=[]),
                Noun(clause.start, clause.end, "zone", DISCARD),
            )
        else:
            return False
        return True

    def _lets_it_stand(self, clause: Clause, subject: Noun | None) -> bool:
        """“Nobody neighed”, “we all passed”, “it went through”."""
        if not (self._record.acts and subject and self._lexicon.rules.has_chains) or clause.negated:
            return False
        if subject.value == "nobody":
            return clause.card is not None or clause.verb in ("stop", "answer")
        passes = (
            clause.verb == "pass" and subject.value in ("we", "everyone") and not clause.objects
        )
        return (
            passes
            or clause.verb == "let"
            or (clause.verb == "resolve" and self._who.knows(subject) and not subject.is_person)
        )

    def _goes_with_the_last_act(self, clause: Clause) -> bool:
        """“Picks Stabby to sacrifice”, “to pay for it”."""
        acts = self._record.acts
        if clause.link != "to" or not acts or clause.phrases or clause.strays:
            return False
        if (
            acts[-1].verb == "pick"
            and not clause.objects
            and clause.verb in ("sacrifice", "destroy", "discard", "steal")
        ):
            acts[-1].verb = clause.verb
            return True
        return clause.verb == "use" and [noun.value for noun in clause.objects] == ["it"]

    def _fact(self, clause: Clause, subject: Noun | None) -> Noun | None:
        is_a_comment = (
            not clause.verb
            and clause.auxiliary
            and all(noun.sort not in ("card", "group", "kind") for noun in clause.nouns)
        )
        if loose := [
            token for token in clause.strays if token.tag != "unknown" or not is_a_comment
        ]:
            raise UnplacedError(*loose)
        if subject is None and clause.verb and clause.form != "there":
            raise UnplacedError(*clause.loose_words)
        # “He's hiding his hand”
        self._record.in_doubt |= bool(clause.strays) and any(n.value == HAND for n in clause.nouns)
        if subject and subject.sort == "zone" and not clause.verb and not clause.objects:
            self._record.in_doubt |= "empty" not in clause.marks
        is_clipped = (
            clause.link == "if"
            and not clause.subject
            and clause.form == PAST
            and not clause.objects
        )
        if is_clipped and subject and not subject.is_person:
            # “When destroyed”
            clause.passive, subject = True, replace(subject, mods={"the"})
        if clause.verb == "have" and any(
            noun.ordinal and noun.value == "unicorn" for noun in clause.objects
        ):
            clause.verb = "play"
        subject = reword(clause, subject, self._record, self._who)
        last = self._record.acts[-1] if self._record.acts else None
        is_drawn = last and last.verb == "draw" and clause.link == "and" and not clause.subject
        if is_drawn and clause.verb == "have" and self._holdings.reveal(clause.objects):
            return subject
        if clause.verb in ("have", "hold") and not clause.mood:
            self._holdings.have(clause, subject)
        elif not clause.verb:
            self._verbless(clause, subject)
        else:
            self._holdings.end_list()
            self._event(clause, subject)
        return subject

    def _aside(self, clause: Clause) -> None:
        """An aside adds no fact, but a later pronoun may mean a person or card of it."""
        if asides.hides_a_fact(clause):
            raise UnplacedError(clause)
        self.passed_over += [clause] * asides.may_be_a_move(clause)
        for noun in clause.nouns:
            is_new = not (clause.speaker and self._who.knows(noun))
            if noun.sort == "card" and "no" not in noun.mods and not noun.plural and is_new:
                self._who.topic(noun)
            if (
                noun.sort in ("name", "relation")
                and (noun is clause.subject or self._record.acts)
                and not clause.speaker
            ):
                self._who.mentioned(noun)
        subject = clause.subject
        if (
            subject
            and subject.is_person
            and subject.value in ("he", "she")
            and len(self._record.people) > 1
        ):
            self._who.mentioned(subject)

    def _caused_by(self, noun: Noun, user: str) -> None:
        """“Llamacorn made me discard”: it was played, or else it is in the teller's Stable."""
        card = self._lexicon.cards.get(noun.value)
        if any(map(roles.acts_when_played, roles.abilities(card))):
            player = (
                self._who.person(noun.owner)
                if noun.owner
                else user or self._record.other_than(self._who.met(ME))
            )
            self._record.acts.append(
                Act(noun.start, noun.end, "play", player, self._who.new(noun, player))
            )
        else:
            self._holdings.hold(noun, user or ME, "")

    def _verbless(self, clause: Clause, subject: Noun | None) -> None:
        if (
            subject
            and subject.ordinal
            and subject.value in ("card", "play", "")
            and clause.objects
            and clause.auxiliary
        ):
            self._event(replace(clause, verb="play"), subject.owner or MYSELF)
            return
        if subject and subject.mods & {"no"} and not clause.auxiliary and subject.sort != "kind":
            return
        if (
            subject
            and subject.sort == "card"
            and not clause.auxiliary
            and not clause.strays
            and [(word, noun.sort in CARDS) for word, noun in clause.phrases] == [("on", True)]
        ):
            victim = clause.phrases[0][1].owner
            user = Noun(0, 0, "person", "someone" if victim and victim.value == "me" else "me")
            self._event(replace(clause, verb="use", objects=[subject]), subject.owner or user)
            return
        is_bare = not clause.auxiliary and not clause.strays and not clause.phrases
        if (
            is_bare
            and all(noun.sort in CARDS for noun in clause.nouns)
            and self._holdings.go_on_listing(clause)
        ):
            return
        if not (clause.strays and not clause.auxiliary) and self._holdings.be(clause, subject):
            return
        cards = [noun for noun in clause.nouns if noun.sort in CARDS]
        if (
            cards
            and not clause.auxiliary
            and not clause.strays
            and all(noun.sort in (*CARDS, "time") for noun in clause.nouns)
        ):
            self._bare_cards(clause, cards)
            return
        if (
            subject
            and subject.sort == "card"
            and subject.owner
            and clause.auxiliary
            and not self._who.knows(subject)
        ):
            self._holdings.hold(subject, "", "")
        counts = [
            noun
            for noun in clause.nouns
            if (noun.count or noun.ordinal or "no" in noun.mods) and asides.is_of_the_game(noun)
        ]
        if counts or (
            clause.strays
            and not clause.auxiliary
            and any(noun.sort in CARDS for noun in clause.nouns)
        ):
            raise UnplacedError(*(clause.strays or counts))
        self._aside(clause)

    def _bare_cards(self, clause: Clause, cards: list[Noun]) -> None:
        """One card alone is the topic. A list, or a count, is of what was last said to be had."""
        before, holder = self._before or (clause, None)
        if (
            clause.link in ("then", "and")
            and not clause.mood
            and before.verb in ("play", "use")
            and before.sentence == clause.sentence
            and not before.negated
        ):
            self._event(
                replace(
                    clause,
                    verb=before.verb,
                    subject=None,
                    objects=cards[:1],
                    phrases=clause.phrases,
                ),
                holder,
            )
        elif len(cards) == 1 and cards[0].sort == "card" and not cards[0].count:
            self._who.thing(cards[0])
        else:
            holder = holder if before.verb == "have" and clause.link else None
            self._holdings.have(
                replace(
                    clause,
                    verb="have",
                    objects=cards,
                    phrases=[each for each in clause.phrases if each[1] not in cards],
                ),
                holder or MYSELF,
            )

    def _event(self, clause: Clause, subject: Noun | None) -> None:
        record = self._record
        if subject and subject.value == "nobody":
            if not (clause.card or clause.verb in ("challenge", "catch", "stop", "answer", "play")):
                raise UnplacedError(clause)
            return
        if subject and "no" in subject.mods:
            raise UnplacedError(clause)
        if (
            subject
            and subject.sort == "deed"
            and subject.value in ("die", "roll")
            and clause.verb == "give"
        ):
            owners = (noun.owner for noun in clause.objects if noun.owner)
            receiver = next((noun for noun in clause.objects if noun.is_person), None)
            receiver = receiver or next(owners, MYSELF)
            clause, subject = (
                replace(
                    clause,
                    verb="take",
                    objects=[
                        replace(it, owner=None) for it in clause.objects if it is not receiver
                    ],
                ),
                receiver,
            )
            if not any(act.verb == "roll" for act in record.acts):
                record.acts.append(
                    Act(clause.start, clause.end, "roll", self._who.person(receiver), count=1)
                )
        if "always" in clause.marks and not clause.speaker and clause.verb != "draw":
            raise UnplacedError(clause)
        if clause.verb in ("sit", "next"):
            self._seat(clause)
            return
        if clause.verb == "reveal":
            if not self._holdings.reveal(clause.objects, subject):
                raise UnplacedError(clause)
            return
        if "or" in clause.marks:
            raise UnplacedError(clause)
        if self.asked and record.acts and asides.looks_back(clause):
            return
        act = self._acts.read(clause, subject, record.acts)
        act.marks |= {clause.mood} - {""}
        if act.verb == "begin" or (act.verb == "end" and "turn" in act.marks):
            record.turn, record.phase = (
                act.actor or record.turn,
                "start" if act.verb == "begin" else "end",
            )
        elif "repeat" in act.marks:
            record.acts[-1].things += act.things
        elif not self._is_history(act, clause):
            record.acts += one_by_one(act)

    def _is_history(self, act: Act, clause: Clause) -> bool:
        """Whether it only looks back: “since I played it”, “she had used its effect already”."""
        acts = self._record.acts
        if act.verb == "play" and clause.link == "if" and not act.things and act.tool:
            if act.tool.is_any and "already" in act.marks:
                return any((each.actor, each.verb) == (act.actor, "play") for each in acts)
            return any(act.tool in (each.tool, *each.things) for each in acts) and (
                "again" not in act.marks and clause.form == PAST
            )
        was_taken = any(act.tool in each.things and each.actor != act.actor for each in acts)
        if act.verb == "catch":
            return any(each.verb == "challenge" for each in acts)
        return act.verb == "use" and was_taken and bool(act.marks & {"already", "earlier"})

    def _seat(self, clause: Clause) -> None:
        record = self._record
        people = [
            self._who.person(noun) for noun in clause.nouns if noun.is_person and noun.value != "we"
        ]
        if clause.verb == "next" and len(people) == 2:
            record.neighbours.append((people[1], people[0]))
        elif clause.verb == "next" and len(people) == 1:
            record.neighbours.append((record.acts[-1].actor if record.acts else "", people[0]))
        elif len(people) > 2:
            record.neighbours += pairwise(people)
            record.seats = record.seats or len(people)
        elif clause.verb != "sit" or len(people) != 1:
            raise UnplacedError(clause)
