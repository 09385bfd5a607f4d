"""Questions in players' words: what is found, and what is honestly not."""

import json
import re
import subprocess
import sys

import pytest
from support.questions import FOLDER, labelled, marks

import uu_explore as uu
from uu_explore.asking import store
from uu_explore.asking.index import AskedBox
from uu_explore.asking.search import search
from uu_explore.asking.store import current_index
from uu_explore.asking.terms import words_in
from uu_explore.asking.vocabulary import Vocabulary
from uu_explore.asking.wordings import Wordings, read_wordings
from uu_explore.cases.house import save_rules
from uu_explore.cli import main
from uu_explore.core.data import data_dir
from uu_explore.core.document import read_document
from uu_explore.core.rules import rulebook
from uu_explore.games.registry import ruleset


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "user_cache_path", lambda *_, **__: tmp_path / "uu-explore")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))  # for the commands that a test starts


def ids(text, game=None):
    return [hit.id for hit in uu.ask(text, game=game)]


def test_most_questions_are_answered_in_the_first_three():
    found = marks("tuning")
    assert len(found.answerable) == 102
    assert len(found.not_in_three) <= 10, found.not_in_three
    assert len(found.wrongly_answered) <= 2, found.wrongly_answered


@pytest.mark.parametrize(
    "text",
    [
        "can I Neigh a Super Neigh?",
        "can i nay a supernay",
        "CAN I COUNTER A SUPER NIEGH",
        "cán I neigh a super-neigh",
    ],
)
def test_spelling_and_nicknames_do_not_matter(text):
    assert ids(text)[0] == "super-neigh-cannot-be-neighed"


def test_the_game_is_worked_out_or_given():
    assert uu.ask("can I challenge a +4")[0].game == "unocorns"
    assert uu.ask("I rolled a 2")[0].game == "diamond"
    assert uu.ask("does kittencorn die to shark")[0].game == "unstable-unicorns"
    assert ids("narwhal", "unocorns")[0] == "Wild Narwhal"
    assert ids("narwhal", "Diamond Edition")[0] == "Narwhal"
    assert "either game" in " ".join(uu.ask("narwhal").notes)


@pytest.mark.parametrize(
    "text",
    [
        "can Gamercorn be destroyed",
        "unicorn speed and neigh",
        "can I stack a draw five",
        "does sharing is caring move stabby",
        "is a blorpicorn immune",
        "neigh a laser unicorn",
    ],
)
def test_a_card_that_we_lack_gets_no_look_alike(text):
    answers = uu.ask(text)
    assert not answers
    assert "Not covered" in " ".join(answers.notes)


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("does yay beat super neigh", "Super Neigh does not get past Yay."),
        ("is kittencorn safe from poison", "Unicorn Poison cannot destroy Magical Kittencorn."),
        ("can i steal from someone with rainbow aura", "Rainbow Aura does not stop"),
        ("Can I Neigh a Super Neigh?", "No. Nothing can be played"),
    ],
)
def test_yes_or_no_is_said_only_to_the_ruling_s_own_question(text, opening):
    assert uu.ask(text)[0].answer.startswith(opening)


def test_every_ruling_has_an_answer_with_no_bare_yes_or_no():
    rulings = [entry for entry in current_index().entries if entry.kind == "ruling"]
    assert not [e.id for e in rulings if re.match(r"$|(Yes|No)\b", e.spelt_out)]


def test_a_statement_is_dropped_when_its_ruling_turns_round():
    written = Wordings(opening="No", statement="It cannot.")
    assert written.spelt_out("Can it?", "No. It is blank.") == "It cannot. It is blank."
    assert written.spelt_out("Can it?", "Yes. It may.") == "To “Can it?”: Yes. It may."


def test_wordings_fit_real_entries_and_copy_no_labelled_question():
    index = current_index(box=AskedBox(opt_in=True))
    measured = {tuple(words_in(q)) for path in FOLDER.glob("*.txt") for q in labelled(path.stem)}
    for key, wordings in read_wordings().items():
        assert index.number(*key) is not None, key
        assert not wordings.statement or wordings.fits(index.entry(*key).answer), key
        assert measured.isdisjoint(tuple(words_in(text)) for text in wordings.asked), key


@pytest.mark.parametrize("card", ["+4", "+2", "wild", "wild narwhal", "reverse", "blue skip"])
def test_a_card_of_unocorns_gets_no_ruling_of_the_other_game(card):
    for form in ("sacrifice a {} from my stable to steal", "hand limit with a {}", "neigh a {}"):
        for game in (None, "diamond"):
            assert {hit.game for hit in uu.ask(form.format(card), game=game)} <= {"unocorns"}


def test_cards_of_two_games_are_told_apart():
    notes = " ".join(uu.ask("can i neigh a +4").notes)
    assert "Neigh is a card of Unstable Unicorns" in notes
    assert "Wild Draw Four is a card of UNOcorns" in notes


def test_a_player_s_name_is_not_read_as_a_card():
    story, ruling, *_ = uu.ask("Tina stole my baby, is that allowed")
    assert (story.says, story.cards) == ("yes", ("Baby Unicorn",))
    assert ruling.id == "baby-can-be-stolen"


