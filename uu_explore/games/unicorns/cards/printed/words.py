"""Cutting a printed text into sentences of words, spelt as the grammar spells them."""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import NamedTuple

from uu_explore.core.words import fold
from uu_explore.games.unicorns.cards.printed.refusal import Span

_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
_PLURALS = "cards unicorns upgrades downgrades instants neighs phases"
_SPELLINGS = {
    **{word: str(number) for number, word in enumerate(_NUMBERS.split(), 1)},
    **{word: word[:-1] for word in _PLURALS.split()},
    "an": "a",
    "&": "and",
    "can't": "cannot",
    "can not": "cannot",
    "neigh'd": "neighed",
    "neigh'ed": "neighed",
}
_WORD = re.compile(
    r"""["“”„«](?P<quoted>[^"“”»]+)["“”»] | (?<!\w)['‘](?P<single>.+?)['’](?!\w)
    | can\ not\b | \w+(?:['’‘ʼ´`′]\w+)? | \S""",
    re.VERBOSE | re.IGNORECASE,
)
_PRINTING = re.compile(
    r"(?:(?:first|second|third|1st|2nd|3rd|original|text|c&c|nsfw|base|print|edition)[ /]*)+:",
    re.IGNORECASE,
)
"""The label that lists put before a text, to say which printing it is from."""


class Word(NamedTuple):
    spelt: str
    span: Span
    quoted: bool = False


def sentences_of(text: str, title: str, vocabulary: Collection[str]) -> list[list[Word]]:
    """The sentences, without their full stops. The card's own `title` becomes `this card`."""
    label = _PRINTING.match(text)
    words = _words(text, label.end() if label else 0)
    own = [word.spelt for word in _words(title)]
    # A title made only of the grammar's words, such as Extra Turn, may not be meant as one.
    if any(word not in vocabulary for word in own):
        words = _with_this_card(words, own)
    sentences: list[list[Word]] = [[]]
    for word in words:
        typed = text[slice(*word.span)]
        if typed in (".", "!") or (typed == "OR" and not text.isupper()):
            sentences.append([])
        if typed not in (".", "!"):
            sentences[-1].append(word)
    return [each for each in sentences if each]


def _words(text: str, start: int = 0) -> list[Word]:
    words = []
    for found in _WORD.finditer(text, start):
        quoted, plain = found["quoted"] or found["single"], fold(found[0])
        spelt = quoted.strip() if quoted else _SPELLINGS.get(plain, plain)
        words.append(Word(spelt, Span(*found.span()), bool(quoted)))
    return words


def _with_this_card(words: list[Word], title: list[str]) -> list[Word]:
    words = list(words)
    for at in range(len(words)):
        run = words[at : at + len(title)]
        if [word.spelt for word in run if not word.quoted] == title:
            span = Span(run[0].span.start, run[-1].span.end)
            words[at : at + len(title)] = Word("this", span), Word("card", span)
    return words
