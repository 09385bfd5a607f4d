"""A deck's loops and longest chains are real, and the search says what it left open."""

import pytest

import uu_explore as uu
from uu_explore.api.case import verdict_of
from uu_explore.core.trace import steps_of
from uu_explore.render.stepping.story import default_story

OWN = """
cards:
  Ping:
    type: magical unicorn
    when it enters:
      you may:
        sacrifice: 1 unicorn
        then: {bring: 1 unicorn, from: the discard pile}
  Pong:
    type: magical unicorn
    when it enters:
      you may:
        sacrifice: 1 unicorn
        then: {bring: 1 unicorn, from: the discard pile}
  Quiet Pup:
    type: magical unicorn
    when it enters: {draw: 1 card}
"""


def steps(case):
    """The line that the stepper opens on."""
    line = default_story(verdict_of(case)).line
    return steps_of(line.machine, line.events())


def own(*names):
    return uu.cards(sets=[uu.load_cards(OWN)], text=[f"{name} |" for name in names])


def test_two_cards_that_bring_each_other_back_are_a_loop_and_one_is_not():
    (case,) = own("ping", "pong", "pup").loops()
    assert case.title == "A loop by choice: Ping and Pong"
    assert any(step.rule == "loop" for step in uu.stepper(case.text).game.trace)
    assert not own("ping", "pup").loops()


def test_a_chain_stops_short_of_a_loop():
    (case,) = own("ping", "pup").longest_chains()
    assert case.title == "2 links: Ping → Quiet Pup"
    longest = own("ping", "pong", "pup").longest_chains(1)[0]
    assert max(step.link for step in steps(longest)) >= 3
    assert not any(step.rule == "loop" for step in steps(longest))


def test_the_loops_of_the_rulings_are_found():
    found = uu.cards(copies={"Dark Angel Unicorn": 2, "Hex": 1}).loops(limit=60)
    titles = {"A loop by choice: Dark Angel Unicorn", "A loop with no way out: Hex"}
    assert titles <= {case.title for case in found}
    assert all(any(step.rule == "loop" for step in steps(case)) for case in found)


def test_a_cycle_that_runs_out_of_cards_is_left_unproved():
    found = uu.cards(text=["dark angel", "necromancer"]).loops()
    assert not found  # Necromancer Unicorn discards two cards each time round.
    assert [set(cards) for cards in found.unproved] == [
        {"Dark Angel Unicorn", "Necromancer Unicorn"}
    ]
    assert "could still make a loop" in " ".join(repr(found).split())


@pytest.mark.parametrize(
    "deck", [{}, {"base": "first-edition"}, {"game": "diamond", "sets": ["dragons"]}], ids=str
)
def test_each_chain_has_the_links_that_its_title_claims(deck):
    cards = uu.cards(**deck)
    found = cards.longest_chains(2, limit=120)
    assert len(found) == 2
    assert "120 positions, its limit" in repr(found)
    for case in found:
        count, _, links = case.title.partition(" links: ")
        assert max(step.link for step in steps(case)) == int(count) >= 3
        assert set(links.replace(" + ", " → ").split(" → ")) <= {page.name for page in cards}


def test_names_stay_text():
    cards = uu.load_cards(OWN.replace("Pong", "P&ng"))
    assert "P&amp;ng" in uu.cards(sets=[cards], text=["ping |", "p&ng"]).loops()._repr_html_()


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: uu.cards("unocorns").loops(), "no chains"),
        (lambda: uu.cards().loops(limit=0), "limit"),
        (lambda: uu.cards().longest_chains(21), "number of chains"),
    ],
)
def test_bad_arguments_are_refused(call, words):
    with pytest.raises(uu.InputError, match=words):
        call()
