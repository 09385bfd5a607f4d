"""A card's rulings, and the map of the cards that it meets."""

from dataclasses import replace

import pytest

import uu_explore as uu
from uu_explore.games.registry import ruleset
from uu_explore.games.unicorns.cards.model import Ability, Act, Static
from uu_explore.interactions.card_page import card_page
from uu_explore.render.card_page import card_page_html


def kinds(graph, source, target):
    return {edge["kind"] for edge in graph.get_edge_data(source, target, default={}).values()}


@pytest.mark.parametrize(
    ("source", "target", "expected"),
    [
        ("Unicorn Poison", "Stabby the Unicorn", {"triggers"}),
        ("Back Kick", "Stabby the Unicorn", set()),
        ("Back Kick", "Barbed Wire", {"triggers"}),
        ("Kiss of Life", "Llamacorn", {"triggers"}),
        ("Mother Goose Unicorn", "Llamacorn", set()),
        ("Blinding Light", "Stabby the Unicorn", {"blocks"}),
        ("Blinding Light", "Narwhal", set()),
        ("Magical Kittencorn", "Unicorn Poison", {"blocks"}),
        ("Magical Kittencorn", "Stable Artillery", set()),
        ("Rainbow Aura", "Sadistic Ritual", set()),
        ("Neigh", "Neigh", {"blocks"}),
        ("Neigh", "Super Neigh", set()),
        ("Slowdown", "Super Neigh", {"blocks"}),
        ("Slowdown", "Flare Gun", set()),
        ("Queen Bee Unicorn", "Narwhal", {"blocks"}),
        ("Broken Stable", "Yay", {"blocks"}),
        ("Dragon's Blessing", "Pandamonium", {"blocks"}),
        ("Dragon's Blessing", "Yay", set()),
        ("Divine Peace", "Unicorn Poison", {"blocks"}),
        ("Broken Sundial", "Claw Machine", {"blocks"}),
        ("Unicorn Net", "Unicorn Poison", {"blocks"}),
        ("Unicorn Poison", "Unicorn Overboard", {"triggers"}),
        ("Back Kick", "Unicorn Overboard", set()),
        ("Good Deal", "Critical Hit", {"triggers"}),
        ("Dragon Slayer Unicorn", "Dragon's Breath", {"blocks"}),
        ("Dragon Slayer Unicorn", "Unicorn Poison", set()),
        ("Dragon Slayer Unicorn", "Dragon's Fire", set()),
        ("Queen Bee Unicorn", "Rainbow Unicorn", {"blocks"}),
        ("Queen Bee Unicorn", "Kiss of Life", set()),
        ("Blatant Thievery", "Hex", {"triggers"}),
        ("Unfair Bargain", "Hex", {"triggers"}),
        ("Dragon's Misfortune", "Hex", {"triggers"}),
        ("Kiss of Life", "Hex", set()),
        ("Red 7", "Wild Draw Four", {"blocks"}),
        ("Red 7", "Wild", set()),
        ("Wild Narwhal", "Red 7", {"blocks"}),
    ],
)
def test_both_cards_pages_agree_with_the_rules(source, target, expected):
    for name in (source, target):
        assert kinds(uu.card(name).graph(), source, target) == expected


def test_rulings_are_those_about_the_card_and_not_a_longer_name():
    assert "black-knight-saves-stabby" in uu.card("stabby").rulings
    assert "great-narwhal-finds-any-narwhal" in uu.card("the great narwhal").rulings
    assert "narwhal-eight-players" not in uu.card("narwhal").rulings


def test_a_card_of_ones_own_even_with_words_that_have_no_relations():
    rules = ruleset("unstable-unicorns")
    stabby = rules.catalogue()["Stabby the Unicorn"]
    odd = (*stabby.abilities, Ability("at dusk", Act("shuffle")))
    own = replace(stabby, name="<b>Mine", abilities=odd, statics=(Static("glows", "this card"),))
    page = card_page(own, rules)
    assert kinds(page.graph(), "Unicorn Poison", "<b>Mine") == {"triggers"}
    html = card_page_html(page, lambda kind, name: f"/{kind}/{name}")
    assert "<b>Mine" not in html and 'href="/card/Unicorn Poison"' in html


def test_large_groups_are_counted():
    assert "Llamacorn" not in repr(uu.card("super neigh")).partition("Rulings")[0]
