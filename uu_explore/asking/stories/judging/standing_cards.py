"""Whether the continuous effects that a story tells of make any difference to its answer."""

from __future__ import annotations

from typing import NamedTuple

from uu_explore.asking.stories import roles
from uu_explore.asking.stories.judging.trial import Result, Trials
from uu_explore.asking.stories.record import Question

_MOST_TRIED = 3


class Standing(NamedTuple):
    """A card that stands in a Stable, and has a continuous effect."""

    name: str
    decides: bool
    """Whether the answer is another without it."""
    sentence: str


def standing_in(result: Result, question: Question) -> list[tuple[str, str]]:
    """The owner and name of each such card that is told of, and is not itself asked about."""
    catalogue = result.case.rules.catalogue()
    asked = {it for act in question.acts for it in (*act.things, act.tool)}
    return [
        (thing.owner, name)
        for thing, name in result.draft.names.items()
        if thing.name and thing not in asked and roles.standing_rules(catalogue[name])
    ]


def standing_cards(trials: Trials, result: Result, question: Question) -> list[Standing]:
    """Has the engine play the story again without each. One that it cannot judge is left out."""
    if result.refusal or isinstance(result.value, frozenset):
        return []
    catalogue, held = result.case.rules.catalogue(), standing_in(result, question)
    if not 0 < len(held) <= _MOST_TRIED:
        return []
    deciding = [
        Standing(name, True, f"{owner}'s {name} decides it: “{catalogue[name].text}”")
        for owner, name in held
        if trials.value_without(result, [(owner, name)]) not in (None, result.value)
    ]
    # Each of two cards may be enough alone, so only all together can be said not to matter.
    if deciding or trials.value_without(result, held) != result.value:
        return deciding
    return [Standing(name, False, f"{name} makes no difference to that.") for _, name in held]
