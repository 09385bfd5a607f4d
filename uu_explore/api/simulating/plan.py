"""What a simulation is to play. A plan travels to the workers, and plays any of its games."""

from __future__ import annotations

import pickle
import random
import traceback
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property, partial
from time import perf_counter
from typing import Any

from uu_explore.analysis.bots.player import Chooser
from uu_explore.analysis.hidden.glance import glancing
from uu_explore.analysis.simulation.luck import Gifts, SharedLuck
from uu_explore.analysis.simulation.match import Match, Played
from uu_explore.analysis.simulation.results import Batch, Failure, Results, Setting, game_seed
from uu_explore.api.bots import Bot, bot
from uu_explore.api.game import Game, new_game
from uu_explore.api.simulating.positions import StartingPoint
from uu_explore.api.view import View
from uu_explore.cases.reading.options import read_options, with_defaults
from uu_explore.cases.saving.start import Start
from uu_explore.core.document import node_of
from uu_explore.core.errors import InputError
from uu_explore.core.line import Line
from uu_explore.core.machine import Machine
from uu_explore.core.questions import Option
from uu_explore.core.ruleset import OptionValue
from uu_explore.core.table import Spot
from uu_explore.core.words import counted, fold

Player = Callable[[View], Option | str]


class BotFault(Exception):
    """Carries a `Failure` out of a game."""


def read_bots(bots: Any, seats: int) -> list[tuple[str, Player]]:
    """Each seat's bot, with a name that no different bot has."""
    if isinstance(bots, str):
        bots = [name for name in bots.split(",") if name.strip()]
    given: list[tuple[object, Any]]
    if isinstance(bots, Mapping):
        given = list(bots.items())
    else:
        given = [(None, each) for each in (bots if isinstance(bots, Iterable) else [bots])]
    if not 1 <= len(given) <= seats:
        raise InputError(
            f"{counted(len(given), 'bot')} cannot fill {seats} seats: give from 1 to {seats}."
        )
    named: list[tuple[str, Player]] = []
    for label, each in given:
        player = bot(each) if isinstance(each, str) else each
        if not callable(player):
            raise InputError(
                f"a bot is a name, or a function from a view to an option, not {each!r:.60}."
            )
        name = stem = _name_of(player) if label is None else str(label)
        count = 1
        while any(name == taken and player != other for taken, other in named):
            name = f"{stem} {(count := count + 1)}"
        named.append((name, player))
    return [named[seat % len(named)] for seat in range(seats)]


def _name_of(player: Player) -> str:
    if isinstance(player, Bot):
        return player.name
    return str(getattr(player, "__name__", type(player).__name__)).strip("<>")


