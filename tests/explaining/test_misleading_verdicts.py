"""Tables on which a careless verdict would mislead. Each expectation follows from the rules."""

import pytest

import uu_explore as uu

SIX = "Basic Unicorn x6"
REAL = "unknown: rest of the deck"
UNO = "game: unocorns\ndiscard: [Red 7]\n"


def verdict(moves="", more="", **players):
    """A player is `hand / Stable`."""
    zone = "forehead" if "unocorns" in more else "stable"
    zones = {name: cards.partition("/") for name, cards in players.items()}
    rows = "".join(f"  {n}: {{hand: [{a}], {zone}: [{b}]}}\n" for n, (a, _, b) in zones.items())
    return uu.load_case(f"players:\n{rows}moves: [{moves}]\n{more}").verdict()


def test_the_same_deeds_on_other_occasions_are_another_line():
    told = verdict(
        "Ada plays Unicorn Poison", Ada="Unicorn Poison / Critical Hit", Bo="/ Narwhal, Rhinocorn"
    ).text
    again = told.partition("set off again")[2]
    assert "Narwhal" in again and "Rhinocorn" in again


def test_every_roll_is_told_unless_none_does_anything():
    more = "game: diamond\nphase: diamond\n"
    told = verdict(more=more, Ada="", Bo="").text
    assert all(f"rolls a {number}" in told for number in (1, 2, 3, 4))
    assert verdict(more=more + "vault: []", Ada="", Bo="").headline == "Nothing happens."


@pytest.mark.parametrize(
    ("question", "opening"),
    [("Narwhal in Ada's stable", "Yes"), ("game goes on", "Yes"), ("Narwhal in discard", "No")],
)
def test_a_refused_neigh_leaves_the_card_to_get_in(question, opening):
    moves = "Ada plays Narwhal, Bo plays Super Neigh"
    found = verdict(moves, f"question: {question}", Ada="Narwhal / Yay", Bo="Super Neigh")
    assert found.headline.startswith(f"{opening},") and "is not allowed" in found.headline


def test_a_refused_play_leaves_another_to_be_made():
    more = "question: does Ada win"
    found = verdict("Ada plays Narwhal", more, Ada=f"Narwhal, Rhinocorn / {SIX}", Bo="/ Queen Bee")
    assert found.headline.startswith("That depends on what is done instead")


def test_a_move_after_the_end_is_told_who_won():
    assert "Bo wins" in verdict("Ada plays Yay", Ada="Yay", Bo=f"/ {SIX}, Narwhal").text


def test_a_move_that_is_told_too_late_is_given_its_place():
    table = {"Ada": "Two-For-One / Yay", "Bo": "/ Narwhal, Rhinocorn"}
    moves = "Ada plays Two-For-One, Ada destroys Narwhal, Ada destroys Rhinocorn, Ada sacrifices "
    assert "in time before “Ada destroys Narwhal”" in verdict(moves + "Yay", **table).text
    assert "in time" not in verdict(moves + "Narwhal", **table).text


def test_an_optional_draw_is_not_told_as_sure():
    moves = "Ada plays Narwhal, Bo plays Neigh Thank You"
    assert "Bo may draw a card" in verdict(moves, Ada="Narwhal", Bo="Neigh Thank You").text


def test_only_the_owner_of_the_destroyed_card_may_strike_back():
    found = verdict(
        "Ada plays Chain Lightning", Ada="Chain Lightning / Narwhal", Bo="/ Yay", Cy="/ Rhinocorn"
    )
    assert "Bo or Cy may destroy" in found.text


def test_a_super_neigh_can_be_forestalled_but_not_neighed():
    moves = "Ada plays Narwhal, Cy plays Super Neigh"
    found = verdict(moves, Ada="Narwhal", Bo="Neigh", Cy="Super Neigh")
    assert found.headline == "Cy's Super Neigh stops Narwhal, unless Bo gets a Neigh in first."


def test_a_neigh_that_the_moves_need_is_named():
    found = verdict("Ada plays Narwhal, Ada plays Neigh", Ada="Narwhal, Neigh", Bo="Neigh")
    assert "The moves need 1 untold play: Neigh, by Bo." in found.text


def test_a_net_can_be_neighed_though_the_stable_ends_the_same():
    moves = "Ada plays Unicorn Poison, Ada picks Narwhal, Bo plays Unicorn Net"
    found = verdict(moves, Ada="Unicorn Poison, Neigh", Bo="Unicorn Net / Narwhal")
    assert "Ada could change that with a Neigh." in found.text


