"""The questions, options, steps and refusals for a gate: a choice that decides later picks."""

from __future__ import annotations

from dataclasses import replace

from uu_explore.core.questions import Aim, Move, Option, Refusal, fits
from uu_explore.core.words import listed
from uu_explore.games.unicorns.cards.clause_words import (
    clause_words,
    noun_for,
    purpose_words,
    words_naming_owner,
)
from uu_explore.games.unicorns.cards.model import Amount, Either, May, Several
from uu_explore.games.unicorns.picking.candidates import candidates
from uu_explore.games.unicorns.picking.needs import Need, Needs, leaves_out_owner, needs_after
from uu_explore.games.unicorns.picking.playable import why_unplayable
from uu_explore.games.unicorns.picking.shortfalls import Shortfall, shortfall
from uu_explore.games.unicorns.state.asks import player_option, simple_option
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.pending import NOBODY, PendingEffect, Pick, answers_given


def gate_question(m: Unicorns, seat: int, job: PendingEffect, need: Need) -> tuple[str, str]:
    """The text of the question at a gate, and its rule."""
    player, source, gate = m.players[seat], m.name(job.card), need.gate
    if isinstance(gate, Either):
        modes = (
            f"({place}) {_mode_words(m, job, gate, place - 1)}"
            for place in range(1, len(gate.modes) + 1)
        )
        return f"{source}: which does {player} choose? {'; or '.join(modes)}.", "modes"
    if isinstance(gate, May):
        text = f"{source}: does {player} {clause_words(gate.body, you=False)}?"
        if gate.if_not:
            return f"{text} If not, they {clause_words(gate.if_not, False, True)}.", "if-you-do-not"
        return text, "others-may"
    if isinstance(gate, Amount):
        act = need.acts[0]
        cards = noun_for(act.cards.kinds, plural=True)
        return f"{source}: how many {cards} does {player} {act.verb.split()[0]}?", "amounts"
    assert gate is not None
    purpose = purpose_words(job.ability.effect, gate, m.players[job.owner])
    picked = [m.players[each] for each in answers_given(gate, seat, job.picks)]
    text = f"{source}: {player} picks players one by one{purpose}. Passing stops."
    if picked:
        text += f" So far: {listed(picked)}."
    if gate.most:
        text += f" Up to {gate.most - len(picked)} more can be picked."
    return text, "amounts"


def _mode_words(m: Unicorns, job: PendingEffect, gate: Either, place: int) -> str:
    return words_naming_owner(gate.modes[place], m.players[job.owner])


def gate_option(m: Unicorns, job: PendingEffect, pick: Pick) -> Option:
    """The option for one answer at a gate."""
    gate, seat = pick.node, pick.actor
    if isinstance(gate, May):
        return simple_option(m, seat, "uses" if pick.seat else "declines", job.card)
    if isinstance(gate, Either):
        move = Move(m.players[seat], "chooses", word=str(pick.seat + 1))
        return Option(
            f"{move.player} chooses mode {move.word}",
            move,
            meaning=_mode_words(m, job, gate, pick.seat),
        )
    if isinstance(gate, Amount):
        move = Move(m.players[seat], "chooses", word=str(pick.seat))
        return Option(str(move), move)
    if pick.seat == NOBODY:
        return replace(simple_option(m, seat, "passes"), meaning="pick no more players")
    return player_option(m, seat, pick.seat)


def note_gate(m: Unicorns, job: PendingEffect, needs: Needs, pick: Pick) -> None:
    """Record the answer given at a gate."""
    gate, cause, seat, source = pick.node, job.cause, pick.actor, job.card
    if isinstance(gate, Either):
        detail, number = _mode_words(m, job, gate, pick.seat), pick.seat + 1
        m.note("picks mode", "modes", cause, seat, source=source, number=number, detail=detail)
    elif (
        isinstance(gate, May)
        and len(m.answers) == 1
        and (lack := _shortfall_after(m, job, needs, pick._replace(seat=1)))
        and not lack.secret
    ):
        kind, rule = (
            ("cannot pay", "if-you-do-not") if gate.if_not else ("cannot go ahead", "others-may")
        )
        m.note(kind, rule, cause, seat, source=source, detail=lack.why)
    elif isinstance(gate, May):
        kind, detail = (
            "goes ahead" if pick.seat else "holds back",
            clause_words(gate.body, you=False),
        )
        rule = "if-you-do-not" if gate.if_not else "others-may"
        m.note(kind, rule, cause, seat, source=source, detail=detail)
    elif isinstance(gate, Amount):
        m.note("picks amount", "amounts", cause, seat, source=source, number=pick.seat)
    elif pick.seat == NOBODY:
        m.note("names no more", "amounts", cause, seat, source=source)
    else:
        m.note("names", "amounts", cause, seat, other=pick.seat, source=source)


def gate_refusal(
    m: Unicorns, seat: int, job: PendingEffect, needs: Needs, move: Move
) -> Refusal | None:
    """Why a move does not answer the gate's question; None if it is not meant to."""
    source = m.name(job.card)
    question, rule = gate_question(m, seat, job, needs[0])
    for pick in candidates(m, job, needs[0], job.picks):
        if fits(gate_option(m, job, pick), move) and (
            lack := _shortfall_after(m, job, needs, pick)
        ):
            by = source if lack.by is None else m.name(lack.by)
            reason = f"{move.player} cannot choose that for {source}: {lack.why}."
            return Refusal(reason, rule, by, lacking=lack.lacking)
    gate = needs[0].gate
    if isinstance(gate, Several) and move.verb == "picks" and move.other and not move.card:
        if move.other == m.players[seat] and leaves_out_owner(gate, m.settings.revision):
            how_many = "only" if gate.most else "any number of"
            reason = f"{source} picks {how_many} other players, so not {move.other}."
            return Refusal(reason, rule, source)
        if m.players.index(move.other) in answers_given(gate, seat, job.picks):
            return Refusal(f"{source} cannot pick {move.other} a second time.", rule, source)
    elif move.verb == "chooses" and isinstance(needs[0].gate, Either | Amount):
        numbers = [gate_option(m, job, pick).move.word or "" for pick in m.answers]
        reason = f"{question} The answer can only be {listed(numbers, 'or')}."
        return Refusal(reason, rule, source, Aim.UNFIT) if move.player == m.players[seat] else None
    return None


def _shortfall_after(m: Unicorns, job: PendingEffect, needs: Needs, pick: Pick) -> Shortfall | None:
    chosen = job._replace(picks=(*job.picks, pick))
    if isinstance(pick.node, Either) and job.ability.when == "played":
        return why_unplayable(m, job.card, job.owner, chosen.picks)
    return shortfall(m, chosen, needs_after(m, job, needs, chosen.picks))
