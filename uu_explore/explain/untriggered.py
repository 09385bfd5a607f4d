"""Why a card that the trace says nothing of had no occasion to act, or does not count."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from uu_explore.core.machine import Machine
from uu_explore.core.table import Spot
from uu_explore.core.trace import Step
from uu_explore.core.words import listed
from uu_explore.explain.causes import Moment, Reason, place
from uu_explore.games.unicorns.cards.citations import is_wide
from uu_explore.games.unicorns.cards.clause_words import noun_for, one_of_kind, threshold_words
from uu_explore.games.unicorns.cards.model import (
    GROUPS,
    THIS_CARD,
    YOU,
    YOUR_OTHER_UNICORNS,
    Ability,
    Face,
    Threshold,
)
from uu_explore.games.unicorns.cards.vocabulary import PARTICIPLES
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.stable import Stable

_NO_ANSWER = ("unanswerable", "shielded", "stays closed")
_MOVES = {"enter": "enters", "leave": "leaves"}


class IdleCard(NamedTuple):
    """A card that has not acted in this turn."""

    moment: Moment
    face: Face
    spot: Spot
    steps: Sequence[Step]
    """The turn so far."""
    faces: Mapping[str, Face]


def reasons_untriggered(moment: Moment, card: str, spot: Spot) -> list[Reason]:
    """Why the card at `spot` had no occasion to act in this turn."""
    faces = {each.name: each for each in moment.machine.faces if isinstance(each, Face)}
    if card not in faces:
        text = f"A card acts only as it is played, and this one is {place(spot)}."
        if spot.zone == "discard":
            text = "A card acts only as it is played, and this one was not played in this turn."
        return [Reason(text, "uno-guess" if spot.zone == "forehead" else "uno-match")]
    steps = [each for each in moment.past if each.turn == moment.past[-1].turn]
    return list(dict.fromkeys(_reasons(IdleCard(moment, faces[card], spot, steps, faces))))


def why_uncounted(m: Machine, player: str, name: str) -> str:
    """Why a Unicorn in this player's Stable counts for nothing; empty if it counts."""
    if not isinstance(m, Unicorns) or player not in m.players:
        return ""
    stable = m.stables[m.players.index(player)]
    is_there = any(m.name(card) == name and m.faces[card].unicorn for card in stable.cards)
    if stable.pandas_by is None or not is_there:
        return ""
    source, animals = m.name(stable.pandas_by), stable.animal[-1]
    return f"Under {source}, {player}'s Unicorns are {animals}, and count as 0."


def _reasons(idle: IdleCard) -> Iterator[Reason]:
    face, spot = idle.face, idle.spot
    blank = any(c.name == face.name and "blank" in c.marks for c in idle.moment.table.cards[spot])
    if not face.abilities and not face.statics:
        yield Reason("It has no effect of its own, so there is nothing to trigger.", "card-types")
    elif not face.abilities and spot.zone != "stable":
        yield Reason(
            "It has no trigger: its effect lasts only while it is in a Stable.", "effect-kinds"
        )
    elif "stays" in face.tags and spot.zone != "stable":
        yield _outside_a_stable(idle)
    elif blank:
        rule = "blinding-light" if face.unicorn else "blank-downgrades"
        yield Reason(f"It is blanked {place(spot)}, so it has no effect there.", rule)
    elif any(
        c.name == face.name and "no triggers" in c.marks for c in idle.moment.table.cards[spot]
    ):
        yield Reason(f"Its triggers are switched off {place(spot)}.", "blank-triggers")
    elif not face.abilities:
        yield Reason("It has no trigger: its effect is continuous. " + face.text, "effect-kinds")
    else:
        for ability in face.abilities:
            yield from _BY_TRIGGER.get(ability.when, _not_set_off)(idle, ability)


def _outside_a_stable(idle: IdleCard) -> Reason:
    arrival = idle.moment.arrival(idle.face.name, idle.spot)
    text = f"It is {place(idle.spot)}, and its effect needs it to be in a Stable."
    if arrival and arrival[1].source.zone == "stable":
        left = arrival[0]
        recent = "" if left in idle.steps else " in an earlier turn"
        text = f"It left its Stable{recent}, and nothing in this turn set it off."
        return Reason(f"{text} {idle.face.text}", "effect-kinds", left.index)
    return Reason(text, "effect-kinds")


def _own_entry_or_exit(idle: IdleCard, ability: Ability) -> Iterator[Reason]:
    if "enter" in ability.events:
        text = "It triggers only as it enters a Stable, and it was already there."
        yield Reason(text, "enter-leave")
        return
    fates = listed((PARTICIPLES.get(event, event) for event in ability.events), "or")
    occasion = "leaves its Stable" if "leave" in ability.events else f"is {fates}"
    saves = (s for s in idle.steps if s.kind == "replaces" and idle.face.name in s.cards)
    if save := next((s for s in saves if s.player == idle.spot.player), None):
        text = f"It triggers only when it {occasion}, and that was replaced: {save.text}"
        yield Reason(text, "replacement", save.index)
    else:
        text = f"It triggers only when it {occasion}, and it is still {place(idle.spot)}."
        yield Reason(text, "effect-kinds")


