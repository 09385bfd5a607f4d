"""Setting up a new game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from uu_explore.core.errors import InputError
from uu_explore.core.events import EVERYONE, Cause
from uu_explore.core.machine import DECK
from uu_explore.core.questions import Option
from uu_explore.core.words import counted
from uu_explore.games.unicorns.effects.deck_verbs import Draw, draw
from uu_explore.games.unicorns.effects.resolve import one_by_one
from uu_explore.games.unicorns.flow.ending import check_end
from uu_explore.games.unicorns.flow.turn import start_phase
from uu_explore.games.unicorns.state.asks import Decision, card_option
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.movement import move_on_table
from uu_explore.games.unicorns.state.queries import distinct
from uu_explore.games.unicorns.state.zones import HAND, NURSERY, STABLE


def check_deal(m: Unicorns) -> None:
    """Raises InputError if a new game's cards will not go round."""
    babies, cards, hand = len(m.zones[NURSERY]), len(m.zones[DECK]), m.settings.starting_hand
    if babies < m.seats:
        raise InputError(
            f"each of {m.seats} players needs a Baby Unicorn, and the Nursery has {babies}."
        )
    extras = {m.faces[c] for c in m.zones[DECK] if m.faces[c].two_players == "deal one each"}
    if cards <= (dealt := m.seats * (hand + len(extras) * (m.seats == 2))):
        raise InputError(
            f"the deck has {counted(cards, 'card')}, too few to deal {dealt} and have one to draw."
        )


def set_up(m: Unicorns) -> None:
    seats = tuple(range(m.seats))
    cause = m.note("set-up", "setup", number=m.settings.goal)
    m.push(_first_turn)
    m.push(check_end)
    for step in (_choose_baby, _deal, *([_deal_extras] if m.seats == 2 else [])):
        m.push(one_by_one, seats, step, cause)


def _deal_extras(m: Unicorns, seat: int, cause: Cause) -> None:
    extras = (card for card in m.zones[DECK] if m.faces[card].two_players == "deal one each")
    cards = tuple(distinct(m, extras))
    if cards:
        m.move(cards, DECK, HAND[seat], shown_to=EVERYONE)
        m.note("extra deal", "two-players", cause, seat, cards)


def _deal(m: Unicorns, seat: int, cause: Cause) -> None:
    draw(m, Draw(seat, m.settings.starting_hand, "deal", "setup", cause))


def _choose_baby(m: Unicorns, seat: int, cause: Cause) -> None:
    m.ask(ChooseBaby(seat, cause))


def _first_turn(m: Unicorns) -> None:
    m.phase = next(iter(m.edition.phases))
    m.push(start_phase)
    m.rest(m.active, turn_over=True)


class ChooseBaby(Decision[int]):
    kind: ClassVar[str] = "baby"

    def __init__(self, seat: int, cause: Cause) -> None:
        self.seat, self.cause = self.fields = seat, cause

    def answers(self, m: Unicorns) -> Sequence[int]:
        return distinct(m, m.zones[NURSERY])

    def resolve(self, m: Unicorns, answer: int) -> None:
        move_on_table(
            m, answer, NURSERY, STABLE[self.seat], "first baby", "setup", self.cause, self.seat
        )

    def describe(self, m: Unicorns) -> tuple[str, str]:
        return f"Which Baby does {m.players[self.seat]} start with?", "setup"

    def option(self, m: Unicorns, answer: int) -> Option:
        return card_option(m, self.seat, answer, NURSERY, "bring", ())
