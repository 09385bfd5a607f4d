"""Giving a name to each unknown card that a move plays, discards, takes or shows.

A card is named in the starting position, where it lay unseen, so the engine needs no notion of
it. That is done only if no line of play can make the move without it.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, islice, product, takewhile
from typing import NamedTuple

from uu_explore.analysis.script import Branch, Script
from uu_explore.cases.model import CaseFile
from uu_explore.cases.reading.options import with_defaults
from uu_explore.cases.unknown.deck import DECK, DISCARD, is_real, unnamed_cards
from uu_explore.core.document import Node
from uu_explore.core.machine import UNKNOWN, Machine
from uu_explore.core.questions import PICK_VERBS, QUIET_VERBS, SHOWS, Move
from uu_explore.core.table import DECK_PARTS, Spot

_FORKS = 1500
_FORKS_OF_A_TRIAL = 300
_TRIALS = 60
_COSTS_AHEAD = 4
"""An effect can be used only if its costs can be paid, and those are told after it."""
_NEVER_HIDDEN = ("baby", "diamond")
_FROM_THE_HAND = ("plays", "discards")
_IN_THE_DECK = ("search", "peek", "top card")
"""The questions at which a card of the deck is named, which takes a real deck."""


class Furthest(NamedTuple):
    """How far some line of play gets."""

    kinds: tuple[str, ...]
    """The kind of question that each move answered, for as many moves as were made."""
    machine: Machine
    """Just after the last of those."""


class _Naming(NamedTuple):
    spot: Spot
    place: int
    """Which of the zone's unknown cards it is."""
    card: str


def furthest_line(case: CaseFile, forks: int = _FORKS) -> Furthest:
    """The line that makes most moves, of those that a depth-first search meets."""
    script, moves = Script(case.start.copy(), case.moves, case.until), case.moves
    script.start.log = []
    m = script.begin()
    present = {None, *(face.name for face in m.faces)}
    possible = len(list(takewhile(lambda move: move.card in present, moves)))
    best = Furthest((), m.copy())
    waiting: list[tuple[Machine, tuple[str, ...], Branch | None]] = [(m, (), None)]
    seen: set[Hashable] = set()
    while waiting and forks and len(best.kinds) < possible:
        m, kinds, branch = waiting.pop()
        if branch:
            assert m.asking is not None
            by_luck = m.asking.chance and branch.used == len(kinds)
            kinds += (m.asking.kind,) * (branch.used - len(kinds))
            m = m.copy()
            m.answer(branch.answer)
            if by_luck and any(doubt.kind == "until" for doubt in case.rules.faces_read(m)):
                continue  # it would draw every unknown card, to get one from the reshuffled pile
        if len(kinds) > len(best.kinds):
            best = Furthest(kinds, m)
        branches = script.branches(m, len(kinds))
        if (key := (len(kinds), m.key())) not in seen:
            seen.add(key)
            forks -= len(branches) > 1
            likeliest = likeliest_first(m, branches, moves[len(kinds) :])
            waiting += [(m, kinds, each) for each in reversed(likeliest)]
    return best


def likeliest_first(m: Machine, branches: Sequence[Branch], told: Sequence[Move]) -> list[Branch]:
    """The branches, led by those that do least and keep the cards that are `told` of later."""
    ask = m.asking
    if ask is None or len(branches) < 2:
        return list(branches)

    def rank(branch: Branch) -> tuple[bool, int]:
        move = ask.option(m, branch.answer).move
        tellers = [each.player for each in told if each.card and each.card == move.card]
        wanted = ask.chance and move.player in tellers
        return move.verb not in QUIET_VERBS, -1 if wanted else len(tellers)

    return sorted(branches, key=rank)


def with_unknown_cards_named(case: CaseFile, written: Sequence[Node]) -> CaseFile:
    """The case with its `told` moves made ready to judge. `written` is where each one stands."""
    case = replace(case, moves=())
    for at, move in enumerate(case.told):
        if move.verb == SHOWS:
            case = _shown(_named_for_moves(case, last=False), case.told[: at + 1], written[at])
        else:
            case = replace(case, moves=(*case.moves, move))
    return _named_for_moves(case, last=True)


def _named_for_moves(case: CaseFile, last: bool) -> CaseFile:
    moves = case.moves
    if not any(_may_be_hidden(case, move) for move in moves):
        return case
    while any(face.name == UNKNOWN for face in case.start.faces):
        made, m = furthest_line(case)
        if len(made) == len(moves):
            break
        trials = islice(_trials(case, len(made)), _TRIALS)
        if named := next(filter(None, (_tried(case, *trial) for trial in trials)), None):
            case = named
        else:
            return _named_for_a_refusal(case, moves[len(made)], m) if last else case
    return case


def _may_be_hidden(case: CaseFile, move: Move) -> bool:
    card = case.rules.catalogue().get(move.card or "")
    verbs = ("plays", "gets", "picks", "discards")
    return card is not None and card.type not in _NEVER_HIDDEN and move.verb in verbs


