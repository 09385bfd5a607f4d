"""The rarer ideas that a game's cards use. A game without one never spends time looking for it."""

from __future__ import annotations

from functools import lru_cache

from uu_explore.games.unicorns.cards.model import YOU, Face
from uu_explore.games.unicorns.cards.verbs import TRAITS

DEEDS, ANY_TURN, FAR_WATCH, FAR_INSTEAD = "deed", "any turn", "far watch", "far instead"
OTHER_ANSWERS = "other answers"
"""A play can be answered by something that is no Neigh."""


INSTEAD_OF = {verb: f"instead of {verb}" for verb in TRAITS}


@lru_cache(maxsize=4096)
def stable_windows_of(face: Face) -> frozenset[str]:
    """The windows in which a card answers from the Stable."""
    answers = (each for each in face.abilities if each.when == "answer" and each.optional)
    return frozenset(ability.events[0] for ability in answers)


@lru_cache(maxsize=4096)
def features_of(face: Face) -> frozenset[str]:
    found = {OTHER_ANSWERS} if face.as_instant else set()
    for ability in face.abilities:
        if ability.when in (DEEDS, ANY_TURN):
            found.add(ability.when)
        elif ability.when == "watch" and ability.whose != YOU:
            found.add(FAR_WATCH)
        elif ability.when == "instead":
            found.update(
                map(INSTEAD_OF.__getitem__, ability.events), [FAR_INSTEAD] * (ability.whose != YOU)
            )
        elif ability.when == "answer":
            found.update([OTHER_ANSWERS] * (ability.events == ("play",) and face.type != "neigh"))
    return frozenset(found)
