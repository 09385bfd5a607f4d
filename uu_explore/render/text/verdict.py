"""A verdict as plain text."""

from __future__ import annotations

from collections.abc import Iterator

from uu_explore.analysis.odds import outcome_odds
from uu_explore.analysis.script import Transcript
from uu_explore.cases.house import house_note
from uu_explore.cases.verdict import HOLDS, UNDECIDED, Verdict
from uu_explore.core.words import counted, listed
from uu_explore.explain.differences import differences
from uu_explore.explain.printings import printings_of
from uu_explore.explain.summary import summary_of
from uu_explore.render.printings import printings_lines

OUTCOMES_SHOWN = 12


def verdict_text(verdict: Verdict) -> str:
    """The headline, and under it each further sentence with its rule."""
    lines = [*_title(verdict), *_summary_lines(verdict)]
    return "\n".join([*lines, *printings_lines(printings_of(verdict)), *_note_lines(verdict)])


def _title(verdict: Verdict) -> list[str]:
    case = verdict.case
    return [case.title or case.file] if case.title or case.file else []


def _summary_lines(verdict: Verdict) -> Iterator[str]:
    summary = summary_of(verdict)
    yield summary.headline
    yield from (f"  {line.text}" + f" [{line.rule}]" * bool(line.rule) for line in summary.lines)


def outcomes_text(verdict: Verdict, shown: int | None = OUTCOMES_SHOWN) -> str:
    """The summary, and then what sets apart each of the first `shown` outcomes."""
    lines = _title(verdict)
    if refused := verdict.refused:
        lines.append(f"Move {refused.index + 1}, {refused}")
    else:
        lines += [*_summary_lines(verdict), *_outcome_lines(verdict, shown)]
    return "\n".join([*lines, *printings_lines(printings_of(verdict)), *_note_lines(verdict)])


def _outcome_lines(verdict: Verdict, shown: int | None) -> Iterator[str]:
    total = len(verdict.outcomes)
    if total < 2:
        return
    yield f"{total:,} outcomes:" if verdict.complete else f"{total:,} outcomes, and maybe more:"
    odds = outcome_odds(verdict.search)
    for number, own in enumerate(differences(verdict, shown)):
        chance = f" (chance {odds[number]})" if odds else ""
        yield f"  Outcome {number + 1}{chance}: {own.text}"
        if own.choices:
            yield f"    For example if {listed(own.choices)}."
    if shown is not None and total > shown:
        yield f"  ... and {total - shown:,} more. Add moves to narrow them down."


def check_text(verdict: Verdict) -> str:
    """One line if every claim holds; else each that does not, with a line of play."""
    where = f"{verdict.case.file}: " if verdict.case.file else ""
    house = f" {house_note(verdict.case.house)}" if verdict.case.house else ""
    total = len(verdict.claims)
    doubted = [result for result in verdict.claims if result.status != HOLDS]
    if not total:
        ends = verdict.refused or summary_of(verdict).headline
        return f"{where}no claims to check, since nothing is under 'expect'. {ends}{house}"
    if not doubted:
        return f"{where}ok, {counted(total, 'claim')} {'holds' if total == 1 else 'hold'}.{house}"
    lines = [f"{where}FAILED, {total - len(doubted)} of {counted(total, 'claim')} shown to hold."]
    for result in doubted:
        status = "is undecided" if result.status == UNDECIDED else "fails"
        lines += [f"  Line {result.claim.line} {status}: {result.claim}", f"    {result.why}"]
        if result.transcript:
            lines += _play_lines(result.transcript)
    return "\n".join([*lines, *(f"  {line}" for line in _note_lines(verdict))])


def _play_lines(transcript: Transcript) -> Iterator[str]:
    if not transcript.answers:
        yield "    Line of play: nobody has a move to make before that."
        return
    yield "    Line of play:"
    for place, answer in enumerate(transcript.answers):
        yield f"      {place + 1}. {answer}"


def _note_lines(verdict: Verdict) -> list[str]:
    return [f"Note: {note}" for note in verdict.notes]
