"""Queuing the effects that an event triggers, and noting those that it does not."""

from __future__ import annotations

from collections.abc import Sequence

from uu_explore.core.events import Cause
from uu_explore.games.unicorns.cards.citations import trigger_rule
from uu_explore.games.unicorns.cards.model import (
    ANOTHER,
    ANYONE,
    GROUPS,
    OCCASION,
    YOU,
    Ability,
    Act,
    Clause,
    Face,
    ThatPlayer,
)
from uu_explore.games.unicorns.cards.vocabulary import PARTICIPLES
from uu_explore.games.unicorns.state.features import ANY_TURN, DEEDS, FAR_WATCH
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.pending import (
    NO_CARD,
    PendingEffect,
    Picks,
    answered_player_picks,
)
from uu_explore.games.unicorns.state.stable import Stable


def trigger_on_leaving(
    m: Unicorns,
    card: int,
    seat: int,
    judged: Sequence[Stable],
    fate: str,
    actor: int,
    cause: Cause,
    silently: bool,
) -> None:
    """Queue what a card's leaving triggers. `fate` is `sacrifice`, `destroy` or empty."""
    face, stable = m.faces[card], judged[seat]
    for ability in face.abilities:
        if ability.when != "self" or "enter" in ability.events:
            continue
        event = "leave" if "leave" in ability.events else fate
        if event not in ability.events:
            if m.log is not None and not (ability.returns_to_hand and m.settings.flyers_replace):
                fates = [PARTICIPLES[each] for each in ability.events]
                missed = f"neither {' nor '.join(fates)}" if len(fates) > 1 else f"not {fates[0]}"
                m.note("other fate", "verbs", cause, seat, (card,), detail=missed)
        elif silently:
            m.note("silenced", "silently", cause, seat, (card,))
        else:
            picks = answered_player_picks(seat, actor) if ability.events == ("destroy",) else ()
            trigger_own(m, ability, card, seat, event, stable, cause, picks)
    _note_blank_watchers(m, seat, stable, ("leave", fate), cause, face)
    for owner, watcher, ability in _watchers(m, seat, judged):
        event = "leave" if "leave" in ability.events else fate
        by_another = ability.events == ("destroy",)
        if event not in ability.events or (by_another and actor == seat):
            continue
        if silently and watcher == card:
            continue
        if stable.is_among(face, GROUPS[ability.among]):
            job = PendingEffect(ability, watcher, owner, f"one {event}", cause)
            named = actor if by_another else seat if ability.whose != YOU else None
            m.waiting += (occasioned(job, card, named),)
        elif stable.is_panda(face) and not face.tags.isdisjoint(GROUPS[ability.among]):
            by, animal = stable.pandas_by, stable.an_animal
            m.note("panda leaves", "pandas", cause, owner, (watcher,), source=by, detail=animal)


def _watchers(m: Unicorns, seat: int, judged: Sequence[Stable]) -> list[tuple[int, int, Ability]]:
    """The effects that watch a Stable, each after its owner and its card."""
    found = []
    for owner in range(m.seats) if FAR_WATCH in m.features else (seat,):
        for card, ability in judged[owner].abilities:
            if ability.when == "watch" and is_meant(ability.whose, owner, seat):
                found.append((owner, card, ability))
    return found


def is_meant(who: str, owner: int, seat: int) -> bool:
    """Whether `you`, `another player` or `any player`, on a card of `owner`, takes in `seat`."""
    return who == ANYONE or (who == YOU) == (owner == seat)


def occasioned(job: PendingEffect, card: int | None, player: int | None) -> PendingEffect:
    """The effect, with what its occasion makes `that card` and `that player` mean."""
    if card is not None and OCCASION in job.ability.referred_back_to:
        job = job._replace(about=card)
    return job if player is None else job._replace(picks=answered_player_picks(job.owner, player))


def note_untriggered(m: Unicorns, card: int, seat: int, event: str, why: str, cause: Cause) -> None:
    """Note the effects that do not trigger because their event was stopped or replaced."""
    for watcher, ability in m.judged_stables[seat].abilities if m.log is not None else ():
        if ability.when == "watch" and event in ability.events and ability.whose != ANOTHER:
            kinds, rule = GROUPS.get(ability.among, ()), trigger_rule(ability)
            if m.judged_stables[seat].is_among(m.faces[card], kinds):
                m.note("not set off", rule, cause, seat, (watcher,), source=card, detail=why)


def _note_blank_watchers(
    m: Unicorns,
    seat: int,
    stable: Stable,
    events: tuple[str, ...],
    cause: Cause,
    face: Face | None = None,
) -> None:
    for card in stable.cards if (stable.blankers or stable.muters) and m.log is not None else ():
        for ability in m.faces[card].abilities:
            if (
                ability.when == "watch"
                and not set(events).isdisjoint(ability.events)
                and (face is None or stable.is_among(face, GROUPS[ability.among]))
                and ability.whose != ANOTHER
                and stable.silencer(m.faces[card]) is not None
            ):
                trigger_own(m, ability, card, seat, events[0], stable, cause)


