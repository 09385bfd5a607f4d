"""A case whose blank unknown cards are taken for real ones, so that it can be played to the end."""

from __future__ import annotations

from dataclasses import replace

from uu_explore.cases.model import CaseFile
from uu_explore.cases.unknown.deck import DECK, deck_words, is_real, unnamed_cards, with_real_deck
from uu_explore.core.errors import InputError
from uu_explore.core.machine import UNKNOWN
from uu_explore.core.words import counted


def made_real(case: CaseFile) -> CaseFile:
    """As with `unknown: rest of the deck`, but the case may name cards that its deck lacks."""
    rules, position = case.rules, case.position
    if is_real(position) or not any(UNKNOWN in cards for cards in position.cards.values()):
        return case
    fill = [DECK] if not case.sizes_deck else []
    moved = (move.card for move in case.moves if move.card)
    position = with_real_deck(rules, position, (), moved, fill)
    unknown = sum(cards.count(UNKNOWN) for cards in position.cards.values())
    if unknown > (left := unnamed_cards(rules, position).total()):
        raise InputError(
            f"the unknown cards cannot be dealt: the case has {unknown} of them, and "
            f"{deck_words(rules, position)} has only {counted(left, 'card')} besides.",
            case.file or None,
        )
    return replace(case, position=position)
