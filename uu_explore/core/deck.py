"""The deck: cards in a known order on top of a shuffled rest.

Shuffling is lazy. The shuffled part has no order, and each card taken from it is a chance
question, which the seed answers in a game and a search enumerates.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Concatenate

from uu_explore.core.machine import DECK, DECK_TOP, Ask, M, Machine, P
from uu_explore.core.questions import Option, plain_option


def deck_size(m: Machine) -> int:
    """How many cards the deck has, in known order or not."""
    return len(m.zones[DECK]) + len(m.zones[DECK_TOP])


def with_top_card(
    m: M,
    seat: int,
    rule: str,
    then: Callable[Concatenate[M, int, int, P], None],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Call `then(m, card, zone, *args)` with the top card of a deck that is not empty."""
    if top := m.zones[DECK_TOP]:
        then(m, top[0], DECK_TOP, *args, **kwargs)
    else:
        m.rely_on(DECK)
        m.ask(TopCard(seat, rule, then, args))


def shuffle_deck(m: Machine) -> None:
    m.move(m.zones[DECK_TOP], DECK_TOP, DECK)


@dataclass(slots=True, unsafe_hash=True)
class RandomCard(Ask[M, int]):
    """Chance gives a player one of several cards."""

    chance = True

    def option(self, m: M, answer: int) -> Option:
        return plain_option(m.players[self.seat], "gets", m.name(answer))

    def likeness(self, m: M, answer: int) -> str:
        return m.faces[answer].name


@dataclass(slots=True, unsafe_hash=True)
class TopCard(RandomCard[Machine]):
    """Chance decides the top card of the shuffled deck."""

    kind = "top card"

    rule: str
    then: Callable[..., None]
    args: tuple[Any, ...]

    def answers(self, m: Machine) -> Sequence[int]:
        return m.zones[DECK]

    def resolve(self, m: Machine, answer: int) -> None:
        self.then(m, answer, DECK, *self.args)

    def describe(self, m: Machine) -> tuple[str, str]:
        return f"Which card comes off the deck for {m.players[self.seat]}?", self.rule
