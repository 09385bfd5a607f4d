"""A story is varied, and its answer must follow."""

import random

import pytest
from support.labelled_stories import ROUNDS, stories_in

import uu_explore as uu
from uu_explore.asking.stories import reader
from uu_explore.asking.stories.reader import answer_story, read_story
from uu_explore.cases.custom_cards.sets import parse_own
from uu_explore.cases.reading.reader import parse_case

PEOPLE = ("Bo", "Zsofia", "Kwame", "Tobiah", "Renée", "Ishaan", "my sister", "my flatmate")
BYSTANDERS = ("Nanny Cam", "Claw Machine", "Double Dutch", "Caffeine Overload")

# Each has the card that decides it, and the answer with that card and without.
STORIES = [
    (
        "{A} has {cards}. I play Narwhal and {A} neighs it. Is that allowed?",
        "Slowdown",
        "no",
        "yes",
    ),
    ("I have {cards}. I play Good Deal. Can {A} neigh it?", "Yay", "no", "yes"),
    ("{A} has Llamacorn, {cards}. Can I poison the Llamacorn?", "Rainbow Aura", "no", "yes"),
    ("{A} has {cards}. Can I play a basic unicorn?", "Queen Bee Unicorn", "no", "yes"),
    (
        "{A} has Stabby, {cards}. I poison Stabby. Does Stabby trigger?",
        "Blinding Light",
        "no",
        "yes",
    ),
    (
        "4 players. {A} has 6 unicorns, {cards}. {A} plays Narwhal. Does {A} win?",
        "Pandamonium",
        "no",
        "yes",
    ),
    ("I have {cards}. Can I play Glitter Bomb?", "Broken Stable", "no", "yes"),
]


def says(text, **more):
    return read_story(text, house={}, **more).says


@pytest.mark.parametrize(("story", "decider", "with_it", "without"), STORIES)
@pytest.mark.parametrize("seed", range(4))
def test_only_the_deciding_card_decides(story, decider, with_it, without, seed):
    chance = random.Random(f"{story} {seed}")
    person, others = chance.choice(PEOPLE), chance.sample(BYSTANDERS, chance.randint(1, 2))
    cards = [decider, *others]
    chance.shuffle(cards)
    assert says(story.format(A=person, cards=" and ".join(cards))) == with_it
    assert says(story.format(A=person, cards=" and ".join(others))) == without


@pytest.mark.parametrize("neighs", range(1, 6))
def test_each_neigh_turns_the_answer_round(neighs):
    first, second, third = random.Random(neighs).sample(PEOPLE[:6], 3)
    chain = ", ".join(f"{(second, first, third)[n % 3]} neighed" for n in range(neighs))
    text = f"{first} poisoned {second}'s Rhinocorn, {chain}. Does it die?"
    assert says(text) == ("no" if neighs % 2 else "yes")


@pytest.mark.parametrize(
    ("ending", "expected"),
    [
        ("Can I neigh it?", "no"),
        ("Can't I neigh it?", "no"),
        ("I can't neigh it, right?", "yes"),
        ("I can neigh it, can't I?", "no"),
        ("Bo says I can't neigh it. Is he right?", "yes"),
        ("Bo says I can't neigh it. Is he wrong?", "no"),
        ("Bo says I can't neigh it. Can I?", "no"),
        ("I neighed it. Is that legal?", "no"),
        ("I neighed it. Is that cheating?", "yes"),
        ("Does Slowdown stop me from neighing it?", "yes"),
    ],
)
def test_the_word_answers_the_question_as_put(ending, expected):
    assert says(f"I have Slowdown. Bo plays Narwhal. {ending}") == expected


@pytest.mark.parametrize(
    ("told", "fact", "answers"),
    [
        (
            "I poisoned Bo's Phoenix. {}Does it die?",
            "He has no cards in hand. ",
            {"yes", "depends"},
        ),
        ("{}I just played my sixth unicorn. Do I win?", "There are six of us. ", {"yes", "no"}),
        ("Bo played a wild. {}Can I play my red 3?", "He called red. ", {"yes", "no"}),
        ("It's the end of my turn. {}Do I have to discard?", "I have 9 cards. ", {"yes", "no"}),
    ],
)
def test_without_the_deciding_fact_it_asks_for_it(told, fact, answers):
    assert says(told.format(fact)) == "yes"
    found = read_story(told.format(""), house={})
    assert found.says == "depends" and found.missing in found.answer
    assert {each.answer.says for each in found.follow_ups} == answers
    assert len({each.answer.case for each in found.follow_ups}) == len(found.follow_ups)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Bo has Yay. He zorbled my Stabby. Can I neigh it?", "zorbled"),
        ("I have Gamercorn and Bo poisons it. Does it die?", "Gamercorn"),
        ("Bo plays Narwhal. Can I neigh it unless he has Yay?", "unless"),
    ],
)
def test_a_word_with_no_place_is_named_and_nothing_is_answered(text, word):
    found = read_story(text, house={})
    assert not found.answered and found.says is None
    assert any(word in each.text for each in found.unplaced)
    assert all(text[each.start : each.end] == each.text for each in found.unplaced)


