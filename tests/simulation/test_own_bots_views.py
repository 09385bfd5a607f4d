"""A simulation gives a user's bot a view of the running machine, and replays only on demand."""

import pickle
import random

import pytest

import uu_explore as uu
from uu_explore.api.simulating import plan
from uu_explore.games.registry import ruleset
from uu_explore.games.unicorns.state.zones import HAND

EVERYTHING = ruleset("unstable-unicorns").expansions()
GAMES = {
    "base": {"game": "unstable-unicorns", "players": 2},
    "expansions": {"game": "diamond", "players": 4, "sets": EVERYTHING},
    "chaos": {"game": "unstable-unicorns", "players": 3, "base": "chaos"},
    "unocorns": {"game": "unocorns", "players": 3, "options": {"points_to_win": 1}},
}


def kept_views(games=1, **arguments):
    views = []

    def keeper(view):
        views.append(view)
        return random.choice(view.question.options)

    uu.simulate(games=games, bots=keeper, seed=5, workers=1, progress=False, **arguments)
    return views


@pytest.mark.parametrize("arguments", GAMES.values(), ids=GAMES)
def test_a_kept_view_shows_its_own_moment_as_the_traced_game_does(arguments):
    """They are read after the game is over, and out of order."""
    views = kept_views(**arguments)
    random.Random(1).shuffle(views)
    assert len(views) > 20
    for view in views:
        game = view._derive(lambda game, _: game)
        assert view.question == game.question and view.question.player == view.player
        assert [each.meaning for each in view.question.options] == [
            each.meaning for each in game.question.options
        ]
        deduced = game.view(view.player)._table
        assert view.scores == deduced.scores and view.winners is None
        for (zone, owner), cards in deduced.cards.items():
            if not zone.startswith("deck"):
                assert view.cards(zone, owner) == tuple(card.name for card in cards)
    assert views[0] == views[0].resample(3).view(views[0].player)


def test_the_view_before_keeps_its_machine_when_a_question_is_put_again():
    """One question asks for each discard down to the limit."""
    views, repeats = [], []

    def looks_back(view):
        if views and views[-1].question.kind == view.question.kind == "hand limit":
            hand = views[-1]._of_machine(lambda m, seat: m.zones[HAND[seat]])
            repeats.append(len(hand) == len(views[-1].cards("hand")))
        views.append(view)
        return random.choice(view.question.options)

    options = {"hand_limit": 2}
    uu.simulate(games=1, bots=looks_back, options=options, seed=5, workers=1, progress=False)
    assert repeats and all(repeats)


def test_hidden_cards_stay_hidden():
    view = next(each for each in kept_views(**GAMES["base"]) if each.question.kind == "action")
    (rival,) = set(view.players) - {view.player}
    assert None not in view.cards("hand")
    assert view.cards("hand", rival) == ("Neigh", *[None] * 5)  # Two players start with one each.
    assert set(view.cards("deck")) == {None}
    with pytest.raises(TypeError, match="resample"):
        pickle.dumps(view)


def test_a_bot_cannot_read_its_own_forehead():
    foreheads = [view.cards("forehead") for view in kept_views(3, **GAMES["unocorns"])]
    assert (None,) in foreheads


def test_reading_the_hand_and_the_table_replays_nothing(monkeypatch):
    monkeypatch.setattr(plan, "Game", None)
    view = kept_views(**GAMES["base"])[-1]
    assert max(view.scores.values()) > 0
    assert None not in view.cards("hand") + view.cards("stable", "Bo") + view.cards("discard")


def test_bad_arguments_are_still_named():
    view = kept_views(**GAMES["base"])[-1]
    assert view.cards("Stable", "bo") == view.cards("stable", "Bo")
    for arguments in (["hand"],), ("hand", ["Bo"]), ("forehead",):
        with pytest.raises(uu.InputError):
            view.cards(*arguments)
