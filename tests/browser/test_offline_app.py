"""The static app on a phone that has visited once, and is then offline."""

import shutil

import pytest
from playwright.sync_api import expect
from support.browser import settled
from support.phone import audit
from support.referee_page import Player
from support.static_app import PLAY_ON, Host, Phone, wait_until_stored
from support.table_page import click, hurry, press

STORY = "I poisoned Di's Rhinocorn, she neighed, and I neighed back. Does it die?"
GAMES = {
    "Unstable Unicorns": ("Unicorns to win", "5"),
    "Diamond Edition": ("Unicorns to win", "5"),
    "UNOcorns": ("Points to win", "1"),
}
FILL_THE_STORAGE = """() => {
  IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
}"""


@pytest.fixture(scope="module")
def visited(browser, site_with_app, tmp_path_factory):
    """A host that has been stopped, and a profile that opened its app once."""
    profile = tmp_path_factory.mktemp("visited")
    with Host(site_with_app) as host, Phone(browser, profile) as phone:
        page = phone.open()
        page.goto(f"{host.address}app/")
        wait_until_stored(page)
    return host, profile


@pytest.fixture
def host(visited):
    yield visited[0]
    visited[0].stop()


@pytest.fixture
def app(host):
    return f"{host.address}app/"


@pytest.fixture
def phone(browser, visited, tmp_path):
    with Phone(browser, shutil.copytree(visited[1], tmp_path / "profile", symlinks=True)) as phone:
        yield phone


def test_a_story_is_settled_corrected_stepped_and_sent_to_another_phone(
    browser, phone, host, app, tmp_path
):
    page = phone.open()
    player = Player(page, app)
    assert audit(page) == []
    player.ask(STORY)
    answer = page.locator(".uu-ref-reply .uu-verdict").first
    expect(answer).to_contain_text("Yes")
    expect(answer).to_be_in_viewport()
    player.press("Correct it")
    player.stable("Di", "rainbow aura")  # her Unicorns cannot be destroyed
    expect(player.verdict).to_contain_text("Not allowed")
    player.press("Undo")
    expect(player.verdict).to_contain_text("Rhinocorn")
    steps = page.locator(".uu-ref-stepper")
    player.click(steps.locator("[data-move=start]"))
    before = steps.inner_text()
    player.click(steps.locator("[data-move=next]"))
    assert steps.inner_text() != before
    assert audit(page) == []
    verdict = player.verdict.locator("p").first.inner_text()
    player.press("Share")
    link = page.locator(".uu-share input").input_value()
    assert link.startswith(f"{app}#c1=")
    phone.close()

    host.start()
    with Phone(browser, tmp_path / "fresh") as other:
        page = other.open()
        page.goto(link)
        expect(page.locator(".uu-ref-verdict")).to_contain_text(verdict, timeout=240_000)
        page.wait_for_selector("body[data-offline=ready]")
        host.stop()
        page.goto(link[:-9])
        expect(page.locator(".uu-notice")).to_contain_text("cut")


def test_each_game_is_played_to_its_end_across_a_restart(phone, app):
    page = phone.open()
    Player(page, app).tab("Play")
    for game, (option, value) in GAMES.items():
        press(page, game)
        if not page.get_by_label("Seed", exact=True).is_visible():
            page.get_by_text("Rule options and seed").click()
        page.get_by_label("Seed", exact=True).fill("1")
        page.get_by_label(option, exact=True).fill(value)
        press(page, "Deal")
        hurry(page)
        assert page.evaluate(PLAY_ON, 4) != "over"
        press(page, "Games")
    page = phone.open()
    Player(page, app).tab("Play")
    for left in (3, 2, 1):
        expect(page.locator(".uu-saved")).to_have_count(left)
        press(page, "Resume")
        assert page.evaluate(PLAY_ON, 2000) == "over"
        expect(page.locator(".uu-lead")).to_contain_text("win")
        press(page, "Games")
    click(page, page.locator(".uu-app-tab", has_text="Saved"))
    expect(page.locator(".uu-device li")).to_have_count(3)
    expect(page.get_by_text("The app works offline")).to_be_visible()
    assert audit(page) == []


