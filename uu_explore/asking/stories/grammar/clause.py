"""A clause: its subject, its verb, and the rest in slots."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from uu_explore.asking.stories.grammar.lexicon import ING, PAST, PLAIN, S
from uu_explore.asking.stories.grammar.nouns import Noun
from uu_explore.asking.stories.grammar.tokens import Token


@dataclass(eq=False)
class Clause:
    sentence: int
    link: str = ""
    """The word that joins it to the clause before: `and`, `to`, `if`, `,` and so on."""
    start: int = 0
    end: int = 0
    subject: Noun | None = None
    causer: Noun | None = None
    """Who or what makes the subject do it."""
    verb: str = ""
    form: str = PLAIN
    card: Token | None = None
    """The card whose name is the verb."""
    auxiliary: str = ""
    mood: str = ""
    """`can`, `must`, `wish`, or none."""
    negated: bool = False
    passive: bool = False
    inverted: bool = False
    asks: str = ""
    """`who`, `many` and so on."""
    judgement: str = ""
    objects: list[Noun] = field(default_factory=list)
    phrases: list[tuple[str, Noun]] = field(default_factory=list)
    """Each preposition with its noun."""
    marks: set[str] = field(default_factory=set)
    strays: list[Token] = field(default_factory=list)
    """The words that fill no slot."""
    is_a_reason: bool = False
    """Whether it starts with “because”, “even though” or the like. Its link is then `if`."""
    queried: bool = False
    """Whether its sentence ends in a question mark."""
    speaker: Clause | None = None
    """For reported speech, the clause that says whose it is."""

    @property
    def nouns(self) -> list[Noun]:
        first = [self.subject] if self.subject else []
        return [*first, *self.objects, *(noun for _, noun in self.phrases)]

    @property
    def loose_words(self) -> Sequence[Token | Clause]:
        """What to show if it cannot be read."""
        return self.strays or [self]

    @property
    def names_no_card(self) -> bool:
        return all(noun.sort not in ("card", "group") for noun in self.nouns)

    @property
    def has_predicate(self) -> bool:
        return bool(self.verb or self.judgement or (self.auxiliary and self.objects))

    def make_way_for(self, verb: Token, after_from: bool) -> None:
        """Drop a verb that only leads to this next one, and keep what it meant."""
        leads_on = not self.objects and verb.form == ING
        if self.verb == "skip" and leads_on:
            self.verb, self.negated = "", True
            self.marks.add("refuses")
        elif self.verb == "stop" and after_from and (self.objects or self.passive):
            # “X stops me from playing” is “I cannot play, because of X”.
            if not self.passive:
                self.causer, self.subject, self.objects = (
                    self.subject,
                    self.objects[0],
                    self.objects[1:],
                )
            self.verb, self.mood, self.passive, self.auxiliary = "", "can", False, "do"
            self.marks.add("hindered")
        elif (
            self.verb in ("make", "let")
            and [noun.is_person for noun in self.objects] == [True]
            and not self.phrases
        ):
            # “X makes me discard” is “I must discard, because of X”.
            may = self.mood == "can" or (self.verb == "let" and (self.inverted or self.form == S))
            self.mood = "can" if may else "must" if self.verb == "make" else ""
            self.causer, self.subject, self.objects, self.verb = (
                self.subject,
                self.objects[0],
                [],
                "",
            )
        elif (self.verb == "keep" and leads_on and verb.value != "draw") or (
            self.verb == "go"
            and verb.form == PLAIN
            and not (self.objects or self.marks or self.phrases)
        ):
            self.verb = ""

    def set_verb(self, token: Token, before_back: bool) -> None:
        self.verb, self.form = token.value, token.form
        by_a_person = self.subject is not None and self.subject.is_person
        if self.link == "and" and by_a_person and token.form == PAST and not self.mood:
            self.speaker = None
        if token.tag == "card verb":
            self.verb, self.card = "use", token
        elif token.value == "stack":
            self.verb = "play"
            self.marks.add("stacked")
        elif token.value == "won":
            self.verb, self.inverted = "win", True
        elif token.value == "alone":
            self.verb = "have"
            self.marks.add("alone")
        elif token.value == "there":
            self.verb, self.form = "have", "there"
        elif token.value == "get" and token.form == PAST and not (self.inverted or before_back):
            self.verb = "have"
        if self.auxiliary == "be" and token.form == PAST and self.verb not in ("have", "say"):
            # “Bo's played” is not a passive.
            is_perfect = (
                by_a_person
                and not self.card
                and self.verb in ("play", "draw", "roll", "use", "take")
            )
            self.passive = not is_perfect