def trigger_on_entering(
    m: Unicorns, card: int, seat: int, judged: Sequence[Stable], cause: Cause, silently: bool
) -> None:
    """Queue what a card's entering triggers, judged by these Stables."""
    face, stable = m.faces[card], judged[seat]
    for ability in face.abilities:
        if ability.when == "self" and "enter" in ability.events:
            if silently:
                m.note("silenced", "silently", cause, seat, (card,))
            else:
                trigger_own(m, ability, card, seat, "enter", stable, cause)
        elif (
            ability.when == "turn start"
            and seat == m.active
            and not (m.before_turn or (m.jobs and m.jobs[0].event == "state"))
        ):
            m.note("too late", "beginning", cause, seat, (card,))
    _note_blank_watchers(m, seat, stable, ("enter",), cause, face)
    for owner, watcher, ability in _watchers(m, seat, judged):
        if "enter" in ability.events and watcher != card:
            kinds = GROUPS[ability.among]
            if not kinds or not face.tags.isdisjoint(kinds):
                job = PendingEffect(ability, watcher, owner, "one enter", cause)
                m.waiting += (occasioned(job, card, None if ability.whose == YOU else seat),)


def trigger_on_player_action(
    m: Unicorns, event: str, seat: int, cause: Cause, card: int = NO_CARD
) -> None:
    """Queue what a player's `draw`, `discard` or `magic` event triggers."""
    stable = (m.link_stables or m.stables)[seat]
    if stable.blankers or stable.muters:
        _note_blank_watchers(m, seat, stable, (event,), cause)
    for watcher, ability in stable.abilities:
        if event in ability.events and ability.when == "watch":
            about = card if OCCASION in ability.referred_back_to else NO_CARD
            m.waiting += (PendingEffect(ability, watcher, seat, event, cause, about=about),)


def trigger_on_deed(
    m: Unicorns,
    verb: str,
    actor: int,
    card: int,
    cause: Cause,
    source: int | None = None,
    into: int | None = None,
    judged: Sequence[Stable] = (),
) -> None:
    """Queue what a `steal`, `destroy` or `play` of a card triggers, done by the card `source`."""
    if DEEDS not in m.features:
        return
    tags = m.faces[card].tags
    for owner, stable in enumerate(judged or m.judged_stables):
        for watcher in stable.cards if stable.abilities or stable.blankers or stable.muters else ():
            for ability in m.faces[watcher].abilities:
                if (
                    ability.when == DEEDS
                    and verb in ability.events
                    and watcher not in (card, source)
                    and is_meant(ability.by, owner, actor)
                    and not (ability.kinds and tags.isdisjoint(ability.kinds))
                    and (verb != "play" or _is_played_into(ability.whose, into, owner, actor))
                ):
                    picks = answered_player_picks(owner, actor)
                    trigger_own(
                        m, ability, watcher, owner, f"deed {verb}", stable, cause, picks, card
                    )


def _is_played_into(whose: str, into: int | None, owner: int, player: int) -> bool:
    return whose == ANYONE or into == (owner if whose == YOU else player)


def effects_before_turn(m: Unicorns) -> list[tuple[int, int, Ability]]:
    """The effects for the moment before a turn, each after its owner and its card."""
    return [
        (seat, card, ability)
        for seat, stable in enumerate(m.stables)
        for card in stable.cards
        for ability in m.faces[card].abilities
        if ability.when == ANY_TURN and not (seat == m.active and _only_follows(ability.effect))
    ]


def _only_follows(effect: Clause) -> bool:
    """Whether all that an effect does is move its card to the player whose turn it is."""
    return (
        isinstance(effect, Act)
        and effect.verb == "move"
        and effect.cards.this
        and isinstance(effect.to, ThatPlayer)
    )


def trigger_on_turn(m: Unicorns, when: str, cause: Cause) -> None:
    """Queue the active player's effects for `turn start` or `turn end`."""
    stable = m.stables[m.active]
    for card in stable.cards:
        for ability in m.faces[card].abilities:
            if ability.when == when:
                trigger_own(m, ability, card, m.active, when, stable, cause)


def trigger_own(
    m: Unicorns,
    ability: Ability,
    card: int,
    seat: int,
    event: str,
    stable: Stable,
    cause: Cause,
    picks: Picks = (),
    about: int | None = None,
) -> None:
    """Trigger a card's effect, unless the Stable, as it is judged, switches it off."""
    face, entering = m.faces[card], event == "enter"
    silencer = stable.silencer(face, entering)
    if silencer is None:
        job = PendingEffect(ability, card, seat, event, cause, picks=picks)
        m.waiting += (job if about is None else occasioned(job, about, None),)
        return
    rule = stable.silence_rule(face, entering)
    if rule == "blank-triggers":
        m.note("mute", rule, cause, seat, (card,), source=silencer)
    elif silencer in m.stables[seat].cards:
        m.note("blank", rule, cause, seat, (card,), source=silencer)
    else:
        m.note("was blank", "simultaneous", cause, seat, (card,), source=silencer)
