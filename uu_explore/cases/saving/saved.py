"""Saved games: the start, the answers by name, and the last position between phases."""

from __future__ import annotations

import json
import re
import zlib
from collections.abc import Mapping
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from uu_explore.cases.custom_cards.carrying import rules_for_key, whole_sets
from uu_explore.cases.custom_cards.sets import OwnSet, own_of
from uu_explore.cases.reading.names import card_names
from uu_explore.cases.reading.options import read_options
from uu_explore.cases.reading.reader import read_case
from uu_explore.cases.saving.start import CHANCE, Start, read_deal, start_at
from uu_explore.cases.saving.writer import OneLine, case_data, deck_data, to_yaml
from uu_explore.core.document import Node, check_format, parse_document, plain_text, read_document
from uu_explore.core.errors import InputError
from uu_explore.core.files import read_text, write_atomically
from uu_explore.core.line import Line
from uu_explore.core.machine import Machine
from uu_explore.core.words import fold
from uu_explore.games.registry import DEFAULT_GAME, ruleset

FORMAT = 1
MAX_SAVED_BYTES = 10_000_000
OVER = "finished"

_DEAL = ("game", "base", "copies", "players", "options", "sets")
_KEYS = (
    *("format", "seats", "status", "table", *_DEAL, "start", "seed", "chance"),
    *("answers", "check", "position", "cards", "turns"),
)
# These are kept because a game in progress is saved again after every move.
_checksums: WeakKeyDictionary[Line, str] = WeakKeyDictionary()
_turn_texts: WeakKeyDictionary[Line, str] = WeakKeyDictionary()


def save_game(
    path: Path, start: Start, line: Line, at_table: Mapping[str, Any] | None = None
) -> str:
    """Write the game, and return the text written. `at_table` has a table's `seats` and `table`."""
    text = _head_text(start, line, at_table) + _turns_text(line)
    if len(text.encode()) > MAX_SAVED_BYTES // 2:
        raise InputError("the game is too long to save. Save its position, as_case().", str(path))
    write_atomically(path, text)
    return text


def _head_text(start: Start, line: Line, at_table: Mapping[str, Any] | None) -> str:
    data: dict[str, Any] = {"format": FORMAT}
    if at_table:
        stage = f"turn {line.machine.turn}" if line.machine.winners is None else OVER
        data |= {"status": f"{start.rules.title}, {stage}", **at_table}
    # The game's own cards are written once, whole, and not with each position.
    rules, options = start.with_deck(ruleset(start.game)), start.stored_options
    names = card_names(start.rules)
    if start.position:
        data["start"] = case_data(rules, options, start.position, names)
    else:
        data |= {"game": start.game, **deck_data(rules, names), "players": OneLine(start.players)}
        extras = {"options": dict(options), "sets": OneLine(start.sets)}
        data |= {key: value for key, value in extras.items() if value}
    data["seed"] = start.seed
    if start.chance != CHANCE[0]:
        data["chance"] = start.chance
    data |= {"answers": len(line.answers()), "check": _checksum(line)}
    if position := start.last_position(line):
        data["position"] = case_data(rules, options, position, names)
    return to_yaml(data | whole_sets(start.own))


def _turns_text(line: Line) -> str:
    texts = []
    answered = [pair for pair in pairwise(line.history()) if pair[1].answer is not None]
    for turn, pairs in groupby(answered, key=lambda pair: pair[0].machine.turn):
        lines = [after for _, after in pairs]
        last = lines[-1]
        if last not in _turn_texts:
            answers = [after.answer for after in lines]
            entry = {"turn": turn, "answers": answers, "check": _checksum(last)}
            _turn_texts[last] = to_yaml({"turns": [entry]}).removeprefix("turns:\n")
        texts.append(_turn_texts[last])
    return "".join(["turns:\n", *texts]) if texts else "turns: []\n"


def _checksum(line: Line) -> str:
    """Sums up the table at the line's next question: only names, so that wording may change."""
    if line not in _checksums:
        m = line.settled(chance=False).machine
        table = m.table_now()
        cards = sorted(_contents(m, zone) for zone, held in enumerate(m.zones) if held)
        asked = m.asking and m.players[m.asking.seat]
        scores = [table.scores[player] for player in m.players]
        state = json.dumps([cards, m.turn, table.active, table.phase, scores, asked, table.winners])
        _checksums[line] = f"c{zlib.crc32(state.encode()):08x}"
    return _checksums[line]


def _contents(m: Machine, zone: int) -> tuple[str, str, list[str]]:
    spot, names = m.spot(zone), [m.name(card) for card in m.zones[zone]]
    return spot.zone, spot.player or "", names if m.layout[zone].ordered else sorted(names)


