"""Every saved output reads well with no styles, as in an untrusted notebook or on GitHub."""

import importlib
import pkgutil

import pytest
from support.api_games import played
from support.case_files import case_at, verdict_at
from support.markup import run_together, unstyled_lines
from support.reviews import THROWN_AWAY, finished
from support.stories import SEVENTH

import uu_explore as uu
from uu_explore.cases.library import rulings
from uu_explore.core.rules import rulebook
from uu_explore.explain.whatif import what_if
from uu_explore.games.registry import GAMES, ruleset
from uu_explore.render import notebook
from uu_explore.render.whatif import what_if_html

OWN_CARDS = """
name: ours
cards:
  Plain Pony: {type: basic unicorn, copies: 2}
"""
OPEN = "{players: {Ada: {hand: [Narwhal]}, Bo: {hand: [Neigh, Yay]}}, moves: Ada plays Narwhal}"


@pytest.mark.parametrize(
    "markup",
    [
        '<span class="a">A</span>7 cards',
        '<span class="card">Narwhal</span> <span class="card">Neigh</span>',
        "<b>It ends.</b>Then",
        "<p>▲ red</p>",
    ],
)
def test_the_check_finds_words_that_run_together(markup):
    assert run_together(markup)


def test_a_table_reads_as_sentences():
    lines = unstyled_lines(uu.load_case(OPEN)._repr_html_())
    assert "Hand (1): Narwhal (basic)" in lines
    assert "Bo: 0 of 7 Unicorns" in lines
    assert any(line.startswith("Hand (2): ") and "; " in line for line in lines)


def test_every_ruling():
    for path in rulings().values():
        verdict = verdict_at(path)
        shown = notebook.case_html(case_at(path)), notebook.outcomes_html(verdict)
        for markup in (*shown, notebook.check_html(verdict), what_if_html(what_if(verdict))):
            assert not run_together(markup), path


def test_every_rule_and_a_sample_of_cards():
    cards = [name for game in GAMES for name in ruleset(game).catalogue()]
    pages = [*map(uu.rule, rulebook()), *map(uu.card, cards[::12])]
    for page in pages:
        assert not run_together(page._repr_html_())


def public_objects(folder):
    case, game = uu.load_case(SEVENTH), played(uu.new_game("unocorns", 3, seed=4), 30, seed=1)
    view = game.view(game.question.player)
    die = uu.load_case("chain-die-tiny-stable-stabby")
    (folder / "ours.yaml").write_text(OWN_CARDS)
    simulation = uu.simulate(games=4, seed=1, bots="random")
    yield from (case, case.outcomes(), case.check(), case.why_here("stabby"), die.what_if())
    yield from (case.verdict(), uu.cards(type="magic"), uu.card("llamacorn"))
    yield uu.load_case(
        "{players: {Ada: {hand: [Llamacorn]}, Bo: {}}, moves: Ada plays Llamacorn}"
    ).verdict()
    yield from (game, view, game.trace, game.trace[-1], case.game(moves=False).why_not("Bo draws"))
    yield from (uu.load_case(OPEN).what_if(), uu.load_case(OPEN).outcomes(), die.game(moves=False))
    yield from (view.hint(playouts=4), die.odds("game goes on"), uu.card("neigh"), uu.rule("neigh"))
    yield finished(THROWN_AWAY, "Ada draws").review(playouts=12)
    yield uu.load_case("deck-runs-out-during-good-deal").readings()
    yield from map(uu.ask, ("can you stack a +2", "stabby and barbed wire", "hand limit", "zzz"))
    yield from (uu.load_cards(folder / "ours.yaml"), simulation, simulation.chain_depths())
    yield from (uu.tournament(["random", "greedy"], games=2, seed=1), uu.collect(folder))
    yield uu.house_rules({"stacking": True, "hand_limit": 5})
    yield uu.cards(type="neigh").loops()
    yield uu.cards().longest_chains(1, limit=300)


def test_every_kind_of_public_object(tmp_path):
    shown = list(public_objects(tmp_path))
    for each in shown:
        assert not run_together(each._repr_html_()), type(each)
    kinds = {
        kind
        for package in ("api", "classroom")
        for module in pkgutil.walk_packages(
            [f"{uu.__path__[0]}/{package}"], f"uu_explore.{package}."
        )
        for kind in vars(importlib.import_module(module.name)).values()
        if isinstance(kind, type) and "_repr_html_" in vars(kind)
    }
    assert kinds == set(map(type, shown))


def test_every_widgets_still():
    widgets = (
        *(uu.stepper(SEVENTH), uu.stepper(SEVENTH, hide=True), uu.stepper("challenge-right")),
        *(uu.referee(), uu.referee("neigh-a-neigh"), uu.play(), uu.workshop()),
    )
    assert [fault for each in widgets for fault in run_together(each._still)] == []
