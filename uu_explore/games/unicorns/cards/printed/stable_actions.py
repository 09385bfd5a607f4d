"""Printed actions on cards in Stables. Each function reads one rule of the grammar."""

from __future__ import annotations

from uu_explore.games.unicorns.cards.printed import tails
from uu_explore.games.unicorns.cards.printed.objects import (
    add_from_stable,
    cards_for,
    is_one_card,
    objects_of,
    one_stable,
)
from uu_explore.games.unicorns.cards.printed.parsing import Phrase
from uu_explore.games.unicorns.cards.printed.refusal import WordsError
from uu_explore.games.unicorns.cards.printed.steps import (
    THAT_PLAYER,
    YOU,
    Action,
    Effect,
)


def _sacrifice(effect: Effect, action: Phrase) -> None:
    if stable := action.get("stable"):
        effect.own(stable)
    for cards in objects_of(action):
        add_from_stable(effect, action, cards_for(effect, "sacrifice", cards))


def _attack(effect: Effect, action: Phrase) -> None:
    """`destroy` or `steal`."""
    last = action.parts[-1]
    source = {} if last in objects_of(action) else {"from": one_stable(effect, action, last)}
    for cards in objects_of(action):
        add_from_stable(effect, action, cards_for(effect, action.name, cards) | source)


def _sacrifice_or_destroy(effect: Effect, action: Phrase) -> None:
    if not is_one_card(action):
        raise WordsError(action, "It is not clear whether some can be sacrificed, and some not.")
    add_from_stable(effect, action, cards_for(effect, "destroy", action["cards"]))
    effect.link = "or"
    add_from_stable(effect, action, cards_for(effect, "sacrifice", action["cards"]))
    effect.forget("player")


def _move(effect: Effect, action: Phrase) -> None:
    said = cards_for(effect, "move", action.parts[0])
    if source := action.get("source"):
        said["from"] = effect.place(source["stable"])
    target = action["stable"]
    said["to"] = effect.place(target)
    if said["to"] == "another player" and said.get("from", YOU) != YOU:
        if said["from"] != "any player":
            raise WordsError(target, "It is not clear whether your own Stable is among these.")
        said["to"] = "any player but its owner"
    add_from_stable(effect, action, said)
    if said["to"] == "another player" or said["to"].startswith("the player"):
        effect.picks(said["to"], target)
    elif said["to"] != THAT_PLAYER and said["to"] != YOU:
        effect.forget("player")


def _out_of_play(effect: Effect, action: Phrase) -> None:
    """`bury` or `exile`."""
    stable, hand = action.get("stable"), action.get("hand")
    source = {"from": one_stable(effect, action, stable)} if stable else {}
    said = cards_for(effect, action.name, action.parts[0])
    if hand:
        effect.own(hand)
        effect.forget("card", "this")
        effect.add(action, said | {"from": "your hand"})
    else:
        add_from_stable(effect, action, said | source)


def _send(effect: Effect, action: Phrase) -> None:
    stable = action.get("stable")
    source = {"from": one_stable(effect, action, stable)} if stable else {}
    place = tails.PLACES.get(action.parts[-1].name, "the deck")
    if every := action.get("all of"):
        source = {"from": one_stable(effect, action, every)}
    add_from_stable(
        effect, action, cards_for(effect, "send", action.parts[0]) | source | {"to": place}
    )


ACTIONS: dict[str, Action] = {
    "sacrifice": _sacrifice,
    "destroy": _attack,
    "steal": _attack,
    "sacrifice or destroy": _sacrifice_or_destroy,
    "move": _move,
    "bury": _out_of_play,
    "exile": _out_of_play,
    "send": _send,
}
