"""The chain that stands under an answer on the page for asking."""

from __future__ import annotations

from markupsafe import Markup

from uu_explore.asking.model import Hit, told_of
from uu_explore.asking.stories.wording import to_the_teller
from uu_explore.cases.verdict import judge
from uu_explore.explain.summary import summary_of
from uu_explore.render.answer import assumptions
from uu_explore.render.markup import join, tag
from uu_explore.render.stepping.boxes import LinkGraph
from uu_explore.render.stepping.chain import chain_html
from uu_explore.render.stepping.story import default_story
from uu_explore.screens.referee.sharing import case_of
from uu_explore.screens.screen import Handler, request


class AnswerChain(Handler):
    """It takes a second search, so it follows the answer onto the screen."""

    def __init__(self, hit: Hit | None) -> None:
        self.hit = hit
        self.html: Markup | None = None if hit and _has_a_chain(hit) else Markup()
        """None until the page has asked for it."""

    @request(changes=False)
    def details(self) -> None:
        if self.hit and self.html is None:
            self.html = _drawn(self.hit)


def _has_a_chain(hit: Hit) -> bool:
    """One chain would mislead under an open question, or under a ruling that differs.

    A scene lists its own steps.
    """
    if told := told_of(hit):
        return not told.follow_ups
    return hit.kind == "ruling" and bool(hit.case) and not hit.scenes and not hit.caveats


def _drawn(hit: Hit) -> Markup:
    told, verdict = told_of(hit), judge(case_of(hit))
    story = default_story(verdict)
    if not story.steps:
        return Markup()
    reword = to_the_teller if told else str
    return join(
        tag("h4", "The chain" if told and not told.is_example else "The chain, in an example"),
        (tag("p.quiet.small", reword(note)) for note in assumptions(story)),
        chain_html(LinkGraph(story.steps), reword=reword),
        tag("p", tag("b", reword(summary_of(verdict).headline))) if verdict.refused else None,
    )
