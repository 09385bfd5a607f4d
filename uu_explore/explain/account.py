"""A judged case as data for its verdict: its main play, what can stop it, and what follows."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import NamedTuple

from uu_explore.analysis.endings import Ending, Extra, StandsFor, turning_points
from uu_explore.cases.stakes import Stakes
from uu_explore.core.events import Event
from uu_explore.core.trace import Step
from uu_explore.explain.telling.clauses import Happening, happenings_in
from uu_explore.explain.telling.deeds import (
    ANSWER,
    INSTEAD,
    PLAY,
    Deed,
    Occasion,
    Record,
    record_of,
)
from uu_explore.explain.telling.reasons import reasons_in
from uu_explore.explain.telling.sentences import Teller

_PLAYS = ("play", "play into", "play magic", "plays", "stacks")
"""The kinds of event for a card that is played as a turn's action."""


class MainPlay(NamedTuple):
    """The last card that the case's moves play, other than an Instant."""

    player: str
    card: str
    into: str
    """Whose Stable it is played into, if anyone's."""
    turn: int


class Stop(NamedTuple):
    """The Neigh, or other answer, that stops the main play."""

    player: str
    card: str


class Deciders(NamedTuple):
    players: frozenset[str]
    chances: frozenset[str]
    """The kinds of chance question."""


class Account:
    """It needs at least one line that makes every move."""

    def __init__(self, stakes: Stakes) -> None:
        self.stakes = stakes
        self.case = case = stakes.case
        self.lines = stakes.as_told
        self.teller = Teller(case.position.players, case.rules.catalogue(), stakes.covers_as_told)
        self._m = case.start
        self._played = {(move.player, move.card) for move in case.moves if move.verb == "plays"}

    @cached_property
    def main(self) -> MainPlay | None:
        plays = set()
        for line in self.lines:
            if not (found := self._main_event(line)):
                return None
            event, players = found[1], self._m.players
            assert event.player is not None
            later = line.events[found[0] :]
            picks = [each for each in later if (each.kind, each.cards) == ("rerouted", event.cards)]
            seat = picks[-1].other if picks else event.other
            into = "" if seat is None else players[seat]
            plays.add(
                MainPlay(players[event.player], self._m.name(event.cards[0]), into, event.turn)
            )
        first = min(plays)
        if len({play[:2] for play in plays}) > 1:
            return None
        return first if len({play.into for play in plays}) == 1 else first._replace(into="a player")

    def stop_in(self, line: Ending) -> Stop | None:
        place, _ = self._main_event(line) or (None, None)
        for event in line.events if place is not None else ():
            if event.kind in ("neighed", "stopped") and event.strikes == place:
                assert event.player is not None and event.source is not None
                return Stop(self._m.players[event.player], self._m.name(event.source))
        return None

    @cached_property
    def with_one_more(self) -> list[tuple[Extra, Ending]]:
        """The lines with one extra play beyond those as told, each after that play."""
        number = self.stakes.extras + 1
        lines = (each for each in self.stakes.survey.endings if len(each.extras) == number)
        return [(line.extras[-1], line) for line in lines]

    def upsets(self, value: Callable[[Ending], Hashable]) -> list[Extra]:
        """The single extra plays that can give a value which no line as told has.

        If none was found, those that the limit left untried may be such plays.
        """
        usual = set(map(value, self.lines))
        found = [extra for extra, line in self.with_one_more if value(line) not in usual]
        return found or self.stakes.untried_plays

    def deciders(
        self, value: Callable[[Ending], Hashable], lines: Sequence[Ending] | None = None
    ) -> Deciders:
        """Whose answers, and what chance, change this value."""
        forks = [fork for fork, _ in turning_points(lines or self.lines, value)]
        return Deciders(
            frozenset(self._m.players[fork.seat] for fork in forks if not fork.chance),
            frozenset(fork.kind for fork in forks if fork.chance),
        )

    def record(self, line: Ending) -> Record:
        """A line's deeds, less those that only repeat the case's moves."""
        return self._record(line.events, line.last.stands_for)

    def _record(self, events: Sequence[Event], stands_for: StandsFor) -> Record:
        has_chains = self.case.rules.has_chains
        return {
            occasion: [deed for deed in deeds if not self._goes_without_saying(occasion, deed)]
            for occasion, deeds in record_of(self._m, events, has_chains, stands_for).items()
        }

    @cached_property
    def happenings(self) -> list[Happening]:
        records = [self.record(line) for line in self.lines]
        if (so_far := self.stakes.unfinished) is None:
            return happenings_in(records)
        return happenings_in(records, self._record(so_far.events_so_far(), so_far.stands_for))

    def comes_before_main(self, happening: Happening) -> bool:
        main = self.main
        plays = (
            place
            for place, (occasion, *_) in enumerate(self.happenings)
            if main
            and occasion.kind in (PLAY, "stacks")
            and (occasion.player, occasion.turn) == (main.player, main.turn)
            and occasion.card in (main.card, "")
        )
        return self.happenings.index(happening) < next(plays, 0)

    @cached_property
    def reasons(self) -> list[Step]:
        lines, so_far = [line.events for line in self.lines], self.stakes.unfinished
        return reasons_in(self._m, [*lines, so_far.events_so_far()] if so_far else lines)

    def _goes_without_saying(self, occasion: Occasion, deed: Deed) -> bool:
        name, main = min(deed.names, default=""), self.main
        if deed.verb == "play" and not self.case.rules.has_chains:
            return (deed.actor, name) in self._played
        if main is None or (name, occasion.turn) != (main.card, main.turn):
            return False
        return (occasion.kind, deed.verb) in (
            (PLAY, "enter"),
            (ANSWER, "neighed"),
            (INSTEAD, "neighed"),
        )

    def _main_event(self, line: Ending) -> tuple[int, Event] | None:
        found, extra = None, [(each.move.player, each.move.card) for each in line.extras]
        for place, event in enumerate(line.events):
            if event.kind in _PLAYS and event.player is not None:
                play = self._m.players[event.player], self._m.name(event.cards[0])
                if play in self._played and play not in extra:
                    found = place, event
        return found
