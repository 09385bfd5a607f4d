"""`uu.cards`, and the opt-in set's staying out of sight."""

import pytest

import uu_explore as uu
from uu_explore.games.registry import ruleset
from uu_explore.screens.table.form import SetupForm
from uu_explore.screens.table.html.setup import setup_html

RULES = ruleset("unstable-unicorns")
OPT_IN = [name for name in RULES.catalogue() if RULES.is_opt_in(name)]


def names(**keys):
    return {page.name for page in uu.cards(**keys)}


def opt_in_names_in(text):
    return [name for name in OPT_IN if name in text]


def test_the_totals_are_the_boxes():
    assert uu.cards().table["copies"].sum() == 114 + 13
    assert uu.cards(sets=["adventures", "dragons"]).table["copies"].sum() == 127 + 2 * 54
    assert uu.cards("unocorns").table["copies"].sum() == sum(
        it.copies for it in uu.cards("unocorns")
    )


def test_a_page_has_its_copies_in_that_deck():
    (page,) = (it for it in uu.cards(sets=["rainbow-apocalypse"]) if it.name == "Llamacorn")
    assert page.copies == 1 + 2
    assert "3 in the deck" in page._repr_html_()


def test_types_are_written_as_on_the_cards():
    kinds = ["baby", "Basic Unicorn", "magical unicorns"]
    assert names(type="unicorn") == names(type=kinds)
    assert names(type="Magic card").isdisjoint(names(type="magical"))
    assert names(type="instant") == {"Neigh", "Super Neigh"}


def test_filters_go_by_what_cards_do():
    assert names(type="magic", does="destroy") >= {"Unicorn Poison", "Two-For-One"}
    assert "Rainbow Aura" in names(when="always") - names(does="destroy")
    assert "Stabby the Unicorn" in names(when="destroyed") - names(when="enters")
    assert "Classy Narwhal" in names(does="search", when="enters")
    assert names(does=["draw", "steal"]) == names(does="draw") | names(does="steal")


def test_every_effect_has_its_trigger_and_verbs_in_the_table():
    for base in RULES.bases:
        listed = uu.cards(base=base, sets=RULES.expansions(opt_in=True))
        for page, row in zip(listed, listed.table.itertuples(), strict=True):
            face = page._facts.card
            assert bool(row.when) == bool(face.abilities or face.statics), page.name
            assert bool(row.does) == bool(face.abilities), page.name


@pytest.mark.parametrize("keys", [{"type": "upgrad"}, {"does": "stael"}, {"when": "it entres"}])
def test_a_misspelt_filter_is_an_error(keys):
    with pytest.raises(uu.InputError, match="Did you mean"):
        uu.cards(**keys)


def test_an_empty_list_says_so():
    nothing = uu.cards(type="baby", does="steal")
    assert "No card fits" in repr(nothing) and "copies" in nothing.table


def test_the_gallery_keeps_a_users_text_as_text():
    html = uu.cards(sets=['cards: {"<i>Jane": {type: basic unicorn}}'])._repr_html_()
    assert "&lt;i&gt;Jane" in html and "<i>Jane" not in html


def test_opt_in_cards_are_shown_only_when_asked_for():
    pages = [uu.card(name)._repr_html_() for name in ("Neigh", "Blinding Light", "Barbed Wire")]
    shown = [*pages, repr(uu.cards(sets=RULES.expansions())), setup_html(SetupForm(), None)]
    assert OPT_IN and opt_in_names_in("".join(shown)) == []
    assert "nsfw" not in shown[-1].lower()
    assert names(sets="nsfw") >= set(OPT_IN)
    assert opt_in_names_in(uu.card("Blinding Light", sets="nsfw")._repr_html_())


def test_an_opt_in_card_is_found_by_its_whole_name_and_never_suggested():
    assert uu.card("unicorn hangover").set == "nsfw"
    for typed in ("hangover", "unicorn hangovr"):
        for look_up in (uu.card, lambda name: uu.new_game(copies={name: 1})):
            with pytest.raises(uu.InputError) as caught:
                look_up(typed)
            assert opt_in_names_in(str(caught.value)) == []
