"""The link graph as a picture: its boxes and arrows in DOT, and the SVG for each use."""

from __future__ import annotations

import re
import textwrap
from base64 import b64encode
from collections.abc import Sequence
from html import escape
from itertools import pairwise
from typing import TYPE_CHECKING

from markupsafe import Markup

from uu_explore.render.markup import palette, printable, tag
from uu_explore.render.stepping.boxes import GraphBox, LinkGraph
from uu_explore.render.stepping.layout import draw_graph
from uu_explore.render.stepping.looks import Line, look_of, wording_of

if TYPE_CHECKING:
    import graphviz


_FONT = "Helvetica,Arial,Liberation Sans,sans-serif"
_BOX_WIDTH = 156


def dot_source(graph: LinkGraph, caption: Sequence[str] = ()) -> str:
    """The graph in DOT. `caption` is a title and paragraphs, to stand above it."""
    import graphviz

    colours = palette()
    dot = graphviz.Digraph(
        graph_attr={"rankdir": "LR", "ranksep": "0.36", "nodesep": "0.13", "pad": "0.03"},
        node_attr={"shape": "box", "fontname": _FONT},
        edge_attr={"fontname": _FONT, "fontsize": "12", "arrowsize": "0.8"},
    )
    dot.attr(bgcolor=colours["paper"])
    if caption:
        rows = [
            _row(caption[0], "ink", 17, 72, "b"),
            *(_row(p, "ink", 13, 100, "") for p in caption[1:]),
        ]
        dot.attr(label=_table(rows, 4), pad="0.2", labelloc="t", labeljust="l", fontname=_FONT)
    dot.edge_attr.update(color=colours["quiet"], fontcolor=colours["quiet"], penwidth="1.3")
    # Headings come first, so that the lanes that they grow into lie beneath all else.
    for place, column in enumerate(graph.columns):
        dot.node(
            f"lane{place}", column.title, id=f"lane{place}", style="rounded,filled", labelloc="t",
            fontsize="12", height="0.2", margin="0.05", fontcolor=colours["quiet"],
            color=colours["lane"],
        )  # fmt: skip
    for place in range(1, len(graph.columns)):
        dot.edge(f"lane{place - 1}", f"lane{place}", style="invis", weight="1000")
    for place, column in enumerate(graph.columns):
        with dot.subgraph(graph_attr={"rank": "same"}) as rank:
            for box in column.boxes:
                _add_box(rank, box)
            for upper, lower in pairwise([None, *column.boxes]):
                if not (upper and lower and lower.cause is upper):
                    above = _name(upper) if upper else f"lane{place}"
                    rank.edge(above, _name(lower or column.boxes[0]), style="invis", weight="50")
    for effect in graph.boxes:
        if cause := effect.cause:
            _add_arrow(dot, cause, effect, graph.column_of[effect] - graph.column_of[cause])
    return str(dot.source)


def _name(box: GraphBox) -> str:
    return f"box{box.opening.index}"


def _add_box(dot: graphviz.Digraph, box: GraphBox) -> None:
    look, words = look_of(box), wording_of(box)
    rows = [
        _row(words.heading.upper(), look.colour, 12, 20, "b"),
        _row(words.title, "ink", 13.5, 21, "bs" if words.struck else "b"),
        _row(words.reason, "quiet", 12, 28, "i"),
        *map(_later_row, words.lines),
    ]
    dot.node(
        _name(box),
        _table(rows, 1),
        id=_name(box),
        style=f"{look.outline},filled",
        color=palette()[look.colour],
        fillcolor=palette()["card"],
        penwidth=str(look.weight),
        margin="0.12,0.13" if look.outline == "diagonals" else "0.09,0.06",
    )


def _table(rows: Sequence[str], padding: int) -> str:
    return f'<<table border="0" cellspacing="0" cellpadding="{padding}">{"".join(rows)}</table>>'


def _later_row(line: Line) -> str:
    anchor = f'id="line{line.step}" href="#"'
    if line.happened:
        return _row(f"• {line.text}", "ink", 12, 28, "", anchor)
    return _row(f"× {line.text}", "quiet", 12, 28, "i", anchor)


