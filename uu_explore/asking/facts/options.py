"""Numbers that a game's set-up and options give: the deal, the goal, the limit and the seats."""

from __future__ import annotations

from uu_explore.asking.facts.model import Fact, Setting
from uu_explore.asking.index import UNICORNS, UNOCORNS
from uu_explore.cases.house import in_force, saved_rules
from uu_explore.cases.house import setting as written
from uu_explore.core.words import counted
from uu_explore.games.registry import ruleset
from uu_explore.games.unicorns.state.options import STARTING_HAND
from uu_explore.games.unocorns.rounds import HAND_SIZE

_NAMES = {UNICORNS: "Unstable Unicorns", UNOCORNS: "UNOcorns"}


def starting_hand(setting: Setting) -> Fact | None:
    saved = in_force(saved_rules(), ruleset(setting.game_of(UNICORNS)), {}).get("starting_hand")
    size = STARTING_HAND if saved is None else int(saved)
    extra = "With two players, each also gets a Neigh."
    dealt = {
        UNICORNS: f"{size} cards, and starts with a Baby Unicorn in their Stable. "
        + extra * (setting.players in (None, 2)),
        UNOCORNS: f"{HAND_SIZE} cards.",
    }
    if setting.players == 2:
        dealt[UNICORNS] = (
            f"{size} cards and, with two players, an extra Neigh: {size + 1} in "
            "all. Each starts with a Baby Unicorn in their Stable."
        )
    parts = (f"In {_NAMES[each]}, each player is dealt {dealt[each]}" for each in setting.families)
    rules = {UNICORNS: ("setup", "two-players"), UNOCORNS: ("uno-dealer",)}
    cited = tuple(rule for each in setting.families for rule in rules[each])
    answer, game = " ".join(map(str.strip, parts)), setting.game_of(setting.families[0])
    house = written("starting_hand", size) * (saved is not None and UNICORNS in setting.families)
    return Fact("How many cards does each player start with?", answer, game, cited, house=house)


def seats(setting: Setting) -> Fact | None:
    ranges = {each: ruleset(each).seats for each in setting.families}
    parts = (f"{_NAMES[game]} is for {r[0]} to {r[-1]} players." for game, r in ranges.items())
    rules = tuple("setup" if each == UNICORNS else "uno-deck" for each in ranges)
    return Fact("How many can play?", " ".join(parts), setting.game_of(setting.families[0]), rules)


def unicorns_to_win(setting: Setting) -> Fact | None:
    rules = ruleset(setting.game_of(UNICORNS))
    if UNICORNS not in setting.families or setting.players not in (None, *rules.seats):
        return None
    goals: dict[object, list[int]] = {}
    for number in [setting.players] if setting.players else rules.seats:
        goals.setdefault(rules.usual_options(number)["unicorns_to_win"], []).append(number)
    usual = ", or ".join(
        f"{goal} Unicorns with {' to '.join(map(str, dict.fromkeys((at[0], at[-1]))))} players"
        for goal, at in goals.items()
    )
    title = "How many Unicorns does it take to win?"
    return _under_house_rules(title, rules.id, "unicorns_to_win", "You need {}.", usual, "Unicorn")


def points_to_win(setting: Setting) -> Fact | None:
    if UNOCORNS not in setting.families:
        return None
    usual = f"{ruleset(UNOCORNS).options['points_to_win'].default} points"
    title = "How many points does it take to win?"
    return _under_house_rules(
        title, UNOCORNS, "points_to_win", "The game ends at {}.", usual, "point"
    )


def to_win(setting: Setting) -> Fact | None:
    """The goal, where the question does not say what is counted."""
    return points_to_win(setting) if setting.game == UNOCORNS else unicorns_to_win(setting)


def hand_limit(setting: Setting) -> Fact | None:
    if UNICORNS not in setting.families:
        return None
    game = setting.game_of(UNICORNS)
    usual = f"{ruleset(game).options['hand_limit'].default} cards"
    form = (
        "The hand limit is {}. It counts only at the end of your own turn, and cards can change it."
    )
    return _under_house_rules("What is the hand limit?", game, "hand_limit", form, usual, "card")


def _under_house_rules(
    title: str, game: str, option: str, form: str, usual: str, unit: str
) -> Fact:
    """An option's value in the sentence `form`: the saved one if there is one, else the `usual`."""
    rules = ruleset(game)
    value = in_force(saved_rules(), rules, {}).get(option)
    rule = (rules.options[option].rule,)
    if value is None:
        return Fact(title, form.format(usual), game, rule)
    answer = f"{form.format(counted(int(value), unit))} Without your house rule it is {usual}."
    return Fact(title, answer, game, rule, house=written(option, value))
