"""The workshop as a notebook widget."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping

from uu_explore.api.cards import CardSet, Sets, load_cards
from uu_explore.api.game import Game, game_of, new_game, state_of
from uu_explore.cases.custom_cards.lists import SPREADSHEETS
from uu_explore.cases.custom_cards.sets import UNNAMED
from uu_explore.cases.library import is_yaml_text
from uu_explore.cases.playing import GameState
from uu_explore.cases.saving.start import Start
from uu_explore.core.errors import InputError
from uu_explore.core.files import path_of
from uu_explore.core.ruleset import OptionValue
from uu_explore.games.registry import DEFAULT_GAME
from uu_explore.screens.workshop.saving import CardFile, text_of
from uu_explore.screens.workshop.screen import FIRST_CARD, WorkshopScreen
from uu_explore.widgets.table import Table
from uu_explore.widgets.view import ScreenWidget


def workshop(
    source: str | os.PathLike[str] | CardSet | None = None,
    *,
    game: str = DEFAULT_GAME,
    players: Iterable[str] | int = 3,
    seed: int | None = None,
    options: Mapping[str, OptionValue] | None = None,
    sets: Sets = (),
    folder: str | os.PathLike[str] = ".",
) -> Workshop:
    """Write a card, and see what it says, what it does, and what it is worth.

    `source` is a card file, which need not exist yet, or YAML text, or a set. Text with no file
    is saved in `folder`. The other arguments are those of the games that it is tried in.

    >>> uu.workshop("my-cards.yaml")
    <Workshop: my-cards.yaml. Run the cell to write a card.>
    """
    setting = state_of(new_game(game, players, seed=seed, options=options, sets=sets)).start
    if not setting.rules.takes_own_cards:
        raise InputError(f"the workshop is for Unstable Unicorns, not for {setting.rules.title}.")
    path, opened = path_of(folder).absolute() / f"{UNNAMED}.yaml", None
    if isinstance(source, str | os.PathLike) and os.fspath(source).lower().endswith(SPREADSHEETS):
        source = load_cards(source)  # it is saved as a card file, and the list is left alone
    if isinstance(source, CardSet):
        text, path = source.text, path.with_stem(source.name)
    elif isinstance(source, str) and is_yaml_text(source):
        text = "\n".join(source.lstrip("\r\n").splitlines()) + "\n"
    else:
        path = path if source is None else path_of(source).absolute()
        opened = text_of(path) if os.path.lexists(path) else None
        text = FIRST_CARD if opened is None else opened
    return Workshop(text, CardFile(path, opened), setting)


class Workshop(ScreenWidget):
    """Make one with `workshop`.

    Set `on_play` to a function to be given each game that is dealt; otherwise a table opens
    beneath the workshop.

    >>> uu.workshop("cards: {Jane: {type: basic unicorn}}").cards.cards
    {'Jane': 'No effect.'}
    """

    def __init__(self, text: str, file: CardFile, setting: Start) -> None:
        self.on_play: Callable[[Game], object] | None = None
        self._screen = WorkshopScreen(text, file, setting, self._play)
        super().__init__(self._screen)

    @property
    def text(self) -> str:
        """The card file as it is typed, mistakes and all."""
        return self._screen.text

    @property
    def cards(self) -> CardSet:
        """The cards as they are typed, for `sets=`. Raises InputError if there is a mistake."""
        draft = self._screen.preview.draft
        if draft.cards is None:
            raise draft.problems[0]
        return CardSet(draft.cards)

    def _play(self, dealt: GameState) -> None:
        if self.on_play:
            self.on_play(game_of(dealt))
            return
        if not self._beneath:
            self._open_beneath(Table(self._screen.file.path.parent / "saved-games"))
        self._beneath.play_on(game_of(dealt))

    def __repr__(self) -> str:
        return f"<Workshop: {self._screen.file.path.name}. Run the cell to write a card.>"
