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
    SO,
    THAT_PLAYER,
    THEN_SENTENCE,
    YOU,
    Effect,
    Step,
)
from uu_explore.games.unicorns.cards.vocabulary import BY_CHOICE, IF_SO

NO_DESTINATION = "The text does not say where the card that is found goes."
NO_REST = "The text does not say what becomes of the cards that are looked at."
NO_TEST = "A card can be revealed only to test what it is."
PLACES = {
    "discard pile": "the discard pile",
    "nursery": "the nursery",
    "deck top": "the top of the deck",
}
_PLAIN_LINKS = ("and", "then", SENTENCE, THEN_SENTENCE, IF_YOU_DO)


def finishing(effect: Effect, action: Phrase, step: Step) -> None:
    """Insist that a tail is done whenever its step is, and by the same player."""
    own_part = effect.actor == step.actor and not effect.subjects and effect.colon is None
    if not own_part or effect.link not in _PLAIN_LINKS:
        raise WordsError(action, "This can only be a plain part of the action before it.")
    effect.needs = max(effect.needs, step.span.start)


def unfinished(effect: Effect, lacks: str) -> list[Step]:
    """The last steps, if they lack this."""
    steps = [step for step in effect.steps if step.lacks == lacks]
    return steps if steps and effect.steps[-len(steps) :] == steps else []


def send_searched(effect: Effect, action: Phrase) -> bool:
    """Send the cards of a search where the action says. False if no search is waiting."""
    searches, stable = unfinished(effect, NO_DESTINATION), action.get("stable")
    if not searches or action.get("this card"):
        return False
    finishing(effect, action, searches[-1])
    who = effect.picks(effect.place(stable), stable) if stable else YOU
    if who not in (YOU, THAT_PLAYER) and len(searches) > 1:
        raise WordsError(action, "It is not clear whether the cards go to the same Stable.")
    for search in searches:
        search.lacks = ""
        search.said |= {"to": "your stable" if who == YOU else who} if stable else {}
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
    finishing(effect, action, shuffling[-1])


def keep_peeked(effect: Effect, action: Phrase) -> bool:
    """Keep some of the cards that are being looked at. False if none are."""
    if not unfinished(effect, NO_REST):
        return False
    peek, cards = effect.steps[-1], action.get("cards")
    finishing(effect, action, peek)
    if "keep" in peek.said or (cards and cards_in(cards)[1]):
        raise WordsError(action, "Only a number of the cards can be kept, once.")
    peek.said["keep"] = cards_in(cards)[0] if cards else f"{number_in(action)} cards"
    return True


def _the_rest(effect: Effect, action: Phrase) -> Step:
    """The look at the deck whose last cards the action deals with."""
    if not unfinished(effect, NO_REST):
        raise WordsError(action, "No cards of the deck are being looked at.")
    peek, rest = effect.steps[-1], action.get("rest")
    finishing(effect, action, peek)
    seen, kept = (int(peek.said.get(key, "0").split()[0]) for key in ("peek at", "keep"))
    if bool(rest) != (bool(kept) or "the rest" in peek.said) or (
        rest and rest.get("number") and number_in(rest) != seen - kept
    ):
        raise WordsError(action, "These are not the cards that are left.")
    peek.lacks = ""
    return peek


def put_back(effect: Effect, action: Phrase) -> None:
    said = _the_rest(effect, action).said
    left = int(said["peek at"].split()[0]) - int(said.get("keep", "0").split()[0])
    if action.get("same order") and "the rest" not in said:
        said["the rest"] = "leave in order"
    elif left > 1 and not action.get("any order"):
        raise WordsError(action, "The text does not say in which order the cards go back.")


def _rest_goes(effect: Effect, action: Phrase, where: str) -> None:
    said = _the_rest(effect, action).said
    if said.setdefault("the rest", where) != where:
        raise WordsError(action, "The cards that are not discarded can only go back.")


def discard_rest(effect: Effect, action: Phrase) -> None:
    _rest_goes(effect, action, "discard")


def shuffle_rest(effect: Effect, action: Phrase) -> None:
    _rest_goes(effect, action, "shuffle in")


def give_rest(effect: Effect, action: Phrase) -> None:
    receiver = action["receiver"].parts[0]
    if effect.picks(effect.player(receiver), receiver) != "another player":
        raise WordsError(receiver, "The rest can be given only to “another player”.")
    _rest_goes(effect, action, "give away")


def discard_any(effect: Effect, action: Phrase) -> None:
    if not unfinished(effect, NO_REST):
        raise WordsError(action, "No cards of the deck are being looked at.")
    finishing(effect, action, effect.steps[-1])
    effect.steps[-1].said["the rest"] = "discard any"


def silently(effect: Effect, words: Phrase) -> None:
    """The cards of the last action trigger nothing."""
    if not effect.steps or any(step.link == "or" for step in effect.steps[-1:]):
        raise WordsError(words, "It is not clear which card the marked words mean.")
    effect.steps[-1].said["silently"] = "yes"


def not_to_you(effect: Effect, words: Phrase) -> None:
    said = effect.steps[-1].said if effect.steps else {}
    if said.get("to") != "any player but its owner":
        raise WordsError(words, "This must follow a move from any Stable to any other.")
    said["to"] = "any player but its owner or you"


def lend(effect: Effect, loan: Phrase) -> None:
    """The card that the effect has stolen or moved goes back."""
    taken = [step for step in effect.steps if step.verb in ("steal", "move")]
    named = [kind.name for card in loan.all("that card") for kind in card.parts]
    is_clear = len(taken) == 1 and "until" not in taken[0].said
    if not is_clear or any(kind not in f"card {taken[0].said[taken[0].verb]}" for kind in named):
        raise WordsError(loan, "It is not clear which card goes back.")
    taken[0].said["until"] = "this card leaves" if loan.get("leaving") else "the end of the turn"


def reveal(effect: Effect, action: Phrase) -> None:
    """A search shows its card anyway, and so does the test that must otherwise follow."""
    if effect.recall("card", action) != FOUND or not effect.steps:
        raise WordsError(action, NO_TEST)
    test = effect.steps[-1]
    if test.said.get("shown") == IF_SO and effect.link == SO:
        # "If it is a Neigh, (you may) reveal it and…" shows the card as part of the test.
        test.said["shown"] = BY_CHOICE if effect.subjects == ["you may"] else IF_SO
        effect.subjects = []
        return
    finishing(effect, action, effect.steps[-1])
    if effect.steps[-1].verb != "search for":
        effect.unshown = action.span


SENTENCES = {"loan": lend, "ignore effect": silently, "not to you": not_to_you}
"""The whole sentences that only change the effect before them."""
