"""Every fact behind a verdict, held against the full list of outcomes and against random lines."""

import random
from collections import Counter
from types import SimpleNamespace

import pytest

from tests.support.cut_cases import cut_cases, random_line
from tests.support.random_cards import random_set
from uu_explore.analysis.search import Search
from uu_explore.api.cards import own_sets
from uu_explore.cases.custom_cards.sets import rules_with
from uu_explore.cases.reading.facts import FactReader
from uu_explore.cases.reading.names import PlayerNames, card_names
from uu_explore.cases.verdict import judge
from uu_explore.core.chance import Dice
from uu_explore.core.outlook import Horizon
from uu_explore.explain.account import Account
from uu_explore.explain.headline import result_of
from uu_explore.explain.summary import summary_of
from uu_explore.games.registry import ruleset

LINES, LIMIT = 12, 8000
HOUSE = {"bringing_is_playing": True, "name_targets": "before_neighs", "unicorns_to_win": 4}
GAMES = [
    *((game, seats, {}) for game in ("unstable-unicorns", "diamond") for seats in (2, 3, 5, 8)),
    ("unstable-unicorns", 4, HOUSE),
    ("unocorns", 2, {"points_to_win": 60}),
    ("unocorns", 4, {"stacking": True}),
    ("unocorns", 6, {"draw_until_playable": True}),
]


def check_facts(case, summary, dice):
    search = Search(case.script(), 400, partial=False)
    lines = filter(None, (random_line(case, dice) for _ in range(LINES)))
    outcomes = search.outcomes if search.complete else [m.outcome() for m in lines]
    reader = FactReader(case.rules, PlayerNames(case.position.players), card_names(case.rules))
    for told in summary.facts_json():
        values = set(map(reader.read(told["fact"]).holds, outcomes))
        expected = {"always": {True}, "never": {False}, "possible": {True, False}}[told["holds"]]
        assert values == expected if search.complete else values <= expected, told


def fits(clause, deeds, all_tried):
    own = [deed for deed in deeds if deed.verb == clause.verb and deed.actor in clause.actors]
    own = [deed for deed in own if deed.detail == (clause.detail or deed.detail)]
    counts = Counter(deed.actor for deed in own)
    numbers = [len(own)] if clause.one_of else [counts[actor] for actor in clause.actors]
    least = clause.least if all_tried or clause.least == clause.most else min(clause.least, 1)
    if min(numbers) < least or (all_tried and max(numbers) > clause.most):
        return False
    targets = {(deed.other, name) for deed in own for name in deed.names}
    return not ((clause.exact and least) or all_tried) or targets <= set(clause.targets)


def check_sentences(account, m):
    """`m` ends a line with no extra play."""
    line = SimpleNamespace(
        events=m.log, extras=(), data=m.outcome(), last=SimpleNamespace(stands_for={})
    )
    stakes, record = account.stakes, account.record(line)
    assert bool(account.stop_in(line)) in {bool(account.stop_in(each)) for each in account.lines}
    if stakes.winners_settled:
        found = {winner for each in account.lines for winner in each.data["winners"] or ()}
        assert found.issuperset(line.data["winners"] or ())
    if stakes.covers_as_told:
        assert result_of(line) in set(map(result_of, account.lines))
    for happening in account.happenings:
        deeds = record.get(happening.occasion)
        # From a search that was cut short, "may use" claims only that some line has it.
        hedged = happening.occasion.optional and happening.declinable and not stakes.covers_as_told
        assert deeds is not None or happening.conditions or not happening.modes or hedged, happening
        if happening.modes and deeds is not None and (deeds or not happening.declinable):
            sure = not happening.conditions or stakes.covers_as_told
            assert not sure or any(
                all(fits(clause, deeds, stakes.covers_as_told) for clause in mode)
                for mode in happening.modes
            ), (happening, deeds)


def check_outlooks(case, dice):
    outlooks = []

    def look(m, used):
        outlooks.append(case.rules.outlook(m, Horizon(case.until, case.moves[used:])))

    if not (m := random_line(case, dice, at_fork=look)):
        return
    table, data = m.table_now(), m.outcome()
    for outlook in outlooks[:3] + outlooks[3::4]:
        assert outlook.may_end or m.winners is None
        assert all(map(outlook.may_win, m.winners or ()))
        for seat, player in enumerate(m.players):
            least, most = outlook.score(seat)
            assert least <= table.scores[player] <= most
        for spot in case.rules.spots(m.players):
            cards = data[f"{spot.zone}s"][spot.player] if spot.player else data[spot.zone]
            before = [card.name for card in case.start.table_now().cards.get(spot, ())]
            for card in (None, *({*cards} ^ {*before})):
                least, most = outlook.copies(spot, card)
                assert least <= (cards.count(card) if card else len(cards)) <= most, (spot, card)


def check_case(case, dice):
    verdict = judge(case, LIMIT)
    summary = summary_of(verdict)
    assert not verdict.refused or verdict.refused.past_the_stop, "a game's own moves are allowed"
    if not verdict.stakes.as_told:
        return
    check_facts(case, summary, dice)
    check_outlooks(case, dice)
    account = Account(verdict.stakes)
    for _ in range(LINES * (not verdict.stakes.extras)):
        if m := random_line(case, dice, extra_plays=False):
            check_sentences(account, m)


@pytest.mark.parametrize(("game", "seats", "options"), GAMES)
def test_what_a_verdict_says_is_so(game, seats, options):
    for seed in (0, 1):
        for case in cut_cases(game, seats, seed, 6, options):
            check_case(case, random.Random(seed))


@pytest.mark.parametrize("seed", range(3))
def test_it_is_so_with_random_cards_too(seed):
    own = own_sets([random_set(Dice(seed), 25)])
    rules = rules_with("unstable-unicorns", own)
    for case in cut_cases("", 3, seed, 8, rules=rules, sets=[each.id for each in rules.extra]):
        check_case(case, random.Random(seed))


@pytest.mark.parametrize("base", ["first-edition", "control", "chaos"])
def test_it_is_so_on_every_base(base):
    rules = ruleset("unstable-unicorns").with_base(base)
    for seed in (0, 1):
        sets = ("christmas", "nightmares", "nsfw") * seed
        for case in cut_cases("", 3, seed, 5, rules=rules, sets=sets):
            check_case(case, random.Random(seed))
