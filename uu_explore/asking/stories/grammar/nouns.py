"""Gathering tokens into noun phrases: “one of Bo's other unicorns”."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from uu_explore.asking.stories.grammar.lexicon import ING, PAST, PLAIN, Lexicon, S
from uu_explore.asking.stories.grammar.tokens import Token

CARDS = ("card", "group", "kind", "pronoun", "number")
"""The sorts of noun that can stand for cards."""

_PEOPLE = ("person", "name", "relation")
_HEADS = ("card", "group", "kind", "zone", "time", "effect", "lacked", "seats", "colour")
_SLIGHT = ("harmless", "game", "unknown")
_DEED_NOUNS = [("verb", each, PLAIN) for each in ("challenge", "guess")]
_NO_TOKEN = Token("stop", ".", PLAIN, 0, 0)


@dataclass(eq=False)
class Noun:
    tag = "noun"
    start: int
    end: int = 0
    sort: str = ""
    """The tag of its head; or `deed` for a verb used as a noun, or `number` for one alone."""
    value: str = ""
    said: str = ""
    """Its head as typed."""
    owner: Noun | None = None
    count: int | None = None
    ordinal: int = 0
    colour: str = ""
    plural: bool = False
    mods: set[str] = field(default_factory=set)
    place: Noun | None = None
    """The zone or person that follows it: “in hand”, “on me”."""

    @property
    def is_person(self) -> bool:
        return self.sort in _PEOPLE


MYSELF = Noun(0, 0, "person", "me")
"""The subject of a clause that has none."""

Item = Noun | Token


def items_in(text: str, tokens: Sequence[Token], lexicon: Lexicon) -> list[Item]:
    return list(_Gatherer(text, tokens, lexicon).items())


class _Gatherer:
    def __init__(self, text: str, tokens: Sequence[Token], lexicon: Lexicon) -> None:
        self._text, self._tokens, self._lexicon = text, tokens, lexicon
        self._place = 0
        self._done: list[Item] = []

    def _at(self, ahead: int = 0) -> Token:
        place = self._place + ahead
        return self._tokens[place] if 0 <= place < len(self._tokens) else _NO_TOKEN

    def _take(self) -> Token:
        self._place += 1
        return self._at(-1)

    def items(self) -> list[Item]:
        while self._place < len(self._tokens):
            token, start = self._at(), self._place
            if token.tag in ("card", "group") and self._is_a_verb(token):
                self._done += self._card_as_verb(self._take())
            elif noun := self._noun():
                self._done.append(noun)
            else:
                self._place = start + 1
                self._done.append(
                    token._replace(tag="auxiliary", value="be") if token.tag == "s" else token
                )
        return self._done

    def _card_as_verb(self, token: Token) -> Iterator[Item]:
        words = self._text[token.start : token.end].split()
        if self._lexicon.rules.colours and len(words) > 1 and self._at().tag != "person":
            # “Draw two” is here a thing to do.
            yield token._replace(tag="verb", value="draw")
            yield Noun(token.start, token.end, "number", count=4 if "Four" in token.value else 2)
        else:
            yield token._replace(tag="card verb")

    def _is_a_verb(self, token: Token) -> bool:
        """Whether a card's name is something done: “I poison it”, “got neighed”."""
        if token.form in (PAST, ING):
            return True
        earlier = [each for each in self._done if each.tag not in ("harmless", "mark", "not")]
        before, further = [_NO_TOKEN, _NO_TOKEN, *earlier][:-3:-1]
        following = self._at(1)
        if isinstance(before, Noun):
            governed = further.tag in ("verb", "preposition") and further.value != "say"
            return before.is_person and not governed and following.tag != "verb"
        if before.tag == "mood" or (before.tag == "auxiliary" and isinstance(further, Noun)):
            return before.value != "be"
        takes_object = following.tag in ("pronoun", "owner", "owned", "particle")
        return takes_object and (before.tag == "link" or before.value in ("to", ",", "."))

    def _noun(self) -> Noun | None:
        noun, start = Noun(self._at().start), self._place
        while self._modifier(noun):
            pass
        bare = self._place == start
        token = self._at()
        if token.value == "someone" and (noun.count or 0) > 1 and self._said(token) == "player":
            self._place += 1
            noun.sort, noun.end = "seats", token.end
            return noun
        if token.tag in _PEOPLE and (
            bare or token.tag == "relation" or token.value in ("someone", "next")
        ):
            return self._person(noun)
        if token.tag in _PEOPLE and "of" in noun.mods and self._at(1).tag == "s":
            owned = self._person(Noun(noun.start))
            owned.count, owned.mods = owned.count or noun.count, owned.mods | noun.mods
            return owned
        if (
            token.value == "card"
            and self._at(1).tag == "card"
            and self._at(1).form == PLAIN
            and token.form == PLAIN
            and noun.mods <= {"the"}
        ):
            self._place += 1
        if (
            token.value == "them"
            and bare
            and (self._at(1).tag == "number" or self._at(1).tag in _HEADS)
        ):
            self._place += 1
            noun.mods.add("the")
            while self._modifier(noun):
                pass
            token, bare = self._at(), False
        if token.tag in _HEADS or (token.tag == "pronoun" and (bare or "of" in noun.mods)):
            return self._headed(noun)
        if token.tag == "owned":
            noun.owner = Noun(token.start, self._take().end, "person", token.value)
            noun.sort, noun.value = "pronoun", "one"
        elif bare or not self._without_head(noun):
            return None
        noun.end = self._at(-1).end
        return noun

    def _modifier(self, noun: Noun) -> bool:
        token, started = self._at(), self._at().start != noun.start
        if token.tag == "modifier" or (
            started and token[:2] == ("verb", "have") and self._said(token) == "own"
        ):
            noun.mods.add("own" if token.tag == "verb" else token.value)
            noun.mods |= {self._said(token)[:4]} & {"that", "this", "its"}
        elif token.tag == "number" and noun.count is None:
            noun.count, noun.plural = int(token.value), token.form == S
        elif token.tag == "ordinal":
            noun.ordinal = int(token.value)
        elif token.tag == "owner":
            noun.owner = Noun(token.start, token.end, "person", token.value)
        elif token[:2] == ("preposition", "of") and started and self._at(1).tag != "stop":
            noun.mods.add("of")
        elif not (started and token.tag in _SLIGHT and self._is_an_adjective()):
            return False
        self._place += 1
        return True

    def _is_an_adjective(self) -> bool:
        """An unknown word before “unicorn” may be a card that we lack, so it is not one."""
        ahead = next(n for n in range(len(self._tokens) + 1) if self._at(n).tag not in _SLIGHT)
        head = self._at(ahead)
        strange = self._at(ahead - 1).tag == "unknown" and head.value in (
            "unicorn",
            "Narwhal",
            "card",
        )
        strange = strange and not (
            head.value == "card" and self._said(self._at(ahead - 1)).islower()
        )
        return ahead < 3 and head.tag in (*_HEADS, "relation") and head.form != PAST and not strange

    def _person(self, noun: Noun) -> Noun:
        token = self._take()
        person = Noun(noun.start, token.end, token.tag, token.value, mods=noun.mods)
        if self._said(token) in ("himself", "herself", "yourself", "myself", "themselves"):
            person.mods = {"self"}
        if token.tag == "relation":
            person.mods = {token.value}
            person.value = self._said(token).removesuffix("'s").removesuffix("’s")
            person.value = person.value.removesuffix("s") if token.form == S else person.value
            if self._at().tag == "name" and token.form != S:
                person.sort, person.value = "name", self._take().value
        owns = token.form == S and self._at().tag in (*_HEADS, "modifier")
        if self._at().tag == "s" or owns:
            start = self._place
            self._place += not owns
            owned = (
                None
                if self._at().form == ING
                or self._at().value in ("a", "the", "no")
                or (self._at().value == "only" and self._at(2).tag != "auxiliary")
                else self._noun()
            )
            if owned and owned.sort not in ("unknown", "deed") and owned.value != "next":
                owned.owner, owned.start = person, person.start
                return owned
            self._place = start
            if self._at(1).tag == "stop":
                return Noun(person.start, self._take().end, "pronoun", "one", owner=person)
        return person

    def _headed(self, noun: Noun) -> Noun:
        token = self._take()
        noun.sort, noun.value, noun.plural = token.tag, token.value, token.form == S
        if token.tag == "colour":
            self._coloured(noun, token)
        elif token.tag == "seats" and token.value.isdecimal():
            noun.count = int(token.value)
        elif token[:2] == ("pronoun", "else"):
            noun.value = "anything"
            noun.mods.add("another")
        elif token.tag == "effect":
            self._place += (
                self._at()[:3] == ("verb", "trigger", PLAIN)
                and self._at(1).tag == "stop"
                and self._at(1).value != "?"
            )
            noun.sort, noun.value, noun.owner = "pronoun", "it", None
            noun.mods.add("effect")
        if noun.value == "hand" and self._at().value == "card" and noun.count:
            noun.place = Noun(token.start, token.end, "zone", noun.value)
            token = self._take()
            noun.sort, noun.value, noun.plural = token.tag, token.value, token.form == S
        if noun.sort in CARDS:
            noun.said = self._said(token)
            while self._at().tag == "kind" and self._at().value in (
                "card",
                "unicorn",
                "upgrade",
                "downgrade",
            ):
                noun.plural = self._take().form == S
            if (
                self._said(self._at()) in ("one", "itself")
                and noun.sort in ("card", "group")
                and self._at(1).tag not in _HEADS
            ):
                self._place += 1
            if self._at().tag == "copies":
                noun.count = int(self._take().value)
            if self._at().value == "of" and self._at(1).tag in ("name", "owner") and not noun.owner:
                start = self._place
                self._place += 1
                noun.owner = self._noun()
                if not (noun.owner and noun.owner.is_person):
                    self._place, noun.owner = start, None
            is_its_deed = (
                self._at().tag == "s"
                and self._at(1).tag == "verb"
                and self._at(1).form == PLAIN
                and self._at(1).value not in ("have", "get")
            )
            if is_its_deed:
                noun.mods.add(f"its {self._at(1).value}")
            if is_its_deed or self._at(self._at().tag == "s").tag == "effect":
                self._place += 1 + (self._at().tag == "s")
                noun.mods.add("effect")
        noun.end = self._at(-1).end
        return noun

    def _coloured(self, noun: Noun, colour: Token) -> None:
        noun.sort, noun.value, noun.colour = "kind", "card", colour.value
        token = self._at()
        if token.tag == "group":
            noun.sort, noun.value, noun.plural = "group", self._take().value, token.form == S
        elif token.tag == "number" and int(token.value) < 10:
            if self._said(self._take()) != "one":
                noun.sort, noun.value, noun.plural = "group", token.value, token.form == S
        elif token.value != "card" and not (noun.mods or noun.count or noun.plural or noun.owner):
            noun.mods.add("bare")

    def _without_head(self, noun: Noun) -> bool:
        token, last = self._at(), self._at(-1)
        before = self._done[-1] if self._done else _NO_TOKEN
        is_a_deed = token[:3] in _DEED_NOUNS and (
            before.tag in ("auxiliary", "verb") and before.value != "make"
        )
        if is_a_deed and last.tag in ("owner", "modifier"):
            noun.sort, noun.value = "deed", self._take().value
        elif (
            last.tag == "owner"
            and self._said(last) == "her"
            and token.tag != "unknown"
            and token[:2]
            not in (("verb", "go"), ("verb", "roll"), ("verb", "draw"), ("verb", "play"))
        ):
            noun.sort, noun.value, noun.owner = "person", "she", None
        elif token.tag == "verb" and token.form == PLAIN and self._names_a_deed(noun, last):
            noun.sort, noun.value = "deed", self._take().value
            if noun.value == "trigger" or self._at().tag == "effect":
                self._place += self._at().tag == "effect"
                noun.sort, noun.value, noun.owner = "pronoun", "it", None
                noun.mods.add("effect")
            if noun.value == "discard" and "the" in noun.mods and not noun.owner:
                noun.sort = "zone"
            elif noun.value == "go":
                noun.sort, noun.value = "time", "turn"
        elif self._lexicon.rules.colours and token.tag == "number" and noun.count:
            noun.sort, noun.value = "group", self._take().value
        elif (
            token.tag in _SLIGHT
            and "all" not in noun.mods
            and not (noun.count and token.tag == "harmless")
            and "that" not in noun.mods
        ):
            while self._at().tag in _SLIGHT:
                self._place += 1
            noun.sort = "unknown" if self._at(-1).tag == "unknown" else "aside"
        elif self._said(last) == "one" and noun.mods & {"the", "last"} and not noun.mods & {"of"}:
            noun.sort, noun.value, noun.count = "pronoun", "it", None
            noun.mods -= {"that", "this"}
        elif noun.ordinal > 4 and not self._lexicon.rules.colours:
            noun.sort, noun.value = "kind", "unicorn"
        elif noun.count is not None or noun.ordinal:
            noun.sort = "number"
        elif noun.mods & {"that", "this", "all", "another", "some", "other", "a"} or noun.owner:
            noun.sort, noun.value = "pronoun", "it" if noun.mods & {"that", "this"} else "one"
        else:
            return False
        return True

    def _names_a_deed(self, noun: Noun, last: Token) -> bool:
        return last.tag in ("owner", "modifier", "ordinal") and not noun.mods & {
            "that",
            "this",
            "only",
            "all",
            "next",
        }

    def _said(self, token: Token) -> str:
        return self._text[token.start : token.end].lower()
