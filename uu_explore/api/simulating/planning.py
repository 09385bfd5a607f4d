"""Reading the arguments of `simulate` into a plan."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from uu_explore.analysis.simulation.luck import check_gifts
from uu_explore.api.game import new_game, state_of
from uu_explore.api.simulating.plan import Plan, read_bots
from uu_explore.api.simulating.positions import starting_point
from uu_explore.api.sources import Source
from uu_explore.api.view import View
from uu_explore.cases.house import BASE
from uu_explore.cases.reading.names import PlayerNames, card_names
from uu_explore.cases.saving.start import MAX_SEED
from uu_explore.core.document import node_of
from uu_explore.core.errors import InputError
from uu_explore.core.words import listed


def dealing_plan(arguments: dict[str, Any], base: str | None, bots: object) -> Plan:
    """Games that start with a deal. `arguments` and `base` are for `new_game`."""
    start = state_of(new_game(**arguments, base=base)).start
    # A worker on another machine must not take the box from its own house rules.
    arguments = arguments | {"base": start.rules.base or None, "copies": dict(start.copies)}
    box = {BASE: start.base} if base is None and start.base else {}
    return Plan(arguments, start.options, read_bots(bots, len(start.players)), box)


def with_head_starts(
    plan: Plan, first: str | None, give: Mapping[str, str | Iterable[str]] | None
) -> Plan:
    """The plan, with the same player always first, or with cards given."""
    if first is not None:
        starter = new_game(**plan.arguments, first=first).players[0]
        plan = replace(plan, first=plan.setting.players.index(starter))
    if give is None:
        return plan
    if not isinstance(give, Mapping):
        raise InputError(f"give takes cards by player, as {{'Ada': 'Neigh'}}, not {give!r:.60}.")
    start, match = plan.match(0)
    players, cards = PlayerNames(start.players), card_names(start.rules)
    gifts = tuple(
        (players.find(str(player)), cards.find(card.text("a card to give")))
        for player, given in give.items()
        for card in node_of(given).items("the cards to give")
    )
    check_gifts(match.m, gifts)
    return replace(plan, gifts=gifts)


def position_plan(
    source: Source | View, seed: object, bots: object, for_deals: Mapping[str, object]
) -> Plan:
    """Games that go on from a position. None of the arguments `for_deals` may have been given."""
    position = starting_point(source)
    if given := [f"'{name}'" for name, value in for_deals.items() if value]:
        verb = "is" if len(given) == 1 else "are"
        raise InputError(f"{listed(given)} {verb} for a new game, and not for a position.")
    number = node_of(seed).integer("seed", 0, MAX_SEED)
    start, _ = position.begin(number)
    seats = read_bots(bots, len(start.players))
    return Plan({"seed": number}, start.options, seats, position=position)
