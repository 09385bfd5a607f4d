"""What `simulate` gives: a row for each game, and what the rows show."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from uu_explore.analysis.simulation import findings, tables
from uu_explore.analysis.simulation.comparison import compare
from uu_explore.analysis.simulation.findings import Evidence
from uu_explore.analysis.simulation.match import Played
from uu_explore.analysis.simulation.results import CHAINS_KEPT, Results, columns, table_rows
from uu_explore.api.game import Game
from uu_explore.api.simulating.plan import BotFault, Plan
from uu_explore.api.simulating.progress import progress_bar
from uu_explore.core.document import node_of
from uu_explore.core.errors import InputError
from uu_explore.core.files import path_of, write_atomically
from uu_explore.core.line import Line
from uu_explore.render import simulation as render

if TYPE_CHECKING:
    import pandas
    from matplotlib.figure import Figure

_MOST_TABLED = 100_000


class Finding:
    """One thing that a simulation shows: a `sentence`, a `table` and a `plot()`.

    >>> list(uu.simulate(games=10, seed=1).first_player().table.columns)
    ['share', 'low', 'high', 'wins']
    """

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self.sentence = evidence.sentence

    @cached_property
    def table(self) -> pandas.DataFrame:
        """The estimates, with `low` and `high` as the bounds of a 95% interval."""
        import pandas

        evidence = self._evidence
        names = (evidence.value, "low", "high")
        rows = [dict(zip(names, e.interval, strict=True), **e.more) for e in evidence.estimates]
        labels = pandas.Index([each.label for each in evidence.estimates], name=evidence.label)
        return pandas.DataFrame(rows, labels)

    def plot(self) -> Figure:
        """A matplotlib figure, to change or to save with `savefig`."""
        from uu_explore.render.plots import plot

        return plot(self._evidence)

    def __repr__(self) -> str:
        return render.evidence_text(self._evidence)

    def _repr_html_(self) -> str:
        return render.evidence_html(self._evidence)


class Simulation:
    """Many games, and what they show. Make one with `simulate`.

    It has the number of `games` played, the `seconds` that play took, its `seed`, the names of
    its `bots` by seat, and whether it was `interrupted` before the end.

    >>> simulation = uu.simulate(games=5, seed=1)
    >>> len(simulation.table), simulation.replay(0).question
    (5, None)
    """

    def __init__(self, plan: Plan, results: Results, asked: int, seconds: float) -> None:
        self._plan = plan
        self._setting = plan.setting
        self._results = results
        self._asked = asked
        self.games = len(results.rows)
        self.seconds = seconds
        self.seed = self._setting.seed
        self.bots = self._setting.bots
        self.interrupted = self.games < asked

    @property
    def decisions(self) -> int:
        """Players' answers to questions that had more than one option."""
        return sum(game.decisions for game in self._results.rows.values())

    @property
    def wins(self) -> list[int]:
        """By seat. A shared win counts for each who shares it."""
        return self._results.wins(len(self.bots))

    @cached_property
    def table(self) -> pandas.DataFrame:
        """A row for each game. Seats count from 1."""
        import pandas

        rows = table_rows(self._setting, self._results)
        return pandas.DataFrame(rows, columns=columns(self._setting)).astype({"winner": "Int64"})

    def hands(self) -> pandas.DataFrame:
        """A row for each card of each opening hand, with whether its player `won`."""
        import pandas

        self._tabled(self.games)
        rows = tables.hand_rows(self._setting, self._results)
        return pandas.DataFrame(rows, columns=tables.HAND_COLUMNS)

    def turns(self, games: int | None = None) -> pandas.DataFrame:
        """A row for each player as each turn starts, in the first so many `games` or in all.

        Turns are not kept, so this plays those games again.
        """
        import pandas

        count = self.games if games is None else node_of(games).integer("games", 1, _MOST_TABLED)
        rows: list[tables.Row] = []
        numbers = self._tabled(count)
        with progress_bar(len(numbers), wanted=True) as bar:
            for number in numbers:
                played, (_, match) = self._results.rows[number], self._plan.match(number)
                rows += tables.turn_rows(self._setting, number, played, match, self._picks(number))
                bar.update()
        return pandas.DataFrame(rows, columns=tables.TURN_COLUMNS)

    def first_player(self) -> Finding:
        """Wins by place in turn order; from a position, by player."""
        return Finding(findings.first_player(self._setting, self._played()))

    def by_bot(self) -> Finding:
        """Each bot's share of the wins."""
        return Finding(findings.by_bot(self._setting, self._played()))

    def lengths(self) -> Finding:
        """How many turns the games took."""
        return Finding(findings.lengths(self._played()))

    def chain_depths(self) -> Finding:
        """How many links each game's longest chain had."""
        return Finding(findings.chain_depths(self._played()))

    def card_effects(self) -> Finding:
        """What being dealt each card adds to the chance of winning."""
        if not self._setting.is_even:
            raise InputError(
                "card_effects needs hands that chance alone has dealt, and here some cards were "
                "chosen. Simulate with and without the card, and compare the two."
            )
        return Finding(findings.card_effects(self._setting, self._played()))

    def compare(self, other: Simulation) -> Finding:
        """This simulation's figures minus another's.

        With one seed for both, the games are compared in pairs, and the finding says how much
        that narrowed the intervals. Simulate both with `paired=True` to gain the most.
        """
        if not isinstance(other, Simulation):
            raise InputError(f"compare takes another simulation, not {other!r:.60}.")
        if not (self.games and other.games):
            raise InputError("no game was finished, so there is nothing to compare.")
        sides = ((each._setting, each._results.rows) for each in (self, other))
        return Finding(compare(*sides))

    def longest_chains(self, count: int = 5) -> list[Game]:
        """The games with the longest chains, each stopped there, and ready for `stepper`."""
        count = node_of(count).integer("the number of chains", 1, CHAINS_KEPT)
        games = []
        for _, number, picks in self._results.records[:count]:
            chain = self._results.rows[number].chain
            whole = self._plan.game(number, picks)
            games.append(game := whole._at(_after_chain(whole._state.line, chain)))
            numbers = [steps[0].chain for steps in game.trace.chains]
            game._opens_at = numbers.index(chain) if chain in numbers else None
        return games

    def replay(self, number: int) -> Game:
        """One whole game, by its number in `table`, played again with its trace."""
        number = node_of(number).integer("the game's number", 0, self._asked - 1)
        if number not in self._results.rows:
            raise InputError(f"game {number} was not finished.")
        return self._plan.game(number, self._picks(number))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write `table` as CSV."""
        write_atomically(path_of(path), render.table_csv(self._setting, self._results))

    def _picks(self, number: int) -> Sequence[int]:
        """The choices of a finished game, which is played again unless they were kept."""
        for record in self._results.records:
            if record.number == number:
                return record.picks
        with suppress(BotFault):
            played, picks = self._plan.play(number)
            if played == self._results.rows[number]:
                return picks
        raise InputError(
            f"game {number} goes differently when played again: a bot has a time limit, "
            "a memory, or randomness of its own."
        )

    def _tabled(self, count: int) -> list[int]:
        if count > _MOST_TABLED:
            raise InputError(f"a table of hands or turns is for up to {_MOST_TABLED:,} games.")
        return sorted(self._results.rows)[:count]

    def _played(self) -> list[Played]:
        if not self.games:
            raise InputError("no game was finished, so there is nothing to show.")
        return self._results.games()

    def _summary(self) -> render.Summary:
        return render.Summary(self._setting, self._results, self._asked, self.seconds)

    def __repr__(self) -> str:
        return self._summary().text()

    def _repr_html_(self) -> str:
        return self._summary().html()


def _after_chain(end: Line, chain: int) -> Line:
    return next((line for line in end.history() if line.machine.chain > chain), end)
