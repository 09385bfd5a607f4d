"""The options that would change a verdict, found by judging the case again under each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from uu_explore.cases.house import house_note, saved_rules
from uu_explore.cases.model import CaseFile
from uu_explore.cases.reading.options import with_defaults
from uu_explore.cases.verdict import Verdict, judge
from uu_explore.core.errors import InputError
from uu_explore.core.questions import PICK_VERBS, Move
from uu_explore.core.rules import rulebook
from uu_explore.core.ruleset import REVISION, OptionValue
from uu_explore.explain.authorities import authority_of
from uu_explore.explain.contrast import brief, contrast

_MOST_REORDERINGS = 12
_IDLE_VERBS = ("passes", "accepts")


@dataclass(frozen=True)
class Reading:
    """One value of an option, and the verdict under it."""

    value: OptionValue | None
    """None if the rules work it out."""
    says: str
    authority: str
    """As in `Authority`."""
    result: str
    """What happens under it, leaving out most of what happens either way."""
    in_force: bool
    usual: bool
    saved: bool
    """Whether it is one of the user's house rules."""
    notes: tuple[str, ...]
    """What it leans on that the verdict itself does not, such as an unknown deck."""
    verdict: Verdict = field(repr=False)


@dataclass(frozen=True)
class Dispute:
    """An option that changes the verdict. The reading in force comes first."""

    option: str
    rule: str
    disputed: bool
    """Whether the sources disagree, as against a table's choosing to differ from them."""
    readings: tuple[Reading, ...]


def readings_of(verdict: Verdict) -> tuple[Dispute, ...]:
    """The options that would change the verdict, each tried alone."""
    case = verdict.case
    # An earlier revision is no reading for a table to choose, unless it is playing under one.
    names = (
        name
        for name, option in case.rules.options.items()
        if not option.at_deal and (name != REVISION or name in case.options)
    )
    found = (_dispute(verdict, name) for name in names)
    return tuple(sorted(filter(None, found), key=lambda dispute: not dispute.disputed))


def _dispute(verdict: Verdict, name: str) -> Dispute | None:
    case = verdict.case
    option = case.rules.options[name]
    current = case.options.get(name, option.default)
    saved = _house_values(case, name)

    def reading(value: OptionValue | None, result: str, judged: Verdict) -> Reading:
        authority, says = authority_of(name, option, value)
        marks = value == current, value == option.default, value in saved
        known = (*verdict.notes, house_note(judged.case.house))
        notes = tuple(note for note in judged.notes if note not in known)
        return Reading(value, says, authority, result, *marks, notes, judged)

    others = []
    for value in dict.fromkeys((option.default, *option.values, *saved)):
        other = None if value == current else _judged_with(verdict, name, value)
        if other and (told := contrast(verdict, other)):
            others.append(reading(value, told[1], other))
            own = told[0] if len(others) == 1 else brief(verdict)
    if not others:
        return None
    readings = (reading(current, own, verdict), *others)
    backers = {each.authority for each in readings} - {"house"}
    allowed = not rulebook()[option.rule].disputed and backers <= {"printed", "publisher"}
    return Dispute(name, option.rule, len(backers) > 1 and not allowed, readings)


def _house_values(case: CaseFile, name: str) -> list[OptionValue]:
    try:
        rules = saved_rules().get(case.rules.id, {})
    except InputError:
        # A user's own case has reported a damaged file already, and a ruling must still open.
        return []
    return [rules[name]] if name in rules else []


def _judged_with(verdict: Verdict, name: str, value: OptionValue | None) -> Verdict | None:
    """The verdict with one option changed. None if the position cannot arise under it."""
    case = verdict.case
    options = {key: each for key, each in case.options.items() if key != name}
    options |= {} if value is None else {name: value}
    try:
        start = case.rules.resume(case.position, with_defaults(options, case.rules))
    except InputError:
        return None
    house = {key: each for key, each in case.house.items() if key != name}
    changed = replace(case.without_answer(), options=options, house=house, start=start)
    other = judge(changed, verdict.limit)
    listed = other.few_outcomes and other.few_outcomes.outcomes
    if not listed and other.refused and not verdict.refused:
        reordered = list(_reordered_moves(case.moves, other.refused.index))[:_MOST_REORDERINGS]
        for moves in reordered:
            again = judge(replace(changed, moves=moves), verdict.limit)
            if again.stakes.as_told:
                return again
    return other


def _reordered_moves(moves: Sequence[Move], refused: int) -> Iterator[tuple[Move, ...]]:
    """The same play, for a reading that asks its questions in another order, or not at all."""
    if moves[refused].verb in _IDLE_VERBS:
        yield (*moves[:refused], *moves[refused + 1 :])
    runs = [list(run) for _, run in groupby(moves, lambda m: m.verb in PICK_VERBS and m.player)]
    for place, run in enumerate(runs):
        if place and run[0].verb in PICK_VERBS:
            at = sum(map(len, runs[:place]))
            rest = (*moves[:at], *moves[at + len(run) :])
            for to in range(1, len(rest) + 1):
                passed = rest[min(at, to) : max(at, to)]
                if passed and all(move.verb in ("plays", "passes") for move in passed):
                    yield (*rest[:to], *run, *rest[to:])
