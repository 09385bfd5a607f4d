"""The engine's own answer, for cards that no stored ruling covers together."""

from __future__ import annotations

from collections.abc import Sequence

from uu_explore.asking.boxes import rules_in
from uu_explore.asking.index import DIAMOND, UNICORNS, UNOCORNS, Index
from uu_explore.asking.search import SearchResult
from uu_explore.asking.terms import stem
from uu_explore.games.registry import ruleset
from uu_explore.interactions.model import Scene
from uu_explore.interactions.relations import relations
from uu_explore.interactions.scenes import pile_scenes, scenes_for

_STOPS = ("block", "stop", "cancel", "counter", "beat", "send", "reflect")
_ONTO = frozenset(("on", "onto", "after", *_STOPS, *(f"{word}s" for word in _STOPS)))
_PLAYING = frozenset(map(stem, (*_ONTO, "play", "put", "stack", "match", "answer", "top")))
"""Without one of these, a question is not about playing one card on the other."""


def computed_scenes(
    found: SearchResult, named: Sequence[str], index: Index
) -> tuple[str, list[Scene]]:
    """The id of the game that fits the `named` cards, and their scenes in it."""
    if found.reading.family == UNOCORNS:
        if len(found.reading.terms) > 2 and _PLAYING.isdisjoint(map(stem, found.reading.words)):
            return UNOCORNS, []
        played, top = (index.kinds.get(name, [name]) for name in _played_and_top(found))
        return UNOCORNS, pile_scenes(ruleset(UNOCORNS), played, top)
    of_diamond = any(index.entry("card", name).game == DIAMOND for name in named)
    game = DIAMOND if of_diamond or found.game == DIAMOND else UNICORNS
    return game, scenes_for(rules_in(index.box, game), named)


def are_bystanders(game: str, these: Sequence[str], others: Sequence[str]) -> bool:
    """Whether none of `these` cards triggers, blocks or changes any of the `others`."""
    if game == UNOCORNS:
        return False
    cards = ruleset(game).catalogue()
    return not any(any(relations(cards[one], cards[other])) for one in these for other in others)


def _played_and_top(found: SearchResult) -> tuple[str, str]:
    """The card that is played, and the one beneath it.

    “A on B” and “A stops B” play A. Otherwise cards are named in the order of their play.
    """
    reading = found.reading
    first, second = reading.cards
    start, stop = (
        next(m.place for m in reading.mentions if m.term[1:] == c) for c in reading.cards
    )
    between = reading.words[start:stop]
    return (second, first) if _ONTO.isdisjoint(between) else (first, second)
