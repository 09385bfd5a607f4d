"""Cards that are given in their printed wording. Every card here is made up."""

import dataclasses
import json
import pickle
import re
import subprocess
import sys

import pytest
import yaml
from support.printed_cards import printed_card

import uu_explore as uu
from uu_explore.cases.custom_cards.sets import read_own
from uu_explore.core.chance import Dice
from uu_explore.core.document import node_of

ENTERS = "When this card enters your Stable,"
STARTS = "If this card is in your Stable at the beginning of your turn,"
STOPS = (
    "Play this card when any other player attempts to play a card. "
    "Stop that card from being played, then send it to the discard pile."
)


def face(card, name="Zebracorn"):
    return read_own(node_of({"cards": {name: card}})).faces[0]


def shape(value):
    """An effect tree as plain data, since its parts are equal only to themselves."""
    if dataclasses.is_dataclass(value):
        fields = (field for field in dataclasses.fields(value) if field.init)
        return type(value).__name__, *(shape(getattr(value, field.name)) for field in fields)
    return tuple(map(shape, value)) if isinstance(value, tuple) else value


def marked(kind, text, name="Zebracorn"):
    with pytest.raises(uu.InputError) as refused:
        face({"type": kind, "text": text}, name)
    return re.findall("»(.*?)«", refused.value.cause)


def magic(effect):
    return f"{{type: magic, when played: {effect}}}"


