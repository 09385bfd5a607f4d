"""The saved house rules, and the options that there are to save."""

from __future__ import annotations

from uu_explore.cases.house import BASE, Saved, setting, settings
from uu_explore.core.rules import rulebook
from uu_explore.core.ruleset import Ruleset
from uu_explore.core.words import listed
from uu_explore.games.registry import GAMES, ruleset
from uu_explore.render.citations import with_code
from uu_explore.render.markup import join, tag, themed, unstyled

_NONE = "No house rules are saved."


def house_text(saved: Saved) -> str:
    """Each game's saved options."""
    lines = (f"{ruleset(game).title}\n  {settings(options)}" for game, options in saved.items())
    return "\n".join(lines) or _NONE


def house_html(saved: Saved) -> str:
    """Each game's saved options, with what they do."""
    games = []
    for game, options in saved.items():
        rules = ruleset(game)
        rows = (
            tag(
                "p",
                tag("code", setting(name, value)),
                unstyled("."),
                tag(
                    "span.quiet",
                    " ",
                    with_code(_meaning(name, rules)),
                ),
            )
            for name, value in options.items()
        )
        games.append(join(tag("h4", rules.title), rows))
    return themed(games or tag("p.quiet", _NONE))


def _meaning(name: str, rules: Ruleset) -> str:
    if name == BASE:
        return "The box that your table plays with."
    return rulebook()[rules.options[name].rule].options.get(name, "")


def options_text() -> str:
    """Every option, with its values, the usual one first, and its rule."""
    options = {name: each for game in GAMES for name, each in ruleset(game).options.items()}
    lines = ["Options, with the usual value first (`uu-explore rule ID` says what each does):"]
    bases = dict.fromkeys(base for game in GAMES for base in ruleset(game).bases)
    lines.append(f"  {BASE}: {listed(bases, 'or')} [setup]")
    for name, option in options.items():
        values = [str(value).lower() for value in (option.default, *option.values)]
        if option.limits:
            values = [values[0]] * (option.default is not None)
            values.append("{} to {}".format(*option.limits))
        lines.append(f"  {name}: {listed(dict.fromkeys(values), 'or')} [{option.rule}]")
    return "\n".join(lines)
