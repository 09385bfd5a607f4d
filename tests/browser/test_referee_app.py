"""The app, as Voilà serves it: asking, building, sharing, Back and reload."""

import re

import pytest
from playwright.sync_api import expect
from support.browser import PHONE, watched_page
from support.referee import served_app
from support.referee_disputes import DISPUTES, settle
from support.referee_page import Player

import uu_explore as uu

SCREENS = {"desktop": {}, "phone": {"viewport": PHONE, "has_touch": True, "is_mobile": True}}
KNIGHT = """\
title: Zoë’s <b>knight</b>
players:
  Ada: {hand: [Unicorn Poison], stable: [Baby Unicorn]}
  Zoë: {stable: [Stabby the Unicorn, Black Knight Unicorn]}
moves: [Ada plays Unicorn Poison, Ada picks Stabby the Unicorn]
"""


@pytest.fixture(scope="module")
def address(browser, tmp_path_factory):
    with served_app(tmp_path_factory.mktemp("app")) as (_, printed):
        yield printed


@pytest.fixture(scope="module", params=SCREENS)
def player(request, browser, address):
    with watched_page(browser, **SCREENS[request.param]) as page:
        yield Player(page, address)


def case_text(player):
    player.start_again()
    box = player.root.get_by_label("Case text")
    if not box.is_visible():
        player.unfold("The case as text")
    return box


def test_a_question_leads_to_its_ruling_step_by_step(player):
    player.ask("can i nay a super neigh")
    expect(player.root.locator(".uu-verdict").first).to_contain_text("You cannot Neigh")
    player.press("Step through it")
    expect(player.root.locator(".uu-graph")).to_contain_text("Super Neigh")
    expect(player.page.locator(".jp-InputArea:visible")).to_have_count(0)


def test_browsing_narrows_as_one_types_and_follows_links(player):
    player.press("Browse")
    player.press("Cards", group="Kind")
    player.root.get_by_label("Narrow the list").fill("stabby the unic")
    expect(player.root.locator(".uu-ref-entry:visible")).to_have_count(1)
    player.press("Stabby the Unicorn")
    player.click(player.root.get_by_role("link", name="Blinding Light", exact=True))
    expect(player.root.locator("h3").first).to_have_text("Blinding Light")


@pytest.mark.parametrize("dispute", DISPUTES)
def test_a_dispute_is_settled_in_under_ten_clicks(player, dispute):
    for words in settle(player, dispute):
        expect(player.verdict).to_contain_text(words)
    assert player.clicks < 10
    assert player.root.evaluate("root => root.scrollWidth <= root.clientWidth")


def test_what_if_opens_a_line_and_a_card_says_why(player):
    case_text(player).fill(KNIGHT)
    expect(player.root.locator("h3").first).to_have_text("Zoë’s <b>knight</b>")
    player.click(player.root.locator("[data-what-if]", has_text="uses Black Knight"))
    stepper = player.root.locator(".uu-stepper")
    expect(stepper.locator("h3")).to_be_in_viewport()
    if stepper.locator(".uu-table").is_hidden():
        player.unfold("The table at this step")
    player.click(stepper.locator('.uu-stable [data-card="Stabby the Unicorn"]'))
    expect(stepper.locator(".uu-asked")).to_contain_text("Why did Stabby")
    with player.page.expect_download() as shared:
        player.press("Forum text")
    assert "Black Knight Unicorn" in shared.value.path().read_text(encoding="utf-8")


def test_the_text_and_the_builder_keep_in_step(player):
    box, wrong = case_text(player), KNIGHT.replace("Black Knight", "Blak Nite")
    box.fill(wrong)
    expect(player.root.get_by_role("alert")).to_contain_text("Line 4")
    expect(box).to_have_value(wrong)
    saved = {"name": "k.yaml", "mimeType": "text/plain", "buffer": KNIGHT.encode("utf-16")}
    player.root.get_by_label("Case file").set_input_files(saved)
    expect(box).to_have_value(KNIGHT)
    player.hand("Zoë", "neigh", "no such card")
    expect(player.root.get_by_label("Add to Zoë's hand")).to_have_value("no such card")
    expect(player.root.get_by_role("alert")).to_contain_text("No card is called")
    player.root.get_by_label("Add to Zoë's hand").clear()
    case = uu.load_case(box.input_value())
    assert case.title == "Zoë’s <b>knight</b>"
    assert "hand: [Neigh]" in case.text


@pytest.mark.parametrize("secure", [True, False])
def test_copy_puts_the_case_on_the_clipboard(player, secure):
    page, wanted = player.page, f"# {secure}\n{KNIGHT}"
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    case_text(player).fill(wanted)
    expect(player.root.locator("h3").first).to_have_text("Zoë’s <b>knight</b>")
    page.evaluate("() => { window.clipboard ??= navigator.clipboard; }")
    if not secure:
        # As on a phone that reaches the app over plain HTTP.
        page.evaluate("() => { Object.defineProperty(navigator, 'clipboard', {}); }")
    player.press("Copy")
    expect(player.root.get_by_role("alert")).to_have_text("Copied.")
    copied = page.evaluate("window.clipboard.readText()")
    assert re.sub(r"options:.*\n( .*\n)*", "", copied) == wanted
    assert "name_targets" in copied


def test_a_refused_name_leaves_the_box(player):
    player.start_again()
    box = player.root.get_by_label("Bo's name")
    box.fill("ada")
    box.press("Enter")
    expect(player.root.get_by_role("alert")).to_contain_text("Two players")
    expect(box).to_have_value("Bo")