def _trials(case: CaseFile, stuck: int) -> Iterator[tuple[list[_Naming], int]]:
    """Ways to name cards for the move at `stuck`, each with how many moves it must let be made."""
    move, position = case.moves[stuck], case.position
    hand, piles = Spot("hand", move.player), [DISCARD] * is_real(position)
    if move.card and _may_be_hidden(case, move):
        holders = (move.other, move.player, *position.players)
        hands = [Spot("hand", player) for player in dict.fromkeys(holders) if player]
        if move.verb == "plays":
            hands.sort(key=lambda spot: spot != hand)
        for spot in (*hands, *map(Spot, DECK_PARTS), *piles):
            unknown = position.cards.get(spot, ()).count(UNKNOWN)
            in_order = spot.zone in DECK_PARTS and spot != DECK
            for place in range(min(unknown, _COSTS_AHEAD if in_order else 1)):
                yield [_Naming(spot, place, move.card)], stuck + 1
    following = takewhile(
        lambda each: each[1].verb in (*PICK_VERBS, "chooses", "uses"),
        enumerate(case.moves[stuck + 1 : stuck + 1 + _COSTS_AHEAD], stuck + 1),
    )
    left = unnamed_cards(case.rules, position) if piles else case.rules.catalogue()
    costs = [
        (at, each.card)
        for at, each in ((stuck, move), *following)
        if each.card
        and each.card in left
        and each.player == move.player
        and _may_be_hidden(case, each)
    ]
    zones = [spot for spot in (hand, *piles) if UNKNOWN in position.cards.get(spot, ())]
    # The most moves come first, so that no card is named for a pick that has one already.
    for told in range(len(costs), 0, -1):
        goal = costs[told - 1][0] + 1
        for size in range(1, told + 1) if goal > stuck + 1 else ():
            cards = combinations([card for _, card in costs[:told]], size)
            for paid, spots in product(cards, product(zones, repeat=size)):
                yield [_Naming(spot, 0, card) for spot, card in zip(spots, paid, strict=True)], goal


def _tried(case: CaseFile, namings: Sequence[_Naming], goal: int) -> CaseFile | None:
    """The case with these cards named, if that lets `goal` moves be made."""
    named = _named(case, namings)
    if named is None:
        return None
    kinds = furthest_line(replace(named, moves=case.moves[:goal]), _FORKS_OF_A_TRIAL).kinds
    if len(kinds) < goal or (kinds[-1] in _IN_THE_DECK and not is_real(case.position)):
        return None
    return named


def _named(case: CaseFile, namings: Sequence[_Naming]) -> CaseFile | None:
    """None if a zone has too few unknown cards."""
    cards = dict(case.position.cards)
    for spot, place, card in namings:
        held = cards.get(spot, ())
        places = [at for at, name in enumerate(held) if name == UNKNOWN]
        if place >= len(places):
            return None
        cards[spot] = (*held[: places[place]], card, *held[places[place] + 1 :])
    position = replace(case.position, cards=cards)
    start = case.rules.resume(position, with_defaults(case.options, case.rules))
    return replace(case, position=position, start=start)


def with_names(case: CaseFile, cards: Mapping[Spot, Sequence[str]]) -> CaseFile:
    """The case with these as some of each zone's unknown cards, of which it has enough."""
    named = _named(case, [_Naming(spot, 0, card) for spot in cards for card in cards[spot]])
    assert named is not None
    return named


def _named_for_a_refusal(case: CaseFile, move: Move, m: Machine) -> CaseFile:
    """A move that cannot be made is to be refused for its real reason, not as a card not held."""
    if move.verb not in _FROM_THE_HAND or not move.card or not _may_be_hidden(case, move):
        return case
    held = _held(m, move.player)
    if move.card in held or UNKNOWN not in held:
        return case
    return _named(case, [_Naming(Spot("hand", move.player), 0, move.card)]) or case


def _held(m: Machine, player: str) -> list[str]:
    """A player's cards that are not on the table."""
    zones = (
        cards
        for zone, cards in enumerate(m.zones)
        if m.spot(zone).player == player and m.spot(zone).zone != "stable"
    )
    return [m.name(card) for cards in zones for card in cards]


def _shown(case: CaseFile, told: Sequence[Move], node: Node) -> CaseFile:
    """The case once the last of `told`, a `shows`, has named its card. Its moves are the rest."""
    *earlier, move = told
    player, card = move.player, move.card or UNKNOWN
    made, m = furthest_line(case)
    if len(made) < len(case.moves):
        return case  # an earlier move is refused, and that is the verdict
    if case.rules.catalogue()[card].type in _NEVER_HIDDEN:
        raise node.error(f"'{move}' cannot be: {card} is never in a hand.")
    forehead = Spot("forehead", player)
    if earlier and earlier[-1][:2] == (player, "guesses"):
        guessed = sum(each[:2] == (player, "guesses") for each in earlier) - 1
        worn = case.position.cards.get(forehead, ())
        if worn[guessed : guessed + 1] == (card,):
            return case
        if worn[guessed : guessed + 1] == (UNKNOWN,):
            place = worn[:guessed].count(UNKNOWN)
            return _named(case, [_Naming(forehead, place, card)]) or case
    copies = list(takewhile(lambda each: each.verb == SHOWS, reversed(told))).count(move)
    if _held(m, player).count(card) >= copies:
        return case
    just_drawn = m.asking and m.asking.kind == "top card" and m.players[m.asking.seat] == player
    if just_drawn and (named := _drawn(case, player, card)):
        return named
    others = (Spot("hand", each) for each in case.position.players if each != player)
    for spot in (Spot("hand", player), forehead, *others):
        named = _named(case, [_Naming(spot, 0, card)])
        if named and _held(furthest_line(named).machine, player).count(card) >= copies:
            return named
    if named := _drawn(case, player, card):
        return named
    raise node.error(f"'{move}' cannot be: {player} has no unknown card left that could be {card}.")


def _drawn(case: CaseFile, player: str, card: str) -> CaseFile | None:
    """The case with this as the player's next draw, if it can be."""
    drawn = replace(case, moves=(*case.moves, Move(player, "gets", card)))
    for named in (drawn, _named(drawn, [_Naming(DECK, 0, card)])):
        if named and len(furthest_line(named).kinds) == len(named.moves):
            return named
    return None
