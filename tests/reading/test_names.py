"""Names are looked up in whichever catalogue is given."""

from types import SimpleNamespace

import pytest

from uu_explore.cases.reading.names import CardNames, listed_items
from uu_explore.core.document import parse_document
from uu_explore.core.errors import InputError

NAMES = CardNames(
    {
        name: SimpleNamespace(set="base", name=name, type="magical")
        for name in ("Neigh", "Neigh, Thank You", "Neigh, Mate!", "Yay", "Dark Angel Unicorn")
    }
)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("[Neigh, Thank You]", [("Neigh, Thank You", None)]),
        ("[Neigh, Neigh, thank you x2]", [("Neigh", None), ("Neigh, Thank You", 2)]),
        ("2x Neigh, Mate, Yay", [("Neigh, Mate!", 2), ("Yay", None)]),
        ("['Neigh, Mate!', Neigh]", [("Neigh, Mate!", None), ("Neigh", None)]),
    ],
)
def test_items_that_together_spell_one_name(text, cards):
    items = listed_items(parse_document(text, ""), "a hand", NAMES.with_commas)
    assert [NAMES.counted(item.value) for item in items] == cards


@pytest.mark.parametrize("typed", ["Dar", "Neig", "the", "Yay (Red)"])
def test_never_a_guess(typed):
    with pytest.raises(InputError, match="no card is called"):
        NAMES.find(typed)
