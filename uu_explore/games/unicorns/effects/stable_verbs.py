"""The verbs that act on cards in Stables, which were picked when the effect was declared."""

from __future__ import annotations

from uu_explore.core.events import Cause
from uu_explore.games.unicorns.cards.model import (
    A_STABLE,
    DECK_PILE,
    LOAN_RETURN,
    NURSERY_PILE,
    SILENTLY,
    UNDER_THE_DECK,
    Act,
)
from uu_explore.games.unicorns.cards.verbs import TRAITS, destination
from uu_explore.games.unicorns.effects.answering import note_prevented, resolve_response, spend
from uu_explore.games.unicorns.effects.removal import remove
from uu_explore.games.unicorns.effects.replacement import Threat, unless_replaced
from uu_explore.games.unicorns.effects.resolve import one_by_one, set_done
from uu_explore.games.unicorns.effects.responses import open_window
from uu_explore.games.unicorns.effects.windows import Play, Window, stopping_verb
from uu_explore.games.unicorns.picking.candidates import candidates_with_bars
from uu_explore.games.unicorns.picking.needs import Need
from uu_explore.games.unicorns.picking.shortfalls import act_need_words
from uu_explore.games.unicorns.state.asks import place_words
from uu_explore.games.unicorns.state.deck import shuffle_deck
from uu_explore.games.unicorns.state.features import INSTEAD_OF
from uu_explore.games.unicorns.state.loans import lend
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.movement import move_on_table, remember_cards
from uu_explore.games.unicorns.state.pending import (
    PendingEffect,
    Pick,
    Picks,
    amount_of,
    named_seat,
    players_in_group,
)
from uu_explore.games.unicorns.state.queries import entry_ban
from uu_explore.games.unicorns.state.triggers import trigger_on_deed
from uu_explore.games.unicorns.state.zones import (
    STABLE,
    zone_of,
)


def act_on_stable_cards(m: Unicorns, job: PendingEffect, act: Act, actor: int) -> None:
    """Do an action on each card that was picked for it."""
    picks = tuple([pick for pick in job.picks if pick.node is act and pick.actor == actor])
    stables = players_in_group(act.whose, actor, m.active, m.seats)
    if act.cards.amount is None:
        if not picks and m.log is not None:
            note_impossible(m, job, actor, "nothing", act_need_words(m, job, act, actor, job.picks))
        if act in job.ability.then_conditions and not _takes_every_one(m, job, act, actor, picks):
            m.push(set_done, False)
    elif len(picks) < amount_of(act.cards, actor, job.picks) * len(stables or [actor]):
        m.push(_note_too_few_targets, job, act, actor, picks)
    one_by_one(m, picks, _act_on, job, act)


def _takes_every_one(m: Unicorns, job: PendingEffect, act: Act, actor: int, picks: Picks) -> bool:
    there = {
        pick.card for pick, _ in candidates_with_bars(m, job, Need("all", actor, (act,)), job.picks)
    }
    if act in job.ability.referred_back_to:
        return bool(picks)
    began = {card for stable in m.judged_stables for card in stable.cards}
    return bool(picks) and there & began <= {pick.card for pick in picks}


def _note_too_few_targets(
    m: Unicorns, job: PendingEffect, act: Act, actor: int, picks: Picks
) -> None:
    set_done(m, False)
    if m.log is None:
        return
    stables = players_in_group(act.whose, actor, m.active, m.seats)
    for seat in [None] if stables is None else stables:
        made = sum(seat in (None, pick.seat) for pick in picks)
        if act.cards.this:
            m.note(
                "cannot act on itself",
                "impossible-action",
                job.cause,
                actor,
                source=job.card,
                detail=act.verb,
            )
        elif made < amount_of(act.cards, actor, job.picks):
            what = act_need_words(m, job, act, actor, job.picks, seat)
            note_impossible(m, job, actor, "short" if made else "nothing", what)


def note_impossible(m: Unicorns, job: PendingEffect, actor: int, kind: str, what: str) -> None:
    """Record that an action was left undone, wholly or partly, for want of `what`."""
    if what.startswith("all "):
        kind, what = "none at all", what.removeprefix("all ").replace("s and ", "s or ", 1)
    m.note(kind, "impossible-action", job.cause, actor, source=job.card, detail=what)


