"""Working the classroom's widgets as a browser does."""

import html
import json
import re

from support.markup import words_of
from support.screens import Page

from uu_explore.core.rules import rulebook

# Only an opt-in card deals in mid-game, and only users' own cards put an effect off.
_UNTAUGHT = ("deal", "delayed-effects")
RULES_OF_PLAY = [
    rule.id for rule in rulebook().values() if rule.book != "cases" and rule.id not in _UNTAUGHT
]


def screen(widget):
    """The words on a widget's panel."""
    return words_of(widget._view.shown["drawing"]["html"])


def press(widget, words, typed=""):
    """Press the one button that has these words. Returns the page, with its reply."""
    page = Page(widget)
    buttons = re.findall(r"<button([^>]*data-do=[^>]*)>(.*?)</button>", page.drawing["html"])
    (attributes,) = (attributes for attributes, label in buttons if words in words_of(label))
    request = json.loads(html.unescape(re.search(r'data-do="([^"]*)"', attributes)[1]))
    return page.send(*request, *[typed] * ("data-sends-name" in attributes))


def click(widget, words, typed=""):
    """As `press`, but returns the file that is downloaded, if any."""
    return press(widget, words, typed).reply.get("file")


def questions_of(quiz):
    return quiz._screen.questions


def open_step(widget):
    """The text of the step that the stepper under a panel is open at."""
    at = widget._view.shown["drawing"]["stepper"]["at"]
    return widget._screen.stepper.story.steps[at - 1].text if at else None
