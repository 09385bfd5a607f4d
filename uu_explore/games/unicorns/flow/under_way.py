"""What is under way in a position, or sure to come: where its reach starts from."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from uu_explore.core.outlook import Horizon
from uu_explore.games.unicorns.cards.model import (
    Act,
    Clause,
    Either,
    Must,
    Someone,
    acts_in,
    clauses_in,
    first_acts,
)
from uu_explore.games.unicorns.cards.verbs import STABLE_VERBS
from uu_explore.games.unicorns.effects.deck_verbs import Draw, Search
from uu_explore.games.unicorns.effects.hand_verbs import PickOnResolving
from uu_explore.games.unicorns.effects.plays import entering
from uu_explore.games.unicorns.effects.windows import Play as OnPile
from uu_explore.games.unicorns.effects.windows import Window
from uu_explore.games.unicorns.flow.action import is_action_over
from uu_explore.games.unicorns.flow.masks import EVERY_CARD, Masks, cards_of, mask_of
from uu_explore.games.unicorns.flow.reach import Effect, Play, Reach, Start
from uu_explore.games.unicorns.flow.turn import PHASES
from uu_explore.games.unicorns.picking.declare import PickTarget
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.pending import NO_CARD, PendingEffect
from uu_explore.games.unicorns.state.zones import PILE, STABLE


def start_of(m: Unicorns, masks: Masks, horizon: Horizon) -> Start | None:
    """None if a phase of another edition is still to do its work."""
    order, everyone = list(m.edition.phases), tuple(range(m.seats))
    later = order[order.index(m.phase) + 1 :] if horizon.until == "turn" else []
    phases = [(phase, m.active) for phase in later]
    if horizon.later_turns:
        rounds = 1 + len(horizon.moves) // (1 if m.extra_turns or m.skipped_turns else m.seats)
        phases = [(phase, seat) for phase in order for seat in everyone] * (rounds + 1)
    pending = list(_pending(m))
    # A draw as the action, told or under way, does what a Draw phase does.
    phases += [("draw", m.players.index(x.player)) for x in horizon.moves if x.verb == "draws"]
    phases += [("draw", each.seat) for each in pending if isinstance(each, Draw) and not each.job]
    # Once a link has begun, a phase has done its own work; but the hand limit comes last.
    if m.phase == "end" or m.before_turn or (m.phase != "action" and not (m.link and m.jobs)):
        phases.append((m.phase, m.active))
    if any(phase not in PHASES for phase, _ in phases):
        return None
    windows = {each.kind for each in pending if isinstance(each, Window)}
    windows |= {"play" for each in pending if isinstance(each, OnPile)}
    bound = entering(m)
    staying = [card for card in m.zones[PILE] if "stays" in m.faces[card].tags]
    told = [move for move in horizon.moves if move.verb == "plays" and move.card]
    told_cards = sum({masks.named(move.card) for move in told})
    return Start(
        tuple(_effects(m, pending)),
        tuple((c, seat) for c in staying for seat in ((bound[c],) if c in bound else everyone)),
        tuple(_plays(m, masks, horizon, "action" in later)),
        frozenset(windows),
        tuple(each for each in phases if each[0] != "action"),
        EVERY_CARD if horizon.extra_plays else told_cards,
        mask_of(job.about for job in (*m.jobs, *m.waiting) if job.about != NO_CARD),
        _doomed(m),
    )


def _effects(m: Unicorns, pending: Sequence[object]) -> Iterator[Effect]:
    """The effects that are under way or waiting, and those of the cards on the pile."""
    latest: dict[tuple[Effect, int], PendingEffect] = {}
    for job in (each for each in pending if isinstance(each, PendingEffect)):
        key = Effect(job.ability, job.card, job.owner), job.id
        latest[key] = max(job, latest.get(key, job), key=lambda each: len(each.picks))
    for (effect, _), job in latest.items():
        unchosen = (
            mode
            for pick in job.picks
            if isinstance(pick.node, Either) and pick.actor == job.owner
            for place, mode in enumerate(pick.node.modes)
            if place != pick.seat
        )
        skipped = frozenset(act for mode in unchosen for act in acts_in(mode))
        if current := _act_under_way(m, job, pending):
            skipped |= _finished_before(current, job.ability.effect)
            effect = effect._replace(named=_players_picked(job))
        yield effect._replace(skipped=skipped)
    yield from (Effect(job.ability, job.card, job.owner) for job in m.waiting)
    for card, seat in {each[:2]: None for each in pending if isinstance(each, OnPile)}:
        if "instant" in m.faces[card].tags:
            yield Effect(m.faces[card].abilities[0], card, seat)
    yield from (Effect(*each) for each in m.carried.delayed)


def _act_under_way(m: Unicorns, job: PendingEffect, pending: Sequence[object]) -> Act | None:
    """The action that a link's present effect has got to, if it is drawing or choosing cards."""
    if not m.jobs or job != m.jobs[0]:
        return None
    doing = (it for it in (m.asking, *pending) if isinstance(it, Draw | Search | PickOnResolving))
    return next((each.act for each in doing if each.job == job), None)


