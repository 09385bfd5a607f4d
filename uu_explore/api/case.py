"""A case, its outcomes, and the check of its claims."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, overload

from uu_explore.analysis.search import SEARCH_LIMIT
from uu_explore.api.cards import Sets, own_sets
from uu_explore.api.explaining import Explanation, Readings, WhatIf, explain_card
from uu_explore.api.game import Game
from uu_explore.api.odds import Odds, UserChooser, case_odds
from uu_explore.api.refusal import Refusal, public_refusal
from uu_explore.cases import verdict as judging
from uu_explore.cases.house import Saved
from uu_explore.cases.library import find_case
from uu_explore.cases.model import CaseFile
from uu_explore.cases.reading.reader import parse_case
from uu_explore.cases.saving.links import link_to
from uu_explore.cases.saving.start import start_at
from uu_explore.cases.unknown.dealing import dealt_game
from uu_explore.cases.unknown.deck import is_real
from uu_explore.core.document import node_of
from uu_explore.core.errors import InputError
from uu_explore.explain.causes import why_here
from uu_explore.explain.printings import printings_of
from uu_explore.explain.summary import summary_of
from uu_explore.explain.triggers import why_no_trigger
from uu_explore.render.text.game import case_text
from uu_explore.render.text.verdict import check_text, outcomes_text, verdict_text

_LINES_COMPARED = 50


class Case:
    """A position, what is known to have happened, and claims. Make one with `load_case`.

    >>> case = uu.load_case("neigh-a-neigh")
    >>> case.check().passed, case.game().players
    (True, ('Ada', 'Bo'))
    """

    def __init__(self, data: CaseFile) -> None:
        self._data = data
        self._judged: tuple[int, judging.Verdict] | None = None

    @property
    def title(self) -> str:
        """The question that the case asks, if it has one."""
        return self._data.title

    @property
    def answer(self) -> str:
        """What the case's author wrote. `outcomes` gives what the engine finds."""
        return self._data.answer

    @property
    def text(self) -> str:
        """The case as it was typed, with any cards from other files written out in it."""
        return self._data.text

    @property
    def link(self) -> str:
        """A link that holds the whole case, and gives anyone who opens it the same verdict.

        It starts with the app's address if UU_APP_ADDRESS has one. `load_case` opens it.
        """
        return link_to(self._data)

    def verdict(self, *, limit: int = SEARCH_LIMIT) -> Verdict:
        """What a referee would say, on a table of any size. A higher `limit` allows more work."""
        return Verdict(self._verdict(limit))

    def outcomes(self, *, limit: int = SEARCH_LIMIT) -> Outcomes:
        """Every way that the case can end, following up to `limit` branches."""
        return Outcomes(self._verdict(limit))

    def check(self, *, limit: int = SEARCH_LIMIT) -> Report:
        """Test the case's claims."""
        return Report(self._verdict(limit))

    def odds(
        self,
        fact: str,
        *,
        helping: str | Iterable[str] = (),
        hindering: str | Iterable[str] = (),
        choose: UserChooser | None = None,
        limit: int = SEARCH_LIMIT,
    ) -> Odds:
        """The exact chance of a fact, written as in a claim: "Ada wins".

        Players who are `helping` choose to bring it about, and those `hindering` to prevent it;
        the result spans whatever the others choose. Or `choose(question)` makes every choice.
        """
        return case_odds(self._verdict(limit), fact, helping, hindering, choose, limit)

    def what_if(self, *, limit: int = SEARCH_LIMIT) -> WhatIf:
        """The tree of the choices that change how the case ends."""
        return WhatIf(self._verdict(limit))

    def readings(self, *, limit: int = SEARCH_LIMIT) -> Readings:
        """The options that would change the verdict, each reading with who stands behind it."""
        return Readings(self._verdict(limit))

    def why_here(
        self, card: str, *, player: str | None = None, limit: int = SEARCH_LIMIT
    ) -> Explanation:
        """Why a card ends up where it does: `case.why_here("stabby")`.

        It is about the line that the stepper opens on. `player` picks among copies.
        """
        return explain_card(why_here, self._verdict(limit), card, player)

    def why_no_trigger(
        self, card: str, *, player: str | None = None, limit: int = SEARCH_LIMIT
    ) -> Explanation:
        """Why a card did not trigger, in the same line: `case.why_no_trigger("stabby")`."""
        return explain_card(why_no_trigger, self._verdict(limit), card, player)

    def game(self, *, moves: bool = True, seed: int = 0, chance: str = "seed") -> Game:
        """A game to play on with: just after the case's moves, or just before a refused one.

        Whatever the moves leave open before then takes the shortest way. With `moves=False`
        it is the game at the case's position. If its unknown cards are the rest of the deck,
        the seed deals them.
        """
        arguments = node_of({"seed": seed, "chance": chance})
        start = start_at(self._data, arguments, arguments.entries("the arguments"))
        answers = self._answers() if moves else ()
        if is_real(self._data.position):
            return Game(*dealt_game(self._data, start, answers))
        return Game(start, start.line().follow(answers))

    def _answers(self) -> Sequence[str]:
        if not self._data.moves:
            return ()
        verdict = self._judged[1] if self._judged else self._verdict()
        if refused := verdict.refused:
            return refused.transcript.answers[: refused.moment]
        if not verdict.stakes.as_told:
            raise InputError(
                "no line of play was found that makes every move. Add the moves between them.",
                self._data.file,
            )
        lines = (line.transcript for line in verdict.stakes.as_told[:_LINES_COMPARED])
        return min((line.answers[: line.scripted[-1] + 1] for line in lines), key=len)

    def _verdict(self, limit: int = SEARCH_LIMIT) -> judging.Verdict:
        limit = node_of(limit).integer("limit", 1, 10**18)
        if self._judged is None or self._judged[0] != limit:
            self._judged = limit, judging.judge(self._data, limit)
        return self._judged[1]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Case):
            return NotImplemented
        return (self.text, self._data.house) == (other.text, other._data.house)

    def __hash__(self) -> int:
        return hash(self.text)

    def __reduce__(self) -> tuple[Any, ...]:
        return _reread, (self.text, self._data.file, {self._data.rules.id: dict(self._data.house)})

    def __repr__(self) -> str:
        return case_text(self._data)

    def _repr_html_(self) -> str:
        from uu_explore.render.notebook import case_html

        return case_html(self._data)


