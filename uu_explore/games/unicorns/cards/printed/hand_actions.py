"""Printed actions on hands, piles and the deck. Each function reads one rule of the grammar."""

from __future__ import annotations

from uu_explore.core.words import listed
from uu_explore.games.unicorns.cards.printed import tails
from uu_explore.games.unicorns.cards.printed.nouns import (
    counts_unicorn_cards,
    kinds_in,
    number_in,
)
from uu_explore.games.unicorns.cards.printed.objects import (
    add_found,
    add_from_stable,
    cards_for,
    chosen_first,
    fixes_number,
    objects_of,
    one_stable,
)
from uu_explore.games.unicorns.cards.printed.parsing import Phrase
from uu_explore.games.unicorns.cards.printed.refusal import WordsError
from uu_explore.games.unicorns.cards.printed.steps import (
    FOUND,
    ITS_OWNER,
    THAT_PLAYER,
    THIS,
    YOU,
    Action,
    Effect,
)

_IN_A_STABLE = "unicorn, upgrade or downgrade"


def _draw(effect: Effect, action: Phrase) -> None:
    counted = action.get("per", "held count")
    said = cards_for(effect, "draw", action.parts[0]) if objects_of(action) else {"draw": "1 card"}
    if counted:
        effect.own(counted["stable"])
        if counts_unicorn_cards(counted):
            raise WordsError(counted, "Unicorns can be counted here, but Unicorn cards cannot.")
        said["for each"] = listed(kinds_in(counted, every=True), "or")
    add_found(effect, action, said)


def _draws(amount: str) -> Action:
    return lambda effect, action: add_found(effect, action, {"draw": amount})


def _deal(effect: Effect, action: Phrase) -> None:
    who = effect.player(action.parts[-1])
    effect.add(action, {"deal": f"{number_in(action)} cards", "to": who})


def _turn_up(effect: Effect, action: Phrase) -> None:
    kinds = listed(kinds_in(action["one of kinds"]), "or")
    add_found(effect, action, {"turn up cards until": kinds})


def _discard(effect: Effect, action: Phrase) -> None:
    if hand := action.get("hand"):
        effect.own(hand)
    for cards in objects_of(action):
        said = cards_for(effect, "discard", cards)
        said["discard"] += " at random" * bool(action.get("random"))
        add_found(effect, action, said)


def _discard_hand(effect: Effect, action: Phrase) -> None:
    effect.own(action)
    fixes_number(effect, action, is_all=True)
    add_found(effect, action, {"discard": "your hand"})


def _return(effect: Effect, action: Phrase) -> None:
    hand, stable = action["hand"], action.get("stable")
    if stable is None:
        effect.own(hand)
        _to_own_hand(effect, action)
        return
    source, owners = one_stable(effect, action, stable), hand.parts[0].name
    if source == YOU:
        effect.own(hand)
    elif owners not in (ITS_OWNER, THAT_PLAYER) and (owners != "their" or effect.actor != YOU):
        raise WordsError(hand, "A card can be returned only to the hand of its Stable's owner.")
    add_from_stable(effect, action, cards_for(effect, "return", action["cards"]) | {"from": source})


def _to_own_hand(effect: Effect, action: Phrase) -> None:
    """This card, or one that was spoken of, goes to the hand from wherever it then is."""
    card = action.parts[0]
    lost = effect.trigger.startswith("when it is")
    if lost and card.name == "it" and effect.card(card) != THIS:
        raise WordsError(card, "It is not clear which card the marked word means.")
    said = cards_for(effect, "take", card)
    spent = any(step.said.get("sacrifice") == THIS for step in effect.steps)
    if said["take"] != THIS:
        add_found(effect, action, said)
    elif lost or spent:
        effect.add(action, said)
    else:
        add_from_stable(effect, action, {"send": THIS, "to": "your hand"})


def _store(effect: Effect, action: Phrase) -> str:
    """The pile or hand that an action's cards come from."""
    store = action.get("hand", "discard pile", "nursery", "among")
    if store is None or store.name == "among":
        if store is None and "hand" in effect.mentions:
            return effect.recall("hand", action)
        if store is None or effect.recall("card", store) != FOUND:
            raise WordsError(action, "It is not clear where the card is to come from.")
        return "those cards"
    if store.name != "hand":
        return f"the {store.name}"
    who = effect.place(store)
    if who == YOU:
        return "your hand"
    if who != THAT_PLAYER or (action.name != "choose card" and "hand" not in effect.mentions):
        raise WordsError(store, "It is not clear whether the card is chosen, or pulled at random.")
    return "their hand"


def _some_cards(effect: Effect, verb: str, action: Phrase) -> dict[str, str]:
    if cards := action.get("cards"):
        return cards_for(effect, verb, cards) | {"from": _store(effect, action)}
    return {verb: f"{number_in(action)} cards", "from": _store(effect, action)}


def _bring(effect: Effect, action: Phrase) -> None:
    if action.name == "bring" and not action.get("cards"):
        if tails.send_searched(effect, action):
            return
        if action.get("them") and effect.recall("card", action):
            said = {"bring": "all cards", "from": "those cards"}
        else:
            said = cards_for(effect, "bring", action.parts[0])
    else:
        said = _some_cards(effect, "bring", action)
        if said["bring"] == "1 card" and "of type" not in said:
            said["bring"] = f"1 {_IN_A_STABLE}"
    target = action["stable"]
    if (who := effect.picks(effect.place(target), target)) != YOU:
        said["to"] = who
    effect.add(action, said)
    effect.forget("card", "this")


