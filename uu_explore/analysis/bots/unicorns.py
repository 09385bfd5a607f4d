"""Quick judgement in Unstable Unicorns and its Diamond Edition: a rating for each answer."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import exp
from typing import Any

from uu_explore.analysis.bots import worth
from uu_explore.analysis.bots.appraisal import WIN, Appraisal
from uu_explore.analysis.bots.arithmetic import sum_in_order
from uu_explore.analysis.bots.player import Heuristic
from uu_explore.games.unicorns.cards.citations import is_wide
from uu_explore.games.unicorns.cards.model import (
    Ability,
    Amount,
    Either,
    Face,
    May,
    Must,
    acts_in,
    clauses_in,
)
from uu_explore.games.unicorns.effects.responses import AnswerFromStable
from uu_explore.games.unicorns.effects.windows import Play, Window
from uu_explore.games.unicorns.state.deck import deck_size
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.pending import NO_CARD, NOBODY, PendingEffect, Pick
from uu_explore.games.unicorns.state.zones import HAND, PILE

_LONG_CHAIN = 12
"""Past this link every option is declined, lest a loop look worth while for ever."""
_TIE_BREAK_FOR_USING = 0.0005
"""An effect that costs and gains nothing is used."""
_NEIGH_HOLDING_BONUS = 0.1
"""What a Neigh must stop, beyond its own worth, while it could wait for a winning play."""


class UnicornHeuristic(Appraisal, Heuristic[Unicorns]):
    def ratings(self) -> Sequence[float]:
        ask, answers = self.question()
        self.weigh_rivals()
        rate = _RATERS.get(ask.kind, UnicornHeuristic._default_rating)
        return [rate(self, ask, answer) for answer in answers]

    def _action(self, ask: Any, answer: tuple[int, int | None] | None) -> float:
        m = self._m
        if answer is None:
            has_room = self.count(HAND[self.seat]) < m.settings.hand_limit
            return worth.CARD * (0.6 if has_room else 0.2) if ask.kind == "action" else 0
        face: Face = m.faces[answer[0]]
        into = answer[1]
        value = self.arrival(face, self.seat) if into is None else self.entering(face, into)
        return value - 0.6 * worth.in_hand(face)

    def _response(self, ask: Any, card: int | None) -> float:
        if card is None:
            return 0.0
        window: Window = ask.window
        cost = worth.in_hand(self._m.faces[card])
        face = self._m.faces[card]
        if face.as_instant:
            return self.entering(face, self.seat) - cost
        stops = face.abilities[0].stops
        if window.kind != "turn" and (stops is None or stops.verb in ("prevent", "redirect")):
            return self._value_of_answering(window, face.abilities[0], face) - cost
        if window.kind == "play":
            spare = sum(["neigh" in face.tags for face in self.faces(HAND[self.seat]) or ()]) - 1
            return -self._play_on_pile(window) - cost - _NEIGH_HOLDING_BONUS * 0.5**spare
        if window.card is None:
            return -self.stakes[window.seat] * worth.CARD - cost / 2
        caught = self._m.faces[window.card]
        return (worth.in_stable if window.kind == "steal" else worth.in_hand)(caught) - cost

    def _value_of_answering(self, window: Window, ability: Ability, source: Face) -> float:
        """What an answer is worth: what it stops, and what else it costs and does."""
        value = self.clause(ability.reply, self.seat, source)
        if (may := ability.optional) and may.if_you_do:
            value += self.clause(may.body, self.seat, source)
        if ability.stops is None:
            return value
        value -= worth.per_card(ability.stops)
        if window.kind == "play":
            return value - self._play_on_pile(window)
        if window.kind in ("removal", "steal") and window.card is not None:
            face, holder = self._m.faces[window.card], window.args[0].seat
            return value - self.taken(window.verb, face, holder, window.seat)
        return value - self.stakes[window.seat] * (2 if ability.stops.verb == "catch" else 1)

    def _play_on_pile(self, window: Window) -> float:
        """What it is worth to this player that the card on top of the pile stands."""
        m = self._m
        pile = m.zones[PILE]
        if window.card not in pile:
            return self.stakes[window.seat]
        sign = 1
        for card in reversed(pile):
            face = m.faces[card]
            if "neigh" not in face.tags:
                return sign * self._value_if_play_resolves(card, face, window)
            sign = -sign
        return self.stakes[window.seat]

    def _value_if_play_resolves(self, card: int, face: Face, window: Window) -> float:
        player = window.seat if card == window.card else self._m.active
        if "stays" not in face.tags:
            return self.arrival(face, player)
        # Everyone has heard where the card is played; the frame that will send it there has that.
        for _, args in reversed(self._m.stack):
            match args:
                case (Play(card=played), int(into), *_) if played == card:
                    return self.entering(face, into)
        return self.entering(face, player)

    def _use(self, ask: Any, answer: bool) -> float:
        if not answer:
            return 0.0
        if isinstance(ask, AnswerFromStable):
            source = self._m.faces[ask.job.card]
            long = self._m.link > _LONG_CHAIN
            return -WIN if long else self._value_of_answering(ask.window, ask.job.ability, source)
        job = getattr(ask, "job", None) or self._m.jobs[ask.place]
        return self._value_of_using(getattr(ask, "may", None) or job.ability.optional, job)

    def _value_of_using(self, may: May, job: PendingEffect) -> float:
        if self._m.link > _LONG_CHAIN:
            return -WIN
        source, effect = self._m.faces[job.card], job.ability.effect
        value = self.if_used(may, self.seat, source)
        if may is job.ability.optional and may is not effect:
            value += self.clause(effect, self.seat, source) - max(value, 0)
        return value + _TIE_BREAK_FOR_USING

    def _decide(self, ask: Any, pick: Pick) -> float:
        """A mode, a declared `may`, a number, or one of several players: `pick.seat` says which."""
        job: PendingEffect = ask.job
        gate, source, effect = pick.node, self._m.faces[job.card], job.ability.effect
        if isinstance(gate, Either):
            return self.clause(gate.modes[pick.seat], self.seat, source)
        if isinstance(gate, May):
            declined = self.clause(gate.if_not, self.seat, source)
            return self._value_of_using(gate, job) if pick.seat else declined
        if isinstance(gate, Amount):
            self.chosen = pick.seat
            value = self.clause(effect, job.owner, source)
            self.chosen = 1
            return value
        if pick.seat == NOBODY:
            return 0.0
        theirs = [p.body for p in clauses_in(effect) if isinstance(p, Must) and p.who is gate]
        value = sum_in_order([worth.typical(body) for body in theirs]) * self.stakes[pick.seat]
        return value + sum_in_order(
            [worth.per_card(a) for a in acts_in(effect) if a.cards.count is gate]
        )

    def _replacement(self, ask: Any, answer: tuple[bool, PendingEffect]) -> float:
        use, offer = answer
        if not use:
            return 0.0
        faces, may = self._m.faces, offer.ability.optional
        cost = self.if_used(may, self.seat, faces[offer.card]) if may else 0
        pick: Pick = ask.threat.pick
        if ask.threat.verb == "discard":
            return worth.CARD * self.stakes[pick.seat] + cost
        if is_wide(offer.ability):
            return cost
        return self.held(faces[pick.card], self.seat) + cost

    def _reroute(self, ask: Any, seat: int) -> float:
        return self.entering(self._m.faces[ask.card], seat)

    def _throw_away(self, ask: Any, card: int | None) -> float:
        """The next player draws first, so the good cards go."""
        return 0.0 if card is None else worth.in_hand(self._m.faces[card]) - worth.CARD

    def _target(self, ask: Any, pick: Pick) -> float:
        if pick.card == NO_CARD:
            return self._player(ask, pick)
        face, verb = self._m.faces[pick.card], getattr(pick.node, "verb", "")
        if self._m.layout[pick.zone].name == "stable":
            return self.taken(verb, face, pick.seat, self.seat)
        return self._value_outside_stable(verb, face, pick.zone)

    def _player(self, ask: Any, pick: Pick) -> float:
        need, stake = ask.needs[0], self.stakes[pick.seat]
        if need.acts and need.acts[0].to is pick.node:
            moved = [each.card for each in ask.job.picks if each.node is need.acts[0]]
            return (
                sum_in_order([self.held(self._m.faces[card], pick.seat) for card in moved]) * stake
            )
        return -stake + 0.1 * self.count(HAND[pick.seat]) * (pick.seat != self.seat)

    def _value_outside_stable(self, verb: str, face: Face, zone: int) -> float:
        """Picking a card that is in no Stable."""
        if verb == "bring":
            return self.entering(face, self.seat)
        return worth.in_hand(face) * (-1 if zone == HAND[self.seat] else 1)

    def _choose(self, ask: Any, card: int) -> float:
        return self._value_outside_stable(ask.act.verb, self._m.faces[card], ask.zone)

    def _hand_limit_discard(self, ask: Any, card: int) -> float:
        return -worth.in_hand(self._m.faces[card])

    def _gain(self, ask: Any, card: int) -> float:
        return worth.in_hand(self._m.faces[card])

    def _sort(self, ask: Any, card: int) -> float:
        """Keep the best of the cards peeked at, and leave the worst for the next player."""
        return self._gain(ask, card) * (1 if ask.keep else -0.5)

    def _diamond(self, ask: Any, fit: tuple[int, int]) -> float:
        face, owner = self._m.faces[fit[0]], self._m.layout[fit[1]].seat
        loss = 0 if owner is None else self.taken("", face, owner, self.seat)
        return loss + (self.arrival(face, self.seat) if ask.order <= 2 else 0)

    def _default_rating(self, ask: Any, answer: Any) -> float:
        """A kind of question that has no rating of its own: doing something beats passing."""
        if self._m.link > _LONG_CHAIN:
            return 0.0
        return 0.0 if answer is None or answer is False else worth.UNKNOWN_VERB

    def estimated_win_chance(self) -> float:
        strengths = [self._strength(seat) for seat in range(self._m.seats)]
        best, damping = max(strengths), (self._m.seats - 1) ** -0.5
        odds = [exp((strength - best) * damping) for strength in strengths]
        return odds[self.seat] / sum_in_order(odds)

    def _strength(self, seat: int) -> float:
        """The weights are from a logistic regression on two-player games between greedy bots."""
        m = self._m
        stable = m.stables[seat]
        # A lead counts for more as the deck, and so the time to undo it, runs out.
        late = max(0, 1 - deck_size(m) / 80)
        strength = stable.unicorns * (0.15 + 0.4 * late + 0.16 * stable.unicorns / m.settings.goal)
        for card in stable.cards:
            face = m.faces[card]
            held = worth.in_stable(face)
            strength += 0.7 * (held - 1) if face.unicorn else 0.18 * held
        for card in m.zones[HAND[seat]]:
            face = m.faces[card]
            strength += 0.14 + 0.34 * ("neigh" in face.tags) + 0.11 * face.unicorn
        return strength + 0.26 * (seat == m.active)


_RATERS: dict[str, Callable[[UnicornHeuristic, Any, Any], float]] = {
    "action": UnicornHeuristic._action,
    "second play": UnicornHeuristic._action,
    "play": UnicornHeuristic._action,
    "reroute": UnicornHeuristic._reroute,
    "retarget": UnicornHeuristic._target,
    "throw away": UnicornHeuristic._throw_away,
    "response": UnicornHeuristic._response,
    "use": UnicornHeuristic._use,
    "decide": UnicornHeuristic._decide,
    "replacement": UnicornHeuristic._replacement,
    "target": UnicornHeuristic._target,
    "choose": UnicornHeuristic._choose,
    "hand limit": UnicornHeuristic._hand_limit_discard,
    "search": UnicornHeuristic._gain,
    "peek": UnicornHeuristic._sort,
    "diamond": UnicornHeuristic._diamond,
}
