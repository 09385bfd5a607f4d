"""The public surface, as the code has it now."""

import argparse
import inspect
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path

from ipywidgets import Widget
from support.reviews import THROWN_AWAY, finished

import uu_explore as uu
from uu_explore.cli.commands import COMMANDS

ROOT = Path(__file__).parent.parent.parent
SORTS = (Sequence, Mapping, Widget, ValueError)
POISON = """
players:
  Ada: {hand: [Unicorn Poison]}
  Bo: {hand: [], stable: [Narwhal, Black Knight Unicorn]}
moves: [Ada plays Unicorn Poison]
expect: {never: Ada wins}
"""


def is_ours(kind):
    return kind.__module__.startswith("uu_explore")


def members(value):
    """Its public names, less those that Python or a widget's base class gives it."""
    foreign = [kind for kind in type(value).__mro__ if not is_ours(kind)]
    theirs = {name for kind in foreign for name in dir(kind)} - set(getattr(value, "_fields", ()))
    theirs -= set(getattr(value, "__dataclass_fields__", ()))
    return [name for name in dir(value) if not name.startswith("_") and name not in theirs]


def raised(call):
    try:
        call()
    except uu.InputError as problem:
        return problem
    raise AssertionError("it did not raise")


def _results():
    """What each public function and method gives. Attributes are followed from these."""
    case = uu.load_case(POISON)
    game, simulation = case.game(), uu.simulate(games=2, seed=1, workers=1)
    return [
        *(
            case,
            case.verdict(),
            case.outcomes(),
            case.check(),
            case.odds("Ada wins"),
            case.what_if(),
        ),
        *(case.readings(), case.why_here("poison"), game, game.why_not("Bo draws")),
        *(game.view("Ada"), case.game(moves=False).view("Ada").hint(playouts=4), uu.bot()),
        finished(THROWN_AWAY, "Ada draws").review(playouts=12),
        *(simulation, simulation.lengths(), uu.house_rules(), uu.card("yay"), uu.rule("neigh")),
        uu.env("unocorns"),
        *(uu.cards(type="neigh"), uu.cards(type="neigh").loops()),
        uu.ask("does blinding light stop rhinocorn"),
        uu.load_cards("cards: {Jane: {type: basic unicorn}}"),
        uu.collect(ROOT / "notebooks" / "sample-class"),
        uu.tournament(["greedy", "random"], games=1, seed=1),
        *(uu.stepper(case), uu.referee(), uu.play(folder=None), uu.workshop(), uu.hand_in()),
        *(uu.puzzle("bait"), uu.quiz(case), uu.quiz(case).worksheet()),
        raised(lambda: uu.card("")),
        raised(lambda: game.choose("Bo draws")),
        raised(lambda: uu.simulate(games=1, bots=lambda view: None, workers=1)),
    ]


@cache
def returned():
    """One object of each of our classes that a user can come to hold, by the class's name."""
    found, waiting, seen = {}, _results(), {}
    while waiting:
        value = waiting.pop()
        if id(value) in seen:
            continue
        seen[id(value)] = value
        if is_ours(type(value)):
            found.setdefault(type(value).__name__, value)
            assert type(found[type(value).__name__]) is type(value)
            # A trace's chains are traces, without end.
            waiting += [getattr(value, name) for name in members(value) if name != "chains"]
        if isinstance(value, dict):
            waiting += value.values()
        elif hasattr(value, "__len__") and type(value).__name__ not in ("str", "DataFrame"):
            waiting += list(value)
    return dict(sorted(found.items()))


def signature(function):
    """Without annotations, which may be worded anew."""
    whole = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in whole.parameters.values()]
    return str(whole.replace(parameters=bare, return_annotation=whole.empty))


def arguments(command):
    parser = argparse.ArgumentParser(add_help=False)
    import_module(f"uu_explore.cli.{command}").configure(parser)
    return parser._actions


def listing():
    """A line for each public name, member, command and flag."""
    for name in sorted(uu.__all__):
        value = getattr(uu, name)
        yield f"uu.{name}{'' if inspect.isclass(value) else signature(value)}"
    for kind, value in returned().items():
        sorts = [sort.__name__ for sort in SORTS if isinstance(value, sort)]
        yield f"class {kind}({', '.join(sorts)})"
        for name in members(value):
            member = getattr(value, name)
            yield f"{kind}.{name}{signature(member) if inspect.ismethod(member) else ''}"
    for command in sorted(COMMANDS):
        for each in arguments(command):
            value = {0: "", "+": " VALUE...", "*": " [VALUE...]", "?": " [VALUE]"}
            flags = "".join(f" {flag}" for flag in each.option_strings)
            yield f"uu-explore {command}{flags}{value.get(each.nargs, ' VALUE')}"
