"""A review as HTML and as text."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from markupsafe import Markup

from uu_explore.analysis.review.reviewer import COSTLY, Reviewer
from uu_explore.render.markup import Content, asset, tag, themed, unstyled
from uu_explore.render.review import words
from uu_explore.render.review.chart import Chart
from uu_explore.render.review.words import Item
from uu_explore.render.text.reference import wrapped

_NO_SWING = "No move or draw was shown to swing the chances by 10 points."


def review_still(review: Reviewer) -> Markup:
    """With its styles, for a notebook's output."""
    return themed(tag("style", asset("review.css")), review_html(review))


def review_html(review: Reviewer, control: Callable[[Item], Content] = lambda _: None) -> Markup:
    """As much as is ready. `control` gives what stands beside each item."""
    if not review.moments or not review.charted:
        return tag("div.game-review", tag("p", words.tally(review)) if review.done else None)
    costly, swings = words.costly_moves(review) * review.done, words.turning_points(review)

    def rows(items: Sequence[Item]) -> Content:
        return tag("ul", (tag("li", item_html(i, control(i))) for i in items)) if items else None

    tally = words.tally(review) if review.done else "The moves are still being judged."
    return tag(
        "div.game-review",
        tag("h4", words.heading(review)),
        Chart(review, [*costly, *swings]).html(),
        tag(
            "div.findings",
            tag("section", tag("h4", "Costly moves"), tag("p.quiet", tally), rows(costly)),
            tag(
                "section",
                tag("h4", "Turning points"),
                tag("p.quiet", "Where the chances swung most, and why." if swings else _NO_SWING),
                rows(swings),
            ),
        ),
        tag("h4", "What this assumes"),
        (tag("p.quiet.small", each) for each in words.assumptions(review)),
    )


def item_html(item: Item, control: Content = None) -> Markup:
    first, *rest = item.details
    cause = None if item.kind == COSTLY else [tag("b.cause", f"{item.kind.capitalize()}."), " "]
    return tag(
        f"div.finding.by-{item.kind}",
        tag("div.disc", item.mark, unstyled(".")),
        tag(
            "div.finding-words",
            tag("p", tag("b", item.lead)),
            tag("p", cause, first),
            (tag("p.quiet", each) for each in rest),
        ),
        control,
    )


def review_text(review: Reviewer) -> str:
    def lines(items: Sequence[Item]) -> list[str]:
        told = (
            [i.lead, *[f"{i.kind.capitalize()}."] * (i.kind != COSTLY), *i.details] for i in items
        )
        return [wrapped(" ".join(each), "  - ", "    ") for each in told]

    swings = lines(words.turning_points(review))
    return "\n".join(
        [
            wrapped(words.tally(review)),
            *lines(words.costly_moves(review)),
            *(["Turning points", *swings] if swings else [_NO_SWING]),
            wrapped(words.assumptions(review)[0]),
        ]
    )
