"""What leads the reply to a story, and when it says yes or no."""

import json

import pytest
import yaml
from support.told import DEPENDS, POISONED, UNREADABLE

import uu_explore as uu
from uu_explore.asking.store import current_index
from uu_explore.asking.stories import reader
from uu_explore.asking.stories.answer import StoryAnswer
from uu_explore.cases.house import save_rules
from uu_explore.cli import main


def test_a_story_is_answered_first_with_its_reading_rule_and_case():
    answers = uu.ask(POISONED)
    hit = answers[0]
    assert hit.says == "no"
    assert hit.answer.startswith("No.") and hit.reading in hit.answer
    assert "Di" in hit.reading and "Ed" in hit.reading
    assert "neigh" in hit.rules[0] and hit.authority == uu.rule(hit.rules[0]).authority
    (outcome,) = uu.load_case(hit.case).outcomes()
    assert "Rhinocorn" in outcome["stables"]["Di"]
    assert not any(other.says or other.scenes for other in answers[1:])
    for shown in (repr(answers), answers._repr_html_()):
        assert shown.index("No.") < shown.index("I read it as") < shown.rindex(hit.rules[0])


def test_the_command_gives_says_and_the_story_as_a_case(capsys):
    assert main(["ask", POISONED, "--json"]) == 0
    hit = json.loads(capsys.readouterr().out)["hits"][0]
    assert hit["says"] == "no" and hit["reading"] in hit["answer"]
    assert main(["ask", POISONED, "--case"]) == 0
    assert capsys.readouterr().out == hit["cases"][0]
    assert {"Di", "Ed"} < set(yaml.safe_load(hit["cases"][0])["players"])


def test_a_story_that_lacks_the_deciding_fact_asks_for_it():
    hit = uu.ask(DEPENDS)[0]
    assert hit.says == "depends" and "hand" in hit._told.missing
    with_none, *with_cards = sorted(hit._told.follow_ups, key=lambda pair: pair[1].says != "yes")
    assert with_none[1].says == "yes" and with_cards[0][1].says in ("no", "depends")
    assert not uu.load_case(with_none[1].case).outcomes()[0]["hands"]["Bo"]


def test_a_story_that_cannot_be_read_gets_only_the_nearest_and_no_scene():
    answers = uu.ask(UNREADABLE)
    assert "zorble" in answers.notes[0] and "zorble" in " ".join(answers.as_json()["unplaced"])
    assert answers
    for hit in answers:
        assert not hit.says and not hit.scenes and not hit.answer.startswith(("Yes", "No"))
        assert "only the nearest" in hit.caveats[-1]
    assert "uu-good" not in answers._repr_html_().rpartition("</style>")[2]


def test_a_bystander_does_not_hide_the_nearest_ruling():
    story = (
        "We zorbled for an hour. I have Claw Machine, Nanny Cam and a Llamacorn, and Bo has "
        "Rainbow Aura and Double Dutch. Does the aura stop me stealing three zorbles later?"
    )
    assert uu.ask(story)[0].id == "rainbow-aura-does-not-stop-stealing"


def test_a_house_rule_answers_a_story_and_is_shown_as_one(tmp_path, monkeypatch):
    story = "Flo played a blue +2 on me. I have a yellow +2. Can I play it?"
    assert uu.ask(story)[0].says == "no"
    monkeypatch.setenv("UU_EXPLORE_CONFIG", str(tmp_path))
    save_rules("unocorns", {"stacking": True})
    answers = uu.ask(story)
    assert (answers[0].says, answers[0].authority) == ("yes", "house")
    assert "house rule" in repr(answers) and "house rule" in answers._repr_html_()


def test_a_ruling_says_its_own_word_to_its_own_title():
    rulings = [each for each in current_index().entries if each.kind == "ruling" and not each.needs]
    for entry in rulings[::6]:
        hit = uu.ask(entry.title, game=entry.game)[0]
        if hit.id == entry.id and entry.answer.startswith(("Yes.", "No.")):
            assert hit.says == entry.answer.partition(".")[0].lower(), entry.id


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("I can't neigh a super neigh, right?", "yes"),
        ("is kittencorn safe from poison", "yes"),
        ("does yay beat super neigh", "yes"),
        ("can i counter my own card", "no"),
        ("if i get skipped do i still guess", "no"),
        ("can pandas be poisoned", "no"),
    ],
)
def test_a_question_never_gets_the_opposite_word(text, right):
    answers = uu.ask(text)
    wrong = "No" if right == "yes" else "Yes"
    assert answers[0].says in (right, None)
    assert not any(hit.answer.startswith((f"{wrong}.", f"{wrong},")) for hit in answers)


def test_a_reading_that_a_stored_ruling_contradicts_is_not_given(monkeypatch):
    misread = StoryAnswer(
        True, "yes", "Yes.", "I read it as: a Neigh on a Super Neigh.", rules=("play",),
        case="players: {Ada: {}, Bo: {}}", game="unstable-unicorns", general=True,
    )  # fmt: skip
    monkeypatch.setattr(reader, "read_story", lambda *_, **__: misread)
    hit = uu.ask("can i nay a super neigh")[0]
    assert (hit.id, hit.says) == ("super-neigh-cannot-be-neighed", None)


@pytest.mark.parametrize("word", ["bird", "threw", "stuck", "plan", "care", "Hal's", "hadn't"])
def test_a_real_word_is_not_corrected(word):
    assert "Read “" not in " ".join(uu.ask(f"neigh {word}").notes)


@pytest.mark.parametrize(
    "said",
    ["threw unicorn net", "Gus's narwhal", "Tess' unicorn", "yeeted unicorn", "a lovely unicorn"],
)
def test_a_verb_or_a_possessive_is_no_part_of_a_name(said):
    assert not uu.ask(f"poison and {said}").as_json()["not_covered"]
