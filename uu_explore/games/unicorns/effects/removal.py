"""A sacrifice or a destroy: its answers, its replacements, and then the thing itself."""

from __future__ import annotations

from uu_explore.core.machine import DISCARD
from uu_explore.games.unicorns.cards.citations import is_wide
from uu_explore.games.unicorns.cards.english import immunity_words
from uu_explore.games.unicorns.cards.model import SILENTLY, Act
from uu_explore.games.unicorns.cards.vocabulary import PARTICIPLES
from uu_explore.games.unicorns.effects.answering import note_prevented, resolve_response, spend
from uu_explore.games.unicorns.effects.redirects import Retarget
from uu_explore.games.unicorns.effects.replacement import Threat, note_spared, unless_replaced
from uu_explore.games.unicorns.effects.responses import open_window
from uu_explore.games.unicorns.effects.windows import Play, Window, stopping_verb
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.movement import claim, move_on_table, remember_cards
from uu_explore.games.unicorns.state.pending import PendingEffect, Pick
from uu_explore.games.unicorns.state.queries import grants_immunity
from uu_explore.games.unicorns.state.triggers import trigger_on_deed
from uu_explore.games.unicorns.state.zones import HAND, NURSERY


def remove(m: Unicorns, pick: Pick, job: PendingEffect, act: Act) -> None:
    """Sacrifice or destroy a card. An action that is stopped or replaced counts as done."""
    if m.log is not None:
        _note_useless_immunity(m, pick, job, act.verb)
    rest = (pick, job, act)
    window = Window(
        "removal",
        pick.actor,
        pick.card,
        job.cause,
        _after_window,
        rest,
        act.verb,
        spent=job.excluded,
    )
    # The cost of a replacement is not answered, nor is the card that it has stepped in for.
    if job.ability.when == "instead" and (act.cards.that or not is_wide(job.ability)):
        _after_window(m, window, None, pick, job, act)
    else:
        open_window(m, window)


def _note_useless_immunity(m: Unicorns, pick: Pick, job: PendingEffect, verb: str) -> None:
    card, seat = pick.card, pick.seat
    for source, static in m.judged_stables[seat].statics:
        if grants_immunity(m, static, source, card, seat) and "destroy" in static.words:
            by = f"{verb} by {m.name(job.card)}" if verb in static.words else verb
            detail = f"only says that it {immunity_words(static)}, and this is a {by}"
            m.note("not immune", "immunity", job.cause, seat, (card,), source=source, detail=detail)


def _after_window(
    m: Unicorns, window: Window, answer: Play | None, pick: Pick, job: PendingEffect, act: Act
) -> None:
    card, verb = pick.card, ""
    if answer:
        spend(m, answer)
        verb = stopping_verb(m, answer)
    if card not in m.zones[pick.zone]:
        _note_gone(m, pick, job)
    elif answer is None:
        rest, silently = (pick, job, act), SILENTLY in act.words
        unless_replaced(
            m, Threat(act.verb, pick, job.cause, job, _remove_unreplaced, rest, silently)
        )
    elif verb == "redirect":
        m.push(_retarget, window, answer)
        resolve_response(m, window, answer)
    elif verb == "prevent":
        claim(m, (card,), None)
        note_prevented(m, window, answer)
    else:
        baby = m.faces[card].type == "baby"
        kind, zone = ("netted baby", NURSERY) if baby else ("netted", HAND[answer.seat])
        move_on_table(m, card, pick.zone, zone, kind, "unicorn-net", answer.cause, answer.seat, job)
        note_spared(m, pick, act.verb, answer.cause)
        m.done = True
        resolve_response(m, window, answer)


def _retarget(m: Unicorns, window: Window, answer: Play) -> None:
    if not m.ask(Retarget(answer.seat, window, answer, remove)):
        _after_window(m, window, None, *window.args)


def _note_gone(m: Unicorns, pick: Pick, job: PendingEffect) -> None:
    m.note("gone", "impossible-action", job.cause, pick.actor, (pick.card,), source=job.card)
    m.done = False


def _remove_unreplaced(m: Unicorns, pick: Pick, job: PendingEffect, act: Act) -> None:
    card, verb, face = pick.card, act.verb, m.faces[pick.card]
    if card not in m.zones[pick.zone]:
        _note_gone(m, pick, job)  # It paid for the answer that stopped its replacement.
        return
    silently, judged = SILENTLY in act.words, tuple(m.judged_stables)
    homes = any(ability.returns_to_hand and verb in ability.events for ability in face.abilities)
    if (
        homes
        and m.settings.flyers_replace
        and not silently
        and judged[pick.seat].silencer(face) is None
    ):
        detail = PARTICIPLES[verb]
        cause = m.note("flies instead", "flyers", job.cause, pick.seat, (card,), detail=detail)
        move_on_table(
            m, card, pick.zone, HAND[pick.seat], "flies home", "flyers", cause, pick.seat, job
        )
        note_spared(m, pick, verb, cause)
    else:
        baby = face.type == "baby"
        zone, kind, rule = (NURSERY, f"{verb} baby", "baby") if baby else (DISCARD, verb, "verbs")
        if verb == "destroy" and pick.seat == pick.actor:
            rule = "destroy-own"
        cause = move_on_table(
            m, card, pick.zone, zone, kind, rule, job.cause, pick.actor, job, verb, silently
        )
        remember_cards(m, job, act, (card,))
        trigger_on_deed(m, verb, pick.actor, card, cause, job.card, judged=judged)
    m.done = True
