"""The format of a link, `ADDRESS#c1=DATA`: packing text into one, and finding it again.

DATA is base64url, unpadded, of the text's CRC-32 and then the text as raw deflate. Deflate marks
its own end, so a link that is cut is known to be, and words that follow one are passed over.
"""

from __future__ import annotations

import base64
import os
import re
import zlib
from urllib.parse import unquote

from uu_explore.core.document import newer_format
from uu_explore.core.errors import InputError
from uu_explore.core.files import MAX_BYTES

FORMAT = 1
ADDRESS_VARIABLE = "UU_APP_ADDRESS"

# Deflate's preset dictionary, which takes a third off a link. It is part of format 1: if one byte
# of it changes, no link that has been made will open.
_DICTIONARY = (
    b"game: unocorns\noptions: {scoring: winner_scores, points_to_win: 500, two_player_reverse: "
    b"skips, bluffing: 'true', guessed_card: bottom, foreheads_score: 'true', stacking: 'false', "
    b"draw_until_playable: 'false'}\ncolour: direction: clockwise\n    forehead: [Wild Draw Four, "
    b"Red Skip, Blue Reverse, Green Draw Two, Yellow \ngame: diamond\nvault: [Diamond "
    b"authority: printed\nauthority: publisher\nauthority: ours\nauthority: wiki\n"
    b"source: https://www.unstablegames.com/pages/unstable-unicorns-rules\n"
    b"source: http://unstablegameswiki.com/index.php?title=UU_-_&oldid=\n"
    b"title: Does the effect trigger when I play a card? Can I \nanswer: No. It is not \nanswer: "
    b"Yes. The player that cannot be destroyed, sacrifice, steal, draw, and your Stable, so it \n"
    b"players:\n  Me:\n    hand: [unknown x3]\n  Opponent:\nmoves: [Me plays , Me picks Opponent"
    b"unknown: rest of the deck\nturn: Ada\nphase: beginning\nphase: action\nuntil: turn\n"
    b"deck: [\nshuffled: [\ndeck_size: \ndiscard: [\nnursery: [Baby Narwhal, Baby Unicorn, "
    b"Basic Unicorn, Magical Flying Unicorn, Unicorn Poison, Super Neigh, Blinding Light]\n"
    b"question: \nexpect:\n  outcomes: 1\n  refused: \n  never: [\n  possible: [\n"
    b"  always: [ in discard; in Ada's hand; in Bo's stable, in Ada's stable]\n"
    b"moves: [Ada plays Neigh, Bo plays Neigh, Ada picks Bo's \ngame: unstable-unicorns\n"
    b"base: second-edition\noptions: {pandas_shielded_from: all_effects, flyers: trigger, "
    b"neigh_reopens: 'true', empty_deck: ends_game, brought_cards_are_played: 'false', "
    b"babies_change_stables: 'true', name_targets: after_neighs, hand_limit: 7, rules_revision: 2, "
    b"unicorns_to_win: 7}\nplayers:\n  Ada:\n    hand: [unknown x\n    stable: [Narwhal]\n  Bo:\n"
    b"    hand: [Neigh]\n    stable: ["
)
_RAW_DEFLATE = -zlib.MAX_WBITS
_CHECK_BYTES = 4
_LONGEST = 2 * MAX_BYTES
"""More characters than the link of any text within the limit."""
_SHOWN = 8

# What wrapping a line, quoting a mail or escaping Markdown puts inside a link.
_PUT_IN = re.compile(r"[\s>\\\u00ad\u200b\u2060]+")
_FRAGMENT = re.compile(r"#c(?:([0-9]{1,4})=([A-Za-z0-9_-]*)|[0-9]{0,4}$)")
_PLAYERS_KEY = re.compile(r"""(?:^|[{,])[ \t"']{0,40}players[ "']{0,40}:""", re.I | re.M)

_BROKEN = "this link is cut short or damaged. Copy the whole of it again, or ask for a new one."
_NO_FRAGMENT = f"this is not a whole link to a case: its part from '#c{FORMAT}=' on is missing."


def app_address() -> str:
    """Where the app is published; empty if that is not known."""
    return os.environ.get(ADDRESS_VARIABLE, "").partition("#")[0].strip()


def packed(text: str) -> str:
    """The link that holds this text, give or take blank lines at its end."""
    raw = text.encode()
    if len(raw) > MAX_BYTES:
        raise InputError(f"the case is over the limit of {MAX_BYTES:,} bytes, so it has no link.")
    deflater = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_DICTIONARY)
    data = base64.urlsafe_b64encode(_check(raw) + deflater.compress(raw) + deflater.flush())
    fragment = f"#c{FORMAT}={data.decode().rstrip('=')}"
    # Chat apps take a final - or _ for punctuation, and leave it out of the link.
    return app_address() + fragment if fragment[-1].isalnum() else packed(text + "\n")


def is_link(text: object) -> bool:
    """Whether it holds a link, whole or not. A case that cites a link is still a case."""
    return isinstance(text, str) and bool(_fragment(text)) and not _PLAYERS_KEY.search(text)


def shortened(text: str) -> str:
    """What to call a link in a message. Any other text is its own name."""
    found = _fragment(text) if is_link(text) else None
    return f"{found[0][: len('#c1=') + _SHOWN]}..." if found else text


def unpacked(link: str) -> str:
    """The text in a link, which may stand among other words."""
    found = _fragment(link)
    if found is None:
        raise InputError(_NO_FRAGMENT)
    number = int(found[1] or 0)
    if number > FORMAT:
        raise InputError(f"the link cannot be opened: {newer_format(number, FORMAT)}")
    if number != FORMAT:
        raise InputError(_BROKEN)
    # A last group of one letter is no base64. It is of a cut link, or of the words after one.
    letters = found[2][:-1] if len(found[2]) % 4 == 1 else found[2]
    data = base64.urlsafe_b64decode(letters + "==")
    inflater = zlib.decompressobj(_RAW_DEFLATE, zdict=_DICTIONARY)
    try:
        raw = inflater.decompress(data[_CHECK_BYTES:], MAX_BYTES + 1)
        if len(raw) > MAX_BYTES:
            raise InputError(f"this link unpacks to over the limit of {MAX_BYTES:,} bytes.")
        if not inflater.eof or data[:_CHECK_BYTES] != _check(raw):
            raise InputError(_BROKEN)
        return raw.decode()
    except (zlib.error, UnicodeDecodeError):
        raise InputError(_BROKEN) from None


def _check(raw: bytes) -> bytes:
    return zlib.crc32(raw).to_bytes(_CHECK_BYTES, "big")


def _fragment(text: str) -> re.Match[str] | None:
    # A link that has been through a redirect may be percent-encoded twice.
    return _FRAGMENT.search(_PUT_IN.sub("", unquote(unquote(text[:_LONGEST]))))
