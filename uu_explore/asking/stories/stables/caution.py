"""Stories with later sets' cards, or a user's own, are answered only if they are plainly put.

The guesses that settle “it” or “a Unicorn” suit the familiar cards, and often fail on others.
"""

from __future__ import annotations

from uu_explore.asking.stories import roles
from uu_explore.asking.stories.grammar.lexicon import Lexicon
from uu_explore.asking.stories.record import Act, Record, UnplacedError


def check_plainly_asked(record: Record, lexicon: Lexicon) -> None:
    named = [it for it in record.things if it.name]
    unfamiliar = [it for it in named if roles.is_unfamiliar(lexicon.cards[it.name])]
    if not (unfamiliar and record.question):
        return
    for act in record.question.acts:
        cards = [it for it in (act.tool, *act.things) if it]
        is_vague = any(not it.name and not it.mods & {"a"} for it in cards)
        is_a_guess = "tool by a pronoun" in act.marks and len(named) > 1
        if "by a pronoun" in act.marks and not _answers_a_play(act, lexicon):
            is_a_guess |= sum(roles.stays(lexicon.cards[it.name]) for it in named) > 1
        if is_vague or is_a_guess or act.verb == "pass" or "the draw" in act.marks:
            raise UnplacedError(act)


def _answers_a_play(act: Act, lexicon: Lexicon) -> bool:
    """In “can I Neigh it?”, the card is the one that is being played."""
    return roles.is_neigh(lexicon.card(act.tool)) and bool(act.things)
