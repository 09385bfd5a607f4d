"""Putting told acts in the order of play, less those that are no part of it."""

from __future__ import annotations

from uu_explore.asking.stories import roles
from uu_explore.asking.stories.grammar.lexicon import Lexicon
from uu_explore.asking.stories.record import Act, Record, UnplacedError


def tidy(record: Record, lexicon: Lexicon) -> None:
    acts = record.acts
    acts[:] = [act for act in acts if not _is_the_dispute(act, record)]
    for told in (acts, record.asked):
        told[:] = [act for act in told if not _retells_a_swap(act, told, lexicon)]
    for act in record.asked:
        is_theirs = bool(act.things) and all(it.owner == act.actor for it in act.things)
        is_picked_up = act.verb == "return" and "down" not in act.marks
        if is_picked_up and is_theirs and not act.tool and _has_left(act, record):
            act.verb = "regain"
    if acts and acts[0].verb == "die" and not acts[0].tool:
        acts[0].verb, acts[0].actor = "destroy", ""
        acts[0].marks.add("passive")
    if len(acts) > 1 and _only_steps_in(acts[0], lexicon):
        # “I netted it as it was destroyed”
        acts[:2] = acts[1], acts[0]
    if acts and _only_brings_it_to_hand(acts[0], record, lexicon):
        returned = acts.pop(0)
        if returned.tool and any(
            returned.tool in (each.tool, *each.things) for each in record.all_acts
        ):
            raise UnplacedError(returned)
        record.things[:] = [it for it in record.things if it is not returned.tool]
        for act in record.all_acts:
            act.marks -= {"again", "later"}


def _retells_a_swap(act: Act, acts: list[Act], lexicon: Lexicon) -> bool:
    """“I give him nothing and take his six cards”, after a card that swaps hands."""
    played = (lexicon.card(each.tool) for each in acts[: acts.index(act)])
    swaps = any(each.verb == "swap hands" for card in played for each in roles.acts(card))
    is_of_hands = all(it.is_any and it.kind != "unicorn" for it in act.things)
    return swaps and is_of_hands and act.verb in ("give", "take", "get", "swap")


def _only_steps_in(act: Act, lexicon: Lexicon) -> bool:
    card = lexicon.card(act.tool)
    return bool(roles.ability_for(card, "save")) and act.verb in ("play", "save", "use")


def _only_brings_it_to_hand(act: Act, record: Record, lexicon: Lexicon) -> bool:
    """“My Oracle was bounced. If I play it again…”"""
    card = lexicon.card(act.tool)
    returns = act.verb == "return" or roles.ability_for(card, "return")
    following = record.acts[1:2]
    is_replayed = any(each.verb == "play" and [each.tool] == act.things for each in following)
    return (
        bool(returns)
        and is_replayed
        and act.things[0].name in roles.of_kind(lexicon.cards, "magical")
    )


def _is_the_dispute(act: Act, record: Record) -> bool:
    """“He put it back in his hand” is no move, if the question is where that card goes."""
    is_by_hand = "by hand" in act.marks or (
        act.verb in ("return", "regain") and not act.tool and "passive" not in act.marks
    )
    is_asked = any(
        each.verb in ("go", "regain", "keep", "stay", "get") and each.things == act.things
        for each in record.asked
    )
    return is_by_hand and is_asked and _has_left(act, record)


def _has_left(act: Act, record: Record) -> bool:
    return any(set(act.things) & {each.tool, *each.things} for each in record.before(act))
