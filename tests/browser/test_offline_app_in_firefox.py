"""The static app in Firefox, which Playwright cannot drive as Debian builds it."""

import os
import shutil
import socket

import pytest
from support.static_app import PLAY_ON, Host

STORY = "I poisoned Di's Rhinocorn, she neighed, and I neighed back. Does it die?"
ENTER = "\ue007"  # as WebDriver spells the key
SECONDS = 180
SETTLED = ".uu-live[aria-busy=false]"


@pytest.fixture
def firefox(tmp_path):
    binary = shutil.which("firefox-esr") or shutil.which("firefox")
    if binary is None:
        (pytest.fail if os.environ.get("UU_REQUIRE_FIREFOX") == "1" else pytest.skip)("No Firefox.")
    from marionette_driver.marionette import Marionette

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    browser = Marionette(
        bin=os.path.realpath(binary), app="fxdesktop", headless=True, port=port,
        workspace=str(tmp_path), gecko_log=str(tmp_path / "log"),
    )  # fmt: skip
    browser.start_session()
    yield browser
    browser.quit(in_app=False, clean=True)
    browser.cleanup()


def find(browser, selector):
    return browser.find_element("css selector", selector)


def visit(browser, address):
    browser.timeout.implicit = browser.timeout.script = SECONDS
    browser.set_window_rect(width=500, height=900)  # as narrow as Firefox goes
    browser.navigate(address)
    find(browser, SETTLED)


def press(browser, words):
    shown = "not(ancestor::*[@hidden])"
    browser.find_element("xpath", f"//button[starts-with(., '{words}') and {shown}]").click()
    find(browser, SETTLED)


def play_on(browser, taps):
    return browser.execute_async_script(f"({PLAY_ON})({taps}).then(arguments[0])")


def test_it_settles_a_story_and_plays_a_game_offline_across_a_restart(site_with_app, firefox):
    with Host(site_with_app) as host:
        visit(firefox, f"{host.address}app/")
        find(firefox, "body[data-offline=ready][data-prepared]")
    press(firefox, "Play")
    press(firefox, "Deal")
    assert play_on(firefox, 3) != "over"
    firefox.navigate("about:blank")
    firefox.restart(in_app=True)
    # The old tab comes back with its session, which would hide a loss of the stored files.
    firefox.switch_to_window(firefox.open(type="tab", focus=True)["handle"])

    visit(firefox, f"{host.address}app/")
    find(firefox, "[name=question]").send_keys(STORY + ENTER)
    assert "Yes" in find(firefox, ".uu-ref-reply .uu-verdict").text
    press(firefox, "Step through it")
    find(firefox, ".uu-ref-stepper [data-move=next]").click()
    press(firefox, "Share")
    link = find(firefox, ".uu-share input").get_property("value")
    firefox.navigate("about:blank")
    visit(firefox, link)
    assert "Rhinocorn" in find(firefox, ".uu-ref-verdict").text
    press(firefox, "Play")
    press(firefox, "Resume")
    assert play_on(firefox, 2000) == "over"
