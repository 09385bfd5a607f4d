"""Beside the felt: the latest chain, and what has happened in words."""

from __future__ import annotations

from itertools import groupby

from markupsafe import Markup

from uu_explore.core.trace import Step
from uu_explore.render.markup import tag
from uu_explore.render.stepping.boxes import LinkGraph
from uu_explore.render.stepping.chain import chain_html
from uu_explore.screens.controls import key_button
from uu_explore.screens.table.html.scene import Scene

_ROUTINE = (
    "turn",
    "turn ends",
    "unanswered",
    "magic spent",
    "next",
    "no catch",
    "enter",
    "no play",
)
"""What goes without saying here. The stepper has every step."""
_WORTH_A_GRAPH = ("play", "answer", "must", "may", "instead")


def journal(scene: Scene) -> Markup:
    shown = (step for step in scene.this_round if step.kind != "next")
    chains = [tuple(steps) for _, steps in groupby(shown, lambda step: step.chain)]
    drawn = [chain for chain in chains if any(map(_is_worth_a_graph, chain))]
    opens = (
        drawn and scene.viewer and key_button("link", "Step through", "review", drawn[-1][0].index)
    )
    return tag(
        "aside.journal",
        tag("header", _heading("The latest chain"), opens or None),
        tag(
            "div.latest",
            chain_html(LinkGraph(drawn[-1]))
            if drawn
            else tag("span.empty", "It grows here as cards are played."),
            data_key=drawn[-1][-1].index if drawn else None,  # so that it is replaced whole
            tabindex=0,
            role="group",
            aria_label="The latest chain",
        ),
        tag("header", _heading("What happened")),
        tag("div.log", _lines(scene), tabindex=0, role="group", aria_label="What happened"),
    )


def _heading(words: str) -> Markup:
    return tag("b", words, role="heading", aria_level=4)


def _is_worth_a_graph(step: Step) -> bool:
    return step.role in _WORTH_A_GRAPH and step.kind != "must guess"


def _lines(scene: Scene) -> list[Markup]:
    lines: list[Markup] = []
    turn, fresh = None, False
    for step in scene.steps:
        if step.kind in _ROUTINE:
            continue
        if not fresh and step.index >= scene.fresh:
            fresh = True
            if scene.fresh and scene.viewer:
                lines.append(tag("div.since", "From your last move"))
        if step.turn != turn:
            turn = step.turn
            lines.append(tag("div.turn-mark", f"Turn {turn}"))
        look = f"{'fresh' * fresh}.{'strong' * (step.role in ('play', 'answer', 'result'))}"
        request = f'["review", {step.index}]' if scene.viewer else None
        lines.append(tag(f"div.line.{look}", step.text, data_do=request))
    return lines
