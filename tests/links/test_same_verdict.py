"""Whoever opens a link gets the verdict that its maker had, whatever either has saved."""

import pickle
from pathlib import Path

import pytest
from support.cut_cases import cut_cases
from support.own_cards import CASE, MINE

import uu_explore as uu
from uu_explore.api.case import Case, file_of
from uu_explore.cases.library import rulings

READERS = {"stacking": True, "bluffing": False, "neigh_reopens": False, "hand_limit": 3}
MAKERS = {"draw_until_playable": True, "unicorns_to_win": 5, "name_targets": "before_neighs"}
LLAMA = "players: {Ada: {hand: [Llamacorn]}, Bo: {hand: [Yay]}}\nmoves: [Ada plays Llamacorn]\n"
LIMIT = 2000


def judged(case):
    """All that a verdict says, and the rules that it was reached under."""
    verdict, data = case.verdict(limit=LIMIT), file_of(case)
    options = data.rules.usual_options(len(data.position.players)) | dict(data.options)
    claims = [(each.text, each.status) for each in case.check(limit=LIMIT).claims]
    prose = case.title, case.answer, data.authority, data.source
    printings = [(len(each["cards"]), each["results"]) for each in verdict.printings]
    return verdict.text, verdict.facts, printings, claims, prose, options, data.rules.base


def opened_elsewhere(link):
    uu.house_rules(READERS, clear=True, base="first-edition")
    return uu.load_case(link)


@pytest.mark.parametrize("folder", sorted({path.parent.name for path in rulings(True).values()}))
def test_every_ruling(folder):
    for name in (name for name, path in rulings(True).items() if path.parent.name == folder):
        ruling = uu.load_case(name)
        assert judged(opened_elsewhere(link := ruling.link)) == judged(ruling), name
        assert len(link) <= 500, name


@pytest.mark.parametrize("game", ["unstable-unicorns", "diamond", "unocorns"])
@pytest.mark.parametrize("seed", range(4))
def test_positions_cut_from_games(game, seed):
    options = {name: MAKERS[name] for name in MAKERS if ("draw" in name) == (game == "unocorns")}
    cases = list(cut_cases(game, 2 + seed, seed, 4, options if seed > 1 else {}, turns=25))
    assert cases
    for case in map(Case, cases):
        assert judged(opened_elsewhere(link := case.link)) == judged(case)
        assert len(link) <= 1000  # or its QR code is too fine to scan across a table


def test_the_makers_house_rules_and_box_go_with_it():
    usual = uu.load_case(LLAMA)
    uu.house_rules(MAKERS, base="first-edition")
    mine = uu.load_case(LLAMA)
    link = mine.link
    uu.house_rules(clear=True)
    assert judged(uu.load_case(link)) == judged(mine) != judged(usual)
    assert judged(pickle.loads(pickle.dumps(uu.load_case(link)))) == judged(mine)


def test_a_link_cannot_be_read_on_another_base():
    with pytest.raises(uu.InputError, match="base is second-edition, so it cannot be read as"):
        uu.load_case(uu.load_case(LLAMA).link, base="first-edition")


def test_own_cards_go_with_it_and_the_readers_do_not_count():
    Path("mine.yaml").write_text(MINE)
    Path("case.yaml").write_text(f"cards: mine.yaml\n{CASE}")
    link = uu.load_case("case.yaml").link
    Path("mine.yaml").unlink()
    theirs = uu.load_cards(MINE.replace("draw: 2 cards", "draw: 3 cards"))
    assert not uu.load_case(CASE, sets=[theirs]).check()
    assert uu.load_case(link).check() and uu.load_case(link, sets=[theirs]).check()


def test_comments_tags_and_layout_add_nothing():
    wordy = f"# Heard at the club.\ntags: [club, llama]\n\n{LLAMA.replace(': ', ':   ')}"
    assert uu.load_case(wordy).link == uu.load_case(LLAMA).link


def test_printing_a_verdict_names_the_printing_where_it_matters():
    verdict = uu.load_case(LLAMA).verdict()
    assert str(verdict).startswith(f"{verdict.text}\nThis uses the second edition printing of")
    idle = uu.load_case(LLAMA.replace("plays Llamacorn", "draws")).verdict()
    assert str(idle) == idle.text
