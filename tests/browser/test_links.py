"""Sharing a verdict by link, on a phone."""

from playwright.sync_api import expect
from support.browser import PHONE, watched_page
from support.phone import TOUCH, audit
from support.referee import served_app
from support.referee_page import Player
from support.told import POISONED

# Headless Chromium has no share sheet. This one notes what it is given, and whether a tap was.
SHARE_SHEET = """navigator.share = async (message) => {
  window.sent = { ...message, inTap: window.event?.type === "click" };
}"""


def test_a_story_is_shared_and_its_link_opened(browser, tmp_path, monkeypatch):
    monkeypatch.setenv("UU_APP_ADDRESS", "https://example.org/app/")
    clipboard = ["clipboard-read", "clipboard-write"]
    with (
        served_app(tmp_path) as (_, address),
        watched_page(browser, **TOUCH, permissions=clipboard) as page,
    ):
        page.add_init_script(SHARE_SHEET)
        player = Player(page, address)
        player.ask(POISONED)
        player.press("Share")
        sheet = page.get_by_role("dialog", name="Share this verdict")
        code = sheet.get_by_role("img", name="QR code")
        expect(code).to_be_in_viewport(ratio=1)
        assert code.bounding_box()["width"] > 0.9 * PHONE["width"]
        assert audit(page, ".uu-share") == []

        player.press("Copy")
        expect(sheet.get_by_role("status")).to_have_text("Copied.")
        link = page.evaluate("navigator.clipboard.readText()")
        assert link.startswith("https://example.org/app/#c1=")
        player.press("Send")
        assert page.evaluate("sent") == {"url": link, "inTap": True}
        page.keyboard.press("Escape")
        expect(sheet).to_have_count(0)
        expect(player.root.get_by_role("button", name="Share").first).to_be_focused()

        player.ask(link[:-3])
        expect(page.get_by_role("alert")).to_contain_text("cut short")
        player.ask(f"{'Look at this. ' * 80}<{link}>")
        expect(player.verdict).to_contain_text("Unicorn Poison")
        player.press("Share")
        expect(sheet.get_by_label("Link", exact=True)).to_have_value(link)
        player.press("Close")
        expect(sheet).to_have_count(0)
