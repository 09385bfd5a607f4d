"""A user's own card, type or set keeps its meaning when the game gains one of that name."""

import json
import pickle
from pathlib import Path

import pytest

import uu_explore as uu

DRAWS = "{type: magic, when played: {draw: 7 cards}}"
RELEASED = Path(__file__).parent.parent / "fixtures" / "own-names-1"


@pytest.mark.parametrize("name", ["Puppicorn", "the wishing-well", "Summoning Ritual", "Unicorgy"])
def test_a_card_with_a_newer_built_in_name_is_still_the_users(name, tmp_path):
    mine = uu.load_cards(f"cards: {{{name}: {DRAWS}}}")
    case = uu.load_case(
        f"cards: {{{name}: {DRAWS}}}\nplayers: {{Ada: {{hand: [{name}]}}, Bo: {{}}}}\n"
        f"moves: [Ada plays {name}]\nexpect: {{always: [Ada has 7 cards]}}"
    )
    assert case.check().passed
    assert uu.card(name, sets=[mine]).text == "Draw 7 cards."
    game = uu.new_game(players=3, seed=1, sets=[mine], base="first-edition")
    game.save(tmp_path / "game.yaml")
    assert uu.load_game(tmp_path / "game.yaml") == pickle.loads(pickle.dumps(game)) == game


def test_a_type_with_a_newer_built_in_name_is_still_the_users():
    mine = uu.load_cards(
        "types: {ultimate unicorn: {is never: stolen}}\ncards: {Big Sue: {type: ultimate unicorn}}"
    )
    assert "never stolen" in mine.cards["Big Sue"]


def test_a_printed_card_is_replaced_only_on_purpose():
    card = "cards: {Good Deal: {type: Magic card, text: DRAW 7 cards.%s}}"
    with pytest.raises(uu.InputError, match="replaces: the printed card"):
        uu.load_cards(card % "")
    mine = uu.load_cards(card % ", replaces: the printed card")
    assert "Good Deal (magic, replaces the printed card). Draw 7 cards." in repr(mine)


def test_what_the_release_stored_under_such_names_means_the_same():
    hands = json.loads((RELEASED / "hands.json").read_text())
    pickled_game, pickled_case = (
        pickle.loads((RELEASED / f"{name}.pickle").read_bytes()) for name in ("game", "case")
    )
    for game in (uu.load_game(RELEASED / "game.yaml"), pickled_game):
        assert {player: list(game.view(player).cards("hand")) for player in hands} == hands
    for case in (uu.load_case(RELEASED / "case.yaml"), pickled_case):
        assert case.check().passed
