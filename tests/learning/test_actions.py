"""Every option has one number, which means the same move wherever it is offered."""

import pytest
from support.learning import DECKS, questions

import uu_explore as uu
from uu_explore.core.machine import Ask
from uu_explore.games.registry import ruleset
from uu_explore.learning.episode import Episode
from uu_explore.learning.unicorns import UnicornsEncoding
from uu_explore.learning.unocorns import UnocornsEncoding


def allowed(env):
    return [str(env.actions[at]) for at in env.last()[0]["action_mask"].nonzero()[0]]


def at_position(env, case):
    """Put in a position, which has cards of the deck and no others."""
    game = uu.load_case(case).game(moves=False)
    env._episode = Episode(game._state.start, game._state.line.origin)
    env._go_on()
    return env


@pytest.mark.parametrize("deck", DECKS, ids=lambda deck: f"{deck['game']} {deck.get('base')}")
def test_each_option_has_its_own_number_at_every_size_of_table(deck):
    for players in ruleset(deck["game"]).seats:
        env = uu.env(players=players, max_steps=700, **deck)
        agents = env.possible_agents
        assert len({*map(str, env.actions)}) == len(env.actions)
        for m in questions(env, seed=players):
            assert len(set(env._offered)) == len(m.answers)
            for number, (option, _) in zip(env._offered, m.choices(), strict=True):
                verb, card, seat, word, _ = env.actions[number]
                other = None if seat is None else agents[(m.asking.seat + seat) % players]
                word = word and word.removeprefix("mode ")
                assert option.move == (env.agent_selection, verb, card, other, word)
                assert ("mode" in str(env.actions[number])) == ("chooses mode" in option.text)


def test_every_kind_of_question_has_a_feature():
    def kinds(family):
        for each in family.__subclasses__():
            if each.__module__.startswith("uu_explore.games") and not each.chance:
                yield getattr(each, "kind", None)
            yield from kinds(each)

    for deck in DECKS:
        uu.new_game(deck["game"])  # so that its questions are imported
    assert {*kinds(Ask)} - {None} == {*UnicornsEncoding.kinds, *UnocornsEncoding.kinds}


@pytest.mark.parametrize("turn", ["Ada", "Bo", "Cy"])
def test_seats_are_counted_from_whoever_moves(turn):
    names = ["Ada", "Bo", "Cy"]
    hands = ", ".join(f"{name}: {{hand: [{'Yay' * (name == turn)}]}}" for name in names)
    env = at_position(
        uu.env(players=names), f"players: {{{hands}}}\nturn: {turn}\nshuffled: [Neigh]"
    )
    stables = ["own", "seat +1's", "seat +2's"]
    assert allowed(env) == ["draws", *(f"plays Yay into {whose} Stable" for whose in stables)]
    env.step([*map(str, env.actions)].index("plays Yay into seat +1's Stable"))
    while "passes" in allowed(env):
        env.step(env.actions.index(("passes", None, None, None, 1)))
    assert env.game.view(turn).cards("stable", names[names.index(turn) - 2]) == ("Yay",)


def test_copies_that_differ_have_a_number_each_and_the_ordinary_one_is_first():
    env, met = uu.env(players=3, copies={"Rhinocorn": 12, "Seductive Unicorn": 12}), 0
    for seed in range(6):
        for m in questions(env, seed):
            for number, (option, _) in zip(env._offered, m.choices(), strict=True):
                if env.actions[number].copy > 1:
                    met += 1
                    assert option.text.endswith(")")
    assert met


def test_own_cards_bring_their_modes_and_amounts():
    cards = uu.load_cards(
        "cards: {Menu: {type: magic, copies: 20, text: 'Draw a card, or draw 2 cards, or "
        "discard any number of cards.'}}"
    )
    env = uu.env(sets=cards)
    offered = {str(env.actions[at]) for _ in questions(env, seed=1) for at in env._offered}
    assert {"plays Menu", "chooses mode 3", "chooses 1"} <= offered