READ = [
    ("Magic card", "DRAW 3 cards and DISCARD 2 cards, then STEAL a Downgrade card.",
     magic("{draw: 3 cards, and: {discard: 2 cards}, then: {steal: 1 downgrade}}")),
    ("MAGIC CARD", "DISCARD A CARD, THEN DRAW TWO CARDS OR STEAL AN UPGRADE",
     magic("{discard: 1 card, then: {draw: 2 cards, or: {steal: 1 upgrade}}}")),
    ("Magic", "Second Print : draw 4 cards . OR  Steal a Downgrade card",
     magic("{draw: 4 cards, or: {steal: 1 downgrade}}")),
    ("Magic", "Choose any player. That player must SACRIFICE an Upgrade card.",
     magic("{any player must: {sacrifice: 1 upgrade}}")),
    ("Magic", "DISCARD 2 cards, then choose another player. That player may DRAW a card.",
     magic("{discard: 2 cards, then: {choose: another player,"
           " and that player may: {draw: 1 card}}}")),
    ("Magic", "STEAL an Upgrade card from another player’s Stable. That player may DRAW 2 cards.",
     magic("{steal: 1 upgrade, and its owner may: {draw: 2 cards}}")),
    ("Magic", "DESTROY 2 Upgrade cards in another player's Stable.",
     magic("{choose: another player, and: {destroy: 2 upgrades, from: that player}}")),
    ("Magic", "Force another player to SACRIFICE a card, then shuffle your hand into the deck.",
     magic("{another player must: {sacrifice: 1 card}, then: {shuffle into the deck: your hand}}")),
    ("Magic", "Force another player to DRAW a card and skip their next turn.",
     magic("{another player must: {draw: 1 card, and: {skip: next turn}}}")),
    ("Magic", "Each other player may DISCARD 2 cards. If they do, they must DRAW 3 cards.",
     magic("{each other player must: {you may: {discard: 2 cards}, if you do: {draw: 3 cards}}}")),
    ("Magic", "Each other player must DISCARD 2 cards. Add one of them to your hand.",
     magic("{each other player must: {discard: 2 cards}, and: {take: 1 card, from: those cards}}")),
    ("Magic", "SACRIFICE up to 3 Upgrade cards, then DRAW the same number of cards.",
     magic("{sacrifice: up to 3 upgrades, then: {draw: that many cards}}")),
    ("Magic", "SACRIFICE a Baby Unicorn card and a Downgrade card.",
     magic("{sacrifice: 1 baby unicorn, and: {sacrifice: 1 downgrade}}")),
    ("Magic", "Search the deck for a card with “Yak” in its name. Reveal it and add it to your "
     "hand. Shuffle the deck, then take another turn.",
     magic("{search for: 1 card, with name: Yak, and: {gain: an extra turn}}")),
    ("Magic", "Look at the top 5 cards of the deck. Add two of them to your hand, then DISCARD "
     "the other three.", magic("{peek at: 5 cards, keep: 2 cards, the rest: discard}")),
    ("Magic", "Pull a card from any player's hand and reveal it. If it is a Magic card, play it.",
     magic("{pull: 1 card, from: any player,"
           " and: {if it is: magic card, then: {play: that card}}}")),
    ("Magical Unicorn", f"{ENTERS} you may look at another player's hand. Choose an Upgrade card "
     "from their hand and add it to your hand.",
     "{type: magical unicorn, when it enters: {you may: {look at the hand of: another player,"
     " and: {take: 1 upgrade, from: their hand}}}}"),
    ("Upgrade card", f"{STARTS} you may SACRIFICE Zebracorn. If you do, DRAW 4 cards.",
     "{type: upgrade, when your turn starts:"
     " {you may: {sacrifice: this card}, if you do: {draw: 4 cards}}}"),
    ("Upgrade", f"{STARTS[:-1]} and you have 2 or fewer cards in your hand, DRAW 2 cards.",
     "{type: upgrade, when your turn starts:"
     " {if you have: fewer than 3 cards in hand, then: {draw: 2 cards}}}"),
    ("Upgrade", "If an Upgrade card in your Stable would be destroyed, DRAW a card instead.",
     "{type: upgrade, instead of a destroy: {among: your upgrades, draw: 1 card}}"),
    ("Magical", "If this card is destroyed, return it to your hand and DRAW a card.",
     "{type: magical unicorn, when it is destroyed: {take: this card, and: {draw: 1 card}}}"),
    ("Magical", "If this card would be destroyed, return it to your hand instead.",
     "{type: magical unicorn, instead of a destroy: {send: this card, to: your hand}}"),
    ("Downgrade", "If at any time you have more than 2 Upgrade cards in your Stable, SACRIFICE "
     "this card. Your hand limit is reduced by 2 cards.",
     "{type: downgrade, whenever you have: {more than: 2 upgrades, sacrifice: this card},"
     " always: {you: {hand limit: '-2'}}}"),
    ("Downgrade", "Skip your Draw phase. As long as this card is in your Stable, you can't STEAL "
     "cards.", "{type: downgrade, always: {you: {cannot: steal, skip: draw phase}}}"),
    ("Upgrade", "Your Upgrade and Downgrade cards cannot be destroyed by Magic cards.",
     "{type: upgrade, always: {your upgrades: {cannot be: destroyed, by: magic cards},"
     " your downgrades: {cannot be: destroyed, by: magic cards}}}"),
    ("Instant", "Play this card at the start of another player's turn. DRAW 2 cards.",
     "{type: instant, as another player's turn starts: {draw: 2 cards}}"),
    ("Neigh card", f"{STOPS} You may DRAW 2 cards. That player must SACRIFICE a card.",
     "{type: neigh, in answer to a play: {cancel: that card, and: {you may: {draw: 2 cards},"
     " and that player must: {sacrifice: 1 card}}}}"),
    ("Magical", f"{ENTERS} STEAL an Upgrade card. If this card leaves your Stable, return that "
     "Upgrade card to the Stable from which you stole it.",
     "{type: magical unicorn, when it enters: {steal: 1 upgrade, until: this card leaves}}"),
    ("Upgrade", f"{STARTS} DRAW an extra card. This card can only enter a Stable if there is a "
     "Downgrade card in that Stable.",
     "{type: upgrade, when your turn starts: {gain: an extra draw},"
     " always: {this card: {enters only with: downgrades}}}"),
    ("Upgrade", f"{STARTS} you may DISCARD 2 cards. If you don't, SACRIFICE this card.",
     "{type: upgrade, when your turn starts:"
     " {you may: {discard: 2 cards}, if you do not: {sacrifice: this card}}}"),
    ("Upgrade", "When another player plays an Upgrade card, that player must give you a card.",
     "{type: upgrade, when another player plays:"
     " {of: upgrades, that player must: {give: 1 card, to: you}}}"),
    ("Upgrade", "When another player tries to STEAL an Upgrade card, you may DISCARD a card, then "
     "move that card into your Stable instead.",
     "{type: upgrade, when another player tries to steal:"
     " {of: upgrades, you may: {discard: 1 card}, if you do: {catch: that card}}}"),
    ("Instant", "Play this card when another player tries to STEAL an Upgrade card. DRAW 2 cards.",
     "{type: instant, in answer to a steal: {of: upgrades, draw: 2 cards}}"),
    ("Instant", "Play this card when another player tries to DESTROY an Upgrade card in your "
     "Stable. That player must DRAW 2 cards instead.",
     "{type: instant, in answer to a destroy: {among: your upgrades, by: another player,"
     " prevent: it, and that player must: {draw: 2 cards}}}"),
    ("Instant", "Play this card when another player tries to play a Downgrade card. Stop that card "
     "from being played and remove it from the game.",
     "{type: instant, as another player plays:"
     " {of: downgrades, cancel: that card, to: out of the game}}"),
    ("Magic", "DISCARD your hand, then DRAW that many cards.",
     magic("{discard: your hand, then: {draw: that many cards}}")),
    ("Magic", "Move an Upgrade card in any player's Stable to the top of the deck without "
     "triggering its effect.",
     magic("{send: 1 upgrade, from: any player, to: the top of the deck, silently: yes}")),
    ("Magic", "DESTROY an Upgrade card in another player's Stable, then pull a card from that "
     "player's hand.",
     magic("{choose: another player, and: {destroy: 1 upgrade, from: that player},"
           " then: {pull: 1 card, from: that player}}")),
    ("Magic", "Each player that has an Upgrade card in their Stable must DRAW 2 cards.",
     magic("{each player must: {if you have: 1 upgrade, then: {draw: 2 cards}}}")),
    ("Downgrade", "Your Unicorns are considered Yaks. Cards that affect Unicorn cards do not "
     "affect your Yaks. Your hand limit is 4 cards.",
     "{type: downgrade, always:"
     " {your unicorns: {become: pandas, called: yaks}, you: {hand limit: exactly 4}}}"),
    ("Downgrade", "If you have 3 or more Upgrade cards in your Stable at the start of your turn, "
     "skip either your Action phase or your next turn.",
     "{type: downgrade, when your turn starts:"
     " {if you have: 3 upgrades, then: {skip: action phase, or: {skip: next turn}}}}"),
    ("Magic", "Choose a player. Move all of that player's Upgrade cards to the discard pile.",
     magic("{choose: any player, and: {send: all upgrades, from: that player}}")),
    ("Magic", "Add a Downgrade card from the discard pile to your hand and play it.",
     magic("{take: 1 downgrade, then: {play: that card, to: any player}}")),
    ("Downgrade", "Each time you would DISCARD a card, DISCARD 3 cards instead.",
     "{type: downgrade, instead of a discard: {discard: that card, and: {discard: 2 cards}}}"),
    ("Basic Unicorn", "I only came for the oats.", "{type: basic unicorn}"),
    ("Baby Unicorn", "", "{type: baby unicorn}"),
]  # fmt: skip


