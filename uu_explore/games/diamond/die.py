"""The Diamond phase: the roll, and the move that it causes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import ClassVar

from uu_explore.core.events import EVERYONE, Cause, Phrase
from uu_explore.core.machine import Zone
from uu_explore.core.questions import Aim, Move, Option, Refusal, plain_option
from uu_explore.games.unicorns.flow.chain import run_chain
from uu_explore.games.unicorns.state.asks import Decision, card_option
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.movement import move_on_table
from uu_explore.games.unicorns.state.pending import clockwise
from uu_explore.games.unicorns.state.zones import STABLE

DIAMOND = "diamond"
VAULT = Zone("vault", None, False, EVERYONE)
FACES = (1, 2, 3, 4)

_ROLL_WORDS = {
    1: "take a Diamond from the Vault",
    2: "take a Diamond from another player",
    3: "send another player's Diamond to the Vault",
    4: "send one of their own Diamonds to the Vault",
}

_DIE_PHRASES = {
    "roll": Phrase("{player} rolls a {number}, and must {detail}.", "Rolls a {number}", "chance"),
    "vault instead": Phrase(
        "No other player has a Diamond that the die can move, so {player} takes from the Vault.",
        "falls back to the Vault",
    ),
    "no diamond": Phrase(
        "No Diamond fits the roll, so nothing happens.", "no Diamond fits", happened=False
    ),
    "panda diamond": Phrase(
        "The die cannot move {player}'s {card}: under {source} a Diamond is a Panda.",
        "cannot move {card}",
        happened=False,
    ),
    "die moves": Phrase("For the roll, {player} moves {card}.", "{card}", "must", "rolls {number}"),
    "from vault": Phrase(
        "{card} leaves the Vault and enters {player}'s Stable.", "enters {player}'s Stable"
    ),
    "from stable": Phrase(
        "{card} moves from {other}'s Stable to {player}'s. This is not a steal.",
        "from {other} to {player}",
    ),
    "to vault": Phrase(
        "{card} leaves {other}'s Stable for the Vault.", "from {other} to the Vault"
    ),
}


class Diamonds(Unicorns):
    """The machine for Diamond Edition."""

    __slots__ = ()

    phrases: ClassVar[Mapping[str, Phrase]] = {**Unicorns.phrases, **_DIE_PHRASES}


PlacedDiamond = tuple[int, int]
"""A Diamond and its zone."""


def diamond_phase(m: Unicorns) -> None:
    m.push(run_chain)
    m.ask(Roll(m.active))


def _stables_for(m: Unicorns, roll: int) -> tuple[int, ...]:
    return {1: (), 4: (m.active,)}.get(roll, clockwise(m.active, m.seats)[1:])


def _diamonds(m: Unicorns, seat: int) -> tuple[int, ...]:
    return tuple(card for card in m.stables[seat].cards if m.faces[card].type == DIAMOND)


def _movable_diamonds(m: Unicorns, roll: int) -> list[PlacedDiamond]:
    if roll == 1:
        vault = m.layout.index(VAULT)
        fits = [(card, vault) for card in m.zones[vault]]
    else:
        seats = [seat for seat in _stables_for(m, roll) if m.stables[seat].pandas_by is None]
        fits = [(card, STABLE[seat]) for seat in seats for card in _diamonds(m, seat)]
    return list({(m.faces[card], zone): (card, zone) for card, zone in fits}.values())


def _move(m: Unicorns, fit: PlacedDiamond, roll: int, order: int, cause: Cause) -> None:
    card, zone = fit
    cause = m.note("die moves", "diamond-phase", cause, m.active, (card,), number=roll)
    kind = {1: "from vault", 2: "from stable"}.get(order, "to vault")
    target = STABLE[m.active] if order <= 2 else m.layout.index(VAULT)
    move_on_table(m, card, zone, target, kind, "diamond-move", cause, m.active)


class Roll(Decision[int]):
    kind: ClassVar[str] = "roll"
    chance: ClassVar[bool] = True

    def answers(self, m: Unicorns) -> Sequence[int]:
        return FACES

    def resolve(self, m: Unicorns, answer: int) -> None:
        order = answer
        cause = m.note(
            "roll", "diamond-phase", None, self.seat, number=answer, detail=_ROLL_WORDS[answer]
        )
        for seat in _stables_for(m, answer):
            pandas_by = m.stables[seat].pandas_by
            if pandas_by is not None and (cards := _diamonds(m, seat)):
                m.note("panda diamond", "diamond-pandas", cause, seat, cards, source=pandas_by)
        if answer == 2 and not _movable_diamonds(m, 2):
            order = 1
            m.note("vault instead", "diamond-phase", cause, self.seat)
        fits = _movable_diamonds(m, order)
        if len(fits) > 1:
            m.ask(PickDiamond(self.seat, answer, order, cause))
        elif fits:
            _move(m, fits[0], answer, order, cause)
        else:
            m.note("no diamond", "diamond-phase", cause, self.seat)

    def describe(self, m: Unicorns) -> tuple[str, str]:
        return f"What does {m.players[self.seat]} roll?", "diamond-phase"

    def option(self, m: Unicorns, answer: int) -> Option:
        return plain_option(m.players[self.seat], "rolls", word=str(answer))

    def objection(self, m: Unicorns, move: Move) -> Refusal | None:
        if move.verb != "rolls":
            return None
        reason = f"It is {m.players[self.seat]} who rolls, and the die has the faces 1 to 4."
        return Refusal(reason, "diamond-phase", aim=Aim.ABSENT)


class PickDiamond(Decision[PlacedDiamond]):
    kind: ClassVar[str] = "diamond"

    def __init__(self, seat: int, roll: int, order: int, cause: Cause) -> None:
        """`order` is the roll that is obeyed: a 2 can fall back to a 1."""
        self.seat, self.roll, self.order, self.cause = self.fields = seat, roll, order, cause

    def answers(self, m: Unicorns) -> Sequence[PlacedDiamond]:
        return _movable_diamonds(m, self.order)

    def resolve(self, m: Unicorns, answer: PlacedDiamond) -> None:
        _move(m, answer, self.roll, self.order, self.cause)

    def describe(self, m: Unicorns) -> tuple[str, str]:
        return f"{m.players[self.seat]} must {_ROLL_WORDS[self.order]}. Which?", "diamond-phase"

    def option(self, m: Unicorns, answer: PlacedDiamond) -> Option:
        return card_option(m, self.seat, answer[0], answer[1], "move", ())

    def objection(self, m: Unicorns, move: Move) -> Refusal | None:
        if not (self.is_own_pick(m, move) and move.card):
            return None
        reason = f"On this roll {move.player} must {_ROLL_WORDS[self.order]}: '{move}' is not that."
        return Refusal(reason, "diamond-phase", move.card, Aim.ABSENT)
