"""Every page on a phone, large and light or small and dark, by touch and by keyboard."""

import pytest
from playwright.sync_api import expect
from support.browser import PHONE, watched_page
from support.phone import SMALL_PHONE, TOUCH, audit, layout_faults
from support.referee import served_app
from support.referee_page import Player
from support.table_page import click, hurry, press, script_errors
from support.told import DEPENDS, POISONED, UNREADABLE

PHONES = {"light": PHONE, "dark": SMALL_PHONE}
FAULTY = """<html><meta name="viewport" content="width=device-width">
<p style="font-size: 11px">print</p> <button style="height: 30px">short</button>
<svg viewBox="0 0 200 40" width="100"><text y="20" font-size="16">shrunk</text></svg>
<input style="font-size: 14px; height: 44px">
<div style="overflow: auto"><p style="width: 900px">wide</p></div>"""


@pytest.fixture(scope="module")
def address(browser, tmp_path_factory):
    with served_app(tmp_path_factory.mktemp("app")) as (_, printed):
        yield printed


@pytest.fixture(scope="module", params=PHONES)
def player(request, browser, address):
    phone = TOUCH | {"viewport": PHONES[request.param], "color_scheme": request.param}
    with watched_page(browser, **phone) as page, script_errors(page):
        yield Player(page, address)


def test_the_audit_finds_each_kind_of_fault(browser):
    with watched_page(browser, **TOUCH) as page:
        page.set_content(FAULTY)
        found = "\n".join(audit(page))
    kinds = "text of 11.0", "text of 8.0", "×30", "text of 14px", "scrolls sideways", "axe label"
    assert [kind for kind in kinds if kind not in found] == []


def test_one_box_leads_to_the_answer_and_then_the_chain(player):
    page, root = player.page, player.root
    expect(root.locator("textarea:visible, input:visible, select:visible")).to_have_count(1)
    assert audit(page) == []
    player.ask(POISONED)
    for part in (".uu-says", ".uu-reading"):
        expect(root.locator(part)).to_be_in_viewport(ratio=1)
    expect(root.locator("[aria-live]").first).to_contain_text("No.")
    expect(root.get_by_role("heading", name="The answer")).to_be_focused()
    expect(root.locator(".uu-ref-chain .uu-deed")).to_have_count(4)  # the poison and three Neighs
    assert audit(page) == []
    for story in (DEPENDS, UNREADABLE):
        player.ask(story)
        assert audit(page) == []


def test_the_steps_go_down_the_page_under_a_thumb_that_stays_still(player):
    player.ask(POISONED)
    player.press("Step through it")
    stepper = player.root.locator(".uu-stepper")
    onward, places = stepper.get_by_role("button", name="Next ▶"), set()
    for number, who in enumerate(["Asker plays", "Di answers", "Asker answers"], 1):
        player.click(onward)
        places.add(round(onward.bounding_box()["y"]))
        expect(stepper.locator("[aria-current=step]")).to_contain_text(who)
        expect(stepper.locator(".uu-sentence")).to_be_in_viewport(ratio=1)
        expect(stepper.locator("[aria-live]")).to_contain_text(f"Step {number} of")
    assert max(places) - min(places) <= 1
    assert min(places) > player.page.viewport_size["height"] - 80
    player.unfold("The table at this step")
    player.click(stepper.locator('[data-card="Rhinocorn"]'))
    assert audit(player.page) == []


def test_browsing_to_a_card_a_rule_and_a_ruling(player):
    page, root = player.page, player.root
    player.press("Browse")
    player.press("Cards", group="Kind")
    root.get_by_label("Narrow the list").fill("stabby the unic")
    assert audit(page) == []
    player.press("Stabby the Unicorn")
    expect(root.get_by_role("heading", name="Stabby the Unicorn")).to_be_focused()
    assert audit(page) == []
    player.click(root.get_by_role("link", name="Its page").first)
    assert audit(page) == []
    player.click(root.locator(".uu-ref-entry").first)
    expect(player.verdict.locator("b").first).to_be_in_viewport(ratio=1)
    expect(root.locator(".uu-ref-slot .uu-chain")).to_be_visible()
    assert audit(page) == []


def test_the_builder_keeps_its_verdict_one_tap_away(player):
    page = player.page
    player.start_again()
    player.play("poison")
    player.root.get_by_label("Add to Ada's Stable").fill("uni")
    assert audit(page) == []
    player.root.get_by_label("Add to Ada's Stable").clear()
    player.stable("Ada", "yay")
    expect(player.verdict).not_to_be_in_viewport()
    bar = player.root.locator(".uu-ref-peek button")
    expect(bar).to_be_in_viewport(ratio=1)
    player.click(bar)
    expect(player.verdict).to_be_focused()
    expect(player.verdict.locator("b").first).to_be_in_viewport(ratio=1)
    player.root.locator("details").evaluate_all("all => all.forEach((it) => (it.open = true))")
    assert audit(page) == []


def test_the_focus_stays_in_the_referee_when_its_button_has_gone(player):
    player.start_again()
    player.play("narwhal")
    player.root.get_by_role("button", name="Take back").press("Enter")
    player.settle()
    assert player.root.evaluate("root => root.contains(document.activeElement)")


def set_up(player, game):
    page = player.page
    player.tab("Play")
    if page.locator(".uu-felt, .uu-review").filter(visible=True).count():
        press(page, "Games")
    click(page, page.locator(".uu-game", has_text=game))
    if page.get_by_label("Seed", exact=True).is_hidden():
        page.get_by_text("Rule options and seed").click()
    page.get_by_label("Seed", exact=True).fill("3")


def answer_by_keyboard(player):
    page = player.page
    ways = page.locator(".uu-prompt .uu-key-cap:not(:text('Hint'))")
    (ways if ways.count() else page.locator("button.uu-usable")).first.press("Enter")
    player.settle()
    page.wait_for_selector(".uu-play[data-stage=bots]", state="hidden")


@pytest.mark.parametrize("game", ["second edition", "Diamond Edition", "UNOcorns"])
def test_a_game_is_set_up_played_and_looked_back_on(player, game):
    page = player.page
    set_up(player, game)
    assert layout_faults(page) == []
    press(page, "Deal")
    hurry(page)
    for _ in range(4):
        answer_by_keyboard(player)
    assert audit(page) == []
    press(page, "Earlier chains")
    assert layout_faults(page) == []
    press(page, "Back to the table")


def test_the_end_of_a_game(player):
    page = player.page
    set_up(player, "second edition")
    page.get_by_role("textbox", name="Unicorns to win").fill("2")
    press(page, "Deal")
    hurry(page)
    for _ in range(30):
        if not page.locator(".uu-over").count():
            answer_by_keyboard(player)
    expect(page.locator(".uu-over")).to_be_visible()
    assert audit(page) == []
