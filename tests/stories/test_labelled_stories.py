"""The reader on labelled stories: the word that it says, and the case that it builds."""

import pytest
from support.labelled_stories import FOLDER, OUTRIGHT, ROUNDS, WITH_CASES, stories_in

from uu_explore.asking.stories.reader import answer_story, read_story
from uu_explore.cases.reading.reader import parse_case
from uu_explore.cases.verdict import judge

SIXTY = stories_in(WITH_CASES)


def told_cards(case, names):
    """Where each of these cards starts. Only the teller has the same name in every case."""
    return {
        (name, spot.zone, spot.player == "Asker")
        for spot, cards in case.position.cards.items()
        for name in cards
        if name in names and spot.zone in ("hand", "stable", "forehead")
    }


def plays(case, names):
    return [
        (move.card, move.player == "Asker")
        for move in case.moves
        if move.verb == "plays" and move.card in names
    ]


@pytest.mark.parametrize("story", SIXTY, ids=lambda story: story["q"][:40])
def test_a_story_gets_its_word_and_its_case(story):
    found = read_story(story["q"], house={})
    assert found.answered, found.unplaced
    assert (found.says or "other") == story["says"]
    assert found.reading.startswith("I read it as: ") and found.rules
    built, labelled = parse_case(found.case, house={}), parse_case(story["case"], house={})
    assert built.rules.id == labelled.rules.id
    names = set(story["cards"]) - {"Basic Unicorn"}
    assert told_cards(labelled, names) <= told_cards(built, names)
    assert plays(built, names) == plays(labelled, names)
    if story["says"] == "depends":
        assert len({each.answer.says for each in found.follow_ups}) > 1
    elif judge(labelled).refused and len(built.moves) >= len(labelled.moves):
        assert judge(built).refused


@pytest.mark.parametrize("path", ROUNDS, ids=lambda path: path.stem)
def test_no_story_of_a_round_is_answered_wrongly(path):
    said = [(story, answer_story(story["q"], None, (), {}).says) for story in stories_in(path)]
    outright = [(story, says) for story, says in said if says in OUTRIGHT]
    assert [story["q"] for story, says in outright if says != story["says"]] == []
    assert len(outright) >= 20


@pytest.mark.parametrize(
    "story", stories_in(FOLDER / "easily-misread.yaml"), ids=lambda story: story["q"][:40]
)
def test_a_story_that_is_easily_misread_gets_its_word_or_none(story):
    assert answer_story(story["q"], None, (), {}).says in (story["says"], "depends", None)


@pytest.mark.parametrize(
    "story", stories_in(FOLDER / "answered.yaml"), ids=lambda story: story["q"][:40]
)
def test_a_story_gets_its_word(story):
    assert answer_story(story["q"], None, (), {}).says == story["says"]


AHEAD = "I have 5 unicorns and Sue has 4. Do I win?"
GOOSE = "I play Mother Goose Unicorn. Do I get a baby?"
POISON = "Can I play Unicorn Poison on Bo's Narwhal?"
DRAW_TWO = "Bo played a red Draw Two on me. Can I play my blue Draw Two?"


@pytest.mark.parametrize(
    ("remark", "story", "without_it"),
    [
        ("We ran out of cards in the deck.", AHEAD, "no"),
        ("We went through the whole deck.", AHEAD, "no"),
        ("There's nothing left to draw.", AHEAD, "no"),
        ("The deck is finished.", AHEAD, "no"),
        ("Nobody can draw any more.", AHEAD, "no"),
        ("We play to 5.", AHEAD, "no"),
        ("We emptied the nursery.", GOOSE, "yes"),
        ("No babies left.", GOOSE, "yes"),
        ("We both have no upgrades.", "Can I play Targeted Destruction?", "yes"),
        ("No unicorn has died yet.", "Can I play Kiss of Life?", "yes"),
        ("I ended my turn.", POISON, "yes"),
        ("We play with stacking.", DRAW_TWO, "no"),
        ("I have 6 unicorns and play Narwhal. It got cancelled.", "Do I win?", "yes"),
    ],
)
def test_a_remark_that_changes_the_answer_is_not_passed_over(remark, story, without_it):
    assert answer_story(f"{remark} {story}", None, (), {}).says != without_it


def test_a_remark_about_the_evening_is_passed_over():
    assert answer_story(f"We were playing cards last night. {GOOSE}", None, (), {}).says == "yes"