@dataclass
class Plan:
    """The games of one simulation, each of which can be played by its number."""

    arguments: dict[str, Any]
    """For `new_game`, as they were given, so that each worker reads them for itself.

    With a `position`, there is only the seed.
    """
    options: Mapping[str, OptionValue]
    """With the caller's house rules, and never those of a worker's machine."""
    bots: list[tuple[str, Player]]
    box: Mapping[str, OptionValue] = field(default_factory=dict)
    """The base, if it came from the caller's house rules."""
    position: StartingPoint | None = None
    first: int | None = None
    """The seat that starts every game."""
    gifts: Gifts = ()
    paired: bool = False
    _origins: dict[int, Machine] = field(default_factory=dict, init=False)

    @cached_property
    def _start(self) -> Start:
        if self.position:
            return self.position.begin(self.arguments["seed"])[0]
        return replace(new_game(**self.arguments)._state.start, options=self.options)

    @cached_property
    def setting(self) -> Setting:
        start, rules = self._start, self._start.rules
        position = self.position
        given = start.options
        if not position:
            given = read_options(node_of(self.arguments["options"] or {}), rules)
        own = (each.id for each in start.own)
        return Setting(
            rules.id,
            rules.title,
            start.seed,
            tuple(name for name, _ in self.bots),
            with_defaults(start.options, rules),
            {**self.box, **{k: value for k, value in start.options.items() if k not in given}},
            (*(name for name in start.sets if name in rules.expansions(opt_in=True)), *own),
            tuple(self._ids) if position else tuple(face.name for face in self._origin(0).faces),
            rules.base,
            start.copies,
            start.players,
            self.first,
            self.gifts,
            self.paired,
            position.words if position else "",
            tuple(position.notes) if position else (),
        )

    @cached_property
    def _ids(self) -> Mapping[str, int]:
        """A number for each card's name, since the deals of a position may differ in their ids."""
        return {name: place for place, name in enumerate(self._start.rules.catalogue())}

    def _deal(self, number: int) -> Start:
        """How game `number` starts, if there is no position."""
        start, shift = self._start, self._first_seat(number)
        players = start.players[shift:] + start.players[:shift]
        return replace(start, players=players, seed=game_seed(start.seed, number))

    def _first_seat(self, number: int) -> int:
        """The seat that starts game `number`: different bots take turns to go first."""
        if self.position or self.first is not None:
            return self.first or 0
        return number % len(self.bots) if len({name for name, _ in self.bots}) > 1 else 0

    def _origin(self, number: int) -> Machine:
        if (shift := self._first_seat(number)) not in self._origins:
            self._origins[shift] = self._deal(number).line().origin
        return self._origins[shift]

    def match(self, number: int) -> tuple[Start, Match]:
        """How game `number` starts, and the game before any bot has moved."""
        seed = game_seed(self._start.seed, number)
        origin: Machine | Line
        if self.position:
            start, line = self.position.begin(seed)
            origin, m = line.settled(chance=False), line.machine
        else:
            start = self._deal(number)
            origin = m = self._origin(number)
        luck = partial(SharedLuck, m, seed, self.gifts) if self.paired else None
        return start, Match(origin, seed, luck)

    def game(self, number: int, picks: Sequence[int]) -> Game:
        """Game `number` with its trace, as far as these picks go."""
        start, match = self.match(number)
        match.picks += picks
        if self.position or self.paired:
            # Its dice must be where its own seed leaves them, or it would not save as it is.
            return Game(start, start.line().follow(match.line().answers()))
        return Game(start, match.line())

    def play(self, number: int) -> tuple[Played, list[int]]:
        """How game `number` went, and the index of each answer that was picked."""
        start, match = self.match(number)
        if not self.position:
            return self._played_out(start, match, number), match.picks
        m = match.m
        table, first_turn = m.table_now(), m.turn
        hands = (table.cards[Spot("hand", player)] for player in m.players)
        dealt = tuple(tuple(self._ids[card.name] for card in hand) for hand in hands)
        played = self._played_out(start, match, number)
        turns, first = played.turns - first_turn + 1, m.players.index(table.active)
        return played._replace(first=first, turns=turns, dealt=dealt), match.picks

    def _played_out(self, start: Start, match: Match, number: int) -> Played:
        seed, shift = start.seed, self._first_seat(number)
        choosers = [
            player._seated(match, place, seed)
            if isinstance(player, Bot)
            else self._chooser_for(name, player, start, match, place, number)
            for place, (name, player) in enumerate(self.bots[shift:] + self.bots[:shift])
        ]
        if all(isinstance(player, Bot) for _, player in self.bots):
            return match.play(choosers).with_seats_rotated(shift)
        # Users' bots reach for the `random` module, and should still play alike on any worker.
        state = random.getstate()
        random.seed(seed)
        try:
            return match.play(choosers).with_seats_rotated(shift)
        finally:
            random.setstate(state)

    def _chooser_for(
        self, name: str, player: Player, start: Start, match: Match, seat: int, number: int
    ) -> Chooser:
        """A user's bot as a chooser, which raises `BotFault` if the bot fails."""
        glance = glancing(match.m, seat)

        def choose(_count: int) -> int:
            picks = len(match.picks)
            view, question = View._in_play(
                lambda: Game(start, match.line(picks)), match.m, seat, glance()
            )
            try:
                answer = player(view)
            except (Exception, SystemExit) as problem:
                fault = f"raised {_describe_exception(problem)}"
            else:
                if (index := _index_of(answer, question.options)) is not None:
                    return index
                fault = f"returned {answer!r:.80}, which is not one of view.question.options"
            cause = f"the bot '{name}' {fault}. That was in game {number}, at: {question.text}"
            raise BotFault(Failure(cause, number, tuple(match.picks)))

        return choose

    def play_all(self, numbers: range) -> Batch:
        """Play these games, stopping at the first in which a bot fails."""
        for number in () if self.position else numbers[: len(self.bots)]:
            self._origin(number)  # Reading the cards is not playing.
        results, failure, began = Results(), None, perf_counter()
        try:
            for number in numbers:
                results.add(number, *self.play(number))
        except BotFault as fault:
            failure = fault.args[0]
        return Batch(results, failure, perf_counter() - began)

    def packed(self) -> bytes:
        """The plan pickled with functions by value, so that a notebook's bot reaches any worker."""
        import cloudpickle

        given = {each.name: getattr(self, each.name) for each in fields(self) if each.init}
        return bytes(cloudpickle.dumps(given))


def play_packed(packed: bytes, numbers: range) -> Batch:
    """What a worker runs."""
    return Plan(**pickle.loads(packed)).play_all(numbers)


def _index_of(answer: object, options: tuple[Option, ...]) -> int | None:
    """Which of the options a bot's answer is, or spells."""
    for index, option in enumerate(options):
        if option is answer or option.text is answer:
            return index
    if not isinstance(answer, Option | str):
        return None
    typed = fold(str(answer))
    return next((at for at, option in enumerate(options) if fold(option.text) == typed), None)


def _describe_exception(problem: BaseException) -> str:
    """An exception, and the last line of the bot's own code that led to it."""
    frames = [
        frame
        for frame, _ in traceback.walk_tb(problem.__traceback__)
        if not frame.f_globals.get("__name__", "").startswith("uu_explore.")
    ]
    lines = dict(traceback.walk_tb(problem.__traceback__))
    own = [frame for frame in frames if frame.f_code.co_filename == frames[0].f_code.co_filename]
    where = f" in {own[-1].f_code.co_name}, line {lines[own[-1]]}" if own else ""
    return f"{type(problem).__name__} ({str(problem)[:300]}){where}"
