"""A story's answer gives the step and the rule that decide it."""

import pytest

import uu_explore as uu
from uu_explore.asking.stories.reader import read_story
from uu_explore.asking.stories.wording import to_the_teller


@pytest.mark.parametrize(
    ("story", "rule", "words"),
    [
        (
            "I have 6 unicorns and Pandamonium. I play Narwhal. Do I win?",
            "pandas",
            "Your Pandamonium decides it",
        ),
        (
            "Amir has Blinding Light and Magical Kittencorn. Can I poison the Kittencorn?",
            "blinding-light",
            "Amir's Blinding Light decides it",
        ),
        (
            "Sam has Pandamonium. I have 6 unicorns and play a Narwhal. Do I win?",
            "win",
            "and win. Pandamonium makes no difference",
        ),
        (
            "I have Barbed Wire and Tom stole my unicorn with Seductive Unicorn. Must I discard?",
            "enter-leave",
            "Your Barbed Wire triggers",
        ),
        (
            "Jed poisoned Di's Stabby, and Cora netted it. Does it trigger?",
            "unicorn-net",
            "goes to Cora's hand instead",
        ),
        ("I poisoned Di's Stabby. Does it die?", "verbs", "You destroy Di's Stabby"),
        ("Ann played a +2 on me. Can I play a +2?", "uno-draw-two", "stacking"),
        ("Ian has Divine Peace. Can he play Dragon's Breath?", "action-bans", "Divine Peace"),
        ("Can I draw a card instead of playing one?", "action", "As your action, you draw"),
    ],
)
def test_the_deciding_rule_comes_first(story, rule, words):
    found = read_story(story, house={})
    assert found.rules[0] == rule and words in found.reason


def test_neither_of_two_cards_that_each_would_do_is_said_not_to_matter():
    found = read_story(
        "Bo has Stabby, Blinding Light and Medieval Sanitation. I poison Stabby. Does it trigger?",
        house={},
    )
    assert found.says == "no" and "no difference" not in found.reason


def test_the_end_of_a_turn_is_no_reason():
    found = read_story("do baby unicorns count toward the 7", house={})
    assert found.rules[0] == "win" and "hand limit" not in found.reason


@pytest.mark.parametrize(
    "story",
    [
        "I have 6 unicorns and played a seventh but Sam has Pandamonium. Do I win?",
        "Sam has Queen Bee. Can he play a basic unicorn?",
    ],
)
def test_a_ruling_with_the_same_words_and_another_holder_does_not_overrule_the_reading(story):
    assert uu.ask(story)[0].says == "yes"


@pytest.mark.parametrize(
    ("engine", "told"),
    [
        ("Asker sacrifices Oats and brings it back.", "You sacrifice Oats and bring it back."),
        ("Asker could play Wild, but keeps it.", "You could play Wild, but keep it."),
        (
            "Asker plays Oats, which enters and triggers.",
            "You play Oats, which enters and triggers.",
        ),
        ("Asker's wrong guess ended their turn.", "Your wrong guess ended your turn."),
    ],
)
def test_every_verb_of_the_tellers_follows_you(engine, told):
    assert to_the_teller(engine) == told


def test_a_branch_of_an_answer_runs_on_from_its_if():
    story = "First turn of the game, I roll a 2 but nobody has a Diamond yet. What happens?"
    assert "If so, on the roll of 2" in read_story(story, house={}).answer
