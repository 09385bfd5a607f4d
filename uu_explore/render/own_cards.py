"""A user's card set: each card whole, with the English that is generated for it."""

from __future__ import annotations

from collections.abc import Sequence

from markupsafe import Markup

from uu_explore.core.errors import InputError
from uu_explore.core.words import counted, sentence, with_copies
from uu_explore.games.unicorns.cards.card_set import CardSet
from uu_explore.games.unicorns.cards.model import Face
from uu_explore.games.unicorns.cards.printed.refusal import UnreadTextError
from uu_explore.games.unicorns.cards.read_sets import replaces_printed
from uu_explore.render.markup import asset, join, tag, themed, unstyled
from uu_explore.render.text.reference import wrapped


def _heading(cards: CardSet) -> str:
    count = sum(face.copies for face in cards.faces) + sum(cards.reprints.values())
    return f"{cards.id}: {counted(count, 'card')}"


def _reprints(cards: CardSet) -> str:
    names = with_copies(name for name, copies in cards.reprints.items() for _ in range(copies))
    return f"Reprints: {'; '.join(names)}" if names else ""


def type_words(face: Face) -> str:
    """A card's type in full, such as "magical unicorn"."""
    return f"{face.type} unicorn" if face.unicorn else face.type


def set_text(cards: CardSet, unread: Sequence[InputError] = ()) -> str:
    lines = [_heading(cards)]
    for face in cards.faces:
        copies = f" x{face.copies}" * (face.copies > 1)
        lines.append(wrapped(f"{face.name}{copies} ({_about(face)}). {face.text}", "  ", "    "))
    lines += filter(None, [wrapped(_reprints(cards), "  ", "    ")])
    if unread:
        lines.append(_left_out(unread))
        lines += (wrapped(f"Line {each.line}: {each.cause}", "  ", "    ") for each in unread)
    return "\n".join(lines)


def _about(face: Face) -> str:
    return type_words(face) + ", replaces the printed card" * replaces_printed(face)


def _left_out(unread: Sequence[InputError]) -> str:
    return f"Left out: {counted(len(unread), 'row')} that cannot be read"


def cause_html(problem: InputError, capital: bool = False) -> Markup:
    """An error's cause. A printed text that was refused is quoted, with the words marked."""
    refused = problem if isinstance(problem, UnreadTextError) else None
    cause = refused.reason if refused else problem.cause
    words = sentence(cause) if capital else cause
    if refused is None:
        return join(words)
    pieces = (tag("mark", piece) if wrong else piece for piece, wrong in refused.pieces())
    return join(words, " ", tag("q.printed", pieces))


def whole_card(face: Face) -> Markup:
    """A card with its text, as it would be printed."""
    return tag(
        f"div.whole-card.{face.type}",
        tag("b", face.name),
        unstyled(" ("),
        tag("span.type", _about(face)),
        unstyled(")"),
        join(" ", tag("span.copies", f"×{face.copies}")) if face.copies > 1 else None,
        tag("p", face.text),
    )


def set_html(cards: CardSet, unread: Sequence[InputError] = ()) -> str:
    faults = (tag("p", tag("b", f"Line {each.line}: "), cause_html(each)) for each in unread)
    return themed(
        tag("style", asset("whole-card.css")),
        tag("h4", _heading(cards)),
        tag("div.whole-cards", map(whole_card, cards.faces)),
        cards.reprints and tag("p.quiet", _reprints(cards)),
        tag("div.verdict.bad", tag("p", tag("b", _left_out(unread))), faults) if unread else None,
    )
