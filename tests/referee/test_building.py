"""Setting up a table by its controls, and the verdict that follows."""

import pytest
from support.referee import Visitor

import uu_explore as uu
from uu_explore.api.case import file_of
from uu_explore.cases.library import rulings
from uu_explore.core.table import Spot
from uu_explore.screens.referee.editing.position import add_cards, remove_cards

COMMENTED = """\
# From Friday's game
Title: Does Stabby strike back?
answer: He may.
players:
  Ada: {hand: [poison], stable: [Basic Unicorn]}  # she was ahead
  Bo:
    stable: stabby
naps: [Bo]
deck_bottom: [Yay]
# what happened
moves: [Ada plays poison, Ada picks stabby]
expect:
  always: [Unicorn Poison in discard]
  possible: [Ada has 0 unicorns; 0 cards in Ada's hand]
"""


def building(game="Unicorns"):
    return Visitor().press("Set up").press(game)


def outcomes(visitor):
    return list(uu.load_case(visitor.text).outcomes())


@pytest.mark.parametrize("game", ["Unicorns", "Diamond", "UNOcorns"])
def test_players_start_with_unknown_cards_and_no_verdict(game):
    visitor = building(game)
    assert visitor.words.count("3 unknown") == 2
    assert "Name the card that was played" in visitor.words


def test_a_played_card_is_one_of_the_unknown_and_a_neigh_comes_from_the_other_player():
    visitor = building().put("Bo", "stable", "stabby").do("play", "poison").do("play", "nay")
    (end,) = outcomes(visitor)
    assert end["discard"] == ["Neigh", "Unicorn Poison"]
    assert end["hands"] == {"Ada": ["unknown"] * 2, "Bo": ["unknown"] * 2}


def test_a_neigh_may_be_told_after_the_target():
    visitor = building().put("Bo", "stable", "stabby").do("play", "poison")
    visitor.press("Ada picks Bo's Stabby").do("play", "Neigh")
    (end,) = outcomes(visitor)
    assert "Stabby the Unicorn" in end["stables"]["Bo"]


def test_a_move_that_names_nobody_is_by_the_player_who_is_asked():
    visitor = building().put("Bo", "stable", "Narwhal").do("play", "poison")
    assert "- Ada picks Narwhal" in visitor.do("play", "picks narwhal").text


def test_an_illegal_move_is_offered_with_its_reason_and_can_be_ruled_on():
    visitor = building().put("Bo", "stable", "kittencorn").do("play", "poison")
    assert "Not allowed: Ada picks Bo's Magical Kittencorn" in visitor.words
    visitor.press("✕ Not allowed: Ada picks Bo's Magical Kittencorn")
    assert uu.load_case(visitor.text).outcomes().refused.rule == "immunity"
    assert "cannot be destroyed by Magic" in visitor.verdict


def test_a_response_that_is_never_asked_for_is_offered_as_not_allowed():
    visitor = building().put("Ada", "stable", "Yay").put("Bo", "hand", "Neigh").do("play", "poison")
    assert "Not allowed: Bo plays Neigh" in visitor.words


def test_unocorns_offers_each_card_in_hand_legal_or_not():
    visitor = building("UNOcorns").put("Ada", "hand", "Blue 7, Green 2")
    assert "Not allowed: Ada plays Green 2" in visitor.words
    visitor.press("Ada plays Blue 7")
    assert {end["colour"] for end in outcomes(visitor)} == {"blue"}


def test_a_wild_top_card_keeps_the_colour_until_another_is_chosen():
    visitor = building("UNOcorns").put(None, "discard", "Wild").press("● blue").do("play", "Blue 1")
    assert outcomes(visitor)[0]["discard"] == ["Blue 1", "Wild"]
    assert visitor.put(None, "discard", "Green 1").notice is None


def test_the_case_runs_on_to_a_move_in_a_later_phase():
    visitor = building().put("Ada", "stable", "Double Dutch").press("Start")
    visitor.do("play", "Ada plays Narwhal").do("play", "Ada plays Yay")
    assert all({"Narwhal", "Yay"} <= set(end["stables"]["Ada"]) for end in outcomes(visitor))
    assert outcomes(visitor)


