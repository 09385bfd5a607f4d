"""The review of a finished game, at the table and on its own."""

from support.reviews import THROWN_AWAY, finished
from support.screens import Page
from support.tables import TablePage, quick

import uu_explore as uu


def lost(**named):
    table = quick(THROWN_AWAY, **named)
    assert "Review the game" not in table.buttons
    return table.choose("Ada draws")


def worked_out(table):
    while table.drawing["working"]:
        assert "<progress" in table.html
        table.send("review_more", background=True)
    return table


def test_a_game_that_goes_on_is_not_reviewed():
    table = quick(THROWN_AWAY).send("go_to", "findings")
    assert table.stage == "asking"


def test_the_worst_move_opens_as_its_player_saw_it_and_can_be_made_again():
    table = worked_out(lost().press("Review the game"))
    assert "Of 1 decision by Ada, 1 was shown to be costly" in table.text
    table.send("open_item", "A")
    assert "Better: Ada plays Narwhal" in table.text
    assert 'value="0" selected="">See as Ada' in table.drawing["stepper"]["html"]
    assert table.drawing["place"] == "finding"
    table.send("go_to", "findings")
    assert not table.drawing["working"] and "Costly moves" in table.text
    assert table.press("Back to the table").game.winners == ("Bo",)


def test_another_ending_gets_another_review():
    table = worked_out(lost().press("Review the game")).press("Back to the table")
    table.press("↶ Take back").choose("Ada plays Narwhal")
    assert "none was shown to be costly" in worked_out(table.press("Review the game")).text


def test_a_reload_comes_back_to_the_review(tmp_path):
    table = TablePage(folder=tmp_path)
    table.widget._screen.play_on(uu.load_case(THROWN_AWAY))
    table.send("pace", "instant").choose("Ada draws").press("Review the game")
    again = TablePage(folder=tmp_path, kept=table.kept)
    assert "Better: Ada plays Narwhal" in worked_out(again).text


def test_in_a_notebook_a_move_opens_in_the_stepper_and_branches():
    review = finished(THROWN_AWAY, "Ada draws").review(playouts=12)
    page = Page(uu.stepper(review)).send("open_item", "A")
    place = len(review[0].game._state.line.history()) - 1
    page.send(
        "stepper", "choose", place, review[0].game.question.options.index(review[0].better), 1
    )
    assert page.widget.game.winners == ("Ada",)
    assert page.send("close_item").widget.game.winners == ("Bo",)
