"""The referee's pages, and the trail of those that have been visited."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence

from uu_explore.games.registry import DEFAULT_GAME, GAMES

Page = tuple[str, ...]
"""`ask`, a game or "", and a question; `browse`, a game and a kind of entry; `card` or `rule`
and its name; or `case` and its number."""

_FIRST: dict[str, Page] = {"ask": ("ask", "", ""), "browse": ("browse", DEFAULT_GAME, "ruling")}
_LENGTH = 50


def place_of(page: Page) -> str:
    """The page as text. Asking again, or browsing on, makes no new step for the browser's Back."""
    kind, *rest = page
    return f"{kind}{'#' if kind in _FIRST else '/'}{json.dumps(rest)}"


def read_page(place: object) -> Page | None:
    """The page whose `place_of` this is; None if there is none."""
    try:
        kind, rest = re.split("[#/]", str(place), maxsplit=1)
        page = [kind, *json.loads(rest)]
    except (TypeError, ValueError):
        return None
    match page:
        case ["ask", game, str()] if game in ("", *GAMES):
            return tuple(page)
        case ["browse", game, "ruling" | "card" | "rule"] if game in GAMES:
            return tuple(page)
        case ["card" | "rule" | "case", str()]:
            return tuple(page)
    return None


class Trail:
    """`pages` ends with the one that is showing."""

    def __init__(self, pages: Sequence[Page] = ()) -> None:
        self.pages = list(pages) or [_FIRST["ask"]]
        self._latest = _FIRST | {page[0]: page for page in self.pages}

    @property
    def page(self) -> Page:
        return self.pages[-1]

    @property
    def can_go_back(self) -> bool:
        return len(self.pages) > 1

    @property
    def setting(self) -> str:
        """The kind of page from which the user went on to look up cards and rules."""
        kinds = (page[0] for page in reversed(self.pages))
        return next((kind for kind in kinds if kind not in ("card", "rule")), "")

    def latest(self, tab: str) -> Page:
        """The `ask` or `browse` page that was last shown."""
        return self._latest[tab]

    def visit(self, page: Page) -> None:
        """A new question, or another list to browse, takes the place of the last."""
        if page == self.page or (page[0] == self.page[0] and page[0] in _FIRST):
            self.pages.pop()
        self.pages = [*self.pages, page][-_LENGTH:]
        self._latest[page[0]] = page

    def back(self) -> None:
        if self.can_go_back:
            self.pages.pop()
            self.visit(self.page)

    def return_to(self, page: Page) -> None:
        """Follow the browser's Back or Forward."""
        if self.pages[-2:-1] == [page]:
            self.pages.pop()
        self.visit(page)

    def forget(self, page: Page) -> None:
        self.pages = [each for each in self.pages if each != page]
