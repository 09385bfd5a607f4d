"""The controls that only the referee has."""

from __future__ import annotations

import json
from collections.abc import Mapping

from markupsafe import Markup

from uu_explore.core.words import sentence
from uu_explore.render.markup import Content, join, tag
from uu_explore.screens import controls


def button(look: str, words: Content, *request: object, **attributes: object) -> Markup:
    return controls.button(f"ref-button.{look}", words, *request, **attributes)


def brief(words: str, rest: str) -> Markup:
    """A label whose `rest` a narrow page leaves to screen readers."""
    return join(words, tag("span.ref-rest", rest))


def switch(label: str, choices: Mapping[str, str], chosen: str, *request: object) -> Markup:
    """A row of buttons, of which one is down. Its value is the request's last argument."""
    buttons = (
        button("", words, *request, value, aria_pressed=str(value == chosen).lower())
        for value, words in choices.items()
    )
    return tag("div.ref-switch", buttons, role="group", aria_label=label)


def box_chooser(bases: Mapping[str, str], chosen: str, *request: object) -> Markup | None:
    """A list of the boxes that a game can be played with; nothing if it has no others."""
    titles = {base: sentence(title) for base, title in bases.items()}
    if len(titles) < 2:
        return None
    return tag("label.ref-base", "Box ", controls.chooser("Box", titles, chosen, *request))


def card_box(label: str, hint: str, kinds: str, *request: object) -> Markup:
    """A box that completes the names of cards, of these `kinds` if any are given."""
    box = tag(
        "input", data_card_box=json.dumps(request), data_kinds=kinds, aria_label=label,
        placeholder=hint, role="combobox", aria_expanded="false", aria_autocomplete="list",
        autocomplete="off", autocapitalize="off", spellcheck="false", enterkeyhint="done",
        maxlength=300,
    )  # fmt: skip
    return tag("span.ref-box", box)


def row(label: str, *content: Content) -> Markup:
    return tag("div.ref-row", tag("span.ref-label", label), tag("div.ref-items", content))


def fold(title: Content, *content: Content, key: str, unfolded: bool = False) -> Markup:
    """The browser keeps it open or shut, by its `key`, from one screen to the next."""
    return tag(
        "details.ref-fold", tag("summary", title), content, data_key=key,
        open="" if unfolded else None,
    )  # fmt: skip
