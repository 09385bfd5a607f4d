"""A story's teller gets a name in the builder and in links, and the case means the same."""

import re

from support.labelled_stories import ROUNDS, stories_in
from support.referee import Visitor

import uu_explore as uu
from uu_explore.cases.reading.reader import parse_case
from uu_explore.screens.referee.editing.position import in_the_third_person


def test_the_builder_does_not_say_me_plays():
    visitor = Visitor().do("ask", "I poisoned Di's Rhinocorn and she neighed. Does it die?")
    assert "Asker plays Unicorn Poison" in visitor.do("build_story").words


def test_the_verdict_differs_only_in_the_name():
    answers = (uu.ask(story["q"]) for story in stories_in(ROUNDS[0])[:60])
    cases = [hits[0].case for hits in answers if hits and "Me:" in hits[0].case]
    assert len(cases) > 15
    for text in cases:
        before = uu.load_case(text).verdict().headline
        after = uu.load_case(in_the_third_person(parse_case(text)).text).verdict().headline
        assert re.sub(r"\bAsker\b", "Me", after) == before