def _act_on(m: Unicorns, pick: Pick, job: PendingEffect, act: Act) -> None:
    card, actor, verb = pick.card, pick.actor, act.verb
    if card not in m.zones[pick.zone]:
        m.note("gone", "impossible-action", job.cause, actor, (card,), source=job.card)
        m.done = False
    elif TRAITS[verb].window == "removal":
        remove(m, pick, job, act)
    elif destination(act) != A_STABLE and INSTEAD_OF[verb] in m.features:
        silently = SILENTLY in act.words
        unless_replaced(
            m, Threat(verb, pick, job.cause, job, _put_away, (pick, job, act), silently)
        )
    elif destination(act) != A_STABLE:
        _put_away(m, pick, job, act)
    elif verb == "move":
        seat = named_seat(act.to, actor, job.picks)
        m.done = seat is not None and seat != pick.seat and may_enter(m, job, card, seat)
        if m.done and seat is not None:
            kind = "move itself" if card == job.card else "move"
            _change_stables(m, pick, job, act, kind, seat)
    elif may_enter(m, job, card, actor):
        rest = (pick, job, act)
        open_window(
            m,
            Window("steal", actor, card, job.cause, _finish_steal, rest, verb, spent=job.excluded),
        )
    else:
        m.done = False


def _put_away(m: Unicorns, pick: Pick, job: PendingEffect, act: Act) -> None:
    """Take a card from its Stable to a hand or a pile, where that is no sacrifice or destroy."""
    card, kind, place, rule = pick.card, act.verb, destination(act), TRAITS[act.verb].rule
    m.done = card in m.zones[pick.zone]
    if not m.done:
        return
    if m.faces[card].type == "baby" and place != NURSERY_PILE:
        kind += " baby" * (not act.place)
        place, rule = NURSERY_PILE, rule if place == UNDER_THE_DECK else "baby"
    if place == DECK_PILE:
        shuffle_deck(m)
    detail = place_words(m, place, pick.actor, pick.seat) if act.place else ""
    move_on_table(
        m, card, pick.zone, zone_of(place, pick.actor, pick.seat), kind, rule, job.cause,
        pick.actor, job, silently=SILENTLY in act.words, detail=detail,
    )  # fmt: skip
    remember_cards(m, job, act, (card,))


def _change_stables(
    m: Unicorns, pick: Pick, job: PendingEffect, act: Act, kind: str, seat: int
) -> Cause:
    rule = "loans" if job.ability is LOAN_RETURN else "verbs"
    cause = move_on_table(
        m, pick.card, pick.zone, STABLE[seat], kind, rule, job.cause, pick.actor, job,
        silently=SILENTLY in act.words,
    )  # fmt: skip
    remember_cards(m, job, act, (pick.card,))
    if act.words:
        lend(m, job, act, pick, cause)
    return cause


def may_enter(m: Unicorns, job: PendingEffect, card: int, seat: int) -> bool:
    """Check the entry bans again as a card would enter; a barred card stays where it is."""
    bar = entry_ban(m, m.faces[card], seat, "simultaneous")
    if bar:
        m.note("cannot enter", bar.rule, job.cause, seat, (card,), source=bar.by, detail=bar.why)
    return bar is None


def _finish_steal(
    m: Unicorns, window: Window, rod: Play | None, pick: Pick, job: PendingEffect, act: Act
) -> None:
    card, thief = pick.card, pick.actor
    if rod:
        spend(m, rod)
    m.done = card in m.zones[pick.zone]
    if not m.done:
        m.note("gone", "impossible-action", job.cause, thief, (card,), source=job.card)
    elif rod is None:
        judged = tuple(m.judged_stables)
        cause = _change_stables(m, pick, job, act, "steal", thief)
        trigger_on_deed(m, "steal", thief, card, cause, job.card, judged=judged)
    elif stopping_verb(m, rod) == "prevent":
        note_prevented(m, window, rod)
    else:
        if rod.seat == pick.seat:
            m.note("kept", "fishing-rod", rod.cause, rod.seat, (card,), source=rod.card)
        else:
            stable = STABLE[rod.seat]
            move_on_table(
                m, card, pick.zone, stable, "caught", "fishing-rod", rod.cause, rod.seat, job
            )
        resolve_response(m, window, rod)
