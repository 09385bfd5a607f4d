"""Changes to a case's table. Each gives a new case, or raises InputError."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Any

from uu_explore.api.game import NAMES
from uu_explore.cases.custom_cards.carrying import whole_sets
from uu_explore.cases.custom_cards.sets import OwnSet
from uu_explore.cases.model import CaseFile
from uu_explore.cases.reading.moves import COLOURS
from uu_explore.cases.reading.names import card_names, read_players
from uu_explore.cases.reading.position import POSITION_KEYS
from uu_explore.cases.reading.reader import parse_case
from uu_explore.cases.saving.writer import OneLine, card_list, seats_data, to_yaml
from uu_explore.core.document import node_of
from uu_explore.core.errors import InputError
from uu_explore.core.machine import REST_OF_THE_DECK, UNKNOWN, UNKNOWN_KEY
from uu_explore.core.ruleset import Ruleset
from uu_explore.core.table import Spot
from uu_explore.core.words import counted, listed
from uu_explore.games.registry import ruleset
from uu_explore.screens.controls import options_in_words
from uu_explore.screens.referee.editing.completion import typed_cards
from uu_explore.screens.referee.editing.text import changed, given, keys_given, move_text

UNKNOWN_IN_HAND = 3
DISCARD = Spot("discard")

_KEY_OF = {"deck top": "deck", "discard": "discard"}
_CONTROLLED = ("players", "turn", "phase", "deck", "discard", "colour", "direction", UNKNOWN_KEY)
_NAMING_A_PLAYER = ("turn", "dealer", "pull_instead")

Cards = Mapping[Spot, Sequence[str]]


def new_case(
    game: str,
    named: Sequence[str] = (),
    players: Sequence[str] = NAMES[:2],
    base: str = "",
    own: Sequence[OwnSet] = (),
) -> CaseFile:
    """A table as it might be early in a game, with any `named` cards where they would act."""
    rules = ruleset(game)
    data = {"game": game, "players": {player: _new_seat(rules) for player in players}}
    if rules.colours:
        data["discard"] = OneLine([_first(rules, COLOURS[0], "7")])
    case = parse_case(to_yaml(data | whole_sets(own if rules.takes_own_cards else ())))
    if base in rules.bases:
        case = with_base(case, base)
    for name in named:
        if card := case.rules.catalogue().get(name):
            acts = card.type == "magic" or "stable" not in rules.player_zones
            zone = "hand" if acts or card.type in ("instant", "neigh") else "stable"
            case = add_cards(case, Spot(zone, players[0 if acts else 1]), name)
    return case


def _first(rules: Ruleset, kind: str, word: str) -> str:
    return next(c.name for c in rules.catalogue().values() if c.type == kind and word in c.name)


def _new_seat(rules: Ruleset) -> dict[str, Any]:
    seat = {"hand": card_list([UNKNOWN] * UNKNOWN_IN_HAND)}
    if "stable" in rules.player_zones:
        seat["stable"] = OneLine([_first(rules, "baby", "Unicorn")])
    return seat


def with_game(case: CaseFile, game: str) -> tuple[CaseFile, str]:
    """The case in another game, and a sentence on what it lost, if anything.

    Within a family of games the table stays. Between families only the players do.
    """
    rules, players = ruleset(game), case.position.players
    if rules.family != case.rules.family:
        blank = new_case(case.rules.id, players=players, base=case.rules.base)
        lost = "" if case.text == blank.text else f"{rules.title} starts with a new table."
        return new_case(game, players=players[: rules.seats[-1]]), lost
    keys: dict[str, Any] = {"game": game}
    if case.position.phase not in rules.phases:
        keys["phase"] = None
    if "vault" in rules.reserves or "vault" not in case.rules.reserves:
        return changed(case, keys), ""
    without, gone = _without_diamonds(case)
    lost = f"This game has no Diamonds or die. Taken away: {listed(gone)}." if gone else ""
    return changed(case, keys | without), lost


def with_base(case: CaseFile, base: str) -> CaseFile:
    """The case with the cards of another box."""
    return case if base == case.rules.base else changed(case, {"base": base})


def _without_diamonds(case: CaseFile) -> tuple[dict[str, Any], list[str]]:
    """The keys that take away the Diamonds and every move from the first that needs one; and,
    in words, what those are."""
    diamonds = [name for name, card in case.rules.catalogue().items() if card.type == "diamond"]
    stables = {Spot("stable", player) for player in case.position.players}
    gone = [name for name in diamonds if any(name in cards_at(case, spot) for spot in stables)]
    left = {spot: [name for name in cards_at(case, spot) if name not in gone] for spot in stables}
    moves = list(takewhile(lambda m: m.verb != "rolls" and m.card not in diamonds, case.told))
    keys: dict[str, Any] = {"vault": None} | ({"players": _seats(case, left)} if gone else {})
    if dropped := len(case.told) - len(moves):
        keys["moves"] = [move_text(case, move) for move in moves] or None
        gone.append(counted(dropped, "move"))
    return keys, gone


def without_controls(case: CaseFile) -> list[str]:
    """The keys of the position that are set, and that only the text can change."""
    return [key for key in keys_given(case) if key in POSITION_KEYS and key not in _CONTROLLED]


def cards_at(case: CaseFile, spot: Spot) -> list[str]:
    return list(case.written.cards.get(spot, ()))


def add_cards(case: CaseFile, spot: Spot, typed: str) -> CaseFile:
    """Cards go on top of the discard pile, and after the others anywhere else."""
    new, old = typed_cards(case.rules, typed), cards_at(case, spot)
    if spot == DISCARD:
        # Only the top card matters in a round, so it is changed, not covered.
        return _with_cards(case, {spot: new + old[1 if case.rules.colours else 0 :]})
    cards = {spot: old + new}
    for home in (Spot("vault"), Spot("nursery")) if spot.zone == "stable" else ():
        if given(case, home.zone) is not None and set(new) & set(left := cards_at(case, home)):
            cards[home] = _without(left, new)
    return _with_cards(case, cards)


def remove_cards(case: CaseFile, spot: Spot, name: str, copies: int = 1) -> CaseFile:
    return _with_cards(case, {spot: _without(cards_at(case, spot), [name] * copies)})


def _without(cards: Sequence[str], gone: Sequence[str]) -> list[str]:
    left = list(cards)[::-1]
    for name in gone:
        if name in left:
            left.remove(name)
    return left[::-1]


def _with_cards(case: CaseFile, cards: Cards) -> CaseFile:
    keys: dict[str, Any] = {}
    for spot, names in cards.items():
        if spot.player:
            keys["players"] = _seats(case, cards)
        else:
            optional = spot.zone in _KEY_OF and not names
            keys[_KEY_OF.get(spot.zone, spot.zone)] = None if optional else card_list(names)
    if case.rules.colours and (pile := cards.get(DISCARD)):
        printed = card_names(case.rules).type(pile[0]) in COLOURS
        keys["colour"] = None if printed else case.position.details["colour"] or COLOURS[0]
    return changed(case, keys)


def _seats(case: CaseFile, cards: Cards | None = None) -> dict[str, Any]:
    position = case.written
    unknown_last = {
        spot: sorted(names, key=lambda name: name == UNKNOWN)
        for spot, names in {**position.cards, **(cards or {})}.items()
    }
    scores = position.details.get("scores")
    return seats_data(case.rules, position.players, unknown_last, scores, case.left_out)


def with_unknowns(case: CaseFile, real: bool, sets: Sequence[str] = ()) -> CaseFile:
    """The case with its unknown cards blank, or the rest of the deck that has these expansions."""
    return changed(case, {UNKNOWN_KEY: OneLine([REST_OF_THE_DECK, *sets]) if real else "blank"})


def with_score(case: CaseFile, player: str, typed: str) -> CaseFile:
    seats = _seats(case)
    seats[player]["score"] = int(typed) if typed.isdecimal() and len(typed) < 9 else typed or 0
    return changed(case, {"players": seats})


def with_phase(case: CaseFile, phase: str) -> CaseFile:
    keys: dict[str, Any] = {"phase": phase}
    if case.rules.colours:
        pile = cards_at(case, DISCARD) or cards_at(new_case(case.rules.id), DISCARD)
        keys["discard"] = card_list(pile) if phase == "turn" else None
    return changed(case, keys)


def add_player(case: CaseFile) -> CaseFile:
    taken = {player.casefold() for player in case.position.players}
    name = next((name for name in NAMES if name.casefold() not in taken), "Another")
    return changed(case, {"players": _seats(case) | {name: _new_seat(case.rules)}})


def remove_player(case: CaseFile, player: str) -> CaseFile:
    if named := [move for move in case.told if player in (move.player, move.other)]:
        raise InputError(f"{player} is in the move '{named[0]}'. Take that back first.")
    keys = dict.fromkeys(key for key in _NAMING_A_PLAYER if _named_by(case, key) == player)
    if case.question and _renamed(case.question.text, player, "") != case.question.text:
        keys["question"] = None
    seats = {name: seat for name, seat in _seats(case).items() if name != player}
    return changed(case, keys | {"players": seats})


def _named_by(case: CaseFile, key: str) -> str | None:
    if given(case, key) is None:
        return None
    return case.position.turn if key == "turn" else case.position.details.get(key)


def rename_player(case: CaseFile, old: str, typed: str) -> CaseFile:
    """The name changes in the moves, claims and question too."""
    players = case.position.players
    typed_names = [node_of(typed if player == old else player) for player in players]
    names = dict(zip(players, read_players(typed_names, case.rules, node_of("")), strict=True))
    keys: dict[str, Any] = {"players": {names[p]: seat for p, seat in _seats(case).items()}}
    keys |= {key: names[old] for key in _NAMING_A_PLAYER if _named_by(case, key) == old}
    if naps := case.position.details.get("naps"):
        keys["naps"] = OneLine(names[player] for player in naps)
    if case.told:
        keys["moves"] = [
            str(move._replace(player=names[move.player], other=names.get(move.other or "")))
            for move in case.told
        ]
    if case.claims:
        keys["expect"] = _claims_renamed(case, old, names[old])
    if case.question and case.question.facts:
        keys["question"] = _renamed(case.question.text, old, names[old])
    return changed(case, keys)


def _renamed(facts: str, old: str, new: str) -> str:
    # A fact names a player before one of these words, or after `next is`.
    before = r"(?=['’]s? (?:hand|stable|forehead)| has \d| wins?\b)"
    name = re.escape(old)
    named = re.compile(rf"(?<!\w){name}{before}|(?<=next is ){name}(?!\w)", re.IGNORECASE)
    return named.sub(lambda _: new, facts)


def _claims_renamed(case: CaseFile, old: str, new: str) -> dict[str, Any]:
    expect: dict[str, Any] = {}
    for claim in case.claims:
        if claim.facts:
            expect.setdefault(claim.kind, []).append(_renamed(claim.text, old, new))
        else:
            expect[claim.kind] = claim.value
    return expect


def with_option(case: CaseFile, name: str, typed: str) -> CaseFile:
    """Nothing typed leaves the option to the house rules, or its default."""
    unwritten = (*case.house, *case.implied, name)
    own = {key: value for key, value in case.options.items() if key not in unwritten}
    if typed:
        words = {"true": True, "false": False}
        own[name] = int(typed) if typed.isdecimal() and len(typed) < 9 else words.get(typed, typed)
    with options_in_words(case.rules):
        return changed(case, {"options": own or None})
