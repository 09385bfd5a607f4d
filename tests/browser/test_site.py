"""The static site, opened from its files as on a phone."""

import re
from urllib.parse import urldefrag

import pytest
from playwright.sync_api import expect
from support.browser import PHONE, watched_page
from support.questions import labelled

import uu_explore as uu
from uu_explore.asking.search import search
from uu_explore.asking.store import current_index
from uu_explore.cli import main
from uu_explore.games.registry import ruleset


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    assert main(["site", str(folder)]) == 0
    return folder


@pytest.fixture
def phone(browser, site):
    with watched_page(browser, viewport=PHONE, has_touch=True) as page:
        page.goto((site / "index.html").as_uri())
        yield page


def ask(page, text):
    page.get_by_label("Your question").fill(text)
    page.get_by_role("button", name="Ask").tap()


def test_every_entry_has_its_own_page_and_every_link_leads_to_one(site):
    pages = set(site.rglob("*.html"))
    assert len(pages) == len(current_index().entries) + 4
    for page in pages:
        for href in set(re.findall(r'<a href="([^":]+)"', page.read_text(encoding="utf-8"))):
            assert (page.parent / (urldefrag(href).url or page.name)).resolve() in pages, page
    for stable in ("rulings/neigh-a-neigh", "rules/once-per-link", "cards/two-for-one"):
        assert site / f"{stable}.html" in pages


def test_the_browser_ranks_as_python_does(phone):
    index = current_index()
    texts = [*labelled("tuning"), *labelled("forum-tuning"), *(e.title for e in index.entries[::4])]
    texts += [*labelled("phone-tuning"), "2+ or +4 + 2", "a + b"]
    texts += ["constructor __proto__", "Zoë’s ＋４ & 2nd", "🦄", "stabyy the unicron"]
    asked = [(text, "") for text in texts]
    asked += [(text, game) for text in texts[::6] for game in index.editions]
    theirs = phone.evaluate(
        """(asked) => {
          const search = searcher(UU_INDEX);
          return asked.map(([text, game]) => search(text, game).matches.map(
            (m) => [m.entry.id, m.score, m.missing, m.extra]));
        }""",
        [list(pair) for pair in asked],
    )
    for (text, game), found in zip(asked, theirs, strict=True):
        matches = search(index, text, game).matches
        ours = [[m.entry.id, pytest.approx(m.score, abs=2e-6), m.missing, m.extra] for m in matches]
        assert found == ours, text


def test_a_question_leads_to_a_ruling_that_steps(phone):
    ask(phone, "can i nay a super neigh")
    expect(phone.locator(".uu-hit").first).to_contain_text("You cannot Neigh a Super Neigh. Noth")
    phone.get_by_role("link", name="Step through it").first.tap()
    phone.get_by_role("button", name="Next ▶").tap()
    expect(phone.locator(".uu-sentence")).to_contain_text("Ada plays")
    assert phone.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    phone.go_back()
    expect(phone.get_by_label("Your question")).to_have_value("can i nay a super neigh")
    expect(phone.locator(".uu-hit").first).to_be_visible()


def test_back_and_reload_return_to_the_step_and_the_text(phone):
    ask(phone, "can i nay a super neigh")
    phone.get_by_label("Your question").fill("half a new que")
    phone.get_by_role("link", name="Step through it").first.tap()
    for _ in range(2):
        phone.get_by_role("button", name="Next ▶").press("Enter")
    phone.get_by_role("link", name="Rules", exact=True).tap()
    expect(phone).to_have_title("The rulebook")
    for come_back in (phone.go_back, phone.reload):
        come_back()
        expect(phone.locator(".uu-counter")).to_contain_text("Step 2 of")
        expect(phone.get_by_label("Step", exact=True)).to_have_value("2")
    phone.go_back()
    expect(phone.get_by_label("Your question")).to_have_value("half a new que")
    expect(phone.locator(".uu-hit").first).to_contain_text("Super Neigh")


def test_a_ruling_under_a_house_rule_is_badged_as_one(phone):
    ask(phone, "house rule stacking draw two on draw two")
    hit = phone.locator(".uu-hit", has_text="stacking: true").first
    expect(hit.locator(".uu-house")).to_be_visible()
    hit.get_by_role("link", name="Step through it").tap()
    expect(phone.locator(".uu-verdict .uu-house").first).to_be_visible()
    expect(phone.locator(".uu-list li", has_text="stacking: true").first).to_contain_text(
        "house rule"
    )


def test_doubts_are_worded_as_in_python(phone):
    for text in (
        "does extra tail stop a neigh",
        "can i neigh a +4",
        "phoenix or stable artillery with no cards in hand",
    ):
        answers = uu.ask(text)
        doubts = [*answers.notes, *(c for hit in answers if not hit.scenes for c in hit.caveats)]
        assert doubts
        ask(phone, text)
        for doubt in doubts:
            expect(phone.locator(".uu-results")).to_contain_text(doubt)


def test_a_question_stays_text(phone):
    ask(phone, "<img src=x> blorp unicorn")
    expect(phone.locator(".uu-results")).to_contain_text("Not covered")
    expect(phone.locator("img")).to_have_count(0)


def test_a_rule_that_names_another_draws_it_as_code(phone):
    ask(phone, "what happens when the deck runs out")
    expect(phone.locator(".uu-hit code", has_text="tie-break").first).to_be_visible()
    expect(phone.locator(".uu-results")).not_to_contain_text("`")


def test_no_file_of_the_site_has_an_opt_in_name(site):
    rules = ruleset("diamond")
    files = (path for path in site.rglob("*") if path.is_file())
    everything = "".join(
        f"{path.name} {path.read_text(encoding='utf-8')}" for path in files
    ).casefold()
    hidden = [name for name in rules.catalogue() if rules.is_opt_in(name)]
    assert hidden and [name for name in hidden if name.casefold() in everything] == []
