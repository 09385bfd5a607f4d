"""The pages for browsing."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from itertools import groupby
from urllib.parse import quote

from markupsafe import Markup

from uu_explore.asking.index import Entry, Index
from uu_explore.core.rules import RuleEntry, rulebook
from uu_explore.core.ruleset import Ruleset
from uu_explore.core.words import sentence
from uu_explore.games.registry import GAMES
from uu_explore.interactions.card_page import CardFacts
from uu_explore.render.card_page import card_page_html
from uu_explore.render.citations import with_code
from uu_explore.render.markup import Content, tag
from uu_explore.render.notebook import rule_article
from uu_explore.screens.referee.builder_html import GAME_NAMES
from uu_explore.screens.referee.controls import box_chooser, button, switch

_KINDS = {"ruling": "Rulings", "card": "Cards", "rule": "Rules"}


def browse_page(index: Index, kind: str, rules: Ruleset) -> Markup:
    """The browser narrows the list by itself."""
    game = rules.id
    groups = groupby(sorted(_rows(index, kind, rules), key=lambda row: row[0]), lambda row: row[0])
    narrow = tag(
        "input", type="search", name="narrow", aria_label="Narrow the list",
        placeholder="Narrow the list: a card, a word…", autocomplete="off",
    )  # fmt: skip
    return tag(
        "div.ref-prose",
        tag("h3.spoken", "Browse"),
        tag(
            "div.ref-line",
            switch("Kind", _KINDS, kind, "browse", game),
            switch("Game", GAME_NAMES, game, "browse_in", kind),
            box_chooser(rules.bases, rules.base, "box") if kind == "card" else None,
            button("", "Hide the adult cards", "opt_out") if index.box.opt_in else None,
        ),
        tag("div.ref-ask", narrow),
        tag(
            "div",
            (
                tag("section.ref-list", tag("h4.next", name[1]), (row for _, row in rows))
                for name, rows in groups
            ),
        ),
        tag("p.quiet.ref-nothing", "Nothing here has those words.", hidden=""),
    )


def _rows(index: Index, kind: str, rules: Ruleset) -> Iterable[tuple[tuple[int, str], Markup]]:
    """Each row under its group, which has a rank and a heading."""
    book, game = rulebook(), rules.id
    sections = list(dict.fromkeys(rule.section for rule in book.values()))

    def section(rule: str) -> tuple[int, str]:
        return sections.index(book[rule].section), book[rule].section

    if kind == "card":
        boxed = rules.deck()
        for name, card in sorted(rules.browsable(rules.expansions(index.box.opt_in)).items()):
            home = (2, card.set.replace("-", " ").title())
            if card.set == game:
                home = 0, home[1]
            elif name in boxed and rules.bases:
                home = 1, sentence(rules.bases[rules.base])
            yield home, _row(name, card.text, "page", "card", name)
    elif kind == "rule":
        for rule in book.values():
            if (rule.book if rule.book in GAMES else GAMES[0]) == game:
                yield (
                    section(rule.id),
                    _row(rule.title, with_code(rule.summary), "page", "rule", rule.id),
                )
    else:
        for entry in index.entries:
            if entry.kind == kind and entry.game == game:
                first = next((rule for rule in entry.rules if rule in book), None)
                yield section(first) if first else (len(sections), "Others"), _ruling(entry)


def _row(title: str, about: Content, *request: object) -> Markup:
    return button("ref-entry", (tag("b", title), tag("span.ref-why", about)), *request)


def _ruling(entry: Entry) -> Markup:
    # The answer waits for the ruling's own page, where it stands with its authority.
    return _row(entry.title, "; ".join(entry.cards), "ruling", entry.id)


def card_view(facts: CardFacts) -> Markup:
    def href(kind: str, name: str) -> str:
        request = ["ruling", name] if kind == "ruling" else ["page", kind, name]
        return f"#do={quote(json.dumps(request))}"

    return card_page_html(facts, href)


def rule_view(rule: RuleEntry, entries: Sequence[Entry]) -> Markup:
    rulings = [_ruling(each) for each in entries if each.kind == "ruling" and rule.id in each.rules]
    return tag(
        "div.ref-prose",
        rule_article(rule),
        rulings and tag("section.ref-list", tag("h4.next", "Rulings that rest on it"), rulings),
    )


def navigation(tab: str, can_go_back: bool) -> Markup:
    """`tab` is the one to show as pressed."""
    tabs = {"ask": "Ask", "browse": "Browse", "case": "Set up"}
    back = button("ref-bare", "‹ Back", "back", data_back="") if can_go_back else None
    return tag("nav.ref-line", switch("Page", tabs, tab, "tab"), back, aria_label="The referee")
