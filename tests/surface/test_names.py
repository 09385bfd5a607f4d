"""What is public stays as it is, is in the manual, and has an example that runs."""

import doctest
import inspect
import re
import shutil
from pathlib import Path

import pytest
from support.surface import ROOT, arguments, listing, members, returned

import uu_explore as uu
from uu_explore.cli.commands import COMMANDS

PINNED = Path(__file__).with_name("pinned.txt")
RECORDS = {
    "Advice",
    "Change",
    "Hit",
    "Move",
    "Pupil",
    "Scene",
    "Spot",
    "Standing",
    "Tally",
    "Decision",
    "TurningPoint",
}
"""Plain values, which the examples of their holders show."""
BUTTONS = {"Downloads", "HandIn"}


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_surface_is_as_pinned():
    """A line may be added to the file. None may go, and a signature may only gain keywords."""
    assert list(listing()) == PINNED.read_text(encoding="utf-8").splitlines()


def test_the_package_shows_nothing_else():
    assert dir(uu) == sorted(uu.__all__)
    assert re.fullmatch(r"\d+\.\d+\.\d+", uu.__version__)


def test_copies_of_the_app_notebook_keep_working():
    """A user's copy is never replaced, so this import must last."""
    from uu_explore.widgets.referee.app import app

    assert not inspect.signature(app).parameters


def test_the_reference_has_every_function_as_it_is_called():
    text = page("api.md").replace('"', "'")
    calls = [line.replace("uu.", "`uu.") + "`" for line in listing() if line.startswith("uu.")]
    assert [call for call in calls if call not in text] == []


def test_the_reference_has_every_member_and_no_other():
    rows = dict(re.findall(r"^\| `([A-Z]\w+)` \|([^|]*)\|", page("api.md"), re.MULTILINE))
    listed = {kind: sorted(re.findall(r"`(\w+)", row)) for kind, row in rows.items()}
    assert listed == {kind: members(value) for kind, value in returned().items()}


@pytest.mark.parametrize("command", COMMANDS)
def test_the_manual_has_every_flag(command):
    (row,) = re.findall(rf"^\| `{command}\b[^`]*`", page("commands.md"), re.MULTILINE)
    flags = {each.option_strings[0] for each in arguments(command) if each.option_strings}
    assert set(re.findall(r"(?<![\w-])-[\w-]+", row)) == flags


def test_what_is_returned_has_a_repr_of_its_own():
    assert [kind for kind, value in returned().items() if " at 0x" in repr(value)] == []


def test_every_method_says_what_it_does():
    for value in returned().values():
        for name in members(value):
            member = getattr(type(value), name, None)
            assert (
                not (inspect.isfunction(member) or isinstance(member, property)) or member.__doc__
            )


def run_example(name, thing):
    shutil.copytree(ROOT / "notebooks" / "sample-class", "sample-class", dirs_exist_ok=True)
    test = doctest.DocTestParser().get_doctest(inspect.getdoc(thing), {"uu": uu}, name, None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    return tried and not failed


@pytest.mark.parametrize("name", uu.__all__)
def test_each_name_has_an_example_that_runs(name):
    assert run_example(name, getattr(uu, name))


def test_each_returned_class_has_an_example_that_runs():
    others = sorted(returned().keys() - {*uu.__all__, *RECORDS, *BUTTONS})
    assert [name for name in others if not run_example(name, type(returned()[name]))] == []
