"""What an effect would be worth to one player at the table as it stands."""

from __future__ import annotations

from collections.abc import Sequence

from uu_explore.analysis.bots import worth
from uu_explore.analysis.bots.arithmetic import sum_in_order
from uu_explore.analysis.hidden.seat_view import SeatView
from uu_explore.core.machine import DISCARD
from uu_explore.games.unicorns.cards.model import (
    ANYONE,
    DISCARD_PILE,
    EACH,
    EACH_OTHER,
    HAND,
    OWNERS_HAND,
    THIS_CARD,
    YOU,
    Act,
    Clause,
    Either,
    Face,
    Joined,
    May,
    Must,
)
from uu_explore.games.unicorns.cards.verbs import STABLE_VERBS, TRAITS, spends_hand
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.zones import HAND as HANDS

WIN = 6.0
_IMPOSSIBLE = -0.001
"""Marks a part that cannot be done, so that what depends on it counts for nothing."""


class Appraisal(SeatView[Unicorns]):
    """Reads the Stables, the discard pile, this player's hand and the sizes of the others."""

    def __init__(self, m: Unicorns, seat: int) -> None:
        super().__init__(m, seat)
        self.stakes: list[float] = []
        """What each player's gain is worth to this one: most is lost by the leader's."""
        self.chosen = 1
        """What "any number" is taken to be."""

    def weigh_rivals(self) -> None:
        """Set `stakes` from the Unicorns that each player has now."""
        m, seat = self._m, self.seat
        if m.seats == 2:
            self.stakes = self.stakes or [-1.0 if other != seat else 1.0 for other in (0, 1)]
            return
        threats = [1.7 ** min(stable.unicorns, 20) for stable in m.stables]
        total = sum_in_order(threats) - threats[seat]
        self.stakes = [-threat / total for threat in threats]
        self.stakes[seat] = 1.0

    def rival(self, actor: int) -> int:
        """Whom a player would aim at."""
        return self.stakes.index(min(self.stakes)) if actor == self.seat else self.seat

    def held(self, face: Face, seat: int) -> float:
        """What a card in a Stable is worth to that Stable's owner."""
        stable = self._m.stables[seat]
        if face.unicorn:
            return worth.in_stable(face) * (1 if stable.pandas_by is None else 0.5)
        if face.type == "downgrade":
            return worth.in_stable(face) * (0.4 + 0.15 * len(stable.cards))
        return worth.in_stable(face)

    def entering(self, face: Face, seat: int) -> float:
        """What it is worth to this player that a card enters a Stable."""
        m, stable = self._m, self._m.stables[seat]
        value = self.held(face, seat) * self.stakes[seat] + self.arrival(face, seat)
        if face.unicorn and stable.pandas_by is None:
            counts = max([1, *(s.number for s in face.statics if s.kind == "counts as")])
            if stable.unicorns + counts >= m.goal(seat):
                value += WIN if seat == self.seat else -WIN
        return value

    def arrival(self, face: Face, seat: int) -> float:
        """What it is worth to this player that a card is played by, or comes to, a seat."""
        value = 0.0
        for ability in face.abilities:
            if worth.on_arrival(ability):
                value += self.clause(ability.effect, seat, face)
        return value

    def clause(self, clause: Clause | None, actor: int, source: Face) -> float:
        """What it is worth to this player that `actor` carries out a clause of card `source`."""
        if isinstance(clause, Act):
            return self._act(clause, actor, source)
        if isinstance(clause, Joined):
            first = self.clause(clause.first, actor, source)
            if first == _IMPOSSIBLE and clause.joiner == "then":
                return first
            second = self.clause(clause.second, actor, source)
            if clause.joiner == "or":
                return max(first, second) if actor == self.seat else min(first, second)
            return first + second
        if isinstance(clause, Either):
            values = [self.clause(mode, actor, source) for mode in clause.modes]
            return max(values) if actor == self.seat else min(values)
        if isinstance(clause, May):
            value = self.if_used(clause, actor, source)
            declined = self.clause(clause.if_not, actor, source)
            return max(value, declined) if actor == self.seat else min(value, declined)
        if isinstance(clause, Must):
            return sum_in_order(
                [self.clause(clause.body, s, source) for s in self._seats_meant(clause.who, actor)]
            )
        return 0.0

    def if_used(self, may: May, actor: int, source: Face) -> float:
        """The worth of an optional clause, with what follows from it, if `actor` takes it."""
        value = self.clause(may.body, actor, source)
        if value == _IMPOSSIBLE or may.if_you_do is None:
            return value
        return value + self.clause(may.if_you_do, actor, source)

    def _seats_meant(self, who: object, actor: int) -> Sequence[int]:
        if who in (EACH, EACH_OTHER):
            return [seat for seat in range(self._m.seats) if who == EACH or seat != actor]
        return (actor,) if who == YOU else (self.rival(actor),)

    def taken(self, verb: str, face: Face, owner: int, actor: int) -> float:
        """What it is worth to this player that a verb is done to a card in a Stable."""
        held, stakes = self.held(face, owner), self.stakes
        value = -held * stakes[owner]
        if face.unicorn and self._m.stables[owner].unicorns >= self._m.goal(owner) - 1:
            value *= 1.3
        if verb == "steal":
            value += self.held(face, actor) * stakes[actor]
        elif verb == "move":
            value += held * stakes[self.rival(actor) if owner == actor else actor]
        elif verb and TRAITS[verb].puts == OWNERS_HAND and face.type != "baby":
            value += worth.in_hand(face) * stakes[owner]
        return value

    def _act(self, act: Act, actor: int, source: Face) -> float:
        verb, stake = act.verb, self.stakes[actor]
        if verb in STABLE_VERBS:
            return self._stable_act(act, actor, source)
        amount, own = worth.amount_of(act, self.chosen), actor == self.seat
        if act.cards.found_by is not None or act.to != YOU:
            return worth.per_card(act) * amount * stake
        if act.pile == DISCARD_PILE and not act.cards.this:
            faces = [face for face in self.faces(DISCARD) or () if act.cards.matches(face)]
            best = max(map(worth.in_hand, faces), default=None)
            return (
                _IMPOSSIBLE if best is None else (best + 0.6 * (verb == "bring")) * amount * stake
            )
        if spends_hand(act) and verb != "play":
            return self._from_hand(act, actor, source)
        if verb == "swap hands with":
            gain = self.count(HANDS[self.rival(actor)]) - self.count(HANDS[actor]) + own
            return 2 * gain * worth.CARD * stake
        if verb == "shuffle into the deck" and HAND in act.words:
            lost = self.count(HANDS[actor]) - (THIS_CARD in act.words)
            return -lost * worth.CARD * stake
        if verb in ("pull", "take") and not act.cards.this:
            amount = min(amount, self.count(HANDS[self.rival(actor)]))
        return worth.per_card(act) * amount * stake

    def _from_hand(self, act: Act, actor: int, source: Face) -> float:
        faces = self.faces(HANDS[actor])
        if faces is None:
            amount = min(worth.amount_of(act, self.chosen), self.count(HANDS[actor]))
            return worth.per_card(act) * amount * self.stakes[actor]
        if source in faces:
            faces.remove(source)
        costs = sorted([worth.in_hand(face) for face in faces if act.cards.matches(face)])
        amount = len(costs) if _takes_all(act) else worth.amount_of(act, self.chosen)
        if len(costs) < amount:
            return _IMPOSSIBLE
        return ((act.verb == "bring") * amount - sum_in_order(costs[:amount])) * self.stakes[actor]

    def _stable_act(self, act: Act, actor: int, source: Face) -> float:
        if act.cards.this:
            return self.taken(act.verb, source, actor, actor)
        if act.cards.that:
            return worth.per_card(act) * self.stakes[actor]
        m, verb, matches = self._m, act.verb, act.cards.matches
        if act.whose in (EACH, EACH_OTHER):
            groups = [[seat] for seat in self._seats_meant(act.whose, actor)]
        elif act.whose == YOU:
            groups = [[actor]]
        else:
            groups = [[seat for seat in range(m.seats) if seat != actor or act.whose == ANYONE]]
        total, found = 0.0, False
        for seats in groups:
            values = [
                self.taken(verb, face, seat, actor)
                for seat in seats
                for card in m.stables[seat].cards
                if matches(face := m.faces[card]) and verb not in face.kind.never
            ]
            if act.whose == YOU and source.unicorn and not values and matches(source):
                values = [self.taken(verb, source, actor, actor)]
            if not _takes_all(act):
                values = sorted(values, reverse=actor == self.seat)[
                    : worth.amount_of(act, self.chosen)
                ]
            total += sum_in_order(values)
            found = found or bool(values)
        return total if found else _IMPOSSIBLE


def _takes_all(act: Act) -> bool:
    return act.cards.amount is None and act.cards.count is None
