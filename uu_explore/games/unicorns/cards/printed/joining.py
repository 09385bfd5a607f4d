"""Turning an effect's flat steps into the card language's nested clauses.

From the tightest to the loosest, steps are joined by a small "or", "and", "then", a sentence that
refers back, "If you do", a capital OR, and a new sentence. Where English leaves it open what a word
takes in, the text is refused.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from uu_explore.core.document import Node
from uu_explore.games.unicorns.cards.printed.refusal import Span, WordsError
from uu_explore.games.unicorns.cards.printed.steps import (
    IF_NOT,
    IF_THEY_DO,
    IF_YOU_DO,
    MODE,
    PICKED,
    SENTENCE,
    SO,
    THEN_SENTENCE,
    YOU,
    Step,
)

Said = dict[str, Node]
"""A clause. Each node's `line` is 1 more than the place in the text where its step starts."""

_NEW_SENTENCES = (SENTENCE, THEN_SENTENCE, IF_YOU_DO, IF_THEY_DO, IF_NOT)


@dataclass(frozen=True)
class _Part:
    """A step, or several that have been joined. `step` is the first."""

    step: Step
    said: Said
    end: int

    @property
    def link(self) -> str:
        return self.step.link

    @property
    def span(self) -> Span:
        return Span(self.step.span.start, self.end)

    def node(self, said: Said | None = None) -> Node:
        return Node(self.said if said is None else said, "", self.step.span.start + 1)

    def bare(self, subjects: Sequence[str] = ()) -> _Part:
        return replace(self, step=replace(self.step, subjects=list(subjects), colon=None))


def joined(steps: Sequence[Step]) -> Said:
    parts = [
        _Part(s, {k: Node(v, "", s.span.start + 1) for k, v in s.said.items()}, s.span.end)
        for s in steps
    ]
    whole = _whole(_with_modes(parts))
    if "you may" in whole.said and (extra := whole.said.keys() - {"you may", IF_YOU_DO, IF_NOT}):
        # The engine would skip this part too, whenever the offer is declined.
        start = min(whole.said[key].line for key in extra) - 1
        raise WordsError(Span(start, whole.end), "It is not clear whether this is optional too.")
    return whole.said


def _with_modes(parts: list[_Part]) -> list[_Part]:
    """The parts, with the blocks around each capital OR as one."""
    starts = [at for at, part in enumerate(parts) if part.link == MODE]
    colons = [at for at, part in enumerate(parts) if part.step.colon is not None]
    if not starts and not any(part.link == "or" for part in parts) and colons:
        raise WordsError(parts[colons[0]], "A colon must lead to two or more choices.")
    if not starts:
        return parts
    first = colons[0] if colons else 0
    if len(colons) > 1 or first >= starts[0]:
        raise WordsError(parts[starts[0]], "It is not clear where the choices begin.")
    head = parts[first].step
    shared = head.subjects[: head.colon if colons else head.subjects[:1] == ["you may"]]
    modes = [parts[a:b] for a, b in zip([first, *starts], [*starts, len(parts)], strict=True)]
    modes[0][0] = modes[0][0].bare(head.subjects[len(shared) :])
    unclear = head.actor != YOU and not all(mode[0].step.subjects for mode in modes)
    if any(each != "you may" for each in shared) or (unclear and not head.forced):
        raise WordsError(parts[first], "Join another player's choices with a small “or”.")
    for mode in modes:
        for part in mode[1:]:
            if part.link in _NEW_SENTENCES and part.step.needs < mode[0].step.span.start:
                raise WordsError(part, "It is not clear which of the choices this belongs to.")
    if not colons and any(part.link == SO for part in modes[0]):
        raise WordsError(parts[0], "It is not clear whether the test is of every choice.")
    either = _chain([_whole(mode) for mode in modes], "or")
    step = replace(head, said={"or": ""}, subjects=shared, actor=YOU, names_actor=False)
    return [*parts[:first], replace(either, step=step)]


def _whole(parts: Sequence[_Part]) -> _Part:
    """Each subject and test takes in what follows it, the last first; then the rest is joined."""
    parts = list(parts)
    for at in reversed(range(len(parts))):
        if parts[at + 1 :] and parts[at + 1].link == SO:
            _take_in(parts, at, _tested)
        while parts[at].step.subjects:
            _take_in(parts, at, _under_subject)
    return _sentences(parts)


def _take_in(parts: list[_Part], at: int, wrap: Callable[[list[_Part]], _Part]) -> None:
    head, end = parts[at].step, at + 1
    subject = head.subjects[-1] if wrap is _under_subject else ""
    while end < len(parts) and _is_within(parts[end], head, subject):
        end += 1
    parts[at:end] = [wrap(parts[at:end])]


