"""Ideas of the card language that no printed card, or no case, shows."""

import pytest

import uu_explore as uu


def checked(card, players, more=""):
    mine = uu.load_cards(f"cards: {{Mine: {card}}}")
    case = uu.load_case(f"players: {players}\n{more}", sets=[mine])
    return case.check()


def test_a_card_that_is_passed_along_is_not_passed_again():
    passing = "{each player must: {give: 1 card, to: the player on your left}}"
    assert checked(
        f"{{type: magic, when played: {passing}}}",
        "{Ada: {hand: [Mine, Yay]}, Bo: {hand: [Narwhal]}, Cy: {hand: [Slowdown]}}",
        "moves: [Ada plays Mine]\nexpect: {outcomes: 1, always: "
        "[Yay in Bo's hand; Narwhal in Cy's hand; Slowdown in Ada's hand]}",
    ).passed


def test_each_player_counts_their_own_cards():
    refill = "{each other player must: {discard: your hand, and: {draw: that many cards}}}"
    assert checked(
        f"{{type: magic, when played: {refill}}}",
        "{Ada: {hand: [Mine]}, Bo: {hand: [Yay x3]}, Cy: {hand: [Narwhal]}}",
        "moves: [Ada plays Mine]\nexpect: {always: [3 cards in Bo's hand; 1 card in Cy's hand]}",
    ).passed


def test_a_trigger_can_watch_another_stable():
    watching = "{among: other players' unicorns, that player must: {discard: 1 card}}"
    assert checked(
        f"{{type: upgrade, when one enters: {watching}}}",
        "{Ada: {hand: [Narwhal, Yay]}, Bo: {hand: [Slowdown], stable: [Mine]}}",
        "moves: [Ada plays Narwhal]\n"
        "expect: {always: [0 cards in Ada's hand; Slowdown in Bo's hand]}",
    ).passed


def test_a_replacement_that_discards_nothing_does_not_keep_a_hand_over_its_limit():
    assert checked(
        "{type: upgrade, instead of a discard: {draw: 1 card}}",
        "{Ada: {hand: [Yay x8], stable: [Mine]}, Bo: {}}",
        "phase: end\nexpect: {always: [7 cards in Ada's hand]}",
    ).passed


def test_an_instant_out_of_its_time_is_refused_with_its_own_occasion():
    case = uu.load_case("""
base: control
players: {Ada: {hand: [Weeniecorn]}, Bo: {hand: [Bulletproof Vest]}}
moves: [Ada plays Weeniecorn, Bo plays Bulletproof Vest]
""")
    verdict = str(case.verdict())
    assert "destroy of one of your cards" in verdict and "sacrifice" not in verdict


@pytest.mark.parametrize(
    ("loan", "cause"),
    [
        ("{card: Yay, from: Bo, to: Ada, by: Unicorn Lasso}", "must be in Ada's Stable"),
        ("{card: Narwhal, from: Bo, to: Ada, by: Narwhal}", "borrows nothing"),
        ("{card: Narwhal, from: Ada, to: Ada, by: Unicorn Lasso}", "one player to another"),
        ("{card: Narwhal, from: Bo}", "needs 'card', 'from', 'to' and 'by'"),
    ],
)
def test_a_loan_that_cannot_be_is_refused(loan, cause):
    table = "base: first-edition\nplayers: {Ada: {stable: [Unicorn Lasso, Narwhal]}, Bo: {}}"
    with pytest.raises(uu.InputError, match=cause):
        uu.load_case(f"{table}\nloans: [{loan}]")


def test_a_loop_ends_though_it_piles_up_triggers():
    """With every hand empty Hex goes round, and sets off Glass Half Full on each round."""
    case = uu.load_case("""
base: control
phase: end
players: {Ada: {stable: [Hex]}, Bo: {stable: [Glass Half Full]}}
""")
    outcomes = case.outcomes()
    assert outcomes.complete
    assert "the loop ends" in str(case.verdict())
