"""Reading which game is played, and under which rule options."""

from collections.abc import Mapping

from uu_explore.core.document import Node
from uu_explore.core.ruleset import OptionValue, RuleOption, Ruleset
from uu_explore.core.words import fold
from uu_explore.games.registry import DEFAULT_GAME, GAMES, ruleset

_GAME_NAMES = {"diamond edition": "diamond", "unstable unicorns diamond edition": "diamond"}
_BASE_NAMES = {
    **dict.fromkeys(("first", "1st"), "first-edition"),
    **dict.fromkeys(("second", "2nd"), "second-edition"),
}


def read_game(node: Node | None) -> Ruleset:
    """The rules of the game that a `game` key names; with no key, of the default game."""
    if node is None or node.value is None:
        return ruleset(DEFAULT_GAME)
    return ruleset(_GAME_NAMES.get(fold(node.text("game"))) or node.one_of("game", GAMES))


def read_base(node: Node | None, rules: Ruleset) -> Ruleset:
    """The rules on the base that a `base` key names; with no key, as they are."""
    if node is None or node.value is None:
        return rules
    if not rules.bases:
        return node.read("base", rules.with_base)
    short = fold(node.text("base").replace("-", " ")).removesuffix(" edition")
    return rules.with_base(_BASE_NAMES.get(short) or node.one_of("base", rules.bases))


def read_options(node: Node | None, rules: Ruleset) -> dict[str, OptionValue]:
    """The options that are set, in the order in which the game lists them."""
    given = node.fields(f"the options of {rules.title}", rules.options) if node else {}
    return {
        name: _value(name, given[name], option)
        for name, option in rules.options.items()
        if name in given and given[name].value is not None
    }


def _value(name: str, node: Node, option: RuleOption) -> OptionValue:
    if option.limits:
        return node.integer(name, *option.limits)
    if isinstance(option.values[0], bool):
        return node.boolean(name)
    values = {str(value): value for value in option.values}
    return values[node.one_of(name, values)]


def with_defaults(options: Mapping[str, OptionValue], rules: Ruleset) -> dict[str, OptionValue]:
    """The options, with a fixed default for each that is not set and has one."""
    defaults = {
        name: option.default for name, option in rules.options.items() if option.default is not None
    }
    return defaults | dict(options)
