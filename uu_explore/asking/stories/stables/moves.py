"""The moves of a story of Unstable Unicorns, in the order in which the engine asks for them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from uu_explore.asking.stories import roles
from uu_explore.asking.stories.draft import Filling, ToldMove
from uu_explore.asking.stories.record import (
    CAN,
    HAND,
    MUST,
    STABLE,
    Act,
    Record,
    Thing,
    UnplacedError,
)
from uu_explore.asking.stories.stables.verbs import DEEDS, ON_STABLES
from uu_explore.core.ruleset import Card

_EXACT = ("destroy", "steal", "sacrifice", "discard")


@dataclass
class _Use:
    """One card's play or effect, with all the moves that belong to it."""

    tool: Thing | None
    player: str
    phase: str
    """Where in a turn it starts; empty if it only answers something else."""
    first: Act
    opening: list[ToldMove] = field(default_factory=list)
    neighs: list[ToldMove] = field(default_factory=list)
    using: list[ToldMove] = field(default_factory=list)
    picks: list[tuple[int, ToldMove]] = field(default_factory=list)
    late_neighs: list[ToldMove] = field(default_factory=list)
    into: str = ""
    plays_another: bool = False

    @property
    def moves(self) -> list[ToldMove]:
        picks = [told for _, told in sorted(self.picks, key=lambda each: each[0])]
        rest = [] if len(self.neighs) % 2 else [*self.using, *picks]
        return [*self.opening, *self.neighs, *rest, *self.late_neighs]


