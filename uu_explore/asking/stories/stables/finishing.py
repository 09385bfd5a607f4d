"""Finishing a record of Unstable Unicorns: which card does each deed, and whose each card is."""

from __future__ import annotations

from uu_explore.asking.stories import roles
from uu_explore.asking.stories.grammar.lexicon import Lexicon
from uu_explore.asking.stories.record import (
    HAND,
    HOSTILE,
    ME,
    OF_A_CARD,
    Act,
    Count,
    Record,
    Thing,
    UnplacedError,
)
from uu_explore.asking.stories.stables.sequence import tidy
from uu_explore.asking.stories.stables.verbs import DEEDS, MEANS, ON_STABLES, Rewriter

_OUTCOMES = (*OF_A_CARD, "win", "lose", "turn", "miss", "end", "trim", "have", "happen")
_OVER_THE_LIMIT = 8


def finish(record: Record, lexicon: Lexicon) -> None:
    rewriter = Rewriter(record, lexicon)
    tidy(record, lexicon)
    for act in record.all_acts:
        rewriter.reword(act)
        rewriter.add_answered_play(act)
    _Finisher(record, lexicon).finish()


class _Finisher:
    def __init__(self, record: Record, lexicon: Lexicon) -> None:
        self._record, self._card = record, lexicon.card

    def finish(self) -> None:
        record = self._record
        if record.waiting:
            for act in record.all_acts:
                act.marks |= {"out of turn"} if act.actor == record.waiting else set()
            record.turn = record.other_than(record.waiting)
        for act in record.all_acts:
            if (
                act.verb in DEEDS
                and act.tool is None
                and not act.negated
                and "forced" not in act.marks
            ):
                self._find_tool(act)
            elif "by hand" in act.marks or act.verb not in (
                *DEEDS,
                *_OUTCOMES,
                "play",
                "use",
                "roll",
                "pass",
            ):
                raise UnplacedError(act)
            self._give_owners(act)
            is_on_itself = act.tool in act.things and "by a pronoun" in act.marks
            if is_on_itself and act.verb in ("take", "get", "steal", "destroy", "give", "move"):
                raise UnplacedError(act)
        for act in record.acts:
            card = self._card(act.tool)
            if act.tool and act.verb == "play" and card and card.type == "downgrade":
                act.tool.owner = act.person or act.tool.owner
        holders = {it.owner for it in record.things if it.held}
        for thing in record.things:
            if (
                not thing.owner
                and len(holders) == 1
                and any(
                    thing in act.things and act.verb in ("work", "trigger")
                    for act in record.all_acts
                )
            ):
                thing.owner = min(holders)
            if not thing.owner and thing.zone in ("", HAND, "stable") and not thing.is_any:
                raise UnplacedError(thing)

    def _find_tool(self, act: Act) -> None:
        record, before = self._record, self._record.before(act)
        if act.verb == "draw" and not act.asked and any(it.name for it in act.things):
            return
        if act.verb in ("take", "get", "steal") and (catcher := self._catcher(act)):
            act.tool = catcher
            act.verb = "play" if all(each.tool is not catcher for each in before) else "work"
            act.things = [catcher] * (act.verb == "work")
            return
        able = [it for it in record.things if roles.ability_for(self._card(it), act.verb)]
        if (
            act.verb == "discard"
            and self._saves(act)
            and (
                savers := [
                    it
                    for it in able
                    if roles.ability_for(self._card(it), "save") and it.owner == act.actor
                ]
            )
        ):
            act.tool = savers[-1]
            return
        in_use = [
            each.tool for each in before if each.tool in able and each.tool and not each.negated
        ]
        taken = {
            it
            for each in before
            if each.actor == act.actor
            and each.verb in ("take", "get", "steal", "pick", "bring", "play", "use")
            for it in each.things
            if it.owner != act.actor or it.zone == "pile"
        }
        ours = [
            it
            for it in (*able, *in_use)
            if not act.actor
            or (it.owner in (act.actor, "") and (it.owner or it not in act.things))
            or (
                it in taken
                and any(map(roles.acts_when_played, roles.abilities(self._card(it))))
                and self._enters(it, before)
            )
        ]
        ours = [
            it
            for it in ours
            if it not in act.things
            or act.verb in ("sacrifice", "save", "keep")
            or it in in_use
            or any(each.cards.this and each.verb == act.verb for each in roles.acts(self._card(it)))
        ]
        forcing = [it for it in in_use if roles.makes_others_act(self._card(it), act.verb)]
        if (
            any(each.verb == "roll" and not each.negated for each in before)
            and act.verb
            in ("take", "get", "steal", "return", "move", "pick", "give", "sacrifice", "remove")
            and not any(it in in_use for it in ours)
        ):
            act.verb = "lose" if act.verb in ("sacrifice", "give") else act.verb
            act.marks.add("by the die")
            return
        if (
            act.verb in ("draw", "sacrifice", "destroy", "steal", "discard")
            and not able
            and act.marks & {"at action", "instead"}
            and (act.verb == "draw" or "at action" in act.marks or not before)
        ):
            act.marks.add("at action")
            return
        if (
            act.asked
            and not record.asks_can
            and not act.marks & {"passive"}
            and (act.verb not in ON_STABLES or ours or forcing)
        ):
            return
        if act.verb in ("get", "regain", "keep") and not any(
            it in in_use or act.verb == "keep" for it in ours
        ):
            return
        if (
            act.verb == "draw"
            and not any(it in in_use for it in ours)
            and (not ours or act.marks & {"usual", "at draw"} or not (act.asked or act.count))
        ):
            return
        used = [it for it in ours if it in in_use]
        if act.verb in ("sacrifice", "discard") and forcing and not used:
            saves = [it for it in ours if roles.ability_for(self._card(it), "save")]
            act.tool = (
                saves[-1] if saves and act.verb == "discard" and self._saves(act) else forcing[-1]
            )
        elif ours:
            act.tool = (used or ours)[-1]
        elif (
            act.verb in ON_STABLES
            and act.things
            and (
                not act.asked
                or "passive" in act.marks
                or (
                    (act.verb in ("destroy", "steal") or not record.tells_of_a_table)
                    and not act.marks & {"without", "at action"}
                )
            )
        ):
            if (act.asked and able) or act.verb == "give":
                raise UnplacedError(act)
            act.tool = Thing(act.start, act.end, kind=MEANS, owner=act.actor)
            record.things.append(act.tool)
        elif act.verb == "discard" and not act.asked and self._is_over_the_limit(act):
            act.marks.add("by the rules")
            record.counts.setdefault((act.actor, HAND), Count(_OVER_THE_LIMIT))
        elif act.verb in ("save", "draw") or (
            not record.asks_can
            and act.asked
            and act.verb in ("discard", "sacrifice", "keep", "get", "regain")
        ):
            return
        else:
            raise UnplacedError(act)

    def _catcher(self, act: Act) -> Thing | None:
        """The actor's Instant that takes a card which is being stolen: “can I grab it?”"""
        stolen = [it for each in self._record.acts if each.verb == "steal" for it in each.things]
        if not (act.asked and self._record.asks_can and act.things and act.things[0] in stolen):
            return None
        held = (it for it in self._record.things if it.owner == act.actor)
        return next((it for it in held if roles.catches_a_steal(self._card(it))), None)

    def _is_over_the_limit(self, act: Act) -> bool:
        count = self._record.counts.get((act.actor, HAND), Count(0))
        return bool(act.marks & {"at end", "limit"}) or count.number >= _OVER_THE_LIMIT

    def _enters(self, thing: Thing, acts: list[Act]) -> bool:
        moving = (act for act in acts if thing in act.things)
        return any(
            "by the die" in act.marks
            or any(roles.ability_for(self._card(act.tool), verb) for verb in ("steal", "bring"))
            for act in moving
        )

    def _saves(self, act: Act) -> bool:
        return "instead" in act.marks or any(
            each.verb in ("save", "keep") for each in self._record.all_acts
        )

    def _give_owners(self, act: Act) -> None:
        record, tool = self._record, act.tool
        known = next((it.owner for it in act.things if it.owner), act.person)
        hostile = (act.verb in HOSTILE and act.verb not in ("play", "use")) or (
            act.verb in ("play", "use", "remove")
            and not roles.ability_for(self._card(tool), "save")
        )
        reaches = {each.verb for each in roles.acts(self._card(tool))} & set(ON_STABLES)
        hostile = hostile and reaches != {"sacrifice"}
        roll = next((each for each in self._record.before(act) if each.verb == "roll"), None)
        if not act.actor:
            if tool and tool.owner:
                act.actor = tool.owner
            elif hostile and (known or "passive" in act.marks):
                act.actor = record.other_than(known or ME)
            elif (
                act.verb not in (*OF_A_CARD, "win", "turn", "happen")
                and "everyone" not in act.marks
            ):
                act.actor = (
                    known
                    or (record.acts[-1].actor if act.verb == "end" and record.acts else "")
                    or ME
                )
        if act.actor and act.actor not in record.people:
            record.people.append(act.actor)
        if tool and not tool.owner:
            tool.owner = act.actor
        for thing in act.things:
            if "by the die" in act.marks and act.person not in ("", act.actor):
                thing.owner = act.person
            if thing.owner or (act.zone not in ("", "stable", HAND) and "from" in act.marks):
                thing.zone = thing.zone or ("" if thing.owner else act.zone)
            elif act.verb in ("bring", "search") or "by the die" in act.marks:
                thing.zone = thing.zone or "pile"
            elif act.verb in OF_A_CARD and roll and roll.count in (3, 4):
                thing.owner = roll.actor if roll.count == 4 else record.other_than(roll.actor)
            elif act.verb in OF_A_CARD:
                others = [
                    each for each in record.acts if thing in each.things or each.tool is thing
                ]
                thing.owner = others[0].actor if others else ME if len(record.things) == 1 else ""
            elif (
                act.verb in ("take", "get", "regain")
                or (act.verb in ("play", "use", "pick") and not reaches)
            ) and self._takes_from_a_pile(tool):
                thing.zone = thing.zone or "pile"
            elif not thing.is_any or act.person or act.verb in ("discard", "sacrifice"):
                card = self._card(thing)
                is_ours = (card.type if card else thing.kind) == "downgrade" and not act.person
                only_steals = reaches == {"steal"}
                theirs = hostile and (only_steals or not is_ours)
                thing.owner = (act.person or record.other_than(act.actor)) if theirs else act.actor
            if act.verb == "discard" or (act.verb == "draw" and thing.name):
                thing.zone = HAND

    def _takes_from_a_pile(self, tool: Thing | None) -> bool:
        return any(
            each.pile or each.verb == "search for"
            for each in roles.acts(self._card(tool))
            if not each.cards.this
        )
