"""What goes into the JupyterLite site. The browser tests build it and run it."""

import json
from importlib.metadata import PackageNotFoundError

import pytest
from support.notebooks import ALL, NOTEBOOKS, cells

import uu_explore as uu
from uu_explore.offline.lessons import site
from uu_explore.offline.lessons.contents import contents


def test_without_the_builder_it_says_what_to_install(monkeypatch):
    def missing(name):
        raise PackageNotFoundError(name)

    monkeypatch.setattr(site, "distribution", missing)
    with pytest.raises(uu.InputError, match=r"need jupyterlite-core.*\[lessons\]"):
        site.lesson_files({})


def test_every_notebook_is_sent_with_all_its_code_but_colabs():
    files = contents()
    assert "sample-class/Ada-bot.py" in files
    for path in (path for path in ALL if path.name != "app.ipynb"):
        sent = json.loads(files[path.relative_to(NOTEBOOKS).as_posix()])["cells"]
        code = ["".join(cell["source"]) for cell in sent if cell["cell_type"] == "code"]
        assert code == [cell.source for cell in cells(path, "code")]
