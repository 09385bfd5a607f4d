"""Every file of the site."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from markupsafe import Markup

from uu_explore.asking.index import Entry, Index
from uu_explore.asking.reply import hit_of
from uu_explore.cases.library import rulings
from uu_explore.cases.reading.reader import read_case_file
from uu_explore.cases.verdict import judge
from uu_explore.core.rules import rulebook
from uu_explore.games.registry import ruleset
from uu_explore.interactions.card_page import card_page
from uu_explore.render.card_page import card_page_html
from uu_explore.render.citations import (
    Changed,
    options_of_ruling,
    rule_as_played,
    rule_authorities,
    with_code,
)
from uu_explore.render.markup import Content, join, page, tag
from uu_explore.render.notebook import rule_article
from uu_explore.render.site.front import SCRIPT, front_page, search_script
from uu_explore.render.site.links import UP, address, bulleted, footer, link, navigation, to_app
from uu_explore.render.stepping.export import web_page
from uu_explore.render.stepping.story import default_story


def site_files(index: Index, has_app: bool = False) -> Iterator[tuple[str, str]]:
    """Each file's path within the site, and its text. With `has_app`, each page leads there."""
    yield "index.html", front_page(index, has_app)
    yield SCRIPT, search_script(index, has_app)
    yield ".nojekyll", ""
    for kind, title, group in (
        ("ruling", "Rulings", _topic),
        ("rule", "The rulebook", _topic),
        ("card", "Cards", _type),
    ):
        yield f"{kind}s/index.html", _listing(index, kind, title, group, has_app)
    writers = {"ruling": ruling_page, "rule": _rule_page, "card": _card_page}
    for entry in index.entries:
        onward = _opened_in_app(entry) if has_app else None
        yield address(entry.kind, entry.id), writers[entry.kind](entry, index, onward)


def _opened_in_app(entry: Entry) -> Markup:
    if entry.kind == "ruling":
        return to_app("Change this position", change=entry.id)
    if entry.kind == "card":
        return to_app("Open this card in the app", card=entry.id)
    return to_app("Open this rule in the app", rule=entry.id)


def _page(title: str, *content: Content) -> str:
    inner = tag("div.prose", content)
    return page(title, inner, styles=["site.css"], above=navigation(), below=footer())


def _topic(entry: Entry) -> str:
    section = rulebook()[entry.rules[0]].section
    return f"Expansions: {section.lower()}" if entry.expanded else section


def _type(entry: Entry) -> str:
    return entry.edition.rpartition(", with ")[2] if entry.expanded else entry.type.title()


def _listing(
    index: Index, kind: str, title: str, group: Callable[[Entry], str], has_app: bool
) -> str:
    """The page that lists every entry of a kind, by game and then by `group`."""
    parts: list[Content] = [tag("h3", title), to_app("Open the app") if has_app else None]
    for game, edition in index.editions.items():
        groups: dict[str, list[Entry]] = {}
        for entry in sorted(index.entries, key=lambda entry: entry.expanded):
            if (entry.kind, entry.game) == (kind, game):
                groups.setdefault(group(entry), []).append(entry)
        parts.append(tag("h4", edition, id=game))
        for name, entries in groups.items():
            summary = tag("summary", name, " ", tag("span.quiet.small", f"({len(entries)})"))
            parts.append(tag("details", summary, bulleted(map(_line, entries))))
    return _page(title, parts)


def _line(entry: Entry) -> Markup:
    if entry.kind == "ruling":
        return link(entry)
    said = rulebook()[entry.id].summary if entry.kind == "rule" else entry.answer
    return join(link(entry), ": ", said)


def _rule_line(rule: Entry, changed: Changed) -> Markup:
    said = with_code(rule_as_played(rule.id, changed))
    return join(link(rule), ": ", said, " ", rule_authorities(rule.id, changed))


def _headed(heading: str, lines: Sequence[Content]) -> Content:
    """A list under a heading; nothing if the list is empty."""
    return [tag("h4", heading), bulleted(lines)] if lines else None


def ruling_page(entry: Entry, index: Index, onward: Content = None) -> str:
    hit = hit_of(entry, index)
    rules = [index.entry("rule", rule) for rule in entry.rules]
    disputes = (
        tag("p.small", tag("span.badge.disputed", "disputed"), " ", with_code(d))
        for d in hit.disputed
    )
    path = rulings()[entry.id]
    source = tag("pre.small.wrapped", path.read_text(encoding="utf-8"))
    more = tag(
        "div.prose",
        _headed("The cards", [_line(index.entry("card", name)) for name in entry.cards]),
        _headed("The rules", [_rule_line(rule, options_of_ruling(entry.id)) for rule in rules]),
        disputes,
        tag("details", tag("summary", "As a case file"), source),
    )
    edition = tag("p.small", tag("span.badge", hit.edition), " ", " ".join(hit.caveats))
    above = navigation(), tag("div.root", edition, onward)
    story = default_story(judge(read_case_file(path)))
    return web_page(story, with_case=False, styles=["site.css"], above=above, below=footer(more))


def _rule_page(entry: Entry, index: Index, onward: Content) -> str:
    cited = [e for e in index.entries if e.kind == "ruling" and entry.id in e.rules]
    edition = tag("p.small", tag("span.badge", entry.edition))
    article = rule_article(rulebook()[entry.id])
    return _page(entry.title, edition, article, onward, _headed("Rulings", [*map(link, cited)]))


def _card_page(entry: Entry, index: Index, onward: Content) -> str:
    def href(kind: str, id: str) -> str | None:
        return None if index.number(kind, id) is None else UP + address(kind, id)

    rules = ruleset(entry.game)
    content = card_page_html(card_page(rules.catalogue()[entry.id], rules), href)
    return _page(entry.title, onward, content)
