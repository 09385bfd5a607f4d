"""What the engine says on a fixed sample. It runs under Pyodide too, so it needs no pytest."""

import json
import random
import re

import uu_explore as uu
from uu_explore.cases.library import named_case, rulings
from uu_explore.cases.verdict import judge
from uu_explore.render.stepping.frames import Frames
from uu_explore.render.stepping.story import default_story

QUESTIONS = [
    "I poisoned Di's rhinocorn, she neighed, and I neighed back. Does it die?",
    "can i nay a supper neigh",
    "which cards destroy upgrades",
    "in the first edition can you neigh a neigh",
    "nsfw twinkicorn",
    "Bo put a wild draw four on me and I challenged. He had a red. What happens?",
]
PRINTED = "cards: {Hail: {type: magic, text: Each player must SACRIFICE a card.}}"
LONG_GAME = 6000
"""In answers. Without `Line.__del__`, freeing so many kills Pyodide."""


def _ruling(name):
    case = uu.load_case(name)
    verdict = case.verdict()
    return [verdict.decided, verdict.text, list(verdict.facts), case.check().passed]


def _played(game, answers):
    played, chooser = uu.new_game(game, 3, seed=5), random.Random(5)
    for _ in range(answers):
        if played.question:
            played = played.choose(chooser.choice(played.question.options))
    return [len(played.trace), played.trace[-1].text]


def _error(text):
    try:
        uu.load_case(text)
    except uu.InputError as problem:
        return str(problem)


def _graph_words(name):
    drawing = Frames(default_story(judge(named_case(name)))).data()
    return sorted(re.findall(r"<text[^>]*>([^<]*)</text>", drawing["html"]))


def sample():
    lengths = {"unstable-unicorns": 400, "diamond": 400, "unocorns": LONG_GAME}
    found = {
        "rulings": {name: _ruling(name) for name in rulings(opt_in=True)},
        "asked": [[(hit.id, hit.answer) for hit in uu.ask(text)] for text in QUESTIONS],
        "games": [_played(game, answers) for game, answers in lengths.items()],
        "printed": dict(uu.load_cards(PRINTED).cards),
        "errors": [_error("players: {Ada: {hand: [Narwhql Torpido x]}, Bo: {}}")],
        "graph": _graph_words("neigh-a-neigh"),
    }
    return json.dumps(found)
