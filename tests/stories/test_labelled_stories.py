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
