"""A game as an immutable value."""

from __future__ import annotations

import os
import secrets
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from numbers import Integral
from typing import TYPE_CHECKING, Any

from uu_explore.api.cards import Sets, split_sets
from uu_explore.api.displays import register_displays
from uu_explore.api.refusal import IllegalMove, Refusal, public_refusal
from uu_explore.api.trace import Trace
from uu_explore.api.view import View
from uu_explore.cases.house import in_force, on_base, saved_rules
from uu_explore.cases.playing import GameState, fitting, moment_for, refusal_of
from uu_explore.cases.reading.names import PlayerNames
from uu_explore.cases.reading.options import read_game
from uu_explore.cases.saving.excerpt import excerpt, phase_around
from uu_explore.cases.saving.saved import SavedGame, save_game
from uu_explore.cases.saving.start import Start, read_deal
from uu_explore.core.document import node_of
from uu_explore.core.errors import InputError
from uu_explore.core.files import path_of
from uu_explore.core.line import Line
from uu_explore.core.questions import Option, Question
from uu_explore.core.ruleset import OptionValue
from uu_explore.core.trace import steps_of
from uu_explore.core.words import counted, listed
from uu_explore.games.registry import DEFAULT_GAME
from uu_explore.render.citations import changed_options
from uu_explore.render.text.game import game_text

if TYPE_CHECKING:
    from uu_explore.api.review import Review

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")

register_displays()


class Game:
    """One moment of a game, with all that led to it. It never changes: `choose` gives a new one.

    Make one with `new_game`, `load_game` or `Case.game`.

    >>> game = uu.load_case("players: {Ada: {hand: [Narwhal]}, Bo: {}}").game()
    >>> game.choose("Ada plays Narwhal").choose("Bo passes").view("Bo").scores
    {'Ada': 1, 'Bo': 0}
    >>> game.view("Bo").scores
    {'Ada': 0, 'Bo': 0}
    """

    _opens_at: int | None = None
    """The place in `trace.chains` that a stepper should show, if not the last."""

    def __init__(self, start: Start, line: Line) -> None:
        self._state = GameState(start, line)

    @property
    def players(self) -> tuple[str, ...]:
        """The players, in clockwise order."""
        return self._state.start.players

    @property
    def seed(self) -> int:
        """The seed that decides the chance still to come."""
        return self._state.start.seed

    @property
    def question(self) -> Question | None:
        """What the game waits for, even if it has only one answer; None once it is over."""
        return self._state.line.question

    @property
    def winners(self) -> tuple[str, ...] | None:
        """None while the game goes on, and empty if everyone loses."""
        seats = self._state.line.machine.winners
        return None if seats is None else tuple(self.players[seat] for seat in seats)

    @cached_property
    def trace(self) -> Trace:
        """Every step so far."""
        line = self._state.line
        return Trace(steps_of(line.machine, line.events()), changed_options(line.machine))

    def choose(self, move: Option | str) -> Game:
        """The game after one of the question's options, or a move such as "Ada draws".

        A move goes past questions that have only one answer, to the one that it fits.
        "Ada rolls 2" redoes a roll that the seed has just made.
        """
        if option := self._state.offered(move):
            return self._at(self._state.line.choose(option))
        parsed = self._state.parse(move)
        moment = moment_for(self._state.line, parsed, self._state.seeded)
        if moment is None:
            refusal = refusal_of(self._state.line, parsed, self._state.seeded)
            raise IllegalMove(str(parsed), public_refusal(refusal, self._state.line.machine))
        options = fitting(moment, parsed)
        meant = [option for option in options if option.text == str(move)] or options
        if len(meant) > 1:
            texts = listed((f'"{option}"' for option in meant), "or")
            raise InputError(f"'{parsed}' fits several options. Choose {texts}.")
        return self._at(moment.choose(meant[0]))

    def why_not(self, move: Option | str) -> Refusal | None:
        """The reason, rule and card that forbid a move; None if it can be made."""
        refusal = self._state.refusal(move)
        return public_refusal(refusal, self._state.line.machine) if refusal else None

    def view(self, player: str) -> View:
        """The game as one player knows it."""
        name = player if player in self.players else PlayerNames(self.players).find(str(player))
        return View(self, self.players.index(name))

    def review(
        self,
        *,
        seconds: float | None = None,
        playouts: int | None = None,
        seed: int = 0,
        player: str | None = None,
    ) -> Review:
        """Every real decision so far, with the chances, the turning points and the costly moves.

        `seconds` is for the whole review, and `playouts` for each decision. Without `seconds`, it
        is the same every time. With a `player`, only their moves are judged, which is quicker.
        """
        from uu_explore.api.review import review_of

        return review_of(self, player, playouts, seconds, seed)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game to a file for `load_game`. It shows every hand."""
        save_game(path_of(path), self._state.start, self._state.line)

    def as_case(self, *, chain: int | None = None) -> str:
        """Text for `load_case`: the table as this phase began, and the moves and draws since.

        With `chain`, a place in `trace.chains`, it is the phase in which that chain happened.
        It sets every option, so a reader's house rules do not change it.
        """
        step = None
        if chain is not None:
            chains = self.trace.chains
            if not isinstance(chain, Integral) or not -len(chains) <= chain < len(chains):
                has = counted(len(chains), "chain")
                raise InputError(f"there is no chain {chain!r}: this game has {has}.")
            step = chains[chain][0].index
        return excerpt(self._state.start, phase_around(self._state.line, step))

    def _at(self, line: Line) -> Game:
        return Game(self._state.start, line)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return (
            self._state.start == other._state.start and self._state.answers == other._state.answers
        )

    def __hash__(self) -> int:
        return hash((self.players, self.seed, self._state.answers))

    def __reduce__(self) -> tuple[Any, ...]:
        # A pickle of the chain of lines would recurse once for every answer.
        return _replayed, (self._state.start, self._state.answers)

    def __deepcopy__(self, memo: object) -> Game:
        return self

    def __copy__(self) -> Game:
        return self

    def __repr__(self) -> str:
        return game_text(self._state.line, self._state.rules)

    def _repr_html_(self) -> str:
        from uu_explore.render.notebook import game_html

        return game_html(self._state.line)


def state_of(game: Game) -> GameState:
    """What a game wraps, for the package's own layers."""
    return game._state


