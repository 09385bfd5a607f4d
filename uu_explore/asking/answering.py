"""Choosing what answers a question: the card data, the story reader, or the search."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from uu_explore.asking.boxes import (
    USUAL_BASE,
    base_of,
    names_an_opt_in_card,
    rules_in,
    without_its_box,
)
from uu_explore.asking.cross_check import confirming_ruling, is_doubtful
from uu_explore.asking.index import AskedBox, Index
from uu_explore.asking.model import Hit, Reply, Unread, told_of
from uu_explore.asking.nearest import nearest
from uu_explore.asking.ranking import TUNING
from uu_explore.asking.reply import WORDING, game_id, searched
from uu_explore.asking.search import SearchResult, search
from uu_explore.asking.store import current_index
from uu_explore.asking.terms import words_in
from uu_explore.cases.house import BASE, saved_rules
from uu_explore.core.document import node_of
from uu_explore.core.errors import InputError
from uu_explore.core.words import listed
from uu_explore.games.registry import DEFAULT_GAME, ruleset

# The engine is slow to import, so whatever needs it is imported where it is used.
if TYPE_CHECKING:
    from uu_explore.asking.stories.answer import StoryAnswer
    from uu_explore.cases.custom_cards.sets import OwnSet

MAX_QUESTION = 1000
_FEWEST_TO_READ = 3
"""Fewer words than this are keywords."""
LONGEST_SHORT = 18
"""Up to this many words, the search understands a question about as well as the reader does."""
_TWO_SENTENCES = re.compile(r"\w+ \w+ \w+[.!]+\s+\w")
_PEOPLE = frozenset(words_in("I I'm I've me my mine we our he him his she her they their"))
_NAME = re.compile(r"\w['’]s\b|\b[A-Z][a-z]+ (?:has|had|[a-z]+ed|plays)\b")
_MOST_WORDS_SHOWN = 6
_CARD_WORDS = ("card", "play", "turn", "pile", "win")
"""Everyday words, which say little until several come together."""
_BESIDE_AN_ANSWER = 2
"""How many stored hits follow an answer that was worked out."""


@dataclass(frozen=True)
class _Question:
    text: str
    game: str
    """Empty unless the user named one."""
    own: tuple[OwnSet, ...]
    index: Index
    found: SearchResult
    is_box_told: bool

    @property
    def is_short(self) -> bool:
        return len(self.found.reading.words) <= LONGEST_SHORT

    @property
    def is_of_a_game(self) -> bool:
        """Whether it names a card, or has several words that belong to card games."""
        terms = set(self.found.reading.terms)
        ours = terms & {*self.index.jargon, *([] if self.is_short else _CARD_WORDS)}
        return bool(self.found.reading.cards) or len(ours) > 1

    def tells(self, story: StoryAnswer) -> bool:
        """Whether it is about a real table, so that a made-up one would mislead."""
        has_people = not _PEOPLE.isdisjoint(self.found.reading.words) or _NAME.search(self.text)
        return bool((story.is_story and has_people) or _TWO_SENTENCES.search(self.text))

    def about_own_cards(self, scenes: bool = False) -> Reply | None:
        if not self.own:
            return None
        from uu_explore.asking.custom_cards import about_own_cards

        return about_own_cards(self.own, self.text, self.game, self.index, scenes)

    def searched(self, scenes: bool = False) -> Reply:
        return self.about_own_cards(scenes) or searched(self.text, self.found, self.index, scenes)

    def nearest(self) -> Reply:
        """As `searched`, but ranked as a story, and never with nothing to show."""
        return replace(self, found=nearest(self.index, self.text, self.found)).searched()


def reply_to(
    text: str,
    game: str | None = None,
    own: Sequence[OwnSet] = (),
    keep: bool = False,
    base: str | None = None,
    opt_in: bool = False,
) -> Reply:
    """Answer a question. With `keep`, the index is stored on disk for the next command."""
    if not isinstance(text, str) or not text.strip():
        raise InputError("ask a question in words, such as: can I neigh a super neigh")
    if len(text) > MAX_QUESTION:
        raise InputError(f"the question is over the limit of {MAX_QUESTION:,} characters.")
    index = current_index(keep)
    text, game = text.strip(), game_id(game, index)
    if own:
        from uu_explore.cases.custom_cards.sets import combined

        own = combined(own)
    rest, bases, opts_in = without_its_box(text)
    titled = next((each for each in index.entries if each.title == text), None)
    if len(bases) > 1 or titled or not words_in(rest):
        # It is about the boxes themselves.
        rest, bases = text, [titled.base] if titled and titled.base else []
    opt_in = opt_in or opts_in or names_an_opt_in_card(rest, index)
    told = next(iter(bases), "") or _base_id(base, game)
    found = search(index, rest, game)
    of_its_cards = "" if own and _are_own(found, own) else base_of(found.reading.cards, index)
    chosen = told or of_its_cards or _saved_base(found.game)
    box = AskedBox("" if chosen == USUAL_BASE else chosen, opt_in)
    if box != index.box:
        index = current_index(keep, box)
        found = search(index, rest, game)
    question = _Question(rest, game, tuple(own), index, found, is_box_told=bool(chosen))
    reply = _looked_up(question) or _fact(question) or _read(question)
    hits = (
        replace(hit, title=" ".join(text.split())) if told_of(hit) else hit for hit in reply.hits
    )
    return replace(reply, question=text, hits=tuple(hits))


def _base_id(base: str | None, game: str) -> str:
    if base is None:
        return ""
    from uu_explore.cases.reading.options import read_base

    return read_base(node_of(base), ruleset(game or DEFAULT_GAME)).base


def _saved_base(game: str) -> str:
    return str(saved_rules().get(game or DEFAULT_GAME, {}).get(BASE, ""))


def _are_own(found: SearchResult, own: Sequence[OwnSet]) -> bool:
    return any(face.name in found.reading.cards for each in own for face in each.faces)


def _looked_up(question: _Question) -> Reply | None:
    """The reply to keywords, or to a ruling's own title if no house rule bears on it."""
    words, matches = question.found.reading.words, question.found.matches
    if len(words) < _FEWEST_TO_READ:
        return question.searched(scenes=True)
    if matches and matches[0].entry.kind == "ruling" and words_in(matches[0].entry.title) == words:
        reply = question.searched()
        return None if reply.hits[0].caveats and not matches[0].entry.needs else reply
    return None


