"""A story on the referee's Ask page, and the ways on from its answer."""

import pytest
from playwright.sync_api import expect
from support.browser import PHONE, watched_page
from support.referee import served_app
from support.referee_page import Player
from support.told import DEPENDS, POISONED, UNREADABLE


@pytest.fixture(scope="module")
def player(browser, tmp_path_factory):
    with (
        served_app(tmp_path_factory.mktemp("app")) as (_, address),
        watched_page(browser, viewport=PHONE, has_touch=True, is_mobile=True) as page,
    ):
        yield Player(page, address)


def tell(player, story):
    player.ask(story)
    return player.root.locator(".uu-verdict").first


def test_a_story_opens_in_the_stepper(player):
    expect(tell(player, POISONED)).to_contain_text("No.")
    assert player.page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    player.press("Step through it")
    expect(player.root.locator(".uu-down")).to_contain_text("Ed answers")
    expect(player.root.get_by_role("button", name="Next ▶")).to_be_in_viewport()
    player.page.go_back()
    expect(player.root.get_by_label("What happened?")).to_have_value(POISONED)


def test_a_story_opens_in_the_builder(player):
    tell(player, POISONED)
    player.press("Correct it in the builder")
    expect(player.root.get_by_label("Add to Di's Stable", exact=True)).to_be_visible()
    expect(player.root.locator(".uu-ref-seat", has_text="Rhinocorn")).to_have_count(1)


def test_one_tap_gives_the_missing_fact(player):
    answer = tell(player, DEPENDS)
    expect(answer).to_contain_text("It depends")
    player.click(player.root.get_by_role("button").filter(has_text="the answer is yes"))
    expect(answer.locator(".uu-says")).to_have_text("Yes.")
    player.click(player.root.locator(".uu-ref-hit [aria-pressed=false]").first)
    expect(answer).not_to_contain_text("Yes.")


def test_a_story_that_is_declined_fills_the_builder(player):
    expect(tell(player, UNREADABLE)).to_contain_text("zorble")
    player.press("Finish it in the builder")
    expect(player.root.locator(".uu-ref-seat", has_text="Rainbow Aura")).to_have_count(1)


def test_a_story_says_when_another_printing_would_change_it(player):
    story = "I have Ginormous Unicorn and Blinding Light. Bo plays Narwhal. Can I neigh it?"
    expect(tell(player, story).locator(".uu-says")).to_have_text("Yes.")
    expect(player.root).to_contain_text("For the first edition: No.")
