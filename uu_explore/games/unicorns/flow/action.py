"""The Action phase: playing a card, or drawing one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from uu_explore.core.machine import UNKNOWN
from uu_explore.core.questions import Aim, Move, Option, Refusal
from uu_explore.games.unicorns.effects.deck_verbs import Draw, draw
from uu_explore.games.unicorns.effects.plays import Choice, choices_to_play, play, play_option
from uu_explore.games.unicorns.flow.chain import run_chain
from uu_explore.games.unicorns.picking.playable import why_unplayable
from uu_explore.games.unicorns.state.asks import (
    Decision,
    find_card,
    not_held,
    refusal_by,
    simple_option,
)
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.queries import entry_ban, play_ban
from uu_explore.games.unicorns.state.zones import HAND


def action_phase(m: Unicorns) -> None:
    m.ask(Action(m.active))


def is_action_over(m: Unicorns) -> bool:
    """In the Action phase: whether no play is still to be offered, even with a second play."""
    offered = any(frame is _offer_second_play for frame, _ in m.stack)
    return not (offered or isinstance(m.asking, Action))


def _offer_second_play(m: Unicorns) -> None:
    if m.second_play and "action" not in m.skipped:
        m.start_chain()
        m.ask(SecondPlay(m.active))


class Action(Decision[Choice | None]):
    kind: ClassVar[str] = "action"
    first_action: ClassVar[bool] = True

    def answers(self, m: Unicorns) -> Sequence[Choice | None]:
        hand = () if m.carried.no_plays else m.zones[HAND[self.seat]]
        return [*choices_to_play(m, self.seat, hand), None]

    def resolve(self, m: Unicorns, answer: Choice | None) -> None:
        if answer is None:
            m.push(run_chain)
            draw(m, Draw(self.seat, 1, "draw as action", "action"))
        else:
            m.push(_offer_second_play)
            m.push(run_chain)
            play(m, answer[0], self.seat, answer[1])

    def describe(self, m: Unicorns) -> tuple[str, str]:
        return f"What does {m.players[self.seat]} do: play a card, or draw one?", "action"

    def option(self, m: Unicorns, answer: Choice | None) -> Option:
        if answer is None:
            return simple_option(m, self.seat, "draws" if self.first_action else "passes")
        return play_option(m, self.seat, *answer)

    def objection(self, m: Unicorns, move: Move) -> Refusal | None:
        player = m.players[self.seat]
        if move.verb not in ("plays", "draws", "passes"):
            return None
        if move.player != player:
            reason = f"It is {player}'s Action phase, so only {player} can play a card or draw."
            return Refusal(reason, "action", aim=Aim.KIND) if self.first_action else None
        if move.verb == "passes":
            return Refusal(f"{player} must play a card or draw one: there is no passing.", "action")
        if move.verb == "draws":
            reason = f"{player} has played a card, and may play a second but not draw."
            return Refusal(reason, "action", aim=Aim.UNFIT)
        return self.play_objection(m, move)

    def play_objection(self, m: Unicorns, move: Move) -> Refusal | None:
        seat, lead = self.seat, f"{move.player} cannot play {move.card}"
        card, named = find_card(m, HAND[seat], move.card), m.edition.face(move.card)
        if named and "instant" in named.tags:
            reason = f"{move.card} is an Instant: it answers another player, and is not an action."
            return Refusal(reason, "action", move.card, Aim.KIND)
        if card is None:
            return not_held(move, "action", HAND[seat])
        face = m.faces[card]
        if face.name == UNKNOWN:
            return Refusal("An unknown card is never played: name it.", "action", aim=Aim.UNFIT)
        if m.carried.no_plays:
            reason = (
                f"{lead}: an effect has left them no plays in this Action phase, only the draw."
            )
            return Refusal(reason, "turn-bans", move.card)
        if ban := play_ban(m, face, seat):
            return refusal_by(m, lead, ban)
        if "stays" in face.tags:
            into = seat if move.other is None else m.players.index(move.other)
            ban = entry_ban(m, face, into, "play")
            return refusal_by(m, lead, ban) if ban else None
        if move.other is not None:
            return Refusal(
                f"{move.card} is a Magic card, which goes into no Stable.", "play", move.card
            )
        lack = why_unplayable(m, card, seat)
        if lack is None:
            return None
        by = move.card if lack.by is None else m.name(lack.by)
        return Refusal(f"{lead}: {lack.why}.", "impossible-play", by, lacking=lack.lacking)


class SecondPlay(Action):
    kind: ClassVar[str] = "second play"
    first_action: ClassVar[bool] = False
    extra_play: ClassVar[bool] = True

    def resolve(self, m: Unicorns, answer: Choice | None) -> None:
        if answer is None:
            m.note("no second play", "action", None, self.seat)
        else:
            m.push(run_chain)
            play(m, answer[0], self.seat, answer[1])

    def describe(self, m: Unicorns) -> tuple[str, str]:
        return f"Does {m.players[self.seat]} play a second card?", "action"
