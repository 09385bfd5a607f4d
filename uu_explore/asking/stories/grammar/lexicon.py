"""Every phrase that a story may use, from the cards' names and `cards/asking/`."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from uu_explore.asking.spelling import real_words
from uu_explore.asking.stories.record import Thing
from uu_explore.asking.vocabulary import everyday_names, is_distinctive, nicknames_in
from uu_explore.asking.word_files import phrases_in, word_file
from uu_explore.core.document import Node
from uu_explore.core.ruleset import Card, Ruleset
from uu_explore.games.registry import ruleset

PLAIN, S, PAST, ING = "", "s", "past", "ing"

_OWNERS = ("my", "his", "her", "their", "your", "the")
_NOUNS = ("kind", "zone", "time", "effect", "colour", "relation")
_WORD = re.compile(r"\+[24]|[^\W_]+|,")

Phrase = tuple[str, ...]


class Meaning(NamedTuple):
    tag: str
    """A part of speech of `story-words.yaml`; or `group`, `lacked`, `name` or `harmless`."""
    value: str
    form: str = PLAIN


_file = cache(word_file)


def _pairs(node: Node) -> dict[str, str]:
    return {key: value for key, _, value in (each.partition(": ") for each in phrases_in(node))}


def plain(text: str) -> str:
    """Text in lower case, with no accents or apostrophes."""
    return re.sub("[\u0300-\u036f'’‘`]", "", unicodedata.normalize("NFKD", text)).lower()


def _phrase(text: str) -> Phrase:
    return tuple(_WORD.findall(plain(text)))


class Lexicon:
    """The phrases of one family of games. Later sources override earlier ones."""

    def __init__(self, rules: Ruleset, opt_in: bool = False) -> None:
        words = _file("story-words")
        self.rules = rules
        self.cards = rules.catalogue() if opt_in else rules.browsable()
        self.usual = {name: self.cards[name] for name in rules.familiar() if name in self.cards}
        """The cards from which those that a story does not name are taken."""
        self.short_forms = _pairs(words["short forms"])
        self.particles = _pairs(words["particles"])
        self._irregular = {
            verb: forms for verb, *forms in map(str.split, phrases_in(words["irregular verbs"]))
        }
        self.phrases: dict[Phrase, Meaning] = {}
        self.groups = dict(self._groups())
        """The cards that go by one name, such as the Flying Unicorns."""
        self._add_lacked()
        if not rules.colours:
            further = (each for each in _short_names(self.cards) if is_distinctive(each[0]))
            first = {*ruleset(rules.id).familiar(), *self.usual}
            familiar = {name: card for name, card in self.cards.items() if name in first}
            for short, name in (*further, *_short_names(familiar)):
                self._add_card(short, name)
        for name, nicknames in nicknames_in(rules.family, rules.base):
            for nickname in (name, *phrases_in(nicknames)):
                self._add_card(_phrase(nickname), name)
        for name in words["first names"].text("first names").split():
            self.phrases[(name,)] = Meaning("name", name)
        for word in words["harmless"].text("harmless").split():
            self.phrases[(word,)] = Meaning("harmless", word)
        for section in ("all games", rules.family):
            self._add_section(words[section])
        for phrase in phrases_in(words["harmless phrases"]):
            self.phrases[_phrase(phrase)] = Meaning("harmless", phrase)
        self.everyday = {_phrase(name): name for name in everyday_names() if name in self.cards}
        """The names that are cards only where nothing else could stand."""
        for name, card in self.cards.items():
            if card.type not in rules.colours and name not in self.everyday.values():
                for spelling in _spellings(name):
                    self._add_card(spelling, name)
        self.longest = max(map(len, self.phrases))
        self.known = {word for phrase in self.phrases for word in phrase} | real_words()
        self.known |= {word for phrase in self.everyday for word in phrase}
        self.spellings = sorted(
            {
                word
                for phrase, meaning in self.phrases.items()
                if meaning.tag in ("card", "kind", "zone", "verb", "colour", "group")
                and meaning.value not in ("say", "doubt")
                for word in phrase
                if len(word) > 4 and (meaning.form in (PLAIN, S) or len(phrase) == 1)
            },
            key=lambda word: (len(word), word),
        )
        """The words that a slip of the finger is corrected to."""

    def card(self, thing: Thing | None) -> Card | None:
        """The card that the story names, if it names one."""
        return self.cards.get(thing.name) if thing else None

    def _groups(self) -> Iterator[tuple[str, list[str]]]:
        for group, node in _file("nicknames")["kinds"].entries("kinds").items():
            ((test, given),) = node.entries("a kind").items()
            value = given.text(test)
            members = [
                name
                for name, card in self.cards.items()
                if (card.type == value if test == "type" else f" {value} " in f" {name} ")
                and card.type != "wild"
            ]
            if members and group not in self.cards:
                yield group, members

    def _add_lacked(self) -> None:
        absent = _file("not-covered")
        lists = (absent["sets and games"], *absent["cards"].entries("cards").values())
        actions = everyday_names()
        for name in (item.text("a name") for each in lists for item in each.items("names")):
            if name not in actions:
                self.phrases[_phrase(name)] = Meaning("lacked", name)

    def _add_card(self, phrase: Phrase, name: str) -> None:
        """A card's name may be a verb too: “poisoned”."""
        if phrase and (name in self.cards or name in self.groups):
            tag = "card" if name in self.cards else "group"
            for word, form in self._forms(phrase[-1]):
                if form == PLAIN or (*phrase[:-1], word) not in self.phrases:
                    self.phrases[(*phrase[:-1], word)] = Meaning(tag, name, form)

    def _add_section(self, section: Node) -> None:
        inflected: dict[Phrase, Meaning] = {}
        exact: dict[Phrase, Meaning] = {}
        for tag, meanings in section.entries("a section").items():
            for value, node in meanings.entries(tag).items():
                said = {text.replace("_", owner) for text in phrases_in(node) for owner in _OWNERS}
                for phrase in map(_phrase, sorted(said)):
                    # A relation keeps its own word, which names the person.
                    exact[phrase] = Meaning(tag, value)
                    if tag == "verb":
                        for word, form in self._forms(phrase[0]):
                            inflected[(word, *phrase[1:])] = Meaning(tag, value, form)
                    elif tag in _NOUNS:
                        inflected[(*phrase[:-1], f"{phrase[-1]}s")] = Meaning(tag, value, S)
        # “Put” and “hit” are taken for the past, which alone makes a passive.
        self.phrases |= (
            inflected
            | exact
            | {
                phrase: meaning
                for phrase, meaning in inflected.items()
                if meaning.form == PAST and exact.get(phrase) == meaning._replace(form=PLAIN)
            }
        )

    def _forms(self, word: str) -> Iterator[tuple[str, str]]:
        yield word, PLAIN
        stems = [word.removesuffix("e")]
        if re.search("[^aeiou][aeiou][bcgmnpt]$", word):
            stems.append(word + word[-1])
        if re.search("[^aeiou]y$", word):
            yield from ((f"{word[:-1]}ies", S), (f"{word[:-1]}ied", PAST))
        yield f"{word}es" if re.search("(s|sh|ch|x|go)$", word) else f"{word}s", S
        yield from ((f"{stem}ing", ING) for stem in stems)
        pasts = self._irregular.get(word) or [f"{stem}ed" for stem in stems]
        yield from ((past, PAST) for past in pasts)


