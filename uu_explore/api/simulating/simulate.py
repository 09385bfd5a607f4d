"""Running a simulation: here, on every core, or on any executor."""

from __future__ import annotations

import secrets
import sys
import warnings
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import closing, nullcontext
from functools import partial
from time import perf_counter
from typing import TYPE_CHECKING, Any

from uu_explore.analysis.simulation.results import Batch, Failure, Results
from uu_explore.analysis.simulation.workers import process_pool, run_batches, usable_cores
from uu_explore.api.cards import Sets, loaded
from uu_explore.api.game import Game
from uu_explore.api.simulating.plan import Plan, Player, play_packed
from uu_explore.api.simulating.planning import dealing_plan, position_plan, with_head_starts
from uu_explore.api.simulating.progress import progress_bar
from uu_explore.api.simulating.simulation import Simulation
from uu_explore.api.sources import Source, game_named
from uu_explore.api.view import View
from uu_explore.core.document import node_of
from uu_explore.core.errors import InputError
from uu_explore.core.ruleset import OptionValue
from uu_explore.core.words import counted
from uu_explore.games.registry import DEFAULT_GAME

if TYPE_CHECKING:
    from tqdm import tqdm

MOST_GAMES = 10_000_000
MOST_PROCESSES = 256
_MOST_WORKERS = 10_000
_UNKNOWN_WORKERS = 64
"""How many an executor is fed for, unless `workers` says."""
_TRIAL_SECONDS = 0.2
_SECONDS_WORTH_WORKERS = 2.5
"""Seconds of play left, below which starting processes would cost more than it saves."""


class SimulationError(InputError):
    """A bot or a worker failed.

    `finished` is the simulation of the games done by then, and `game` the moment at which a bot
    failed, or None.

    >>> try:
    ...     uu.simulate(games=2, bots=lambda view: "Ada cheats", workers=1)
    ... except uu.SimulationError as problem:
    ...     print(problem.finished.games, problem.game.question.player)
    0 Ada
    """

    finished: Simulation
    game: Game | None = None


def simulate(
    game: Source | View = DEFAULT_GAME,
    *,
    games: int = 1000,
    players: Iterable[str] | int = 2,
    bots: str | Player | Iterable[str | Player] | Mapping[str, str | Player] = "greedy",
    seed: int | None = None,
    options: Mapping[str, OptionValue] | None = None,
    sets: Sets = (),
    workers: int | None = None,
    executor: Executor | None = None,
    progress: bool = True,
    base: str | None = None,
    copies: Mapping[str, int] | None = None,
    first: str | None = None,
    give: Mapping[str, str | Iterable[str]] | None = None,
    paired: bool = False,
) -> Simulation:
    """Have bots play many games. An interrupt stops it, and returns the games that are done.

    `game` is a game's name; or a position to play on from: a Game, a View, a saved game's file,
    or anything that `load_case` takes. Unknown cards are dealt afresh for each game.

    `bots` are names, or functions from a view to an option, repeated round the seats; different
    ones take turns to go first. `workers` is how many processes play, by default one for each
    core; or `executor` is any `concurrent.futures.Executor`. Neither changes the results.
    `options`, `sets`, `base`, `copies` and `first` are as for `new_game`.

    `give` puts cards in opening hands, each in place of another: `{"Ada": "Neigh"}`. Simulations
    with one seed share their luck if they are `paired`, as any with `give` is: see `compare`.

    >>> simulation = uu.simulate("diamond", games=10, players=3, seed=1)
    >>> simulation.games, len(simulation.wins)
    (10, 3)
    """
    count = node_of(games).integer("games", 1, MOST_GAMES)
    if workers is not None:
        most = MOST_PROCESSES if executor is None else _MOST_WORKERS
        workers = node_of(workers).integer("workers", 1, most)
    if executor is not None and not isinstance(executor, Executor):
        raise InputError(
            "executor must be a concurrent.futures.Executor. With Dask, pass client.get_executor()."
        )
    seed = secrets.randbelow(10**9) if seed is None else seed
    players = list(players) if isinstance(players, Iterator) else players
    deal: dict[str, Any] = {"options": options, "sets": loaded(sets), "copies": copies}
    if name := game_named(DEFAULT_GAME if game is None else game):
        plan = dealing_plan({"game": name, "players": players, "seed": seed, **deal}, base, bots)
        plan = with_head_starts(plan, first, give)
    else:
        deal |= {"players": not isinstance(players, int) or players != 2, "base": base}
        plan = position_plan(game, seed, bots, deal | {"first": first, "give": give})
    plan.paired = node_of(paired).boolean("paired") or bool(plan.gifts)
    run = _Run(plan, count)
    with progress_bar(count, progress) as run.bar:
        try:
            run.play(workers, executor)
        except KeyboardInterrupt:
            run.failure = None
    simulation = Simulation(run.plan, run.results, count, run.seconds)
    if run.failure:
        raise _error(run.failure, run.plan, simulation)
    return simulation


