"""What the user has told the referee of the cards that they own."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

from uu_explore.asking.boxes import without_its_box
from uu_explore.asking.index import AskedBox, Index
from uu_explore.asking.store import current_index
from uu_explore.cases.custom_cards.carrying import KEY, rules_for_key, whole_sets
from uu_explore.cases.custom_cards.sets import OwnSet, combined, own_of
from uu_explore.cases.house import on_base
from uu_explore.cases.model import CaseFile
from uu_explore.cases.reading.names import CardNames
from uu_explore.cases.unknown.deck import sets_in
from uu_explore.core.document import node_of
from uu_explore.core.errors import InputError
from uu_explore.core.machine import UNKNOWN
from uu_explore.core.ruleset import Ruleset
from uu_explore.games.registry import DEFAULT_GAME, ruleset
from uu_explore.screens.referee.editing.own_cards import is_a_printing, merged
from uu_explore.screens.referee.editing.position import new_case
from uu_explore.screens.referee.editing.text import changed
from uu_explore.screens.screen import Handler, request


class Shelf(Handler):
    def __init__(self) -> None:
        self.base = ""
        """The box that was last chosen, for questions, the library and new tables."""
        self.opt_in = False
        """Whether the adult set has been asked for, by its name."""
        self.own: tuple[OwnSet, ...] = ()
        """The cards that the user has typed in, for questions and new tables."""

    def data(self) -> dict[str, Any]:
        """Plain JSON for `restore`."""
        return {"base": self.base, "opt_in": self.opt_in, **whole_sets(self.own)}

    def restore(self, data: Mapping[str, Any]) -> None:
        self.box(data.get("base", ""))
        self.opt_in = data.get("opt_in") is True
        self.own = _sets_of(data.get(KEY))

    def keep(self, typed: OwnSet) -> None:
        """A text for one of our cards is not kept: it would silently change later answers."""
        if not is_a_printing(typed):
            self.own = _sets_of(merged(self.own, typed))

    def added_to(self, own: tuple[OwnSet, ...]) -> tuple[OwnSet, ...]:
        """A case's own cards and the user's; or the case's alone, if they differ on a name."""
        try:
            return combined([*own, *self.own])
        except InputError:
            return own

    def stocked(self, case: CaseFile, typed: str) -> CaseFile | None:
        """The case with the user's cards, if `typed` names one of those."""
        names = CardNames({face.name: face for own in self.own for face in own.faces})
        if not names.fitting(typed):
            return None
        return changed(case, whole_sets(self.added_to(own_of(case.rules))))

    def new_case(self, game: str, named: Sequence[str] = (), base: str = "") -> CaseFile:
        """A fresh table, with the user's cards, in their box unless `base` is another."""
        return new_case(game, named, base=base or self.base, own=self.own)

    @request()
    def box(self, base: str) -> None:
        self.base = base if base in ruleset(DEFAULT_GAME).bases else ""

    def hear(self, typed: str) -> None:
        """Opt in, if these words name the adult set."""
        self.opt_in |= without_its_box(typed)[2]

    def index(self) -> Index:
        return current_index(box=AskedBox(opt_in=self.opt_in))

    def rules(self, game: str) -> Ruleset:
        rules = ruleset(game)
        return on_base(rules, self.base or None) if rules.bases else rules

    def sets_for(self, case: CaseFile) -> list[str]:
        """The sets to complete from. A case asks for a set by having one of its cards."""
        cards = case.rules.catalogue()
        named = chain(*case.position.cards.values(), (move.card for move in case.told))
        used = (cards[name].set for name in named if name and name != UNKNOWN)
        return [*case.rules.expansions(self.opt_in), *sets_in(case.position), *used]


def _sets_of(cards: object) -> tuple[OwnSet, ...]:
    return own_of(rules_for_key(ruleset(DEFAULT_GAME), node_of(cards)))
