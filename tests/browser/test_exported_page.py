import pytest
from playwright.sync_api import expect
from support.browser import PHONE, watched_page
from support.phone import audit
from support.stories import AWKWARD, AWKWARD_NAME, SEVENTH, story_of

from uu_explore.render.markup import asset
from uu_explore.render.markup import page as whole_page
from uu_explore.render.stepping.export import web_page
from uu_explore.render.stepping.frames import Frames


def mount(page, drawing):
    """A stepper that the test's own script can get at, as `root` and `show`."""
    page.set_content(whole_page("A stepper", styles=["stepper.css"]))
    page.add_script_tag(content=str(asset("stepper.js")))
    script = """(drawing) => {
      window.root = document.querySelector("main");
      window.show = () => mounted(drawing);
      const mounted = mountStepper(root, { moved() {} });
      show();
    }"""
    page.evaluate(script, drawing)


def test_the_page_steps_on_a_dark_phone(browser):
    story = story_of(SEVENTH)
    with watched_page(browser, viewport=PHONE, has_touch=True, color_scheme="dark") as page:
        page.set_content(web_page(story))
        page.get_by_role("button", name="End").tap()
        expect(page.locator(".uu-sentence")).to_have_text(story.steps[-1].text)
        box = page.locator(".uu-now[data-deed]").bounding_box()
        assert 0 <= box["x"] <= PHONE["width"] - box["width"]
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        expect(page.locator("body")).to_have_css("background-color", "rgb(17, 17, 17)")
        page.locator('[data-card="Barbed Wire"]').tap()
        expect(page.locator(".uu-tip")).to_contain_text("Barbed Wire")


def test_the_page_reads_without_scripts(browser):
    with watched_page(browser, java_script_enabled=False) as page:
        page.set_content(web_page(story_of(SEVENTH)))
        expect(page.get_by_alt_text("Link graph")).to_be_visible()


def test_names_stay_text(page):
    page.set_content(web_page(story_of(AWKWARD)))
    page.get_by_role("button", name="Next ▶").click()
    expect(page.locator(".uu-sentence")).to_contain_text(AWKWARD_NAME)
    expect(page.locator("img, [onclick]")).to_have_count(0)


@pytest.mark.parametrize("case", [SEVENTH, "challenge-right", "chain-die-tiny-stable-stabby"])
def test_the_page_is_fit_for_a_phone(browser, case):
    with watched_page(browser, viewport=PHONE) as page:
        page.set_content(web_page(story_of(case)))
        page.get_by_role("button", name="End").click()
        assert audit(page) == []


def test_hidden_steps_take_no_room(page):
    mount(page, Frames(story_of(SEVENTH), hide=True).data())
    graph = page.locator(".uu-graph")
    expect(graph).to_be_hidden()
    page.get_by_role("button", name="Next ▶").click()
    box = page.locator(".uu-now[data-box]").bounding_box()
    assert box["height"] < graph.bounding_box()["height"] < box["height"] + 80


@pytest.mark.parametrize("hide", [False, True])
@pytest.mark.parametrize(
    "change", ["root.replaceChildren()", "root.hidden = true", "root.remove()"]
)
def test_the_stepper_may_vanish_before_it_is_painted(page, change, hide):
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    mount(page, Frames(story_of(SEVENTH), hide=hide).data(at=3))
    page.evaluate(f"""async () => {{
      show();
      {change};
      root.dispatchEvent(new Event("mouseleave"));
      await new Promise(requestAnimationFrame);
    }}""")
    assert errors == []
