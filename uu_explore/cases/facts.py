"""A fact about how a case ends, such as `Neigh x2 in Bo's hand`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from uu_explore.cases.zones import cards_in, zone_name
from uu_explore.core.outlook import Outlook, Range
from uu_explore.core.ruleset import Score
from uu_explore.core.table import Spot
from uu_explore.core.words import counted, who_wins

Data = Mapping[str, Any]
"""One outcome of the outcomes JSON."""

_SUBJECTS = {
    "top": "the top card",
    "colour": "the colour",
    "direction": "the direction",
    "round_winner": "the round's winner",
}


class Fact(NamedTuple):
    kind: str
    """`wins`, `everyone loses`, `game goes on`, `score`, `size`, `copies`, `next`; or one of the
    keys `top`, `colour`, `direction` and `round_winner` of an outcome."""
    player: str = ""
    spot: Spot = Spot("")
    card: str = ""
    value: Any = None
    """A number, which for `copies` is None for at least one; a phase; or that key's value."""
    score: Score = Score("", "", "")

    def holds(self, data: Data) -> bool:
        found = self._found(data)
        if self.kind == "wins":
            return self.player in (found or ())
        if self.kind == "next":
            coming = found or {}
            return coming.get("player") == self.player and self.value in (None, coming["phase"])
        if self.kind == "copies" and self.value is None:
            return bool(found)
        return bool(found == ([] if self.kind == "everyone loses" else self.value))

    def actual(self, data: Data) -> str:
        """What an outcome has to say on the matter, whether or not the fact holds."""
        found = self._found(data)
        if self.kind == "next":
            return what_is_next(data)
        if self.kind == "score":
            return f"{self.player} has {counted(found, self.score.unit)}"
        if self.kind == "size":
            return f"{zone_name(self.spot)} has {counted(found, 'card')}"
        if self.kind == "copies":
            copies = f" x{found}" if found > 1 or (found and self.value) else ""
            return f"{self.card}{copies} is {'in' if found else 'not in'} {zone_name(self.spot)}"
        if self.kind in _SUBJECTS:
            return f"{_SUBJECTS[self.kind]} is {found or 'none'}"
        return ending(data)

    def settled_by(self, outlook: Outlook, players: Sequence[str]) -> bool | None:
        """Whether it is sure to hold or sure not to, if the outlook tells."""
        if self.kind == "wins":
            return None if outlook.may_win(players.index(self.player)) else False
        if self.kind in ("everyone loses", "game goes on"):
            return None if outlook.may_end else self.kind == "game goes on"
        if self.kind == "score":
            possible = outlook.score(players.index(self.player))
        elif self.kind in ("size", "copies"):
            possible = outlook.copies(self.spot, self.card or None)
        else:
            return None
        wanted = Range(1) if self.value is None else Range(self.value, self.value)
        if possible.most < wanted.least or possible.least > wanted.most:
            return False
        return (wanted.least <= possible.least and possible.most <= wanted.most) or None

    def _found(self, data: Data) -> Any:
        if self.kind == "score":
            return data[self.score.key][self.player]
        if self.kind == "size":
            return len(cards_in(data, self.spot))
        if self.kind == "copies":
            return cards_in(data, self.spot).count(self.card)
        return data[self.kind if self.kind in (*_SUBJECTS, "next") else "winners"]

    def __str__(self) -> str:
        """As a claim spells it."""
        kind, player, (zone, owner), card, value, score = self
        place = f"{owner}'s {zone}" if owner else zone
        if kind == "copies":
            return f"{card}{'' if value is None else f' x{value}' if value else ' not'} in {place}"
        if kind == "size":
            return f"{counted(value, 'card')} in {place}"
        if kind == "score":
            return f"{player} has {counted(value, score.unit)}"
        if kind == "next":
            return f"next is {player}" + (f"'s {value} phase" if value else "")
        if kind == "round_winner":
            return f"{value} wins the round"
        if kind in _SUBJECTS:
            return f"{kind} is {value}"
        return f"{player} wins" if kind == "wins" else kind


def all_hold(facts: Sequence[Fact], data: Data) -> bool:
    return all(fact.holds(data) for fact in facts)


def ending(data: Data) -> str:
    """`Ada wins`, `everyone loses` or `the game goes on`."""
    winners = data["winners"]
    if not winners:
        return "the game goes on" if winners is None else "everyone loses"
    return who_wins(winners)


def what_is_next(data: Data) -> str:
    coming = data["next"]
    if coming is None:
        return "nothing is next"
    phase = coming["phase"]
    return f"next is {coming['player']}'s {phase if phase == 'turn' else f'{phase} phase'}"
