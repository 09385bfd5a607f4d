"""How tight an outlook is, and where it must stay loose. Each bound follows from the cards."""

import random
from math import inf

import pytest

import uu_explore as uu
from tests.support.cut_cases import random_line
from uu_explore.core.outlook import Horizon
from uu_explore.core.table import Spot

REAL = "unknown: rest of the deck"
SHUFFLED = "shuffled: [Yay, Slowdown, Llamacorn, Rainbow Aura]"


def outlooks(moves, more="base: control", kind=None, **players):
    """Those at the forks of some lines, or of one `kind`. A player is `hand / Stable`."""
    zones = {name: cards.partition("/") for name, cards in players.items()}
    rows = "".join(f"  {n}: {{hand: [{a}], stable: [{b}]}}\n" for n, (a, _, b) in zones.items())
    case = uu.load_case(f"players:\n{rows}moves: [{moves}]\n{more}")._data
    found = []

    def look(m, used):
        if kind in (None, m.asking.kind):
            found.append(case.rules.outlook(m, Horizon(case.until, case.moves[used:])))

    dice = random.Random(0)
    for _ in range(8):
        random_line(case, dice, at_fork=look)
    assert found
    return found


def test_an_entry_effect_happens_once_for_each_entry():
    # Llamacorn can be its own sacrifice, but nothing brings it back: the deck loses 2 cards.
    first, *_ = outlooks(
        "Ada plays Cotton Candy Llamacorn",
        REAL,
        Ada="Cotton Candy Llamacorn / Rhinocorn",
        Bo="Neigh / Llamacorn",
        Cy="",
    )
    assert not first.may_end


def test_a_card_that_can_go_round_keeps_its_effect_without_end():
    first, *_ = outlooks(
        "Ada plays Lady Justice Unicorn",
        Ada="Lady Justice Unicorn / Basic Unicorn x3, Fortune Teller Unicorn",
        Bo="Neigh / Basic Unicorn x5",
    )
    assert first.reach.taken_from_deck == inf and first.may_end


def test_that_card_is_only_the_one_that_is_played():
    first, *_ = outlooks(
        "Ada plays Fortune Teller Unicorn",
        f"base: control\n{REAL}",
        Ada="Fortune Teller Unicorn / Lady Justice Unicorn",
        Bo="Neigh / Trojan Unicorn",
    )
    assert not first.may_end and first.score(0).least == 1


def test_a_card_whose_sacrifice_is_saved_can_be_used_again():
    first, *_ = outlooks(
        "Ada plays Totally Not Two Unicorns",
        "base: chaos",
        Ada="Totally Not Two Unicorns, Narwhal x2",
        Bo="Neigh x2 / Trojan Unicorn, Archangel Unicorn",
    )
    assert first.score(1).most >= 4


@pytest.mark.parametrize("target", ["Bo", "Cy"])
def test_an_effect_under_way_keeps_to_its_player_and_to_what_is_left(target):
    for outlook in outlooks(
        f"Ada plays A Cute Attack, Ada picks {target}",
        "nursery: [Baby Narwhal, Baby Pegacorn, Baby Bearicorn, Baby Unicorn]",
        "choose",
        Ada="A Cute Attack / Basic Unicorn x5",
        Bo="/ Narwhal x3",
        Cy="/ Basic Unicorn x6",
    ):
        assert outlook.score(0) == (5, 5)
        assert outlook.score(1).least == 3 or target == "Bo"
        assert outlook.score(2).least >= 3


def test_the_next_player_of_a_group_has_still_to_do_it_all():
    # The active player goes first, so Bo's own sacrifice comes after Ada's draw.
    first, *_ = outlooks(
        "Ada plays Cotton Candy Llamacorn into Bo's stable",
        SHUFFLED,
        "top card",
        Ada="Cotton Candy Llamacorn / Rhinocorn",
        Bo="/ Narwhal",
        Cy="",
    )
    assert first.score(1).least <= 1


def test_a_card_that_has_left_in_this_link_still_watches():
    # Unicorn Tax is gone when Ada draws, but she must discard for it, and may give up her Neigh.
    first, *_ = outlooks(
        "Ada uses Caffeine Overload, Ada picks Unicorn Tax",
        f"phase: beginning\n{SHUFFLED}",
        "top card",
        Ada="Neigh / Caffeine Overload, Unicorn Tax",
        Bo="",
    )
    assert first.copies(Spot("hand", "Ada"), "Neigh").least == 0
