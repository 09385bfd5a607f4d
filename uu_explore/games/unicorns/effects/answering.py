"""What a response does once it stands."""

from __future__ import annotations

from uu_explore.core.machine import DISCARD
from uu_explore.games.unicorns.cards.model import DISCARD_PILE, OUT_OF_THE_GAME, Ability
from uu_explore.games.unicorns.effects.resolve import declare_and_perform, perform_at_once
from uu_explore.games.unicorns.effects.windows import Play, Window, ability_of, subject_of
from uu_explore.games.unicorns.state.asks import place_words
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.movement import move_off_table
from uu_explore.games.unicorns.state.pending import PendingEffect
from uu_explore.games.unicorns.state.triggers import note_untriggered, occasioned
from uu_explore.games.unicorns.state.zones import PILE, zone_of


def spend(m: Unicorns, response: Play) -> None:
    """Put an Instant that has done its work on the discard pile."""
    if response.job is None:
        m.move((response.card,), PILE, DISCARD, 0)


def cancel(m: Unicorns, window: Window, card: int, neigh: Play, place: str) -> None:
    face = m.faces[card]
    # A Baby that is being brought in waits in the Nursery, not on the pile.
    if card not in m.zones[PILE]:
        place = DISCARD_PILE
    elif place == DISCARD_PILE:
        m.move((card,), PILE, DISCARD, 0)
    else:
        move_off_table(m, (card,), PILE, zone_of(place, neigh.seat, window.seat), None)
    spend(m, neigh)
    kind, rule = ("cancelled", "neigh") if "instant" in face.tags else ("neighed", "neighed")
    detail = ""
    if place != DISCARD_PILE or neigh.job:
        kind, rule = "stopped", "stable-answers" if place == DISCARD_PILE else "cancelled-elsewhere"
        detail = "to " * (place != OUT_OF_THE_GAME) + place_words(m, place, neigh.seat, window.seat)
    m.note(
        kind, rule, neigh.cause, neigh.seat, (card,),
        other=window.seat, source=neigh.card, detail=detail, strikes=window.cause,
    )  # fmt: skip
    if m.log is not None and any(each.returns_to_hand for each in face.abilities):
        m.note("never entered", "neighed", neigh.cause, window.seat, (card,))
    if face.type == "magic":
        why = "was Neighed" if m.faces[neigh.card].type == "neigh" else "was stopped"
        note_untriggered(m, card, window.seat, "magic", why, neigh.cause)


def note_prevented(m: Unicorns, window: Window, response: Play) -> None:
    """Record that what a window is about does not happen, and go on with the response."""
    cards = () if window.card is None else (window.card,)
    rule = "stopping-effects" if window.kind == "effect" else "prevent"
    m.note(
        "prevented", rule, response.cause, response.seat, cards,
        other=window.seat, source=response.card, detail=subject_of(m, window),
    )  # fmt: skip
    m.done = True
    resolve_response(m, window, response)


def resolve_response(m: Unicorns, window: Window, response: Play) -> None:
    """Do whatever a response does besides acting on the thing that it answers."""
    ability = ability_of(m, response)
    assert ability is not None
    if ability.reply is ability.stops:
        return
    if response.job:
        perform_at_once(m, response.job, ability.reply)
    else:
        declare_and_perform(m, job_of(m, window, ability, response))


def job_of(m: Unicorns, window: Window, ability: Ability, response: Play) -> PendingEffect:
    card, seat, cause, _ = response
    job = PendingEffect(ability, card, seat, window.kind, cause, m.jobs[0].id if m.jobs else 0)
    return occasioned(job, window.card, window.seat)
