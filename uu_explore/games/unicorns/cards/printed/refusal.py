"""Refusing printed wording, with the words that are at fault."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from uu_explore.core.errors import InputError


class Span(NamedTuple):
    """Where some words are in a card's text."""

    start: int
    end: int


class Placed(Protocol):
    @property
    def span(self) -> Span: ...


class WordsError(Exception):
    """Words that cannot be read, and why. It never leaves this package."""

    def __init__(self, words: Placed | Span, reason: str) -> None:
        super().__init__(reason)
        self.span = words if isinstance(words, Span) else words.span
        self.reason = reason


class UnreadTextError(InputError):
    """A card's text was refused. `cause` marks the words »like this«."""

    reason = ""
    text = ""
    spans: Sequence[Span] = ()

    def pieces(self) -> Iterator[tuple[str, bool]]:
        """The text in order, and whether each piece is marked."""
        done = 0
        for start, end in self.spans:
            yield self.text[done:start], False
            yield self.text[start:end], True
            done = end
        yield self.text[done:], False


def refusal(
    name: str, text: str, faults: Sequence[WordsError], file: str, line: int
) -> UnreadTextError:
    error = UnreadTextError("", file, line)
    error.text, error.spans = text, [fault.span for fault in faults]
    reasons = " ".join(dict.fromkeys(fault.reason for fault in faults))
    error.reason = f"the text of '{name}' cannot be read. {reasons}"
    marked = "".join(f"»{piece}«" if wrong else piece for piece, wrong in error.pieces())
    error.cause = f"{error.reason} “{marked}”"
    error.args = (error.cause, file, line)
    return error
