"""The list of what a device keeps."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime
from pathlib import Path

from markupsafe import Markup

from uu_explore.cases.house import read_rules, settings
from uu_explore.core.errors import InputError
from uu_explore.core.words import listed
from uu_explore.games.registry import ruleset
from uu_explore.render.markup import Content, join, tag
from uu_explore.screens.device.files import BOX, CARDS, CASES, GAMES, TABLE, card_set
from uu_explore.screens.referee.controls import button
from uu_explore.screens.table.autosave import saved_file

_HOUSE = "house"
_HEADINGS = {CASES: "Tables", _HOUSE: "House rules", CARDS: "Your own cards", GAMES: "Games"}
_NAMES_SHOWN = 8
_OFFLINE = {
    "pending": "The app is being stored, so that it works offline.",
    "offline": "The app works offline. Your browser's menu can add it to the home screen.",
    "online-only": "This browser will not store the app, so it needs a connection. "
    "It may be out of room, or the address may not start with https.",
}
"""The page shows the one that is true."""


def device_html(files: Mapping[str, Path], deleting: str) -> Markup:
    groups: dict[str, list[Markup]] = {kind: [] for kind in _HEADINGS}
    for name, path in sorted(files.items(), reverse=True):
        if name != BOX:
            kind = CASES if name == TABLE else name.rpartition("/")[0] or _HOUSE
            groups[kind].append(_row(kind, name, path, name == deleting))
    picker = tag("input", type="file", hidden="", aria_label="File to import")
    ways = button("ref-main", "Export all", "export_all") if files else None
    return tag(
        "div.device",
        tag("h2", "Saved on this device"),
        tag("p", "Your games, house rules, own cards and the table that you are building are kept "
            "in this browser, and sent nowhere. Export them before you clear its data."),
        tag("div.ref-line", ways, button("", "Import", data_import=""), picker, data_notices=""),
        ((tag("h3", _HEADINGS[kind]), tag("ul", rows)) for kind, rows in groups.items() if rows),
        None if any(groups.values()) else tag("p.quiet", "Nothing is saved yet."),
        (tag(f"p.quiet.offline.if-{state}", words) for state, words in _OFFLINE.items()),
    )  # fmt: skip


def _row(kind: str, name: str, path: Path, is_deleting: bool) -> Markup:
    try:
        title, detail = _described(kind, name, path)
    except InputError as problem:
        title, detail = path.name, f"It cannot be read: {problem.cause}"
    ways: Content = (
        button("", "Open", "open", name) if kind in (GAMES, CASES) else None,
        button("", "Export", "export", name),
        button("", "Delete", "ask_to_delete", name),
    )
    if is_deleting:
        ways = (
            button("", "Keep it", "ask_to_delete", ""),
            button("", "Delete for good", "delete", name),
        )
    words = join(tag("b", title), tag("p.quiet", detail) if detail else None)
    return tag("li", tag("div", words), tag("div.ref-line", ways, role="group", aria_label=title))


def _described(kind: str, name: str, path: Path) -> tuple[str, str]:
    if kind == CARDS:
        own = card_set(path)
        names = [face.name for face in own.faces]
        more = [f"{len(names) - _NAMES_SHOWN} more"] * (len(names) > _NAMES_SHOWN)
        return listed(names[:_NAMES_SHOWN] + more), ""
    if kind == _HOUSE:
        games = read_rules(path).items()
        return "Your house rules", "; ".join(f"{ruleset(g).title}: {settings(o)}" for g, o in games)
    if kind == GAMES and (game := saved_file(path)):
        when = datetime.fromtimestamp(game.time / 1000)
        return game.status, f"{listed(game.players)}, {when.day} {when:%b %H:%M}"
    return "The table that you are building" if name == TABLE else path.stem, ""