@pytest.mark.parametrize(("kind", "text", "meant"), READ)
def test_wording_is_read_as_it_is_meant(kind, text, meant):
    assert shape(face({"type": kind, "text": text})) == shape(face(yaml.safe_load(meant)))


REFUSED = [
    ("Magic", "DRAW a card and juggle 3 cards.", ["juggle 3 cards"]),
    ("Magic", "Sing. DRAW a card. DRAW a card quietly.", ["Sing", "quietly"]),
    ("Magic", "DRAW a card, then", ["DRAW a card, then"]),
    ("Magic", "DRAW 50 cards.", ["DRAW 50 cards"]),
    ("Magic", "DRAW a card. SACRIFICE a Neigh card.", ["SACRIFICE a Neigh card"]),
    ("Magic", "That player must DISCARD a card.", ["That player"]),
    ("Magic", "DRAW a card instead.", ["instead"]),
    ("Magic", "DRAW a card and DISCARD a card or STEAL a card.",
     ["DRAW a card and DISCARD a card or STEAL a card"]),
    ("Magic", "Force another player to DISCARD a card, then DRAW a card.", ["DRAW a card"]),
    ("Magic", "DRAW a card. OR STEAL a card. DISCARD a card.", ["DISCARD a card"]),
    ("Magic", "Search the deck for a Magic card.", ["Search the deck for a Magic card"]),
    ("Magic", "Look at the top 4 cards of the deck, add one to your hand and DISCARD the other "
     "two.", ["DISCARD the other two"]),
    ("Magic", "DRAW a card. DISCARD that Unicorn card.", ["that Unicorn card"]),
    ("Magic", "DRAW a card and reveal it.", ["reveal it"]),
    ("Magic", "Return a card in another player's Stable to your hand.", ["your hand"]),
    ("Magic", "Take a card from another player's hand into your hand.", ["another player's hand"]),
    ("Magic", "DESTROY 2 Upgrade and Downgrade cards.", ["2 Upgrade and Downgrade cards"]),
    ("Magic", "DISCARD up to 2 cards and DRAW a card. STEAL that many cards.", ["that many cards"]),
    ("Upgrade", "DRAW 2 cards.", ["DRAW 2 cards"]),
    ("Upgrade", f"{ENTERS} you may DISCARD a card. DRAW 2 cards.", ["DRAW 2 cards"]),
    ("Upgrade", "If this card would be destroyed, DRAW a card.",
     ["If this card would be destroyed"]),
    ("Upgrade", f"{ENTERS} DRAW a card. {ENTERS} STEAL a card.", [ENTERS[:-1]]),
    ("Upgrade", f"{ENTERS} you may DISCARD a card. If you DISCARD a card, DRAW 2 cards.",
     ["If you DISCARD a card"]),
    ("Upgrade", f"{ENTERS} DRAW a card. At the end of your turn, DISCARD a card.",
     ["At the end of your turn"]),
    ("Upgrade", f"{STARTS} you may play 2 cards this turn. If you do, DISCARD a card.",
     ["play 2 cards this turn"]),
    ("Magic", "DRAW a card. OR Each player may then DRAW a card.", ["Each player may then"]),
    ("Upgrade", f"{ENTERS} each player must DRAW a card and SACRIFICE this card.",
     ["SACRIFICE this card"]),
    ("Upgrade", "If this card is destroyed, DRAW a card or look at another player's hand. That "
     "player must DRAW a card.", ["That player"]),
    ("Magic", "DISCARD up to 2 cards. If you do, DRAW a card.", ["DRAW a card"]),
    ("Magic", "You may DRAW a card and you may STEAL a card.", ["STEAL a card"]),
    ("Magic", "Any player may DRAW a card.", ["Any player may"]),
    ("Neigh", "Play this card when another player tries to play a card. Stop that card from being "
     "played.", ["Stop that card from being played"]),
    ("Downgrade", "Your Unicorns are considered Yaks.", ["Your Unicorns are considered Yaks"]),
    ("Basic Unicorn", "This card is worth double.", ["is worth double"]),
]  # fmt: skip


