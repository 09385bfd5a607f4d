"""Why a trial came out as it did, in the engine's own steps, with their rules."""

from __future__ import annotations

from collections.abc import Sequence

from uu_explore.asking.stories import roles
from uu_explore.asking.stories.judging.played import STOPPED, deed_verbs
from uu_explore.asking.stories.judging.standing_cards import Standing, standing_in
from uu_explore.asking.stories.judging.trial import Result
from uu_explore.asking.stories.record import CAN, ME, OF_A_CARD, Act, Question
from uu_explore.core.trace import Step, steps_of
from uu_explore.explain.telling.reasons import reasons_in

_MOST_STEPS = 2
_ROUTINE = (
    *("turn", "unanswered", "magic spent", "next", "picks in stable", "picks in hand", "names"),
    *("uses", "comes after", "may be a bluff", "no second play", "turn ends"),
)
_KINDS_ASKED_BY = {
    "win": ("win", "win lost", "cannot win", "goes out"),
    "roll": ("roll", "end turn"),
    "guessed": ("any guess", "right guess", "right guess on top", "wrong guess"),
    "trim": ("over limit",),
    "draw": ("draw", "draws", "draw as action", "draw for turn"),
    "play": ("play", "play into", "plays", "answers steal", "answers removal", "answers turn"),
    **dict.fromkeys(("turn", "next", "miss"), ("reverse skips", "loses turn", "extra turn", "nap")),
    **dict.fromkeys(("count", "have"), ()),
}
"""The steps that settle a question with this verb, where those are not named after it."""
_OPENINGS = ("draws", "right guess", "second play", "reopens", "play in effect")
"""Steps that allow a play which could not be made otherwise."""
_BROAD_RULES = (
    *("play", "magic", "action", "effect-kinds", "impossible-play", "too-few-targets", "targets"),
    *("impossible-action", "uno-match", "uno-turn", "verbs"),
)
"""Rules that bear on nearly every story, and so give way to any other."""


def reasons_for(
    result: Result, question: Question, standing: Sequence[Standing]
) -> tuple[str, tuple[str, ...]]:
    """The reason in a few sentences, and its rules, the deciding one first."""
    catalogue = result.case.rules.catalogue()
    named = [catalogue[name] for thing, name in result.draft.names.items() if thing.name]

    def rules_of(name: str) -> list[str]:
        return roles.standing_rules(catalogue.get(name))

    if refusal := result.refusal:
        blamed = rules_of(refusal.card or "")
        if refusal.rule == "uno-match":
            blamed = []  # The card on top is named, but its effect is not the trouble.
        return refusal.reason, _narrowest_first([refusal.rule, *blamed])
    steps = _steps(result, question)
    said = [_to_its_player(step) for step in steps]
    deciding = [each for each in standing if each.decides]
    said += [each.sentence for each in deciding or standing if each.name not in " ".join(said)]
    rules = [
        *(rule for each in deciding for rule in rules_of(each.name)),
        *(step.rule for step in steps),
        *(rule for _, name in standing_in(result, question) for rule in rules_of(name)),
        *("immunity" for card in named if "immunity" in roles.standing_rules(card)),
        *("win" for act in question.acts if act.verb in ("win", "count") and not steps),
    ]
    return " ".join(said), _narrowest_first(rules or [r for card in named for r in card.rules[:1]])


def _to_its_player(step: Step) -> str:
    """In a step, “they” is always its player."""
    return (
        step.text.replace(" their ", " your ").replace(" they ", " you ")
        if step.player == ME
        else step.text
    )


def _narrowest_first(rules: Sequence[str]) -> tuple[str, ...]:
    in_order = sorted(rules, key=lambda rule: (rule in _BROAD_RULES, rule == "verbs"))
    return tuple(dict.fromkeys(in_order))


def _steps(result: Result, question: Question) -> list[Step]:
    """What kept something from happening; or else the step that was asked about, with its cause."""
    m, names = result.case.start, result.draft.names
    every = steps_of(m, result.lines[0].events)
    steps = [step for step in every if step.kind not in _ROUTINE]
    told = set(names.values())
    asked = {names.get(it) for act in question.acts for it in (*act.things, act.tool) if it} - {""}
    shared = {step.text for step in reasons_in(m, [line.events for line in result.lines])}
    found = [s for s in steps if s.text in shared and (not s.cards or told & {*s.cards, s.source})]
    cancelled = [step for step in steps if step.kind in (*STOPPED, "cancelled")]
    if saved := [step for step in steps if step.kind == "replaces"]:
        return ([step for step in saved if asked & {*step.cards}] or saved)[-1:]
    if found and result.value is not True:
        about = [step for step in found if asked & {*step.cards, step.source}] or found
        return _with_its_cause(about[-_MOST_STEPS:], every, triggers=False)
    if result.value is not True and any(step.kind in STOPPED for step in cancelled):
        return cancelled[-_MOST_STEPS:]
    act = question.acts[-1]
    near = _asked_about(steps, act, asked)
    if act.verb == "play":
        found += [step for step in steps if step.kind in _OPENINGS]
    before = [step for step in found if not near or step.index <= near[0].index]
    if cancelled:
        near = [step for step in near if step.kind not in ("play", "answers play")]
    chosen = [*cancelled[-1:], *before[-1:], *near]
    return _with_its_cause(chosen, every, triggers=question.mood != CAN)


def _asked_about(steps: Sequence[Step], act: Act, asked: set[str | None]) -> list[Step]:
    """The step that fits the question best, or none if no step has anything in common with it."""
    kinds = _KINDS_ASKED_BY.get(act.verb)
    verbs = deed_verbs(act.verb)

    def fit(step: Step) -> tuple[bool, ...]:
        deed = step.kind.removesuffix(" baby").removesuffix("s")
        is_kind = deed in verbs if kinds is None else step.kind in kinds
        is_object = bool(asked & {*step.cards})
        is_about = is_object or step.source in asked
        return (
            is_kind and is_object,
            is_kind and (is_about or not asked),
            is_object if act.verb in OF_A_CARD else is_about,
            is_kind,
            step.player == act.actor and kinds != (),
        )

    best = max(steps, key=lambda step: (fit(step), step.index), default=None)
    return [best] if best and (any(fit(best)) or act.verb == "happen") else []


def _with_its_cause(chosen: Sequence[Step], every: Sequence[Step], triggers: bool) -> list[Step]:
    """The steps in order. One that stands alone, under a broad rule, follows what led to it.

    That is what became of its card; or, with `triggers`, the trigger of its effect.
    """
    steps = sorted({step.text: step for step in chosen}.values(), key=lambda step: step.index)
    if len(steps) != 1 or steps[0].rule not in _BROAD_RULES:
        return steps[-_MOST_STEPS:]
    (step,) = steps
    cause = every[step.box if step.happened or step.cause is None else step.cause]
    is_its_fate = not step.happened and bool({*step.cards} & {*cause.cards})
    is_its_trigger = triggers and step.happened and cause.role in ("must", "may")
    explains = (is_its_fate or is_its_trigger) and cause.rule not in _BROAD_RULES
    return [cause, step] if explains else steps