def test_changes_keep_comments_claims_and_keys_that_have_no_control():
    visitor = Visitor(COMMENTED).press("Change the cards").put("Bo", "hand", "Neigh")
    for kept in COMMENTED.splitlines()[:3] + COMMENTED.splitlines()[7:] + ["# she was ahead"]:
        assert kept in visitor.text
    assert "also sets naps and deck_bottom" in visitor.words
    assert visitor.press("↶ Undo").text == COMMENTED


def test_an_answer_written_for_another_position_is_not_shown():
    visitor = Visitor(COMMENTED)
    assert "He may." in visitor.verdict
    visitor.press("Change the cards").put("Bo", "stable", "Yay")
    assert uu.load_case(visitor.text).check()
    assert "He may." not in visitor.verdict
    assert "He may." not in visitor.press("Forum text").file[1]


@pytest.mark.parametrize("name", ["<b>Zoë</b>", "No", "007", "Yay", 'A "B": \\1 #c'])
def test_a_new_name_reaches_the_moves_and_claims(name):
    visitor = Visitor(COMMENTED).press("Change the cards").do("rename", "Ada", name)
    assert visitor.notice is None
    case = uu.load_case(visitor.text)
    assert case.check() and case.game().players == (name, "Bo")
    assert "<b>Zo" not in visitor.html


def test_a_case_on_one_line_can_be_changed():
    visitor = Visitor("{title: T, players: [Ada, Bo], phase: draw}").put("Bo", "stable", "Yay")
    assert uu.load_case(visitor.text).title == "T"
    assert outcomes(visitor)[0]["stables"]["Bo"] == ["Yay"]


@pytest.mark.parametrize(
    ("request_", "said"),
    [
        (("add", "stable", "Bo", "Neigh"), "cannot be in Bo's Stable"),
        (("add", "hand", "Bo", "stabbby"), "Did you mean 'Stabby the Unicorn'"),
        (("add", "hand", "Bo", "Gamercorn"), "We do not have Gamercorn"),
        (("add", "hand", "Bo", "Red 7"), "Choose that game"),
        (("add", "hand", "Bo", "Neigh x9999"), "limit"),
        (("rename", "Bo", "ada"), "Two players"),
        (("rename", "Bo", ""), "name must have"),
        (("option", "hand_limit", "lots"), "whole number"),
        (("play", "Neigh x2"), "one at a time"),
    ],
)
def test_a_slip_is_explained_and_changes_nothing(request_, said):
    visitor = building()
    before = visitor.text
    assert said in visitor.do(*request_).notice
    assert visitor.text == before


@pytest.mark.parametrize("ruling", list(rulings())[::12])
def test_a_card_added_and_taken_away_leaves_a_ruling_as_it_was(ruling):
    case = file_of(uu.load_case(ruling))
    hand = Spot("hand", case.position.players[-1])
    again = remove_cards(add_cards(case, hand, "unknown"), hand, "unknown")
    assert (again.title, again.answer, again.moves) == (case.title, case.answer, case.moves)
    assert list(uu.load_case(again.text).outcomes()) == list(uu.load_case(ruling).outcomes())


def test_a_cases_own_cards_are_completed_and_kept():
    own = "cards:\n  Windfall:\n    type: magic\n    when played:\n      draw: 2 cards\n"
    visitor = Visitor(f"{own}players: [Ada, Bo]\n").press("Change the cards")
    assert "Windfall" in [name for name, *_ in visitor.drawing["cards"]]
    assert visitor.do("play", "windfall").text.startswith(own)
    assert outcomes(visitor)[0]["hands"]["Ada"] == ["unknown"] * 2


def verdict_and_case(visitor):
    case = file_of(uu.load_case(visitor.text))
    return visitor.words.partition("3. The verdict")[2], case.position, case.options, case.until