class _Run:
    """A simulation under way: the results so far, and the failure that stopped it, if any."""

    bar: tqdm[Any]

    def __init__(self, plan: Plan, count: int) -> None:
        self.plan = plan
        self.count = count
        self.results = Results()
        self.failure: Failure | None = None
        self.seconds = 0.0
        """By the clock on the wall, leaving out reading the cards and starting the workers."""

    def play(self, workers: int | None, executor: Executor | None) -> None:
        if executor is None and workers is None:
            self._play_here(until=_TRIAL_SECONDS)
            left = self.seconds * (self.count / max(1, len(self.results.rows)) - 1)
            workers = usable_cores() if left > _SECONDS_WORTH_WORKERS else 1
        numbers = range(len(self.results.rows), self.count)
        if self.failure or not numbers:
            return
        workers = min(workers or _UNKNOWN_WORKERS, len(numbers))
        if (executor is None and workers == 1) or (packed := self._packed()) is None:
            self._play_here()
            return
        try:
            with process_pool(workers) if executor is None else nullcontext(executor) as pool:
                self._play_on_pool(packed, numbers, pool, workers)
        except Exception as problem:
            reason = str(problem).strip().partition("\n")[0][:300]
            self.failure = Failure(
                f"a worker failed with {type(problem).__name__} ({reason}). "
                "With workers=1 and no executor, the games are played in this process."
            )

    def _packed(self) -> bytes | None:
        """The plan as bytes for the workers; or None, with a warning, if it cannot be pickled."""
        try:
            return self.plan.packed()
        except Exception as problem:
            warnings.warn(
                f"a bot cannot be sent to other processes ({problem}), so this one plays every "
                "game. To use more, keep open files, locks and widgets out of what the bot uses.",
                stacklevel=4,
            )
            return None

    def _play_here(self, until: float = float("inf")) -> None:
        for number in range(len(self.results.rows), self.count):
            batch = self.plan.play_all(range(number, number + 1))
            self.seconds += batch.seconds
            self._record(batch)
            if self.failure or self.seconds > until:
                return

    def _play_on_pool(self, packed: bytes, numbers: range, pool: Executor, workers: int) -> None:
        earlier, began = self.seconds, float("inf")
        task = partial(play_packed, packed)
        with closing(run_batches(task, numbers, pool, workers)) as batches:
            for batch in batches:
                began = min(began, perf_counter() - batch.seconds)
                self.seconds = earlier + perf_counter() - began
                self._record(batch)
                if batch.failure:
                    return

    def _record(self, batch: Batch) -> None:
        self.results.merge(batch.results)
        self.failure = batch.failure
        self.bar.update(len(batch.results.rows))


def _error(failure: Failure, plan: Plan, finished: Simulation) -> SimulationError:
    kept = f"This error's .finished has what was played ({counted(finished.games, 'game')})"
    if failure.number is not None:
        kept += ", and its .game has that moment"
    where = " In a notebook, the error is sys.last_value." if "IPython" in sys.modules else ""
    error = SimulationError(f"{failure.cause}\n{kept}.{where}")
    error.finished = finished
    if failure.number is not None:
        error.game = plan.game(failure.number, failure.picks)
    return error
