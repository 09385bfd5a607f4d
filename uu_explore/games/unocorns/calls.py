"""What is said as a card is laid: the colour for a wild, UNO, and the catch."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from uu_explore.core.events import Cause
from uu_explore.games.unocorns.asks import CALL, CATCH, PASS, ColourChoice, Decision
from uu_explore.games.unocorns.cards import WILD
from uu_explore.games.unocorns.drawing import draw
from uu_explore.games.unocorns.state import State

CATCH_PENALTY = 2


class NameColour(ColourChoice):
    """Which colour a wild card stands for."""

    kind: ClassVar[str] = "colour"
    verb: ClassVar[str] = "names"

    def __init__(self, seat: int, rule: str, cause: Cause) -> None:
        self.seat, self.rule, self.cause = self.fields = seat, rule, cause

    def resolve(self, m: State, answer: str) -> None:
        m.colour = answer
        m.link += 1
        m.note("names", self.rule, self.cause, self.seat, detail=answer)

    def describe(self, m: State) -> tuple[str, str]:
        return f"Which colour does {m.players[self.seat]} name for {m.top.name}?", self.rule


def offer_call(m: State, cause: Cause) -> None:
    # After a wild, the call shares the link that its colour opened.
    m.link += m.top.type != WILD
    m.ask(Call(m.active, cause))


class Call(Decision):
    """Whether a player with one card left calls UNO."""

    kind: ClassVar[str] = "call"

    def __init__(self, seat: int, cause: Cause) -> None:
        self.seat, self.cause = self.fields = seat, cause

    def answers(self, m: State) -> Sequence[int]:
        return CALL, PASS

    def resolve(self, m: State, answer: int) -> None:
        said = m.note("calls" if answer == CALL else "no call", "uno-call", self.cause, self.seat)
        if answer == PASS:
            m.ask(Catch(m.after(self.seat), said))

    def describe(self, m: State) -> tuple[str, str]:
        player = m.players[self.seat]
        return f"{player} has one card left in hand. Does {player} call UNO?", "uno-call"


class Catch(Decision):
    """Whether a player catches the one who did not call. Each is asked in turn."""

    kind: ClassVar[str] = "catch"

    def __init__(self, seat: int, cause: Cause) -> None:
        self.seat, self.cause = self.fields = seat, cause

    def answers(self, m: State) -> Sequence[int]:
        return CATCH, PASS

    def resolve(self, m: State, answer: int) -> None:
        silent = m.active
        if answer == CATCH:
            m.link += 1
            caught = m.note(
                "catches", "uno-call", self.cause, self.seat, other=silent, number=CATCH_PENALTY
            )
            # A challenge judges the hand as it was when the card was laid.
            apart = m.top.restricted and m.options.challenges
            zone, kind = (m.asides, "draws apart") if apart else (m.hands, "draws")
            draw(m, silent, zone[silent], CATCH_PENALTY, kind, "uno-call", caught)
            return
        m.note("no catch", "uno-call", self.cause, self.seat, other=silent)
        if m.after(self.seat) == silent:
            m.note("not caught", "uno-call", self.cause, silent)
        else:
            m.ask(Catch(m.after(self.seat), self.cause))

    def describe(self, m: State) -> tuple[str, str]:
        player, silent = m.players[self.seat], m.players[m.active]
        return f"{silent} did not call UNO. Does {player} catch {silent}?", "uno-call"
