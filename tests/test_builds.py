"""What must hold for the pure and the compiled build to play alike. It runs on both."""

import importlib
import inspect
import pickle
import pkgutil
import tomllib
from pathlib import Path
from types import GetSetDescriptorType, MemberDescriptorType

import pytest

import uu_explore as uu
from uu_explore.core import machine
from uu_explore.core.chance import Dice
from uu_explore.core.machine import Ask
from uu_explore.games.registry import GAMES
from uu_explore.offline.archive import own_files

ROOT = Path(__file__).parent.parent
IS_COMPILED = not machine.__file__.endswith(".py")


def modules_to_compile():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    hook = project["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["custom"]
    package = ROOT / "uu_explore"
    paths = {path for pattern in hook["modules"] for path in package.glob(f"{pattern}.py")}
    names = {path.relative_to(package).with_suffix("").as_posix() for path in paths}
    assert names >= set(hook["except"])
    kept = (name for name in names - set(hook["except"]) if not name.endswith("__init__"))
    return {f"uu_explore.{name.replace('/', '.')}" for name in kept}


def descendants(base):
    for each in type.__subclasses__(base):
        yield each
        yield from descendants(each)


def machines(game):
    """A game's machine at each of its first questions."""
    m, dice = uu.new_game(game, 3, seed=1)._state.line.origin.copy(), Dice(1)
    m.run()
    for _ in range(300):
        if m.asking is not None:
            yield m
            m.answer(dice.pick(m.answers))


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_has_every_slot_and_shares_no_list(game):
    *_, m = machines(game)
    slots = [
        name
        for each in type(m).__mro__
        for name, value in vars(each).items()
        if isinstance(value, MemberDescriptorType | GetSetDescriptorType) and name[:2] != "__"
    ]
    assert {"zones", "active"} <= set(slots)
    twin = m.copy()
    for name in slots:
        assert getattr(twin, name) == getattr(m, name), name
    for name in {"zones", "stack", "stables"}.intersection(slots):
        assert getattr(twin, name) is not getattr(m, name), name


@pytest.mark.parametrize("game", GAMES)
def test_isinstance_tells_questions_apart(game):
    asks = {type(m.asking): m.asking for m in machines(game)}
    assert len(asks) > 2
    for kind, ask in asks.items():
        for other in descendants(Ask):
            assert isinstance(ask, other) == (other in kind.__mro__), (kind, other)


@pytest.mark.skipif(IS_COMPILED, reason="compiled classes check their arguments' types")
def test_a_question_is_compared_by_all_that_it_was_made_with():
    """A field left out would make a search merge different positions."""
    for game in GAMES:
        uu.new_game(game)
    kinds = list(descendants(Ask))
    assert len(kinds) > 30
    for kind in kinds:
        names = list(inspect.signature(kind.__init__).parameters)[1:]
        ask = kind(*names)
        assert ask.fields == tuple(names) == tuple(getattr(ask, name) for name in names)
        assert ask == kind(*names) != kind(*names[:-1], None) and names[0] == "seat"
        assert hash(ask) == hash(kind(*names))
    assert len({kind(0) for kind in kinds if kind.__init__ is Ask.__init__}) > 3


def test_dice_can_be_pickled_in_mid_stream():
    dice = Dice(1)
    dice.next()
    assert pickle.loads(pickle.dumps(dice)).next() == dice.next() != Dice(1).next()


def test_no_interpreted_class_extends_a_compiled_one():
    """It would work in pure Python, and fail when compiled."""
    compiled = modules_to_compile()
    for package in ("games", "analysis", "cases", "api"):
        path = [str(Path(uu.__file__).parent / package)]
        for found in pkgutil.walk_packages(path, f"uu_explore.{package}."):
            importlib.import_module(found.name)
    for name in compiled:
        module = importlib.import_module(name)
        assert module.__file__.endswith(".py") != IS_COMPILED
        for _, base in inspect.getmembers(module, inspect.isclass):
            if base.__module__ == name and not getattr(base, "_is_protocol", False):
                assert {each.__module__ for each in descendants(base)} <= compiled, base


def test_a_browser_is_sent_the_source_of_every_compiled_module():
    files = own_files()
    assert {f"{name.replace('.', '/')}.py" for name in modules_to_compile()} <= files.keys()
    assert not [name for name in files if name.endswith((".so", ".pyd"))]
