"""The builder: a case's table, moves, options and text, as controls."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from markupsafe import Markup

from uu_explore.cases.house import Options, settings
from uu_explore.cases.model import CaseFile
from uu_explore.cases.reading.moves import COLOURS
from uu_explore.cases.reading.names import MAX_NAME, card_names
from uu_explore.cases.unknown.deck import built_in_expansions, is_real, sets_in
from uu_explore.cases.zones import zone_name
from uu_explore.core.errors import InputError
from uu_explore.core.machine import UNKNOWN
from uu_explore.core.questions import Move
from uu_explore.core.rules import rulebook
from uu_explore.core.ruleset import RuleOption
from uu_explore.core.table import Spot
from uu_explore.core.words import counted, listed, sentence
from uu_explore.games.registry import GAMES, ruleset
from uu_explore.render.citations import with_code
from uu_explore.render.faces import SHAPES
from uu_explore.render.markup import Content, join, tag
from uu_explore.render.table import TURNING
from uu_explore.screens.controls import chooser, field, value_words
from uu_explore.screens.referee.controls import box_chooser, button, card_box, fold, row, switch
from uu_explore.screens.referee.editing.position import DISCARD, cards_at, without_controls

GAME_NAMES = {game: ruleset(game).short_title for game in GAMES}

_IN_A_STABLE = "baby basic magical ultimate diamond upgrade downgrade"
_PLAYED_INTO = ("basic", "magical", "ultimate", "upgrade", "downgrade")
_UNKNOWNS = {"blank": "Do nothing", "real": "Rest of the deck"}
_DISCARDS_UNFOLDED = 6


def table_form(case: CaseFile) -> Markup:
    players, matched = case.position.players, bool(case.rules.colours)
    room = len(players) < case.rules.seats[-1]
    deck = row("Top of deck", _zone(case, Spot("deck top")))
    pile = row("Top card" if matched else "Discard pile", _zone(case, DISCARD))
    few_discards = 0 < len(cards_at(case, DISCARD)) <= _DISCARDS_UNFOLDED
    piled = bool(cards_at(case, Spot("deck top")) or (few_discards and not matched))
    hidden = listed(without_controls(case))
    return tag(
        "section.ref-step",
        tag("h4", "1. The table"),
        tag(
            "div.ref-line",
            switch("Game", GAME_NAMES, case.rules.id, "game"),
            box_chooser(case.rules.bases, case.rules.base, "base"),
        ),
        tag("div.ref-seats", (_seat(case, player) for player in players)),
        tag(
            "div.ref-line",
            button("", "+ Player", "add_player") if room else None,
            button("", "Type in a card…", "type_card", "") if case.rules.takes_own_cards else None,
        ),
        tag("div", _what_unknowns_are(case)),
        tag("div", (pile, _round(case)) if matched and case.position.phase == "turn" else None),
        fold(
            "The deck" if matched else "The deck and the discard pile",
            deck, None if matched else pile, key="piles", unfolded=piled,
        ),
        hidden and tag("p.quiet.small", f"The case's text also sets {hidden}."),
    )  # fmt: skip


def _what_unknowns_are(case: CaseFile) -> Iterator[Markup]:
    real, sets = is_real(case.position), sets_in(case.position)
    chosen = "real" if real else "blank"
    yield row("Unknown cards", switch("Unknown cards", _UNKNOWNS, chosen, "unknowns"))
    offered = (*case.rules.expansions(), *sets)
    if real and (expansions := [e for e in built_in_expansions(case.rules) if e in offered]):
        names = {name: sentence(name.replace("-", " ")) for name in expansions}
        boxes = (
            button("", words, "expansion", name, aria_pressed=str(name in sets).lower())
            for name, words in names.items()
        )
        title = f"Expansions in the deck: {listed(names[name] for name in sets) or 'none'}"
        yield fold(title, tag("div.ref-line", boxes), key="expansions")


def _seat(case: CaseFile, player: str) -> Markup:
    rules, hand = case.rules, Spot("hand", player)
    spare = len(case.position.players) > case.rules.seats[0]
    score = case.position.details.get("scores", {}).get(player)
    points = field(f"{player}'s points", score, "score", player, inputmode="numeric")
    other = Spot(rules.player_zones[1], player)
    zones = [
        row(other.zone.title(), _zone(case, other)),
        row(f"Hand ({len(cards_at(case, hand))})", _zone(case, hand)),
    ]
    return tag(
        "div.panel.ref-seat",
        tag(
            "div.ref-line",
            field(f"{player}'s name", player, "rename", player, maxlength=MAX_NAME, name="name"),
            tag("label.ref-points", points, " points") if rules.scores_rounds else None,
            button("ref-bare", "Remove", "remove_player", player) if spare else None,
        ),
        zones[:: 1 if other.zone == "stable" else -1],
    )


def _zone(case: CaseFile, spot: Spot) -> Markup:
    cards, where = cards_at(case, spot), zone_name(spot)
    in_order = spot.player is None
    stacks = [(name, 1) for name in cards] if in_order else list(Counter(cards).items())
    if spot.zone == "hand":
        stacks = [each for each in stacks if each[0] != UNKNOWN]
    only_the_top = spot == DISCARD and bool(case.rules.colours)
    chips = [
        _chip(case, spot, name, copies, removable=not only_the_top)
        for name, copies in stacks[: 1 if only_the_top else None]
    ]
    kinds = _IN_A_STABLE if spot.zone == "stable" else ""
    hint = "Change it…" if only_the_top else "+ card…"
    return join(
        tag("span.ref-chips", chips, _unknowns(spot, cards) if spot.zone == "hand" else None),
        card_box(f"Add to {where}", hint, kinds, "add", *spot),
    )


def _chip(case: CaseFile, spot: Spot, name: str, copies: int, removable: bool) -> Markup:
    kind = card_names(case.rules).type(name)
    shape = f"{SHAPES[kind]} " if kind in SHAPES else ""
    words = shape + name + f" ×{copies}" * (copies > 1)
    card = case.rules.catalogue().get(name)
    return tag(
        f"span.ref-chip.{kind}",
        button("ref-bare", words, "page", "card", name, title=card.text) if card else words,
        button("ref-bare.ref-x", "✕", "remove", *spot, name, 1, aria_label=f"Remove {name}")
        if removable
        else None,
    )


def _unknowns(hand: Spot, cards: list[str]) -> Markup:
    count, whose = cards.count(UNKNOWN), hand.player
    fewer = "remove", *hand, UNKNOWN, 1
    none = "remove", *hand, UNKNOWN, count
    return tag(
        "span.ref-chip.ref-unknown",
        button("ref-bare.ref-x", "−", *fewer, aria_label=f"One unknown card fewer for {whose}"),
        f"{count} unknown",
        button("ref-bare.ref-x", "+", "add", *hand, UNKNOWN, aria_label=f"One more for {whose}"),
        button("ref-bare.ref-x", "✕", *none, aria_label=f"No unknown cards for {whose}")
        if count
        else None,
    )


def _round(case: CaseFile) -> Iterator[Markup]:
    details = case.position.details
    if card_names(case.rules).type(cards_at(case, DISCARD)[0]) not in COLOURS:
        colours = {colour: f"{SHAPES[colour]} {colour}" for colour in COLOURS}
        yield row("Colour", switch("Colour", colours, details["colour"], "set_key", "colour"))
    if len(case.position.players) > 2:
        ways = {way: f"{sign} {way}" for way, sign in TURNING.items()}
        yield row(
            "Direction", switch("Direction", ways, details["direction"], "set_key", "direction")
        )


def moves_form(case: CaseFile, player: str) -> Markup:
    """`player` is who the next card that is typed will be played by."""
    position = case.position
    players = {each: each for each in position.players}
    phases = {
        phase: case.rules.phase_labels.get(phase, phase.title())
        for phase in case.rules.phases
        if phase == position.phase or phase in case.rules.phase_labels
    }
    return tag(
        "section.ref-step",
        tag("h4", "2. What was played"),
        row("Turn", switch("Whose turn", players, position.turn, "set_key", "turn")),
        row("Phase", switch("Phase", phases, position.phase, "phase")),
        tag("ol.ref-moves", (_move(case, at, move) for at, move in enumerate(case.told))),
        tag(
            "div.ref-line.ref-play",
            switch("Who plays", players, player, "player"),
            tag("b", "then plays" if case.moves else "plays"),
            card_box("Card played", "card or move…", "", "play"),
        ),
        _question(case) if case.moves or case.question else None,
    )


def _question(case: CaseFile) -> Markup:
    """A box for what the verdict is to answer first."""
    asked = case.question.text if case.question else ""
    hint = f"optional: can {case.position.turn} win?"
    box = field("Question for the verdict", asked, "question", placeholder=hint, maxlength=300)
    return row("Question", tag("span.ref-box", box))


def _move(case: CaseFile, at: int, move: Move) -> Markup:
    words: Content = str(move)
    kind = card_names(case.rules).type(move.card) if move.card else ""
    if move.verb == "plays" and kind in _PLAYED_INTO:
        stables = {each: f"into {each}'s Stable" for each in case.position.players}
        if kind == "downgrade":
            stables = {"": "into which Stable?"} | stables
        into = move.other or ("" if kind == "downgrade" else move.player)
        words = f"{move._replace(other=None)} ", chooser("Into", stables, into, "into", at)
    back = button("ref-bare.ref-x", "✕", "remove_move", at, aria_label=f"Take back: {move}")
    return tag("li", tag("div.ref-line", tag("span", words), back))


def options_form(case: CaseFile, saved: Options, chosen: Options) -> Markup:
    """`saved` are the house rules, and `chosen` the options that the user set in this case."""
    unsaved = {name: value for name, value in chosen.items() if saved.get(name) != value}
    save = button("", f"Save as house rules: {settings(unsaved)}", "save_house")
    title = join("Rule options", (case.options and f" ({len(case.options)} set)") or None)
    return fold(
        title,
        tag("p.small", f"Your house rules: {settings(saved)}." if saved else "No house rules yet."),
        tag(
            "div.ref-line",
            save if unsaved else None,
            (saved and button("", "Forget the house rules", "forget_house")) or None,
        ),
        (_option(case, name, option) for name, option in case.rules.options.items()),
        key="options",
    )


def _option(case: CaseFile, name: str, option: RuleOption) -> Markup:
    label = sentence(name.replace("_", " "))
    usual = case.house.get(name, option.default)
    own = "" if name in case.house else str(case.options.get(name, "")).lower()
    otherwise = "by the rules" if usual is None else value_words(usual)
    if option.limits:
        control = field(label, own, "option", name, placeholder=otherwise, inputmode="numeric")
    else:
        whose = "house rule" if name in case.house else "usual"
        values = {str(each).lower(): value_words(each) for each in option.values}
        control = chooser(label, {"": f"{otherwise} ({whose})"} | values, own, "option", name)
    meaning = rulebook()[option.rule].options.get(name, "")
    return tag(
        "label.ref-option", tag("span", label, tag("span.ref-why", with_code(meaning))), control
    )


def text_form(text: str, mistake: InputError | None) -> Markup:
    box = tag(
        "textarea", "\n", text, aria_label="Case text", spellcheck="false", autocapitalize="off",
        rows=min(max(text.count("\n") + 2, 8), 24),
    )  # fmt: skip
    return fold(
        "The case as text: paste, upload, copy",
        tag("div", _mistake(text, mistake) if mistake else None),
        box,
        tag(
            "div.ref-line",
            button("", "Copy", data_local="copy"),
            button("", "Download", "download", "yaml"),
            button("", "Upload…", data_local="upload"),
            tag("input", type="file", hidden="", aria_label="Case file"),
            tag("span.quiet.small", counted(len(text.splitlines()), "line")),
        ),
        key="text",
        unfolded=mistake is not None,
    )


def _mistake(text: str, mistake: InputError) -> Markup:
    line = mistake.line
    quoted = "".join(text.splitlines()[line - 1 : line]).strip()[:120] if line else ""
    return tag(
        "div.verdict.bad",
        tag("p", (line and tag("b", f"Line {line}: ")) or None, sentence(mistake.cause)),
        quoted and tag("p", tag("code", quoted)),
        tag(
            "p.ref-line",
            (line and button("", "Go to the line", data_local="line", data_line=line)) or None,
            button("", "Back to the last good text", "discard_text"),
        ),
        role="alert",
    )
