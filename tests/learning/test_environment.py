"""The environment keeps PettingZoo's rules, and a policy trained in it can take a seat."""

import copy
import pickle
import subprocess
import sys

import cloudpickle
import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from support.learning import questions

import uu_explore as uu

GAMES = ["unstable-unicorns", "diamond", "unocorns"]


def first_allowed(observation):
    return observation["action_mask"].argmax()


def endings(env, seed):
    """Each agent's reward, and whether the game was finished or cut short."""
    for _ in questions(env, seed):
        pass
    found = {}
    for agent in env.agent_iter():
        observation, *found[agent], _ = env.last()
        assert not observation["action_mask"].any()
        env.step(None)
    return [tuple(found[agent]) for agent in env.possible_agents]


@pytest.mark.filterwarnings("ignore:Observation space for each", "ignore:.*all zeros")
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy")
@pytest.mark.parametrize(("game", "players"), [(game, n) for game in GAMES for n in (2, 5)])
def test_pettingzoos_own_tests_pass(game, players):
    api_test(uu.env(game, players, max_steps=600), num_cycles=400)
    seed_test(lambda: uu.env(game, players), num_cycles=50)


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_game_that_new_game_does(game):
    env = uu.env(game, ["Ada", "Bo", "Cy"], max_steps=150)
    stepped = uu.new_game(game, 3, seed=5)
    env.reset(seed=np.int64(5))
    while env._offered:
        option = stepped.question.options[-1]
        assert env.agent_selection == stepped.question.player
        env.step(option)
        stepped = stepped.choose(option)
    assert env.game == stepped
    assert env._episode.m.table_now() == stepped._state.line.machine.table_now()


def test_later_deals_follow_from_a_seed():
    def seeds(first):
        env.reset(seed=first)
        return [env.reset() or env.game.seed for _ in range(3)]

    env = uu.env()
    assert seeds(1) == seeds(1)
    assert len({*seeds(1), *seeds(2)}) == 6


def test_saved_house_rules_are_ignored():
    plain = uu.env()
    uu.house_rules({"starting_hand": 1}, base="chaos")
    env = uu.env()
    assert env.actions == plain.actions
    assert endings(env, 1) == endings(plain, 1)
    assert env.game == plain.game


def test_an_endless_game_is_cut_short_with_no_reward():
    env = uu.env("unocorns", max_steps=30)
    assert endings(env, 1) == [(0, False, True)] * 2
    assert len(env._episode.picks) == 30


@pytest.mark.parametrize("winners", [(), (1,), (0, 2)])
def test_each_winner_gets_1_and_each_other_player_minus_1(winners):
    env = uu.env(players=3)
    m = env._episode.m
    m.end(winners)
    m.asking = None
    env._go_on()
    assert [*env.rewards.values()] == [1 if seat in winners else -1 for seat in range(3)]


def test_the_rewards_are_those_of_the_game():
    env = uu.env(players=3, options={"unicorns_to_win": 3})
    for seed in range(5):
        assert endings(env, seed) == [
            (1 if agent in env.game.winners else -1, True, False) for agent in env.possible_agents
        ]
    with pytest.raises(uu.InputError, match="reset"):
        env.step(None)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (0, r"action 0 \(draws\) is not allowed now.*picks Baby"),
        (-1, "action -1 is not"),
        (10**6, "not allowed"),
        (1.0, "whole number"),
        (None, "whole number"),
        (uu.new_game(seed=1).question.options[0], "not an option now"),
    ],
)
def test_a_forbidden_action_is_refused_and_changes_nothing(action, cause):
    env = uu.env()
    before = env.game
    with pytest.raises(uu.InputError, match=cause):
        env.step(action)
    assert env.game == before


@pytest.mark.parametrize(
    "given",
    [{"game": "chess"}, {"players": 1}, {"players": 99}, {"max_steps": 0}, {"render_mode": "3d"}],
)
def test_bad_arguments_are_refused(given):
    with pytest.raises(uu.InputError):
        uu.env(**given)


@pytest.mark.parametrize("copier", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alike_and_apart(copier):
    env = uu.env("diamond")
    env.reset(seed=3)
    for _ in range(10):
        env.step(first_allowed(env.last()[0]))
    twin = copier(env)
    for each in (env, twin):
        for _ in range(20):
            each.step(first_allowed(each.last()[0]))
    assert twin.game == env.game


def test_it_is_drawn_as_the_selected_agent_knows_it():
    env = uu.env(render_mode="ansi")
    assert env.render() == repr(env.game.view("player_0"))


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_shows_its_policy_what_the_environment_does(game):
    def policy(observation):
        seen.append(observation["observation"].tobytes())
        return observation["action_mask"].nonzero()[0][-1]

    options = {"points_to_win": 1} if game == "unocorns" else {"unicorns_to_win": 4}
    env, seen = uu.env(game, options=options), []
    played = uu.simulate(game, games=1, bots=env.bot(policy), options=options, seed=1, workers=1)
    simulated, seen = seen, []
    env.reset(seed=played.replay(0).seed)
    while env._offered:
        env.step(policy(env.last()[0]) if len(env._offered) > 1 else env._offered[0])
    assert simulated and seen == simulated


def test_a_view_that_was_kept_is_still_shown_as_it_was():
    def policy(observation):
        seen.append(observation["observation"].tobytes())
        return observation["action_mask"].nonzero()[0][-1]

    bot, seen, views = uu.env().bot(policy), [], []
    uu.simulate(games=1, bots=lambda view: views.append(view) or bot(view), seed=1, workers=1)
    for view in views[:8]:
        bot(view)
    assert seen[-8:] == seen[:8]


def test_a_bot_sits_at_the_table():
    bot = uu.env().bot(first_allowed)
    table = uu.play(players=2, bots={"Ada": bot}, base="second-edition", seed=1, folder=None)
    assert table.game.view("Ada").cards("stable") == ("Baby Narwhal",)


def test_a_bot_can_be_sent_to_a_worker():
    bot = uu.env().bot(lambda observation: observation["action_mask"].nonzero()[0][-1])
    view = uu.new_game(seed=1).view("Ada")
    assert pickle.loads(cloudpickle.dumps(bot))(view) == bot(view)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"players": 3}, "for 2 players"),
        ({"game": "diamond"}, "for 2"),
        ({"sets": "dragons"}, "lacks"),
    ],
)
def test_a_bot_refuses_a_game_that_it_was_not_made_for(given, cause):
    with pytest.raises(uu.InputError, match=cause):
        uu.env().bot(first_allowed)(uu.new_game(seed=1, **given).view("Ada"))


def test_without_the_extra_it_says_what_to_install():
    code = "import sys; sys.modules['pettingzoo'] = None; import uu_explore as uu; uu.env()"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "needs pettingzoo. Install uu-explore with its extra 'learning'" in done.stderr
