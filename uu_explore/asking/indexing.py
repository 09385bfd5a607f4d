"""Building the index from the rulings, the rulebook and the cards."""

from __future__ import annotations

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import NamedTuple

from uu_explore.asking.boxes import rules_in
from uu_explore.asking.index import (
    DIAMOND,
    UNICORNS,
    UNOCORNS,
    USUAL_BOX,
    AskedBox,
    Corpus,
    Entry,
    Index,
    family_of,
)
from uu_explore.asking.spelling import real_words
from uu_explore.asking.terms import CARD, Phrases, marked, mentions, stem, words_in
from uu_explore.asking.vocabulary import Vocabulary
from uu_explore.asking.wordings import VERDICT_WORD, Wordings, read_wordings
from uu_explore.cases.library import rulings
from uu_explore.cases.reading.options import read_base, read_game, read_options
from uu_explore.core.document import Node, read_document
from uu_explore.core.rules import rulebook
from uu_explore.core.ruleset import Card
from uu_explore.core.words import listed
from uu_explore.explain.authorities import authority_of, weakest
from uu_explore.games.registry import GAMES, ruleset

# How strongly an entry holds a term, by where the term stands.
_TITLE, _NAME, _SUMMARY, _ANSWER, _TEXT, _ASIDE = 1.0, 0.85, 0.85, 0.65, 0.6, 0.4
_ASKED = 0.9
_USUAL_TERMS = 20
_IMPLIED = 0.7
_RELATED = 0.85
"""The share that passes between a kind of card and its members, or cards with one text."""

_OF_CASE_FILES = "cases"


class _Source(NamedTuple):
    """An entry, with its `fields` of text, each with a strength, and other ways to ask it."""

    entry: Entry
    fields: list[tuple[str, float]]
    asked: tuple[str, ...] = ()


def build_index(box: AskedBox = USUAL_BOX) -> Index:
    rules = rules_in(box, DIAMOND)
    shown = rules.catalogue() if box.opt_in else rules.browsable()
    catalogues = {UNICORNS: shown, UNOCORNS: ruleset(UNOCORNS).catalogue()}
    vocabulary = Vocabulary(catalogues, box.base)
    wordings = read_wordings()
    sources = [
        _reworded(source, wordings.get((source.entry.kind, source.entry.id), Wordings()))
        for source in (*_rulings(box), *_rules(vocabulary.topics), *_cards(catalogues))
    ]
    prose = " ".join(text for s in sources if s.entry.kind != "card" for text, _ in s.fields[:2])
    everyday = frozenset(map(stem, re.findall(r"\b(?:[a-z]+|Unicorn|Stable|Magic\w*)\b", prose)))
    entries = [source.entry for source in sources]
    corpora = {}
    for family, catalogue in catalogues.items():
        phrases = vocabulary.phrases(family, everyday)
        related = _related(catalogue, vocabulary.kinds)
        postings = defaultdict(list)
        for number, source in enumerate(sources):
            if family_of(source.entry.game) == family:
                entry, strengths = _read(source, phrases, related, catalogue)
                entries[number] = _with_edition(entry, catalogue, box)
                for term, strength in list(strengths.items()):
                    for other in vocabulary.implied.get(term, ()):
                        strengths[other] = max(strengths[other], strength * _IMPLIED)
                for term, strength in strengths.items():
                    postings[term].append((number, round(strength, 2)))
        corpora[family] = Corpus(phrases, _weights(postings), dict(postings))
    texts = (text for s in sources for text in (*(text for text, _ in s.fields), *s.asked))
    used = Counter(words_in(" ".join(texts)))
    names = words_in(" ".join(chain(*catalogues.values())))
    words = dict.fromkeys(
        [*names, *(word for word, _ in used.most_common()), *vocabulary.spellings]
    )
    editions = {game: rules_in(box, game).title for game in GAMES}
    grammar = vocabulary.never_in_names, vocabulary.before_verbs
    known = list(words), len(set(names)), sorted(real_words()), *grammar, vocabulary.jargon
    hidden = [name for name in rules.catalogue() if rules.is_opt_in(name)]
    cards = vocabulary.kinds, vocabulary.lacked
    return Index(entries, corpora, *known, *cards, editions, box, hidden)


