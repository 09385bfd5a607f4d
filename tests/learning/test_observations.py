"""An observation says what its player can see, and nothing else."""

import random

import numpy as np
import pytest
from support.learning import DECKS, questions

import uu_explore as uu

each_deck = pytest.mark.parametrize(
    "deck", DECKS, ids=lambda deck: f"{deck['game']} {deck.get('base')}"
)


def named(env, agent, *groups):
    """The features that are not 0, of these groups."""
    values = zip(env.features, env.observe(agent)["observation"], strict=True)
    return {name: value for name, value in values if value and name.startswith(groups)}


@each_deck
def test_exchanging_unseen_cards_changes_nothing(deck):
    env, dice = uu.env(players=4, max_steps=500, **deck), random.Random(1)
    for m in questions(env, seed=1):
        seat = dice.randrange(4)
        agent, twin = env.possible_agents[seat], m.copy()
        hidden = [zone for zone in range(len(m.zones)) if not m.watchers(zone) >> seat & 1]
        cards = [card for zone in hidden for card in m.zones[zone]]
        dice.shuffle(cards)
        for zone in hidden:
            twin.zones[zone] = tuple(cards.pop() for _ in m.zones[zone])
        seen = env.observe(agent)
        assert env.observation_space(agent).contains(seen)
        assert seen["action_mask"].any() == (seat == m.asking.seat)
        row = env._encoding.observe(twin, seat, [])["observation"]
        assert np.array_equal(seen["observation"], row)


@each_deck
def test_any_game_with_the_same_view_gives_the_same_observation(deck):
    env = uu.env(players=3, max_steps=120, **deck)
    for step, m in enumerate(questions(env, seed=2)):
        if step % 30 == 29:
            seat = step // 30 % 3
            agent = env.possible_agents[seat]
            other = env.game.view(agent).resample(step)._state.line.machine
            assert other.zones != m.zones
            offered = env._encoding.numbering.offered(other) if other.asking.seat == seat else []
            for key, value in env._encoding.observe(other, seat, offered).items():
                assert np.array_equal(value, env.observe(agent)[key])


@pytest.mark.parametrize("deck", DECKS[2:], ids=lambda deck: f"{deck['game']} {deck.get('base')}")
def test_a_question_shows_no_card_that_its_words_do_not_name(deck):
    env = uu.env(players=3, **deck)
    cards = np.array([name.startswith(("effect of", "at stake")) for name in env.features])
    names = env.features
    for m in questions(env, seed=3):
        for at in (env.observe("player_0")["observation"] * cards).nonzero()[0]:
            assert names[at].partition(": ")[2] in m.question().text


def test_everyone_is_offered_a_neigh_whether_or_not_they_hold_one():
    env, masks = uu.env(players=4), set()
    for _ in questions(env, seed=1):
        if env.game.question.kind == "action":
            break
    actor = env.possible_agents.index(env.agent_selection)
    option = next(each for each in env.game.question.options if each.move.other == "player_1")
    env.step(option)
    for step in (1, 2, 3):
        agent = env.possible_agents[(actor + step) % 4]
        assert env.agent_selection == agent
        masks.add(int(env.last()[0]["action_mask"].sum()) > 1)
        into = f"seat +{(1 - actor - step) % 4}".replace("seat +0", "own")
        assert named(env, agent, "at stake", "done by", "played into", "asked") == {
            f"at stake: {option.move.card}": 1,
            f"done by: seat +{4 - step}": 1,
            f"played into: {into}": 1,
            "asked: own": 1,
        }
        env.step(env.game.question.options[0])
    assert masks == {True, False}


@pytest.mark.parametrize(
    ("game", "zones"),
    [("diamond", ["hand", "stable", "discard"]), ("unocorns", ["hand", "forehead", "discard"])],
)
def test_it_counts_the_cards_of_the_view(game, zones):
    env = uu.env(game, players=3, max_steps=200)
    for step, _ in enumerate(questions(env, seed=4)):
        if step % 20:
            continue
        view = env.game.view("player_1")
        for zone in zones:
            owner, title = {
                "hand": ("player_1", "own hand"),
                "discard": (None, "discard"),
            }.get(zone, ("player_0", f"seat +2 {zone}"))
            cards = view.cards(zone, owner)
            expected = {f"{title}: {card}": cards.count(card) for card in cards}
            assert named(env, "player_1", f"{title}:") == expected
            assert sum(named(env, "player_1", f"size: {title}").values()) == len(cards)
        assert sum(named(env, "player_1", "score: seat +1").values()) == view.scores["player_2"]
