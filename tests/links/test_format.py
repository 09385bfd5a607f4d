"""A link opens as the case that it was made from, or is refused in words."""

import base64
import json
import random
import string
import textwrap
import tracemalloc
import zlib
from pathlib import Path
from urllib.parse import quote

import pytest

import uu_explore as uu
from uu_explore.cases.saving.link_format import _dictionary, packed, unpacked

STORED = json.loads((Path(__file__).parents[1] / "fixtures/links-1/links.json").read_text("utf-8"))
LINK, TEXT = STORED["a ruling"]["link"], STORED["a ruling"]["text"]
ADDRESS, DATA = LINK.split("#c1=")


def refusal(link):
    with pytest.raises(uu.InputError) as raised:
        uu.load_case(link)
    assert len(str(raised.value)) < 200
    return raised.value.cause


def by_hand(raw):
    """A link made as the manual describes it. Deflate need not use its dictionary."""
    data = zlib.crc32(raw).to_bytes(4, "big") + zlib.compress(raw, wbits=-15)
    return "#c1=" + base64.urlsafe_b64encode(data).decode().rstrip("=")


@pytest.mark.parametrize("name", STORED)
def test_stored_links_open_whole(name):
    case = uu.load_case(STORED[name]["link"])
    assert case.text == STORED[name]["text"]
    assert case.check().claims and case.check().passed


def test_the_dictionary_never_changes():
    """A stored link may refer to any part of it, and the fixtures use only a few."""
    assert zlib.crc32(_dictionary()) == 0xB25FDEA7


def test_the_format_is_as_described():
    assert uu.load_case(by_hand("players: [Zoë, Bo]".encode())).game().players == ("Zoë", "Bo")


@pytest.mark.parametrize("name", STORED)
def test_every_prefix_is_refused(name):
    link = STORED[name]["link"]
    for length in range(1, len(link)):
        cause = refusal(link[:length])
        if length > len(ADDRESS) + 1:
            assert "cut short" in cause

        elif length >= len("https://"):
            assert "not a whole link" in cause


def test_a_cut_link_is_not_completed_by_the_words_after_it():
    for length in range(len(ADDRESS) + len("#c1="), len(LINK) - 2):
        assert "cut short" in refusal(f"{LINK[:length]} what do you think")


def test_damage_never_gives_another_case():
    dice, letters = random.Random(1), string.ascii_letters + string.digits + "-_"
    refused = 0
    for place in range(len(DATA)):
        other = dice.choice(letters.replace(DATA[place], ""))
        for middle in ("", other, other + DATA[place], "…"):
            try:
                assert unpacked(f"#c1={DATA[:place]}{middle}{DATA[place + 1 :]}") == TEXT
            except uu.InputError as problem:
                assert "damaged" in problem.cause
                refused += 1
    # Only the last letter has bits to spare.
    assert refused >= 4 * (len(DATA) - 1)


@pytest.mark.parametrize(
    "sent",
    [
        f"Look: {LINK} and tell me I'm wrong",
        f"<{LINK}>",
        f"({LINK}).",
        f"[the ruling]({LINK})",
        f"_{LINK}_",
        f"“{LINK}”?!",
        f"{LINK}\n\nSent from my phone",
        f"{LINK}&from=chat",
        f"{ADDRESS}?from=chat#c1={DATA}",
        f"#c1={DATA}",
        "\r\n".join(textwrap.wrap(LINK, 35)),
        "\n> ".join(textwrap.wrap(LINK, 72)),
        "\u200b".join(textwrap.wrap(LINK, 20)),
        LINK.replace("_", "\\_").replace("-", "\\-"),
        quote(LINK, safe=""),
        f"https://example.org/away?to={quote(quote(LINK, safe=''))}&n=1",
    ],
    ids=lambda sent: f"{sent[:8]}..{sent[-8:]}",
)
def test_a_link_survives_being_sent(sent):
    assert uu.load_case(sent).text == TEXT


def test_no_link_ends_in_what_looks_like_punctuation():
    for number in range(1000):
        link = packed(text := f"title: case {number}\n")
        assert link[-1].isalnum() and unpacked(link).rstrip() == text.rstrip()


def test_a_later_format_says_so():
    assert "format 2, for a newer uu-explore" in refusal(f"{ADDRESS}#c2={DATA}")


def test_unpacking_stops_at_the_limit():
    link = by_hand(b" " * 50_000_000)
    tracemalloc.start()
    try:
        assert "over the limit of 1,000,000 bytes" in refusal(link)
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


def test_the_limit_is_the_same_both_ways():
    assert unpacked(packed("#" * 999_990)).rstrip() == "#" * 999_990
    with pytest.raises(uu.InputError, match="so it has no link"):
        packed("é" * 500_001)


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"\xff\xfe", "damaged"),
        (b"", "this is empty"),
        (b"players: {Ada: {hand: [Nayy]}, Bo: {}}", "no card is called 'Nayy'"),
        (b"players: [Ada, Bo]\ncards: mine.yaml", "only a case that is opened from a file"),
    ],
)
def test_a_whole_link_with_no_good_case_in_it(raw, cause):
    Path("mine.yaml").write_text("cards: {Mine: {type: basic unicorn}}")
    assert cause in refusal(by_hand(raw))


@pytest.mark.parametrize(
    "text", [f"source: {LINK}\nplayers: [Cy, Di]", f"{{players: [Cy, Di]}} # {LINK}"], ids=len
)
def test_a_case_that_cites_a_link_is_itself(text):
    assert uu.load_case(text).game().players == ("Cy", "Di")


def test_the_address_comes_from_the_environment(monkeypatch):
    case = uu.load_case("players: [Ada, Bo]")
    bare = case.link
    monkeypatch.setenv("UU_APP_ADDRESS", "https://example.org/app/#c1=old")
    assert bare.startswith("#c1=") and case.link == f"https://example.org/app/{bare}"
