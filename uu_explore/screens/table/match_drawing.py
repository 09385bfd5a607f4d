"""A match as the data that the browser is sent. Cards reach it only through a scene or a story."""

from __future__ import annotations

from markupsafe import Markup

from uu_explore.core.words import counted
from uu_explore.render.markup import Content, asset, join, tag
from uu_explore.screens.controls import chooser, key_button
from uu_explore.screens.screen import Drawing
from uu_explore.screens.table import hot_seat as stages
from uu_explore.screens.table.earlier_chain import EarlierChain
from uu_explore.screens.table.html import prompt
from uu_explore.screens.table.html.board import Board
from uu_explore.screens.table.html.clicks import Click, clicks_for
from uu_explore.screens.table.html.journal import journal
from uu_explore.screens.table.html.scene import Scene
from uu_explore.screens.table.match import Match
from uu_explore.screens.table.seats import KINDS, OWN, PERSON
from uu_explore.screens.table.settings import CALLS, PACES

_LABEL_LENGTH = 70


def drawing(stage: str, *content: Content) -> Drawing:
    """A drawing with no card to click. `assets/table.js` says what the keys mean."""
    return {"stage": stage, "html": str(join(asset("art.svg"), content)), "clicks": []}


def alert(*content: Content) -> Markup:
    """A warning that stays, as a notice does not. When empty it only keeps its place."""
    shown = join(content)
    return tag("div", shown and tag("div.verdict.warn.alert", shown, role="alert"))


def review_drawing(review: EarlierChain, warning: Content) -> Drawing:
    return drawing("review", _review_bar(review), alert(warning)) | {"stepper": review.frames}


def match_drawing(match: Match) -> Drawing:
    hot_seat = match.hot_seat
    scene, asking = hot_seat.scene(), hot_seat.stage == stages.ASKING
    clicks = clicks_for(hot_seat.question, scene.table) if asking else []
    bots = {player: f"{kind} bot" for player, kind in match.kinds.items() if kind != PERSON}
    board = Board(scene, bots)
    warnings = (match.remark, match.bot_failure, match.save_failure)
    content = tag(
        f"div.game-screen.of-{scene.table.game}",
        _top_bar(match, scene),
        tag("div.stage", board.felt(), journal(scene)),
        alert(tag("p", text) for text in warnings if text),
        _prompt(match, scene, clicks),
        board.hand(),
    )
    verbs = {option.move.verb for option in hot_seat.question.options} if asking else set()
    responding = asking and hot_seat.question.kind == "response"
    return drawing(hot_seat.stage, content) | {
        "clicks": [click._asdict() for click in clicks],
        "dims": responding or bool(verbs & {"plays", "draws"}),
        "asked": match.asked_about,
        "wait": match.wait,
    }


def _prompt(match: Match, scene: Scene, clicks: list[Click]) -> Markup:
    hot_seat, players = match.hot_seat, match.hot_seat.players
    match hot_seat.stage:
        case stages.ASKING:
            return prompt.question_bar(scene, hot_seat.question, clicks, match.aid)
        case stages.ANYONE:
            return prompt.anyone_bar(
                scene, hot_seat.question, [players[s] for s in hot_seat.offered()]
            )
        case stages.COVER:
            return prompt.cover_bar(hot_seat.question.player)
        case stages.HANDOVER:
            return prompt.handover_bar()
        case stages.ROUND:
            return prompt.round_bar(scene)
        case stages.OVER:
            people = [players[seat] for seat in hot_seat.people]
            return prompt.result_bar(scene, people, match.can_be_reviewed)
    return prompt.waiting_bar(scene)


def _top_bar(match: Match, scene: Scene) -> Markup:
    hot_seat, branches = match.hot_seat, match.branches
    labels = {str(number): label for number, label in enumerate(branches.labels())}
    turn = f" · turn {hot_seat.state.line.machine.turn}"
    phase = f", {scene.table.phase}" * (
        scene.rules.turns_have_phases and scene.table.winners is None
    )
    return tag(
        "div.table-bar",
        tag(
            "b",
            hot_seat.state.rules.title,
            tag("span", turn, phase, " phase" if phase else ""),
            role="heading",
            aria_level=3,
        ),
        # What comes and goes is in one element, so that the rest stay in place between drawings.
        tag(
            "span.ways-back",
            chooser("Branch", labels, str(branches.all.index(branches.current)), "branch")
            if len(labels) > 1
            else None,
            key_button("", "↶ Take back", "take_back")
            if scene.viewer and hot_seat.last_choice()
            else None,
            key_button("", "Earlier chains", "review") if scene.viewer and scene.steps else None,
        ),
        tag("details.menu", tag("summary", "Settings"), tag("div", _settings(match, scene))),
        key_button("", "Games", "go_to", "setup"),
    )


def _settings(match: Match, scene: Scene) -> Content:
    paces, settings = {pace: pace for pace in PACES}, match.settings
    fields = [("Bots' pace", chooser("Pace", paces, settings.pace, "pace"))]
    if scene.rules.last_card_call:
        fields.append(("Call and catch UNO", chooser("UNO", CALLS, settings.calls, "calls")))
    for player, kind in match.kinds.items():
        kinds = KINDS | ({OWN: "Your own bot"} if kind == OWN else {})
        fields.append((player, chooser(f"Seat of {player}", kinds, kind, "seat", player)))
    path = match.branches.path
    return [
        [tag("label.field", tag("span", words), control) for words, control in fields],
        tag("small", f"Saved after each move, in {path}") if path else None,
    ]


def _review_bar(review: EarlierChain) -> Markup:
    story, labels = review.story, {}
    for steps in story.chains:
        links = max(step.link for step in steps)
        parts = [f"Turn {steps[0].turn}", steps[0].text[:_LABEL_LENGTH]]
        labels[str(steps[0].index)] = " · ".join(parts + [counted(links, "link")] * (links > 0))
    after = story.first + len(story.steps)
    return tag(
        "div.table-bar",
        key_button("main", "Back to the table", "go_to", "table"),
        tag("b"),
        key_button("", "◀ Earlier", "review", story.first - 1) if story.first else None,
        chooser("Chain", labels, str(story.first), "review"),
        None if story.reaches_the_end else key_button("", "Later ▶", "review", after),
        key_button("", "Send to the referee", "referee", False) if review.has_case else None,
    )