@pytest.mark.parametrize(("kind", "text", "words"), REFUSED)
def test_what_is_not_understood_whole_is_refused_with_its_words_marked(kind, text, words):
    assert marked(kind, text) == words


def test_random_cards_are_read_back_from_their_wording():
    dice, read = Dice(13), 0
    for _ in range(80):
        printed, written = printed_card(dice)
        try:
            meant = face(written)
        except uu.InputError:
            assert marked(printed["type"], printed["text"]), printed
            continue
        assert shape(face(printed)) == shape(meant), printed
        read += 1
    assert read > 65


def test_no_word_is_passed_over_and_no_muddle_is_a_fault():
    dice = Dice(14)
    for _ in range(30):
        printed, _ = printed_card(dice)
        words = printed["text"].split()
        at = dice.below(len(words) + 1)
        extra = dice.pick(["not", "twice", "unless", "never", "7up"])
        assert extra in " ".join(
            marked(printed["type"], " ".join([*words[:at], extra, *words[at:]]))
        )
        del words[at - 1 : at + dice.below(4)]
        try:
            assert face(printed | {"text": " ".join(words)}).text
        except uu.InputError as problem:
            assert "Zebracorn" in problem.cause


def test_an_ultimate_unicorn_needs_no_declaring():
    card = face({"type": "Ultimate Unicorn card", "text": f"{ENTERS} DRAW a card."})
    assert card.unicorn and "magical" not in card.tags


def test_an_instant_is_a_neigh_by_its_title():
    assert face({"type": "Instant card", "text": STOPS}, "Neigh Way").type == "neigh"
    assert face({"type": "Instant card", "text": STOPS}, "No Way").type == "instant"


def test_a_refusal_names_the_file_and_line_and_offers_a_spelling(tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text("cards:\n  Oats:\n    type: Magic card\n    text: DISTROY a Unicorn card.\n")
    with pytest.raises(uu.InputError, match=r"mine.yaml, line 4: .*Did you mean 'destroy'\?"):
        uu.load_cards(file)


def test_text_does_not_mix_with_the_card_language():
    with pytest.raises(uu.InputError, match="both 'text' and 'when played'"):
        face({"type": "magic", "text": "DRAW a card.", "when played": {"draw": "2 cards"}})


OATS = {"Wild Oats": {"type": "Magic card", "copies": 3, "text": "DRAW four cards."}}


def test_what_is_stored_holds_the_reading_and_not_the_words(tmp_path):
    mine = uu.load_cards(json.dumps({"cards": OATS}))
    assert mine.cards == {"Wild Oats": "Draw 4 cards."}
    table = "players: {Ada: {hand: [Wild Oats]}, Bo: {}}\nmoves: [Ada plays Wild Oats]\n"
    typed_in = uu.load_case(table + yaml.safe_dump({"cards": OATS}))
    game = uu.new_game(players=2, seed=1, sets=[mine])
    game.save(tmp_path / "game.yaml")
    saved = (tmp_path / "game.yaml").read_text()
    stored = [mine.text, typed_in.text, uu.load_case(table, sets=[mine]).text, saved]
    for text in [*stored, pickle.dumps(game).decode("latin-1")]:
        assert "4 cards" in text and "DRAW" not in text


def test_the_parser_is_not_loaded_until_a_text_is_read():
    program = "import sys, uu_explore as uu; uu.load_cards('cards: {A1: {type: Basic}}')\n"
    subprocess.run([sys.executable, "-c", f"{program}assert 'lark' not in sys.modules"], check=True)
