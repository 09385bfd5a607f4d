"""YAML read as text with line numbers, within limits.

Scalars stay text, so a player called `No` or `007` keeps that name. The reader of each
format says what it expects of a node, and gets an error that names the file and line.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

import yaml

from uu_explore.core.data import PREBUILT, data_dir
from uu_explore.core.errors import InputError
from uu_explore.core.files import MAX_BYTES, read_text
from uu_explore.core.words import fold, listed, suggest, without_control_codes
from uu_explore.core.yaml_syntax import diagnose, events_of

T = TypeVar("T")

MAX_DEPTH = 30
MAX_ALIASES = 100

_NOTHING = {"", "~", "null", "Null", "NULL"}
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WIDE_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\u00ad\u200e\u200f\x1a]")
_LINE_END = re.compile("\r\r?\n|[\r\x85\u2028\u2029]")
_INDENT = re.compile(r"^ {2,8}(?=\S)", re.MULTILINE)
_FENCE = re.compile(r"^ *```\w* *$", re.MULTILINE)
_JSON_ESCAPE = re.compile(r"(?i)(\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})|\\.")
_WORDS_OFFERED = 30
_BYTES_A_VALUE = 20
"""The limit on values follows from the limit on size."""


@dataclass(frozen=True, slots=True)
class Node:
    """A value in a file. A mapping's value has the line of its key."""

    value: str | list[Node] | dict[str, Node] | None
    file: str
    line: int

    def error(self, cause: str) -> InputError:
        """An error that names this node's file and line."""
        return InputError(cause, self.file, self.line)

    def text(self, what: str) -> str:
        """This value as text that is safe to print. `what` names it in an error, as below."""
        return without_control_codes(self.raw_text(what)).strip()

    def raw_text(self, what: str) -> str:
        """This value as text, with any control codes still in it."""
        if not isinstance(self.value, str):
            raise self.error(f"{what} must be text.")
        return self.value.strip()

    def read(self, what: str, parse: Callable[[str], T]) -> T:
        """Parse this text, and give any error its place in the file."""
        try:
            return parse(self.text(what))
        except InputError as problem:
            raise self.error(problem.cause) from None

    def integer(self, what: str, low: int, high: int) -> int:
        digits = self.value.strip() if isinstance(self.value, str) else ""
        if not (digits.isdecimal() and len(digits) < 30 and low <= int(digits) <= high):
            raise self.error(f"{what} must be a whole number from {low} to {high}.")
        return int(digits)

    def boolean(self, what: str) -> bool:
        truth = _TRUTH.get(fold(self.value)) if isinstance(self.value, str) else None
        if truth is None:
            raise self.error(f"{what} must be true or false.")
        return truth

    def one_of(self, what: str, allowed: Collection[str]) -> str:
        """The allowed word that this text spells."""
        typed = self.text(what)
        for word in allowed:
            if _folded_key(word) == _folded_key(typed.removesuffix(".")):
                return word
        raise self.error(f"{what} cannot be '{typed[:80]}'.{_suggestion(typed, allowed)}")

    def items(self, what: str) -> list[Node]:
        """A list; one text stands for a list of one, and nothing for an empty one."""
        if isinstance(self.value, dict):
            raise self.error(f"{what} must be a list.")
        if isinstance(self.value, str):
            return [self]
        return self.value or []

    def entries(self, what: str) -> dict[str, Node]:
        """A mapping whose keys are free, such as names; nothing stands for an empty one."""
        if isinstance(self.value, str | list):
            raise self.error(f"{what} must be written as 'key: value' lines.")
        return self.value or {}

    def fields(
        self, what: str, allowed: Collection[str], synonyms: Mapping[str, str] | None = None
    ) -> dict[str, Node]:
        """A mapping with known keys, in their proper spelling and in the file's order."""
        spelling = {_folded_key(key): key for key in allowed} | dict(synonyms or {})
        found: dict[str, Node] = {}
        for typed, node in self.entries(what).items():
            key = spelling.get(_folded_key(typed))
            if key is None:
                raise node.error(
                    f"'{typed[:80]}' is not a key of {what}.{_suggestion(typed, allowed)}"
                )
            if key in found:
                raise node.error(f"'{key}' is given twice; it is also on line {found[key].line}.")
            found[key] = node
        return found


@lru_cache(maxsize=1024)
def _folded_key(word: str) -> str:
    return fold(word.replace("-", " "))


def _suggestion(typed: str, allowed: Collection[str]) -> str:
    """A sentence, with a leading space, that offers the nearest word or lists them all."""
    if (nearest := suggest(typed, allowed)) or len(allowed) > _WORDS_OFFERED:
        return nearest
    return f" Use {listed((f'{word!r}' for word in allowed), 'or')}."


def node_of(value: object) -> Node:
    """A Python value as a node with no place, so that arguments are checked as files are."""
    if isinstance(value, Mapping):
        return Node({str(key): node_of(item) for key, item in value.items()}, "", 0)
    if isinstance(value, list | tuple):
        return Node([node_of(item) for item in value], "", 0)
    return Node(None if value is None else str(value), "", 0)


def check_format(root: Node, known: int) -> None:
    """Refuse a file of a later format, before any of its keys are read. No number means 1."""
    entries = root.value if isinstance(root.value, dict) else {}
    node = next((node for key, node in entries.items() if fold(key) == "format"), None)
    if node is None or node.value is None:
        return
    number = replace(node, value=node.text("format").removesuffix(".0")).integer("format", 1, 9999)
    if number > known:
        raise node.error(newer_format(number, known))


