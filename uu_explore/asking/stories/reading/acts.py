"""Reading a clause in which something is done: who does what, with which card and to which."""

from __future__ import annotations

from dataclasses import replace

from uu_explore.asking.stories import roles
from uu_explore.asking.stories.grammar.clause import Clause
from uu_explore.asking.stories.grammar.lexicon import Lexicon
from uu_explore.asking.stories.grammar.nouns import CARDS, Noun
from uu_explore.asking.stories.reading.card_finder import CardFinder
from uu_explore.asking.stories.reading.holdings import Holdings
from uu_explore.asking.stories.reading.referents import Referents
from uu_explore.asking.stories.reading.verbs import check_slots, settle_verb
from uu_explore.asking.stories.record import (
    DECK,
    DISCARD,
    HAND,
    HOSTILE,
    ME,
    OF_A_CARD,
    OPPONENT,
    STABLE,
    Act,
    Count,
    Record,
    Thing,
    UnplacedError,
)

_WITH_A_TOOL = ("play", "use", "answer", "replay", "finish")
_ON_CARDS_ONLY = ("discard", "save", "keep", "sacrifice", "destroy", "take", "regain", "bring")
_TURN_VERBS = {
    **dict.fromkeys(("take", "get", "have", "play", "keep", "go"), "turn"),
    **dict.fromkeys(("lose", "skip", "miss"), "miss"),
    "end": "end",
    "begin": "begin",
}


def one_by_one(act: Act) -> list[Act]:
    """Cards that are played together, as an act each."""
    marks = act.marks | {"now", "with the last"}
    return [act, *(replace(act, tool=thing, things=[], marks=set(marks)) for thing in act.more)]


