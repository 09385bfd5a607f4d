"""Judging a case: its outcomes, or its refusal, and whether its claims hold."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from uu_explore.analysis.endings import Ending
from uu_explore.analysis.refusal import PAST_THE_STOP, Refused, explain_refusal
from uu_explore.analysis.script import Transcript
from uu_explore.analysis.search import SEARCH_LIMIT, Search
from uu_explore.cases.model import CaseFile, Claim
from uu_explore.cases.notes import blank_hands_note, notes_on
from uu_explore.cases.stakes import Stakes
from uu_explore.cases.unknown.supposing import Supposing
from uu_explore.core.questions import Refusal
from uu_explore.core.words import counted, listed

HOLDS, FAILS, UNDECIDED = "holds", "fails", "undecided"

_FEW_BRANCHES = 600


@dataclass(frozen=True, eq=False)
class Outcome:
    """One way that a case can end."""

    data: dict[str, Any]
    """As in the outcomes JSON."""
    _search: Search = field(repr=False)
    _number: int = field(repr=False)

    @cached_property
    def transcript(self) -> Transcript:
        """A shortest line of play that ends here."""
        return self._search.transcript(self._search.witnesses[self._number])


@dataclass(frozen=True)
class RefusedMove:
    """The first of a case's moves that no line of play can make."""

    index: int
    move: str
    refusal: Refusal
    transcript: Transcript = field(repr=False)
    moment: int = field(repr=False)
    """How many of the transcript's answers had been given when the move was refused."""

    @property
    def past_the_stop(self) -> bool:
        """Whether the move was never reached, which says nothing of its being legal."""
        return self.refusal.rule == PAST_THE_STOP

    def __str__(self) -> str:
        verb = "was not reached" if self.past_the_stop else "is refused"
        return f"'{self.move}' {verb}. {self.refusal}"


@dataclass(frozen=True)
class ClaimResult:
    claim: Claim
    status: str
    """`holds`, `fails` or `undecided`."""
    why: str
    shown_by: Ending | Outcome | RefusedMove | None = field(default=None, repr=False)

    @property
    def transcript(self) -> Transcript | None:
        """A line of play that shows it."""
        return self.shown_by.transcript if self.shown_by else None


@dataclass(frozen=True, eq=False, repr=False)
class Verdict:
    """A case being judged. Each part is worked out when it is first asked for.

    `stakes`, `refused`, `notes` and `claims` are quick on any table. `search`, `outcomes`,
    `complete` and `as_json` list every outcome card by card, and are slow on a crowded one.
    """

    case: CaseFile
    limit: int = SEARCH_LIMIT
    branches: int | None = None
    """A limit for the list of outcomes alone."""
    with_notes: bool = True

    @cached_property
    def stakes(self) -> Stakes:
        return Stakes(self.case, self.limit)

    @cached_property
    def refused(self) -> RefusedMove | None:
        return self._refused_move(self.stakes.refused)

    @cached_property
    def notes(self) -> tuple[str, ...]:
        refusal = self.refused.refusal if self.refused else None
        if not self.with_notes:
            return ()
        notes = notes_on(self.case, self.stakes.survey.relied_on, refusal)
        return notes if refusal else (*notes, *blank_hands_note(self.case, self.stakes.watch))

    @cached_property
    def supposing(self) -> Supposing:
        return Supposing(self.stakes, self.limit)

    @cached_property
    def claims(self) -> tuple[ClaimResult, ...]:
        tests = {"refused": _test_refused, "outcomes": _test_count}
        return tuple(tests.get(claim.kind, _test_facts)(claim, self) for claim in self.case.claims)

    @property
    def passed(self) -> bool:
        return all(result.status == HOLDS for result in self.claims)

    @cached_property
    def search(self) -> Search:
        return Search(self.case.script(), self.branches or self.limit)

    @cached_property
    def few_outcomes(self) -> Search | None:
        """A complete search, if that is quick."""
        search = Search(self.case.script(), min(self.limit, _FEW_BRANCHES), partial=False)
        return search if search.complete else None

    @cached_property
    def outcomes(self) -> tuple[Outcome, ...]:
        found = enumerate(self.search.outcomes)
        return tuple(Outcome(data, self.search, number) for number, data in found)

    @property
    def complete(self) -> bool:
        return self.search.complete

    def as_json(self) -> dict[str, Any]:
        """One line of the outcomes JSON."""
        refused = self._refused_move(explain_refusal(self.search))
        reason = refused and {
            "move": refused.move,
            "rule": refused.refusal.rule,
            "reason": refused.refusal.reason,
            "card": refused.refusal.card,
        }
        notes = notes_on(self.case, self.search.relied_on, refused.refusal if refused else None)
        return error_json(self.case.file, None) | {
            "refused": reason,
            "complete": self.complete,
            "outcomes": [outcome.data for outcome in self.outcomes],
            "notes": list(notes),
        }

    def _refused_move(self, found: Refused | None) -> RefusedMove | None:
        if found is None:
            return None
        move = str(self.case.moves[found.index])
        return RefusedMove(found.index, move, found.refusal, found.transcript, found.moment)


