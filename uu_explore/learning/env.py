"""`uu.env`, which can be imported without the packages that it needs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Set
from importlib.util import find_spec
from numbers import Integral
from typing import TYPE_CHECKING

from uu_explore.api.cards import Sets, split_sets
from uu_explore.api.game import NAMES
from uu_explore.cases.saving.start import read_deal
from uu_explore.core.document import node_of
from uu_explore.core.errors import InputError
from uu_explore.core.ruleset import OptionValue
from uu_explore.core.words import listed
from uu_explore.games.registry import DEFAULT_GAME

if TYPE_CHECKING:
    from uu_explore.learning.environment import Environment


def env(
    game: str = DEFAULT_GAME,
    players: Iterable[str] | int = 2,
    *,
    options: Mapping[str, OptionValue] | None = None,
    sets: Sets = (),
    base: str | None = None,
    copies: Mapping[str, int] | None = None,
    max_steps: int = 10_000,
    render_mode: str | None = None,
) -> Environment:
    """A game as a PettingZoo AEC environment. It needs the extra "learning".

    The game is set up as by `new_game`, except that saved house rules never apply. It is cut
    short after `max_steps` answers. At its end a winner's reward is 1, and anyone else's is -1.

    >>> env = uu.env("unocorns", players=3)
    >>> env.reset(seed=1)
    >>> env.possible_agents
    ['player_0', 'player_1', 'player_2']
    """
    if missing := [name for name in ("pettingzoo", "gymnasium") if not find_spec(name)]:
        raise InputError(
            f"an environment needs {listed(missing)}. Install uu-explore with its extra "
            "'learning': in a clone, pip install \".[learning]\"."
        )
    from uu_explore.learning.environment import RENDER_MODES, Environment

    if isinstance(players, int | Integral):
        if not 0 <= int(players) <= len(NAMES):
            raise InputError(f"no game here is for {players} players.")
        players = [f"player_{seat}" for seat in range(int(players))]
    elif isinstance(players, Iterable) and not isinstance(players, str):
        players = sorted(map(str, players)) if isinstance(players, Set) else list(players)
    expansions, own = split_sets(sets)
    deck = {"base": base, "copies": copies, "sets": expansions}
    root = node_of({"game": game, "players": players, "seed": 0, "options": options} | deck)
    return Environment(
        read_deal(root, root.entries("the arguments"), own),
        node_of(max_steps).integer("max_steps", 1, 10**9),
        None if render_mode is None else node_of(render_mode).one_of("render_mode", RENDER_MODES),
    )