def file_of(case: Case) -> CaseFile:
    """What a case wraps, for the package's own layers."""
    return case._data


def verdict_of(case: Case) -> judging.Verdict:
    """A case's verdict at the usual limit, for the package's own layers."""
    return case._verdict()


def judged_case(verdict: judging.Verdict, limit: int) -> Case:
    """The case of a verdict that was reached at `limit`, so that it is not searched again."""
    case = Case(verdict.case)
    case._judged = limit, verdict
    return case


def _reread(text: str, file: str, house: Saved) -> Case:
    return Case(parse_case(text, file, house))


class Verdict:
    """What is at stake in a case, and how it is settled.

    >>> case = uu.load_case('''
    ... players: {Ada: {hand: [Narwhal]}, Bo: {hand: [Neigh]}}
    ... moves: [Ada plays Narwhal]
    ... ''')
    >>> case.verdict().headline
    'Narwhal gets in unless Bo Neighs it.'
    """

    def __init__(self, verdict: judging.Verdict) -> None:
        self._verdict = verdict
        self._summary = summary_of(verdict)

    @property
    def decided(self) -> bool:
        """False if the limit left something at stake open. The text then says what."""
        return self._summary.decided

    @property
    def headline(self) -> str:
        """One sentence, which answers the case's question or else the likely one."""
        return self._summary.headline

    @property
    def text(self) -> str:
        """The headline, and the few sentences that follow it."""
        return str(self._summary)

    @property
    def facts(self) -> list[dict[str, str]]:
        """Dicts of a `fact`, as a claim spells it, that `holds` always, never or is possible."""
        return self._summary.facts_json()

    @property
    def printings(self) -> list[dict[str, Any]]:
        """If `cards` of the case have another printing: whether that `changes` the `results`."""
        return [each.as_json() for each in printings_of(self._verdict)]

    def __str__(self) -> str:
        notes = (each["note"] for each in self.printings if each["changes"] is not False)
        return "\n".join([self.text, *notes])

    def __repr__(self) -> str:
        return verdict_text(self._verdict)

    def _repr_html_(self) -> str:
        from uu_explore.render.notebook import verdict_html

        return verdict_html(self._verdict)


