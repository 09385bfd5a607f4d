"""The notebooks run in JupyterLite, from static files, with every other host refused.

A kernel takes some seconds to start, so most tests share one, in one scratch notebook.
"""

import hashlib
import json
import re

import pytest
from support.browser import settled
from support.lite import faults, jupyterlite, text_of
from support.notebooks import cells, notebook
from support.static_app import runtime_folder

import uu_explore as uu
from uu_explore.offline.archive import zipped
from uu_explore.offline.lessons.site import PACKAGES_CDN, lesson_files
from uu_explore.offline.runtime import runtime_files

CDN = "cdn.jsdelivr.net"
NEIGHS = "lessons/02-neighs.ipynb"


@pytest.fixture
def expect():
    return pytest.importorskip("playwright.sync_api").expect


@pytest.fixture(scope="module")
def files(browser):
    return lesson_files(runtime_files(runtime_folder()), beside_app=True)


@pytest.fixture(scope="module")
def running(browser, files):
    with jupyterlite(browser, files) as lite:
        lite.visit("teacher.ipynb")
        yield lite


@pytest.fixture
def lite(running):
    running.refused.clear()
    return running


def live(page, words):
    return page.locator(".uu-live .uu-exercise", has_text=words)


def press(panel, words):
    panel.get_by_role("button", name=words).first.click()
    settled(panel.page)


def run_lesson(lite, name, edits=()):
    """Run a notebook's code in the shared kernel. Its checked cells must print what was saved."""
    code = cells(notebook(name), "code")
    sources = [cell.source for cell in code]
    for old, new in edits:
        sources = [source.replace(old, new) for source in sources]
    ran = lite.run("%reset -f", *sources)
    assert faults(ran) == []
    for saved, now in zip(code, ran[1:], strict=True):
        if "nbval-check-output" in saved.metadata.get("tags", ()) and CDN not in text_of(now):
            assert text_of(now) == text_of(saved)
    return ran


@pytest.mark.parametrize("name", ["01", "03", "04", "05", "06", "07", "12"])
def test_a_lesson_runs_and_its_first_question_is_marked(lite, expect, name):
    run_lesson(lite, name)
    quiz = lite.page.locator(".uu-live .uu-exercise").first
    press(quiz, "A.")
    expect(quiz.locator(".uu-verdict").first).to_contain_text(re.compile("Right|Not so"))
    assert lite.refused == []


@pytest.mark.parametrize("name", ["13", "tour", "puzzles"])
def test_the_other_notebooks_run(lite, name):
    run_lesson(lite, name)
    assert lite.refused == []


def test_the_teacher_marks_prints_and_holds_a_tournament(lite):
    ran = run_lesson(lite, "teacher", [("games=12", "games=4")])
    assert all(name in text_of(ran[2]) for name in ("Ada", "Bo", "Cy"))
    assert text_of(ran[-1]).count("Withdrawn") == 1
    assert "Withdrawn: Cy: it raised IndexError" in text_of(ran[-1])  # as that sample is meant to
    with lite.page.expect_download() as download:
        press(live(lite.page, "Worksheet and answer key"), "worksheet-key.html")
    assert "Answer key" in download.value.path().read_text("utf-8")
    assert lite.refused == []


@pytest.mark.parametrize(("name", "cells_lost"), [("08", 1), ("09", 1), ("10", 1), ("11", 0)])
def test_without_the_cdn_a_lesson_loses_only_the_cells_that_need_it(lite, files, name, cells_lost):
    fewer = [("games=400", "games=10"), ("games=40", "games=4"), ("games=16", "games=2")]
    ran = run_lesson(lite, name, fewer)
    assert sum(f"could not fetch from {CDN}" in text_of(cell) for cell in ran) == cells_lost
    assert set(lite.refused) == {CDN}
    sent = json.loads(files[f"lessons/files/lessons/{notebook(name).name}"])
    assert CDN in "".join(sent["cells"][0]["source"])


def test_a_bot_that_hangs_is_withdrawn_and_workers_are_not_needed(lite):
    ran = lite.run(
        "import uu_explore as uu\ndef stuck(view):\n    while True: pass",
        "uu.tournament([stuck, 'random'], games=2, seconds=1).withdrawn",
        "uu.simulate(games=3, workers=2).games",
    )
    assert faults(ran) == []
    assert [text_of(cell) for cell in ran[1:]] == ["{'stuck': 'it gave no answer in 1 s'}", "3"]


