"""Saving a table's house rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from uu_explore.cases.house import BASE, Saved, forget_rules, save_rules, saved_rules
from uu_explore.cases.reading.options import read_game
from uu_explore.core.document import node_of
from uu_explore.core.ruleset import OptionValue
from uu_explore.render.house import house_html, house_text


class HouseRules(Mapping[str, Mapping[str, OptionValue]]):
    """The saved options, by game.

    >>> dict(uu.house_rules({"stacking": True}))
    {'unocorns': {'stacking': True}}
    """

    def __init__(self, saved: Saved) -> None:
        self._saved = saved

    def __getitem__(self, game: str) -> Mapping[str, OptionValue]:
        return dict(self._saved[game])

    def __iter__(self) -> Iterator[str]:
        return iter(self._saved)

    def __len__(self) -> int:
        return len(self._saved)

    def __repr__(self) -> str:
        return house_text(self._saved)

    def _repr_html_(self) -> str:
        return house_html(self._saved)


def house_rules(
    options: Mapping[str, OptionValue | None] | None = None,
    *,
    game: str | None = None,
    clear: bool = False,
    base: str | None = None,
) -> HouseRules:
    """Show your house rules, or save some.

    They apply to your own cases and new games from then on, unless those set the same option.
    With no `game`, an option is saved for every game that has it. None removes an option, and
    `clear=True` removes all that are not given. `base` saves the box that your table owns, as
    does the option of that name.

    >>> uu.house_rules({"hand_limit": 5}, game="diamond")["diamond"]
    {'hand_limit': 5}
    >>> len(uu.house_rules(clear=True))
    0
    """
    if base is not None and isinstance(options, Mapping | None):
        options = {**(options or {}), BASE: base}
    if options is not None:
        save_rules(game, options, afresh=clear)
    elif clear:
        forget_rules(game)
    saved = saved_rules()
    if game is not None:
        wanted = read_game(node_of(game)).id
        saved = {each: rules for each, rules in saved.items() if each == wanted}
    return HouseRules(saved)