class Moves:
    """Plays of earlier turns that only leave a card in a Stable are folded into the position."""

    def __init__(self, record: Record, cards: Mapping[str, Card], filling: Filling) -> None:
        self._record, self._cards, self._filling = record, cards, filling
        self._mood = record.question.mood if record.question else ""
        self._uses: list[_Use] = []
        self.placed: dict[Thing, tuple[str, str]] = {}
        """The owner and zone of each card whose place follows from the moves."""
        for act in record.all_acts:
            if act not in filling.struck:
                self._add(act)
            elif act.tool and act.verb == "play":
                self.placed.setdefault(act.tool, (act.actor, HAND))
        self.turns = self._fold(self._by_turn())

    def name(self, thing: Thing | None) -> str:
        return self._filling.names.get(thing, thing.name) if thing else ""

    def cards(self, player: str = "") -> list[Card]:
        """The story's cards; or those that one player starts with."""
        things = (
            it for it in self._record.things if player in ("", self.placed.get(it, (it.owner,))[0])
        )
        return [self._cards[name] for it in things if (name := self.name(it))]

    def _card(self, thing: Thing | None) -> Card | None:
        return self._cards.get(self.name(thing))

    def _add(self, act: Act) -> None:
        card = self._card(act.tool)
        if act.negated:
            if (
                (not act.asked or act.verb == "use")
                and act.verb in ("use", *DEEDS)
                and act.tool
                and any(each.optional for each in roles.abilities(card))
            ):
                self._use_of(act, act.tool).using = [
                    ToldMove(f"{act.actor} declines {self.name(act.tool)}", act)
                ]
        elif act.verb == "roll" and (act.count or not act.asked):
            rolled = [ToldMove(f"{act.actor} rolls {act.count}", act)] if act.count else []
            self._uses.append(_Use(None, act.actor, "diamond", act, rolled))
        elif act.verb == "play" and roles.is_neigh(card):
            self._neigh(act)
        elif act.verb == "play" and act.tool and act.tool.zone in ("pile", "deck") and self._uses:
            self._uses[-1].plays_another = True
        elif act.verb == "play" and act.tool:
            use = self._play(act, act.tool)
            if act.things and not roles.is_instant(card):
                self._aim(act, self._use_of(act, act.tool))
        elif "by the die" in act.marks:
            use = next(each for each in reversed(self._uses) if each.phase == "diamond")
            if self._mood == CAN and act.asked:
                self._aim(act, use)
        elif act.verb == "pass":
            passes = ToldMove(f"{act.actor} passes", act)
            self._uses.append(_Use(None, act.actor, "action", act, [passes]))
        elif act.verb == "discard" and "by the rules" in act.marks and not act.asked:
            picks = [
                ToldMove(f"{act.actor} discards {it.name}", act) for it in act.things if it.name
            ]
            self._uses.append(_Use(None, act.actor, "end", act, picks))
        elif "at action" in act.marks and act.tool is None and act.verb in ("draw", *_EXACT):
            what = "" if act.verb == "draw" else self.name(act.things[0]) if act.things else ""
            self._uses.append(
                _Use(
                    None,
                    act.actor,
                    "action",
                    act,
                    [ToldMove(f"{act.actor} {act.verb}s {what}".strip(), act)],
                )
            )
        elif act.verb == "draw" and act.tool is None:
            if not act.asked and not self._uses:
                self._uses.append(_Use(None, act.actor, "draw", act))
        elif act.tool and (act.verb == "use" or act.verb in DEEDS) and not roles.is_neigh(card):
            use = self._use_of(act, act.tool)
            if not (act.asked and self._mood == MUST):
                self._aim(act, use)
        elif act.verb in ("trigger", "work") and act.asked and self._is_yet_to_come(act):
            self._use_of(
                Act(act.start, act.end, "use", act.things[0].owner, asked=True), act.things[0]
            )

    def _is_yet_to_come(self, act: Act) -> bool:
        """Whether nothing that was told gives the card its moment."""
        if not act.things or any(use.tool is act.things[0] for use in self._uses):
            return False
        moments = {each.when for each in roles.abilities(self._card(act.things[0]))}
        others = all(use.player != act.things[0].owner for use in self._uses)
        return not self._uses or (moments == {"turn start"} and others)

    def _play(self, act: Act, tool: Thing) -> _Use:
        card, player = self._card(tool), act.actor
        into = ""
        if card and roles.stays(card):
            aimed = act.person and (
                act.zone == STABLE or not roles.acts(card) or card.type in ("downgrade", "upgrade")
            )
            unsaid = tool.owner if tool.owner != player else self._record.other_than(player)
            into = act.person if aimed else unsaid if card.type == "downgrade" else player
        text = f"{player} plays {self.name(tool)}"
        if into and (into != player or (card and card.type == "downgrade")):
            text += f" into {into}'s stable"
        self.placed[tool] = player, HAND
        use = _Use(
            tool,
            player,
            "" if roles.is_instant(card) else "action",
            act,
            [ToldMove(text, act)],
            into=into,
        )
        if any("turn" in each.events for each in roles.abilities(card)):
            use.phase, use.player = (
                "beginning",
                act.person or self._record.turn or self._record.other_than(player),
            )
        self._uses.append(use)
        return use

    def _neigh(self, act: Act) -> None:
        assert act.tool is not None
        if "too late" in act.marks:
            self._uses = [each for each in self._uses if each.phase != "draw"]
            owner = act.things[0].owner
            self._uses.append(_Use(None, owner, "action", act, [ToldMove(f"{owner} draws", None)]))
        if not self._uses:
            raise UnplacedError(act)
        self.placed[act.tool] = act.actor, HAND
        told = ToldMove(f"{act.actor} plays {self.name(act.tool)}", act)
        use = self._uses[-1]
        is_late = (
            "effect" in act.marks
            or not use.opening
            or use.phase == "diamond"
            or use.late_neighs
            or use.plays_another
            or (
                not use.neighs
                and any(
                    each.marks & {"stands", "already"} and each.tool is use.tool
                    for each in self._record.acts
                )
            )
        )
        brought = any(
            thing.zone in ("pile", HAND, "discard", "deck") and thing not in self.placed
            for thing in act.things
        )
        if (
            is_late
            and use.opening
            and use.tool
            and not use.late_neighs
            and not use.plays_another
            and not roles.is_instant(self._card(use.tool))
            and act.actor != use.player
            and not use.neighs
        ):
            # Or the engine would take the Neigh as an answer to the play itself.
            use.opening.append(ToldMove(f"{act.actor} passes", None))
        (use.late_neighs if is_late or brought else use.neighs).append(told)

    def _use_of(self, act: Act, tool: Thing) -> _Use:
        """The use that an act is part of. It is made, and its card played, if need be."""
        card = self._card(tool)
        ability = roles.ability_for(card, act.verb) or next(iter(roles.abilities(card)), None)
        use = next((each for each in reversed(self._uses) if each.tool is tool), None)
        taken = any(
            tool in each.things
            for each in self._record.all_acts
            if each is not act and each.start < act.start and each.verb != "draw"
        )
        player = self._holder(tool, use)
        if ability and roles.acts_when_played(ability):
            if use is None and not taken and tool.zone != STABLE:
                use = self._play(
                    Act(act.start, act.end, "play", tool.owner, asked=act.asked, marks=act.marks),
                    tool,
                )
                use.opening = [ToldMove(use.opening[0].text, act)]
        elif use and use.opening:
            use = None
        if use is None:
            at_start = ability is not None and ability.when == "turn start"
            use = _Use(tool, player, "beginning" if at_start else "", act)
            self._uses.append(use)
        is_open = (act.asked and self._mood != CAN and act.verb not in ON_STABLES) or (
            act.asked and self._mood == MUST
        )
        if ability and ability.optional and not use.using and not is_open:
            use.using.append(ToldMove(f"{player} uses {self.name(tool)}", act))
        return use

    def _holder(self, tool: Thing, use: _Use | None) -> str:
        """Whose Stable the card is in by now."""
        takers = [
            act.actor
            for act in self._record.acts
            if tool in act.things
            and (
                act.verb in ("steal", "take", "get")
                or tool.zone in ("pile", "discard", "vault")
                or (
                    act.verb in ("use", "play", "pick")
                    and roles.ability_for(self._card(act.tool), "steal")
                    and tool.owner != act.actor
                )
            )
        ]
        use = use or next((each for each in self._uses if each.tool is tool), None)
        return takers[-1] if takers else use.into if use and use.into else tool.owner

    def _aim(self, act: Act, use: _Use) -> None:
        card = self._card(use.tool)
        if (
            act.verb in ("save", "keep", "replay", "draw")
            or roles.ability_for(card, "save")
            or roles.is_instant(card)
        ):
            return
        for thing in act.things:
            name = self.name(thing)
            is_self = (
                thing is use.tool
                and act.verb not in ("bring", "regain", "pick")
                and any(each.cards.this for each in roles.acts(card))
            )
            if (
                not name
                or is_self
                or any(
                    told.text.endswith(name)
                    and thing.copies < 2
                    and told.act
                    and thing in told.act.things
                    and not (act.verb in ("bring", "regain") and told.act.verb in _EXACT)
                    for _, told in use.picks
                )
            ):
                continue
            if (
                not any(
                    (roles.does(each, "pick") and each.cards.amount) or each.verb == "discard"
                    for each in roles.acts(card)
                )
                and card
            ):
                continue
            owner = (
                self._holder(thing, None)
                if act.asked
                and not any(
                    thing in each.things and each.tool is act.tool for each in self._record.acts
                )
                else thing.owner
            )
            ours = owner == act.actor
            loosely = ours and self._cards[name].type == "downgrade"
            verb = (
                f"{act.verb}s"
                if act.verb in _EXACT
                and not loosely
                and any(each.verb == act.verb for each in roles.acts(card))
                else "picks"
            )
            whose = f"{owner}'s " if owner and not ours and thing.zone in ("", STABLE) else ""
            rank = (
                0
                if act.verb == "discard"
                else 1
                if ours and act.verb not in ("bring", "regain")
                else 2
            )
            copies = 1 if thing.held else thing.copies
            use.picks += [(rank, ToldMove(f"{act.actor} {verb} {whose}{name}", act))] * copies

    def _by_turn(self) -> list[list[_Use]]:
        turns: list[list[_Use]] = []
        for use in self._uses:
            if not turns or self._starts_a_turn(use, turns[-1]):
                turns.append([])
            turns[-1].append(use)
        return turns

    def _starts_a_turn(self, use: _Use, turn: list[_Use]) -> bool:
        marks, leading = use.first.marks, [each for each in turn if each.phase]
        if not leading or marks & {"now", "out of turn"}:
            return False
        last = leading[-1]
        if "earlier" in last.first.marks and "earlier" not in marks:
            return True
        if not use.phase:
            return False
        if "later" in marks or use.player != last.player:
            return True
        if use.phase == "action" and last.phase == "action":
            allowed = any(
                each.verb == "second play" or "play" in each.verb.split()[1:]
                for thing in self._record.things
                for each in roles.acts(self._card(thing))
            )
            return not (
                allowed or marks & {"another", "also", "instead"} or last.neighs or not last.into
            )
        return use.phase == "beginning" and last.phase == "action" and "at start" in marks

    def _fold(self, turns: list[list[_Use]]) -> list[list[_Use]]:
        asks_later = any(
            "later" in act.marks and act.asked and act.tool is None for act in self._record.all_acts
        )
        asks_later |= all("earlier" in use.first.marks for use in self._uses)
        while len(turns) > (not asks_later) and all(map(self._only_places, turns[0])):
            for use in turns.pop(0):
                if use.tool:
                    self.placed[use.tool] = use.into, STABLE
        return turns

    def _only_places(self, use: _Use) -> bool:
        if use.phase == "draw":
            return not any(each.phase == "beginning" for each in self._uses)
        return bool(use.into) and len(use.moves) == 1 and not use.first.asked
