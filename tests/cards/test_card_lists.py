"""Lists of printed cards, as spreadsheets and scripts save them. Every card here is made up."""

import json

import pytest

import uu_explore as uu

ROWS = [
    ("Name", "Type", "Text", "Copies"),
    ("Crème Brûlée", "Magic card", "DISCARD a card, then DRAW 4 cards.", "2"),
    ("Plain Jane", "Basic Unicorn", "", ""),
]
CARDS = {"Crème Brûlée": "Discard 1 card, then draw 4 cards.", "Plain Jane": "No effect."}
HEAD = "name,type,text,copies\n"


def sheet(delimiter, rows=ROWS):
    return "".join(delimiter.join(f'"{cell}"' for cell in row) + "\r\n" for row in rows)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("promos.csv", sheet(",").encode("utf-8-sig")),
        ("promos.csv", f"sep=;\r\n{sheet(';')};;;\r\n".encode("cp1252")),
        ("promos.txt", sheet("\t").encode("utf-16")),
        ("promos.csv", ("Our promos,,,\n\n" + sheet(",").replace('"2"', "2.0")).encode()),
        ("promos.csv", sheet(",", [("Box", *row[::-1]) for row in ROWS]).encode()),
        (
            "promos.json",
            json.dumps([dict(zip(ROWS[0], r, strict=True)) for r in ROWS[1:]]).encode(),
        ),
    ],
)
def test_a_list_is_read_however_it_was_saved(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    mine = uu.load_cards(tmp_path / name)
    assert (mine.name, mine.cards) == ("promos", CARDS)
    assert repr(mine).startswith("promos: 3 cards")
    assert uu.card("Plain Jane", sets=[str(tmp_path / name)]).text == "No effect."


@pytest.mark.parametrize("name", ["Oats 🦄", "Oats \\ud83e\\udd84"])
def test_json_may_write_an_emoji_as_escapes(name):
    text = json.dumps([{"name": name, "type": "Basic Unicorn", "text": ""}])
    assert list(uu.load_cards(text).cards) == [name]


FAULTY = HEAD + (
    'Oats,Magic,"DRAW\n4 cards.",1\n'
    "Hay,Magic,Juggle <b>.,1\n"
    "Straw,Spell,DRAW a card.,1\n"
    "Bran,Magic,DRAW a card.,some\n"
    "Mash,Magic,DRAW a card, then STEAL a card.,1\n"
    "Oats,Magic,DRAW 5 cards.,1\n"
    "Chaff,Upgrade,,1\n"
)


def test_every_row_that_cannot_be_read_is_reported():
    with pytest.raises(uu.InputError) as refused:
        uu.load_cards(FAULTY)
    first, *rows = str(refused.value).splitlines()
    assert first.startswith("6 of 7 rows cannot be read")
    causes = ["»Juggle <b>«", "'Spell'", "copies", "more cells", "earlier row", "no text"]
    for line, (row, cause) in enumerate(zip(rows, causes, strict=True), 4):
        assert f"line {line}: " in row and cause in row


def test_the_other_rows_can_be_loaded_and_the_set_says_what_it_lacks():
    mine = uu.load_cards(FAULTY, skip_unread=True)
    assert mine.cards == {"Oats": "Draw 4 cards."}
    assert [problem.line for problem in mine.unread] == [4, 5, 6, 7, 8, 9]
    assert "Left out: 6 rows" in repr(mine)
    assert "<mark>Juggle &lt;b&gt;</mark>" in mine._repr_html_()


def test_rows_of_one_card_add_up_and_the_games_own_cards_are_reprints():
    rows = "Oats,Magic,DRAW 4 cards,2\nOATS,Magic,Draw four cards.,3\nnarwhal,Basic,,4\n"
    text = uu.load_cards(HEAD + rows).text
    assert "copies: 5" in text and "reprints:\n  Narwhal: 4" in text
    with pytest.raises(uu.InputError, match="does not read as the game's 'Narwhal'"):
        uu.load_cards(HEAD + "Narwhal,Magic,DRAW 4 cards,1\n")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "Oats,Magic,DRAW a card\n", "needs a row of headings"),
        ("a.csv", HEAD, "from 1 to"),
        (
            "a.csv",
            HEAD + 'Oats,Magic,"DRAW a card,1\nHay,Magic,DRAW a card,1\n',
            "line 2: .*quotes",
        ),
        ("a.json", '["Oats"]', "needs name, type and text"),
        ("a.xlsx", "PK", "Save its sheet as CSV"),
    ],
)
def test_a_file_that_is_no_list_says_why(tmp_path, name, content, cause):
    (tmp_path / name).write_text(content)
    with pytest.raises(uu.InputError, match=cause):
        uu.load_cards(tmp_path / name)


def test_a_card_that_is_searched_for_must_be_in_the_list_or_the_game():
    row = "Caller,Magic,Search the deck for a 'Big Sue' card and add it to your hand.,1\n"
    assert (
        len(uu.load_cards(HEAD + row + "Big Sue,Ultimate,This card cannot be stolen.,1").cards) == 2
    )
    with pytest.raises(uu.InputError, match="line 2: no card is called 'Big Sue'"):
        uu.load_cards(HEAD + row)
