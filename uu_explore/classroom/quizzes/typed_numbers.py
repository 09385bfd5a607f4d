"""Numbers as people type them: 12%, 0,12, 1/8, 1 1/2, 10 000."""

from __future__ import annotations

import re
import unicodedata
from fractions import Fraction

from uu_explore.core.errors import InputError

LONGEST = 40
EXAMPLES = "40, 0.37, 3/7 or 37%"

_LIKENESSES = str.maketrans("−–—⁄∕÷·٫’", "---///..'")
_WHOLE = re.compile(
    r"(?:[=~≈]|about)? ?(?P<sign>[-+]?) ?(?P<size>.+?) ?(?P<percent>%|per ?cent)?\.?"
)
_FRACTION = re.compile(r"(?:(\d{1,3}) (?=\d{1,2} ?/))?(.+?) ?(?:/| in | out of ) ?(.+)")
_DECIMAL = re.compile(r"(\d+\.?\d*|\.\d+)(e[-+]?\d{1,2})?")
_IN_THOUSANDS = re.compile(r"([1-9]\d{0,2}([ ,.'])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d+)?")


def readings(typed: str, bare_percent: bool = False) -> list[Fraction]:
    """Each number that the text may mean, as 1,250 means 1250 to some and 1.25 to others.

    With `bare_percent`, 12 may also mean 12%. Raises InputError if it means none.
    """
    if len(typed := " ".join(typed.split())) > LONGEST:
        raise InputError(f"a number has at most {LONGEST} characters.")
    found = _WHOLE.fullmatch(_plain(typed))
    if not found or not (sizes := _sizes(found["size"])):
        what = f"{typed!r} is not a number." if typed else "the box is empty."
        raise InputError(f"{what} Type a number like {EXAMPLES}.")
    if found["percent"]:
        sizes = [size / 100 for size in sizes]
    elif bare_percent and not _FRACTION.fullmatch(found["size"]):
        sizes += [size / 100 for size in sizes]
    return [-size if found["sign"] == "-" else size for size in sizes]


def is_percent(typed: str) -> bool:
    found = _WHOLE.fullmatch(_plain(typed))
    return bool(found and found["percent"])


def _plain(typed: str) -> str:
    # Normalising alone would turn 1½ into 11/2, and 10² into 102.
    spaced = "".join(f" {c}" if unicodedata.category(c) == "No" else c for c in typed)
    return " ".join(unicodedata.normalize("NFKC", spaced).translate(_LIKENESSES).lower().split())


def _sizes(text: str) -> list[Fraction]:
    if not (found := _FRACTION.fullmatch(text)):
        return _decimals(text)
    whole, tops, bottoms = int(found[1] or 0), _decimals(found[2]), _decimals(found[3])
    return [whole + top / bottom for top in tops for bottom in bottoms if bottom]


def _decimals(text: str) -> list[Fraction]:
    text = re.sub(r" ?\. ?", ".", text)
    spellings = [text.replace(",", ".")]
    if grouped := _IN_THOUSANDS.fullmatch(text):
        spellings.append(grouped[1].replace(grouped[2], "") + (grouped[3] or "").replace(",", "."))
    return [Fraction(each) for each in spellings if _DECIMAL.fullmatch(each)]
