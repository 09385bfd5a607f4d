"""Printed actions that steer a turn, or pick a player. Each function reads one rule."""

from __future__ import annotations

from uu_explore.games.unicorns.cards.printed.nouns import (
    kinds_in,
    number_in,
    plural,
)
from uu_explore.games.unicorns.cards.printed.objects import (
    cards_for,
)
from uu_explore.games.unicorns.cards.printed.parsing import Phrase
from uu_explore.games.unicorns.cards.printed.refusal import WordsError
from uu_explore.games.unicorns.cards.printed.steps import (
    FOUND,
    SENTENCE,
    THEN_SENTENCE,
    THOSE_PLAYERS,
    YOU,
    Action,
    Effect,
)


def _play(effect: Effect, action: Phrase) -> None:
    if hand := action.get("hand"):
        effect.own(hand)
    said = cards_for(effect, "play", action.parts[0])
    if effect.steps and effect.needs == effect.steps[-1].span.start and not effect.subjects:
        # It cannot be played unless it was got, so this says no more than the print does.
        effect.link = {"and": "then", SENTENCE: THEN_SENTENCE}.get(effect.link, effect.link)
    kinds = effect.mentions["kind"].word if said["play"] == FOUND else said["play"]
    stays = "magic card" not in kinds or " or " in kinds
    effect.add(action, said | ({"to": "any player"} if stays else {}))


def _second_play(effect: Effect, action: Phrase) -> None:
    if action.parts:
        effect.own(action)
    # "You may play 2 cards" is leave to do so later, and no choice that is made now.
    is_leave = effect.subjects == ["you may"]
    effect.subjects = [] if is_leave else effect.subjects
    effect.add(action, {"gain": "a second play"}).must_be_last = is_leave


def choose(effect: Effect, action: Phrase) -> None:
    """`choose`, or the `force` that picks several players."""
    who = action.parts[0]
    if who.name != "several":
        effect.add(action, {"choose": effect.picks(effect.player(who), who)})
        return
    some = f"up to {number_in(who)}{' other' * bool(who.get('other'))}"
    effect.add(action, {"choose": f"{some if who.get('number') else 'any number of'} players"})
    effect.mention("players", THOSE_PLAYERS, who)
    effect.mention("number", THOSE_PLAYERS, who)


def _name(effect: Effect, action: Phrase) -> None:
    for kind in kinds_in(action):
        effect.add(action, {"name": kind})
        effect.link = "or"
    effect.link = "and"


def _end(effect: Effect, action: Phrase) -> None:
    effect.own(action)
    effect.add(action, {"end": "your turn"})


def _skip(effect: Effect, action: Phrase) -> None:
    effect.add(action, {"skip": skipped_in(effect, action)})


def _skip_either(effect: Effect, action: Phrase) -> None:
    first, second = skipped_in(effect, action).split(", ")
    effect.add(action, {"skip": first})
    effect.link = "or"
    effect.add(action, {"skip": second})


def skipped_in(effect: Effect, action: Phrase) -> str:
    skipped = action.all("beginning phase", "draw phase", "action phase", "next turn")
    for whose in action.parts:
        if whose not in skipped and effect.player(whose) != YOU:
            raise WordsError(action, "A player can skip only their own turn.")
    return ", ".join(each.name for each in skipped)


def _extra_turn(effect: Effect, action: Phrase) -> None:
    effect.add(action, {"gain": "an extra turn"})


def _draw_extra(effect: Effect, action: Phrase) -> None:
    if effect.trigger != "when your turn starts" or effect.actor != YOU:
        raise WordsError(action, "It is not clear whether this is now, or in a Draw phase.")
    effect.add(action, {"gain": "an extra draw"})


def ban(effect: Effect, action: Phrase) -> None:
    """What a player cannot play in this turn. They are already its subject."""
    kinds = kinds_in(action, every=True)
    if action.get("this turn"):
        effect.add(action, {"stop playing": plural(kinds)})
    elif kinds == ["card"] and effect.link != SENTENCE and effect.player(action.parts[-1]) == YOU:
        effect.add(action, {"skip": "your plays"})
    else:
        raise WordsError(action, "It is not clear how long this lasts.")


ACTIONS: dict[str, Action] = {
    "play": _play,
    "second play": _second_play,
    "choose": choose,
    "end": _end,
    "skip": _skip,
    "skip either": _skip_either,
    "extra turn": _extra_turn,
    "draw extra": _draw_extra,
    "name": _name,
}
