"""Which box a question is about: the base that it names or implies, and whether it opts in."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from uu_explore.asking.index import AskedBox, Index
from uu_explore.asking.terms import words_in

if TYPE_CHECKING:
    from uu_explore.cases.custom_cards.sets import OwnSet
    from uu_explore.core.ruleset import Ruleset

USUAL_BASE = "second-edition"

_PLACE = "(?:deck|box|set|base|edition|expansion|pack)"
_BASES = {
    "first-edition": r"(?:first|1st|old|original)[ -]ed(?:ition|\b\.?)",
    USUAL_BASE: r"(?:second|2nd|new)[ -]ed(?:ition|\b\.?)",
    "control": rf"control (?:and|&) chaos(?: {_PLACE})?|control {_PLACE}",
    "chaos": rf"chaos {_PLACE}",
}
_EITHER = r"\b(?:first|1st)(?: ed\w*)? (?:or|and|vs) (?:the )?(?:second|2nd)\b"
_OPT_IN = r"nsfw(?: (?:expansion|pack|set|cards))?"
_LEAD = r"\b(?:(?:in|with|under|playing|using|on) )?(?:(?:the|a|my|our) )?"


def without_its_box(text: str) -> tuple[str, list[str], bool]:
    """The text with the words that name a box blanked; the bases named; and whether it opts in."""
    if re.search(_EITHER, text, re.IGNORECASE):
        return text, ["first-edition", USUAL_BASE], False
    named = []
    for name, pattern in (*_BASES.items(), ("", _OPT_IN)):
        text, times = re.subn(
            f"{_LEAD}(?:{pattern})(?: (?:box|rules|deck))?(?:'s)?",
            lambda match: " " * len(match[0]),
            text,
            flags=re.IGNORECASE,
        )
        named += [name] * bool(times)
    return text, [name for name in named if name], "" in named


def names_an_opt_in_card(text: str, index: Index) -> bool:
    """Some names are plain English too, so one counts only with its capitals, or alone."""
    said = words_in(text)
    return any(name.rstrip("!") in text or words_in(name) == said for name in index.opt_in_names)


def base_of(cards: Sequence[str], index: Index) -> str:
    """The base that these cards show the table to have; empty if they do not."""
    bases = [entry.base for entry in index.cards(cards) if entry.base]
    # The first edition changes what other cards do, so it settles the matter.
    return min(bases, key=list(_BASES).index, default="")


def rules_in(box: AskedBox, game: str, own: tuple[OwnSet, ...] = ()) -> Ruleset:
    from uu_explore.cases.custom_cards.sets import rules_with
    from uu_explore.games.registry import ruleset

    rules = rules_with(game, own if ruleset(game).takes_own_cards else ())
    return rules.with_base(box.base) if box.base and rules.bases else rules
