"""What an answer does to the play, steal or removal that it answers."""

from __future__ import annotations

from uu_explore.games.unicorns.cards.printed import tails
from uu_explore.games.unicorns.cards.printed.parsing import Phrase
from uu_explore.games.unicorns.cards.printed.refusal import WordsError
from uu_explore.games.unicorns.cards.printed.steps import (
    IF_YOU_DO,
    SENTENCE,
    YOU,
    Action,
    Effect,
    Step,
)
from uu_explore.games.unicorns.cards.vocabulary import TRIGGERS

NO_PLACE = "The text does not say where the card that is stopped goes."
_STOPS = ("cancel", "catch", "prevent")


def window_of(effect: Effect) -> str:
    """What the effect answers; empty if it is no answer."""
    trigger = TRIGGERS.get(effect.trigger)
    return trigger.events[0] if trigger and trigger.when == "answer" else ""


def _stop(effect: Effect, action: Phrase, said: dict[str, str], lacks: str = "") -> None:
    if effect.link == "then":
        effect.link = IF_YOU_DO  # the cost of an answer from the Stable is always paid in full
    effect.add(action, said, lacks)


def _cancel(effect: Effect, action: Phrase) -> None:
    _stop(effect, action, {"cancel": "that card"}, NO_PLACE)


def _prevent(effect: Effect, action: Phrase) -> None:
    verbs = TRIGGERS[effect.trigger].verbs if window_of(effect) else ()
    stopped = tuple(verb for verb in ("sacrifice", "destroy") if verb in action.spelt)
    if not (verbs == stopped != () if action.parts else window_of(effect) == "effect"):
        raise WordsError(action, "That is not what the card answers.")
    _stop(effect, action, {"prevent": "it"})


def _catch_stolen(effect: Effect, action: Phrase) -> None:
    effect.own(action["stable"])
    if window_of(effect) != "steal":
        raise WordsError(action, "No card is about to be stolen.")
    _stop(effect, action, {"catch": "that card"})


def takes_the_card(effect: Effect, action: Phrase) -> bool:
    """Read an action that sends the answered card somewhere else. False for any other action."""
    window, stopped = window_of(effect), tails.unfinished(effect, NO_PLACE)
    is_open = stopped or not any(step.verb in _STOPS for step in effect.steps)
    card, place = action.parts[0] if action.parts else action, _place(action)
    if not (window and is_open and place and card.name in ("it", "that card")):
        return False
    if card.parts and card.parts[0].name not in ("card", effect.answered):
        raise WordsError(card, "It is not clear which card the marked words mean.")
    if window == "play" and place != "your stable":
        if stopped:
            tails.finishing(effect, action, stopped[0])
        else:
            _stop(effect, action, {"cancel": "that card"})
        effect.steps[-1].lacks = ""
        effect.steps[-1].said |= {} if place == "the discard pile" else {"to": place}
        if place == "your hand":
            effect.handles(effect.answered, action)
    elif place == {"removal": "your hand", "steal": "your stable", "bring": "your stable"}.get(
        window
    ):
        _stop(effect, action, {"catch": "that card"})
    else:
        return False
    return True


def _place(action: Phrase) -> str:
    last = action.parts[-1] if action.parts else action
    if action.name in ("exile", "put back"):
        return "out of the game" if action.name == "exile" else tails.PLACES["deck top"]
    if action.name == "discard":
        return tails.PLACES["discard pile"]
    if action.name not in ("send", "take", "return", "bring", "move"):
        return ""
    if last.name in tails.PLACES:
        return tails.PLACES[last.name]
    last = last.get("hand") or last
    whose = last.parts[0].name
    if whose == YOU:
        return f"your {last.name}"
    is_theirs = last.name == "hand" and whose in ("their", "that player", "its owner")
    return "its owner's hand" if is_theirs else ""


def with_prevention(effect: Effect) -> None:
    """An Instant that does something else "instead" of what it answers first prevents that."""
    if any(step.verb in _STOPS for step in effect.steps):
        return
    if window_of(effect) == "play" or TRIGGERS[effect.trigger].on == "stays":
        raise WordsError(effect.instead or effect.steps[0], "It is not clear what this replaces.")
    effect.steps.insert(0, Step({"prevent": "it"}, effect.steps[0].span, SENTENCE))


ACTIONS: dict[str, Action] = {"cancel": _cancel, "prevent": _prevent, "catch stolen": _catch_stolen}
