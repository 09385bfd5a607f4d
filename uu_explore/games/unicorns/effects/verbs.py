"""The function for each verb of the card language, and the verbs that change the turn."""

from __future__ import annotations

from uu_explore.games.unicorns.cards.clause_words import noun_for, phase_words
from uu_explore.games.unicorns.cards.model import ANSWER_VERBS, BURY_FROM_HAND, Act
from uu_explore.games.unicorns.cards.verbs import (
    EXTRA_DRAW,
    LATER,
    NEXT_TURN,
    STABLE_VERBS,
    YOUR_PLAYS,
)
from uu_explore.games.unicorns.effects import looking_verbs
from uu_explore.games.unicorns.effects.deck_verbs import (
    deal_verb,
    draw_verb,
    search,
    shuffle_in,
    shuffle_verb,
    turn_up,
)
from uu_explore.games.unicorns.effects.hand_verbs import act_on_hand_or_pile
from uu_explore.games.unicorns.effects.peeking import peek
from uu_explore.games.unicorns.effects.plays import play_in_effect
from uu_explore.games.unicorns.effects.stable_verbs import act_on_stable_cards
from uu_explore.games.unicorns.state.carried import Delayed
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.pending import PendingEffect


def _change_turn(m: Unicorns, job: PendingEffect, act: Act, actor: int) -> None:
    words = [word for word in act.words if word != NEXT_TURN]
    if NEXT_TURN in act.words:
        m.skipped_turns = tuple(sorted((*m.skipped_turns, actor)))
        m.note("nap", "skip-turn", job.cause, actor, source=job.card)
    m.done = not words or actor == m.active
    if not words:
        return
    if not m.done:
        m.note("not their turn", "impossible-action", job.cause, actor, source=job.card)
    elif act.verb == "end":
        m.skipped |= m.edition.phases.keys() - {"end"}
        m.note("end turn", "end-turn", job.cause, actor, source=job.card)
    elif act.verb == "skip":
        if YOUR_PLAYS in words:
            m.carried = m.carried._replace(no_plays=True)
            m.note("no plays", "turn-bans", job.cause, actor, source=job.card)
        phases = [word.removesuffix(" phase") for word in words if word != YOUR_PLAYS]
        if not phases:
            return
        m.skipped = m.skipped.union(phases)
        kind = "skip action" if "action" in phases else "skip"
        rule = "flare-gun" if job.event == "turn" else "skip-phase"
        m.note(kind, rule, job.cause, actor, source=job.card, detail=phase_words(phases))
    elif words == [EXTRA_DRAW]:
        m.carried = m.carried._replace(extra_draws=m.carried.extra_draws + 1)
        m.note("extra draw", "extra-draw", job.cause, actor, source=job.card)
    elif words == ["an extra turn"]:
        m.extra_turns += 1
        m.note("extra turn", "extra-turn", job.cause, actor, source=job.card)
    else:
        kind = "no third play" if m.second_play else "second play"
        m.second_play = True
        m.note(kind, "action", job.cause, actor, source=job.card)


def _stop_playing(m: Unicorns, job: PendingEffect, act: Act, actor: int) -> None:
    m.carried = m.carried._replace(bans=m.carried.bans | {(actor, act.cards.kinds)})
    detail = noun_for(act.cards.kinds, plural=True)
    m.note("stop playing", "turn-bans", job.cause, actor, source=job.card, detail=detail)
    m.done = True


def _put_off(m: Unicorns, job: PendingEffect, act: Act, actor: int) -> None:
    assert act.later is not None
    m.carried = m.carried._replace(
        delayed=(*m.carried.delayed, Delayed(act.later, job.card, actor))
    )
    m.note("put off", "delayed-effects", job.cause, actor, source=job.card)
    m.done = True


def _mark_done(m: Unicorns, job: PendingEffect, act: Act, actor: int) -> None:
    m.done = True


VERBS = {
    **dict.fromkeys(STABLE_VERBS, act_on_stable_cards),
    **dict.fromkeys(
        ("discard", "bring", "take", "pull", "give", BURY_FROM_HAND), act_on_hand_or_pile
    ),
    **dict.fromkeys(("end", "skip", "gain"), _change_turn),
    **dict.fromkeys(ANSWER_VERBS, _mark_done),
    "stop playing": _stop_playing,
    LATER: _put_off,
    "deal": deal_verb,
    "shuffle": shuffle_verb,
    "turn up cards until": turn_up,
    "name": looking_verbs.name_type,
    "pass hands": looking_verbs.pass_hands,
    "draw": draw_verb,
    "search for": search,
    "peek at": peek,
    "shuffle into the deck": shuffle_in,
    "play": play_in_effect,
    "choose": looking_verbs.choose_players,
    "look at the hand of": looking_verbs.look_at_hand,
    "swap hands with": looking_verbs.swap_hands,
    "if it is": looking_verbs.test_card,
    "if you have": looking_verbs.test_count,
}
