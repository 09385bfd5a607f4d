"""Going on from a verdict: the case becomes the table that its moves have left."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from uu_explore.cases.model import CaseFile
from uu_explore.cases.reading.reader import CASE_KEYS
from uu_explore.cases.saving.writer import case_data
from uu_explore.cases.unknown.deck import is_real
from uu_explore.cases.unknown.going_on import Reached, Untold, after_the_moves, next_to_tell
from uu_explore.core.errors import InputError
from uu_explore.core.machine import REST_OF_THE_DECK, UNKNOWN, UNKNOWN_KEY
from uu_explore.core.questions import PICK_VERBS, SHOWS
from uu_explore.core.ruleset import Position
from uu_explore.core.words import sentence, who_wins
from uu_explore.screens.referee.editing.draft import Draft
from uu_explore.screens.referee.editing.text import changed, keys_given

_KEPT = ("format", "game", "options", "cards")
_WORKED_OUT = ("deck_size", "nursery", "vault")
"""Left to their defaults, these follow the table, even when an expansion is added."""
_ABOUT_THE_DECK = (UNKNOWN_KEY, "deck_size", "shuffled")


class Onward(NamedTuple):
    """Whether the case can go on, and if not what it waits for."""

    untold: Untold | None = None
    place: int = 0
    """Where among the case's moves that belongs."""
    may_be_unseen: bool = False
    """Whether the case can go on all the same, if nobody saw more than was entered."""
    problem: str = ""


def onward_from(case: CaseFile) -> Onward | None:
    """None if nothing has happened yet."""
    try:
        untold = after_the_moves(case)
        if isinstance(untold, Reached):
            return Onward()
        if untold.question and untold.question.kind == "action" and not case.moves:
            return None
        options = untold.question.options if untold.question else ()
        of_a_card = untold.doubt or any(o.move.verb in ("gets", *PICK_VERBS) for o in options)
        unseen = bool(of_a_card) and isinstance(after_the_moves(case, trusting=True), Reached)
    except InputError as problem:
        return Onward(problem=sentence(problem.cause))
    # A `shows` is no move of the engine's, or has become a `gets`.
    later = sum(move.verb != "gets" for move in case.moves[untold.used :])
    places = [at for at, move in enumerate(case.told) if move.verb not in ("gets", SHOWS)]
    return Onward(untold, places[-later] if later else len(case.told), unseen)


def gone_on(draft: Draft, trusting: bool) -> tuple[Draft, str]:
    """The draft at the next thing to be told, and a sentence or two on where that is."""
    case = draft.case
    reached = after_the_moves(case, trusting)
    if isinstance(reached, Untold):
        raise InputError(f"there is more to tell first. {untold_words(reached)}")
    if reached.winners is not None:
        # A score at the target is no position, so a game of rounds keeps its last play.
        last = case if case.rules.scores_rounds else _at(case, reached.position)
        return replace(draft.with_case(last), ended=_ending(reached)), "The game is over."
    new, real = _at(case, reached.position), ""
    if not set(_ABOUT_THE_DECK).intersection(keys_given(case)):
        with suppress(InputError):  # the table has cards that no real deck has
            new = changed(new, {UNKNOWN_KEY: REST_OF_THE_DECK})
            real = " Unknown cards now count as the rest of the real deck."
    position = next_to_tell(new)
    return draft.with_case(_at(new, position)), _now(new, position) + real


def untold_words(untold: Untold) -> str:
    if untold.doubt:
        return f"{sentence(untold.doubt.words)}. Name it by entering “{untold.doubt.move}”."
    assert untold.question is not None
    return untold.question.text


def _at(case: CaseFile, position: Position) -> CaseFile:
    """The case at another position, with none of its moves, prose or claims."""
    data, given = case_data(case.rules, {}, position), keys_given(case)
    keys: dict[str, Any] = {key: data.get(key) for key in CASE_KEYS if key not in _KEPT}
    for key in _WORKED_OUT:
        if key not in given and not (key == "deck_size" and "shuffled" in given):
            keys[key] = None
    keys["discard"] = keys["discard"] or None
    for seat in keys["players"].values():
        seat["hand"].sort(key=lambda item: item.startswith(UNKNOWN))
    if not is_real(position):
        del keys[UNKNOWN_KEY]
    return changed(case, keys)


def _now(case: CaseFile, position: Position) -> str:
    if case.rules.turns_have_phases:
        return f"Now: {position.turn}'s {position.phase.title()} phase."
    if position.phase == case.rules.default_phase:
        return f"Now: {position.turn}'s turn."
    return "Now: a new round."


def _ending(reached: Reached) -> str:
    winners = reached.winners or ()
    result = f"{who_wins(winners)}." if winners else "Everyone loses."
    scores = reached.position.details.get("scores", {}).items()
    points = ", ".join(f"{player} {score}" for player, score in scores)
    return f"{result} Points: {points}." if points else result
