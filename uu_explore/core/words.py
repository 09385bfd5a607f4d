"""Comparing typed words, suggesting corrections, and small pieces of English."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from functools import lru_cache

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ´`′", "'"))
_SEPARATORS = re.compile(r"[\s_]+")
_ARTICLES = {"a", "an", "the"}
_DRAWS = re.compile(r"(?:\bdraw ?|\+ ?)([24])$")
_CLOSE_ENOUGH = 72
_CONTROL_CODES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def fold(text: str) -> str:
    """Text as it is compared: without case, curly apostrophes, underscores or stray spaces."""
    plain = unicodedata.normalize("NFKC", text.translate(_APOSTROPHES))
    return _SEPARATORS.sub(" ", plain).strip().casefold()


def name_words(text: str) -> tuple[str, ...]:
    """The words by which a card's name is known: no articles, case or punctuation."""
    plain = _DRAWS.sub(lambda found: " draw two" if found[1] == "2" else " draw four", fold(text))
    words = re.findall(r"[^\s\-‐–—,.!\"“”]+", plain.replace("'", ""))
    return tuple(word for word in words if word not in _ARTICLES)


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Two names with the same key cannot be told apart in a case."""
    return "".join(name_words(name))


def without_control_codes(text: str) -> str:
    """The text without what a terminal would obey or cannot print. Tabs and newlines stay."""
    return _CONTROL_CODES.sub("", text)


def suggest(typed: str, known: Iterable[str]) -> str:
    """A sentence, with a leading space, that offers the nearest known words; or nothing."""
    from rapidfuzz import fuzz, process

    found = process.extract(
        typed[:100], list(known), scorer=fuzz.WRatio, processor=fold, score_cutoff=_CLOSE_ENOUGH
    )
    nearest = [f"'{word}'" for word, score, _ in found[:3] if score >= found[0][1] - 8]
    return f" Did you mean {listed(nearest, 'or')}?" if nearest else ""


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`; with semicolons if an item has a comma."""
    *first, last = list(items) or [""]
    if len(first) > 1 and any("," in item for item in (*first, last)):
        return f"{'; '.join(first)}; {joiner} {last}"
    return f"{', '.join(first)} {joiner} {last}" if first else last


def counted(number: int, noun: str) -> str:
    """`1 card`, `2 cards`."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def who_wins(winners: Collection[str]) -> str:
    """`Ada wins`, `Ada and Bo win`."""
    return f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}"


def with_copies(names: Iterable[str]) -> list[str]:
    """Each name once, as a case writes it: `Neigh x2`."""
    return [name if copies == 1 else f"{name} x{copies}" for name, copies in Counter(names).items()]


def sentence(text: str) -> str:
    """The text with its first letter in upper case."""
    return text[:1].upper() + text[1:]
