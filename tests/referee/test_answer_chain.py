"""The chain under an answer."""

from support.referee import Visitor
from support.told import DEPENDS, POISONED, UNREADABLE


def chain_under(question):
    return Visitor().do("ask", question).words.partition("The chain")[2]


def test_a_storys_chain_speaks_to_its_teller():
    chain = chain_under(POISONED)
    assert "You play Unicorn Poison (stopped) Di answers Neigh" in chain
    assert "stand-ins" not in chain


def test_a_card_that_the_story_did_not_name_is_called_a_stand_in():
    story = "Mum played Glitter Tornado and picked my baby unicorn. Where does it go?"
    assert "stand-ins" in chain_under(story)


def test_a_refused_move_has_no_chain_that_goes_on_without_it():
    visitor = Visitor().do("ask", "Bo has Magical Kittencorn. Can I play Unicorn Poison on it?")
    assert "I read it as" in visitor.words
    assert "The chain" not in visitor.words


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
