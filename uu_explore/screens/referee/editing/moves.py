"""Changes to a case's moves. A move that is not allowed is added too, to be ruled on."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from uu_explore.analysis.script import UNTIL
from uu_explore.cases.model import CaseFile
from uu_explore.cases.reading.moves import parse_move
from uu_explore.cases.reading.names import PlayerNames, card_names
from uu_explore.cases.unknown.naming import furthest_line
from uu_explore.cases.verdict import judge
from uu_explore.core.errors import InputError
from uu_explore.core.machine import REST_OF_THE_DECK, UNKNOWN_KEY
from uu_explore.core.questions import Move
from uu_explore.core.table import Spot
from uu_explore.screens.referee.editing.draft import Draft
from uu_explore.screens.referee.editing.position import add_cards
from uu_explore.screens.referee.editing.text import changed, given, move_text


def read_move(case: CaseFile, text: str) -> Move:
    return parse_move(text, PlayerNames(case.position.players), card_names(case.rules))


def with_moves(case: CaseFile, moves: Sequence[Move]) -> CaseFile:
    keys: dict[str, object] = {"moves": [move_text(case, move) for move in moves] or None}
    if not moves and case.question and case.question.kind == "allowed":
        keys["question"] = None  # It is about the last move.
    return changed(case, keys)


def add_move(draft: Draft, move: Move, place: int | None = None) -> Draft:
    """The move goes last, or at `place`, and the case runs on as far as it must."""
    moves = list(draft.case.told)
    moves.insert(len(moves) if place is None else place, move)
    draft = _extended(draft.with_case(with_moves(draft.case, moves)))
    if not move.card or _can_be_made(draft.case):
        return draft
    if move.verb == "plays" and (hand := Spot("hand", move.player)) in draft.case.left_out:
        # The case does not say what the hand holds, or how much.
        return _extended(draft.with_case(add_cards(draft.case, hand, move.card)))
    if given(draft.case, UNKNOWN_KEY) is None:
        # Only in a real deck can a search or a draw give a card that the case does not list.
        with suppress(InputError):
            if _can_be_made(real := changed(draft.case, {UNKNOWN_KEY: REST_OF_THE_DECK})):
                return draft.with_case(real)
    return draft


def remove_move(draft: Draft, place: int) -> Draft:
    """If the builder made the case run on for that move alone, it stops where it did before."""
    moves = list(draft.case.told)
    del moves[place]
    case = with_moves(draft.case, moves)
    if until := draft.until_before:
        case = changed(case, {"until": None if until == UNTIL[0] else until})
    bare = draft.with_case(case)
    return _extended(bare) if until else bare


def _can_be_made(case: CaseFile) -> bool:
    return len(furthest_line(case).kinds) == len(case.moves)


def played_into(case: CaseFile, place: int, player: str) -> CaseFile:
    """The case with the card of the move at `place` played into that player's Stable."""
    moves = list(case.told)
    moves[place] = moves[place]._replace(other=player or None)
    return with_moves(case, moves)


def _extended(draft: Draft) -> Draft:
    """The draft with `until: moves`, if a move comes after the point where its case stops."""
    if _can_be_made(draft.case):
        return draft
    case = changed(draft.case, {"until": "moves"})
    if not _can_be_made(case):
        refused = judge(draft.case).refused
        if not refused or not refused.past_the_stop:
            return draft
    return replace(draft, case=case, until_before=draft.until_before or draft.case.until)