def _one_card(action: Phrase) -> Phrase:
    if action.parts[0].name == "them":
        raise WordsError(action.parts[0], "It is not clear which cards the marked words mean.")
    return action.parts[0]


def _take(effect: Effect, action: Phrase) -> None:
    effect.own(action["hand to"]["hand"])
    if action.name != "take" or action.get("cards"):
        add_found(effect, action, _some_cards(effect, "take", action))
    elif not tails.send_searched(effect, action):
        _one_card(action)
        _to_own_hand(effect, action)


def _keep(effect: Effect, action: Phrase) -> None:
    effect.own(action["hand to"]["hand"])
    if not tails.keep_peeked(effect, action):
        if effect.recall("card", action) != FOUND:
            raise WordsError(action, "It is not clear where the card is to come from.")
        add_found(effect, action, {"take": f"{number_in(action)} cards", "from": "those cards"})


def _choose_card(effect: Effect, action: Phrase) -> None:
    if action.get("stable"):
        _bring(effect, action)
        return
    effect.own(action["hand to"]["hand"])
    if action.get("hand", "discard pile", "nursery") or not tails.keep_peeked(effect, action):
        _take(effect, action)


def _give(effect: Effect, action: Phrase) -> None:
    if hand := action.get("hand"):
        effect.own(hand)
    if action.get("rest"):
        tails.give_rest(effect, action)
        return
    receiver = action["receiver"].parts[0]
    said = cards_for(effect, "give", objects_of(action)[0])
    who = YOU if receiver.name == YOU else effect.player(receiver)
    effect.add(action, said | {"to": chosen_first(effect, who, receiver)})


def _pull(effect: Effect, action: Phrase) -> None:
    hand = action["hand"]
    is_owners = effect.actor != YOU and hand.parts[0].name == YOU
    source = YOU if is_owners else effect.picks(effect.place(hand), hand)
    said = cards_for(effect, "pull", action["cards"]) | {"from": source}
    if action.get("in place of draw"):
        said["instead of"] = "your draw"
    add_found(effect, action, said)


def _search(effect: Effect, action: Phrase) -> None:
    for cards in action.parts:
        add_found(effect, action, cards_for(effect, "search for", cards), tails.NO_DESTINATION)


def _peek(effect: Effect, action: Phrase) -> None:
    effect.add(action, {"peek at": f"{number_in(action)} cards"}, tails.NO_REST)
    effect.forget("card", "this")


def _show_hand(effect: Effect, action: Phrase) -> None:
    """Being made to show a hand to the card's owner is having it looked at."""
    effect.own(action["hand"])
    if effect.actor == YOU or effect.subjects[-1:] != [f"{effect.actor} must"]:
        raise WordsError(action, "Only another player can be made to show you their hand.")
    who, effect.actor = effect.actor, YOU
    effect.subjects.pop()
    effect.add(action, {"look at the hand of": who})
    if "player" in effect.mentions:
        effect.mention("hand", "their hand", action)


def _shuffle_in(effect: Effect, action: Phrase) -> None:
    if hand := action.get("hand"):
        effect.own(hand)
    if action.get("discard pile") and effect.actor != YOU:
        raise WordsError(action, "It is not clear who is to do this. Give it its own sentence.")
    names = {"this card": THIS, "hand": "your hand", "discard pile": "the discard pile"}
    effect.add(action, {"shuffle into the deck": ", ".join(names[p.name] for p in action.parts)})


def _look(effect: Effect, action: Phrase) -> None:
    who = chosen_first(effect, effect.place(action["hand"]), action["hand"])
    effect.add(action, {"look at the hand of": who})
    if "player" in effect.mentions:
        effect.mention("hand", "their hand", action)


def _swap(effect: Effect, action: Phrase) -> None:
    who = chosen_first(effect, effect.player(action.parts[0]), action.parts[0])
    effect.add(action, {"swap hands with": who})


def _pass_hands(effect: Effect, action: Phrase) -> None:
    if effect.subjects[-1:] != ["each player must"]:
        raise WordsError(action, "Only everyone together can pass their hands on.")
    effect.subjects.pop()
    effect.actor = YOU
    effect.add(action, {"pass hands": f"to the {action['way'].spelt}"})


ACTIONS: dict[str, Action] = {
    "draw": _draw,
    "discard": _discard,
    "discard hand": _discard_hand,
    "return": _return,
    "bring": _bring,
    "take": _take,
    "keep": _keep,
    "choose card": _choose_card,
    "give": _give,
    "pull": _pull,
    "search": _search,
    "peek": _peek,
    "put back": tails.put_back,
    "discard rest": tails.discard_rest,
    "reveal": tails.reveal,
    "shuffle": tails.shuffle,
    "show hand": _show_hand,
    "shuffle in": _shuffle_in,
    "look": _look,
    "swap": _swap,
    "draw again": _draws("1 card"),
    "draw to limit": _draws("to the hand limit"),
    "deal": _deal,
    "turn up": _turn_up,
    "pass hands": _pass_hands,
    "discard any": tails.discard_any,
    "shuffle rest": tails.shuffle_rest,
}
