"""Chance that two simulations can share, though their games go differently.

A game's own dice pick a place in what is left of the deck, so one changed card or one more draw
changes every later draw. Here each player has a shuffle of their own instead, and takes its first
card that is still in the deck. Every draw is as fair as from one shuffled deck, but Ada's tenth
card tends to be the same whatever Bo has drawn, and whichever other cards the deck has.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import log
from zlib import crc32

from uu_explore.core.chance import Dice
from uu_explore.core.deck import RandomCard, TopCard
from uu_explore.core.errors import InputError
from uu_explore.core.machine import Machine

Gifts = tuple[tuple[str, str], ...]
"""Pairs of a player, and a card that their opening hand must have."""


def _tag(*facts: object) -> int:
    return Dice(crc32(ascii(facts).encode())).next()


@lru_cache(maxsize=8)
def _tags_of(names: tuple[str, ...]) -> list[int]:
    """For each card id, a number that the same copy of that card has in any deck."""
    copies: Counter[str] = Counter()
    tags = []
    for name in names:
        copies[name] += 1
        tags.append(_tag(name, copies[name]))
    return tags


class _Shuffle:
    """One player's order for one kind of chance, such as draws from the deck.

    Each result waits for an exponential time, and the first one due is taken. Such a wait has no
    memory, so a card that comes back to the deck is neither more nor less likely than the others.
    """

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._now = 0.0
        self._due: dict[int, float] = {}
        self._waits: dict[int, Dice] = {}

    def take(self, tags: Sequence[int]) -> int:
        """The place, among these results, of the one that is due first."""
        earlier = self._due
        times = [earlier.get(tag) or self._now + self._wait(tag) for tag in tags]
        self._now = min(times)
        place = times.index(self._now)
        self._due = dict(zip(tags, times, strict=True))
        del self._due[tags[place]]
        return place

    def _wait(self, tag: int) -> float:
        if tag not in self._waits:
            self._waits[tag] = Dice(self._seed ^ tag)
        return -log((self._waits[tag].next() + 1) / 2**64)


class SharedLuck:
    """Answers one game's chance: call it with the machine, for the index of an answer.

    A gift takes the place of the first card that its player is dealt, which stays in the deck.
    """

    def __init__(self, origin: Machine, seed: int, gifts: Gifts = ()) -> None:
        self._seed = seed
        self._tags = _tags_of(tuple(face.name for face in origin.faces))
        self._shuffles: dict[tuple[int, str], _Shuffle] = {}
        self._owed = list(gifts)
        self._kept: dict[int, str] | None = None
        """The copies that are kept back to be given, each with its player."""

    def __call__(self, m: Machine) -> int:
        ask, answers = m.asking, m.answers
        assert ask is not None
        if (key := (ask.seat, ask.kind)) not in self._shuffles:
            self._shuffles[key] = _Shuffle(self._seed ^ _tag(m.players[ask.seat], ask.kind))
        shuffle, tags = self._shuffles[key], self._tags
        if not isinstance(ask, RandomCard):
            return shuffle.take([_tag(place) for place in range(len(answers))])
        if not (self._owed and isinstance(ask, TopCard) and _is_dealing(m)):
            return shuffle.take([tags[card] for card in answers])
        kept = self._kept = self._keep_back(m) if self._kept is None else self._kept
        free = [card for card in answers if card not in kept]
        card = free[shuffle.take([tags[card] for card in free])]
        if gifts := [gift for gift, player in kept.items() if player == m.players[ask.seat]]:
            card = gifts[0]
            self._owed.remove((kept.pop(card), m.name(card)))
        return answers.index(card)

    def _keep_back(self, m: Machine) -> dict[int, str]:
        kept: dict[int, str] = {}
        dice = Dice(self._seed)
        for player, name in self._owed:
            copies = [card for card in m.answers if m.name(card) == name and card not in kept]
            if not copies:
                has = "too few of them" if name in map(m.name, kept) else "none"
                deck = f"the deck that is dealt to {len(m.players)} players"
                raise InputError(f"{name} cannot be given: {deck} has {has}.")
            kept[dice.pick(copies)] = player
        return kept


def check_gifts(origin: Machine, gifts: Gifts) -> None:
    """Raises InputError unless the deal of this new game can give every gift."""
    m, luck = origin.copy(), SharedLuck(origin, 0, gifts)
    m.run()
    while m.asking is not None and m.asking.chance:
        m.answer(m.answers[luck(m)])
    for player, name in luck._owed:
        raise InputError(f"{name} cannot be given: {player} is dealt too few cards.")


def _is_dealing(m: Machine) -> bool:
    """Whether the card that is about to come off the deck goes to a hand."""
    after, card = m.copy(), m.answers[0]
    after.answer(card)
    zones = zip(after.layout, after.zones, strict=True)
    return any(zone.name == "hand" and card in cards for zone, cards in zones)
