"""A verdict and a card's page say which printing they mean."""

import json
from pathlib import Path

import uu_explore as uu
from uu_explore.cli import main

# The first edition's Llamacorn also shuffles the discard pile into the deck.
PLAYED = """
players: {Ada: {hand: [Llamacorn, Narwhal]}, Bo: {hand: [Yay]}}
moves: [Ada plays Llamacorn]
"""
IDLE = PLAYED.replace("plays Llamacorn", "plays Narwhal")


def test_a_verdict_shows_both_printings_where_they_differ():
    verdict = uu.load_case(PLAYED).verdict()
    (found,) = verdict.printings
    (card,) = found["cards"]
    assert (card["used"]["base"], card["other"]["base"]) == ("second-edition", "first-edition")
    assert found["changes"] is True
    for shown in (repr(verdict), verdict._repr_html_()):
        assert "uses the second edition printing of Llamacorn" in shown
        assert all(side["text"] in shown for side in (card["used"], card["other"]))
        assert all(result in shown for result in found["results"].values())


def test_the_other_base_sees_the_same_two_results():
    ours, theirs = (
        uu.load_case(PLAYED, base=base).verdict().printings[0]["results"]
        for base in ("second-edition", "first-edition")
    )
    assert (ours["used"], ours["other"]) == (theirs["other"], theirs["used"])


def test_a_verdict_says_when_the_printing_does_not_matter():
    verdict = uu.load_case(IDLE).verdict()
    assert (verdict.printings[0]["changes"], verdict.printings[0]["results"]) == (False, None)
    assert "With the first edition printing it is the same." in repr(verdict)


def test_a_card_that_plays_alike_in_both_or_is_the_users_has_one_printing():
    assert uu.load_case(IDLE.replace("Llamacorn", "Glitter Bomb")).verdict().printings == []
    mine = "cards: {Llamacorn: {replaces: the printed card, type: magical unicorn}}"
    assert uu.load_case(PLAYED, sets=[mine]).verdict().printings == []


def test_a_real_deck_stays_the_same_deck_under_the_other_printing():
    text = IDLE.replace("[Yay]", "[Claw Machine, unknown]").replace("Narwhal", "The Great Narwhal")
    (found,) = uu.load_case(f"{text}unknown: rest of the deck").verdict().printings
    assert [each["card"] for each in found["cards"]] == ["Llamacorn"]


def test_the_json_has_the_printings(capsys):
    Path("case.yaml").write_text(PLAYED)
    assert main(["verdict", "--json", "--base", "first-edition", "case.yaml"]) == 0
    (found,) = json.loads(capsys.readouterr().out)["printings"]
    assert found["cards"][0]["used"]["title"] == "first edition"


def test_a_page_shows_every_printing():
    second, first = uu.card("llamacorn"), uu.card("llamacorn", base="first-edition")
    assert second.text != first.text
    assert first.printings == {"second-edition": second.text, "first-edition": first.text}
    assert first.text in " ".join(repr(second).split()) and first.text in second._repr_html_()
    assert uu.card("yay").printings == {}


def test_a_page_says_where_its_facts_rest_on_one_list():
    for name in ("Humbug", "Baby Dragoncorn"):
        assert "one list" in repr(uu.card(name)) and "one list" in uu.card(name)._repr_html_()
    assert "one list" not in repr(uu.card("yay"))


def test_a_page_is_of_a_base_that_has_the_card():
    assert "Unicorns, Control" in repr(uu.card("Baby Bearicorn"))
    assert "Baby Bearicorn" not in uu.card("Barbed Wire").graph()


def test_a_card_that_only_lies_in_a_pile_is_not_named():
    piles = "shuffled: [Americorn, Back Kick]\ndiscard: [Mermaid Unicorn]"
    (found,) = uu.load_case(PLAYED + piles).verdict().printings
    assert [each["card"] for each in found["cards"]] == ["Llamacorn"]
    assert uu.load_case(IDLE.replace("Llamacorn, ", "") + piles).verdict().printings == []