def error_json(file: str, error: str | None) -> dict[str, Any]:
    """The line of the outcomes JSON for a file that cannot be read."""
    nothing: dict[str, Any] = {"refused": None, "complete": False, "outcomes": [], "notes": []}
    return {"file": file, "error": error} | nothing


def judge(case: CaseFile, limit: int = SEARCH_LIMIT, branches: int | None = None) -> Verdict:
    """Judge a case. `limit` scales all the work. `branches` bounds only the list of outcomes."""
    return Verdict(case, limit, branches)


def _undecided(claim: Claim) -> ClaimResult:
    why = "The search stopped at its limit, and the lines found so far cannot settle this."
    return ClaimResult(claim, UNDECIDED, why)


def _no_line(claim: Claim, verdict: Verdict) -> ClaimResult:
    if not (verdict.refused or verdict.stakes.covers_all):
        return _undecided(claim)
    reason = verdict.refused or "every line of play goes round in a loop."
    return ClaimResult(claim, FAILS, f"There is no outcome: {reason}", verdict.refused)


def _test_facts(claim: Claim, verdict: Verdict) -> ClaimResult:
    """One witness or counter-example settles it, so the search stops there."""
    lines = verdict.stakes.survey.endings
    if not lines:
        return _no_line(claim, verdict)
    line, settled = verdict.stakes.find(claim.facts, truth=claim.kind != "always")
    if not settled:
        return _undecided(claim)
    if not line and (why := verdict.supposing.could_change(claim.facts, claim.kind != "always")):
        return ClaimResult(claim, UNDECIDED, f"That depends on the unknown cards: {why}.")
    if claim.kind == "always" and not line:
        return ClaimResult(claim, HOLDS, "It is true in every outcome.")
    if claim.kind == "never" and not line:
        return ClaimResult(claim, HOLDS, "It is true in no outcome.")
    if line and claim.kind != "always":
        status = HOLDS if claim.kind == "possible" else FAILS
        return ClaimResult(claim, status, "It is true in at least one outcome.", line)
    lead = "It is not true in every outcome." if line else "It is true in no outcome."
    line = line or max(lines, key=lambda each: sum(fact.holds(each.data) for fact in claim.facts))
    actual = (fact.actual(line.data) for fact in claim.facts if not fact.holds(line.data))
    return ClaimResult(claim, FAILS, f"{lead} In this line, {listed(dict.fromkeys(actual))}.", line)


def _test_refused(claim: Claim, verdict: Verdict) -> ClaimResult:
    if refused := verdict.refused:
        holds = claim.value is True or claim.value == refused.refusal.rule
        return ClaimResult(claim, HOLDS if holds else FAILS, str(refused), refused)
    if lines := verdict.stakes.as_told:
        status = HOLDS if claim.value is False else FAILS
        return ClaimResult(claim, status, "Every move can be made.", lines[0])
    return _no_line(claim, verdict)


def _test_count(claim: Claim, verdict: Verdict) -> ClaimResult:
    found = len(verdict.outcomes)
    assert isinstance(claim.value, int)
    if not verdict.complete and found <= claim.value:
        return _undecided(claim)
    if claim.value and not found:
        return _no_line(claim, verdict)
    why = f"The case has {'' if verdict.complete else 'at least '}{counted(found, 'outcome')}."
    if found == claim.value:
        return ClaimResult(claim, HOLDS, why)
    return ClaimResult(claim, FAILS, why, verdict.outcomes[-1])
