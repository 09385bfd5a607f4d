"""The JSON Schema is current, fits the shipped sets, and agrees with the reader."""

import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator
from support.own_cards import GUIDE, ROOT, one_card, refusal
from support.random_cards import random_card

import uu_explore as uu
from uu_explore.core.chance import Dice
from uu_explore.core.document import read_document
from uu_explore.games.unicorns.cards import vocabulary
from uu_explore.games.unicorns.cards.read_sets import (
    built_in_cards,
    built_in_sets,
    check_named_cards,
)
from uu_explore.games.unicorns.cards.schema import card_set_schema
from uu_explore.render.text.card_reference import card_reference

SCHEMA = json.loads((ROOT / "cards/card-set.schema.json").read_text("utf-8"))
VALIDATOR = Draft7Validator(SCHEMA)
SHIPPED = sorted((ROOT / "cards/sets").glob("*.yaml"))
REFRESH = "Run scripts/refresh_card_reference.py"


def test_the_schema_and_the_reference_are_current():
    Draft7Validator.check_schema(SCHEMA)
    assert card_set_schema() == SCHEMA, REFRESH
    assert card_reference() == (ROOT / "docs/card-reference.md").read_text("utf-8"), REFRESH


@pytest.mark.parametrize("page", ["card-reference.md", "card-format.md"])
def test_every_word_is_documented(page):
    text = (ROOT / "docs" / page).read_text("utf-8")
    for word in (
        *vocabulary.TRIGGERS,
        *vocabulary.VERBS,
        *vocabulary.DETAILS,
        *vocabulary.STATIC_HELP,
    ):
        assert re.search(rf"`{word}[`:]|\b{word}:", text), word


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_set_is_valid(path):
    VALIDATOR.validate(yaml.safe_load(path.read_text("utf-8")))
    check_named_cards(read_document(path), built_in_sets()[path.stem], built_in_cards())


def test_the_base_set_has_the_cards_of_the_box():
    faces = built_in_sets()["base"].faces
    assert sum(face.copies for face in faces if face.type != "baby") == 114
    assert sum(face.copies for face in faces if face.type == "baby") == 13
    assert sum(face.copies for face in faces if face.two_players == "leave out") == 32


@pytest.mark.parametrize(
    "name", ["adventures", "dragons", "rainbow-apocalypse", "unicorns-of-legend"]
)
def test_an_expansion_has_54_cards(name):
    box = built_in_sets()[name]
    assert sum(face.copies for face in box.faces) + sum(box.reprints.values()) == 54


def test_the_guides_cards_are_valid():
    for text in GUIDE:
        VALIDATOR.validate(yaml.safe_load(text))


def magic(effect):
    return f"{{type: magic, when played: {effect}}}"


def always(statics):
    return f"{{type: upgrade, always: {statics}}}"


