"""The base class of this game's questions, and helpers for their options and refusals."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from uu_explore.core.machine import Ask, V
from uu_explore.core.questions import PICK_VERBS, Aim, Move, Option, Refusal
from uu_explore.games.unicorns.cards.clause_words import pile_words
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.queries import Bar, with_effects_waiting
from uu_explore.games.unicorns.state.zones import zone_of


@dataclass(slots=True, unsafe_hash=True)
class Decision(Ask[Unicorns, V]):
    """A question that can say why a move is not among its answers."""

    def objection(self, m: Unicorns, move: Move) -> Refusal | None:
        """Why the move does not answer this question, if it looks meant for it."""
        return None

    def is_own_pick(self, m: Unicorns, move: Move) -> bool:
        return move.verb in PICK_VERBS and move.player == m.players[self.seat]


def simple_option(m: Unicorns, seat: int, verb: str, card: int | None = None) -> Option:
    """An option such as `Ada passes` or `Ada uses Rhinocorn`."""
    move = Move(m.players[seat], verb, None if card is None else m.name(card))
    return Option(str(move), move)


def player_option(m: Unicorns, seat: int, other: int) -> Option:
    """The option to pick the player `other`."""
    move = Move(m.players[seat], "picks", other=m.players[other])
    return Option(str(move), move, _implied=False)


def card_option(
    m: Unicorns, seat: int, card: int, zone: int, verb: str, offered: Iterable[int]
) -> Option:
    """The pick of a card for an action. `offered` are the question's cards in that zone."""
    player, name, holder = m.players[seat], m.name(card), m.layout[zone].seat
    move = Move(player, "picks", name, None if holder is None else m.players[holder])
    text = str(move)
    if m.layout[zone].name == "hand" and holder == seat:
        text = f"{player} {'discards' if verb == 'discard' else 'picks'} {name}"
    if any(other != card and m.faces[other] is m.faces[card] for other in offered):
        if any(card == loan.card for loan in m.carried.loans):
            text += " (on loan)"
        elif card in with_effects_waiting(m):
            text += " (with its effect waiting)"
        elif card in m.claims:
            text += " (just moved)"
    serves = f"{verb}s"
    return Option(text, move, _serves=serves if serves in PICK_VERBS else None)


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
