"""What a reader of a verdict should know about the case behind it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from uu_explore.cases.house import house_note
from uu_explore.cases.model import CaseFile
from uu_explore.cases.unknown.deck import is_real
from uu_explore.cases.unknown.watching import WatchedScript
from uu_explore.cases.zones import zone_name
from uu_explore.core.machine import REAL_DECK, REST_OF_THE_DECK, UNKNOWN
from uu_explore.core.questions import Refusal
from uu_explore.core.table import Spot
from uu_explore.core.words import counted, listed, with_copies

BLANK_HANDS = (
    "Unknown cards in a hand are taken to do nothing. To count them, set unknown cards "
    f"to '{REST_OF_THE_DECK}'."
)
BLANK_DECK = (
    "By default the rest of the deck is unknown cards, which do nothing. If they matter, "
    f"name them under 'deck', or add '{REAL_DECK}'."
)


def notes_on(case: CaseFile, relied_on: int, refusal: Refusal | None) -> tuple[str, ...]:
    """Warnings that house rules, extra copies of a card, or defaults shaped the verdict."""
    house = [house_note(case.house)] if case.house else []
    return (
        *house,
        *_extra_copies(case),
        *_unknown_cards(case, refusal),
        *_defaults(case, relied_on, refusal),
    )


def blank_hands_note(case: CaseFile, watch: WatchedScript | None) -> Iterator[str]:
    """That a hand's unknown cards did nothing, if a real card there could have been played."""
    if rests_on_blank_hands(case, watch):
        yield BLANK_HANDS


def rests_on_blank_hands(case: CaseFile, watch: WatchedScript | None) -> bool:
    """Whether a real card in place of a hand's blank one could have been played, or been read."""
    if watch is None or not _has_blanks(case):
        return False
    return bool(watch.first("response", "play") or blank_card_read(case, watch))


def blank_card_read(case: CaseFile, watch: WatchedScript | None) -> str:
    """A clause on what turned on a blank card's face, for a player who holds one; or nothing."""
    hands = [case.position.cards.get(Spot("hand", each), ()) for each in case.position.players]
    doubts = watch.doubts if watch and _has_blanks(case) else ()
    return next((it.words for it in doubts if it.kind == "read" and UNKNOWN in hands[it.seat]), "")


def _has_blanks(case: CaseFile) -> bool:
    # A written answer is about the cards that its case names.
    return not (is_real(case.position) or case.answer)


def _extra_copies(case: CaseFile) -> Iterator[str]:
    catalogue, is_usual = (
        case.rules.catalogue(),
        case.rules.has_usual_base and not case.rules.copies,
    )
    named = Counter(name for cards in case.position.cards.values() for name in cards)
    for name, copies in named.items():
        if name in catalogue and (copies > catalogue[name].copies or not is_usual):
            boxed, more = case.rules.boxed(name)
            if copies > boxed + more:
                held = f"the boxes hold {boxed + more}" if more else f"the box holds {boxed}"
                held = f"the deck has {boxed}" if name in case.rules.copies else held
                noun = "copies" if copies > 1 else "copy"
                yield f"The case has {copies} {noun} of {name}, and {held}."


def _unknown_cards(case: CaseFile, refusal: Refusal | None) -> Iterator[str]:
    """Why no unknown card could be the one that a refused move lacks."""
    if refusal is None or refusal.lacking is None:
        return
    spot = case.start.spot(refusal.lacking)
    written, named = (Counter(each.cards.get(spot, ())) for each in (case.written, case.position))
    if written[UNKNOWN] and not named[UNKNOWN]:
        yield (
            f"There {'is' if written[UNKNOWN] == 1 else 'are'} only "
            f"{counted(written[UNKNOWN], 'unknown card')} in {zone_name(spot)}, and the moves "
            f"have already named {listed(with_copies((named - written).elements()))}."
        )
    elif named[UNKNOWN] and spot.player:
        yield (
            f"The unknown cards in {zone_name(spot)} do nothing until a move names one, as in "
            f"'{spot.player} picks CARD'."
        )


def _defaults(case: CaseFile, relied_on: int, refusal: Refusal | None) -> Iterator[str]:
    start = case.start
    if refusal:
        zones = [] if refusal.lacking is None else [refusal.lacking]
    else:
        zones = [zone for zone in range(len(start.zones)) if relied_on >> zone & 1]
    spots = [spot for spot in map(start.spot, zones) if spot in case.left_out]
    if empty := [zone_name(spot) for spot in spots if spot.zone != "deck"]:
        they = "it starts" if len(empty) == 1 else "they start"
        yield (
            f"The case leaves out {listed(empty)}, so by default {they} empty. Cards there could "
            "change the result."
        )
    if Spot("deck") in spots:
        yield BLANK_DECK
