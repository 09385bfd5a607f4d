"""Answering a question that names a user's own card, which no stored ruling can."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from uu_explore.asking.boxes import rules_in
from uu_explore.asking.index import DIAMOND, Index
from uu_explore.asking.model import Hit, Reply
from uu_explore.asking.reply import MOST_CARDS, WORDING, computed_hit, searched
from uu_explore.asking.search import search
from uu_explore.cases.custom_cards.sets import OwnSet, rules_with
from uu_explore.cases.reading.names import card_names
from uu_explore.core.ruleset import Card, Ruleset
from uu_explore.core.words import fold
from uu_explore.games.registry import DEFAULT_GAME, ruleset
from uu_explore.interactions.scenes import scenes_for

_WORD = re.compile(r"[^\W_]+")


def about_own_cards(
    own: Sequence[OwnSet], text: str, game: str, index: Index, scenes: bool
) -> Reply | None:
    """The reply if the text has the whole name of a card of `own`, sets that are `combined`."""
    own = tuple(own)
    names, rest = own_names(own, text)
    if not names or (game and not ruleset(game).takes_own_cards):
        return None
    others = searched(text, search(index, f"{rest} card", game or DIAMOND), index, scenes=False)
    cards = rules_with(DEFAULT_GAME, own).catalogue()
    named = [*names, *(name for name in others.named if name in cards)][:MOST_CARDS]
    of_diamond = (
        "diamond" in fold(text)
        or any(cards[name].set == "diamond" for name in named)
        or search(index, text, game).game == DIAMOND
    )
    rules = rules_in(index.box, DIAMOND if of_diamond else DEFAULT_GAME, own)
    played = _played_out(rules, named) if scenes and not others.not_covered else []
    hits = (*played, *(_card_hit(rules, cards[name]) for name in names))
    notes = others.notes if others.not_covered else ()
    return replace(others, game=rules.id, hits=hits, notes=notes, named=tuple(named))


def own_names(own: Sequence[OwnSet], text: str) -> tuple[list[str], str]:
    """The sets' cards that the text names, and the text without them."""
    if not own:
        return [], text
    mine = {face.name for each in own for face in each.faces}
    rest, found = _spaced(text), []
    # Longest first, with the usual cards too: “Poison” is not meant by “Unicorn Poison”.
    for name in sorted(card_names(rules_with(DEFAULT_GAME, tuple(own))).catalogue, key=len)[::-1]:
        phrase = _spaced(name).strip()
        pattern = rf"(?<= ){re.escape(phrase)}s?(?= )"
        if phrase in rest and re.search(pattern, rest):
            found += [name] * (name in mine)
            rest = re.sub(pattern, "" if name in mine else phrase.replace(" ", "_"), rest)
    return found, rest.replace("_", " ")


def _spaced(text: str) -> str:
    return f" {' '.join(_WORD.findall(fold(text)))} "


def _played_out(rules: Ruleset, named: Sequence[str]) -> list[Hit]:
    scenes = scenes_for(rules, named)
    if not scenes:
        return []
    apart = len(named) > 1 and not scenes[0].telling
    hit = computed_hit(scenes, named, named, rules.id, _edition(rules))
    texts = tuple((name, rules.catalogue()[name].text) for name in named)
    return [replace(hit, caveats=(WORDING["apart"],) * apart, texts=texts)]


def _card_hit(rules: Ruleset, card: Card) -> Hit:
    name = card.name
    return Hit("card", name, name, card.text, card.rules, (name,), rules.id, _edition(rules))


def _edition(rules: Ruleset) -> str:
    return f"{rules.title}, with your own cards"
