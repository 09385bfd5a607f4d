"""What the app keeps on a device, driven through the worker's own messages."""

import base64
import io
import json
import os
import zipfile
from html import unescape
from itertools import count
from pathlib import Path

import pytest

import uu_explore as uu
from uu_explore.offline.worker import Worker
from uu_explore.screens.device.importing import MAX_IMPORT

FIXTURES = Path(__file__).parents[1] / "fixtures"
HAILSTORM = "Hailstorm", "Magic card", "1", "Each player (including you) must SACRIFICE 2 cards."
_TABS = count()


class Tab:
    """One tab of a browser whose storage is the dict `stored`."""

    def __init__(self, stored, kept=None):
        self.stored, self.home = stored, os.path.abspath(f"memory-{next(_TABS)}")
        self.worker = Worker(self.home, "https://example.org/app/", json.dumps(stored))
        self.shown = {}
        self.send("hello", kept or {"at_front": True})

    def send(self, *words):
        os.environ["UU_EXPLORE_CONFIG"] = self.home
        request = {"do": words, "serial": self.shown.get("serial")}
        answer = json.loads(self.worker.handle(json.dumps(request)))
        self.shown, self.reply, self.changes = answer["shown"], answer["reply"], answer["changes"]
        self.notice = self.reply.get("notice", {}).get("text", "")
        assert "details" not in self.reply.get("notice", {}), self.reply["notice"]["details"]
        for name, text in self.changes.items():
            self.stored.pop(name) if text is None else self.stored.update({name: text})
        return self

    def referee(self, *words):
        return self.send("tab", "referee").send("referee", *words)

    def device(self, *words):
        return self.send("tab", "device").send("device", *words)

    def upload(self, name, content):
        return self.device("upload", name, base64.b64encode(content).decode())

    @property
    def text(self):
        return unescape(self.shown["drawing"]["part"]["html"])

    @property
    def case(self):
        return self.shown["drawing"]["part"]["shared_text"]


@pytest.fixture(autouse=True)
def own_address(monkeypatch):
    """So that what a worker sets is undone."""
    monkeypatch.setenv("UU_APP_ADDRESS", "")


@pytest.fixture
def busy():
    """A tab that has a table, a card, a box, a house rule and a game."""
    tab = Tab({}).referee("tab", "case").referee("base", "control")
    tab.referee("add", "stable", "Bo", "Rhinocorn")
    tab.referee("type_card", "Hailstorm").referee("write_card", *HAILSTORM).referee("use_card")
    uu.house_rules({"stacking": True}, game="unocorns")
    return tab.send("tab", "table").send("table", "deal")


def test_a_new_visit_starts_at_the_front_with_all_the_work_kept(busy):
    later = Tab(busy.stored)
    assert later.shown["drawing"]["place"] == Tab({}).shown["drawing"]["place"]
    case = later.referee("tab", "case").case
    assert "Rhinocorn" in case and "Hailstorm" in case and "base: control" in case
    assert "Resume" in later.send("tab", "table").text
    assert "stacking: true" in later.send("tab", "device").text
    assert later.changes == {}


def test_typed_cards_outlive_the_table_that_they_were_typed_for(busy):
    later = Tab(busy.stored).referee("tab", "case").referee("game", "unocorns")
    later.referee("game", "unstable-unicorns").referee("clear").referee("play", "hailstorm")
    assert "Ada plays Hailstorm" in later.case and "Rhinocorn" not in later.case


def test_another_text_for_one_of_our_cards_stays_in_its_case():
    tab = Tab({}).referee("tab", "case").referee("type_card", "Good Deal")
    tab.referee("write_card", "Good Deal", "Magic card", "1", "DRAW 5 cards.").referee("use_card")
    assert "Good Deal" in tab.case
    assert "Good Deal" not in tab.referee("clear").case


def test_a_reload_returns_to_the_same_page(busy):
    again = Tab(busy.stored, busy.shown["kept"]["state"])
    assert again.shown["drawing"]["place"] == busy.shown["drawing"]["place"] == "table/table"


def test_a_second_tab_does_not_undo_the_work_of_the_first(busy):
    second = Tab(busy.stored)
    busy.referee("tab", "case").referee("add", "stable", "Ada", "Yay")
    second.referee("ask", "can I neigh a neigh").referee("ruling", "neigh-a-neigh")
    assert "Yay" in Tab(busy.stored).referee("tab", "case").case


def test_a_stale_tab_sets_aside_the_table_of_another(busy):
    kept = busy.shown["kept"]["state"]
    Tab(busy.stored).referee("tab", "case").referee("add", "stable", "Ada", "Yay")
    Tab(busy.stored, kept).referee("tab", "case").referee("add", "stable", "Ada", "Slowdown")
    assert "Slowdown" in busy.stored["my-table.yaml"]
    assert "Yay" in busy.stored["cases/from-another-tab.yaml"]


