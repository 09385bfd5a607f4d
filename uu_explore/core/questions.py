"""Questions, their options, moves and refusals, as plain data."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

PICK_VERBS = ("picks", "sacrifices", "destroys", "steals", "discards")
QUIET_VERBS = ("passes", "declines", "accepts")
SHOWS = "shows"
"""The verb of a move that only names an unknown card. It answers no question."""


class Move(NamedTuple):
    """What somebody says that a player does. Names are in their proper spelling.

    `other` is the second player named: whose Stable a card is played into, whose card is
    picked, or who is picked or caught. `word` is a colour, a number, or `UNO`.
    """

    player: str
    verb: str
    card: str | None = None
    other: str | None = None
    word: str | None = None

    def __str__(self) -> str:
        if self.card and self.other:
            if self.verb == "plays":
                return f"{self.player} plays {self.card} into {self.other}'s stable"
            return f"{self.player} {self.verb} {self.other}'s {self.card}"
        parts = (self.player, self.verb, self.card, self.other, self.word)
        return " ".join(part for part in parts if part)


@dataclass(frozen=True, slots=True)
class Option:
    """One answer to a question. Identical copies of a card share one option.

    >>> option = uu.new_game(seed=1).question.options[0]
    >>> option.text, option.move.verb, option.move.card
    ('Ada picks Baby Unicorn', 'picks', 'Baby Unicorn')
    """

    text: str
    """The answer as a move, unique within its question."""
    move: Move = field(repr=False)
    weight: int = field(default=1, repr=False)
    """For chance: how many of the equally likely results this option stands for."""
    meaning: str = field(default="", repr=False, compare=False)
    """What it does, where its text does not say: for a mode, `draw 2 cards`."""
    # Users hold options, so what only `fits` reads is kept out of their sight.
    _serves: str | None = field(default=None, repr=False)
    """For a pick: the other verb that names it, such as `destroys`."""
    _implied: bool = field(default=True, repr=False)
    """Whether a move that leaves out `move.other` can mean this option."""

    def __str__(self) -> str:
        return self.text


KEPT_OPTIONS = 8192
"""How many options a maker of them keeps. The same few are offered all game, and are immutable."""


@lru_cache(KEPT_OPTIONS)
def plain_option(
    player: str,
    verb: str,
    card: str | None = None,
    other: str | None = None,
    word: str | None = None,
) -> Option:
    """The option whose text is just this move."""
    move = Move(player, verb, card, other, word)
    return Option(str(move), move)


def spelt_out(option: Option) -> str:
    """Its text, with its meaning where the text does not say."""
    return f"{option.text} ({option.meaning})" if option.meaning else option.text


def fits(option: Option, move: Move) -> bool:
    """Whether somebody who says this move may mean this option."""
    meant = option.move
    return (
        move.player == meant.player
        and move.card == meant.card
        and move.word == meant.word
        and move.verb in (meant.verb, option._serves)
        and (move.other == meant.other or (move.other is None and option._implied))
    )


@dataclass(frozen=True, slots=True)
class Question:
    """The one kind of pause. `text` holds no secret; `options` are for `player` alone.

    >>> question = uu.new_game(seed=1).question
    >>> question.player, question.text
    ('Ada', 'Which Baby does Ada start with?')
    """

    player: str
    text: str
    rule: str
    options: tuple[Option, ...]
    kind: str
    chance: bool = False

    def __str__(self) -> str:
        return "\n".join([f"{self.text} [{self.rule}]", *(f"  {each}" for each in self.options)])


class Aim(IntEnum):
    """How nearly a refusal speaks of the very move. Of several, the best aimed is given."""

    TIMING = 0
    """The game is waiting for something else."""
    KIND = 1
    """Moves of this kind are not made here."""
    ABSENT = 2
    """It is the right moment, but the card is not there."""
    UNFIT = 3
    """It is the right moment, but this is not the sort of card or player asked for."""
    BARRED = 4
    """A card or rule stops exactly this move."""


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why a move cannot be made: the rule, and the card responsible if there is one."""

    reason: str
    rule: str
    card: str | None = None
    aim: Aim = field(default=Aim.BARRED, repr=False, compare=False)
    lacking: int | None = field(default=None, repr=False, compare=False)
    """The zone that holds too little for the move, if that is the reason."""

    def __str__(self) -> str:
        return f"{self.reason} [{self.rule}]"
