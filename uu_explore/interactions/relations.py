"""How one card triggers or blocks another, worked out from what the two do.

Each table is keyed by a word of the card language. A word that is in none adds no relation.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from uu_explore.core.ruleset import Card
from uu_explore.games.unicorns.cards.clause_words import noun_for, one_of_kind
from uu_explore.games.unicorns.cards.english import immunity_words
from uu_explore.games.unicorns.cards.filters import is_dealt
from uu_explore.games.unicorns.cards.model import (
    EACH,
    EACH_OTHER,
    GROUPS,
    THIS_CARD,
    Ability,
    Act,
    Face,
    Static,
    acts_in,
    acts_of,
)
from uu_explore.games.unicorns.cards.verbs import YOUR_STABLE
from uu_explore.games.unicorns.cards.vocabulary import PARTICIPLES
from uu_explore.games.unicorns.state.queries import stops
from uu_explore.games.unocorns.cards import Card as UnoCard
from uu_explore.interactions.reach import (
    are_unicorns,
    can_target,
    events_of,
    hand_changes,
    is_of,
    reaches,
    threatens,
    touches,
)

TRIGGERS, BLOCKS = "triggers", "blocks"


class Relation(NamedTuple):
    source: str
    kind: str
    """`triggers` or `blocks`."""
    target: str
    how: str
    """Worded without either card, so that it can head a group of them."""


def relations(source: Card, target: Card) -> Iterator[Relation]:
    """What one card can do to another of its game."""
    if isinstance(source, UnoCard) and isinstance(target, UnoCard):
        yield from (
            Relation(source.name, BLOCKS, target.name, how) for how in _uno_blocks(source, target)
        )
    if not (isinstance(source, Face) and isinstance(target, Face)):
        return
    triggers = (
        how
        for ability in target.abilities
        if ability.when in _TRIGGERED_BY
        for how in _TRIGGERED_BY[ability.when](source, target, ability)
    )
    for kind, hows in ((TRIGGERS, triggers), (BLOCKS, _blocks(source, target))):
        yield from (Relation(source.name, kind, target.name, how) for how in dict.fromkeys(hows))


def effect_triggers(source: Face, target: Face) -> bool:
    """Whether an effect of one card can trigger another: not just its being played or entering."""
    for ability in target.abilities:
        if (ways := _TRIGGERED_BY.get(ability.when)) and (hows := {*ways(source, target, ability)}):
            idle = replace(source, abilities=())
            if ability.threshold or hows.difference(ways(idle, target, ability)):
                return True
    return False


def may_repeat_itself(face: Face) -> bool:
    """Whether one copy of a card could set itself off again."""
    return any(each.threshold for each in face.abilities) or any(
        each.when != "self" or any(act.cards.this for act in _acts_causing(face, each.events))
        for each in face.abilities
        if each.when in _TRIGGERED_BY and any(_acts_causing(face, each.events))
    )


def _uno_blocks(source: UnoCard, target: UnoCard) -> Iterator[str]:
    if source.colour and target.restricted:
        yield "holding the current colour makes that play a bluff"
    if source.effect == "foreheads":
        yield "a player must first guess the colour of a forehead card"


def _blocks(source: Face, target: Face) -> Iterator[str]:
    for static in source.statics:
        if static.kind in _STOPPED_BY_STATIC:
            yield from _STOPPED_BY_STATIC[static.kind](source, target, static)
    for ability in source.abilities:
        if ability.when in _STOPPED_BY_ABILITY:
            yield from _STOPPED_BY_ABILITY[ability.when](source, target, ability)
    for act in acts_of(target):
        if act.verb in source.kind.never and can_target(act, source):
            yield f"a {source.type.title()} Unicorn is never {PARTICIPLES[act.verb]}"


def _by_verb(act: Act) -> str:
    return "by fetching" if act.verb == "search for" else f"by {act.verb.removesuffix('e')}ing"


def _acts_causing(face: Face, events: tuple[str, ...]) -> Iterator[Act]:
    return (act for act in acts_of(face) if not events_of(act).isdisjoint(events))


def _by_moving_it(source: Face, target: Face, ability: Ability) -> Iterator[str]:
    for act in _acts_causing(source, ability.events):
        if reaches(source, act, target):
            yield f"{_by_verb(act)} it"


def _by_watched_event(source: Face, target: Face, ability: Ability) -> Iterator[str]:
    if "magic" in ability.events and "magic" in source.tags:
        yield "by being played as a Magic card"
    lowers = any(each.kind == "hand limit" and each.number < 0 for each in source.statics)
    if "discard" in ability.events and lowers:
        yield "by lowering the hand limit"
    kinds = GROUPS.get(ability.among, ())
    if "enter" in ability.events and is_of(source, kinds):
        yield f"by entering as {one_of_kind(kinds)}"
    for act in _acts_causing(source, ability.events):
        if act.verb in ("draw", "discard"):
            yield f"by {act.verb}ing"
        elif touches(source, act, kinds):
            yield f"{_by_verb(act)} {one_of_kind(kinds)}"


def _by_a_deed(source: Face, target: Face, ability: Ability) -> Iterator[str]:
    played = is_dealt(source)
    if "neigh" in ability.events and source.type == "neigh":
        yield "by being played as a Neigh"
    if "play" in ability.events and played and _is_of_kind(source, ability.kinds):
        yield f"by being played as {one_of_kind(ability.kinds)}"
    for act in _acts_causing(source, ability.events):
        if touches(source, act, ability.kinds):
            yield f"{_by_verb(act)} {one_of_kind(ability.kinds)}"


def _is_of_kind(face: Face, kinds: tuple[str, ...]) -> bool:
    return not kinds or is_of(face, kinds)


def _mutes(source: Face, target: Face, static: Static) -> Iterator[str]:
    if is_of(target, GROUPS[static.subject]) and target.abilities:
        yield "by switching off its triggers"


def _by_changing_a_count(source: Face, target: Face, ability: Ability) -> Iterator[str]:
    threshold = ability.threshold
    assert threshold is not None
    rising = threshold.comparison != "fewer than" and threshold[:2] != ("exactly", 0)
    falling = threshold.comparison in ("fewer than", "exactly")
    if threshold.in_hand:
        changes = {grows for act in acts_of(source) for grows in hand_changes(act)}
        if falling and False in changes:
            yield "by taking cards from a hand"
        if rising and True in changes:
            yield "by adding cards to a hand"
        return
    moves = _acts_causing(source, ("enter",) * rising + ("leave",) * falling)
    if (rising and is_of(source, threshold.kinds)) or any(
        touches(source, act, threshold.kinds) for act in moves
    ):
        yield f"by changing the number of {noun_for(threshold.kinds, True)} in the Stable"


def _blanks(source: Face, target: Face, static: Static) -> Iterator[str]:
    if is_of(target, GROUPS[static.subject]) and (target.abilities or target.statics):
        yield "by blanking it"


def _pandas(source: Face, target: Face, static: Static) -> Iterator[str]:
    animal, animals = static.words or ("Panda", "Pandas")
    if any(are_unicorns(act.cards.kinds) for act in _acts_causing(target, ("leave",))):
        yield f"{'an' if animal[0] in 'AEIOU' else 'a'} {animal} is no Unicorn to pick"
    groups = [each.subject for each in target.statics if each.kind != "pandas"]
    groups += [each.among for each in target.abilities if each.events != ("enter",)]
    counted = [each.threshold.kinds for each in target.abilities if each.threshold]
    if any(map(are_unicorns, [*counted, *(GROUPS.get(group, ()) for group in groups)])):
        yield f"what holds for Unicorns misses {animals}"


def _immunity(source: Face, target: Face, static: Static) -> Iterator[str]:
    for act in acts_of(target):
        if threatens(target, act, source, static.subject) and stops(static, act.verb, target):
            kinds = GROUPS.get(static.subject)
            who = "the card" if kinds is None else f"that Stable's {noun_for(kinds, True)}"
            yield f"{who} {immunity_words(static)}"


def _banned(static: Static) -> str:
    others = {EACH: "no player can", EACH_OTHER: "no other player can"}
    return others.get(static.subject, "that Stable's owner cannot")


def _forbids(source: Face, target: Face, static: Static) -> Iterator[str]:
    for act in acts_of(target):
        if act.verb in static.words:
            yield f"{_banned(static)} {act.verb}"


def _skips(source: Face, target: Face, static: Static) -> Iterator[str]:
    if "beginning" in static.words and any(each.when == "turn start" for each in target.abilities):
        yield "by skipping the Beginning phase"


def _play_ban(source: Face, target: Face, static: Static) -> Iterator[str]:
    if is_of(target, static.words):
        yield f"{_banned(static)} play {noun_for(static.words, True)}"


def _entry_ban(source: Face, target: Face, static: Static) -> Iterator[str]:
    brought = (act.cards.kinds for act in _acts_causing(target, ("enter",)))
    brings = any(kinds and set(kinds) <= set(static.words) for kinds in brought)
    if brings or is_of(target, static.words):
        barred = "that Stable cannot" if static.subject == YOUR_STABLE else "no other Stable can"
        yield f"{barred} take in {noun_for(static.words, True)}"


def _unanswerable(source: Face, target: Face, static: Static) -> Iterator[str]:
    if target.type == "neigh":
        yield f"{'the card' if static.subject == THIS_CARD else 'its owner'} cannot be Neighed"


def _replaces(source: Face, target: Face, ability: Ability) -> Iterator[str]:
    for act in _acts_causing(target, ability.events):
        if threatens(target, act, source, ability.among):
            yield f"by replacing its {act.verb}"


def _response_occasions(source: Face, target: Face, ability: Ability) -> Iterator[str]:
    shielded = any(s.kind == "unanswerable" and s.subject == THIS_CARD for s in target.statics)
    played = is_dealt(target)
    if ability.stops and _is_of_kind(target, ability.kinds):
        if "play" in ability.events and played and source.type != "neigh":
            yield "by answering its play"
        elif "play" in ability.events and played and not shielded:
            yield "by Neighing it"
        elif "effect" in ability.events and target.abilities and "stays" in target.tags:
            yield "by stopping its effect"
    if "turn" in ability.events and any(each.when == "turn start" for each in target.abilities):
        skips = (act for act in acts_in(ability.effect) if act.verb == "skip")
        if any("beginning" in word for act in skips for word in act.words):
            yield "by skipping the Beginning phase"
    kinds = GROUPS.get(ability.among, ability.kinds)
    for act in _acts_causing(target, ability.verbs or ability.events):
        if ability.stops and touches(target, act, kinds):
            yield f"by answering its {act.verb}"


_TRIGGERED_BY: dict[str, Callable[[Face, Face, Ability], Iterator[str]]] = {
    "self": _by_moving_it,
    "watch": _by_watched_event,
    "deed": _by_a_deed,
    "state": _by_changing_a_count,
}
"""By the `when` of the target's ability: how the source sets it off."""

_STOPPED_BY_STATIC: dict[str, Callable[[Face, Face, Static], Iterator[str]]] = {
    "blank": _blanks,
    "mute": _mutes,
    "pandas": _pandas,
    "immune": _immunity,
    "cannot": _forbids,
    "skips": _skips,
    "cannot play": _play_ban,
    "bars entry": _entry_ban,
    "unanswerable": _unanswerable,
}

_STOPPED_BY_ABILITY: dict[str, Callable[[Face, Face, Ability], Iterator[str]]] = {
    "instead": _replaces,
    "answer": _response_occasions,
}
