"""Building HTML in which users' text stays text, and the theme and page around it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TypeAlias

from markupsafe import Markup, escape

Content: TypeAlias = "str | Iterable[Content] | None"

_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_VOID = ("img", "input", "link", "meta")
_FOLLOW_THE_SYSTEM_THEME = Markup(
    'document.body.classList.toggle("uu-dark", matchMedia("(prefers-color-scheme: dark)").matches)'
)


def printable(text: str) -> str:
    """The text without the characters that XML forbids."""
    return _UNPRINTABLE.sub(" ", text)


def join(*content: Content) -> Markup:
    """Plain strings are escaped, `Markup` is kept, and None is left out."""
    return Markup("".join(escape(c) if isinstance(c, str) else join(*c) for c in content if c))


def tag(selector: str, /, *content: Content, **attributes: object) -> Markup:
    """An element: `tag("p.note.quiet", ..., data_step=3)`. Each class gets the prefix `uu-`."""
    name, *classes = selector.split(".")
    attributes["class"] = " ".join(f"uu-{each}" for each in classes if each) or None
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    closing = "" if name in _VOID else f"{join(*content)}</{name}>"
    return Markup(f"<{name}{written}>{closing}")


def unstyled(text: str) -> Markup:
    """Words or punctuation that show only where our styles are stripped, and stand in for them."""
    return tag("span.unstyled", text)


def badge(words: str, look: str = "", **attributes: object) -> Markup:
    """A small label, which is in brackets where there are no styles. `look` is a class."""
    return tag(f"span.badge.{look}", unstyled("("), words, unstyled(")"), **attributes)


@cache
def asset(name: str) -> Markup:
    """One of our own style sheets or scripts."""
    return Markup((Path(__file__).parent / "assets" / name).read_text(encoding="utf-8"))


@cache
def palette() -> dict[str, str]:
    """The light theme's colours by name, for drawings that cannot use its style sheet."""
    light = str(asset("theme.css")).partition("}")[0]
    return dict(re.findall(r"--uu-([\w-]+): (#\w{6});", light))


def themed(*content: Content) -> Markup:
    """A fragment that carries the theme with it, as a notebook's output must."""
    return tag("div.root", tag("style", asset("theme.css")), content)


def page(
    title: str,
    *content: Content,
    styles: Iterable[str] = (),
    script: str = "",
    above: Content = None,
    below: Content = None,
) -> str:
    """A whole page that needs no other file. `styles` name assets; `script` must be ours."""
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        tag("style", map(asset, ("theme.css", *styles, "touch.css"))),
    )
    body = tag(
        "body.page",
        tag("script", _FOLLOW_THE_SYSTEM_THEME),
        above,
        tag("main.root", content),
        below,
        script and tag("script", Markup(script), type="module"),
    )
    return f"<!doctype html>\n{tag('html', head, body, lang='en')}\n"
