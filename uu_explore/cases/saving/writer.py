"""Writing a position as case text."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

import yaml

from uu_explore.cases.reading.details import NO_COLOUR
from uu_explore.cases.reading.names import MAX_COPIES, CardNames, card_names
from uu_explore.core.machine import UNKNOWN
from uu_explore.core.ruleset import OptionValue, Position, Ruleset
from uu_explore.core.table import Spot

_UNWRAPPED = 1_000_000
"""Wrapping would break lines in the middle of a card's name."""


class OneLine(list[str]):
    """A list that is written in brackets, not an item to a line."""


class OneLineMapping(dict[str, Any]):
    """A mapping that is written in braces, not a key to a line."""


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(
    OneLine, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True)
)
_Dumper.add_representer(
    OneLineMapping,
    lambda dumper, items: dumper.represent_mapping("tag:yaml.org,2002:map", items, True),
)


def to_yaml(data: Mapping[str, Any], compact: bool = False) -> str:
    """With `compact`, each list or mapping that holds no other is written on one line."""
    return yaml.dump(
        data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_UNWRAPPED,
        default_flow_style=None if compact else False,
    )  # fmt: skip


def deck_data(rules: Ruleset, names: CardNames | None = None) -> dict[str, Any]:
    """The keys `base` and `copies`, where they are not the usual."""
    names = names or card_names(rules)
    copies = {names.spelling(card): count for card, count in rules.copies.items()}
    data = {"base": not rules.has_usual_base and rules.base, "copies": copies}
    return {key: value for key, value in data.items() if value}


def case_data(
    rules: Ruleset,
    options: Mapping[str, OptionValue],
    position: Position,
    names: CardNames | None = None,
) -> dict[str, Any]:
    """The keys of a case that reads back as this position.

    `names` are those that it will be read with, if they are not the ruleset's own.
    """
    # The card reader is slow to import, and a plain question needs only `to_yaml`.
    from uu_explore.cases.custom_cards.carrying import cards_for

    own = cards_for(rules, position, rules.copies)
    names = names or card_names(rules)
    spelt = {spot: tuple(map(names.spelling, held)) for spot, held in position.cards.items()}
    position = replace(position, cards=spelt)
    details = dict(position.details)
    scores = details.pop("scores", {})

    def cards(zone: str, player: str | None = None) -> tuple[str, ...]:
        return position.cards.get(Spot(zone, player), ())

    data: dict[str, Any] = {"game": rules.id, **deck_data(rules, names)}
    if options:
        data["options"] = options if isinstance(options, OneLineMapping) else dict(options)
    data["players"] = seats_data(rules, position.players, position.cards, scores)
    data |= {"turn": position.turn, "phase": position.phase}
    for key, value in details.items():
        if isinstance(value, tuple) and value and isinstance(value[0], dict):
            data[key] = [OneLineMapping(entry) for entry in value]
        elif value is not None:
            data[key] = OneLine(value) if isinstance(value, tuple) else value
    if rules.colours and position.phase == "turn":
        data.setdefault("colour", NO_COLOUR)
    if top := cards("deck top"):
        data["deck"] = card_list(top)
    if shuffled := sorted(name for name in cards("deck") if name != UNKNOWN):
        data["shuffled"] = card_list(shuffled)
    if bottom := cards("deck bottom"):
        data["deck_bottom"] = card_list(bottom)
    data["deck_size"] = len(top) + len(cards("deck")) + len(bottom)
    if exiled := cards("exile"):
        data["exile"] = card_list(exiled)
    for zone in ("discard", *rules.reserves):
        data[zone] = card_list(cards(zone))
    return data | own


def seats_data(
    rules: Ruleset,
    players: Sequence[str],
    cards: Mapping[Spot, Sequence[str]],
    scores: Mapping[str, int] | None = None,
    left_out: Collection[Spot] = (),
) -> dict[str, dict[str, Any]]:
    """A case's `players` key. A zone in `left_out` is written only if it has cards."""
    seats: dict[str, dict[str, Any]] = {}
    for player in players:
        seat = seats[player] = {}
        for spot in (Spot(zone, player) for zone in rules.player_zones):
            if cards.get(spot) or spot not in left_out:
                seat[spot.zone] = card_list(cards.get(spot, ()))
        if scores and scores.get(player):
            seat["score"] = scores[player]
    return seats


def every_option(rules: Ruleset, options: Mapping[str, OptionValue], seats: int) -> OneLineMapping:
    """A case's `options` key with the defaults written too, so that no house rule applies."""
    usual = rules.usual_options(seats)
    changed = {name: value for name, value in options.items() if value != usual[name]}
    rest = (name for name in usual if name not in changed and not rules.options[name].at_deal)
    return OneLineMapping(changed | {name: usual[name] for name in rest})


def card_list(names: Sequence[str]) -> OneLine:
    """The cards in order, each run of copies as one item: `Neigh x2`."""
    written = OneLine()
    for name, run in groupby(names):
        for left in range(len(list(run)), 0, -MAX_COPIES):
            written.append(name if left == 1 else f"{name} x{min(left, MAX_COPIES)}")
    return written
