"""What each printed action is in the card language. Each function reads one rule of the grammar."""

from __future__ import annotations

from collections.abc import Callable

from uu_explore.core.words import listed
from uu_explore.games.unicorns.cards.printed import tails
from uu_explore.games.unicorns.cards.printed.nouns import cards_in, kinds_in, number_in, plural
from uu_explore.games.unicorns.cards.printed.parsing import Phrase
from uu_explore.games.unicorns.cards.printed.refusal import WordsError
from uu_explore.games.unicorns.cards.printed.steps import (
    FOUND,
    ITS_OWNER,
    SENTENCE,
    THAT_PLAYER,
    THEN_SENTENCE,
    THIS,
    THOSE_PLAYERS,
    YOU,
    Effect,
)

_ONE_CARD = ("this card", "it", "that card")
_IN_A_STABLE = "unicorn, upgrade or downgrade"


def _cards(effect: Effect, verb: str, cards: Phrase) -> dict[str, str]:
    """A verb with its cards."""
    if cards.rule in _ONE_CARD:
        return {verb: effect.card(cards)}
    if cards.rule == "chosen count":
        effect.recall("players", cards)
        if effect.recall("number", cards) != THOSE_PLAYERS:
            raise WordsError(cards, "Another number has been picked since the players were.")
        return {verb: "that many cards"}
    if cards.rule == "own cards":
        amount = number_in(cards) if cards.get("number") else "all"
        effect.player(Phrase(YOU, (), cards.words))
        return {verb: f"{amount} {plural(kinds_in(cards, every=amount == 'all'))}"}
    value, details = cards_in(cards)
    if value.startswith("that many"):
        effect.recall("number", cards)
    elif value.startswith(("up to", "any number")):
        effect.mention("number", "cards", cards)
    else:
        effect.forget("number")
    return {verb: value, **details}


def _objects(action: Phrase) -> list[Phrase]:
    return action.all("cards", "own cards", "chosen count", *_ONE_CARD)


def _found(effect: Effect, action: Phrase, said: dict[str, str], lacks: str = "") -> None:
    """Add a step whose cards `it` and `them` then mean."""
    step = effect.add(action, said, lacks)
    effect.handles(said[step.verb], action)


def _in_a_stable(effect: Effect, action: Phrase, said: dict[str, str]) -> None:
    """Add a step that takes cards from a Stable. `that player` may then be their owner."""
    step = effect.add(action, said)
    value, source = said[step.verb], said.get("from", "")
    named = effect.mentions.get("player")
    if named and (named.word == ITS_OWNER or source not in ("", YOU, THAT_PLAYER)):
        effect.forget("player")
    effect.forget("owner")
    if value == THIS:
        effect.mention("this", THIS, action)
        return
    effect.forget("card", "this")
    if value.startswith("1 ") and not source.startswith("each"):
        effect.mention("owner", ITS_OWNER, action)
        if step.verb != "sacrifice" and source != YOU and "player" not in effect.mentions:
            effect.mention("player", ITS_OWNER, action)


def _chosen_first(effect: Effect, who: str, words: Phrase) -> str:
    """`any player`, for a verb that takes only another: the pick becomes a step of its own."""
    if who != "any player":
        return effect.picks(who, words)
    effect.add(words, {"choose": effect.picks(who, words)})
    return THAT_PLAYER


def _draw(effect: Effect, action: Phrase) -> None:
    counted = action.get("per", "held count")
    said = _cards(effect, "draw", action.parts[0]) if _objects(action) else {"draw": "1 card"}
    if counted:
        effect.own(counted["stable"])
        said["for each"] = listed(kinds_in(counted, every=True), "or")
    _found(effect, action, said)


def _discard(effect: Effect, action: Phrase) -> None:
    if hand := action.get("hand"):
        effect.own(hand)
    for cards in _objects(action):
        said = _cards(effect, "discard", cards)
        said["discard"] += " at random" * bool(action.get("random"))
        _found(effect, action, said)


def _discard_hand(effect: Effect, action: Phrase) -> None:
    effect.own(action)
    effect.forget("number")
    _found(effect, action, {"discard": "your hand"})


def _sacrifice(effect: Effect, action: Phrase) -> None:
    if stable := action.get("stable"):
        effect.own(stable)
    for cards in _objects(action):
        _in_a_stable(effect, action, _cards(effect, "sacrifice", cards))


def _attack(effect: Effect, action: Phrase) -> None:
    """`destroy` or `steal`."""
    last = action.parts[-1]
    source = {} if last in _objects(action) else {"from": _one_stable(effect, action, last)}
    for cards in _objects(action):
        _in_a_stable(effect, action, _cards(effect, action.rule, cards) | source)


def _is_one_card(action: Phrase) -> bool:
    return [cards_in(each)[0][:2] for each in action.all("cards")] in ([], ["1 "])


def _one_stable(effect: Effect, action: Phrase, whose: Phrase) -> str:
    """Whose Stable an action reaches into. "2 cards in another player's" are in the same one."""
    who = effect.place(whose) if whose.rule == "stable" else effect.player(whose)
    if who in ("another player", "any player") and not _is_one_card(action):
        effect.add(whose, {"choose": effect.picks(who, whose)})
        return THAT_PLAYER
    return who


