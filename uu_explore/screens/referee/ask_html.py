"""The page for asking."""

from __future__ import annotations

from collections.abc import Sequence

from markupsafe import Markup

from uu_explore.asking.model import Hit, Reply, Told, is_fact, told_of
from uu_explore.asking.store import current_index
from uu_explore.core.words import listed
from uu_explore.games.registry import DEFAULT_GAME, ruleset
from uu_explore.render.markup import join, tag
from uu_explore.render.reply import (
    hit_html,
    hit_label,
    nearest_heading,
    notes_html,
    shown_hits,
    story_cards,
    told_html,
)
from uu_explore.screens.referee.answer_chain import answer_chain
from uu_explore.screens.referee.builder_html import GAME_NAMES
from uu_explore.screens.referee.card_form import OFFER
from uu_explore.screens.referee.controls import box_chooser, brief, button, fold, switch
from uu_explore.screens.referee.sharing import share_hit_button

_PROMPT = "What happened?"

_EXAMPLES = (
    "I poisoned Di's Rhinocorn, she neighed, and I neighed back. Does it die?",
    "Can I Neigh a Super Neigh?",
    "Can you stack a +2?",
)


def front_page(game: str = "", base: str = "") -> Markup:
    """The page before anything has been asked."""
    others = tag(
        "div.ref-line.ref-others",
        button("ref-link", "Set up the table", "tab", "case"),
        button("ref-link", "Browse the rulings", "tab", "browse"),
        role="group",
        aria_label="Other pages",
    )
    welcome = join(
        tag("p.quiet", "For example:"),
        tag("div.ref-list", (button("ref-entry", each, "ask", each) for each in _EXAMPLES)),
        others,
    )
    unofficial = tag("p.quiet.small", "An unofficial referee. Each ruling says whose rule it is.")
    return tag(
        "div.ref-prose.ref-front", _box_and(welcome, ""), _game_and_box(game, base), unofficial
    )


def answer_page(
    reply: Reply, question: str, game: str, base: str, settled: Sequence[int]
) -> Markup:
    """`settled` has the user's reply to each question that a story's answer has asked back."""
    heading = tag("h3.spoken", "The answer", data_landing="")
    answer = join(heading, _reply(reply, settled))
    return tag("div.ref-prose", _box_and(answer, question), _game_and_box(game, base))


def _box_and(reply: Markup, question: str) -> Markup:
    """Both pages start alike, so that the box stays the same element while it is typed in."""
    box = tag(
        "textarea", question, name="question", rows=3,
        placeholder="Tell it as you would at the table, or ask about a card", aria_label=_PROMPT,
        enterkeyhint="go", autocomplete="off",
    )  # fmt: skip
    return join(
        tag("h3.spoken" if question else "h3", _PROMPT),
        tag("div.ref-ask", box, button("ref-main", "Ask", data_local="ask")),
        tag("div.ref-reply", reply),
    )


def _game_and_box(game: str, base: str) -> Markup:
    """Folded away, under a title that names any choice that has been made."""
    bases = ruleset(game or DEFAULT_GAME).bases
    chosen = ", ".join(filter(None, [GAME_NAMES.get(game), bases.get(base)]))
    return fold(
        f"Game and box{chosen and ': '}{chosen}",
        tag(
            "div.ref-line",
            switch("Game", {"": "Any game", **GAME_NAMES}, game, "ask_in"),
            box_chooser({"": "not said", **bases} if bases else {}, base, "box"),
        ),
        key="game",
    )


def followed(hit: Hit, settled: Sequence[int]) -> list[Hit]:
    """A hit, and the answer that each of the user's replies has led to."""
    hits = [hit]
    for choice in settled:
        told = told_of(hits[-1])
        if told and 0 <= choice < len(told.follow_ups):
            hits.append(told.follow_ups[choice][1])
    return hits


