"""A pupil's results file. It holds each position and prediction, so it can be marked afresh."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from pathlib import PureWindowsPath
from typing import NamedTuple

from uu_explore.cases.reading.reader import parse_case
from uu_explore.cases.saving.writer import OneLine, to_yaml
from uu_explore.cases.verdict import judge
from uu_explore.classroom.quizzes.numeric import Estimate, estimate, number_question
from uu_explore.classroom.quizzes.question import MARKING_SEARCH, QuizQuestion
from uu_explore.classroom.quizzes.topics import Answer, find_topic
from uu_explore.classroom.quizzes.variants import bare_text
from uu_explore.core.document import Node, check_format, parse_document
from uu_explore.core.errors import InputError
from uu_explore.core.words import fold

FORMAT = 1
MAX_ANSWERS = 300

QuestionKey = tuple[str, str]
"""A case's text and a topic, or a numeric question's `key`: equal for the same question."""

_CASE_KEYS = ("on", "about", "answer", "case")
_NUMBER_KEYS = ("question", "right", "within", "answer")
_AFTER_THE_NAME = re.compile(r"(-results(-.*)?)?( ?\(\d+\))?(\.\w+)*$")


class Prediction(NamedTuple):
    heading: str
    """The rule that was practised, or else the case's title."""
    case: str
    about: str
    answer: Answer

    @property
    def key(self) -> QuestionKey:
        return self.case, self.about

    @staticmethod
    def of(question: QuizQuestion, choice: int) -> Prediction:
        case, answer = question.case, question.choices[choice].answer
        heading = question.rule or case.title or question.text
        return Prediction(heading, bare_text(case), question.topic.id, answer)


class Mark(NamedTuple):
    heading: str
    question: QuestionKey
    right: bool
    estimate: Estimate | None = None


@dataclass(frozen=True)
class Results:
    name: str
    marks: tuple[Mark, ...]
    solved: tuple[str, ...]
    problems: tuple[InputError, ...]
    """Answers that could not be marked."""


def _entry(given: Prediction | Estimate) -> Mapping[str, object]:
    if isinstance(given, Estimate):
        return dict(zip(_NUMBER_KEYS, (*given.question, given.answer), strict=True))
    answer = OneLine(sorted(given.answer))
    return {"on": given.heading, "about": given.about, "answer": answer, "case": given.case}


def results_text(
    name: str, predictions: Iterable[Prediction | Estimate], puzzles: Mapping[str, bool]
) -> str:
    answers = [*map(_entry, predictions)]
    solved = [title for title, is_solved in puzzles.items() if is_solved]
    return to_yaml({"format": FORMAT, "name": name, "puzzles solved": solved, "answers": answers})


def file_stem(words: str) -> str:
    """The words as part of a file's name, on any system."""
    return re.sub(r"\W+", "-", words).strip("-") or "pupil"


def results_file_name(name: str, notebook: str, text: str) -> str:
    """Files with different `text` get different names, so one cannot replace another."""
    lesson = [file_stem(PureWindowsPath(notebook).stem)[:40]] if notebook else []
    digest = sha256(text.encode(errors="replace")).hexdigest()[:6]
    return "-".join([file_stem(name), "results", *lesson, digest]) + ".yaml"


def read_results(text: str, file: str) -> Results:
    """Read and mark a file. If it gives no name, the pupil's is taken from `file`."""
    root = parse_document(text, file)
    check_format(root, FORMAT)
    entries = root.value if isinstance(root.value, dict) else {}
    fields = {fold(key): node for key, node in entries.items()}
    # A saved game has `answers` too.
    if "answers" not in fields or "turns" in fields:
        what = "empty" if root.value is None else "not a results file from the download button"
        raise InputError(f"this is {what}.", file)
    answers = fields["answers"].items("answers")
    if len(answers) > MAX_ANSWERS:
        raise answers[MAX_ANSWERS].error(f"there are over {MAX_ANSWERS} answers, the limit.")
    marks, problems = [], []
    for node in answers:
        try:
            marks.append(_marked(node))
        except InputError as problem:
            problems.append(node.error(f"this answer is left out: {problem.cause}"))
    nothing = Node(None, file, root.line)
    name = ""
    with suppress(InputError):
        name = " ".join(fields.get("name", nothing).text("name").split())
    solved = (node.text("a puzzle") for node in fields.get("puzzles solved", nothing).items("it"))
    unnamed = _AFTER_THE_NAME.sub("", PureWindowsPath(file).name).replace("-", " ") or file
    return Results(name[:80] or unnamed, tuple(marks), tuple(solved), tuple(problems))


def _marked(node: Node) -> Mark:
    is_number = "question" in map(fold, node.entries("an answer"))
    keys = _NUMBER_KEYS if is_number else _CASE_KEYS
    fields = node.fields("an answer", keys)
    if missing := [key for key in keys if key not in fields]:
        raise node.error(f"it has no '{missing[0]}'.")
    if is_number:
        *asked, typed = (fields[key].text(key) for key in keys)
        number = estimate(number_question(*asked), typed)
        return Mark(number.question.text, number.key, number.is_right, number)
    question = fields["case"].text("case"), fields["about"].text("about")
    given = {fold(value.text("answer")) for value in fields["answer"].items("answer")}
    return Mark(fields["on"].text("on"), question, given == _truth(*question))


@lru_cache(maxsize=1024)
def _truth(text: str, about: str) -> frozenset[str]:
    case = parse_case(text, house={})
    answer = find_topic(case, about).answer(judge(case, branches=MARKING_SEARCH))
    if answer is None:
        raise InputError("the engine cannot settle its question.")
    return frozenset(map(fold, answer))
