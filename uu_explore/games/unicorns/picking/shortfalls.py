"""Explaining why an effect's picks cannot be made."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from uu_explore.core.words import listed
from uu_explore.games.unicorns.cards.clause_words import (
    cards_words,
    noun_for,
    pile_words,
    purpose_words,
)
from uu_explore.games.unicorns.cards.model import (
    ANOTHER,
    BURY_FROM_HAND,
    EACH_OTHER,
    OWNER,
    YOU,
    Act,
    Either,
    Someone,
)
from uu_explore.games.unicorns.cards.verbs import STABLE_VERBS
from uu_explore.games.unicorns.picking.candidates import candidates, candidates_with_bars
from uu_explore.games.unicorns.picking.needs import Need, Needs, needs_after
from uu_explore.games.unicorns.picking.targets import first_unmet
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.pending import (
    NO_CARD,
    PendingEffect,
    Pick,
    Picks,
    amount_of,
    named_seat,
)
from uu_explore.games.unicorns.state.queries import Bar, amount_now
from uu_explore.games.unicorns.state.zones import HAND


class Shortfall(NamedTuple):
    """The reason why not all of an effect's picks can be made."""

    why: str
    """A clause to follow a colon."""
    by: int | None = None
    """A card that is in the way."""
    lacking: int | None = None
    """The zone that holds too little."""
    secret: bool = False
    """Whether it speaks of the faces in a hidden hand."""


def need_words(m: Unicorns, job: PendingEffect, need: Need, picks: Picks) -> str:
    """A need in words, such as `2 cards in another player's Stable to destroy`."""
    if need.kind == "player":
        return "another player with cards in hand" if need.holds_cards else "a player to name"
    actor = named_seat(need.actor, job.owner, picks)
    seat = job.owner if actor is None else actor
    return listed((act_need_words(m, job, act, seat, picks, need.seat) for act in need.acts), "or")


def player_wanted(m: Unicorns, job: PendingEffect, someone: Someone) -> str:
    """What a player is picked for, such as `a player, who must discard 2 cards`."""
    for pick in reversed(job.picks):
        if isinstance(pick.node, Act) and pick.node.verb == "move" and pick.node.to is someone:
            return f"the player whose Stable {m.name(pick.card)} moves to"
    return f"a player{purpose_words(job.ability.effect, someone, m.players[job.owner])}"


def act_need_words(
    m: Unicorns,
    job: PendingEffect,
    act: Act,
    actor: int,
    picks: Picks = (),
    seat: int | None = None,
) -> str:
    """As `need_words`, for one action. `seat` is the one Stable to pick from, if any."""
    cards, verb = act.cards, "bury" if act.verb == BURY_FROM_HAND else act.verb
    if cards.count:
        cards = replace(cards, count=None, amount=amount_of(cards, actor, picks) or 1)
    elif cards.tally:
        cards = replace(cards, tally=None, amount=amount_now(m, job, act, actor) or 1)
    if act.pile:
        place = pile_words(act.pile)
    else:
        if seat is None and (act.whose == YOU or not isinstance(act.whose, str)):
            seat = named_seat(act.whose, actor, picks)
        elif act.whose == OWNER:
            seat = job.owner
        one = cards.amount == 1
        anyones = "a Stable" if one else "Stables"
        others = "another player's Stable" if one else "other players' Stables"
        if seat is None:
            place = others if act.whose in (ANOTHER, EACH_OTHER) else anyones
            place = place if act.verb in STABLE_VERBS else "another player's hand"
        else:
            place = f"{m.players[seat]}'s {'Stable' if act.verb in STABLE_VERBS else 'hand'}"
    if cards.this:
        return f"to {verb} itself, from {place}"
    if cards.that and act.verb in STABLE_VERBS:
        return f"to {verb} {m.name(job.about)}, from {place}"
    where = "from among those cards" if cards.found_by else f"in {place}"
    return f"{cards_words(cards)} {where} to {verb}"


def barred_candidates(
    m: Unicorns, job: PendingEffect, need: Need, picks: Picks
) -> list[tuple[Pick, Bar]]:
    """The picks of the right kind that are barred, leaving out the effect's own earlier picks."""
    own = {pick.card for pick in picks} - {NO_CARD}
    return [
        (pick, bar)
        for pick, bar in candidates_with_bars(m, job, need, picks)
        if bar and pick.card not in own
    ]


def pick_name(m: Unicorns, pick: Pick) -> str:
    return m.players[pick.seat] if pick.card == NO_CARD else m.name(pick.card)


def bar_sentences(named_bars: Iterable[tuple[str, Bar]]) -> str:
    """A sentence for each bar, each starting with a full stop, to add to a reason."""
    names: dict[str, dict[str, None]] = {}
    for name, bar in named_bars:
        names.setdefault(bar.why, {})[name] = None
    return "".join(
        f". {listed(alike)} will not do{': ' if len(alike) == 1 else '. For each, '}{why}"
        for why, alike in names.items()
    )


def shortfall_of_modes(lacks: list[Shortfall]) -> Shortfall:
    """One shortfall that joins those of all an effect's modes."""
    if len(lacks) == 1:
        return lacks[0]
    why = ". ".join(f"In mode {place}, {lack.why}" for place, lack in enumerate(lacks, 1))
    return Shortfall(
        f"no mode is possible. {why}",
        next((lack.by for lack in lacks if lack.by is not None), None),
        next((lack.lacking for lack in lacks if lack.lacking is not None), None),
        any(lack.secret for lack in lacks),
    )


def shortfall(m: Unicorns, job: PendingEffect, needs: Needs) -> Shortfall | None:
    """Why not all of these picks can be made; None if they can."""
    if needs and isinstance(needs[0].gate, Either):
        ways = [(*job.picks, pick) for pick in candidates(m, job, needs[0], job.picks)]
        lacks = [
            shortfall(m, job._replace(picks=way), needs_after(m, job, needs, way)) for way in ways
        ]
        return shortfall_of_modes([lack for lack in lacks if lack]) if all(lacks) else None
    unmet = first_unmet(m, job, needs)
    if unmet is None:
        return None
    need, picks = unmet
    bars = barred_candidates(m, job, need, picks)
    in_hand = need.kind == "hand"
    why = f"it needs {need_words(m, job, need, picks)}"
    secret = in_hand and not need.acts[0].cards.any_card
    if need.kind == "all":
        kinds = noun_for(need.acts[0].cards.kinds)
        why = f"it must {need.acts[0].verb} every {kinds} there, and at least one"
    if in_hand and job.card in m.zones[HAND[job.owner]]:
        why += ", apart from this card"
    elif in_hand and bars and not secret:
        why += ", and cards already picked or moved in this link do not count"
    elif need.kind == "self":
        why += f", but {bars[0][1].why}" if bars else ", but it is no longer there"
    else:
        why += bar_sentences((pick_name(m, pick), bar) for pick, bar in bars)
    by = next((bar.by for _, bar in bars if bar.by is not None), None)
    actor = named_seat(need.actor, job.owner, picks)
    lacking = HAND[actor] if in_hand and actor is not None else None
    if need.holds_cards and bars:
        lacking = bars[0][0].zone
    return Shortfall(why, by, lacking, secret)
