"""Citing a rule with who says so. Under an option that changes the rule, that is someone else."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from uu_explore.cases.house import setting
from uu_explore.cases.library import rulings
from uu_explore.cases.reading.reader import parse_case, read_case_file
from uu_explore.core.machine import Machine
from uu_explore.core.rules import AUTHORITIES, rulebook
from uu_explore.core.words import counted
from uu_explore.explain.authorities import (
    ALSO_CHANGES,
    OTHER_AUTHORITIES,
    authority_of,
    rules_changed_by,
    weakest,
)
from uu_explore.games.registry import ruleset
from uu_explore.render.markup import badge, join, tag

AUTHORITY_NAMES = {
    "printed": "printed rule",
    "publisher": "publisher's FAQ",
    "wiki": "wiki",
    "ours": "our ruling",
    "literal": "guide, read literally",
    "superseded": "earlier ruling",
    "house": "house rule",
}
"""The words on each badge."""

BASIS = {
    "printed": "Our reading of a printed rule.",
    "publisher": "Our reading of the publisher's FAQ, which need not cover this very position.",
    "wiki": "Our reading of the game's wiki, which is not the publisher's word.",
    "ours": "The sources do not settle this point, so the ruling is ours.",
    "literal": "This reads the guide literally, although a later source says otherwise.",
    "superseded": "This follows an earlier ruling, which has since been replaced.",
    "house": "This is under a house rule, which no source gives.",
}
"""What a ruling rests on, by its authority."""


class ChangedOption(NamedTuple):
    """An option that is not at its default."""

    setting: str
    """As a case writes it: `stacking: true`."""
    rules: tuple[str, ...]
    """The ids of the rules that it changes."""
    authority: str
    """Who stands behind this value: a key of `AUTHORITY_NAMES`."""
    says: str
    """What it does, in a sentence. Empty for an option that takes a number."""

    def __str__(self) -> str:
        return f"{self.setting} ({AUTHORITY_NAMES[self.authority]})"


Changed = Sequence[ChangedOption]


def changed_options(machine: Machine) -> tuple[ChangedOption, ...]:
    """The options of a `case.start` or a `line.machine` that are not at their defaults."""
    rules = ruleset(machine.table_now().game)
    usual, found = rules.usual_options(len(machine.players)), []
    for name, option in rules.options.items():
        value = machine.given_options.get(name)
        if value is not None and value != usual[name]:
            changes = rules_changed_by(name, option)
            authority, says = authority_of(name, option, value)
            found.append(ChangedOption(setting(name, value), changes, authority, says))
    return tuple(found)


@cache
def options_of_ruling(ruling_id: str) -> tuple[ChangedOption, ...]:
    """The changed options of a ruling in the library; none for any other id."""
    path = rulings().get(ruling_id)
    if path is None or "options:" not in path.read_text(encoding="utf-8"):
        return ()
    return changed_options(read_case_file(path).start)


def options_of_case(text: str) -> tuple[ChangedOption, ...]:
    """The changed options of a case whose text has every option written in."""
    return changed_options(parse_case(text, house={}).start)


def ruling_authority(stated: str, changed: Changed) -> str:
    """The authority that a case states, unless one of its options has a weaker one."""
    return stated and weakest(stated, *(each.authority for each in changed))


def has_options(rule_id: str) -> bool:
    """Whether any option changes this rule."""
    entry = rulebook().get(rule_id)
    return bool(entry and entry.options) or any(rule_id in also for also in ALSO_CHANGES.values())


def changes_to(rule_id: str, changed: Changed) -> list[ChangedOption]:
    return [each for each in changed if rule_id in each.rules]


def authority_badge(authority: str) -> Markup:
    meaning = (AUTHORITIES | OTHER_AUTHORITIES)[authority]
    return badge(AUTHORITY_NAMES[authority], authority, title=meaning)


def rule_authorities(rule_id: str, changed: Changed = ()) -> Markup:
    """The badge of whoever stands behind the rule as it is being played."""
    entry = rulebook().get(rule_id)
    chosen = dict.fromkeys(each.authority for each in changes_to(rule_id, changed))
    return Markup(" ").join(map(authority_badge, chosen or ([entry.authority] if entry else [])))


def rule_badge(rule_id: str, changed: Changed = ()) -> Markup:
    """A rule's id and its badge. `changed` are the options in force, from `changed_options`."""
    return join(tag("code", rule_id), " ", rule_authorities(rule_id, changed))


