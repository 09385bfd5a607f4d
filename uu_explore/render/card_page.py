"""A card's page: its text, a map of the cards that it meets, its rulings and its rules."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from uu_explore.core.ruleset import Card, Printing
from uu_explore.core.words import counted, listed, sentence
from uu_explore.interactions.card_page import CardFacts, Ruling
from uu_explore.interactions.relations import BLOCKS, TRIGGERS
from uu_explore.render.citations import (
    AUTHORITY_NAMES,
    authority_badge,
    options_of_ruling,
    rule_note,
    ruling_authority,
)
from uu_explore.render.faces import card_picture
from uu_explore.render.markup import Content, join, tag, unstyled
from uu_explore.render.text.reference import bullets, card_text, paragraphs, wrapped

Href = Callable[[str, str], str | None]
"""The address of a `card`, `ruling` or `rule`, by its name or id."""

_CARDS_NAMED = 8
_RULINGS_SHOWN = 6
_SOURCES = ("printed", "publisher", "wiki")
_NO_RELATION = "It triggers or blocks no other card, and none triggers or blocks it."


class Direction(NamedTuple):
    """One of the four ways in which other cards meet this one."""

    title: str
    kind: str
    outward: bool
    groups: dict[str, list[Card]]
    """The cards, by how."""


def _directions(page: CardFacts) -> Iterator[Direction]:
    for title, kind, outward in (
        ("Triggered by", TRIGGERS, False),
        ("Blocked by", BLOCKS, False),
        ("Triggers", TRIGGERS, True),
        ("Blocks", BLOCKS, True),
    ):
        groups: dict[str, list[Card]] = {}
        for each in page.relations:
            this, other = (each.source, each.target) if outward else (each.target, each.source)
            if each.kind == kind and this == page.card.name:
                groups.setdefault(sentence(each.how), []).append(page.cards[other])
        if groups:
            yield Direction(title, kind, outward, groups)


def _count_by_type(cards: Sequence[Card]) -> str:
    types = Counter(card.type for card in cards).most_common()
    parts = listed(f"{number} {kind.title()}" for kind, number in types)
    return f"{len(cards)} cards: {parts}" if types[1:] else f"{parts} cards"


def card_page_text(page: CardFacts, whole: bool = False) -> str:
    """The page as text. With `whole`, no list is cut short."""

    def named(cards: Sequence[Card]) -> str:
        few = whole or len(cards) <= _CARDS_NAMED
        return listed(sorted(card.name for card in cards)) if few else _count_by_type(cards)

    directions = (
        bullets(
            direction.title, (f"{how}: {named(cards)}." for how, cards in direction.groups.items())
        )
        for direction in _directions(page)
    )
    shown = page.rulings[: None if whole else _RULINGS_SHOWN]
    rulings = [f"{each.title} {each.answer} [{each.id}; {_basis(each)}]" for each in shown]
    if more := len(page.rulings) - len(shown):
        rulings.append(f"And {more} more.")
    printings = bullets(
        "Printings", (f"{_title(it, page.card)}: {it.card.text}" for it in page.printings)
    )
    about = card_text(page.card, page.rules.title, page.copies, printings, wrapped(page.provenance))
    return paragraphs(about, *directions, bullets("Rulings", rulings))


def _title(printing: Printing, shown: Card) -> str:
    return sentence(printing.title) + " (this page)" * (printing.card.text == shown.text)


def _printings_html(page: CardFacts) -> Content:
    panels = [
        tag(
            "li.panel.reading" + ".in-force" * (it.card.text == page.card.text),
            tag("p.quiet.small", _title(it, page.card), unstyled(":")),
            tag("p", it.card.text),
        )
        for it in page.printings
    ]
    return panels and join(tag("h4.next", "Printings"), tag("ul.readings", panels))


def _authority(ruling: Ruling) -> str:
    return ruling_authority(ruling.authority or "ours", options_of_ruling(ruling.id))


def _basis(ruling: Ruling) -> str:
    """Who stands behind a ruling, and the options that it needs."""
    authority = _authority(ruling)
    reading = "our reading of the " * (authority in _SOURCES)
    return "; ".join(
        [reading + AUTHORITY_NAMES[authority], *(o.setting for o in options_of_ruling(ruling.id))]
    )


def card_page_html(page: CardFacts, href: Href | None = None) -> Markup:
    """The page. With `href`, its cards, rulings and rules are links."""
    card, link = page.card, href or (lambda kind, name: None)
    held = f"{page.copies} in the {'box' if page.in_deck is None else 'deck'}"
    home = [card.set] * (card.set != page.rules.base)
    about = tag(
        "div",
        tag("h3", card.name),
        tag("p", card.text),
        tag("p.quiet.small", " · ".join([card.type.title(), page.rules.title, *home, held])),
        page.provenance and tag("p.quiet.small", page.provenance),
    )
    rulings = [_ruling(each, link) for each in page.rulings]
    more = rulings[_RULINGS_SHOWN:]
    rules = (
        join(
            rule_note(rule),
            (to := link("rule", rule)) and tag("p.small.link-line", tag("a", "Its page", href=to)),
        )
        for rule in card.rules
    )
    return tag(
        "div.card-page",
        tag("div.entry", card_picture(card), about),
        _printings_html(page),
        tag("h4.next", "How it meets other cards"),
        card_map_html(page, link),
        rulings and join(tag("h4.next", "Rulings"), rulings[:_RULINGS_SHOWN]),
        more and tag("details", tag("summary", counted(len(more), "more ruling")), more),
        tag("h4.next", "Rules"),
        rules,
    )


def card_map_html(page: CardFacts, href: Href | None = None) -> Markup:
    """The cards that trigger or block this one, then the card, then those that it affects."""
    directions = list(_directions(page))
    if not directions:
        return tag("p.quiet", _NO_RELATION)

    def side(outward: bool) -> Markup | None:
        drawn = [
            _direction_panel(direction, href)
            for direction in directions
            if direction.outward == outward
        ]
        return tag("div.flank.outward" if outward else "div.flank.inward", drawn) if drawn else None

    hub = tag("div.hub", card_picture(page.card))
    return tag("div.map-frame", tag("div.map", side(False), hub, side(True)))


def _direction_panel(direction: Direction, href: Href | None) -> Markup:
    groups = (_group(how, cards, href) for how, cards in direction.groups.items())
    return tag(f"div.panel.arm.{direction.kind}", tag("h4", direction.title), groups)


def _group(how: str, cards: Sequence[Card], href: Href | None) -> Content:
    chips = []
    for card in sorted(cards, key=lambda card: (card.type, card.name)):
        to = href and href("card", card.name)
        element = f"{'a' if to else 'span'}.related.{card.type}"
        chips.append(tag(element, card.name, href=to, title=card.text, data_card=card.name))
    label, named = (
        tag("div.how", how, unstyled(":")),
        tag("p", join(unstyled(";"), " ").join(chips)),
    )
    if len(cards) > _CARDS_NAMED:
        return label, tag("details", tag("summary", _count_by_type(cards)), named)
    return label, named


def _ruling(ruling: Ruling, href: Href) -> Markup:
    to = href("ruling", ruling.id)
    authority = _authority(ruling)
    return tag(
        "p",
        tag("b", tag("a", ruling.title, href=to) if to else ruling.title),
        " ",
        ruling.answer,
        tag(
            "span.quiet.small",
            " Our reading of a source " if authority in _SOURCES else " ",
            authority_badge(authority),
            (
                join(" with ", tag("code", each.setting), ",")
                for each in options_of_ruling(ruling.id)
            ),
            " ",
            tag("code", ruling.id),
        ),
        data_ruling=ruling.id,
    )
