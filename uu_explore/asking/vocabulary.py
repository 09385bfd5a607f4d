"""The phrases that a question may use, from the card names and `cards/asking/`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from uu_explore.asking.index import UNOCORNS
from uu_explore.asking.terms import CARD, GAME, HOUSE, LACKED, stem, words_in
from uu_explore.asking.word_files import phrases_in, word_file
from uu_explore.core.document import Node
from uu_explore.core.ruleset import Card
from uu_explore.games.registry import DEFAULT_GAME, ruleset

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
DIGITS = {word: str(number) for number, word in enumerate(_NUMBERS)}
BEFORE_A_NAME = ("a", "an", "the", "my", "his", "her", "their", "play", "use", "has", "with")


def everyday_names() -> set[str]:
    """The names that are also things to do or say."""
    return set(phrases_in(word_file("nicknames")["everyday names"]))


def nicknames_in(family: str, base: str) -> Iterator[tuple[str, Node]]:
    """Each card's nicknames. Those of a base come last, since on it they mean its own cards."""
    sections = word_file("nicknames")
    for section in (family, *[base] * (family != UNOCORNS and base in sections)):
        yield from sections[section].entries(section).items()


def is_distinctive(words: Sequence[str]) -> bool:
    """Whether part of a name could be nothing but a card, as “Snowmancorn” could."""
    return words[-1].endswith("corn") and words[-1] not in ("unicorn", "corn")


