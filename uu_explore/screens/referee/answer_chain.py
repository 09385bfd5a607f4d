"""The chain that stands under an answer on the page for asking."""

from __future__ import annotations

from functools import lru_cache

from markupsafe import Markup

from uu_explore.asking.model import Hit, told_of
from uu_explore.asking.stories.wording import to_the_teller
from uu_explore.cases.verdict import judge
from uu_explore.core.machine import UNKNOWN
from uu_explore.explain.summary import summary_of
from uu_explore.render.answer import assumptions
from uu_explore.render.markup import tag
from uu_explore.render.stepping.boxes import LinkGraph
from uu_explore.render.stepping.chain import chain_html
from uu_explore.render.stepping.story import default_story
from uu_explore.screens.referee.sharing import case_of

_STAND_INS = "Cards that you did not name are stand-ins."


@lru_cache(maxsize=1)
def answer_chain(hit: Hit) -> Markup | None:
    """Nothing where one line of play would mislead, or where no card does anything."""
    if not _is_one_case(hit):
        return None
    told, verdict = told_of(hit), judge(case_of(hit))
    if told and verdict.refused:
        return None  # its line goes on without the refused move, which is not what was told
    story = default_story(verdict)
    graph = LinkGraph(story.steps)
    if all(box.role in ("rule", "result") for box in graph.boxes):
        return None
    notes = assumptions(story)
    moved = {card for step in story.steps if step.brief for card in step.cards} - {UNKNOWN}
    if told and not told.is_example and any(card not in told.reading for card in moved):
        notes.append(_STAND_INS)
    reword = to_the_teller if told else str
    return tag(
        "div.ref-chain",
        tag("h4", "The chain" if told and not told.is_example else "The chain, in an example"),
        tag("p.quiet.small", reword(" ".join(notes))) if notes else None,
        chain_html(graph, reword=reword),
        tag("p", tag("b", summary_of(verdict).headline)) if verdict.refused else None,
    )


def _is_one_case(hit: Hit) -> bool:
    """Not a story with an open question, a ruling that differs, or a scene with its own steps."""
    if told := told_of(hit):
        return not told.follow_ups
    return hit.kind == "ruling" and bool(hit.case) and not hit.scenes and not hit.caveats
