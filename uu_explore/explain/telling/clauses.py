"""What several lines of play have in common, and where they differ, as data for sentences."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from uu_explore.explain.telling.deeds import EFFECT, INSTEAD, PLAY, Deed, Occasion, Record, Saviour

T = TypeVar("T")

_MOST_MODES = 3
_MOST_TOLD_APART = 2
"""With more players than this, one clause speaks of them all."""
_DETAIL_VARIES = ("colour",)


class Target(NamedTuple):
    owner: str
    name: str


class Clause(NamedTuple):
    """One verb, as some players do it in every line, or in some."""

    verb: str
    actors: tuple[str, ...]
    one_of: bool
    """Whether just one of the actors does it, and not each."""
    least: int
    most: int
    """How many times an actor does it. If `least` is 0, it is not sure."""
    targets: tuple[Target, ...] = ()
    """The cards that it is done to in any line."""
    exact: bool = False
    """Whether those are the very cards, in every line that has it."""
    others: tuple[str, ...] = ()
    each_other: bool = False
    """Whether it is done once to each of `others`."""
    to: tuple[str, ...] = ()
    detail: str = ""
    willing: bool = False
    saviours: tuple[Saviour, ...] = ()
    """Who can avert it, in some lines."""
    most_averted: int = 0
    all_or_none: bool = False
    """Whether each line that has it at all has it `most` times."""


class Happening(NamedTuple):
    """An occasion, and what is done on it."""

    occasion: Occasion
    conditions: tuple[Occasion, ...]
    """Those of it and the occasions that it is within that some lines lack, earliest first."""
    declinable: bool
    """Whether some lines have the occasion and no deed."""
    modes: tuple[tuple[Clause, ...], ...]
    """Alternatives. Each line that has a deed fits one of them."""
    unless: Occasion | None = None
    """The answer without which all of it is done, if that alone keeps its last clause unsure."""
    unanswered: tuple[Clause, ...] = ()
    """What is done in every line without that answer."""


def happenings_in(records: Sequence[Record], *unfinished: Record) -> list[Happening]:
    """The occasions of these lines, in the order in which they first come up.

    An occasion or a deed is certain only if each `unfinished` line has come to it too.
    """
    certain = set.intersection(*map(_occasions, (*records, *unfinished)))
    found = []
    for occasion in _once(each for record in records for each in record):
        lines = (*records, *unfinished)
        having = _without_sure_rescues([each[occasion] for each in lines if occasion in each])
        active = _once(tuple(deeds) for deeds in having if deeds)
        conditions = tuple(each for each in _lineage(occasion) if each not in certain)
        declinable = not all(having)
        if active and any(each.get(occasion) == [] for each in unfinished):
            active += ((),)
        happening = Happening(occasion, conditions, declinable, tuple(_modes(active)))
        found.append(happening if unfinished else _with_its_answer(happening, records))
    return found


def _with_its_answer(happening: Happening, records: Sequence[Record]) -> Happening:
    """Tell apart what a player may do from what they must do unless a card in a Stable stops it."""
    occasion, modes = happening.occasion, happening.modes
    if len(modes) != 1 or not all(clause.least for clause in modes[0][:-1]):
        return happening
    if (modes[0][-1].least and not happening.declinable) or occasion.kind not in (EFFECT, PLAY):
        return happening
    lines = [record for record in records if occasion in record]
    last = _kind_of(modes[0][-1])
    short = [each for each in lines if last not in map(_kind, each[occasion])]
    full = [each for each in lines if last in map(_kind, each[occasion])]
    for answer in short[0] if short and full else ():
        stops = answer.kind == INSTEAD and not any(each.get(answer) for each in full)
        if stops and all(each.get(answer) for each in short):
            (clauses, *others) = _modes(_once(tuple(each[occasion]) for each in full))
            if not others and all(each.least and not each.saviours for each in clauses):
                return happening._replace(unless=answer, unanswered=clauses)
    return happening


def _kind_of(clause: Clause) -> tuple[str, str]:
    return clause.verb, clause.detail


def _once(items: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(items))


def _lineage(occasion: Occasion | None) -> list[Occasion]:
    return [*_lineage(occasion.within), occasion] if occasion else []


def _occasions(record: Record) -> set[Occasion]:
    return {each for occasion in record for each in _lineage(occasion)}


def _without_sure_rescues(lines: Sequence[list[Deed]]) -> list[list[Deed]]:
    """The deeds, less those of a verb and player that no line carries out."""
    done = {(d.verb, d.other) for deeds in lines for d in deeds if not d.averted_by}
    sure = set.intersection(*({d for d in deeds if d.averted_by} for deeds in lines))
    return [[d for d in deeds if (d.verb, d.other) in done and d not in sure] for deeds in lines]


def _kind(deed: Deed) -> tuple[str, str]:
    return deed.verb, "" if deed.verb in _DETAIL_VARIES else deed.detail


def _modes(lines: Sequence[Sequence[Deed]]) -> Iterator[tuple[Clause, ...]]:
    by_verbs: dict[frozenset[tuple[str, str]], list[Sequence[Deed]]] = {}
    for deeds in lines:
        by_verbs.setdefault(frozenset(map(_kind, deeds)), []).append(deeds)
    overlap = any(one < other for one in by_verbs for other in by_verbs)
    for mode in [lines] if overlap or len(by_verbs) > _MOST_MODES else by_verbs.values():
        # The fullest line shows the order in which things are done.
        fullest_first = sorted(mode, key=lambda deeds: -len(set(map(_kind, deeds))))
        kinds = _once(_kind(deed) for deeds in fullest_first for deed in deeds)
        yield tuple(
            clause
            for kind in kinds
            for clause in _clauses([[d for d in deeds if _kind(d) == kind] for deeds in mode])
        )


def _clauses(lines: Sequence[Sequence[Deed]]) -> Iterator[Clause]:
    """Of one verb: a clause for each group of players who do it alike."""
    actors = _once(deed.actor for deeds in lines for deed in deeds)
    if _never_together(lines, actors):
        yield _clause(lines, actors, one_of=True)
        return
    shares = {who: [[d for d in deeds if d.actor == who] for deeds in lines] for who in actors}
    each = [_clause(shares[who], (who,)) for who in actors]
    if len(actors) <= _MOST_TOLD_APART and (len(actors) == 1 or any(c.exact for c in each)):
        yield from each
        return
    counts = {(clause.least, clause.most) for clause in each}
    groups: dict[tuple[int, ...], list[str]] = {}
    for clause in sorted(each, key=lambda clause: not clause.least):
        span = (clause.least, clause.most) if len(counts) <= _MOST_TOLD_APART else ()
        groups.setdefault((bool(clause.least), *span), []).extend(clause.actors)
    for group in groups.values():
        together = [[d for d in deeds if d.actor in group] for deeds in lines]
        if _never_together(together, group):
            yield _clause(together, tuple(group), one_of=True)
        else:
            yield _clause([deeds for who in group for deeds in shares[who]], tuple(group))


def _never_together(lines: Sequence[Sequence[Deed]], actors: Sequence[str]) -> bool:
    return len(actors) > 1 and all(len({deed.actor for deed in deeds}) < 2 for deeds in lines)


def _clause(
    lines: Sequence[Sequence[Deed]], actors: tuple[str, ...], one_of: bool = False
) -> Clause:
    """`lines` holds what one actor does in one line, for each actor and line."""
    done = [deeds for deeds in lines if deeds]
    every = [deed for deeds in done for deed in deeds]
    picks = {frozenset(Counter((d.other, d.names) for d in deeds).items()) for deeds in done}
    exact = len(picks) == len(actors) == 1 and all(len(deed.names) == 1 for deed in every)
    targets = [
        Target(d.other, name) for d in (done[0] if exact else every) for name in sorted(d.names)
    ]
    others, details = _once(d.other for d in every if d.other), _once(d.detail for d in every)
    return Clause(
        verb=every[0].verb,
        actors=actors,
        one_of=one_of,
        least=min(map(len, lines)),
        most=max(map(len, lines)),
        targets=tuple(targets) if exact else _once(targets),
        exact=exact,
        others=others,
        each_other=len(others) > 1
        and all(sorted(d.other for d in deeds) == sorted(others) for deeds in done),
        to=_once(deed.to for deed in every if deed.to),
        detail=details[0] if len(details) == 1 else "",
        willing=any(deed.willing for deed in every),
        saviours=_once(deed.averted_by for deed in every if deed.averted_by),
        all_or_none=len(set(map(len, done))) == 1,
        most_averted=max(sum(bool(deed.averted_by) for deed in deeds) for deeds in lines),
    )
