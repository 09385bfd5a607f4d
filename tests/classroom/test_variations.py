"""Each change that a notebook invites gives what its text promises, and breaks no later cell."""

from fractions import Fraction

import matplotlib.pyplot as plt
import networkx as nx
import pytest
from support.classroom import questions_of
from support.notebooks import cells, notebook, run_all

import uu_explore as uu
from uu_explore.widgets.table import Table

# These cells use nothing of an earlier cell's, and are slow.
INDEPENDENT = r"uu\.quiz\(\[|uu\.puzzle\(\"[a-z]|uu\.new_game"


@pytest.fixture(autouse=True)
def no_windows():
    plt.switch_backend("agg")
    yield
    plt.close("all")


def vary(name, invitation, edits, skip=INDEPENDENT):
    path = notebook(name)
    assert any(invitation in cell.source for cell in cells(path, "markdown")), invitation
    return run_all(path, edits, skip)


def right_answers(run):
    quizzes = [value for value in run.values if type(value).__name__ == "Quiz"]
    return [set(q.choices[q.right].answer) for (q,) in map(questions_of, quizzes)]


def test_tour_bo_declines_stabby():
    case = uu.load_case("chain-stabby-spoils-the-win")
    game = case.game(moves=False)
    while not any("declines Stabby" in option.text for option in game.question.options):
        wanted = (o for o in game.question.options if "Stabby" in o.text)
        game = game.choose(next(wanted, game.question.options[0]))
    assert game.choose("Bo declines Stabby").winners == ("Ada",)


@pytest.mark.parametrize(
    ("invitation", "edits", "stables"),
    [
        ("a `Neigh` in Bo's hand", {"[unknown x2]": "[unknown x2, Neigh]"}, {1, 2}),
        (
            "`- Ada picks Stabby`",
            {"  - Ada plays Unicorn Poison": "  - Ada plays Poison\n  - Ada picks Stabby"},
            {1},
        ),
    ],
)
def test_tour_only_a_neigh_saves_both_of_bos_unicorns(invitation, edits, stables):
    outcomes = vary("tour", invitation, edits).names["case"].outcomes()
    assert {len(each["stables"]["Bo"]) for each in outcomes} == stables


def test_tour_blinding_light_stops_stabby():
    edits = {"[Stabby, Black Knight]": "[Stabby, Black Knight, Blinding Light]"}
    outcomes = vary("tour", "`Blinding Light` in Bo's Stable", edits).names["case"].outcomes()
    assert {each["unicorns"]["Ada"] for each in outcomes} == {1}


@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_1_a_harder_game(bot):
    edits = {'"random"': f'"{bot}"', 'options={"unicorns_to_win": 4},': "", "seed=11": "seed=12"}
    run = vary("01", f'`"{bot}"`', edits)
    (table,) = (value for value in run.values if isinstance(value, Table))
    assert "The goal is 7 Unicorns" in str(table.game.trace)


def test_2_other_piles_and_another_table():
    edits = {
        "[0, 1, 2, 9, 10]": "[3, 4, 15, 20]",
        "a Super Neigh\n": "a Super Neigh\noptions: {neigh_reopens: false}\n",
    }
    run = vary("02", "options: {neigh_reopens: false}", edits)
    assert right_answers(run)[1] == {"no, the rules forbid it"}
    for neighs, stable in [(3, []), (4, ["Narwhal"]), (15, []), (20, ["Narwhal"])]:
        assert f"{neighs} Neighs: Ada's Stable holds {stable}" in run.printed


def test_3_a_third_card_and_a_longer_feud():
    edits = {
        "Good Deal], stable: [Barbed Wire]": "Good Deal, Yay], stable: [Barbed Wire]",
        "Good Deal], stable: [Baby Unicorn]": "Good Deal], stable: [Greedy Flying Unicorn]",
        "Mermaid Unicorn, Narwhal]": "Shark With a Horn, Stabby]",
        "steals Mermaid Unicorn": "steals Shark, Ada uses Shark, Ada picks Stabby, "
        "Bo uses Stabby, Bo picks Greedy",
    }
    run = vary("03", "Can you reach four?", edits)
    assert right_answers(run)[1] == {"in Ada's Stable", "in Bo's Stable"}
    assert max(step.link for step in uu.load_case(run.names["feud"]).game().trace) >= 4


def test_4_no_bodyguard_and_nothing_to_sacrifice():
    edits = {
        "Bo uses Black Knight": "Bo declines Black Knight",
        "[Two-For-One], stable: [Narwhal]": "[Two-For-One], stable: []",
    }
    run = vary("04", "Change `uses` to `declines`", edits)
    assert right_answers(run)[2] == {"in Ada's Stable", "in the discard pile"}
    assert "2 to destroy: refused" in run.printed


def test_5_pandas_in_the_glare():
    both = '"Pandamonium, Blinding Light"'
    edits = {
        ', Tiny Stable"]:': f', Tiny Stable", {both}]:',
        '"Pandamonium, Tiny Stable"))': f"{both}))",
    }
    # Chainsaw enters as a Unicorn, so it is blanked, and Pandamonium stays.
    assert "Pandamonium, Blinding Light: Ada's best count is 0" in vary("05", both, edits).printed


