"""The workshop, driven by the requests that its screen sends."""

from collections import Counter

import pytest
from support.markup import words_of
from support.own_cards import MINE
from support.screens import Page

import uu_explore as uu
from uu_explore.analysis.simulation.trial import Trial, dealt_with
from uu_explore.core.chance import Dice
from uu_explore.core.table import Spot
from uu_explore.games.unicorns.cards.read_sets import built_in_cards
from uu_explore.screens.workshop.draft import with_copy


@pytest.fixture
def shop(tmp_path):
    return uu.workshop(MINE, seed=1, players=2, folder=tmp_path)


def do(shop, *request):
    page = Page(shop).send(*request)
    return page.drawing["panels"] | {"notice": page.notice}


def drawing(shop):
    return Page(shop).drawing


def test_the_card_under_the_cursor_is_shown_with_its_chain(shop):
    assert "Draw 2 cards." in do(shop, "write", MINE, 5)["card"]
    assert "each other player must discard" in do(shop, "write", MINE, 9)["card"]
    assert "Grumpy Unicorn" in drawing(shop)["stepper"]["html"]
    assert "Blinding Light" in do(shop, "page", "meets")["page"]
    assert "Prismawing" in do(shop, "partner", "Prismawing")["page"]
    assert drawing(shop)["stepper"]


def test_every_mistake_is_given_by_line_and_the_text_is_kept(shop):
    text = MINE.replace("draw", "drew").replace("1 card", "1 <b>")
    parts = do(shop, "write", text, 1)
    assert drawing(shop)["wrong"] == [7, 13] and shop.text == text
    assert "&lt;b&gt;" in parts["problems"] and "Windfall" in parts["card"]
    assert "Mend the card file first" in do(shop, "play")["notice"]
    with pytest.raises(uu.InputError, match="line 7"):
        _ = shop.cards
    assert not do(shop, "write", MINE, 1)["problems"]


@pytest.mark.parametrize("text", ["", "cards:", "a: [", "- 1", "cards: [x]"])
def test_a_file_with_no_card_yet_opens(tmp_path, text):
    (path := tmp_path / "x.yaml").write_text(text)
    shop = uu.workshop(path)
    assert drawing(shop)["panels"]["problems"] and shop.text == text


def test_saving_never_replaces_what_it_has_not_seen(shop, tmp_path):
    (other := tmp_path / "other.yaml").write_text("precious")
    assert "already there" in do(shop, "save", "other")["notice"]
    assert "no folder" in do(shop, "save", "../out.yaml")["notice"]
    assert words_of(do(shop, "save", "mine")["status"]) == "Saved as mine.yaml."
    assert "Not saved." in do(shop, "write", MINE + "#", 1)["status"]
    do(shop, "save", "mine.yaml")
    assert (tmp_path / "mine.yaml").read_text() == MINE + "#"
    (tmp_path / "mine.yaml").write_text("edited")
    assert "changed elsewhere" in do(shop, "save", "mine.yaml")["notice"]
    assert (other.read_text(), (tmp_path / "mine.yaml").read_text()) == ("precious", "edited")


@pytest.mark.parametrize("text", ["", MINE, MINE.replace("  ", "    ")])
def test_a_copied_card_does_what_its_model_does(text):
    for name in ("Super Neigh", "Hex", "Neigh, Mate!", "Hex"):
        text, line = with_copy(text, name)
        copy = text.splitlines()[line - 1].strip(" :")
        assert uu.load_cards(text).cards[copy] == built_in_cards()[name].text
    assert copy == "My Hex 2"


def test_playing_starts_with_the_card_in_hand(shop):
    do(shop, "card", "Idle Unicorn")
    do(shop, "play")
    assert "Idle Unicorn" in shop.children[1].game.view("Ada").cards("hand")


def trial_of(card, players=2):
    start = uu.new_game(players=players, seed=1, sets=f"cards: {{Mine: {card}}}")._state.start
    return Trial(start.rules, {}, start.line().origin, "Mine", seed=1)


@pytest.mark.parametrize(("kind", "zone"), [("upgrade", "hand"), ("baby unicorn", "stable")])
def test_handing_out_the_card_keeps_every_card_and_every_hand_size(kind, zone):
    trial = trial_of(f"{{type: {kind}, copies: 40}}", players=3)
    for seed in range(10):
        cards = dealt_with(trial.rules, trial.origin, "Mine", 1, Dice(seed)).cards
        assert "Mine" in cards[Spot(zone, "Bo")] and len(cards[Spot("hand", "Bo")]) == 5
        box = Counter(face.name for face in trial.origin.faces)
        assert Counter(name for names in cards.values() for name in names) == box


