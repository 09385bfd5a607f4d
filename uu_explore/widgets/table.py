"""The table as a notebook widget."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

import uu_explore
from uu_explore.api.cards import Sets
from uu_explore.api.case import Case
from uu_explore.api.game import Game, game_of, new_game, state_of
from uu_explore.api.sources import Source, case_in, game_named, is_saved_game
from uu_explore.core.errors import InputError
from uu_explore.core.files import path_of
from uu_explore.core.ruleset import OptionValue
from uu_explore.games.registry import DEFAULT_GAME
from uu_explore.screens.table.form import SetupForm
from uu_explore.screens.table.screen import TableScreen
from uu_explore.screens.table.seats import Bots, seats_for
from uu_explore.widgets.view import ScreenWidget


def play(
    game: Source = DEFAULT_GAME,
    players: Iterable[str] | int | None = None,
    *,
    bots: Bots = None,
    seed: int | None = None,
    options: Mapping[str, OptionValue] | None = None,
    sets: Sets = (),
    folder: str | os.PathLike[str] | None = "saved-games",
    base: str | None = None,
    copies: Mapping[str, int] | None = None,
) -> Table:
    """A table for whole games, against bots or with friends at one screen.

    A game's name gives the set-up screen, or with `players` or `bots` deals at once. A Game, a
    saved game's file, or anything that `load_case` takes is played on from where it stands.
    `bots` has a bot's name, or your own function, for each player who is not a person; by default
    that is all but one. Games are saved in `folder` after each move, unless it is None.

    >>> uu.play("unocorns")
    <Table: set-up. Run the cell to play.>
    >>> uu.play("diamond", ["Ada", "Bo", "Cy"], bots={"Cy": "search"}).game.players
    ('Ada', 'Bo', 'Cy')
    """
    saves_in = None if folder is None else path_of(folder).absolute()
    if name := game_named(game):
        game = new_game(
            name,
            2 if players is None else players,
            seed=seed,
            options=options,
            sets=sets,
            base=base,
            copies=copies,
        )
        if players is None and bots is None:
            return Table(saves_in, SetupForm.like(state_of(game).start, seed))
        seed = None
    elif players is not None or options or sets:
        raise InputError(
            "'players', 'options' and 'sets' are for a new game: this one has its own."
        )
    elif base or copies:
        raise InputError("'base' and 'copies' are for a new game: this one has its own.")
    table = Table(saves_in)
    try:
        table.play_on(game, bots=bots, seed=seed)
    except BaseException:
        table.close()
        raise
    return table


class Table(ScreenWidget):
    """Make one with `play`.

    Set `on_referee` to a function to be given each case that is sent to the referee; otherwise
    the referee opens in the table's place, until it is left.

    >>> table = uu.play(folder=None)
    >>> table.play_on("neigh-a-neigh")
    >>> table.game.players
    ('Ada', 'Bo')
    """

    def __init__(self, folder: Path | None, form: SetupForm | None = None) -> None:
        self.on_referee: Callable[[Case], object] | None = None
        self._screen = TableScreen(folder, self._refer, form)
        super().__init__(self._screen)

    @property
    def game(self) -> Game | None:
        """The game on the table, with every hand in it; None until one is dealt."""
        return game_of(self._screen.match.hot_seat.state) if self._screen.match else None

    def play_on(self, source: Source, *, bots: Bots = None, seed: int | None = None) -> None:
        """Play on from a Game, a saved game's file or a case. `seed` is a case's chance."""
        if seed is not None and (isinstance(source, Game) or is_saved_game(source)):
            raise InputError("'seed' is for a new game or a case: this game has its own.")
        # Running the code again must give what the code asks for, and not what the browser kept.
        self._screen.kept_key = None
        if isinstance(source, Game):
            self._screen.start(state_of(source), seats_for(state_of(source).start, bots))
        elif isinstance(source, str | os.PathLike) and is_saved_game(source):
            self._screen.open_saved(path_of(source).absolute(), bots)
        else:
            self._screen.play_on(case_in(source), bots, seed or 0)
        self._view.redraw()

    def _refer(self, case: Case) -> None:
        if self.on_referee:
            self.on_referee(case)
            return
        referee = uu_explore.referee(case)
        referee.on_play = self._play_on_from_referee
        # It shows every hand, so it is closed as soon as the table is wanted again.
        self._screen.stand_aside(lambda: self._open_beneath(None))
        self._open_beneath(referee)

    def _play_on_from_referee(self, case: Case) -> None:
        self._screen.play_on(case)
        self._view.redraw()

    def __repr__(self) -> str:
        match = self._screen.match
        title = match.hot_seat.state.rules.title if match else "set-up"
        return f"<Table: {title}. Run the cell to play.>"
