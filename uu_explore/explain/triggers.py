"""Why a card did not trigger: what the engine recorded, or else that it had no occasion."""

from __future__ import annotations

from collections.abc import Sequence

from uu_explore.core.line import Line
from uu_explore.core.machine import UNKNOWN
from uu_explore.core.table import Spot
from uu_explore.core.trace import Step
from uu_explore.explain.causes import Moment, Reason, Why, place
from uu_explore.explain.untriggered import reasons_untriggered

_EFFECT_ROLES = ("must", "may", "instead")
_STOPPED = (
    "neighed",
    "stopped",
    "prevented",
    "cancelled",
    "no replacement",
    "goes back",
    "no guessed effect",
    "never entered",
    "cannot play",
)
BLOCKED_KINDS = (
    "blank", "was blank", "panda leaves", "other fate", "only discarded", "not set off",
    "too late", "no beginning", "beginning skipped", "mute", "silenced",
)  # fmt: skip
"""The kinds of step that record a trigger which did not go off."""
_UNUSED = ("does not replace", "plain wild", "no last effect")
_COLOURED_PLAYS = ("plays", "stacks")


def why_no_trigger(line: Line, step: int, card: str, spot: Spot | None = None) -> Why:
    """Why a card did not trigger in the turn that `step` is in; or else, that it did.

    `spot` picks among copies.
    """
    moment = Moment(line, step)
    spot = moment.locate(card, spot)
    question = f"Why did {card}, {place(spot)}, not trigger?"
    if card == UNKNOWN:
        return Why(question, "An unknown card stands for one that does nothing.", ())
    turn = (moment.past or moment.trace[:1] or (None,))[-1]
    owners = _owners(moment, card, spot)
    steps = [
        each
        for each in moment.trace
        if turn and each.turn == turn.turn and _is_about_copy(each, card, owners, moment.trace)
    ]
    past = [each for each in steps if each.index < len(moment.past)]
    for each in reversed(past):
        if _records_no_trigger(each, card):
            earlier = [s for s in past if s.index < each.index and _triggers(s, card)]
            also = " It did trigger earlier in this turn." if earlier else ""
            return Why(question, each.text + also, moment.chain([*earlier, each]))
        if _takes_effect(each, card):
            return _it_did_trigger(moment, question, each)
    for each in steps[len(past) :]:
        if _takes_effect(each, card):
            return Why(question, f"It does, in a later step: {each.text}", moment.chain([each]))
        if _records_no_trigger(each, card):
            return Why(question, f"A later step says why: {each.text}", moment.chain([each]))
    missing = reasons_untriggered(moment, card, spot)
    causes = moment.chain(moment.trace[each.step] for each in missing if each.step is not None)
    reasons = tuple(Reason(each.text, each.rule) for each in missing)
    return Why(question, " ".join(each.text for each in missing), (*causes, *reasons))


def _owners(moment: Moment, card: str, spot: Spot) -> set[str | None] | None:
    """The players whose steps are about this copy of the card; None if it is the only copy."""
    held = (each.name for cards in moment.table.cards.values() for each in cards)
    if sum(name == card for name in held) == 1:
        return None
    arrival = moment.arrival(card, spot)
    if arrival is None:
        return {spot.player} if spot.zone == "stable" else set()
    step, change = arrival
    if change.source.zone == "pile" and (played := moment.arrival(card, change.source)):
        return {spot.player, played[0].player, step.player if card == step.source else None}
    came_from_play = change.source.zone == "stable" or spot.zone in ("stable", "discard", "pile")
    return {spot.player, change.source.player} if came_from_play else set()


def _is_about_copy(
    step: Step, card: str, owners: set[str | None] | None, trace: Sequence[Step]
) -> bool:
    if card != step.source and card not in step.cards:
        return False
    stopped = step.kind in ("neighed", "cancelled", "stopped") and card in step.cards
    if stopped and owners and step.strikes is not None:
        # This step is in the name of whoever stopped the card; the one that it strikes, its owner.
        return trace[step.strikes].player in owners
    movers = {change.source.player for change in step.changes if change.card == card}
    return owners is None or not owners.isdisjoint({step.player, *movers} - {None})


def _takes_effect(step: Step, card: str) -> bool:
    if step.kind in ("flies instead", *_COLOURED_PLAYS) or step.role == "answer":
        return card in step.cards
    return _triggers(step, card)


def _triggers(step: Step, card: str) -> bool:
    return step.role in _EFFECT_ROLES and step.source == card


def _records_no_trigger(step: Step, card: str) -> bool:
    if step.kind in _UNUSED:
        return step.source == card
    recorded = step.kind in _STOPPED or step.kind in BLOCKED_KINDS
    return recorded and card in step.cards


def _it_did_trigger(moment: Moment, question: str, step: Step) -> Why:
    failures = [each for each in moment.trace if each.cause == step.index and not each.happened]
    played = step.role in ("play", "answer") or step.kind.endswith("played")
    told = ["It was played." if played else "It did trigger.", step.text]
    told += [each.text for each in failures[-2:]]
    return Why(question, " ".join(told), moment.chain([step, *failures]))
