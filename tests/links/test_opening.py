"""Links in the commands, the widgets and the referee."""

import html
import json
import random
import re

import pytest
from support.markup import words_of
from support.referee import Visitor
from support.screens import Page
from support.told import DEPENDS, POISONED

import uu_explore as uu
from uu_explore.cases.saving.link_format import packed
from uu_explore.cli import main
from uu_explore.widgets.referee.app import app

RULING = "super-neigh-cannot-be-neighed"
TITLE = "Can I Neigh a Super Neigh?"
YAY = "players: {Ada: {hand: [Yay]}, Bo: {hand: [Neigh]}}\nmoves: [Ada plays Yay]\n"


@pytest.fixture
def link(monkeypatch):
    monkeypatch.setenv("UU_APP_ADDRESS", "https://example.org/app/")
    return uu.load_case(RULING).link


def padded(letters):
    """A case whose title does not pack."""
    return f"title: a{random.Random(1).randbytes(letters // 2).hex()}\n{YAY}"


def sheet_of(visitor):
    return visitor.drawing["share_sheet"]


def link_in(visitor):
    return html.unescape(re.search(r'<input value="([^"]*)"', sheet_of(visitor))[1])


@pytest.mark.parametrize("command", ["verdict", "outcomes", "explain", "ask"])
def test_commands_open_a_link(command, link, capsys):
    assert main(["verdict" if command == "ask" else command, RULING]) == 0
    expected = capsys.readouterr().out
    assert main([command, link]) == 0
    assert capsys.readouterr().out == expected


def test_check_tells_links_apart(link, capsys):
    assert main(["check", link, uu.load_case(f"{YAY}expect: {{always: Ada wins}}").link]) == 1
    first, second, *_ = capsys.readouterr().out.splitlines()
    assert re.match(r"#c1=\S{8}\.\.\.: ok", first) and re.match(r"#c1=\S{8}\.\.\.: FAILED", second)