def _reworded(source: _Source, wordings: Wordings) -> _Source:
    entry = source.entry
    if entry.kind == "ruling":
        entry = entry._replace(spelt_out=wordings.spelt_out(entry.title, entry.answer))
    return _Source(entry, source.fields, wordings.asked)


def _terms(text: str, phrases: Phrases) -> list[str]:
    return [found.term for found in mentions([stem(word) for word in words_in(text)], phrases)]


def _rulings(box: AskedBox) -> Iterator[_Source]:
    """Read without their positions and claims, which would take ten times as long."""
    book = rulebook()
    for ruling, path in rulings(box.opt_in).items():
        given = read_document(path).entries("a ruling")
        title, answer, authority, source = (
            " ".join(_texts(given.get(key))) for key in ("title", "answer", "authority", "source")
        )
        rules = read_base(given.get("base"), read_game(given.get("game")))
        changed = {
            name: value
            for name, value in read_options(given.get("options"), rules).items()
            if value != rules.options[name].default
        }
        tags = _texts(given.get("tags"))
        placed = (re.sub(r" x\d+$", "", name) for name in _texts(given.get("players")))
        cards = [name for name in dict.fromkeys(placed) if name in rules.catalogue()]
        needs = ", ".join(f"{name}: {str(value).lower()}" for name, value in changed.items())
        changed_rules = tuple(rules.options[name].rule for name in changed)
        entry = Entry("ruling", ruling, title, answer, rules.id, tags, cards, authority, source)
        ours = rules_in(box, rules.id).catalogue()
        if any(rules.catalogue()[name].text != ours[name].text for name in cards):
            # It is about another printing.
            needs = ", ".join(filter(None, (f"base: {rules.base}", needs)))
            changed_rules, entry = (*changed_rules, tags[0]), entry._replace(base=rules.base)
        fields = [(title, _TITLE), (VERDICT_WORD.sub("", answer), _ANSWER), (ruling, _NAME)]
        fields += [(book[tag].title, _ASIDE) for tag in tags[:2] if tag in book]
        fields += [(name, _ASIDE) for name in cards]
        behind = [authority_of(n, rules.options[n], v).authority for n, v in changed.items()]
        basis = weakest(authority or "ours", *behind) if behind else ""
        yield _Source(entry._replace(basis=basis, needs=needs, changed_rules=changed_rules), fields)


def _texts(node: Node | None) -> list[str]:
    """Every piece of text under a node."""
    if node is None or node.value is None:
        return []
    if isinstance(node.value, str):
        return [" ".join(node.value.split())]
    inner = node.value.values() if isinstance(node.value, dict) else node.value
    return [text for item in inner for text in _texts(item)]


def _rules(topics: Mapping[str, str]) -> Iterator[_Source]:
    for rule in rulebook().values():
        game = rule.book if rule.book in GAMES else UNICORNS
        entry = Entry("rule", rule.id, rule.title, rule.text, game, [rule.id], [], rule.authority)
        fields = [(rule.title, _TITLE), (rule.text, _TEXT), (rule.summary, _SUMMARY)]
        fields += [(rule.id.removeprefix("uno-"), _NAME), (topics.get(rule.id, ""), _NAME)]
        fields += [(point, _TEXT) for point in rule.fine_points]
        fields += [(reading, _ASIDE) for reading in rule.options.values()]
        searched = fields if rule.book != _OF_CASE_FILES else [("", _TITLE)]
        expanded = rule.book not in (*GAMES, _OF_CASE_FILES)
        yield _Source(entry._replace(disputed=rule.disputed, expanded=expanded), searched)


def _cards(catalogues: Mapping[str, Mapping[str, Card]]) -> Iterator[_Source]:
    for family, catalogue in catalogues.items():
        for name, card in catalogue.items():
            game = card.set if card.set in GAMES else family
            entry = Entry(
                "card", name, name, card.text, game, list(card.rules), [name], type=card.type
            )
            usual = ruleset(game)
            is_of_a_base = card.set in usual.bases and usual.catalogue()[name].set == card.set
            entry = entry._replace(base=card.set if is_of_a_base else "")
            yield _Source(entry, [(name, _TITLE), (card.text, _TEXT), (card.type, _ASIDE)])


