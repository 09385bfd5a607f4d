"""Mending a typed word, unless it is a word already. `assets/ask.js` does the same."""

from __future__ import annotations

from collections.abc import Container, Iterable
from functools import cache

from uu_explore.asking.word_files import word_file


@cache
def real_words() -> frozenset[str]:
    """The common English words that lie within a slip or two of a word that `ask` knows."""
    return frozenset(word_file("real-words")["words"].text("words").split())


def respelled(word: str, known: Iterable[str], real: Container[str] | None = None) -> str:
    """The first of the nearest known words, if the word can be a slip for one; else itself.

    A `real` word is never a slip. By default those are the `real_words`.
    """
    from rapidfuzz.distance import OSA

    if len(word) < 4 or word.isdigit() or word in (real_words() if real is None else real):
        return word
    best, slips = word, 1 if len(word) < 8 else 2
    for other in known:
        if slips and other[0] == word[0]:
            distance = OSA.distance(word, other, score_cutoff=slips)
            if distance <= slips:
                best, slips = other, distance - 1
    return best
