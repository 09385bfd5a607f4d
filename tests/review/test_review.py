"""What a review says of positions whose worth follows from the rules."""

from collections import Counter

import pytest
from support.hidden import GAMES, play, twin
from support.markup import words_of
from support.reviews import THROWN_AWAY, finished

import uu_explore as uu
from uu_explore.analysis.bots.playouts import Playouts
from uu_explore.analysis.intervals import z_for
from uu_explore.analysis.review import judging
from uu_explore.analysis.review.reviewer import Reviewer
from uu_explore.core.chance import Dice
from uu_explore.core.machine import DECK
from uu_explore.render.review.page import review_html


def judgements(review, player):
    own = (each for each in review if each.player == player)
    return [(each.turn, each.verdict, each.better, each.loss, each.low, each.high) for each in own]


def test_passing_up_a_sure_win_costs_everything():
    game = finished(THROWN_AWAY, "Ada draws")
    review = game.review(playouts=12)
    (worst,) = review.costly
    assert (worst.player, worst.move.text) == ("Ada", "Ada draws")
    assert (worst.better.text, worst.loss, worst.high) == ("Ada plays Narwhal", 1, 1)
    assert 0 < worst.low < 1
    assert [each.chances for each in review] == [{"Ada": 1, "Bo": 0}, {"Ada": 0, "Bo": 1}]
    assert review[1].verdict == "no better found" and review[1].loss is None
    assert finished(worst.game, worst.better).winners == ("Ada",)
    (swing,) = review.turning_points
    assert (swing.cause, swing.text, swing.before, swing.after) == ("choice", "Ada draws", 1, 0)
    assert "Better: Ada plays Narwhal" in repr(review)
    assert "greedy" in review.note
    alone = game.review(playouts=12, player="ada")
    assert alone[0] == worst and alone[1].verdict == "not judged"


def test_a_draw_that_decides_the_game_is_luck():
    game = uu.load_case("""
    players:
      Ada: {hand: [Yay], stable: [Basic Unicorn x6]}
      Bo: {hand: [], stable: [Basic Unicorn x6]}
    shuffled: [Narwhal, Yay x9]
    """).game(chance="ask")
    review = finished(game, "Ada plays Yay", "Bo passes", "Bo gets Narwhal").review(playouts=30)
    (swing,) = review.turning_points
    assert (swing.cause, swing.text, swing.turn) == ("luck", "Bo gets Narwhal", 2)
    assert swing.after == (swing.player == "Bo") and 0 < swing.before < 1
    assert not review.costly


def test_one_players_draws_are_told_together():
    # Whoever draws the Narwhal wins.
    game = uu.load_case("""
    players:
      Ada: {hand: [Good Deal], stable: [Basic Unicorn x6]}
      Bo: {hand: [], stable: [Basic Unicorn x6]}
    shuffled: [Narwhal, Yay x20]
    """).game(chance="ask")
    for move in ["Ada plays Good Deal", "Bo passes", *["Ada gets Yay"] * 2, "Ada gets Narwhal"]:
        game = game.choose(move)
    while question := game.question:
        view = game.view(question.player)
        game = game.choose(question.options[0] if question.chance else uu.bot("greedy")(view))
    swing = game.review(playouts=40).turning_points[0]
    assert (swing.cause, swing.text) == ("luck", "Ada gets Yay, Yay and Narwhal")


@pytest.mark.parametrize("forehead", ["Blue 7", "Green 7"])
def test_the_likeliest_guess_is_no_mistake_however_it_turns_out(forehead):
    # Two of the four cards that Ada cannot see are blue. If she is wrong, Bo goes out first.
    other = "Green 7" if forehead == "Blue 7" else "Blue 7"
    case = f"""
    game: unocorns
    options: {{points_to_win: 1}}
    players:
      Ada: {{hand: [Wild], forehead: [{forehead}]}}
      Bo: {{hand: [Yellow 7]}}
    discard: [Red 7]
    shuffled: [{other}, Blue 7]
    """
    best = finished(case, "Ada guesses blue").review()
    assert best[0].verdict == "no better found"
    assert "choice" not in {each.cause for each in best.turning_points}
    # A guess of green is the worse one even when it wins, and is then put down to luck.
    worse = finished(case, "Ada guesses green").review(playouts=200)
    assert worse[0].better.text == "Ada guesses blue"
    assert worse[0].low < 2 / 4 - 1 / 4 < worse[0].high
    if forehead == "Green 7":
        assert [each.cause for each in worse.turning_points] == ["luck"]


def test_whether_to_challenge_is_not_judged():
    game = uu.load_case("""
    game: unocorns
    players:
      Ada: {hand: [Wild Draw Four, Blue 1, Blue 2]}
      Bo: {hand: [Yellow 7]}
    discard: [Red 7]
    shuffled: [Red 1 x9]
    """).game()
    game = game.choose("Ada plays Wild Draw Four")
    game = game.choose(game.question.options[0])
    assert "bluff" in game.view("Bo").hint(playouts=4).note
    review = game.choose("Bo accepts").review(playouts=6)
    assert (review[-1].move.text, review[-1].verdict) == ("Bo accepts", "not judged")
    assert "bluff" in repr(review)


