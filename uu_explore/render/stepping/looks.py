"""What a box of the link graph says and how it is outlined, in the picture and the list alike."""

from __future__ import annotations

import re
from typing import NamedTuple

from uu_explore.core.trace import Step
from uu_explore.core.words import sentence
from uu_explore.render.stepping.boxes import GraphBox

_DENIAL = re.compile(r"\b(?:nothing|no|not|cannot)\b")
_MODE = re.compile(r"mode \d+")


class Look(NamedTuple):
    """How a role is drawn. Each has its own word and outline, so colour is never the only sign."""

    word: str
    colour: str
    outline: str = "rounded"
    weight: float = 1.2
    arrow: str = "normal"


LOOKS = {
    "play": Look("plays", "ink", weight=1.8),
    "answer": Look("answers", "instant", arrow="tee"),
    "must": Look("must", "magical", weight=1.8),
    "may": Look("may", "magic", "rounded,dashed", 1.6),
    "instead": Look("instead", "upgrade", "diagonals", arrow="odiamond"),
    "blocked": Look("does not happen", "quiet", "rounded,dotted", 1.6, "odot"),
    "chance": Look("chance", "baby", "solid"),
    "result": Look("", "accent", "solid", 2.2),
    "rule": Look("", "quiet"),
}


class Line(NamedTuple):
    """The words for a step that comes after the one that opens its box."""

    step: int
    text: str
    happened: bool


class Wording(NamedTuple):
    heading: str
    title: str
    struck: bool
    reason: str
    """Why it does not happen, if it does not."""
    lines: list[Line]


def look_of(box: GraphBox) -> Look:
    return LOOKS.get(box.role, LOOKS["rule"])


def wording_of(box: GraphBox) -> Wording:
    heading, title = _captions(box, look_of(box).word)
    struck = box.struck_at is not None or box.role == "blocked"
    if box.role == "blocked" and _DENIAL.search(title):
        # "Bo draws nothing" does happen: struck out, it would say the opposite.
        heading, struck = box.opening.player or "", False
    reason = box.opening.text.partition(": ")[2] if box.role == "blocked" else ""
    return Wording(heading, title, struck, reason, [_line(s) for s in box.later if s.brief])


def _captions(box: GraphBox, word: str) -> tuple[str, str]:
    """The small heading and the title, worded so that neither repeats the other."""
    player, title = box.opening.player, box.opening.brief or box.opening.text
    if not player or not word:
        return word or (player if player and player not in title else ""), title
    is_verb = box.role in ("play", "answer")
    heading = f"{player} {word}" if is_verb else f"{player} · {word}"
    if title.startswith(repeated := f"{player} {word} "):
        return heading, sentence(title.removeprefix(repeated))
    if box.role == "play" and title.startswith(f"{player} "):
        return player, sentence(title.removeprefix(f"{player} "))
    return heading, title


def _line(step: Step) -> Line:
    if _MODE.fullmatch(step.brief) and (at := step.text.find(f"{step.brief}: ")) >= 0:
        return Line(step.index, step.text[at:].rstrip("."), True)
    return Line(step.index, step.brief, step.happened or step.strikes is not None)
