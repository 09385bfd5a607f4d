"""The further sets change nothing that a user wrote before them."""

import json
import pickle
from collections import Counter
from pathlib import Path

import pytest

import uu_explore as uu
from uu_explore.cases.house import house_file
from uu_explore.cases.reading.names import card_names
from uu_explore.core.words import name_words
from uu_explore.games.registry import ruleset

FIXTURES = Path(__file__).parent.parent / "fixtures" / "decks-1"
SHORT_NAMES = json.loads((FIXTURES / "short-names.json").read_text(encoding="utf-8"))


def own(name, more=""):
    return uu.load_cards(
        f"{more}cards: {{{name}: {{type: magic, when played: {{draw: 9 cards}}}}}}"
    )


def hand(text, **keys):
    case = uu.load_case(f"players: {{Ada: {{hand: [{text}]}}, Bo: {{}}}}", **keys)
    return case.game().view("Ada").cards("hand")


def deck(**keys):
    return {page.name: page.copies for page in uu.cards(**keys)}


@pytest.mark.parametrize("game", ["unstable-unicorns", "diamond"])
def test_every_short_name_of_the_first_release_means_what_it_did(game):
    names = card_names(ruleset(game))
    meant = {short: card for card, shorts in SHORT_NAMES.items() for short in shorts}
    assert len(meant) > 500
    assert {short: names.find(short) for short in meant} == meant


def test_every_card_is_found_by_its_whole_name_on_every_base():
    for base in ruleset("diamond").bases:
        names = card_names(ruleset("diamond").with_base(base))
        assert [card for card in names.catalogue if names.find(card.lower()) != card] == []


def test_a_short_name_is_first_a_card_of_the_base():
    assert hand("lasso, chainsaw") == ("Chainsaw Unicorn", "Rainbow Lasso")
    assert uu.card("lasso").name == "Rainbow Lasso"
    for base in ("first-edition", "control", "chaos"):
        names = card_names(ruleset("unstable-unicorns").with_base(base))
        words = [(word, card) for card in deck(base=base) for word in set(name_words(card))]
        uses = Counter(word for word, _ in words)
        meant = {word: card for word, card in words if uses[word] == 1 and not names.exact(word)}
        assert meant and {word: names.find(word) for word in meant} == meant


def test_a_users_card_hides_a_later_card_of_ours():
    mine = own("Humbug")
    assert uu.card("humbug", sets=[mine]).text == "Draw 9 cards."
    assert deck(sets=["christmas", mine])["Humbug"] == 1


def test_a_users_card_keeps_a_short_name_that_is_a_later_cards_whole_name():
    assert hand("humbug", sets=[own("Big Humbug")]) == ("Big Humbug",)


def test_that_later_card_is_written_with_its_set_and_so_stays_itself():
    text = "players: {Ada: {hand: [humbug, Humbug (christmas)]}, Bo: {hand: [Neigh]}}"
    game = uu.load_case(text, sets=[own("Big Humbug")]).game()
    game = game.choose("Ada plays Humbug into Bo's stable")
    game.save("game.yaml")
    assert uu.load_game("game.yaml") == game
    for again in (uu.load_game("game.yaml"), uu.load_case(game.as_case()).game()):
        assert again.choose("Bo passes").view("Ada").cards("stable", "Bo") == ("Humbug",)


def test_a_users_set_called_christmas_is_still_theirs():
    text = "players: [Ada, Bo]\nunknown: rest of the deck with christmas"
    sizes = [
        len(uu.load_case(text, sets=[own("Jane", name)]).game().view("Ada").cards("deck"))
        for name in ("name: christmas\n", "name: other\n")
    ]
    assert sizes[0] < sizes[1]


def test_all_expansions_are_the_four_that_there_were():
    def size(sets):
        case = uu.load_case(f"players: [Ada, Bo, Cy]\nunknown: rest of the deck with {sets}")
        return len(case.game().view("Ada").cards("deck"))

    assert size("all") == size("adventures, dragons, rainbow apocalypse, unicorns of legend")


def test_a_shared_case_stays_on_the_second_edition_whatever_its_readers_box():
    shared = uu.load_case("players: {Ada: {hand: [Llamacorn]}, Bo: {}}").game().as_case()
    assert "base" not in shared and "starting_hand" not in shared
    uu.house_rules({"starting_hand": 3}, base="first-edition")
    assert "second edition" in repr(uu.load_case(shared))
    assert "house rules" not in repr(uu.load_case(shared).verdict())


def stored(name):
    saved = uu.load_game(FIXTURES / f"{name}.yaml")
    assert saved == pickle.loads((FIXTURES / f"{name}.pickle").read_bytes())
    return saved


def test_a_stored_game_keeps_its_copies_and_its_starting_hand():
    game = stored("game-with-copies")
    # Ada has had her Draw phase.
    assert [len(game.view(each).cards("hand")) for each in game.players] == [3 + 1, 3, 3]
    assert "copies:\n  Neigh: 0\n  Yay: 5\n" in game.as_case()


def test_a_stored_game_keeps_its_base():
    """Only the first edition's Llamacorn shuffles the discard pile into the deck."""
    game = stored("game-on-a-base")
    while game.question.kind != "action":
        game = game.choose(game.question.options[0])
    assert game.view("Ada").cards("discard") == ()


def test_the_stored_case_cards_and_house_rules_open():
    assert uu.load_case(FIXTURES / "case.yaml").check().passed
    assert uu.card("good deal", sets=[FIXTURES / "cards.yaml"]).text == "Draw 4 cards."
    house_file().parent.mkdir(exist_ok=True)
    house_file().write_bytes((FIXTURES / "house-rules.yaml").read_bytes())
    assert uu.house_rules()["unstable-unicorns"] == {"base": "first-edition", "starting_hand": 3}
