"""A question whose answer is a number, within a tolerance."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from uu_explore.classroom.quizzes.typed_numbers import EXAMPLES, is_percent, readings
from uu_explore.core.errors import InputError
from uu_explore.core.words import counted

LONGEST_QUESTION = 1000
_ROUNDING = Fraction(1, 10**12)
"""The share by which a float may miss the number that it stands for, as 1 / 3 does."""


class NumberQuestion(NamedTuple):
    """Its numbers are as the teacher gave them. Make one with `number_question`."""

    text: str
    right: str
    within: str

    @property
    def key(self) -> tuple[str, str]:
        return self.text, f"{self.right} within {self.within}"

    @property
    def in_percent(self) -> bool:
        return is_percent(self.right) or is_percent(self.within)

    def read(self, typed: str) -> Fraction:
        """What a pupil's text means. Where that is in doubt, the pupil has the benefit."""
        right = _set_number(self.right, "the answer")

        def doubt(value: Fraction) -> tuple[bool, Fraction]:
            # By ratio, so that for an answer of 25%, 0.5 means 50% and not 0.5%.
            return not self.accepts(value), abs(value - right) / (abs(value) + abs(right) or 1)

        return min(readings(typed, self.in_percent), key=doubt)

    def accepts(self, value: Fraction) -> bool:
        right, within = _set_number(self.right, "the answer"), _set_number(self.within, "within")
        return abs(value - right) <= within + abs(right) * _ROUNDING

    def shown(self, value: Fraction) -> str:
        """A number in this question's unit, to six figures."""
        scaled = value * 100 if self.in_percent else value
        whole = scaled.denominator == 1 or abs(scaled) >= 10**5
        return (str(round(scaled)) if whole else f"{float(scaled):.6g}") + "%" * self.in_percent

    @property
    def solution(self) -> str:
        """Such as "12.5%", or "1/8 (0.125)"."""
        value = self.shown(_set_number(self.right, "the answer"))
        return f"{self.right} ({value})" if "/" in self.right else value

    @property
    def margin(self) -> str:
        return self.shown(_set_number(self.within, "within"))

    @property
    def tolerance(self) -> str:
        """How near an answer must be, as a sentence."""
        if not (within := _set_number(self.within, "within")):
            return "It must be exact."
        points = " percentage point" + "s" * (within * 100 != 1)
        return f"It counts if it is within {self.margin.replace('%', points)}."


class Estimate(NamedTuple):
    """A pupil's answer to a numeric question, as it was typed."""

    question: NumberQuestion
    answer: str

    @property
    def key(self) -> tuple[str, str]:
        return self.question.key

    @property
    def value(self) -> Fraction:
        return self.question.read(self.answer)

    @property
    def is_right(self) -> bool:
        return self.question.accepts(self.value)


def estimate(question: NumberQuestion, typed: str) -> Estimate:
    """Raises InputError if the text is no number."""
    question.read(typed)
    return Estimate(question, " ".join(typed.split()))


def number_question(text: object, right: object, within: object) -> NumberQuestion:
    """Raises InputError if these make no question."""
    if not isinstance(text, str) or not text.split():
        raise InputError("with an 'answer', give the question in words first.")
    if len(text) > LONGEST_QUESTION:
        raise InputError(f"a question has at most {LONGEST_QUESTION:,} characters.")
    question = NumberQuestion(*(" ".join(str(each).split()) for each in (text, right, within)))
    value = _set_number(question.right, "the answer")
    if _set_number(question.within, "within") < 0:
        raise InputError("'within' cannot be negative.")
    if is_percent(question.within) and not is_percent(question.right) and abs(value) > 1:
        raise InputError(
            f"'within' is a distance from the answer, not a share of it. Give it with no %, "
            f"or give the answer as '{question.right}%'."
        )
    return question


def number_questions(texts: object, rights: object, within: object) -> list[NumberQuestion]:
    """One question, or one for each of a list of texts. One tolerance may serve them all."""
    asked, answers, tolerances = _each(texts), _each(rights), _each(within)
    if len(tolerances) == 1:
        tolerances *= len(asked)
    if not asked:
        raise InputError("the list of questions is empty.")
    for name, given in (("answer", answers), ("within", tolerances)):
        if len(given) != len(asked):
            counts = counted(len(given), "number"), counted(len(asked), "question")
            raise InputError(f"'{name}' has {counts[0]}, for {counts[1]}.")
    return [*map(number_question, asked, answers, tolerances)]


def _each(given: object) -> list[object]:
    if isinstance(given, set | frozenset | Mapping):
        raise InputError("give questions and answers as lists, so that they are in order.")
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]


def _set_number(text: str, what: str) -> Fraction:
    """A teacher's number, which must not be in doubt. A point is a decimal point."""
    try:
        values = readings(text)
    except InputError:
        raise InputError(f"{what} must be a number like {EXAMPLES}, not {text!r:.50}.") from None
    if len(set(values)) > 1 and "," in text:
        raise InputError(f"{what}, {text}, can be read in two ways. Write it with no comma.")
    return values[0]
