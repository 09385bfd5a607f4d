"""The bar between the felt and the hand, which says what the table is waiting for."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from uu_explore.api.refusal import Refusal
from uu_explore.core.questions import Question
from uu_explore.core.table import TableCard
from uu_explore.core.words import listed, who_wins
from uu_explore.render.citations import Changed, rule_badge
from uu_explore.render.faces import SHAPES
from uu_explore.render.markup import Content, join, tag
from uu_explore.screens.controls import key_button
from uu_explore.screens.table.html.cards import playing_card
from uu_explore.screens.table.html.clicks import TRAY, Click
from uu_explore.screens.table.html.scene import Scene

_QUIET = ("passes", "declines", "draws")
_RESULTS = ("goes out", "scores", "next round")


class Tip(NamedTuple):
    """One option of a hint, with its chance to win and the bounds of that."""

    option: int
    chance: float | None
    low: float | None
    high: float | None


def bar(look: str, words: Content, *controls: Content, below: Content = None) -> Markup:
    return tag(
        f"section.prompt.{look}",
        tag("div.asking", tag("div.words", words, aria_live="polite"), tag("div.keys", controls)),
        below,
    )


def question_bar(scene: Scene, question: Question, clicks: Sequence[Click], aid: Content) -> Markup:
    """`aid` is a hint, or the reason why a card cannot be used."""
    tray = [click.path[0] for click in clicks if click.path and _is_in_tray(click.path[0])]
    buttons = [_option_button(click, question) for click in clicks if click.button]
    cards = (_tray_card(scene, place) for place in dict.fromkeys(tray))
    return bar(
        "mine",
        [tag("p.lead", question.text), aid or tag("p.help", _help(scene, question, clicks))],
        tag("span.ways"),
        buttons,
        key_button("", "Hint", "hint") if len(question.options) > 1 else None,
        below=tray and tag("div.tray", cards),
    )


def _is_in_tray(place: str) -> bool:
    return bool(json.loads(place)[0] == TRAY)


def _tray_card(scene: Scene, place: str) -> Markup:
    _, owner, name = json.loads(place)
    printed = scene.catalogue.get(name)
    card = TableCard(name, printed.type if printed else "unknown")
    size = "small" if card.type == "baby" and owner is None else "large"
    drawn = playing_card(card, scene.catalogue, size, place)
    return tag("div.heap", drawn, owner and tag("div.caption", f"{owner}'s"))


def _option_button(click: Click, question: Question) -> Markup:
    move = question.options[click.option].move
    if move.word in SHAPES:
        words = f"{SHAPES[move.word]} {click.label}"
        return key_button(f"swatch.{move.word}", words, "choose", click.option)
    quiet = move.verb in _QUIET and len(question.options) > 1
    return key_button("" if quiet else "main", click.label, "choose", click.option)


def _help(scene: Scene, question: Question, clicks: Sequence[Click]) -> Content:
    """What the card in question does; or else how to answer."""
    if question.kind == "guess":
        return _ruled_out(scene, question)
    named = [name for name in scene.catalogue if name in question.text]
    if named and scene.rules.has_chains:
        card = scene.catalogue[
            max(named, key=lambda name: (question.text.startswith(name), len(name)))
        ]
        if card.text:
            return join(tag("b", card.name, ": "), card.text)
    if any(len(click.path) > 1 for click in clicks):
        return "Pick a card, then where it goes."
    if not all(click.button for click in clicks):
        return "Pick one of the lit cards."
    return "None of your cards can be played. Pick one to learn why." * (question.kind == "action")


def _ruled_out(scene: Scene, question: Question) -> str:
    """The colours that the viewer knows their forehead card is not, as a sentence."""
    types = {getattr(scene.catalogue.get(name), "type", "wild") for name in scene.on_forehead}
    wrong = [word for each in question.options if (word := each.move.word) and word not in types]
    return f"It cannot be {listed(wrong, 'or')}." if wrong and "wild" not in types else ""


def refusal_aid(refusal: Refusal, changed: Changed) -> Markup:
    return tag(
        "p.aid.refusal", refusal.reason, " ", rule_badge(refusal.rule, changed), role="status"
    )


def hint_aid(question: Question, tips: Sequence[Tip], note: str) -> Markup:
    rows = (
        key_button(
            "tip-row",
            [
                tag("b", f"{place}." if tip.chance is None else f"{tip.chance:.0%}"),
                tag("span", question.options[tip.option].text),
                tag("span.quiet", "" if tip.low is None else f"{tip.low:.0%} to {tip.high:.0%}"),
            ],
            "choose",
            tip.option,
        )
        for place, tip in enumerate(tips, 1)
    )
    return tag("div.aid.advice", tag("div.keys", rows), tag("p.help", note))


def waiting_bar(scene: Scene) -> Markup:
    plays = [step for step in scene.news if step.role in ("play", "answer")]
    latest = plays[-1].text if plays else None
    words = [tag("p.lead", f"It is {scene.table.active}'s turn…"), tag("p.help", latest)]
    return bar("", words, key_button("", "Skip ahead", "skip"))


def anyone_bar(scene: Scene, question: Question, people: Sequence[str]) -> Markup:
    """Asks all of `people` at once whether they respond. It is the same whoever holds what."""
    verb = "catches" if question.kind == "catch" else "answers"
    text = question.text.replace(f"Does {question.player} ", "Does anyone ", 1)
    return bar(
        "mine",
        [tag("p.lead", text), tag("p.help", _help(scene, question, ()))],
        (key_button("", f"{person} {verb}", "claim", person) for person in people),
        key_button("main", "Nobody", "claim", None),
    )


def cover_bar(player: str) -> Markup:
    words = [tag("p.lead", f"Pass the screen to {player}."), tag("p.help", "Every hand is hidden.")]
    return bar("cover", words, key_button("main", f"I am {player}: show my cards", "sit", player))


def handover_bar() -> Markup:
    words = [tag("p.lead", "Somebody else is next."), tag("p.help", "Look at what is new first.")]
    return bar("mine", words, key_button("main", "Hide my cards", "stand"))


def round_bar(scene: Scene) -> Markup:
    last = scene.steps[-1].chain
    first, *rest = (s.text for s in scene.steps if s.chain == last and s.kind in _RESULTS)
    words = [tag("p.lead", first), (tag("p.help", text) for text in rest)]
    return bar("over", words, key_button("main", "Next round", "next_round"))


def result_bar(scene: Scene, people: Sequence[str], can_be_reviewed: bool) -> Markup:
    winners = scene.table.winners or ()
    lead = f"{who_wins(winners)}!" if winners else "Everyone loses."
    lookers = [person for person in people if person != scene.viewer]
    return bar(
        "over",
        [tag("p.lead", lead), (tag("p.help", step.text) for step in scene.steps[-1:])],
        (key_button("", f"See it as {person}", "sit", person) for person in lookers),
        key_button("", "Review the game", "go_to", "findings") if can_be_reviewed else None,
        key_button("main", "New game", "go_to", "setup"),
    )
