"""Filler cards: the plainest that give an effect something to work on."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from uu_explore.core.machine import UNKNOWN
from uu_explore.core.ruleset import Ruleset
from uu_explore.core.table import Spot
from uu_explore.games.unicorns.cards.filters import bans_neighs, is_dealt
from uu_explore.games.unicorns.cards.model import DISCARD_PILE, NURSERY_PILE, Act, Face, acts_of
from uu_explore.games.unicorns.cards.read_sets import BASE_SET
from uu_explore.games.unicorns.cards.verbs import STABLE_VERBS, TESTS
from uu_explore.interactions.trial_position import ADA, BO, Placed

STABLED = frozenset({"unicorn", "upgrade", "downgrade"})

_MOST_COPIES = 4
_USUAL_GOAL = 7


def is_plain(face: Face) -> bool:
    """Whether the card has no effect at all."""
    return not face.abilities and not face.statics


def is_instant(rules: Ruleset, name: str) -> bool:
    """Whether the card is played in response to something."""
    face = rules.catalogue().get(name)
    return isinstance(face, Face) and any(each.when == "answer" for each in face.abilities)


def has_no_effect(rules: Ruleset, name: str) -> bool:
    face = rules.catalogue().get(name)
    return isinstance(face, Face) and is_plain(face)


def is_continuous(rules: Ruleset, name: str) -> bool:
    """Whether the card has an effect that lasts while it is in a Stable."""
    face = rules.catalogue().get(name)
    return isinstance(face, Face) and bool(face.statics)


def stand_in_for(rules: Ruleset, name: str, present: Sequence[str]) -> str:
    """A plain Unicorn, not among `present`, to replace a Unicorn that has an effect, if any."""
    face = rules.catalogue()[name]
    plain = plain_unicorn(rules, present)
    replaced = isinstance(face, Face) and face.unicorn and face.type != "basic"
    return plain.name if plain and replaced else ""


def plain_unicorn(rules: Ruleset, but: Sequence[str] = ()) -> Face | None:
    """A Unicorn of the deck that has no effect, and is not named in `but`."""
    return plainest(rules, lambda face: face.unicorn and is_plain(face) and is_dealt(face), but)


@lru_cache(maxsize=8)
def _by_plainness(rules: Ruleset) -> list[Face]:
    def complexity(face: Face) -> tuple[bool, bool, bool, int]:
        intrudes = any(static.kind != "open hand" for static in face.statics)
        intrudes |= not all(each.optional for each in face.abilities)
        return face.set != BASE_SET, not is_dealt(face), intrudes, len(face.text)

    return sorted(
        (face for face in rules.catalogue().values() if isinstance(face, Face)), key=complexity
    )


def plainest(rules: Ruleset, fits: Callable[[Face], bool], but: Sequence[str] = ()) -> Face | None:
    """The simplest card that `fits` and is not named in `but`; None if there is none."""
    return next((f for f in _by_plainness(rules) if f.name not in but and fits(f)), None)


@lru_cache(maxsize=64)
def simplest_card_that(rules: Ruleset, verb: str) -> Face | None:
    """The simplest card that does `verb` to another player's Unicorn as soon as it is played."""

    def does(face: Face) -> bool:
        at_once = all(a.when == "played" or a.events == ("enter",) for a in face.abilities)
        acts = [act for act in acts_of(face) if act.verb == verb and not act.cards.this]
        reaches = any(act.cards.kinds in ((), ("unicorn",)) for act in acts)
        return at_once and reaches and is_dealt(face) and not face.statics

    found = [face for face in _by_plainness(rules) if does(face) and face.set == BASE_SET]
    return min(found, key=lambda face: (len(acts_of(face)), face.unicorn), default=None)


def filler_cards(
    rules: Ruleset, placed: Sequence[Placed], faces: Sequence[Face], hand: int
) -> list[Placed]:
    """The cards to add, so that every effect of `faces` has something to work on.

    `placed` says where each of `faces` is, the card that starts the play first. Each player gets
    `hand` unknown cards.
    """
    names = [face.name for face in faces]
    unicorn = plain_unicorn(rules)
    assert unicorn is not None
    wanted: dict[tuple[str, Spot], int] = {}

    def want(card: str, spot: Spot, copies: int) -> None:
        wanted[card, spot] = max(copies, wanted.get((card, spot), 0))

    for player in (ADA, BO):
        want(unicorn.name, Spot("stable", player), 1)
        want(UNKNOWN, Spot("hand", player), hand)
    for act in (act for face in faces for act in acts_of(face)):
        fitting = (
            unicorn if act.cards.matches(unicorn) else plainest(rules, act.cards.matches, names)
        )
        for spot in zones_searched_by(act) if fitting else ():
            assert fitting is not None
            fits = fitting.tags & STABLED if spot.zone == "stable" else is_dealt(fitting)
            if fits and not (spot.zone == "hand" and act.cards.any_card):
                want(fitting.name, spot, min(act.cards.amount or 1, _MOST_COPIES))
    holders = {
        p.spot.player for face, p in zip(faces[1:], placed[1:], strict=True) if bans_neighs(face)
    }
    shielded = {
        p.spot for face, p in zip(faces[1:], placed[1:], strict=True) if _is_unanswerable(face)
    }
    answerer = ADA if placed[0].spot == Spot("hand", BO) else BO
    wants_one = answerer in holders or any(spot.player != answerer for spot in shielded)
    wants_one &= not any("neigh" in face.tags for face in faces)
    if wants_one and (neigh := plainest(rules, lambda face: "neigh" in face.tags)):
        want(neigh.name, Spot("hand", answerer), 1)
    for face, (_, spot, _) in zip(faces, placed, strict=True):
        if spot.player and (below := _unicorns_just_below_threshold(face)):
            stable = Spot("stable", spot.player)
            there = sum(f.unicorn and p.spot == stable for f, p in zip(faces, placed, strict=True))
            want(unicorn.name, stable, below - there)
    return [Placed(card, spot, True) for (card, spot), n in wanted.items() for _ in range(n)]


def _unicorns_just_below_threshold(face: Face) -> int:
    """The Unicorn count at which one more makes `face` act or bar a win; 0 if there is none."""
    limits = [each.threshold for each in face.abilities if each.threshold]
    near_goal = [_USUAL_GOAL - 1 for static in face.statics if static.kind == "cannot win"]
    return max([limit.number for limit in limits if not limit.in_hand] + near_goal, default=0)


def _is_unanswerable(face: Face) -> bool:
    return any(each.kind == "unanswerable" for each in face.statics)


def zones_searched_by(act: Act) -> Iterator[Spot]:
    """The zones in which an action looks for its cards."""
    if act.cards.this or act.pile == NURSERY_PILE or act.verb == "draw":
        return
    if act.cards.found_by and act.cards.found_by.verb == "draw":
        yield Spot("deck")
    elif act.pile == DISCARD_PILE:
        yield Spot("discard")
    elif act.verb.startswith("search"):
        yield Spot("deck")
    else:
        zone = "stable" if act.verb in (*STABLE_VERBS, *TESTS) else "hand"
        yield from (Spot(zone, player) for player in (BO, ADA))