def _fact(question: _Question) -> Reply | None:
    from uu_explore.asking.facts.questions import fact_hit

    spellings = (words_in(question.text), question.found.reading.words)
    hit = fact_hit(spellings, question.game, question.index, question.own)
    return _led_by(hit, question.searched()) if hit else None


def _read(question: _Question) -> Reply:
    from uu_explore.asking.stories.reader import read_story
    from uu_explore.asking.story_hits import unread

    story = read_story(question.text, question.game or None, question.own, box=question.index.box)
    if story.answered:
        reply = _answered(question, story)
        is_shown = reply.hits and reply.hits[0].says == story.says and not question.is_box_told
        notes = _on_other_printings(question, story) if is_shown else ()
        return replace(reply, notes=(*reply.notes, *notes))
    found = question.found
    tells = question.tells(story)
    if question.is_short:
        is_exact = bool(found.matches) and found.matches[0].score >= TUNING.exact
        if not tells or is_exact or found.mixed or not question.is_of_a_game:
            return question.searched(scenes=not tells)
    elif not question.is_of_a_game:
        return question.searched()
    is_sure = question.is_short and bool(found.matches) and found.matches[0].sure
    stored = question.searched() if is_sure else question.nearest()
    return _declined(unread(story, stored.named, question.index, question.own), stored)


def _on_other_printings(question: _Question, story: StoryAnswer) -> Iterator[str]:
    """What the answer would be in another box, if a card's other printing would change it."""
    from uu_explore.asking.stories.reader import read_story

    box = question.index.box
    rules = rules_in(box, story.game, question.own)
    twice = {name: printings for name in story.cards if (printings := rules.printings(name))}
    if not twice:
        return
    first = next(iter(twice))
    used = next(it for it in twice[first] if it.card.text == rules.catalogue()[first].text)
    for other in (it for it in twice[first] if it is not used):
        elsewhere = box._replace(base="" if other.base == USUAL_BASE else other.base)
        found = read_story(question.text, story.game, question.own, box=elsewhere)
        if found.answered and found.cards == story.cards and _differs(found, story):
            has = f"{listed(twice)} {'has' if len(twice) == 1 else 'have'}"
            yield WORDING["other printing"].format(has, used.title, other.title, found.answer)


def _differs(one: StoryAnswer, other: StoryAnswer) -> bool:
    return one.says != other.says if one.says or other.says else one.answer != other.answer


def _answered(question: _Question, story: StoryAnswer) -> Reply:
    from uu_explore.asking.story_hits import story_hit

    found, index = question.found, question.index
    hit = story_hit(story, " ".join(question.text.split()), index, question.own)
    stored = question.searched()
    if not question.is_short or question.about_own_cards():
        return _led_by(hit, stored)
    if story.general and (ruling := confirming_ruling(found, hit)):
        first, *others = sorted(
            stored.hits, key=lambda each: (each.kind, each.id) != ("ruling", ruling)
        )
        return replace(stored, hits=(replace(first, says=hit.says), *others))
    if is_doubtful(hit, found, index, tells := question.tells(story)):
        return _as_the_nearest(stored) if tells else question.searched(scenes=True)
    return _led_by(hit, stored)


def _led_by(hit: Hit, stored: Reply) -> Reply:
    """The answer, and after it the stored hits that fit well; for a fact, those on its rule."""
    related = [
        each
        for each in stored.hits
        if (each.kind, each.id) != (hit.kind, hit.id)
        and each.kind != "card"
        and not each.caveats
        and (hit._told or not set(each.rules).isdisjoint(hit.rules))
    ]
    return Reply(stored.question, hit.game, (hit, *related[:_BESIDE_AN_ANSWER]), (), hit.cards)


def _declined(story: Unread, stored: Reply) -> Reply:
    """Stored hits, none of which may pass for the answer to the story."""
    if stored.not_covered:
        return stored
    words = [f"“{each}”" for each in story.words[:_MOST_WORDS_SHOWN]]
    words += ["more"] * (len(story.words) > _MOST_WORDS_SHOWN)
    why = WORDING["unplaced"].format(listed(words)) if words else WORDING["unread"]
    notes = (why, *(note for note in stored.notes if note != WORDING["nothing"]))
    return replace(_as_the_nearest(stored), notes=notes, unread=story)


def _as_the_nearest(stored: Reply) -> Reply:
    """The search goes by words, and cannot tell who holds a card or does a deed."""
    hits = tuple(
        replace(hit, caveats=tuple(dict.fromkeys((*hit.caveats, WORDING["loose"]))), says=None)
        for hit in stored.hits
    )
    return replace(stored, hits=hits)
