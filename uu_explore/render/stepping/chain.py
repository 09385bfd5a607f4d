"""The link graph as a list that runs down the page, for where its picture would not fit."""

from __future__ import annotations

from itertools import pairwise

from markupsafe import Markup

from uu_explore.render.markup import join, tag
from uu_explore.render.stepping.boxes import Box, Column, LinkGraph
from uu_explore.render.stepping.looks import look_of, wording_of


def chain_html(graph: LinkGraph, stepped: bool = False) -> Markup:
    """Each link with its boxes. If it is `stepped`, they are buttons that name their steps."""
    return tag("ol.chain", (_link(column, stepped) for column in graph.columns))


def _link(column: Column, stepped: bool) -> Markup:
    pairs = pairwise([None, *column.boxes])
    boxes = (_box(box, above, stepped) for above, box in pairs if box)
    return tag("li", tag("div.chain-title", column.title), tag("ol", boxes))


def _box(box: Box, above: Box | None, stepped: bool) -> Markup:
    """A box that hangs from the one `above` is joined to it. Any other names its cause."""
    look, words = look_of(box), wording_of(box)
    joined = above is not None and box.cause is above
    content = join(
        words.heading and join(tag("span.deed-heading", words.heading), " "),
        tag("s.deed-title" if words.struck else "span.deed-title", words.title),
        tag("span.spoken.deed-stopped", " (stopped)") if box.struck_at is not None else None,
        None if joined else _cause(box),
        words.reason and join(" ", tag("span.deed-note", words.reason)),
        (
            join(" ", tag(f"span.deed-line.{'missed' * (not happened)}", text, data_row=step))
            for step, text, happened in words.lines
        ),
    )
    outline = look.outline.rpartition(",")[2]
    classes = f"deed.{outline}.deed-{look.colour}"
    if stepped:
        drawn = tag(f"button.{classes}", content, type="button", data_deed=box.opening.index)
    else:
        drawn = tag(f"div.{classes}", content)
    return tag(f"li.{'joined' * joined}", drawn)


def _cause(box: Box) -> Markup | None:
    """In words, what the picture's arrow and its label say."""
    if box.cause is None:
        return None
    named, edge = box.cause.opening.brief or box.cause.opening.text, box.opening.edge
    return join(" ", tag("span.deed-note", f"After: {named}", edge and f" ({edge})"))