class Outcomes(Sequence[dict[str, Any]]):
    """The ways that a case can end, each a dict as in the outcomes JSON.

    >>> case = uu.load_case("{players: {Ada: {hand: [Yay]}, Bo: {}}, moves: Ada plays Yay}")
    >>> [outcome["stables"] for outcome in case.outcomes()]
    [{'Ada': ['Yay'], 'Bo': []}]
    """

    def __init__(self, verdict: judging.Verdict) -> None:
        self._verdict = verdict

    @property
    def summary(self) -> str:
        """The text of the case's `verdict`."""
        return str(summary_of(self._verdict))

    @property
    def complete(self) -> bool:
        """False if the search stopped at its limit, so that there may be more."""
        return self._verdict.complete

    @property
    def refused(self) -> Refusal | None:
        """Why there are none, if a move cannot be made."""
        refused = self._verdict.refused
        return public_refusal(refused.refusal, self._verdict.case.start) if refused else None

    @property
    def notes(self) -> tuple[str, ...]:
        """Such as that a default decided the result."""
        return self._verdict.notes

    @overload
    def __getitem__(self, index: int) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, index: slice) -> list[dict[str, Any]]: ...
    def __getitem__(self, index: int | slice) -> dict[str, Any] | list[dict[str, Any]]:
        return deepcopy(self._verdict.search.outcomes[index])

    def __len__(self) -> int:
        return len(self._verdict.outcomes)

    def __repr__(self) -> str:
        return outcomes_text(self._verdict)

    def _repr_html_(self) -> str:
        from uu_explore.render.notebook import outcomes_html

        return outcomes_html(self._verdict)


@dataclass(frozen=True)
class Claim:
    """One claim of a case, checked.

    >>> uu.load_case("{players: [Ada, Bo], expect: {always: Ada wins}}").check().claims[0]
    Claim(text='always: Ada wins', line=1, status='fails', why=...)
    """

    text: str
    line: int
    status: str
    """`holds`, `fails` or `undecided`."""
    why: str


class Report:
    """The check of a case's claims. It is true if they all hold.

    >>> bool(uu.load_case("neigh-a-neigh").check())
    True
    """

    def __init__(self, verdict: judging.Verdict) -> None:
        self._verdict = verdict

    @property
    def passed(self) -> bool:
        """Whether every claim holds."""
        return self._verdict.passed

    @property
    def claims(self) -> tuple[Claim, ...]:
        """In the order in which they were written."""
        results = self._verdict.claims
        return tuple(Claim(str(it.claim), it.claim.line, it.status, it.why) for it in results)

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return check_text(self._verdict)

    def _repr_html_(self) -> str:
        from uu_explore.render.notebook import check_html

        return check_html(self._verdict)


def load_case(source: str | os.PathLike[str], *, sets: Sets = (), base: str | None = None) -> Case:
    """Read a case from a path, from YAML text, from a link, or by the id of a ruling.

    Saved house rules apply to your own cases, unless they set the same option. The case may
    use the cards of your own `sets`. `base` is for a case that names none. A link holds its own
    options, base and cards.

    >>> uu.load_case("super-neigh-cannot-be-neighed").title
    'Can I Neigh a Super Neigh?'
    >>> uu.load_case("players: [Ada, Bo]").game().question.player
    'Ada'
    """
    return Case(find_case(source, own_sets(sets), base))
