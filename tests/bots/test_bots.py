from collections import Counter

import pytest
from support.hidden import moment

import uu_explore as uu
from uu_explore.analysis.hidden.resample import Worlds
from uu_explore.analysis.hidden.views import table_seen
from uu_explore.core.chance import Dice
from uu_explore.games.registry import GAMES, ruleset

EXPANSIONS = ruleset("unstable-unicorns").expansions()


def view_at(text):
    game = uu.load_case(text).game()
    while len(game.question.options) == 1:
        game = game.choose(game.question.options[0])
    return game.view(game.question.player)


def greedy(text):
    choices = {uu.bot("greedy", seed=seed)(view_at(text)).text for seed in range(4)}
    assert len(choices) == 1
    return choices.pop()


@pytest.mark.parametrize("game", GAMES)
def test_greedy_beats_random_four_times_in_five(game):
    simulation = uu.simulate(game, games=40, bots=["greedy", "random"], seed=1, workers=1)
    assert simulation.by_bot().table.loc["greedy", "low"] > 0.8


@pytest.mark.parametrize("players", [2, 5])
def test_greedy_plays_every_set_at_once(players):
    bots = ["greedy", *["random"] * (players - 1)]
    simulation = uu.simulate(
        games=40, players=players, bots=bots, sets=EXPANSIONS, seed=1, workers=1
    )
    assert "abandoned" not in set(simulation.table.ending)
    assert simulation.wins[0] >= 30


@pytest.mark.parametrize(
    ("game", "sets"), [*((game, ()) for game in GAMES), ("diamond", EXPANSIONS)]
)
def test_a_bot_chooses_alike_in_games_that_it_cannot_tell_apart(game, sets):
    now, dice, tried = uu.new_game(game, 3, seed=5, sets=sets), Dice(1), 0
    bots = uu.bot("random"), uu.bot("greedy"), uu.bot("search", playouts=6)
    while (question := now.question) and tried < 12:
        view = now.view(question.player)
        if len(question.options) > 1 and not dice.below(4):
            other = view.resample(tried).view(question.player)
            assert [bot(other).move for bot in bots] == [bot(view).move for bot in bots]
            tried += 1
        now = now.choose(bots[1](view))
    assert tried >= 8


def test_random_takes_every_option_and_its_seed_matters():
    view = view_at("players: {Ada: {hand: [Narwhal, Yay]}, Bo: {}}")
    assert {uu.bot("random", seed=n)(view) for n in range(60)} == set(view.question.options)


def test_greedy_takes_a_win():
    case = """
    players:
      Ada: {hand: [Good Deal, Narwhal, Unicorn Poison], stable: [Basic Unicorn x6]}
      Bo: {stable: [Ginormous Unicorn]}
    """
    assert greedy(case) == "Ada plays Narwhal"


def test_greedy_gives_a_downgrade_to_the_leader():
    case = """
    players:
      Ada: {hand: [Pandamonium]}
      Bo: {stable: [Narwhal]}
      Cy: {stable: [Basic Unicorn x6]}
    """
    assert greedy(case) == "Ada plays Pandamonium into Cy's stable"


@pytest.mark.parametrize(
    ("play", "answer"),
    [("Narwhal", "Bo plays Neigh"), ("Narwhal into Bo's stable", "Bo passes")],
)
def test_greedy_neighs_a_winning_play_and_not_a_gift(play, answer):
    game = uu.load_case("""
    players:
      Ada: {hand: [Narwhal], stable: [Basic Unicorn x6]}
      Bo: {hand: [Neigh]}
    """).game()
    assert uu.bot()(game.choose(f"Ada plays {play}").view("Bo")).text == answer


def test_greedy_defends_its_own_winning_play():
    game = uu.load_case("""
    players:
      Ada: {hand: [Narwhal, Neigh], stable: [Basic Unicorn x6]}
      Bo: {hand: [Neigh]}
    """).game()
    game = game.choose("Ada plays Narwhal").choose("Bo plays Neigh")
    assert uu.bot()(game.view("Ada")).text == "Ada plays Neigh"


@pytest.mark.parametrize(
    ("discard", "mode"), [("[Ginormous Unicorn]", "mode 2"), ("[Pandamonium]", "mode 1")]
)
def test_greedy_takes_the_mode_that_suits_the_table(discard, mode):
    case = f"""
    players:
      Ada: {{hand: [Glowing Horn], stable: [Barbed Wire]}}
      Bo: {{hand: [], stable: [{"Claw Machine" if mode == "mode 2" else "Ginormous Unicorn"}]}}
    discard: {discard}
    moves: [Ada plays Glowing Horn]
    """
    assert greedy(case) == f"Ada chooses {mode}"


