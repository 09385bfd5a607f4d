"""The deck on the table's set-up screen."""

import pytest

import uu_explore as uu
from uu_explore.screens.table.form import SetupForm
from uu_explore.screens.table.html.setup import setup_html


def changed_form():
    form = SetupForm()
    form.pick_base("first-edition")
    form.include_set("christmas", True)
    form.change_card("neigh")
    form.set_copies("Neigh", "0")
    form.set_option("starting_hand", "3")
    return form


def deck_of(form):
    start = form.dealt()[0].start
    return start.base, start.sets, start.copies, start.options


def test_the_form_deals_its_deck_and_keeps_it_for_the_next_game_and_a_reload():
    form, reloaded = changed_form(), SetupForm()
    reloaded.refill(form.fields())
    following = SetupForm.after(form.dealt()[0].start, dict(form.seats))
    wanted = "first-edition", ("christmas",), {"Neigh": 0}, {"starting_hand": 3}
    assert deck_of(form) == deck_of(reloaded) == deck_of(following) == wanted


def test_a_new_row_starts_at_the_decks_number_and_can_be_undone():
    form = SetupForm()
    form.change_card("poison")
    assert form.copies == {"Unicorn Poison": "3"}
    form.forget_copies("Unicorn Poison")
    assert deck_of(form) == ("", (), {}, {})


def test_a_wrong_name_or_number_is_told():
    form = changed_form()
    with pytest.raises(uu.InputError, match="Did you mean 'Yay'"):
        form.change_card("Yayy")
    form.set_copies("Neigh", "few")
    with pytest.raises(uu.InputError, match="copies of Neigh must be a whole number"):
        form.dealt()


def test_the_deck_stays_for_diamond_and_goes_for_unocorns():
    form = changed_form()
    form.pick_game("diamond")
    assert deck_of(form)[:3] == ("first-edition", ("christmas",), {"Neigh": 0})
    form.pick_game("unocorns")
    assert deck_of(form) == ("", (), {}, {})


def test_the_box_is_saved_with_the_house_rules():
    changed_form().save_base()
    form = SetupForm()
    assert deck_of(form)[0] == "first-edition"
    form.pick_base("second-edition")
    assert deck_of(form)[0] == ""
    form.save_base()
    assert dict(uu.house_rules()) == {}


def test_the_opt_in_set_is_offered_once_its_name_is_typed():
    form = SetupForm()
    form.change_card("NSFW")
    assert deck_of(form)[1] == ("nsfw",) and "Unicorn Hangover" in setup_html(form, None)


def test_play_opens_the_form_on_the_deck_given():
    form = uu.play(base="chaos", copies={"Neigh": 1}, folder=None)._screen.form
    assert deck_of(form) == ("chaos", (), {"Neigh": 1}, {})