def _turn_start(idle: IdleCard, ability: Ability) -> Iterator[Reason]:
    owner, active = idle.spot.player, idle.moment.table.active
    if owner != active:
        why = f"this is {active}'s turn"
    elif any(step.kind in ("turn", "turn skipped") for step in idle.steps):
        why = "it had no chance to in this one"
    elif idle.moment.table.phase != "beginning":
        why = "the play shown starts after the Beginning phase"
    else:
        why = "the play shown has not got that far"
    yield Reason(f"It triggers only as {owner}'s turn begins, and {why}.", "beginning")


def _turn_end(idle: IdleCard, ability: Ability) -> Iterator[Reason]:
    owner, active = idle.spot.player, idle.moment.table.active
    why = "it has had no chance to yet" if owner == active else f"this is {active}'s turn"
    yield Reason(f"It triggers only as {owner}'s turn ends, and {why}.", "phases")


def _watching(idle: IdleCard, ability: Ability) -> Iterator[Reason]:
    if ability.whose != YOU or not set(ability.events) <= set(_MOVES):
        yield from _not_set_off(idle, ability)
        saves = (s for s in idle.steps if s.kind == "replaces" and s.player == idle.spot.player)
        if not set(ability.events).isdisjoint(PARTICIPLES):
            yield from (Reason(save.text, save.rule, save.index) for save in saves)
        return
    moves = listed((_MOVES[event] for event in ability.events), "or")
    occasion = f"{one_of_kind(GROUPS[ability.among])} {moves} {idle.spot.player}'s Stable"
    text = f"It triggers when {occasion}, and none has in this turn while it was in force."
    yield Reason(text, "enter-leave")


def _threshold(idle: IdleCard, ability: Ability) -> Iterator[Reason]:
    owner, threshold = idle.spot.player, ability.threshold
    assert threshold is not None
    count = _count(idle, threshold)
    text = f"It acts when {owner} has {threshold_words(threshold)}"
    if threshold.holds(count):
        text += ". That is checked only between links, and it needs something to act on."
    else:
        text += f", and {owner} has {count}."
    yield Reason(text, "tiny-stable")


def _count(idle: IdleCard, threshold: Threshold) -> int:
    cards = idle.moment.table.cards
    if threshold.in_hand:
        return len(cards.get(Spot("hand", idle.spot.player), ()))
    faces = [idle.faces[card.name or ""] for card in cards[idle.spot]]
    stable = Stable(tuple(range(len(faces))), faces)
    return stable.count(threshold, faces)


def _replacement(idle: IdleCard, ability: Ability) -> Iterator[Reason]:
    if is_wide(ability):
        yield from _not_set_off(idle, ability)
        return
    fates = listed((PARTICIPLES.get(event, event) for event in ability.events), "or")
    guarded = "it"
    if ability.among != THIS_CARD:
        one = "another" if ability.among == YOUR_OTHER_UNICORNS else "one"
        guarded = f"{one} of {idle.spot.player}'s {noun_for(GROUPS[ability.among], True)}"
    text = f"It steps in only when {guarded} would be {fates}."
    losses = [
        step
        for step in idle.steps
        if ability.among != THIS_CARD and any(c.source == idle.spot for c in step.changes)
    ]
    if losses:
        text += f" It could not for this: {losses[-1].text}"
        yield Reason(text, "replacement", losses[-1].index)
    else:
        yield Reason(f"{text} It has had no chance to.", "replacement")


def _not_played(idle: IdleCard, ability: Ability) -> Iterator[Reason]:
    if "stays" in idle.face.tags:
        text = f"It acts only as an answer, and has not been used in this turn. {idle.face.text}"
        yield Reason(text, "stable-answers")
        return
    owner, rule = idle.spot.player, idle.face.rules[0] if ability.when == "answer" else "magic"
    if idle.spot.zone == "pile":
        yield Reason("It has been played, and waits until nobody answers it.", "neigh")
        return
    text = "It does nothing until it is played, and it has not been played in this turn."
    yield Reason(text, rule)
    if owner and "neigh" in idle.face.tags:
        for step in idle.steps:
            banned = step.kind == "cannot neigh" and step.player == owner
            if banned or (step.kind in _NO_ANSWER and step.player != owner):
                yield Reason(step.text, step.rule, step.index)


def _not_set_off(idle: IdleCard, ability: Ability) -> Iterator[Reason]:
    yield Reason(f"Nothing in this turn has set it off. {idle.face.text}", "effect-kinds")


_BY_TRIGGER: dict[str, Callable[[IdleCard, Ability], Iterator[Reason]]] = {
    "self": _own_entry_or_exit,
    "turn start": _turn_start,
    "turn end": _turn_end,
    "watch": _watching,
    "state": _threshold,
    "instead": _replacement,
    "played": _not_played,
    "answer": _not_played,
}
