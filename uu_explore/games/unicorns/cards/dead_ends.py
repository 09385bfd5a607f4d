"""Finding an action that could never be done, or an effect that would repeat for ever."""

from __future__ import annotations

from collections.abc import Iterator

from uu_explore.games.unicorns.cards.model import (
    A_STABLE,
    ANOTHER,
    ANOTHER_HAND,
    EACH_OTHER,
    HAND,
    NURSERY_PILE,
    OWNERS_HAND,
    Ability,
    Act,
    Clause,
    Either,
    Joined,
    Must,
    Someone,
    ThatPlayer,
    Who,
    acts_in,
)
from uu_explore.games.unicorns.cards.verbs import (
    EXTRA_DRAW,
    NEXT_TURN,
    PHASES,
    STABLE_VERBS,
    YOUR_PLAYS,
    destination,
    origin,
)

STABLE_KINDS = frozenset({"unicorn", "baby", "basic", "magical", "upgrade", "downgrade"})
ONLY_STABLE_KINDS = "only Unicorns, Upgrades and Downgrades are ever in a Stable."

_TOO_LATE_FOR = {
    "played": ("beginning phase", "draw phase", EXTRA_DRAW),
    "turn start": ("beginning phase",),
    "turn end": (*PHASES, "your turn", "a second play", EXTRA_DRAW, YOUR_PLAYS),
}
"""For the triggers that come in one's own turn: what it is then too late to skip or gain."""


def why_never_done(ability: Ability, act: Act, actor: Who | None) -> str:
    """Why this action would do nothing in any game, or empty. `actor` is None for the owner."""
    cards = act.cards
    if act.verb in STABLE_VERBS and not STABLE_KINDS.issuperset(cards.kinds):
        return ONLY_STABLE_KINDS
    if cards.kinds == ("baby",) and origin(act) not in ("", A_STABLE, NURSERY_PILE):
        return "a Baby is never in a hand or a pile. Use 'bring' with 'from: the nursery'."
    if cards.this:
        return _this_card_is_elsewhere(ability, act, actor)
    steers = [word for word in act.words if word != NEXT_TURN]
    if act.verb in ("end", "skip", "gain") and steers and ability.when in _TOO_LATE_FOR:
        if _is_never_the_owner(actor):
            return (
                f"'{steers[0]}' is of the turn that is going on, which is yours. "
                "Another player can only 'skip: next turn'."
            )
        if late := [word for word in steers if word in _TOO_LATE_FOR[ability.when]]:
            return f"it is too late in the turn, by then, to {act.verb} '{late[0]}'."
    return ""


def _is_never_the_owner(actor: Who | None) -> bool:
    who = actor.someone if isinstance(actor, ThatPlayer) else actor
    return who.scope == ANOTHER if isinstance(who, Someone) else who == EACH_OTHER


def _this_card_is_elsewhere(ability: Ability, act: Act, actor: Who | None) -> str:
    gone = ability.when == "self" and "enter" not in ability.events
    if act.verb == "bring" and not gone:
        return "'bring' finds this card in the discard pile, so it needs a trigger on its leaving."
    if act.verb == "steal" and not (ability.theirs or actor):
        return "this card is yours already. Put 'steal' under 'that player may', or the like."
    if gone and act.verb in STABLE_VERBS:
        return (
            f"this card has left the Stable by then, so '{act.verb}' cannot reach it. "
            "'take: this card' gets it from the discard pile; an 'instead of' comes in time."
        )
    spent = any(each.verb == "sacrifice" for each in acts_in(ability.effect))
    if act.verb == "take" and not (gone or spent or ability.when == "watch"):
        return "'take' finds this card in the discard pile. From a Stable, use 'return: this card'."
    return ""


def why_it_repeats_for_ever(ability: Ability) -> str:
    """Why a `whenever you have` effect can never change its count; empty if it can."""
    assert ability.threshold
    comparison, number, _, in_hand, *_ = ability.threshold
    if number == 0 and comparison in ("at least", "fewer than"):
        return f"'{comparison}: 0' is {'always' if comparison == 'at least' else 'never'} so."
    falls = comparison != "fewer than" and (comparison, number) != ("exactly", 0)
    rises = comparison in ("fewer than", "exactly")
    for act in _unavoidable_acts(ability.effect):
        source, target = origin(act), destination(act)
        if in_hand:
            fewer = source == HAND or act.verb in ("pull", "shuffle into the deck")
            more = target in (HAND, OWNERS_HAND, ANOTHER_HAND)
            fewer = fewer or source == target == ANOTHER_HAND
        else:
            fewer, more = source == A_STABLE, target == A_STABLE
        if act.cards.this or (falls and fewer) or (rises and more):
            return ""
    return (
        "'whenever you have' repeats for as long as its count is so. It needs an action, with no "
        "'may' or 'up to', that changes the count or removes this card. For once a turn, use "
        "'when your turn starts' with 'if you have'."
    )


def _unavoidable_acts(clause: Clause) -> Iterator[Act]:
    if isinstance(clause, Act) and not clause.cards.count:
        yield clause
    elif isinstance(clause, Joined):
        yield from (*_unavoidable_acts(clause.first), *_unavoidable_acts(clause.second))
    elif isinstance(clause, Either):
        yield from (act for mode in clause.modes for act in _unavoidable_acts(mode))
    elif isinstance(clause, Must):
        yield from _unavoidable_acts(clause.body)
