"""A pupil works through a lesson in JupyterLab, and the teacher collects the file."""

import shutil

import pytest
from support.browser import PHONE, settled
from support.notebooks import notebook

import uu_explore as uu

PROJECTOR = {"width": 1024, "height": 768}
FIRST_QUESTION = "Three Neighs in a row"


@pytest.fixture
def expect():
    return pytest.importorskip("playwright.sync_api").expect


def live(page, words):
    return page.locator(".uu-live .uu-exercise", has_text=words)


def press(panel, words):
    panel.get_by_role("button", name=words).first.click()
    settled(panel.page)


def run_all(lab, page, expect):
    """Returns the hand-in panel, which is the last to appear."""
    lab.command(page, "notebook:run-all-cells")
    expect(hand_in := live(page, "Your full name")).to_be_visible()
    settled(page)
    return hand_in


def downloaded(page, folder, action):
    with page.expect_download() as download:
        action()
    download.value.save_as(folder / download.value.suggested_filename)
    return download.value.suggested_filename


@pytest.mark.parametrize("screen", [PROJECTOR, PHONE], ids=["projector", "phone"])
def test_a_lesson_outlives_its_kernel_and_reaches_the_teacher(lab, page, expect, tmp_path, screen):
    name = f"neighs-{screen['width']}.ipynb"
    shutil.copy(notebook("02"), lab.folder / name)
    page.set_viewport_size(screen)
    lab.open(page, name)
    if screen is PHONE:
        page.evaluate("() => window.jupyterapp.shell.collapseLeft()")
    expect(page.locator(".jp-OutputArea").get_by_text("A. In Ada's Stable").first).to_be_visible()
    explanation = page.locator(".jp-RenderedMarkdown").get_by_text("last in, first out")
    expect(explanation).to_be_hidden()

    run_all(lab, page, expect)
    expect(page.get_by_text("Run this cell to answer").locator("visible=true")).to_have_count(0)
    quiz = live(page, FIRST_QUESTION)
    press(quiz, "In Ada's hand")
    step = quiz.locator(".uu-verdict i")
    expect(step).to_contain_text("Bo's Neigh stops Ada's Narwhal")
    expect(page.locator(".uu-stepper .uu-sentence").first).to_have_text(step.inner_text())
    fresh = live(page, "Question 1 of 3")
    press(fresh, "A.")
    asked, is_right = fresh.locator(".uu-moves").inner_text(), "✓ Right" in fresh.inner_text()
    puzzle = live(page, "You are Ada")
    for move in ("Slowdown into Bo's", "plays Neigh", "plays Narwhal"):
        press(puzzle, move)
    expect(puzzle).to_contain_text("Solved")

    page.evaluate("() => window.jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    lab.open(page, name)
    hand_in = run_all(lab, page, expect)
    expect(quiz.get_by_role("button", name="answered earlier")).to_contain_text("In Ada's hand")
    expect(fresh.locator(".uu-moves")).to_have_text(asked)
    expect(puzzle).to_contain_text("Solved earlier")
    press(quiz, "It is mine")
    expect(quiz).to_contain_text("Not so")

    box = hand_in.get_by_label("Your full name")
    box.press_sequentially("Zoë Abbot")
    file = downloaded(page, tmp_path, lambda: box.press("Enter"))
    assert file.startswith(f"Zoë-Abbot-results-neighs-{screen['width']}-")
    assert uu.collect(tmp_path).pupils == (("Zoë Abbot", is_right, 2, 1),)

    press(hand_in, "Start afresh")
    expect(hand_in).to_contain_text("So far: nothing")
    expect(quiz.get_by_role("button", name="In Ada's hand").first).to_be_enabled()


def test_a_bot_written_in_a_cell_is_downloaded_and_plays(lab, page, expect, tmp_path):
    lab.write(
        "bot.ipynb",
        "import uu_explore as uu\nfrom random import choice\nBEST = 2",
        "def mine(view):\n    return choice(view.question.options[:BEST])",
        "uu.hand_in(mine)",
    )
    lab.open(page, "bot.ipynb")
    hand_in = run_all(lab, page, expect)
    hand_in.locator("input").fill("Bo")
    downloaded(page, tmp_path, lambda: press(hand_in, "Download"))
    result = uu.tournament([tmp_path, "random"], games=2, trust=True)
    assert {row.name: row.games for row in result.standings} == {"Bo": 2, "random": 2}


def test_a_number_is_typed_marked_and_handed_in(lab, page, expect, tmp_path):
    page.set_viewport_size(PHONE)
    ask = "uu.quiz(['Three heads?', 'Four?'], answer=['1/8', '1/16'], within='1%')"
    lab.run(page, "numbers.ipynb", "import uu_explore as uu", ask, "uu.hand_in()")
    page.evaluate("() => window.jupyterapp.shell.collapseLeft()")
    quiz = live(page, "of 2")
    for typed, reply in [("lots", "is not a number"), ("12,5 %", "Right")]:
        quiz.get_by_label("Your answer").fill(typed)
        quiz.get_by_label("Your answer").press("Enter")
        expect(page.locator(".uu-live", has_text="of 2")).to_contain_text(reply)
    press(quiz, "Next question")
    expect(quiz.get_by_label("Your answer")).to_have_value("")
    quiz.get_by_label("Your answer").fill("1/4")
    press(quiz, "Check")
    expect(quiz).to_contain_text("Finished: 1 of 2 right")
    hand_in = live(page, "Your full name")
    hand_in.get_by_label("Your full name").fill("Ada")
    (folder := tmp_path / "class").mkdir()
    downloaded(page, folder, lambda: press(hand_in, "Download"))
    assert uu.collect(folder).pupils == (("Ada", 1, 2, 0),)
