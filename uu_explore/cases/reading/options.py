"""Reading which game is played, and under which rule options."""

from collections.abc import Mapping

from uu_explore.cases.reading.names import card_names, listed_items
from uu_explore.core.document import Node
from uu_explore.core.errors import InputError
from uu_explore.core.machine import UNKNOWN
from uu_explore.core.ruleset import OptionValue, RuleOption, Ruleset
from uu_explore.core.words import fold
from uu_explore.games.registry import DEFAULT_GAME, GAMES, ruleset

MOST_COPIES = 100
_MOST_CARDS = 2000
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


def read_copies(node: Node | None, rules: Ruleset) -> Ruleset:
    """The rules with the deck that a `copies` key changes."""
    if node is None or not node.value:
        return rules
    if not isinstance(node.value, dict):
        raise node.error("copies must give each card's name with a number, such as 'Neigh: 0'.")
    copies: dict[str, int] = {}
    for typed, count in node.value.items():
        name = Node(typed, count.file, count.line).read("a card", card_names(rules).find)
        if name == UNKNOWN:
            raise count.error("'unknown' is no card, so a deck cannot have copies of it.")
        if name in copies:
            raise count.error(f"the copies of {name} are given twice.")
        copies[name] = count.integer(f"the copies of {name}", 0, MOST_COPIES)
    if sum(copies.values()) > _MOST_CARDS:
        raise node.error(f"the copies come to over {_MOST_CARDS:,} cards, the limit.")
    try:
        return rules.with_copies(copies)
    except InputError as problem:
        raise node.error(problem.cause) from None


def read_deck(fields: Mapping[str, Node], rules: Ruleset) -> Ruleset:
    """The rules with the `base` and `copies` that are among these keys."""
    return read_copies(fields.get("copies"), read_base(fields.get("base"), rules))


def read_sets(node: Node | None, rules: Ruleset) -> tuple[str, ...]:
    """The ids of the built-in sets that a `sets` key names, in reading order."""
    own = [each.id for each in rules.extra]
    known = [name for name in rules.set_ids() if name not in own]
    asked = set()
    for item in listed_items(node, "sets") if node else ():
        spelt = {fold(name.replace("-", " ")): name for name in known}
        offered = [name for name in rules.expansions() if name in known] or known
        name = spelt.get(fold(item.text("a set").replace("-", " "))) or item.one_of(
            "a set", offered
        )
        try:
            rules.deck([name])
        except InputError as problem:
            raise item.error(problem.cause) from None
        asked.add(name)
    return tuple(name for name in known if name in asked)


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
