"""The picks that declaring an effect takes, worked out from its tree."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from uu_explore.games.unicorns.cards.model import (
    ANOTHER_HAND,
    ANYONE,
    AT_RANDOM,
    EACH,
    YOU,
    Ability,
    Act,
    Clause,
    Either,
    Joined,
    May,
    Must,
    OwnerOf,
    Several,
    Someone,
    ThatPlayer,
    Who,
    acts_in,
    clauses_in,
    first_acts,
)
from uu_explore.games.unicorns.cards.model import HAND as OWN_HAND
from uu_explore.games.unicorns.cards.verbs import STABLE_VERBS, destination, origin, spends_hand
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.pending import (
    IN_HAND,
    NO_ZONE,
    NOBODY,
    ON_TABLE,
    OWN_PART,
    Gate,
    PendingEffect,
    Picks,
    amount_of,
    answers_given,
    players_in_group,
)


class Need(NamedTuple):
    """One pick of a declaration."""

    kind: str
    """`stable`, `hand`, `player` or `gate`, which are asked; or `self` or `all`, which are not."""
    actor: int | Who
    acts: tuple[Act, ...] = ()
    """The action that it serves; two, for an `or`."""
    someone: Someone | None = None
    gate: Gate | None = None
    seat: int | None = None
    """The one Stable to pick from, for an action on each Stable."""
    first: bool = True
    """False for an action's second card, and later ones."""
    affects_later_picks: bool = False
    """Whether the answer can change which later picks are possible."""
    holds_cards: bool = False
    """Whether the player picked must have a hand."""
    place: int = 0
    """Where it comes in the whole declaration."""


Needs = tuple[Need, ...]


def needs_for(m: Unicorns, job: PendingEffect, picks: Picks | None = None) -> Needs:
    """The picks in printed order, as far as the first gate that is still open."""
    made = job.picks if picks is None else picks
    answers = tuple([pick for pick in made if pick.zone == NO_ZONE]) if made else ()
    return needs_of(
        job.ability, job.owner, m.active, m.seats, job.stage, answers, m.settings.revision
    )


def needs_after(m: Unicorns, job: PendingEffect, needs: Needs, picks: Picks) -> Needs:
    """The needs that remain once `picks` includes the answer to the first."""
    if needs[0].gate is None:
        return needs[1:]
    return tuple([need for need in needs_for(m, job, picks) if need.place >= needs[0].place])


@lru_cache(maxsize=20_000)
def needs_of(
    ability: Ability, owner: int, active: int, seats: int, stage: int, answers: Picks, revision: int
) -> Needs:
    """As `needs_for`, from hashable arguments. `answers` are the picks made at gates."""
    planned: list[Need] = []
    planner = _Planner(ability, active, seats, answers, revision)
    for place, need in enumerate(planner.plan(ability.effect, owner, picks_hand=True)):
        if need and _is_in_stage(need, stage, owner):
            planned.append(need._replace(place=place))
            if need.gate:
                break
    return tuple(
        need._replace(
            affects_later_picks=need.kind != "hand"
            and any(_affects(need, later) for later in planned[place + 1 :])
        )
        for place, need in enumerate(planned)
    )


def declares(clause: Clause) -> bool:
    """Whether a clause has a pick, other than from a hand, that is made at declaration."""
    return any(map(_declares, clauses_in(clause)))


def _declares(part: Clause) -> bool:
    if isinstance(part, Act):
        names = isinstance(part.whose, Someone | Several) or isinstance(part.to, Someone)
        return names or part.verb in STABLE_VERBS or part.cards.this or part.cards.decides
    if isinstance(part, May):
        return part.if_not is not None
    return isinstance(part, Either) or (isinstance(part, Must) and isinstance(part.who, Someone))


def leaves_out_owner(players: Several, revision: int) -> bool:
    """Whether the one who picks these players cannot be among them."""
    return players.others or (players.others_only and revision > 1)


def _is_in_stage(need: Need, stage: int, owner: int) -> bool:
    if stage == OWN_PART:
        return need.actor == owner
    return (need.kind == "hand") == (stage == IN_HAND) or stage not in (ON_TABLE, IN_HAND)


