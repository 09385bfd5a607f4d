"""Chains and games that go round for ever, or grow without end."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple

from uu_explore.core.machine import Rest
from uu_explore.games.unicorns.cards.model import A_STABLE, Ability, acts_in
from uu_explore.games.unicorns.cards.verbs import destination
from uu_explore.games.unicorns.state.machine import Unicorns

MAX_LINKS = 500
MAX_TURNS = 2_000
"""Cards can make a game that nobody is able to end."""
_PROBE_LIMIT = 5_000


def must_stop(m: Unicorns, run_link: Callable[[Unicorns], None]) -> bool:
    """Whether the chain ends here, instead of going on to the link in `m.jobs`."""
    if m.probing:
        # A pause between links lets the probe notice a loop that asks no questions.
        m.ask(Rest(m.active, turn_over=False))
        return False
    cause = m.jobs[0].cause
    if m.link >= MAX_LINKS:
        m.note("chain too long", "loop", cause, number=MAX_LINKS)
        return True
    forced = any(_may_loop(job.ability) for job in m.jobs)
    # A loop that someone keeps up by choice needs no stopping, only a word in the trace.
    if not forced and (m.log is None or not m.link):
        return False
    position = _loop_key(m)
    if position not in m.visited:
        m.visited |= {position}
        return False
    trapped = forced and not _has_way_out(m, run_link)
    m.note("loop ends" if trapped else "loop", "loop", cause)
    return trapped


@lru_cache(maxsize=4096)
def _may_loop(ability: Ability) -> bool:
    """Whether an effect could keep a chain going with nobody able to decline."""
    acts = list(acts_in(ability.effect))
    refills = any(destination(act) == A_STABLE or act.verb == "search for" for act in acts)
    recurs = ability.when == "state" and [act.verb for act in acts] != ["sacrifice"]
    recurs = recurs or not {"draw", "discard"}.isdisjoint(ability.events)
    return ability.when != "played" and not ability.optional and (refills or recurs)


class _Ended(NamedTuple):
    """Among a chain's positions: one at which a card's loop was ended."""

    position: Hashable


def end_state_loop(m: Unicorns, card: int) -> None:
    """Stop a card that goes round between links, so that the effects which it kept waiting go on.

    If they have had their turn from this very position, and led back to it, they are dropped.
    """
    ended = _Ended(_loop_key(m))
    if ended in m.visited:
        m.waiting = ()
    m.visited = frozenset(each for each in m.visited if isinstance(each, _Ended)) | {ended}
    m.jobs, m.stopped_loops = (), m.stopped_loops | {card}


def _loop_key(m: Unicorns) -> Hashable:
    """The position, where it makes no difference how often an effect waits behind a count.

    A card that goes round between links may trigger another on each round. Those effects cannot
    start until it stops, so their piling up is no progress.
    """
    if len(m.waiting) < 2 or not (m.jobs and m.jobs[0].event == "state"):
        return m.position_key()
    twin = m.copy()
    twin.waiting = tuple(dict.fromkeys(m.waiting))
    return twin.position_key()


def _has_way_out(m: Unicorns, run_link: Callable[[Unicorns], None]) -> bool:
    """Whether any choices lead from here to the end of the chain."""
    start = m.copy()
    start.log, start.probing = None, True
    start.stack = []
    start.push(run_link)
    start.visited = frozenset()
    start.run()
    key = _loop_key(start)
    if key not in m.ways_out:
        if len(m.ways_out) >= _PROBE_LIMIT:
            m.ways_out.clear()
        m.ways_out[key] = _leads_to_an_end(start)
    return m.ways_out[key]


def _leads_to_an_end(start: Unicorns) -> bool:
    waiting = [start]
    seen: set[Hashable] = set()
    while waiting and len(seen) < _PROBE_LIMIT:
        probe = waiting.pop()
        if probe.asking is None:
            return True
        if (key := _loop_key(probe)) not in seen:
            seen.add(key)
            for answer in probe.answers:
                probe.meter.count += 1
                fork = probe.copy()
                fork.answer(answer)
                waiting.append(fork)
    return bool(waiting)
