"""Acts that no teller would mean are a sign of a misreading."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from uu_explore.asking.stories import roles
from uu_explore.asking.stories.grammar.lexicon import Lexicon
from uu_explore.asking.stories.record import Act, Thing, UnplacedError

_NEED_AN_OBJECT = ("return", "move", "give", "remove", "hit", "swap", "pick", "bring")


def check_sense(acts: Sequence[Act], lexicon: Lexicon) -> None:
    played: Counter[Thing] = Counter()
    for act in acts:
        tool = act.tool
        if tool and act.verb == "play" and not act.negated:
            played[tool] += 1
            is_replayed = played[tool] > tool.copies and tool.zone not in ("pile", "deck")
            if is_replayed or (tool.is_any and tool.copies > 2):
                raise UnplacedError(act)
        if (
            act.verb == "save"
            and not act.asked
            and not act.tool
            and all(it.is_any for it in act.things)
        ):
            raise UnplacedError(act)
        loses_a_play = act.verb == "lose" and any(it.is_any and it in played for it in act.things)
        if loses_a_play or _is_incomplete(act, lexicon) or _gives_up_anothers(act, acts):
            raise UnplacedError(act)


def _is_incomplete(act: Act, lexicon: Lexicon) -> bool:
    card = lexicon.card(act.tool)
    if not act.asked and (
        act.verb in ("bluff", "count")
        or (act.verb == "save" and card and not roles.abilities(card))
    ):
        return True
    if (
        act.person
        and act.person == act.actor
        and (roles.is_instant(card) or not roles.stays(card))
        and not act.zone
    ):
        return True
    if (
        act.verb == "play"
        and act.tool
        and not act.tool.name
        and act.things
        and lexicon.rules.has_chains
    ):
        return True
    if "for another" in act.marks and not lexicon.rules.has_chains:
        return True
    if roles.is_neigh(card) and len(act.things) > 1:
        return True
    if "colour" in act.marks:
        return False
    needs_one = act.verb in _NEED_AN_OBJECT or (act.verb == "go" and lexicon.rules.has_chains)
    return needs_one and not (act.things or act.person or "again" in act.marks)


def _gives_up_anothers(act: Act, acts: Sequence[Act]) -> bool:
    """Whether a player loses or keeps a card that is not theirs, and that they did not take."""
    if act.verb not in ("lose", "keep", "sacrifice", "discard") or not act.actor:
        return False
    taken = {
        it for each in acts if each.actor == act.actor and each is not act for it in each.things
    }
    taken |= {each.tool for each in acts if each.tool and each.person == act.actor}
    return any(it.owner not in ("", act.actor) and it not in taken for it in act.things)
