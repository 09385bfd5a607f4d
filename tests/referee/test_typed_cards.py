"""Typing in a card that we lack, choosing a box, and keeping the adult set out of sight."""

import pytest
from support.referee import Visitor

import uu_explore as uu

HAILSTORM = "Hailstorm", "Magic card", "1", "Each player (including you) must SACRIFICE 2 cards."
ADULT = "Twinkicorn"


@pytest.fixture
def visitor():
    return Visitor().press("Set up")


def take_offer(visitor):
    words, request = visitor.reply["notice"]["offer"]
    assert words == "Type what the card says"
    return visitor.do(*request)


def completed(visitor):
    return [name for name, _, _ in visitor.drawing["cards"]]


@pytest.mark.parametrize("typed", ["hailstrom", "Ada plays hailstrom"])
def test_an_unknown_card_is_typed_in_and_then_played(visitor, typed):
    visitor.put("Ada", "stable", "Narwhal").put("Bo", "stable", "Narwhal")
    take_offer(visitor.do("play", typed)).do("write_card", *HAILSTORM)
    assert "Each player must sacrifice 2 cards." in visitor.words
    visitor.press("Use this card")
    assert "Use this card" not in visitor.words and "Hailstorm" in completed(visitor)
    claim = "expect: {possible: [Bo has 0 unicorns]}\n"
    assert "SACRIFICE" not in visitor.drawing["shared_text"]
    assert uu.load_case(visitor.drawing["shared_text"] + claim).check().passed


def test_words_that_are_not_understood_are_marked_and_nothing_is_used(visitor):
    before = visitor.widget.case.text
    take_offer(visitor.put("Bo", "hand", "2 Hailstorm"))
    assert 'value="Hailstorm"' in visitor.html
    visitor.do("write_card", "Hailstorm", "Magic card", "1", "DRAW a card, then <i>sing</i>.")
    assert "<mark>&lt;i&gt;sing&lt;/i&gt;</mark>" in visitor.html
    assert visitor.do("use_card").widget.case.text == before


def test_a_card_is_corrected_by_typing_it_again_and_can_replace_one_of_ours(visitor):
    for card in (HAILSTORM, ("hailstorm", "Magic card", "2", "DRAW 4 cards.")):
        visitor.press("Type in a card").do("write_card", *card).press("Use this card")
    visitor.press("Type in a card").do("write_card", "good deal", "Magic card", "1", "DRAW 9 cards")
    assert "replaces the printed card" in visitor.words
    visitor.press("Use this card")
    assert "Draw 9 cards." in visitor.do("page", "card", "Good Deal").words
    assert "Draw 4 cards." in visitor.do("page", "card", "hailstorm").words
    assert "sacrifice" not in visitor.widget.case.text


def test_cards_of_a_type_that_needs_declaring_stand_beside_the_others(visitor):
    big = "Big Sue", "Ultimate Unicorn", "1", "This card counts for 3 Unicorns."
    for card in (big, HAILSTORM, ("Big Al", *big[1:]), big):
        visitor.press("Type in a card").do("write_card", *card).press("Use this card")
    assert {"Big Sue", "Big Al", "Hailstorm"} <= set(completed(visitor))


def test_a_question_about_a_card_that_we_lack_is_asked_again_with_it():
    visitor = Visitor().do("ask", "can I neigh Gamercorn?").press("Type what the card says")
    text = "When this card enters your Stable, DRAW 4 cards."
    visitor.do("write_card", "Gamercorn", "Magical Unicorn", "1", text).press("Use this card")
    assert "Not covered" not in visitor.words and "Yes" in visitor.words


def test_a_name_that_fits_several_cards_gets_no_offer(visitor):
    assert "offer" not in visitor.put("Bo", "stable", "flying").reply["notice"]


def test_the_box_decides_the_printing_and_holds_for_the_next_table(visitor):
    visitor.put("Bo", "stable", "Slowdown").do("base", "first-edition")
    assert "base: first-edition" in visitor.text and "cannot play Instants" in visitor.html
    assert "base: first-edition" in visitor.press("Start again").text
    visitor.do("browse", "unstable-unicorns", "card")
    assert "You cannot play Instants" in visitor.words
    visitor.do("box", "second-edition")
    assert "Slowdown You cannot play Neighs" in visitor.words


def test_the_box_is_saved_with_the_house_rules(visitor):
    visitor.do("base", "chaos").press("Save as house rules")
    fresh = Visitor().press("Set up")
    assert '<option value="chaos" selected' in fresh.html
    assert '<option value="second-edition" selected' in fresh.do("base", "second-edition").html


def test_adult_names_are_shown_only_once_the_set_is_asked_for(visitor):
    visitor.do("unknowns", "real").put("Bo", "hand", ADULT[:-1])
    assert ADULT not in visitor.notice and ADULT not in completed(visitor)
    assert "nsfw" not in visitor.html.lower()
    for kind in ("ruling", "rule", "card"):
        assert ADULT not in visitor.do("browse", "unstable-unicorns", kind).html
    assert ADULT in visitor.do("narrow", "NSFW").html
    assert ADULT in completed(visitor.press("Set up"))
    assert ADULT not in visitor.press("Browse").press("Hide the adult cards").html


def test_a_case_with_an_adult_card_completes_the_others(visitor):
    assert ADULT in completed(visitor.put("Bo", "hand", "Unicorgy"))