def rule_note(rule_id: str, changed: Changed = ()) -> Markup:
    """A rule in one sentence, with who says so, and the rest folded away."""
    entry = rulebook().get(rule_id)
    if entry is None:
        return tag("div.rule", rule_badge(rule_id))
    changes = changes_to(rule_id, changed)
    partly_ours = entry.authority != "ours" and ("ours" in entry.also or entry.fine_points)
    marks = {"ours": partly_ours and not changes and "details ours"}
    marks["disputed"] = entry.disputed and "disputed"
    usually = ", as usually played" * bool(changes)
    return tag(
        "div.rule",
        tag(
            "p",
            with_code(rule_as_played(rule_id, changes)),
            " ",
            rule_authorities(rule_id, changes),
            (join(" ", badge(words, look)) for look, words in marks.items() if words),
        ),
        tag(
            "details",
            tag("summary", "The whole rule, ", tag("code", rule_id), usually),
            rule_details(rule_id),
        ),
    )


def rests_on(rule_ids: Sequence[str], changed: Changed = ()) -> Markup:
    """A title for some rules that are folded away, with a badge for each reason to doubt them."""
    book = rulebook()
    rules = [book[rule] for rule in rule_ids if rule in book]
    ours = sum(rule.authority == "ours" for rule in rules)
    changes = (each for rule in rule_ids for each in changes_to(rule, changed))
    marks = (
        authority_badge("house") if any(each.authority == "house" for each in changes) else None,
        badge(f"{ours} ours", "ours") if ours else None,
        badge("parts disputed", "disputed") if any(rule.disputed for rule in rules) else None,
    )
    count = counted(len(rule_ids), "rule")
    return join(f"It rests on {count}", (join(" ", mark) for mark in marks if mark))


def rule_line(rule_id: str, changed: Changed = ()) -> str:
    """What `rule_note` says, as one line of text."""
    changes = changes_to(rule_id, changed)
    who = [each.authority for each in changes] or [rulebook()[rule_id].authority]
    names = "; ".join(AUTHORITY_NAMES[each] for each in dict.fromkeys(who))
    return f"{rule_id} ({names}): {rule_as_played(rule_id, changes)}"


def rule_as_played(rule_id: str, changed: Changed) -> str:
    """A rule's summary, after what any of the `changed` options does to it."""
    summary, changes = rulebook()[rule_id].summary, changes_to(rule_id, changed)
    if not changes:
        return summary
    played = (f"Played with `{each.setting}`. {each.says}".strip() for each in changes)
    return f"{' '.join(played)} The usual rule: {summary}"


def rule_details(rule_id: str) -> Markup:
    """A rule's full text, its fine points, any dispute, and its options."""
    entry = rulebook()[rule_id]
    parts = [*entry.also.items(), *(("ours", point) for point in entry.fine_points)]
    return join(
        tag("p", with_code(entry.text)),
        (tag("p", authority_badge(who), " ", with_code(part)) for who, part in parts),
        entry.disputed and tag("p", badge("disputed", "disputed"), " ", with_code(entry.disputed)),
        (
            tag("p", "Option ", tag("code", name), ": ", with_code(to))
            for name, to in entry.options.items()
        ),
    )


def options_html(changed: Changed) -> Markup | None:
    """A line that names each changed option, and who stands behind it."""
    if not changed:
        return None
    named = (join(tag("code", o.setting), " ", authority_badge(o.authority)) for o in changed)
    return tag("p.small.in-play", "Played with ", Markup(", ").join(named))


def options_line(changed: Changed) -> str:
    """What `options_html` says, as text; with no changed option, that there is none."""
    if not changed:
        return "Played with the default rules."
    return f"Played with {', '.join(map(str, changed))}."


def with_code(text: str) -> Markup:
    """The rulebook's text, with what it puts in backticks drawn as code."""
    parts = re.split(r"`([^`]+)`", text)
    return join(tag("code", part) if at % 2 else part for at, part in enumerate(parts))


def source_link(source: str, words: str = "") -> Markup:
    """A link, if the source is a web address; else just its words."""
    if source.startswith(("https://", "http://")) and " " not in source:
        return tag("a", words or source, href=source, target="_blank", rel="noopener noreferrer")
    return join(f"{words}: {source}" if words else source)
