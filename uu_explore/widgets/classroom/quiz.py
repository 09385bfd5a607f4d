"""`uu.quiz`: predict first, then see what the engine finds."""

from __future__ import annotations

import os
import secrets
from collections.abc import Iterable
from fractions import Fraction

from uu_explore.api.case import Case, file_of, load_case
from uu_explore.cases.library import rulings
from uu_explore.cases.lookup import find_rule
from uu_explore.classroom.quizzes.fresh import dice_from, fresh_questions
from uu_explore.classroom.quizzes.html import LETTERS
from uu_explore.classroom.quizzes.numeric import number_questions
from uu_explore.classroom.quizzes.question import QuizQuestion, question_on
from uu_explore.core.document import node_of
from uu_explore.core.errors import InputError
from uu_explore.core.files import path_of, write_atomically
from uu_explore.core.words import counted, fold, listed
from uu_explore.screens.classroom.downloads import DownloadsScreen
from uu_explore.screens.classroom.numbers import NumbersScreen
from uu_explore.screens.classroom.quiz import QuizScreen
from uu_explore.widgets.classroom.downloads import Downloads
from uu_explore.widgets.classroom.exercise import Exercise, kernel_work, running_cell

MAX_QUESTIONS = 50

Number = float | Fraction | str


def quiz(
    source: Case | str | os.PathLike[str] | Iterable[str],
    *,
    questions: int | None = None,
    about: str | None = None,
    seed: int | str | None = None,
    answer: Number | Iterable[Number] | None = None,
    within: Number | Iterable[Number] | None = None,
) -> Quiz:
    """Ask for a prediction, mark it by the engine, and show the step that decides it.

    `source` is a rule's id, or a list of them, for fresh `questions` (3 by default) that follow
    from the `seed`: a number, or any text such as a pupil's name. Or it is a case, or anything
    that `load_case` takes, for one question `about` a card, "Bo's hand", "Ada's unicorns",
    "winner", "next" or "last move".

    With an `answer`, `source` is a question in words, or a list of them with a list of answers.
    The pupil types a number, which is right if it is `within` so much of that answer.

    >>> uu.quiz(["neigh", "pandas"], questions=4, seed="Ada")
    <Quiz: 4 questions, 0 answered>
    >>> uu.quiz("What is the chance of three heads?", answer="1/8", within=0.01).answer("12%")
    True
    """
    if answer is not None:
        if (questions, about, seed) != (None, None, None):
            raise InputError("a question with an 'answer' takes no 'questions', 'about' or 'seed'.")
        asked = number_questions(source, answer, 0 if within is None else within)
        if len(asked) > MAX_QUESTIONS:
            raise InputError(f"a quiz has at most {MAX_QUESTIONS} questions.")
        return Quiz(NumbersScreen(kernel_work(), asked))
    if within is not None:
        raise InputError("'within' goes with an 'answer', which is the right number.")
    if rules := _rules_in(source):
        if about is not None:
            raise InputError("'about' is for a case. A rule's questions choose their own topics.")
        wanted = max(3, len(rules)) if questions is None else questions
        return _quiz_on_rules(rules, node_of(wanted).integer("questions", 1, MAX_QUESTIONS), seed)
    if questions not in (None, 1):
        raise InputError("a case makes one question. For more, give the id of a rule.")
    case = source if isinstance(source, Case) else load_case(source)  # type: ignore[arg-type]
    seed = str(0 if seed is None else seed)
    question = question_on(file_of(case), about and str(about), dice_from(fold(seed)))
    return Quiz(QuizScreen(kernel_work(), lambda _: [question], seed))


def _quiz_on_rules(rules: list[str], number: int, seed: int | str | None) -> Quiz:
    def make(seed: str) -> list[QuizQuestion]:
        return fresh_questions(rules, number, dice_from(fold(seed)))

    if seed is not None:
        return Quiz(QuizScreen(kernel_work(), make, str(seed)))
    cell = " ".join([running_cell(), str(number), *rules])
    return Quiz(QuizScreen(kernel_work(), make, str(secrets.randbelow(10**6)), cell))


def _rules_in(source: object) -> list[str]:
    """The ids of the rules that are meant; none if it is a case."""
    if isinstance(source, str):
        name = fold(source).replace(" ", "-")
        is_case = name in rulings() or os.path.exists(source) or set(source) & set(":./\\\n")
        if not is_case and source.rstrip().endswith("?"):
            raise InputError("a question of your own needs its number, as in answer=14.")
        return [] if is_case else [find_rule(source).id]
    if not isinstance(source, Iterable):
        return []
    names = sorted(map(str, source)) if isinstance(source, set | frozenset) else list(source)
    if not names:
        raise InputError("the list of rules is empty. 'uu-explore rule' lists them.")
    return [find_rule(name).id for name in names]


class Quiz(Exercise):
    """Questions, asked one at a time. Make one with `quiz`.

    >>> uu.quiz("super-neigh-cannot-be-neighed", about="last move").answer("B")
    True
    """

    def __init__(self, screen: QuizScreen | NumbersScreen) -> None:
        self._screen = screen
        super().__init__(screen)

    def answer(self, letter: Number) -> bool:
        """Answer the next open question in code, with a letter or a number. True if it is right."""
        screen = self._screen
        places = (at for at in range(len(screen.questions)) if screen.given.get(at) is None)
        if (place := next(places, None)) is None:
            raise InputError("every question has been answered.")
        if isinstance(screen, NumbersScreen):
            is_right = screen.answer_at(place, str(letter))
            self._view.redraw()
            return is_right
        question = screen.questions[place]
        letters = LETTERS[: len(question.choices)]
        if (typed := str(letter).strip().upper()) not in list(letters):
            raise InputError(f"the answer is one of {listed(letters, 'or')}, not {letter!r:.40}.")
        screen.answer_at(place, letters.index(typed))
        self._view.redraw()
        return letters.index(typed) == question.right

    def worksheet(self, path: str | os.PathLike[str] | None = None) -> Downloads:
        """Buttons that download these questions as a page to print, and its key as another.

        With a `path` such as "sheet.html", that and "sheet-key.html" are written too.
        """
        sheet = path_of("worksheet" if path is None else path).absolute()
        stem = sheet.name.removesuffix(".html")
        pages = dict(zip((f"{stem}.html", f"{stem}-key.html"), self._screen.pages(), strict=True))
        for name, text in pages.items() if path else ():
            write_atomically(sheet.parent / name, text)
        note = "Open each in a browser, and print."
        return Downloads(DownloadsScreen("Worksheet and answer key", note, pages))

    def __repr__(self) -> str:
        questions, given = self._screen.questions, self._screen.given
        return f"<Quiz: {counted(len(questions), 'question')}, {len(given)} answered>"
