"""Moving cards between zones, with the claims and triggers that follow."""

from __future__ import annotations

from uu_explore.core.events import EVERYONE, Cause
from uu_explore.core.machine import DECK, DECK_TOP, DISCARD
from uu_explore.games.unicorns.cards.citations import blank_rule
from uu_explore.games.unicorns.cards.clause_words import noun_for
from uu_explore.games.unicorns.cards.model import Act
from uu_explore.games.unicorns.state.carried import NOTHING_CARRIED
from uu_explore.games.unicorns.state.loans import cut_ties, note_nothing_borrowed
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.pending import PendingEffect
from uu_explore.games.unicorns.state.stable import Stable
from uu_explore.games.unicorns.state.triggers import trigger_on_entering, trigger_on_leaving
from uu_explore.games.unicorns.state.zones import DECK_BOTTOM, HAND

_ON_TOP = (DISCARD, DECK_TOP)
_OUT_OF_REACH = (DECK, DECK_TOP, DECK_BOTTOM)


def claim(m: Unicorns, cards: tuple[int, ...], job: PendingEffect | None) -> None:
    """Reserve cards for one effect for the rest of the link. With no effect, release them."""
    if job is not None and m.link_stables is not None:
        claims = m.claims.copy()
        for card in cards:
            claims[card] = job.id
        m.claims = claims
    elif m.claims:
        m.claims = {card: by for card, by in m.claims.items() if card not in cards}


def remember_cards(
    m: Unicorns, job: PendingEffect, act: Act | None, cards: tuple[int, ...]
) -> None:
    """Record the cards that a later action calls `that card` or `those cards`."""
    if act is not None and act in job.ability.referred_back_to:
        m.found = m.found.union((act, card) for card in cards)


def move_off_table(
    m: Unicorns,
    cards: tuple[int, ...],
    source: int,
    target: int,
    job: PendingEffect | None,
    shown_to: int = 0,
) -> int:
    """Move cards between zones that are not Stables. Returns a mask of who saw them."""
    if m.link_stables is not None:
        claim(m, cards, None if target in _OUT_OF_REACH else job)
    return m.move(cards, source, target, 0 if target in _ON_TOP else None, shown_to)


def move_on_table(
    m: Unicorns,
    card: int,
    source: int,
    target: int,
    kind: str,
    rule: str,
    cause: Cause,
    actor: int,
    job: PendingEffect | None = None,
    fate: str = "",
    silently: bool = False,
    detail: str = "",
) -> Cause:
    """Move a card into or out of a Stable, record it, and trigger what that triggers.

    `fate` is `sacrifice` or `destroy`, if it is one. `silently`, its own effects do not trigger.
    """
    left, entered = _stable_seat(m, source), _stable_seat(m, target)
    before = tuple(m.stables)
    judged = m.link_stables or before
    move_off_table(m, (card,), source, target, job)
    changed = [] if left is None else [left]
    if entered is not None:
        changed.append(entered)
    for seat in changed:
        was_open = m.log is None or m.hand_is_open(seat)
        m.stables[seat] = m.current_stable(seat)
        if not was_open and m.hand_is_open(seat):
            m.show(HAND[seat], EVERYONE)
    event = None
    if m.log is not None:
        there = detail if entered is None else m.players[entered]
        by = job.card if job else None
        event = m.note(kind, rule, cause, actor, (card,), other=changed[0], source=by, detail=there)
        m.last_change = event
        for seat in changed:
            _note_transformed(m, seat, before[seat], card, event)
    if left is not None:
        trigger_on_leaving(m, card, left, judged, fate, actor, event, silently)
        if m.log is not None:
            note_nothing_borrowed(m, card, left, event)
        if m.carried is not NOTHING_CARRIED:
            cut_ties(m, card, entered, judged[left], event, silently)
    if entered is not None and m.phase != "set-up":
        trigger_on_entering(m, card, entered, judged, event, silently)
    return event


def _stable_seat(m: Unicorns, zone: int) -> int | None:
    name, seat, _, _ = m.layout[zone]
    return seat if name == "stable" else None


def _note_transformed(m: Unicorns, seat: int, before: Stable, moved: int, cause: Cause) -> None:
    """Record the cards that stayed put, and became or stopped being Pandas or blank."""
    now = m.stables[seat]
    changes: dict[tuple[str, str, str, int | None], None] = {}
    for card in now.cards:
        face = m.faces[card]
        if card == moved or before.marks(face) == now.marks(face):
            continue
        stable, lead = (now, "now") if now.marks(face) else (before, "no longer")
        noun = noun_for(("unicorn" if face.unicorn else face.type,), plural=True)
        if stable.is_panda(face):
            changes[f"{lead} pandas", "pandas", stable.animal[1], stable.pandas_by] = None
        elif stable.blanker(face) is None:
            noun = noun_for(tuple(kind for kind in stable.muters if kind in face.tags), plural=True)
            changes[f"{lead} mute", "blank-triggers", noun, stable.silencer(face)] = None
        else:
            changes[f"{lead} blank", blank_rule(face.unicorn), noun, stable.blanker(face)] = None
    for kind, rule, noun, by in changes:
        m.note(kind, rule, cause, seat, source=by, number=now.unicorns, detail=noun)
