"""Where it matters that the rules take a case's unknown cards to be blank."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from uu_explore.core.machine import DECK, DISCARD, UNKNOWN
from uu_explore.core.ruleset import Doubt
from uu_explore.games.unicorns.cards.model import (
    A_STABLE,
    DECK_PILE,
    DISCARD_PILE,
    Act,
    Face,
    acts_in,
)
from uu_explore.games.unicorns.cards.verbs import origin
from uu_explore.games.unicorns.effects.deck_verbs import Search
from uu_explore.games.unicorns.effects.hand_verbs import PickOnResolving
from uu_explore.games.unicorns.effects.plays import PickPlay
from uu_explore.games.unicorns.effects.responses import Respond, window_played_in
from uu_explore.games.unicorns.effects.windows import misfit
from uu_explore.games.unicorns.flow.action import Action
from uu_explore.games.unicorns.picking.declare import AnswerGate, PickTarget, UseEffect
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.queries import play_ban
from uu_explore.games.unicorns.state.zones import HAND


def faces_read(m: Unicorns) -> Iterator[Doubt]:
    """See `Ruleset.faces_read`."""
    for event in m.log or ():
        if event.player is None or event.source is None:
            continue
        player, source = m.players[event.player], m.faces[event.source]
        if event.kind == "search fails" and _has_unknown(m, event.zones[DECK]):
            words = f"{player} searches a deck of unknown cards"
            yield Doubt("read", event.player, words, f"{player} picks CARD")
        elif event.kind in ("it is not", "not shown", "cannot play") and _has_unknown(
            m, event.cards
        ):
            words = f"{source.name} depends on which card {player} gets"
            yield Doubt("read", event.player, words, f"{player} shows CARD")
        elif event.kind == "turned up unknown":
            words = f"{source.name} depends on the order of a deck of unknown cards"
            yield Doubt("read", event.player, words, f"{player} gets CARD")
        elif event.kind == "nothing to play" and _has_unknown(m, event.zones[HAND[event.player]]):
            words = f"{player} may play an unknown card for {source.name}"
            yield Doubt("read", event.player, words, f"{player} plays CARD")
        elif event.kind in ("nothing", "short"):
            acts = (act for ability in source.abilities for act in acts_in(ability.effect))
            if _may_fit(m, acts, event.player):
                words = f"an unknown card may be what {source.name} asks {player} for"
                yield Doubt("read", event.player, words, f"{player} picks CARD")


def hidden_answer(m: Unicorns, could_be: Iterable[Face]) -> Doubt | None:
    """See `Ruleset.hidden_answer`."""
    ask = m.asking
    if ask is None:
        return None
    seat, player = ask.seat, m.players[ask.seat]
    holds = _has_unknown(m, m.zones[HAND[seat]])
    if isinstance(ask, Respond) and holds:
        for face in could_be:
            if _may_answer(m, ask, face):
                words = f"{player} may hold {face.name}"
                return Doubt("response", seat, words, f"{player} plays CARD")
    if isinstance(ask, Action | PickPlay) and holds:
        return Doubt("play", seat, f"{player} may play an unknown card", f"{player} plays CARD")
    if isinstance(ask, Search) and _has_unknown(m, m.zones[DECK]):
        words = f"{player} searches a deck of unknown cards"
        return Doubt("read", seat, words, f"{player} picks CARD")
    if isinstance(ask, PickOnResolving):
        job, acts = ask.job, [ask.act]
    elif isinstance(ask, PickTarget):
        job, acts = ask.job, list(ask.needs[0].acts)
    elif isinstance(ask, AnswerGate):
        job, acts = ask.job, list(acts_in(ask.job.ability.effect))
    elif isinstance(ask, UseEffect) and len(m.answers) == 1:
        job = m.jobs[ask.place]
        acts = list(acts_in(job.ability.effect))
    else:
        return None
    if not _may_fit(m, acts, seat):
        return None
    words = f"{player} may pick an unknown card for {m.name(job.card)}"
    return Doubt("play", seat, words, f"{player} picks CARD")


def _may_answer(m: Unicorns, ask: Respond, face: Face) -> bool:
    if window_played_in(face) != ask.window.kind:
        return False
    ability = None if face.as_instant else face.abilities[0]
    return not (play_ban(m, face, ask.seat) or misfit(m, ask.window, face, ability, ask.seat))


def _has_unknown(m: Unicorns, cards: Iterable[int]) -> bool:
    return any(m.name(card) == UNKNOWN for card in cards)


def _may_fit(m: Unicorns, acts: Iterable[Act], seat: int) -> bool:
    """Whether an action wants a certain kind of card from a zone that has unknown ones."""
    for act in acts:
        cards = act.cards
        choosy = act.verb == "bring" or cards.kinds or cards.name_has or cards.name_is
        if not choosy or cards.this or cards.that or origin(act) in ("", A_STABLE, DECK_PILE):
            continue
        if act.pile:
            zones = [DISCARD] * (act.pile == DISCARD_PILE)
        else:
            zones = [HAND[seat]] if isinstance(act.whose, str) else list(HAND[: m.seats])
        if any(_has_unknown(m, m.zones[zone]) for zone in zones):
            return True
    return False
