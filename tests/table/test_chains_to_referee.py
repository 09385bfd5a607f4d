"""Every chain of a game goes from the table's button to the referee, and gets its verdict."""

import random
import re

import pytest
from support.screens import Page
from support.tables import TablePage

import uu_explore as uu
from uu_explore.cases.saving.excerpt import phase_around
from uu_explore.games.registry import ruleset

SHORT = {
    "unstable-unicorns": {"unicorns_to_win": 4},
    "diamond": {"unicorns_to_win": 4},
    "unocorns": {"points_to_win": 60},
}


def seeded_game(name, seed, options, answers):
    """Odd seeds have three players and every expansion. One move in five is random."""
    sets = ruleset(name).expansions() if seed % 2 else ()
    game = uu.new_game(name, 2 + seed % 2, seed=seed, options=options, sets=sets)
    dice, bots = random.Random(seed), [uu.bot("greedy")] * 4 + [uu.bot("random", seed=seed)]
    for _ in range(answers):
        if game.question:
            game = game.choose(dice.choice(bots)(game.view(game.question.player)))
    return game


def check_chain(table, step):
    """Returns whether the chain could be sent."""
    table.send("review", step)
    phase = phase_around(table.game._state.line, step)
    if "Send to the referee" not in table.buttons:
        assert not phase[0].at_rest, "only a chain of the set-up has no position before it"
        return False
    table.press("Send to the referee")
    if table.game.winners is None:
        table.press("Show every hand")
    assert table.notice is None
    referee = Page(table.widget.children[1])
    if referee.drawing["unfinished"]:
        referee.send("details", background=True)
    case = referee.widget.case
    verdict = re.search(
        r'uu-ref-verdict".*?class="uu-verdict([^"]*)"', referee.drawing["html"], re.S
    )
    assert verdict and "uu-bad" not in verdict[1] and referee.notice is None, case.text
    if phase[-1].at_rest or phase[-1].question is None:
        assert phase[-1].machine.outcome() in list(case.outcomes()), case.text
    return True


@pytest.mark.parametrize(
    ("name", "seed", "answers"),
    [
        ("unstable-unicorns", 1, 150),
        ("unstable-unicorns", 2, 60),
        ("diamond", 0, 150),
        ("diamond", 3, 150),
        ("unocorns", 0, 150),
        ("unocorns", 3, 45),
    ],
)
def test_every_chain_gets_the_verdict_of_what_happened(name, seed, answers):
    table = TablePage(seeded_game(name, seed, SHORT[name], answers))
    sent = [check_chain(table, chain[0].index) for chain in table.game.trace.chains]
    assert not sent[0] and sum(sent) > 10


def test_a_draw_against_two_bots_gets_a_verdict_before_the_game_is_over():
    table = TablePage(players=3, seed=1).send("pace", "instant")
    table.send(*table.clickable()[0])
    draws = [
        chain for chain in table.game.trace.chains if "Ada draws" in str(chain[-1]) + str(chain[0])
    ]
    assert draws and all(check_chain(table, chain[0].index) for chain in draws)
