"""Putting the acts of a story of Unstable Unicorns into the few verbs that become moves."""

from __future__ import annotations

from uu_explore.asking.stories import roles
from uu_explore.asking.stories.grammar.lexicon import Lexicon
from uu_explore.asking.stories.record import CAN, HAND, ME, Act, Record, Thing, UnplacedError

MEANS = "means"
"""The kind of the card that does a deed, where the story does not say which did."""

ON_STABLES = (
    "destroy",
    "steal",
    "sacrifice",
    "return",
    "move",
    "remove",
    "bury",
    "pick",
    "hit",
    "swap",
    "give",
)
DEEDS = (
    *ON_STABLES,
    "take",
    "get",
    "regain",
    "discard",
    "draw",
    "bring",
    "search",
    "pull",
    "look",
    "save",
    "keep",
    "replay",
)


class Rewriter:
    def __init__(self, record: Record, lexicon: Lexicon) -> None:
        self._record, self._card = record, lexicon.card

    def reword(self, act: Act) -> None:
        record, deed = self._record, next((m[4:] for m in act.marks if m.startswith("the ")), "")
        if "when played" in act.marks:
            self._played_just_now(act)
        if act.verb in ("sacrifice", "discard") and act.actor:
            for thing in act.things:
                thing.owner = thing.owner or act.actor
        if (
            act.verb == "stop"
            and act.asked
            and roles.is_instant(self._card(act.tool))
            and any(each.tool is act.tool for each in record.acts)
        ):
            act.verb, act.things, act.tool = "work", [*filter(None, [act.tool])], None
        elif act.verb in ("get", "take", "have") and deed in ("draw", "win", "roll"):
            act.verb = deed
            is_a_cards = (act.count or "its" in act.marks) and any(
                roles.ability_for(self._card(it), deed) for it in record.things
            )
            act.marks |= set() if is_a_cards else {"usual"}
        elif act.verb in ("get", "take", "have") and "at draw" in act.marks and not act.things:
            act.verb = "draw"
        elif act.verb == "get" and deed in ("destroy", "steal", "pull", "search") and act.asked:
            act.verb = deed
        elif act.verb == "get" and "its draw" in act.marks:
            act.verb, act.tool, act.things = "draw", act.things[0], []
        elif (
            "effect" in act.marks
            and act.asked
            and (
                act.verb == "get" or (act.verb == "use" and not record.asks_can and not act.things)
            )
        ):
            act.verb, act.things, act.tool = (
                "trigger",
                act.things or [*filter(None, [act.tool])],
                None,
            )
        elif act.verb == "work" and len(act.things) == 2:
            if record.acts or record.question is None:
                raise UnplacedError(act)
            act.verb, act.tool, act.things = "use", act.things[0], act.things[1:]
            record.question.mood = CAN
        elif act.verb == "stop" and act.tool is None:
            held = [
                it
                for it in record.things
                if it.owner == act.actor and roles.is_instant(self._card(it))
            ]
            if not held:
                raise UnplacedError(act)
            act.tool = held[-1]
        if act.asked and self._waits_for_its_turn(act):
            act.marks.add("later")
        if act.verb == "play" and act.tool and self._is_brought(act):
            act.verb, act.things, act.tool = "bring", [act.tool], None
            act.things[0].zone = "pile"
        if act.verb == "stop" and roles.is_instant(self._card(act.tool)):
            act.verb = "play"
        if (
            act.verb == "use"
            and act.asked
            and not record.asks_can
            and act.tool
            and not act.actor
            and not act.things
        ):
            act.verb, act.things, act.tool = "trigger", [act.tool], None
        if act.verb == "use" and act.tool and not roles.stays(self._card(act.tool)):
            act.verb = "play"
        if act.tool and act.tool.is_any and act.verb in ON_STABLES and act.things:
            act.tool.kind = MEANS
        is_vague = act.verb == "lose" and act.tool is not None and not act.tool.name
        in_hand = (it.zone == HAND and it.owner == act.actor for it in record.things)
        if not act.asked and (is_vague or (act.verb == "play" and not act.tool and any(in_hand))):
            raise UnplacedError(act)
        if act.verb == "play" and act.tool is None:
            act.tool = Thing(act.start, act.end, kind="card", owner=act.actor)
            record.things.append(act.tool)
        self._check(act, deed)

    def _check(self, act: Act, deed: str) -> None:
        """Decline what no move can say: a deed as a noun, “again”, a card's wrong verb."""
        record = self._record
        leftover = (
            deed
            and act.verb not in (deed, "trigger", "resolve")
            and (act.asked or act.verb == "use")
        )
        repeated = (
            act.asked
            and "again" in act.marks
            and act.verb not in ("play", "replay", "turn", "go", "trigger", "regain")
        )
        repeated |= (
            act.asked
            and act.verb == "play"
            and "another" in act.marks
            and not any(
                each.actor == act.actor and each.verb in ("play", "draw")
                for each in self._record.before(act)
            )
        )
        is_empty = act.verb in ("use", "get", "take") and not (act.tool or act.things)
        is_empty |= act.verb == "draw" and act.asked and any(it.name for it in act.things)
        is_a_free_play = act.verb == "play" and "at start" in act.marks and act.asked
        is_empty |= is_a_free_play and not roles.is_instant(self._card(act.tool))
        is_empty |= act.verb == "trigger" and bool(record.seats) and not record.tells_of_a_table
        if is_empty or (act.verb == "use" and act.tool is None) or leftover or repeated:
            raise UnplacedError(act)
        if (
            act.verb in DEEDS
            and act.verb not in ("save", "keep", "regain")
            and act.tool
            and act.tool.name
            and not roles.ability_for(self._card(act.tool), act.verb)
            and not any(
                roles.ability_for(self._card(act.tool), verb) for verb in ("pick", "discard")
            )
        ):
            raise UnplacedError(act)
        if act.verb == "save" and act.tool and not roles.abilities(self._card(act.tool)):
            attacks = [
                each
                for each in record.acts
                if each.things and not roles.is_neigh(self._card(each.tool))
            ]
            if not any(set(act.things) <= set(each.things) for each in attacks) or not act.things:
                raise UnplacedError(act)

    def _waits_for_its_turn(self, act: Act) -> bool:
        """Whether it is what a Downgrade that was just played does as its holder's turn starts."""
        last = self._record.acts[-1] if self._record.acts else None
        ability = roles.ability_for(self._card(last.tool), act.verb) if last else None
        is_on_them = last is not None and last.verb == "play" and last.person == act.actor
        return is_on_them and ability is not None and ability.when == "turn start"

    def _is_brought(self, act: Act) -> bool:
        """Whether “put” or “play” tells of what the actor's last card brings in."""
        card, before = self._card(act.tool), self._record.before(act)
        last = self._card(before[-1].tool) if before and before[-1].actor == act.actor else None
        return (
            card is not None
            and before != []
            and before[-1].tool is not act.tool
            and roles.brings(last, card)
        )

    def _played_just_now(self, act: Act) -> None:
        if act.tool is None:
            raise UnplacedError(act)
        act.marks.add("now")
        if not any(each.tool is act.tool for each in self._record.acts):
            self._record.acts.append(Act(act.start, act.end, "play", act.actor or ME, act.tool))
            act.tool.owner = act.actor = act.actor or ME

    def add_answered_play(self, act: Act) -> None:
        """A Neigh tells of the play that it answers: “my Stabby got neighed”."""
        record = self._record
        if not roles.is_neigh(self._card(act.tool)) or act.negated:
            return
        before = self._record.before(act)
        last = next((each for each in reversed(before) if each.tool), None)
        if (
            last
            and last.verb == "play"
            and last.person == act.actor
            and roles.stays(self._card(last.tool))
            and (all(it.is_any for it in act.things) or "its card" in act.marks)
        ):
            # After a Downgrade is played on someone, the question is about their next Neigh.
            act.things = []
            act.marks.add("any")
        draws = [each.actor for each in before if each.verb == "draw"]
        if (draws and last is None and draws[-1] != act.actor) or (
            not act.asked and "any" in act.marks and act.things
        ):
            # A Neigh of a draw, or an untold number of Neighs.
            raise UnplacedError(act)
        if not act.things and (
            "any" in act.marks or not any(each.verb != "draw" for each in before)
        ):
            act.things.append(Thing(act.start, act.end, kind="card", owner=act.person))
            record.things += act.things
        for thing in act.things:
            if any(each.tool is thing or thing in each.things for each in before):
                continue
            if (
                thing.is_any
                and any(each.verb != "draw" for each in before)
                and "any" not in act.marks
            ):
                continue
            thing.owner = thing.owner or record.other_than(act.actor or ME)
            if thing.held and thing.zone != HAND:
                act.marks.add("too late")
                continue
            if (
                any(
                    each.actor == thing.owner
                    and each.verb in ("play", "use")
                    and not roles.is_instant(self._card(each.tool))
                    for each in before
                )
                and "any" not in act.marks
            ):
                raise UnplacedError(thing)
            verb = "use" if "effect" in act.marks else "play"
            place = record.acts.index(act) if act in record.acts else len(record.acts)
            record.acts.insert(
                place,
                Act(
                    thing.start,
                    thing.end,
                    verb,
                    thing.owner,
                    thing,
                    marks={"later"} if "any" in act.marks else set(),
                ),
            )
            self.add_answered_play(record.acts[place])