def newer_format(number: int, known: int) -> str:
    """The cause of an error for a file of format `number`, when we read up to `known`."""
    return f"this is format {number}, for a newer uu-explore. This one reads format {known}."


def plain_text(text: str) -> str:
    """Text without the tabs, odd spaces, marks and fences that editors and web pages add.

    Lines keep their numbers. A tab is one level of the file's own indentation.
    """
    text = _WIDE_SPACE.sub(" ", _INVISIBLE.sub("", _LINE_END.sub("\n", text)))
    if "\t" in text:
        text = text.expandtabs(min(map(len, _INDENT.findall(text)), default=4))
    return _FENCE.sub("", text) if "```" in text else text


def read_document(path: Path, max_bytes: int = MAX_BYTES) -> Node:
    """The nodes of a YAML file."""
    if PREBUILT.is_dir() and path.is_relative_to(cards := data_dir("cards")):
        parsed = PREBUILT / path.relative_to(cards).with_suffix(".json")
        if parsed.is_file():
            return _from_json(json.loads(parsed.read_bytes()), str(path))
    return parse_document(read_text(path, max_bytes), str(path), max_bytes)


def as_json(node: Node) -> list[Any]:
    """A node as its line and its value, for `PREBUILT`."""
    if isinstance(node.value, dict):
        return [node.line, {key: as_json(item) for key, item in node.value.items()}]
    return [node.line, [*map(as_json, node.value)] if isinstance(node.value, list) else node.value]


def _from_json(data: list[Any], file: str) -> Node:
    line, value = data
    if isinstance(value, dict):
        value = {key: _from_json(item, file) for key, item in value.items()}
    elif isinstance(value, list):
        value = [_from_json(item, file) for item in value]
    return Node(value, file, line)


def parse_document(
    text: str, file: str, max_bytes: int = MAX_BYTES, mend: Callable[[str], str] = str
) -> Node:
    """The text's nodes. `file` names it in errors, and `mend` may correct its lines first."""
    if len(text) > max_bytes:
        raise InputError(f"the text is over the limit of {max_bytes:,} characters.", file)
    parsed = mend(plain_text(text))
    if parsed.lstrip().startswith(("[", "{")):
        # JSON writes an emoji as a pair of escapes, which YAML refuses.
        parsed = _JSON_ESCAPE.sub(lambda m: json.loads(f'"{m[1]}"') if m[1] else m[0], parsed)
    try:
        return _Builder(events_of(parsed), file, max_bytes // _BYTES_A_VALUE).document()
    except yaml.MarkedYAMLError as problem:
        cause, line = diagnose(problem, parsed, _LINE_END.sub("\n", text))
        raise InputError(cause, file, line) from None
    except (yaml.YAMLError, UnicodeError):
        raise InputError("it holds characters that are not text.", file) from None


class _Builder:
    """Builds nodes from parser events, so that a limit stops the reading at once."""

    def __init__(self, events: Iterator[yaml.Event], file: str, max_nodes: int) -> None:
        self.events = events
        self.max_nodes = max_nodes
        self.file = file
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.nodes = 0
        self.aliases = 0

    def document(self) -> Node:
        found = Node(None, self.file, 1)
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self.node(next(self.events), 0)
                if node.value is not None and found.value is not None:
                    raise node.error("a second document starts here. Keep one to a file.")
                found = found if node.value is None else node
        return found

    def node(self, event: yaml.Event, depth: int) -> Node:
        line = event.start_mark.line + 1 if event.start_mark else 1
        before = self.nodes
        self.nodes += 1
        if depth > MAX_DEPTH:
            raise InputError(f"nesting is over the limit of {MAX_DEPTH} levels.", self.file, line)
        if isinstance(event, yaml.AliasEvent):
            node = self.alias(str(event.anchor), line)
        else:
            node = Node(self.value(event, depth), self.file, line)
            if anchor := getattr(event, "anchor", None):
                self.anchors[anchor] = (node, self.nodes - before)
        if self.nodes > self.max_nodes:
            cause = f"there are over {self.max_nodes:,} values, the limit."
            raise InputError(cause, self.file, line)
        return node

    def alias(self, anchor: str, line: int) -> Node:
        self.aliases += 1
        if self.aliases > MAX_ALIASES:
            raise InputError(f"there are over {MAX_ALIASES} aliases, the limit.", self.file, line)
        if anchor not in self.anchors:
            raise InputError(f"the alias *{anchor} refers to nothing above it.", self.file, line)
        node, size = self.anchors[anchor]
        self.nodes += size
        return node

    def value(self, event: yaml.Event, depth: int) -> str | list[Node] | dict[str, Node] | None:
        if isinstance(event, yaml.ScalarEvent):
            return None if not event.style and event.value in _NOTHING else str(event.value)
        if isinstance(event, yaml.SequenceStartEvent):
            return [self.node(item, depth + 1) for item in self.until_end()]
        entries: dict[str, Node] = {}
        for start in self.until_end():
            key = self.node(start, depth + 1)
            name = start.value.strip() if isinstance(start, yaml.ScalarEvent) else key.text("a key")
            if name in entries:
                raise key.error(
                    f"'{name}' is given twice; it is also on line {entries[name].line}."
                )
            entries[name] = Node(self.node(next(self.events), depth + 1).value, self.file, key.line)
        return entries

    def until_end(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event