def _row(text: str, colour: str, size: float, width: int, styles: str, anchor: str = "") -> str:
    """A row of a box, wrapped at `width` letters. Each letter of `styles` is a tag, such as b."""
    indent = "  " if anchor else ""
    lines = textwrap.wrap(
        printable(text), width, subsequent_indent=indent, max_lines=6, placeholder="…"
    )
    if not lines:
        return ""
    # Graphviz reads a backslash as an escape, even in an HTML label.
    written = '<br align="left"/>'.join(escape(line).replace("\\", "\\\\") for line in lines)
    written += '<br align="left"/>'
    for style in styles:
        written = f"<{style}>{written}</{style}>"
    font = f'<font color="{palette()[colour]}" point-size="{size}">{written}</font>'
    return f'<tr><td align="left" width="{_BOX_WIDTH - 14}" {anchor}>{font}</td></tr>'


def _add_arrow(dot: graphviz.Digraph, cause: GraphBox, effect: GraphBox, columns_on: int) -> None:
    import graphviz

    look = look_of(effect)
    style = {"id": f"arrow{effect.opening.index}"}
    if effect.role == "blocked":
        style["arrowhead"] = look.arrow
    if effect.role in ("may", "blocked"):
        style["style"] = look.outline.rpartition(",")[2]
    if columns_on == 0:
        style |= {"minlen": "2", "weight": "50"}
        if effect.role in ("answer", "instead"):
            style |= {"dir": "back", "arrowtail": look.arrow, "color": palette()[look.colour]}
    else:
        style["constraint"] = str(columns_on > 0).lower()
        if words := textwrap.wrap(printable(effect.opening.edge), 11, max_lines=3):
            lines = (graphviz.escape(line.replace("&", "&amp;")) for line in words)
            style["label"] = graphviz.nohtml("\\n".join(lines))
    dot.edge(_name(cause), _name(effect), **style)


def _lanes(graph: LinkGraph) -> dict[str, list[str]]:
    """The node names of each column's boxes, by that of its heading."""
    return {f"lane{at}": [*map(_name, column.boxes)] for at, column in enumerate(graph.columns)}


def png(graph: LinkGraph, caption: Sequence[str] = ()) -> bytes:
    return draw_graph(dot_source(graph, caption), _lanes(graph), "png")


def svg(graph: LinkGraph, caption: Sequence[str] = ()) -> str:
    """A picture that stands alone. Boxes, lines and arrows name their step in `data-` fields."""
    text = draw_graph(dot_source(graph, caption), _lanes(graph), "svg").decode()
    text = re.sub(r"<!--.*?-->|<title>.*?</title>|</?a\b[^>]*>", "", text, flags=re.DOTALL)
    text = re.sub(r'<g id="(?:a_)?(box|line|arrow|lane)(\d+)"[^>]*>', r'<g data-\1="\2">', text)
    text = re.sub(r'<g id="[^"]*"', "<g", text)
    text = re.sub(r'(<svg width="\d+)pt(" height="\d+)pt', r"\1\2", text)
    return re.sub(r"\n+", "\n", text[text.index("<svg") :])


def inline_svg(graph: LinkGraph) -> Markup:
    """The picture for a page of ours, in whichever theme the page has."""
    names = {colour: name for name, colour in palette().items()}

    def themed(element: re.Match[str]) -> str:
        paints = re.findall(r'(fill|stroke)="(#\w{6})"', element[0])
        style = ";".join(f"--{paint}:var(--uu-{names[colour]})" for paint, colour in paints)
        return f'{element[0]} style="{style}"' if style else element[0]

    return Markup(re.sub(r"<(?:text|path|polygon|polyline|ellipse)\b[^>/]*", themed, svg(graph)))


def image(graph: LinkGraph) -> Markup:
    """The picture as an `img`, which is the one form that an untrusted notebook shows."""
    data = b64encode(svg(graph).encode()).decode()
    return tag("div.picture", tag("img", src=f"data:image/svg+xml;base64,{data}", alt="Link graph"))
