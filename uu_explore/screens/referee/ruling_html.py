"""A case's verdict, what could come next, and what lies behind it."""

from __future__ import annotations

from collections.abc import Sequence

from markupsafe import Markup

from uu_explore.cases.model import CaseFile
from uu_explore.cases.verdict import UNDECIDED, Verdict
from uu_explore.core.questions import Aim, Option, Question
from uu_explore.core.rules import rulebook
from uu_explore.core.words import counted, sentence
from uu_explore.explain.readings import Dispute, Reading
from uu_explore.explain.summary import summary_of
from uu_explore.explain.whatif import WhatIfNode
from uu_explore.render.answer import verdict_answer
from uu_explore.render.citations import (
    changed_options,
    rests_on,
    rule_badge,
    rule_note,
)
from uu_explore.render.markup import badge, join, tag
from uu_explore.render.readings import readings_html, value_text
from uu_explore.render.stepping.story import Story
from uu_explore.render.whatif import what_if_html
from uu_explore.screens.referee.controls import button, fold
from uu_explore.screens.referee.editing.offers import Barred, Offers
from uu_explore.screens.referee.editing.text import move_text

_COMPUTED = "Our engine's reading of the rules, not the publisher's word."
_BARRED_UNFOLDED = 3
_OPTIONS_UNFOLDED = 10


def waiting(words: str) -> Markup:
    return tag("div.verdict.ref-waiting", tag("p", words))


def verdict_panel(verdict: Verdict, further: int) -> Markup:
    """`further` is the limit of a longer search, if one is on offer."""
    answer, case = verdict_answer(verdict), verdict.case
    computed = None if answer.vouched_for else badge("computed", "ours")
    longer = button("", "Search on (slower)", "search_on")
    return tag(
        "div.ref-verdict",
        answer.html(),
        tag("p", longer) if further and not _is_settled(verdict) else None,
        tag(
            "p.quiet.small",
            f"{case.rules.title}.",
            computed and join(" ", computed, " ", _COMPUTED),
        ),
        data_landing="",
    )


def _is_settled(verdict: Verdict) -> bool:
    decided = bool(verdict.refused) or summary_of(verdict).decided
    return decided and all(each.status != UNDECIDED for each in verdict.claims)


def stale_prose_note() -> Markup:
    return tag(
        "p.quiet.small",
        "The title, answer and claims in the case's text were written before your changes, so the "
        "verdict, and what you share, leave them out. ",
        button("ref-link", "Remove them", "remove_prose"),
    )


def offers_panel(case: CaseFile, offers: Offers) -> Markup | None:
    if not offers.questions and not offers.barred:
        return None
    pointed = [each for each in offers.barred if offers.opening or each.refusal.aim == Aim.BARRED]
    shown = pointed[:_BARRED_UNFOLDED]
    rest = [_barred(case, each) for each in offers.barred if each not in shown]
    others = f"{counted(len(rest), 'more move' if shown else 'move')} that the rules do not allow"
    heading = "Or pick a move" if offers.opening else "What happened next?"
    return tag(
        "section.ref-offers",
        tag("h4", heading) if offers.questions else None,
        (_question(case, question) for question in offers.questions),
        (_barred(case, each) for each in shown),
        rest and fold(others, rest, key="barred"),
    )


def _question(case: CaseFile, question: Question) -> Markup:
    buttons = [_option(case, option) for option in question.options]
    rest = buttons[_OPTIONS_UNFOLDED:]
    return tag(
        "div",
        tag("p.quiet.small", question.text),
        tag("div.ref-line", buttons[:_OPTIONS_UNFOLDED]),
        rest and fold(f"{len(rest)} more", tag("div.ref-line", rest), key=question.text),
    )


def _option(case: CaseFile, option: Option) -> Markup:
    meaning = option.meaning and tag("span.ref-why", sentence(option.meaning))
    return button("ref-offer", (option.text, meaning), "move", move_text(case, option.move))


def _barred(case: CaseFile, barred: Barred) -> Markup:
    move, refusal = barred
    reason = tag(
        "span.ref-why", refusal.reason, " ", rule_badge(refusal.rule, changed_options(case.start))
    )
    words = tag("b", "✕ Not allowed: "), str(move), reason
    return button("ref-offer.ref-barred", words, "move", move_text(case, move))


def what_if_panel(root: WhatIfNode) -> Markup | None:
    if not root.children:
        return None
    hint = tag("span.quiet.small", " Tap a line to step through it.")
    return tag("section.ref-tree", tag("h4", "What if…", hint), what_if_html(root, headline=False))


def readings_panel(disputes: Sequence[Dispute]) -> Markup:
    content = readings_html(disputes, _reading_buttons)
    if any(each.disputed for each in disputes):
        return tag("section", tag("h4", "It depends on how the rules are read"), content)
    # The reading in force comes first.
    decisive = [each for each in disputes if not each.readings[0].usual]
    titles = ", ".join(dict.fromkeys(rulebook()[each.rule].title for each in decisive or disputes))
    if not decisive:
        words = "A house rule would change this"
    elif all(each.readings[0].authority == "house" for each in decisive):
        words = "A house rule decides this"
    else:
        words = "A rule option decides this"
    return fold(f"{words} ({titles})", content, key="readings")


def _reading_buttons(dispute: Dispute, reading: Reading) -> Markup:
    which = dispute.option, value_text(reading)
    ours_already = reading.saved or (reading.usual and not any(r.saved for r in dispute.readings))
    adopt = button("", "Make it our house rule", "adopt_reading", *which)
    return tag(
        "div.ref-line",
        button("", "Step through it", "step_reading", *which),
        None if ours_already and reading.in_force else adopt,
    )


def grounds(story: Story) -> Markup:
    """The text of each named card, and each rule that the line cites."""
    assert story.verdict is not None
    case, refused = story.verdict.case, story.verdict.refused
    catalogue, book = case.rules.catalogue(), rulebook()
    cited = [refused.refusal.rule] if refused else [step.rule for step in story.steps]
    rules = [book[rule] for rule in dict.fromkeys(cited) if rule in book]
    cards = dict.fromkeys(
        name
        for spot, names in case.position.cards.items()
        for name in names
        if name in catalogue and spot.zone not in ("nursery", "vault")
    )
    texts = (
        tag("p.small", button("ref-link", name, "page", "card", name), f": {catalogue[name].text}")
        for name in cards
    )
    title = rests_on([rule.id for rule in rules], story.changed)
    notes = (
        tag("div.ref-rule", tag("b", rule.title), rule_note(rule.id, story.changed))
        for rule in rules
    )
    return join(
        fold("Check the cards against yours", texts, key="cards"),
        fold(title, notes, key="rules") if rules else None,
    )


def share_panel() -> Markup:
    return tag(
        "div.ref-line",
        tag("b", "Download"),
        button("", "Web page (.html)", "download", "html"),
        button("", "Forum text (.md)", "download", "md"),
        button("", "Case (.yaml)", "download", "yaml"),
        button("", "Play on at the table", "play_on"),
    )