def test_6_the_die_cannot_move_a_panda():
    edits = {"{{stable: [Sparklestar]}}": "{{stable: [Sparklestar, Pandamonium]}}"}
    printed = vary("06", "Put Pandamonium in Bo's Stable", edits).printed
    for face, ada in [(1, 2), (2, 2), (3, 1), (4, 0)]:
        assert f"{face} {{'Ada': {ada}, 'Bo': 0}}" in printed


def test_8_orders_width_and_descendants():
    plain = vary("08", "nx.all_topological_sorts(causes)", {}).names
    assert len(list(nx.all_topological_sorts(plain["causes"]))) == 6
    (stabby,) = (s.index for s in plain["trace"] if "destroys Bo's Stabby" in s.text)
    lost = [plain["graph"].nodes[at]["text"] for at in nx.descendants(plain["graph"], stabby)]
    assert any("Baby Unicorn" in text for text in lost)
    assert not any("goes to Bo's hand" in text for text in lost)
    edits = {"[Stabby the Unicorn, Greedy": "[Barbed Wire, Stabby the Unicorn, Greedy"}
    wired = vary("08", "Put Barbed Wire in Bo's Stable", edits).names
    assert len(wired["graph"]) > len(plain["graph"])
    assert max(wired["depth"].values()) == max(plain["depth"].values())


def test_8_one_dark_angel_makes_no_cycle():
    edits = {"discard: [Dark Angel Unicorn]": "discard: [Narwhal]"}
    assert "No cycle" in vary("08", "Put Narwhal in the discard pile", edits).printed


def test_9_the_chances_that_the_text_gives():
    call = 'game.choose("Ada guesses red").view("Ada").guess_odds()'
    names = vary("09", call, {"range(1000)": "range(20)", "range(300)": "range(3)"}).names
    assert names["exact"] == Fraction(1, 2)
    odds = {colour: each.probability for colour, each in eval(call, names).items()}
    assert odds == {"red": 0, "yellow": Fraction(1, 3), "green": 0, "blue": Fraction(2, 3)}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"players": 2', '"players": 4'),
        ('"game": "unstable-unicorns"', '"game": "diamond"'),
        ('"bots": "greedy"', '"bots": "random"'),
    ],
)
def test_10_other_setups(old, new):
    edits = {old: new, "games=400": "games=12", "games=25, seed=1": "games=3, seed=5"}
    assert "The commonest winning count is 3" in vary("10", new, edits).printed


def test_11_the_three_ideas():
    ideas = """
    if move.verb == "plays" and kind(move.card) in ("upgrade", "downgrade"):
        return 1 if (move.other == view.player) == (kind(move.card) == "upgrade") else -1
    if move.verb == "plays" and "Neigh" in move.card:
        return 1 if max(n for p, n in view.scores.items() if p != view.player) >= 5 else -1
    if move.verb == "picks" and move.card in view.cards("hand"):
        return -1 if kind(move.card) in ("basic", "magical") else 0
    return 0"""
    edits = {"\n    return 0": ideas, "games=40": "games=12"}
    names = vary("11", "Keep your Neighs", edits, skip=r"uu\.(tournament|hand_in)").names
    assert names["match"].by_bot().table.loc["my_bot", "low"] > 0.5


def test_12_an_indented_and_is_part_of_the_price():
    edits = {"      and:\n        draw": "        and:\n          draw"}
    assert right_answers(vary("12", "Indent `and:`", edits, skip=r"uu\.workshop")) == [{"0 cards"}]


def test_12_an_optional_effect():
    (source,) = (c.source for c in cells(notebook("12"), "code") if c.source.startswith("priced"))
    effect = source[source.index("      discard") : source.index('""")')]
    optional = "      you may:\n" + "".join(f"  {line}\n" for line in effect.splitlines())
    run = vary("12", "`you may:`", {effect: optional}, skip=r"uu\.workshop")
    assert "you may discard 2 cards" in run.printed


def test_a_third_neigh_spoils_the_first_puzzle():
    with pytest.raises(uu.InputError, match="has no solution"):
        vary("puzzles", "a third Neigh", {"Neigh x2": "Neigh x3"})
    assert "uu.puzzle(" in cells(notebook("puzzles"), "code")[-1].source


def test_a_learner_whose_reward_is_turned_round_learns_to_lose():
    edits = {
        "= env.rewards": "= -env.rewards",
        'return ""': 'return " (danger)" * bool(observation["observation"]'
        '[env.features.index("score: seat +1")] >= 5)',
        "range(300)": "range(100)",
        'games=100, bots=[bot, "random"]': 'games=30, bots=[bot, "random"]',
        "games=100": "games=1",
    }
    run = vary("15", "Put a minus sign before", edits, r"uu\.stepper")
    assert run.names["exam"].wins[0] < 10
    assert "give it away: False" in run.printed
