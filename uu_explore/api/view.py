"""A game as one player knows it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

from uu_explore.analysis.hidden.glance import Glance, glancing
from uu_explore.analysis.hidden.observation import Observation, orderless
from uu_explore.analysis.hidden.reasons import reason_seen
from uu_explore.analysis.hidden.record import record_of
from uu_explore.analysis.hidden.resample import Worlds
from uu_explore.analysis.hidden.views import question_seen, table_seen
from uu_explore.api.odds import Odds, guess_odds
from uu_explore.api.refusal import Refusal, public_refusal
from uu_explore.api.trace import Trace
from uu_explore.cases.reading.names import PlayerNames
from uu_explore.cases.saving.start import MAX_SEED
from uu_explore.core import questions
from uu_explore.core.document import node_of
from uu_explore.core.errors import InputError
from uu_explore.core.line import Line
from uu_explore.core.machine import Machine
from uu_explore.core.questions import Option, Question
from uu_explore.core.table import Spot, Table
from uu_explore.core.trace import steps_of
from uu_explore.core.words import fold
from uu_explore.render.citations import changed_options
from uu_explore.render.text.game import game_text

if TYPE_CHECKING:
    from uu_explore.api.game import Game
    from uu_explore.api.hint import Hint

T = TypeVar("T")


class View:
    """Exactly what one player may know. Make one with `Game.view`.

    Nothing is worked out until it is wanted. No attribute leads to the true game, but a view is
    no sandbox: code that sets out to cheat can read the process's memory.

    >>> game = uu.load_case("players: {Ada: {hand: [Yay]}, Bo: {hand: [Neigh]}}").game()
    >>> view = game.view("Ada")
    >>> view.cards("hand"), view.cards("hand", "Bo")
    (('Yay',), (None,))
    """

    def __init__(self, game: Game, seat: int) -> None:
        def derive(work: Callable[[Game, int], T]) -> T:
            return work(game, seat)

        def of_machine(work: Callable[[Machine, int], T]) -> T:
            return work(game._state.line.machine, seat)

        self._derive, self._of_machine = derive, of_machine
        self._seat = seat
        self._players = game.players

    @classmethod
    def _in_play(
        cls, replay: Callable[[], Game], m: Machine, seat: int, glance: Glance
    ) -> tuple[View, Question]:
        """The view, and question, of the seat that an untraced machine is asking.

        The machine may run on. `replay` makes this moment's game, only if its history is wanted.
        """
        view, question = cls.__new__(cls), m.question()
        assert question is not None
        view._derive = lambda work: work(replay(), seat)
        # These tell whether `m` has run on. A question that is put again has new answers.
        ask, answers = m.asking, m.answers
        view._of_machine = lambda work: work(
            m if m.asking is ask and m.answers is answers else replay()._state.line.machine, seat
        )
        view._seat, view._players = seat, m.players
        view.question, view._glance = question, glance
        return view, question

    @property
    def player(self) -> str:
        """Whose view this is."""
        return self._players[self._seat]

    @property
    def players(self) -> tuple[str, ...]:
        """The players, in clockwise order."""
        return self._players

    @cached_property
    def question(self) -> Question | None:
        """What the game waits for. It has options only if they are this player's, or a die's."""
        return self._of_line(question_seen)

    @property
    def winners(self) -> tuple[str, ...] | None:
        """None while the game goes on, and empty if everyone loses."""
        seats = self._glance.winners
        return None if seats is None else tuple(self._players[seat] for seat in seats)

    @property
    def scores(self) -> dict[str, int]:
        """Each player's Unicorns, or points."""
        return dict(zip(self._players, self._glance.scores, strict=True))

    @cached_property
    def trace(self) -> Trace:
        """Every step so far, without the names of the cards that this player did not see."""
        steps = self._of_line(lambda line, seat: steps_of(line.machine, line.events(), seat))
        return Trace(steps, self._of_line(lambda line, _: changed_options(line.machine)))

    def cards(self, zone: str, player: str | None = None) -> tuple[str | None, ...]:
        """The cards of a zone such as "hand", "stable" or "discard", with None for each unknown.

        A zone that players have one each of is this player's own, unless another is named.
        """
        if isinstance(zone, str) and (player is None or isinstance(player, str)):
            in_sight = self._glance.cards(zone, player)
            if in_sight is not None:
                return in_sight
        cards = self._table.cards
        zones = dict.fromkeys(spot.zone for spot in cards if not spot.zone.startswith("deck "))
        zone = node_of(zone).one_of("a zone", zones)
        owner = self.player if player is None else PlayerNames(self.players).find(str(player))
        found = cards.get(Spot(zone, owner)) or cards.get(Spot(zone), ())
        if zone == "deck":
            found = (*cards[Spot("deck top")], *found, *cards.get(Spot("deck bottom"), ()))
        return tuple(card.name for card in found)

    def why_not(self, move: Option | str) -> Refusal | None:
        """As `Game.why_not`, unless that would tell of a hidden card: then it says only so."""
        refusal = self._refusal(move)
        return (
            self._of_line(lambda line, _: public_refusal(refusal, line.machine))
            if refusal
            else None
        )

    def resample(self, seed: int = 0) -> Game:
        """A whole game, history and all, of which this player would have this very view."""
        seed = node_of(seed).integer("seed", 0, MAX_SEED)
        return self._derive(lambda game, _: _as_game(game, self._of_line(_whole_worlds), seed))

    def guess_odds(self) -> dict[str, Odds]:
        """For each colour, the chance that it is a right guess for the oldest forehead card."""
        return self._derive(
            lambda game, seat: guess_odds(game._state.line, seat, game._state.rules)
        )

    def hint(
        self, *, playouts: int | None = None, seconds: float | None = None, seed: int = 0
    ) -> Hint:
        """This player's best options, with estimated chances to win: `view.hint().best`.

        It stops after `playouts` or `seconds`. Without `seconds`, it is the same every time.
        """
        from uu_explore.analysis.bots.hint import PLAYOUTS, advise
        from uu_explore.api.hint import Hint, read_budget

        self._own_options()
        budget = read_budget(playouts, seconds, PLAYOUTS)
        seed = node_of(seed).integer("seed", 0, MAX_SEED)
        return Hint(*self._of_line(lambda line, seat: advise(line, seat, seed, *budget)))

    def _refusal(self, move: Option | str) -> questions.Refusal | None:
        options = self.question.options if self.question else ()
        if any(fold(option.text) == fold(str(move)) for option in options):
            return None

        def reason(game: Game, seat: int) -> questions.Refusal | None:
            parsed = game._state.parse(move)
            return reason_seen(
                game._state.line, seat, parsed, lambda at: game._at(at)._state.refusal(move)
            )

        return self._derive(reason)

    def _own_options(self) -> tuple[Option, ...]:
        """This player's options. Raises InputError if they have nothing to choose."""
        question = self.question
        if question is None:
            raise InputError("the game is over, so there is nothing to choose.")
        if question.chance or question.player != self.player:
            whose = "chance" if question.chance else question.player
            raise InputError(f"{self.player} has nothing to choose: the game waits for {whose}.")
        return question.options

    def _of_line(self, work: Callable[[Line, int], T]) -> T:
        """The result of `work` on the true line of play and this player's seat."""
        return self._derive(lambda game, seat: work(game._state.line, seat))

    @cached_property
    def _glance(self) -> Glance:
        return self._of_line(lambda line, seat: glancing(line.machine, seat)())

    @cached_property
    def _table(self) -> Table:
        return self._of_line(table_seen)

    def _key(self) -> tuple[Any, ...]:
        """All that the player knows, which equal views share."""
        rules = self._derive(lambda game, _: (game._state.start.game, game._state.start.options))
        records = self._of_line(record_of).history()
        observed: list[Observation] = [seen for each in records for seen in each.observations]
        question = orderless(self.question)
        return self.player, rules, question, self._table, records[0].cards, observed

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, View) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.player, orderless(self.question)))

    def __copy__(self) -> View:
        return self

    def __deepcopy__(self, memo: object) -> View:
        return self

    def __reduce__(self) -> NoReturn:
        raise TypeError("a view cannot be pickled. Send view.resample(), which has the same view.")

    def __repr__(self) -> str:
        return self._derive(lambda game, seat: game_text(game._state.line, game._state.rules, seat))

    def _repr_html_(self) -> str:
        from uu_explore.render.notebook import game_html

        return self._of_line(game_html)


def _whole_worlds(line: Line, seat: int) -> Worlds:
    return Worlds(line, seat, rests_back=None)


def _as_game(game: Game, worlds: Worlds, seed: int) -> Game:
    """Replay a world from a start of its own, so that it saves and loads like any game."""
    world = worlds.draw(seed)
    start = replace(game._state.start, seed=seed)
    if start.position is not None:
        m = world.origin
        dealt = {m.spot(zone): tuple(map(m.name, cards)) for zone, cards in enumerate(m.zones)}
        cards = {spot: names for spot, names in dealt.items() if names}
        start = replace(start, position=replace(start.position, cards=cards))
    return type(game)(start, start.line().follow(world.answers()))