def _finished_before(current: Act, effect: Clause) -> frozenset[Act]:
    """The earlier actions, but for those that the next player of a group will do too."""
    acts = list(acts_in(effect))
    if current not in acts:
        return frozenset()
    groups = (list(acts_in(part)) for part in clauses_in(effect) if isinstance(part, Must))
    again = (act for group in groups if current in group for act in group)
    place = acts.index(current)
    return frozenset(acts[:place]).difference(acts[place:], again)


def _players_picked(job: PendingEffect) -> frozenset[tuple[Someone, int]]:
    """For an effect that is declared in full."""
    return frozenset((pick.node, pick.seat) for pick in job.picks if isinstance(pick.node, Someone))


def _doomed(m: Unicorns) -> int:
    """The cards picked so far for the first action of a link's only effect, as it is declared."""
    ask = m.asking
    if (
        not isinstance(ask, PickTarget)
        or len(m.jobs) != 1
        or ask.job.ability is not m.jobs[0].ability
    ):
        return 0
    firsts, picks = first_acts(ask.job.ability.effect), ask.job.picks
    named = {pick.node for pick in picks}
    return mask_of(
        pick.card
        for pick in picks
        if isinstance(act := pick.node, Act)
        and act in firsts
        and act.verb in STABLE_VERBS - {"steal"}
        and not act.cards.that
        and (act.verb != "move" or act.to in named)
    )


def _plays(m: Unicorns, masks: Masks, horizon: Horizon, action_later: bool) -> Iterator[Play]:
    everyone, ask = tuple(range(m.seats)), m.asking
    first_to_come = action_later or (ask is not None and ask.first_action)
    in_action = m.phase == "action" and not is_action_over(m)
    if first_to_come or horizon.later_turns or (in_action and m.second_play):
        for move in horizon.moves:
            cards = masks.named(move.card or "") & masks.kinds("stays", "magic")
            if move.verb == "plays" and cards:
                seat = m.players.index(move.player)
                anywhere = move.other or cards & masks.kinds("downgrade")
                yield Play(seat, cards, everyone if anywhere else (seat,))
    untold = first_to_come and not horizon.later_turns and (action_later or not horizon.moves)
    second = m.second_play and horizon.extra_plays and (first_to_come or in_action)
    for _ in range(untold + second):
        yield Play(m.active, EVERY_CARD, everyone)


def may_add_plays(m: Unicorns, reach: Reach, horizon: Horizon) -> bool:
    """Whether there may be more plays or turns than `start_of` allowed for."""
    changes = [act for act in reach.acts if act.verb in ("gain", "end", "skip")]
    if horizon.later_turns:
        held = (card for seat in range(m.seats) for card in cards_of(reach.may_hold(STABLE[seat])))
        skips = any(each.kind == "skips" for card in held for each in m.faces[card].statics)
        return bool(changes or skips or m.skipped or m.second_play)
    has_action = horizon.until == "turn" or m.phase == "action"
    return has_action and any("a second play" in act.words for act in changes)


def _pending(m: Unicorns) -> Iterator[object]:
    """The effects, draws, plays and windows that the frames and the question refer to."""
    assert m.asking is not None
    waiting: list[object] = [*m.asking.fields, *m.jobs, *(args for _, args in m.stack)]
    while waiting:
        each = waiting.pop()
        if isinstance(each, PendingEffect | Draw | OnPile | Window):
            yield each
        if isinstance(each, tuple) and not isinstance(each, PendingEffect):
            waiting += each