def _related(catalogue: Mapping[str, Card], kinds: Mapping[str, list[str]]) -> dict[str, set[str]]:
    """For a card or a kind, the others that a ruling on it also speaks to."""
    related = defaultdict(set)
    twins = defaultdict(set)
    for name, card in catalogue.items():
        twins[card.type, card.text].add(name)
        related[name] = twins[card.type, card.text]
    related = defaultdict(set, {name: set(same) for name, same in related.items()})
    for kind, members in kinds.items():
        for member in set(members) & set(catalogue):
            related[kind].add(member)
            related[member].add(kind)
    return related


def _read(
    source: _Source,
    phrases: Phrases,
    related: Mapping[str, set[str]],
    catalogue: Mapping[str, Card],
) -> tuple[Entry, dict[str, float]]:
    """The entry with what its words show, and how strongly it holds each term."""
    entry = source.entry
    read = [_terms(text, phrases) for text, _ in source.fields]
    asked = [_terms(text, phrases) for text in source.asked]
    if entry.kind == "card":
        read[1:] = [[term for term in terms if term[0] != CARD] for terms in read[1:]]
    strengths: dict[str, float] = defaultdict(float)
    # A long text holds many words by chance.
    brevity = min(1, (_USUAL_TERMS / len({*chain(*read), ""})) ** 0.25)
    for terms, (_, full) in zip(read, source.fields, strict=True):
        strength = full if full >= _NAME else full * brevity
        for term in terms:
            strengths[term] = max(strengths[term], strength)
    for term in chain(*asked):
        strengths[term] = max(strengths[term], _ASKED)
    if entry.kind != "card":
        for name, strength in [(t[1:], s) for t, s in strengths.items() if t[0] == CARD]:
            for other in sorted(related.get(name, ())):
                strengths[CARD + other] = max(strengths[CARD + other], strength * _RELATED)
    if entry.kind == "rule":
        for name in (name for name, card in catalogue.items() if entry.id in card.rules):
            strengths[CARD + name] = max(strengths[CARD + name], _ASIDE)
    told = [name for name in marked(CARD, list(chain(*read[:2]))) if name in catalogue]
    cards = list(dict.fromkeys([*told, *entry.cards]))
    about, headings = tuple(marked(CARD, read[0])), tuple(map(tuple, (read[0], *asked)))
    entry = entry._replace(cards=cards, about=about, headings=headings)
    return entry, strengths


def _with_edition(entry: Entry, catalogue: Mapping[str, Card], box: AskedBox) -> Entry:
    """The entry, with the title of its game and of any other sets that it needs."""
    base = entry.base if entry.kind == "ruling" else ""
    rules = rules_in(AskedBox(base or box.base), entry.game)
    usual = set(rules.familiar()) if not rules.has_usual_base else ()
    others = [name for name in entry.cards if entry.kind != "rule" and name not in usual]
    sets = dict.fromkeys(catalogue[name].set for name in others if name in catalogue)
    added = [
        rules.set_title(name) for name in sets if name in (*rules.expansions(True), *rules.bases)
    ]
    more = listed(added) or "expansions" * entry.expanded
    edition = rules.title + (f", with {more}" if more else "")
    bases = [name for name in sets if name in rules.bases]
    if not box.base and len(bases) == len(added) == 1:
        edition = rules_in(AskedBox(bases[0]), entry.game).title
    return entry._replace(edition=edition, expanded=bool(more))


def _weights(postings: Mapping[str, list[tuple[int, float]]]) -> dict[str, float]:
    """Each term's inverse frequency among the entries."""
    total = len({number for found in postings.values() for number, _ in found})
    return {
        term: round(math.log(1 + total / (2 + sum(strength for _, strength in found))), 3)
        for term, found in postings.items()
    }
