"""Whether what a story asks about happens in one line of play."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from uu_explore.asking.stories import roles
from uu_explore.asking.stories.judging.played import LOOSE_DEEDS, PLAIN_DEEDS, STOPPED, Played
from uu_explore.asking.stories.record import HAND, STABLE, Act, UnplacedError
from uu_explore.explain.telling.deeds import EFFECT, INSTEAD

_NO_HINDRANCE = (
    "declines",
    "no second play",
    "unanswerable",
    "does not replace",
    "holds back",
    "no catch",
    "not immune",
)
_HINDRANCES = (
    "end turn",
    "skip",
    "skip action",
    "bluffs",
    "replaces",
    "prevented",
    "steps in",
    "bluff found",
    "netted",
    "caught",
)


class JudgedLine(Played):
    """A line of play, with a test for each verb that a story can ask about."""

    def holds(self, act: Act) -> bool:
        tests: dict[str, Callable[[Act], bool]] = {
            **dict.fromkeys((*PLAIN_DEEDS, *LOOSE_DEEDS), self._is_done),
            **dict.fromkeys(("play", "use"), self._is_played),
            **dict.fromkeys(("survive", "stay", "keep", "save"), self._is_kept),
            **dict.fromkeys(("go", "regain"), self._goes),
            **dict.fromkeys(("work", "resolve"), self._works),
            **dict.fromkeys(("turn", "next"), self._has_a_turn),
            **dict.fromkeys(
                ("name", "guess", "challenge", "accept", "call", "catch", "pass"), lambda _: True
            ),
            "roll": lambda _: bool(self._of_kind("roll")),
            "trigger": self._triggers,
            "lose": self._loses,
            "win": self._wins,
            "miss": self._misses,
            "trim": lambda act: self.number(act) > 0,
            "count": self._counts,
            "score": self._counts,
            "bluff": lambda _: bool(self._of_kind("bluffs")),
            "guessed": lambda _: bool(self._of_kind("right guess", "right guess on top")),
        }
        if act.verb not in tests:
            raise UnplacedError(act)
        if "everyone" in act.marks:
            return all(tests[act.verb](replace(act, actor=each)) for each in self._m.players)
        return tests[act.verb](act)

    def explains_lack_of(self, act: Act) -> bool:
        """Whether the line shows why the act is not done: it is stopped, or goes otherwise."""
        phrases, names = (
            self._m.phrases,
            {self._names[it] for it in (*act.things, act.tool) if it} - {""},
        )
        stops = [
            e
            for e in self.events
            if e.kind in _HINDRANCES or not (phrases[e.kind].happened or e.kind in _NO_HINDRANCE)
        ]
        if act.verb in (
            "win",
            "count",
            "turn",
            "next",
            "miss",
            "trim",
            "guessed",
            "work",
            "resolve",
        ):
            return True
        if act.verb in ("lose", "sacrifice") and self._of_kind("roll") and "instead" in act.marks:
            return True
        cards = [self._card(it) for it in self._names if self._names[it]]
        is_peaceful = not self._of_kind("roll") and not any(
            roles.ability_for(card, "remove") for card in cards
        )
        if (
            act.verb in ("lose", "remove")
            and is_peaceful
            and any(map(roles.can_hinder, filter(None, cards)))
        ):
            # “Do I lose the Basics that I had before Queen Bee?”
            return bool(act.things) and all(it.held for it in act.things)
        if act.verb in ("die", "survive", "go", "stay", "lose", "keep", "regain") and names:
            return any(event.kind in STOPPED for event in stops) or any(
                names & set(map(self._m.name, event.cards))
                for event in self.events
                if event.kind not in ("play", "enter", "unanswered")
            )
        if act.verb in (*PLAIN_DEEDS, *LOOSE_DEEDS) and self.deeds(
            replace(act, things=[], count=None, person="", zone="")
        ):
            if names and self.deeds(replace(act, person="", zone="")):
                return False
            stops = [
                e
                for e in stops
                if names
                & {*map(self._m.name, e.cards), e.source is not None and self._m.name(e.source)}
            ]
            return bool(stops) or (act.count is not None and not names) or "another" in act.marks
        is_held = (act.tool is not None and act.tool.held) or any(
            it.held and roles.ability_for(self._case.rules.catalogue().get(name), act.verb)
            for it, name in self._names.items()
        )
        is_by_a_count = any(
            it.held and roles.counts_unicorns(self._case.rules.catalogue()[it.name])
            for it in self._names
            if it.name
        )
        return (
            bool(stops)
            or (is_held and is_by_a_count)
            or (is_held and bool(self._done))
            or (act.verb == "discard" and "by the rules" in act.marks)
        )

    def saves_the_wrong_card(self, act: Act) -> bool:
        """Whether the act's card stepped in, but for none of the cards that the act names."""
        if act.tool is None or act.negated or not roles.ability_for(self._card(act.tool), "save"):
            return False
        name = self._names[act.tool]
        saved = [
            deed
            for _, deed in self._done
            if (deed.averted_by and deed.averted_by.card == name)
            or (deed.verb == "netted" and roles.is_instant(self._card(act.tool)))
        ]
        meant = [it for it in act.things if it is not act.tool and self._names[it]]
        return bool(saved and meant) and not any(self._fits(d, it) for d in saved for it in meant)

    def bars_some_pick(self, act: Act) -> bool:
        """Whether the act's card is not named, and some that it could be are out of reach."""
        is_vague = any(
            it.is_any and not self._names[it] and it.owner not in ("", act.actor)
            for it in act.things
        )
        return is_vague and bool(self._of_kind("barred", "all barred", "out of reach"))

    def is_by_luck(self, act: Act) -> bool:
        """Whether a card that the act names is one that a pull happens to give."""
        return any(
            deed.verb == "pull" and self._names[it] in deed.names
            for _, deed in self._done
            for it in act.things
        )

    def _is_done(self, act: Act) -> bool:
        if act.verb == "draw" and "at action" in act.marks:
            return bool(self._of_kind("draw as action"))
        deeds = self.deeds(act)
        if act.zone == HAND and act.verb == "get" and act.things and self._names[act.things[0]]:
            return bool(deeds) and self.place(act.things[0]) == (HAND, act.actor)
        if act.verb == "end" and not self._case.rules.has_chains:
            return bool(self.winners()) if "round" in act.marks else not self._has_a_turn(act)
        if not act.asked and any(
            deed.verb in ("kept", "netted", "neighed") for _, deed in self._done
        ):
            return True
        if (
            "another" in act.marks
            and act.asked
            and act.tool is None
            and act.verb in ("sacrifice", "discard", "destroy", "steal")
        ):
            return len(deeds) > 1
        if act.count and act.count > 1:
            return len(deeds) == act.count
        named = [it for it in act.things if self._names[it]]
        return bool(deeds) and all(any(self._fits(deed, it) for deed in deeds) for it in named)

    def _is_played(self, act: Act) -> bool:
        """The move was made, or this would be no line. It must also have been aimed as told."""
        assert act.tool is not None
        name = self._names[act.tool]
        if not self._case.rules.has_chains:
            return not (
                act.asked
                and any(
                    self._m.players[e.player or 0] == act.actor for e in self._of_kind("bluffs")
                )
            )
        if self._type(act.tool) == "neigh":
            answered = [
                self._m.name(e.source)
                for e in self._of_kind("answers play")
                if e.source is not None and self._is_about(e, act.tool)
            ]
            return not act.asked or all(self._names[it] in ("", *answered) for it in act.things)
        if not act.asked:
            return True
        used = {self._m.name(e.source) for e in self._of_kind("uses") if e.source is not None}
        if act.verb == "use" and roles.is_used_by_choice(self._card(act.tool)) and name not in used:
            return False
        touched = [
            deed
            for occasion, deed in self._done
            if (occasion.card == name and deed.verb != "discard")
            or deed.verb in ("netted", "caught", "kept")
        ]
        if act.verb == "use" and not any(
            each.card == name and each.kind in (EFFECT, INSTEAD) for each in self._occasions
        ):
            if not roles.abilities(self._case.rules.catalogue()[name]):
                raise UnplacedError(act)
            return False
        saved = [deed for _, deed in self._done if deed.averted_by and deed.averted_by.card == name]
        is_instant = self._type(act.tool) == "instant"
        return is_instant or all(
            any(self._fits(deed, it) for deed in (*touched, *saved)) for it in act.things
        )

    def _is_kept(self, act: Act) -> bool:
        averted = [deed for _, deed in self._done if deed.averted_by]
        things = act.things or [*filter(None, [act.tool] * (act.verb != "save"))]
        if act.verb == "save" and act.tool and roles.abilities(self._card(act.tool)):
            averted += [
                deed for _, deed in self._done if deed.verb in ("netted", "kept", "neighed")
            ]
            return any(
                not things or deed.verb == "neighed" or self._fits(deed, things[0])
                for deed in averted
            )
        if (
            not things
            or (act.verb == "keep" and not self._names[things[0]])
            or (act.verb == "save" and not self._case.moves)
        ):
            raise UnplacedError(act)
        if not self._case.rules.has_chains:
            return all(self._names[it] in ("", *self.data["hands"][act.actor]) for it in things)
        spent = [it for it in things if self._is_spent_by_play(it)]
        return not any(map(self._left, things)) and all(
            self._names[it] not in self.data["discard"] for it in spent
        )

    def _loses(self, act: Act) -> bool:
        if not act.things or any(it.zone not in ("", HAND, STABLE) for it in act.things):
            raise UnplacedError(act)
        for thing in act.things:
            thing.owner = thing.owner or act.actor
        spent = [it for it in act.things if self._is_spent_by_play(it)]
        return all(
            self._names[it] in self.data["discard"] if it in spent else self._left(it)
            for it in act.things
        )

    def _goes(self, act: Act) -> bool:
        if len(act.things) != 1:
            raise UnplacedError(act)
        (thing,) = act.things
        if not self._case.moves and thing.zone == "" and self._type(thing) == "neigh":
            raise UnplacedError(act)
        zone, owner = self.place(thing)
        if (
            any(deed.verb == "return" and self._fits(deed, thing) for _, deed in self._done)
            and zone == "discard"
        ):
            zone, owner = HAND, thing.owner
        if act.zone and "from" not in act.marks:
            return zone == act.zone and act.person in ("", owner)
        if act.person and "back" not in act.marks:
            return owner == act.person
        if "back" not in act.marks and act.verb != "regain":
            raise UnplacedError(act)
        return (
            zone in (HAND, STABLE)
            and owner == (act.actor or act.person or thing.owner)
            and (zone == HAND or self._left(thing))
        )

    def _triggers(self, act: Act) -> bool:
        thing = act.things[0] if act.things else act.tool
        if thing not in self._names or not thing or not roles.abilities(self._card(thing)):
            raise UnplacedError(act)
        occasions = [
            each
            for each in self._occasions
            if each.card == self._names[thing] and each.kind in (EFFECT, INSTEAD)
        ]
        played = any(self._is_about(event, thing) for event in self._of_kind("play", "play into"))
        return len(occasions) > (played and "again" in act.marks) and act.actor in (
            "",
            *(each.player for each in occasions),
        )

    def _works(self, act: Act) -> bool:
        if not act.things:
            if "the challenge" in act.marks:
                return bool(self._of_kind("bluff found"))
            raise UnplacedError(act)
        thing = act.things[0]
        if not self._case.rules.has_chains:
            raise UnplacedError(act)
        plays = self._of_kind(
            "play",
            "play into",
            "play magic",
            "answers play",
            "answers steal",
            "answers removal",
            "answers turn",
        )
        if (
            any(self._is_about(event, thing) for event in plays)
            and "effect" not in act.marks
            and (act.verb == "resolve" or self._is_spent_by_play(thing))
        ):
            return not self._is_neighed(thing)
        if self._is_spent_by_play(thing):
            return False
        return self._triggers(act)

    def _wins(self, act: Act) -> bool:
        if "game" in act.marks:
            raise UnplacedError(act)
        return bool(self.winners()) and act.actor in ("", *self.winners())

    def _has_a_turn(self, act: Act) -> bool:
        guessed = self._of_kind("right guess", "wrong guess")
        if guessed and self._m.players[guessed[-1].player or 0] == act.actor:
            return guessed[-1].kind == "right guess"
        return self.next_player() == act.actor

    def _misses(self, act: Act) -> bool:
        missed = [
            deed
            for _, deed in self._done
            if deed.verb in ("lose turn", "wrong guess", "turn skipped", "nap")
        ]
        return any(
            act.actor == (deed.other if deed.verb == "nap" and deed.other else deed.actor)
            for deed in missed
        )

    def _counts(self, act: Act) -> bool:
        if act.things and self._names[act.things[0]] and self._case.rules.has_chains:
            return (
                self.number(act) > 0
                if act.count is None or act.count > 5
                else self.number(act) == act.count
            )
        if act.count is None or act.things:
            raise UnplacedError(act)
        return self.number(act) == act.count
