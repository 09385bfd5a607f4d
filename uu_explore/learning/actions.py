"""A number for every move that a deck allows, which means that move in every position."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from uu_explore.core.machine import Machine
from uu_explore.core.questions import Option

_MARKS = ("(on loan)", "(with its effect waiting)", "(just moved)")


class Action(NamedTuple):
    """A move, with its seat counted clockwise from the player who makes it.

    >>> action = uu.env().actions[0]
    >>> action.verb, action.card, str(action)
    ('draws', None, 'draws')
    """

    verb: str
    card: str | None = None
    seat: int | None = None
    """Whose Stable or card it is, or who is picked or caught. 0 is the player's own."""
    word: str | None = None
    copy: int = 1
    """Above 1 only where a question offers copies of a card that are not interchangeable."""

    def __str__(self) -> str:
        thing = self.card
        if self.seat is not None:
            who = f"seat +{self.seat}" if self.seat else "self"
            whose = f"{who}'s" if self.seat else "own"
            if self.verb == "plays":
                thing = f"{self.card} into {whose} Stable"
            else:
                thing = f"{whose} {self.card}" if self.card else who
        copy = f"(copy {self.copy})" if self.copy > 1 else None
        return " ".join(filter(None, (self.verb, thing, self.word, copy)))


def with_copies(action: Action, copies: int) -> list[Action]:
    return [action._replace(copy=copy) for copy in range(1, copies + 1)]


class Numbering:
    """The actions of one deck at one size of table."""

    def __init__(self, actions: Iterable[Action]) -> None:
        self.actions = tuple(actions)
        self._numbers: dict[tuple[object, ...], int] = {
            action: number for number, action in enumerate(self.actions)
        }

    def offered(self, m: Machine) -> list[int]:
        """The number of each answer to the question that a player is being asked, in order."""
        ask, players, numbers = m.asking, m.players, self._numbers
        assert ask is not None
        options = [ask.option(m, answer) for answer in m.answers]
        found = []
        for option in options:
            _, verb, card, other, word = option.move
            seat = None if other is None else (players.index(other) - ask.seat) % len(players)
            if word and option.meaning:
                word = f"mode {word}"  # A move spells mode 2 as it does two cards.
            found.append(numbers[verb, card, seat, word, 1])
        return found if len(set(found)) == len(found) else self._told_apart(found, options)

    def _told_apart(self, found: list[int], options: list[Option]) -> list[int]:
        """Number the copies of a card: an ordinary one first, and then by what marks them."""
        copies = dict.fromkeys(found, 0)
        for at in sorted(range(len(found)), key=lambda at: _mark(options[at])):
            copies[first := found[at]] += 1
            found[at] = self._numbers[self.actions[first]._replace(copy=copies[first])]
        return found


def _mark(option: Option) -> int:
    return next((at for at, mark in enumerate(_MARKS) if option.text.endswith(mark)), -1)
