"""The format of a link, `ADDRESS#c1=DATA`: packing text into one, and finding it again.

DATA is base64url, unpadded, of the text's CRC-32 and then the text as raw deflate. Deflate marks
its own end, so a link that is cut is known to be, and words that follow one are passed over.
"""

from __future__ import annotations

import base64
import os
import re
import zlib
from functools import cache
from pathlib import Path
from urllib.parse import unquote

from uu_explore.core.document import newer_format
from uu_explore.core.errors import InputError
from uu_explore.core.files import MAX_BYTES

FORMAT = 1
ADDRESS_VARIABLE = "UU_APP_ADDRESS"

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
    deflater = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_dictionary())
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
    inflater = zlib.decompressobj(_RAW_DEFLATE, zdict=_dictionary())
    try:
        raw = inflater.decompress(data[_CHECK_BYTES:], MAX_BYTES + 1)
        if len(raw) > MAX_BYTES:
            raise InputError(f"this link unpacks to over the limit of {MAX_BYTES:,} bytes.")
        if not inflater.eof or data[:_CHECK_BYTES] != _check(raw):
            raise InputError(_BROKEN)
        return raw.decode()
    except (zlib.error, UnicodeDecodeError):
        raise InputError(_BROKEN) from None


@cache
def _dictionary() -> bytes:
    """Card names and stock phrases, which let deflate more than halve a link.

    The file is part of format 1: if one byte of it changes, links that have been made may not open.
    """
    return Path(__file__).with_name("link-dictionary-1.txt").read_text(encoding="utf-8").encode()


def _check(raw: bytes) -> bytes:
    return zlib.crc32(raw).to_bytes(_CHECK_BYTES, "big")


def _fragment(text: str) -> re.Match[str] | None:
    # A link that has been through a redirect may be percent-encoded twice.
    return _FRAGMENT.search(_PUT_IN.sub("", unquote(unquote(text[:_LONGEST]))))