class Vocabulary:
    """The words, nicknames and kinds of card for these catalogues, one for each family."""

    def __init__(self, catalogues: Mapping[str, Mapping[str, Card]], base: str = "") -> None:
        self._catalogues, self._base = catalogues, base
        self._words, self._nicknames = word_file("words"), word_file("nicknames")
        self.spellings: list[str] = []
        """Every word of every phrase made so far."""
        self._filler = words_in(self._words["filler"].text("filler"))
        self.jargon = [stem(word) for word in words_in(self._words["jargon"].text("jargon"))]
        self.never_in_names = words_in(self._words["never in names"].text("words"))
        self.before_verbs = words_in(self._words["before verbs"].text("words"))
        self.implied = {
            word if word[0] == CARD else stem(word): list(map(stem, words_in(more.text(word))))
            for word, more in self._words["implies"].entries("implies").items()
        }
        self.topics = {rule: node.text(rule) for rule, node in word_file("topics").items()}
        self._cards = {name: card for cards in catalogues.values() for name, card in cards.items()}
        self.kinds = {
            kind: self._members(kind, node)
            for kind, node in self._nicknames["kinds"].entries("kinds").items()
        }
        absent = word_file("not-covered")
        lacked = {item.text("a name"): "" for item in absent["sets and games"].items("names")} | {
            item.text("a card"): home
            for home, names in absent["cards"].entries("cards").items()
            for item in names.items("cards")
        }
        self._actions = everyday_names()
        self.lacked = {name: home for name, home in lacked.items() if name not in self._cards}

    def _members(self, kind: str, node: Node) -> list[str]:
        tests: dict[str, Callable[[Card, str], bool]] = {
            "like": lambda card, value: card.text == self._cards[value].text,
            "type": lambda card, value: card.type == value,
            "name has": lambda card, value: (
                f" {value} " in f" {card.name} " and card.type != "wild"
            ),
        }
        ((test, value),) = node.fields("a kind", tests).items()
        members = [card for card in self._cards.values() if tests[test](card, value.text(test))]
        members.sort(key=lambda card: (card.name != kind, len(card.text)))
        return [card.name for card in members]

    def phrases(self, family: str, everyday: frozenset[str]) -> dict[str, list[str]]:
        """The terms that each run of stems stands for, in one family of games.

        Later sources override earlier ones. An `everyday` stem alone never names a card.
        """
        table: dict[str, list[str]] = {}

        def add(said: Iterable[str], terms: list[str]) -> None:
            for words in map(words_in, said):
                self.spellings += words
                for spelling in (words, [DIGITS.get(word, word) for word in words]):
                    table[" ".join(map(stem, spelling))] = terms

        add((*self._filler, *phrases_in(self._words["asides"])), [])
        add(words_in(self._words["people"].text("people")), [])
        for section in ("all games", family):
            for ours, theirs in self._words[section].entries(section).items():
                add([ours, *phrases_in(theirs)], [stem(word) for word in words_in(ours)])
        for phrase in phrases_in(self._words["house rules"]):
            stems = map(stem, words_in(phrase))
            add([phrase], [HOUSE, *(term for each in stems for term in table.get(each, [each]))])
        for game, names in self._words["games"].entries("games").items():
            add(phrases_in(names), [GAME + game])
        for name in self.lacked:
            as_a_noun = [f"{lead} {name}" for lead in BEFORE_A_NAME]
            add(as_a_noun if name in self._actions else _spellings(name), [LACKED + name])
        cards = self._catalogues[family]
        if family != UNOCORNS:
            for short, name in self._short_names(cards, everyday | set(map(stem, self._filler))):
                add([short], [CARD + name])
        kinds = [kind for kind, members in self.kinds.items() if members[0] in cards]
        for name, nicknames in nicknames_in(family, self._base):
            if name not in cards and name not in kinds:
                raise nicknames.error(f"no card or kind of card is called '{name}'.")
            add(phrases_in(nicknames), [CARD + name])
            for member in self.kinds.get(name, ()) if family == UNOCORNS else ():
                colour = cards[member].type
                add((f"{colour} {nickname}" for nickname in phrases_in(nicknames)), [CARD + member])
        for name in (*kinds, *cards):
            plain = [
                term for word in words_in(name) for term in table.get(stem(word), [stem(word)])
            ]
            add(_spellings(name), [CARD + name])
            if name in self._actions:
                add((f"{lead} {name}" for lead in self.before_verbs), plain)
        return table

    def _short_names(
        self, cards: Iterable[str], everyday: frozenset[str]
    ) -> Iterator[tuple[str, str]]:
        """The parts of a name that belong to no other card. A familiar card's come last."""
        first = set(ruleset(DEFAULT_GAME).familiar())
        names = [name for name in cards if name not in self._actions]
        familiar = [name for name in names if name in first]
        further = set(names) - set(familiar)
        for short, name in self._shortened(names, everyday):
            if name in further and is_distinctive(short.split()):
                yield short, name
        yield from self._shortened(familiar, everyday)

    def _shortened(self, cards: list[str], everyday: frozenset[str]) -> Iterator[tuple[str, str]]:
        runs = {name: set(_runs(words_in(name))) for name in (*cards, *self.lacked)}
        owners = Counter(run for found in runs.values() for run in found)
        ours = Counter(run for name in cards for run in runs[name])
        for name in cards:
            bare = tuple(word for word in words_in(name) if word not in ("the", "unicorn"))
            for run in sorted(runs[name]):
                telling = [stem(word) not in everyday for word in run]
                whole = run == bare or (len(run) == 1 and run[0].endswith("corn"))
                alone = ours[run] == 1 if run == bare else owners[run] == 1
                edges = not {run[0], run[-1]} & set(self._filler)
                if alone and edges and any(telling) and (whole or len(run) > 1):
                    yield " ".join(run), name


def _runs(words: list[str]) -> Iterator[tuple[str, ...]]:
    """Every run of consecutive words."""
    for start in range(len(words)):
        for stop in range(start + 1, len(words) + 1):
            yield tuple(words[start:stop])


def _spellings(name: str) -> list[str]:
    words = words_in(name)
    bare = words[1:] if words[0] in ("a", "the") and len(words) > 2 else words
    joined = ["".join(bare)] if len(bare) <= 3 else []
    return [name, " ".join(bare), *joined]
