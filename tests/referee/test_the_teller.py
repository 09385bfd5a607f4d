"""A story's teller is “you” in its answer, and has a name wherever its case is shown."""

from support.referee import Visitor

import uu_explore as uu

STORY = "I poisoned Di's Rhinocorn, she neighed, and I neighed back. Does it die?"


def test_the_builder_names_the_teller():
    assert "Asker plays Unicorn Poison" in Visitor().do("ask", STORY).do("build_story").words


def test_the_answer_says_you_and_its_case_names_the_teller():
    hit = uu.ask(STORY)[0]
    assert "You destroy Di's Rhinocorn" in hit.answer and "Asker" not in hit.answer
    assert "Asker destroys Di's Rhinocorn" in uu.load_case(hit.case).verdict().headline


def test_a_card_with_me_in_its_name_keeps_it():
    cards = uu.load_cards("cards:\n  Pick Me: {type: magic, when played: {draw: 2 cards}}")
    hit = uu.ask("I played Pick Me and Di neighed it. Does it go through?", sets=[cards])[0]
    assert hit.says == "no" and "your Pick Me" in hit.answer and "Pick you" not in hit.answer
