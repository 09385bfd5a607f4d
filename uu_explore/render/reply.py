"""The reply to a question as HTML."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from markupsafe import Markup

from uu_explore.asking.model import MAY_MISREAD, Hit, Reply, Told, is_fact, shown_authority, told_of
from uu_explore.interactions.model import Scene
from uu_explore.render.answer import basis_html
from uu_explore.render.citations import (
    Changed,
    authority_badge,
    options_html,
    options_of_case,
    options_of_ruling,
    rests_on,
    rule_note,
    source_link,
    with_code,
)
from uu_explore.render.markup import Content, badge, join, tag
from uu_explore.render.text.reply import (
    COMPUTED_STANDING,
    NEAREST,
    NEAREST_CAUTION,
    STORY_CARDS,
    partial_reading,
    said_first,
    without_loose,
)

_ENGINE = "Worked out by our engine, from the reading above."


def reply_html(reply: Reply) -> Markup:
    """The notes, the best hit in full, and the others folded."""
    hits, nearest = shown_hits(reply), bool(reply.unread)
    advice = "Reword it, or ask it in uu.referee(), which fills the builder with what was read."
    return join(
        notes_html(reply, tag("p.small", advice)),
        nearest_heading(reply),
        (hit_html(hit, nearest=nearest) for hit in hits[:1]),
        story_cards(reply),
        tag("h4.next", "Also") if hits[1:] else None,
        (
            tag("details", tag("summary", hit_label(hit)), hit_html(hit, nearest=nearest))
            for hit in hits[1:]
        ),
    )


def shown_hits(reply: Reply) -> list[Hit]:
    """Under a story that could not be read, a heading has the caveat, and its own cards follow."""
    if reply.unread:
        return [replace(without_loose(hit), texts=()) for hit in reply.hits]
    return list(reply.hits)


def notes_html(reply: Reply, way_on: Content = None) -> Markup:
    """`way_on` is what to do about a story that could not be read."""
    if reply.unread:
        why, *others = reply.notes
        reading = partial_reading(reply.unread)
        return tag(
            "div.verdict.warn",
            tag("p", tag("b", why)),
            reading and tag("p", reading),
            (tag("p.quiet.small", note) for note in others),
            way_on,
        )
    if reply.hits:
        return join(tag("p.quiet.small", note) for note in reply.notes)
    return tag("div.verdict.warn", (tag("p", note) for note in reply.notes))


def nearest_heading(reply: Reply) -> Markup | None:
    if not reply.unread or not reply.hits:
        return None
    return join(tag("h4.next", NEAREST), tag("p.quiet.small", NEAREST_CAUTION))


def story_cards(reply: Reply) -> Markup | None:
    """The cards of a story that could not be read. Their text often settles it."""
    if not reply.unread or not reply.unread.texts:
        return None
    return join(tag("h4.next", STORY_CARDS), _card_texts(reply.unread.texts))


def told_html(hit: Hit, told: Told, asking: Content = None, ways: Content = None) -> Markup:
    """The answer to a story. `asking` takes the place of its question back; `ways` lead on."""
    changed = options_of_case(hit.case)
    first, stop, rest = told.verdict.partition(". ")
    word = tag("b.says", first + stop, style="font-size: 20px" if hit.says else None)
    return join(
        tag(
            f"div.verdict.told.{'branch' if hit.says == 'depends' else 'good'}",
            tag("p", word, None if asking else rest),
            asking,
            told.reading and tag("p.reading", told.reading),
            told.reason and tag("p", told.reason),
            tag("p.quiet.small", MAY_MISREAD),
            options_html(changed),
        ),
        ways,
        _rules(hit, changed),
        tag("details", tag("summary", "The cards"), _card_texts(hit.texts)) if hit.texts else None,
        tag("p.quiet.small", f"{hit.edition}. {_ENGINE}"),
    )


def hit_label(hit: Hit) -> str:
    return hit.title if hit.kind == "ruling" or is_fact(hit) else f"{hit.kind.title()}: {hit.title}"


def hit_html(hit: Hit, nearest: bool = False, ways: Content = None) -> Markup:
    """A hit under its own title, with its cards' text and its rules.

    One that is only the `nearest` is not drawn as an answer. `ways` lead on from it.
    """
    if told := told_of(hit):
        return told_html(hit, told)
    caveats = [tag("p.small", tag("i", caveat)) for caveat in hit.caveats]
    settles = (hit.kind == "ruling" or is_fact(hit)) and not caveats and not nearest
    tone = "good" if settles else "warn" if caveats and not nearest else ""
    return join(
        tag("h4" if nearest else "h3", hit_label(hit)),
        join(caveats, map(_scene, hit.scenes))
        if hit.scenes
        else tag(f"div.verdict.{tone}", caveats, _answer(hit, settles)),
        options_html(options_of_ruling(hit.id)) if hit.kind == "ruling" else None,
        tag("p.quiet.small", f"{hit.edition}. ", _basis(hit)),
        (tag("p.small", badge("disputed", "disputed"), " ", with_code(d)) for d in hit.disputed),
        ways,
        _cards_and_rules(hit),
    )


def _answer(hit: Hit, bold: bool) -> Markup:
    """A list of cards has a line for each set."""
    opening, *lines = said_first(hit).split("\n")
    first, stop, rest = opening.partition(". ")
    sets = (line.partition(": ") for line in lines)
    return join(
        tag("p", join(tag("b", first + stop), rest) if bold else with_code(opening)),
        (tag("p", tag("i", name + colon), cards) for name, colon, cards in sets),
    )


def _scene(scene: Scene) -> Markup:
    return tag(
        "div.verdict.branch",
        tag("p.small", tag("b", "Suppose: "), scene.assumed),
        tag("ol.steps.small", (tag("li", step) for step in scene.steps)) if scene.steps else None,
        tag("p", tag("b", scene.happens)),
        scene.contrast and tag("p", scene.contrast),
        tag(
            "details",
            tag("summary", "This position as a case"),
            tag("pre.wrapped", scene.case),
        ),
    )


def _basis(hit: Hit) -> Content:
    """Who stands behind the hit."""
    if hit.scenes:
        return join(badge("computed", "ours"), " ", COMPUTED_STANDING)
    if hit.kind == "ruling":
        return basis_html(shown_authority(hit), hit.source)
    source = hit.source and join(" ", source_link(hit.source, "Source for the principle"))
    return hit.authority and join(authority_badge(hit.authority), source)


def _card_texts(texts: Iterable[tuple[str, str]]) -> Markup:
    return join(tag("p.small", tag("b", name), f": {text}") for name, text in texts)


def _cards_and_rules(hit: Hit) -> Markup:
    changed = options_of_ruling(hit.id) if hit.kind == "ruling" else ()
    return join(
        tag("h4.next", "The cards") if hit.texts else None,
        _card_texts(hit.texts),
        _rules(hit, changed),
    )


def _rules(hit: Hit, changed: Changed) -> Markup | None:
    notes = [rule_note(rule, changed) for rule in hit.rules]
    return tag("details", tag("summary", rests_on(hit.rules, changed)), notes) if notes else None
