"""`uu.collect`: a class's results files, marked and added up."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, field

from uu_explore.classroom.folder import files_in
from uu_explore.classroom.marks_report import (
    Numbers,
    Pupil,
    Tally,
    marks_csv,
    marks_html,
    marks_text,
)
from uu_explore.classroom.quizzes.results import (
    MAX_ANSWERS,
    Mark,
    QuestionKey,
    Results,
    read_results,
)
from uu_explore.core.errors import InputError
from uu_explore.core.files import path_of, write_atomically
from uu_explore.core.words import fold


@dataclass(frozen=True, repr=False)
class Marks:
    """A class's marks. Make them with `collect`.

    >>> marks = uu.collect("sample-class")
    >>> marks.save("marks.csv")
    >>> marks.pupils[0]
    Pupil(name='Ada', right=3, answered=3, puzzles=1)
    """

    pupils: tuple[Pupil, ...]
    """By name. Each has its `name`, `right`, `answered` and `puzzles`."""
    topics: tuple[Tally, ...]
    """The weakest first. Each has its `topic`, `right` and `answered`."""
    problems: tuple[InputError, ...]
    """The files and answers that were left out, and why."""
    _numbers: Numbers = field(default_factory=dict, compare=False)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a row for each pupil to a CSV file, with a column for each numeric question."""
        write_atomically(path_of(path), marks_csv(self.pupils, self._numbers))

    def __repr__(self) -> str:
        return marks_text(self.pupils, self.problems)

    def _repr_html_(self) -> str:
        return marks_html(self.pupils, self.topics, self._numbers, self.problems)


def collect(folder: str | os.PathLike[str]) -> Marks:
    """Mark the results files that pupils downloaded with `hand_in`, in a folder or a zip.

    The engine marks every answer again. A pupil's files are merged by name. A file that cannot
    be read is listed with the reason, and stops nothing.

    >>> [pupil.name for pupil in uu.collect("sample-class").pupils]
    ['Ada', 'Bo', 'Cy']
    """
    by_name: dict[str, list[Results]] = {}
    problems: list[InputError] = []
    for file in files_in(folder):
        if file.problem:
            problems.append(InputError(file.problem, file.name))
        elif not file.is_bot:
            try:
                results = read_results(file.text, file.name)
            except InputError as problem:
                problems.append(problem)
                continue
            by_name.setdefault(fold(results.name), []).append(results)
            problems += results.problems
    pupils, topics = [], dict[str, list[bool]]()
    numbers: Numbers = {}
    for _, files in sorted(by_name.items()):
        marks = _merged(files)
        solved = {title for each in files for title in each.solved}
        pupils.append(Pupil(files[0].name, sum(m.right for m in marks), len(marks), len(solved)))
        for mark in marks:
            topics.setdefault(mark.heading, []).append(mark.right)
            if mark.estimate:
                numbers.setdefault(mark.heading, {}).setdefault(files[0].name, mark.estimate)
    tallies = [Tally(topic, sum(marks), len(marks)) for topic, marks in topics.items()]
    tallies.sort(key=lambda tally: (tally.right / tally.answered, -tally.answered))
    commonest = sorted(numbers.items(), key=lambda asked: -len(asked[1]))[:MAX_ANSWERS]
    return Marks(tuple(pupils), tuple(tallies), tuple(problems), dict(commonest))


def _merged(files: Sequence[Results]) -> list[Mark]:
    """Each question once. Of two different answers the wrong one came first, so it stands."""
    marks: dict[QuestionKey, Mark] = {}
    for mark in (mark for results in files for mark in results.marks):
        if mark.question not in marks or not mark.right:
            marks[mark.question] = mark
    return list(marks.values())
