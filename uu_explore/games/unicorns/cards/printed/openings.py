"""The stock openings of printed abilities, as triggers."""

from __future__ import annotations

from uu_explore.games.unicorns.cards.printed.clauses import add_count
from uu_explore.games.unicorns.cards.printed.nouns import count_in, group_in
from uu_explore.games.unicorns.cards.printed.parsing import Phrase
from uu_explore.games.unicorns.cards.printed.steps import FOUND, THAT_PLAYER, THIS, Effect, Mention
from uu_explore.games.unicorns.cards.vocabulary import TRIGGERS

_NAMED_OTHERWISE = {
    "it is destroyed by": "when it is destroyed",
    "one is destroyed by": "when another player destroys one",
    "others turn": "as another player's turn starts",
}
_INSTEAD = {"sacrificed": "sacrifice", "destroyed": "destroy"}


def opened(opening: Phrase) -> Effect:
    """The effect that an opening starts, with what its words may refer back to."""
    effect = Effect(_trigger(opening), opening=opening.span)
    if group := opening.get("group") or (opening if opening.get("kinds") else None):
        effect.conditions["among"] = group_in(group)
    elif opening.rule.startswith(("it ", "when your turn", "replacement", "whenever")):
        effect.mentions["this"] = Mention(THIS)
    if opening.rule == "when you play a magic card":
        effect.mentions |= {"card": Mention(FOUND), "kind": Mention("magic card")}
    if effect.trigger in TRIGGERS and TRIGGERS[effect.trigger].names_player:
        effect.mentions["player"] = Mention(THAT_PLAYER)
    if opening.rule == "whenever you have":
        effect.conditions |= dict([count_in(opening["count"])])
        effect.forget("this")
    elif count := opening.get("count"):
        add_count(effect, count)
    return effect


def _trigger(opening: Phrase) -> str:
    event = opening.get("passage", "fates")
    if event is None:
        return _NAMED_OTHERWISE.get(opening.rule, opening.rule)
    if event.rule == "passage":
        return f"when {opening.rule.split()[0]} {event.spelt}"
    fates = [fate for fate in _INSTEAD if fate in event.spelt]
    if opening.rule == "replacement":
        return f"instead of a {' or '.join(_INSTEAD[fate] for fate in fates)}"
    return f"when {opening.rule.split()[0]} is {' or '.join(fates)}"