def _reply(reply: Reply, settled: Sequence[int]) -> Markup:
    hits, nearest = shown_hits(reply), bool(reply.unread)
    others = [
        fold(hit_label(hit), _hit(hit, at, nearest), key=hit.id)
        for at, hit in enumerate(hits[1:], 1)
    ]
    also = join(tag("h4.next", "Also"), others) if others else None
    if hits and told_of(hits[0]):
        return join(notes_html(reply), _story(followed(hits[0], settled), settled), also)
    words = f"Set up a table with {listed(reply.named)}" if reply.named else "Set up the table"
    if reply.unread and reply.unread.case:
        words = "Finish it in the builder"
    typing = _offers_to_type(reply)
    build = button("ref-main" if (nearest or not hits) and not typing else "", words, "build_asked")
    offer = None if nearest or (hits and is_fact(hits[0])) else build
    return join(
        notes_html(reply, tag("div.ref-line", build)),
        tag("div.ref-line", typing) if typing else None,
        nearest_heading(reply),
        (_hit(hit, 0, nearest) for hit in hits[:1]),
        story_cards(reply),
        also,
        tag("h4.next", "Not your case?") if offer and hits else None,
        offer,
    )


def _offers_to_type(reply: Reply) -> list[Markup]:
    """A button for each card that we lack. A whole set or game cannot be typed in."""
    if not ruleset(reply.game or DEFAULT_GAME).takes_own_cards:
        return []
    names = [name for name in reply.not_covered if current_index().lacked.get(name, name)]
    labels = {name: OFFER if len(names) == 1 else f"Type what {name} says" for name in names}
    again = "ask", reply.question
    return [button("ref-main", words, "type_card", name, *again) for name, words in labels.items()]


def _story(hits: Sequence[Hit], settled: Sequence[int]) -> Markup:
    """The last of the hits, under the questions that led to it."""
    *earlier, told = filter(None, map(told_of, hits))
    build = (
        brief("Change", " the example")
        if told.is_example
        else brief("Correct it", " in the builder")
    )
    ways = tag(
        "div.ref-line.ref-ways",
        button("" if told.follow_ups else "ref-main", "Step through it", "step_story"),
        button("", build, "build_story"),
        share_hit_button(hits[-1], 0),
    )
    asking = _question_back(told, len(earlier)) if told.follow_ups else None
    return tag(
        "div.ref-hit",
        (_question_settled(each, at, settled[at]) for at, each in enumerate(earlier)),
        told_html(hits[-1], told, asking, join(ways, answer_chain(hits[-1]))),
    )


def _question_back(told: Told, number: int) -> Markup:
    """Each reply is a button, which shows the answer that it leads to."""
    replies = (
        button("", (tag("b", label), tag("span.ref-why", _leads_to(hit))), "settle", number, at)
        for at, (label, hit) in enumerate(told.follow_ups)
    )
    return join(
        tag("p", tag("b", told.missing)),
        tag("div.ref-replies", replies, role="group", aria_label=told.missing),
    )


def _leads_to(hit: Hit) -> str:
    told = told_of(hit)
    verdict = told.verdict if told else hit.answer
    if hit.says == "depends":
        return "Then it still depends." if told and told.follow_ups else verdict
    return f"Then the answer is {verdict[:1].lower()}{verdict[1:]}" if hit.says else verdict


def _question_settled(told: Told, number: int, chosen: int) -> Markup:
    replies = (
        button("", label, "settle", number, at, aria_pressed=str(at == chosen).lower())
        for at, (label, _) in enumerate(told.follow_ups)
    )
    group = tag("div.ref-switch", replies, role="group", aria_label=told.missing)
    return tag("div.ref-line", tag("b", told.missing), group)


def _hit(hit: Hit, at: int, nearest: bool) -> Markup:
    look = "" if nearest else "ref-main"
    if len(hit.scenes) > 1:
        ways = [
            button(look, f"Step through position {n + 1}", "scene", at, n)
            for n in range(len(hit.scenes))
        ]
    elif hit.case:
        request = ("scene", at, 0) if hit.scenes else ("ruling", hit.id)
        ways = [
            button(look, "Step through this ruling" if nearest else "Step through it", *request)
        ]
    else:
        ways = [button("", f"The {hit.kind}'s page", "page", hit.kind, hit.id)]
    chain = None if at or nearest else answer_chain(hit)
    onward = join(tag("div.ref-line", ways, share_hit_button(hit, at)), chain)
    return tag("div.ref-hit", hit_html(hit, nearest=nearest, ways=onward))