def _is_within(part: _Part, head: Step, subject: str) -> bool:
    """Whether a part is under a subject; or, with none, under a test."""
    step = part.step
    if subject and head.actor != YOU and subject.startswith(head.actor):
        goes_on = part.link not in (SENTENCE, THEN_SENTENCE, IF_YOU_DO, IF_NOT)
        return goes_on and step.actor == head.actor and not step.names_actor
    has_own_subject = step.names_actor or "you may" in part.said
    if subject and part.link == "and" and has_own_subject and step.needs < head.span.start:
        raise WordsError(part, "It is not clear whether this is optional too.")
    return part.link != SENTENCE or step.needs >= head.span.start


def _tested(parts: list[_Part]) -> _Part:
    test, body = parts[0], _sentences(parts[1:])
    return replace(test, said=test.said | {"then": body.node()}, end=body.end)


def _under_subject(parts: list[_Part]) -> _Part:
    head = parts[0]
    *outer, subject = head.step.subjects
    declined = next((at for at, part in enumerate(parts) if at and part.link == IF_NOT), None)
    if declined and subject == "you may":
        offer, other = _under_subject(parts[:declined]), _sentences(parts[declined:])
        return replace(offer, said=offer.said | {IF_NOT: other.node()}, end=other.end)
    links = (IF_YOU_DO, IF_THEY_DO) if head.step.actor != YOU else (IF_YOU_DO,)
    split = next((at for at, part in enumerate(parts) if at and part.link in links), None)
    if split is None or not subject.endswith(" may"):
        said = {subject: _sentences(parts).node()}
    else:
        offer, taken = _sentences(parts[:split]), _sentences(parts[split:])
        said = {"you may": offer.node(), IF_YOU_DO: taken.node()}
        if subject != "you may":
            said = {f"{subject.removesuffix(' may')} must": head.node(said)}
    return replace(head.bare(outer), said=said, end=parts[-1].end)


def _sentences(parts: Sequence[_Part]) -> _Part:
    """Join parts that have no subject or test left among them."""
    starts = [at for at, part in enumerate(parts) if at and part.link in _NEW_SENTENCES]
    if not starts:
        return _chain(_costs(parts), "then")
    at, first = starts[-1], parts[starts[-1]]
    last = _chain(_costs(parts[at:]), "then")
    if first.link == IF_NOT:
        raise WordsError(last, "“If you do not” must follow a “you may”.")
    if first.link == SENTENCE and first.step.needs < 0:
        return _join(_sentences(parts[:at]), "and", last)
    # It goes with the "then" whose words it needs, or else with the sentence before it.
    joiner = "and" if first.link == SENTENCE else "then"
    begins = [n for n in range(at) if not n or parts[n].link in ("then", *_NEW_SENTENCES)]
    if joiner == "and" and first.step.needs < parts[begins[-1]].step.span.start:
        return _join(_sentences(parts[:at]), joiner, last)
    # "Up to 2" is done in full even with none, so "then" would not say "If you do".
    is_open = any(str(it.value).startswith(PICKED) for it in parts[at - 1].said.values())
    if first.link == IF_YOU_DO and is_open:
        raise WordsError(last, "It is not clear how many cards this needs.")
    if joiner == "then" and (IF_YOU_DO in parts[at - 1].said or parts[at - 1].step.actor != YOU):
        raise WordsError(last, "It is not clear what this depends on.")
    before = _join(_chain(_costs(parts[begins[-1] : at]), "then"), joiner, last)
    return _sentences([*parts[: begins[-1]], before])


def _costs(parts: Sequence[_Part]) -> list[_Part]:
    """The runs between one sentence's "then"s."""
    runs: list[list[_Part]] = []
    for part in parts:
        if not runs or part.link == "then":
            runs.append([])
        runs[-1].append(part)
    costs = []
    for run in runs:
        links = {part.link for part in run[1:]}
        if len(links) > 1:
            span = Span(run[0].span.start, run[-1].end)
            raise WordsError(span, "It is not clear what “or” and “and” each take in.")
        costs.append(_chain(run, "".join(links)))
    return costs


def _chain(parts: Sequence[_Part], joiner: str) -> _Part:
    return reduce(lambda first, second: _join(first, joiner, second), parts)


def _join(first: _Part, joiner: str, second: _Part) -> _Part:
    return replace(first, said=_joined_to(first.said, joiner, second), end=second.end)


def _joined_to(said: Said, joiner: str, second: _Part) -> Said:
    """A word can be a key only once at each level, so a further use goes inside the last."""
    if joiner not in said:
        return said | {joiner: second.node()}
    inner = said[joiner].value
    if list(said)[-1] != joiner or not isinstance(inner, dict):
        raise WordsError(second, "The card has more parts than can be put together.")
    return said | {joiner: replace(said[joiner], value=_joined_to(inner, joiner, second))}