# Each with words that its error must have.
BAD_FOR_BOTH = {
    "{copies: 2}": "needs a type",
    "{type: spell}": "'magic'",
    "{type: magic}": "'when played'",
    "{type: neigh}": "'in answer to a play'",
    "{type: upgrade, copies: 0}": "from 1 to 100",
    "{type: upgrade, when played: {draw: 1 card}}": "Try 'when it enters'",
    "{type: upgrade, at the start of your turn: {draw: 1 card}}": "'when your turn starts'",
    "{type: upgrade, when one enters: {among: our cards, draw: 1 card}}": "'your cards'",
    "{type: upgrade, whenever you have: {discard: 1 card}}": "needs one count",
    "{type: neigh, in answer to a play: {draw: 1 card}}": "'cancel: that card'",
    magic("draw 2 cards"): "'draw: 2 cards'",
    magic("[{draw: 1 card}]"): "not a list",
    magic("{drew: 1 card}"): "Did you mean 'draw'",
    magic("{draw: 21 cards}"): "from 1 to 20",
    magic("{draw: 1 unicorn}"): "no special kind",
    magic("{draw: all cards}"): "'up to'",
    magic("{draw: 1 card, discard: 1 card}"): "'and', 'then' or 'or'",
    magic("{draw: 1 card, from: the nursery}"): "does not go with 'draw'",
    magic("{draw: 1 card, if you do: {draw: 1 card}}"): "write 'then'",
    magic("{draw: 1 card, otherwise: {draw: 1 card}}"): "opposite test",
    magic("{destroy: 1 unicron}"): "Did you mean 'unicorn'",
    magic("{destroy: 1 card, from: you}"): "'another player'",
    magic("{pull: 1 card from another player}"): "a line of its own",
    magic("{you may: {take: 1 card}, from: the discard pile}"): "level with its verb",
    magic("{gain: extra turn}"): "'an extra turn'",
    always("{you: {hand limit: 0}}"): "+3 or -4",
    always("{you: {cannot: draw}}"): "'steal'",
    always("{your upgrades: {become: pandas}}"): "'blank'",
    always("{this card: {by: magic cards}}"): "nothing is said",
    always("{this card: {counts as: 2 upgrades}}"): "number of Unicorns",
}
BAD_FOR_THE_READER = {
    magic("{that player must: {draw: 1 card}}"): "'choose: another player'",
    magic("{draw: that many cards}"): "'up to'",
    "{type: upgrade, text: Hello}": "»Hello«",
    magic("{steal: 1 card, then: {bring: that card}}"): "before them",
    magic("{prevent: it}"): "first thing that an answer does",
    magic("{steal: 1 unicorn, until: this card leaves}"): "in your own Stable",
    magic("{discard: all cards, then: {destroy: that many cards}}"): "picked first",
    magic("{draw: 1 card, then: {steal: that card}}"): "then in the hand",
    magic("{take: 1 card, from: you}"): "'that player may'",
    "{type: instant, in answer to a draw: {catch: that card}}": "'prevent'",
    "{type: instant, as another player plays: {redirect: it}}": "'of: upgrades'",
    always("{you: {goal: -1, while: 2 cards in hand}}"): "not in a hand",
    always("{your unicorns: {become: blank, called: otters}}"): "'become: pandas'",
    magic("{sacrifice: 1 neigh}"): "ever in a Stable",
    magic("{bring: 1 baby unicorn}"): "'from: the nursery'",
    magic("{skip: draw phase}"): "too late",
    magic("{another player must: {skip: action phase}}"): "'skip: next turn'",
    magic("{search for: 1 card, named: Narwal}"): "Did you mean 'Narwhal'",
    magic("{move: 1 card, to: you}"): "'from: another player'",
    magic("{bury: 1 card at random}"): "from a hand",
    magic("{return: 1 card, and: {steal: 1 card}, from: you}"): "straight under the verb",
    magic("{any player must: {steal: 1 card, from: each other player}}"): "one picked player",
    "{type: upgrade, when it leaves: {return: this card}}": "'take: this card'",
    "{type: upgrade, when it enters: {take: this card}}": "'return: this card'",
    "{type: upgrade, whenever you have: {at least: 2 unicorns, draw: 1 card}}": "'if you have'",
}


@pytest.mark.parametrize("card", [*BAD_FOR_BOTH, *BAD_FOR_THE_READER])
def test_a_bad_card_is_refused_with_advice(card):
    problem = refusal(one_card(card))
    assert problem.line == 2
    assert (BAD_FOR_BOTH | BAD_FOR_THE_READER)[card] in problem.cause
    assert VALIDATOR.is_valid(yaml.safe_load(one_card(card))) == (card in BAD_FOR_THE_READER)


def test_the_schema_takes_whatever_the_reader_takes():
    dice, accepted = Dice(1), 0
    for _ in range(300):
        data = {"cards": {"Mine": random_card(dice)}}
        try:
            uu.load_cards(json.dumps(data))
        except uu.InputError:
            continue
        VALIDATOR.validate(data)
        accepted += 1
    assert accepted > 50
