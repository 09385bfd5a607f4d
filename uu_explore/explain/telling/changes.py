"""How an outcome differs from a table, as data and in a few words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from uu_explore.cases.facts import Data
from uu_explore.cases.zones import cards_in
from uu_explore.core.machine import UNKNOWN
from uu_explore.core.ruleset import Ruleset
from uu_explore.core.table import Spot, Table
from uu_explore.core.words import counted

WIN, ROUND, STABLE, SCORE, HAND, COLOUR, COURSE, DETAIL = range(8)
"""How much a change matters, most first."""

_KINDS = {
    "wins": (WIN, "{player} wins", "{player} does not win"),
    "everyone loses": (WIN, "everyone loses", "the game goes on"),
    "round": (ROUND, "{player} wins the round", "{player} does not win the round"),
    "loses": (STABLE, "{player} loses {value}", "{player} keeps {value}"),
    "gains": (STABLE, "{player} gains {value}", "{player} does not gain {value}"),
    "score": (SCORE, "{player} has {value}", ""),
    "holds": (HAND, "{player} holds {value}", ""),
    "colour": (COLOUR, "the colour is {value}", ""),
    "direction": (COURSE, "play goes {value}", ""),
    "next": (COURSE, "{player} is next", ""),
    "in hand": (DETAIL, "{player} gets {value} in hand", ""),
    "top": (DETAIL, "the top card is {value}", ""),
}
"""For each kind: its rank, its words, and their opposite if that is worth saying."""


class Change(NamedTuple):
    kind: str
    player: str = ""
    value: str = ""

    @property
    def rank(self) -> int:
        return _KINDS[self.kind][0]

    @property
    def denial(self) -> str:
        return _KINDS[self.kind][2].format_map(self._asdict())

    @property
    def is_no_deed(self) -> bool:
        """Whether a line's deeds leave it unsaid."""
        return self.rank in (WIN, ROUND, COURSE)

    def __str__(self) -> str:
        return _KINDS[self.kind][1].format_map(self._asdict())


def changes_in(rules: Ruleset, table: Table, outcome: Data) -> list[Change]:
    """Weightiest first."""
    found = [*endings_in(outcome), *_course(rules, table, outcome)]
    for player in table.players:
        found += _of_player(rules, table, outcome, player)
    return sorted(dict.fromkeys(found), key=lambda change: change.rank)


def endings_in(outcome: Data) -> list[Change]:
    """Who wins the game and the round."""
    found = [Change("wins", player) for player in outcome["winners"] or ()]
    if outcome["winners"] == []:
        found.append(Change("everyone loses"))
    if winner := outcome.get("round_winner"):
        found.insert(0, Change("round", winner))
    return found


def _course(rules: Ruleset, table: Table, outcome: Data) -> Iterator[Change]:
    for key in ("colour", "direction"):
        if outcome.get(key) and outcome[key] != table.details.get(key):
            yield Change(key, value=outcome[key])
    if outcome.get("top"):
        yield Change("top", value=outcome["top"])
    if outcome["next"] and not rules.turns_have_phases:
        yield Change("next", outcome["next"]["player"])


def _of_player(rules: Ruleset, table: Table, outcome: Data, player: str) -> Iterator[Change]:
    def before_and_after(zone: str) -> tuple[Counter[str], Counter[str]]:
        spot = Spot(zone, player)
        before = Counter(card.name or UNKNOWN for card in table.cards.get(spot, ()))
        return before, Counter(cards_in(outcome, spot))

    if "stable" in rules.player_zones:
        before, after = before_and_after("stable")
        yield from (Change("loses", player, card) for card in before - after)
        yield from (Change("gains", player, card) for card in after - before)
    if (score := outcome[rules.score.key][player]) != table.scores[player]:
        yield Change("score", player, counted(score, rules.score.noun))
    before, after = before_and_after("hand")
    if before.total() != after.total():
        yield Change("holds", player, counted(after.total(), "card"))
    yield from (Change("in hand", player, card) for card in after - before if card != UNKNOWN)
