"""Reading a case file."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from uu_explore.analysis.script import UNTIL
from uu_explore.cases.custom_cards.carrying import needs_writing_in, rules_for_key
from uu_explore.cases.custom_cards.inlining import with_cards_written_in
from uu_explore.cases.custom_cards.sets import OwnSet
from uu_explore.cases.house import BASE, Options, Saved, box_in_force, in_force, rules_for
from uu_explore.cases.model import CaseFile, CaseQuestion, Claim
from uu_explore.cases.reading.facts import FactReader
from uu_explore.cases.reading.move_order import in_told_order
from uu_explore.cases.reading.moves import parse_move
from uu_explore.cases.reading.names import card_names, listed_items
from uu_explore.cases.reading.options import (
    read_base,
    read_copies,
    read_game,
    read_options,
    with_defaults,
)
from uu_explore.cases.reading.position import POSITION_KEYS, PositionReader
from uu_explore.cases.reading.real_deck import KEY_SPELLINGS, read_real_deck
from uu_explore.cases.reading.tidy import parse_typed
from uu_explore.cases.unknown.deck import DECK, check_real_deck, is_real
from uu_explore.cases.unknown.naming import with_unknown_cards_named
from uu_explore.core.document import Node, check_format
from uu_explore.core.errors import InputError
from uu_explore.core.files import read_text
from uu_explore.core.machine import UNKNOWN_KEY
from uu_explore.core.rules import AUTHORITIES, rulebook
from uu_explore.core.ruleset import OptionValue, Ruleset
from uu_explore.core.words import fold

FORMAT = 1
MAX_MOVES = 1000
MAX_FACTS = 2000

CASE_KEYS = (
    *(
        "format",
        "game",
        "base",
        "copies",
        "options",
        "title",
        "answer",
        "tags",
        "authority",
        "source",
    ),
    *(*POSITION_KEYS, "until", "moves", "expect", "question", "puzzle", "cards"),
)
SPELLINGS = {"color": "colour"} | KEY_SPELLINGS
_CLAIMS = ("always", "possible", "never", "refused", "outcomes")
KEYS_AT_ANY_DEPTH = frozenset((*CASE_KEYS, *_CLAIMS, "hand", "stable", "forehead", "score"))


def read_case_file(path: Path, own: Sequence[OwnSet] = (), base: str | None = None) -> CaseFile:
    return parse_case(read_text(path), str(path), own=own, folder=path.parent, base=base)


def parse_case(
    text: str,
    file: str = "",
    house: Saved | None = None,
    own: Sequence[OwnSet] = (),
    folder: Path | None = None,
    base: str | None = None,
) -> CaseFile:
    """Read a case from its text. `file` is named in errors.

    Unless `house` is given, the user's saved house rules apply, but never to a ruling. The case may
    use the cards of `own`. It may name card files only if there is a `folder` to look in.
    `base` is for a case that names none, and must agree with one that does.
    """
    house = rules_for(file) if house is None else house
    try:
        return read_case(parse_typed(text, file, KEYS_AT_ANY_DEPTH), text, house, own, folder, base)
    except InputError:
        if "\t" in text:
            # Among spaces, a tab may instead have been as wide as an editor showed it.
            with suppress(InputError):
                root = parse_typed(text.expandtabs(4), file, KEYS_AT_ANY_DEPTH)
                return read_case(root, text, house, own, folder, base)
        raise


def read_case(
    root: Node,
    text: str = "",
    house: Saved | None = None,
    own: Sequence[OwnSet] = (),
    folder: Path | None = None,
    base: str | None = None,
) -> CaseFile:
    if not isinstance(root.value, dict):
        what = "empty" if root.value is None else "not a case"
        raise root.error(f"this is {what}. A case is 'key: value' lines, with at least 'players'.")
    check_format(root, FORMAT)
    if "turns" in root.value and "seed" in root.value:
        raise root.error("this is a saved game, not a case. Open it with load_game.")
    for key, node in root.value.items():
        if fold(key) in _CLAIMS:
            raise node.error(f"'{key}' belongs under 'expect', indented.")
    fields = root.fields("a case", CASE_KEYS, SPELLINGS)
    given = {key: node for key, node in fields.items() if node.value is not None}
    rules = rules_for_key(read_game(given.get("game")), given.get("cards"), folder, own)
    written = read_options(given.get("options"), rules)
    # A shared case sets every option, so that nothing of its reader's applies: nor does their box.
    is_shared = all(name in written or each.at_deal for name, each in rules.options.items())
    box = {} if is_shared or base or "base" in given else box_in_force(house or {}, rules)
    rules = _on_base(rules, root, given.get("base"), base or box.get(BASE))
    rules = read_copies(given.get("copies"), rules)
    from_house = {
        name: value
        for name, value in in_force(house or {}, rules, written).items()
        if not rules.options[name].at_deal
    }
    options = written | from_house
    cards = card_names(rules)
    table = PositionReader(root, fields, rules, options, cards)
    position = table.read()
    whole = [*cards.with_commas, *position.players]
    nothing = Node(None, root.file, root.line)
    moves = listed_items(given.get("moves", nothing), "moves", whole)
    if len(moves) > MAX_MOVES:
        raise moves[MAX_MOVES].error(f"there are over {MAX_MOVES:,} moves, the limit.")
    read_move = partial(parse_move, players=table.players, cards=cards)
    told = tuple(move.read("a move", read_move) for move in moves)
    position = read_real_deck(fields, rules, position, told)
    if is_shared:
        options = _chosen(options, rules, len(position.players), house or {})
    if text and (own or needs_writing_in(given.get("cards"))):
        reread = partial(parse_typed, file="", keys=KEYS_AT_ANY_DEPTH)
        text = with_cards_written_in(text, root, rules, position, reread)
    try:
        start = rules.resume(position, with_defaults(options, rules))
    except InputError as problem:
        raise given.get("phase", root).error(problem.cause) from None
    facts = FactReader(rules, table.players, cards)
    authority = given.get("authority")
    case = CaseFile(
        file=root.file,
        text=text,
        title=_prose(given, "title"),
        answer=_prose(given, "answer"),
        tags=tuple(tag.text("a tag") for tag in listed_items(given.get("tags", nothing), "tags")),
        authority=authority.one_of("authority", AUTHORITIES) if authority else "",
        source=_prose(given, "source"),
        rules=rules,
        options=options,
        position=position,
        written=position,
        start=start,
        left_out=frozenset(table.left_out - {DECK} if is_real(position) else table.left_out),
        sizes_deck="shuffled" in fields or "deck_size" in given,
        moves=told,
        told=told,
        until=given["until"].one_of("until", UNTIL) if "until" in given else UNTIL[0],
        claims=tuple(_claims(given.get("expect", nothing), facts, whole)),
        house=box | from_house,
        puzzle=given.get("puzzle"),
        question=_question(given.get("question"), facts, bool(moves)),
    )
    case = _ready_to_judge(case, moves, written)
    if is_real(position):
        try:
            check_real_deck(rules, case.position)
        except InputError as problem:
            raise fields[UNKNOWN_KEY].error(problem.cause) from None
    return case


def _on_base(rules: Ruleset, root: Node, key: Node | None, asked: object) -> Ruleset:
    own = read_base(key, rules)
    if asked is None:
        return own
    wanted = read_base(Node(str(asked), root.file, 0), rules)
    if key and own.base != wanted.base:
        raise key.error(f"the case's base is {own.base}, so it cannot be read as {wanted.base}.")
    return wanted


def _ready_to_judge(case: CaseFile, moves: Sequence[Node], written: Options) -> CaseFile:
    """The case with its unknown cards named, under the order in which its moves are told."""
    named = with_unknown_cards_named(case, moves)
    ordered = in_told_order(named, written)
    if not ordered.implied:
        return ordered
    start = case.rules.resume(case.position, with_defaults(ordered.options, case.rules))
    return with_unknown_cards_named(replace(ordered, position=case.position, start=start), moves)


def _chosen(options: Options, rules: Ruleset, seats: int, house: Saved) -> dict[str, OptionValue]:
    """Of a shared case's full list of options, those that change a default or a house rule."""
    usual, overruled = rules.usual_options(seats), in_force(house, rules, {})
    return {
        name: value for name, value in options.items() if value != usual[name] or name in overruled
    }


