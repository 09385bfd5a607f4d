"""A card or a rule as plain text."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable

from uu_explore.core.rules import AUTHORITIES, RuleEntry, rulebook
from uu_explore.core.ruleset import Card

_WIDTH = 88


def card_text(card: Card, game_title: str, copies: int, *more: str) -> str:
    """The card, any `more` paragraphs about it, and its rules."""
    held = f"{copies} {'copy' if copies == 1 else 'copies'}"
    heading = f"{card.name} ({card.type})\n{game_title}, {card.set} set, {held}"
    book = rulebook()
    rules = bullets("Rules", (f"{rule}: {book[rule].summary}" for rule in card.rules))
    return paragraphs(heading, wrapped(card.text), *more, rules)


def rule_text(rule: RuleEntry) -> str:
    also = (f"{who}: {part}" for who, part in rule.also.items())
    options = (f"{name}: {reading}" for name, reading in rule.options.items())
    return paragraphs(
        f"{rule.title} [{rule.id}]",
        wrapped(rule.text),
        f"Authority: {rule.authority} ({AUTHORITIES[rule.authority]})",
        bullets("Parts with another authority", also),
        bullets("Fine points, all our own rulings", rule.fine_points),
        rule.disputed and wrapped(f"Disputed: {rule.disputed}"),
        bullets("Options", options),
        bullets("Sources", rule.sources),
    )


def rules_text() -> str:
    """Every rule's id and title, by section."""
    book = rulebook().values()
    width = max(len(rule.id) for rule in book)
    sections: dict[str, list[str]] = {}
    for rule in book:
        lines = sections.setdefault(f"{rule.section} ({rule.book})", [])
        lines.append(f"  {rule.id:{width}}  {rule.title}")
    return paragraphs(*("\n".join([name, *lines]) for name, lines in sections.items()))


def paragraphs(*parts: str) -> str:
    return "\n\n".join(part for part in parts if part)


def wrapped(text: str, first: str = "", rest: str = "") -> str:
    wrapper = textwrap.TextWrapper(
        _WIDTH, first, rest, break_long_words=False, break_on_hyphens=False
    )
    return "\n".join(wrapper.fill(line) for line in text.splitlines())


def bullets(heading: str, items: Iterable[str]) -> str:
    lines = [wrapped(item, "  - ", "    ") for item in items]
    return "\n".join([f"{heading}:", *lines]) if lines else ""
