"""The link graph as a list that runs down the page, for where its picture would not fit."""

from __future__ import annotations

from collections.abc import Callable

from markupsafe import Markup

from uu_explore.core.words import sentence
from uu_explore.render.markup import tag
from uu_explore.render.stepping.boxes import Column, GraphBox, LinkGraph
from uu_explore.render.stepping.looks import look_of, wording_of


def chain_html(
    graph: LinkGraph, stepped: bool = False, reword: Callable[[str], str] = str
) -> Markup:
    """Each link with its boxes. If it is `stepped`, they are buttons that name their steps."""

    def row(box: GraphBox, above: GraphBox | None) -> Markup:
        """A box that hangs from the one above is joined to it. Any other names its cause."""
        joined = above is not None and box.cause is above
        words = _words(box, "" if joined else _cause(box), reword)
        return tag(f"li.{'joined' * joined}", _outlined(box, words, stepped))

    def link(column: Column) -> Markup:
        rows = map(row, column.boxes, [None, *column.boxes])
        return tag("li", tag("div.chain-title", column.title), tag("ol", rows))

    return tag("ol.chain", map(link, graph.columns))


def _outlined(box: GraphBox, words: Markup, stepped: bool) -> Markup:
    look = look_of(box)
    classes = f"deed.{look.outline.rpartition(',')[2]}.deed-{look.colour}"
    if stepped:
        return tag(f"button.{classes}", words, type="button", data_deed=box.opening.index)
    return tag(f"div.{classes}", words)


def _words(box: GraphBox, cause: str, reword: Callable[[str], str]) -> Markup:
    words = wording_of(box)
    if words.heading == box.opening.player and box.opening.brief.startswith(f"{words.heading} "):
        words = words._replace(heading="", title=box.opening.brief)  # on one line it is a sentence
    parts = (
        words.heading and tag("span.deed-heading", reword(words.heading)),
        tag("s.deed-title" if words.struck else "span.deed-title", reword(words.title)),
        tag("span.spoken.deed-stopped", "(stopped)") if box.struck_at is not None else None,
        *(tag("span.deed-note", reword(note)) for note in (cause, words.reason) if note),
        *(
            tag(f"span.deed-line.{'missed' * (not happened)}", reword(text), data_row=step)
            for step, text, happened in words.lines
        ),
    )
    return Markup(" ").join(filter(None, parts))


def _cause(box: GraphBox) -> str:
    """In words, what the picture's arrow and its label say."""
    if box.cause is None:
        return ""
    cause, edge = box.cause.opening, sentence(box.opening.edge)
    if edge and (cause.player, cause.brief) == (box.opening.player, box.opening.brief):
        return edge  # a card's own effect, after its play
    return " · ".join(filter(None, [edge, f"Cause: {cause.brief or cause.text}"]))
