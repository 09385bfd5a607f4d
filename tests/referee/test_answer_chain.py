"""The chain under an answer."""

from support.referee import Visitor
from support.screens import Page
from support.told import DEPENDS, POISONED, UNREADABLE

import uu_explore as uu


def test_the_answer_does_not_wait_for_its_chain():
    page = Page(uu.referee()).send("ask", POISONED)
    assert page.drawing["unfinished"]
    assert "uu-says" in page.drawing["html"]
    assert "uu-deed" not in page.drawing["html"]
    page.send("details", background=True)
    assert not page.drawing["unfinished"]
    assert "You play" in page.drawing["html"]


def test_a_story_has_no_chain_until_its_question_is_settled():
    visitor = Visitor().do("ask", POISONED).do("ask", DEPENDS)
    assert "The chain" not in visitor.words
    assert "destroys Bo's Unicorn Phoenix" in visitor.press("No").words.partition("The chain")[2]


def test_a_rulings_chain_is_called_an_example_and_ends_with_its_refusal():
    words = Visitor().do("ask", "can i neigh a super neigh").words
    assert "Not allowed: Ada plays Neigh" in words.partition("The chain, in an example")[2]


def test_no_chain_stands_under_what_is_not_one_answer():
    for question in (UNREADABLE, "stabby and barbed wire", "which cards destroy upgrades", "zzz"):
        assert "The chain" not in Visitor().do("ask", question).words
