"""A card's printed type and text, as the keys of a card in the card language."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from uu_explore.core.document import Node, plain_text
from uu_explore.core.errors import InputError
from uu_explore.core.words import fold
from uu_explore.games.unicorns.cards.printed import answers, tails
from uu_explore.games.unicorns.cards.printed.clauses import read_clause
from uu_explore.games.unicorns.cards.printed.joining import Said, joined
from uu_explore.games.unicorns.cards.printed.lasting import Fact, facts_in
from uu_explore.games.unicorns.cards.printed.openings import may_continue, opened
from uu_explore.games.unicorns.cards.printed.parsing import Phrase, parse, vocabulary
from uu_explore.games.unicorns.cards.printed.refusal import Span, WordsError, refusal
from uu_explore.games.unicorns.cards.printed.steps import (
    FOUND,
    IF_NOT,
    IF_THEY_DO,
    IF_YOU_DO,
    MODE,
    SENTENCE,
    THEN_SENTENCE,
    Effect,
    Step,
)
from uu_explore.games.unicorns.cards.printed.turn_actions import skipped_in
from uu_explore.games.unicorns.cards.printed.words import Word, sentences_of
from uu_explore.games.unicorns.cards.vocabulary import MAX_TEXT

_LEADS = ("clause", "then", MODE, IF_YOU_DO, IF_THEY_DO, IF_NOT)
_RULES_WORDS = frozenset((
    "draw", "discard", "sacrifice", "destroy", "steal", "card", "stable", "player", "players",
    "deck", "nursery", "turn", "hand", "counts", "destroyed", "sacrificed", "stolen", "neighed",
))  # fmt: skip
"""Words that show a Basic Unicorn's text to be more than its joke."""


def read_printed(name: str, kind: str, text: Node, check: Callable[[Said], object]) -> Said:
    """The type and effects of a card with this printed text, with the text's place in its file.

    `check` reads such keys, and raises InputError if the engine could not play them as they stand.
    """
    printed = " ".join(plain_text(text.text("'text'")).split()) if text.value else ""
    if len(printed) > MAX_TEXT:
        raise text.error(f"a card's text can have up to {MAX_TEXT} characters.")
    sentences, faults = [], []
    cut = sentences_of(printed, name, vocabulary())
    if not cut and kind not in ("baby unicorn", "basic unicorn"):
        raise text.error(f"'{name}' has no text. Only a Basic or Baby Unicorn can have none.")
    for words in cut:
        try:
            sentences.append(parse(tuple(words)))
        except WordsError as fault:
            faults.append(fault)
    if kind == "basic unicorn" and not sentences and _is_a_joke(cut):
        faults = []
    try:
        if not faults:
            reader = _CardReader(name, kind, Span(0, len(printed)))
            return _placed(reader.checked(sentences, check), text)
    except WordsError as fault:
        faults = [fault]
    raise refusal(name, printed, faults, text.file, text.line)


def _is_a_joke(sentences: Sequence[Sequence[Word]]) -> bool:
    return _RULES_WORDS.isdisjoint(word.spelt for words in sentences for word in words)


def _keep_the_first(effect: Effect) -> None:
    """ "DISCARD 2 cards instead" of a discard is the card that was going anyway, and one more."""
    step = effect.steps[0]
    more = re.fullmatch(r"(\d+) cards", step.said[step.verb])
    is_the_deed = effect.trigger == f"instead of a {step.verb}" and effect.of_a_deed
    if is_the_deed and more and int(more[1]) > 1 and len(effect.steps) == 1:
        others = {step.verb: f"{int(more[1]) - 1} cards"}
        effect.steps.append(Step(others, step.span, link="and", actor=step.actor))
        step.said[step.verb] = FOUND


def _placed(said: Said, place: Node) -> Said:
    return {
        key: replace(
            place, value=_placed(it.value, place) if isinstance(it.value, dict) else it.value
        )
        for key, it in said.items()
    }