def test_the_verdict_command_makes_one(link, capsys):
    assert main(["verdict", RULING, "--link"]) == 0
    assert capsys.readouterr().out.splitlines()[-1] == link
    assert main(["verdict", RULING, "--link", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["link"] == link


def test_ask_prints_a_links_case(link, capsys):
    assert main(["ask", link, "--case"]) == 0
    assert uu.load_case(capsys.readouterr().out).link == link


@pytest.mark.parametrize(
    "words", ["verdict", "verdict --json", "outcomes", "outcomes --json", "check", "explain", "ask"]
)
def test_a_cut_link_is_not_echoed(words, link, capsys):
    assert main([*words.split(), link[:-5]]) == 2
    said = "".join(capsys.readouterr())
    assert "cut short" in said and link[-40:-20] not in said


def test_a_link_in_the_wrong_place_is_pointed_onward(link, capsys):
    assert main([link]) == main(["ask", link, "--json"]) == 2
    assert len(re.findall(r"^error: .{,80}verdict.{,20}$", capsys.readouterr().err, re.M)) == 2
    with pytest.raises(uu.InputError, match=r"uu\.load_case"):
        uu.ask(link)


def test_widgets_open_a_link():
    link = uu.load_case(YAY.replace("Bo", "Cy")).link
    assert uu.stepper(link).game.players == uu.play(link, folder=None).game.players == ("Ada", "Cy")
    assert uu.referee(link).case.link == link
    for widget in (uu.stepper, uu.referee, uu.play):
        with pytest.raises(uu.InputError, match="cut short"):
            widget(link[:20])


def test_a_verdict_is_shared_only_when_asked(link):
    visitor = Visitor().do("ruling", RULING)
    assert not sheet_of(visitor)
    assert link_in(visitor.press("Share")) == link
    assert "<svg" in sheet_of(visitor) and "UU_APP_ADDRESS" not in sheet_of(visitor)
    assert not sheet_of(visitor.do("edit"))


def test_a_bare_link_says_how_it_is_opened():
    words = words_of(sheet_of(Visitor(YAY).press("Share")))
    assert "paste it in the referee's box" in words and "UU_APP_ADDRESS" in words


def test_a_changed_ruling_is_shared_without_its_answer():
    visitor = Visitor().do("ruling", RULING).do("edit").do("remove_move", 2).press("Share")
    shared = uu.load_case(link_in(visitor))
    assert (shared.title, shared.answer) == ("", "")
    assert shared.verdict().headline in visitor.verdict


def test_a_chain_sent_from_the_table_is_shared():
    page = Page(app()).send("referee", "ruling", "neigh-a-neigh").send("referee", "play_on")
    page.send("table", "review").send("table", "referee", True).send("referee", "share")
    part = page.drawing["part"]
    shared = uu.load_case(re.search(r"#c1=[\w-]+", part["share_sheet"])[0])
    assert shared.verdict().headline in words_of(part["html"])


def test_a_case_too_large_for_a_code_still_has_its_link():
    visitor = Visitor(padded(6000)).press("Share")
    assert "too large for a QR code" in sheet_of(visitor) and "<svg" not in sheet_of(visitor)
    assert len(uu.load_case(link_in(visitor)).title) == 6001


def test_a_stored_ruling_and_a_story_are_shared_from_their_answers(link):
    assert link_in(Visitor().do("ask", TITLE).press("Share")) == link
    story = uu.load_case(link_in(Visitor().do("ask", POISONED).press("Share")))
    # The third Neigh cancels the second, so the first stands.
    assert uu.load_case(f"{story.text}expect: {{always: Rhinocorn in Di's stable}}").check()


def test_a_story_that_asks_back_is_shared_with_its_reply():
    visitor = Visitor().do("ask", DEPENDS)
    assert not visitor.requests("Share")
    links = {link_in(visitor.do("settle", 0, reply).press("Share")) for reply in (0, 1)}
    assert links == {
        uu.load_case(visitor.do("settle", 0, reply).do("step_story").text).link for reply in (0, 1)
    }
    assert len(links) == 2


def test_a_link_longer_than_a_question_opens_from_the_box():
    link = uu.load_case(padded(2000)).link
    assert len(link) > 1000
    assert "unless Bo Neighs it" in Visitor().do("ask", f"See: {link}.").verdict


def test_a_link_keeps_its_verdict_across_a_reload_and_has_one_page():
    link = uu.load_case(YAY).link
    uu.house_rules({"unicorns_to_win": 1, "hand_limit": 1}, base="first-edition")
    visitor = Visitor().do("open_link", link)
    again = Visitor(kept=visitor.kept).do("open_link", link)
    assert again.verdict == visitor.verdict and "house rule" not in again.verdict
    assert len(again.kept["cases"]) == 1


def test_a_cut_link_leaves_the_page_as_it_was(link):
    visitor = Visitor(YAY)
    before = visitor.html
    assert "cut short" in visitor.do("open_link", link[:-1]).notice
    assert visitor.html == before


def test_an_answer_that_is_not_ours_gets_a_caution(link):
    for ours in (link, uu.load_case("pony-play-is-no-draw").link, uu.load_case(YAY).link):
        assert Visitor().do("open_link", ours).notice is None
    reworded = uu.load_case(link).text.replace("answer: No", "answer: Yes")
    assert "the sender's own" in Visitor().do("open_link", packed(reworded)).notice


def test_text_stays_text(monkeypatch):
    monkeypatch.setenv("UU_APP_ADDRESS", 'https://example.org/"><blink>')
    link = packed(f"title: <blink>one</blink>\nanswer: <blink>two\nsource: <blink>\n{YAY}")
    visitor = Visitor().do("open_link", link).press("Share")
    assert "&lt;blink&gt;one" in visitor.html and "<blink" not in json.dumps(visitor.drawing)
