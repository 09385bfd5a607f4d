"""The links come from one address, and lead to notebooks that exist."""

import json
import re
import shutil
from pathlib import Path

import pytest

from uu_explore.cli import main
from uu_explore.cli.addresses import PAGES, read_repository
from uu_explore.cli.links import ADDRESS_FILE

ROOT = Path(__file__).parent.parent.parent
INDEX = "?urlpath=lab%2Ftree%2Fnotebooks%2Findex.ipynb"


@pytest.mark.parametrize(
    ("address", "where"),
    [
        ("https://github.com/me/uu", "gh/me/uu/HEAD"),
        ("github.com/me/uu.js/", "gh/me/uu.js/HEAD"),
        ("git@github.com:me/uu.git", "gh/me/uu/HEAD"),
        ("https://www.GitHub.com/me/uu/tree/class/7b", "gh/me/uu/class%2F7b"),
        ("https://gitlab.com/school/maths/uu/-/tree/v1.0", "gl/school%2Fmaths%2Fuu/v1.0"),
        ("https://example.org/me/uu", "git/https%3A%2F%2Fexample.org%2Fme%2Fuu/HEAD"),
    ],
)
def test_addresses(address, where):
    assert read_repository(address).binder["Lessons"] == f"https://mybinder.org/v2/{where}{INDEX}"


def test_one_command_writes_every_link(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    ADDRESS_FILE.parent.mkdir()
    ADDRESS_FILE.write_text("# none yet\n")
    readme = tmp_path / "README.md"
    readme.write_text("Before\n<!-- binder-links -->\n<!-- /binder-links -->\nAfter\n")
    for bad in ([], ["my repo"], ["https://github.com/me/uu/blob/main/README.md"]):
        assert main(["links", *bad]) == 2
    assert "mybinder" not in readme.read_text()
    assert main(["links", "github.com/old/uu"]) == main(["links", "github.com/new/uu"]) == 0
    written = readme.read_text()
    assert written.count("gh/new/uu") == 2
    assert "old" not in written
    assert written.endswith("-->\nAfter\n")
    capsys.readouterr()
    assert main(["links"]) == 0
    assert "gh/new/uu/HEAD?urlpath=voila%2Frender" in capsys.readouterr().out
    assert readme.read_text() == written


@pytest.fixture
def clone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ADDRESS_FILE.parent.mkdir()
    ADDRESS_FILE.write_text("# none yet\n")
    Path("README.md").write_text("<!-- binder-links -->\n<!-- /binder-links -->\n")
    Path("notebooks").mkdir()
    shutil.copy(ROOT / "notebooks" / "tour.ipynb", "notebooks")


def written(*arguments):
    """The README's links by their text, after the command."""
    assert main(["links", *arguments]) == 0
    return dict(re.findall(r"(?<!!)\[([\w ]+)\]\((.*?)\)", Path("README.md").read_text("utf-8")))


def test_github_gives_links_to_its_pages_and_to_colab(clone):
    assert written("github.com/Me/Uu/tree/v1") == {
        "App": "https://me.github.io/Uu/app/",
        "Lessons in JupyterLite": "https://me.github.io/Uu/lessons/",
        "Notebooks in Colab": "https://colab.research.google.com/github/Me/Uu/blob/v1",
    }
    assert written("github.com/Me/me.github.io")["App"] == "https://me.github.io/app/"


def test_another_site_is_kept_for_its_own_repository_only(clone, capsys):
    assert written("gitlab.com/me/uu") == {}
    assert "--pages" in capsys.readouterr().out
    links = written("--pages", "https://example.org/uu/index.html")
    assert links == {
        "App": "https://example.org/uu/app/",
        "Lessons in JupyterLite": "https://example.org/uu/lessons/",
    }
    assert written() == written("gitlab.com/me/uu/-/tree/v2") == links
    assert written("github.com/fork/uu")["App"] == "https://fork.github.io/uu/app/"


@pytest.mark.parametrize("site", ["", "example.org", "http://example.org", 'https://a.org/")'])
def test_a_bad_site_is_refused(clone, capsys, site):
    assert main(["links", "github.com/me/uu", "--pages", site]) == 2
    assert "not the address of a site" in capsys.readouterr().err
    assert ADDRESS_FILE.read_text() == "# none yet\n"


def test_only_the_colab_cell_of_a_notebook_is_rewritten(clone):
    path = Path("notebooks", "tour.ipynb")
    before = json.loads(path.read_bytes())
    written("github.com/me/uu/tree/v1")
    after = json.loads(path.read_bytes())
    assert "git+https://github.com/me/uu.git@v1" in "".join(after["cells"][1].pop("source"))
    del before["cells"][1]["source"]
    assert after == before


def test_a_damaged_notebook_is_named_and_nothing_is_written(clone, capsys):
    Path("notebooks", "bad.ipynb").write_text("{\n<<<<")
    assert main(["links", "github.com/me/uu"]) == 2
    assert "bad.ipynb, line 2: this is not a notebook" in capsys.readouterr().err
    assert "me/uu" not in Path("README.md").read_text() + ADDRESS_FILE.read_text()


def test_no_badge_is_shown_until_there_is_an_address():
    lines = (ROOT / ADDRESS_FILE).read_text().splitlines()
    known = any(line and not line.startswith("#") for line in lines)
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    assert any("mybinder.org/v2" in page.read_text("utf-8") for page in pages) == known


@pytest.mark.parametrize("page", PAGES.values())
def test_each_link_opens_a_notebook_that_exists(page):
    assert (ROOT / page.split("/", 2)[2]).is_file()


def test_binder_opens_the_index():
    config = json.loads((ROOT / "binder" / "jupyter_server_config.json").read_text())
    assert config["LabApp"]["default_url"] == f"/{PAGES['Lessons']}"
