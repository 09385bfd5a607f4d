"""Offering responses: from Stables, then Instants from hands; and the pile of Neighs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from uu_explore.core.events import Cause
from uu_explore.core.questions import Aim, Move, Option, Refusal
from uu_explore.games.unicorns.cards.citations import WINDOW_RULES, static_rule, trigger_rule
from uu_explore.games.unicorns.cards.model import (
    Face,
)
from uu_explore.games.unicorns.cards.vocabulary import PARTICIPLES
from uu_explore.games.unicorns.effects.answering import (
    cancel,
    job_of,
    note_prevented,
    resolve_response,
    spend,
)
from uu_explore.games.unicorns.effects.redirects import Reroute
from uu_explore.games.unicorns.effects.resolve import (
    declare_and_perform,
    move_from_empty_hands,
    one_by_one,
    perform_at_once,
    set_done,
)
from uu_explore.games.unicorns.effects.waiting_answers import stable_answers, toll_bar, tolls_on
from uu_explore.games.unicorns.effects.windows import (
    OTHERS,
    Play,
    Window,
    ability_of,
    has_window,
    misfit,
    place_on_pile,
    stopping_verb,
    subject_of,
)
from uu_explore.games.unicorns.picking.declare import can_use, make_picks
from uu_explore.games.unicorns.picking.needs import needs_for
from uu_explore.games.unicorns.picking.shortfalls import shortfall
from uu_explore.games.unicorns.state.asks import (
    Decision,
    find_card,
    not_held,
    refusal_by,
    simple_option,
)
from uu_explore.games.unicorns.state.features import DEEDS, OTHER_ANSWERS
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.movement import move_off_table, move_on_table
from uu_explore.games.unicorns.state.pending import PendingEffect, clockwise
from uu_explore.games.unicorns.state.queries import (
    ALREADY_CLAIMED,
    Bar,
    bans_on,
    distinct,
    neigh_shield,
    play_ban,
)
from uu_explore.games.unicorns.state.triggers import trigger_on_deed
from uu_explore.games.unicorns.state.zones import HAND, PILE, STABLE


def window_of(face: Face) -> str | None:
    """The window in which a card can be played, if it is an Instant."""
    return face.abilities[0].events[0] if "instant" in face.tags else None


def window_played_in(face: Face) -> str | None:
    """As `window_of`, and also for a card that may be played as if it were an Instant."""
    return "play" if face.as_instant else window_of(face)


def offer_neighs(m: Unicorns, play: Play, below: Window | None = None, only: str = "") -> None:
    """Offer Neighs against a play. Afterwards `m.done` says whether it stands.

    `below` is the window that it was played in, if it is a response.
    """
    if m.empty_hand_movers and not m.zones[HAND[play.seat]]:
        m.push(_open_neigh_window, play, below, only)
        move_from_empty_hands(m, play.cause)
    else:
        _open_neigh_window(m, play, below, only)


def _open_neigh_window(m: Unicorns, play: Play, below: Window | None, only: str) -> None:
    by = neigh_shield(m, play.card, play.seat)
    if by is not None:
        kind = "unanswerable" if by == play.card else "shielded"
        m.note(kind, "neigh-bans", play.cause, play.seat, (play.card,), source=by)
        if only or OTHER_ANSWERS not in m.features:
            m.done = True
            return
        only = OTHERS
    window = Window(
        "play", play.seat, play.card, play.cause, _close_neigh_window, (), "", below, False, only
    )
    offer_responses(m, window)


def _close_neigh_window(m: Unicorns, window: Window, neigh: Play | None) -> None:
    assert window.card is not None
    m.done = neigh is None
    if neigh is None:
        if window.only != OTHERS:
            m.note("unanswered", "neigh", window.cause, window.seat, (window.card,))
        return
    ability = ability_of(m, neigh)
    assert ability and ability.stops
    if ability.stops.verb == "redirect":
        spend(m, neigh)
        m.push(offer_responses, window._replace(spent=window.spent | {neigh.card}))
        m.push(resolve_response, window, neigh)
        m.ask(Reroute(neigh.seat, window.card, neigh))
        return
    cancel(m, window, window.card, neigh, ability.stops.place)
    m.push(set_done, False)
    resolve_response(m, window, neigh)


def open_window(m: Unicorns, window: Window) -> None:
    """Offer responses, unless no card of this game can make one."""
    if has_window(m, window.kind):
        offer_responses(m, window)
    else:
        window.close(m, window, None, *window.args)


def announce(m: Unicorns, job: PendingEffect, then: Callable[..., None], *args: Any) -> None:
    """Offer answers to an effect, and then call `then(m, stands, *args)`."""
    if not has_window(m, "effect"):
        then(m, True, *args)
        return
    holders = (seat for seat, stable in enumerate(m.judged_stables) if job.card in stable.cards)
    seat, spent = next(holders, job.owner), job.excluded | {job.card}
    window = Window("effect", seat, job.card, job.cause, _close_effect, (then, args), spent=spent)
    if job.event != "played" and ("effect" in m.windows or stable_answers(m, window)):
        m.note("announces", "stopping-effects", job.cause, job.owner, source=job.card)
        offer_responses(m, window)
    else:
        then(m, True, *args)


def _close_effect(
    m: Unicorns,
    window: Window,
    response: Play | None,
    then: Callable[..., None],
    args: tuple[Any, ...],
) -> None:
    m.push(then, response is None, *args)
    if response:
        spend(m, response)
        note_prevented(m, window, response)


def offer_responses(m: Unicorns, window: Window) -> None:
    """Ask for answers from Stables, and then for Instants."""
    if window.kind in m.stable_windows:
        _offer_from_stables(m, window, stable_answers(m, window))
    else:
        _offer_instants(m, window, int(window.kind != "removal"))


def _offer_from_stables(m: Unicorns, window: Window, offers: tuple[PendingEffect, ...]) -> None:
    if offers:
        m.ask(AnswerFromStable(offers[0].owner, offers[0], window, offers[1:]))
    else:
        _offer_instants(m, window, int(window.kind != "removal"))


def _offer_instants(m: Unicorns, window: Window, distance: int) -> None:
    """Ask the next player, `distance` seats on. All are asked, so that asking reveals nothing."""
    fitting = m.windows.get(window.kind)
    if fitting is None:
        distance = m.seats
    elif m.skips_forced_passes:
        hands = clockwise(window.seat, m.seats)
        while distance < m.seats and fitting.isdisjoint(m.zones[HAND[hands[distance]]]):
            distance += 1
    if distance == m.seats:
        window.close(m, window, None, *window.args)
        return
    seat = (window.seat + distance) % m.seats
    if m.log is not None and window.kind == "play" and window.only != OTHERS:
        for source, static in bans_on(m, seat):
            if static.kind == "cannot play" and static_rule(static) == "neigh-bans":
                m.note("cannot neigh", "neigh-bans", window.cause, seat, source=source)
                break
    m.ask(Respond(seat, window))


def _after_response(m: Unicorns, window: Window, response: Play) -> None:
    if m.done:
        _let_stand(m, window, response)
    elif window.kind != "play":
        offer_responses(m, window._replace(reopened=True))
    else:
        assert window.card is not None
        reopens = m.settings.neigh_reopens
        kind = "reopens" if reopens else "stays closed"
        m.note(kind, "neigh-reopens", window.cause, window.seat, (window.card,))
        if reopens:
            offer_responses(m, window._replace(reopened=True))
        else:
            m.done = True


def _let_stand(m: Unicorns, window: Window, response: Play) -> None:
    """Carry out a response. One that leaves its occasion alone leaves the window open."""
    card, seat, cause, job = response
    enters = ability_of(m, response) is None
    if job is None:
        trigger_on_deed(m, "play", seat, card, cause, into=seat if enters else None)
    if window.kind == "turn" or stopping_verb(m, response):
        window.close(m, window, response, *window.args)
        return
    m.push(offer_responses, window._replace(spent=window.spent | {card}, reopened=False))
    if enters:
        move_on_table(m, card, PILE, STABLE[seat], "enter", "other-instants", cause, seat)
    else:
        spend(m, response)
        resolve_response(m, window, response)


def _announce_toll(m: Unicorns, toll: PendingEffect, cause: Cause) -> None:
    cause = m.note("must on deed neigh", "caroler", cause, toll.owner, source=toll.card)
    toll = toll._replace(cause=cause)
    announce(m, toll, _take_toll, toll)


def _take_toll(m: Unicorns, stands: bool, toll: PendingEffect) -> None:
    if stands:
        declare_and_perform(m, toll)


class Respond(Decision[int | None]):
    """The question of whether to play an Instant."""

    kind: ClassVar[str] = "response"
    extra_play: ClassVar[bool] = True

    def __init__(self, seat: int, window: Window) -> None:
        self.seat, self.window = self.fields = seat, window

    def answers(self, m: Unicorns) -> Sequence[int | None]:
        fitting = m.windows[self.window.kind]
        hand = m.zones[HAND[self.seat]]
        if fitting.isdisjoint(hand):
            return (None,)
        cards = [card for card in hand if card in fitting and self.bar(m, card) is None]
        return (None, *(distinct(m, cards) if len(cards) > 1 else cards))

    def bar(self, m: Unicorns, card: int) -> Bar | None:
        window = self.window
        if card in m.claims and m.claims[card] != m.jobs[0].id:
            return ALREADY_CLAIMED
        face = m.faces[card]
        if face.type == "neigh" and not (
            window.only or face.abilities[0].kinds or DEEDS in m.features
        ):
            return play_ban(m, face, self.seat)  # The usual case, for speed.
        response = Play(card, self.seat, None)
        ability = ability_of(m, response)
        bar = (
            misfit(m, window, face, ability, self.seat)
            or play_ban(m, face, self.seat)
            or toll_bar(m, window, card, self.seat)
        )
        if not bar and ability and not ability.stops and window.kind != "turn":
            job = job_of(m, window, ability, response)
            if not can_use(m, job) and (lack := shortfall(m, job, needs_for(m, job))):
                return Bar(lack.why, "other-instants", lack.by)
        return bar

    def resolve(self, m: Unicorns, answer: int | None) -> None:
        window, seat = self.window, self.seat
        if answer is None:
            if not m.zones[HAND[seat]] and window.kind == "play" and window.seat == m.active:
                m.rely_on(HAND[seat])
            _offer_instants(m, window, (seat - window.seat) % m.seats + 1)
            return
        move_off_table(m, (answer,), HAND[seat], PILE, None)
        ability = ability_of(m, Play(answer, seat, None))
        is_usual = ability and (window.kind != "play" or m.faces[answer].type == "neigh")
        rule = trigger_rule(ability) if ability and is_usual else "other-instants"
        cause = m.note(
            f"answers {window.kind}", rule, window.cause, seat, (answer,),
            other=window.seat, source=window.card, detail=PARTICIPLES.get(window.verb, ""),
        )  # fmt: skip
        response = Play(answer, seat, cause)
        m.push(_after_response, window, response)
        if tolls := tolls_on(m, window, answer, seat):
            m.push(offer_neighs, response, window)
            one_by_one(m, tolls, _announce_toll, cause)
        else:
            offer_neighs(m, response, window)

    def describe(self, m: Unicorns) -> tuple[str, str]:
        window = self.window
        text = f"Does {m.players[self.seat]} answer {subject_of(m, window)}?"
        if window.reopened:
            text += " It is open again, as the last answer to it was cancelled."
        if window.below:
            text += f" {place_on_pile(m, window.below)}"
        return text, self.rule(m)

    def rule(self, m: Unicorns) -> str:
        """The window's usual rule, unless no Instant of this game goes by it."""
        usual = WINDOW_RULES[self.window.kind]
        if self.window.kind == "play":
            return usual
        rules = {trigger_rule(m.faces[card].abilities[0]) for card in m.windows[self.window.kind]}
        return usual if usual in rules else min(rules, default=usual)

    def option(self, m: Unicorns, answer: int | None) -> Option:
        return simple_option(m, self.seat, "passes" if answer is None else "plays", answer)

    def objection(self, m: Unicorns, move: Move) -> Refusal | None:
        window, rule = self.window, self.rule(m)
        face = m.edition.face(move.card)
        if move.verb != "plays" or face is None:
            return None
        if window_played_in(face) != window.kind:
            return None
        if face.as_instant and move.player != m.players[self.seat]:
            return None
        if move.player == m.players[window.seat] and window.kind != "removal":
            reason = (
                f"{move.card} answers only another player, and this is {subject_of(m, window)}."
            )
            return Refusal(reason, rule, move.card, Aim.UNFIT)
        if move.player != m.players[self.seat]:
            return None
        lead = f"{move.player} cannot play {move.card}"
        card = find_card(m, HAND[self.seat], move.card)
        if bar := (play_ban(m, face, self.seat) if card is None else self.bar(m, card)):
            return refusal_by(m, lead, bar)
        if card is None:
            return not_held(move, rule, HAND[self.seat])
        if face.as_instant:
            reason = f"As an Instant, {move.card} goes into its player's own Stable."
            return Refusal(reason, "other-instants", move.card, Aim.UNFIT)
        return Refusal(f"{move.card} is not played into a Stable.", "play", move.card, Aim.UNFIT)


