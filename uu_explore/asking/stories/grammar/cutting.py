"""Cutting a story into clauses."""

from __future__ import annotations

from collections.abc import Sequence

from uu_explore.asking.stories.grammar.clause import Clause
from uu_explore.asking.stories.grammar.lexicon import ING, PAST, PLAIN, Lexicon
from uu_explore.asking.stories.grammar.nouns import CARDS, Item, Noun
from uu_explore.asking.stories.grammar.tokens import Token

_VERBS = ("verb", "card verb")
_FINITE = (*_VERBS, "auxiliary", "mood")
_PASSED_OVER = ("harmless", "mark", "not", "game")
_END = Token("stop", ".", PLAIN, 0, 0)


def clauses_in(items: Sequence[Item], lexicon: Lexicon) -> list[Clause]:
    return _Cutter(items, lexicon).clauses()


class _Cutter:
    def __init__(self, items: Sequence[Item], lexicon: Lexicon) -> None:
        self._items, self._lexicon = items, lexicon
        self._place = 0
        self._done: list[Clause] = []
        self._now = Clause(0)
        self._preposition = ""
        self._last_noun: Noun | None = None

    def clauses(self) -> list[Clause]:
        for place, item in enumerate(self._items):
            self._place = place
            if isinstance(item, Noun):
                self._noun(item)
            else:
                self._token(item)
            if item.tag not in ("stop", "link"):
                self._now.start = self._now.start if self._now.end else item.start
                self._now.end = item.end
        self._open("")
        if self._done and "tag" in self._done[-1].marks:
            self._done[-1].queried = True
        return self._done

    def _ahead(self, count: int = 1) -> Item:
        later = [
            each
            for each in self._items[self._place + 1 : self._place + 12]
            if each.tag not in _PASSED_OVER
        ]
        return later[count - 1] if len(later) >= count else _END

    def _open(self, link: str) -> None:
        """End the clause, and start another in the same sentence."""
        old = self._now
        if link in ("instead", "without"):
            old.marks.add(link)
        if (
            old.link == "that"
            and not old.speaker
            and not old.objects
            and old.verb in ("draw", "get", "have")
            and self._done
        ):
            # In “the card I drew into my Stable”, the last words belong to the clause before.
            self._done[-1].phrases += old.phrases
            old.phrases = []
        if old.end:
            for particle in sorted(old.marks):
                is_many = old.verb == "have" and any((it.count or 0) > 2 for it in old.objects)
                if (verb := self._lexicon.particles.get(f"{old.verb} {particle}")) and not is_many:
                    old.verb = verb
            self._done.append(old)
        elif old.link in ("if", "or", "so", "but", "instead", "before") and link in (
            ",",
            "and",
            "then",
        ):
            link = old.link
        elif (
            old.link == ","
            and link == "so"
            and self._done
            and self._done[-1].sentence == old.sentence
        ):
            old.speaker = self._done[-1].speaker
        speaker = old if old.verb in ("say", "doubt") else old.speaker
        ends_speech = (
            link in ("but", "", "then")
            or (link == "," and speaker is not old)
            or (link == "and" and (speaker is old or old.verb == "name"))
        )
        self._now = Clause(old.sentence, link, speaker=None if ends_speech else speaker)
        self._preposition, self._last_noun = "", None

    def _token(self, token: Token) -> None:
        now, tag, value = self._now, token.tag, token.value
        if value == "because" and tag == "link":
            self._joint("if")
            self._now.is_a_reason = True
        elif tag in ("stop", "link"):
            self._joint(value)
        elif tag in _VERBS:
            self._verb(token)
        elif tag in ("auxiliary", "mood"):
            self._auxiliary(token)
        elif tag == "preposition":
            self._read_preposition(value)
        elif tag == "not":
            if now.verb and self._ahead().tag in _VERBS:
                self._open(",")
            self._now.negated = True
            if value == "refuse" or (
                self._now.inverted and self._now.subject and self._now.mood == "can"
            ):
                self._now.marks.add("refuses" if value == "refuse" else "late not")
        elif tag == "asks":
            after = now if now.end else self._done[-1] if self._done and now.link == "," else None
            if (
                value == "who"
                and after
                and after.nouns
                and max(after.nouns, key=lambda it: it.end).is_person
                and self._ahead().tag in _FINITE
            ):
                self._open("which")
            elif now.has_predicate or now.subject:
                self._open("")
            self._now.asks = "" if self._now.link == "which" else value
        elif tag == "judgement":
            if (
                now.verb in ("guess", "name")
                and value in ("right", "wrong")
                and self._items[self._place - 1].tag != "stop"
            ):
                now.marks.add(value)
                return
            if now.verb == "count" and self._items[self._place - 1].value in ("as", "count"):
                return
            if now.judgement and value == "right" and not now.verb:
                self._open(",")
            if now.verb or (now.objects and not now.inverted):
                self._open(",")
            self._now.judgement = value
        elif tag in ("mark", "particle", "tag") or (
            tag == "modifier" and value in ("only", "next")
        ):
            now.marks.add(value)
        elif tag not in ("harmless", "game", "modifier"):
            now.strays.append(token)

    def _joint(self, value: str) -> None:
        now, following = self._now, self._ahead()
        if value == "if" and not now.end and not now.link and following.tag == "auxiliary":
            now.asks = "how"
            return
        if value == "so" and now.inverted and not now.has_predicate and following.tag == "stop":
            now.judgement = "right"
            return
        if (
            (value == "then" or (value == "so" and following.tag in _VERBS))
            and now.subject
            and not now.has_predicate
        ):
            return
        if value in (".", "?"):
            self._open("")
            for clause in self._done:
                clause.queried |= value == "?" and clause.sentence == now.sentence
            self._now = Clause(now.sentence + 1)
        elif (
            value in (":", ",")
            and now.subject
            and not now.has_predicate
            and self._heads_a_list(value)
        ):
            now.verb = "have"
        elif value == "and" and self._lists_subjects():
            now.marks.add("list")
        elif value == "or" and isinstance(following, Noun) and self._goes_on_a_list():
            now.marks.add("or")
        elif value in (",", "and", "(") and self._goes_on_a_list():
            if value == "(" and self._last_noun and self._last_noun.sort in ("kind", "group"):
                self._preposition = "including"
            elif now.phrases and now.phrases[-1][1] is self._last_noun:
                self._preposition = now.phrases[-1][0]
        elif (
            value in ("(", ")")
            and now.subject
            and not now.has_predicate
            and (value == ")" or following.value == ")")
        ):
            return
        elif not (
            value == ","
            and following.tag == "preposition"
            and now.verb
            and following.value == "including"
        ):
            self._open({"(": ",", ")": ",", ":": ","}.get(value, value))

    def _lists_subjects(self) -> bool:
        """“Yay and Slowdown are both on me”"""
        now, following = self._now, self._ahead()
        are_cards = all(getattr(each, "sort", "") == "card" for each in (now.subject, following))
        return (
            are_cards and not (now.has_predicate or now.auxiliary) and self._ahead(2).value == "be"
        )

    def _heads_a_list(self, joint: str) -> bool:
        subject, following = self._now.subject, self._ahead()
        assert subject is not None
        lists = (
            isinstance(following, Noun)
            and following.sort in CARDS
            and self._ahead(2).tag not in _FINITE
        )
        return (subject.is_person or subject.sort == "zone") and (
            lists or (joint == ":" and following.tag == "stop")
        )

    def _goes_on_a_list(self) -> bool:
        following, then = self._ahead(), self._ahead(2)
        if following.tag == "link" and following.value == "and":
            return self._last_noun is not None and isinstance(then, Noun)
        if not isinstance(following, Noun) or self._last_noun is None:
            return False
        distance = 2
        while then.value in ("in", "on") and self._ahead(distance + 1).tag == "noun":
            distance += 2
            then = self._ahead(distance)
        asks_next = then.tag == "auxiliary" and self._starts_a_question(distance + 1)
        if (then.tag in _FINITE and not asks_next) or then.value == ":":
            return False
        return following.is_person == self._last_noun.is_person or self._last_noun.place is not None

    def _starts_a_question(self, distance: int) -> bool:
        """Whether what is this far ahead, after an auxiliary, is the subject of a question."""
        subject, then = self._ahead(distance), self._ahead(distance + 1)
        if not isinstance(subject, Noun):
            return False
        return (
            subject.is_person or subject.value == "it" or then.tag in (*_VERBS, "mood", "judgement")
        )

    def _read_preposition(self, value: str) -> None:
        following = self._ahead()
        if following.tag in _VERBS and value in ("to", "by", "for", "from"):
            if self._now.verb and not (self._now.verb == "stop" and value == "from"):
                self._open("to")
        elif value == "as" and following.tag == "noun" and self._is_a_subject(following):
            self._open("if")
        elif isinstance(following, Noun):
            # In “At Christmas Ann played”, its own noun has been passed over.
            is_apart = following is not self._items[self._place + 1] and not self._now.subject
            if not (is_apart and self._is_a_subject(following)):
                self._preposition = value
        elif value == "in" and self._now.verb == "go" and following.tag in ("stop", "link"):
            self._now.verb = "resolve"
        elif following.tag == "unknown" and value == "to" and self._now.verb and self._now.objects:
            self._open("to")

    def _is_a_subject(self, noun: Item) -> bool:
        """“As Jen played it”"""
        stands_for_one = isinstance(noun, Noun) and (noun.is_person or noun.value == "it")
        asks = self._ahead(2).tag == "auxiliary" and self._starts_a_question(3)
        return stands_for_one and self._ahead(2).tag in _FINITE and not asks

    def _auxiliary(self, token: Token) -> None:
        now = self._now
        if (
            token.value == "do"
            and now.subject
            and not now.has_predicate
            and self._ahead().value == "it"
        ):
            now.verb = "do"
            return
        if (
            token.value == "be"
            and now.subject
            and not now.has_predicate
            and now.subject.is_person
            and "no" in getattr(self._ahead(), "mods", ())
        ):
            now.verb = "have"
            return
        if (
            token.tag == "auxiliary"
            and self._starts_a_question(1)
            and (now.subject or now.phrases)
            and not (now.asks and not now.has_predicate)
        ):
            is_copula = token.value == "be" and not now.has_predicate and now.subject
            if not is_copula:
                self._open("")
        elif now.has_predicate:
            self._open("which" if self._last_noun else "and")
        now = self._now
        if token.tag == "mood":
            now.mood = token.value if now.mood in ("", "wish") or token.value == "can" else now.mood
            return
        if not now.auxiliary and not now.mood:
            has_subject = isinstance(self._ahead(), Noun)
            now.inverted = (
                has_subject and (now.subject is None or bool(now.asks)) and now.link != "which"
            )
            if now.inverted and now.link == "so":
                now.speaker = None
            if now.inverted and now.subject:
                now.objects, now.subject = [now.subject], None
        if token.value in ("can", "must"):
            now.mood = token.value
        now.auxiliary = token.value

    def _verb(self, token: Token) -> None:
        now, following = self._now, self._ahead()
        helps = (
            following.tag in _VERBS
            and isinstance(following, Token)
            and (following.form == PAST or following.value == "have")
        )
        then = self._ahead(2)
        has_subject = isinstance(following, Noun) and (
            following.is_person or following.value == "it"
        )
        asks = has_subject and (
            getattr(then, "form", "") == PAST or (then.tag == "stop" and following.value != "it")
        )
        if token.value == "have" and asks and not (now.subject or now.auxiliary):
            # “Has she won?”, “Have I?”
            now.auxiliary, now.inverted = "do", True
            return
        if token.value == "say" and isinstance(following, Noun) and "bare" in following.mods:
            token = token._replace(value="name")
        if (
            token.value in ("have", "get")
            and (helps or following.value == "be" or following.tag == "mood")
            and not now.verb
        ):
            now.auxiliary = "be" if token.value == "get" else "do"
            return
        if now.verb == "say" and not now.objects:
            self._open("that")
        now = self._now
        now.make_way_for(token, after_from=self._items[self._place - 1].value == "from")
        if now.has_predicate and not (now.asks and not now.verb):
            about_the_noun = (
                self._last_noun and token.form in (PAST, ING) and now.verb in ("have", "get")
            )
            if (
                token.form == ING
                and token.value == "use"
                and isinstance(following, Noun)
                and now.verb not in ("have", "say")
            ):
                self._preposition = "with"
                return
            self._open("which" if about_the_noun else "to" if token.form == ING else "and")
            if self._now.link == "and":
                # Two verbs with nothing to join them: one is probably something else.
                self._now.strays.append(token._replace(tag="risky"))
            self._now.passive = (
                bool(about_the_noun) and token.form == PAST and not isinstance(following, Noun)
            )
        self._now.set_verb(token, before_back="back" in (following.value, self._ahead(2).value))
        self._preposition, self._last_noun = "", None

    def _noun(self, noun: Noun) -> None:
        now, following = self._now, self._ahead()
        if "list" in now.marks and not now.auxiliary:
            now.phrases.append(("with", noun))
            return
        if (kind := self._last_noun) and kind.sort == "kind" and self._is_an_example(noun, kind):
            kind.sort, kind.value, kind.colour, kind.said = (
                noun.sort,
                noun.value,
                noun.colour,
                noun.said,
            )
            return
        if (
            noun.value == "it"
            and "that" in noun.mods
            and isinstance(following, Noun)
            and not self._preposition
            and self._ahead(2).tag in _FINITE
            and not self._starts_a_question(3)
        ):
            self._open("that")
            return
        if (
            noun.value == "it"
            and "that" in noun.mods
            and following.tag in _FINITE
            and self._last_noun
            and self._last_noun.sort in CARDS
            and self._items[self._place - 1] is self._last_noun
            and not self._starts_a_question(2)
        ):
            self._open("which")
            return
        if self._preposition and not (
            now.has_predicate and noun.value in ("he", "she") and following.tag in _VERBS
        ):
            self._prepositional(noun)
            return
        acts = following.tag in _FINITE and not (
            following.tag == "auxiliary" and self._starts_a_question(2) and following.value != "be"
        )
        if now.asks == "many" and now.subject and not now.has_predicate and noun.is_person:
            now.objects, now.subject = [now.subject], None
        elif (
            now.verb in ("say", "doubt") and (acts or not noun.is_person) and now.objects != [noun]
        ):
            self._open("that")
        elif now.verb in ("make", "let") and not now.objects:
            pass
        elif acts and now.has_predicate and (noun.is_person or now.objects or now.phrases):
            relative = (
                noun.is_person and self._last_noun is not None and "the" in self._last_noun.mods
            )
            self._open("that" if relative else ",")
        elif acts and now.subject and not now.has_predicate and not now.auxiliary:
            if not (
                noun.is_person
                and now.subject.is_person
                and self._items[self._place - 1].value == "and"
            ):
                self._open("that")
        elif (
            acts
            and now.phrases
            and not now.subject
            and not now.auxiliary
            and now.phrases[0][1].sort in CARDS
        ):
            self._open(",")
        now = self._now
        if now.subject is None and not now.verb:
            now.subject = noun
        else:
            now.objects.append(noun)
        self._last_noun = noun

    def _is_an_example(self, noun: Noun, kind: Noun) -> bool:
        """“A Magical Unicorn like Rhinocorn”, “her sixth Unicorn, a Narwhal”."""
        joint = self._items[self._place - 1].value
        is_played = self._now.verb == "play" and self._ahead().value != "and" and not kind.count
        return noun.sort in ("card", "group") and (joint == "like" or (joint == "," and is_played))

    def _prepositional(self, noun: Noun) -> None:
        now, last, preposition = self._now, self._last_noun, self._preposition
        self._preposition = ""
        is_place = (preposition == "in" and noun.sort == "zone") or (
            preposition in ("on", "in") and (noun.is_person or noun.sort == "zone")
        )
        holds = now.verb in ("have", "hold", "") or (
            now.phrases and now.phrases[-1] == ("with", last)
        )
        if (
            is_place
            and last
            and last.sort in CARDS
            and not last.place
            and (holds or (preposition == "in" and now.verb not in ("play", "bring", "move")))
        ):
            last.place = noun
        else:
            now.phrases.append((preposition, noun))
            self._last_noun = noun
