"""Printed actions that only finish an earlier one: the end of a search, or of a look at the deck.

The card language says each of these with one verb, so a tail changes that step and adds none.
"""

from __future__ import annotations

from uu_explore.games.unicorns.cards.printed.nouns import cards_in, number_in
from uu_explore.games.unicorns.cards.printed.parsing import Phrase
from uu_explore.games.unicorns.cards.printed.refusal import WordsError
from uu_explore.games.unicorns.cards.printed.steps import (
    FOUND,
    IF_YOU_DO,
    SENTENCE,
    THEN_SENTENCE,
    YOU,
    Effect,
    Step,
)

NO_DESTINATION = "The text does not say where the card that is found goes."
NO_REST = "The text does not say what becomes of the cards that are looked at."
NO_TEST = "A card can be revealed only to test what it is."
_PLAIN_LINKS = ("and", "then", SENTENCE, THEN_SENTENCE, IF_YOU_DO)


def _finishing(effect: Effect, action: Phrase, step: Step) -> None:
    """Insist that a tail is done whenever its step is, and by the same player."""
    own_part = effect.actor == step.actor and not effect.subjects and effect.colon is None
    if not own_part or effect.link not in _PLAIN_LINKS:
        raise WordsError(action, "This can only be a plain part of the action before it.")
    effect.needs = max(effect.needs, step.span.start)


def _unfinished(effect: Effect, lacks: str) -> list[Step]:
    """The last steps, if they lack this."""
    steps = [step for step in effect.steps if step.lacks == lacks]
    return steps if steps and effect.steps[-len(steps) :] == steps else []


def send_searched(effect: Effect, action: Phrase) -> bool:
    """Send the cards of a search where the action says. False if no search is waiting."""
    searches, stable = _unfinished(effect, NO_DESTINATION), action.get("stable")
    if not searches or action.get("this card"):
        return False
    _finishing(effect, action, searches[-1])
    if stable and effect.place(stable) != YOU:
        raise WordsError(stable, "A card from the deck can go only to your own Stable.")
    for search in searches:
        search.lacks = ""
        search.said |= {"to": "your stable"} if stable else {}
    if stable or len(searches) > 1:
        effect.forget("card")
    return True


def shuffle(effect: Effect, action: Phrase) -> None:
    shuffling = [s for s in effect.steps if s.verb in ("search for", "shuffle into the deck")]
    last = effect.steps.index(shuffling[-1]) if shuffling else 0
    if not shuffling or any(s.verb in ("peek at", "bury") for s in effect.steps[last:]):
        raise WordsError(action, "The deck can be shuffled only after a search.")
    if any(step.link in ("or", "mode") for step in effect.steps) and effect.link == SENTENCE:
        raise WordsError(action, "It is not clear whether this is done in every mode.")
    _finishing(effect, action, shuffling[-1])


def keep_peeked(effect: Effect, action: Phrase) -> bool:
    """Keep some of the cards that are being looked at. False if none are."""
    if not _unfinished(effect, NO_REST):
        return False
    peek, cards = effect.steps[-1], action.get("cards")
    _finishing(effect, action, peek)
    if "keep" in peek.said or (cards and cards_in(cards)[1]):
        raise WordsError(action, "Only a number of the cards can be kept, once.")
    peek.said["keep"] = cards_in(cards)[0] if cards else f"{number_in(action)} cards"
    return True


def _the_rest(effect: Effect, action: Phrase) -> Step:
    """The look at the deck whose last cards the action deals with."""
    if not _unfinished(effect, NO_REST):
        raise WordsError(action, "No cards of the deck are being looked at.")
    peek, rest = effect.steps[-1], action.get("rest")
    _finishing(effect, action, peek)
    seen, kept = (int(peek.said.get(key, "0").split()[0]) for key in ("peek at", "keep"))
    if bool(rest) != bool(kept) or (rest and rest.get("number") and number_in(rest) != seen - kept):
        raise WordsError(action, "These are not the cards that are left.")
    peek.lacks = ""
    return peek


def put_back(effect: Effect, action: Phrase) -> None:
    said = _the_rest(effect, action).said
    left = int(said["peek at"].split()[0]) - int(said.get("keep", "0").split()[0])
    if left > 1 and not action.get("any order"):
        raise WordsError(action, "The cards can go back only “in any order”.")


def discard_rest(effect: Effect, action: Phrase) -> None:
    _the_rest(effect, action).said["the rest"] = "discard"


def reveal(effect: Effect, action: Phrase) -> None:
    """A search shows its card anyway, and so does the test that must otherwise follow."""
    if effect.recall("card", action) != FOUND or not effect.steps:
        raise WordsError(action, NO_TEST)
    _finishing(effect, action, effect.steps[-1])
    if effect.steps[-1].verb != "search for":
        effect.unshown = action.span