def chain_of_interest(game: Game) -> int | None:
    """The place in `trace.chains` that a stepper should open at; None for the last."""
    return game._opens_at


def game_of(state: GameState) -> Game:
    return Game(state.start, state.line)


def _replayed(start: Start, answers: Iterable[str]) -> Game:
    return Game(start, start.line().follow(answers))


def new_game(
    game: str = DEFAULT_GAME,
    players: Iterable[str] | int = 2,
    *,
    seed: int | None = None,
    options: Mapping[str, OptionValue] | None = None,
    sets: Sets = (),
    first: str | None = None,
    chance: str = "seed",
    base: str | None = None,
    copies: Mapping[str, int] | None = None,
) -> Game:
    """Start a game of "unstable-unicorns", "diamond" or "unocorns".

    `players` is their names in clockwise order, or how many there are. With no `seed`, one is
    drawn. `first` names who starts. With `chance="ask"` the game pauses at every roll and draw.
    `sets` adds expansions by name, and cards of your own from `load_cards`. `base` is
    "second-edition", "first-edition", "control" or "chaos". `copies` says how many of some cards
    the deck has: `{"Neigh": 0}`. Saved house rules apply, unless you set the same option or `base`.

    >>> uu.new_game("diamond", ["Ada", "Bo", "Cy"], seed=7, first="Bo").players
    ('Bo', 'Cy', 'Ada')
    """
    if isinstance(players, int | Integral):
        if not 0 <= int(players) <= len(NAMES):
            raise InputError(f"no game here is for {players} players.")
        players = NAMES[: int(players)]
    expansions, own = split_sets(sets)
    root = node_of(
        {
            "game": game,
            "base": on_base(read_game(node_of(game)), base).base or None,
            "copies": copies,
            "players": _as_list(players),
            "seed": secrets.randbelow(10**9) if seed is None else seed,
            "options": options,
            "sets": expansions,
            "chance": chance,
        }
    )
    start = read_deal(root, root.entries("the arguments"), own)
    house = in_force(saved_rules(), start.rules, start.options)
    start = replace(start, options={**start.options, **house})
    if first is not None:
        if start.rules.draws_for_dealer:
            raise InputError(f"in {start.rules.title} the draw for dealer decides who is first.")
        seat = start.players.index(PlayerNames(start.players).find(str(first)))
        start = replace(start, players=start.players[seat:] + start.players[:seat])
    return Game(start, start.line())


def _as_list(names: object) -> object:
    if isinstance(names, set | frozenset):
        return sorted(map(str, names))
    return list(names) if isinstance(names, Iterable) and not isinstance(names, str) else names


def load_game(path: str | os.PathLike[str], *, position: bool = False) -> Game:
    """Open a saved game, by replaying it.

    If the cards or rules have changed so that it goes differently, an InputError says where.
    `position=True` then plays on from the last position that was saved, with no history.

    >>> game = uu.new_game("unocorns", seed=7)
    >>> game.save("evening.yaml")
    >>> uu.load_game("evening.yaml") == game
    True
    """
    saved = SavedGame(path_of(path))
    if position:
        start = saved.last_position()
        return Game(start, start.line())
    try:
        return Game(*saved.replay())
    except InputError as problem:
        if not saved.has_position:
            raise
        offer = "To play on from the saved position, use load_game(path, position=True)."
        raise InputError(f"{problem.cause} {offer}", problem.file, problem.line) from None
