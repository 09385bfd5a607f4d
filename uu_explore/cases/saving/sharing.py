"""A case's text for another reader, whose house rules may differ."""

from __future__ import annotations

from typing import Any

from uu_explore.cases.house import BASE
from uu_explore.cases.model import CaseFile
from uu_explore.cases.reading.reader import parse_case
from uu_explore.cases.saving.rewriting import rewritten
from uu_explore.cases.saving.writer import case_data, every_option, to_yaml
from uu_explore.core.questions import SHOWS

_WRITTEN_FOR_ONE_VERDICT = {
    "answer": "answer", "authority": "authority", "source": "source", "expect": "claims",
}  # fmt: skip
"""Keys of the text, each with the field of `CaseFile` that holds it."""


def standalone_text(case: CaseFile) -> str:
    """The case's text with every option written in, so that any reader gets the same verdict.

    The case may have been changed since it was read, as for another reading of an option. Its
    text then gets the new moves, and loses the answer and claims that no longer belong to it.
    """
    text = case.text or to_yaml(case_data(case.rules, {}, case.position) | {"until": case.until})
    options = every_option(case.rules, case.options, len(case.position.players))
    box = {BASE: case.house[BASE]} if BASE in case.house else {}
    typed = parse_case(rewritten(text, box | {"options": options}), house={})
    keys: dict[str, Any] = {}
    if typed.moves != case.moves:
        shown = [move for move in typed.told if move.verb == SHOWS]
        keys["moves"] = [str(move) for move in (*case.moves, *shown)] or None
    for key, field in _WRITTEN_FOR_ONE_VERDICT.items():
        if getattr(typed, field) and not getattr(case, field):
            keys[key] = None
    return rewritten(typed.text, keys) if keys else typed.text
