"""The names of cards and players, as people type them. A doubtful name is never guessed."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache

from uu_explore.core.document import Node, plain_text
from uu_explore.core.errors import InputError
from uu_explore.core.machine import UNKNOWN
from uu_explore.core.ruleset import Card, Ruleset
from uu_explore.core.words import fold, listed, name_key, name_words, suggest

MAX_COPIES = 500
MAX_ITEMS = 2000
MAX_NAME = 60
MAX_PHRASE = 300
"""The longest card, move or fact, in characters."""

_UNKNOWNS = {"unknown", "unknown card", "?"}
_LABEL = re.compile(r"(.+?) ?\(([^()]*)\)")
_COPIES = (
    re.compile(r"(?P<name>.+?)(?:(?: |(?<=[\d)]))x| ?[×*]) ?(?P<count>\d+)"),
    re.compile(r"(?P<name>.+?) ?\([x×]? ?(?P<count>\d+) ?[x×]?\)"),
    re.compile(r"(?P<name>.+?) (?P<count>\d+)[x×]"),
    re.compile(r"(?P<count>\d+)(?: ?[x×*] ?| )(?P<name>.+)"),
)


def folded_phrase(text: str) -> str:
    """A move or a fact as it is compared, without quotes around it or a full stop."""
    if len(text) > MAX_PHRASE:
        raise InputError(f"'{text[:40]}...' is over the limit of {MAX_PHRASE} characters.")
    return fold(text).strip("“” ")


class _Spellings:
    """Some cards' names, as they are compared."""

    def __init__(self, names: Iterable[str]) -> None:
        self.spaced = {name: f" {' '.join(name_words(name))} " for name in names}
        self.whole = {spaced.replace(" ", ""): name for name, spaced in self.spaced.items()}

    def having(self, typed: str) -> list[str]:
        """The names that have these whole words."""
        short = " ".join(name_words(typed))
        return [name for name, spaced in self.spaced.items() if short and f" {short} " in spaced]


class CardNames:
    """Finds the card that some typed words mean, in one catalogue.

    A short name means one of the `familiar` cards, if it fits any. An `opt_in` card is found only
    by its whole name, and is never suggested. With `settled`, a short name of one familiar card
    keeps that meaning even if it is the whole name of another card.
    """

    def __init__(
        self,
        catalogue: Mapping[str, Card],
        familiar: Iterable[str] | None = None,
        opt_in: Callable[[str], bool] = lambda _: False,
        settled: bool = False,
    ) -> None:
        self.catalogue = catalogue
        self._familiar = _Spellings(catalogue if familiar is None else familiar)
        self._opt_in, self._settled = opt_in, settled

    @cached_property
    def _all(self) -> _Spellings:
        return _Spellings(self.catalogue)

    def type(self, name: str) -> str:
        return UNKNOWN if name == UNKNOWN else self.catalogue[name].type

    def exact(self, typed: str) -> str | None:
        """The card whose whole name this is."""
        if typed in self._familiar.spaced:
            return typed
        if " ".join(name_words(typed)) in _UNKNOWNS:
            return UNKNOWN
        if name := self._familiar.whole.get(name_key(typed)):
            return name
        if self._settled and len(self._familiar.having(typed)) == 1:
            return None
        return self._all.whole.get(name_key(typed))

    def fitting(self, typed: str) -> list[str]:
        """The card with this name; or else every card that has these whole words in its name."""
        if name := self.exact(typed):
            return [name]
        if labelled := _LABEL.fullmatch(typed.strip()):
            whole = self._all.whole.get(name_key(labelled[1]))
            if whole and name_key(self.catalogue[whole].set) == name_key(labelled[2]):
                return [whole]
            pictured = self.fitting(labelled[1])
            return [name for name in pictured if self.type(name) in ("baby", "basic")]
        return self._familiar.having(typed) or self._offered(self._all.having(typed))

    def spelling(self, name: str) -> str:
        """Text that reads back as this card: with its set, if the name alone means another."""
        return name if self.exact(name) == name else f"{name} ({self.catalogue[name].set})"

    def _offered(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if not self._opt_in(name)]

    def find(self, typed: str) -> str:
        names = self.fitting(typed)
        if len(names) == 1:
            return names[0]
        shown = typed.strip()[:MAX_NAME]
        if not names:
            # So many names have this word that it would make a near miss of any of them.
            distinctive = " ".join(word for word in name_words(typed) if word != "unicorn")
            known = [*self._offered(self.catalogue), UNKNOWN]
            hint = suggest(distinctive, known) or suggest(typed, known)
            raise InputError(f"no card is called '{shown}'.{hint}")
        some = [f"'{name}'" for name in sorted(names, key=len)[:5]]
        more = [f"{len(names) - 5} more"] if len(names) > 5 else []
        raise InputError(f"'{shown}' fits several cards: {listed(some + more)}. Which is it?")

    def counted(self, typed: str) -> tuple[str, int | None]:
        """A card, and its number of copies if one is written: `Neigh x2`, `2 Neighs`."""
        if typed in self._familiar.spaced:
            return typed, None
        text = folded_phrase(typed)
        if not self.exact(text):
            for pattern in _COPIES:
                if found := pattern.fullmatch(text):
                    if int(found["count"]) > MAX_COPIES:
                        raise InputError(f"'{typed}' is over the limit of {MAX_COPIES} copies.")
                    name = self._singular(found["name"])
                    return self.find(as_typed(name, typed)), int(found["count"])
        return self.find(typed), None

    def _singular(self, text: str) -> str:
        forms = [text, text.removesuffix("s"), text.removesuffix("es"), re.sub("ies$", "y", text)]
        whole = (form for form in forms if self.exact(form))
        return next(whole, None) or next((form for form in forms if self.fitting(form)), text)

    @cached_property
    def with_commas(self) -> list[str]:
        """The names that have a comma in them, which a list must not split."""
        return [name for name in self.catalogue if "," in name]


