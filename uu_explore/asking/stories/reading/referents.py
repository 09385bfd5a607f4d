"""Who and what a story's nouns and pronouns stand for."""

from __future__ import annotations

from collections.abc import Callable

from uu_explore.asking.stories import roles
from uu_explore.asking.stories.grammar.lexicon import Lexicon
from uu_explore.asking.stories.grammar.nouns import Noun
from uu_explore.asking.stories.record import (
    DECK,
    DISCARD,
    HAND,
    ME,
    OPPONENT,
    Record,
    Thing,
    UnplacedError,
)
from uu_explore.core.ruleset import Card

Preference = Callable[[Thing], bool]

_LONGEST_NAME = 30


def describe(thing: Thing, noun: Noun) -> None:
    thing.colour = noun.colour
    if noun.sort == "card":
        thing.name = noun.value
    elif noun.sort in ("kind", "group"):
        thing.kind = noun.value


class Referents:
    def __init__(self, record: Record, lexicon: Lexicon) -> None:
        self._record, self._lexicon = record, lexicon
        self._genders: dict[str, str] = {}
        self._people: list[str] = []
        self._things: list[Thing] = []
        """Both in the order in which they were last spoken of."""

    def card(self, thing: Thing | None) -> Card | None:
        return self._lexicon.card(thing)

    def stays(self, thing: Thing) -> bool:
        return thing.kind not in ("magic", "instant") and roles.stays(self.card(thing))

    def person(self, noun: Noun, unlike: str = "") -> str:
        """A pronoun is the latest person whom it fits, other than `unlike` if there is one."""
        if noun.sort != "person":
            name = noun.value[:_LONGEST_NAME].title()
            if gender := noun.mods & {"he", "she"}:
                self._genders[name] = min(gender)
        elif noun.value in ("he", "she", "they"):
            fitting = [
                each
                for each in self._people
                if each != ME and noun.value in ("they", self._genders.get(each, noun.value))
            ]
            name = ([each for each in fitting if each != unlike] or fitting or [OPPONENT])[-1]
            if noun.value != "they":
                self._genders[name] = noun.value
        elif noun.value in ("me", "we", "someone", "next"):
            name = {"me": ME, "we": ME, "someone": OPPONENT, "next": "Next player"}[noun.value]
        else:
            raise UnplacedError(noun)
        return self.met(name)

    def mentioned(self, noun: Noun) -> None:
        """A person in an aside, whom a pronoun may mean, but who takes no seat unless one does."""
        seated = list(self._record.people)
        self.person(noun)
        self._record.people[:] = seated

    def met(self, name: str) -> str:
        self._people = [*(each for each in self._people if each != name), name]
        if name not in self._record.people:
            self._record.people.append(name)
        return name

    def knows(self, noun: Noun) -> bool:
        """Whether the noun brings no new card into the story."""
        if noun.colour and not any(noun.colour == thing.colour for thing in self._things):
            told = {
                self._record.colour,
                *(act.word for act in self._record.all_acts),
                *(each for _, each in self._record.lacks),
            }
            return noun.colour in told
        if noun.said.startswith("panda") and noun.sort == "kind":
            return any(roles.changes_type(self.card(it)) for it in self._things)
        if noun.value in ("upgrade", "downgrade") and noun.owner and not noun.plural:
            return any(self._fits(thing, noun) for thing in self._things)
        if noun.sort not in ("card", "group"):
            return noun.sort != "lacked"
        return any(
            self._fits(thing, noun) or noun.said in thing.name.lower().split()
            for thing in self._things
        ) or self._is_any_card(noun)

    def thing(
        self, noun: Noun, *liked: Preference, actor: str = "", hostile: bool = False
    ) -> Thing:
        """The card meant, which is an earlier one if it can be. `liked` settle which, in turn."""
        earlier = [thing for thing in self._things if self._fits(thing, noun)]
        if not earlier and noun.sort == "card" and noun.said and noun.said != noun.value.lower():
            # After Dragon Kiss, “the kiss” is not Kiss of Life.
            earlier = [thing for thing in self._things if noun.said in thing.name.lower().split()]
        if noun.place and noun.place.value in (DISCARD, DECK):
            earlier = [it for it in earlier if not it.held or it.zone == noun.place.value]
        if kind := self._one_of(noun):
            return self.touch(kind)
        owner = self._owner(noun, earlier, actor, hostile)
        if noun.sort == "pronoun" and noun.value in ("it", "them"):
            if not earlier:
                raise UnplacedError(noun)
        elif noun.sort == "pronoun" and noun.owner and noun.count is None:
            earlier = [thing for thing in earlier if thing.owner == owner and thing.held]
        elif noun.sort in ("kind", "pronoun", "number"):
            definite = ("the" in noun.mods or noun.owner) and not noun.mods & {"of", "last"}
            earlier = (
                earlier
                if definite and not noun.plural and not noun.ordinal and (noun.count or 1) == 1
                else []
            )
        if noun.mods & {"another", "other"} or noun.ordinal > 1:
            earlier = []
        earlier = [thing for thing in earlier if not owner or thing.owner in ("", owner)]
        for preference in liked:
            earlier = [thing for thing in earlier if preference(thing)] or earlier
        thing = earlier[-1] if earlier else self.new(noun)
        thing.owner = thing.owner or owner
        return self.touch(thing)

    def _one_of(self, noun: Noun) -> Thing | None:
        """In “I hold only Basics. Can I play one?”, one of the cards that were just told."""
        last = self._things[-1] if self._things else None
        is_one = noun.sort == "number" and noun.count == 1 and not (noun.mods or noun.owner)
        return last if is_one and last and last.zone == HAND and "plural" in last.mods else None

    def _is_any_card(self, noun: Noun) -> bool:
        """“A basic” and “neighs” may be said in passing, of no card in particular."""
        card = self._lexicon.cards.get(noun.value)
        if card is None:
            return False
        if self._lexicon.rules.colours:
            # It only says where a forehead card came from.
            is_worn = any(it.zone == "forehead" for it in self._things)
            return is_worn and getattr(card, "effect", "") == "foreheads"
        if noun.owner and card.type == "baby" and not any(it.is_any for it in self._things):
            return False
        return not roles.has_effect(card) or (
            roles.is_neigh(card)
            and (noun.plural or any(roles.is_neigh(self.card(it)) for it in self._things))
        )

    def topic(self, noun: Noun) -> None:
        """A card in a remark may be what “it” means next. A new one must find an owner later."""
        card = self._lexicon.cards[noun.value]
        if any(self._fits(thing, noun) for thing in self._things) or (
            roles.has_effect(card) and not self.knows(noun)
        ):
            self.thing(noun)

    def _owner(self, noun: Noun, earlier: list[Thing], actor: str, hostile: bool) -> str:
        if "own" in noun.mods and actor:
            return actor
        if not noun.owner:
            return ""
        pronoun = noun.owner.value
        holders = {thing.owner for thing in earlier} - {"", ME}
        likely = [*holders] if noun.sort == "card" and len(holders) == 1 else []
        for person in (*likely, actor) if pronoun in ("he", "she", "they") else ():
            if (
                person not in ("", ME)
                and not (hostile and person == actor)
                and self._genders.get(person, pronoun) == pronoun
            ):
                return person
        return self.person(noun.owner, unlike=actor if hostile else "")

    def new(self, noun: Noun, owner: str = "") -> Thing:
        thing = Thing(noun.start, noun.end, owner=owner, mods=frozenset(noun.mods))
        describe(thing, noun)
        if noun.plural and noun.count is None:
            thing.mods |= {"plural"}
        thing.copies = noun.count or 1
        self._record.things.append(thing)
        return self.touch(thing)

    def touch(self, thing: Thing) -> Thing:
        self._things = [*(each for each in self._things if each is not thing), thing]
        return thing

    def _fits(self, thing: Thing, noun: Noun) -> bool:
        card = self.card(thing)
        if noun.colour and thing.colour not in ("", noun.colour):
            return False
        if noun.sort == "card":
            return thing.name == noun.value or (
                noun.value == "Baby Unicorn" and card is not None and card.type == "baby"
            )
        if noun.sort == "group":
            in_group = thing.name in self._lexicon.groups.get(noun.value, ())
            return in_group or (
                thing.kind == noun.value and (not noun.colour or bool(thing.colour))
            )
        if noun.sort == "kind":
            if noun.colour:
                return thing.colour == noun.colour
            return noun.value in (thing.kind, "card") or (
                card is not None and roles.is_of_kind(card, noun.value)
            )
        return True