class Heading(NamedTuple):
    """The top of a file that a table saved."""

    status: str
    players: tuple[str, ...]
    table: Node | None
    """The table's own notes. Older files have none."""
    start: str
    """The text from the game's start to its seed, which all its branches share."""


def read_heading(path: Path) -> Heading:
    """What a table wrote about a game, read without its turns."""
    text = plain_text(read_text(path, MAX_SAVED_BYTES))
    heading = re.split(r"\n(?:game|start):", text, maxsplit=1)[0]
    root = parse_document(heading, str(path))
    fields = root.entries("a saved game")
    status, seats = (_required(root, fields, key) for key in ("status", "seats"))
    start = text[len(heading) :].partition("\nanswers:")[0]
    return Heading(status.text("status"), tuple(seats.entries("seats")), fields.get("table"), start)


class SavedGame:
    """A saved game's file, read but not yet replayed."""

    def __init__(self, path: Path) -> None:
        self.root = read_document(path, MAX_SAVED_BYTES)
        check_format(self.root, FORMAT)
        keys = {fold(key) for key in self.root.value} if isinstance(self.root.value, dict) else ()
        if "seed" not in keys and "turns" not in keys:
            hint = " If it is a case, open it with load_case." if "players" in keys else ""
            raise self.root.error(f"this is not a saved game.{hint}")
        self.fields = self.root.fields("a saved game", _KEYS)

    def seats(self) -> dict[str, str]:
        """Who played each seat, if the game was saved by a table."""
        given = self.fields["seats"].entries("seats") if "seats" in self.fields else {}
        return {player: node.text("a seat") for player, node in given.items()}

    def _own(self) -> tuple[OwnSet, ...]:
        return own_of(rules_for_key(ruleset(DEFAULT_GAME), self.fields.get("cards")))

    def last_position(self) -> Start:
        if not self.has_position:
            raise self.root.error("the game was saved during its set-up, so it has no position.")
        return self._start_at("position")

    def _start_at(self, key: str) -> Start:
        case = read_case(self.fields[key], own=self._own())
        return start_at(case, self.root, self.fields).as_stored(case.options)

    @property
    def has_position(self) -> bool:
        return "position" in self.fields

    def replay(self) -> tuple[Start, Line]:
        """The game as it was saved. Raises InputError where it no longer goes the same way."""
        if "start" in self.fields:
            for key in _DEAL:
                if key in self.fields:
                    raise self.fields[key].error(f"with 'start', '{key}' belongs under it.")
            start = self._start_at("start")
        else:
            start = read_deal(self.root, self.fields, self._own())
            start = start.as_stored(read_options(self.fields.get("options"), start.rules))
        try:
            line = start.line()
        except InputError as problem:
            raise self.root.error(problem.cause) from None
        for node in _required(self.root, self.fields, "turns").items("turns"):
            turn = node.fields("a turn", ("turn", "answers", "check"))
            number = _required(node, turn, "turn").integer("turn", 0, 10**9)
            for answer in _required(node, turn, "answers").items("answers"):
                line = _answered(line.settled(chance=False), answer, number)
            if not _agrees(line, _required(node, turn, "check")):
                raise _parted(node, number, "the same answers now leave a different table")
        check = _required(self.root, self.fields, "check")
        count = _required(self.root, self.fields, "answers").integer("answers", 0, 10**9)
        if count != len(line.answers()) or not _agrees(line, check):
            raise check.error(
                "the turns do not lead to the table that was saved. The file may be cut short, "
                "or the cards or rules have changed."
            )
        return start, line


def _required(owner: Node, fields: Mapping[str, Node], key: str) -> Node:
    if key not in fields:
        raise owner.error(f"'{key}' is missing. The file may be cut short.")
    return fields[key]


def _agrees(line: Line, check: Node) -> bool:
    return fold(check.text("check")) == _checksum(line)


def _answered(line: Line, node: Node, turn: int) -> Line:
    text = node.text("an answer")
    try:
        return line.choose(text)
    except KeyError:
        question = line.question
    if question is None:
        raise _parted(node, turn, f"the game is now over before '{text}'")
    for option in question.options:
        if fold(option.text) == fold(text):
            return line.choose(option)
    raise _parted(node, turn, f"'{text}' is not an answer to \"{question.text}\"")


def _parted(node: Node, turn: int, how: str) -> InputError:
    return node.error(
        f"the replay parts from the saved game in turn {turn}: {how}. The cards, the rules or "
        "the file have changed since it was saved."
    )