@pytest.mark.parametrize("name", GAMES)
def test_exchanging_unseen_cards_changes_no_judgement(name):
    dice = Dice(3)
    options = {} if name == "unocorns" else {"unicorns_to_win": 3}
    game = play(uu.new_game(name, seed=3, options=options), dice, 18)
    other = next(filter(None, (twin(game, "Ada", dice) for _ in range(20))))
    assert game.view("Bo") != other.view("Bo")
    one, two = (each.review(playouts=6) for each in (game, other))
    assert judgements(one, "Ada") == judgements(two, "Ada")
    assert len(judgements(one, "Ada")) > 2


def test_a_loss_is_the_same_wherever_the_unseen_neigh_is():
    case = """
    players:
      Ada: {hand: [Narwhal], stable: [Basic Unicorn x6]}
      Bo: {hand: [Basic Unicorn, %s], stable: [Basic Unicorn x6]}
    shuffled: [%s, Basic Unicorn x4]
    """
    one, two = (
        uu.load_case(case % cards).game().choose("Ada draws").review(playouts=20)
        for cards in (("Neigh", "Basic Unicorn"), ("Basic Unicorn", "Neigh"))
    )
    assert one[0].verdict == "costly" and judgements(one, "Ada") == judgements(two, "Ada")
    assert one[0].chances["Ada"] < two[0].chances["Ada"] == 1


@pytest.mark.parametrize("pairs", [10, 30, 180])
def test_noise_is_seldom_called_a_loss(pairs):
    # With two players and a suspect each, each test may raise a false alarm 2.5% of the time.
    dice = Dice(pairs)
    runs = ([dice.below(2) - dice.below(2) for _ in range(pairs)] for _ in range(600))
    alarms = [judging.loss_interval(run, z_for(2)).low > 0 for run in runs]
    assert alarms.count(True) <= 0.025 * len(alarms)


@pytest.mark.parametrize("name", GAMES)
def test_there_is_an_entry_for_each_real_decision(name):
    options = {"points_to_win": 60} if name == "unocorns" else {"unicorns_to_win": 3}
    game, made = uu.new_game(name, 3, seed=2, options=options), []
    while question := game.question:
        move = uu.bot()(game.view(question.player))
        made += [(question.player, move, game)] * (len(question.options) > 1)
        game = game.choose(move)
    review = game.review(playouts=1)
    assert [(each.player, each.move, each.game) for each in review] == made
    assert all(sum(each.chances.values()) == pytest.approx(1) for each in review)
    assert not review.costly, "one playout proves nothing"
    assert review._repr_html_().count('role="img"') == 3


def test_a_review_depends_on_its_seed_and_not_on_how_it_is_sliced():
    game = play(uu.new_game(seed=1, options={"unicorns_to_win": 3}), Dice(1), 12)
    whole, sliced = (Reviewer(game._state.line, range(2), playouts=6) for _ in range(2))
    whole.work()
    seen = []
    while not sliced.done:
        sliced.work(0)
        seen.append(sliced.progress)
    assert seen == sorted(seen) and len(set(seen)) > 5
    assert review_html(sliced) == review_html(whole)
    assert list(game.review(playouts=6)) == list(game.review(playouts=6))
    assert list(game.review(playouts=6)) != list(game.review(playouts=6, seed=1))


def test_with_no_time_no_move_is_judged_and_it_says_so():
    review = finished(THROWN_AWAY, "Ada draws").review(seconds=1e-9)
    assert [each.verdict for each in review] == ["not judged"] * 2
    assert "2 could not be judged" in repr(review)


def test_a_game_with_no_decision_has_an_empty_review():
    review = uu.new_game(seed=1).review()
    assert len(review) == 0 and "no real decision" in words_of(review._repr_html_())


def test_a_players_name_stays_text():
    game = finished(THROWN_AWAY.replace("Ada", "<i>Ada"), "<i>Ada draws")
    html = game.review(playouts=12)._repr_html_()
    assert "&lt;i&gt;Ada" in html and "<i>" not in html


def test_playouts_draw_every_card_of_the_deck_equally_often():
    m = uu.load_case("""
    players: {Ada: {hand: [Neigh x5, Yay]}, Bo: {}}
    shuffled: [Neigh x3, Narwhal]
    """).game()._state.line.machine  # fmt: skip
    playouts, dice = Playouts(m), Dice(1)
    drawn = Counter(playouts._draw(m.zones[DECK], dice) for _ in range(4000))
    assert drawn.keys() == set(m.zones[DECK])
    assert all(900 < count < 1100 for count in drawn.values())


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda game: game.review(seconds=0), "seconds must be"),
        (lambda game: game.review(playouts=0), "playouts must be"),
        (lambda game: game.review(seed=-1), "seed must be"),
        (lambda game: game.review(player="Zed"), "Zed"),
        (lambda game: uu.stepper(game.review(), chain=0), "not for a review"),
        (lambda _: uu.load_case("neigh-a-neigh").game().review(), "rest of the deck"),
    ],
)
def test_misuse_is_explained(call, words):
    with pytest.raises(uu.InputError, match=words):
        call(uu.new_game(seed=1))