@pytest.mark.parametrize(
    ("game", "plays"),
    [
        ("Unicorns", ["poison", "nay", "super neigh"]),
        ("Unicorns", ["poison", "picks stabby", "nay", "nay"]),
        ("Diamond", ["Narwhal", "Bo plays Yay", "Ada plays Narwhal"]),
        ("UNOcorns", ["red +2", "blue +2", "draw"]),
    ],
)
def test_taking_back_a_move_leaves_the_case_as_it_was_before_the_move(game, plays):
    visitor, before = building(game), []
    if game != "UNOcorns":
        visitor.put("Bo", "stable", "stabby")
    for typed in plays:
        before.append(verdict_and_case(visitor))
        assert visitor.do("play", typed).notice is None
    for place in reversed(range(len(plays))):
        assert verdict_and_case(visitor.do("remove_move", place)) == before[place]


def test_taking_back_a_move_leaves_the_cards_that_were_put_in_hands():
    visitor = building().put("Ada", "hand", "Narwhal").do("play", "Narwhal").do("play", "Neigh")
    visitor.put("Bo", "hand", "Neigh").do("rename", "Bo", "Cy")
    visitor = Visitor(kept=visitor.kept).do("remove_move", 1).do("remove_move", 0)
    cards = file_of(visitor.widget.case).position.cards
    assert cards[Spot("hand", "Ada")].count("Narwhal") == 1
    assert cards[Spot("hand", "Cy")].count("Neigh") == 1


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        (["draw"], "Ada draws"),
        (["Draws a card"], "Ada draws"),
        (["Bo drew"], "Bo draws"),
        (["draw", "pass"], "Ada passes"),
        (["draw four"], "Ada plays Wild Draw Four"),
        (["play red +2"], "Ada plays Red Draw Two"),
        (["Bo plays +4"], "Bo plays Wild Draw Four"),
        (["+4", "name green"], "Ada names green"),
        (["+4", "name green", "challenge"], "Bo challenges"),
        (["+4", "challenged"], "Bo challenges"),
        (["+4", "name green", "accept"], "Bo accepts"),
        (["red 1", "call uno"], "Ada calls UNO"),
        (["red 1", "catch ada"], "Bo catches Ada"),
    ],
)
def test_the_play_box_takes_the_words_of_any_move(typed, move):
    visitor = building("UNOcorns")
    for words in typed:
        assert visitor.do("play", words).notice is None
    assert str(file_of(visitor.widget.case).moves[-1]) == move


def test_leaving_diamond_takes_the_diamonds_and_the_die_away_and_says_so():
    visitor = (
        building("Diamond").put("Bo", "stable", "Reaper, Yay").press("Die").press("Ada rolls 1")
    )
    before = visitor.text
    assert "Reaper and 1 move" in visitor.press("Unicorns").notice
    case = file_of(visitor.widget.case)
    assert (case.position.cards[Spot("stable", "Bo")][1:], case.moves) == (("Yay",), ())
    assert visitor.press("↶ Undo").text == before


def test_a_change_of_game_has_a_notice_only_if_something_is_lost():
    assert building("Diamond").press("Unicorns").press("UNOcorns").notice is None
    assert "new table" in building().put("Bo", "stable", "Yay").press("UNOcorns").notice


def test_a_question_is_answered_first_and_follows_the_case():
    visitor = Visitor("players: {Ada: {hand: [Narwhal]}, Bo: }\nmoves: [Ada plays Narwhal]")
    visitor.do("edit").do("question", "can Bo win?")
    assert "No: Bo" in visitor.verdict
    visitor.do("rename", "Bo", "Cy")
    assert "No: Cy" in visitor.verdict and "can Cy win?" in visitor.drawing["shared_text"]
    visitor.do("question", "is the last move allowed")
    assert "Yes: " in visitor.verdict
    assert "question" not in visitor.do("remove_move", 0).text


def test_a_crowded_table_lists_its_outcomes_only_when_asked():
    seats = "".join(f"  P{n}: {{hand: [Yay, Slowdown, Narwhal, Good Deal]}}\n" for n in range(5))
    visitor = Visitor(f"players:\n  Ada: {{hand: [Llamacorn]}}\n{seats}moves: Ada plays Llamacorn")
    assert "Llamacorn gets in" in visitor.verdict and "What if…" not in visitor.words
    assert not visitor.requests("Search on")
    assert "What if…" in visitor.press("Show the choices that matter").words
