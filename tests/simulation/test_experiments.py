"""Paired simulations, gifts, and the tables of hands and turns."""

import re
from collections import Counter
from math import isnan, sqrt
from pathlib import Path

import pytest

import uu_explore as uu
from uu_explore.analysis.intervals import share, z_for
from uu_explore.analysis.simulation.comparison import compare
from uu_explore.analysis.simulation.luck import _Shuffle, _tag
from uu_explore.analysis.simulation.match import Played
from uu_explore.analysis.simulation.results import Setting
from uu_explore.games.registry import GAMES

SHORT = {"unocorns": {"points_to_win": 60}}
QUICK = {"unicorns_to_win": 3}


def here(*args, **kwargs):
    return uu.simulate(*args, **{"seed": 1, "workers": 1, **kwargs})


def hands(simulation):
    return {
        key: Counter(cards) for key, cards in simulation.hands().groupby(["game", "player"]).card
    }


def test_a_shared_shuffle_is_fair_even_to_cards_that_come_back():
    """Of four cards two are drawn, and the first is put back: 4 * 3 * 3 ways, all as likely."""
    ways = Counter()
    for seed in range(7200):
        shuffle, deck = _Shuffle(_tag(seed, "seed")), [_tag(card) for card in range(4)]
        first, second = deck.pop(shuffle.take(deck)), deck.pop(shuffle.take(deck))
        deck.append(first)
        ways[first, second, deck[shuffle.take(deck)]] += 1
    assert len(ways) == 36
    assert not any(share(count, 7200, z_for(360)).excludes(1 / 36) for count in ways.values())


@pytest.mark.parametrize(("game", "card"), [("diamond", "Rhinocorn"), ("unocorns", "Red 0")])
def test_a_gift_leaves_the_rest_of_the_deal_much_as_it_was(game, card):
    arguments = {
        "games": 12,
        "players": 3,
        "options": {"points_to_win": 1} if game in SHORT else QUICK,
    }
    usual = hands(here(game, paired=True, **arguments))
    given = hands(here(game, give={"bo": card.lower()}, **arguments))
    assert all(given[number, "Bo"][card] for number in range(12))
    assert all(given[key].total() == usual[key].total() for key in usual)
    changed = [
        sum((given[n, p] - usual[n, p]).total() for p in ("Ada", "Bo", "Cy")) for n in range(12)
    ]
    # More change only if someone else would have been dealt one of the two cards.
    assert changed.count(1) >= 6


def test_paired_players_keep_their_cards_whoever_starts_and_whatever_is_banned():
    arguments = {"games": 10, "options": QUICK, "paired": True}
    usual, banned = hands(here(**arguments)), hands(here(copies={"Neigh": 0}, **arguments))
    second = here(first="Bo", **arguments)
    assert set(second.table["first"]) == {2}
    assert second.replay(0).players == ("Bo", "Ada")
    for other in (hands(second), banned):
        lost = sum(
            n for key in usual for name, n in (usual[key] - other[key]).items() if name != "Neigh"
        )
        assert lost <= 15  # of 100 cards; two unrelated deals would differ in about 70


def made_up(wins, seed=0):
    setting = Setting("diamond", "", seed, ("a", "a"), {}, {}, (), ())
    return setting, {n: Played(0, (1 - won,), (0, 0), 9, 9, 1, 1, ()) for n, won in enumerate(wins)}


@pytest.mark.parametrize(
    ("flipped", "words"),
    [(100, "narrowed the interval"), (400, "hardly changed"), (700, "widened the interval")],
)
def test_a_comparison_says_what_pairing_did(flipped, words):
    wins = [n % 2 for n in range(800)]
    evidence = compare(made_up(wins), made_up([won ^ (n < flipped) for n, won in enumerate(wins)]))
    # A pair's variance is the share of pairs that differ; unpaired, it is 1/4 + 1/4.
    expected = 1 - sqrt(flipped / 800 / 0.5)
    assert evidence.estimates[0].more["narrowed"] == pytest.approx(expected, abs=0.01)
    assert words in evidence.sentence


