"""What `View.hint` gives."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from numbers import Real

from uu_explore.analysis.bots.hint import Advice
from uu_explore.api.listing import Listing
from uu_explore.core.document import node_of
from uu_explore.core.errors import InputError
from uu_explore.core.questions import Option
from uu_explore.render.hint import hint_html, hint_text
from uu_explore.render.markup import themed

MOST_PLAYOUTS = 1_000_000


def read_budget(playouts: object, seconds: object, default: int) -> tuple[int, float]:
    """The checked limits of a search. With only `seconds`, playouts are not limited."""
    if seconds is not None and not (isinstance(seconds, Real) and 0 < float(seconds) <= 3600):
        raise InputError("seconds must be a number above 0, and at most 3600.")
    if playouts is None:
        playouts = default if seconds is None else MOST_PLAYOUTS
    count = node_of(playouts).integer("playouts", 1, MOST_PLAYOUTS)
    return count, inf if seconds is None else float(seconds)


class Hint(Listing[Advice]):
    """The best few options, best first. Each has `option`, `chance`, `low`, `high`, `playouts`.

    `note` says what the chances assume, and whether the first option's lead is clear.

    >>> case = uu.load_case("players: {Ada: {hand: [Narwhal], stable: [Basic x6]}, Bo: {}}")
    >>> case.game().view("Ada").hint(playouts=20).best.text
    'Ada plays Narwhal'
    """

    def __init__(self, advice: Sequence[Advice], note: str) -> None:
        self._advice = tuple(advice)
        self.note = note

    @property
    def best(self) -> Option:
        """The first option."""
        return self._advice[0].option

    def _items(self) -> Sequence[Advice]:
        return self._advice

    def __repr__(self) -> str:
        return hint_text(self._advice, self.note)

    def _repr_html_(self) -> str:
        return themed(hint_html(self._advice, self.note))
