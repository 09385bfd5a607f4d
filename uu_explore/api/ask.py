"""Asking a question in one's own words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from uu_explore.api.cards import Sets, own_sets, split_sets
from uu_explore.api.listing import Listing
from uu_explore.asking.answering import reply_to
from uu_explore.asking.model import Hit, Reply
from uu_explore.cases.saving.link_format import is_link
from uu_explore.core.errors import InputError
from uu_explore.games.registry import DEFAULT_GAME, ruleset
from uu_explore.render.text.reply import reply_text


@dataclass(frozen=True, repr=False)
class Answers(Listing[Hit]):
    """What `ask` found. It is a sequence of its `hits`, best first, and false if it has none.

    >>> answers = uu.ask("can Gamercorn be destroyed")
    >>> len(answers), answers.notes[0]
    (0, 'Not covered: Gamercorn is a card of the promos...')
    """

    _reply: Reply

    @property
    def hits(self) -> tuple[Hit, ...]:
        """The rulings, rules and cards that were found, best first."""
        return self._reply.hits

    @property
    def notes(self) -> tuple[str, ...]:
        """What was not covered, not understood, or read as another word."""
        return self._reply.notes

    def as_json(self) -> dict[str, Any]:
        """What `uu-explore ask --json` prints."""
        return self._reply.as_json()

    def _items(self) -> Sequence[Hit]:
        return self.hits

    def __repr__(self) -> str:
        return reply_text(self._reply)

    def _repr_html_(self) -> str:
        from uu_explore.render.markup import themed
        from uu_explore.render.reply import reply_html

        return themed(reply_html(self._reply))


def ask(text: str, *, game: str | None = None, sets: Sets = (), base: str | None = None) -> Answers:
    """Answer a story or a question. The game is worked out unless it is given.

    The engine answers what can be read in full, and the card data answers questions of fact.
    Otherwise the rulings, rules and cards are searched. The cards of your own `sets` are known
    by their whole names. The `base` is worked out too, unless it is given.

    >>> uu.ask("I poisoned Di's rhinocorn and she neighed. Does it die?")[0].says
    'no'
    >>> uu.ask("can I nay a super neigh")[0].id
    'super-neigh-cannot-be-neighed'
    """
    if is_link(text):
        raise InputError("this is a link to a case. For its answer: uu.load_case(link).verdict()")
    opt_in = any(name in ruleset(DEFAULT_GAME).opt_in_sets for name in split_sets(sets)[0])
    return Answers(reply_to(text, game, own_sets(sets), base=base, opt_in=opt_in))
