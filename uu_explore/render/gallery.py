"""A list of cards, each whole and with its copies."""

from __future__ import annotations

from collections.abc import Sequence

from markupsafe import Markup

from uu_explore.core.ruleset import Card
from uu_explore.core.words import counted
from uu_explore.render.markup import asset, tag, themed, unstyled
from uu_explore.render.text.reference import wrapped

Counted = Sequence[tuple[Card, int]]


def _totals(cards: Counted) -> str:
    if not cards:
        return "No card fits"
    return f"{counted(sum(copies for _, copies in cards), 'card')}, {len(cards)} different"


def gallery_text(title: str, cards: Counted) -> str:
    told = (f"{it.name}{f' x{n}' * (n > 1)} ({it.type}). {it.text}" for it, n in cards)
    lines = (wrapped(each, "  ", "    ") for each in told)
    return "\n".join([f"{title}. {_totals(cards)}.", *lines])


def gallery_html(title: str, cards: Counted) -> str:
    return themed(
        tag("style", asset("whole-card.css"), asset("gallery.css")),
        tag("h4", title),
        tag("p.quiet", f"{_totals(cards)}."),
        tag("div.gallery", (_tile(card, copies) for card, copies in cards)),
    )


def _tile(card: Card, copies: int) -> Markup:
    return tag(
        f"div.whole-card.{card.type}",
        tag("b", card.name),
        " ",
        tag("span.type", unstyled("("), card.type, f" ×{copies}" * (copies > 1), unstyled(")")),
        tag("p", card.text),
        data_card=card.name,
    )
