"""Judging what is at stake in a case: whether its moves can be made, who can win, and its facts."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from math import inf
from typing import NamedTuple

from uu_explore.analysis.endings import Ending, Extra, Stretch
from uu_explore.analysis.refusal import LOOK_AHEAD, Refused, refusal_along
from uu_explore.analysis.search import SEARCH_LIMIT
from uu_explore.analysis.survey import Survey
from uu_explore.cases.facts import Fact, all_hold
from uu_explore.cases.model import CaseFile
from uu_explore.cases.unknown.deck import has_unseen_cards
from uu_explore.cases.unknown.watching import watched
from uu_explore.core.outlook import Outlook

# Amounts of work at the usual limit. See `Meter`.
_EACH_ANSWER = 16_000
"""For trying each answer to each question once."""
_COMBINING = 1_500
"""For combining answers, when nothing at stake needs it."""
_SEEKING = 4_000
"""For finding a line that makes every move, with each number of extra plays."""
_WINNERS = 50_000
_FACTS = 150_000
"""For all of a case's claims and its question."""

_MOST_WAITING = 80
"""With more answers than this untried, combining them all is out of reach."""


class Finding(NamedTuple):
    """The result of looking for a line in which something is so."""

    line: Ending | None
    settled: bool
    """False if there is no line, and the search stopped at its limit."""


class Stakes:
    """A case's lines of play, as far as they matter.

    The lines `as_told` have no extra play, or as few as the case's moves need. The long
    searches, for winners and for facts, have their work divided among `sharers` such judgments.
    """

    def __init__(
        self, case: CaseFile, limit: int = SEARCH_LIMIT, watching: bool = True, sharers: int = 1
    ) -> None:
        self.case = case
        self.watch = watched(case) if watching and has_unseen_cards(case.position) else None
        """Where unknown cards could have mattered, in the lines of `survey`."""
        self._scale = limit / SEARCH_LIMIT
        self._left_for_facts = self._work(_FACTS // sharers)
        self._for_winners = self._work(_WINNERS // sharers)
        asked = case.question.facts if case.question else ()
        self.survey = self._survey_for([*asked, *(f for c in case.claims for f in c.facts)], True)
        self._find_a_line()
        self.extras = min((len(each.extras) for each in self.survey.endings), default=0)
        """How many extra plays the lines as told have."""
        self.winners_settled = False
        """Whether all who can win in the lines as told have been found."""
        self.untried_plays: list[Extra] = []
        """The single extra plays that the limit left untried."""
        self.unfinished: Stretch | None = None
        """Play up to the first answer that the limit left wholly untried, if it left any."""
        if self.survey.endings:
            self.survey.explore(self.extras + 1, self._work(_EACH_ANSWER), combined=False)
            self.untried_plays = self.survey.untried_plays(self.extras + 1)
            self.unfinished = self.survey.first_untried(self.extras)
            self._combine(self.extras)
            self._combine(inf)
            self.winners_settled = self._find_winners()

    @property
    def as_told(self) -> list[Ending]:
        return [each for each in self.survey.endings if len(each.extras) == self.extras]

    @property
    def covers_as_told(self) -> bool:
        return self.survey.covers(self.extras)

    @property
    def covers_all(self) -> bool:
        return self.survey.covers(inf)

    @cached_property
    def outlook(self) -> Outlook:
        """What cannot happen in any line."""
        return self.survey.outlook()

    @cached_property
    def refused(self) -> Refused | None:
        """The first move that no line makes, once all those with no extra play have been tried."""
        survey = self.survey
        if survey.endings or not survey.dropped or not survey.covers(0):
            return None
        index, furthest = survey.furthest_dropped()
        if not self.covers_all:
            fewest = min(len(last.extras) for last in furthest)
            furthest = [last for last in furthest if len(last.extras) == fewest]
        look_ahead = max(self._work(LOOK_AHEAD), LOOK_AHEAD // 10)
        return refusal_along(survey.script, index, [last.path for last in furthest], look_ahead)

    def find(self, facts: Sequence[Fact], truth: bool, as_told: bool = False) -> Finding:
        """A line in which the facts all hold; or, if not `truth`, in which one does not."""
        extras, players = self.extras if as_told else inf, self.case.position.players

        def fits(line: Ending) -> bool:
            return len(line.extras) <= extras and all_hold(facts, line.data) == truth

        def is_hopeless(outlook: Outlook) -> bool:
            known = [fact.settled_by(outlook, players) for fact in facts]
            return False in known if truth else all(known)

        line = next(filter(fits, self.survey.endings), None)
        if line or self.survey.covers(extras) or is_hopeless(self.outlook):
            return Finding(line, True)
        if self._left_for_facts <= 0:
            return Finding(None, False)
        survey = self._survey_for(facts, False)
        line = next(filter(fits, survey.endings), None) or survey.explore(
            extras, self._left_for_facts // 2, found=fits, hopeless=is_hopeless
        )
        self._left_for_facts -= survey.work
        return Finding(line, bool(line) or not survey.has_untried(extras))

    def _survey_for(self, facts: Sequence[Fact], traced: bool) -> Survey:
        named = frozenset(fact.value if fact.kind == "top" else fact.card for fact in facts)
        pile_sizes = any(fact.kind == "size" and not fact.spot.player for fact in facts)
        script = self.watch if traced and self.watch else self.case.script()
        return Survey(script, self.case.rules, named, pile_sizes, traced)

    def _work(self, usual: int) -> int:
        return int(usual * self._scale)

    def _find_a_line(self) -> None:
        survey = self.survey
        for extras in (0, 1, 2, inf):
            if not survey.endings:
                work = _SEEKING if extras else _EACH_ANSWER
                survey.explore(extras, self._work(work), found=lambda _: True)

    def _combine(self, extras: float) -> None:
        survey = self.survey
        until = survey.work + self._work(_COMBINING)
        while survey.work < until and 0 < survey.waiting(extras) <= _MOST_WAITING:
            survey.explore(extras, 1)

    def _find_winners(self) -> bool:
        survey, players = self.survey, self.case.position.players
        found = {winner for line in self.as_told for winner in line.data["winners"] or ()}

        def has_no_other(outlook: Outlook) -> bool:
            return not any(
                outlook.may_win(n) for n, each in enumerate(players) if each not in found
            )

        def has_another(line: Ending) -> bool:
            return not found.issuperset(line.data["winners"] or ())

        if self.covers_as_told or has_no_other(survey.outlook(extra_plays=self.extras > 0)):
            return True
        for seat in range(len(players)):
            survey.hold_back(seat, self.extras)
        found.update(winner for line in self.as_told for winner in line.data["winners"] or ())
        until = survey.work + (self._work(_SEEKING) if found else self._for_winners)
        while line := survey.explore(
            self.extras, until - survey.work, found=has_another, hopeless=has_no_other
        ):
            found.update(line.data["winners"])
            until = min(until, survey.work + self._work(_SEEKING))
        return not survey.has_untried(self.extras)
