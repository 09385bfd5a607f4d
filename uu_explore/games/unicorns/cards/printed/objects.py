"""The cards that a printed action is about, and what later words may then refer to."""

from __future__ import annotations

from uu_explore.games.unicorns.cards.printed.nouns import (
    cards_in,
    kinds_in,
    number_in,
    plural,
)
from uu_explore.games.unicorns.cards.printed.parsing import Phrase
from uu_explore.games.unicorns.cards.printed.refusal import WordsError
from uu_explore.games.unicorns.cards.printed.steps import (
    FOUND,
    ITS_OWNER,
    PICKED,
    THAT_PLAYER,
    THIS,
    THOSE_PLAYERS,
    YOU,
    Effect,
    chosen_source,
)

_ONE_CARD = ("this card", "it", "that card")


def cards_for(effect: Effect, verb: str, cards: Phrase) -> dict[str, str]:
    """A verb with its cards."""
    if cards.name in _ONE_CARD:
        return {verb: effect.card(cards)}
    if cards.name == "chosen count":
        effect.recall("players", cards)
        if effect.recall("number", cards) != THOSE_PLAYERS:
            raise WordsError(cards, "Another number has been picked since the players were.")
        return {verb: "that many cards"}
    if cards.name in ("own cards", "all of"):
        amount = number_in(cards) if cards.get("number") else "all"
        if cards.name == "own cards":
            effect.player(Phrase(YOU, (), cards.words))
        fixes_number(effect, cards, is_all=amount == "all")
        return {verb: f"{amount} {plural(kinds_in(cards, every=amount == 'all'))}"}
    if cards.name == "named":
        return {verb: "1 card", "named": cards.spelt}
    if cards.get("other") and "this" not in effect.mentions:
        raise WordsError(cards, "It is not clear which card is left out.")
    value, details = cards_in(cards)
    if value.startswith("that many"):
        effect.recall("number", cards)
    elif value.startswith(PICKED):
        effect.mention("number", "cards", cards)
    else:
        fixes_number(effect, cards, is_all=value.startswith("all"))
    return {verb: value, **details}


def objects_of(action: Phrase) -> list[Phrase]:
    return action.all("cards", "own cards", "chosen count", *_ONE_CARD)


def add_found(effect: Effect, action: Phrase, said: dict[str, str], lacks: str = "") -> None:
    """Add a step whose cards `it` and `them` then mean."""
    step = effect.add(action, said, lacks)
    kinds = effect.mentions["kind"].word if said[step.verb] == FOUND else said[step.verb]
    effect.handles(kinds, action)


def add_from_stable(effect: Effect, action: Phrase, said: dict[str, str]) -> None:
    """Add a step that takes cards from a Stable. `that player` may then be their owner."""
    verb, source = next(iter(said)), said.get("from", "")
    chosen = [step.said["choose"] for step in effect.steps if step.verb == "choose"]
    if source == THAT_PLAYER and chosen:
        said = said | chosen_source(verb, chosen[-1])
    step, value = effect.add(action, said), said[verb]
    named = effect.mentions.get("player")
    if named and (named.word == ITS_OWNER or source not in ("", YOU, THAT_PLAYER)):
        effect.forget("player")
    effect.forget("owner")
    if value == THIS:
        effect.mention("this", THIS, action)
        return
    if value == FOUND:
        return
    effect.forget("card", "this")
    if "kind" not in effect.mentions and (verb in ("destroy", "sacrifice", "return")):
        effect.handles(value, action)  # the reader follows a card out of a Stable only at first
    if value.startswith("1 ") and not source.startswith("each"):
        effect.mention("owner", ITS_OWNER, action)
        if step.verb != "sacrifice" and source != YOU and "player" not in effect.mentions:
            effect.mention("player", ITS_OWNER, action)


def one_stable(effect: Effect, action: Phrase, whose: Phrase) -> str:
    """Whose Stable an action reaches into. "2 cards in another player's" are in the same one."""
    who = effect.place(whose) if whose.name in ("stable", "all of") else effect.player(whose)
    if who in ("another player", "any player") and not is_one_card(action):
        effect.add(whose, {"choose": effect.picks(who, whose)})
        return THAT_PLAYER
    return who


def is_one_card(action: Phrase) -> bool:
    amounts = [cards_in(each)[0].split()[0] for each in action.all("cards")]
    return amounts in ([], ["1"]) and not action.get("all of")


def chosen_first(effect: Effect, who: str, words: Phrase) -> str:
    """`any player`, for a verb that takes only another: the pick becomes a step of its own."""
    if who != "any player":
        return effect.picks(who, words)
    effect.add(words, {"choose": effect.picks(who, words)})
    return THAT_PLAYER


def fixes_number(effect: Effect, words: Phrase, is_all: bool) -> None:
    """After `all`, "that many" is how many those were; but the reader prefers a picked number."""
    effect.forget("number")
    picked = (v for step in effect.steps for v in step.said.values() if v.startswith(PICKED))
    if is_all and not any(picked):
        effect.mention("number", "cards", words)
