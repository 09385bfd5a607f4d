"""What is done in one line of play, to the cards of a story."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from uu_explore.analysis.endings import Ending
from uu_explore.asking.stories import roles
from uu_explore.asking.stories.record import STABLE, Act, Thing, UnplacedError
from uu_explore.asking.stories.wording import PILES
from uu_explore.cases.model import CaseFile
from uu_explore.core.events import Event
from uu_explore.core.ruleset import Card
from uu_explore.explain.telling.deeds import Deed, Occasion, record_of

STOPPED = ("neighed", "stopped")
"""The kinds of event in which an answer stops a play."""

_STEALS = {"steal", "caught", "from stable"}
_FETCHES = {"take", "pull", "take from pile", "search", "bring", "keep", "from vault", "netted"}
_LEAVES = {
    "destroy",
    "sacrifice",
    "return",
    "bury",
    "exile",
    "netted",
    "move",
    "to vault",
    "send",
    "give back",
    *_STEALS,
}
LOOSE_DEEDS = {
    "steal": {*_STEALS, "pull", "take"},
    "take": _STEALS | _FETCHES,
    "get": _STEALS | _FETCHES | {"draw"},
    "bring": {"bring", "take from pile", "search"},
    "return": {"return", "to vault", "give back"},
    "move": {"move", "return", "to vault"},
    "give": {"move", "give", "to vault"},
    "swap": {"swap hands", "move", "steal"},
    "look": {"look", "peek"},
    "remove": _LEAVES,
    "hit": _LEAVES,
    "pick": _LEAVES | _FETCHES | {"discard"},
    "draw": {"draw", "draws to forehead"},
    "die": {"destroy", "sacrifice"},
    "replay": {"play"},
    "end": {"end turn"},
}
"""The deeds that each verb of a story covers, where that is not just the deed of that name."""
PLAIN_DEEDS = ("destroy", "sacrifice", "discard", "draw", "search", "pull", "bury")


def deed_verbs(verb: str) -> set[str]:
    return LOOSE_DEEDS.get(verb, {verb})


class Done(NamedTuple):
    occasion: Occasion
    deed: Deed


class Played:
    """One line of play, and the cards that stand for the story's."""

    def __init__(self, case: CaseFile, ending: Ending, names: Mapping[Thing, str]) -> None:
        self._case, self._names, self.ending = case, names, ending
        self.events, self.data = ending.events, ending.data
        self._m = case.start
        record = record_of(self._m, self.events, case.rules.has_chains, ending.last.stands_for)
        self._occasions = list(record)
        self._done = [Done(occasion, deed) for occasion, deeds in record.items() for deed in deeds]

    def _of_kind(self, *kinds: str) -> list[Event]:
        return [event for event in self.events if event.kind in kinds]

    def _is_about(self, event: Event, thing: Thing) -> bool:
        return self._names[thing] in map(self._m.name, event.cards)

    def _fits(self, deed: Deed, thing: Thing) -> bool:
        if name := self._names.get(thing):
            return name in deed.names and (
                deed.verb not in _LEAVES or thing.owner in ("", deed.other or deed.actor)
            )
        if thing.owner not in ("", deed.actor) and deed.verb == "from vault":
            return False
        if thing.owner and deed.verb in _LEAVES and thing.owner != (deed.other or deed.actor):
            return False
        cards = self._case.rules.catalogue()
        is_unicorn = any(getattr(cards.get(name), "unicorn", False) for name in deed.names)
        return thing.kind != "unicorn" or is_unicorn

    def deeds(self, act: Act) -> list[Deed]:
        verbs = deed_verbs("discard" if act.verb == "trim" else act.verb)
        if act.verb == "destroy" and any(
            it.owner == act.actor and self._type(it) == "downgrade" for it in act.things
        ):
            verbs = {"destroy", "sacrifice"}
        return [
            deed
            for occasion, deed in self._done
            if deed.verb in verbs
            and not (deed.averted_by and act.asked)
            and self._has_the_cause(act, occasion)
            and self._has_the_parts(act, occasion, deed)
        ]

    def _has_the_cause(self, act: Act, occasion: Occasion) -> bool:
        """A draw or discard that a card asks for is not the one that every turn has."""
        if not self._case.rules.has_chains:
            return True
        if act.verb in ("draw", "discard", "sacrifice") and act.asked and act.tool:
            return self._names[act.tool] == occasion.card
        if act.verb not in ("draw", "discard", "trim", "get"):
            return True
        by_the_rules = "by the rules" in act.marks or act.verb == "trim"
        return by_the_rules == (occasion.kind == "") and occasion.phase != "action"

    def _has_the_parts(self, act: Act, occasion: Occasion, deed: Deed) -> bool:
        forces = act.tool is not None and (occasion.card, occasion.player) == (
            self._names[act.tool],
            act.actor,
        )
        if not (act.actor in ("", deed.actor) or forces or "passive" in act.marks):
            return False
        if act.zone == "vault" and "vault" not in deed.verb:
            return False
        if act.things and not any(self._fits(deed, thing) for thing in act.things):
            return False
        return (
            act.verb in ("move", "give", "return")
            or not deed.other
            or act.person in ("", deed.other)
        )

    def _card(self, thing: Thing) -> Card | None:
        return self._case.rules.catalogue().get(self._names[thing])

    def _type(self, thing: Thing) -> str:
        card = self._card(thing)
        return card.type if card else ""

    def _is_spent_by_play(self, thing: Thing) -> bool:
        return self._type(thing) in ("magic", "neigh", "instant")

    def number(self, act: Act) -> int:
        if act.verb in ("count", "have", "score"):
            score = self._case.rules.score.key
            owner = act.actor or next(
                (it.owner for it in act.things if it.owner), self._m.players[0]
            )
            before = self._m.table_now().scores[owner] if act.verb == "score" else 0
            if act.things and self._names[act.things[0]]:
                cards, owner = self._case.rules.catalogue(), self.place(act.things[0])[1] or owner
                before = (
                    sum(
                        roles.is_of_kind(cards[name], "unicorn")
                        for name in self.data["stables"][owner]
                    )
                    - 1
                )
                if (
                    not roles.is_of_kind(cards[self._names[act.things[0]]], "unicorn")
                    or act.things[0].copies > 1
                ):
                    raise UnplacedError(act)
            return max(0, int(self.data[score][owner] - before))
        return len(self.deeds(act))

    def _left(self, thing: Thing) -> bool:
        gone = (deed for _, deed in self._done if deed.verb in _LEAVES and not deed.averted_by)
        return any(self._fits(deed, thing) for deed in gone) or self._is_neighed(thing)

    def _is_neighed(self, thing: Thing) -> bool:
        return any(self._is_about(event, thing) for event in self._of_kind(*STOPPED, "cancelled"))

    def place(self, thing: Thing) -> tuple[str, str]:
        """The zone in which a card ends, and whose that is."""
        name, m = self._names[thing], self._m
        if not name:
            raise UnplacedError(thing)
        last = self.events[-1].zones if self.events else m.zones
        moved = [card for event in self.events for card in event.cards if m.name(card) == name]
        cards = moved[:1] or [card for zone in last for card in zone if m.name(card) == name][:1]
        spot = next(m.spot(place) for place, zone in enumerate(last) if cards[0] in zone)
        return spot.zone, spot.player or ""

    def place_words(self, thing: Thing) -> str:
        zone, owner = self.place(thing)
        return PILES.get(zone) or f"{owner}'s {'Stable' if zone == STABLE else zone}"

    def outline(self) -> set[tuple[str, str]]:
        """Who does what, and who wins."""
        return {(deed.actor, deed.verb) for _, deed in self._done} | {
            (each, "win") for each in self.winners()
        }

    def winners(self) -> list[str]:
        return list(self.data["winners"] or filter(None, [self.data.get("round_winner")]))

    def next_player(self) -> str:
        return str((self.data["next"] or {}).get("player", ""))
