"""`uu.tournament`: a class's bots, played against each other two at a time."""

from __future__ import annotations

import os
import secrets
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from numbers import Real
from typing import Any, TypeAlias

from uu_explore.analysis.intervals import share
from uu_explore.analysis.simulation.results import game_seed
from uu_explore.analysis.simulation.workers import has_processes
from uu_explore.api.cards import Sets, loaded
from uu_explore.api.game import new_game, state_of
from uu_explore.api.simulating.plan import Player
from uu_explore.api.simulating.progress import progress_bar
from uu_explore.classroom.tournaments.entrants import read_entrants
from uu_explore.classroom.tournaments.in_process import InProcessRunner
from uu_explore.classroom.tournaments.runner import Runner
from uu_explore.classroom.tournaments.standings import Standing, standings_html, standings_text
from uu_explore.classroom.tournaments.umpire import Fault
from uu_explore.core.document import node_of
from uu_explore.core.errors import InputError
from uu_explore.core.ruleset import OptionValue
from uu_explore.games.registry import DEFAULT_GAME

Entrant: TypeAlias = "str | os.PathLike[str] | Player"
Played = tuple[tuple[str, str], list[str]]
"""The two bots of a game, and its winners."""

_MOST_GAMES = 100_000
_MOST_SECONDS = 600


@dataclass(frozen=True, repr=False)
class Tournament:
    """How a tournament ended. Make one with `tournament`.

    >>> result = uu.tournament(["greedy", "random"], games=2, seed=1)
    >>> [standing.games for standing in result.standings], result.withdrawn
    ([2, 2], {})
    """

    standings: tuple[Standing, ...]
    """Best first. Each has its `name`, `wins`, `games`, and a 95% interval `low` to `high`."""
    withdrawn: Mapping[str, str]
    """Why, for each bot that could not play on. Its games do not count."""
    seed: int
    interrupted: bool

    def __repr__(self) -> str:
        return standings_text(self.standings, self.withdrawn, self.interrupted)

    def _repr_html_(self) -> str:
        return standings_html(self.standings, self.withdrawn, self.interrupted)


def tournament(
    bots: Entrant | Iterable[Entrant] | Mapping[str, Entrant],
    *,
    game: str = DEFAULT_GAME,
    games: int = 40,
    seed: int | None = None,
    options: Mapping[str, OptionValue] | None = None,
    sets: Sets = (),
    seconds: float = 3,
    trust: bool = False,
    progress: bool = True,
    base: str | None = None,
    copies: Mapping[str, int] | None = None,
) -> Tournament:
    """Give each bot about so many two-player `games`, against the others in turn.

    `bots` are functions, the names of built-in bots, and folders, zips or files from `hand_in`.
    A bot is code, and can do whatever you can, so files are run only with `trust=True`. One that
    crashes, hoards memory, or takes over `seconds` for a choice, is withdrawn. The rest play on.
    In JupyterLite the bots share the notebook's process, and their memory is not limited.

    >>> uu.tournament(["random", "greedy"], games=6, seed=1).standings[0].name
    'greedy'
    """
    games = node_of(games).integer("games", 1, _MOST_GAMES)
    if not (isinstance(seconds, Real) and 0 < float(seconds) <= _MOST_SECONDS):
        raise InputError(f"seconds must be a number above 0, and at most {_MOST_SECONDS}.")
    seed = secrets.randbelow(10**9) if seed is None else seed
    given = loaded(sets)
    first = new_game(game, seed=seed, options=options, sets=given, base=base, copies=copies)
    start = state_of(first).start
    arguments: dict[str, Any] = {"game": start.game, "options": dict(start.options)}
    arguments |= {"base": start.rules.base or None, "copies": dict(start.copies)}
    arguments["sets"] = [each if isinstance(each, str) else each.text for each in given]
    entrants = read_entrants(bots, trust)
    withdrawn, played = dict(entrants.unreadable), list[Played]()
    schedule = list(_schedule(list(entrants.sources), games))
    interrupted = False
    kind = Runner if has_processes() else InProcessRunner
    with (
        kind(entrants.sources, arguments, float(seconds)) as runner,
        progress_bar(len(schedule), progress) as bar,
    ):
        try:
            for pair, deal in schedule:
                if not withdrawn.keys() & set(pair):
                    result = runner.play(pair, game_seed(start.seed, deal))
                    if isinstance(result, Fault):
                        withdrawn[result.bot] = result.reason
                    else:
                        played.append((pair, result))
                bar.update()
        except KeyboardInterrupt:
            interrupted = True
    standing = [name for name in entrants.sources if name not in withdrawn]
    return Tournament(_standings(standing, played), withdrawn, start.seed, interrupted)


def _schedule(names: Sequence[str], games: int) -> Iterator[tuple[tuple[str, str], int]]:
    """Rounds by the circle method. A pair plays one deal twice, changing seats."""
    ring: list[str | None] = [*names, *[None] * (len(names) % 2)]
    # With an odd number, each bot sits out one round of every cycle.
    rounds = -(-games * (len(ring) - 1) // (2 * (len(names) - 1)))
    deals = count()
    for _ in range(rounds):
        for one, other in zip(ring[: len(ring) // 2], reversed(ring), strict=False):
            if one is not None and other is not None:
                deal = next(deals)
                yield from (((one, other), deal), ((other, one), deal))
        ring.insert(1, ring.pop())


def _standings(names: Sequence[str], played: Sequence[Played]) -> tuple[Standing, ...]:
    counting = [(pair, winners) for pair, winners in played if set(pair) <= set(names)]
    games = Counter(name for pair, _ in counting for name in pair)
    wins = Counter(winners[0] for _, winners in counting if len(winners) == 1)
    rows = []
    for name in names:
        _, low, high = share(wins[name], games[name]) if games[name] else (0, 0, 1)
        rows.append(Standing(name, wins[name], games[name], low, high))
    return tuple(sorted(rows, key=lambda row: (-row.wins / max(1, row.games), row.name)))
