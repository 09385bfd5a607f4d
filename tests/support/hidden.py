"""Random games, and twins of them that differ only in cards that one player never saw."""

from collections import Counter
from functools import cache

import uu_explore as uu
from uu_explore.core.chance import Dice
from uu_explore.core.deck import RandomCard
from uu_explore.core.events import EVERYONE, Hint, Transfer
from uu_explore.core.line import Line
from uu_explore.core.machine import DECK

FOREHEAD = """
    game: unocorns
    players:
      Ada: {hand: [Green 1, Green 2], forehead: [Blue 5]}
      Bo: {hand: [Red 1, Yellow 2]}
    discard: [Green 9]
    deck: [Red 3, Wild, Yellow 4]
    deck_size: 3
"""
GAMES = ("unstable-unicorns", "diamond", "unocorns")


def play(game, dice, decisions):
    """Play at random, but mostly play a card, since that is what stirs hidden cards."""
    for _ in range(decisions):
        if game.question is None:
            break
        options = game.question.options
        plays = [option for option in options if option.move.verb in ("plays", "uses")]
        game = game.choose(dice.pick(plays if plays and dice.below(5) else options))
    return game


@cache
def moment(name, seed):
    """A game some way in, and one of its players."""
    dice = Dice(seed)
    game = play(uu.new_game(name, 2 + seed % 3, seed=seed), dice, 20 + dice.below(130))
    asked = game.question.player if game.question and seed % 2 else None
    return game, asked or dice.pick(game.players)


def twin(game, player, dice):
    """The same answers, after chance has exchanged two unseen cards; None if none can be."""
    line, eyes = game._state.line, 1 << game.players.index(player)
    m = line.machine
    facts = [fact for event in line.events() for fact in event.facts] + list(m.facts)
    hints = [fact for fact in facts if isinstance(fact, Hint)]
    moves = [fact for fact in facts if not isinstance(fact, Hint)]
    seen = {m.name(card) for fact in moves if fact.seen_by & eyes for card in fact.cards}
    held = {card for fact in moves for card in fact.cards if m.name(card) not in seen}
    spare = [card for card in m.zones[0] if m.name(card) not in seen]
    pairs = [
        (one, other)
        for one in sorted(held)
        for other in spare
        if m.name(one) != m.name(other)
        and all((m.name(one) in hint.names) == (m.name(other) in hint.names) for hint in hints)
    ]
    if not pairs:
        return None
    one, other = dice.pick(pairs)
    renamed = {m.name(one): m.name(other), m.name(other): m.name(one)}
    copy = Line.start(line.origin, dice.next())
    for later in line.history()[1:]:
        if later.answer is None:
            copy = copy.step()
            continue
        before = later.before
        option = next(each for each in before.question.options if each.text == later.answer)
        name, text = option.move.card, option.text
        if isinstance(before.machine.asking, RandomCard) or name in renamed:
            text = text.replace(name, renamed.get(name, name))
        try:
            copy = copy.choose(text)
        except KeyError:  # A search or a cost told the two cards apart.
            return None
    return game._at(copy)


def check_secrecy(table, seed):
    """Some way into a game, a player's view is true, and the same if unseen cards are exchanged.

    Returns whether there were such cards.
    """
    name, size, sets, options, base = table
    dice = Dice(seed)
    start = uu.new_game(name, size, seed=seed, sets=sets, options=options, base=base)
    game = play(start, dice, 20 + dice.below(230))
    player = dice.pick(game.players)
    view = game.view(player)
    for holder in game.players:
        known = Counter(filter(None, view.cards("hand", holder)))
        assert known <= Counter(game.view(holder).cards("hand", holder))
    assert view.resample(seed).view(player) == view
    other = twin(game, player, dice)
    if other is not None:
        same = other.view(player)
        assert view == same and view.trace == same.trace
    return other is not None


class Witness:
    """Follows a traced game, and fails if a step or an option names a card to one who never saw it.

    A card that is shuffled into the deck counts as unseen again, once its chain is over.
    """

    def __init__(self, m):
        self._m, self._read, self._chain = m, 0, 0
        self._shuffled = {}
        self._seen = [0] * len(m.faces)
        for zone, cards in zip(m.layout, m.zones, strict=True):
            for card in cards if zone.seen_by == EVERYONE else ():
                self._seen[card] = EVERYONE

    def check(self):
        m = self._m
        everyone = (1 << len(m.players)) - 1
        for event in m.log[self._read :]:
            if event.chain != self._chain:
                self._chain, self._shuffled = event.chain, {}
            self._learn(event.facts)
            for card in event.cards:
                if event.kind == "search finds":
                    self._seen[card] = EVERYONE  # What a search finds is shown.
                unseen = (
                    event.seen_by & everyone & ~(self._seen[card] | self._shuffled.get(card, 0))
                )
                assert not unseen, (event.kind, m.name(card))
        self._read = len(m.log)
        ask = m.asking
        if ask is None or ask.chance or ask.kind in ("action", "response", "rest"):
            return
        self._learn(m.facts)
        known = {m.name(card) for card, eyes in enumerate(self._seen) if eyes >> ask.seat & 1}
        for option, _ in m.choices():
            # An effect's own card may have been shuffled away since it triggered.
            if option.move.verb not in ("uses", "declines"):
                assert option.move.card in (None, *known), option.text

    def _learn(self, facts):
        for fact in facts:
            for card in () if isinstance(fact, Hint) else fact.cards:
                self._seen[card] |= fact.seen_by
                if isinstance(fact, Transfer) and fact.target == DECK:
                    self._shuffled[card] = self._shuffled.get(card, 0) | self._seen[card]
                    self._seen[card] = 0