def _prose(given: Mapping[str, Node], key: str) -> str:
    parts = given[key].items(key) if key in given else []
    return " ".join(word for part in parts for word in part.text(key).split())


def _question(node: Node | None, reader: FactReader, has_moves: bool) -> CaseQuestion | None:
    if node is None:
        return None
    question = node.read("the question", reader.read_question)
    if question.kind == "allowed" and not has_moves:
        raise node.error("the question is about the last move, and the case has no moves.")
    return question


def _claims(expect: Node, reader: FactReader, whole: Sequence[str]) -> Iterator[Claim]:
    room = MAX_FACTS
    for kind, node in expect.fields("expect", _CLAIMS).items():
        if kind == "outcomes":
            number = node.integer(kind, 0, 10**9)
            yield Claim(kind, str(number), node.line, value=number)
        elif kind == "refused":
            rule = _refusing_rule(node)
            yield Claim(kind, str(rule).lower(), node.line, value=rule)
        else:
            for item in listed_items(node, kind, whole, inner=False):
                parts = [part.strip() for part in item.text(kind).split(";") if part.strip()]
                room -= len(parts)
                if room < 0:
                    raise item.error(f"there are over {MAX_FACTS:,} facts, the limit.")
                facts = tuple(
                    Node(part, item.file, item.line).read("a fact", reader.read)
                    for part in parts or [";"]
                )
                yield Claim(kind, "; ".join(parts), item.line, facts)


def _refusing_rule(node: Node) -> str | bool:
    if node.value is None:
        raise node.error("refused must be true, false or the id of a rule.")
    if fold(node.text("refused")) in ("true", "false", "yes", "no"):
        return node.boolean("refused")
    return node.one_of("the rule that refuses", rulebook())