def test_a_slow_request_is_waited_for(lite, expect):
    lite.run(
        "import time, uu_explore as uu\n"
        "quiz = uu.quiz('super-neigh-cannot-be-neighed', about='last move')\n"
        "draw = quiz._screen.draw\n"
        "quiz",
    )
    lite.evaluate("quiz._screen.draw = lambda: time.sleep(6) or draw()")
    lite.page.evaluate("""() => {
      window.wasLost = false;
      const note = () => (window.wasLost ||= !!document.querySelector(".uu-live[data-lost]"));
      new MutationObserver(note).observe(document.body, { attributes: true, subtree: true });
    }""")
    press(quiz := lite.page.locator(".uu-live .uu-exercise"), "B.")
    expect(quiz).to_contain_text("Right")
    assert not lite.page.evaluate("window.wasLost")


def test_what_cannot_be_done_there_is_said(lite):
    assert "%pip cannot be used on this site" in faults(lite.run("%pip install lark"))[-1]
    assert "No module named 'nonesuch'" in faults(lite.run("import nonesuch"))[-1]
    assert lite.refused == []


def test_a_pupil_keeps_their_work_across_a_reload_and_hands_it_in(browser, files, expect, tmp_path):
    neighbour = {"app/index.html": b"", "app/worker.js": b""}
    with jupyterlite(browser, files | neighbour) as lite:
        page = lite.page
        page.goto(f"{lite.site}app/")
        page.evaluate("navigator.serviceWorker.register('worker.js').then(() => null)")
        page.goto(f"{lite.site}lessons/")
        page.get_by_role("link", name="Can you Neigh a Neigh?").click()
        lite.wait_for(NEIGHS)
        assert faults(lite.run_all()) == []
        press(quiz := live(page, "Three Neighs in a row"), "In the discard pile")
        press(fresh := live(page, "Question 1 of 3"), "A.")
        asked, is_right = fresh.locator(".uu-moves").inner_text(), "✓ Right" in fresh.inner_text()
        for move in ("Slowdown into Bo's", "plays Neigh", "plays Narwhal"):
            press(live(page, "You are Ada"), move)
        lite.add_cell("MINE = 'kept'")
        lite.evaluate("uu.house_rules({'hand_limit': 5})")
        lite.evaluate("uu.play('unocorns', 2, seed=1)._screen.match.save()")
        page.wait_for_function("!window.jupyterapp.shell.currentWidget.context.model.dirty")

        page.reload()
        lite.wait_for(NEIGHS)
        lite.evaluate("import uu_explore as uu")
        assert "5" in lite.evaluate("uu.house_rules()")
        lite.evaluate("uu.house_rules(clear=True)")
        assert faults(lite.run_all()) == []
        assert lite.evaluate("MINE") == "'kept'"
        saved = "uu.load_game(*__import__('glob').glob('saved-games/*')).seed"
        assert lite.evaluate(saved) == "1"
        expect(fresh.locator(".uu-moves")).to_have_text(asked)
        press(quiz, "It is mine")
        box = live(page, "Your full name").get_by_label("Your full name")
        box.fill("Zoë Abbot")
        with page.expect_download() as download:
            box.press("Enter")
        name = download.value.suggested_filename
        download.value.save_as(tmp_path / name)
        assert name.startswith("Zoë-Abbot-results-02-neighs-")
        assert uu.collect(tmp_path).pupils == (("Zoë Abbot", 1 + is_right, 2, 1),)

        app = "navigator.serviceWorker.getRegistration('../../app/').then((each) => each?.scope)"
        assert page.evaluate(app) == f"{lite.site}app/"
        assert lite.evaluate("__import__('os').environ['UU_APP_ADDRESS']") == f"'{lite.site}app/'"
        assert lite.refused == []


def test_pandas_is_fetched_before_a_cell_that_will_need_it(browser, files):
    """The CDN is a folder of the test's server, and its pandas a few lines."""
    wheel = zipped(
        {
            "pandas/__init__.py": b"class DataFrame:\n def __init__(*_, **k): pass\n"
            b" def astype(*_): return 'a table'",
            "pandas-1.dist-info/METADATA": b"Name: pandas\nVersion: 1",
        }
    )
    lock = json.loads(files["lessons/pyodide/pyodide-lock.json"])
    pandas = lock["packages"]["pandas"]
    pandas |= {"depends": [], "sha256": hashlib.sha256(wheel).hexdigest()}
    with jupyterlite(browser, files) as lite:
        config = files["lessons/jupyter-lite.json"].decode()
        lite.files |= {
            "lessons/jupyter-lite.json": config.replace(PACKAGES_CDN, f"{lite.site}cdn/").encode(),
            "lessons/pyodide/pyodide-lock.json": json.dumps(lock).encode(),
            f"cdn/{pandas['file_name']}": wheel,
        }
        lite.visit("teacher.ipynb")
        ran = lite.run("import uu_explore as uu", "uu.simulate(games=1).table")
        assert (faults(ran), text_of(ran[1])) == ([], "'a table'")
