"""The deck's part of the set-up screen: the box, the expansions, and cards to ban or add."""

from __future__ import annotations

import json

from markupsafe import Markup

from uu_explore.core.ruleset import Ruleset
from uu_explore.core.words import counted, sentence
from uu_explore.render.markup import Content, join, tag
from uu_explore.screens.controls import chooser, field, key_button
from uu_explore.screens.table.deck_form import DeckForm

_NAMES_LIST = "uu-card-names"


def deck_html(form: DeckForm) -> Content:
    rules = form.rules
    if not rules.bases:
        return None
    return _box(form, rules), (_set(form, name) for name in form.offered_sets), _changes(form)


def _box(form: DeckForm, rules: Ruleset) -> Markup:
    titles = {base: sentence(title) for base, title in rules.bases.items()}
    save = key_button("ghost", "Always use this box", "save_base")
    return tag(
        "div.field.box",
        tag("span", "Box"),
        chooser("Box", titles, rules.base, "pick_base"),
        save if form.base != form.saved_base else None,
    )


def _set(form: DeckForm, name: str) -> Markup:
    rules = form.rules
    cards = sum(rules.deck([name]).values()) - sum(rules.deck().values())
    ticked = "" if name in form.sets else None
    change = json.dumps(["include_set", name])
    box = tag("input", type="checkbox", checked=ticked, data_change=change)
    size = tag("small", counted(cards, "card")) if cards > 0 else None
    return tag("label.tick", box, rules.set_title(name), size, data_key=name)


def _changes(form: DeckForm) -> Markup:
    printed = form.printed_deck()
    names = (tag("option", value=name) for name in sorted(form.rules.browsable(form.sets)))
    another = field(
        "A card to ban or add", "", "change_card",
        placeholder="A card’s name", list=_NAMES_LIST, data_key=f"card {form.cards_added}",
    )  # fmt: skip
    return tag(
        "details",
        tag("summary", "Ban or add cards"),
        tag("div.field", another, tag("datalist", names, id=_NAMES_LIST), data_notices=""),
        join(_row(name, typed, printed.get(name, 0)) for name, typed in form.copies.items()),
        open="" if form.copies else None,
    )


def _row(name: str, typed: str, usual: int) -> Markup:
    hint = f"Usually {usual}; 0 bans it." if usual else "Not usually in this deck."
    return tag(
        "div.field.copies-row",
        tag("span", name, tag("small", hint)),
        field(f"Copies of {name}", typed, "set_copies", name, inputmode="numeric"),
        key_button("ghost", "Undo", "forget_copies", name),
        data_key=name,
    )
