"""The positions worth trying for some cards of Unstable Unicorns. No card is known by name."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from uu_explore.core.machine import UNKNOWN
from uu_explore.core.questions import Move
from uu_explore.core.ruleset import Ruleset
from uu_explore.core.table import Spot
from uu_explore.games.unicorns.cards.filters import is_dealt
from uu_explore.games.unicorns.cards.model import THIS_CARD, Either, Face, acts_of, clauses_in
from uu_explore.interactions.filler_cards import (
    STABLED,
    filler_cards,
    plain_unicorn,
    simplest_card_that,
    zones_searched_by,
)
from uu_explore.interactions.trial_position import ADA, BO, Placed, TrialPosition

_OVER_ANY_LIMIT = 8
_HANDS = (3, 2, 1)
"""The size of a hand; the smaller ones only for a card that waits for an empty hand."""
_AWAITED_VERBS = ("destroy", "sacrifice", "steal", "draw", "discard")
_HAND, _STABLE = Spot("hand", ADA), Spot("stable", ADA)


class Opening(NamedTuple):
    """One way for a card to start the play: where it is, the phase, and any move."""

    face: Face
    spot: Spot
    phase: str
    move: Move | None = None


def positions(rules: Ruleset, names: Sequence[str]) -> Iterator[TrialPosition]:
    """Positions that hold all the named cards. One name will do.

    First come those in which one of the cards starts the play, and then those in which a plain card
    sets them off.
    """
    faces = [face for name in names if isinstance(face := rules.catalogue()[name], Face)]
    for lead in faces:
        others = [face for face in faces if face is not lead]
        for start in openings(rules, lead):
            aim = tuple(face.name for face in others)
            spared = [()] if any(map(_can_save_another, others)) else []
            yield from _arrangements(rules, start, others, [*spared, aim])
    orders = [tuple(names[first:]) + tuple(names[:first]) for first in range(len(names))]
    aims = [order for order, face in zip(orders, faces, strict=True) if face.unicorn]
    # A card that waits for something to happen to another needs a spare one to be hit.
    guards = any(each.among != THIS_CARD for face in faces for each in face.abilities)
    for cause in {
        cause.name: cause for face in faces for cause in _cards_that_set_off(rules, face)
    }.values():
        if cause.name not in names:
            yield from _arrangements(
                rules, _played(cause), faces, [*aims, ()] if guards or not aims else aims
            )


def _can_save_another(face: Face) -> bool:
    """Whether it is a Unicorn that can be lost in another's place."""
    return face.unicorn and any(
        a.when == "instead" and a.among != THIS_CARD for a in face.abilities
    )


def _played(face: Face) -> Opening:
    into = BO if "downgrade" in face.tags else None
    return Opening(face, _HAND, "action", Move(ADA, "plays", face.name, into))


def _response_occasions(face: Face) -> list[str]:
    """The occasions on which it can be played out of turn."""
    return [event for each in face.abilities if each.when == "answer" for event in each.events]


def openings(rules: Ruleset, face: Face) -> Iterator[Opening]:
    """The ways in which a card can start the play."""
    if any(each.when == "turn start" for each in face.abilities):
        yield Opening(face, _STABLE, "beginning")
    if any("turn" in occasion for occasion in _response_occasions(face)):
        yield Opening(face, Spot("hand", BO), "beginning")
    limits = any(static.kind == "hand limit" for static in face.statics)
    if limits or any(each.when == "turn end" for each in face.abilities):
        yield Opening(face, _STABLE, "end")
    if face.type == "diamond" and "vault" in rules.reserves:
        yield Opening(face, Spot("vault"), "diamond", Move(ADA, "rolls", word="1"))
    elif is_dealt(face) and (face.tags & STABLED or not _response_occasions(face)):
        yield _played(face)


def _cards_that_set_off(rules: Ruleset, face: Face) -> Iterator[Face]:
    """Plain cards whose play does something that this card waits for, or forbids."""
    waits = {word for each in face.abilities if each.when != "self" for word in each.events}
    waits |= {word for each in face.abilities for word in each.events if word != "enter"}
    waits |= {word for static in face.statics for word in static.words}
    waits |= set(face.kind.never)
    hides = any(static.kind in ("pandas", "blank") for static in face.statics)
    if waits & {"leave", "removal", "magic"} or face.type == "baby" or hides:
        waits.add("destroy")
    found = [simplest_card_that(rules, verb) for verb in _AWAITED_VERBS if verb in waits]
    counts = any(each.threshold for each in face.abilities)
    if counts or waits & {"play", "enter", "basic"} or not (found or face.abilities):
        found.append(plain_unicorn(rules))
    yield from filter(None, found)


def useful_spots(face: Face, beside: Sequence[Face]) -> list[Spot]:
    """Where a card could matter, the other player's side first."""
    zone = "stable" if face.tags & STABLED else "hand"
    spots = (
        [Spot(zone, BO), Spot(zone, ADA)] if zone == "stable" or _response_occasions(face) else []
    )
    acts = (act for other in beside for act in acts_of(other))
    for act in acts if is_dealt(face) else ():
        if act.cards.matches(face):
            kept = ("stable", "hand") if act.cards.any_card or act.cards.found_by else ("stable",)
            spots += [spot for spot in zones_searched_by(act) if spot.zone not in kept]
    return list(dict.fromkeys(spots)) or [Spot("hand", BO)]


def _arrangements(
    rules: Ruleset, start: Opening, others: Sequence[Face], aims: Sequence[tuple[str, ...]]
) -> Iterator[TrialPosition]:
    """A position for each placing of the `others`, each order of `aims`, and each mode."""
    faces = [start.face, *others]
    moves = (start.move,) if start.move else ()
    full = [Placed(UNKNOWN, _HAND)] * _OVER_ANY_LIMIT if start.phase == "end" else []
    parts = (part for face in faces for a in face.abilities for part in clauses_in(a.effect))
    modes = max((len(part.modes) for part in parts if isinstance(part, Either)), default=1)
    empties = any(a.threshold and a.threshold.in_hand for face in faces for a in face.abilities)
    seatings = product(
        *(useful_spots(f, [each for each in faces if each is not f]) for f in others)
    )
    for spots, hand in product(seatings, _HANDS if empties else _HANDS[:1]):
        placed = [Placed(f.name, spot) for f, spot in zip(faces, (start.spot, *spots), strict=True)]
        cards = (*placed, *full, *filler_cards(rules, placed, faces, hand))
        for order, mode in product(aims, range(1, modes + 1)):
            yield TrialPosition(rules, cards, start.phase, moves, start.face.name, order, mode=mode)
