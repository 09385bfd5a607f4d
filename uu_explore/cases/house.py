"""A table's house rules: options that are saved once, for the user's own cases and games."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path

from uu_explore.cases.reading.options import read_base, read_game, read_options
from uu_explore.cases.saving.writer import to_yaml
from uu_explore.core.data import data_dir
from uu_explore.core.document import Node, check_format, node_of, read_document
from uu_explore.core.errors import InputError
from uu_explore.core.files import write_atomically
from uu_explore.core.ruleset import OptionValue, Ruleset
from uu_explore.games.registry import GAMES, ruleset

FORMAT = 1

Options = Mapping[str, OptionValue]
Saved = Mapping[str, Options]
"""Options by game. Among them may be `BASE`, the box that the table owns."""

BASE = "base"


def house_file() -> Path:
    if not (folder := os.environ.get("UU_EXPLORE_CONFIG")):
        from platformdirs import user_config_dir

        folder = user_config_dir("uu-explore", appauthor=False)
    return Path(os.path.expanduser(folder)) / "house-rules.yaml"


def saved_rules() -> Saved:
    """The user's house rules, read from their file."""
    path = house_file()
    if not os.path.exists(path):
        return {}
    try:
        return read_rules(path)
    except InputError as problem:
        advice = "Mend the file, or remove it with `uu-explore house --clear`."
        raise InputError(f"{problem.cause} {advice}", problem.file, problem.line) from None


def read_rules(path: Path) -> Saved:
    root = read_document(path)
    check_format(root, FORMAT)
    games = root.fields("the house rules", ("format", *GAMES))
    saved = {game: _read_rules(games[game], ruleset(game)) for game in GAMES if game in games}
    return {game: options for game, options in saved.items() if options}


def _read_rules(node: Node, rules: Ruleset) -> dict[str, OptionValue]:
    given = node.fields(f"the options of {rules.title}", _keys(rules))
    base = given.pop(BASE, None)
    box = {BASE: read_base(base, rules).base} if base and base.value is not None else {}
    return {**box, **read_options(Node(given, node.file, node.line), rules)}


def _keys(rules: Ruleset) -> list[str]:
    return [*[BASE] * bool(rules.bases), *rules.options]


def rules_for(file: str) -> Saved:
    """The house rules for the case in this file. The library's rulings have none."""
    shipped = os.path.realpath(data_dir("cards") / "rulings")
    return {} if file and Path(os.path.realpath(file)).is_relative_to(shipped) else saved_rules()


def in_force(saved: Saved, rules: Ruleset, own: Options) -> dict[str, OptionValue]:
    """The house rules that differ from the default, and that `own` options do not overrule."""
    return {
        name: value
        for name, value in saved.get(rules.id, {}).items()
        if name != BASE and name not in own and value != rules.options[name].default
    }


def box_in_force(saved: Saved, rules: Ruleset) -> dict[str, OptionValue]:
    """The table's box as a house rule, if it has saved one other than the usual."""
    base = saved.get(rules.id, {}).get(BASE)
    return {BASE: base} if base and base != next(iter(rules.bases)) else {}


def on_base(rules: Ruleset, base: object) -> Ruleset:
    """The rules on the base that a caller asks for; with None, on the table's saved box."""
    if base is None:
        base = box_in_force(saved_rules(), rules).get(BASE)
    return read_base(node_of(base), rules)


def save_rules(game: str | None, options: object, afresh: bool = False) -> None:
    """Save options for a game; with no `game`, for each game that has them.

    A value of None removes an option. With `afresh`, the options saved before are dropped.
    """
    games = [ruleset(each) for each in _games(game)]
    known = dict.fromkeys(name for rules in games for name in _keys(rules))
    given = node_of(options).fields(
        "the house rules" if game is None else f"the options of {games[0].title}", known
    )
    saved = {} if afresh and game is None else dict(saved_rules())
    for rules in games:
        own = Node({name: node for name, node in given.items() if name in _keys(rules)}, "", 0)
        kept = {name: v for name, v in saved.get(rules.id, {}).items() if name not in given}
        saved[rules.id] = ({} if afresh else kept) | _read_rules(own, rules)
    _write(saved)


def forget_rules(game: str | None = None) -> None:
    """Remove one game's house rules; or with no `game` all of them, even from a damaged file."""
    _write({} if game is None else {**saved_rules(), _games(game)[0]: {}})


def setting(name: str, value: OptionValue) -> str:
    """An option as a case writes it."""
    return f"{name}: {str(value).lower()}"


def settings(options: Options) -> str:
    return ", ".join(setting(name, value) for name, value in options.items())


def house_note(applied: Options) -> str:
    return f"Your saved house rules apply ({settings(applied)})."


def _games(game: str | None) -> tuple[str, ...]:
    return GAMES if game is None else (read_game(node_of(game)).id,)


def _write(saved: Saved) -> None:
    path = house_file()
    games = {game: dict(saved[game]) for game in GAMES if saved.get(game)}
    if not games and not os.path.exists(path):
        return
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as problem:
        raise InputError(f"cannot make its folder: {problem.strerror}.", str(path)) from None
    write_atomically(path, to_yaml({"format": FORMAT, **games}))
