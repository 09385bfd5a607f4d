"""The card map of a deck, and positions in which a path through it could be a real chain."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import TYPE_CHECKING

from uu_explore.core.ruleset import Ruleset
from uu_explore.games.unicorns.cards.model import Face, acts_of
from uu_explore.interactions.filler_cards import filler_cards
from uu_explore.interactions.positions import openings, useful_spots
from uu_explore.interactions.relations import effect_triggers, may_repeat_itself
from uu_explore.interactions.trial_position import Placed, TrialPosition

if TYPE_CHECKING:
    import networkx as nx

_HANDS = range(3, 8)
"""A longer chain has more costs to pay, so its players get more cards."""


def card_map(rules: Ruleset, copies: Mapping[str, int]) -> nx.DiGraph[str]:
    """An edge runs from a card to each that its effect could trigger, going by their texts."""
    import networkx as nx

    faces = [face for face in _faces(rules, [*copies]) if face.abilities]
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from((face.name, {"acts": len(acts_of(face))}) for face in faces)
    graph.add_edges_from(
        (source.name, target.name)
        for source, target in product(faces, repeat=2)
        if (source is not target or copies[source.name] > 1) and effect_triggers(source, target)
    )
    graph.add_edges_from((face.name, face.name) for face in faces if may_repeat_itself(face))
    return graph


def first_positions(rules: Ruleset, name: str) -> Iterator[TrialPosition]:
    """Those in which this card starts the play."""
    (face,) = _faces(rules, [name])
    for start in openings(rules, face):
        moves = (start.move,) if start.move else ()
        bare = TrialPosition(rules, (), start.phase, moves, name)
        yield from _filled(bare, [Placed(name, start.spot)])


def extended(trial: TrialPosition, name: str) -> Iterator[TrialPosition]:
    """The position with one more card, wherever the effect of its last card could reach it."""
    placed = [each for each in trial.cards if not each.filler]
    last, face = _faces(trial.rules, [placed[-1].card, name])
    for spot in useful_spots(face, [last]):
        yield from _filled(trial, [*placed, Placed(name, spot)])


def _filled(trial: TrialPosition, placed: Sequence[Placed]) -> Iterator[TrialPosition]:
    rules, names = trial.rules, tuple(each.card for each in placed)
    faces = _faces(rules, names)
    counts = any(a.threshold and a.threshold.in_hand for face in faces for a in face.abilities)
    usual = _HANDS[min(len(names) // 2, len(_HANDS) - 1)]
    for hand in (0, 1, usual) if counts else (usual,):
        cards = (*placed, *filler_cards(rules, placed, faces, hand))
        yield TrialPosition(rules, cards, trial.phase, trial.moves, trial.lead, names)


def _faces(rules: Ruleset, names: Sequence[str]) -> list[Face]:
    catalogue = rules.catalogue()
    return [face for name in names if isinstance(face := catalogue[name], Face)]
