"""Playing cards: our own drawings, with the text that each card's behaviour generates."""

from __future__ import annotations

import zlib

from markupsafe import Markup

from uu_explore.core.machine import UNKNOWN
from uu_explore.core.table import TableCard
from uu_explore.render.faces import SHAPES, Catalogue
from uu_explore.render.markup import join, tag

_PICTURES = ("magic", "upgrade", "downgrade", "neigh", "instant", "diamond")
_GLYPHS = {"Skip": "⊘", "Reverse": "⇄", "Draw Two": "+2", "Draw Four": "+4", "Wild": "◆"}


def playing_card(
    card: TableCard,
    catalogue: Catalogue,
    size: str,
    key: str | None = None,
    state: str = "",
    copies: int = 1,
) -> Markup:
    """`size` is `large`, which shows the text, or `small`. With a `key` it can be clicked."""
    if card.name is None:
        return card_back(size)
    printed = catalogue.get(card.name)
    text = printed.text if printed else ""
    if card.type in SHAPES:
        look, inside = "uno", _uno_face(card.name, card.type)
        text = "" if card.name[-1].isdigit() else text
    else:
        look = "unicorn"
        inside = join(
            _picture(card.name, card.type),
            tag("span.kind", card.type),
            tag("span.title", card.name),
            tag("span.text", text) if size == "large" else None,
        )
    return tag(
        f"{'button' if key else 'span'}.face.{look}.{size}.{card.type}.{state}",
        inside,
        (tag("span.mark", mark) for mark in card.marks),
        tag("span.many", f"×{copies}") if copies > 1 else None,
        data_key=key,
        data_name=card.name,
        data_text=text,
    )


def card_back(size: str) -> Markup:
    return tag(f"span.face.reverse.{size}", _art("unicorn") if size != "tiny" else None)


def _art(*symbols: str, style: str | None = None) -> Markup:
    uses = (tag("use", href=f"#uu-art-{symbol}") for symbol in symbols)
    return tag("svg.art", uses, viewBox="0 0 100 60", aria_hidden="true", style=style)


def _picture(name: str, kind: str) -> Markup:
    """Each name has colours of its own, so that a card is known again at a glance."""
    words = name.casefold()
    if name == UNKNOWN:
        symbols = []
    elif kind in _PICTURES:
        symbols = [kind]
    else:
        symbols = ["stars"] * (kind in ("magical", "ultimate")) + ["wing"] * ("flying" in words)
        symbols.append("narwhal" if "narwhal" in words else "unicorn")
    return _art(*symbols, style=f"--tint:{zlib.crc32(name.encode(errors='replace')) % 360}")


def _uno_face(name: str, colour: str) -> Markup:
    symbol = name.removeprefix(f"{colour.title()} ")
    glyph = symbol if symbol.isdigit() else _GLYPHS.get(symbol)
    return join(
        tag("span.corner", SHAPES[colour]),
        tag("span.glyph", glyph or _art("narwhal", style="--tint:200")),
        tag("span.title", colour if symbol.isdigit() else symbol),
    )
