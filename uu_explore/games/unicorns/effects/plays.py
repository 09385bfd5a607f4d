"""Playing a card from the hand: as the turn's action, or in the middle of an effect."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar

from uu_explore.core.machine import DISCARD
from uu_explore.core.questions import KEPT_OPTIONS, Move, Option, Refusal, plain_option
from uu_explore.games.unicorns.cards.model import ANYONE, Act
from uu_explore.games.unicorns.effects.resolve import one_by_one
from uu_explore.games.unicorns.effects.responses import offer_neighs
from uu_explore.games.unicorns.effects.windows import Play
from uu_explore.games.unicorns.picking.declare import make_picks
from uu_explore.games.unicorns.picking.needs import needs_for
from uu_explore.games.unicorns.picking.playable import can_play_magic, magic_job, why_unplayable
from uu_explore.games.unicorns.state.asks import (
    Decision,
    find_card,
    not_held,
    refusal_by,
)
from uu_explore.games.unicorns.state.features import DEEDS, OTHER_ANSWERS
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.movement import move_off_table, move_on_table
from uu_explore.games.unicorns.state.pending import IN_HAND, ON_TABLE, PendingEffect, clockwise
from uu_explore.games.unicorns.state.queries import (
    Bar,
    bans_on,
    distinct,
    entry_ban,
    pickable_cards,
    play_ban,
)
from uu_explore.games.unicorns.state.stable import Stable
from uu_explore.games.unicorns.state.triggers import trigger_on_deed
from uu_explore.games.unicorns.state.zones import HAND, PILE, STABLE

Choice = tuple[int, int | None]
"""A card, and the Stable that it is played into, if any."""


def play(m: Unicorns, card: int, seat: int, into: int | None) -> None:
    """Play a card as an action. What it triggers is left waiting."""
    m.move((card,), HAND[seat], PILE)
    kind = "play magic" if into is None else "play" if into == seat else "play into"
    played = Play(
        card,
        seat,
        m.note(kind, "magic" if into is None else "play", None, seat, (card,), other=into),
    )
    _start_play(m, played, into, None)


def choices_to_play(m: Unicorns, seat: int, cards: Sequence[int]) -> list[Choice]:
    """Each way in which a player can play one of these cards at will."""
    seats = clockwise(seat, m.seats)
    found: list[Choice] = []
    may_be_banned = bans_on(m, seat) or m.carried.bans
    kept_out: tuple[str, ...] = ()
    for stable in m.stables:
        kept_out += stable.kept_out
    for card in distinct(m, cards):
        face = m.faces[card]
        if (may_be_banned or face.played_with) and play_ban(m, face, seat):
            continue
        if "stays" in face.tags:
            free = not face.enters_with and (not kept_out or face.tags.isdisjoint(kept_out))
            for to in seats:
                if free or not entry_ban(m, face, to, "play"):
                    found.append((card, to))
        elif face.type == "magic" and can_play_magic(m, card, seat):
            found.append((card, None))
    return found


def play_option(m: Unicorns, seat: int, card: int, into: int | None) -> Option:
    players, face = m.players, m.faces[card]
    if into is None:
        return plain_option(players[seat], "plays", face.name)
    return _stable_play_option(players[seat], face.name, players[into], face.type == "downgrade")


@lru_cache(KEPT_OPTIONS)
def _stable_play_option(player: str, name: str, into: str, downgrade: bool) -> Option:
    move, own = Move(player, "plays", name, into), into == player
    text = str(move._replace(other=None) if own and not downgrade else move)
    return Option(text, move, _implied=own or downgrade)


def play_in_effect(m: Unicorns, job: PendingEffect, act: Act, actor: int) -> None:
    """Play `that card`, or a number of cards. A Magic card's effect joins the next link."""
    if not act.cards.that:
        one_by_one(m, (actor,) * (act.cards.amount or 0), _pick_play, job, act)
        return
    m.done = False
    for card in pickable_cards(m, job, act, actor, HAND[actor])[:1]:
        stays = "stays" in m.faces[card].tags
        if stays and act.to == ANYONE and m.ask(PickPlay(actor, job, act)):
            return
        if bar := _bar(m, card, actor):
            m.reveal(card, HAND[actor])
            m.note(
                "cannot play", bar.rule, job.cause, actor, (card,), source=bar.by, detail=bar.why
            )
        else:
            _play_within(m, job, actor, card, actor if stays else None)


def _pick_play(m: Unicorns, actor: int, job: PendingEffect, act: Act) -> None:
    if not m.ask(PickPlay(actor, job, act)):
        m.done = False
        m.rely_on(HAND[actor])
        m.note("nothing to play", "play-in-effect", job.cause, actor, source=job.card)


