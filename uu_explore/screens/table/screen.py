"""The table's screen: which of its pages is showing, how a game begins, and what a reload keeps."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path
from typing import Any

from markupsafe import Markup

from uu_explore.analysis.review.reviewer import Reviewer
from uu_explore.api.case import Case
from uu_explore.api.game import state_of
from uu_explore.cases.playing import GameState
from uu_explore.cases.saving.saved import SavedGame
from uu_explore.core.errors import InputError
from uu_explore.render.markup import Content, tag, themed
from uu_explore.render.stepping.story import Decision
from uu_explore.screens.controls import key_button
from uu_explore.screens.screen import Drawing, Handler, Kept, Notice, Screen, request
from uu_explore.screens.table.autosave import SavedFile, saved_file
from uu_explore.screens.table.branches import Branches
from uu_explore.screens.table.earlier_chain import EarlierChain
from uu_explore.screens.table.form import SetupForm
from uu_explore.screens.table.game_review import GameReview
from uu_explore.screens.table.html.setup import setup_html
from uu_explore.screens.table.match import Match
from uu_explore.screens.table.match_drawing import alert, drawing, match_drawing, review_drawing
from uu_explore.screens.table.saved_list import SavedList
from uu_explore.screens.table.seats import DEFAULT_BOT, OWN, Bots, Seat, same_seats, seats_for
from uu_explore.screens.table.settings import Settings

SETUP, TABLE, REVIEW = "setup", "table", "review"
"""`REVIEW` is an earlier chain. Browsers have stored these words."""
FINDINGS, FINDING = "findings", "finding"
"""The review of a finished game, and one of its items."""
_KEPT_FORMAT = 1


class TableScreen(Screen):
    """It opens at the set-up page, with `form` or a blank one.

    Games are saved in `folder`, unless it is None. `refer` is given each case that is sent to the
    referee.
    """

    kind = "table"

    def __init__(
        self, folder: Path | None, refer: Callable[[Case], object], form: SetupForm | None = None
    ) -> None:
        self.folder = folder
        self.place = SETUP
        self.match: Match | None = None
        self.form = form or SetupForm()
        opening = json.dumps([str(folder), self.form.fields()]).encode()
        self.kept_key: str | None = f"table-{sha256(opening).hexdigest()[:12]}"
        """Only a table that opens in the same way takes up this one's work. None keeps nothing."""
        self._refer = refer
        self._settings = Settings()
        self._saved_list = SavedList(folder, self.drop)
        self._review: EarlierChain | None = None
        self._reviewed_step: int | None = None
        self._game_review: GameReview | None = None
        """It is kept while the table is visited, so that it is not worked out twice."""
        self._warning: Content = None
        """It stands on this page, with a button to go ahead, until the page is left."""
        self._unreplayable: tuple[Path, Bots] | None = None
        self._referred = False
        """Whether a chain of this match went to the referee, so that its seats may come back."""
        self._close_referee: Callable[[], None] | None = None

    def delegates(self) -> Iterable[Handler | None]:
        if self.place == SETUP:
            return self.form, self._saved_list
        if self.place == FINDINGS:
            return [self._game_review]
        return [self.match] if self.place == TABLE and not self._close_referee else []

    def parts(self) -> Mapping[str, Handler | None]:
        return {"stepper": self._review}

    def draw(self) -> Drawing:
        opened = self.place == FINDINGS and self._game_review and self._game_review.opened
        return self._page() | {"place": FINDING if opened else self.place}

    def _page(self) -> Drawing:
        back = key_button("main", "Back to the table", "go_to", TABLE)
        if self._close_referee:
            return drawing("referee", back)
        if self._review:
            return review_drawing(self._review, self._warning)
        if self._game_review and self.place == FINDINGS:
            return self._game_review.draw(back)
        if self.match and self.place == TABLE:
            return match_drawing(self.match)
        title = tag("b", "Set up a game", role="heading", aria_level=3)
        bar = tag("div.table-bar", title, back if self.match else None)
        return drawing(
            SETUP, bar, alert(self._warning), setup_html(self.form, self._saved_list.html())
        )

    def still(self) -> Markup:
        saved = " A game that was left unfinished is under “Games”, or “Saved games”."
        words = tag("b", "A table for whole games."), " Run this cell to play."
        return themed(tag("p", words, saved if self.folder else None))

    # Pages

    @request()
    def go_to(self, place: object) -> None:
        if SETUP in (place, self.place):
            self.cover()
        self._show(SETUP if place == SETUP or self.match is None else TABLE)
        if place == REVIEW:
            self.review(self._reviewed_step)
        elif place in (FINDINGS, FINDING) and self.match and self.match.can_be_reviewed:
            self._review_the_game(self.match)

    def _review_the_game(self, match: Match) -> None:
        """Only the people's moves are judged, which a phone can do in good time."""
        state, people = match.hot_seat.state, match.hot_seat.people
        kept = self._game_review and self._game_review.reviewer
        same = kept and kept.line is state.line and kept.seats == people
        reviewer = kept if kept and same else Reviewer(state.line, people)
        self._game_review = GameReview(reviewer, state.rules)
        self._show(FINDINGS)

    def cover(self) -> None:
        """If several people share the screen, hide the hand: another may be holding it now."""
        if self.match and len(self.match.hot_seat.people) > 1:
            self.match.stand()
            if self._review:
                self._show(TABLE)

    def _show(self, place: str) -> None:
        self.place, self._review, self._warning = place, None, None
        close, self._close_referee = self._close_referee, None
        if close:
            close()

    @request()
    def review(self, step: int | str | None = None) -> None:
        """Open the stepper at this step, or else at the last play."""
        hot_seat = self.match.hot_seat if self.match else None
        if hot_seat and hot_seat.seated is not None and hot_seat.state.line.machine.steps:
            at = None if step is None else int(step)
            review = EarlierChain(hot_seat.state, hot_seat.seated, at, self._choose_again)
            self._show(REVIEW)
            self._review, self._reviewed_step = review, review.step

    def _choose_again(self, decision: Decision, option: int) -> None:
        assert self.match is not None
        self._show(TABLE)
        self.match.choose_again(decision, option)

    @request(by_place=True)
    def referee(self, sure: bool) -> None:
        """Send the open chain to the referee. Until the game is over, ask first."""
        if not (self.match and self._review):
            return
        if sure or self.match.hot_seat.state.line.machine.winners is not None:
            case = self._review.case()
            self._referred, self._warning = True, None
            self.cover()
            self._refer(case)
        else:
            words = "The referee sees everything: this will show every hand, as it was then."
            self._warning = tag("p", words, " ", key_button("", "Show every hand", "referee", True))

    def stand_aside(self, close_referee: Callable[[], None]) -> None:
        """Show only a way back, while a referee is open. Going anywhere calls `close_referee`."""
        self._show(TABLE)
        self._close_referee = close_referee

    # Beginning a game

    @request()
    def deal(self) -> None:
        if self.place == SETUP:
            self.start(*self.form.dealt()).save()

    def play_on(self, case: Case, bots: Bots = None, seed: int = 0) -> None:
        """Play on from just after a case's moves. Back from the referee, the seats are kept."""
        state = state_of(case.game(seed=seed))
        returning = self.match if self._referred and bots is None else None
        seats = (
            same_seats(state.start, returning.seats) if returning else seats_for(state.start, bots)
        )
        match = self.start(state, seats)
        self._referred = returning is not None
        if self.kept_key:  # a reload finds the game by its file
            match.save()

    def start(self, state: GameState, seats: list[Seat], file: SavedFile | None = None) -> Match:
        """Put a game on the table. It is saved once it changes, in `file` if it came from one."""
        if file:
            self._settings.update(**file.settings)
        match = self.match = Match(Branches(state, self.folder, file), seats, self._settings)
        own, self.form = self.form.own, SetupForm.after(state.start, match.kinds)
        self.form.own = self.form.own or own
        self._referred, self._reviewed_step = False, None
        self._show(TABLE)
        match.go()
        return match

    @request()
    def resume(self, file: str) -> None:
        if self.folder and self.place == SETUP:
            self.open_saved(self.folder / Path(file).name)

    def open_saved(self, path: Path, bots: Bots = None) -> None:
        """If the game no longer replays, say where it parts, and offer its last position."""
        saved = SavedGame(path)
        try:
            state = GameState(*saved.replay())
        except InputError as problem:
            if not saved.has_position:
                raise
            self.go_to(SETUP)
            offer = key_button("main", "Play on from the saved position", "resume_position")
            self._warning, self._unreplayable = (
                [tag("p", str(problem)), tag("p", offer)],
                (path, bots),
            )
            return
        self._start_saved(saved, state, bots, saved_file(path))

    @request(by_place=True)
    def resume_position(self) -> None:
        """The file that no longer replays is left as it is."""
        if self._unreplayable is None:
            return
        path, bots = self._unreplayable
        saved = SavedGame(path)
        start = saved.last_position()
        self._start_saved(saved, GameState(start, start.line()), bots).save()

    def _start_saved(
        self, saved: SavedGame, state: GameState, bots: Bots, file: SavedFile | None = None
    ) -> Match:
        """Start with the seats that were saved, unless `bots` is given."""
        kinds = saved.seats() if bots is None else {}
        named = {name: DEFAULT_BOT if kind == OWN else kind for name, kind in kinds.items()}
        match = self.start(state, seats_for(state.start, named or bots), file)
        if OWN in kinds.values():
            match.remark = f"A file cannot hold your own bot, so {DEFAULT_BOT} stands in."
        return match

    def drop(self, game: str) -> None:
        """Take the game with this id off the table, since it has been deleted."""
        if self.match and self.match.branches.current.notes.id == game:
            self.match = None
            self._show(SETUP)

    # Outliving the kernel

    def kept(self) -> Kept | None:
        """The game is kept as the name of its file, since its moves and seed show every hand."""
        path = self.match.branches.path if self.match else None
        state = {
            "format": _KEPT_FORMAT,
            "place": self.place,
            "step": self._reviewed_step,
            "file": path.name if path else None,
            "referred": self._referred,
            "form": self.form.fields(),
            **asdict(self._settings),
        }
        return Kept(self.kept_key, state) if self.kept_key else None

    def restore(self, state: Any) -> Notice | None:
        if self.match or not isinstance(state, dict) or state.get("format") != _KEPT_FORMAT:
            return None
        self._settings.update(state.get("pace"), state.get("calls"))
        file, step, notice = state.get("file"), state.get("step"), None
        try:
            if isinstance(file, str):
                self.resume(file)
        except InputError as problem:
            notice = Notice(f"The last game could not be opened again. {problem}", "warn")
        self.form.refill(state.get("form"))
        if self.match:
            self._referred = state.get("referred") is True
            self._reviewed_step = step if isinstance(step, int) else None
            self.go_to(state.get("place"))
        return notice
