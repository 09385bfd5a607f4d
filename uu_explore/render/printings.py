"""The printings that a verdict used, beside the others."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from uu_explore.core.ruleset import Printing
from uu_explore.core.words import sentence
from uu_explore.explain.printings import Comparison
from uu_explore.render.markup import join, tag, unstyled


def _sides(each: Comparison) -> Iterator[tuple[str, str, Sequence[Printing]]]:
    """The printings used and then the others: a heading, what happens, and the cards."""
    titles = f"{sentence(each.used_title)} (used here)", sentence(each.other_title)
    yield from zip(titles, each.results or ("", ""), zip(*each.in_play, strict=True), strict=True)


def printings_lines(comparisons: Sequence[Comparison]) -> Iterator[str]:
    """A line for each comparison; and both sides, indented, where they differ."""
    for each in comparisons:
        yield each.sentence
        for title, result, cards in _sides(each) if each.results else ():
            yield f"  {title}: {result}"
            yield from (f"    {it.card.name}: {it.card.text}" for it in cards)


def printings_html(comparisons: Sequence[Comparison]) -> Markup:
    """Both sides in full view where they differ, and otherwise folded away."""
    return join(
        tag("div.printings", tag("p.summary", each.sentence), _panels(each))
        if each.results
        else tag("details.printings", tag("summary.quiet.small", each.sentence), _panels(each))
        for each in comparisons
    )


def _panels(each: Comparison) -> Markup:
    panels = (
        tag(
            "li.panel.reading" + ".in-force" * (place == 0),
            tag("p.small", tag("b", title), unstyled(":")),
            result and tag("p.summary", result),
            (tag("p.quiet.small", tag("i", it.card.name), ": ", it.card.text) for it in cards),
        )
        for place, (title, result, cards) in enumerate(_sides(each))
    )
    return tag("ul.readings", panels)