def test_a_card_s_text_is_given_when_no_ruling_is_sure():
    assert "Shark With a Horn" in ids("may the shark wait a while and bite later")[:2]


@pytest.mark.parametrize(
    "text",
    [
        "i had to draw 6 after a challenge",
        "do i draw five with shake up",
        "can i blow up unicorns with poison",
        "can i steal Kwame's unicorn",
    ],
)
def test_plain_words_are_not_taken_for_a_card_that_we_lack(text):
    assert "Not covered" not in " ".join(uu.ask(text).notes)


@pytest.mark.parametrize("result", ["he draws 4", "the next player takes four", "she picks up 4"])
def test_drawing_four_cards_is_not_the_card_of_that_name(result):
    assert search(current_index(), f"a +2 on a +2 so {result}").reading.cards == ["Draw Two"]


def test_a_name_of_plain_words_still_shows_its_game():
    assert {hit.game for hit in uu.ask("two for one, then draw two")} == {"unstable-unicorns"}


def test_no_answer_points_to_the_builder():
    answers = uu.ask("what is the capital of France")
    assert not answers
    assert "builder" in repr(answers)


def test_a_near_match_says_how_it_differs():
    near = [
        hit
        for hit in uu.ask("phoenix or stable artillery with no cards in hand")
        if hit.id == "phoenix-needs-a-card"
    ]
    assert "Stable Artillery" in near[0].caveats[0]
    assert "Near match" in near[0]._as_json()["answer"]


def test_a_ruling_under_an_option_says_so_and_is_not_first():
    answers = uu.ask("can you stack a +2 on a +2")
    assert answers[0].says in ("no", None) and not answers[0].caveats
    housed = [hit for hit in uu.ask("we play with stacking +2") if hit.id.startswith("stacking")]
    assert housed and all("stacking: true" in hit.caveats[0] for hit in housed)


def test_an_answer_that_a_saved_house_rule_changes_says_so(tmp_path, monkeypatch):
    monkeypatch.setenv("UU_EXPLORE_CONFIG", str(tmp_path))
    save_rules("unocorns", {"stacking": True})
    assert "stacking: true" in " ".join(uu.ask("can you stack a +2 on a +2")[0].caveats)
    assert not uu.ask("can I Neigh a Super Neigh")[0].caveats


def test_a_verdict_names_its_edition_and_shows_its_cards():
    answers = uu.ask("can I poison kittencorn")
    for shown in (" ".join(repr(answers).split()), answers._repr_html_()):
        assert "second edition" in shown
        assert "cannot be destroyed by Magic cards" in shown


def test_a_hit_opens_as_a_case():
    assert uu.load_case(uu.ask("can I poison kittencorn")[0].case).check()


@pytest.mark.parametrize("text", ["", "  ", None, 7, "neigh " * 200])
def test_bad_questions_are_refused(text):
    with pytest.raises(uu.InputError):
        uu.ask(text)


@pytest.mark.parametrize("text", ["???", "🦄", '<b>neigh</b> \\ "', "\x00", "1", "neigh " * 150])
def test_odd_questions_are_only_text(text):
    assert "<b>neigh" not in uu.ask(text)._repr_html_()


def test_the_command_prints_json_and_cases(capsys):
    assert main(["ask", "can", "I", "poison", "kittencorn", "--json"]) == 0
    hit = json.loads(capsys.readouterr().out)["hits"][0]
    assert hit.keys() >= {"kind", "id", "title", "answer", "rules", "cards"}
    assert {"Magical Kittencorn", "Unicorn Poison"} <= set(hit["cards"])
    assert main(["ask", "blinding light and rhinocorn", "--case"]) == 0
    assert uu.load_case(capsys.readouterr().out).outcomes()
    assert main(["ask", "neigh", "--game", "chess"]) == 2


def test_a_damaged_cache_is_rebuilt(monkeypatch):
    monkeypatch.setattr(store, "_in_memory", {})
    built = current_index(keep=True)
    store._in_memory.clear()
    assert json.dumps(current_index().as_json()) == json.dumps(built.as_json())
    file = store._cache_file(built.box)
    file.write_text(file.read_text()[:-50])
    store._in_memory.clear()
    assert len(current_index().entries) == len(built.entries)


def test_a_stored_answer_needs_no_engine_or_drawing():
    code = (
        "import sys; from uu_explore.cli import main; main(['ask', 'hand limit']);"
        "print([m for m in sys.modules if m.startswith(('networkx', 'uu_explore.games.un'))])"
    )
    runs = [
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True) for _ in "12"
    ]
    assert runs[1].stdout.splitlines()[-1] == "[]"


def test_the_vocabulary_names_real_rules_and_lacks_no_card_that_we_have():
    folder = data_dir("cards") / "asking"
    assert set(read_document(folder / "topics.yaml").entries("topics")) <= set(rulebook())
    catalogues = {game: ruleset(game).catalogue() for game in ("unstable-unicorns", "unocorns")}
    assert not set(Vocabulary(catalogues).lacked) & set(catalogues["unstable-unicorns"])


def test_every_card_is_found_by_its_name():
    for entry in current_index().entries:
        if entry.kind == "card":
            assert entry.id in ids(entry.id, entry.game), entry.id
            assert not search(current_index(), f"does my {entry.id} card stay").lacked, entry.id
