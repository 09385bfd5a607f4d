"""What is kept of a simulation: a row for each game, and the moves of the longest chains."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from uu_explore.analysis.simulation.luck import Gifts
from uu_explore.analysis.simulation.match import Played
from uu_explore.core.chance import Dice
from uu_explore.core.ruleset import OptionValue
from uu_explore.core.words import listed, with_copies

CHAINS_KEPT = 20
_SEED_BITS = 48
"""So that a game's seed survives a spreadsheet."""


def game_seed(seed: int, number: int) -> int:
    """The seed of game `number` in a simulation with this `seed`."""
    return Dice(Dice(seed).next() + number).next() >> (64 - _SEED_BITS)


@dataclass(frozen=True)
class Setting:
    """What all the games have in common."""

    game: str
    title: str
    seed: int
    bots: tuple[str, ...]
    """By seat. Two seats have the same name only if they have the same bot."""
    options: Mapping[str, OptionValue]
    house: Mapping[str, OptionValue]
    """The options that came from saved house rules."""
    sets: tuple[str, ...]
    cards: tuple[str, ...]
    """Names, by the ids in `Played.dealt`."""
    base: str = ""
    copies: Mapping[str, int] = field(default_factory=dict)
    players: tuple[str, ...] = ()
    first: int | None = None
    """The seat that was told to start every game."""
    gifts: Gifts = ()
    paired: bool = False
    """Whether its chance is `SharedLuck`."""
    position: str = ""
    """Where the games start, in words, if not with a deal."""
    notes: tuple[str, ...] = ()
    """What became of that position's hidden cards."""

    @property
    def is_even(self) -> bool:
        """Whether nothing but chance, the bots and who goes first tells the seats apart."""
        return not (self.position or self.gifts)

    def head_starts(self) -> list[str]:
        """Such as `Bo goes first` and `Ada is given Neigh`."""
        first = [] if self.first is None else [f"{self.players[self.first]} goes first"]
        given = {
            player: [card for to, card in self.gifts if to == player] for player, _ in self.gifts
        }
        return first + [
            f"{to} is given {listed(with_copies(cards))}" for to, cards in given.items()
        ]

    def changed_copies(self) -> str:
        """Such as `no Neigh and 3 of Yay`."""
        counts = self.copies.items()
        return listed(f"{count} of {card}" if count else f"no {card}" for card, count in counts)


class Record(NamedTuple):
    """The moves of a game with a long chain. Records sort longest first."""

    shortness: int
    number: int
    picks: Sequence[int]


@dataclass
class Results:
    """The finished games, by number."""

    rows: dict[int, Played] = field(default_factory=dict)
    """By the game's number, with players by seat."""
    records: list[Record] = field(default_factory=list)

    def add(self, number: int, played: Played, picks: Sequence[int]) -> None:
        self.merge(Results({number: played}, [Record(-played.links, number, picks)]))

    def merge(self, other: Results) -> None:
        self.rows.update(other.rows)
        self.records = sorted(self.records + other.records)[:CHAINS_KEPT]

    def games(self) -> list[Played]:
        return [self.rows[number] for number in sorted(self.rows)]

    def wins(self, seats: int) -> list[int]:
        return [sum(seat in (g.winners or ()) for g in self.rows.values()) for seat in range(seats)]


class Failure(NamedTuple):
    """Why play stopped; and if a bot was at fault, the game and its moves until then."""

    cause: str
    number: int | None = None
    picks: tuple[int, ...] = ()


class Batch(NamedTuple):
    """What a worker sends back for some games."""

    results: Results
    failure: Failure | None
    seconds: float


def columns(setting: Setting) -> list[str]:
    """The headings of a simulation's table."""
    seats = range(1, len(setting.bots) + 1)
    return [
        *("game", "seed", "first", "ending", "winner", "winning_bot"),
        *("turns", "decisions", "longest_chain"),
        *(f"{column}_{seat}" for column in ("bot", "score") for seat in seats),
    ]


def table_rows(setting: Setting, results: Results) -> Iterator[tuple[int | str | None, ...]]:
    """A row of `columns` for each game. Seats count from 1."""
    for number, game in sorted(results.rows.items()):
        winners = game.winners
        ending = "abandoned" if winners is None else ("all lose", "win", "shared")[len(winners[:2])]
        seat = winners[0] if winners and ending == "win" else None
        yield (
            number, game_seed(setting.seed, number), game.first + 1, ending,
            None if seat is None else seat + 1, None if seat is None else setting.bots[seat],
            game.turns, game.decisions, game.links, *setting.bots, *game.scores,
        )  # fmt: skip
