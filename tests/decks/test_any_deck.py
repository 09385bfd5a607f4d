"""A base, changed copies, a replaced card and the starting hand, wherever a game is made."""

import json
import pickle
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

import uu_explore as uu
from uu_explore.api.game import state_of
from uu_explore.cases.saving.sharing import standalone_text
from uu_explore.cli import main

BASES = ("second-edition", "first-edition", "control", "chaos")
BIG_DEAL = "cards: {Good Deal: {replaces: the printed card, type: magic, when played: {draw: 4}}}"
LLAMA = "players: {Ada: {hand: [Llamacorn]}, Bo: {}}\n"


def cards_in(game):
    return Counter(face.name for face in state_of(game).line.machine.faces)


def played(game, answers):
    for _ in range(answers):
        game = game.choose(game.question.options[0])
    return game


def command(capsys, *words):
    status = main(list(words))
    return status, *capsys.readouterr()


@pytest.mark.parametrize("base", BASES)
@pytest.mark.parametrize("players", [2, 3])
def test_a_game_has_the_cards_that_are_listed(base, players):
    keys = {"base": base, "sets": ["christmas"], "players": players}
    assert cards_in(uu.new_game(**keys)) == {it.name: it.copies for it in uu.cards(**keys)}
    assert bool(uu.cards(type="basic", **keys)) == (players == 3)


def test_the_two_player_deck_follows_its_editions_list():
    assert cards_in(uu.new_game())["Glitter Bomb"] == 2
    assert "Glitter Bomb" not in cards_in(uu.new_game(base="first-edition"))


def test_diamond_can_be_played_on_another_base():
    cards = cards_in(uu.new_game("diamond", 3, base="first-edition"))
    assert cards["Prismawing"] == 1 and "Rainbow Lasso" not in cards


def test_copies_ban_add_and_overrule_the_two_player_list():
    cards = cards_in(uu.new_game(copies={"neigh": 0, "Yay": 4, "Humbug": 2}))
    assert (cards["Neigh"], cards["Yay"], cards["Humbug"], cards["Super Neigh"]) == (0, 4, 2, 1)


@pytest.mark.parametrize("size", [0, 3, 9])
def test_the_starting_hand_is_an_option(size):
    game = uu.new_game(options={"starting_hand": size}, copies={"Neigh": 0})
    assert len(game.view("Bo").cards("hand")) == size
    with_neigh = uu.new_game(options={"starting_hand": size})
    assert len(with_neigh.view("Bo").cards("hand")) == size + 1


def test_a_replaced_card_keeps_its_copies_and_only_in_that_game():
    text = BIG_DEAL.replace("Good Deal", "unicorn poison")
    assert cards_in(uu.new_game(sets=[text])) == cards_in(uu.new_game())
    page = uu.card("poison", sets=[text])
    assert (page.name, page.text, page.copies, page.rulings) == (
        "Unicorn Poison", "Draw 4 cards.", 3, (),
    )  # fmt: skip
    assert uu.card("poison").text != page.text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BIG_DEAL.replace("replaces: the printed card,", ""), "add 'replaces: the printed card'"),
        (BIG_DEAL.replace("Good Deal", "Good Dael"), "no printed card .* 'Good Deal'"),
        (BIG_DEAL.replace("type:", "copies: 2, type:"), "as many copies as the deck had"),
    ],
)
def test_a_card_is_redefined_only_on_purpose(text, cause):
    with pytest.raises(uu.InputError, match=cause):
        uu.load_cards(text)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"base": "third"}, "base cannot be 'third'"),
        ({"game": "unocorns", "base": "chaos"}, "only the one deck"),
        ({"game": "unocorns", "copies": {"Red 7": 0}}, "only the one deck"),
        ({"sets": ["chaos"]}, "whole deck, not an expansion"),
        ({"copies": {"Nay": 0}}, "no card is called 'Nay'"),
        ({"copies": {"Neigh": -1}}, "from 0 to 100"),
        ({"copies": {"Neigh": 1, "neigh": 2}}, "given twice"),
        ({"copies": ["Neigh"]}, "such as 'Neigh: 0'"),
        ({"copies": {"Reaper": 1}}, "only for .* Diamond"),
        ({"copies": {"Baby Unicorn": 0}}, "needs a Baby Unicorn, and the Nursery has 1"),
        ({"players": 8, "options": {"starting_hand": 15}}, "114 cards, too few to deal 120"),
    ],
)
def test_a_deck_that_cannot_be_is_refused(keys, cause):
    with pytest.raises(uu.InputError, match=cause):
        uu.new_game(**keys)


