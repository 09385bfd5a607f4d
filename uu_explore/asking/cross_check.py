"""Holding the reader's answer to a short question against what the search makes of it.

The two fail on different questions, so where they differ no yes or no is given.
"""

from __future__ import annotations

import re
from itertools import chain

from uu_explore.asking.index import Index, family_of
from uu_explore.asking.model import Hit
from uu_explore.asking.ranking import TUNING, Match
from uu_explore.asking.reply import opening_word
from uu_explore.asking.search import SearchResult
from uu_explore.asking.terms import CARD, mentions, stem, words_in

_TURNS_IT_ROUND = re.compile(
    r"\b(?:not|no|never|(?:ca|wo|do|does|did|is|are|could|should|would)nt|cannot|safe|immune"
    r"|(?:protect|stop|block|prevent|surviv|sav|beat|keep|stay)\w*)\b"
)
"""With one of these, a question and a ruling's title can agree although their answers differ."""


def confirming_ruling(found: SearchResult, hit: Hit) -> str:
    """The id of a stored ruling that is the question that was read, put the same way round."""
    best = next((match for match in found.matches[:2] if match.entry.kind == "ruling"), None)
    if best is None or hit.caveats or hit.says is None or not _is_the_question(best):
        return ""
    return best.entry.id if opening_word(best.entry.answer) == hit.says else ""


def is_doubtful(hit: Hit, found: SearchResult, index: Index, tells: bool) -> bool:
    """Whether the reading leaves out a card, or a stored ruling fits better or says otherwise.

    `tells` is whether the question is about a real table.
    """
    family = found.reading.family
    if found.lacked or found.unknown_names or found.mixed:
        return True
    if family != family_of(hit.game):
        return bool(found.matches and found.matches[0].sure)
    told = f"{hit._told.verdict} {hit.reading}" if hit._told else ""
    stems = [stem(word) for word in words_in(told)]
    read = {each.term for each in mentions(stems, index.corpora[family].phrases)}
    read |= {CARD + name for name in hit.cards}
    read |= {CARD + kind for kind, cards in index.kinds.items() if set(cards) & set(hit.cards)}
    # A reading has “a seventh” as the Unicorn that follows six.
    left_out = {term for term in found.reading.terms if not (tells and term.isdecimal())} - read
    best = found.matches[0] if found.matches else None
    if hit.says is None and not tells:
        # Who, where and how many are about a table, and this one is made up.
        return best is not None
    if best is None or hit.caveats or not best.sure or best.missing or best.entry.kind != "ruling":
        named = " ".join(hit.cards)
        return any(term[0] == CARD and term[1:] not in named for term in left_out)
    if opening_word(best.entry.answer) == hit.says:
        return False
    fits_better = not best.extra and not left_out.isdisjoint(chain(*best.entry.headings))
    # The search cannot tell whose a card is, so on a real table the same words may rightly differ.
    return fits_better or (not tells and _contradicts(best, hit, found))


def _is_the_question(best: Match) -> bool:
    entry = best.entry
    fits = best.sure and best.score >= TUNING.exact and not (best.missing or best.extra)
    return fits and entry.kind == "ruling" and not entry.needs


def _contradicts(best: Match, hit: Hit, found: SearchResult) -> bool:
    worded = " ".join([*found.reading.words, *words_in(best.entry.title)])
    opposite = {opening_word(best.entry.answer), hit.says} == {"yes", "no"}
    return _is_the_question(best) and opposite and not _TURNS_IT_ROUND.search(worded)
