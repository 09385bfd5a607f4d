"""The workshop's screen, in the panels that `assets/workshop.js` fills in."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from markupsafe import Markup

from uu_explore.analysis.simulation.trial import Trial
from uu_explore.core.errors import InputError
from uu_explore.core.ruleset import Card
from uu_explore.core.words import sentence
from uu_explore.games.unicorns.cards import vocabulary as words
from uu_explore.games.unicorns.cards.model import Face
from uu_explore.interactions.card_page import CardFacts
from uu_explore.interactions.model import Scene
from uu_explore.render.card_page import card_map_html
from uu_explore.render.citations import rule_note
from uu_explore.render.markup import Content, join, tag, themed
from uu_explore.render.own_cards import cause_html, whole_card
from uu_explore.screens.controls import chooser, key_button

PAGES = {
    "test": "Test position",
    "meets": "Cards it meets",
    "wins": "Winning",
    "rules": "Rules",
    "words": "Words",
}
_CHIPS = 12


def _panel(name: str, element: str = "div", **attributes: object) -> Markup:
    return tag(f"{element}.shop-{name}", **attributes)


def shell(models: Iterable[Card]) -> Markup:
    """What is drawn once, so that typing is never interrupted."""
    editor = tag(
        "div.shop-editor",
        tag("div.shop-gutter", aria_hidden="true"),
        tag("textarea", aria_label="Card file", spellcheck="false",
            autocapitalize="off", autocomplete="off"),
    )  # fmt: skip
    files = tag(
        "div.shop-row",
        tag("input.shop-file", aria_label="File name", spellcheck="false"),
        tag("button", "Save", type="button", data_local="save"),
        tag("button", "Download", type="button", data_local="download"),
        data_notices="",
    )
    heading = tag("h3", "Card workshop"), _card_list("Copy a card in…", models, "copy")
    return join(
        tag("div.shop-row.shop-heading", heading),
        tag(
            "div.shop-top",
            tag("div", editor, files, _panel("status", role="status")),
            tag("div", _panel("problems", aria_live="polite"), _panel("card")),
        ),
        tag("div.shop-below", _panel("pages"), _panel("page"), _panel("stepper"), _panel("after")),
    )


def status_html(
    name: str, saved: bool, has_other: bool, has_earlier: bool, changed: bool
) -> Markup:
    """Whether the text is saved as `name`, and a button for each other text to be had."""
    state = f"Saved as {name}." if saved else "Not saved."
    return tag(
        "div.shop-row",
        tag("span", state, f" {name} holds other text." if has_other else None),
        key_button("", f"Open {name}", "open_file") if has_other else None,
        key_button("", "Restore unsaved text", "bring_back") if has_earlier else None,
        key_button("link", "Start again", "start_again") if changed else None,
    )


def still_html(text: str, faces: Sequence[Face]) -> Markup:
    cards = (tag("li", tag("b", face.name), ": ", face.text) for face in faces)
    return themed(
        tag("h3", "Card workshop"),
        tag("p.quiet", "Run this cell to change these cards and try them out."),
        tag("ul", cards) if faces else None,
        tag("pre", text),
    )


def _card_list(label: str, cards: Iterable[Card], request: str, chosen: str = "") -> Markup:
    groups = (
        tag(
            "optgroup",
            (
                tag("option", name, value=name, selected="" if name == chosen else None)
                for name in sorted(card.name for card in group)
            ),
            label=name,
        )
        for name, group in groupby(cards, key=lambda card: card.set)
    )
    first = tag("option", label, value="")
    return tag("select", first, groups, aria_label=label, data_change=f'["{request}"]')


def problems_html(problems: Sequence[InputError], stale: bool) -> Markup:
    if not problems:
        return Markup()
    behind = tag("p.quiet.small", "Below is your last version that could be read.")
    return join(tag("div.verdict.bad", map(_problem, problems)), behind if stale else None)


def _problem(problem: InputError) -> Markup:
    if not problem.line:
        return tag("p", sentence(problem.cause))
    line = tag("button.link", f"Line {problem.line}", type="button", data_goto=problem.line)
    return tag("p", line, ": ", cause_html(problem))


def card_html(faces: Sequence[Face], face: Face) -> Markup:
    picker: Content = chooser("Card", {f.name: f.name for f in faces}, face.name, "card")
    if len(faces) <= _CHIPS:
        picker = [_tab(each.name, each is face, "card", each.name) for each in faces]
    return join(
        tag("div.shop-row", picker) if len(faces) > 1 else None,
        whole_card(face),
        tag("div.shop-row", key_button("main", "Play a game with it", "play")),
    )


def _tab(label: str, current: bool, *request: str) -> Markup:
    return key_button("current" if current else "", label, *request)


def pages_html(current: str) -> Markup:
    return join(_tab(label, page == current, "page", page) for page, label in PAGES.items())


def scenes_html(
    cards: Mapping[str, Card], partner: str, scenes: Sequence[Scene], place: int
) -> Markup:
    places = [_tab(f"Position {n + 1}", n == place, "scene", str(n)) for n in range(len(scenes))]
    label = "With no other card" if partner else "Add a card to the position…"
    row = tag(
        "div.shop-row",
        _card_list(label, cards.values(), "partner", partner),
        places if len(scenes) > 1 else None,
    )
    if not scenes:
        return join(row, tag("p.quiet", "No small position shows this. Play a game with it."))
    scene = scenes[place]
    apart = partner and not scene.telling
    return join(
        row,
        tag("p.quiet", "In no position that was tried does one change the other.")
        if apart
        else None,
        tag("p", tag("b", "Suppose: "), scene.assumed),
        scene.contrast and tag("p.quiet", scene.contrast),
    )


def case_html(scene: Scene) -> Markup:
    return tag("details", tag("summary", "This position as a case file"), tag("pre", scene.case))


def meets_html(page: CardFacts) -> Markup:
    hint = tag("p.quiet.small", "Pick a card to see the two together in a test position.")
    return join(card_map_html(page), hint if page.relations else None)


def rules_html(face: Face) -> Markup:
    return join(map(rule_note, face.rules))


def words_html() -> Markup:
    """The card language in brief."""
    joining = {
        word: words.CLAUSE_HELP[word] for word in ("and", "then", "or", words.MAY, words.IF_YOU_DO)
    }
    others = {f"{who} must / may": words.CLAUSE_HELP[who] for who in words.ACTORS}
    lists = {
        "When": {key: trigger.help for key, trigger in words.TRIGGERS.items()},
        "Actions": {key: verb.help for key, verb in words.VERBS.items()},
        "Details, level with the action": words.DETAILS,
        "Joining, and who acts": joining | others,
        "Under always": {subject: ", ".join(keys) for subject, keys in words.STATICS.items()},
    }
    return join(
        tag(
            "p", tag("b", "As printed: "), "give a card just its ", tag("code", "type"), " and ",
            tag("code", "text"), ", as in ", tag("code", "text: DRAW 4 cards."),
            " Or say what it does in the words below.",
        ),
        tag("p", tag("b", "Types: "), ", ".join(words.TYPES), "."),
        tag("div.shop-words", (_word_list(*each) for each in lists.items())),
    )  # fmt: skip


def _word_list(title: str, meanings: Mapping[str, str]) -> Markup:
    def told(help: str) -> Content:
        return [tag("code", part) if n % 2 else part for n, part in enumerate(help.split("`"))]

    rows = (
        tag("p", tag("b", word), " ", tag("span.quiet", told(help)))
        for word, help in meanings.items()
    )
    return join(tag("h4.next", title), rows)


def wins_html(face: Face, seats: range, players: int, trial: Trial | None, goal: int) -> Markup:
    """`goal` is how many games the trial is still running to, or 0."""
    sizes = {str(size): f"{size} players" for size in seats}
    label = "Stop" if goal else "Play more games" if trial else "Measure"
    instead = "their Baby" if face.type == "baby" else "a random card of their hand"
    return join(
        tag(
            "div.shop-row",
            key_button("main", label, "stop" if goal else "measure"),
            chooser("Players", sizes, str(players), "players"),
            tag("span.quiet", f"{trial.games:,} of {goal:,} games") if trial and goal else None,
        ),
        _result(trial, bool(goal)) if trial and trial.games else None,
        tag(
            "p.quiet.small",
            f"Greedy bots play whole games. In each, one player starts with {face.name} in place "
            f"of {instead}, and each seat has its turn at that. The bots weigh a card by its verbs "
            "and plan no combination, so people may get more out of it.",
        ),
    )


def trial_words(trial: Trial) -> tuple[str, str]:
    """The conclusion, and the figures behind it."""
    won, even = trial.won(), trial.even_share()
    lead = "These games show no clear effect on winning."
    if won.excludes(even):
        lead = f"Starting with {trial.name} {'helps' if won.value > even else 'hurts'}."
    change, low, high = (f"{100 * (value - even):+.1f}".replace("-", "−") for value in won)
    return lead, (
        f"Its player won {won.value:.1%} of {trial.games:,} games, against an even share of "
        f"{even:.1%}: {change} points (95% interval {low} to {high})."
    )


def _result(trial: Trial, running: bool) -> Markup:
    lead, figures = trial_words(trial)
    won, even = trial.won(), trial.even_share()
    scale = min(1.0, max(2 * even, won.high * 1.1))

    def at(value: float) -> str:
        return f"{100 * value / scale:.1f}%"

    bar = tag(
        "div.shop-scale",
        tag("span.shop-even", tag("small", f"even: {even:.0%}"), style=f"left:{at(even)}"),
        tag("span.shop-interval", style=f"left:{at(won.low)};width:{at(won.high - won.low)}"),
        tag("span.shop-dot", tag("small", f"{won.value:.0%}"), style=f"left:{at(won.value)}"),
        aria_hidden="true",
    )
    return join(
        tag("div.verdict", tag("p", tag("b", "So far:" if running else lead), " ", figures)), bar
    )
