"""The machine for UNOcorns: its state, with the refusals that need all of its questions."""

from __future__ import annotations

from collections.abc import Sequence

from uu_explore.core.events import Event
from uu_explore.core.questions import Move, Refusal
from uu_explore.games.unocorns.refusals import why_not
from uu_explore.games.unocorns.state import State


class UnocornsMachine(State):
    __slots__ = ()

    def why_not(self, move: Move, recent: Sequence[Event]) -> Refusal:
        return why_not(self, move, recent)
