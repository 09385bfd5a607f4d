"""A question that was put to the referee: its answer, and the cases that the answer leads to."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup

from uu_explore.asking.answering import reply_to
from uu_explore.asking.model import Reply, told_of
from uu_explore.cases.custom_cards.sets import OwnSet
from uu_explore.cases.model import CaseFile
from uu_explore.cases.reading.reader import parse_case
from uu_explore.games.registry import DEFAULT_GAME
from uu_explore.screens.referee.ask_html import answer_page, followed
from uu_explore.screens.referee.builder import Builder
from uu_explore.screens.referee.sharing import case_of
from uu_explore.screens.referee.shelf import Shelf
from uu_explore.screens.screen import Handler, request


class Query(NamedTuple):
    """All that an answer depends on. An empty `game` or `base` is one that was not chosen."""

    text: str
    game: str
    own: tuple[OwnSet, ...]
    base: str
    opt_in: bool


class Ways(NamedTuple):
    """What the referee can do with a case."""

    look_up: Callable[[CaseFile], Builder]
    build: Callable[[CaseFile], None]
    share: Callable[[CaseFile], None]


class Asked(Handler):
    def __init__(self, query: Query, shelf: Shelf, ways: Ways) -> None:
        self.query = query
        self._shelf = shelf
        self._ways = ways
        self._settled: list[int] = []
        """The user's reply to each question that the answer to their story has asked back."""

    @cached_property
    def reply(self) -> Reply:
        text, game, own, base, opt_in = self.query
        return reply_to(text, game or None, own, base=base or None, opt_in=opt_in)

    def html(self) -> Markup:
        query = self.query
        return answer_page(self.reply, query.text, query.game, self._shelf.base, self._settled)

    @request(by_place=True)
    def settle(self, question: int, choice: int) -> None:
        """Reply to a question that the answer to a story asks back."""
        self._settled[question:] = [choice]

    @request(by_place=True)
    def scene(self, hit: int, scene: int) -> None:
        self._ways.look_up(parse_case(self.reply.hits[hit].scenes[scene].case))

    @request(by_place=True, changes=False)
    def share_hit(self, at: int) -> None:
        hit = followed(self.reply.hits[at], () if at else self._settled)[-1]
        self._ways.share(case_of(hit))

    @request(by_place=True)
    def step_story(self) -> None:
        if story := self._story():
            self._ways.look_up(story).open_case.step_from_the_start()

    @request(by_place=True)
    def build_story(self) -> None:
        if story := self._story():
            self._ways.build(story)

    def _story(self) -> CaseFile | None:
        """The story as it was read, with the user's replies to what it left out."""
        hits = self.reply.hits
        told = told_of(followed(hits[0], self._settled)[-1]) if hits else None
        return parse_case(told.case_as_read) if told else None

    @request()
    def build_asked(self) -> None:
        reply = self.reply
        if reply.unread and reply.unread.case:
            self._ways.build(parse_case(reply.unread.case))
        else:
            self._ways.build(self._shelf.new_case(reply.game or DEFAULT_GAME, reply.named))
