"""The stock openings of printed abilities, as triggers."""

from __future__ import annotations

from collections.abc import Callable

from uu_explore.core.words import listed
from uu_explore.games.unicorns.cards.printed.clauses import add_count
from uu_explore.games.unicorns.cards.printed.nouns import count_in, group_in, kinds_in, whose_in
from uu_explore.games.unicorns.cards.printed.parsing import Phrase
from uu_explore.games.unicorns.cards.printed.refusal import WordsError
from uu_explore.games.unicorns.cards.printed.steps import FOUND, THAT_PLAYER, THIS, Effect, Mention
from uu_explore.games.unicorns.cards.vocabulary import TRIGGERS

Occasion = tuple[str, dict[str, str]]
"""A trigger, and the keys that narrow it down."""

_FATES = {"sacrificed": "sacrifice", "destroyed": "destroy", "returned": "return"}
_ACTING = {"another player": "another player", "any other player": "another player"}
_ABOUT_ITSELF = ("it ", "when your turn", "before any")


def opened(opening: Phrase, is_neigh: bool) -> Effect:
    """The effect that an opening starts, with what its words may refer back to."""
    name, conditions = _OCCASIONS.get(opening.name, _as_named)(opening)
    if is_neigh and name == "as another player plays":
        name = "in answer to a play"
    if name not in TRIGGERS:
        raise WordsError(opening, "No card can wait for just this.")
    trigger, among = TRIGGERS[name], conditions.get("among", "")
    kind = conditions.get("of") or among.split(" ", among.startswith("other") + 1)[-1][:-1]
    effect = Effect(name, conditions, opening=opening.span, answered=kind or "card")
    effect.of_a_deed = opening.name == "replaced deed"
    if opening.name.startswith(_ABOUT_ITSELF) or opening.get("this card"):
        effect.mentions["this"] = Mention(THIS)
    if trigger.card_in:
        kind = "magic card" if trigger.events == ("magic",) else kind
        effect.mentions |= {"card": Mention(FOUND), "kind": Mention(kind)}
    if trigger.names_player or among.startswith(("other", "anyone")):
        effect.mentions["player"] = Mention(THAT_PLAYER)
    if opening.name.startswith("when your turn") and (count := opening.get("count")):
        add_count(effect, count)
    return effect


def may_continue(opening: Phrase, effect: Effect, before: Effect) -> bool:
    """Whether an opening could as well be part of the effect before it: "If you DISCARD a card"."""
    trigger = TRIGGERS[effect.trigger]
    if opening.spelt.startswith("at the end"):
        return True
    is_deed = trigger.when in ("watch", "deed") and opening.spelt.startswith("if ")
    return is_deed and any(step.verb in trigger.events for step in before.steps)


def _as_named(opening: Phrase) -> Occasion:
    return opening.name, {}


def _among(phrase: Phrase) -> dict[str, str]:
    group = phrase.get("group")
    return {"among": group_in(group)} if group else {}


def _of(phrase: Phrase) -> dict[str, str]:
    kinds = kinds_in(phrase.get("one of kinds") or phrase)
    return {} if kinds in ([], ["card"]) else {"of": listed(kinds, "or")}


def _passes(opening: Phrase) -> Occasion:
    trigger = f"when {opening.name.split()[0]} {opening['passage'].spelt}"
    if not opening.get("kinds"):
        return trigger, {}
    # A card never sees its own coming or going, so "another" adds nothing.
    return trigger, {"among": group_in(opening).replace("your other", "your")}


def _is_lost(opening: Phrase) -> Occasion:
    fates = [fate for fate in _FATES if fate in opening["fates"].spelt]
    if opening.name != "replacement":
        return f"when {opening.name.split()[0]} is {' or '.join(fates)}", _among(opening)
    if opening.spelt.endswith("by another player") and fates != ["destroyed"]:
        raise WordsError(opening, "No card can wait for just this.")
    return f"instead of a {' or '.join(map(_FATES.__getitem__, fates))}", _among(opening)


def _replaced_deed(opening: Phrase) -> Occasion:
    return f"instead of a {opening['deed'].spelt}", {"among": f"{whose_in(opening.parts[0])} cards"}


def _own_deed(opening: Phrase) -> Occasion:
    verbs = [verb for verb in ("steal", "destroy") if verb in opening["own deeds"].spelt]
    return f"when you {' or '.join(verbs)}", _of(opening)


def _played(opening: Phrase) -> Occasion:
    who, stable, kinds = opening.parts[0].name, opening.get("stable"), _of(opening)
    if (who, stable, kinds) == ("you", None, {"of": "magic card"}):
        return "when you play a magic card", {}
    if stable:
        into = {"you": "your stable", "their": "their own stable", "any player": "any stable"}
        if stable.parts[0].name not in into:
            raise WordsError(stable, "No card can wait for just this.")
        kinds["into"] = into[stable.parts[0].name]
    return "when you play" if who == "you" else f"when {_ACTING.get(who, who)} plays", kinds


def _attempt(attempt: Phrase) -> tuple[str, dict[str, str]]:
    """The verb that is answered, and the keys that say on which cards."""
    if attempt.name == "remove":
        verbs = [verb for verb in ("sacrifice", "destroy") if verb in attempt["removal"].spelt]
        return " or ".join(verbs), _among(attempt)
    if attempt.name == "bring" and _of(attempt) != {"of": "baby unicorn"}:
        raise WordsError(attempt, "The Nursery holds only Baby Unicorns.")
    return attempt.name, _of(attempt)


def _answer(opening: Phrase) -> Occasion:
    verb, keys = _attempt(opening.parts[-1])
    return f"when another player tries to {verb}", keys


def _window(opening: Phrase) -> Occasion:
    who, (verb, keys) = opening.parts[0], _attempt(opening.parts[-1])
    is_removal = opening.parts[-1].name == "remove"
    if who.name not in _ACTING and not (who.name == "any player" and is_removal):
        raise WordsError(who, "Only another player can be answered.")
    if is_removal:
        keys |= {"by": "another player"} if who.name in _ACTING else {}
    names = {"play": "as another player plays", "use an effect": "in answer to an effect"}
    return names.get(verb, f"in answer to a {verb}"), keys


_OCCASIONS: dict[str, Callable[[Phrase], Occasion]] = {
    "it passes": _passes,
    "one passes": _passes,
    "it is lost": _is_lost,
    "one is lost": _is_lost,
    "replacement": _is_lost,
    "replaced deed": _replaced_deed,
    "own deed": _own_deed,
    "played": _played,
    "answer": _answer,
    "window": _window,
    "it is destroyed by": lambda _: ("when it is destroyed", {}),
    "one is destroyed by": lambda opening: ("when another player destroys one", _among(opening)),
    "others turn": lambda _: ("as another player's turn starts", {}),
    "whenever you have": lambda opening: (opening.name, dict([count_in(opening["count"])])),
}
