"""What the workshop shows of the card in view: its face, test positions, and trial games."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import replace
from time import perf_counter

from markupsafe import Markup

from uu_explore.analysis.simulation.trial import Trial, dealt_with
from uu_explore.api.game import NAMES
from uu_explore.cases.custom_cards.sets import combined
from uu_explore.cases.playing import GameState
from uu_explore.cases.reading.options import with_defaults
from uu_explore.cases.reading.reader import parse_case
from uu_explore.cases.saving.start import Start
from uu_explore.cases.verdict import judge
from uu_explore.core.chance import Dice
from uu_explore.core.errors import InputError
from uu_explore.games.registry import GAMES
from uu_explore.games.unicorns.cards.model import Face
from uu_explore.interactions.card_page import card_page
from uu_explore.interactions.model import Scene
from uu_explore.interactions.scenes import scenes_for
from uu_explore.render.stepping.story import default_story
from uu_explore.screens.screen import Handler, request
from uu_explore.screens.stepper import StepperScreen
from uu_explore.screens.workshop import html
from uu_explore.screens.workshop.draft import Draft, read_draft

GAMES_A_RUN = 600
_SECONDS_AT_A_TIME = 0.4


class Preview(Handler):
    """`setting` is the game that the cards are tried in, before they are added to it."""

    def __init__(self, setting: Start) -> None:
        self._setting = setting
        self._start = setting
        self.draft = Draft(None, [], [])
        self._faces: tuple[Face, ...] = ()
        """Those of the last text that could be read."""
        self._place = 0
        self._page, self._partner, self._scene = "test", "", 0
        self._scenes: list[Scene] | None = None
        self._stepper: StepperScreen | None = None
        self.trial: Trial | None = None
        self.goal = 0
        """How many games the trial is running to; 0 if it is not running."""
        self._deals = Dice(setting.seed)

    def read(self, text: str, file: str) -> None:
        self.draft = read_draft(text, file)
        if self.draft.cards is None:
            return
        try:
            own = combined([self.draft.cards, *self._setting.own])
        except InputError as problem:
            self.draft = Draft(None, [problem], [])
            return
        if own != self._start.own:
            self._start, self._faces = replace(self._start, own=own), own[0].faces
            self._place = min(self._place, len(self._faces) - 1)
            self._forget()

    def follow(self, line: int) -> None:
        """Show the card that a line of the text belongs to."""
        if place := bisect_right(self.draft.lines, line):
            self._show(place - 1)

    @request()
    def card(self, name: str) -> None:
        names = [face.name for face in self._faces]
        self._show(names.index(name) if name in names else self._place)

    def _show(self, place: int) -> None:
        if place != self._place:
            self._place = place
            self._forget()

    def _forget(self) -> None:
        self._scenes, self._scene, self._stepper, self.trial, self.goal = None, 0, None, None, 0

    @request()
    def page(self, page: str) -> None:
        self._page = page

    @request()
    def partner(self, name: str) -> None:
        self._page, self._partner = "test", name
        self._scenes, self._scene, self._stepper = None, 0, None

    @request()
    def scene(self, place: str) -> None:
        self._scene, self._stepper = int(place), None

    @request()
    def players(self, number: str) -> None:
        self._start = replace(self._start, players=NAMES[: int(number)])
        self.trial, self.goal = None, 0

    @request()
    def measure(self) -> None:
        start, name = self._start, self._face.name
        options = with_defaults(start.options, start.rules)
        self.trial = self.trial or Trial(
            start.rules, options, start.line().origin, name, start.seed
        )
        rounds = -(-GAMES_A_RUN // self.trial.seats)
        self.goal = self.trial.games + rounds * self.trial.seats

    @request()
    def stop(self) -> None:
        self.goal = 0

    @request(changes=False)
    def play_some(self) -> None:
        """Play for a moment only, so that typing and Stop are heard in between."""
        until = perf_counter() + _SECONDS_AT_A_TIME
        while self.trial and self.goal and perf_counter() < until:
            self.trial.play_round()
            if self.trial.games >= self.goal:
                self.goal = 0

    def deal(self) -> GameState:
        """A new game in which the first player starts with the card."""
        if self.draft.problems:
            raise InputError("mend the card file first, so that you play what you wrote.")
        start = self._start
        position = dealt_with(start.rules, start.line().origin, self._face.name, 0, self._deals)
        start = replace(start, position=position, sets=(), seed=self._deals.below(10**9))
        return GameState(start, start.line())

    @property
    def _face(self) -> Face:
        return self._faces[self._place]

    def panels(self) -> dict[str, Markup]:
        panels = dict.fromkeys(("card", "pages", "page", "after"), Markup())
        panels["problems"] = html.problems_html(self.draft.problems, stale=bool(self._faces))
        if not self._faces:
            return panels | {"page": html.words_html()}
        rules, face = self._start.rules, self._face
        panels |= {
            "card": html.card_html(self._faces, face),
            "pages": html.pages_html(self._page),
        }
        if self._page == "meets":
            panels["page"] = html.meets_html(card_page(rules.catalogue()[face.name], rules))
        elif self._page == "wins":
            players = len(self._start.players)
            panels["page"] = html.wins_html(face, rules.seats, players, self.trial, self.goal)
        elif self._page == "words":
            panels["page"] = html.words_html()
        elif self._page == "rules":
            panels["page"] = html.rules_html(face)
        else:
            scenes, others = self._test_positions(), rules.browsable(self._start.sets)
            panels["page"] = html.scenes_html(others, self._partner, scenes, self._scene)
            panels["after"] = html.case_html(scenes[self._scene]) if scenes else Markup()
        return panels

    def _test_positions(self) -> list[Scene]:
        if self._scenes is None:
            rules, name = self._start.rules, self._face.name
            if self._partner not in rules.catalogue():
                self._partner = ""
            if self._partner and (home := rules.catalogue()[self._partner].set) in GAMES:
                rules = replace(self._start, game=home).rules
            self._scenes = scenes_for(rules, list(dict.fromkeys([name, self._partner or name])))
        if self._scene >= len(self._scenes):
            self._scene = 0
        if self._scenes and self._stepper is None:
            case = parse_case(self._scenes[self._scene].case, house={})
            self._stepper = StepperScreen(default_story(judge(case)))
        return self._scenes

    @property
    def stepper(self) -> StepperScreen | None:
        """That of the test position, while its page is showing."""
        return self._stepper if self._page == "test" else None
