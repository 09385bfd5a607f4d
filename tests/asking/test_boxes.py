"""Which base a question is read on, and that the opt-in set stays out of sight."""

import json

import pytest

import uu_explore as uu
from uu_explore.games.registry import ruleset

RULES = ruleset("diamond")
ADULT = [name for name in RULES.catalogue() if RULES.is_opt_in(name)]
# The first edition's Blinding Light leaves continuous effects on, so Ginormous still bans Neighs.
BLINDED = "I have Ginormous Unicorn and Blinding Light. Bo plays Narwhal. Can I neigh it?"


@pytest.mark.parametrize(
    ("text", "base", "says"),
    [
        (BLINDED, None, "yes"),
        (BLINDED, "first-edition", "no"),
        (f"First edition. {BLINDED}", None, "no"),
        (f"In the 1st ed, {BLINDED}", None, "no"),
        (f"Bo has Extra Tail and a Narwhal. {BLINDED}", None, "no"),
        (f"Second edition. Bo has Extra Tail. {BLINDED}", None, "yes"),
    ],
)
def test_a_story_is_read_on_the_base_that_it_shows(text, base, says):
    hit = uu.ask(text, base=base)[0]
    assert (hit.says, hit.title) == (says, text)
    assert ("first edition" in hit.edition) == (says == "no")
    assert ("Not allowed" in str(uu.load_case(hit.case).verdict())) == (says == "no")


def test_the_other_printing_is_given_only_if_the_box_is_open_and_it_matters():
    (note,) = uu.ask(BLINDED).notes
    assert "two printings" in note and "first edition: No." in note
    assert not uu.ask(BLINDED, base="second-edition").notes
    assert not uu.ask("Bo plays Llamacorn. Can I neigh it?").notes


def test_a_saved_box_is_used_unless_the_story_names_another():
    uu.house_rules(base="first-edition")
    assert uu.ask(BLINDED)[0].says == "no"
    hit = uu.ask(f"Second edition. {BLINDED}")[0]
    assert hit.says == "yes" and "Not allowed" not in str(uu.load_case(hit.case).verdict())


def test_lasso_is_the_lasso_of_the_box():
    assert uu.ask("lasso")[0].id == "Rainbow Lasso"
    assert uu.ask("lasso", base="first-edition")[0].id == "Unicorn Lasso"
    assert uu.ask("unicorn lasso")[0].edition == "Unstable Unicorns, first edition"


def test_a_name_that_is_an_everyday_word_is_a_card_only_where_it_must_be():
    assert "Redirect" not in uu.ask("Bo plays Back Kick on me, can I redirect it")._reply.named
    assert (
        uu.ask("Bo plays Good Deal. I have Objection. Can I neigh it?")[0].cards[1] == "Objection"
    )


@pytest.mark.parametrize(
    "text",
    [
        "list all downgrades",
        "which cards destroy unicorns with all expansions",
        "how many neighs are there",
        "flying unicorn",
        "does a pull count as a draw",
        "naked narwal",
        "Can I destroy a single unicorn with Unicorn Poison?",
        "Can my pony play a neigh?",
        "Can I blow up unicorn cards with Glitter Bomb?",
    ],
)
def test_no_answer_shows_an_opt_in_card_unasked(text):
    shown = json.dumps(uu.ask(text).as_json())
    assert [name for name in ADULT if name in shown] == []


def test_an_opt_in_card_is_answered_for_when_asked():
    assert uu.ask("Pony Play")[0].id == "Pony Play"
    assert "Unicorn Butt Plug" in uu.ask("list all downgrades", sets="nsfw")[0].answer


def test_a_set_is_listed_with_its_reprints():
    assert "Yay" in uu.ask("list all upgrades in the base game", base="first-edition")[0].answer


@pytest.mark.parametrize(
    "text",
    [
        "I have Slowdown. Can I play Fishing Rod?",
        "I have Elusive Oceloticorn. Can Bo play Destabilize?",
        "Can I play Trapped Chest with Yay?",
    ],
)
def test_an_instant_is_not_refused_for_want_of_something_to_answer(text):
    assert all(hit.says != "no" for hit in uu.ask(text))
