"""What stands under a verdict when a physical game is followed: go on, or tell more first."""

from __future__ import annotations

from markupsafe import Markup

from uu_explore.cases.model import CaseFile
from uu_explore.core.questions import spelt_out
from uu_explore.render.markup import tag
from uu_explore.screens.referee.controls import button
from uu_explore.screens.referee.editing.following import Onward, untold_words
from uu_explore.screens.referee.editing.text import move_text

_ASSUMED = "Neighs and other Instants that you did not enter did not happen."
_UNSEEN = "Cards that nobody saw, or that you do not name, count as unknown."


def go_on_button(look: str = "") -> Markup:
    return button(look, "That happened: go on", "go_on", False)


def onward_panel(case: CaseFile, onward: Onward) -> Markup:
    untold = onward.untold
    if onward.problem:
        return tag("section.ref-onward", tag("p.quiet.small", f"To go on: {onward.problem}"))
    if untold is None:
        assumed = tag("span.quiet.small", _ASSUMED) if case.rules.has_chains else None
        return tag("section.ref-onward", tag("div.ref-line", go_on_button("ref-main"), assumed))
    options = untold.question.options if untold.question else ()
    answers = (
        button("ref-offer", spelt_out(each), "tell", onward.place, move_text(case, each.move))
        for each in options
    )
    unseen = button("", "Nothing more was seen: go on", "go_on", True)
    return tag(
        "section.ref-onward",
        tag("p", tag("b", "To go on, say what happened. "), untold_words(untold)),
        tag("div.ref-line", answers),
        tag("div.ref-line", unseen, tag("span.quiet.small", _UNSEEN))
        if onward.may_be_unseen
        else None,
    )


def game_over(ending: str) -> Markup:
    return tag(
        "div.ref-verdict",
        tag("div.verdict.good", tag("p", tag("b", "The game is over. "), ending)),
        data_landing="",
    )
