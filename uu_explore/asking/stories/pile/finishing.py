"""Finishing a record of UNOcorns: the plays and cards that its acts take for granted."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from uu_explore.asking.stories.record import (
    CAN,
    DECK,
    DISCARD,
    HAND,
    ME,
    MUST,
    Act,
    Count,
    Record,
    Thing,
    UnplacedError,
)
from uu_explore.games.unocorns.cards import catalogue

FOREHEAD = "forehead"
MOVES = ("play", "draw", "name", "guess", "challenge", "accept", "call", "forget", "catch", "pass")
OUTCOMES = (
    "win",
    "miss",
    "turn",
    "next",
    "score",
    "count",
    "work",
    "keep",
    "bluff",
    "end",
    "guessed",
    "happen",
)


def finish(record: Record, colours: Sequence[str]) -> None:
    _Finisher(record, colours).finish()


def fitting(thing: Thing) -> list[str]:
    """The cards that it could be."""
    return [
        name
        for name, card in catalogue().items()
        if thing.name in ("", name)
        and thing.colour in ("", card.colour)
        and (
            thing.kind in ("", "card", card.symbol)
            or thing.kind == ("number" if card.symbol.isdecimal() else "action")
        )
    ]


class _Finisher:
    def __init__(self, record: Record, colours: Sequence[str]) -> None:
        self._record, self._colours, self._cards = record, colours, catalogue()

    def finish(self) -> None:
        record = self._record
        for act in record.all_acts:
            act.marks |= (
                {"out of turn"}
                if act.actor == record.waiting and act.asked and record.waiting
                else set()
            )
            self._finish(act)
        if any(it.zone == FOREHEAD for it in record.things):
            # “After the Narwhal” only says where a forehead card came from.
            record.things[:] = [
                it
                for it in record.things
                if it.owner or it.zone or not it.name or self._cards[it.name].effect != "foreheads"
            ]
        for thing in record.things:
            if not thing.owner and thing.zone in ("", HAND) and not thing.is_any:
                raise UnplacedError(thing)
        for act in record.acts:
            holds_one = record.counts.get((act.actor, HAND), Count(1)).number == 1
            if (
                act.verb in ("forget", "call")
                and holds_one
                and not any(each.verb == "play" and each.actor == act.actor for each in record.acts)
            ):
                record.things.append(Thing(act.start, act.end, kind="card", owner=act.actor))
                record.acts.insert(
                    record.acts.index(act),
                    Act(act.start, act.end, "play", act.actor, record.things[-1]),
                )
                record.counts.update(
                    {
                        spot: count._replace(after=len(record.acts))
                        for spot, count in record.counts.items()
                        if spot == (act.actor, HAND)
                    }
                )
        if (
            not any(
                act.verb in MOVES for act in (record.all_acts if record.asks_can else record.acts)
            )
            and record.phase != "opening"
        ):
            self._go_out()

    def _go_out(self) -> None:
        """In a story with no move, “my last card was a Skip” tells that it was played."""
        record = self._record
        last = [it for it in record.things if (it.owner, HAND) in record.closed and it.zone == HAND]
        if len(last) != 1:
            raise UnplacedError(*record.all_acts)
        record.acts.append(
            Act(last[0].start, last[0].end, "play", last[0].owner, last[0], marks={"last"})
        )

    def _finish(self, act: Act) -> None:
        record = self._record
        if act.verb == "match" and not act.asked and len(act.things) < 2:
            raise UnplacedError(act)
        if act.verb == "match" and act.things:
            act.verb, act.tool, act.things = "play", act.things[0], act.things[1:]
        elif act.verb == "go" and act.things:
            if act.zone not in ("", DISCARD) or "back" in act.marks:
                raise UnplacedError(act)
            act.verb, act.tool, act.things = "play", act.things[0], act.things[1:]
        elif (
            act.verb in ("pick", "keep") and "colour" in act.marks and act.asked and record.asks_can
        ):
            named = [each for each in record.acts[-1:] if each.verb == "name"]
            record.acts[:] = [each for each in record.acts if each not in named]
            act.verb, act.word = "name", next((each.word for each in named), "")
            act.actor = next((each.actor for each in record.acts[-1:]), act.actor)
        elif act.verb == "go":
            act.verb = "turn"
        elif act.verb == "name" and any(
            it.zone == FOREHEAD and it.owner == act.actor for it in record.things
        ):
            act.verb = "guess"
        elif "points" in act.marks and act.verb in ("draw", "win", "count"):
            act.verb = "score"
        elif act.verb == "call" and act.negated:
            act.verb, act.negated = "forget", False
        elif (
            act.verb == "play"
            and "passive" in act.marks
            and act.asked
            and not record.asks_can
            and act.person
            and act.tool
        ):
            if not act.tool.held and not any(each.tool is act.tool for each in record.acts):
                record.things.remove(act.tool)
            act.verb, act.actor, act.tool, act.person = "miss", act.person, None, ""
        elif self._is_a_lost_turn(act):
            assert act.tool is not None
            record.things.remove(act.tool)
            act.verb, act.actor, act.tool, act.person = "miss", act.person, None, ""
        elif act.verb == "keep" and record.acts and record.acts[-1].verb == "draw":
            act.verb, act.things = "pass", []
        elif act.verb == "use" and act.tool:
            act.verb = "play"
        if act.tool and act.tool.owner == act.person and "passive" in act.marks:
            act.tool.owner = ""
        act.actor = act.actor or (act.tool.owner if act.tool else "")
        if not act.actor and act.verb in MOVES:
            act.actor = (
                record.other_than(act.person or ME) if act.person or "passive" in act.marks else ME
            )
        if act.actor and act.actor not in record.people:
            record.people.append(act.actor)
        if act.verb == "finish" or (act.verb == "win" and act.tool):
            act.verb = "play"
            act.marks.add("last")
            record.closed.add((act.actor, HAND))
        if "forced" in act.marks or (
            act.verb == "play" and any(mark.startswith("the ") for mark in act.marks)
        ):
            raise UnplacedError(act)
        if "the challenge" in act.marks and act.verb in ("win", "work"):
            act.verb = "work"
        if (
            act.verb == "play"
            and act.asked
            and record.question
            and not record.question.asks
            and record.question.mood != MUST
        ):
            record.question.mood = CAN
        if act.verb not in (*MOVES, *OUTCOMES) or (
            act.asked and not record.asks_can and act.verb in MOVES[2:]
        ):
            raise UnplacedError(act)
        if act.verb == "play" and not act.negated:
            if act.tool is None:
                act.tool = Thing(act.start, act.end, kind="card")
                record.things.append(act.tool)
            act.tool.owner = act.tool.owner or act.actor
            if "stacked" in act.marks and not act.things and not record.before(act):
                act.things = [replace(act.tool, owner="", colour="", held=False, copies=1)]
                record.things += act.things
            if act.asked and record.acts and record.acts[-1].tool is act.tool:
                # “She wants to play her blue 4. Can it go?” is one play.
                told, record.is_told = record.acts.pop(), True
                act.things = act.things or told.things
            self._laid_on(act)
        elif act.verb == "draw":
            if act.asked and not all(it.is_any for it in act.things):
                raise UnplacedError(act)
            for thing in act.things:
                thing.owner, thing.zone = act.actor, DECK
            if act.tool:
                self._was_played(act.tool, act)
        elif act.verb == "challenge":
            restricted = next(name for name, card in self._cards.items() if card.restricted)
            if not act.things and not any(each.verb == "play" for each in record.acts):
                act.things = [it for it in record.things if it.name == restricted][-1:]
                act.things = act.things or [Thing(act.start, act.end, restricted, owner=act.person)]
                record.things += [it for it in act.things if it not in record.things]
            for thing in act.things:
                self._was_played(thing, act)
        elif act.verb == "guess":
            self._guessed(act)

    def _is_a_lost_turn(self, act: Act) -> bool:
        """“Di drew her two and got skipped” tells of no Skip."""
        draws = [each.actor for each in self._record.before(act) if each.verb == "draw"]
        is_a_skip = act.tool is not None and act.tool.kind == "Skip" and not act.tool.colour
        return is_a_skip and "passive" in act.marks and act.person in draws[-1:]

    def _was_played(self, thing: Thing, answer: Act) -> None:
        """A card that is drawn for, or challenged, has been played."""
        record = self._record
        if not any(each.tool is thing and each.verb == "play" for each in record.acts):
            thing.owner = thing.owner or answer.person or record.other_than(answer.actor)
            place = record.acts.index(answer) if answer in record.acts else len(record.acts)
            record.acts.insert(
                place, Act(thing.start, thing.end, "play", thing.owner, thing, person=answer.actor)
            )

    def _guessed(self, act: Act) -> None:
        record = self._record
        worn = next(
            (it for it in record.things if it.zone == FOREHEAD and it.owner == act.actor), None
        )
        if worn is None:
            worn = act.things[0] if act.things else Thing(act.start, act.end)
            record.things += [worn] * (worn not in record.things)
        worn.owner, worn.zone, act.things = act.actor, FOREHEAD, []
        if worn.is_any:
            worn.kind = "number"
        if act.marks & {"right", "wrong"}:
            worn.colour = worn.colour or (
                ""
                if worn.name
                else act.word
                if "right" in act.marks and act.word
                else next(each for each in self._colours if each != act.word)
            )
            words = (
                each for each in self._colours if (each == worn.colour) == ("right" in act.marks)
            )
            act.word = act.word or next(words, self._colours[0])
        elif not act.word and not act.asked:
            raise UnplacedError(act)

    def _laid_on(self, act: Act) -> None:
        """The card beneath a play is the top card. A penalty there has only just been played."""
        record = self._record
        for thing in act.things:
            if any(each.tool is thing for each in record.acts):
                continue
            is_penalty = any(self._cards[name].penalty for name in fitting(thing))
            if is_penalty and act.asked and not thing.held and not thing.is_any:
                thing.owner = thing.owner or record.other_than(act.actor)
                record.acts.append(
                    Act(thing.start, thing.end, "play", thing.owner, thing, person=act.actor)
                )
            else:
                thing.owner, thing.zone = "", DISCARD
