"""The stepper: a notebook widget that steps through a case, or a chain of a game."""

from __future__ import annotations

import os
from numbers import Integral

from uu_explore.api.case import Case, load_case, verdict_of
from uu_explore.api.game import Game, chain_of_interest, state_of
from uu_explore.api.review import Review, parts_of
from uu_explore.core.document import node_of
from uu_explore.core.errors import InputError
from uu_explore.render.answer import title
from uu_explore.render.stepping.story import Story, default_story, seat_of
from uu_explore.screens.stepper import StepperScreen
from uu_explore.screens.table.game_review import ReviewScreen
from uu_explore.widgets.view import ScreenWidget


def stepper(
    source: Case | Game | Review | str | os.PathLike[str],
    *,
    chain: int | None = None,
    player: str | None = None,
    hide: bool = False,
) -> Stepper:
    """Step through a case, or one chain of a game.

    `source` is a case, a game, or anything that `load_case` takes. `chain` is a place in
    `game.trace.chains`, the last by default. `player` shows only what that player may know.
    `hide` keeps back the verdict and each step until it is reached, in saved output too.
    A game's review is shown whole, and each move that it lists opens in the stepper.

    >>> uu.stepper("super-neigh-cannot-be-neighed")
    <Stepper: Can I Neigh a Super Neigh?>
    """
    hide = node_of(hide).boolean("hide")
    if isinstance(source, Review):
        if chain is not None or player is not None or hide:
            raise InputError(
                "'chain', 'player' and 'hide' are not for a review: it is shown whole."
            )
        game, reviewer = parts_of(source)
        return Stepper(game, ReviewScreen(reviewer, state_of(game).rules))
    if isinstance(source, Game):
        chain = chain_of_interest(source) if chain is None else chain
        story = _at_chain(Story(state_of(source).line, state_of(source).rules), chain)
    elif chain is not None:
        raise InputError("'chain' is for games: a case is shown whole.")
    else:
        source = source if isinstance(source, Case) else load_case(source)
        story = default_story(verdict_of(source))
    return Stepper(source, StepperScreen(story, seat_of(story.line, player), hide))


def _at_chain(story: Story, chain: int | None) -> Story:
    """The story of one chain of a game; with None, of its last."""
    count = len(story.chains)
    if chain is None:
        return story.at_chain(-1) if count else story
    if not isinstance(chain, Integral) or not -count <= chain < count:
        has = f"chains 0 to {count - 1}" if count else "no chain yet"
        raise InputError(f"there is no chain {chain!r}: this game has {has}.")
    return story.at_chain(int(chain))


class Stepper(ScreenWidget):
    """Make one with `stepper`. The browser calls Python only for a new line, chain or viewer.

    >>> uu.stepper("neigh-a-neigh").game.players
    ('Ada', 'Bo')
    """

    def __init__(self, source: Case | Game, screen: StepperScreen | ReviewScreen) -> None:
        self._source = source
        self._screen = screen
        super().__init__(screen)

    @property
    def game(self) -> Game:
        """The game at the end of the line that is shown, to play on from in code."""
        start = self._source if isinstance(self._source, Game) else self._source.game(moves=False)
        return Game(state_of(start).start, self._screen.story.line)

    def __repr__(self) -> str:
        return f"<Stepper: {title(self._screen.story)}>"
