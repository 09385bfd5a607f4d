"""The deck: cards in a known order on top of a shuffled rest.

Shuffling is lazy. The shuffled part has no order, and each card taken from it is a chance
question, which the seed answers in a game and a search enumerates.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from uu_explore.core.machine import DECK, DECK_TOP, Args, Ask, M, Machine
from uu_explore.core.questions import Option, plain_option


def with_top_card(
    m: M,
    seat: int,
    rule: str,
    then: Callable[[M, int, int, *Args], None],
    *args: *Args,
) -> None:
    """Call `then(m, card, zone, *args)` with the top card of a deck that is not empty."""
    if top := m.zones[DECK_TOP]:
        then(m, top[0], DECK_TOP, *args)
    else:
        ask_for_top_card(m, seat, rule, then, args)


def ask_for_top_card(
    m: Machine, seat: int, rule: str, then: Callable[..., None], args: tuple[Any, ...]
) -> None:
    """As `with_top_card`, where it comes from the shuffled part."""
    m.rely_on(DECK)
    m.ask(TopCard(seat, rule, then, args))


def shuffle_deck(m: Machine) -> None:
    m.move(m.zones[DECK_TOP], DECK_TOP, DECK)


class RandomCard(Ask[M, int]):
    """Chance gives a player one of several cards."""

    chance: ClassVar[bool] = True

    def option(self, m: M, answer: int) -> Option:
        return plain_option(m.players[self.seat], "gets", m.name(answer))

    def likeness(self, m: M, answer: int) -> str:
        return m.faces[answer].name


class TopCard(RandomCard[Machine]):
    """Chance decides the top card of the shuffled deck."""

    kind: ClassVar[str] = "top card"

    def __init__(
        self, seat: int, rule: str, then: Callable[..., None], args: tuple[Any, ...]
    ) -> None:
        self.seat, self.rule, self.then, self.args = self.fields = seat, rule, then, args

    def answers(self, m: Machine) -> Sequence[int]:
        return m.zones[DECK]

    def resolve(self, m: Machine, answer: int) -> None:
        self.then(m, answer, DECK, *self.args)

    def describe(self, m: Machine) -> tuple[str, str]:
        return f"Which card comes off the deck for {m.players[self.seat]}?", self.rule
