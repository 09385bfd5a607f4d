"""Seeded random games on every base, with random expansions and options."""

import re

import pytest
from support.hidden import Witness, check_secrecy, play
from support.unicorn_games import (
    check_ending,
    check_options,
    check_table,
    mixed_table,
    new_machine,
    pauses,
)

import uu_explore as uu
from uu_explore.cases.saving.writer import case_data, to_yaml
from uu_explore.core.chance import Dice
from uu_explore.core.machine import DECK, Rest
from uu_explore.core.rules import rulebook
from uu_explore.core.trace import steps_of
from uu_explore.games.registry import ruleset
from uu_explore.games.unicorns.state.carried_details import CARRIED_KEYS


@pytest.mark.parametrize("seed", range(16))
def test_a_game_keeps_its_invariants_and_its_trace_can_be_read(seed):
    m = new_machine(*mixed_table(seed), traced=True)
    witness = Witness(m)
    for _ in pauses(m, seed):
        check_table(m)
        witness.check()
        if not m.asking.chance and len(m.answers) > 1 and not m.asking.first_action:
            assert m.question().rule in rulebook()
            check_options(m.copy())
    check_ending(m)
    for step in steps_of(m, m.log):
        assert step.rule in rulebook() and "None" not in step.text + step.brief


def test_the_witness_notices_a_step_that_names_an_unseen_card():
    m = new_machine(*mixed_table(0), traced=True)
    m.note("discard", "verbs", None, 0, m.zones[DECK][:1])
    with pytest.raises(AssertionError, match="discard"):
        Witness(m).check()


def test_views_keep_their_secrets():
    compared = [check_secrecy(mixed_table(seed), seed) for seed in range(8)]
    assert sum(compared) >= 4


@pytest.mark.parametrize(
    ("base", "copies", "keys"),
    [
        ("first-edition", {"Unicorn Lasso": 15, "Seductive Unicorn": 15}, {"loans"}),
        ("first-edition", {"Extra Tail": 30}, {"extra_draws"}),
        ("chaos", {"Nightmare Pact": 15, "Nannycorn": 15}, {"named_types", "no_plays"}),
        ("control", {"Objection": 30, "Neigh": 40}, {"cannot_play"}),
    ],
)
def test_what_is_carried_over_is_written_in_a_case_and_read_back(base, copies, keys):
    rules, seen = ruleset("unstable-unicorns").with_base(base).with_copies(copies), set()
    m = rules.new(("Ada", "Bo", "Cy"), {})
    m.rests = True
    m.run()
    for _ in pauses(m, seed=1):
        position = rules.position(m) if isinstance(m.asking, Rest) else None
        carried = position and set(CARRIED_KEYS) & set(position.details)
        if carried and m.turn < 40:
            seen |= carried
            case = uu.load_case(to_yaml(case_data(rules, {}, position)))._data
            assert case.position.details == position.details
            assert rules.position(case.start).details == position.details
    assert keys <= seen


PEEK = "Ada finds .* Bo looks at the top .* Ada finds"
PEEKS = "Ada searches .* Bo looks at the top .* Ada searches"
SHOWN = "(Bo chooses to use Ghost Guide.*){6}"


@pytest.mark.parametrize(
    ("seed", "table", "player", "story"),
    [
        (104979, {"players": 4, "sets": ["unicorns-of-legend"], "base": "chaos"}, "Ada", PEEK),
        (200763, {"players": 2, "sets": ["dragons", "nsfw"], "base": "chaos"}, "Ada", PEEKS),
        (
            112644,
            {
                "players": 3,
                "sets": ["dragons", "unicorns-of-legend", "nightmares"],
                "options": {"babies_change_stables": False},
            },
            "Cy",
            SHOWN,
        ),
    ],
    ids=["a peek between two searches", "several peeks", "drawn cards that are shown"],
)
def test_a_view_is_resampled_where_few_deals_fit(seed, table, player, story):
    dice = Dice(seed)
    game = play(uu.new_game(seed=seed, **table), dice, 20 + dice.below(230))
    assert re.search(story, " ".join(step.text for step in game.trace))
    view = game.view(player)
    assert view.resample(1).view(player) == view
    assert view.resample(seed).view(player) == view
