"""Answering a record's question, so that nothing which the story leaves out decides it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, product
from math import prod

from uu_explore.asking.stories import wording
from uu_explore.asking.stories.answer import DEPENDS, NO, YES, FollowUp, StoryAnswer
from uu_explore.asking.stories.draft import CaseBuilder, Filling
from uu_explore.asking.stories.judging.reasons import reasons_for
from uu_explore.asking.stories.judging.standing_cards import standing_cards
from uu_explore.asking.stories.judging.trial import OPEN, Result, Trials, case_data
from uu_explore.asking.stories.record import Question, Record, Thing, UnplacedError
from uu_explore.asking.stories.stables.verbs import MEANS
from uu_explore.cases.saving.writer import card_list, to_yaml
from uu_explore.cases.verdict import judge
from uu_explore.core.words import listed, sentence
from uu_explore.explain.summary import summary_of

_FATES = ("die", "survive")
_MOST_CASTS = 24
_MOST_LABELS = 6
_MOST_EXCEPTIONS = 0.25
_NO_NAME = re.compile(r"(?:That|Your?|It|On|If|Nothing|Nobody)\b")
"""The first words of an answer that lose their capital in mid-sentence."""


def case_text(data: dict[str, object]) -> str:
    def tidy(key: str, value: object) -> object:
        if isinstance(value, dict):
            return {name: tidy(name, each) for name, each in value.items()}
        return card_list(value) if isinstance(value, list) and key != "moves" else value

    return to_yaml({key: tidy(key, value) for key, value in data.items()})


class Decider:
    def __init__(
        self,
        record: Record,
        question: Question,
        builder: CaseBuilder,
        trials: Trials,
        general: bool,
    ) -> None:
        self._record, self._question, self._builder = record, question, builder
        self._trials, self._general = trials, general

    def answer(self) -> StoryAnswer | None:
        casts = self._builder.casts()
        for strikes in (False, True):
            tried = [self._trials.run(each, strikes) for each in _fillings(casts)]
            if not (results := [each for each in tried if each]):
                continue
            is_vague = any(it.kind == MEANS for it in casts)
            if self._may_have_failed() and (None in tried or (strikes and is_vague)):
                return None
            found = self._over_casts(results, casts, strikes)
            if self._question.unread and not (found and found.says == NO):
                raise UnplacedError(*self._question.unread)
            return found
        return None

    def _may_have_failed(self) -> bool:
        """Whether a told act is only tried, so that it rules out no filling in which it fails."""
        doubted = {it for act in self._question.acts if act.verb in _FATES for it in act.things}
        return any(
            "wish" in act.marks
            or doubted & {*act.things}
            or (act.verb == "pick" and act.tool and act.tool.kind == MEANS)
            for act in self._record.acts
        )

    def _over_casts(
        self, results: list[Result], casts: dict[Thing, list[str]], strikes: bool
    ) -> StoryAnswer | None:
        ((usual, share),) = Counter(each.value for each in results).most_common(1)
        first = next(each for each in results if each.value == usual)
        if share == len(results):
            return self._over_gaps(first, strikes)
        varied = [it for it, names in casts.items() if len(names) > 1]
        labels = [listed(each.filling.names[it] for it in varied) for each in results]
        if any(
            it.kind == "unicorn"
            and not any(it is act.tool and act.verb == "play" for act in self._record.all_acts)
            for it in varied
        ):
            return None
        if self._general and any(it.is_any for it in varied):
            return None
        if self._general and len(varied) == 1 and 1 - share / len(results) <= _MOST_EXCEPTIONS:
            odd = [
                label for label, each in zip(labels, results, strict=True) if each.value != usual
            ]
            found = self._over_gaps(first, strikes)
            return replace(found, answer=f"{found.answer} That is not so for {listed(odd)}.")
        return self._depends("Which card was it?", list(zip(labels, results, strict=True)))

    def _over_gaps(self, usual: Result, strikes: bool) -> StoryAnswer:
        granted = []
        is_wished = any("wish" in act.marks for act in self._record.acts)
        for gap in self._builder.gaps(replace(usual.filling, struck=frozenset())):
            tried = [(label, self._trials.run(filling, strikes)) for label, filling in gap.replies]
            if is_wished and not gap.granted and any(result is None for _, result in tried):
                raise UnplacedError(*self._question.acts)
            results = [(label, result) for label, result in tried if result]
            if len({result.value for _, result in results}) > 1:
                if not gap.granted:
                    return self._depends(gap.question, results)
                granted.append(gap.granted)
            elif results and results[0][1].value != usual.value:
                usual = results[0][1]
        return self._plain(usual, granted)

    def _says(self, value: Hashable) -> str | None:
        if value == OPEN:
            return DEPENDS if not self._question.asks else None
        return None if self._question.asks else YES if value != self._question.negated else NO

    def _sentence(self, result: Result) -> str:
        question, value = self._question, result.value
        if isinstance(value, frozenset):
            return wording.to_the_teller(str(summary_of(judge(result.case))))
        if value == OPEN:
            return wording.to_the_teller(f"That is up to {listed(result.deciders) or 'chance'}.")
        text = (
            wording.claim(question, value)
            if isinstance(value, bool)
            else wording.open_answer(question, value)
        )
        says = self._says(value)
        return wording.to_the_teller(
            f"{sentence(says)}. {sentence(text)}." if says else f"{sentence(text)}."
        )

    def _plain(self, result: Result, granted: Sequence[str] = ()) -> StoryAnswer:
        standing = standing_cards(self._trials, result, self._question)
        reason, rules = reasons_for(result, self._question, standing)
        return StoryAnswer(
            answered=True,
            says=self._says(result.value),
            answer=self._sentence(result),
            reading=wording.reading(self._record, list(granted)),
            reason=wording.to_the_teller(reason),
            rules=rules,
            case=case_text(case_data(result.draft)),
            game=result.case.rules.id,
            cards=self._record.card_names,
            general=self._general,
            is_story=not self._general,
        )

    def _depends(self, missing: str, results: Sequence[tuple[str, Result]]) -> StoryAnswer:
        by_value: dict[Hashable, list[tuple[str, Result]]] = {}
        for label, result in results:
            by_value.setdefault(result.value, []).append((label, result))
        follow_ups = tuple(
            FollowUp(_any_of([label for label, _ in group]), self._plain(group[0][1]))
            for group in by_value.values()
        )
        each = " ".join(map(_if_so, follow_ups))
        return replace(
            follow_ups[0].answer,
            says=None if self._question.asks else DEPENDS,
            answer=f"It depends. {missing} {each}",
            reason=" ".join(
                dict.fromkeys(found.reason for _, found in follow_ups if found.says != YES)
            ),
            rules=tuple(dict.fromkeys(rule for _, found in follow_ups for rule in found.rules)),
            missing=missing,
            follow_ups=follow_ups,
        )


def _if_so(follow_up: FollowUp) -> str:
    label, found = follow_up
    lead = {"Yes": "If so", "No": "If not"}.get(label, f"If {label}")
    if found.says in (YES, NO):
        return f"{lead}, {found.says}."
    answer = found.answer
    if _NO_NAME.match(answer):
        answer = answer[0].lower() + answer[1:]
    return f"{lead}, {answer}"


def _any_of(labels: list[str]) -> str:
    if len(labels) > _MOST_LABELS and not labels[0][0].isdecimal():
        return f"{labels[0]}, or any other"
    return listed(labels, "or")


def _fillings(casts: dict[Thing, list[str]]) -> Iterator[Filling]:
    """Every way to name the unnamed cards; or if those are too many, each card varied alone."""
    if prod(map(len, casts.values())) <= _MOST_CASTS:
        return (Filling(dict(zip(casts, names, strict=True))) for names in product(*casts.values()))
    first = {thing: names[0] for thing, names in casts.items()}
    varied = (Filling(first | {thing: name}) for thing, names in casts.items() for name in names)
    return islice(varied, 2 * _MOST_CASTS)
