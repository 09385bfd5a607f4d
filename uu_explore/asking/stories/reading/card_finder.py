"""Which card a noun means, given the part that it plays in an act."""

from __future__ import annotations

from dataclasses import replace

from uu_explore.asking.stories import roles
from uu_explore.asking.stories.grammar.lexicon import Lexicon
from uu_explore.asking.stories.grammar.nouns import Noun
from uu_explore.asking.stories.reading.holdings import MOST_COPIES
from uu_explore.asking.stories.reading.referents import Referents
from uu_explore.asking.stories.record import (
    DECK,
    DISCARD,
    HAND,
    HOSTILE,
    STABLE,
    Act,
    Count,
    Record,
    Thing,
    UnplacedError,
)

PLAIN_NEIGH = "Neigh"
"""The card whose name players use for any of its type."""


class CardFinder:
    def __init__(self, record: Record, lexicon: Lexicon, referents: Referents) -> None:
        self._record, self._who = record, referents
        self._has_stables = not lexicon.rules.colours
        self.earlier: list[Act] = []
        """The acts so far, the question's too."""

    def about(self, noun: Noun, act: Act) -> Thing:
        """The card that dies, triggers or goes through."""
        card = self._who.card
        if noun.sort == "number" or noun.value in ("them", "one"):
            raise UnplacedError(noun)
        act.marks |= {"effect"} & noun.mods | (
            {"by a pronoun"} if noun.sort == "pronoun" else set()
        )

        def not_a_neigh(it: Thing) -> bool:
            return not roles.is_neigh(card(it))

        if act.verb == "trigger" or "effect" in noun.mods:

            def triggers(it: Thing) -> bool:
                return bool(roles.abilities(card(it))) and self._who.stays(it)

            return self._who.thing(noun, triggers, self._is_involved)
        if act.verb in ("work", "resolve", "match"):
            last = self.earlier[-1].tool if self.earlier else None
            if noun.sort == "pronoun" and "that" in noun.mods and roles.is_neigh(card(last)):
                raise UnplacedError(noun)
            return self._who.thing(noun, not_a_neigh, self.is_in_use)
        stays = self._who.stays

        def is_a_unicorn(it: Thing) -> bool:
            return (each := card(it)) is None or roles.is_of_kind(each, "unicorn")

        if act.verb == "count":
            return self._who.thing(noun, is_a_unicorn, self._is_involved)
        return self._who.thing(
            noun, not_a_neigh, stays, self._is_involved, self._is_a_target, is_a_unicorn
        )

    def is_in_use(self, thing: Thing) -> bool:
        return any(act.tool is thing for act in self.earlier)

    def _is_used_by(self, actor: str, thing: Thing) -> bool:
        return any(act.tool is thing and act.actor == actor for act in self.earlier)

    def _is_a_target(self, thing: Thing) -> bool:
        return any(
            thing in act.things and act.verb != "discard"
            for act in self.earlier
            if not roles.is_neigh(self._who.card(act.tool))
        )

    def _is_involved(self, thing: Thing) -> bool:
        return self.is_in_use(thing) or any(thing in act.things for act in self.earlier)

    def _is_played_on(self, thing: Thing) -> bool:
        """In UNOcorns, whether it is the card beneath another."""
        beneath = (it for act in self.earlier if act.verb == "play" for it in act.things)
        return not self._has_stables and thing in beneath

    def is_played(self, thing: Thing) -> bool:
        return any(
            act.tool is thing and act.verb == "play" and "wish" not in act.marks
            for act in self.earlier
        )

    def tool(self, noun: Noun, act: Act) -> Thing:
        noun = self.as_a_card(noun)
        if (
            noun.sort == "number"
            and not noun.ordinal
            and (noun.mods - {"another", "other", "of"} or noun.count != 1)
        ):
            raise UnplacedError(noun)

        def ours(it: Thing) -> bool:
            return it.owner in ("", act.actor) or not act.actor

        if (
            noun.sort in ("number", "pronoun")
            and noun.value != "it"
            and "another" in noun.mods
            and act.verb == "play"
        ):
            last = next(
                (
                    each.tool
                    for each in reversed(self.earlier)
                    if each.tool and (each.actor == act.actor or not self._has_stables)
                ),
                None,
            )
            if last and roles.is_neigh(self._who.card(last)):
                noun = replace(noun, sort="card", value=PLAIN_NEIGH, count=None, mods={"a"})
            elif last and last.name and not self._has_stables:
                noun = replace(noun, sort="card", value=last.name, count=None, mods={"a"})

        def usable(it: Thing) -> bool:
            return act.verb == "play" or bool(
                roles.ability_for(self._who.card(it), act.verb)
                if act.verb != "use"
                else roles.abilities(self._who.card(it))
            )

        thing = self._who.thing(
            noun,
            lambda it: it.zone != DISCARD and not self._is_played_on(it),
            usable,
            ours,
            lambda it: self.is_played(it) == ("again" in act.marks),
            actor=act.actor,
        )
        pronoun = noun.sort == "pronoun" and noun.value == "it"
        act.marks |= {"tool by a pronoun"} if pronoun else set()
        is_spent = self.is_played(thing) and (
            not (self._has_stables and self._who.stays(thing))
            or (act.verb == "play" and "a" in noun.mods)
        )
        again = act.verb == "replay" or ("again" in act.marks and pronoun)
        if "the" in noun.mods and not ours(thing) and self._has_stables and self._who.stays(thing):
            if not any(thing in each.things and each.actor == act.actor for each in self.earlier):
                raise UnplacedError(noun)
        elif (
            (not pronoun and not noun.owner and (not ours(thing) or thing.zone == DISCARD))
            or (is_spent and not again and self._is_another(noun, act))
        ) or (
            thing.held
            and act.verb == "play"
            and "a" in noun.mods
            and self._has_stables
            and self._who.stays(thing)
            and thing.zone != HAND
        ):
            thing = self._who.new(noun)
        if not (self._has_stables and self._is_a_target(thing)):
            thing.owner = thing.owner or act.actor
        if "effect" in noun.mods:
            act.marks.add("effect")
        if self._has_stables and (noun.ordinal > 2 or (noun.ordinal and noun.value == "unicorn")):
            self._record.counts.setdefault((act.actor, STABLE), Count(noun.ordinal - 1))
        elif noun.ordinal > 1 or noun.mods & {"another", "other"}:
            act.marks.add("another")
        if "penultimate" in noun.mods:
            self._record.counts[act.actor, HAND] = Count(2)
        if "last" in noun.mods and noun.value != "unicorn":
            self._record.closed.add((act.actor, HAND))
        elif noun.mods & {"last", "winning"}:
            self._record.counts.setdefault((act.actor, STABLE), Count(6))
        if (noun.count or 0) > 1 or "all" in noun.mods:
            act.more += [thing] * (thing.copies - 1)
        if noun.plural and not noun.count:
            act.marks.add("any")
        return thing

    def _is_another(self, noun: Noun, act: Act) -> bool:
        """Whether a card that has been played is not the one that is now named."""
        last = self.earlier[-1]
        repeats = last.actor == act.actor and last.tool is not None and last.tool.name == noun.value
        return noun.sort != "pronoun" and not (
            repeats and "a" not in noun.mods and not act.marks & {"again", "back"}
        )

    def as_a_card(self, noun: Noun) -> Noun:
        """In UNOcorns, “a 5” is a card."""
        if (
            (
                not self._has_stables
                and noun.sort == "number"
                and noun.count is not None
                and not noun.ordinal
            )
            and (noun.mods & {"a", "the", "another"} or noun.owner or noun.plural)
            and noun.count < 10
        ):
            return replace(noun, sort="group", value=str(noun.count), count=None)
        return noun

    def target(self, noun: Noun, act: Act) -> None:
        noun, card = self.as_a_card(noun), self._who.card
        if (noun.count or 0) > MOST_COPIES:
            raise UnplacedError(noun)
        answers = roles.is_neigh(card(act.tool)) or act.verb in ("stop", "challenge", "answer")
        hostile = act.verb in HOSTILE
        if noun.sort == "kind" and noun.value == "card":
            act.marks.add("its card")
        if "effect" in noun.mods:
            act.marks |= {"effect", *(mod for mod in noun.mods if mod.startswith("its "))}
        if act.verb == "discard" and noun.sort == "pronoun" and noun.owner and self._has_stables:
            # “Bin one of mine” may be of the hand or of the Stable.
            raise UnplacedError(noun)
        if answers or (not self._has_stables and act.verb in ("play", "use", "finish")):
            liked = [
                lambda it: it is not act.tool,
                self.is_in_use,
                lambda it: it.owner != act.actor,
                lambda it: noun.value != "card" or not roles.is_neigh(card(it)),
            ]
            if noun.sort == "pronoun" and noun.owner:
                noun = replace(noun, value="it")
        elif act.verb in ("save", "keep", "regain", "lose") or roles.is_instant(card(act.tool)):

            def theirs(it: Thing) -> bool:
                return act.verb not in ("lose", "keep") or it.owner == act.actor

            liked = [
                theirs,
                lambda it: (
                    not any(
                        it in each.things
                        for each in self.earlier[-1:]
                        if each.asked and each.verb == "sacrifice" and act.verb == "save"
                    )
                ),
                lambda it: self._is_a_target(it) or it is not act.tool,
                self._who.stays,
                self._is_a_target,
                self._is_involved,
            ]
        else:
            liked = [
                lambda it: it is not act.tool or act.verb == "sacrifice",
                lambda it: any(
                    it in each.things
                    for each in self.earlier[-1:]
                    if each.actor == act.actor and "wish" in each.marks
                ),
                lambda it: act.verb == "sacrifice" or not self._is_used_by(act.actor, it),
                lambda it: self._who.stays(it) or act.verb in ("discard", "take"),
                lambda it: (it.owner != act.actor) == hostile,
                lambda it: roles.can_pick(card(act.tool), card(it)),
                lambda it: (
                    not act.marks & {"passive"}
                    or (it.kind != "card" and not self.is_a_downgrade(it))
                ),
            ]
        if answers and noun.sort == "card" and noun.value == PLAIN_NEIGH:
            played = [
                each.tool for each in self.earlier if each.tool and roles.is_neigh(card(each.tool))
            ]
            noun = replace(noun, value=played[-1].name) if played else noun
        if act.verb == "draw" and noun.value == "card":
            noun = replace(noun, mods=noun.mods - {"the", "that"}, owner=None)
        if (
            act.verb in ("save", "keep")
            and noun.sort == "kind"
            and any(self._is_a_target(it) for it in self._record.things)
        ):
            noun = replace(noun, mods={"the"})
        if answers and noun.sort == "kind" and not any(each.tool for each in self.earlier):
            noun = replace(noun, mods=noun.mods | {"of"})
        thing = self._who.thing(noun, *liked, actor=act.actor, hostile=hostile)
        act.marks |= {"by a pronoun"} if noun.sort == "pronoun" else set()
        if thing is act.tool and noun.sort != "pronoun" and act.verb in ("play", "use"):
            thing = self._who.new(
                noun,
                act.actor
                if noun.owner and noun.owner.value == "me"
                else self._who.person(noun.owner)
                if noun.owner
                else "",
            )
        if noun.sort == "pronoun" and act.verb == "discard" and self.is_played(thing):
            raise UnplacedError(noun)
        if noun.place and act.verb in ("regain", "return", "take", "get", "keep"):
            act.zone = noun.place.value
        elif noun.place:
            thing.zone = noun.place.value if noun.place.sort == "zone" else STABLE
            if noun.place.owner:
                thing.owner = self._who.person(noun.place.owner, unlike=act.actor)
        if "last" in noun.mods and act.verb == "draw":
            self._record.counts["", DECK] = Count(1)
        if noun.ordinal == 2:
            act.marks.add("another")
        if noun.mods & {"only", "last"} and thing.owner:
            self._record.closed.add((thing.owner, HAND if act.verb == "discard" else STABLE))
        if noun.ordinal > 2 and not (answers and thing.owner):
            raise UnplacedError(noun)
        if noun.ordinal > 2:
            self._record.counts.setdefault((thing.owner, STABLE), Count(noun.ordinal - 1))
        if thing.is_any:
            act.count = noun.count
        act.marks |= noun.mods & {"usual", "all", "another"}
        act.things += [thing] * (thing not in act.things)
        if act.verb == "lose" and noun.sort == "pronoun" and not self._who.stays(thing):
            raise UnplacedError(noun)
        if noun.value == "them" or (noun.sort == "pronoun" and "all" in noun.mods):
            beside = next(
                (each.things for each in self.earlier[::-1] if thing in each.things), None
            )
            if beside is None and thing.copies < 2 and "plural" not in thing.mods:
                raise UnplacedError(noun)
            act.things[-1:] = beside or [thing]

    def is_a_downgrade(self, thing: Thing) -> bool:
        card = self._who.card(thing)
        return card is not None and card.type == "downgrade" and thing.zone != HAND
