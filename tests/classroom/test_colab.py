"""A notebook's first cell makes Colab ready. Colab and pip are mocks; IPython is real."""

import os
import subprocess
import sys
from types import ModuleType

import nbformat
import pytest
from IPython.core.interactiveshell import InteractiveShell
from support.notebooks import ALL

import uu_explore as uu
from uu_explore.cli.addresses import read_repository
from uu_explore.cli.links import colab_cell

APP = "https://me.github.io/uu/app/"
CELL = colab_cell(read_repository("github.com/me/uu"), APP)


@pytest.fixture
def shell(tmp_path, monkeypatch):
    """Its `pip` lists the arguments of each run of pip, and `pip_fails` makes those fail."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", os.environ | {"IPYTHONDIR": str(tmp_path / "ipython")})
    os.environ.pop("UU_APP_ADDRESS", None)
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # a shell replaces it
    shell = InteractiveShell()
    shell.pip, shell.pip_fails = [], False

    def run(command, **_):
        assert command[:3] == [sys.executable, "-m", "pip"]
        shell.pip.append(command[3:])
        return subprocess.CompletedProcess(command, shell.pip_fails, "", "No space left")

    shell.register_magic_function(lambda line: shell.pip.append(line.split()), magic_name="pip")
    monkeypatch.setattr(subprocess, "run", run)
    yield shell
    shell.cleanup()


@pytest.fixture
def colab(shell, monkeypatch):
    monkeypatch.setitem(sys.modules, "google.colab", ModuleType("google.colab"))
    return shell


def test_it_installs_all_but_colabs_own_jupyter(colab):
    colab.run_cell(CELL).raise_error()
    ours, rest = colab.pip
    assert {"--no-deps", "git+https://github.com/me/uu.git"} <= set(ours)
    names = {each.partition(">")[0] for each in rest}
    assert {"anywidget", "lark", "pygraphviz", "rapidfuzz", "segno"} <= names
    assert not names & {"ipython", "ipywidgets", "jupyterlab", "voila"}
    assert len(uu.collect("sample-class").pupils) == 3


def test_a_failure_of_pip_is_told(colab):
    colab.pip_fails = True
    with pytest.raises(uu.InputError, match=r"could not install.*No space left"):
        colab.run_cell(CELL).raise_error()


def test_with_no_address_it_says_so(colab):
    with pytest.raises(RuntimeError, match="uu-explore links ADDRESS"):
        colab.run_cell(colab_cell(None, None)).raise_error()
    assert colab.pip == []


def test_elsewhere_it_only_tells_where_the_app_is(shell, capsys):
    for cell in (colab_cell(None, None), CELL):
        result = shell.run_cell(cell)
        assert (result.success, result.result) == (True, None)
    assert (shell.pip, capsys.readouterr().out) == ([], "")
    assert os.environ["UU_APP_ADDRESS"] == APP


def test_every_notebook_starts_with_the_same_cell():
    notebooks = (nbformat.read(path, 4) for path in ALL if path.stem not in ("app", "index"))
    firsts = [next(c for c in each.cells if c.cell_type == "code") for each in notebooks]
    assert all(cell.metadata.tags == ["colab"] for cell in firsts)
    (source,) = {cell.source for cell in firsts}
    assert "google.colab" in source