class AnswerFromStable(Decision[bool]):
    """The question of whether to use a card in one's Stable as a response."""

    kind: ClassVar[str] = "use"

    def __init__(
        self, seat: int, job: PendingEffect, window: Window, others: tuple[PendingEffect, ...]
    ) -> None:
        self.seat, self.job, self.window, self.others = self.fields = seat, job, window, others

    def answers(self, m: Unicorns) -> Sequence[bool]:
        return (True, False) if can_use(m, self.job) else (False,)

    def resolve(self, m: Unicorns, answer: bool) -> None:
        job, window = self.job, self.window
        cause = m.note(
            "answers from stable" if answer else "does not answer", trigger_rule(job.ability),
            window.cause, self.seat, source=job.card, detail=subject_of(m, window),
        )  # fmt: skip
        if answer:
            job = job._replace(cause=cause)
            announce(m, job, _declare_answer, job, window)
        else:
            if len(m.answers) == 1:
                m.rely_on(HAND[self.seat])
            _offer_from_stables(m, window, self.others)

    def describe(self, m: Unicorns) -> tuple[str, str]:
        player, card = m.players[self.seat], m.name(self.job.card)
        text = f"Does {player} use {card} in answer to {subject_of(m, self.window)}?"
        return text, trigger_rule(self.job.ability)

    def option(self, m: Unicorns, answer: bool) -> Option:
        return simple_option(m, self.seat, "uses" if answer else "declines", self.job.card)

    def objection(self, m: Unicorns, move: Move) -> Refusal | None:
        if move[:3] != (m.players[self.seat], "uses", m.name(self.job.card)):
            return None
        lack = shortfall(m, self.job, needs_for(m, self.job))
        reason = f"{move.card} cannot be used: {lack and lack.why}."
        return lack and Refusal(reason, "too-few-targets", move.card, lacking=lack.lacking)


def _declare_answer(m: Unicorns, stands: bool, job: PendingEffect, window: Window) -> None:
    if stands:
        make_picks(m, job, needs_for(m, job), (_pay_for_answer, (window,)))
    else:
        offer_responses(m, window._replace(spent=window.spent | {job.card}))


def _pay_for_answer(m: Unicorns, job: PendingEffect, window: Window) -> None:
    may = job.ability.optional
    assert may is not None
    m.push(_let_stand, window, Play(job.card, job.owner, job.cause, job))
    if may.if_you_do:
        perform_at_once(m, job, may.body)
