"""Which printing of a card a verdict used, and what the other would make of the same case."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

from uu_explore.cases.model import CaseFile
from uu_explore.cases.reading.options import with_defaults
from uu_explore.cases.verdict import Verdict, judge
from uu_explore.core.ruleset import Printing
from uu_explore.core.words import listed
from uu_explore.explain.contrast import contrast

_MOST_NAMED = 3
_MOST_DROPPED = 4
_FORMALITIES = ("uses", "declines", "accepts", "passes")
"""Answers to questions that only one printing may ask, as when the other leaves no choice."""

_FOUND: WeakKeyDictionary[Verdict, tuple[Comparison, ...]] = WeakKeyDictionary()


class Pair(NamedTuple):
    """Two printings of one name."""

    used: Printing
    other: Printing


@dataclass(frozen=True)
class Comparison:
    """A verdict against that of a table whose box prints some of the case's cards otherwise."""

    pairs: tuple[Pair, ...]
    """Without the cards that only lie in a pile, unless one of those must make the difference."""
    results: tuple[str, str] | None
    """What happens with the printings used, and with the others. None if no difference showed."""
    complete: bool
    """Whether every outcome of both was compared."""
    in_play: tuple[Pair, ...]
    """The pairs that are worth showing: not those of cards that only lie in a hand or a pile."""

    @property
    def used_title(self) -> str:
        return listed(dict.fromkeys(pair.used.title for pair in self.pairs))

    @property
    def other_title(self) -> str:
        return listed(dict.fromkeys(pair.other.title for pair in self.pairs))

    @property
    def sentence(self) -> str:
        """Which printings were used, and whether that matters."""
        names: dict[str, list[str]] = {}
        for used, _ in self.pairs:
            names.setdefault(used.title, []).append(used.card.name)
        parts = (f"the {title} printing of {_a_few(cards)}" for title, cards in names.items())
        other = f"the {self.other_title} printing"
        if self.results:
            return f"This uses {', and '.join(parts)}. With {other} it goes differently."
        same = "it is the same" if self.complete else "no difference was found"
        return f"This uses {', and '.join(parts)}. With {other} {same}."

    def as_json(self) -> dict[str, object]:
        def side(printing: Printing) -> dict[str, str]:
            return {"base": printing.base, "title": printing.title, "text": printing.card.text}

        return {
            "cards": [
                {"card": used.card.name, "used": side(used), "other": side(other)}
                for used, other in self.pairs
            ],
            "changes": True if self.results else False if self.complete else None,
            "results": self.results and dict(zip(("used", "other"), self.results, strict=True)),
            "note": self.sentence,
        }


def _a_few(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], f"{more} other cards"] if more > 1 else names)


def printings_of(verdict: Verdict) -> tuple[Comparison, ...]:
    """One comparison for each other box that prints a card of the case differently."""
    if verdict not in _FOUND:
        found = (_compared(verdict, *each) for each in _pairs_by_base(verdict.case).items())
        _FOUND[verdict] = tuple(each for each in found if each.pairs)
    return _FOUND[verdict]


def _pairs_by_base(case: CaseFile) -> dict[str, list[Pair]]:
    found: dict[str, list[Pair]] = {}
    for name in dict.fromkeys(_cards_named(case)):
        if printings := case.rules.printings(name):
            text = case.rules.catalogue()[name].text
            used = next(each for each in printings if each.card.text == text)
            for other in printings:
                if other is not used:
                    found.setdefault(other.base, []).append(Pair(used, other))
    return found


def _cards_named(case: CaseFile) -> Iterator[str]:
    yield from (move.card for move in case.moves if move.card)
    yield from (name for cards in case.position.cards.values() for name in cards)


def _compared(verdict: Verdict, base: str, pairs: Sequence[Pair]) -> Comparison:
    other = _judged_as(verdict, base)
    results = contrast(verdict, other)
    complete = all(each.few_outcomes or each.refused for each in (verdict, other))
    case, told = verdict.case, " ".join(results or ())
    moved = {move.card for move in case.moves}

    def among(*zones: str) -> list[Pair]:
        held = (cards for spot, cards in case.position.cards.items() if spot.zone in zones)
        names = moved.union(*held)
        return [it for it in pairs if (name := it.used.card.name) in names or name in told]

    named = among("stable", "hand", "deck top") or (pairs if results else ())
    in_play = (results and among("stable")) or named
    return Comparison(tuple(named), results, complete, tuple(in_play))


def _judged_as(verdict: Verdict, base: str) -> Verdict:
    """The verdict on the same table and deck, with another base's printings."""
    case = verdict.case
    rules = case.rules.with_printings_of(base)
    start = rules.resume(case.position, with_defaults(case.options, rules))
    case = replace(case.without_answer(), rules=rules, start=start)
    other = judge(case, verdict.limit)
    for _ in range(_MOST_DROPPED):
        moves, refused = other.case.moves, other.refused
        ours = verdict.refused and verdict.refused.move
        if not refused or refused.move == ours or moves[refused.index].verb not in _FORMALITIES:
            break
        fewer = (*moves[: refused.index], *moves[refused.index + 1 :])
        other = judge(replace(case, moves=fewer), verdict.limit)
    return other