def test_a_win_is_found_that_needs_everyone_to_hold_back():
    others = {"Bo": "Stabby", "Cy": "Unicorn Phoenix", "Di": "Rhinocorn", "Ed": "Narwhal"}
    others |= {"Flo": "Dragon Unicorn", "Gus": "Black Knight", "Hal": "Berserkercorn"}
    stables = {name: f"Yay / {card}" for name, card in others.items()}
    found = verdict("Ada plays Unicorn of War", Ada="Unicorn of War / Basic Unicorn x5", **stables)
    assert found.decided and "Ada can win, depending on the players' choices" in found.headline


def test_an_answer_says_that_it_rests_on_blank_cards():
    more = "question: does Ada win"
    found = verdict("Ada plays Narwhal", more, Ada=f"Narwhal / {SIX}", Bo="unknown x5")
    assert found.headline == "Yes, if the unknown cards do nothing: Ada wins."


def test_no_reason_takes_a_real_unknown_card_for_blank():
    moves = "Ada plays Wild Draw Four, Ada names green, Bo challenges"
    table = {"Ada": "Wild Draw Four, unknown x3", "Bo": "Red 2"}
    assert "held no red card" not in verdict(moves, UNO + REAL, **table).text
    blank = verdict(moves, UNO, **table)
    assert "depends on whether Ada holds the colour" in blank.text
    assert "taken to do nothing" in repr(blank)
    table = {"Ada": "unknown x3", "Bo": "", "Cy": ""}
    assert "cannot use" not in verdict("Ada plays Rainbow Unicorn", REAL, **table).text


def test_a_no_says_how_far_it_goes():
    more = "question: can Ada win\nphase: beginning"
    found = verdict(more=more, Ada=f"Narwhal / {SIX}", Bo="")
    assert found.headline == "No: Ada cannot win in this Beginning phase."
    found = verdict("Ada plays Red 1", UNO + "question: does Ada win", Ada="Red 1", Bo="Blue 5")
    assert found.headline == "No: Ada does not win the game."


def test_a_repeated_deed_is_told_once():
    found = verdict("Ada draws", UNO, Ada="Blue 1 / Red 1 x4", Bo="Red 2")
    # The last guess is told with the draw that follows it.
    assert found.text.count("guesses right") == 2 and "(3 times)" in found.text


@pytest.mark.parametrize(
    "question",
    [
        "Can Ada still win?!",
        "has Ada won",
        "Does Ada have 7 unicorns?",
        "does Narwhal end up in Ada's stable",
        "was the last play legal",
    ],
)
def test_a_question_as_people_put_it(question):
    found = verdict("Ada plays Narwhal", f"question: {question}", Ada=f"Narwhal / {SIX}", Bo="")
    assert found.headline.startswith("Yes: ")


def test_who_wins_is_not_taken_for_a_player():
    with pytest.raises(uu.InputError, match="Without one, a verdict says who wins"):
        verdict(more="question: who wins?", Ada="", Bo="")


def test_what_must_be_done_unless_it_is_answered_is_not_told_as_a_choice():
    told = verdict(
        "Ada plays Greedy Flying Unicorn",
        "base: control",
        Ada="Greedy Flying Unicorn",
        Bo="Weeniecorn / Hypnocorn",
    ).text
    assert "Ada draws a card unless Bo uses Hypnocorn" in told


def test_only_the_part_that_is_answered_hangs_on_the_answer():
    told = verdict(
        "Ada plays Mama Unicorn, Ada uses Mama Unicorn",
        "base: control\nnursery: [Baby Pegacorn]",
        Ada="Mama Unicorn, Yoink!",
        Bo="Wishing Well / Pied Pipercorn",
    ).text
    assert "discards Yoink! and brings" in told and "Nursery unless Bo uses Pied Pipercorn" in told


def test_an_effect_that_can_be_declined_as_well_as_answered_stays_a_choice():
    told = verdict(
        "Ada plays Mama Unicorn",
        "base: control\nnursery: [Baby Pegacorn]",
        Ada="Mama Unicorn, Yoink!",
        Bo="Wishing Well / Pied Pipercorn",
    ).text
    assert "Ada may" in told and "unless Bo uses" not in told


def test_a_card_that_has_just_triggered_is_not_said_not_to():
    told = verdict(
        "Ada plays Unicorn Trap", "base: control", Ada="Unicorn Trap", Bo="/ Greedy Flying Unicorn"
    ).text
    assert "Ada draws a card" in told and "does not trigger" not in told


def test_a_seventh_unicorn_that_does_not_count_is_explained():
    told = verdict("Ada plays Narwhal", Ada=f'Narwhal / {SIX}, "Oh, Deer"', Bo="").text
    assert "Nobody wins. Under Oh, Deer, Ada's Unicorns are Reindeer, and count as 0." in told