def test_work_outlives_a_dead_worker_and_full_storage_is_told(phone, app):
    page = phone.open()
    player = Player(page, app)
    player.press("Set up")
    player.stable("Bo", "rhino")
    page.evaluate(FILL_THE_STORAGE)
    player.stable("Bo", "yay")
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    page.workers[0].evaluate("setTimeout(close)")
    expect(page.locator(".uu-notice")).to_contain_text("back where it was", timeout=240_000)
    player.stable("Bo", "slowdown")
    for card in ("Rhinocorn", "Yay", "Slowdown"):
        expect(player.root).to_contain_text(card)
    page.get_by_role("alert").get_by_role("button", name="Export").tap()
    with page.expect_download() as download:
        page.locator(".uu-device li").get_by_role("button", name="Export").tap()
    assert "Rhinocorn, Yay, Slowdown" in download.value.path().read_text()


def test_a_new_release_is_taken_without_losing_a_game(phone, host, app, site_with_app, tmp_path):
    page = phone.open()
    Player(page, app).tab("Play")
    press(page, "Deal")
    lead = page.locator(".uu-lead").inner_text()
    newer = shutil.copytree(site_with_app / "app", tmp_path / "site/app")
    styles = next(newer.glob("page-*/app.css"))
    styles.write_bytes(styles.read_bytes() + b"main { --release: 2; }")
    old = styles.parent.name
    styles.parent.rename(newer / "page-2")
    for file in (newer / "index.html", newer / "service-worker.js"):
        text = file.read_text(encoding="utf-8").replace(old, "page-2")
        file.write_text(text.replace('{"id": "', '{"id": "2'), encoding="utf-8")
    host.folder, host.asked = newer.parent, []
    try:
        host.start()
        page.evaluate("navigator.serviceWorker.ready.then((each) => void each.update())")
        with page.expect_navigation():
            page.get_by_role("button", name="Update").tap()
    finally:
        host.folder = site_with_app
    settled(page)
    assert (
        page.evaluate(
            "getComputedStyle(document.querySelector('main')).getPropertyValue('--release')"
        )
        == "2"
    )
    expect(page.locator(".uu-lead")).to_have_text(lead)
    assert not [path for path in host.asked if "runtime-" in path]


def test_stored_rulings_answer_while_the_engine_loads(browser, site_with_app, tmp_path):
    with Host(site_with_app) as host, Phone(browser, tmp_path) as phone:
        host.withheld = (".wasm",)
        page = phone.open()
        page.add_init_script(
            "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }"
        )
        page.goto(f"{host.address}app/")
        box = page.get_by_label("What happened?", exact=True)
        box.fill("can I neigh a super neigh")
        box.press("Enter")
        expect(page.locator(".uu-preview .uu-verdict").first).to_contain_text("No.")
        expect(page.get_by_role("progressbar")).to_be_visible()
        expect(page.get_by_role("alert")).to_contain_text("refuses to store")
        assert audit(page) == []
        box.fill("and what if <b>Bo")
        host.release.set()
        settled(page)
        expect(page.locator(".uu-preview")).to_have_count(0)
        expect(page.locator(".uu-ref-hit").first).to_contain_text("Super Neigh")
        expect(box).to_have_value("and what if <b>Bo")
        page.wait_for_selector("body[data-offline=ready]")
        errors = phone.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert errors["installabilityErrors"] == []

        page.goto(f"{host.address}rulings/neigh-a-neigh.html")
        page.get_by_role("link", name="Change this position").tap()
        expect(page.get_by_label("Card played")).to_be_attached(timeout=240_000)
        expect(page.locator(".uu-ref-verdict")).to_contain_text("Neigh")
