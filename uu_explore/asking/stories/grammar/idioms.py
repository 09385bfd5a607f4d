"""Putting roundabout turns of speech into plain ones."""

from __future__ import annotations

from collections.abc import Sequence

from uu_explore.asking.stories.grammar.nouns import Item, Noun


def plainly(items: Sequence[Item]) -> list[Item]:
    return _with_the_doer_first(_with_the_holder_first(list(items)))


def _with_the_doer_first(found: list[Item]) -> list[Item]:
    """“Can Yay be the card I sacrifice?” becomes “Can I sacrifice Yay?”"""
    for place in range(len(found) - 5):
        can, card, be, role, doer, verb = found[place : place + 6]
        is_a_role = isinstance(role, Noun) and role.value in ("card", "it") and "the" in role.mods
        is_done = isinstance(doer, Noun) and doer.is_person and verb.tag == "verb"
        if (can.value, card.tag, be.value) == ("can", "noun", "be") and is_a_role and is_done:
            return [*found[:place], can, doer, verb, card, *found[place + 6 :]]
    return found


def _with_the_holder_first(found: list[Item]) -> list[Item]:
    """“All I have left is my Baby” becomes “I have only my Baby”."""
    for place in range(len(found) - 4, -1, -1):
        lead, holder, has, *rest = found[place:]
        is_sole = isinstance(lead, Noun) and lead.mods & {"only", "all"} and not lead.is_person
        if not (is_sole and isinstance(holder, Noun) and holder.is_person and has.value == "have"):
            continue
        between = next(
            n for n, each in enumerate([*rest, holder]) if each.value not in ("left", "get")
        )
        copula, held = [*rest[between:], holder, holder][:2]
        if copula.value == "be" and isinstance(held, Noun) and held.sort == "card":
            held.mods.add("only")
            held.owner = None
            found[place:] = [holder, has, *rest[between + 1 :]]
    return found
