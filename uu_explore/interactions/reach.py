"""Which cards an action could reach, and what it would do to them, with no table in view."""

from __future__ import annotations

from uu_explore.games.unicorns.cards.model import (
    A_STABLE,
    ANOTHER_HAND,
    GROUPS,
    HAND,
    NURSERY_PILE,
    OWNERS_HAND,
    THIS_CARD,
    Act,
    Face,
)
from uu_explore.games.unicorns.cards.verbs import TRAITS, destination, origin
from uu_explore.games.unicorns.state.queries import stops

_HANDS = (HAND, OWNERS_HAND, ANOTHER_HAND)
_UNICORNS = frozenset({"baby", "basic", "magical", "diamond", "ultimate"})


def events_of(act: Act) -> frozenset[str]:
    """What an action does, in the words that triggers wait for."""
    events = {act.verb, TRAITS[act.verb].window} - {""}
    if origin(act) == A_STABLE:
        events.add("leave")
    if destination(act) == A_STABLE and act.verb != "play":
        events.add("enter")
    return frozenset(events - {"play"})


def hand_changes(act: Act) -> frozenset[bool]:
    """Whether an action can make a hand larger (True), smaller (False), or either."""
    source = origin(act)
    grows = act.keep > 0 if act.verb == "peek at" else destination(act) in _HANDS
    lasting = act.verb == "discard" or not act.cards.found_by
    shrinks = (source in _HANDS and lasting) or HAND in act.words
    return frozenset([True] * grows + [False] * shrinks)


def can_target(act: Act, face: Face) -> bool:
    """Whether `face` stays in a Stable, and is of a kind that the action picks."""
    return not act.cards.this and "stays" in face.tags and act.cards.matches(face)


def reaches(actor: Face, act: Act, face: Face) -> bool:
    """Whether the `actor` card's action can both target `face` and take effect on it."""
    if not can_target(act, face) or act.verb in face.kind.never:
        return False
    if "leave" not in events_of(act):
        return face.type != "diamond" and (act.pile == NURSERY_PILE) == (face.type == "baby")
    own = (s for s in face.statics if s.kind == "immune" and s.subject == THIS_CARD)
    return not any(stops(static, act.verb, actor) for static in own)


def touches(actor: Face, act: Act, kinds: tuple[str, ...]) -> bool:
    """Whether an action can be about a card of these kinds; with none, any card."""
    if act.cards.this:
        return is_of(actor, kinds)
    own = ("baby",) if act.pile == NURSERY_PILE else act.cards.kinds
    return (
        not own or not kinds or not _with_unicorn_types(own).isdisjoint(_with_unicorn_types(kinds))
    )


def threatens(actor: Face, act: Act, guard: Face, group: str) -> bool:
    """Whether the `actor` card's action can affect the `group` that `guard` protects."""
    return (
        can_target(act, guard) if group == THIS_CARD else touches(actor, act, GROUPS.get(group, ()))
    )


def is_of(face: Face, kinds: tuple[str, ...]) -> bool:
    """Whether the card is of any of these kinds; with none, whether it stays in a Stable."""
    return not face.tags.isdisjoint(kinds or ("stays",))


def are_unicorns(kinds: tuple[str, ...]) -> bool:
    """Whether any of these kinds is a Unicorn."""
    return not _with_unicorn_types(kinds).isdisjoint(_UNICORNS)


def _with_unicorn_types(kinds: tuple[str, ...]) -> frozenset[str]:
    return frozenset(kinds) | (_UNICORNS if "unicorn" in kinds else frozenset())
