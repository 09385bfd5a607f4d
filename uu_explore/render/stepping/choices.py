"""The panels that offer other choices."""

from __future__ import annotations

import json
from collections.abc import Sequence
from fractions import Fraction

from markupsafe import Markup

from uu_explore.analysis.script import Script
from uu_explore.cases.facts import Data
from uu_explore.core.questions import Option
from uu_explore.explain.choice_previews import Previews
from uu_explore.render.markup import Content, join, tag
from uu_explore.render.stepping.story import ASSUMED, Decision, Story

_OPTIONS_UNFOLDED = 3
_HINTS_PER_QUESTION = 12


def request_button(look: str, words: Content, *request: object) -> Markup:
    """A button that `assets/stepper.js` sends to Python, with the frame that is showing."""
    return tag(f"button.{look}", words, type="button", data_send=json.dumps(request))


def jump_button(frame: int) -> Markup:
    """A button that goes to a frame."""
    return tag("button.jump", f"step {frame}", type="button", data_frame=frame)


class Choices:
    """Draws the choices of a story.

    `live` makes each option a button; `hints` adds how it would end.
    """

    def __init__(self, story: Story, live: bool, hints: bool) -> None:
        self.story = story
        self.live = live
        # A hint is worked out from every card, so it would give a player's view away.
        hinted = hints and story.seat is None
        self._previews = Previews(story.rules, story.until) if hinted else None

    def frame_of(self, decision: Decision) -> int:
        """The frame that shows a decision: that of the step after it, or else the last."""
        return min(decision.line.machine.steps - self.story.first + 1, len(self.story.steps))

    def panel(self, decision: Decision) -> Markup:
        """The options that were not taken, or all of them if the question is open."""
        question, taken = decision.question, decision.taken
        others = [(at, each) for at, each in enumerate(question.options) if each.text != taken]
        shown = self._outcome_after(decision)
        rows = [
            self._row(decision, at, option, shown, rank < _HINTS_PER_QUESTION)
            for rank, (at, option) in enumerate(others)
        ]
        unfolded = (
            len(rows) if len(rows) <= _OPTIONS_UNFOLDED + 1 or taken is None else _OPTIONS_UNFOLDED
        )
        if taken is None:
            heading = tag("h4", question.text)
        else:
            heading = join(
                tag("h4", "What if, instead…"),
                tag("p.quiet.small", "Here: ", _taken_text(decision), " ", _mark_badge(decision)),
            )
        rest = rows[unfolded:]
        return tag(
            f"section.panel.choices.{'' if taken else 'pending'}",
            heading,
            tag("ul", rows[:unfolded]),
            rest and tag("details", tag("summary", f"{len(rest)} more"), tag("ul", rest)),
        )

    def index(self, decisions: Sequence[Decision]) -> Markup | None:
        """Every choice of the line, each a click away."""
        rows = [
            tag(
                "li",
                jump_button(self.frame_of(decision)),
                " ",
                _taken_text(decision) or f"Still open: {decision.question.text}",
                " ",
                _mark_badge(decision),
            )
            for decision in decisions
        ]
        if not rows:
            return None
        return tag(
            "section.panel.choices.choice-index",
            tag("h4", "Where it could go otherwise"),
            tag("ul", rows),
        )

    def _row(
        self, decision: Decision, at: int, option: Option, shown: Data | None, hinted: bool
    ) -> Markup:
        preview = ""
        if hinted and self._previews:
            preview = self._previews.of(decision.line, option.text, shown)
        words = join(_option_text(decision, option), preview and tag("span.hint", f"→ {preview}"))
        if self.live:
            words = request_button("option", words, "choose", decision.place, at)
        return tag("li", words)

    def _outcome_after(self, decision: Decision) -> Data | None:
        """How the line shown stands at the place where a branch from here would stop."""
        script = Script(decision.line.machine, until=self.story.until)
        for line in self.story.history[decision.place + 1 :]:
            if not script.branches(line.machine, 0):
                return line.machine.outcome()
        return None


def _taken_text(decision: Decision) -> str:
    options = decision.question.options
    return next(
        (_option_text(decision, each) for each in options if each.text == decision.taken), ""
    )


def _option_text(decision: Decision, option: Option) -> str:
    """An option with its odds, or with what its mode does."""
    if not decision.question.chance:
        return f"{option.text}: {option.meaning}" if option.meaning else option.text
    whole = sum(each.weight for each in decision.question.options)
    return f"{option.text} (chance {Fraction(option.weight, whole)})"


def _mark_badge(decision: Decision) -> Markup | None:
    if not decision.mark:
        return None
    return tag(f"span.badge.{ASSUMED if decision.mark == ASSUMED else ''}", decision.mark)