class _Planner:
    """Yields None for a gate that has been answered, so that later needs keep their places."""

    def __init__(
        self, ability: Ability, active: int, seats: int, answers: Picks, revision: int
    ) -> None:
        self.ability = ability
        self.active = active
        self.seats = seats
        self.answers = answers
        self.revision = revision

    def plan(
        self, clause: Clause | None, actor: int | Who, picks_hand: bool
    ) -> Iterator[Need | None]:
        if isinstance(clause, Act):
            yield from self.plan_act(clause, actor, picks_hand)
        elif isinstance(clause, Joined) and clause.joiner == "or":
            yield Need("stable", actor, tuple(acts_in(clause)))
        elif isinstance(clause, Joined):
            yield from self.plan(clause.first, actor, picks_hand)
            yield from self.plan(clause.second, actor, picks_hand)
        elif isinstance(clause, Either):
            yield self.gate(clause, actor)
            for place in answers_given(clause, actor, self.answers):
                yield from self.plan(clause.modes[place], actor, picks_hand)
        elif isinstance(clause, May):
            opening = clause is self.ability.optional
            if not opening and declares(clause):
                yield self.gate(clause, actor)
            given = answers_given(clause, actor, self.answers)
            if opening or any(given):
                pays = opening or clause.if_not is not None
                yield from self.plan(clause.body, actor, picks_hand and pays)
                yield from self.plan(clause.if_you_do, actor, picks_hand)
            elif given:
                yield from self.plan(clause.if_not, actor, picks_hand)
        elif isinstance(clause, Must):
            if isinstance(clause.who, Someone):
                yield Need("player", actor, someone=clause.who)
            players = self.players(clause.who, actor)
            actors: Sequence[int | Who] = (clause.who,) if players is None else players
            for seat in actors:
                yield from self.plan(clause.body, seat, picks_hand and clause.who == EACH)

    def gate(self, gate: Gate, actor: int | Who, *acts: Act) -> Need | None:
        given = answers_given(gate, actor, self.answers)
        if isinstance(gate, Several):
            pickable = self.seats - leaves_out_owner(gate, self.revision)
            closed = NOBODY in given or len(given) == min(gate.most or pickable, pickable)
        else:
            closed = bool(given)
        return None if closed else Need("gate", actor, acts, gate=gate)

    def players(self, who: Who, actor: int | Who) -> list[int] | None:
        seat = actor if isinstance(actor, int) else NOBODY
        return players_in_group(who, seat, self.active, self.seats, self.answers)

    def plan_act(self, act: Act, actor: int | Who, picks_hand: bool) -> Iterator[Need | None]:
        cards = act.cards
        if isinstance(act.whose, Someone):
            yield Need(
                "player", actor, (act,), act.whose, holds_cards=self.takes_from_hand_of(act.whose)
            )
        elif isinstance(act.whose, Several):
            yield self.gate(act.whose, actor, act)
        if cards.decides and cards.count:
            yield self.gate(cards.count, actor, act)
        numbers = range(amount_of(cards, actor, self.answers))
        # Whom a card is given to comes first, and a play is picked as it is made.
        from_hand = spends_hand(act) and act.verb not in ("give", "play")
        from_hand = from_hand and not (AT_RANDOM in act.words or cards.that)
        if cards.this or (cards.that and act.verb in STABLE_VERBS):
            yield Need("self", actor, (act,))
        elif act.verb in STABLE_VERBS and cards.amount is None:
            yield Need("all", actor, (act,))
        elif act.verb in STABLE_VERBS:
            stables: Sequence[int | None] = self.players(act.whose, actor) or (None,)
            for seat in stables:
                for number in numbers:
                    yield Need("stable", actor, (act,), seat=seat, first=not number)
        elif from_hand and picks_hand and act in first_acts(self.ability.effect):
            for number in numbers:
                yield Need("hand", actor, (act,), first=not number)
        if isinstance(act.to, Someone):
            yield Need("player", actor, (act,), act.to)

    def takes_from_hand_of(self, someone: Someone) -> bool:
        """Whether a Magic card goes on to take from this player's hand, and so needs one."""
        return self.ability.when == "played" and any(
            (origin(act), destination(act)) == (ANOTHER_HAND, OWN_HAND)
            and (act.whose.someone if isinstance(act.whose, ThatPlayer) else act.whose) is someone
            for act in acts_in(self.ability.effect)
        )


def _affects(need: Need, later: Need) -> bool:
    """Whether the answer to `need` can change what `later` can pick."""
    if need.acts == later.acts and need.kind == later.kind:
        return False
    if isinstance(need.actor, int) and isinstance(later.actor, int) and need.actor != later.actor:
        return need.kind == "player"  # Nobody has to spare a card for another player's pick.
    if "player" in (need.kind, later.kind) or later.gate or isinstance(later.actor, OwnerOf):
        return True
    sides = [{act.whose == YOU for act in each.acts} for each in (need, later)]
    anywhere = any(act.whose in (ANYONE, EACH) for act in need.acts + later.acts)
    return anywhere or need.actor != later.actor or not sides[0].isdisjoint(sides[1])