def _spellings(name: str) -> Iterator[Phrase]:
    whole = _phrase(name)
    words = tuple(word for word in whole if word != ",")
    bare = words[1:] if words[0] in ("a", "the") and len(words) > 2 else words
    digits = {"one": "1", "two": "2", "four": "4"}
    yield from (whole, words, bare, ("".join(bare),))
    yield tuple(digits.get(word, word) for word in words)


def _short_names(cards: Mapping[str, Card]) -> Iterator[tuple[Phrase, str]]:
    """A name less “Unicorn”, and its first or last two words, where only one card has them."""
    slight = {"a", "an", "the", "of", "with", "on", "in", "and", "for", "unicorn", "unicorns", ","}
    shorts: list[tuple[Phrase, str]] = []
    for name in cards:
        words = _phrase(name)
        bare = tuple(word for word in words if word not in ("the", "unicorn"))
        pairs = [pair for pair in (words[:2], words[-2:]) if slight.isdisjoint(pair)]
        corns = [(word,) for word in words if word.endswith("corn") and word not in slight]
        shorts += [(short, name) for short in {bare, *pairs, *corns} if short]
    owners = Counter(short for short, _ in shorts)
    return (each for each in shorts if owners[each[0]] == 1)


@lru_cache(maxsize=8)
def lexicon_of(rules: Ruleset, opt_in: bool = False) -> Lexicon:
    return Lexicon(rules, opt_in)
