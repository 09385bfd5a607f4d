"""What the user has told the referee of the cards that they own."""

from __future__ import annotations

from itertools import chain

from uu_explore.asking.boxes import without_its_box
from uu_explore.asking.index import Box, Index
from uu_explore.asking.store import current_index
from uu_explore.cases.house import on_base
from uu_explore.cases.model import CaseFile
from uu_explore.cases.unknown.deck import sets_in
from uu_explore.core.machine import UNKNOWN
from uu_explore.core.ruleset import Ruleset
from uu_explore.games.registry import DEFAULT_GAME, ruleset
from uu_explore.screens.screen import Handler, request


class Shelf(Handler):
    def __init__(self) -> None:
        self.base = ""
        """The box that was last chosen, for questions, the library and new tables."""
        self.opt_in = False
        """Whether the adult set has been asked for, by its name."""

    @request()
    def box(self, base: str) -> None:
        self.base = base if base in ruleset(DEFAULT_GAME).bases else ""

    def hear(self, typed: str) -> None:
        """Opt in, if these words name the adult set."""
        self.opt_in |= without_its_box(typed)[2]

    def index(self) -> Index:
        return current_index(box=Box(opt_in=self.opt_in))

    def rules(self, game: str) -> Ruleset:
        rules = ruleset(game)
        return on_base(rules, self.base or None) if rules.bases else rules

    def sets_for(self, case: CaseFile) -> list[str]:
        """The sets to complete from. A case asks for a set by having one of its cards."""
        cards = case.rules.catalogue()
        named = chain(*case.position.cards.values(), (move.card for move in case.told))
        used = (cards[name].set for name in named if name and name != UNKNOWN)
        return [*case.rules.expansions(self.opt_in), *sets_in(case.position), *used]
