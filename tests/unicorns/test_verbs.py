"""Every verb has one record, and all that the record must bring with it."""

import pytest

import uu_explore as uu
from uu_explore.core.rules import rulebook
from uu_explore.explain.telling.deeds import _VERBS as DEEDS
from uu_explore.explain.telling.sentences import _PREDICATES
from uu_explore.games.unicorns.cards.clause_words import clause_words
from uu_explore.games.unicorns.cards.model import A_STABLE, Act, acts_of
from uu_explore.games.unicorns.cards.read_sets import built_in_sets
from uu_explore.games.unicorns.cards.verbs import STABLE_VERBS, TRAITS
from uu_explore.games.unicorns.cards.vocabulary import WINDOW_VERBS
from uu_explore.games.unicorns.effects.verbs import VERBS as FUNCTIONS
from uu_explore.games.unicorns.state.phrases import PHRASES


def test_the_verbs_that_run_are_those_with_a_record():
    assert set(FUNCTIONS) == set(TRAITS)
    faces = (face for each in built_in_sets().values() for face in each.faces)
    assert {act.verb for face in faces for act in acts_of(face)} <= set(TRAITS)


@pytest.mark.parametrize("name", TRAITS)
def test_a_record_is_whole(name):
    verb = TRAITS[name]
    assert verb.help.endswith(".") and verb.rule in rulebook()
    assert not verb.window or verb.window in WINDOW_VERBS
    assert bool(verb.participle) == (verb.finds == A_STABLE)
    assert not verb.finds or verb.puts
    assert "{" not in clause_words(Act(name))
    if verb.deed:
        assert name in PHRASES and _PREDICATES[DEEDS[name]] == verb.deed


@pytest.mark.parametrize("name", sorted(STABLE_VERBS))
def test_a_verb_for_stables_takes_a_card_out_of_one_and_is_told(name):
    own = name in ("sacrifice", "move")
    source = "" if own else ", from: another player"
    mine = uu.load_cards(
        f"cards: {{Mine: {{type: magic, when played: {{{name}: 1 unicorn{source}}}}}}}"
    )
    holder = "Ada" if own else "Bo"
    seats = {"Ada": "hand: [Mine]", "Bo": "hand: []"}
    seats[holder] += ", stable: [Narwhal]"
    case = uu.load_case(
        f"players: {{Ada: {{{seats['Ada']}}}, Bo: {{{seats['Bo']}}}}}\nmoves: [Ada plays Mine]\n"
        f"expect: {{never: [Narwhal in {holder}'s stable]}}",
        sets=[mine],
    )
    assert case.check().passed
    assert f"Ada {TRAITS[name].deed[0]}s " in str(case.verdict())
