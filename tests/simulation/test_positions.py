"""Simulating from a case, a ruling, a game or a view."""

import json
import pickle
from concurrent.futures import ThreadPoolExecutor
from math import comb

import pytest

import uu_explore as uu
from uu_explore.analysis.intervals import share, z_for
from uu_explore.cli import main

# Ada wins at once, unless Bo holds one of the deck's 15 Neighs.
LAST_UNICORN = """
players:
  Ada: {hand: [Rhinocorn], stable: [Baby Unicorn x6]}
  Bo: {hand: [unknown x3]}
moves: [Ada plays Rhinocorn]
"""


def here(*args, **kwargs):
    return uu.simulate(*args, **{"seed": 1, "workers": 1, **kwargs})


def under_way(game="unstable-unicorns", moves=25, **arguments):
    game, bot = uu.new_game(game, 3, seed=4, **arguments), uu.bot()
    for _ in range(moves):
        game = game.choose(bot(game.view(game.question.player)))
    return game


def hands(game):
    return {name: sorted(game.view(name).cards("hand")) for name in game.players}


def dealt(simulation, number):
    table = simulation.hands().query("game == @number")
    return {name: list(cards) for name, cards in table.groupby("player").card}


def test_blank_unknown_cards_are_dealt_from_the_real_deck():
    simulation = here(LAST_UNICORN, games=150)
    others = sum(page.copies for page in uu.cards(players=2) if page.type != "baby") - 1
    no_neigh = comb(others - 15, 3) / comb(others, 3)
    at_once = simulation.table.query("turns == 1 and winner == 1")
    assert not share(len(at_once), 150, z_for(20)).excludes(no_neigh)
    holders = simulation.hands().query("card.str.endswith('Neigh')").game
    assert set(at_once.game) == set(range(150)) - set(holders)
    assert "dealt for each game from the rest of the two-player deck" in " ".join(
        repr(simulation).split()
    )
    assert list(simulation.first_player().table.wins.items()) == [
        *zip(("Ada", "Bo"), simulation.wins, strict=True)
    ]


def test_a_deck_that_the_case_spells_out_gains_no_card():
    case = """
    players: {Ada: {hand: [], stable: [Baby Unicorn x2]}, Bo: {hand: [], stable: [Baby Narwhal]}}
    phase: draw
    shuffled: [Neigh x3]
    """
    simulation = here(case, games=5)
    assert simulation.wins == [5, 0]  # The deck runs out, and Ada has more Unicorns.
    assert simulation.turns().deck.max() == 3


@pytest.mark.parametrize(
    "source",
    [
        lambda: "neigh-a-neigh",
        lambda: "super-neigh-cannot-be-neighed",
        under_way,
        lambda: under_way("diamond").view("Bo"),
        lambda: under_way("unocorns", 9, options={"points_to_win": 40}),
    ],
    ids=["ruling", "refused ruling", "game", "view", "unocorns"],
)
@pytest.mark.parametrize("paired", [False, True])
def test_a_game_from_a_position_replays_and_saves(source, paired, tmp_path):
    source = source()
    simulation = here(source, games=3, bots=["greedy", "random"], paired=paired)
    with ThreadPoolExecutor(1) as pool:  # The plan is pickled, as for any worker.
        again = here(source, games=3, bots=["greedy", "random"], paired=paired, executor=pool)
    assert again.table.equals(simulation.table)
    row, game = simulation.table.iloc[2], simulation.replay(2)
    assert game.seed == row.seed
    assert list(game.view("Bo").scores.values()) == list(row.filter(like="score_"))
    stopped = simulation.longest_chains(1)[0]
    stopped.save(tmp_path / "game.yaml")
    for copy in (uu.load_game(tmp_path / "game.yaml"), pickle.loads(pickle.dumps(stopped))):
        assert (copy, hands(copy)) == (stopped, hands(stopped))
    assert list(simulation.turns().groupby("game").turn.max()) == list(simulation.table.turns)


def test_a_game_keeps_its_hands_and_history_but_not_its_draws():
    game = under_way()
    simulation = here(game, games=4)
    assert all(dealt(simulation, number) == hands(game) for number in range(4))
    past = [step.text for step in game.trace]
    stories = {tuple(step.text for step in simulation.replay(n).trace) for n in range(4)}
    assert len(stories) == 4
    assert all(list(story[: len(past)]) == past for story in stories)


def test_a_view_keeps_only_what_its_player_knows():
    game = under_way()
    simulation = here(game.view("Bo"), games=4)
    deals = [dealt(simulation, number) for number in range(4)]
    assert all(deal["Bo"] == hands(game)["Bo"] for deal in deals)
    assert len({str(deal["Ada"]) for deal in deals}) > 1
    assert here(game.view("Bo").resample(9).view("Bo"), games=4).table.equals(simulation.table)


def test_an_own_bot_remembers_what_happened_before_the_position():
    game, seen = under_way(), []

    def historian(view):
        seen.append(len(view.trace))
        raise RuntimeError

    with pytest.raises(uu.SimulationError) as caught:
        here(game, games=1, bots=historian)
    failed = caught.value.game
    assert seen == [len(failed.view(failed.question.player).trace)]
    assert len(failed.trace) >= len(game.trace)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: here(uu.load_case(LAST_UNICORN).game()), "blank unknown cards"),
        (lambda: here(here(games=1).replay(0)), "is over"),
        (lambda: here(LAST_UNICORN, players=3, first="Bo"), "'players' and 'first' are for a new"),
        (lambda: here(LAST_UNICORN + "deck_size: 200"), "cannot be dealt"),
        (lambda: here(LAST_UNICORN, games=1).card_effects(), "chance alone"),
        (lambda: here("diamnod"), "diamond"),
        (lambda: here(7), "not 7"),
    ],
)
def test_what_cannot_be_simulated_is_refused(call, words):
    with pytest.raises(uu.InputError, match=words):
        call()


def test_the_command_starts_from_a_file(tmp_path, capsys):
    (tmp_path / "case.yaml").write_text(LAST_UNICORN)
    under_way().save(tmp_path / "game.yaml")
    for name, source in (("case.yaml", LAST_UNICORN), ("game.yaml", under_way())):
        flags = ["--games", "3", "--seed", "1", "--workers", "1", "--json"]
        assert main(["simulate", "--game", str(tmp_path / name), *flags]) == 0
        assert json.loads(capsys.readouterr().out)["wins"] == here(source, games=3).wins
