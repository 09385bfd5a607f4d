"""A game at the table, and the requests that are made while it is played."""

from __future__ import annotations

import json
from dataclasses import astuple

from markupsafe import Markup

from uu_explore.analysis.bots.hint import PLAYOUTS
from uu_explore.api.refusal import Refusal
from uu_explore.core.errors import InputError
from uu_explore.core.line import Line
from uu_explore.core.questions import Move, Option
from uu_explore.render.citations import changed_options
from uu_explore.render.stepping.story import Decision
from uu_explore.screens.screen import Handler, request
from uu_explore.screens.table.branches import Branches
from uu_explore.screens.table.hot_seat import ANYONE, ASKING, BOTS, COVER, OVER, ROUND, HotSeat
from uu_explore.screens.table.html.prompt import Tip, hint_aid, refusal_aid
from uu_explore.screens.table.seats import Seat, check_seats, seat_for
from uu_explore.screens.table.settings import PACES, Settings

_HINT_SECONDS = 1.5


class Match(Handler):
    """Call `go` to begin. It saves itself whenever it has changed."""

    def __init__(self, branches: Branches, seats: list[Seat], settings: Settings) -> None:
        self.branches = branches
        self.settings = settings
        self._open_branch(seats)
        self.aid: Markup | None = None
        """A hint, or the reason why a card cannot be used."""
        self.asked_about: str | None = None
        """The key of that card."""
        self.remark = ""
        """It stands until a person's next move."""
        self.bot_failure = ""
        self.save_failure = ""
        self._skipping = False
        self._saved: object = self._to_save()

    @property
    def seats(self) -> dict[str, Seat]:
        return dict(zip(self.hot_seat.players, self.hot_seat.seats, strict=True))

    @property
    def kinds(self) -> dict[str, str]:
        return {player: seat.kind for player, seat in self.seats.items()}

    @property
    def wait(self) -> int:
        """After how many milliseconds the page should send `go`; 0 for never."""
        if self.hot_seat.stage != BOTS or self.bot_failure:
            return 0
        return 1 if self._skipping else max(PACES[self.settings.pace], 1)

    @property
    def can_be_reviewed(self) -> bool:
        """A review shows every hand, so the game must be over."""
        line = self.hot_seat.state.line
        return line.machine.winners is not None and not line.has_blank_cards

    def save(self) -> None:
        branch = self.branches.current
        try:
            branch.autosave.save(self.hot_seat.state, self.kinds, branch.notes, self.settings)
        except InputError as problem:
            self.save_failure = f"The game is not being saved. {problem}"
        else:
            self.save_failure, self._saved = "", self._to_save()

    def _to_save(self) -> object:
        branch = self.branches.current
        return branch, branch.notes, self.hot_seat.state.line, self.kinds, astuple(self.settings)

    def _record(self) -> None:
        self.aid = self.asked_about = None
        branch = self.branches.current
        branch.state = self.hot_seat.state
        branch.notes = branch.notes._replace(at_scores=self.hot_seat.at_scores)
        if self._to_save() != self._saved:
            self.save()

    def _open_branch(self, seats: list[Seat]) -> None:
        branch = self.branches.current
        self.hot_seat: HotSeat = HotSeat(
            branch.loaded(), seats, self.settings, branch.notes.at_scores
        )

    # Moves

    @request()
    def go(self) -> None:
        """Let the bots play, until there is something to watch or a person is needed."""
        self.bot_failure = ""
        try:
            self.hot_seat.advance(self._pauses())
        except InputError as problem:
            self.bot_failure = f"{problem} Give the seat to another player under Settings."
        finally:
            self._skipping &= self.hot_seat.stage == BOTS
            self._record()

    def _pauses(self) -> bool:
        """Bots that think move one at a time at any pace, so that taps are served in between."""
        watched = PACES[self.settings.pace] and not self._skipping
        return bool(watched) or "search" in self.kinds.values()

    @request()
    def skip(self) -> None:
        self._skipping = True
        self.go()

    @request(by_place=True)
    def choose(self, option: int) -> None:
        if self.hot_seat.stage == ASKING:
            self._answer(self.hot_seat.question.options[option])

    def _answer(self, option: Option) -> None:
        self.remark = ""
        self.hot_seat.answer(option)
        if self._pauses() and self.hot_seat.worth_watching(option):
            self._record()
        else:
            self.go()

    @request(by_place=True)
    def next_round(self) -> None:
        if self.hot_seat.stage == ROUND:
            self.hot_seat.next_round()
            self.go()

    @request(by_place=True)
    def claim(self, player: str | None) -> None:
        """Answer "Does anyone…?" for this person; with None, for nobody."""
        if self.hot_seat.stage == ANYONE:
            self.hot_seat.claim(None if player is None else self.hot_seat.players.index(player))
            self.go()

    @request(by_place=True)
    def sit(self, player: str) -> None:
        if self.hot_seat.stage in (COVER, OVER):
            self.hot_seat.seated = self.hot_seat.players.index(player)
            self.go()

    @request()
    def stand(self) -> None:
        """Hide the hand that is showing, if several people share the screen."""
        self.hot_seat.cover()
        if self.hot_seat.stage != BOTS:
            self.go()

    # Help, worked out from the view alone

    @request(by_place=True, changes=False)
    def hint(self) -> None:
        if self.hot_seat.stage != ASKING:
            return
        question = self.hot_seat.question
        hint = self.hot_seat.view(question.player).hint(playouts=PLAYOUTS, seconds=_HINT_SECONDS)
        tips = [Tip(question.options.index(a.option), a.chance, a.low, a.high) for a in hint]
        self.aid, self.asked_about = hint_aid(question, tips, hint.note), None

    @request(by_place=True, changes=False)
    def why(self, place: str, target: str | None) -> None:
        """Say why the card with the key `place` cannot be used, or cannot go to `target`."""
        if self.hot_seat.stage != ASKING:
            return
        question = self.hot_seat.question
        zone, owner, card = json.loads(place)
        picking = any(option.move.verb == "picks" for option in question.options)
        if picking:
            move = Move(question.player, "picks", card, owner)
        elif zone in ("hand", "aside"):
            move = Move(question.player, "plays", card, json.loads(target)[1] if target else None)
        else:
            return
        refusal = self.hot_seat.view(question.player).why_not(Option(str(move), move))
        # During an offer the engine's reason may be about the action that would follow it.
        if refusal is None or (question.kind == "response" and refusal.card is None):
            refusal = Refusal(f"{card} is no answer to this question.", question.rule, None)
        aid = refusal_aid(refusal, changed_options(self.hot_seat.state.line.machine))
        self.aid, self.asked_about = aid, None if target else place

    # Going back

    def choose_again(self, decision: Decision, option: int) -> None:
        if decision.taken is not None:
            self._rewind(decision.line)
        self._answer(decision.question.options[option])

    @request()
    def take_back(self) -> None:
        if line := self.hot_seat.last_choice():
            self._rewind(line)
            self.go()

    def _rewind(self, line: Line) -> None:
        seated = self.hot_seat.seated
        if self.branches.path is None:
            self.save()  # the line that is left must be in a file too
        self.branches.start_at(self.hot_seat.state.at(line))
        self._open_branch(self.hot_seat.seats)
        self.hot_seat.seated = seated

    @request()
    def branch(self, number: str) -> None:
        chosen = self.branches.all[int(number)]
        chosen.loaded()  # if its file no longer replays, the table stays as it is
        self.branches.current = chosen
        self._open_branch(self.hot_seat.seats)
        self.go()

    # Settings

    @request()
    def seat(self, player: str, kind: str) -> None:
        if kind == self.kinds[player]:
            return
        seats = [*(self.seats | {player: seat_for(kind, self.hot_seat.state.start.seed)}).values()]
        check_seats(seats)
        self._open_branch(seats)
        self.go()

    @request()
    def pace(self, pace: str) -> None:
        self.settings.update(pace=pace)
        self.go()

    @request()
    def calls(self, calls: str) -> None:
        self.settings.update(calls=calls)
        self.go()