@pytest.mark.parametrize(
    ("statics", "sign"),
    [
        ("this card: {counts as: 6 unicorns, cannot be: destroyed or stolen}", 1),
        ("you: {skip: action phase}", -1),
    ],
)
def test_a_trial_finds_a_large_effect(statics, sign):
    trial = trial_of(f"{{type: baby unicorn, always: {{{statics}}}}}")
    for _ in range(30):
        trial.play_round()
    won, even = trial.won(), trial.even_share()
    assert won.excludes(even) and (won.value - even) * sign > 0


def test_a_measurement_can_be_stopped_and_is_dropped_when_the_card_changes(shop):
    do(shop, "page", "wins")
    do(shop, "measure")
    do(shop, "play_some")
    assert "95% interval" in do(shop, "stop")["page"] and not drawing(shop)["measuring"]
    assert "95% interval" in do(shop, "write", MINE + "# a note", 1)["page"]
    assert "95% interval" not in do(shop, "write", MINE.replace("2 cards", "3 cards"), 1)["page"]


CHANGED = MINE.replace("2 cards", "3 cards")


def run_again(page, source, folder):
    """The cell is run again, in the same browser."""
    return Page(uu.workshop(source, folder=folder), page.kept)


@pytest.mark.parametrize("kind", ["text", "set", "file"])
def test_running_the_cell_again_goes_on_with_what_was_written_and_saved(tmp_path, kind):
    if kind == "file":
        (tmp_path / "mine.yaml").write_text(MINE)
    source = {"text": MINE, "set": uu.load_cards(MINE), "file": tmp_path / "mine.yaml"}[kind]
    page = Page(uu.workshop(source, folder=tmp_path)).send("write", CHANGED, 1).send("save", "mine")
    page = run_again(page.send("write", CHANGED + "#", 1), source, tmp_path)
    assert page.widget.text == CHANGED + "#"
    assert page.send("save", page.drawing["file"]).notice is None
    assert (tmp_path / "mine.yaml").read_text() == CHANGED + "#"


def test_new_text_in_the_cell_comes_first_and_the_unsaved_text_is_offered(tmp_path):
    page = Page(uu.workshop(MINE, folder=tmp_path)).send("write", CHANGED, 1)
    for _ in range(2):
        page = run_again(page, MINE + "# new\n", tmp_path)
        assert page.widget.text == MINE + "# new\n"
        assert "Restore unsaved text" in page.drawing["panels"]["status"]
    assert page.send("bring_back").widget.text == CHANGED


def test_another_browser_is_offered_the_file_that_was_saved(tmp_path):
    first = Page(uu.workshop(MINE, folder=tmp_path)).send("write", CHANGED, 1)
    name = first.send("save", first.drawing["file"]).drawing["file"]
    page = Page(uu.workshop(MINE, folder=tmp_path))
    assert f"Open {name}" in page.drawing["panels"]["status"]
    assert page.send("open_file").widget.text == CHANGED
    assert page.send("write", MINE, 1).send("save", name).notice is None


def test_starting_again_loses_nothing(shop):
    page = Page(shop).send("write", CHANGED, 1).send("start_again")
    assert shop.text == MINE
    assert page.send("bring_back").widget.text == CHANGED


@pytest.mark.parametrize("kept", [3, [], {"format": 2}, {"format": 1, "text": None}])
def test_damaged_kept_state_is_passed_over(shop, kept):
    assert Page(shop, kept).widget.text == MINE


def test_cells_with_other_cards_keep_their_text_apart(tmp_path):
    sources = (MINE, "cards: {Jane: {type: basic unicorn}}", None)
    keys = {Page(uu.workshop(each, folder=tmp_path)).shown["kept"]["key"] for each in sources}
    assert len(keys) == len(sources)


def test_a_list_opens_as_a_card_file_and_is_left_alone(tmp_path):
    rows = "name,type,text\nOats,Magic card,DRAW 4 cards.\n"
    (tmp_path / "promos.csv").write_text(rows)
    shop = uu.workshop(tmp_path / "promos.csv", folder=tmp_path)
    assert "draw: 4 cards" in shop.text and "promos.yaml" in repr(shop)


def test_a_card_with_a_colon_in_its_name_can_be_copied_in():
    text, _ = with_copy("", "Nightmare: Existential Dread")
    assert list(uu.load_cards(text).cards) == ["My Nightmare: Existential Dread"]
