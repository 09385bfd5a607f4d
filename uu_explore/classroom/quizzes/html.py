"""A question as HTML, and a quiz on paper with its key."""

from __future__ import annotations

from collections.abc import Sequence
from string import ascii_uppercase

from markupsafe import Markup

from uu_explore.classroom.html_parts import card_texts, folded
from uu_explore.classroom.quizzes.explanation import Explanation, explain
from uu_explore.classroom.quizzes.numeric import NumberQuestion
from uu_explore.classroom.quizzes.question import QuizQuestion, givens
from uu_explore.core.machine import UNKNOWN
from uu_explore.core.rules import rulebook
from uu_explore.core.trace import Step
from uu_explore.render.citations import changed_options, rule_badge
from uu_explore.render.markup import Content, join, page, tag
from uu_explore.render.notebook import step_list
from uu_explore.render.table import TableDrawing

LETTERS = ascii_uppercase

_NUMBERS = "What is the number?"
_ALWAYS_LIGHT = 'document.body.classList.remove("uu-dark")'


def position(question: QuizQuestion, on_paper: bool = False) -> Markup:
    """The table, the moves and the question. On paper, the cards' texts are not folded."""
    case = question.case
    table = case.start.table_now()
    catalogue = case.rules.catalogue()
    texts = card_texts(table, catalogue)
    moves = [
        join(tag("b", f" {n}.\N{NO-BREAK SPACE}"), f"{move}.")
        for n, move in enumerate(case.moves, 1)
    ]
    notes = ["Any choice that is not listed is still open."]
    if any(UNKNOWN in cards for spot, cards in case.position.cards.items() if spot.player):
        notes.append("An unknown card cannot be played.")
    return join(
        TableDrawing(table, catalogue).html(),
        texts if on_paper else folded("What these cards do", texts),
        (tag("p", given) for given in givens(case)),
        tag("p.moves", "Then:" if moves else "Play goes on from here.", moves),
        tag("p.quiet.small", " ".join(notes)),
        tag("p.ask", tag("b", question.text)),
    )


def heading(questions: Sequence[QuizQuestion], place: int, aside: Content = None) -> Markup:
    """The title of the question at `place`, with `aside` at its right."""
    question = questions[place]
    title = question.case.title or "Predict"
    if len(questions) > 1:
        title = f"Question {place + 1} of {len(questions)}"
    return tag("div.heading", tag("h3", title), " ", tag("span.quiet", aside))


def choice_words(question: QuizQuestion, place: int) -> Markup:
    return join(tag("b", f"{LETTERS[place]}."), " ", question.choices[place].text)


def choice_list(question: QuizQuestion) -> Markup:
    places = range(len(question.choices))
    return tag("div.answers", (tag("p", "☐ ", choice_words(question, at)) for at in places))


def explanation_html(why: Explanation, subject: str) -> Markup:
    """`subject` names the wrong answer, as "Your answer" does."""
    lead = f"Step {why.step.index + 1} decides it: " if why.step else ""
    return join(
        why.belief and tag("p", f"{subject} {why.belief}."),
        tag(
            "p",
            lead,
            tag("i", why.reason),
            " ",
            why.rule and rule_badge(why.rule, why.story.changed),
        ),
    )


def _sheet(title: str, *content: Content) -> str:
    return page(
        title,
        tag("div.sheet", tag("h3", title), content),
        styles=["classroom.css"],
        script=_ALWAYS_LIGHT,
    )


def _title(questions: Sequence[QuizQuestion], seed: str) -> str:
    rules = dict.fromkeys(rulebook()[each.rule].title for each in questions if each.rule)
    return f"{' · '.join(rules) or 'What happens?'} (sheet {seed})"


def worksheet_page(questions: Sequence[QuizQuestion], seed: str) -> str:
    return _sheet(
        _title(questions, seed),
        tag("p", f"Name: {'_' * 36} Tick one answer to each question, and give your reason."),
        (
            tag(
                "section.exercise",
                heading(questions, place, question.case.rules.title),
                position(question, on_paper=True),
                choice_list(question),
                tag("p.quiet", f"Because {'_' * 80}"),
            )
            for place, question in enumerate(questions)
        ),
    )


def key_page(questions: Sequence[QuizQuestion], seed: str) -> str:
    letters = (f"{n}: {LETTERS[each.right]}" for n, each in enumerate(questions, 1))
    entries = (_key_entry(n, question) for n, question in enumerate(questions, 1))
    return _sheet(
        f"Answer key: {_title(questions, seed)}", tag("p.ask", " · ".join(letters)), entries
    )


def _key_entry(number: int, question: QuizQuestion) -> Markup:
    verdict, right = question.verdict, question.choices[question.right]
    wrong = {
        letter: explain(question, choice)
        for letter, choice in zip(LETTERS, question.choices, strict=False)
        if choice is not right
    }
    # Each line of play is printed once, over the wrong answers whose steps are numbered by it.
    lines: dict[tuple[Step, ...], list[Markup]] = {}
    for letter, why in wrong.items():
        note = tag("div.small", tag("p", tag("b", f"Not {letter}")), explanation_html(why, letter))
        lines.setdefault(() if verdict.refused else why.story.steps, []).append(note)
    changed = changed_options(question.case.start)
    lead = "One way that it can go:" if len(verdict.outcomes) > 1 else "What happens:"
    return tag(
        "section.exercise",
        tag("h4", f"{number}. {question.text}"),
        tag("p", tag("b", f"{LETTERS[question.right]}. {right.text}.")),
        (
            [join(tag("p.quiet", lead), step_list(steps, 1, changed)) if steps else None, notes]
            for steps, notes in lines.items()
        ),
    )


def number_worksheet_page(questions: Sequence[NumberQuestion]) -> str:
    return _sheet(
        _NUMBERS,
        tag("p", f"Name: {'_' * 36} Answer each question with a number, and show your working."),
        (
            tag(
                "section.exercise",
                tag("p.ask", f"{number}. {question.text}"),
                tag("p.quiet.working", "Working:"),
                tag("p", f"Answer: {'_' * 16} ", tag("span.quiet", question.tolerance)),
            )
            for number, question in enumerate(questions, 1)
        ),
    )


def number_key_page(questions: Sequence[NumberQuestion]) -> str:
    entries = (
        tag(
            "section.exercise",
            tag("h4", f"{number}. {question.text}"),
            tag("p", tag("b", f"{question.solution}."), " ", question.tolerance),
        )
        for number, question in enumerate(questions, 1)
    )
    return _sheet(f"Answer key: {_NUMBERS}", entries)
