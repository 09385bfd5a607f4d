"""Graph layout: the only module that runs Graphviz, from pygraphviz or, in a browser, viz-js."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Literal

from uu_explore.core.errors import InputError

_POINTS_PER_INCH = 72
_LANE_MARGIN = 9
_PNG_DPI = 144
_PNG_LONGEST_SIDE = 8000

Lanes = Mapping[str, Sequence[str]]
Attributes = Mapping[str, str]


def draw_graph(dot: str, lanes: Lanes, format: Literal["svg", "png"]) -> bytes:
    """The picture of a graph in the DOT language.

    `lanes` has the nodes of each column, by the node that heads it. After the layout, each such
    heading is stretched into a background for its whole column.
    """
    draw = _with_viz if sys.platform == "emscripten" else _with_pygraphviz
    return draw(dot, lanes, format)


def _stretched(lanes: Lanes, placed: Callable[[str], Attributes]) -> dict[str, Attributes]:
    """The new place and size of each heading. `placed` gives a node as it was laid out."""
    stretched: dict[str, Attributes] = {}
    for heading, names in lanes.items():
        widest = max(float(placed(name)["width"]) for name in (heading, *names))
        x, y = map(float, placed(heading)["pos"].split(","))
        top = y + float(placed(heading)["height"]) * _POINTS_PER_INCH / 2 + 2
        stretched[heading] = {
            "pos": f"{x},{(top - _LANE_MARGIN) / 2}",
            "width": str(widest + 2 * _LANE_MARGIN / _POINTS_PER_INCH),
            "height": str((top + _LANE_MARGIN) / _POINTS_PER_INCH),
        }
    return stretched


def _with_pygraphviz(dot: str, lanes: Lanes, format: str) -> bytes:
    import pygraphviz

    _load_fonts()
    graph = pygraphviz.AGraph(string=dot)
    graph.layout(prog="dot")
    for heading, attributes in _stretched(lanes, lambda name: graph.get_node(name).attr).items():
        graph.get_node(heading).attr.update(attributes)
    if format == "png":
        inches = max(1.0, *map(float, graph.graph_attr["bb"].split(","))) / _POINTS_PER_INCH
        graph.graph_attr["dpi"] = min(_PNG_DPI, _PNG_LONGEST_SIDE / inches)
    return bytes(graph.draw(format=format))


def _with_viz(dot: str, lanes: Lanes, format: str) -> bytes:
    """The page has put an instance of viz-js in `uuViz`."""
    if format == "png":
        raise InputError("a browser cannot draw a PNG. Ask for an SVG.")
    js = import_module("js")
    laid_out = js.uuViz.renderFormats(dot, js.Array.of("dot", "json0")).output
    nodes = {node["name"]: node for node in json.loads(laid_out.json0).get("objects", ())}
    changes = (
        '"{}" [pos="{pos}" width={width} height={height}]\n'.format(heading, **attributes)
        for heading, attributes in _stretched(lanes, nodes.__getitem__).items()
    )
    placed = f"{laid_out.dot.rstrip().removesuffix('}')}{''.join(changes)}}}"
    keeping_places = js.JSON.parse('{"engine": "nop2", "format": "svg"}')
    return str(js.uuViz.renderString(placed, keeping_places)).encode()


@cache
def _load_fonts() -> None:
    """The first layout prints a Fontconfig warning from C, which a notebook shows in red."""
    import pygraphviz

    saved = os.dup(2)
    with open(os.devnull, "w") as null:
        os.dup2(null.fileno(), 2)
        try:
            pygraphviz.AGraph(string="digraph { a }").draw(format="svg", prog="dot")
        finally:
            os.dup2(saved, 2)
            os.close(saved)
