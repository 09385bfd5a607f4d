"""What a newcomer tries first is refused with the way to do it."""

import pytest

import uu_explore as uu


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: uu.stepper(uu.ask("can i neigh a super neigh")[0]), "hit.case"),
        (lambda: uu.load_case("I poisoned Di's Stabby"), "use ask"),
        (lambda: uu.quiz("How many Neighs are in the deck?"), "answer="),
    ],
)
def test_the_error_says_what_to_do(call, advice):
    with pytest.raises(uu.InputError, match=advice):
        call()


def test_a_saved_game_among_the_results_is_no_pupil(tmp_path):
    uu.new_game(seed=3).save(tmp_path / "game.yaml")
    marks = uu.collect(tmp_path)
    assert not marks.pupils and "not a results file" in marks.problems[0].cause