class _CardReader:
    """Sorts a card's sentences into abilities and lasting facts."""

    def __init__(self, name: str, kind: str, whole: Span) -> None:
        self.name, self.kind, self.whole = name, kind, whole
        self.effects: list[Effect] = []
        self.statements: list[Phrase] = []
        self.skips: list[Fact] = []
        self.open: Effect | None = None
        """The ability that a sentence with no opening would continue."""
        self.spans: dict[int, Span] = {}
        """The words behind each node's `line`."""

    def checked(self, sentences: Sequence[Phrase], check: Callable[[Said], object]) -> Said:
        for sentence in sentences:
            self.read(sentence)
        card = {"type": Node(self.type(), "", 0)}
        for effect in self.effects:
            opening = effect.opening or self.whole
            if effect.trigger in card:
                raise WordsError(opening, "A card can have only one effect with this opening.")
            card[effect.trigger] = self.node(self.ability(effect), opening)
        if always := self.always():
            card["always"] = Node(always, "", next(iter(always.values())).line)
        try:
            check(card)
        except InputError as problem:
            # The rest of such an error says what to write in the card language.
            cause = re.split(r"(?<=[a-zA-Z'])\. ", problem.cause)[0].rstrip(".")
            words = self.spans.get(problem.line or 0, self.whole)
            raise WordsError(words, f"The marked words cannot be played: {cause}.") from None
        return card

    def node(self, value: str | Said, words: Span) -> Node:
        self.spans.setdefault(words.start + 1, words)
        return Node(value, "", words.start + 1)

    def type(self) -> str:
        is_neigh = [effect.trigger for effect in self.effects] == ["in answer to a play"]
        return "neigh" if is_neigh and self.kind == "instant" else self.kind

    def read(self, sentence: Phrase) -> None:
        first, clause = sentence.parts[0], sentence.get("clause")
        if first.name == "baby rule":
            if self.kind != "baby unicorn":
                raise WordsError(sentence, "Only a Baby Unicorn goes back to the Nursery.")
        elif first.name in tails.SENTENCES:
            if not self.effects:
                raise WordsError(first, "Nothing comes before the marked words.")
            tails.SENTENCES[first.name](self.effects[-1], first)
            self.open = None if first.name == "loan" else self.open
        elif clause and first.name in _LEADS:
            self.go_on(sentence, clause)
        elif clause or first.words[0].spelt == "play":
            # Printed cards do not say that they are Neighs, but for their titles.
            effect = opened(first, self.kind == "neigh" or "neigh" in fold(self.name))
            if self.open and may_continue(first, effect, self.open):
                raise WordsError(first, "It is not clear whether this is once, or every time.")
            self.open = effect
            self.effects.append(self.open)
            if clause:
                read_clause(self.open, clause, self.open.link)
        else:
            self.statements += sentence.parts
            self.open = None

    def go_on(self, sentence: Phrase, clause: Phrase) -> None:
        lead = sentence.parts[0].name
        if self.kind == "magic" and not self.effects:
            self.open = Effect("when played")
            self.effects.append(self.open)
        if self.open is None and lead == "clause" and [p.name for p in clause.parts] == ["skip"]:
            phases = skipped_in(Effect(""), clause.parts[0])
            self.skips.append(Fact(sentence, "you", {"skip": phases}))
        elif self.open is None:
            reason = "The text does not say when this happens. Is the card's type right?"
            raise WordsError(sentence, reason)
        elif lead != "clause" and not self.open.steps:
            raise WordsError(sentence.parts[0], "Nothing comes before the marked words.")
        else:
            link = {"then": THEN_SENTENCE, "clause": SENTENCE}.get(lead, lead)
            read_clause(self.open, clause, link)

    def ability(self, effect: Effect) -> Said:
        opening = effect.opening or self.whole
        if not effect.steps:
            raise WordsError(opening, "The text does not say what then happens.")
        if effect.unshown:
            raise WordsError(effect.unshown, tails.NO_TEST)
        is_answer = answers.window_of(effect) not in ("", "turn")
        replaces = effect.trigger.startswith("instead")
        if replaces and not effect.instead:
            raise WordsError(opening, "The text does not say what happens “instead”.")
        if effect.instead and not (replaces or is_answer):
            raise WordsError(effect.instead, "There is nothing that this could replace.")
        if effect.instead and is_answer:
            answers.with_prevention(effect)
        for step in effect.steps:
            self.spans[step.span.start + 1] = step.span
            if step.must_be_last and step is not effect.steps[-1]:
                raise WordsError(step, "It is not clear whether what follows depends on this.")
            if step.lacks == tails.NO_REST and list(step.said) == ["peek at"]:
                step.said["the rest"] = "leave in order"  # nothing says to move them
            elif step.lacks:
                raise WordsError(step, step.lacks)
        if replaces:
            _keep_the_first(effect)
        conditions = dict(effect.conditions)
        steps_in = replaces and [step.said for step in effect.steps] == [{"sacrifice": "this card"}]
        if steps_in and conditions.get("among") == "your unicorns" and "unicorn" in self.kind:
            conditions["among"] = "your other unicorns"  # by the rule `replacement`
        said = {key: self.node(value, opening) for key, value in conditions.items()}
        return said | joined(effect.steps)

    def always(self) -> Said:
        blocks: dict[str, Said] = {}
        for words, about, said in (*facts_in(self.statements), *self.skips):
            block = blocks.setdefault(about, {})
            if not block.keys().isdisjoint(said) or (block and "while" in (*block, *said)):
                raise WordsError(words, "This must be said in one sentence with the one like it.")
            block |= {key: self.node(value, words.span) for key, value in said.items()}
        return {
            about: Node(block, "", next(iter(block.values())).line)
            for about, block in blocks.items()
        }
