"""Numeric questions, from what a pupil types to the teacher's spreadsheet."""

import csv
import json
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from support.classroom import click, press, screen
from support.markup import words_of

import uu_explore as uu
from uu_explore.widgets.classroom.exercise import kernel_work

STORED = Path(__file__).parent.parent / "fixtures" / "numbers-1"
HEADS = "What is the chance of three heads?"


@pytest.mark.parametrize(
    ("value", "spellings"),
    [
        ("1/8", ["12.5%", "12,5 %", "0,125", ".125", " 1 / 8 ", "1 in 8", "⅛", "12½%", "1.25e-1"]),
        ("1/8", ["０．１２５", "12.5 per cent", "= 0.125.", "2 out of 16", "0. 125", "1÷8"]),
        ("-3/2", ["−1,5", "- 1 1/2", "-1½", "-150%", "-3/2"]),
        ("1250", ["1 250", "1,250", "1.250", "1\u202f250", "1’250", "1,250.0", "1.250,0", "+1250"]),
        ("5/4", ["1,250", "1.250", "1 250/1 000"]),
        ("1000000", ["1,000,000", "1.000.000", "1 000 000", "1E6"]),
    ],
)
def test_a_number_is_taken_as_pupils_type_it(value, spellings):
    for typed in spellings:
        assert uu.quiz("How much?", answer=Fraction(value)).answer(typed), typed
        assert not uu.quiz("How much?", answer=Fraction(value) * 3).answer(typed), typed


@pytest.mark.parametrize(
    "typed",
    ["", "lots", "1/0", "1 2", "1,2,3", "10²", "nan", "1e999", "5-6", "%", "1/2/3", "9" * 99],
)
def test_what_is_no_number_costs_no_try(typed):
    quiz = uu.quiz(HEADS, answer="1/8")
    assert "number" in press(quiz, "Check", typed).notice
    click(quiz, "Check", "1/8")
    assert "✓ Right" in screen(quiz)


@pytest.mark.parametrize(
    ("answer", "within", "right", "wrong"),
    [
        (0.3, 0.1, ["0.2", "0.4", "40%"], ["0.19", "0.401", "30"]),
        (1 / 3, None, ["1/3"], ["0.333"]),
        ("12%", "2%", ["10", "14%", "0.12", "1/8"], ["9.9", "0.12%", "24/2"]),
        (np.float64(0.5), "5%", ["55", "0,45"], ["56"]),
        (0, 0, ["0", "-0"], ["0.001"]),
    ],
)
def test_the_tolerance_includes_its_ends(answer, within, right, wrong):
    for typed in right + wrong:
        assert uu.quiz("So?", answer=answer, within=within).answer(typed) == (typed in right), typed


@pytest.mark.parametrize(
    ("source", "given", "cause"),
    [
        (HEADS, {"answer": "some"}, "must be a number"),
        (HEADS, {"answer": True}, "must be a number"),
        (HEADS, {"answer": float("nan")}, "must be a number"),
        (HEADS, {"answer": "1,250"}, "two ways"),
        (HEADS, {"answer": 1, "within": -1}, "negative"),
        (HEADS, {"answer": 200, "within": "5%"}, "not a share"),
        (HEADS, {"answer": 1, "seed": 1}, "takes no"),
        (HEADS, {"within": 1}, "goes with an 'answer'"),
        ([HEADS, "And?"], {"answer": 1}, "1 number, for 2 questions"),
        ([HEADS] * 51, {"answer": [1] * 51}, "at most 50"),
        (" ", {"answer": 1}, "in words"),
    ],
)
def test_a_badly_set_question_is_refused(source, given, cause):
    with pytest.raises(uu.InputError, match=cause):
        uu.quiz(source, **given)


def test_the_answer_is_secret_until_the_one_try_is_made():
    def ask():
        return uu.quiz([HEADS, "And of <b>four</b>?"], answer=["12.5%", "1/16"], within=0.02)

    quiz = ask()
    assert "12.5%" not in screen(quiz) + str(quiz._screen.still())
    assert "within 2 percentage points" in screen(quiz)
    click(quiz, "Check", "1/4")
    assert "✗ Not so. You said 1/4, which is 25%. The answer is 12.5%." in screen(ask())
    click(quiz, "Next question")
    assert "<b>four</b>" in screen(quiz)
    click(quiz, "Check", "6%")
    assert "Finished: 1 of 2 right" in screen(quiz)


@pytest.mark.parametrize("typed", ["0,5", "50"])
def test_a_wrong_percentage_is_read_as_it_was_meant(typed):
    click(quiz := uu.quiz("And of two?", answer="25%"), "Check", typed)
    assert "which is 50%." in screen(quiz)


def test_numbers_are_collected_beside_other_answers(tmp_path):
    for name, typed in {"Ada": ["12%", "-2"], "Bo": ["0,5"], "Cy": []}.items():
        kernel_work.cache_clear()
        click(uu.quiz("neigh-a-neigh", about="Narwhal"), "In Ada's Stable")
        quiz = uu.quiz([HEADS, "=1-3 <img>"], answer=["1/8", -2], within=0.01)
        for each in typed:
            quiz.answer(each)
        (tmp_path / name).write_text(click(uu.hand_in(), "Download", name)["text"], "utf-8")
    marks = uu.collect(tmp_path)
    assert marks.pupils == (("Ada", 3, 3, 0), ("Bo", 1, 2, 0), ("Cy", 1, 1, 0))
    assert marks.topics[0] == (HEADS, 1, 2)
    assert "From 0.12 to 0.5; median 0.31" in words_of(marks._repr_html_())
    assert "<img" not in marks._repr_html_()
    marks.save(tmp_path / "marks.csv")
    rows = csv.reader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert [row[4:] for row in rows] == [
        [f"Number: {HEADS}", "Number: =1-3 <img>"],
        ["0.12", "-2"],
        ["0.5", ""],
        ["", ""],
    ]


def test_a_worksheet_keeps_the_answer_for_its_key(tmp_path):
    uu.quiz(HEADS, answer="1/8", within=0.01).worksheet(tmp_path / "a.html")
    sheet, key = (words_of((tmp_path / f"{n}.html").read_text("utf-8")) for n in ("a", "a-key"))
    assert HEADS in sheet and "within 0.01" in sheet and "1/8" not in sheet
    assert "1/8 (0.125)" in key


def test_a_stored_results_file_is_marked_afresh(tmp_path):
    text = (STORED / "Ada-results.yaml").read_text("utf-8")
    assert uu.collect(STORED / "Ada-results.yaml").pupils == (("Ada", 1, 2, 0),)
    (tmp_path / "a.yaml").write_text(text.replace("0,5", "half"), "utf-16", newline="\r\n")
    marks = uu.collect(tmp_path)
    assert marks.pupils == (("Ada", 1, 1, 0),)
    assert [("not a number" in each.cause, each.line) for each in marks.problems] == [(True, 9)]


def test_a_stored_answer_comes_back_once_it_is_claimed():
    quiz = uu.quiz(HEADS, answer="1/8", within=0.01)
    kernel_work().restore(json.loads((STORED / "work.json").read_text("utf-8")))
    assert "Is this your work?" in screen(quiz) and "0.125" not in screen(quiz)
    click(quiz, "It is mine")
    assert "✓ Right. You said 12%" in screen(quiz)
    click(uu.hand_in(), "Start afresh")
    assert "Your answer" in screen(quiz)
