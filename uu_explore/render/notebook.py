"""How each public object shows itself in a notebook."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from uu_explore.analysis.hidden.views import question_seen, table_seen
from uu_explore.cases.model import CaseFile
from uu_explore.cases.verdict import ClaimResult, Verdict
from uu_explore.core.line import Line
from uu_explore.core.machine import UNKNOWN
from uu_explore.core.questions import Question, Refusal
from uu_explore.core.rules import RuleEntry
from uu_explore.core.trace import Step
from uu_explore.core.words import counted, listed, who_wins
from uu_explore.explain.differences import differences
from uu_explore.explain.summary import summary_of
from uu_explore.render.answer import lines_html, verdict_answer
from uu_explore.render.citations import (
    Changed,
    changed_options,
    has_options,
    options_html,
    rule_badge,
    rule_details,
    rule_note,
    source_link,
    with_code,
)
from uu_explore.render.markup import Content, join, tag, themed, unstyled
from uu_explore.render.table import TableDrawing

_STEPS_SHOWN = 60
_OUTCOMES_SHOWN = 20


def case_html(case: CaseFile) -> str:
    """The position and its moves, without the answer: a lesson asks for a prediction first."""
    start = case.script().start
    table = start.table_now()
    moves = tag("ol.steps", (tag("li", str(move)) for move in case.moves))
    return themed(
        case.title and tag("h3", case.title),
        options_html(changed_options(start)),
        TableDrawing(table, case.rules.catalogue()).html(),
        join(tag("h4.next", "Then"), moves) if case.moves else None,
    )


def verdict_html(verdict: Verdict) -> str:
    return themed(_answer_and_findings(verdict))


def outcomes_html(verdict: Verdict) -> str:
    return themed(_answer_and_findings(verdict), _each_outcome(verdict))


def _answer_and_findings(verdict: Verdict) -> Markup:
    """The answer, and the engine's verdict too if the answer is the case's own."""
    found = None
    if not verdict.refused and verdict_answer(verdict).tone == "good":
        summary = summary_of(verdict)
        found = join(
            tag("h4", "What the engine finds"),
            tag("p", summary.headline),
            lines_html(summary.lines, changed_options(verdict.case.start)),
        )
    return join(_title_and_answer(verdict), found)


def _each_outcome(verdict: Verdict) -> Markup | None:
    total = len(verdict.outcomes)
    if total < 2:
        return None
    rows = [
        tag("li", text, choices and tag("div.quiet.small", f"For example if {listed(choices)}."))
        for text, choices in differences(verdict, _OUTCOMES_SHOWN)
    ]
    return tag(
        "details",
        tag("summary", f"What sets the {total:,} outcomes apart"),
        tag("ol.steps", rows),
        tag("p.quiet", f"And {total - len(rows):,} more.") if total > len(rows) else None,
    )


def check_html(verdict: Verdict) -> str:
    """The answer, and whether each claim holds."""
    claims = [_claim(result) for result in verdict.claims]
    return themed(
        _title_and_answer(verdict), claims or tag("p.quiet", "This case makes no claims.")
    )


def _title_and_answer(verdict: Verdict) -> Markup:
    title = verdict.case.title
    return join(title and tag("h3", title), verdict_answer(verdict).html())


def _claim(result: ClaimResult) -> Markup:
    line = result.transcript.answers if result.transcript and result.status != "holds" else ()
    return tag(
        "p",
        tag(f"span.badge.claim-{result.status}", result.status.title(), unstyled(",")),
        " ",
        tag("b", f"{result.claim.kind}: "),
        result.claim.text,
        unstyled("."),
        tag("span.quiet", " ", result.why),
        line and tag("span.quiet", f" Line of play: {'; '.join(line)}."),
    )


def game_html(line: Line, seat: int | None = None) -> str:
    """The table and the open question: all of it, or as one seat knows it."""
    m, changed = line.machine, changed_options(line.machine)
    table = m.table_now() if seat is None else table_seen(line, seat)
    question = line.question if seat is None else question_seen(line, seat)
    if table.winners is not None:
        ending = f"{who_wins(table.winners)}." if table.winners else "Everyone loses."
        state = tag("div.verdict.good", tag("p", tag("b", ending)))
    else:
        state = _question(question, rule_badge(question.rule, changed)) if question else Markup()
    cards: dict[str, Any] = {face.name: face for face in m.faces if face.name != UNKNOWN}
    return themed(state, options_html(changed), TableDrawing(table, cards).html())


def question_html(question: Question) -> str:
    """A question does not know its game's options, so a rule that has any gets no badge."""
    fixed = not has_options(question.rule)
    return themed(
        _question(question, rule_badge(question.rule) if fixed else tag("code", question.rule))
    )


def _question(question: Question, citation: Markup) -> Markup:
    options = (tag("li", option.text) for option in question.options)
    return tag(
        "div.verdict.branch",
        tag("p", tag("b", question.text), " ", citation),
        tag("ol.steps.options", options, start=0),
    )


def trace_html(steps: Sequence[Step], changed: Changed) -> str:
    """The last steps, and the graph of the last chain that has more than one box."""
    shown = steps[-_STEPS_SHOWN:]
    chain = next((s.chain for s in reversed(shown) if s.role and s.cause is not None), None)
    earlier = len(steps) - len(shown)
    return themed(
        graph_image([step for step in steps if step.chain == chain]),
        tag("p.quiet", f"{counted(earlier, 'earlier step')} left out.") if earlier else None,
        step_list(shown, shown[0].index, changed)
        if shown
        else tag("p.quiet", "Nothing has happened."),
    )


def graph_image(steps: Sequence[Step]) -> Content:
    """The link graph of these steps; None if there are none."""
    # Graphviz is loaded only by the displays that draw with it.
    from uu_explore.render.stepping.boxes import LinkGraph
    from uu_explore.render.stepping.graph import image

    return image(LinkGraph(steps)) if steps else None


def step_list(steps: Sequence[Step], start: int, changed: Changed) -> Markup:
    """The steps, numbered from `start`, each with its link, cause and rule."""
    shift = start - steps[0].index if steps else 0
    return tag("ol.steps", (tag("li", _step(step, shift, changed)) for step in steps), start=start)


def _step(step: Step, shift: int, changed: Changed) -> Markup:
    place = [f"link {step.link}"] if step.link else []
    if step.cause is not None and step.cause + shift >= 0:
        place.append(f"because of {step.cause + shift}")
    return join(
        tag("span" if step.happened else "i", step.text),
        tag("span.quiet.small", f" ({', '.join(place)}) " if place else " "),
        tag("span.quiet", rule_badge(step.rule, changed)),
    )


def step_html(text: str, rule: str, changed: Changed) -> str:
    return themed(tag("div.verdict", tag("p", tag("b", text)), rule_note(rule, changed)))


def refusal_html(refusal: Refusal, changed: Changed) -> str:
    reason = tag("p", tag("b", refusal.reason))
    return themed(tag("div.verdict.warn", reason, rule_note(refusal.rule, changed)))


def rule_html(rule: RuleEntry) -> str:
    return themed(rule_article(rule))


def rule_article(rule: RuleEntry) -> Markup:
    """A rule's title, summary, whole text and sources."""
    return join(
        tag("h3", rule.title),
        tag(
            "div.verdict",
            tag("p", tag("b", with_code(rule.summary))),
            tag("p", rule_badge(rule.id)),
        ),
        rule_details(rule.id),
        (tag("p.quiet.small.link-line", source_link(source)) for source in rule.sources),
    )
