"""What `Game.review` gives."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

import uu_explore
from uu_explore.analysis.review.chances import Swing
from uu_explore.analysis.review.moments import Moment
from uu_explore.analysis.review.reviewer import COSTLY, PLAYOUTS, Reviewer
from uu_explore.api.game import Game, state_of
from uu_explore.api.hint import read_budget
from uu_explore.api.listing import Listing
from uu_explore.cases.saving.start import MAX_SEED
from uu_explore.core.document import node_of
from uu_explore.core.questions import Option
from uu_explore.render.review.page import review_still, review_text
from uu_explore.render.review.words import assumptions, swing_text


@dataclass(frozen=True)
class Decision:
    """One move of a reviewed game. `better`, `loss`, `low` and `high` are for a costly one."""

    turn: int
    player: str
    move: Option
    verdict: str
    """`costly`, `unclear`, `no better found` or `not judged`."""
    better: Option | None
    loss: float | None
    """How much more of a chance to win `better` gave, from 0 to 1."""
    low: float | None = field(repr=False)
    high: float | None = field(repr=False)
    chances: dict[str, float] = field(repr=False, hash=False)
    """Each player's chance to win just before the move, with every hand in sight."""
    game: Game = field(repr=False)
    """The game as the question was asked."""


@dataclass(frozen=True)
class TurningPoint:
    """A move, or the luck just after it, that took `player`'s chance from `before` to `after`."""

    turn: int
    cause: str
    """`luck` or `choice`."""
    text: str
    player: str
    before: float
    after: float


class Review(Listing[Decision]):
    """Every real decision of a game, in order. Make one with `Game.review`.

    >>> case = uu.load_case('''
    ... players:
    ...   Ada: {hand: [Narwhal], stable: [Basic x6]}
    ...   Bo: {hand: [Basic], stable: [Basic x6]}
    ... shuffled: [Basic x9]
    ... ''')
    >>> worst = case.game().choose("Ada draws").review().costly[0]
    >>> worst.move.text, worst.better.text, worst.loss
    ('Ada draws', 'Ada plays Narwhal', 1.0)
    """

    def __init__(self, game: Game, reviewer: Reviewer) -> None:
        self._game = game
        self._reviewer = reviewer
        self._decisions = tuple(map(self._decision, reviewer.moments))

    @property
    def costly(self) -> tuple[Decision, ...]:
        """The moves that were shown to be costly, worst first."""
        found = (each for each in self._decisions if each.verdict == COSTLY)
        return tuple(sorted(found, key=lambda each: -(each.loss or 0)))

    @property
    def turning_points(self) -> tuple[TurningPoint, ...]:
        """The largest swings in the chances, in order."""
        return tuple(map(self._turning_point, self._reviewer.swings))

    @property
    def note(self) -> str:
        """What the figures assume."""
        return " ".join(assumptions(self._reviewer))

    def _decision(self, moment: Moment) -> Decision:
        verdict, better, loss = self._reviewer.judgements[moment]
        players, options = self._game.players, moment.options
        value, low, high = loss or (None, None, None)
        return Decision(
            moment.line.machine.turn,
            players[moment.seat],
            options[moment.taken],
            verdict,
            None if better is None else options[better],
            value,
            low,
            high,
            dict(zip(players, self._reviewer.before[moment], strict=True)),
            self._game._at(moment.line),
        )

    def _turning_point(self, swing: Swing) -> TurningPoint:
        turn, player = swing.line.machine.turn, self._game.players[swing.seat]
        return TurningPoint(turn, swing.cause, swing_text(swing), player, swing.before, swing.after)

    def _items(self) -> Sequence[Decision]:
        return self._decisions

    def __repr__(self) -> str:
        return review_text(self._reviewer)

    def _repr_html_(self) -> str:
        return review_still(self._reviewer)

    def _ipython_display_(self) -> None:
        """With a kernel, each move that is listed opens in the stepper."""
        uu_explore.stepper(self)._ipython_display_()


def parts_of(review: Review) -> tuple[Game, Reviewer]:
    """What a review wraps, for the package's own layers."""
    return review._game, review._reviewer


def review_of(
    game: Game, player: str | None, playouts: int | None, seconds: float | None, seed: int
) -> Review:
    players = game.players
    seats = range(len(players)) if player is None else [players.index(game.view(player).player)]
    budget = read_budget(playouts, seconds, PLAYOUTS)
    seed = node_of(seed).integer("seed", 0, MAX_SEED)
    reviewer = Reviewer(state_of(game).line, seats, seed, *budget)
    reviewer.work()
    return Review(game, reviewer)
