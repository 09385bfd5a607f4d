"""The review of a game: worked out while the page shows progress, with a stepper for each item."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from markupsafe import Markup

from uu_explore.analysis.review.reviewer import COSTLY, Reviewer
from uu_explore.core.ruleset import Ruleset
from uu_explore.render.markup import Content, tag
from uu_explore.render.review.page import item_html, review_html, review_still
from uu_explore.render.review.words import Item, costly_moves, turning_points
from uu_explore.render.stepping.story import Story
from uu_explore.screens.controls import button, key_button
from uu_explore.screens.screen import Drawing, Handler, Screen, request
from uu_explore.screens.stepper import StepperScreen
from uu_explore.screens.table.match_drawing import drawing

_SLICE_SECONDS = 0.3


class GameReview(Handler):
    """It shows its lists, or else the one item that is `opened`."""

    def __init__(self, reviewer: Reviewer, rules: Ruleset) -> None:
        self.reviewer = reviewer
        self.opened: tuple[Item, StepperScreen] | None = None
        self._story = Story(reviewer.line, rules)

    @property
    def story(self) -> Story:
        """The line in the stepper, if one is open; or else the game."""
        return self.opened[1].story if self.opened else self._story

    def parts(self) -> Mapping[str, Handler | None]:
        return {"stepper": self.opened[1] if self.opened else None}

    @request(changes=False)
    def review_more(self) -> None:
        self.reviewer.work(_SLICE_SECONDS)

    @request()
    def open_item(self, mark: str) -> None:
        """A costly move is shown as its player saw it, and a turning point with every hand."""
        items = (*costly_moves(self.reviewer), *turning_points(self.reviewer))
        if item := next((each for each in items if each.mark == mark), None):
            story = self._story
            step = min(item.line.machine.steps, len(story.trace) - 1)
            held = (n for n, steps in enumerate(story.chains) if steps[-1].index >= step)
            story = story.at_chain(next(held))
            seat = item.seat if item.kind == COSTLY else None
            self.opened = item, StepperScreen(story, seat, at=step - story.first + 1)

    @request()
    def close_item(self) -> None:
        self.opened = None

    def draw(self, way_back: Content = None) -> Drawing:
        if self.opened:
            item, stepper = self.opened
            bar = tag("div.table-bar", key_button("main", "Back to the review", "close_item"))
            return drawing("finding", bar, item_html(item)) | {"stepper": stepper.draw()}
        title = tag("b", "Review of the game", role="heading", aria_level=3)
        lists = review_html(self.reviewer, _open_button)
        page = drawing("findings", tag("div.table-bar", title, way_back), self._progress(), lists)
        return page | {"working": not self.reviewer.done}

    def _progress(self) -> Markup:
        reviewer = self.reviewer
        doing = "Judging the moves" if reviewer.charted else "Working out the chances"
        bar = tag("progress", value=f"{reviewer.progress:.2f}")
        words = f"{doing}… {reviewer.progress:.0%}"
        return tag("div", None if reviewer.done else tag("label.reviewing", words, bar))


def _open_button(item: Item) -> Markup:
    return button("key-cap", "Open", "open_item", item.mark, aria_label=f"Open {item.lead}")


class ReviewScreen(Screen):
    """A finished review on its own, for a notebook. The table's script draws it."""

    kind = "table"

    def __init__(self, reviewer: Reviewer, rules: Ruleset) -> None:
        self._review = GameReview(reviewer, rules)

    @property
    def story(self) -> Story:
        return self._review.story

    def delegates(self) -> Iterable[Handler | None]:
        return [self._review]

    def draw(self) -> Drawing:
        return self._review.draw()

    def still(self) -> Markup:
        return review_still(self._review.reviewer)