def leave_box_by_clicking(player, label, text, target, pause):
    """Type in a box, then hold the mouse on `target` for `pause` ms, while Python answers."""
    player.root.get_by_label(label).fill(text)
    target.click(delay=pause)
    player.settle()


@pytest.mark.parametrize("pause", [0, 400])
def test_the_click_that_leaves_a_box_is_not_lost(player, pause):
    player.start_again()
    player.stable("Bo", "rhino", "narwhal")
    player.play("poison")
    moves = player.root.locator(".uu-ref-moves li")

    def remover(words):
        return player.root.get_by_role("button", name=re.compile(f"Remove.*{words}"))

    leave_box_by_clicking(player, "Bo's name", "Bob", remover("Rhinocorn"), pause)
    expect(player.root.get_by_label("Bob's name")).to_be_visible()
    expect(remover("Rhinocorn")).to_have_count(0)
    # A refusal's notice comes, and then goes. Each moves what is beneath it.
    leave_box_by_clicking(player, "Bob's name", "ada", remover("Narwhal"), pause)
    expect(player.root.get_by_role("alert")).to_contain_text("Two players")
    expect(remover("Narwhal")).to_have_count(0)
    leave_box_by_clicking(player, "Bob's name", "Robert", moves.get_by_role("button").last, pause)
    expect(player.root.get_by_label("Robert's name")).to_be_visible()
    expect(moves).to_have_count(0)
    player.hand("Ada", "yay")
    offer = player.root.get_by_role("button", name="Ada plays Yay").first
    leave_box_by_clicking(player, "Ada's name", "Zoë", offer, pause)
    expect(moves).to_contain_text(["Zoë plays Yay"])


def test_the_play_box_completes_moves_as_well_as_cards(player):
    player.start_again("UNOcorns")
    for typed in ["draw four", "green", "chall", "draw"]:
        player.play(typed)
    moves = ["Ada plays Wild Draw Four", "Ada names green", "Bo challenges", "draws"]
    expect(player.root.locator(".uu-ref-moves li")).to_contain_text(moves)


def test_back_forward_and_reload_keep_my_table(player):
    player.start_again()
    player.stable("Bo", "rhino")
    player.play("poison")
    mine = player.verdict.inner_text()
    player.ask("can you stack a +2")
    player.press("Step through it")
    ruling = player.verdict.inner_text()
    assert "Draw Two" in ruling
    player.travel(-1)
    expect(player.root.get_by_label("What happened?")).to_have_value("can you stack a +2")
    player.reload()
    player.travel(-1)
    expect(player.verdict).to_have_text(mine, use_inner_text=True)
    player.travel(2)
    expect(player.verdict).to_have_text(ruling, use_inner_text=True)
    player.press("‹ Back")
    expect(player.root.get_by_label("What happened?")).to_be_visible()
    player.press("‹ Back")
    expect(player.verdict).to_have_text(mine, use_inner_text=True)


def test_browse_keeps_its_narrowing_and_its_place(player):
    player.press("Browse")
    player.press("Cards", group="Kind")
    player.root.get_by_label("Narrow the list").fill("destroy")
    row = player.root.locator(".uu-ref-entry:visible").nth(25)
    row.scroll_into_view_if_needed()
    player.settle()
    name, top = row.locator("b").inner_text(), row.bounding_box()["y"]
    player.click(row)
    expect(player.root.locator("h3").first).to_have_text(name)
    expect(player.root.locator("h3").first).to_be_in_viewport()
    for way_back in (lambda: player.travel(-1), player.reload):
        way_back()
        expect(player.root.get_by_label("Narrow the list")).to_have_value("destroy")
        expect(row.locator("b")).to_have_text(name)
        assert row.bounding_box()["y"] == pytest.approx(top, abs=8)


def test_the_tab_and_the_game_outlive_a_reload(player):
    player.start_again()
    player.play("narwhal")
    player.press("Play on at the table")
    table = player.page.locator(".uu-play")
    expect(table.locator(".uu-table-bar")).to_be_in_viewport()
    player.reload()
    expect(table.locator(".uu-felt")).to_contain_text("Narwhal")
    expect(player.root).to_be_hidden()
    player.travel(-1)
    expect(player.verdict).to_contain_text("Narwhal")
    player.tab("Play")
    expect(table.locator(".uu-felt")).to_be_visible()
    player.tab("Referee")


def test_a_printed_card_is_typed_in_and_gets_a_verdict(player):
    player.start_again()
    player.stable("Bo", "Narwhal", "Rainbow Aura")
    player.play("Hailstorm")
    player.press("Type what the card says")
    form = player.root.locator(".uu-ref-card-form")
    expect(form.get_by_label("Name")).to_have_value("Hailstorm")
    form.get_by_label("Type").select_option("Magic card")
    text, use = form.get_by_label("Its text"), form.get_by_role("button", name="Use this card")
    text.fill("Each other player must SACRIFICE all Upgrade cards, then sulk.")
    expect(form.locator("mark")).to_have_text("sulk")
    expect(use).to_be_disabled()
    text.fill("Each other player must SACRIFICE all Upgrade cards.")
    expect(form.locator(".uu-whole-card")).to_contain_text("sacrifice all their Upgrades")
    player.settle()
    player.click(use)
    expect(form).to_have_count(0)
    expect(player.verdict).to_contain_text(re.compile("sacrifice.*Rainbow Aura|Rainbow Aura.*sacr"))
    player.reload()
    expect(player.verdict).to_contain_text("Rainbow Aura")