def test_a_declined_story_has_a_case_of_what_was_read():
    found = read_story("Bo has Yay and plays Narwhal. Can I zorble it?", house={})
    case = parse_case(found.case, house={})
    assert [str(move) for move in case.moves] == ["Bo plays Narwhal"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("can I neigh an upgrade", "yes"),
        ("can diamonds be stolen", "yes"),
        ("can diamonds be destroyed", "no"),
        ("can I use glitter bomb the turn I play it", "no"),
        ("can I play a +4 on a +2", "no"),
        ("can I end on a wild", "yes"),
        ("can I play a skip on a skip", "yes"),
        ("can kittencorn be destroyed", "depends"),
    ],
)
def test_a_general_question_is_tried_over_the_kind(text, expected):
    found = read_story(text, house={})
    assert (found.says, found.general) == (expected, True)


def test_house_rules_apply():
    text = "Bo played a red +2 on me. Can I play my blue +2?"
    assert read_story(text, house={}).says == "no"
    assert read_story(text, house={"unocorns": {"stacking": True}}).says == "yes"


def test_an_own_card_has_the_roles_that_its_effect_gives_it():
    own = [
        parse_own(
            "cards:\n  Kind Word:\n    type: magic\n    when played:\n      destroy: 1 unicorn\n"
        )
    ]
    assert says("Bo has Llamacorn. I play Kind Word on it. Does it die?", own=own) == "yes"
    assert says("Bo has Kittencorn. Can I destroy it with Kind Word?", own=own) == "no"


@pytest.mark.parametrize("seed", range(3))
def test_no_jumble_of_a_story_raises(seed):
    chance = random.Random(seed)
    stories = [story["q"].split() for story in stories_in(ROUNDS[seed])]
    for _ in range(25):
        words, other = chance.sample(stories, 2)
        cut = chance.randrange(len(words))
        text = " ".join([*words[:cut], *other[chance.randrange(len(other)) :]])
        found = answer_story(text, None, (), {})
        assert found.answered or found.says is None
        assert not found.case or parse_case(found.case, house={})


def test_a_fault_in_the_reader_is_a_decline(monkeypatch):
    text = "I have Yay. I play Narwhal. Can Bo neigh it?"
    assert says(text) == "no"
    monkeypatch.setattr(reader, "record_of", lambda *_: [][0])
    assert not read_story(text, house={}).answered


@pytest.mark.parametrize("goes_on", ["Bo already drew", "then Bo drew a card"])
def test_nobody_is_supposed_to_catch_between_two_moves_that_are_told(goes_on):
    story = f"In unocorns I played my second to last card and forgot to say uno, {goes_on}."
    hit = uu.ask(f"{story} Do I draw 2?")[0]
    assert hit.says == "no" and "on you" not in hit.reading


def test_a_stable_is_not_supposed_to_start_over_its_limit():
    story = "I played Re-Target to move my Tiny Stable to Kim, she has 6 unicorns. What happens?"
    answer = uu.ask(story)[0].answer
    assert "Kim sacrifices" in answer and "you sacrifice" not in answer


@pytest.mark.parametrize(
    "lead",
    ["In our game", "During the game", "At Christmas", "In unstable unicorns", "With friends"],
)
@pytest.mark.parametrize("name", ["Bo", "Tess"])
def test_words_before_a_name_do_not_make_its_deeds_the_tellers(lead, name):
    # Stabby destroys in another player's Stable, and Broken Stable binds only its owner.
    assert says(f"{lead} {name} poisoned my Stabby. Does it trigger?") == "yes"
    assert says(f"{lead} {name} has Broken Stable. Can I play Glitter Bomb?") == "yes"


@pytest.mark.parametrize("targets", ["Narwhal and my Stabby", "Stabby and my Narwhal"])
@pytest.mark.parametrize(
    ("ending", "expected"),
    [
        ("I have Black Knight. Can I save the Stabby?", "yes"),
        ("I saved the Stabby with Black Knight. Does the Narwhal die?", "yes"),
        ("I saved the Stabby with Black Knight. Does the Stabby die?", "no"),
        ("I saved the Narwhal with Black Knight. Can I save Stabby too?", "no"),
        ("Cora netted the Stabby. Does Stabby trigger?", "no"),
        ("Cora netted the Narwhal. Does Stabby trigger?", "yes"),
    ],
)
def test_of_two_targets_the_one_that_is_named_is_saved(targets, ending, expected):
    assert says(f"Mia used Two-For-One on my {targets}. {ending}") == expected


@pytest.mark.parametrize("written", [str.lower, str.upper, str])
def test_will_is_a_name_before_a_deed(written):
    assert says(written("Will played Back Kick on Sara. Can I neigh it?")) == "yes"
