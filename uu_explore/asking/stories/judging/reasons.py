"""Why a trial came out as it did, in the engine's own steps, with their rules."""

from __future__ import annotations

from uu_explore.asking.stories.judging.played import STOPPED, deed_verbs
from uu_explore.asking.stories.judging.trial import Result
from uu_explore.asking.stories.record import Question
from uu_explore.core.trace import Step, step_of
from uu_explore.explain.telling.reasons import reasons_in

_MOST_STEPS = 2
_ROUTINE = (
    *("turn", "unanswered", "magic spent", "next", "picks in stable", "picks in hand", "names"),
    *("uses", "comes after", "reopens", "draw as action", "may be a bluff", "no second play"),
)


def reasons_for(result: Result, question: Question) -> tuple[str, tuple[str, ...]]:
    catalogue = result.case.rules.catalogue()
    named = [name for thing, name in result.draft.names.items() if thing.name]
    of_cards = [rule for name in named for rule in catalogue[name].rules[:1]]
    if result.refusal:
        return result.refusal.reason, (result.refusal.rule,)
    steps = _steps(result, question)
    # The rule that only defines a verb is seldom the one that decides.
    rules = sorted(
        [step.rule for step in reversed(steps)] or of_cards, key=lambda rule: rule == "verbs"
    )
    return " ".join(step.text for step in steps), tuple(dict.fromkeys(rules))


def _steps(result: Result, question: Question) -> list[Step]:
    """What kept something from happening; or else the last steps that bear on the question."""
    m, names = result.case.start, result.draft.names
    told = set(names.values())
    found = reasons_in(m, [line.events for line in result.lines])
    found = [step for step in found if not step.cards or told & {*step.cards, step.source}]
    steps = [
        step_of(m, -1, event) for event in result.lines[0].events if event.kind not in _ROUTINE
    ]
    asked = {names.get(it) for act in question.acts for it in (*act.things, act.tool) if it} - {""}
    actors = {act.actor for act in question.acts}
    cancelled = [step for step in steps if step.kind in (*STOPPED, "cancelled")]
    near = [
        step
        for step in steps
        if asked & {*step.cards, step.source} or (not asked and step.player in actors)
    ]
    verbs = {verb for act in question.acts for verb in deed_verbs(act.verb)}
    near = [
        step
        for step in steps
        if step.kind.removesuffix(" baby").removesuffix("s") in verbs
        and (step in near or not asked)
    ] or near
    if saved := [step for step in steps if step.kind == "replaces"]:
        return saved[-1:]
    if found and result.value is not True:
        return found[-_MOST_STEPS:]
    if result.value is not True and any(step.kind in STOPPED for step in cancelled):
        return cancelled[-_MOST_STEPS:]
    chosen = [*cancelled[-1:], *found[-1:], *(near or steps)[-1:]]
    chosen = [step for step in chosen if step.kind != "play" or not cancelled]
    return list({step.text: step for step in chosen}.values())[:_MOST_STEPS]
