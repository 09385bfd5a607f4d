"""One question on a case: its right answer, and wrong ones that somebody might believe."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from uu_explore.cases.house import setting
from uu_explore.cases.model import CaseFile
from uu_explore.cases.verdict import Verdict, judge
from uu_explore.classroom.quizzes.topics import (
    LAST_MOVE,
    Answer,
    Topic,
    as_outcome,
    find_topic,
    topics_of,
)
from uu_explore.classroom.quizzes.variants import Misreading, misreadings, shuffled
from uu_explore.core.chance import Dice
from uu_explore.core.errors import InputError
from uu_explore.core.rules import rulebook
from uu_explore.core.table import DECK_PARTS, Spot
from uu_explore.core.words import listed, sentence, with_copies

SMALL_SEARCH = 1500
"""A case with more branches than this is too much to predict."""
MARKING_SEARCH = 5000
"""The limit for a case that a teacher gives."""

_CHOICES = 4
_MOST_VALUES = 2
_BIGGEST_HAND = 20
_PENDING = {
    "second_play": "{player} may play two cards this turn.",
    "extra_turns": "Extra turns that {player} has still to take: {value}.",
    "skipped": "Phases that {player} skips this turn: {value}.",
    "naps": "Due to miss a turn: {value}.",
    "pull_instead": "{player} will pull a card from {value}, in place of this turn's draw.",
    "extra_draws": "Extra cards that {player} draws in this turn's Draw phase: {value}.",
    "no_plays": "{player} may not play a card as this turn's action.",
}
_CARRIED = {
    "loans": "{to} has borrowed {card} from {from}, by {by}.",
    "cannot_play": "{player} cannot play {type} this turn.",
    "named_types": "{player}'s {card} has named {type}.",
    "delayed": "{player}'s {card} has an effect waiting for the End phase.",
}
_BACKGROUND_SPOTS = tuple(map(Spot, (*DECK_PARTS, "nursery")))


class Mistake(NamedTuple):
    """A misreading of the case, and what it leads to."""

    misreading: Misreading
    verdict: Verdict
    topics: Collection[str]
    """Those that it still has: an overlooked card is nowhere."""


class Choice(NamedTuple):
    answer: Answer
    text: str
    mistake: Mistake | None
    """The misreading that leads to this answer, if one does."""


@dataclass(frozen=True, eq=False)
class QuizQuestion:
    verdict: Verdict
    topic: Topic
    choices: tuple[Choice, ...]
    rule: str = ""
    """The rule that it was made to practise."""

    @property
    def case(self) -> CaseFile:
        return self.verdict.case

    @property
    def right(self) -> int:
        """The place of the right choice."""
        truth = self.topic.answer(self.verdict)
        return next(place for place, choice in enumerate(self.choices) if choice.answer == truth)

    @property
    def wrong_choices(self) -> list[Choice]:
        right = self.right
        return [choice for place, choice in enumerate(self.choices) if place != right]

    @property
    def text(self) -> str:
        question = self.topic.question
        if self.topic.id == LAST_MOVE:
            return question
        return f"{_when(self.case)}, {question[0].lower()}{question[1:]}"


def _when(case: CaseFile) -> str:
    position = case.position
    if not case.rules.turns_have_phases:
        return "When this has all taken effect"
    if case.until == "moves":
        return "When the phase of the last move is over"
    part = "turn" if case.until == "turn" else f"{position.phase.title()} phase"
    return f"When {position.turn}'s {part} is over"


def givens(case: CaseFile) -> Iterator[str]:
    """What bears on the answer, and a drawing of the table does not show."""
    position = case.position
    for name, chosen in case.options.items():
        reading = rulebook()[case.rules.options[name].rule].options.get(name, "")
        yield f"This table plays with {setting(name, chosen)}. {reading.replace('`', '')}"
    catalogue = case.rules.catalogue()
    if named := [name for name in position.cards.get(Spot("deck"), ()) if name in catalogue]:
        yield f"Somewhere in the deck: {listed(with_copies(named))}."
    for key, words in _PENDING.items():
        if value := position.details.get(key):
            shown = listed(value) if isinstance(value, tuple) else value
            yield words.format(player=position.turn, value=shown)
    for key, words in _CARRIED.items():
        yield from (words.format_map(dict(each)) for each in position.details.get(key, ()))
    if not case.rules.has_usual_base:
        yield f"The game is {case.rules.title}."
    if position.phase == "opening":
        yield f"{position.details['dealer']} has dealt, and now turns up the deck's top card."
    elif position.phase in ("deal", "dealer"):
        yield f"A round is about to start, with the {position.phase.replace('dealer', 'draw')}."


def question_on(case: CaseFile, about: str | None, dice: Dice) -> QuizQuestion:
    """A question on a given case, about a topic or else about whatever is most in doubt."""
    verdict, mistakes = judge(case, branches=MARKING_SEARCH), mistakes_of(case)
    telling = telling_topics(verdict, case, mistakes, dice) if about is None else []
    topic = telling[0] if telling else find_topic(case, about or "winner")
    if topic.answer(verdict) is None:
        why = verdict.refused or "it has too many lines of play, or none. Add moves."
        raise InputError(f"the engine cannot mark this question: {why}", case.file or None)
    return with_choices(verdict, topic, mistakes, dice)


def mistakes_of(case: CaseFile) -> list[Mistake]:
    """Each misreading of the case, judged."""
    found = []
    for each in misreadings(case):
        verdict, topics = judge(each.case, branches=SMALL_SEARCH), set(topics_of(each.case))
        # To overlook a move, or the card that it needs, is no way to be wrong about that move.
        spoilt = verdict.refused and each.card and each.card == case.moves[-1].card
        if spoilt or len(each.case.moves) < len(case.moves):
            topics.discard(LAST_MOVE)
        found.append(Mistake(each, verdict, topics))
    return found


def _misread_answer(topic: Topic, mistake: Mistake) -> Answer | None:
    """The answer that a mistake leads to; None if it leads to none that is worth offering."""
    answer = topic.answer(mistake.verdict) if topic.id in mistake.topics else None
    if not answer or len(answer) > _MOST_VALUES:
        return None
    # A misreading can draw the whole deck, which nobody would predict.
    absurd = any(
        each.endswith(" cards") and _number_first(each)[0] > _BIGGEST_HAND for each in answer
    )
    return None if absurd else answer


def telling_topics(
    verdict: Verdict, claimed_by: CaseFile, mistakes: Sequence[Mistake], dice: Dice
) -> list[Topic]:
    """The topics that `claimed_by` makes claims about, or a misreading gets wrong; best first."""
    topics = topics_of(verdict.case)
    if verdict.refused:
        return [topics[LAST_MOVE]]
    start, cards = verdict.case.start, verdict.case.position.cards
    at_first = as_outcome(start.table_now())
    background = {name for spot in _BACKGROUND_SPOTS for name in cards.get(spot, ())}

    def interest(topic: Topic) -> int:
        truth = topic.answer(verdict)
        if topic.id == LAST_MOVE or not truth or len(truth) > _MOST_VALUES:
            return 0
        claimed = topic.is_claimed_by(claimed_by)
        misread = any(_misread_answer(topic, each) not in (None, truth) for each in mistakes)
        if not (claimed or misread):
            return 0
        changes = truth != {topic.value(at_first)}
        return 4 + 5 * claimed + 4 * misread + changes - 4 * (topic.id in background)

    return sorted(
        filter(interest, shuffled(list(topics.values()), dice)), key=interest, reverse=True
    )


def with_choices(
    verdict: Verdict, topic: Topic, mistakes: Sequence[Mistake], dice: Dice, rule: str = ""
) -> QuizQuestion:
    """The question with up to four choices: the truth, then misreadings, then near values."""
    truth = topic.answer(verdict)
    assert truth is not None
    found: dict[Answer, Mistake | None] = {truth: None}
    for mistake in mistakes:
        found.setdefault(_misread_answer(topic, mistake) or truth, mistake)
    values = sorted(truth, key=_number_first)
    others = [value for value in topic.others(values[0]) if value not in truth]
    if values[0][0].isdigit():
        # Or else the right number would nearly always be in the middle.
        others = shuffled(others[:_CHOICES], dice)
    plain = [frozenset([value]) for value in (*values, *others)]
    if others and topic.id != LAST_MOVE and not dice.below(3):
        # "It depends" must sometimes be on offer when it is wrong.
        plain.insert(len(values), frozenset([values[-1], others[0]]))
    for answer in plain:
        found.setdefault(answer, None)
    answers = list(found)[:_CHOICES]
    answers.sort(key=lambda answer: (len(answer), sorted(map(_number_first, answer))))
    if topic.id == LAST_MOVE:
        answers.reverse()
    varied = any(len(answer) > 1 for answer in answers)
    choices = (Choice(answer, answer_text(answer, varied), found[answer]) for answer in answers)
    # Notes on a case's defaults are for its author: a pupil is shown the whole table.
    return QuizQuestion(replace(verdict, with_notes=False), topic, tuple(choices), rule)


def answer_text(answer: Answer, among_open_ones: bool = False) -> str:
    """An answer as a choice. `among_open_ones` says that another choice is "it depends"."""
    values = sorted(answer, key=_number_first)
    if len(values) > 1:
        return f"It depends: {listed(values, 'or')}"
    return sentence(values[0]) + (", for certain" if among_open_ones else "")


def _number_first(value: str) -> tuple[int, str]:
    """A sort key that puts "2 cards" before "10 cards"."""
    number = value.split(" ")[0]
    return int(number) if number.isdecimal() else 0, value
