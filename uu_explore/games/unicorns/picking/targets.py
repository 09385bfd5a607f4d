"""Which picks a declaration can make, looking ahead to the picks that must follow."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Hashable, Iterator

from uu_explore.games.unicorns.cards.model import (
    Ability,
    Act,
    Amount,
    May,
    OwnerOf,
    Several,
    clauses_in,
)
from uu_explore.games.unicorns.picking.candidates import candidates, candidates_with_bars
from uu_explore.games.unicorns.picking.matching import unmatched_needs
from uu_explore.games.unicorns.picking.needs import Need, Needs, needs_after
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.pending import PendingEffect, Pick, Picks

_MAX_RETRIES = 300
_MANY_NEEDS = 4


def fewest_missed(m: Unicorns, job: PendingEffect, needs: Needs, picks: Picks) -> int:
    """The smallest number of `needs` that must go unmet, given the `picks` made so far."""
    if len(needs) == 1 and needs[0].kind not in ("all", "gate"):
        return 0 if candidates(m, job, needs[0], picks, 1) else 1
    return _LookAhead(m, job).fewest_missed(needs, picks) if needs else 0


class _LookAhead:
    """A branch-and-bound search of the ways to finish one declaration.

    After `_MAX_RETRIES` alternative cards it settles for the best way found. No built-in card
    comes near that.
    """

    __slots__ = ("job", "known", "m", "retries")

    def __init__(self, m: Unicorns, job: PendingEffect) -> None:
        self.m, self.job = m, job
        self.retries = 0
        self.known: dict[Hashable, int] = {}

    def fewest_missed(self, needs: Needs, picks: Picks) -> int:
        """Cards that no later pick depends on are taken in a loop, as there can be hundreds."""
        missed = 0
        for place, need in enumerate(needs):
            if need.affects_later_picks or need.kind not in ("hand", "stable"):
                return missed + self._fewest_by_choice(needs[place:], picks)
            if first := candidates(self.m, self.job, need, picks, 1):
                picks = (*picks, first[0])
            else:
                missed += 1
        return missed

    def _fewest_by_choice(self, needs: Needs, picks: Picks) -> int:
        m, job, need = self.m, self.job, needs[0]
        if need.kind == "all":
            taken = (*picks, *candidates(m, job, need, picks))
            return cannot_take_all(m, job, need, picks) + self.fewest_missed(needs[1:], taken)
        options = _first_then_the_rest(m, job, need, picks)
        if need.affects_later_picks and need.kind == "stable":
            best = self._best_card(needs, picks, options)
        else:
            # The first number, or set of players, is the one that asks for least.
            one_will_do = isinstance(need.gate, Amount | Several) or not (
                need.affects_later_picks or need.gate
            )
            best = None
            for pick in options:
                missed = self._missed_after(needs, (*picks, pick))
                best = missed if best is None else min(best, missed)
                if one_will_do or not best:
                    break
        return 1 + self.fewest_missed(needs[1:], picks) if best is None else best

    def _missed_after(self, needs: Needs, picks: Picks) -> int:
        return self.fewest_missed(needs_after(self.m, self.job, needs, picks), picks)

    def _best_card(self, needs: Needs, picks: Picks, options: Iterator[Pick]) -> int | None:
        """The fewest missed over the cards that the first need can pick; None if there are none."""
        # The order of an action's cards does not matter, except that `its owner` means the last.
        key = needs, frozenset(picks), frozenset({pick.node: pick.seat for pick in picks}.items())
        if (known := self.known.get(key)) is not None:
            return known
        if len(needs) > _MANY_NEEDS:
            options = self._harmless_first(needs, picks, options)
        first = next(options, None)
        if first is None:
            return None
        best = self._missed_after(needs, (*picks, first))
        floor = self._lower_bound(needs, picks, best) if best else 0
        for pick in options if best > floor else ():
            if self.retries >= _MAX_RETRIES:
                break
            self.retries += 1
            self.m.meter.count += len(needs)
            if unmatched_needs(self.m, self.job, needs[1:], (*picks, pick)) < best:
                best = min(best, self._missed_after(needs, (*picks, pick)))
            if best <= floor:
                break
        self.known[key] = best
        return best

    def _harmless_first(
        self, needs: Needs, picks: Picks, options: Iterator[Pick]
    ) -> Iterator[Pick]:
        """The options, with those that another need cannot spare put last."""
        short, needed = unmatched_needs(self.m, self.job, needs, picks), []
        for pick in options:
            if unmatched_needs(self.m, self.job, needs[1:], (*picks, pick)) <= short:
                yield pick
            else:
                needed.append(pick)
        yield from needed

    def _lower_bound(self, needs: Needs, picks: Picks, enough: int) -> int:
        """How many are missed whichever cards are picked. It stops looking at `enough`."""
        bound, acts = unmatched_needs(self.m, self.job, needs, picks), needs[0].acts
        if bound >= enough or any(_is_referred_to(act, self.job.ability) for act in acts):
            return bound
        own = tuple(need for need in needs if need.acts == acts and not need.gate)
        others = tuple(need for need in needs if need not in own)
        apart = unmatched_needs(self.m, self.job, own, picks) + self.fewest_missed(others, picks)
        return max(bound, apart)


def _first_then_the_rest(
    m: Unicorns, job: PendingEffect, need: Need, picks: Picks
) -> Iterator[Pick]:
    """A need's candidates. The first usually does, so the others are listed only if it does not."""
    for first in candidates(m, job, need, picks, 1):
        yield first
        yield from candidates(m, job, need, picks)[1:]


