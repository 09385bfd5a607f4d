"""The effect chain: link after link, each declared and then resolved."""

from __future__ import annotations

from collections.abc import Iterator

from uu_explore.core.machine import DISCARD
from uu_explore.games.unicorns.cards.citations import trigger_rule
from uu_explore.games.unicorns.cards.clause_words import one_of_kind, threshold_words
from uu_explore.games.unicorns.cards.model import GROUPS
from uu_explore.games.unicorns.effects.resolve import perform
from uu_explore.games.unicorns.effects.responses import announce
from uu_explore.games.unicorns.effects.windows import has_window
from uu_explore.games.unicorns.flow.ending import check_end, note_waiting_wins
from uu_explore.games.unicorns.flow.loops import end_state_loop, must_stop
from uu_explore.games.unicorns.picking.candidates import candidates
from uu_explore.games.unicorns.picking.declare import declare_link
from uu_explore.games.unicorns.picking.needs import needs_for
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.movement import claim
from uu_explore.games.unicorns.state.pending import NO_CARD, PendingEffect, clockwise
from uu_explore.games.unicorns.state.queries import count_for
from uu_explore.games.unicorns.state.triggers import trigger_on_deed, trigger_on_player_action
from uu_explore.games.unicorns.state.zones import PILE


def run_chain(m: Unicorns) -> None:
    """Run links until no effect is waiting, then see whether the game is over."""
    m.done = True
    for each in m.stables:
        if each.has_state:
            if _start_state_link(m):
                return
            break
    if m.waiting:
        m.jobs, m.waiting, m.stopped_loops = _in_link_order(m), (), frozenset()
        if not must_stop(m, _run_link):
            m.push(_run_link)
            return
    # A chain that is cut off can hold a Magic card that has not had its link.
    if m.jobs or m.waiting:
        _discard_magic(m, m.jobs + m.waiting)
        m.jobs = m.waiting = ()
    if m.visited or m.stopped_loops:
        m.visited = m.stopped_loops = frozenset()
    check_end(m)


def _start_state_link(m: Unicorns) -> bool:
    """Start a link for an effect that waits for a count, if one is due. Returns whether it did."""
    for job in _due_state_effects(m):
        m.jobs = (job,)
        if not must_stop(m, _run_link):
            m.push(_run_link)
            return True
        end_state_loop(m, job.card)
    return False


def _due_state_effects(m: Unicorns) -> Iterator[PendingEffect]:
    for seat in clockwise(m.active, m.seats):
        for card, ability in m.stables[seat].abilities:
            threshold = ability.threshold
            if (
                threshold
                and card not in m.stopped_loops
                and threshold.holds(count_for(m, threshold, seat))
            ):
                job = PendingEffect(ability, card, seat, "state", m.last_change)
                needs = needs_for(m, job)
                if not needs or candidates(m, job, needs[0], ()):
                    yield job


def _in_link_order(m: Unicorns) -> tuple[PendingEffect, ...]:
    if len(m.waiting) == 1:
        return m.waiting
    ordered = sorted(
        m.waiting, key=lambda job: (bool(job.ability.optional), (job.owner - m.active) % m.seats)
    )
    return tuple(job._replace(id=place) for place, job in enumerate(ordered))


def _run_link(m: Unicorns) -> None:
    if m.log is not None:
        note_waiting_wins(m)
    m.link += 1
    m.meter.count += len(m.jobs)
    m.link_stables = tuple(m.stables)
    if m.log is not None:
        m.jobs = tuple(_note_start(m, job) for job in m.jobs)
    m.link_jobs = m.jobs
    magic = tuple([job for job in m.jobs if job.event == "played"])
    for job in magic:
        claim(m, tuple([pick.card for pick in job.picks if pick.card != NO_CARD]), job)
        trigger_on_player_action(m, "magic", job.owner, job.cause, job.card)
        trigger_on_deed(m, "play", job.owner, job.card, job.cause)
    m.push(_close_link, magic)
    m.push(_resolve_next)
    if has_window(m, "effect"):
        m.push(_announce_next, 0)
    declare_link(m, 0)


def _announce_next(m: Unicorns, place: int) -> None:
    """Offer answers to each declared effect in turn, before any of them resolves."""
    if place < len(m.jobs):
        announce(m, m.jobs[place], _after_announcing, place)


def _after_announcing(m: Unicorns, stands: bool, place: int) -> None:
    if not stands:
        claim(m, tuple(pick.card for pick in m.jobs[place].picks), None)
        m.jobs = m.jobs[:place] + m.jobs[place + 1 :]
    m.push(_announce_next, place + stands)


def _note_start(m: Unicorns, job: PendingEffect) -> PendingEffect:
    """Record an effect's start, and return the effect with that step as its cause."""
    ability = job.ability
    detail = one_of_kind(GROUPS.get(ability.among, ability.kinds))
    if ability.threshold:
        detail = threshold_words(ability.threshold)
    kind = f"{'may' if ability.optional else 'must'} on {job.event}"
    cause = m.note(
        kind, trigger_rule(ability), job.cause, job.owner, source=job.card, detail=detail
    )
    if job.id:
        before = m.jobs[job.id - 1]
        if before.ability.optional is None and ability.optional:
            reason = "mandatory effects come before optional ones"
        elif before.owner != job.owner:
            reason = "effects go clockwise from the active player"
        else:
            reason = "one player's effects keep the order in which they triggered"
        m.note(
            "comes after",
            "link-order",
            cause,
            job.owner,
            (before.card,),
            source=job.card,
            detail=reason,
        )
    return job._replace(cause=cause)


def _resolve_next(m: Unicorns) -> None:
    if not m.jobs:
        return
    job = m.jobs[0]
    if m.log is not None and _has_left(m, job):
        m.note("resolves anyway", "already-triggered", job.cause, job.owner, source=job.card)
    m.push(_finish_job)
    perform(m, job.owner, job, job.ability.effect)


def _has_left(m: Unicorns, job: PendingEffect) -> bool:
    """Whether an effect's card has gone from its Stable, other than as its own trigger."""
    expected = job.event in ("played", "leave", "sacrifice", "destroy", "loan", "later")
    return not expected and job.card not in m.stables[job.owner].cards


def _finish_job(m: Unicorns) -> None:
    m.jobs = m.jobs[1:]
    m.done, m.found = True, frozenset()
    _resolve_next(m)


def _close_link(m: Unicorns, magic: tuple[PendingEffect, ...]) -> None:
    m.link_stables = None
    m.claims = {}
    _discard_magic(m, magic)
    run_chain(m)


def _discard_magic(m: Unicorns, jobs: tuple[PendingEffect, ...]) -> None:
    for job in jobs:
        if job.event == "played" and job.card in m.zones[PILE]:
            m.move((job.card,), PILE, DISCARD, 0)
            m.note("magic spent", "magic", job.cause, job.owner, (job.card,))
