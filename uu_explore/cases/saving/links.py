"""A case as a link, and the case in a link."""

from __future__ import annotations

from uu_explore.cases.house import BASE
from uu_explore.cases.model import CaseFile
from uu_explore.cases.reading.reader import CASE_KEYS, parse_case
from uu_explore.cases.saving.link_format import packed, unpacked
from uu_explore.cases.saving.rewriting import keys_in
from uu_explore.cases.saving.sharing import standalone_text
from uu_explore.cases.saving.writer import to_yaml
from uu_explore.core.errors import InputError


def link_to(case: CaseFile) -> str:
    """A link that gives any reader this case's verdict. Comments, tags and layout are left out."""
    keys = keys_in(standalone_text(case))
    keys.pop("tags", None)
    if case.rules.bases:
        keys[BASE] = case.rules.base
    # The usual order is the one that packs best.
    ordered = {key: keys.pop(key) for key in CASE_KEYS if key in keys} | keys
    return packed(to_yaml(ordered, compact=True))


def linked_case(link: str, base: str | None = None) -> CaseFile:
    """The case in a link. No house rule applies to it, and it can name no file."""
    text = unpacked(link)
    try:
        return parse_case(text, house={}, base=base)
    except InputError as problem:
        # A line number would point into text that the reader has never seen.
        raise InputError(f"the case in this link cannot be opened: {problem.cause}") from None
