"""Telling apart the things that play can start from: a game's name, a saved game, or a case."""

from __future__ import annotations

import os
import re

from uu_explore.api.case import Case, load_case
from uu_explore.api.game import Game
from uu_explore.cases.reading.options import read_game
from uu_explore.cases.saving.saved import MAX_SAVED_BYTES
from uu_explore.core.document import node_of, plain_text
from uu_explore.core.errors import InputError
from uu_explore.core.files import path_of, read_text
from uu_explore.core.words import suggest
from uu_explore.games.registry import GAMES

Source = Game | Case | str | os.PathLike[str]


def game_named(source: object) -> str | None:
    """The id of the game that this is a name of, if it is one."""
    if isinstance(source, str):
        try:
            return read_game(node_of(source)).id
        except InputError:
            pass
    return None


def is_saved_game(source: Source) -> bool:
    if not isinstance(source, str | os.PathLike) or not os.path.isfile(os.path.expanduser(source)):
        return False
    text = plain_text(read_text(path_of(source), MAX_SAVED_BYTES))
    return bool(re.search(r"^(seed|turns):", text, re.MULTILINE))


def case_in(source: Case | str | os.PathLike[str]) -> Case:
    """As `load_case`, but a misspelt game's name gets its own hint."""
    try:
        return source if isinstance(source, Case) else load_case(source)
    except InputError:
        if isinstance(source, str) and len(source) < 30 and (hint := suggest(source, GAMES)):
            raise InputError(f"no game, file or ruling is called '{source}'.{hint}") from None
        raise
