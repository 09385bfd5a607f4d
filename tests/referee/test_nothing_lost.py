"""Looking things up, going back, and starting again in a new kernel."""

import json

import pytest
from support.referee import Visitor
from support.screens import Page

import uu_explore as uu
from uu_explore.cases.library import rulings


def with_a_table():
    return Visitor().press("Set up").put("Bo", "stable", "stabby").do("play", "poison")


def look_up(visitor, way):
    """Leave the table by one way, and return how many pages away that is."""
    if way == "card":
        visitor.do("page", "card", "Stabby the Unicorn")
        return 1
    if way == "browse":
        visitor.press("Browse").press("Can I Neigh a Super Neigh?")
    elif way == "scene":
        visitor.press("Ask").do("ask", "does blinding light stop rhinocorn").press("Step through")
    else:
        visitor.press("Ask").do("ask", "can i neigh a super neigh").press(way)
    return 2


WAYS = ["card", "browse", "scene", "Step through it", "Set up a table with"]


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("reloads", [False, True])
def test_back_leads_to_the_table_as_it_was(way, reloads):
    visitor = with_a_table()
    table, place = visitor.html.partition("</nav>")[2], visitor.drawing["place"]
    pages = look_up(visitor, way)
    away = visitor.drawing
    if reloads:
        visitor = Visitor(kept=visitor.kept)
        assert visitor.drawing == away
    for _ in range(pages):
        visitor.press("‹ Back")
    assert (visitor.html.partition("</nav>")[2], visitor.drawing["place"]) == (table, place)
    assert visitor.do("go_to", away["place"]).drawing["html"] == away["html"]


def test_set_up_is_still_my_table_after_any_number_of_rulings():
    visitor = with_a_table()
    mine = visitor.text
    first = visitor.send("ruling", "neigh-a-neigh").drawing["place"]
    for ruling in list(rulings())[:22]:
        visitor.send("ruling", ruling)
    assert "no longer kept" in visitor.do("go_to", first).notice
    assert visitor.press("Set up").text == mine


def test_changing_a_ruling_keeps_my_table_behind_undo():
    visitor = with_a_table()
    mine = visitor.text
    visitor.do("ruling", "neigh-a-neigh").press("Change the cards")
    assert visitor.press("↶ Undo").text == mine


def test_a_new_kernel_has_the_undo_the_mistake_and_the_narrowing():
    visitor = with_a_table()
    good = visitor.text
    visitor.do("text", "players: [").press("Browse").press("Cards").do("narrow", "stab")
    visitor = Visitor(kept=visitor.kept)
    assert visitor.drawing["narrowing"] == "stab" and "Stabby the Unicorn" in visitor.words
    assert visitor.press("Set up").text == "players: ["
    assert visitor.press("Back to the last good text").text == good
    assert "Unicorn Poison" not in visitor.press("↶ Undo").text


def test_a_ruling_is_still_free_of_house_rules_in_a_new_kernel(tmp_path, monkeypatch):
    monkeypatch.setenv("UU_EXPLORE_CONFIG", str(tmp_path))
    uu.house_rules({"stacking": True})
    visitor = Visitor().do("ask", "can you stack a +2").press("Step through it")
    assert Visitor(kept=visitor.kept).verdict == visitor.verdict


def test_the_case_that_code_asks_for_is_shown_and_earlier_work_is_behind_it():
    earlier = Visitor("neigh-a-neigh").press("Change the cards").put("Bo", "stable", "Yay")
    visitor = Visitor("neigh-a-neigh", kept=earlier.kept)
    assert visitor.shown["kept"]["key"] == earlier.shown["kept"]["key"]
    assert visitor.text == uu.load_case("neigh-a-neigh").text
    assert visitor.press("‹ Back").text == earlier.text


@pytest.mark.parametrize("damage", [None, 7, "x", [], [[]], {}, [["case", "9"]], [["1", {}]]])
def test_damaged_state_is_harmless(damage):
    kept = with_a_table().kept
    for state in [damage, *(kept | {key: damage} for key in kept)]:
        visitor = Visitor(kept=state).do("go_to", json.dumps(damage))
        assert "1. The table" in visitor.press("Set up").words


@pytest.mark.parametrize("case", [None, "neigh-a-neigh"])
def test_a_case_that_cannot_be_opened_again_is_reported(case):
    kept = with_a_table().kept | {"cases": [["1", {}]]}
    assert "could not be opened again" in Page(uu.referee(case), kept).notice


def test_closing_frees_the_referee_and_the_table_beneath_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    referee = Visitor("neigh-a-neigh").press("Play on at the table").widget
    view, table = referee.children
    referee.close()
    assert [each.comm for each in (referee, view, view.layout, table, *table.children)] == [
        None
    ] * 5