class ActReader:
    def __init__(self, record: Record, lexicon: Lexicon, referents: Referents, holdings: Holdings):
        self._record, self._lexicon = record, lexicon
        self._who, self._holdings = referents, holdings
        self._has_stables = not lexicon.rules.colours
        self._find = CardFinder(record, lexicon, referents)

    def read(self, clause: Clause, subject: Noun | None, earlier: list[Act]) -> Act:
        """`earlier` are the acts so far, the question's too."""
        act = Act(
            clause.start, clause.end, clause.verb, marks=set(clause.marks), negated=clause.negated
        )
        self._find.earlier = self._earlier = earlier
        self._is_the_verb = clause.card is not None
        objects, phrases = list(clause.objects), list(clause.phrases)
        if clause.passive and subject and act.verb not in OF_A_CARD:
            agent = next((each for each in phrases if each[0] == "by"), None)
            phrases = [each for each in phrases if each is not agent]
            objects, subject = [subject, *objects], agent[1] if agent else None
            act.marks.add("passive")
        if act.verb == "return" and subject and not subject.is_person and not objects:
            act.verb = "go"
            act.marks.add("back")
        if subject and subject.sort == "unknown" and clause.verb in ("play", "use", "roll", "draw"):
            act.actor = self._who.met(OPPONENT)
            subject = None
        if subject and subject.is_person:
            act.actor = self._who.person(subject)
        if clause.card:
            token = clause.card
            sort = "card" if token.value in self._lexicon.cards else "group"
            act.tool = self._find.tool(Noun(token.start, token.end, sort, token.value), act)
        if subject and not subject.is_person:
            self._card_subject(subject, act)
        for preposition, noun in phrases:
            if preposition in ("with", "by") and noun.sort in CARDS:
                self._with(noun, act)
        for noun in objects:
            self._object(noun, act)
        for preposition, noun in phrases:
            if not (preposition in ("with", "by") and noun.sort in CARDS):
                self._phrase(preposition, noun, act)
        settle_verb(act, self._who, self._find, self._has_stables)
        check_slots(act, self._has_stables)
        return act

    def _card_subject(self, subject: Noun, act: Act) -> None:
        if subject.sort == "time":
            act.actor = self._who.person(subject.owner) if subject.owner else ""
            act.marks.add(subject.value)
        elif subject.sort == "deed":
            act.marks.add(f"the {subject.value}")
            act.actor = self._who.person(subject.owner) if subject.owner else ""
        elif subject.sort not in CARDS or subject.value == "nothing":
            raise UnplacedError(subject)
        elif act.verb in OF_A_CARD:
            act.things.append(self._find.about(subject, act))
        elif act.tool is None:

            def able(it: Thing) -> bool:
                return roles.ability_for(self._who.card(it), act.verb) is not None

            act.tool = self._who.thing(subject, able, self._find.is_in_use)
        else:
            raise UnplacedError(subject)

    def _with(self, noun: Noun, act: Act) -> None:
        """“With” brings in the card that does it, or else a card that the actor has."""
        card = self._lexicon.cards.get(noun.value)
        does_it = (
            roles.ability_for(card, act.verb)
            or not roles.stays(card)
            or noun.value in ("it", "magic")
        )
        does_it = does_it or (
            act.verb in ("hit", "stop", "save")
            or (not self._has_stables and act.verb not in ("play", "use"))
        )
        if (
            act.tool is None
            and (does_it or noun.value == "card" or (noun.count == 1 and "of" in noun.mods))
            and act.verb not in ("play", "use")
            and not noun.place
        ):
            act.tool = self._find.tool(noun, act)
        elif act.tool and roles.is_neigh(self._who.card(act.tool)) and roles.is_neigh(card):
            self._record.things.remove(act.tool) if not act.tool.held else None
            act.tool = self._find.tool(noun, act)
        elif noun.sort == "card" and self._who.knows(noun) and act.verb in (*OF_A_CARD, "win"):
            return
        elif act.actor:
            self._holdings.hold(noun, act.actor, "", Clause(0, marks=act.marks & {"left"}))
        else:
            raise UnplacedError(noun)

    def _object(self, noun: Noun, act: Act) -> None:
        if noun.is_person and "self" in noun.mods and (act.things or act.count) and act.actor:
            return
        if noun.is_person and "self" in noun.mods and act.tool and not act.actor:
            act.things.append(act.tool)
        elif (
            noun.value in ("he", "she")
            and noun.is_person
            and self._has_stables
            and (act.verb in _ON_CARDS_ONLY or self._is_no_one_else(noun, act))
        ):
            self._find.target(replace(noun, sort="pronoun", value="it"), act)
        elif noun.is_person:
            act.person = self._person(noun, act)
        elif (
            noun.sort == "time"
            and act.verb in _TURN_VERBS
            and not noun.mods & {"last", "same", "this", "that", "start", "end"}
            and not act.things
            and not act.tool
            and len(noun.mods - {"next"}) + bool(noun.owner) + noun.ordinal
        ):
            act.verb = _TURN_VERBS[act.verb] if noun.value == "turn" else act.verb
            act.marks |= {noun.value} | noun.mods & {"another"}
        elif noun.sort in ("time", "zone"):
            self._phrase("", noun, act)
        elif noun.sort == "deed" and act.verb == "use" and act.tool is None:
            self._object(
                replace(noun, sort="pronoun", value="it", owner=None, mods={"effect"}), act
            )
        elif noun.sort == "deed":
            act.marks.add(f"the {noun.value}")
            act.marks |= noun.mods & {"usual", "another", "its"} | (
                {"another"} if noun.ordinal > 1 else set()
            )
        elif (
            "no" in noun.mods
            and (act.tool or act.things)
            and roles.is_instant(self._lexicon.cards.get(noun.value))
        ):
            return
        elif "no" in noun.mods:
            raise UnplacedError(noun)
        elif noun.sort not in CARDS:
            if noun.sort != "aside":
                raise UnplacedError(noun)
        elif (act.verb in ("name", "guess") and noun.colour) or (
            act.verb == "pick" and "bare" in noun.mods
        ):
            act.verb = "name" if act.verb == "pick" else act.verb
            act.word = noun.colour
        elif noun.value in ("colour", "points", "uno"):
            act.marks |= {noun.value} | noun.mods & {"same"}
            act.count = noun.count
        elif act.verb == "count" and (
            noun.colour or noun.sort not in ("kind", "number") or noun.value not in ("", "unicorn")
        ):
            raise UnplacedError(noun)
        elif act.verb in ("roll", "trim", "count", "score") or (
            act.verb in ("draw", "take")
            and not self._has_stables
            and noun.sort == "number"
            and "a" not in noun.mods
        ):
            act.count = noun.count
        elif (
            act.verb in ("play", "use")
            and noun.sort == "pronoun"
            and (noun.value == "them" or "all" in noun.mods)
        ):
            self._several(noun, act)
        elif act.tool is None and (
            act.verb in _WITH_A_TOOL or (act.verb == "give" and self._is_given(noun))
        ):
            if act.verb == "give" and noun.owner and noun.owner.value == "she" and not act.person:
                act.person, noun = (
                    self._who.person(noun.owner, unlike=act.actor),
                    replace(noun, owner=None),
                )
            act.verb = "play" if act.verb == "give" else act.verb
            act.tool = self._find.tool(noun, act)
        elif (
            act.verb == "play"
            and act.tool
            and noun.sort != "pronoun"
            and not act.person
            and not self._is_the_verb
        ):
            act.more.append(self._find.tool(noun, replace(act, tool=None)))
        elif noun.value == "nothing":
            act.marks.add("nothing")
        elif "through" in act.marks and act.things and noun.sort == "card":
            # “…through the Aura” names what is in the way.
            self._who.thing(noun)
        else:
            self._find.target(noun, act)

    def _several(self, noun: Noun, act: Act) -> None:
        """“Can I play both?”"""
        held = [
            it
            for it in self._record.things
            if it.held
            and it.owner == act.actor
            and (it.zone != STABLE if act.verb == "play" else self._starts_the_turn(it))
            and not self._find.is_played(it)
        ]
        cards = [it for it in held for _ in range(it.copies)]
        if len(cards) != 2 or act.tool:
            raise UnplacedError(noun)
        if act.verb == "use" and cards[0] is cards[1]:
            cards[0].copies = 1
            cards[1] = replace(cards[0])
            self._record.things.append(cards[1])
        act.tool, act.more = cards[0], cards[1:]

    def _starts_the_turn(self, thing: Thing) -> bool:
        return any(each.when == "turn start" for each in roles.abilities(self._who.card(thing)))

    def _is_no_one_else(self, noun: Noun, act: Act) -> bool:
        """In “Bo poisoned him”, with no other man about, “him” is a card."""
        return (
            "self" not in noun.mods
            and act.actor not in ("", ME)
            and set(self._record.people) <= {ME, act.actor}
        )

    def _person(self, noun: Noun, act: Act) -> str:
        return (
            act.actor
            if "self" in noun.mods and act.actor
            else self._who.person(noun, unlike=act.actor)
        )

    def _is_given(self, noun: Noun) -> bool:
        """Whether to give this card is to play it on somebody."""
        if noun.value == "nothing" or any(
            roles.ability_for(self._who.card(each.tool), "give") for each in self._earlier
        ):
            return False
        return noun.sort in ("card", "group") or noun.value in ("downgrade", "upgrade")

    def _phrase(self, preposition: str, noun: Noun, act: Act) -> None:
        """Of two players in one act, the first is the one whose cards it is done to."""
        earlier = act.person
        self._read_phrase(preposition, noun, act)
        if earlier not in ("", act.person):
            if not act.things:
                raise UnplacedError(noun)
            for thing in act.things:
                thing.owner = thing.owner or earlier
            act.person = "" if act.person == act.actor else act.person

    def _read_phrase(self, preposition: str, noun: Noun, act: Act) -> None:
        if (
            noun.sort == "pronoun"
            and noun.owner
            and preposition in ("in", "into")
            and self._has_stables
        ):
            noun = replace(noun, sort="zone", value=STABLE)
        if noun.is_person and (act.verb, preposition) == ("destroy", "with"):
            # “He takes one down with him”
            return
        if noun.is_person and preposition == "for" and act.things:
            act.marks.add("for another")
        elif noun.is_person:
            act.person = self._person(noun, act)
        elif noun.sort == "time":
            self._time(noun, act)
        elif noun.sort == "zone":
            act.zone = (
                DECK
                if act.verb in ("draw", "take")
                and noun.value == DISCARD
                and noun.end - noun.start < len("the discard")
                else noun.value
            )
            act.marks |= {"from"} & {preposition}
            if noun.owner:
                ours = "own" in noun.mods or (
                    preposition == "from"
                    and act.verb not in (*HOSTILE, "remove")
                    and noun.owner.sort == "person"
                )
                act.person = (
                    act.actor
                    if ours and act.actor
                    else self._who.person(
                        noun.owner, unlike=act.actor if preposition == "from" else ""
                    )
                )
        elif noun.sort == "seats":
            self._record.seats = noun.count or self._record.seats
        elif noun.sort == "deed":
            act.marks.add(f"the {noun.value}")
        elif noun.ordinal == 2 and preposition in ("as", "for"):
            act.marks |= {"another", "at action"} if act.verb == "draw" else {"another"}
        elif noun.sort not in CARDS:
            if noun.sort == "lacked" or (
                noun.sort == "unknown" and preposition in ("on", "with", "by")
            ):
                raise UnplacedError(noun)
        elif act.verb in ("name", "guess") and "bare" in noun.mods:
            act.word = noun.colour
        elif noun.ordinal > 2 and preposition in ("as", "for") and self._has_stables:
            self._record.counts.setdefault((act.actor, STABLE), Count(noun.ordinal - 1))
        elif (
            noun.value == "nothing"
            or (
                noun.value == "it"
                and (act.verb, preposition) in (("save", "from"), ("trigger", "for"))
            )
            or (
                noun.value == "it"
                and preposition == "for"
                and act.verb in ("draw", "discard")
                and (act.tool or "that" in noun.mods)
            )
            or (preposition == "as" and noun.value == "unicorn" and act.verb == "play")
        ):
            pass
        elif "last" in noun.mods and preposition == "as" and noun.value == "card":
            self._record.closed.add((act.actor, HAND))
        elif noun.sort == "number" and self._has_stables and preposition in ("for", "to", "as"):
            act.count = noun.count or noun.ordinal
            act.marks.add("total")
        elif act.verb in ("trim", "count"):
            raise UnplacedError(noun)
        elif act.tool is None and (
            act.verb == "finish"
            or (
                preposition in ("for", "to", "from", "on", "in")
                and act.verb not in _WITH_A_TOOL
                and self._can_do(noun, act.verb)
            )
        ):

            def able(it: Thing) -> bool:
                return roles.ability_for(self._who.card(it), act.verb) is not None

            act.tool = (
                self._find.tool(noun, act)
                if act.verb == "finish"
                else self._who.thing(noun, able, hostile=not self._has_stables)
            )
        elif act.verb in ("draw", "discard") or (preposition == "for" and noun.value == "magic"):
            raise UnplacedError(noun)
        elif (
            (preposition in ("on", "for", "as", "to") and act.verb not in OF_A_CARD)
            or act.verb in ("work", "match")
            or (act.verb == "go" and preposition == "on")
        ):
            self._find.target(noun, act)
        else:
            raise UnplacedError(noun)

    def _can_do(self, noun: Noun, verb: str) -> bool:
        verb = "draw" if verb == "get" else verb
        if noun.value == "it":
            return (
                any(roles.ability_for(self._who.card(it), verb) for it in self._record.things)
                or not self._has_stables
            )
        if verb == "draw" and not self._has_stables:
            return True
        return roles.ability_for(self._lexicon.cards.get(noun.value), verb) is not None

    def _time(self, noun: Noun, act: Act) -> None:
        mods = noun.mods
        act.marks |= {noun.value} & {"game"}
        if noun.ordinal > 1:
            act.marks.add("another")
        if "last" in mods or noun.plural:
            act.marks.add("earlier")
        elif "next" in mods:
            act.marks.add("later")
        elif mods & {"same", "this", "that"} or (mods == {"the"} and noun.value == "turn"):
            act.marks.add("now")
        act.marks |= {
            f"at {each}" for each in (mods | {noun.value}) & {"start", "end", "draw", "action"}
        }
        if noun.owner and act.actor and self._who.person(noun.owner) != act.actor:
            self._record.turn = self._who.person(noun.owner)
            act.marks.add("out of turn")
