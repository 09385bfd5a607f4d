"""Facts that are printed on cards or counted from a box: copies, types, sets and points."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from uu_explore.asking.facts.model import Fact, Setting, set_title
from uu_explore.asking.facts.nouns import TYPE_NAMES, Noun, noun_of, with_article
from uu_explore.asking.index import DIAMOND, UNICORNS, UNOCORNS
from uu_explore.core.ruleset import Card
from uu_explore.core.words import counted, listed, sentence
from uu_explore.games.unicorns.cards.model import Face
from uu_explore.games.unicorns.cards.read_sets import OPT_IN_SETS
from uu_explore.games.unicorns.ruleset import UnicornRules
from uu_explore.games.unocorns.cards import Card as PileCard

_MOST_LISTED = 6
_DECK = "the deck"
_OUTSIDE_THE_DECK = {"baby": "the Nursery", DIAMOND: "the Vault"}


def copies(setting: Setting, what: str, exist: str | None = None) -> Fact | None:
    """How many of a card, or of a kind, each box has. `exist` is a verb such as “are there”."""
    noun = noun_of(what, setting)
    if noun is None or (noun.name in ("card", "Unicorn") and not (setting.in_a_box or exist)):
        return None
    title = f"How many {noun.plural} are there?"
    if noun.family == UNOCORNS:
        counts = Counter({card.name: card.copies for card in noun.cards})
        answer = f"UNOcorns has {_number_of(noun, counts)}."
        return Fact(title, answer, UNOCORNS, ("uno-deck",), _few(noun.cards))
    boxes, catalogue = _boxes(noun, setting), setting.catalogue(UNICORNS)
    asked = _sets_asked(setting, boxes)
    counts = sum((boxes.get(name, Counter()) for name in asked), Counter[str]())
    opening = "with two players, " * (setting.players == 2) + listed(map(set_title, asked))
    verb = "has" if len(asked) == 1 else "have"
    answer = f"{sentence(opening)} {verb} {_by_zone(noun, counts, catalogue)}."
    if more := [f"{box.total()} in {set_title(n)}" for n, box in boxes.items() if n not in asked]:
        answer += f" Other sets have more: {listed(more)}."
    rules = ("two-players", "setup") if setting.players == 2 else ("setup",)
    shown = _few(catalogue[name] for name in counts)
    return Fact(title, answer, setting.game_of(UNICORNS), rules, shown)


def _by_zone(noun: Noun, counts: Counter[str], catalogue: Mapping[str, Card]) -> str:
    """How many there are, telling those of the deck from those that start elsewhere."""
    zones = Counter[str]()
    for name, number in counts.items():
        zones[_OUTSIDE_THE_DECK.get(catalogue[name].type, _DECK)] += number
    if len(zones) < 2:
        elsewhere = (f". They belong to {zone}, not the deck" for zone in zones if zone != _DECK)
        return _number_of(noun, counts) + "".join(elsewhere)
    (zone, number), *others = sorted(zones.items(), key=lambda pair: pair[0] != _DECK)
    rest = listed(f"{number} more in {zone}" for zone, number in others)
    return f"{counted(number, noun.name)} in {zone}, and {rest}"


def _boxes(noun: Noun, setting: Setting) -> dict[str, Counter[str]]:
    """The copies of these cards in each set that has any."""
    rules = setting.rules(UNICORNS)
    assert isinstance(rules, UnicornRules)
    faces = (card for card in noun.cards if isinstance(card, Face))
    wanted = {f.name for f in faces if not (setting.players == 2 and f.two_players == "leave out")}
    boxes = {}
    for name, box in sorted(rules.sets.items(), key=lambda pair: pair[0] != setting.base_set):
        if name in OPT_IN_SETS and not setting.index.box.opt_in:
            continue
        held = Counter({face.name: face.copies for face in box.faces}) + Counter(box.reprints)
        boxes[name] = Counter({card: number for card, number in held.items() if card in wanted})
    return {name: box for name, box in boxes.items() if box}


def _sets_asked(setting: Setting, boxes: Mapping[str, Counter[str]]) -> list[str]:
    """The sets that were named; with none, the game's own, or else the first with the card."""
    if setting.sets and not setting.adds_sets:
        return list(setting.sets)
    usual = [setting.base_set, *[DIAMOND] * (setting.game == DIAMOND)]
    if setting.sets or not boxes or not boxes.keys().isdisjoint(usual):
        return list(dict.fromkeys([*usual, *setting.sets]))
    return list(boxes)[:1]


