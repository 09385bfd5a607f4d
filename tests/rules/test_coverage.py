"""Every rule, option value and card has a case, and the library is fit to show."""

import pytest
from support.case_files import CASE_FILES, ROOT, all_cases, case_at

from uu_explore.cases.library import rulings
from uu_explore.cases.reading.reader import parse_case
from uu_explore.cases.verdict import judge
from uu_explore.core.rules import rulebook
from uu_explore.core.words import fold
from uu_explore.games.registry import GAMES, ruleset
from uu_explore.games.unicorns.cards.read_sets import OPT_IN_SETS

OPTIONS = {name: (game, each) for game in GAMES for name, each in ruleset(game).options.items()}


def test_the_tags_of_the_cases_are_exactly_the_rules():
    assert {tag for case in all_cases() for tag in case.tags} == set(rulebook())


def test_no_two_cases_share_a_name():
    assert len({path.stem for path in CASE_FILES}) == len(CASE_FILES)


def test_the_rulebook_describes_exactly_the_options_that_the_games_have():
    described = {(name, rule.id) for rule in rulebook().values() for name in rule.options}
    assert {name for name, _ in described} == set(OPTIONS)
    assert {(name, option.rule) for name, (_, option) in OPTIONS.items()} <= described


@pytest.mark.parametrize("name", [name for name, (_, it) in OPTIONS.items() if not it.at_deal])
def test_every_value_of_an_option_has_a_case_about_its_rule(name):
    _, option = OPTIONS[name]
    cases = [case for case in all_cases() if option.rule in case.tags or name in case.options]
    tried = {case.options.get(name, option.default) for case in cases}
    assert len(tried) > 1
    assert set(option.values) <= tried


@pytest.mark.parametrize("game", GAMES)
def test_every_card_is_in_a_case(game):
    named = {name for case in all_cases() for zone in case.position.cards.values() for name in zone}
    catalogue = ruleset(game).catalogue()
    if game == "unocorns":
        # Colours behave alike, so one card of each face will do.
        named, catalogue = ({name.split()[-1] for name in names} for names in (named, catalogue))
    assert set(catalogue) - named == set()


def test_a_ruling_has_a_question_an_answer_and_a_deciding_rule():
    for name, path in rulings(opt_in=True).items():
        case = case_at(path)
        assert case.title.endswith("?") and case.answer and case.tags and case.authority, name


def test_a_ruling_has_an_authority_of_its_deciding_rule():
    """A case that sets an option may instead name whoever holds that other reading."""
    wrong = []
    for name, path in rulings(opt_in=True).items():
        case = case_at(path)
        rule = rulebook()[case.tags[0]]
        known = {rule.authority, *rule.also, *(["ours"] if rule.fine_points else [])}
        if case.authority not in known and not case.options:
            wrong.append(name)
    assert wrong == []


def test_only_the_rulings_of_an_opt_in_set_name_its_cards():
    rules = ruleset("unstable-unicorns")
    hidden = [fold(name) for name in rules.catalogue() if rules.is_opt_in(name)]
    assert hidden
    wordings = (ROOT / "cards" / "asking" / "wordings").glob("*.yaml")
    for path in (*rulings().values(), *(each for each in wordings if each.stem not in OPT_IN_SETS)):
        text = fold(path.read_text(encoding="utf-8"))
        assert [name for name in hidden if name in text] == [], path.name


def test_each_printing_of_the_first_edition_has_a_case_that_the_other_would_fail():
    rules = ruleset("unstable-unicorns")
    twice = {name for name in rules.catalogue() if rules.printings(name)}
    assert len(twice) == 17 + 1, "those of the second edition, and Zombie Unicorn"
    shown = set()
    for path in (ROOT / "tests" / "cases" / "first-edition").glob("*.yaml"):
        case = parse_case(path.read_text(encoding="utf-8").replace("base: first-edition\n", ""))
        named = twice.intersection(name for zone in case.position.cards.values() for name in zone)
        if named - shown and not judge(case).passed:
            shown |= named
    assert twice - shown == set()
