"""Every way in which a script's lines of play depend on its unknown cards being blank."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from uu_explore.analysis.odds import ODDS_UNKNOWN
from uu_explore.analysis.script import Branch
from uu_explore.cases.model import CaseFile
from uu_explore.cases.unknown.watching import WatchedScript, watched
from uu_explore.core.errors import InputError
from uu_explore.core.machine import UNKNOWN, Machine
from uu_explore.core.table import DECK_PARTS, Spot


@dataclass
class Influence:
    watch: WatchedScript
    late_responses: bool = False
    """Whether a player could answer with an unknown card that was in no hand at the start."""
    chosen: dict[Spot, str] = field(default_factory=dict)
    """The zones whose unknown cards end up no fair sample, each with the player who picked."""


def influence_on(case: CaseFile, limit: int, could_be: Sequence[str] | None = None) -> Influence:
    """`could_be` is as in `WatchedScript`. Raises InputError after `limit` branches."""
    start = case.start.copy()
    script = watched(case, start)
    if could_be is not None:
        script = replace(script, could_be=could_be)
    found = Influence(script)
    unknown = frozenset(card for card, face in enumerate(start.faces) if face.name == UNKNOWN)
    if not unknown:
        return found
    start.log = []
    hands = {z.seat: at for at, z in enumerate(start.layout) if z.name == "hand"}
    undealt = unknown.difference(*(start.zones[zone] for zone in hands.values()))
    waiting = [(script.begin(), 0, dict[int, str]())]
    seen: set[Hashable] = set()
    while waiting:
        m, used, picked = waiting.pop()
        branches = script.branches(m, used)
        if (key := (used, m.key(), frozenset(picked))) in seen:
            continue
        seen.add(key)
        if not branches and used == len(script.moves):
            found.chosen |= dict(_where(m, picked))
        doubt = case.rules.hidden_answer(m, script.could_be)
        if doubt and doubt.kind == "response" and all(each.used == used for each in branches):
            found.late_responses |= not undealt.isdisjoint(m.zones[hands[doubt.seat]])
        if (limit := limit - (len(branches) > 1) * len(branches)) < 0:
            raise InputError(ODDS_UNKNOWN)
        for branch in branches:
            fork = m.copy()
            fork.answer(branch.answer)
            waiting.append((fork, branch.used, _picked_after(m, branch, unknown, picked)))
    return found


def _picked_after(
    m: Machine, branch: Branch, unknown: frozenset[int], picked: dict[int, str]
) -> dict[int, str]:
    """The unknown cards that a choice has sorted: the one picked, and those passed over."""
    ask = m.asking
    assert ask is not None
    move = ask.option(m, branch.answer).move
    if move.card != UNKNOWN:
        return picked
    if ask.chance:
        # Any of the unknown cards may be the one that comes, so it is as sorted as they are.
        by = next((picked[card] for card in m.answers if card in picked), None)
        return picked if by is None else dict.fromkeys(unknown.intersection(m.answers), by) | picked
    zones: Sequence[tuple[int, ...]] = [
        cards
        for zone, cards in enumerate(m.zones)
        if m.spot(zone).player == move.other and m.spot(zone).zone not in DECK_PARTS
    ]
    among = (card for cards in zones if len(cards) > 1 for card in cards if card in unknown)
    return dict.fromkeys(among, move.player) | picked


def _where(m: Machine, picked: dict[int, str]) -> Iterator[tuple[Spot, str]]:
    """The zone of each picked card, as an outcome has it, with who picked."""
    for zone, cards in enumerate(m.zones if picked else ()):
        spot = m.spot(zone)
        for card in picked.keys() & cards:
            yield Spot("deck") if spot.zone in DECK_PARTS else spot, picked[card]
