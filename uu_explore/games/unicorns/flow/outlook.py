"""What cannot happen from a position on, and which cards nothing to come can tell apart."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from functools import cached_property, lru_cache
from typing import Any

from uu_explore.core.machine import Machine
from uu_explore.core.outlook import Horizon, Outlook, Range
from uu_explore.core.table import Spot
from uu_explore.games.unicorns.cards.model import GROUPS, Act
from uu_explore.games.unicorns.cards.verbs import STABLE_VERBS, TRAITS
from uu_explore.games.unicorns.flow.masks import EVERY_CARD, Masks, cards_of, mask_of, weight
from uu_explore.games.unicorns.flow.reach import Reach, Start
from uu_explore.games.unicorns.flow.under_way import may_add_plays, start_of
from uu_explore.games.unicorns.picking.declare import PickTarget
from uu_explore.games.unicorns.state.deck import deck_size
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.pending import NO_CARD
from uu_explore.games.unicorns.state.queries import with_effects_waiting
from uu_explore.games.unicorns.state.zones import HAND, STABLE

_LOOSE_PICKS = ("top card", "pull", "choose", "search", "peek", "hand limit")
"""The questions whose answers are cards outside the Stables."""
_MANY_PICKS = 3
"""An effect with fewer picks in Stables is tried on every card, so that each can be named."""

_masks_of = lru_cache(maxsize=8)(Masks)


def outlook_of(m: Unicorns, horizon: Horizon, earlier: Outlook | None) -> Outlook:
    masks = _masks_of(m.faces)
    start = start_of(m, masks, horizon)
    if start is None:
        return Outlook()
    if isinstance(earlier, _Outlook) and earlier.start == start:
        return earlier
    return _Outlook(m.copy(), start, horizon)


class _Outlook(Outlook):
    """Most questions need no outlook, so its reach is worked out only when it is asked for."""

    def __init__(self, m: Unicorns, start: Start, horizon: Horizon) -> None:
        self._m, self.start, self._horizon = m, start, horizon

    @cached_property
    def reach(self) -> Reach:
        return Reach(self._m, _masks_of(self._m.faces), self.start)

    @cached_property
    def _is_bounded(self) -> bool:
        return self.reach.complete and not may_add_plays(self._m, self.reach, self._horizon)

    @cached_property
    def _decks_out(self) -> bool:
        return not self._is_bounded or self.reach.taken_from_deck >= deck_size(self._m)

    @cached_property
    def _contenders(self) -> list[int]:
        return [
            seat
            for seat in range(self._m.seats)
            if self._decks_out or self.score(seat).most >= self.reach.least_goal(seat)
        ]

    @property
    def may_end(self) -> bool:
        return bool(self._contenders)

    def may_win(self, seat: int) -> bool:
        return seat in self._contenders

    def score(self, seat: int) -> Range:
        if not self._is_bounded:
            return Range()
        m, reach = self._m, self.reach
        leaving = cards_of(reach.leaving[STABLE[seat]] & reach.held[STABLE[seat]])
        least = m.stables[seat].unicorns - sum(weight(m.faces[card]) for card in leaving)
        most = reach.most_unicorns(seat) - reach.sure_losses(seat)
        return Range(0 if reach.is_transformed(seat) else max(least, 0), most)

    def copies(self, spot: Spot, card: str | None) -> Range:
        if not self._is_bounded:
            return Range()
        m, reach = self._m, self.reach
        zone = next((zone for zone in range(len(m.zones)) if m.spot(zone) == spot), None)
        if zone is None:
            return Range(0, 0)
        named = EVERY_CARD if card is None else reach.masks.named(card)
        staying = reach.held[zone] & ~reach.leaving[zone]
        return Range((staying & named).bit_count(), (reach.may_hold(zone) & named).bit_count())

    def likeness(self, m: Machine, answer: Any) -> tuple[int, Hashable] | None:
        assert isinstance(m, Unicorns) and m.asking is not None
        ask, place = m.asking, None
        if ask.kind in _LOOSE_PICKS:
            card = answer
        elif not isinstance(ask, PickTarget) or answer.card == NO_CARD:
            return None
        elif answer.zone == HAND[answer.seat]:
            card = answer.card
        else:
            card, place = answer.card, self._place_in_stable(m, ask, answer.card, answer.node)
            if place is None:
                return None
            place = place, answer.zone, answer.node
        if not self._is_bounded or self._particular >> card & 1 or card in with_effects_waiting(m):
            return None
        found = frozenset(act for act, each in m.found if each == card)
        filters = self._loose_filters if place is None else self._filters
        return card, (place, m.claims.get(card), found, *(each >> card & 1 for each in filters))

    def _place_in_stable(self, m: Unicorns, ask: PickTarget, card: int, act: Act) -> Hashable:
        """What a card in a Stable is to the effects to come; None if it is like no other."""
        face = m.faces[card]
        made = sum(
            pick.card != NO_CARD and pick.zone == STABLE[pick.seat] for pick in ask.job.picks
        )
        picks = made + sum(need.kind in ("stable", "gate") for need in ask.needs)
        # A tie-break counts the letters of names.
        if picks < _MANY_PICKS or face.statics or self._decks_out or len(self._contenders) > 1:
            return None
        to_a_pile = TRAITS[act.verb].window == "removal" and not self._piles_matter
        if face.unicorn and to_a_pile and not self._types_matter:
            return face.kind.never
        return face.type

    @cached_property
    def _particular(self) -> int:
        """The cards whose own effects may happen, or that may enter a Stable from outside."""
        reach = self.reach
        effects = (*reach.start.effects, *reach.triggered)
        return mask_of(effect.card for effect in effects) | reach.brought

    @cached_property
    def _loose_filters(self) -> list[int]:
        return self._masks_for(act for act in self.reach.acts if act.verb not in STABLE_VERBS)

    @cached_property
    def _filters(self) -> list[int]:
        return self._masks_for(self.reach.acts)

    def _masks_for(self, acts: Iterable[Act]) -> list[int]:
        return list({self.reach.masks.matching(act.cards) for act in acts})

    @cached_property
    def _piles_matter(self) -> bool:
        reads = (act.pile or act.verb == "shuffle into the deck" for act in self.reach.acts)
        return self._horizon.pile_sizes or self._m.settings.reshuffle or any(reads)

    @cached_property
    def _types_matter(self) -> bool:
        """Whether a card that may be in a Stable tells Baby, Basic and Magical Unicorns apart."""
        m, reach = self._m, self.reach
        kinds: set[str] = set()
        for seat in range(m.seats):
            for face in {m.faces[card] for card in cards_of(reach.in_force(seat))}:
                for static in face.statics:
                    kinds.update(GROUPS.get(static.subject, ()), static.words)
                    kinds.update(static.condition.kinds if static.condition else ())
                for ability in face.abilities:
                    kinds.update(GROUPS.get(ability.among, ()), ability.kinds)
                    kinds.update(ability.condition.kinds if ability.condition else ())
                    kinds.update(ability.threshold.kinds if ability.threshold else ())
        for act in reach.acts:
            kinds.update(act.cards.for_each or (), act.threshold.kinds if act.threshold else ())
        for effect in reach.triggered:
            kinds.update(GROUPS.get(effect.ability.among, ()), effect.ability.kinds)
        usual = m.settings.babies_change_stables and m.settings.revision > 1
        return not (usual and kinds.isdisjoint(("baby", "basic", "magical")))