def _sacrifice_or_destroy(effect: Effect, action: Phrase) -> None:
    if not _is_one_card(action):
        raise WordsError(action, "It is not clear whether some can be sacrificed, and some not.")
    _in_a_stable(effect, action, _cards(effect, "destroy", action["cards"]))
    effect.link = "or"
    _in_a_stable(effect, action, _cards(effect, "sacrifice", action["cards"]))
    effect.forget("player")


def _return(effect: Effect, action: Phrase) -> None:
    hand, stable = action["hand"], action.get("stable")
    if stable is None:
        effect.own(hand)
        _to_own_hand(effect, action)
        return
    source, owners = _one_stable(effect, action, stable), hand.parts[0].rule
    if source == YOU:
        effect.own(hand)
    elif owners not in (ITS_OWNER, THAT_PLAYER) and (owners != "their" or effect.actor != YOU):
        raise WordsError(hand, "A card can be returned only to the hand of its Stable's owner.")
    _in_a_stable(effect, action, _cards(effect, "return", action["cards"]) | {"from": source})


def _to_own_hand(effect: Effect, action: Phrase) -> None:
    """This card, or one that was spoken of, goes to the hand from wherever it then is."""
    card = action.parts[0]
    lost = effect.trigger.startswith("when it is")
    if lost and card.rule == "it" and effect.card(card) != THIS:
        raise WordsError(card, "It is not clear which card the marked word means.")
    said = _cards(effect, "take", card)
    spent = any(step.said.get("sacrifice") == THIS for step in effect.steps)
    if said["take"] != THIS:
        _found(effect, action, said)
    elif lost or spent:
        effect.add(action, said)
    else:
        _in_a_stable(effect, action, {"return": THIS})


def _move(effect: Effect, action: Phrase) -> None:
    said = _cards(effect, "move", action.parts[0])
    if source := action.get("source"):
        said["from"] = effect.place(source["stable"])
    target = action["stable"]
    said["to"] = effect.place(target)
    if said["to"] == "another player" and said.get("from", YOU) != YOU:
        if said["from"] != "any player":
            raise WordsError(target, "It is not clear whether your own Stable is among these.")
        said["to"] = "any player but its owner"
    _in_a_stable(effect, action, said)
    if said["to"] == "another player":
        effect.picks(said["to"], target)
    elif said["to"] != THAT_PLAYER and said["to"] != YOU:
        effect.forget("player")


def _out_of_play(effect: Effect, action: Phrase) -> None:
    """`bury` or `exile`."""
    stable, hand = action.get("stable"), action.get("hand")
    source = {"from": _one_stable(effect, action, stable)} if stable else {}
    said = _cards(effect, action.rule, action.parts[0])
    if hand:
        effect.own(hand)
        effect.forget("card", "this")
        effect.add(action, said | {"from": "your hand"})
    else:
        _in_a_stable(effect, action, said | source)


def _store(effect: Effect, action: Phrase) -> str:
    """The pile or hand that an action's cards come from."""
    store = action.get("hand", "discard pile", "nursery", "among")
    if store is None or store.rule == "among":
        if store is None and "hand" in effect.mentions:
            return effect.recall("hand", action)
        if store is None or effect.recall("card", store) != FOUND:
            raise WordsError(action, "It is not clear where the card is to come from.")
        return "those cards"
    if store.rule != "hand":
        return f"the {store.rule}"
    who = effect.place(store)
    if who == YOU:
        return "your hand"
    if who != THAT_PLAYER or (action.rule != "choose card" and "hand" not in effect.mentions):
        raise WordsError(store, "It is not clear whether the card is chosen, or pulled at random.")
    return "their hand"


def _some_cards(effect: Effect, verb: str, action: Phrase) -> dict[str, str]:
    if cards := action.get("cards"):
        return _cards(effect, verb, cards) | {"from": _store(effect, action)}
    return {verb: f"{number_in(action)} cards", "from": _store(effect, action)}


def _bring(effect: Effect, action: Phrase) -> None:
    if action.rule == "bring" and not action.get("cards"):
        if tails.send_searched(effect, action):
            return
        said = _cards(effect, "bring", _one_card(action))
    else:
        said = _some_cards(effect, "bring", action)
        if said["bring"] == "1 card":
            said["bring"] = f"1 {_IN_A_STABLE}"
    target = action["stable"]
    if (who := effect.picks(effect.place(target), target)) != YOU:
        said["to"] = who
    effect.add(action, said)
    effect.forget("card", "this")


def _one_card(action: Phrase) -> Phrase:
    if action.parts[0].rule == "them":
        raise WordsError(action.parts[0], "It is not clear which cards the marked words mean.")
    return action.parts[0]


def _take(effect: Effect, action: Phrase) -> None:
    effect.own(action["hand to"]["hand"])
    if action.rule != "take" or action.get("cards"):
        _found(effect, action, _some_cards(effect, "take", action))
    elif effect.trigger == "in answer to a sacrifice or destroy" and not effect.steps:
        if action.parts[0].spelt != "that card":
            raise WordsError(action.parts[0], "Only “that card” can be taken here.")
        effect.add(action, {"catch": "that card"})
    elif not tails.send_searched(effect, action):
        _one_card(action)
        _to_own_hand(effect, action)


