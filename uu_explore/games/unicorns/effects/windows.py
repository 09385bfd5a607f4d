"""What a response window is, and which answers fit one."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from uu_explore.core.events import Cause
from uu_explore.games.unicorns.cards.citations import WINDOW_RULES, trigger_rule
from uu_explore.games.unicorns.cards.english import occasion_words
from uu_explore.games.unicorns.cards.model import GROUPS, Ability, Act, Face
from uu_explore.games.unicorns.picking.candidates import candidates
from uu_explore.games.unicorns.picking.needs import Need
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.pending import PendingEffect, Pick, players_in_group
from uu_explore.games.unicorns.state.queries import Bar, entry_ban, neigh_shield
from uu_explore.games.unicorns.state.triggers import is_meant


class Play(NamedTuple):
    """A card on the pile, its player, and the step that played it."""

    card: int
    seat: int
    cause: Cause
    job: PendingEffect | None = None
    """For an answer from the Stable, whose card stays where it is: its declared effect."""


class Window(NamedTuple):
    """A chance to answer, clockwise from `seat`, who is included only in a removal."""

    kind: str
    """`play`, `steal`, `removal` (a sacrifice or destroy), `draw`, `bring`, `effect` or `turn`."""
    seat: int
    card: int | None
    """The card being played, stolen, removed or brought, or whose effect is announced."""
    cause: Cause
    close: Callable[..., None]
    """Called with the machine, the window, the response that stood or None, then `args`."""
    args: tuple[Any, ...] = ()
    """For a removal: its pick, its effect and its action."""
    verb: str = ""
    """What is about to be done, if it is a verb's doing."""
    below: Window | None = None
    """The window that this one's card was played in, if that card is a response."""
    reopened: bool = False
    """Whether an earlier response in this window has been cancelled."""
    only: str = ""
    """For a play: `NEIGHS` or `OTHERS`, if not both may answer it."""
    spent: frozenset[int] = frozenset()
    """The cards in Stables that cannot answer it: they have done so, or they led to it."""


NEIGHS, OTHERS = "neighs", "others"


def ability_of(m: Unicorns, response: Play) -> Ability | None:
    """A response's effect; None for a card that is only played as an Instant."""
    face = m.faces[response.card]
    return response.job.ability if response.job else None if face.as_instant else face.abilities[0]


def stopping_verb(m: Unicorns, response: Play) -> str:
    """What a response does to the thing that it answers; empty if nothing."""
    ability = ability_of(m, response)
    return ability.stops.verb if ability and ability.stops else ""


def subject_of(m: Unicorns, window: Window) -> str:
    """What a window offers a response to, such as `Ada's steal of Narwhal`."""
    player = m.players[window.seat]
    if window.card is None:
        return f"{player}'s draw" if window.kind == "draw" else f"the start of {player}'s turn"
    if window.kind == "effect":
        return f"the effect of {player}'s {m.name(window.card)}"
    deed = f"{window.verb} of " if window.verb else ""
    return f"{player}'s {deed}{m.name(window.card)}"


def misfit(
    m: Unicorns, window: Window, face: Face, ability: Ability | None, seat: int
) -> Bar | None:
    """Why an answer of the window's kind is not one to this occasion."""
    if window.only and (face.type == "neigh") != (window.only == NEIGHS):
        if window.only == NEIGHS:
            return Bar("only a Neigh answers a card that is being brought in", "bring")
        assert window.card is not None
        by = neigh_shield(m, window.card, window.seat)
        because = f", because of {m.name(by)}" if by is not None and by != window.card else ""
        return Bar(f"{subject_of(m, window)} cannot be Neighed{because}", "neigh-bans", by)
    if ability is None:
        return entry_ban(m, face, seat, "play")
    verb = ability.stops.verb if ability.stops else ""
    if not _is_its_occasion(m, window, ability, seat):
        occasion = occasion_words(ability)
        why = f"it is only for use {occasion[0].lower()}{occasion[1:]}"
        return Bar(why, trigger_rule(ability))
    if verb == "catch" and window.kind != "removal" and window.card is not None:
        return entry_ban(m, m.faces[window.card], seat, WINDOW_RULES[window.kind])
    if verb == "redirect" and (
        window.below or (window.verb and not other_targets(m, *window.args))
    ):
        return Bar("there is no other target to pick", "redirect")
    return None


def _is_its_occasion(m: Unicorns, window: Window, ability: Ability, seat: int) -> bool:
    if not is_meant(ability.by, seat, window.seat):
        return False
    if window.card is None:
        return True
    face = m.faces[window.card]
    if window.kind == "removal":
        holder = window.args[0].seat
        return (
            window.verb in ability.verbs
            and is_meant(ability.whose, seat, holder)
            and m.judged_stables[holder].is_among(face, GROUPS[ability.among])
        )
    return not ability.kinds or not face.tags.isdisjoint(ability.kinds)


def other_targets(m: Unicorns, pick: Pick, job: PendingEffect, act: Act) -> list[Pick]:
    """The cards that the one who made a pick could have picked in its place."""
    if act.cards.this or act.cards.that:
        return []
    each = players_in_group(act.whose, pick.actor, m.active, m.seats) is not None
    need = Need("stable", pick.actor, (act,), seat=pick.seat if each else None)
    others = tuple(made for made in job.picks if made != pick)
    return [each for each in candidates(m, job, need, others) if each.card != pick.card]


def place_on_pile(m: Unicorns, below: Window) -> str:
    """A sentence that tells a response from the others on its pile, by what it answers."""
    first, height = below, 1
    while first.below:
        first, height = first.below, height + 1
    if height == 1:
        return f"That card answers {subject_of(m, below)}."
    return (
        f"That card answers {subject_of(m, below)}, and is the top of {height} Instants on "
        f"{subject_of(m, first)}."
    )


def has_window(m: Unicorns, kind: str) -> bool:
    """Whether any card of this game can make such a response."""
    return kind in m.windows or kind in m.stable_windows
