"""A story as the plain data that `assets/stepper.js` steps through.

Frame 0 is the table before the first step. Frames name their panels by place in `parts`,
so a panel that does not change is sent once.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from html import unescape
from typing import Any

from markupsafe import Markup

from uu_explore.core.trace import Step
from uu_explore.core.words import counted
from uu_explore.render.answer import Answer, assumptions, line_ending, story_answer, title
from uu_explore.render.citations import options_html, rule_note
from uu_explore.render.markup import Content, join, tag
from uu_explore.render.stepping.boxes import LinkGraph
from uu_explore.render.stepping.chain import chain_html
from uu_explore.render.stepping.choices import Choices, jump_button, request_button
from uu_explore.render.stepping.graph import inline_svg
from uu_explore.render.stepping.looks import LOOKS
from uu_explore.render.stepping.story import Decision, Story
from uu_explore.render.table import TableDrawing

_CAUSES_SHOWN = 3
_DRAWN_CARD = re.compile(r'data-card="([^"]*)"')
_MOVE_BUTTONS = {
    "start": "Start",
    "back": "◀ Back",
    "next": "Next ▶",
    "link": "Next link",
    "end": "End",
}
_ASK_A_CARD = "Tap a card to ask why it is there, or why it did not trigger."
_LEGEND = {
    "must": "has to happen",
    "may": "its owner decides",
    "instead": "replaces what it points at",
    "blocked": "",
}


class Frames:
    """Draws every step of a story.

    `live` offers choices as buttons; `hide` keeps back whatever has not been stepped to.
    A `heading` is for a screen that shows the verdict itself: the banner is then this line's own.
    A `banner` takes the place of the story's own.
    """

    def __init__(
        self,
        story: Story,
        live: bool = False,
        hide: bool = False,
        heading: str = "",
        banner: Markup | None = None,
    ) -> None:
        self._shared_banner = banner
        self.heading = heading if story.seat is None else ""
        self.story = story
        self.live = live
        self.hide = hide
        self.graph = LinkGraph(story.steps)
        self._catalogue = story.rules.catalogue()
        self._choices = Choices(story, live, hints=not hide)
        self._parts: dict[str, int] = {}
        self._explains = False

    def data(self, pickers: Content = None, at: int = 0, explains: bool = False) -> dict[str, Any]:
        """The drawing, as plain JSON.

        `pickers` stand beside the title, and `at` is the frame to show first. With `explains`, a
        click on a card asks Python for the causes behind it.
        """
        self._explains = explains
        story, columns = self.story, self.graph.columns
        frames = [self._frame(number) for number in range(len(story.steps) + 1)]
        boxes = [box for column in columns for box in column.boxes]
        drawn = {unescape(name) for part in self._parts for name in _DRAWN_CARD.findall(part)}
        box_cards = {box.opening.index: _card_of(box.opening) for box in boxes}
        lanes = [min(box.opening.index for box in column.boxes) for column in columns]
        return {
            "html": str(self._fixed_html(pickers)),
            "parts": list(self._parts),
            "frames": frames,
            "at": at,
            "first": story.first,
            "hide": self.hide,
            "explains": explains,
            "lanes": lanes,
            "stops": sorted(step - story.first + 1 for step in lanes),
            "struck": {box.opening.index: box.struck_at for box in boxes if box.struck_at},
            "boxCards": box_cards,
            "cards": {
                name: card.text
                for name, card in self._catalogue.items()
                if name in drawn or name in box_cards.values()
            },
        }

    def _fixed_html(self, pickers: Content) -> Markup:
        """All that is the same in every frame."""
        story = self.story
        back = request_button("", "↩ Back to the original line", "line", 0)
        buttons = (
            tag(f"button.{'primary' * (move == 'next')}", words, type="button", data_move=move)
            for move, words in _MOVE_BUTTONS.items()
        )
        # On Back, a browser would otherwise put its own idea of the value into the slider.
        slider = tag(
            "input.slider",
            type="range",
            min=0,
            max=len(story.steps),
            aria_label="Step",
            autocomplete="off",
        )
        counter = tag("span.counter")
        return join(
            tag(
                "div.top",
                tag("h3", self.heading or title(story)),
                tag("div.pickers", back if self.live and story.branched else None, pickers),
            ),
            self._banner(),
            tag("div.controls", buttons, slider, counter, hidden=None if story.steps else ""),
            tag(
                f"div.graph.{'secret' * self.hide}", inline_svg(self.graph) if story.steps else None
            ),
            self._legend() if story.steps else None,
            tag(
                "div.walk",
                tag(f"div.down.{'secret' * self.hide}", chain_html(self.graph, stepped=True)),
                tag("div.below", self._table_fold(), tag("div.side")),
            ),
            tag("div.tip", role="tooltip"),
        )

    def _table_fold(self) -> Markup:
        """Only a narrow page shows the fold. It starts shut if the stepper is part of more."""
        return tag(
            "details.table-fold",
            tag("summary", "The table at this step"),
            tag("p.quiet.small", _ASK_A_CARD) if self._explains else None,
            tag("div.table"),
            data_aside="" if self.heading and self.live else None,
        )

    def _banner(self) -> Markup:
        """The answer, which `hide` keeps back, and the options, which it never does."""
        story = self.story
        if self._shared_banner is not None:
            return tag("div.answer", self._shared_banner)
        if self.heading and not story.branched:
            answer = _line_answer(story)
        else:
            answer = story_answer(story, self.live)
        if answer and not self.hide:
            return tag("div.answer", answer.html())
        return join(
            options_html(story.changed), tag("div.answer", answer.html() if answer else None)
        )

    def _legend(self) -> Markup:
        roles = set(_LEGEND) if self.hide else {box.role for box in self.graph.boxes}
        keys = []
        for role, meaning in _LEGEND.items():
            look = LOOKS[role]
            key = tag(f"span.key.{look.colour}.{look.outline.split(',')[-1]}", look.word.upper())
            if role in roles:
                keys.append(tag("span", key, " ", meaning))
        return tag("div.legend", keys, tag("span", "Click a box, or use ← →"))

    def _frame(self, number: int) -> dict[str, Any]:
        story, total = self.story, len(self.story.steps)
        step = story.steps[number - 1] if number else None
        drawing = TableDrawing(story.tables[number], self._catalogue)
        if step:
            named = step.cards or ([step.source] if step.source else [])
            drawing = replace(
                drawing, before=story.tables[number - 1], changes=step.changes, named=named
            )
        causes = self._causes(step) if step else []
        label = f"Step {number} of {total}" if step else counted(total, "step")
        return {
            "table": self._part_numbers(drawing.panels()),
            "side": self._part_numbers(
                [self._step_panel(step, causes), *self._choice_panels(number)]
            ),
            "label": label + (f" · link {step.link}" if step and self._in_a_link(step) else ""),
            "box": self.graph.box_of[step.index].opening.index if step else None,
            "because": [each.box for each in (step, *causes) if each],
        }

    def _in_a_link(self, step: Step) -> bool:
        """Whether to name its link: the result has a column of its own, which is no link."""
        return bool(step.link) and self.graph.box_of[step.index].role != "result"

    def _part_numbers(self, panels: Iterable[Markup | None]) -> list[int]:
        """The place of each panel in `parts`, to which new ones are added."""
        return [self._parts.setdefault(str(each), len(self._parts)) for each in panels if each]

    def _causes(self, step: Step) -> list[Step]:
        """The steps that led to this one, nearest first."""
        causes = []
        while step.cause is not None:
            step = self.story.trace[step.cause]
            causes.append(step)
        return causes

    def _step_panel(self, step: Step | None, causes: list[Step]) -> Markup:
        """A step's sentence, causes and rule; for None, the panel of frame 0."""
        if step is None:
            go_on = "Press Next to see what happens, one step at a time, and why."
            return tag(
                "section.panel.why",
                tag("p.sentence", "The table at the start."),
                tag("p.quiet", go_on) if self.story.steps else None,
                None if self._explains else tag("p.quiet.small", "Tap a card to read it."),
            )
        rows = [
            tag("li", tag("span", tag("b", "Because: "), each.text), " ", self._link_to_step(each))
            for each in causes
        ]
        if len(rows) > _CAUSES_SHOWN:
            between = (self._link_to_step(each) for each in causes[_CAUSES_SHOWN - 1 : -1])
            rows[_CAUSES_SHOWN - 1 : -1] = [tag("li", "… by way of ", Markup(", ").join(between))]
        return tag(
            f"section.panel.why.{'' if step.happened else 'missed'}",
            tag("p.sentence", step.text),
            rows and tag("ul.causes", rows),
            rule_note(step.rule, self.story.changed),
        )

    def _link_to_step(self, cause: Step) -> str:
        frame = cause.index - self.story.first + 1
        return jump_button(frame) if frame > 0 else "(earlier)"

    def _decisions_in_box(self, number: int) -> list[Decision]:
        """The choices made anywhere in the box of this frame's step."""
        story = self.story
        box = story.steps[number - 1].box
        frames = ((each, self._choices.frame_of(each)) for each in story.decisions if each.taken)
        return [each for each, frame in frames if story.steps[frame - 1].box == box]

    def _choice_panels(self, number: int) -> list[Markup | None]:
        """The other choices to offer beside this frame."""
        story, choices = self.story, self._choices
        here = [each for each in story.decisions if choices.frame_of(each) == number]
        if number and not here and not self.hide:
            here = self._decisions_in_box(number)[:1]
        # An open question comes first: it is the one thing left to do.
        panels: list[Markup | None] = [
            choices.panel(each) for each in sorted(here, key=lambda each: each.taken is not None)
        ]
        at_the_end = number == len(story.steps)
        if not here and (at_the_end or not self.hide):
            panels.append(choices.index(story.decisions))
        if at_the_end and self.live and story.reaches_the_end and story.line.at_rest:
            panels.append(tag("p", request_button("", "Play on from here", "play_on")))
        return panels


def _line_answer(story: Story) -> Answer | None:
    """How this line ends, if it is one of several."""
    assumed = assumptions(story)
    if not assumed or (story.line.question and not story.line.at_rest):
        return None
    ending = line_ending(story)
    return Answer("branch", "In this line:", ending, notes=tuple(assumed), changed=story.changed)


def _card_of(step: Step) -> str | None:
    """The card that a box stands for."""
    named = [name for name in (step.source, *step.cards) if name]
    return next((name for name in named if name in step.brief), step.source)
