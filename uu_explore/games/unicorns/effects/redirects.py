"""Taking over another player's pick: the Stable for a play, or the card for a removal."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from uu_explore.core.questions import Aim, Move, Option, Refusal
from uu_explore.games.unicorns.cards.model import Act
from uu_explore.games.unicorns.effects.windows import Play, Window, other_targets, subject_of
from uu_explore.games.unicorns.state.asks import Decision, card_option, player_option
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.movement import claim
from uu_explore.games.unicorns.state.pending import PendingEffect, Pick, clockwise
from uu_explore.games.unicorns.state.queries import entry_ban, same_choice_key


class Reroute(Decision[int]):
    """The question of which Stable another player's card is played into."""

    kind: ClassVar[str] = "reroute"

    def __init__(self, seat: int, card: int, response: Play) -> None:
        self.seat, self.card, self.response = self.fields = seat, card, response

    def answers(self, m: Unicorns) -> Sequence[int]:
        face = m.faces[self.card]
        return [
            seat for seat in clockwise(self.seat, m.seats) if not entry_ban(m, face, seat, "play")
        ]

    def resolve(self, m: Unicorns, answer: int) -> None:
        # Where a play is bound for is known only to the frame that will send it there.
        for place, (frame, args) in enumerate(m.stack):
            is_bound = len(args) > 1 and isinstance(args[0], Play) and isinstance(args[1], int)
            if is_bound and args[0].card == self.card:
                m.stack[place] = frame, (args[0], answer, *args[2:])
        by = self.response
        m.note(
            "rerouted", "redirect", by.cause, self.seat, (self.card,), other=answer, source=by.card
        )

    def describe(self, m: Unicorns) -> tuple[str, str]:
        lead = f"{m.name(self.response.card)}: {m.players[self.seat]} picks"
        return f"{lead} the player whose Stable {m.name(self.card)} goes into.", "redirect"

    def option(self, m: Unicorns, answer: int) -> Option:
        return player_option(m, self.seat, answer)


class Retarget(Decision[Pick]):
    """The question of which card another player's sacrifice or destroy is aimed at instead."""

    kind: ClassVar[str] = "retarget"

    def __init__(
        self,
        seat: int,
        window: Window,
        response: Play,
        then: Callable[[Unicorns, Pick, PendingEffect, Act], None],
    ) -> None:
        self.fields = seat, window, response, then
        self.seat = seat
        self.window = window
        self.response = response
        self.then = then

    def answers(self, m: Unicorns) -> Sequence[Pick]:
        key = same_choice_key(m)
        picks = reversed(other_targets(m, *self.window.args))
        return list({(pick.zone, key(pick.card)): pick for pick in picks}.values())[::-1]

    def resolve(self, m: Unicorns, answer: Pick) -> None:
        (old, job, act), by = self.window.args, self.response
        aimed = job._replace(picks=tuple(answer if pick == old else pick for pick in job.picks))
        # The rest of the effect goes by the new pick, as `its owner` must.
        m.stack[:] = [(frame, _with_job(args, job, aimed)) for frame, args in m.stack]
        m.jobs = _with_job(m.jobs, job, aimed)
        claim(m, (old.card,), None)
        claim(m, (answer.card,), job)
        m.note(
            "redirected", "redirect", by.cause, self.seat, (answer.card,),
            other=answer.seat, source=by.card, detail=f"{m.players[old.seat]}'s {m.name(old.card)}",
        )  # fmt: skip
        self.then(m, answer, aimed, act)

    def describe(self, m: Unicorns) -> tuple[str, str]:
        lead = f"{m.name(self.response.card)}: {m.players[self.seat]} picks"
        return f"{lead} another card for {subject_of(m, self.window)}.", "redirect"

    def option(self, m: Unicorns, answer: Pick) -> Option:
        offered = (pick.card for pick in m.answers if pick.zone == answer.zone)
        return card_option(m, self.seat, answer.card, answer.zone, "", offered)

    def objection(self, m: Unicorns, move: Move) -> Refusal | None:
        if not (self.is_own_pick(m, move) and move.card):
            return None
        source, player = m.name(self.response.card), m.players[self.window.seat]
        reason = f"{source} can pick only another card that {player} could have picked."
        return Refusal(reason, "redirect", source, Aim.UNFIT)


def _with_job(args: tuple[Any, ...], old: PendingEffect, new: PendingEffect) -> tuple[Any, ...]:
    return tuple(
        _with_job(each, old, new) if type(each) is tuple else new if each == old else each
        for each in args
    )
