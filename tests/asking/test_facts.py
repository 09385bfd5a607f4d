"""Questions of fact. What is expected follows from the rulebook and the cards' own text."""

import pytest

import uu_explore as uu
from uu_explore.cases.house import save_rules
from uu_explore.games.registry import ruleset

MINE = """
cards:
  Wrecking Ball:
    type: magic
    copies: 3
    when played: {destroy: 1 upgrade}
"""


def fact(text, **given):
    hit = uu.ask(text, **given)[0]
    assert hit._is_fact, text
    return hit


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("How many Neighs are in the deck?", "Neigh x14 and Super Neigh x1"),
        ("how many super nays are there", "1 copy of Super Neigh"),
        ("how many cards are in the deck", "114 cards in the deck"),
        ("how many cards in the deck with two players", f"{114 - 32} cards in the deck"),
        ("how many cards are in unocorns", "112 cards"),
        ("how many +4s are in the deck", "4 copies of Wild Draw Four"),
        ("how many red cards are there", f"{1 + 2 * 12} red cards"),
        ("how many diamonds are there", "the Vault, not the deck"),
        ("how many fishing rods", "Adventures has 2"),
        ("how many cards do you start with in unstable unicorns", "dealt 5 cards"),
        ("unocorns how many cards each", "dealt 7 cards"),
        ("how many cards to start with, with 2 players", "an extra Neigh"),
        ("how many unicorns to win with five players", "need 7 Unicorns"),
        ("how many unicorns to win with 6 ppl", "need 6 Unicorns"),
        ("how many points to win", "500 points"),
        ("how many points is a wild", "50 points"),
        ("what's a red 7 worth", "7 points"),
        ("how many unicorns does ginormous count as", "2 Unicorns"),
        ("what type is Yay", "an Upgrade"),
        ("which expansion is flare gun from", "Adventures"),
    ],
)
def test_a_number_or_a_type_comes_from_the_data(text, said):
    assert said in fact(text).answer


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("is a narwhal a unicorn", "yes"),
        ("is a magical unicorn a magic card", "no"),
        ("does super neigh count as a neigh", "yes"),
        ("is there a card that steals upgrades", "yes"),
        ("is there a downgrade that steals unicorns", "no"),
        ("what type is Yay", None),
    ],
)
def test_a_fact_says_yes_or_no_only_to_such_a_question(text, says):
    assert fact(text).says == says


def test_cards_are_found_by_their_effects_and_not_by_their_names():
    hit = fact("which cards destroy Upgrades in the base game")
    by_any_card = {"Glitter Bomb", "Two-For-One"}
    assert set(hit.cards) == {"Chainsaw Unicorn", "Targeted Destruction", *by_any_card}
    assert all(f"{name}*" in hit.answer for name in by_any_card)
    assert set(fact("which cards can't be neighed in the base game").cards) == {
        "Super Neigh",
        "Yay",
    }


def test_own_cards_are_counted_and_listed():
    mine = [uu.load_cards(MINE)]
    assert "Wrecking Ball" in fact("which cards destroy upgrades", sets=mine).answer
    assert "3 copies" in fact("how many wrecking balls are there", sets=mine).answer
    assert "a Magic card" in fact("what type is wrecking ball", sets=mine).answer
    assert "Wrecking Ball" not in fact("which cards destroy upgrades").answer


def test_every_card_has_a_type_and_a_count():
    for game in ("diamond", "unocorns"):
        for name, card in list(ruleset(game).catalogue().items())[::5]:
            if card.type not in ("baby", "basic", "neigh", "wild"):
                assert name in fact(f"what type of card is {name}", game=game).answer
                answer = fact(f"how many copies of {name} are there", game=game).answer
                assert f"{card.copies} cop" in answer, name


def test_a_house_rule_changes_the_number_and_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("UU_EXPLORE_CONFIG", str(tmp_path))
    save_rules("unstable-unicorns", {"unicorns_to_win": 5})
    hit = fact("how many unicorns to win")
    assert hit.answer.startswith("You need 5 Unicorns")
    assert hit.authority == "house"


@pytest.mark.parametrize(
    "text",
    [
        "how many unicorns to win if i have pandamonium",
        "how many neighs can i play",
        "how many cards are left in the deck",
        "do pandas count as unicorns",
        "is narwhal a basic unicorn under blinding light",
        "which cards destroy kittencorn",
        "how many points is ginormous worth",
    ],
)
def test_a_question_with_a_condition_is_not_one_of_fact(text):
    assert not any(hit._is_fact for hit in uu.ask(text))
