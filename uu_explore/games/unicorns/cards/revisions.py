"""Which cards play differently under revision 1 of the rules. `revisions` lists the changes."""

from __future__ import annotations

from collections.abc import Iterator

from uu_explore.games.unicorns.cards.model import GROUPS, Face, Several, acts_of
from uu_explore.games.unicorns.cards.verbs import STABLE_VERBS


def changed_by_revision(face: Face) -> bool:
    """Whether a correction to the rules can change what this card does."""
    return (
        any(ability.leaves_empty_hand for ability in face.abilities)
        or any(isinstance(act.whose, Several) and act.whose.most is None for act in acts_of(face))
        or not {"basic", "magical"}.isdisjoint(_kinds_read_in_stables(face))
    )


def _kinds_read_in_stables(face: Face) -> Iterator[str]:
    """The kinds of card that this card counts, watches, guards or picks in a Stable."""
    for static in face.statics:
        yield from GROUPS.get(static.subject, ())
        if static.kind == "cannot win":
            yield from static.words
    for ability in face.abilities:
        yield from GROUPS.get(ability.among, ())
        if ability.threshold:
            yield from ability.threshold.kinds
    for act in acts_of(face):
        yield from act.cards.for_each or ()
        if act.threshold:
            yield from act.threshold.kinds
        if act.verb in STABLE_VERBS:
            yield from act.cards.kinds
