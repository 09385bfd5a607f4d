"""Each further set has the cards of its box. The totals leave out reference cards."""

from collections import Counter

import pytest

from uu_explore.games.unicorns.cards.read_sets import built_in_cards, built_in_set


def box(name):
    """One face for each card in the set, reprints included."""
    printed = built_in_set(name)
    reprints = [(built_in_cards()[card], copies) for card, copies in printed.reprints.items()]
    own = [(face, face.copies) for face in printed.faces]
    return [face for face, copies in (*own, *reprints) for _ in range(copies)]


@pytest.mark.parametrize(
    ("name", "cards", "babies", "left_out_with_two"),
    [
        ("first-edition", 127, 13, 38),
        ("control", 150, 10, 28),
        ("chaos", 150, 10, 25),
        ("christmas", 36, 3, 4),
        ("nightmares", 53, 3, 18),
        ("nsfw", 52, 6, 18),
    ],
)
def test_a_set_has_its_known_total(name, cards, babies, left_out_with_two):
    faces = box(name)
    assert len(faces) == cards
    assert sum(face.type == "baby" for face in faces) == babies
    assert sum(face.two_players == "leave out" for face in faces) == left_out_with_two


def test_control_and_chaos_have_ten_ultimate_unicorns_each_and_share_none():
    control, chaos = (
        Counter(face.name for face in box(name) if face.type == "ultimate")
        for name in ("control", "chaos")
    )
    assert control.total() == chaos.total() == len(control) == len(chaos) == 10
    assert not control & chaos


def test_the_first_edition_has_nine_cards_in_place_of_nine_of_the_second():
    first, second = ({face.name for face in box(name)} for name in ("first-edition", "base"))
    assert len(first - second) == len(second - first) == 9