def _keep(effect: Effect, action: Phrase) -> None:
    effect.own(action["hand to"]["hand"])
    if not tails.keep_peeked(effect, action):
        if effect.recall("card", action) != FOUND:
            raise WordsError(action, "It is not clear where the card is to come from.")
        _found(effect, action, {"take": f"{number_in(action)} cards", "from": "those cards"})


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
        raise WordsError(action, "The rest of the cards cannot be given away.")
    receiver = action["receiver"].parts[0]
    said = _cards(effect, "give", _objects(action)[0])
    who = YOU if receiver.rule == YOU else effect.player(receiver)
    effect.add(action, said | {"to": _chosen_first(effect, who, receiver)})


def _pull(effect: Effect, action: Phrase) -> None:
    source = _chosen_first(effect, effect.place(action["hand"]), action["hand"])
    said = _cards(effect, "pull", action["cards"]) | {"from": source}
    if action.get("in place of draw"):
        said["instead of"] = "your draw"
    _found(effect, action, said)


def _search(effect: Effect, action: Phrase) -> None:
    for cards in action.parts:
        _found(effect, action, _cards(effect, "search for", cards), tails.NO_DESTINATION)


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
    effect.add(action, {"shuffle into the deck": ", ".join(names[p.rule] for p in action.parts)})


def _play(effect: Effect, action: Phrase) -> None:
    said = _cards(effect, "play", action.parts[0])
    if effect.steps and effect.needs == effect.steps[-1].span.start and not effect.subjects:
        # It cannot be played unless it was got, so this says no more than the print does.
        effect.link = {"and": "then", SENTENCE: THEN_SENTENCE}.get(effect.link, effect.link)
    effect.add(action, said)


def _second_play(effect: Effect, action: Phrase) -> None:
    if action.parts:
        effect.own(action)
    # "You may play 2 cards" is leave to do so later, and no choice that is made now.
    if effect.subjects == ["you may"]:
        effect.subjects = []
    effect.add(action, {"gain": "a second play"})


def choose(effect: Effect, action: Phrase) -> None:
    """`choose`, or the `force` that picks several players."""
    who = action.parts[0]
    if who.rule != "several":
        effect.add(action, {"choose": effect.picks(effect.player(who), who)})
        return
    if who.get("number") and who.get("other"):
        raise WordsError(who, "“Up to” so many players always includes you.")
    amount = f"up to {number_in(who)}" if who.get("number") else "any number of"
    effect.add(action, {"choose": f"{amount} players"})
    effect.mention("players", THOSE_PLAYERS, who)
    effect.mention("number", THOSE_PLAYERS, who)


def _look(effect: Effect, action: Phrase) -> None:
    who = _chosen_first(effect, effect.place(action["hand"]), action["hand"])
    effect.add(action, {"look at the hand of": who})
    if "player" in effect.mentions:
        effect.mention("hand", "their hand", action)


def _swap(effect: Effect, action: Phrase) -> None:
    who = _chosen_first(effect, effect.player(action.parts[0]), action.parts[0])
    effect.add(action, {"swap hands with": who})


def _end(effect: Effect, action: Phrase) -> None:
    effect.own(action)
    effect.add(action, {"end": "your turn"})


def _skip(effect: Effect, action: Phrase) -> None:
    effect.add(action, {"skip": skipped_in(effect, action)})


def skipped_in(effect: Effect, action: Phrase) -> str:
    skipped = action.all("beginning phase", "draw phase", "action phase", "next turn")
    for whose in action.parts:
        if whose not in skipped and effect.player(whose) != YOU:
            raise WordsError(action, "A player can skip only their own turn.")
    return ", ".join(each.rule for each in skipped)


def _fixed(said: dict[str, str]) -> Callable[[Effect, Phrase], None]:
    def read(effect: Effect, action: Phrase) -> None:
        effect.add(action, dict(said))

    return read


def _catch_stolen(effect: Effect, action: Phrase) -> None:
    effect.own(action["stable"])
    if effect.trigger != "in answer to a steal" or effect.link != SENTENCE:
        raise WordsError(action, "No card is about to be stolen.")
    effect.add(action, {"catch": "that card"})


ACTIONS: dict[str, Callable[[Effect, Phrase], None]] = {
    "draw": _draw,
    "discard": _discard,
    "discard hand": _discard_hand,
    "sacrifice": _sacrifice,
    "destroy": _attack,
    "steal": _attack,
    "sacrifice or destroy": _sacrifice_or_destroy,
    "return": _return,
    "move": _move,
    "bury": _out_of_play,
    "exile": _out_of_play,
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
    "play": _play,
    "second play": _second_play,
    "choose": choose,
    "look": _look,
    "swap": _swap,
    "end": _end,
    "skip": _skip,
    "extra turn": _fixed({"gain": "an extra turn"}),
    "cancel": _fixed({"cancel": "that card"}),
    "catch stolen": _catch_stolen,
}
