"""What is shared says what the screen said, and under which options."""

import json
import re
from dataclasses import replace

import pytest
from support.case_files import verdict_at
from support.stories import SEVENTH, story_of, words

import uu_explore as uu
from uu_explore.asking.model import Reply
from uu_explore.asking.reply import hit_of
from uu_explore.asking.store import current_index
from uu_explore.cases.library import rulings
from uu_explore.explain.readings import readings_of
from uu_explore.render.answer import verdict_answer
from uu_explore.render.citations import AUTHORITY_NAMES, changed_options, options_of_ruling
from uu_explore.render.reply import hit_html
from uu_explore.render.stepping import export
from uu_explore.render.stepping.story import default_story
from uu_explore.render.text.reply import reply_text

STACKED = """
game: unocorns
options: {stacking: true}
players:
  Ada: {hand: [%(card)s, Red 1, Red 2]}
  Bo: {hand: [%(card)s, Blue 1, Blue 2]}
  Cy: {hand: [Green 1]}
discard: [Green 5]
moves: [Ada plays %(card)s, Bo plays %(card)s, Cy accepts]
"""
STACKED_TWOS = STACKED % {"card": "Green Draw Two"}
STACKED_FOURS = re.sub(
    r"(\w+) plays Wild Draw Four", r"\g<0>, \1 names red", STACKED % {"card": "Wild Draw Four"}
)
WITH_OPTIONS = [ruling for ruling in rulings() if options_of_ruling(ruling)]


def drawn(page):
    """All that a page's script can show."""
    data = json.loads(re.search(r'class="uu-drawing">(.*?)</script>', page)[1])
    return data["html"] + "".join(data["parts"])


def texts(story, ruling=None):
    shared = export.plain_text(story, ruling), export.markdown(story, ruling).replace("\\", "")
    return [" ".join(text.split()) for text in (*shared, " ".join(export.caption(story, ruling)))]


def every_export(story, ruling=None):
    page = export.web_page(story, ruling)
    without_scripts = re.sub(r"<script.*?</script>", "", page, flags=re.DOTALL)
    return [*texts(story, ruling), words(drawn(page)), words(without_scripts)]


def badges_beside(rule, markup):
    """The first badge after the rule's id, or in a note whose fold has the id."""
    markup = str(markup)
    found = re.findall(rf"<code>{rule}</code> <[^>]*uu-badge uu-(\w+)", markup)
    notes = re.findall(r"uu-rule\W+p>(.*?)<summary>The whole rule, <code>(.*?)</code>", markup)
    found += [re.search(r"uu-badge uu-(\w+)", note)[1] for note, cited in notes if cited == rule]
    return set(found)


def test_every_ruling_is_shared_with_its_verdict_and_every_option():
    for path in rulings().values():
        verdict = verdict_at(path)
        story, case = default_story(verdict), verdict.case
        states = [story, replace(story, seat=1)]
        states += [story.branch(each.place, 0) for each in story.decisions[:1]]
        options = case.rules.usual_options(len(case.position.players)) | dict(case.options)
        for state in states:
            text = " ".join(export.caption(state, verdict))
            assert verdict_answer(verdict).lead in text, path
            assert "Now you choose" not in text
            assert all(f"{name}: {str(value).lower()}" in text for name, value in options.items())


def test_a_branch_follows_the_verdict_and_offers_no_choice():
    story = story_of(SEVENTH)
    neigh = next(each for each in story.decisions if each.taken == "Bo plays Neigh")
    passes = [option.text for option in neigh.question.options].index("Bo passes")
    branch = story.branch(neigh.place, passes)
    for text in (*every_export(branch), words(export.still(branch))):
        assert text.index("Not if Bo sacrifices Stabby") < text.index("What if Bo passes?")
        assert "stops at an open question" in text
        assert "Now you choose" not in text
    assert "data-send" not in drawn(export.web_page(branch))


def test_another_reading_follows_the_verdict_and_is_called_a_house_rule():
    verdict = story_of(STACKED_TWOS.replace("true", "false")).verdict
    (dispute,) = (each for each in readings_of(verdict) if each.option == "stacking")
    for text in every_export(default_story(dispute.readings[1].verdict), verdict):
        order = [text.index(part) for part in ("Not allowed", "another reading", "Cy draws 4")]
        assert order == sorted(order)
        assert "stacking: true (house rule)" in text


def test_a_players_view_has_the_verdict_only_when_it_is_given():
    story = replace(story_of(SEVENTH + "deck: [Shake Up]"), seat=1)
    for text in (*every_export(story), export.web_page(story), export.still(story)):
        assert "Not if Bo" not in text
        assert "Shake Up" not in text
    for text in every_export(story, story.verdict):
        assert text.index("Not if Bo") < text.index("only what Bo may know")
        assert "Shake Up" not in text


def test_saved_house_rules_are_named_and_go_with_the_case():
    uu.house_rules({"stacking": True})
    story = story_of(STACKED_TWOS.replace("options: {stacking: true}", ""))
    for text in every_export(story):
        assert "stacking: true (house rule)" in text
        assert "Your saved" not in text
    shared = export.markdown(story).partition("**As a case file**")[2]
    uu.house_rules(clear=True)
    assert uu.load_case(shared).outcomes().refused is None


@pytest.mark.parametrize(
    ("case", "rule"), [(STACKED_TWOS, "uno-draw-two"), (STACKED_FOURS, "uno-wild-draw-four")]
)
def test_a_stacked_penalty_is_a_house_rule_wherever_it_is_cited(case, rule):
    story, game = story_of(case), uu.load_case(case).game()
    step = next(step for step in game.trace if step.rule == rule)
    shown = (game.trace, game.trace.chains[0], game.view("Cy").trace, step)
    for markup in (drawn(export.web_page(story)), *(each._repr_html_() for each in shown)):
        assert badges_beside(rule, markup) == {"house"}
    assert f"{rule} (house rule)" in export.plain_text(story)


def test_a_refusal_under_a_house_rule_says_so():
    game = uu.load_case(STACKED_TWOS.partition(", Bo plays")[0] + "]").game()
    refusal = game.why_not("Bo plays Blue 1")
    assert badges_beside(refusal.rule, refusal._repr_html_()) == {"house"}


@pytest.mark.parametrize("ruling", WITH_OPTIONS)
def test_a_ruling_under_an_option_names_who_stands_behind_it(ruling):
    story = story_of(ruling)
    index = current_index()
    hit = hit_of(index.entry("ruling", ruling), index)
    if any(option.authority == "house" for option in story.changed):
        assert "Authority: house" in reply_text(Reply("", "", (hit,), ()))
    for markup in (drawn(export.web_page(story)), export.still(story), hit_html(hit)):
        for option in changed_options(story.line.machine):
            assert f"{option.setting} ({AUTHORITY_NAMES[option.authority]})" in words(markup)
            assert badges_beside(option.rules[0], markup) <= {option.authority}
            if option.authority == "house":
                assert "Our reading of a printed rule" not in markup
