"""The quiz's screen: questions one at a time, each marked and opened in a stepper."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from markupsafe import Markup

from uu_explore.classroom.html_parts import banner, styled
from uu_explore.classroom.quizzes.explanation import explain
from uu_explore.classroom.quizzes.html import (
    LETTERS,
    choice_list,
    choice_words,
    explanation_html,
    heading,
    key_page,
    position,
    worksheet_page,
)
from uu_explore.classroom.quizzes.question import QuizQuestion
from uu_explore.classroom.quizzes.results import Prediction
from uu_explore.classroom.work import Record, Work
from uu_explore.render.markup import Content, join, tag
from uu_explore.render.stepping.story import default_story
from uu_explore.screens.classroom.exercise import ExerciseScreen, whose_work
from uu_explore.screens.controls import button
from uu_explore.screens.screen import request
from uu_explore.screens.stepper import StepperScreen


class QuizScreen(ExerciseScreen):
    """`make` gives the questions for a seed.

    If the seed was picked at random, `cell` names the cell that asked. Its first quiz in a kernel
    goes back to the questions that were answered there before.
    """

    def __init__(
        self, work: Work, make: Callable[[str], Sequence[QuizQuestion]], seed: str, cell: str = ""
    ) -> None:
        super().__init__(work)
        self._make, self._cell = make, cell
        self._resumes = bool(cell) and work.is_first_run(cell)
        self._fresh_starts = work.fresh_starts
        self._begin(seed)
        self.catch_up()

    def _begin(self, seed: str) -> None:
        self.seed, self.questions = seed, self._make(seed)
        self._predictions = [
            [Prediction.of(question, choice) for choice in range(len(question.choices))]
            for question in self.questions
        ]
        self.given: dict[int, int | None] = {}
        """The latest choice made on this screen, by question; None while it is being retried."""
        self._place = 0
        self._marked: tuple[QuizQuestion, int] | None = None
        self._marking: Content = None
        self._touched = False
        self.stepper = None

    def keep_questions(self) -> None:
        """From now on, an earlier kernel's questions do not replace these."""
        self._resumes = False

    def pages(self) -> tuple[str, str]:
        """The worksheet, and its key."""
        self.keep_questions()
        return worksheet_page(self.questions, self.seed), key_page(self.questions, self.seed)

    def catch_up(self) -> None:
        seed = self.work.whole.seeds.get(self._cell, self.seed)
        if self._resumes and seed != self.seed:
            self.keep_questions()
            self._begin(seed)
        if self._fresh_starts != self.work.fresh_starts:
            self._fresh_starts, self.given, self._touched = self.work.fresh_starts, {}, False
        if not self._touched:
            self._place = max(self._choices_in(self.work.whole), default=0)
        self._mark()

    @request(by_place=True)
    def answer(self, choice: int) -> None:
        self.answer_at(self._place, choice)

    def answer_at(self, place: int, choice: int) -> None:
        prediction = self._predictions[place][choice]
        self.keep_questions()
        self.given[place] = choice
        self.go(place)
        seeds = {self._cell: self.seed} if self._cell else {}
        self.work.add(Record({prediction.key: prediction}, seeds=seeds))

    @request(by_place=True)
    def go(self, place: int) -> None:
        self._place, self._touched = place, True
        self._mark()

    @request(by_place=True)
    def retry(self) -> None:
        self.given[self._place] = None
        self.go(self._place)

    def _choices_in(self, record: Record) -> dict[int, int]:
        """The choice that a record has for each of these questions that it answers."""
        return {
            place: choice
            for place, offered in enumerate(self._predictions)
            for choice, prediction in enumerate(offered)
            if (noted := record.predictions.get(prediction.key))
            and noted.answer == prediction.answer
        }

    def _mark(self) -> None:
        """Mark the answer on show. Unclaimed ones are not marked, as that would spoil them."""
        question = self.questions[self._place]
        chosen = (self._choices_in(self.work.own) | self.given).get(self._place)
        if chosen is None:
            self._marked, self._marking, self.stepper = None, None, None
        elif self._marked != (question, chosen):
            self._marked = question, chosen
            if chosen == question.right:
                self._marking = banner("good", "✓ Right.", "Step through it below, to see why.")
                self.stepper = StepperScreen(default_story(question.verdict))
                return
            why = explain(question, question.choices[chosen])
            right = f"The answer is {LETTERS[question.right]}."
            self._marking = banner("bad", "✗ Not so.", right, explanation_html(why, "Your answer"))
            self.stepper = StepperScreen(why.story, at=why.frame)

    def still(self) -> Markup:
        first = self.questions[0]
        run = tag("p.quiet", "Run this cell to answer.")
        parts = heading(self.questions, 0), position(first), choice_list(first), run
        return styled(tag("div.exercise", parts))

    def panel(self) -> Markup:
        question = self.questions[self._place]
        unclaimed = self._choices_in(self.work.unclaimed).get(self._place)
        answers = (self._answer_button(at, unclaimed) for at in range(len(question.choices)))
        return join(
            heading(self.questions, self._place, self._score()),
            position(question),
            tag("div.answers", answers),
            self._marking,
            None if unclaimed is None else whose_work(self.work.unclaimed),
            self._footer(waiting=unclaimed is not None),
        )

    def _score(self) -> str | None:
        """By first answers, as they are handed in."""
        first = self._choices_in(self.work.own)
        if not first or len(self.questions) == 1:
            return None
        right = sum(self.questions[place].right == choice for place, choice in first.items())
        finished = "Finished: " if len(first) == len(self.questions) else ""
        return f"{finished}{right} of {len(first)} right"

    def _answer_button(self, choice: int, unclaimed: int | None) -> Markup:
        question = self.questions[self._place]
        words = choice_words(question, choice)
        look, sign = "", ""
        if self._marked and choice == question.right:
            look, sign = "right", " ✓"
        elif self._marked and choice == self._marked[1]:
            look, sign = "wrong", " ✗"
        elif not self._marked and choice == unclaimed:
            look, sign = "earlier", " (answered earlier)"
        elif not self._marked and unclaimed is None:
            return button("", words, "answer", choice)
        return button(look, [words, tag("b", sign)], disabled="")

    def _footer(self, waiting: bool) -> Markup:
        """`waiting` says that the question has an unclaimed answer."""
        place, marked = self._place, self._marked
        first = self._choices_in(self.work.whole).get(place)
        parts = []
        if place:
            parts.append(button("minor", "◀ Previous", "go", place - 1))
        if (marked or waiting) and place + 1 < len(self.questions):
            parts.append(button("go", "Next question ▶", "go", place + 1))
        if marked and not waiting:
            parts.append(button("minor", "Try another answer", "retry"))
        if first is not None and place in self.given and self.given[place] != first:
            note = f"The first answer, {LETTERS[first]}, is the one that is handed in."
            parts.append(tag("span.quiet", note))
        return tag("div.row", parts) if parts else Markup()