@pytest.mark.parametrize(
    ("other", "words"),
    [
        (made_up([0, 1] * 50, seed=1), "the seeds differ"),
        (made_up([0, 1] * 49), "did not finish the same"),
        (made_up([0, 1] * 50), "Too few pairs"),
    ],
)
def test_a_comparison_says_why_it_did_not_pair(other, words):
    evidence = compare(made_up([0, 1] * 50), other)
    assert words in evidence.sentence
    assert isnan(evidence.estimates[0].more["narrowed"])


def test_a_comparison_follows_the_player_who_was_given_the_cards():
    arguments = {"games": 20, "options": QUICK, "bots": ["greedy", "random"]}
    usual, given = here(paired=True, **arguments), here(give={"Bo": ["Neigh"] * 2}, **arguments)
    finding = given.compare(usual)
    assert finding.table.difference["Bo wins"] == pytest.approx(
        (given.wins[1] - usual.wins[1]) / 20
    )
    assert "This: Bo is given Neigh x2. Other: no card given." in finding.sentence
    assert "no fair test" in given.by_bot().sentence
    assert all(hands(given)[number, "Bo"]["Neigh"] >= 3 for number in range(20))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"give": "Neigh"}, "cards by player"),
        ({"give": {"Zed": "Neigh"}}, "Zed"),
        ({"give": {"Ada": "Nieghh"}}, "Neigh"),
        ({"give": {"Ada": "Baby Narwhal"}}, "has none"),
        ({"give": {"Ada": "Rhinocorn", "Bo": "Rhinocorn"}}, "too few of them"),
        ({"give": {"Ada": ["Neigh"] * 6}}, "dealt too few cards"),
        ({"first": "Zed"}, "Zed"),
        ({"game": "unocorns", "first": "Bo"}, "draw for dealer"),
        ({"paired": "perhaps"}, "paired"),
    ],
)
def test_an_experiment_that_cannot_be_run_is_refused(arguments, words):
    with pytest.raises(uu.InputError, match=words):
        here(games=1, **arguments)


def test_the_hands_redo_the_card_effects():
    simulation = here(games=30, players=3, options=QUICK, bots=["greedy", "random"])
    table = simulation.hands()
    assert set(table.groupby(["game", "seat"]).size()) == {5}
    assert list(table[table["first"]].groupby("game").seat.first()) == list(
        simulation.table["first"]
    )
    seats = table.assign(has=table.card == "Neigh").groupby(["game", "seat"])[["has", "won"]].any()
    rates = seats.groupby("has").won.mean()
    assert simulation.card_effects().table.effect["Neigh"] == pytest.approx(
        rates[True] - rates[False]
    )


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("paired", [False, True])
def test_the_turns_are_those_of_the_replayed_games(game, paired):
    bots = ["greedy", "random"]
    simulation = here(game, games=3, players=3, bots=bots, options=SHORT.get(game), paired=paired)
    table = simulation.turns(2)
    assert list(table.groupby("game").size()) == [3 * turns for turns in simulation.table.turns[:2]]
    assert set(table.groupby(["game", "turn"]).active.sum()) == {1}
    assert set(table.query("game == 1 and won").seat) == {simulation.table.winner[1]}
    if game != "unocorns":
        start = table.query("turn == 1")
        assert (set(start.score), set(start.hand)) == ({1}, {5})  # a Baby, and the deal
        rests = [
            each.machine for each in simulation.replay(1)._state.line.history() if each.at_rest
        ]
        last = next(m for m in rests if m.turn == rests[-1].turn).table_now().scores
        assert dict(table.tail(3)[["player", "score"]].values) == last


def test_the_manuals_experiments_run():
    page = (Path(__file__).parents[2] / "docs" / "analysis.md").read_text("utf-8")
    blocks = re.findall(r"(?s)```python\n([^`]*\.compare\(.*?)```", page)
    assert len(blocks) == 2
    for block in blocks:
        *steps, result = block.replace("games=1500", "games=4").splitlines()
        names = {"uu": uu}
        exec("\n".join(steps), names)
        assert eval(result, names).table.index[0] == "Ada wins"