def test_imported_cards_join_those_of_the_table(busy):
    busy.upload("mine.yaml", b"cards: {Sleet: {type: magic, text: DRAW 2 cards.}}")
    assert "Draw 2 cards" in busy.referee("ask", "what does sleet do").text
    assert "Ada plays Sleet" in busy.referee("tab", "case").referee("play", "sleet").case


def test_a_deleted_game_leaves_the_table(busy):
    game = next(name for name in busy.stored if name.startswith("saved-games/"))
    busy.device("ask_to_delete", game).device("delete", game).send("tab", "table")
    assert "Set up a game" in busy.text
    assert Tab(busy.stored, busy.shown["kept"]["state"]).notice == ""


def test_an_export_opens_on_a_computer_and_on_another_phone(busy, tmp_path):
    packed = base64.b64decode(busy.device("export_all").reply["file"]["text"])
    zipfile.ZipFile(io.BytesIO(packed)).extractall(tmp_path)
    assert uu.load_game(next(tmp_path.glob("saved-games/*"))).winners is None
    assert list(uu.load_cards(next(tmp_path.glob("cards/*"))).cards) == ["Hailstorm"]
    assert "Rhinocorn" in uu.load_case(tmp_path / "my-table.yaml").text
    other = Tab({}).upload("export.zip", packed)
    assert other.notice == "Imported 4 files."
    assert dict(other.stored) == other.upload("export.zip", packed).stored
    assert "Rhinocorn" in other.device("open", "cases/my-table.yaml").referee("edit").case
    game = next(name for name in other.stored if name.startswith("saved-games/"))
    assert other.device("open", game).shown["drawing"]["place"] == "table/table"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_imported_however_it_was_saved(encoding):
    case = "players:\r\n  Zoë: {hand: [Narwhal]}\r\n  Bo: {}\r\nmoves: [Zoë plays Narwhal]\r\n"
    tab = Tab({}).upload("../Café night.txt", case.encode(encoding))
    assert "Zoë" in tab.device("open", "cases/Café-night.yaml").text


@pytest.mark.parametrize(
    ("name", "content", "told"),
    [
        ("a.zip", b"not a zip", "a.zip: the zip is damaged"),
        ("a.yaml", b"players:\n  Ada: {hand: [Narwhol Zzz]}\n  Bo: {}", "a.yaml, line 2"),
        ("a.yaml", b"format: 9\nseed: 1\n", "newer uu-explore"),
        ("a.png", b"\x89PNG\r\n\x1a\n\x00\x00\x81\x8d", "a.png"),
    ],
)
def test_a_bad_import_is_explained_and_stores_nothing(name, content, told):
    tab = Tab({}).upload(name, content)
    assert told in tab.notice and tab.stored == {}


def test_a_zip_that_unpacks_past_the_limit_is_refused():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.yaml", b" " * (MAX_IMPORT + 1))
    assert "the limit" in Tab({}).upload("a.zip", buffer.getvalue()).notice


def test_deleting_asks_first(busy):
    card = next(name for name in busy.stored if name.startswith("cards/"))
    assert card in busy.device("delete", card).stored
    assert card not in busy.device("ask_to_delete", card).device("delete", card).stored
    assert "Hailstorm" not in busy.referee("tab", "case").referee("clear").case


def test_a_table_that_cannot_be_read_is_set_aside_and_not_written_over():
    text = "players: {Ada: {hand: [No Such Card <b>]}, Bo: {}}"
    tab = Tab({"my-table.yaml": text})
    assert "could not be opened" in tab.notice
    assert text in tab.referee("tab", "case").stored.values()


def test_what_format_1_stored_still_opens():
    folder = FIXTURES / "device-1"
    paths = folder.rglob("*.yaml")
    tab = Tab({path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths})
    assert tab.notice == ""
    assert "Rhinocorn" in tab.referee("tab", "case").case
    assert "Hailstorm" in tab.referee("clear").case
    assert tab.shown["kept"]["state"]["referee"]["base"] == "control"


@pytest.mark.parametrize(
    ("fragment", "shown"),
    [
        ("change=neigh-a-neigh", "Start again"),
        ("ruling=neigh-a-neigh", "Neigh"),
        ("card=Two-For-One", "Two-For-One"),
        ("q=can+you+stack+a+%2B2", "can you stack a +2"),
    ],
)
def test_a_page_of_the_site_opens_in_the_app(fragment, shown):
    tab = Tab({}).send("tab", "table").send("open", f"https://example.org/app/#{fragment}")
    assert shown in tab.text and tab.notice == ""


@pytest.mark.parametrize("fragment", ["ruling=gone", "c1=AAAA", "top"])
def test_an_address_that_leads_nowhere_says_so(fragment):
    assert Tab({}).send("open", f"https://example.org/app/#{fragment}").reply["notice"]
