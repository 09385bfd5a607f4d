"""What a card of Unstable Unicorns is worth to its holder, in Unicorns, from its data alone.

Each verb has its worth among its traits. A trigger or continuous effect that is not listed here
counts for a little, in the direction that the card's type suggests.
"""

from __future__ import annotations

from functools import lru_cache

from uu_explore.analysis.bots.arithmetic import sum_in_order
from uu_explore.games.unicorns.cards.model import (
    EACH,
    THIS_CARD,
    UNTIL_TURN_ENDS,
    YOU,
    Ability,
    Act,
    Clause,
    Either,
    Face,
    Joined,
    May,
    Must,
    Static,
)
from uu_explore.games.unicorns.cards.verbs import (
    CARD_WORTH,
    EXTRA_DRAW,
    NEXT_TURN,
    STABLE_VERBS,
    TRAITS,
    YOUR_DRAW,
    YOUR_STABLE,
)

CARD = CARD_WORTH
"""An unseen card in hand."""
UNKNOWN_VERB = 0.15
MANY = 2
"""What "all" is taken to be."""
_OWN_CARD_LOST = -0.85
"""Losing the card that one can best spare from one's Stable."""
_MOST_FROM_ABILITIES = 1.5

_STATICS = {
    "pandas": -2.5,
    "blank": -0.3,
    "immune": 0.7,
    "cannot play": -0.35,
    "unanswerable": 0.7,
    "open hand": -0.05,
    "bars entry": 0.4,
    "cannot": -0.3,
    "cannot win": -1.2,
    "skips": -0.4,
    "mute": -0.25,
    "fixed limit": -0.2,
}
_SIGN_REVERSED = (("blank", "your downgrades"), ("bars entry", YOUR_STABLE))
_TYPES = {"upgrade": 0.05, "downgrade": -0.2}
_EXPECTED_USES = {
    "turn start": 0.9,
    "watch": 1.2,
    "state": 1.8,
    "any turn": 0.0,
    "answer": 0.5,
    "instead": 0.0,
}
"""How often an ability is likely to count while its card stays in a Stable."""
_CACHED = 4096


def amount_of(act: Act, chosen: int = 1) -> int:
    """How many cards an action is about, where a number that a player names is `chosen`."""
    if act.cards.count is not None:
        return chosen
    return act.cards.amount or MANY


def per_card(act: Act) -> float:
    """What an action on one card is worth to whoever does it, at an ordinary table."""
    verb, kinds = act.verb, act.cards.kinds
    if verb in STABLE_VERBS and act.whose == YOU:
        if kinds == ("downgrade",):
            return 0.3
        return 0 if act.cards.this and verb == "move" else _OWN_CARD_LOST * (1 + (verb == "move"))
    if YOUR_STABLE in act.words:
        verb = "bring"
    elif YOUR_DRAW in act.words:
        return TRAITS["pull"].worth - CARD
    elif NEXT_TURN in act.words:
        return TRAITS["end"].worth - CARD
    elif EXTRA_DRAW in act.words:
        return CARD
    elif act.later:
        return typical(act.later.effect)
    elif verb == "deal" and act.to != YOU:
        return 0.0
    worth = TRAITS[verb].worth * (0.4 if UNTIL_TURN_ENDS in act.words else 1)
    if verb == "bring" and act.to != YOU:
        return -worth
    on_modifiers = verb in STABLE_VERBS and "upgrade" in kinds
    return worth * (0.35 if on_modifiers else 0.3 if act.whose == EACH else 1)


def typical(clause: Clause | None) -> float:
    """What a clause is worth to whoever does it, at an ordinary table."""
    if isinstance(clause, Act):
        return per_card(clause) * amount_of(clause)
    if isinstance(clause, Joined):
        both = typical(clause.first), typical(clause.second)
        return max(both) if clause.joiner == "or" else sum_in_order(both)
    if isinstance(clause, Either):
        return max(map(typical, clause.modes))
    if isinstance(clause, May):
        declined = typical(clause.if_not) if clause.if_not else 0.05
        return max(declined, typical(clause.body) + typical(clause.if_you_do))
    if isinstance(clause, Must):
        return typical(clause.body) * (1 if clause.who == YOU else 0 if clause.who == EACH else -1)
    return 0.0


def on_arrival(ability: Ability) -> bool:
    """Whether the ability acts as its card is played or enters a Stable."""
    return ability.when == "played" or (ability.when == "self" and "enter" in ability.events)


@lru_cache(maxsize=_CACHED)
def in_stable(face: Face) -> float:
    """What having the card in one's Stable is worth, once it has arrived."""
    worth = 0.0
    for ability in face.abilities:
        if ability.when == "instead":
            worth += 0.15
        elif not on_arrival(ability):
            # What a card does as it goes makes it the one to give up, and not the one to hit.
            times = -0.25 if ability.when == "self" else _EXPECTED_USES.get(ability.when, 1)
            worth += times * typical(ability.effect)
    worth = min(worth, _MOST_FROM_ABILITIES)
    worth += face.unicorn + _TYPES.get(face.type, 0) + sum_in_order(map(_static, face.statics))
    return min(worth, -0.1) if face.type == "downgrade" else worth


def _static(static: Static) -> float:
    if static.kind == "counts as":
        return static.number - 1
    if static.kind == "goal":
        return -0.8 * static.number
    if static.kind == "hand limit":
        return 0.05 * static.number * (static.subject == YOU)
    worth = _STATICS.get(static.kind, 0)
    if (static.kind, static.subject) in _SIGN_REVERSED:
        return -worth
    return worth * (0.2 if static.subject == THIS_CARD or static.by_name else 1)


@lru_cache(maxsize=_CACHED)
def in_hand(face: Face) -> float:
    """What holding the card is worth: a part of what playing it will bring."""
    if "instant" in face.tags:
        return (1.1 if "neigh" in face.tags else 0.45) + 0.1 * bool(face.statics)
    arrival = sum_in_order(typical(each.effect) for each in face.abilities if on_arrival(each))
    staying = abs(in_stable(face)) if "stays" in face.tags else 0
    return min(1.2, max(0.05, 0.25 + 0.3 * (arrival + staying) + 0.15 * face.unicorn))
