"""The answer that comes first, worded once for pages, notebooks and forums."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from uu_explore.cases.model import CaseFile
from uu_explore.cases.verdict import Verdict
from uu_explore.core.questions import spelt_out
from uu_explore.explain.printings import Comparison, printings_of
from uu_explore.explain.summary import Summary, SummaryLine, summary_of
from uu_explore.explain.telling.lines import LineTeller
from uu_explore.render.citations import (
    BASIS,
    Changed,
    authority_badge,
    changed_options,
    options_html,
    options_line,
    rule_badge,
    rule_note,
    ruling_authority,
    source_link,
)
from uu_explore.render.markup import join, tag
from uu_explore.render.printings import printings_html, printings_lines
from uu_explore.render.stepping.story import ASSUMED, YOURS, Story


@dataclass(frozen=True)
class Answer:
    """A banner: a verdict, or how one line of play ends."""

    tone: str
    """`good`, `warn`, `bad`, `branch` or nothing."""
    lead: str
    """The first sentence, shown in bold."""
    rest: str = ""
    rule: str = ""
    """The rule that refuses a move."""
    refusal: str = ""
    """The engine's reason, where the lead is the case's own answer."""
    notes: tuple[str, ...] = ()
    vouched_for: CaseFile | None = None
    """The case, if its authority and source apply to this answer."""
    lines: tuple[SummaryLine, ...] = ()
    """The rest of the engine's summary."""
    changed: Changed = ()
    """The options that it was judged under, apart from those at their defaults."""
    printings: tuple[Comparison, ...] = ()

    @property
    def authority(self) -> str:
        """Who stands behind it; empty if it is only what the engine finds."""
        stated = self.vouched_for.authority if self.vouched_for else ""
        return ruling_authority(stated, self.changed)

    @property
    def source(self) -> str:
        return self.vouched_for.source if self.vouched_for else ""

    def paragraphs(self) -> list[str]:
        """All that `html` says as text, apart from the rule's summary."""
        found = (
            str(Summary(f"{self.lead} {self.rest}".strip(), self.lines)),
            options_line(self.changed) if self.changed else "",
            BASIS.get(self.authority),
            self.source and f"Source for the principle: {self.source}",
            self.refusal,
            *map(str.strip, printings_lines(self.printings)),
            *self.notes,
        )
        return [paragraph for paragraph in found if paragraph]

    def html(self) -> Markup:
        basis = basis_html(self.authority, self.source)
        return tag(
            f"div.verdict.{self.tone}",
            tag("p", tag("b", self.lead), " ", self.rest),
            lines_html(self.lines, self.changed),
            options_html(self.changed),
            basis and tag("p.quiet.small", basis),
            self.refusal and tag("p", self.refusal),
            self.rule and rule_note(self.rule, self.changed),
            printings_html(self.printings),
            (tag("p.quiet.small", note) for note in self.notes),
        )


def basis_html(authority: str, source: str) -> Markup:
    """A ruling's badge, what that badge means, and its source. Either may be empty."""
    return join(
        authority and join(authority_badge(authority), " ", BASIS[authority], " "),
        source and source_link(source, "Source for the principle"),
    )


def verdict_answer(verdict: Verdict) -> Answer:
    """The banner of a verdict: the engine's, or the case's own answer if its claims hold.

    A case's `question` is always answered by the engine.
    """
    changed = changed_options(verdict.case.start)
    return replace(_worded(verdict), changed=changed, printings=printings_of(verdict))


def _worded(verdict: Verdict) -> Answer:
    case, notes = verdict.case, verdict.notes
    confirmed = bool(verdict.claims) and all(each.status == "holds" for each in verdict.claims)
    failing = [each for each in verdict.claims if each.status == "fails"]
    rule = verdict.refused.refusal.rule if verdict.refused else ""
    if confirmed and case.answer and not case.question:
        refusal = str(summary_of(verdict)) if verdict.refused else ""
        first, stop, rest = case.answer.partition(". ")
        return Answer("good", first + stop.strip(), rest, rule, refusal, notes, case)
    summary = summary_of(verdict)
    lead, rest, lines = summary.headline, "", summary.lines
    if verdict.refused:
        rest, lines = lines[0].text, ()
    if failing:
        wrong = (f"Claim that fails: {each.claim.text}. {each.why}" for each in failing)
        lead, rest = "The case's claims do not hold.", f"{lead} {rest}".strip()
        return Answer("bad", lead, rest, rule, notes=(*wrong, *notes), lines=lines)
    if case.answer:
        doubt = "" if confirmed else ", which no claim confirms"
        notes = (f"The case's own answer{doubt}: {case.answer}", *notes)
    tone = "warn" if verdict.refused or not summary.decided else ""
    vouched_for = case if confirmed and not case.question else None
    return Answer(tone, lead, rest, rule, notes=notes, vouched_for=vouched_for, lines=lines)


def lines_html(lines: Sequence[SummaryLine], changed: Changed = ()) -> Markup:
    """What follows a headline: a paragraph, and then each reason with its rule."""
    told = " ".join(line.text for line in lines if line.kind != "reason")
    return join(
        told and tag("p.summary", told),
        (
            tag("p.reason", line.text, " ", rule_badge(line.rule, changed))
            for line in lines
            if line.kind == "reason"
        ),
    )


def story_answer(story: Story, live: bool = False) -> Answer | None:
    """The banner above the steps. A player's view gets nothing that is worked out from more.

    `live` says that the reader can answer an open question.
    """
    if story.seat is not None:
        note = ("In this branch the other players pass where they can.",) if story.branched else ()
        lead = f"Only what {story.viewer} may know is shown."
        return Answer("", lead, notes=note, changed=story.changed)
    if story.branched:
        chosen = your_choices(story)
        lead = f"What if {', then '.join(chosen[-4:])}?" if chosen else "Playing on."
        return Answer("branch", lead, line_ending(story, live), changed=story.changed)
    if story.verdict is None:
        return None
    answer = verdict_answer(story.verdict)
    return replace(answer, notes=(*answer.notes, *assumptions(story)))


def line_ending(story: Story, live: bool = False) -> str:
    """How the story's line ends, or the question at which it stops."""
    line = story.line
    if line.question and not line.at_rest:
        opening = "Now you choose." if live else "The line stops at an open question."
        return f"{opening} {line.question.text}"
    given = story.verdict.case.moves if story.verdict and not story.branched else ()
    return LineTeller(story.rules, story.tables[0], given).whole(line, story.first)


def _taken(story: Story, mark: str) -> list[str]:
    """The answers in the story that carry this mark, in words."""
    return [
        spelt_out(option)
        for each in story.decisions
        for option in each.question.options
        if each.mark == mark and option.text == each.taken
    ]


def your_choices(story: Story) -> list[str]:
    """The answers that the user gave in the stepper."""
    return _taken(story, YOURS)


def assumptions(story: Story) -> list[str]:
    """A note on the choices that the case leaves open and this line makes, if there are any."""
    assumed = _taken(story, ASSUMED)
    if not assumed:
        return []
    more = f"; and {len(assumed) - 5} more" if len(assumed) > 5 else ""
    return [f"Shown is one of several lines. It assumes: {'; '.join(assumed[:5])}{more}."]


def title(story: Story) -> str:
    """The story's heading, which in a player's view gives nothing away."""
    if story.seat is not None:
        return f"As {story.viewer} saw it"
    if story.verdict:
        return story.verdict.case.title or "What happens?"
    turn = f", turn {story.steps[0].turn}" if story.steps else ""
    return f"{story.rules.title}{turn}"
