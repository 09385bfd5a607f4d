"""Whose move the table waits for, and whose cards it may show meanwhile."""

from __future__ import annotations

from uu_explore.api.game import game_of
from uu_explore.api.view import View
from uu_explore.cases.playing import GameState
from uu_explore.core.errors import InputError
from uu_explore.core.line import Line
from uu_explore.core.questions import Option, Question
from uu_explore.screens.table.html.scene import Scene, scene_of
from uu_explore.screens.table.seats import Seat
from uu_explore.screens.table.settings import FOR_ME, Settings

ASKING, BOTS, ANYONE, COVER, HANDOVER, ROUND, OVER = (
    "asking", "bots", "anyone", "cover", "handover", "round", "over",
)  # fmt: skip

_OFFERS = ("response", "catch")
"""The kinds of question that go round the table."""
_CALLS = ("calls", "catches")
_LONGEST_RUN = 2000


class HotSeat:
    """One line of a game, being played. `stage` says what it waits for."""

    def __init__(
        self, state: GameState, seats: list[Seat], settings: Settings, at_scores: bool = False
    ) -> None:
        """With `at_scores`, it opens at the scores of the round that has just ended."""
        self.state = state.at(state.line.settled())
        self.seats = seats
        self.settings = settings
        self.seated: int | None = None
        """The person whose cards are showing."""
        self.stage = BOTS
        self._round_end = _round_just_ended(self.state.line) if at_scores else None
        self._moved: dict[int | None, Line] = {}
        """Where each person last moved; under None, where anybody did."""
        self._opening = self.state.line
        self._passing: set[int] = set()
        self._claimant: int | None = None

    @property
    def players(self) -> tuple[str, ...]:
        return self.state.start.players

    @property
    def at_scores(self) -> bool:
        return self._round_end is not None

    @property
    def people(self) -> list[int]:
        return [at for at, seat in enumerate(self.seats) if seat.bot is None]

    @property
    def asked(self) -> int:
        return self.players.index(self.question.player)

    @property
    def question(self) -> Question:
        assert self.state.line.question is not None
        return self.state.line.question

    def view(self, player: str) -> View:
        return game_of(self.state).view(player)

    def cover(self) -> None:
        """Hide the hand that is showing, if several people share the screen."""
        if len(self.people) > 1:
            self.seated = None

    def scene(self) -> Scene:
        eyes = self.people if self.seated is None else [self.seated]
        line = self._round_end or self.state.line
        return scene_of(line, self._since(), eyes, self.state.rules)

    def answer(self, option: Option) -> None:
        """The seated person's own choice."""
        self._moved[self.asked] = self._moved[None] = self.state.line
        self._take(option)
        self.stage = BOTS

    def advance(self, pause: bool) -> None:
        """Answer what needs no person. With `pause`, stop wherever there is something to watch."""
        if len(self.people) == 1:
            self.seated = self.people[0]
        self.stage = BOTS
        for _ in range(_LONGEST_RUN):
            if self._round_end or self.state.line.question is None:
                self.stage = ROUND if self._round_end else OVER
                if self._round_end:
                    self.cover()  # everybody gathers to read the scores
                return
            bot = self.seats[self.asked].bot
            option = self._bots_choice() if bot else self._automatic_answer()
            if option is None:
                self._wait_for_a_person()
                return
            self._take(option)
            if pause and self.worth_watching(option):
                return

    def worth_watching(self, taken: Option) -> bool:
        """Whether to pause before a bot's move. It hangs on nothing secret."""
        ask = self.state.line.machine.asking
        if ask is None or self._round_end or self.seats[ask.seat].bot is None:
            return False
        starts = ask.first_action or ask.kind == "guess"
        return starts or (taken.move.verb == "plays" and ask.kind == "response")

    def offered(self) -> list[int]:
        """The people who would be asked this same question, if everybody passed."""
        line, seats = self.state.line, []
        first = line.machine.asking
        assert first is not None
        while (ask := line.machine.asking) and ask.seat not in seats:
            if not ask.is_same_but_for_seat(first) or line.question is None:
                break
            seats.append(ask.seat)
            line = line.choose(_passing(line.question))
        return [seat for seat in seats if seat in self.people and not self._has_empty_hand(seat)]

    def claim(self, seat: int | None) -> None:
        """Answer "anyone?". Those who come before this person pass; with None, all do."""
        offered = self.offered()
        self._passing = set(offered if seat is None else offered[: offered.index(seat)])
        self._claimant = seat
        self._moved[None] = self.state.line

    def next_round(self) -> None:
        self._moved, self._opening, self._round_end = {}, self.state.line, None

    def last_choice(self) -> Line | None:
        """Where the seated person last had a choice to make by hand."""
        line = self.state.line.before
        while line is not None:
            ask = line.machine.asking
            if ask and ask.seat == self.seated and not ask.chance and len(line.machine.answers) > 1:
                assert line.question is not None
                if self._automatic_call(line.question) is None:
                    return line
            line = line.before
        return None

    def _since(self) -> Line:
        """Where the seated person last moved: what came after is marked as new."""
        return self._moved.get(self.seated, self._opening)

    def _take(self, option: Option) -> None:
        asked, line = self.asked, self.state.line.choose(option)
        self._passing.discard(asked)
        if option.move.verb != "passes" or asked == self._claimant:
            self._passing, self._claimant = set(), None
        self.state = self.state.at(line.settled())
        self._round_end = _round_just_ended(self.state.line)

    def _bots_choice(self) -> Option:
        question, bot = self.question, self.seats[self.asked].bot
        assert bot is not None
        if len(question.options) == 1:
            return question.options[0]
        try:
            choice = bot(self.view(question.player))
        except Exception as problem:  # a user's own bot may fail in any way
            raise InputError(f"{question.player}'s bot failed: {problem!r:.200}") from problem
        if (option := self.state.offered(choice)) is None:
            raise InputError(f"{question.player}'s bot gave an answer that was not offered.")
        return option

    def _automatic_answer(self) -> Option | None:
        """The answer that is given for a person; None if they must be asked."""
        question, asked = self.question, self.asked
        if asked in self._passing or self._has_empty_hand(asked):
            return _passing(question)
        if call := self._automatic_call(question):
            return call
        if question.kind in _OFFERS and len(self.people) > 1:
            claimed = asked == self._claimant
            return _among(question, _CALLS) if claimed else None
        # To skip somebody who is not in the seat would tell the others that they had no choice.
        forced = len(question.options) == 1 and question.kind != "action"
        return question.options[0] if forced and asked == self.seated else None

    def _has_empty_hand(self, seat: int) -> bool:
        """Whether everybody can see that a person has no card to respond with."""
        player = self.players[seat]
        return self.question.kind == "response" and not self.view(player).cards("hand")

    def _automatic_call(self, question: Question) -> Option | None:
        return _among(question, _CALLS) if self.settings.calls == FOR_ME else None

    def _wait_for_a_person(self) -> None:
        to_all = self.question.kind in _OFFERS and len(self.people) > 1 and self._claimant is None
        if self.seated == self.asked and not to_all:
            self.stage = ASKING
        elif self.seated is not None and self._has_seen_a_secret(self.seated):
            self.stage = HANDOVER
        else:
            self.seated, self.stage = None, ANYONE if to_all else COVER

    def _has_seen_a_secret(self, seat: int) -> bool:
        """Whether the person has just been shown a card, and so needs time to read it."""
        line, since = self.state.line, self._since()
        while line is not since and line.before is not None:
            for event in line.machine.log or ():
                if event.cards and event.seen_by == 1 << seat:
                    return True
            line = line.before
        return False


def _round_just_ended(line: Line) -> Line | None:
    """The end of a round, if nobody has been asked anything since."""
    while line.before and (line.before.at_rest or line.before.at_chance):
        line = line.before
        if line.at_rest and getattr(line.machine, "round_winner", None) is not None:
            return line
    return None


def _among(question: Question, verbs: tuple[str, ...]) -> Option | None:
    return next((option for option in question.options if option.move.verb in verbs), None)


def _passing(question: Question) -> Option:
    return _among(question, ("passes",)) or question.options[0]
