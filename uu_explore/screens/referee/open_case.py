"""The case that is open: its verdict, the line that the stepper shows, and what is shared."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import cached_property

from markupsafe import Markup

from uu_explore.analysis.search import SEARCH_LIMIT, Search
from uu_explore.cases.model import CaseFile
from uu_explore.cases.saving.rewriting import rewritten
from uu_explore.cases.saving.sharing import standalone_text
from uu_explore.cases.verdict import Verdict, judge
from uu_explore.explain.readings import Dispute, Reading, readings_of
from uu_explore.explain.whatif import WhatIfNode, what_if
from uu_explore.render.markup import join, tag
from uu_explore.render.readings import no_dispute, value_text
from uu_explore.render.stepping.export import markdown, web_page
from uu_explore.render.stepping.story import Story, case_story, default_story
from uu_explore.screens.referee import ruling_html as ruling
from uu_explore.screens.referee.controls import button
from uu_explore.screens.referee.editing.draft import Draft
from uu_explore.screens.referee.editing.following import Onward, onward_from
from uu_explore.screens.referee.editing.offers import Offers, offers_after
from uu_explore.screens.screen import Handler, request
from uu_explore.screens.stepper import StepperScreen

LIMITS = (SEARCH_LIMIT, 5 * SEARCH_LIMIT, 25 * SEARCH_LIMIT)
"""If a verdict is not decided, the user may ask for the next."""
_TREE_BRANCHES = 10_000
_QUICK_READINGS = 300
"""Readings judge the case again for each option, so after more work they wait to be asked."""


class OpenCase(Handler):
    """One state of the case, searched up to `limit`. Nothing is worked out until it is wanted."""

    def __init__(self, draft: Draft, limit: int = LIMITS[0]) -> None:
        self.draft = draft
        self.case = case = draft.case
        self.prose_is_stale = draft.altered and bool(case.title or case.answer or case.claims)
        """Whether it has a title, answer or claims that were written for another position."""
        self.limit = limit
        self.stepper: StepperScreen | None = None
        """None until the details have been asked for."""
        self._wants_readings = self._wants_tree = False

    @cached_property
    def judged(self) -> CaseFile:
        """The case as it is judged. Stale claims that hold would vouch for a stale answer."""
        case = self.case
        if not self.prose_is_stale:
            return case
        text = rewritten(
            case.text, dict.fromkeys(("title", "answer", "authority", "source", "expect"))
        )
        return replace(case.without_answer(), text=text, title="")

    @cached_property
    def verdict(self) -> Verdict:
        return judge(self.judged, self.limit)

    @cached_property
    def offers(self) -> Offers:
        return offers_after(self.verdict)

    @cached_property
    def onward(self) -> Onward | None:
        return onward_from(self.case)

    @cached_property
    def shared_text(self) -> str:
        """Text that gives this verdict to any reader, whatever their house rules."""
        return standalone_text(self.judged)

    @cached_property
    def _tree(self) -> WhatIfNode:
        search = self.verdict.few_outcomes or Search(self.judged.script(), _TREE_BRANCHES)
        return what_if(self.verdict, search)

    @cached_property
    def _disputes(self) -> tuple[Dispute, ...]:
        return readings_of(self.verdict)

    @cached_property
    def _story(self) -> Story:
        return default_story(self.verdict)

    @property
    def next_limit(self) -> int:
        """The limit of a longer search; 0 if there is none."""
        return next((limit for limit in LIMITS if limit > self.limit), 0)

    def reading(self, option: str, value: str) -> Reading:
        """The reading in which `option` has the value that `value_text` spells so."""
        readings = (r for each in self._disputes if each.option == option for r in each.readings)
        return next(each for each in readings if value_text(each) == value)

    @request(changes=False)
    def details(self) -> None:
        """Work out what takes longer than the verdict, and so follows it onto the screen."""
        if self.stepper is None:
            self._step_through(self._story, "Step by step")

    def step_from_the_start(self) -> None:
        self.stepper = StepperScreen(self._story, heading="Step by step")

    @request(changes=False)
    def check_readings(self) -> None:
        self._wants_readings = True

    @request(changes=False)
    def grow_tree(self) -> None:
        self._wants_tree = True

    @request(by_place=True)
    def step_what_if(self, number: int) -> None:
        node = list(self._tree.walk())[number]
        self._step_through(case_story(self.verdict, node.transcript), f"What if {node.label}?")

    @request(by_place=True)
    def step_reading(self, option: str, value: str) -> None:
        story = default_story(self.reading(option, value).verdict)
        self._step_through(story, f"With {option}: {value or 'not set'}")

    def _step_through(self, story: Story, heading: str) -> None:
        self.stepper = StepperScreen(story, heading=heading, at=len(story.steps))

    def details_html(self) -> Markup:
        verdict = self.verdict
        slow = not verdict.few_outcomes and verdict.stakes.survey.work > _QUICK_READINGS
        disputed = False
        if slow and not self._wants_readings:
            readings = tag("p", button("", "Check other readings of the rules", "check_readings"))
        elif self._disputes:
            readings, disputed = ruling.readings_panel(self._disputes), True
        else:
            readings = tag("p.quiet.small", no_dispute(verdict))
        if verdict.few_outcomes or self._wants_tree:
            tree = ruling.what_if_panel(self._tree)
        else:
            tree = tag("p", button("", "Show the choices that matter (slower)", "grow_tree"))
        return join(
            tag("div", readings if disputed else None),
            tag("div.ref-slot"),  # where a narrow page puts the stepper
            None if disputed else readings,
            None if verdict.refused else tree,
            ruling.grounds(self._story),
            ruling.share_panel(),
        )

    def file_name(self, extension: str) -> str:
        words = re.findall(r"\w+", self.judged.title.lower())
        return f"{'-'.join(words)[:60].strip('-') or 'case'}.{extension}"

    def export(self, extension: str) -> str:
        """A web page (`html`) or forum text (`md`) of the verdict and the stepper's line."""
        story = self.stepper.story if self.stepper else self._story
        return (web_page if extension == "html" else markdown)(story, self.verdict)
