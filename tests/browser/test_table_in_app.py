"""The table in the app, on a phone: reloads, covers, saved games, and what can be read."""

import re

import pytest
from playwright.sync_api import expect
from support.browser import PHONE, settled, watched_page
from support.phone import audit
from support.referee import served_app
from support.table_page import click, hurry, press, script_errors, set_in_settings


@pytest.fixture(scope="module")
def address(browser, tmp_path_factory):
    with served_app(tmp_path_factory.mktemp("app")) as (_, printed):
        yield printed


@pytest.fixture
def page(browser, address):
    phone = {"viewport": PHONE, "has_touch": True, "is_mobile": True}
    with watched_page(browser, **phone) as page, script_errors(page):
        page.goto(address, wait_until="commit")
        settled(page)
        click(page, page.locator(".uu-app-tab", has_text="Play"))
        yield page


def reload(page):
    page.reload(wait_until="commit")
    settled(page)


def deal(page, game, seed, option=None, people=1, seats=2):
    press(page, game)
    for _ in range(seats - 2):
        press(page, "Add a seat")
    for seat in range(2, people + 1):
        page.get_by_label(f"Seat {seat}").select_option("person")
    page.get_by_text("Rule options and seed").click()
    page.get_by_label("Seed", exact=True).fill(str(seed))
    if option:
        page.get_by_label(option[0], exact=True).fill(option[1])
    press(page, "Deal")


def test_the_form_outlives_a_reload_and_a_game_can_be_read_resumed_and_deleted(page):
    page.get_by_label("Name 1").press_sequentially("ptive Zoë")
    name = page.get_by_label("Name 1").input_value()
    assert "ptive Zoë" in name
    reload(page)
    expect(page.get_by_label("Name 1")).to_have_value(name)
    deal(page, "Diamond Edition", 3, ("Unicorns to win", "x"), seats=5)
    expect(page.locator(".uu-notice")).to_contain_text("“Unicorns to win” must be")
    page.get_by_label("Unicorns to win", exact=True).fill("")
    press(page, "Deal")
    expect(page.locator(".uu-lead")).to_be_in_viewport()
    hurry(page)
    click(page, page.locator(".uu-tray .uu-face"))  # the first tap only reads a small card
    click(page, page.locator(".uu-tray .uu-face"))
    expect(page.locator(".uu-lead")).not_to_contain_text("Which Baby")
    expect(page.locator(".uu-lead")).to_be_in_viewport()
    assert audit(page) == []
    press(page, "Take back")
    expect(page.locator(".uu-lead")).to_contain_text("Which Baby")
    reload(page)
    expect(page.locator(".uu-lead")).to_contain_text("Which Baby")
    press(page, "Games")
    row = page.locator(".uu-saved", has_text=name)
    expect(row).to_have_count(1)
    click(page, row.get_by_role("button", name="Resume"))
    expect(page.locator(".uu-lead")).to_contain_text("Which Baby")
    expect(page.locator(".uu-lead")).to_be_in_viewport()
    page.go_back()
    click(page, row.get_by_role("button", name="Delete"))
    press(page, "Yes, delete")
    expect(row).to_have_count(0)


def test_two_people_get_a_cover_after_a_reload_and_back_from_the_referee(page):
    hand = page.locator(".uu-holding")
    deal(page, "UNOcorns", 4, people=2)
    set_in_settings(page, "UNO", "hand")
    press(page, "show my cards")
    assert audit(page) == []
    reload(page)
    expect(page.locator(".uu-cover")).to_be_in_viewport()
    expect(hand).to_have_count(0)
    expect(page.get_by_label("UNO", exact=True)).to_have_value("hand")
    press(page, "show my cards")
    click(page, page.locator(".uu-holding .uu-usable"))
    press(page, "show my cards")
    press(page, "Earlier chains")
    expect(page.get_by_role("button", name="Send to the referee")).to_be_in_viewport()
    press(page, "Send to the referee")
    press(page, "Show every hand")
    press(page, "Play on at the table")
    expect(page.locator(".uu-cover")).to_be_visible()
    expect(hand).to_have_count(0)
    expect(page.get_by_label("Seat of Bo")).to_have_value("person")


def test_a_rounds_scores_outlive_a_reload_and_a_cover_follows_them(page):
    deal(page, "UNOcorns", 4, people=2)
    for _ in range(150):
        if page.locator("[data-stage=round]").count():
            break
        cards = page.locator(".uu-holding .uu-usable")
        click(page, cards if cards.count() else page.locator(".uu-prompt .uu-key-cap"))
    reload(page)
    expect(page.locator(".uu-lead")).to_contain_text("wins the round")
    assert audit(page) == []
    press(page, "Next round")
    expect(page.locator(".uu-cover")).to_be_in_viewport()
    expect(page.locator(".uu-holding")).to_have_count(0)
    expect(page.locator(".uu-said", has_text="Plays")).to_have_count(0)


def test_a_finished_game_is_reviewed_and_its_worst_move_opens(page):
    """Ada needs one more Unicorn from the start, and only ever draws."""
    deal(page, "second edition", 3, ("Unicorns to win", "2"))
    hurry(page)
    for _ in range(60):
        if page.locator("[data-stage=over]").count():
            break
        quiet = page.locator(".uu-prompt").get_by_role("button", name=re.compile("Draw|Pass"))
        click(page, quiet if quiet.count() else page.locator(".uu-face.uu-usable"))
    expect(page.locator(".uu-lead")).to_contain_text("Bo wins")
    press(page, "Review the game")
    expect(page.get_by_role("progressbar")).to_have_count(0, timeout=60_000)
    expect(page.get_by_role("img", name=re.compile("Ada's chance .* ends at 0%"))).to_be_visible()
    assert audit(page) == []
    worst = page.locator(".uu-finding.uu-by-costly").first
    expect(worst).to_contain_text(re.compile("Ada draws.*Better: Ada plays"))
    click(page, worst.get_by_role("button"))
    expect(worst).to_be_in_viewport()
    expect(page.locator(".uu-stepper .uu-choices").first).to_contain_text("Here: Ada draws")
    assert audit(page) == []
    page.go_back()
    expect(page.get_by_role("heading", name="Costly moves")).to_be_visible()


def test_games_opens_while_search_bots_think(page):
    press(page, "Add a seat")
    for seat in (1, 2):
        page.get_by_label(f"Seat {seat}").select_option("search")
    page.get_by_label("Seat 3").select_option("person")
    page.get_by_role("button", name="Deal").tap()
    page.get_by_role("button", name="Games").tap()
    expect(page.locator(".uu-table-bar")).to_contain_text("Set up a game")
    expect(page.locator(".uu-notice")).to_have_count(0)


def test_a_deck_is_made_on_the_set_up_screen(page):
    page.get_by_label("Box", exact=True).filter(visible=True).select_option("first-edition")
    page.get_by_text("Ban or add cards").click()
    name = page.get_by_label("A card to ban or add")
    name.fill("neigh")
    name.press("Enter")
    expect(name).to_have_value("")
    page.get_by_label("Copies of Neigh").fill("0")
    page.get_by_label("Copies of Neigh").press("Enter")
    settled(page)
    reload(page)
    expect(page.get_by_label("Copies of Neigh")).to_have_value("0")
    assert audit(page) == []
    press(page, "Deal")
    press(page, "Games")
    expect(page.locator(".uu-saved").first).to_contain_text("first edition")
