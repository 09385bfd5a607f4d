"""The first page, with its search box, and the index that the box searches."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from urllib.parse import urlencode

from uu_explore.asking.answering import LONGEST_SHORT, MAX_QUESTION
from uu_explore.asking.index import Index
from uu_explore.asking.ranking import TUNING
from uu_explore.asking.reply import WORDING
from uu_explore.asking.terms import ENDINGS, LONGEST_PHRASE
from uu_explore.render.citations import AUTHORITY_NAMES, BASIS
from uu_explore.render.markup import asset, page, tag
from uu_explore.render.site.links import address, bulleted, footer, navigation, to_app

SCRIPT = "search.js"

_TITLE = "Ask the referee"
_EXAMPLES = (
    "can I nay a super neigh",
    "do pandas count for tiny stable",
    "can I poison a diamond",
    "can you stack a +2",
)
_WITHOUT_AN_ENGINE = {
    "nothing": "We have no answer to that. Try other words, or browse the rules. On a computer, "
    "the builder (uu-explore app) works out any position.",
    "story": "This page only searches the stored rulings, and cannot work out a story. On a "
    "computer, uu-explore ask can.",
    "no engine": "We found no ruling on {} together. Each card's page shows what it triggers and "
    "blocks. On a computer, uu-explore ask plays them out.",
}
_BESIDE_THE_APP = {
    "nothing": "No stored ruling answers that. The app works out any position.",
    "story": "This page only searches the stored rulings. The app reads a story.",
    "no engine": "We found no ruling on {} together. The app plays them out.",
}


def front_page(index: Index, has_app: bool = False) -> str:
    games = {"": "Any game", **index.editions}
    form = tag(
        "form.search",
        tag(
            "input",
            type="search",
            name="q",
            maxlength=MAX_QUESTION,
            placeholder="Your question, in your own words",
            aria_label="Your question",
        ),
        tag(
            "select",
            (tag("option", title, value=game) for game, title in games.items()),
            name="game",
            aria_label="Game",
        ),
        tag("button", "Ask"),
        role="search",
        autocomplete="off",
    )
    examples = (tag("a", text, href=f"#{urlencode({'q': text})}") for text in _EXAMPLES)
    content = tag(
        "div.prose",
        tag("h3", _TITLE),
        tag("p.quiet", "For Unstable Unicorns, its Diamond Edition, and UNOcorns."),
        form,
        tag("noscript", tag("p", "Asking needs JavaScript. The links above work without it.")),
        to_app("Tell it to the app, which works out your own position", "") if has_app else None,
        tag("div.results", aria_live="polite"),
        tag("div.browse", tag("p.quiet", "For example:"), bulleted(examples)),
        tag("script", src=SCRIPT),
    )
    return page(_TITLE, content, styles=["site.css"], above=navigation(""), below=footer())


def search_script(index: Index, has_app: bool = False) -> str:
    wording = _BESIDE_THE_APP if has_app else _WITHOUT_AN_ENGINE
    return f"{stored_answers(index, wording, address)}\n{asset('site.js')}"


def stored_answers(
    index: Index, wording: Mapping[str, str], href: Callable[[str, str], str]
) -> str:
    """A plain script with its data inside, since a page opened from a file may fetch nothing.

    `href` gives the address of an entry, from its kind and id.
    """
    data = index.as_json()
    del data["opt_in_names"]
    data |= {
        "tuning": TUNING._asdict(),
        "endings": ENDINGS,
        "longest": LONGEST_PHRASE,
        "longest_short": LONGEST_SHORT,
        "wording": {**WORDING, **wording},
        "authorities": AUTHORITY_NAMES,
        "basis": BASIS,
    }
    for entry in data["entries"]:
        entry["href"] = href(entry["kind"], entry["id"])
        entry["authority"] = entry["basis"] or entry["authority"]
    written = json.dumps(data, separators=(",", ":"))
    return f"window.UU_INDEX = {written};\n{asset('ask.js')}\n{asset('hits.js')}"
