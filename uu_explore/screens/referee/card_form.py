"""The form in which a card that we lack is typed in, and our reading of it is shown back."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from uu_explore.cases.custom_cards.sets import OwnSet
from uu_explore.cases.reading.names import MAX_NAME
from uu_explore.core.errors import InputError
from uu_explore.games.unicorns.cards.vocabulary import MAX_TEXT, PRINTED_TYPES
from uu_explore.render.markup import join, tag
from uu_explore.render.own_cards import cause_html, whole_card
from uu_explore.screens.controls import select
from uu_explore.screens.referee.controls import button
from uu_explore.screens.referee.editing.own_cards import read_typed
from uu_explore.screens.screen import Handler, request

OFFER = "Type what the card says"
_WITHOUT_TEXT = ("Basic Unicorn", "Baby Unicorn")
_EXAMPLE = "When this card enters your Stable, you may DISCARD a card, then DRAW 2 cards."


class CardForm(Handler):
    """`then` is the request that met the unknown `name`. It is made again once the card is in."""

    def __init__(self, name: str, then: Sequence[Any]) -> None:
        self._asked, self._then = name, then
        self._kind = ""
        self.cards: OwnSet | None = None
        """The card as it was read; None while it cannot be."""
        self._problem: InputError | None = None

    @request()
    def write_card(self, name: str, kind: str, copies: str, text: str) -> None:
        self._kind, self.cards, self._problem = kind, None, None
        if name.strip() and kind and (text.strip() or kind in _WITHOUT_TEXT):
            try:
                self.cards = read_typed(name, kind, text, copies)
            except InputError as problem:
                self._problem = problem

    def then(self, name: str) -> list[Any]:
        """The request to make again, for the card under the name that it now has."""
        *words, typed = self._then or [""]
        return [*words, typed.replace(self._asked, name)] if words else []

    def html(self) -> Markup:
        """The boxes are drawn as they began, so that a redrawing never disturbs typing."""
        kinds = {"": "Choose…"} | {kind: kind for kind in PRINTED_TYPES}
        name = tag("input", value=self._asked, maxlength=MAX_NAME, autocomplete="off")
        copies = tag("input", value=1, inputmode="numeric", maxlength=3)
        text = tag("textarea", rows=4, maxlength=MAX_TEXT, placeholder=f"For example: {_EXAMPLE}")
        boxes = tag(
            "div.ref-card-boxes",
            tag("label", tag("span", "Name"), name),
            tag("label", tag("span", "Type"), select("Type", kinds, self._kind)),
            tag("label", tag("span", "Copies"), copies),
            tag("label.ref-card-text", tag("span", "Its text, word for word"), text),
        )
        use = button("ref-main", "Use this card", "use_card", disabled=None if self.cards else "")
        return tag(
            "section.panel.ref-card-form",
            tag("h4", OFFER),
            boxes,
            tag("div.ref-card-reading", self._reading(), aria_live="polite"),
            tag("div.ref-line", use, button("", "Cancel", "shut_card_form")),
            data_key=f"card form {id(self)}",
        )

    def _reading(self) -> Markup:
        if self._problem:
            return tag("div.verdict.bad", tag("p", cause_html(self._problem, capital=True)))
        if self.cards is None:
            return tag("p.quiet", "Give its name, type and text, and our reading comes here.")
        advice = tag("p", tag("b", "We will play it like this."), " Check it against your card.")
        return join(advice, whole_card(self.cards.faces[0]))