def _play_within(m: Unicorns, job: PendingEffect, actor: int, card: int, into: int | None) -> None:
    move_off_table(m, (card,), HAND[actor], PILE, job)
    kind, other = (
        ("play in effect", None) if into in (None, actor) else ("play in effect into", into)
    )
    cause = m.note(kind, "play-in-effect", job.cause, actor, (card,), other=other, source=job.card)
    _start_play(m, Play(card, actor, cause), into, job)


class PickPlay(Decision[Choice]):
    """The question of which card to play in the middle of an effect, and where."""

    kind: ClassVar[str] = "play"

    def __init__(self, seat: int, job: PendingEffect, act: Act) -> None:
        self.seat, self.job, self.act = self.fields = seat, job, act

    def answers(self, m: Unicorns) -> Sequence[Choice]:
        cards = pickable_cards(m, self.job, self.act, self.seat, HAND[self.seat])
        # A Magic card's effect comes in the next link, where this link's picks no longer count.
        choices = choices_to_play(m.outside_link(), self.seat, cards)
        return [each for each in choices if self.act.to == ANYONE or each[1] in (None, self.seat)]

    def resolve(self, m: Unicorns, answer: Choice) -> None:
        _play_within(m, self.job, self.seat, *answer)

    def describe(self, m: Unicorns) -> tuple[str, str]:
        what = "where does {} play that card" if self.act.cards.that else "which card does {} play"
        return f"{m.name(self.job.card)}: {what.format(m.players[self.seat])}?", "play-in-effect"

    def option(self, m: Unicorns, answer: Choice) -> Option:
        return play_option(m, self.seat, *answer)

    def objection(self, m: Unicorns, move: Move) -> Refusal | None:
        if move.verb != "plays" or move.player != m.players[self.seat]:
            return None
        card = find_card(m, HAND[self.seat], move.card)
        if card is None:
            return not_held(move, "play-in-effect", HAND[self.seat])
        into = self.seat if move.other is None else m.players.index(move.other)
        bar = _bar(m, card, self.seat, into)
        return bar and refusal_by(m, f"{move.player} cannot play {move.card}", bar)


def entering(m: Unicorns) -> dict[int, int]:
    """The played cards that enter a Stable unless they are Neighed, each with that seat."""
    return {args[0].card: args[1] for frame, args in m.stack if frame is _enter}


def _bar(m: Unicorns, card: int, seat: int, into: int | None = None) -> Bar | None:
    face = m.faces[card]
    if ban := play_ban(m, face, seat):
        return ban
    if "stays" in face.tags:
        return entry_ban(m, face, seat if into is None else into, "play")
    if face.type != "magic":
        return Bar("it is not a card that can be played at will", "play-in-effect")
    # Its effect comes in the next link, where this link's picks no longer count.
    lack = why_unplayable(m.outside_link(), card, seat)
    if lack is None:
        return None
    return Bar(
        "its own part cannot be done" if lack.secret else lack.why, "impossible-play", lack.by
    )


def _start_play(m: Unicorns, played: Play, into: int | None, within: PendingEffect | None) -> None:
    if into is not None:
        m.push(_enter, played, into, within)
        offer_neighs(m, played)
        return
    job = magic_job(m, played.card, played.seat, played.cause)
    if m.settings.targets_first:
        # The picks are for the next link, so they are made as if this one were over.
        link = frozenset(m.claims.items()), m.link_stables
        m.claims, m.link_stables = {}, None
        job = job._replace(stage=ON_TABLE)
        make_picks(m, job, needs_for(m, job), (_offer_neighs_after_naming, (played, *link)))
    else:
        m.push(_start_magic, job)
        offer_neighs(m, played)


def _offer_neighs_after_naming(
    m: Unicorns,
    job: PendingEffect,
    played: Play,
    claims: frozenset[tuple[int, int]],
    link_stables: tuple[Stable, ...] | None,
) -> None:
    m.claims, m.link_stables = dict(claims), link_stables
    m.push(_start_magic, job._replace(stage=IN_HAND))
    offer_neighs(m, played)


def _start_magic(m: Unicorns, job: PendingEffect) -> None:
    if m.done:
        # An action's effect is link 1, even if a Neigh's draw has triggered something.
        m.waiting = (*m.waiting, job) if m.link_stables else (job, *m.waiting)


def _enter(m: Unicorns, played: Play, into: int, within: PendingEffect | None) -> None:
    if not m.done:
        return
    card, seat, cause, _ = played
    judged = tuple(m.judged_stables) if DEEDS in m.features else ()
    # An answer that left the play alone may have changed what can enter.
    if OTHER_ANSWERS in m.features and (bar := entry_ban(m, m.faces[card], into, "simultaneous")):
        m.move((card,), PILE, DISCARD, 0)
        m.note("shut out", bar.rule, cause, seat, (card,), source=bar.by, detail=bar.why)
        m.done = False
        return
    event = move_on_table(m, card, PILE, STABLE[into], "enter", "play", cause, seat, within)
    if judged:
        trigger_on_deed(m, "play", seat, card, event, into=into, judged=judged)
