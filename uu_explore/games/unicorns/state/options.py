"""The disputed points and house rules."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from uu_explore.core.ruleset import REVISION, OptionValue, RuleOption

STARTING_HAND = 5

OPTIONS = {
    "pandas_shielded_from": RuleOption("pandas", "all_effects", ("all_effects", "unicorn_effects")),
    "flyers": RuleOption("flyers", "trigger", ("trigger", "replacement")),
    "neigh_reopens": RuleOption("neigh-reopens", True, (True, False)),
    "empty_deck": RuleOption("deck-out", "ends_game", ("ends_game", "reshuffle")),
    "brought_cards_are_played": RuleOption("bring", False, (False, True)),
    "babies_change_stables": RuleOption("baby", True, (True, False)),
    "name_targets": RuleOption("neigh", "after_neighs", ("after_neighs", "before_neighs")),
    "unicorns_to_win": RuleOption("win", None, limits=(1, 100)),
    "hand_limit": RuleOption("hand-limit", 7, limits=(0, 100)),
    "starting_hand": RuleOption("setup", STARTING_HAND, limits=(0, 50), at_deal=True),
    REVISION: RuleOption("revisions", 2, (2, 1)),
}


class Settings(NamedTuple):
    """The options, in the form that the engine reads."""

    pandas_immune_to_all: bool
    flyers_replace: bool
    neigh_reopens: bool
    reshuffle: bool
    bringing_is_playing: bool
    babies_change_stables: bool
    targets_first: bool
    goal: int
    hand_limit: int
    starting_hand: int
    revision: int
    """Revision 1 is kept for the games that were saved under it: see `cards/revisions.py`."""


def settings_for(options: Mapping[str, OptionValue], seats: int) -> Settings:
    value = {name: options.get(name, option.default) for name, option in OPTIONS.items()}
    return Settings(
        pandas_immune_to_all=value["pandas_shielded_from"] == "all_effects",
        flyers_replace=value["flyers"] == "replacement",
        neigh_reopens=bool(value["neigh_reopens"]),
        reshuffle=value["empty_deck"] == "reshuffle",
        bringing_is_playing=bool(value["brought_cards_are_played"]),
        babies_change_stables=bool(value["babies_change_stables"]),
        targets_first=value["name_targets"] == "before_neighs",
        goal=int(value["unicorns_to_win"] or (7 if seats < 6 else 6)),
        hand_limit=int(value["hand_limit"] or 0),
        starting_hand=int(value["starting_hand"] or 0),
        revision=int(value[REVISION] or 0),
    )
