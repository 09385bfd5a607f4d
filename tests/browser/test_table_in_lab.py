"""Whole games, played by clicking in JupyterLab."""

import os
import signal

import pytest
from playwright.sync_api import expect
from support.table_page import click, hurry, press, script_errors

IMPORT = "import uu_explore as uu"
SHORT = {
    "second edition": ("Unicorns to win", "4"),
    "Diamond Edition": ("Unicorns to win", "4"),
    "UNOcorns": ("Points to win", "1"),
}


@pytest.fixture(autouse=True)
def no_script_errors(page):
    with script_errors(page):
        yield


def play_to_the_end(page):
    """Click a lit card and then a lit place, or else the first button."""
    for _ in range(150):
        if page.locator("[data-stage=over]").count():
            return
        cards, places = page.locator(".uu-face.uu-usable"), page.locator(".uu-target")
        click(page, cards if cards.count() else page.locator(".uu-prompt .uu-key-cap"))
        if places.count():
            click(page, places.last)
    pytest.fail("The game did not end.")


def test_each_game_is_set_up_and_played_to_its_end(lab, page):
    lab.run(page, "table.ipynb", IMPORT, "uu.play(folder='whole')")
    for game, (option, value) in SHORT.items():
        press(page, game)
        if not page.get_by_label(option, exact=True).is_visible():
            page.get_by_text("Rule options and seed").click()
        page.get_by_label(option, exact=True).fill(value)
        page.get_by_label("Seed", exact=True).fill("3")
        press(page, "Deal")
        expect(page.locator(".uu-table-bar > b")).to_contain_text(game)
        hurry(page)
        play_to_the_end(page)
        expect(page.locator(".uu-lead")).to_contain_text("wins!")
        expect(page.locator(".uu-journal .uu-deed").first).to_be_attached()
        press(page, "New game")
    assert len(list((lab.folder / "whole").iterdir())) == len(SHORT)
    expect(page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')).to_have_count(0)


CASE = """
options: {unicorns_to_win: 3}
players:
  Ada: {hand: [Unicorn Poison, Neigh, Narwhal], stable: [Baby Unicorn]}
  Bo: {hand: [Slowdown], stable: [Stabby the Unicorn, Baby Narwhal]}
shuffled: [Basic Unicorn x9]
"""


def test_a_game_resumes_in_mid_chain_after_its_kernel_is_killed(lab, page):
    note_pid = "import os, pathlib; pathlib.Path('pid').write_text(str(os.getpid()))"
    lab.run(page, "killed.ipynb", IMPORT, note_pid, f"uu.play({CASE!r}, folder='killed')")
    click(page, page.locator('.uu-holding [data-name="Neigh"]'))
    expect(page.locator(".uu-refusal")).to_contain_text("Neigh is an Instant")
    click(page, page.locator('.uu-holding [data-name="Unicorn Poison"]'))
    click(page, page.locator(".uu-target"))
    question = "Unicorn Poison: Ada picks"
    expect(page.locator(".uu-lead")).to_contain_text(question)
    os.kill(int((lab.folder / "pid").read_text()), signal.SIGKILL)

    lab.run(page, "resumed.ipynb", IMPORT, "uu.play(folder='killed')")
    press(page, "Resume")
    expect(page.locator(".uu-lead")).to_contain_text(question)
    hurry(page)
    click(page, page.locator('.uu-usable[data-name="Stabby the Unicorn"]'))
    click(page, page.locator(".uu-line", has_text="Ada picks Bo's Stabby"))
    press(page, "Ada picks Bo's Baby Narwhal")
    expect(page.get_by_label("Branch")).to_contain_text("Branch 1")
    play_to_the_end(page)