def test_a_game_carries_its_deck_into_every_stored_form():
    keys = {"base": "first-edition", "copies": {"Neigh": 0, "Good Deal": 9}, "seed": 4}
    game = uu.new_game(options={"starting_hand": 2}, sets=["christmas", BIG_DEAL], **keys)
    game = played(game, 12)
    game.save("game.yaml")
    uu.house_rules(base="chaos")
    assert uu.load_game("game.yaml") == game == pickle.loads(pickle.dumps(game))
    for again in (uu.load_game("game.yaml", position=True), uu.load_case(game.as_case()).game()):
        rules = state_of(again).rules
        assert (rules.base, rules.copies) == ("first-edition", keys["copies"])
        assert rules.catalogue()["Good Deal"].text == "Draw 4 cards."
        assert state_of(again).start.options["starting_hand"] == 2
        again.save("again.yaml")
        assert uu.load_game("again.yaml") == again


def test_the_rest_of_the_deck_is_the_cases_own():
    case = uu.load_case(f"{LLAMA}base: first-edition\ncopies: {{Neigh: 0}}\nunknown: the deck")
    listed = uu.cards(base="first-edition", copies={"Neigh": 0}, players=2)
    assert cards_in(case.game()) == {page.name: page.copies for page in listed}


def test_a_real_deck_says_which_base_has_a_card():
    text = "players: {Ada: {stable: [Baby Bearicorn]}, Bo: {}}\nunknown: rest of the deck"
    with pytest.raises(uu.InputError, match=r"line 2: .* add 'base: control'"):
        uu.load_case(text)


def test_a_base_given_with_a_case_is_written_into_it():
    case = uu.load_case(LLAMA, base="first")
    assert "first edition" in repr(pickle.loads(pickle.dumps(case)))
    with pytest.raises(uu.InputError, match="the case's base is first-edition"):
        uu.load_case(case.text, base="chaos")


def test_a_saved_box_applies_until_another_is_named():
    uu.house_rules(base="first-edition")
    case = uu.load_case(LLAMA)
    assert "base: first-edition" in case.outcomes().notes[0]
    made = (case, uu.new_game(), uu.card("llamacorn"), uu.cards(), uu.simulate(games=1))
    assert all("Unicorns, first edition" in repr(each) for each in made)
    assert "second edition" in repr(uu.new_game(base="second-edition"))
    assert "second edition" in repr(uu.load_case("neigh-a-neigh"))
    shared, pickled = standalone_text(case._data), pickle.dumps(case)
    assert dict(uu.house_rules({"base": None})) == {}
    assert "first edition" in repr(uu.load_case(shared))
    assert "first edition" in repr(pickle.loads(pickled))


def test_simulations_play_the_deck_and_say_how_they_differ():
    keys = {"games": 4, "seed": 1, "progress": False}
    with ThreadPoolExecutor(1) as pool:
        changed = uu.simulate(base="chaos", copies={"Neigh": 0}, executor=pool, **keys)
    assert "Neigh" not in cards_in(changed.replay(3))
    sentence = changed.compare(uu.simulate(**keys)).sentence
    assert "Chaos, no Neigh. Other: Unstable Unicorns, second edition, the printed" in sentence


def test_a_tournament_plays_the_deck():
    def wants_its_deck(view):
        assert "Chaos" in repr(view) and "Neigh" not in view.cards("hand")
        return view.question.options[0]

    result = uu.tournament([wants_its_deck, "random"], games=2, base="chaos", copies={"Neigh": 0})
    assert (result.withdrawn, result.standings[0].games) == ({}, 2)


def test_the_commands_take_a_deck(capsys):
    deck = "--base", "first-edition", "--copies", "Neigh=0, Neigh, Mate!=2", "--copies", "yay=3"
    status, out, _ = command(capsys, "simulate", "--games", "1", "--json", *deck)
    totals = json.loads(out)
    assert (status, totals["base"]) == (0, "first-edition")
    assert totals["copies"] == {"Neigh": 0, "Neigh, Mate!": 2, "Yay": 3}
    assert "NAME=N" in command(capsys, "simulate", "--copies", "Neigh")[2]
    assert "base: chaos" in command(capsys, "house", "--base", "chaos")[1]
    assert "first-edition set" in command(capsys, "card", "llamacorn", "--base", "first")[1]


@pytest.mark.parametrize("base", BASES)
def test_a_cases_nursery_has_the_babies_of_its_base(base):
    nursery = uu.load_case(LLAMA, base=base).game().view("Ada").cards("nursery")
    assert Counter(nursery) == {page.name: page.copies for page in uu.cards(base=base, type="baby")}
