"""Where each page of the site is. Other sites link to these addresses, so they never change."""

from __future__ import annotations

import re
from collections.abc import Iterable
from urllib.parse import urlencode

from markupsafe import Markup

from uu_explore.asking.index import Entry
from uu_explore.render.markup import Content, tag

UP = "../"
"""From any page but the first to the top of the site."""
APP = "app/"


def address(kind: str, id: str) -> str:
    """The path of a ruling's, rule's or card's page, from the top of the site."""
    slug = "-".join(re.findall(r"[a-z0-9]+", id.lower().replace("'", "")))
    return f"{kind}s/{slug}.html"


def link(entry: Entry) -> Markup:
    return tag("a", entry.title, href=UP + address(entry.kind, entry.id))


def to_app(words: str, top: str = UP, **opening: str) -> Markup:
    """A link to the app. `opening` is its fragment, which `screens/app.py` reads."""
    fragment = f"#{urlencode(opening)}" if opening else ""
    return tag("p", tag("a.to-app", words, href=f"{top}{APP}index.html{fragment}"))


def bulleted(items: Iterable[Content]) -> Markup:
    return tag("ul.list", (tag("li", item) for item in items))


def navigation(top: str = UP) -> Markup:
    """The links at the head of a page. `top` is the way from it to the top of the site."""
    pages = {"Ask": "", "Rulings": "rulings/", "Rules": "rules/", "Cards": "cards/"}
    links = (tag("a", name, href=f"{top}{folder}index.html") for name, folder in pages.items())
    return tag("div.root", tag("nav.nav", links))


def footer(*content: Content) -> Markup:
    notice = "Unofficial, and not endorsed by the games' publishers. Card text is in our own words."
    return tag("footer.root", content, tag("p.footer.quiet.small", notice))
