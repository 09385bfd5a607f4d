"""The set-up screen. Its seats, sets and options come from the rulesets."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime

from markupsafe import Markup

from uu_explore.core.rules import rulebook
from uu_explore.core.ruleset import RuleOption, Ruleset
from uu_explore.games.registry import GAMES, ruleset
from uu_explore.render.markup import Content, join, tag
from uu_explore.screens.controls import chooser, field, key_button, option_label, value_words
from uu_explore.screens.table.autosave import SavedEntry
from uu_explore.screens.table.form import SetupForm
from uu_explore.screens.table.html.cards import playing_card
from uu_explore.screens.table.html.deck import deck_html
from uu_explore.screens.table.seats import KINDS


def setup_html(form: SetupForm, saved_games: Content) -> Markup:
    rules = form.rules
    options = (_option(name, each, form.options.get(name)) for name, each in form.offered.items())
    seed = field("Seed", form.seed, "set_seed", placeholder="any", inputmode="numeric")
    return tag(
        "div.setup",
        tag("div.games", (_game(game, rules) for game in GAMES)),
        tag(
            "div.columns",
            _group("Seats, clockwise", _seats(form, rules)),
            _group("Cards and rules", deck_html(form), tag(
                "details",
                tag("summary", "Rule options and seed"),
                options,
                tag("label.field", tag("span", "Seed", tag("small", "One seed, one deal.")), seed),
                open="" if any(form.options.values()) or form.seed else None,
            )),
        ),
        tag("div.dealing", key_button("main.deal", "Deal", "deal"), data_notices=""),
        saved_games,
    )  # fmt: skip


def saved_games_html(games: Sequence[SavedEntry], shown: int, deleting: str | None) -> Content:
    """The first `shown` games. The one whose id is `deleting` asks whether to be deleted."""
    rows = (_saved(game, game.id == deleting) for game in games[:shown])
    more = key_button("", f"Show more ({len(games) - shown})", "more") if games[shown:] else None
    return _group("Saved games", rows, more) if games else None


def _group(title: str, *content: Content) -> Markup:
    return tag("section.group", tag("h4", title), content)


def _game(game: str, current: Ruleset) -> Markup:
    chosen = game == current.id
    rules = current if chosen else ruleset(game)
    seats = f"{rules.seats[0]} to {rules.seats[-1]} players"
    emblem = playing_card(rules.emblem, {}, "small")
    words = tag("span", tag("b", "✓ " * chosen, rules.title), tag("small", seats))
    return key_button(f"game.of-{game}.{'chosen' * chosen}", [emblem, words], "pick_game", game)


def _seats(form: SetupForm, rules: Ruleset) -> Markup:
    spare = len(form.seats) > rules.seats[0]
    rows = (
        tag(
            "div.field",
            field(f"Name {at + 1}", name, "set_name", at, maxlength=60),
            chooser(f"Seat {at + 1}", KINDS, kind, "set_kind", at),
            key_button("ghost", "Remove", "remove_seat", at) if spare else None,
        )
        for at, (name, kind) in enumerate(form.seats)
    )
    room = len(form.seats) < rules.seats[-1]
    return join(rows, key_button("", "Add a seat", "add_seat") if room else None)


def _option(name: str, option: RuleOption, typed: str | None) -> Markup:
    label, entry = option_label(name), rulebook().get(option.rule)
    if option.limits:
        default = "by the rules" if option.default is None else option.default
        control = field(
            label, typed or "", "set_option", name, placeholder=default, inputmode="numeric"
        )
    else:
        choices = {
            "" if value == option.default else str(value).lower(): value_words(value)
            for value in option.values
        }
        control = chooser(label, choices, typed or "", "set_option", name)
    meaning = entry.options.get(name, "") if entry else ""
    for value in option.values:
        meaning = meaning.replace(f"`{str(value).lower()}`", f"“{value_words(value)}”")
    return tag("label.field", tag("span", label, tag("small", meaning)), control, data_key=name)


def _saved(game: SavedEntry, deleting: bool) -> Markup:
    latest, count = game.latest, len(game.files)
    facts = [
        ", ".join(latest.players),
        f"{datetime.fromtimestamp(latest.time / 1000):%d %b, %H:%M}",
    ]
    facts += [f"{count} lines of play"] * (count > 1)
    question = None
    keys = [
        key_button("", "Resume", "resume", latest.path.name),
        key_button("ghost", "Delete", "ask_to_delete", latest.path.name),
    ]
    if deleting:
        question = tag("b.danger", f"Delete it{' and its branches' * (count > 1)} for good?")
        keys = [
            key_button("danger", "Yes, delete", "delete", latest.path.name),
            key_button("", "Keep it", "ask_to_delete", None),
        ]
    words = tag("span", tag("b", latest.status), tag("small", " · ".join(facts)), question)
    return tag("div.field.saved", words, keys, title=latest.path.name, data_notices="")
