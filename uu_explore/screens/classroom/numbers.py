"""The screen of numeric questions: one at a time, each with a box to type in."""

from __future__ import annotations

from collections.abc import Sequence

from markupsafe import Markup

from uu_explore.classroom.html_parts import banner, styled
from uu_explore.classroom.quizzes.html import number_key_page, number_worksheet_page
from uu_explore.classroom.quizzes.numeric import Estimate, NumberQuestion, estimate
from uu_explore.classroom.quizzes.typed_numbers import EXAMPLES, LONGEST
from uu_explore.classroom.work import Record, Work
from uu_explore.render.markup import join, tag
from uu_explore.screens.classroom.exercise import ExerciseScreen, whose_work
from uu_explore.screens.controls import button
from uu_explore.screens.screen import request


class NumbersScreen(ExerciseScreen):
    """There is no second try, since the marking shows the answer."""

    def __init__(self, work: Work, questions: Sequence[NumberQuestion]) -> None:
        super().__init__(work)
        self.questions = questions
        self.given: dict[int, Estimate] = {}
        """The answers given on this screen, by question."""
        self._place = 0
        self._fresh_starts = work.fresh_starts

    def catch_up(self) -> None:
        if self._fresh_starts != self.work.fresh_starts:
            self._fresh_starts, self.given, self._place = self.work.fresh_starts, {}, 0

    @request(by_place=True)
    def answer(self, typed: str) -> None:
        self.answer_at(self._place, typed)

    def answer_at(self, place: int, typed: str) -> bool:
        """True if it is right."""
        given = self.given[place] = estimate(self.questions[place], typed)
        self._place = place
        self.work.add(Record({given.key: given}))
        return given.is_right

    @request(by_place=True)
    def go(self, place: int) -> None:
        self._place = range(len(self.questions))[place]

    def pages(self) -> tuple[str, str]:
        """The worksheet, and its key."""
        return number_worksheet_page(self.questions), number_key_page(self.questions)

    def still(self) -> Markup:
        run = tag("p.quiet", f"{self.questions[0].tolerance} Run this cell to answer.")
        return styled(tag("div.exercise", self._asked(0), run))

    def panel(self) -> Markup:
        place = self._place
        waiting, first = self._in(self.work.unclaimed, place), self._in(self.work.own, place)
        steps = [button("minor", "◀ Previous", "go", place - 1)] if place else []
        if (waiting or first) and place + 1 < len(self.questions):
            steps.append(button("go", "Next question ▶", "go", place + 1))
        return join(
            self._asked(place, self._score()),
            tag("p.quiet.small", self.questions[place].tolerance),
            whose_work(self.work.unclaimed) if waiting else _marking(first) if first else _box(),
            tag("div.row", steps) if steps else None,
        )

    def _in(self, record: Record, place: int) -> Estimate | None:
        found = record.predictions.get(self.questions[place].key)
        return found if isinstance(found, Estimate) else None

    def _asked(self, place: int, aside: str | None = None) -> Markup:
        count = len(self.questions)
        title = f"Question {place + 1} of {count}" if count > 1 else "Give a number"
        heading = tag("div.heading", tag("h3", title), " ", tag("span.quiet", aside))
        return join(heading, tag("p.ask", tag("b", self.questions[place].text)))

    def _score(self) -> str | None:
        count = len(self.questions)
        given = [each for place in range(count) if (each := self._in(self.work.own, place))]
        if not given or count == 1:
            return None
        finished = "Finished: " if len(given) == count else ""
        return f"{finished}{sum(each.is_right for each in given)} of {len(given)} right"


def _box() -> Markup:
    # A phone's number pad has no / or %.
    box = tag("input", maxlength=LONGEST, size=10, autocomplete="off", enterkeyhint="go")
    send = button("go", "Check", "answer", data_sends_name="")
    return join(
        tag("div.row", tag("label", "Your answer: ", box), " ", send, data_notices=""),
        tag("p.quiet.small", f"Type it like {EXAMPLES}. You have one try."),
    )


def _marking(given: Estimate) -> Markup:
    question = given.question
    value = question.shown(given.value)
    said = given.answer if given.answer == value else f"{given.answer}, which is {value}"
    words = f"You said {said}. The answer is {question.solution}."
    return (
        banner("good", "✓ Right.", words) if given.is_right else banner("bad", "✗ Not so.", words)
    )
