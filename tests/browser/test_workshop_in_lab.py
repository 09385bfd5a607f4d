"""A card is written, tried, saved and played, by typing and clicking in JupyterLab."""

from playwright.sync_api import expect
from support.browser import PHONE, settled
from support.phone import audit

import uu_explore as uu

WAITING = ".uu-play:not([aria-busy]):not([data-stage=bots])"


def press(page, name):
    page.locator(".uu-shop").get_by_role("button", name=name, exact=True).click()


def write(page, *lines):
    """As a person types: the box indents by itself after a colon."""
    page.get_by_label("Card file").fill("")
    for line in lines:
        page.keyboard.type(line)
        page.keyboard.press("Enter")


def test_a_card_is_written_and_played(lab, page):
    lab.run(page, "workshop.ipynb", "import uu_explore as uu", "uu.workshop(players=2, seed=1)")
    box, card = page.get_by_label("Card file"), page.locator(".uu-whole-card")
    expect(card).to_contain_text("Magpie Unicorn")

    write(page, "cards:", "Stork:", "type: magical unicorn", "when it enters:", "bring: 1 babby")
    expect(page.locator(".uu-shop-problems")).to_contain_text("Line 5: 'babby' is not a kind")
    expect(page.locator(".uu-wrong")).to_have_text("5")
    press(page, "Line 5")
    for _ in "by":
        page.keyboard.press("Backspace")
    page.keyboard.type("y unicorn\nfrom: the nursery")
    expect(card).to_contain_text("bring 1 Baby Unicorn from the Nursery into your Stable")
    expect(page.locator(".uu-shop-problems")).to_be_empty()
    expect(page.locator(".uu-shop-stepper .uu-graph")).to_contain_text("Stork")

    press(page, "Cards it meets")
    page.locator(".uu-related", has_text="Barbed Wire").first.click()
    expect(page.locator(".uu-shop-stepper .uu-graph")).to_contain_text("Barbed Wire")

    # Two Unicorns for one play must be worth more than an average card.
    press(page, "Winning")
    press(page, "Measure")
    expect(page.locator(".uu-shop-page")).to_contain_text("Stork helps", timeout=120_000)

    page.get_by_label("File name").fill("storks")
    press(page, "Save")
    expect(page.locator(".uu-shop-status")).to_contain_text("Saved as storks.yaml.")
    with page.expect_download() as download:
        press(page, "Download")
    assert download.value.path().read_text() == box.input_value()
    assert list(uu.load_cards(lab.folder / "storks.yaml").cards) == ["Stork"]

    press(page, "Play a game with it")
    page.wait_for_selector(WAITING)
    page.locator('.uu-holding [data-name="Stork"]').click()
    page.wait_for_selector(WAITING)
    page.locator(".uu-target", has_text="Ada").first.click()
    expect(page.locator(".uu-journal")).to_contain_text("Ada plays Stork")
    (lab.folder / "storks.yaml").unlink()
    (saved,) = (lab.folder / "saved-games").iterdir()
    assert "Ada plays Stork" in str(uu.load_game(saved).trace)
    expect(page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')).to_have_count(0)


def test_unsaved_text_survives_running_the_cell_again(lab, page):
    lab.run(page, "again.ipynb", "import uu_explore as uu", "uu.workshop('again.yaml')")
    page.get_by_label("Copy a card in…").select_option("Rhinocorn")
    expect(page.locator(".uu-whole-card")).to_contain_text("My Rhinocorn")
    settled(page)
    before = page.locator(".uu-shop").element_handle()
    lab.command(page, "notebook:run-all-cells")
    before.wait_for_element_state("hidden")
    expect(page.locator(".uu-shop-card")).to_contain_text("My Rhinocorn")
    press(page, "Start again")
    expect(page.locator(".uu-shop-card")).not_to_contain_text("My Rhinocorn")
    press(page, "Restore unsaved text")
    expect(page.locator(".uu-shop-card")).to_contain_text("My Rhinocorn")


def test_a_card_is_typed_as_printed(lab, page):
    lab.run(page, "printed.ipynb", "import uu_explore as uu", "uu.workshop(players=2, seed=1)")
    expect(page.locator(".uu-whole-card")).to_contain_text("Magpie Unicorn")
    write(page, "cards:", "Oats:", "type: Magic card", "text: DRAW four cards, then yodel.")
    expect(page.locator(".uu-shop-problems mark")).to_have_text("yodel")
    write(page, "cards:", "Oats:", "type: Magic card", "text: DRAW four cards.")
    expect(page.locator(".uu-whole-card")).to_contain_text("Draw 4 cards.")


def test_on_a_phone_long_lines_wrap_and_keep_their_numbers(lab, page):
    lab.run(page, "narrow.ipynb", "import uu_explore as uu", "uu.workshop()")
    box = page.get_by_label("Card file")
    box.fill(f"# {'a long remark ' * 12}\ncards: {{}}")
    lab.command(page, "application:toggle-left-area")
    page.set_viewport_size(PHONE)
    first, second = (page.locator(".uu-shop-gutter > div").nth(line) for line in (0, 1))
    expect(first).not_to_have_css("height", "20px")
    expect(second).to_have_css("height", "20px")
    settled(page)
    assert audit(page, ".uu-shop") == []