def _number_of(noun: Noun, counts: Counter[str]) -> str:
    total = counts.total()
    if not noun.is_kind:
        return f"{total or 'no'} {'copy' if total == 1 else 'copies'} of {noun.name}"
    whole = counted(total, noun.name) if total else f"no {noun.plural}"
    if noun.name.isdecimal():
        whole = f"{total} cards with the number {noun.name}"
    if not 1 < len(counts) <= _MOST_LISTED:
        return whole
    return f"{whole}: {listed(f'{name} x{number}' for name, number in counts.most_common())}"


def _few(cards: Iterable[Card]) -> tuple[str, ...]:
    """The cards' names, unless there are too many to show with their texts."""
    names = tuple(card.name for card in cards)
    return names if len(names) <= _MOST_LISTED else ()


def _type_name(card: Card) -> str:
    if isinstance(card, Face):
        name = TYPE_NAMES.get(card.type, f"{card.type.title()} Unicorn")
        return f"{name}, which is an Instant" if card.type == "neigh" else name
    assert isinstance(card, PileCard)
    return f"{'number' if card.symbol.isdecimal() else 'action' if card.colour else 'wild'} card"


def _rule_of_types(noun: Noun) -> tuple[str, ...]:
    return ("card-types",) if noun.family == UNICORNS else ("uno-deck",)


def card_type(setting: Setting, what: str) -> Fact | None:
    noun = noun_of(what, setting)
    types = {_type_name(card) for card in noun.cards} if noun else ()
    if noun is None or len(types) != 1 or noun.tag not in ("", "neigh"):
        return None
    name = "Neigh" if noun.tag else noun.singular
    answer = f"{sentence(name)} is {with_article(*types)}."
    title, game = f"What type of card is {name}?", setting.game_of(noun.family)
    return Fact(title, answer, game, _rule_of_types(noun), _few(noun.cards))


def is_of_type(setting: Setting, what: str, kind: str) -> Fact | None:
    """Whether a card, or every card of a kind, is of a type."""
    wanted = noun_of(kind, setting)
    noun = wanted and noun_of(what, setting, wanted.family)
    if not wanted or not noun or not wanted.is_kind or "card" in (wanted.name, noun.name):
        return None
    are = {card in wanted.cards for card in noun.cards}
    if len(are) != 1 or (noun.family == UNICORNS and not wanted.tag):
        return None
    word, types = "Yes" if True in are else "No", {_type_name(card) for card in noun.cards}
    name = sentence(noun.singular)
    answer = f"{word}. {name} is {'' if True in are else 'not '}{wanted.singular}."
    if len(types) == 1 and not noun.tag and not min(types).startswith(wanted.name):
        answer += f" It is {with_article(*types)}."
    title, game = f"Is {noun.singular} {wanted.singular}?", setting.game_of(noun.family)
    return Fact(title, answer, game, _rule_of_types(noun), _few(noun.cards), word.lower())


def home_set(setting: Setting, what: str) -> Fact | None:
    noun = noun_of(what, setting)
    if noun is None or noun.is_kind:
        return None
    first, *more = _boxes(noun, replace(setting, players=None)) or [UNOCORNS]
    answer = f"{noun.name} is from {set_title(first)}."
    answer += f" There are more copies in {listed(map(set_title, more))}." if more else ""
    rule = "setup" if noun.family == UNICORNS else "uno-deck"
    title = f"Which set is {noun.name} from?"
    return Fact(title, answer, setting.game_of(noun.family), (rule,), (noun.name,))


def points(setting: Setting, what: str) -> Fact | None:
    noun = noun_of(what, setting, UNOCORNS)
    if noun is None:
        return None
    cards = [card for card in noun.cards if isinstance(card, PileCard)]
    values = {card.points for card in cards}
    if len(values) == 1:
        worth = counted(values.pop(), "point")
    elif all(card.symbol == str(card.points) for card in cards):
        worth = "its number"
    else:
        return None
    answer = f"{sentence(noun.singular)} is worth {worth}. That counts when the round is scored."
    title = f"How many points is {noun.singular} worth?"
    return Fact(title, answer, UNOCORNS, ("uno-score",), _few(cards))


def unicorn_count(setting: Setting, what: str) -> Fact | None:
    """How many Unicorns a card counts as."""
    noun = noun_of(what, setting, UNICORNS)
    faces = [card for card in noun.cards if isinstance(card, Face)] if noun else []
    counts = {
        next((s.number for s in face.statics if s.kind == "counts as"), int(face.unicorn))
        for face in faces
    }
    if noun is None or len(counts) != 1:
        return None
    answer = f"{sentence(noun.singular)} counts as {counted(counts.pop(), 'Unicorn')}."
    answer += " Other cards in its Stable can change that." * faces[0].unicorn
    title = f"How many Unicorns does {noun.singular} count as?"
    return Fact(title, answer, setting.game_of(UNICORNS), ("win",), _few(faces))
