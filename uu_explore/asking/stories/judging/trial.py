"""Having the engine play one draft as it is told, and reading off the answer."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any

from uu_explore.analysis.endings import turning_points
from uu_explore.analysis.refusal import PAST_THE_STOP, Refused, refusal_along
from uu_explore.analysis.survey import Survey
from uu_explore.asking.stories import roles
from uu_explore.asking.stories.draft import CaseBuilder, Draft, Filling, ToldMove
from uu_explore.asking.stories.judging.goals import JudgedLine
from uu_explore.asking.stories.record import (
    CAN,
    MUST,
    OF_A_CARD,
    STABLE,
    Act,
    Question,
    Record,
    UnplacedError,
)
from uu_explore.asking.stories.stables.verbs import DEEDS
from uu_explore.cases.custom_cards.sets import OwnSet
from uu_explore.cases.house import Saved
from uu_explore.cases.model import CaseFile
from uu_explore.cases.reading.reader import read_case
from uu_explore.core.document import node_of
from uu_explore.core.errors import InputError
from uu_explore.core.questions import Aim, Refusal
from uu_explore.core.table import Spot

OPEN = "open"
"""The value of a question that hangs on a free choice, or on chance."""

_WORK = 6000
_LINES_EXAMINED = 6
_GAINS = (
    "draw",
    "get",
    "take",
    "steal",
    "destroy",
    "regain",
    "win",
    "keep",
    "bring",
    "search",
    "pull",
    "look",
    "turn",
)
"""What a player will do if it is up to them."""
_NO_MOVES = ("keep", "get", "regain", "win", "turn", *OF_A_CARD)
"""What a player cannot simply choose to do."""


@dataclass(frozen=True)
class Result:
    value: Hashable
    """True, False or `OPEN`; for who, where or how many, the answer."""
    draft: Draft
    case: CaseFile
    lines: Sequence[JudgedLine] = ()
    """Those that show the value."""
    refusal: Refusal | None = None
    filling: Filling = field(default_factory=Filling)
    deciders: Sequence[str] = ()
    """For `OPEN`: whose choices settle it."""


def case_data(draft: Draft) -> dict[str, Any]:
    return draft.data | ({"moves": [move.text for move in draft.moves]} if draft.moves else {})


class Trials:
    def __init__(
        self,
        record: Record,
        question: Question,
        builder: CaseBuilder,
        own: Sequence[OwnSet],
        house: Saved,
    ) -> None:
        self._record, self._question, self._builder = record, question, builder
        self._own, self._house = own, house
        self._results: dict[str, Result | None] = {}

    def run(self, filling: Filling, strikes: bool = False) -> Result | None:
        """None if the story cannot have gone this way. With `strikes`, a barred move is undone."""
        draft = self._builder.draft(filling)
        key = repr((case_data(draft), strikes))
        if key not in self._results:
            self._results[key] = self._run(draft, filling, strikes)
        return self._results[key]

    def value_without(self, result: Result, cards: Sequence[tuple[str, str]]) -> Hashable:
        """The value if these owners' cards were not in their Stables; None if that cannot be told.

        A Unicorn gives way to a plain one, so that only its effect is missed.
        """
        data, catalogue = deepcopy(result.draft.data), result.case.rules.catalogue()
        for owner, name in cards:
            stable = data["players"].get(owner, {}).get(STABLE, [])
            if name not in stable:
                return None
            stable.remove(name)
            if roles.is_of_kind(catalogue[name], "unicorn"):
                stable.append(roles.plainest(catalogue, "unicorn"))
        try:
            found = self._run(replace(result.draft, data=data), result.filling, strikes=False)
        except UnplacedError:
            return None
        return found and found.value

    def _run(self, draft: Draft, filling: Filling, strikes: bool) -> Result | None:
        try:
            case = read_case(node_of(case_data(draft)), house=self._house, own=self._own)
        except InputError:
            return None
        survey = Survey(case.script(), case.rules, frozenset(draft.names.values()))
        survey.explore(0, _WORK)
        if not survey.covers(0):
            raise UnplacedError
        if not survey.endings:
            refused = _refused(survey)
            result = Result(False, draft, case, filling=filling)
            return self._after_refusal(result, refused, strikes) if refused else None
        lines = [JudgedLine(case, ending, draft.names) for ending in survey.endings]
        if later := _stepping_in_later(draft, lines):
            found = self._run(later, filling, strikes)
            if found is None or found.refusal:
                raise UnplacedError
            return found
        for act in self._record.acts:
            if act not in filling.struck and _is_an_outcome(act):
                fitting = [line for line in lines if line.holds(act)]
                lines = fitting or (lines if act.verb in ("regain", "go", "win") else [])
        return self._result(Result(None, draft, case, lines, filling=filling)) if lines else None

    def _after_refusal(self, result: Result, refused: Refused, strikes: bool) -> Result | None:
        question, refusal = self._question, refused.refusal
        act = result.draft.moves[refused.index].act
        if (
            act is None
            or refusal.rule == PAST_THE_STOP
            or (refusal.aim == Aim.ABSENT and refusal.lacking is not None)
        ):
            return None
        if refusal.lacking is not None and not self._is_told(
            result.case.start.spot(refusal.lacking), result.filling
        ):
            return None
        # With an unfamiliar card, a refusal for want of a moment or a target is often a misreading.
        catalogue = result.case.rules.catalogue()
        named = (catalogue[it.name] for it in self._record.things if it.name)
        is_new = any(map(roles.is_unfamiliar, named))
        is_made_up = refusal.rule == "too-few-targets" and not self._record.tells_of_a_table
        if is_new and (refusal.aim < Aim.UNFIT or is_made_up):
            return None
        is_instant = act.tool is not None and roles.is_instant(catalogue.get(act.tool.name))
        if is_instant and refusal.aim <= Aim.KIND and act.asked and not self._record.acts:
            # Nothing was told for it to answer, so the refusal is of the made-up table.
            return None
        if self._is_asked_again(act):
            act = question.acts[0]
        if refusal.aim <= Aim.KIND and not self._is_about_timing(act, refusal):
            return None
        if act.asked:
            return None if question.asks not in ("", "which") else replace(result, refusal=refusal)
        if (
            act.tool is None
            or not strikes
            or (
                refusal.aim < Aim.UNFIT
                and not (is_instant and question.acts[0].things == [act.tool])
            )
            or act.verb == "roll"
        ):
            return None
        if (
            act.tool
            and any(each.tool is act.tool for each in question.acts)
            and question.mood == CAN
        ):
            return replace(result, refusal=refusal)
        if refusal.aim < Aim.BARRED and not is_instant and refusal.rule == "targets":
            # A teller seldom aims a card at what it cannot reach; a misreading often does.
            return None
        if any(
            each.verb in ("work", "trigger") and each.things == [act.tool] for each in question.acts
        ):
            return replace(result, refusal=refusal)
        if is_new:
            return None
        again = self.run(replace(result.filling, struck=result.filling.struck | {act}), strikes)
        return again and replace(again, refusal=refusal, draft=result.draft, case=result.case)

    def _is_asked_again(self, act: Act) -> bool:
        """“He tried a Unicorn too. Does he get a second play?” asks about the told play."""
        asked, *more = self._question.acts
        is_any = asked.tool is not None and asked.tool.is_any and "another" in asked.marks
        is_last = act in self._record.acts[-1:] and self._question.mood == CAN and not more
        return is_last and is_any and (asked.actor, asked.verb) == (act.actor, act.verb)

    def _is_about_timing(self, act: Act, refusal: Refusal) -> bool:
        """“Not now” is the answer only if the story is about when a move can be made."""
        if (
            refusal.rule == "effect-kinds"
            and act.verb in ("discard", "sacrifice", "save", "keep", "pull")
            and self._record.acts
        ):
            return True
        if refusal.rule not in (
            "action",
            "uno-turn",
            "targets",
            "phases",
            "win",
            "effect-kinds",
            "play",
            "no-free-actions",
        ):
            return True
        again = any(
            each.actor == act.actor and each.verb in ("play", "draw")
            for each in self._record.all_acts
            if each is not act
        )
        faces_a_card = refusal.card is None and any(
            each.verb in ("play", "guess") for each in self._record.acts
        )
        if refusal.rule == "uno-turn":
            return act.verb == "pass" or again or faces_a_card or "out of turn" in act.marks
        return (
            refusal.rule == "action"
            and (again or act.verb == "pass" or bool(act.marks & {"now", "out of turn"}))
        ) or "at action" in act.marks

    def _is_told(self, spot: Spot, filling: Filling) -> bool:
        """Whether a zone's want of cards is the story's, and not just how the case was filled."""
        place, record = (spot.player or "", spot.zone), self._record
        return (
            spot.zone == STABLE
            or place in (*record.closed, *record.counts, *filling.spares)
            or bool(record.lacks)
        )

    def _result(self, result: Result) -> Result | None:
        question, lines = self._question, list(result.lines)
        if question.mood != CAN:
            lines = _with_nothing_untold(lines, question, result)
        if question.acts[0].verb == "happen":
            return replace(
                result, value=frozenset().union(*(line.outline() for line in lines)), lines=lines
            )
        values = [self._value(line) for line in lines]
        if len(set(values)) == 1:
            value = values[0]
        elif question.asks in ("", "which") and question.mood == CAN:
            if any(line.is_by_luck(act) for line in lines for act in question.acts):
                raise UnplacedError(*question.acts)
            deciders = _deciders(lines, values)
            if question.acts[0].verb in _NO_MOVES and question.acts[0].actor not in deciders:
                return replace(result, value=OPEN, lines=lines, deciders=deciders)
            value = True
        elif (
            question.asks in ("", "which")
            and (question.mood == MUST or question.acts[0].verb in _GAINS)
            and _deciders(lines, values) == [question.acts[0].actor]
        ):
            value = question.mood != MUST
        else:
            return replace(result, value=OPEN, lines=lines, deciders=_deciders(lines, values))
        shown = [line for line, each in zip(lines, values, strict=True) if each == value]
        if (
            value is False
            and len(shown) == len(lines)
            and not result.filling.struck
            and not result.filling.spares
        ):
            self._check_absence(shown[0])
        if (
            value is True
            and question.mood == CAN
            and any(map(shown[0].bars_some_pick, question.acts))
        ):
            raise UnplacedError(*question.acts)
        return replace(result, value=value, lines=shown)

    def _check_absence(self, line: JudgedLine) -> None:
        """A misread question is not borne out either, so a “no” needs something to show for it."""
        missing = next(act for act in self._question.acts if line.holds(act) == act.negated)
        if not (missing.negated or line.explains_lack_of(missing)):
            raise UnplacedError(missing)

    def _value(self, line: JudgedLine) -> Hashable:
        question = self._question
        act = question.acts[0]
        if question.asks in ("", "which") and not (act.verb == "go" and question.asks):
            return all(line.holds(act) != act.negated for act in question.acts)
        if len(question.acts) > 1:
            raise UnplacedError(*question.acts[1:])
        if act.verb == "go" and act.things:
            return line.place_words(act.things[0])
        if question.asks == "many" and act.verb in (
            "count",
            "have",
            "score",
            "draw",
            "discard",
            "trim",
            "sacrifice",
        ):
            return line.number(act)
        if question.asks == "who" and act.verb in ("next", "turn", "win"):
            return line.next_player() if act.verb != "win" else " and ".join(line.winners())
        raise UnplacedError(act)


def _stepping_in_later(draft: Draft, lines: Sequence[JudgedLine]) -> Draft | None:
    """A move is made at its first chance. If that saves the wrong card, it lets a chance go by."""
    for place, (_, act) in enumerate(draft.moves):
        if act and act.tool and all(line.saves_the_wrong_card(act) for line in lines):
            name = draft.names[act.tool]
            waits = {f"{act.actor} uses {name}": f"declines {name}"}
            waits[f"{act.actor} plays {name}"] = "passes"
            if wait := waits.get(draft.moves[place].text):
                moves = draft.moves[:]
                moves.insert(place, ToldMove(f"{act.actor} {wait}", None))
                return replace(draft, moves=moves)
    return None


def _is_an_outcome(act: Act) -> bool:
    """Whether a told act is one that no move makes sure of."""
    is_a_pick = (
        act.verb in DEEDS
        and act.tool is not None
        and act.verb not in ("save", "keep", "discard")
        and bool(act.things)
        and not any(it.is_any for it in act.things)
    )
    return (
        not is_a_pick
        and (act.verb in DEEDS or act.verb in ("lose", "win", "miss", *OF_A_CARD))
        and not act.marks & {"wish", CAN, MUST}
        and act.verb != "draw"
        and not act.negated
    )


def _deciders(lines: Sequence[JudgedLine], values: Sequence[Hashable]) -> list[str]:
    """The players whose choices change the value, and `chance` if that does."""
    value_of = {line.ending: value for line, value in zip(lines, values, strict=True)}
    known = [each for each in value_of if each.fork and each.fork.first in value_of]
    players = lines[0].ending.machine.players
    forks = (fork for fork, _ in turning_points(known, value_of.__getitem__))
    return sorted({"chance" if fork.chance else players[fork.seat] for fork in forks})


def _refused(survey: Survey) -> Refused | None:
    if not survey.dropped:
        return None
    index, furthest = survey.furthest_dropped()
    return refusal_along(survey.script, index, [last.path for last in furthest[:_LINES_EXAMINED]])


def _with_nothing_untold(
    lines: list[JudgedLine], question: Question, result: Result
) -> list[JudgedLine]:
    """Nobody challenges, or uses a card as their turn starts, unless the story tells of it."""
    m, names = result.case.start, result.draft.names
    asked = {names.get(it) for act in question.acts for it in (*act.things, act.tool) if it}
    tells_moves = any(move.act for move in result.draft.moves)

    def untold(line: JudgedLine) -> int:
        offered = {event.source for event in line.events if event.kind == "may on turn start"}
        bystanders = {
            card
            for card in offered
            if card is not None and tells_moves and m.name(card) not in asked
        }
        return sum(
            event.kind in ("challenges", "no call")
            or (event.kind == "uses" and event.source in bystanders)
            for event in line.events
        )

    least = min(map(untold, lines))
    return [line for line in lines if untold(line) == least]
