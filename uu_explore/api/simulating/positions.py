"""The positions that a simulation can start from, and how each treats the cards out of sight."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Protocol

from uu_explore.api.case import Case, file_of, verdict_of
from uu_explore.api.game import Game, load_game, state_of
from uu_explore.api.sources import Source, case_in, is_saved_game
from uu_explore.api.view import View
from uu_explore.cases.model import CaseFile
from uu_explore.cases.saving.start import Start, start_at
from uu_explore.cases.unknown.dealing import dealt_game
from uu_explore.cases.unknown.deck import deck_words, is_real
from uu_explore.cases.unknown.made_real import made_real
from uu_explore.core.chance import Dice
from uu_explore.core.document import node_of
from uu_explore.core.errors import InputError
from uu_explore.core.line import Line
from uu_explore.core.words import listed


class StartingPoint(Protocol):
    """Where the bots take over. It can be pickled, for the workers."""

    @property
    def words(self) -> str:
        """Such as `turn 5 of a game`."""

    @property
    def notes(self) -> Sequence[str]:
        """What a reader must know to make sense of the chances."""

    def begin(self, seed: int) -> tuple[Start, Line]:
        """One game at that moment. The seed decides all that is left to chance."""


@dataclass(frozen=True)
class _AtGame:
    game: Game
    player: str | None = None
    """If given, all that this player cannot see is dealt afresh."""

    @property
    def words(self) -> str:
        state = state_of(self.game)
        if self.player:
            return f"{self.player}'s view of turn {state.line.machine.turn}"
        moves = (line.answer for line in state.line.history() if _follows_a_choice(line))
        after = [f", after '{move}'" for move in moves][-1:]
        return f"turn {state.line.machine.turn} of a game{''.join(after)}"

    @property
    def notes(self) -> Sequence[str]:
        if self.player:
            return [f"The cards that {self.player} cannot see are dealt afresh for each game."]
        return ["Every hand is as it really is, and the deck is shuffled for each game."]

    def begin(self, seed: int) -> tuple[Start, Line]:
        game = self.game
        if self.player:
            # The game's own dice start from `seed`, and must not repeat this deal.
            game = game.view(self.player).resample(Dice(~seed).next())
        state = state_of(game)
        start = replace(state.start, seed=seed, chance="seed")
        return start, replace(state.line, dice=Dice(seed).state)


def _follows_a_choice(line: Line) -> bool:
    before = line.before
    return before is not None and not before.at_chance and len(before.machine.answers) > 1


@dataclass(frozen=True)
class _AtCase:
    case: Case
    answers: Sequence[str]
    """Those that make the case's moves."""
    is_refused: bool

    @cached_property
    def _real(self) -> CaseFile:
        return made_real(file_of(self.case))

    def __reduce__(self) -> tuple[object, ...]:
        return _AtCase, (self.case, self.answers, self.is_refused)

    @property
    def words(self) -> str:
        moves = self._real.moves
        if self.case.title:
            return f"the case '{self.case.title}'"
        return f"a case, after '{moves[-1]}'" if moves and not self.is_refused else "a case"

    @property
    def notes(self) -> Sequence[str]:
        case, notes = self._real, []
        if is_real(case.position):
            deck = deck_words(case.rules, case.position)
            notes.append(f"Its unknown cards are dealt for each game from the rest of {deck}.")
        hands = sorted(f"{spot.player}'s" for spot in case.left_out if spot.zone == "hand")
        if hands:
            notes.append(f"A hand that it leaves out is empty: {listed(hands)}.")
        if self.is_refused:
            notes.append("One of its moves is refused, so play starts just before that one.")
        return notes

    def begin(self, seed: int) -> tuple[Start, Line]:
        arguments = node_of({"seed": seed})
        start = start_at(self._real, arguments, arguments.entries("the arguments"))
        if is_real(self._real.position):
            return dealt_game(self._real, start, self.answers)
        return start, start.line().follow(self.answers)


def starting_point(source: Source | View) -> StartingPoint:
    """Of a game, a view, a saved game's file, or anything that `load_case` takes."""
    if isinstance(source, View):
        # A view cannot be pickled, but any game that gives the same view will do.
        return _AtGame(_playable(source.resample()), source.player)
    if isinstance(source, Game):
        return _AtGame(_playable(source))
    if not isinstance(source, Case) and is_saved_game(source):
        return _AtGame(_playable(load_game(source)))
    case = case_in(source)
    is_refused = bool(file_of(case).moves and verdict_of(case).refused)
    return _AtCase(case, case._answers(), is_refused)


def _playable(game: Game) -> Game:
    if game.question is None:
        raise InputError("this game is over, so there is nothing to simulate.")
    if state_of(game).line.has_blank_cards:
        raise InputError(
            "this game has blank unknown cards, which would give false chances. Simulate its case "
            "instead, or add 'unknown: rest of the deck' to that case."
        )
    return game