def _is_referred_to(act: Act, ability: Ability) -> bool:
    """Whether a later pick depends on which card `act` picks, beyond its being taken."""
    players = [
        who
        for part in clauses_in(ability.effect)
        for who in ((part.whose, part.to) if isinstance(part, Act) else (getattr(part, "who", ""),))
    ]
    return act.verb == "move" or any(isinstance(who, OwnerOf) and who.act is act for who in players)


def cannot_take_all(m: Unicorns, job: PendingEffect, need: Need, picks: Picks) -> bool:
    """Whether an `all` that a `then` depends on finds no card, or a card that is barred.

    One whose cards are then counted or referred to needs only one card that it can take.
    """
    if need.acts[0] not in job.ability.then_conditions:
        return False
    bars = [bar for _, bar in candidates_with_bars(m, job, need, picks)]
    return all(bars) if need.acts[0] in job.ability.referred_back_to else not bars or any(bars)


def best_candidates(m: Unicorns, job: PendingEffect, needs: Needs) -> list[Pick]:
    """The answers to the first need that leave the most of the others possible."""
    need, found = needs[0], candidates(m, job, needs[0], job.picks)
    m.meter.count += (len(found) + len(job.picks)) // 8
    if (
        len(found) < 2
        or isinstance(need.gate, Several)
        or not (need.affects_later_picks or need.gate)
    ):
        return found

    def missed(pick: Pick) -> int:
        picks = (*job.picks, pick)
        return fewest_missed(m, job, needs_after(m, job, needs, picks), picks)

    if isinstance(need.gate, May) and need.gate.if_not:
        return [pick for pick in found if not pick.seat or not missed(pick)]
    if isinstance(need.gate, Amount):
        # A larger number never misses fewer.
        return found[: bisect_right(found, missed(found[0]), key=missed)]
    m.meter.count += len(found) * len(needs) // 4
    counts = list(map(missed, found))
    fewest = min(counts)
    return [pick for pick, count in zip(found, counts, strict=True) if count == fewest]


def first_unmet(m: Unicorns, job: PendingEffect, needs: Needs) -> tuple[Need, Picks] | None:
    """The need at which the best attempt at a declaration fails, and the picks before it."""
    while needs:
        need, found = needs[0], best_candidates(m, job, needs)
        if cannot_take_all(m, job, need, job.picks) if need.kind == "all" else not found:
            return need, job.picks
        job = job._replace(picks=(*job.picks, *found[: None if need.kind == "all" else 1]))
        needs = needs_after(m, job, needs, job.picks)
    return None
