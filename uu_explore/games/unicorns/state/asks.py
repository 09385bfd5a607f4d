"""The base class of this game's questions, and helpers for their options and refusals."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from uu_explore.core.machine import Ask, V
from uu_explore.core.questions import (
    KEPT_OPTIONS,
    PICK_VERBS,
    Aim,
    Move,
    Option,
    Refusal,
    plain_option,
)
from uu_explore.games.unicorns.cards.clause_words import pile_words
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.queries import Bar, with_effects_waiting
from uu_explore.games.unicorns.state.zones import zone_of


class Decision(Ask[Unicorns, V]):
    """A question that can say why a move is not among its answers."""

    def objection(self, m: Unicorns, move: Move) -> Refusal | None:
        """Why the move does not answer this question, if it looks meant for it."""
        return None

    def is_own_pick(self, m: Unicorns, move: Move) -> bool:
        return move.verb in PICK_VERBS and move.player == m.players[self.seat]


def simple_option(m: Unicorns, seat: int, verb: str, card: int | None = None) -> Option:
    """An option such as `Ada passes` or `Ada uses Rhinocorn`."""
    return plain_option(m.players[seat], verb, None if card is None else m.faces[card].name)


def player_option(m: Unicorns, seat: int, other: int) -> Option:
    """The option to pick the player `other`."""
    return _player_option(m.players[seat], m.players[other])


@lru_cache(KEPT_OPTIONS)
def _player_option(player: str, other: str) -> Option:
    move = Move(player, "picks", other=other)
    return Option(str(move), move, _implied=False)


def card_option(
    m: Unicorns, seat: int, card: int, zone: int, verb: str, offered: Iterable[int]
) -> Option:
    """The pick of a card for an action. `offered` are the question's cards in that zone."""
    place, face, mark = m.layout[zone], m.faces[card], ""
    if any(other != card and m.faces[other] is face for other in offered):
        mark = _mark_of(m, card)
    holder = None if place.seat is None else m.players[place.seat]
    own_hand = place.name == "hand" and place.seat == seat
    return _card_option(m.players[seat], face.name, holder, own_hand, verb, mark)


def _mark_of(m: Unicorns, card: int) -> str:
    """What tells a card from its copies, to follow its name."""
    if any(card == loan.card for loan in m.carried.loans):
        return " (on loan)"
    if card in with_effects_waiting(m):
        return " (with its effect waiting)"
    return " (just moved)" if card in m.claims else ""


@lru_cache(KEPT_OPTIONS)
def _card_option(
    player: str, name: str, holder: str | None, own_hand: bool, verb: str, mark: str
) -> Option:
    move, serves = Move(player, "picks", name, holder), f"{verb}s"
    text = f"{player} {'discards' if verb == 'discard' else 'picks'} {name}" if own_hand else move
    return Option(f"{text}{mark}", move, _serves=serves if serves in PICK_VERBS else None)


def refusal_by(m: Unicorns, lead: str, bar: Bar) -> Refusal:
    """A refusal that gives the bar's reason after `lead` and a colon."""
    return Refusal(f"{lead}: {bar.why}.", bar.rule, None if bar.by is None else m.name(bar.by))


def find_card(m: Unicorns, zone: int, name: str | None) -> int | None:
    """The first card of this name in a zone, or None."""
    return next((card for card in m.zones[zone] if m.name(card) == name), None)


def not_held(move: Move, rule: str, zone: int) -> Refusal:
    """The refusal of a move whose card is not in its player's hand."""
    return Refusal(f"{move.player} does not hold {move.card}.", rule, move.card, Aim.ABSENT, zone)


def picks_left(left: int, made: int) -> str:
    """A sentence to follow a question, if it is one of several picks for one action."""
    return f" {left} {'is' if left == 1 else 'are'} left to pick." if left + made > 1 else ""


def place_words(m: Unicorns, place: str, actor: int, owner: int) -> str:
    """A pile or a hand of the card language, for a card of `owner`: `Bo's hand`, `the Nursery`."""
    seat = m.layout[zone_of(place, actor, owner)].seat
    return pile_words(place) if seat is None else f"{m.players[seat]}'s hand"
