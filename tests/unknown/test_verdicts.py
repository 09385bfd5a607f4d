"""A verdict is sure of nothing merely because unknown cards are blank."""

import json
import random

import pytest

import uu_explore as uu
from uu_explore.analysis.script import Script
from uu_explore.api.case import file_of, verdict_of
from uu_explore.cases.unknown.deck import dealt
from uu_explore.explain.summary import summary_of
from uu_explore.games.registry import ruleset

REAL = "unknown: rest of the deck\n"
NOTE = "Unknown cards in a hand are taken to do nothing"


def table(card="Narwhal", ada="", bo="", more=""):
    return (
        f"players:\n  Ada: {{hand: [unknown x2], stable: [{ada}]}}\n"
        f"  Bo: {{hand: [unknown x5], stable: [{bo}]}}\n  Cy: {{hand: []}}\n"
        f"moves: [Ada plays {card}]\n{more}\n"
    )


def verdict(text):
    return uu.load_case(text).verdict()


def facts(text):
    return {each["fact"]: each["holds"] for each in verdict(text).facts}


def test_whoever_holds_an_unknown_card_can_neigh():
    assert verdict(REAL + table()).headline == "Narwhal gets in unless Bo Neighs it."
    found = facts(REAL + table())
    assert found["Narwhal in Ada's stable"] == "possible"
    assert found["game goes on"] == found["0 cards in Cy's hand"] == "always"


@pytest.mark.parametrize(
    "text", [table(ada="Yay"), table(bo="Slowdown"), table("Narwhal, Bo passes")]
)
def test_but_not_one_who_may_not_or_has_passed(text):
    assert "unless" not in verdict(REAL + text).headline
    assert facts(REAL + text)["Narwhal in Ada's stable"] == "always"
    assert NOTE not in " ".join(uu.load_case(text).outcomes().notes)


def test_without_the_key_a_note_says_that_they_do_nothing():
    assert "unless" not in verdict(table()).headline
    assert NOTE in " ".join(uu.load_case(table()).outcomes().notes)
    assert NOTE not in " ".join(uu.load_case(REAL + table()).outcomes().notes)


@pytest.mark.parametrize(
    ("text", "question"),
    [
        (table(), "Narwhal in Ada's stable"),
        (table(ada="Yay"), "Neigh in Bo's hand"),
        (table(ada="Yay"), "Neigh not in Bo's hand"),
        (table(), "3 cards in Bo's hand"),
        (table("Rainbow Unicorn", "Yay, Basic x5"), "can Ada win"),
        (table("Classy Narwhal", "Yay"), "1 card in Ada's hand"),
        (table("Rainbow Unicorn, Ada uses Rainbow Unicorn"), "is the last move allowed"),
    ],
)
def test_a_question_that_a_real_card_could_turn_gets_no_yes_or_no(text, question):
    asked = f"{text}question: {question}"
    assert verdict(asked).headline.startswith(("Yes", "No"))
    assert verdict(REAL + asked).headline.startswith("That depends on")
    assert facts(REAL + asked).get(question, "possible") == "possible"


def test_a_question_that_no_real_card_could_turn_is_answered():
    assert verdict(REAL + table(more="question: Bo wins")).headline.startswith("No")
    assert verdict(REAL + table(more="question: Narwhal in Cy's hand")).headline.startswith("No")


def test_an_expansions_instants_count_too():
    text = table("Unicorn Poison", "Yay", "Narwhal")
    assert facts(REAL + text)["Narwhal in Bo's stable"] == "never"
    adventures = "unknown: rest of the deck with adventures\n" + text
    assert facts(REAL + text)["1 card in Ada's hand"] == "always"
    assert facts(adventures).get("1 card in Ada's hand") != "always"
    assert "Unicorn Net" in verdict(adventures).text


def test_a_challenge_of_unknown_cards_has_no_sure_result():
    text = REAL + (
        "game: unocorns\ndiscard: [Red 7]\n"
        "players: {Ada: {hand: [unknown x3]}, Bo: {hand: [unknown x3]}}\n"
        "moves: [Ada plays Wild Draw Four, Ada names green, Bo challenges]"
    )
    assert set(facts(text).values()) <= {"possible"}
    assert "whether Ada holds the colour" in verdict(text).text


def test_a_claim_that_a_real_card_could_overturn_is_undecided():
    text = table(more="expect: {always: Narwhal in Ada's stable, never: Bo wins}")
    assert uu.load_case(text).check().passed
    assert [c.status for c in uu.load_case(REAL + text).check().claims] == ["undecided", "holds"]


def ends_of_real_deals(case, deals):
    """The outcome of a random line of play in each of so many deals of the unknown cards."""
    data = file_of(case)
    for seed in range(deals):
        position, dice = dealt(data.rules, data.position, seed), random.Random(seed)
        script = Script(data.rules.resume(position, {}), data.moves, data.until)
        m, used = script.begin(), 0
        while branches := script.branches(m, used):
            answer, _, used = dice.choice(branches)
            m.answer(answer)
        if used == len(data.moves):
            yield m.outcome()


@pytest.mark.parametrize("game", ["unstable-unicorns", "diamond", "unocorns"])
def test_every_sure_fact_holds_however_the_unknown_cards_are_dealt(game):
    rules, checked = ruleset(game), 0
    cards = [c.name for c in rules.catalogue().values() if c.type not in ("baby", "diamond")]
    cards = [card for card in cards if card in set(rules.familiar())]
    seat = "{hand: [unknown x3]" + ", stable: [Baby Unicorn, Basic]" * (not rules.colours) + "}"
    for card in random.Random(11).sample(cards, 12):
        case = uu.load_case(
            f"game: {game}\n{REAL}players: {{Ada: {seat}, Bo: {seat}, Cy: {seat}}}\n"
            f"discard: [{'Red 7' if rules.colours else 'Basic'}]\n"
            f"moves: {json.dumps([f'Ada plays {card}'])}"
        )
        sure = summary_of(verdict_of(case)).facts.items()
        for end in ends_of_real_deals(case, 15):
            for fact, holds in sure:
                checked += holds != "possible"
                assert holds == "possible" or fact.holds(end) == (holds == "always"), (
                    card,
                    str(fact),
                )
    assert checked > 100