def test_greedy_never_repeats_a_wrong_guess():
    for seed in range(6):
        game = uu.load_case("""
        game: unocorns
        players:
          Ada: {hand: [Red 1, Red 2], forehead: [Blue 5]}
          Bo: {hand: [Blue 1, Blue 2]}
        discard: [Blue 7, Blue 8, Blue 9]
        """).game(seed=seed)
        guesses = []
        while game.view("Ada").cards("forehead"):
            question = game.question
            if question.player == "Ada":
                guesses.append(option := uu.bot(seed=seed)(game.view("Ada")))
            else:
                option = question.options[-1]
            game = game.choose(option)
        assert len(guesses) == len(set(guesses)) > 1


SAVE_THE_GAME = """
players:
  Ada: {hand: [Ginormous Unicorn, Good Deal], stable: [Basic Unicorn x5]}
  Bo: {hand: [Narwhal], stable: [Basic Unicorn x6]}
shuffled: [Basic Unicorn x9]
"""


def test_a_hint_finds_a_sure_win_and_search_takes_it():
    view = view_at(SAVE_THE_GAME)
    hint = view.hint(playouts=120)
    assert hint.best.text == "Ada plays Ginormous Unicorn"
    assert (hint[0].chance, hint[0].high) == (1, 1)
    assert hint[0].low < 1
    assert [each.chance for each in hint] == sorted((each.chance for each in hint), reverse=True)
    assert hint[1].chance < 1
    assert "100%  Ada plays Ginormous Unicorn" in repr(hint)
    assert uu.bot("search", playouts=30)(view) == hint.best


def test_a_hint_says_how_little_is_at_stake():
    # Either Unicorn is Ada's seventh, and nobody holds a Neigh.
    view = view_at(
        SAVE_THE_GAME.replace("Ginormous Unicorn, Good Deal", "Narwhal, Basic Unicorn").replace(
            "x5", "x6"
        )
    )
    assert "Little is at stake" in view.hint().note
    assert "clearly best" in view_at(SAVE_THE_GAME).hint().note


def test_a_hint_for_a_guess_matches_the_odds():
    # Ada's card is any of the four that she cannot see. If she guesses right she goes out, and
    # otherwise Bo does.
    hint = view_at("""
    game: unocorns
    players:
      Ada: {hand: [Wild], forehead: [Blue 7]}
      Bo: {hand: [Yellow 7]}
    discard: [Red 7]
    shuffled: [Green 7, Blue 7]
    """).hint(playouts=300)
    assert "round" in hint.note
    assert hint.best.text == "Ada guesses blue"
    assert hint[0].low < 2 / 4 < hint[0].high
    assert hint[1].low < 1 / 4 < hint[1].high


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_depends_only_on_the_view(game):
    now, _ = moment(game, 1)
    view = now.view(now.question.player)
    other = view.resample(3).view(view.player)
    assert list(view.hint(playouts=12)) == list(other.hint(playouts=12))


def test_a_tiny_time_limit_still_gives_an_answer():
    view = view_at(SAVE_THE_GAME)
    assert uu.bot("search", seconds=1e-6)(view) in view.question.options
    assert view.hint(seconds=1e-6)[0].playouts == 1


def test_a_players_name_stays_text_in_a_hint():
    game = uu.new_game(players=["<i>Ada", "Bo"], seed=1)
    assert "&lt;i&gt;Ada" in game.view("<i>Ada").hint(playouts=2)._repr_html_()


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda game: uu.bot("gready"), "greedy"),
        (lambda game: uu.bot("search", playouts=0), "playouts must be"),
        (lambda game: uu.bot("search", seconds=float("nan")), "seconds must be"),
        (lambda game: uu.bot()(game), "given a view"),
        (lambda game: uu.bot()(game.view("Bo")), "waits for Ada"),
        (lambda game: game.view("Bo").hint(), "waits for Ada"),
        (lambda game: uu.simulate(games=1).replay(0).view("Ada").hint(), "game is over"),
    ],
)
def test_misuse_is_explained(call, words):
    with pytest.raises(uu.InputError, match=words):
        call(uu.new_game(seed=1))


@pytest.mark.parametrize("game", GAMES)
def test_a_forgetful_world_keeps_every_card_that_the_player_is_sure_of(game):
    for seed in range(4):
        now, player = moment(game, seed)
        seat = now.players.index(player)
        m = Worlds(now._state.line, seat, forgetful=True).machine(seed)
        known = table_seen(now._state.line, seat).cards
        for zone, cards in enumerate(m.zones):
            seen = known.get(m.spot(zone), ())
            assert len(seen) == len(cards)
            assert Counter(card.name for card in seen if card.name) <= Counter(map(m.name, cards))


def test_worlds_are_found_after_a_look_at_a_large_deck():
    game, searched = uu.new_game("diamond", 3, seed=21, sets=EXPANSIONS), None
    while searched is None or game._state.line.machine.steps < searched[1] + 60:
        if game.question is None:
            game, searched = uu.new_game("diamond", 3, seed=game.seed + 1, sets=EXPANSIONS), None
        question = game.question
        if question.kind == "search" and not searched and game._state.line.machine.steps > 100:
            searched = question.player, game._state.line.machine.steps
        game = game.choose(uu.bot()(game.view(question.player)))
    view = game.view(searched[0])
    assert view.resample().view(view.player) == view