@lru_cache(maxsize=16)
def card_names(rules: Ruleset) -> CardNames:
    return CardNames(rules.catalogue(), rules.familiar(), rules.is_opt_in, rules.has_usual_base)


def as_typed(part: str, whole: str) -> str:
    """A part of some folded text with the capitals that it was typed with, for a message."""
    found = re.search(re.escape(part), whole, re.IGNORECASE)
    return found[0] if found else part


class PlayerNames:
    """Finds players in folded text."""

    def __init__(self, players: Sequence[str]) -> None:
        self.players = tuple(players)
        self.spellings = {fold(name): name for name in players}
        bare = [_unaccented(spelling) for spelling in self.spellings]
        for spelling, name in zip(bare, players, strict=True):
            if bare.count(spelling) == 1:
                self.spellings.setdefault(spelling, name)

    def exact(self, typed: str) -> str | None:
        return self.spellings.get(fold(typed))

    def find(self, typed: str) -> str:
        if name := self.exact(typed) or self.exact(typed.strip().removesuffix(".")):
            return name
        hint = suggest(typed, self.players) or f" The players are {listed(self.players)}."
        raise InputError(f"no player is called '{typed.strip()[:MAX_NAME]}'.{hint}")

    def leading(self, text: str, endings: Iterable[str] = (" ",)) -> list[tuple[str, str]]:
        """Each player whose name and one of `endings` start the text, with the text that follows.

        The longest name comes first.
        """
        found = [
            (name, text[len(spelling + ending) :])
            for spelling, name in self.spellings.items()
            for ending in endings
            if text.startswith(spelling + ending)
        ]
        return sorted(found, key=lambda pair: len(pair[1]))

    def owning(self, text: str) -> list[tuple[str, str]]:
        """As `leading`, for `Bo's hand` and `James' hand`."""
        return self.leading(text, ("'s ", "' "))


def _unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


def player_items(node: Node) -> list[Node]:
    """The players in a list or a comma-separated line. A blank one must not drop out unseen."""
    if not isinstance(node.value, list):
        return listed_items(node, "players")
    for item in node.value:
        if item.value is None:
            raise item.error("a player has no name. If the name is null or ~, put it in quotes.")
    return node.value


def read_players(nodes: Sequence[Node], rules: Ruleset, where: Node) -> tuple[str, ...]:
    """The players' names, which must tell them apart."""
    if len(nodes) not in rules.seats:
        low, high = rules.seats[0], rules.seats[-1]
        raise where.error(f"{rules.title} is for {low} to {high} players, not {len(nodes)}.")
    names: dict[str, str] = {}
    for node in nodes:
        typed = plain_text(node.raw_text("a player's name"))
        name = unicodedata.normalize("NFC", " ".join(typed.split()))
        if not 0 < len(name) <= MAX_NAME or not fold(name):
            raise node.error(f"a player's name must have from 1 to {MAX_NAME} characters.")
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
            raise node.error(f"the name {name!r} holds a character that cannot be shown.")
        if fold(name) in names:
            raise node.error(f"two players are called '{name}'. Give each a name of their own.")
        names[fold(name)] = name
    return tuple(names.values())


def listed_items(
    node: Node, what: str, whole: Sequence[str] = (), inner: bool = True
) -> list[Node]:
    """The items of a list, or of a comma-separated line.

    A comma inside one of the `whole` names separates nothing. Nor does one inside an item of
    a proper list, unless `inner` is set.
    """
    halves = [
        (fold(name[:comma]), fold(name[comma + 1 :]).rstrip("!"))
        for name in whole
        for comma, letter in enumerate(name)
        if letter == ","
    ]
    items: list[Node] = []
    room = MAX_ITEMS
    for item in node.items(what):
        if item.value is None:
            continue
        text = item.text(f"each item of {what}")
        pieces = re.split("[,\n]", text) if inner or item is node else [text]
        room -= len(pieces)
        if room < 0:
            raise item.error(f"there are over {MAX_ITEMS:,} items in {what}, the limit.")
        for piece in pieces:
            last = str(items[-1].value) if items else ""
            if any(_are_halves_of_a_name(last, piece, *half) for half in halves):
                items[-1] = Node(f"{last}, {piece.strip()}", item.file, items[-1].line)
            elif piece.strip():
                items.append(Node(piece.strip(), item.file, item.line))
    return items


def _are_halves_of_a_name(first: str, second: str, left: str, right: str) -> bool:
    """Whether two items of a list are really one name, `left, right`."""
    # The name must end with a word: in "Neigh, Mateo passes" there is no "Neigh, Mate!".
    follows = re.match(rf"{re.escape(right)}(?!\w)", fold(second))
    return fold(first[-MAX_PHRASE:]).endswith(left) and bool(follows)
