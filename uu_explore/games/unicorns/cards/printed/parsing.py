"""Parsing one sentence with the grammar in `wording.lark`. Only this module knows Lark."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from itertools import product
from typing import TYPE_CHECKING, Any

from uu_explore.core.words import suggest
from uu_explore.games.unicorns.cards.printed.refusal import Span, WordsError
from uu_explore.games.unicorns.cards.printed.words import Word

if TYPE_CHECKING:
    from lark import Lark


@dataclass(frozen=True, slots=True)
class Phrase:
    """Words that one rule of the grammar matched."""

    name: str
    """The rule's name, with spaces for underscores."""
    parts: tuple[Phrase, ...]
    words: tuple[Word, ...]

    @property
    def span(self) -> Span:
        return Span(self.words[0].span.start, self.words[-1].span.end)

    @property
    def spelt(self) -> str:
        return " ".join(word.spelt for word in self.words)

    def all(self, *rules: str) -> list[Phrase]:
        return [part for part in self.parts if part.name in rules]

    def get(self, *rules: str) -> Phrase | None:
        return next(iter(self.all(*rules)), None)

    def __getitem__(self, rule: str) -> Phrase:
        return self.all(rule)[0]


@cache
def _parser() -> Lark:
    from lark import Lark, Token
    from lark.lexer import Lexer

    class Words(Lexer):
        """The sentence is cut up already. Each token's position is its word's place in it."""

        def __init__(self, _: object) -> None: ...

        def lex(self, words: Sequence[Word]) -> Iterator[Token]:  # type: ignore[override]
            return (Token(_terminal(word), word.spelt, at) for at, word in enumerate(words))

    def word_by_word(literal: re.Match[str]) -> str:
        return "(" + " ".join(f'"{word}"' for word in literal[1].split()) + ")"

    grammar = files(__package__).joinpath("wording.lark").read_text(encoding="utf-8")
    return Lark(
        re.sub(r'"([^"\n]+)"', word_by_word, grammar),
        lexer=Words,
        ambiguity="explicit",
        keep_all_tokens=True,
    )


@cache
def vocabulary() -> Mapping[str, str]:
    """Each word of the grammar, with the name of its terminal."""
    return {terminal.pattern.value: terminal.name for terminal in _parser().terminals}


def _terminal(word: Word) -> str:
    if word.quoted:
        return "QUOTED"
    other = "NUMBER" if re.fullmatch("[0-9]{1,3}", word.spelt) else "WORD"
    return vocabulary().get(word.spelt, other)


@lru_cache(maxsize=1024)  # the workshop reads its whole file again at each pause in typing
def parse(words: tuple[Word, ...]) -> Phrase:
    """The one way to read a whole sentence. Raises WordsError if there is none, or several."""
    from lark import UnexpectedEOF, UnexpectedToken
    from rapidfuzz.distance import OSA

    whole = Span(words[0].span.start, words[-1].span.end)
    try:
        tree = _parser().parse(words)
    except UnexpectedEOF:
        raise WordsError(whole, "The marked sentence stops short.") from None
    except UnexpectedToken as stop:
        word = words[stop.token.start_pos]
        fitting = (spelt for spelt, name in vocabulary().items() if name in stop.expected)
        near = (each for each in fitting if len(each) > 2 and OSA.distance(each, word.spelt) == 1)
        hint = suggest(word.spelt, near) if _terminal(word) == "WORD" else ""
        reason = f"The marked words are not understood.{hint}"
        raise WordsError(Span(word.span.start, whole.end), reason) from None
    reading, *others = set(_readings(tree, words))
    if others:
        raise WordsError(whole, "The marked sentence can be read in more than one way.")
    assert isinstance(reading, Phrase)
    return reading


def _readings(tree: Any, words: Sequence[Word]) -> Iterator[Phrase | Word]:
    if isinstance(tree, str):
        yield words[tree.start_pos]  # type: ignore[attr-defined]
    elif tree.data == "_ambig":
        yield from (each for child in tree.children for each in _readings(child, words))
    else:
        for children in product(*(set(_readings(child, words)) for child in tree.children)):
            held = (each.words if isinstance(each, Phrase) else [each] for each in children)
            yield Phrase(
                tree.data.replace("_", " "),
                tuple(each for each in children if isinstance(each, Phrase)),
                tuple(word for run in held for word in run),
            )
