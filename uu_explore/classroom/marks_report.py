"""A class's marks as a page, as text and as a spreadsheet."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import starmap
from statistics import median
from typing import NamedTuple

from markupsafe import Markup

from uu_explore.classroom.html_parts import aligned, banner, bar, folded, ledger, styled
from uu_explore.classroom.quizzes.numeric import Estimate
from uu_explore.core.errors import InputError
from uu_explore.core.words import counted
from uu_explore.render.markup import printable, tag
from uu_explore.render.spreadsheet import csv_text

_HEADINGS = ("Pupil", "Right", "Answered", "Puzzles solved")
_TOPICS_SHOWN = 12

Numbers = dict[str, dict[str, Estimate]]
"""The answers to each numeric question, by its text and then by the pupil's name."""


class Pupil(NamedTuple):
    name: str
    right: int
    answered: int
    puzzles: int


class Tally(NamedTuple):
    topic: str
    right: int
    answered: int


def _rows(pupils: Sequence[Pupil]) -> list[list[str]]:
    return [[printable(str(cell)) for cell in pupil] for pupil in pupils]


def left_out(problems: Sequence[InputError]) -> Markup | None:
    """A warning that lists the problems; None if there are none."""
    if not problems:
        return None
    return banner("warn", "Left out:", None, tag("ul", (tag("li", str(each)) for each in problems)))


def _spread(text: str, answers: dict[str, Estimate]) -> Markup:
    """One numeric question. Each pupil's key is shown, since their own notebook set it."""
    values = [each.value for each in answers.values()]
    shown = next(iter(answers.values())).question.shown
    low, middle, high = map(shown, (min(values), median(values), max(values)))
    rows = [
        (
            name,
            f"{each.answer} {'✓' if each.is_right else '✗'}",
            each.question.solution,
            each.question.margin,
        )
        for name, each in answers.items()
    ]
    table = ledger(("Pupil", "Said", "Their key", "Within"), rows)
    return tag("div", tag("p", text), folded(f"From {low} to {high}; median {middle}", table))


def marks_html(
    pupils: Sequence[Pupil],
    topics: Sequence[Tally],
    numbers: Numbers,
    problems: Sequence[InputError],
) -> str:
    weakest = [
        (each.topic, f"{each.right} of {each.answered}", bar(0, each.right / each.answered))
        for each in topics[:_TOPICS_SHOWN]
    ]
    return styled(
        tag("h3", f"Results of {counted(len(pupils), 'pupil')}"),
        ledger(_HEADINGS, _rows(pupils)) if pupils else tag("p", "No results file was found."),
        weakest and [tag("h4", "What to go over first"), ledger(("Topic", "Right", ""), weakest)],
        [tag("h4", "Numbers"), *starmap(_spread, numbers.items())] if numbers else None,
        left_out(problems),
    )


def marks_text(pupils: Sequence[Pupil], problems: Sequence[InputError]) -> str:
    table = aligned([_HEADINGS, *_rows(pupils)]) if pupils else ["No results file was found."]
    return "\n".join([*table, *(f"Left out: {problem}" for problem in problems)])


def marks_csv(pupils: Sequence[Pupil], numbers: Numbers) -> str:
    # The prefix keeps a question from being taken for a formula.
    headings = [*_HEADINGS, *(f"Number: {printable(text)}" for text in numbers)]
    rows = [
        (*pupil, *(_value(each.get(pupil.name)) for each in numbers.values())) for pupil in pupils
    ]
    # Excel needs the mark to read UTF-8.
    return f"\ufeff{csv_text(headings, rows)}"


def _value(given: Estimate | None) -> float | None:
    if given is None:
        return None
    return int(given.value) if given.value.denominator == 1 else float(given.value)
