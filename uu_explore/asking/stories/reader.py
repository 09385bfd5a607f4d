"""From a story's text to its answer."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

from uu_explore.asking.boxes import rules_in
from uu_explore.asking.index import USUAL_BOX, AskedBox
from uu_explore.asking.stories import wording
from uu_explore.asking.stories.answer import NO, YES, StoryAnswer, Words
from uu_explore.asking.stories.draft import CaseBuilder, Filling
from uu_explore.asking.stories.grammar.cutting import clauses_in
from uu_explore.asking.stories.grammar.idioms import plainly
from uu_explore.asking.stories.grammar.lexicon import PLAIN, Lexicon, lexicon_of
from uu_explore.asking.stories.grammar.nouns import items_in
from uu_explore.asking.stories.grammar.tokens import Token, tokens_in
from uu_explore.asking.stories.judging.deciding import Decider, case_text
from uu_explore.asking.stories.judging.trial import Trials, case_data
from uu_explore.asking.stories.pile.case import PileBuilder
from uu_explore.asking.stories.reading.recording import record_of
from uu_explore.asking.stories.record import Record, Span, UnplacedError
from uu_explore.asking.stories.stables.case import StableBuilder
from uu_explore.cases.custom_cards.sets import OwnSet, combined
from uu_explore.cases.house import BASE, Saved, saved_rules
from uu_explore.cases.reading.reader import parse_case
from uu_explore.core.errors import InputError
from uu_explore.games.registry import GAMES, ruleset

LONGEST_STORY = 1500
"""In letters."""

_LOG = logging.getLogger(__name__)
_OF_A_DRAW_PHASE = (("modifier", "start"), ("modifier", "usual"), ("mark", "usual"))
_TELLING_VERBS = (
    "challenge",
    "stack",
    "call",
    "forget",
    "guess",
    "catch",
    "finish",
    "match",
    "roll",
    "sacrifice",
    "destroy",
    "steal",
    "discard",
)


def read_story(
    text: str,
    game: str | None = None,
    own: Sequence[OwnSet] = (),
    house: Saved | None = None,
    box: AskedBox = USUAL_BOX,
) -> StoryAnswer:
    """Answer a story, or say which of its words could not be placed."""
    house, own = saved_rules() if house is None else house, combined(own)
    if len(text) <= LONGEST_STORY:
        try:
            return answer_story(text, game, own, house, box)
        except Exception:
            # The text is free English, and the search can still answer it.
            _LOG.debug("The story reader failed on %r.", text, exc_info=True)
    return StoryAnswer(game=game or "")


def answer_story(
    text: str, game: str | None, own: tuple[OwnSet, ...], house: Saved, box: AskedBox = USUAL_BOX
) -> StoryAnswer:
    """As `read_story`, but a fault in the reader is raised."""
    # The box is settled by now, and the saved one must not override it.
    house = {each: {k: v for k, v in saved.items() if k != BASE} for each, saved in house.items()}
    readings = _in_its_games(text, game, own, box)
    found = [_answer(text, game, own, house, *each) for each in readings]
    if len(found) == 1:
        return found[0]
    # With no word of either game, it is answered only if the games that can read it agree.
    first, *others = found
    read = [first, *(each for each in others if each.answered or not each.unplaced)]
    is_agreed = {each.says for each in read} in ({YES}, {NO})
    return first if is_agreed else StoryAnswer(general=True)


def _answer(
    text: str,
    game: str | None,
    own: tuple[OwnSet, ...],
    house: Saved,
    lexicon: Lexicon,
    tokens: list[Token],
) -> StoryAnswer:
    record = record_of(clauses_in(plainly(items_in(text, tokens, lexicon)), lexicon), lexicon)
    general, question = not record.tells_of_a_table, record.question
    # A builder adds to the record what it takes for granted.
    as_read = deepcopy(replace(record, question=None, unplaced=[]))
    try:
        if question and not record.unplaced:
            builder = _builder(record, lexicon)
            trials = Trials(record, question, builder, own, house)
            if found := Decider(record, question, builder, trials, general).answer():
                return found
    except UnplacedError as problem:
        record.unplaced += problem.spans
    return StoryAnswer(
        reading="" if general else wording.reading(as_read, []),
        case="" if general else _partial_case(as_read, lexicon, own),
        game=game or "",
        cards=record.card_names,
        unplaced=_words(text, record.unplaced),
        general=general,
        is_story=not general,
    )


def _builder(record: Record, lexicon: Lexicon) -> CaseBuilder:
    kind = PileBuilder if lexicon.rules.colours else StableBuilder
    return kind(record, lexicon)


def _in_its_games(
    text: str, game: str | None, own: tuple[OwnSet, ...], box: AskedBox
) -> list[tuple[Lexicon, list[Token]]]:
    """The family of games whose own words cover the most of the story; with none, each."""
    fullest = {ruleset(each).family: each for each in GAMES}
    games = [fullest[ruleset(game).family]] if game else list(fullest.values())
    lexicons = [lexicon_of(rules_in(box, each, own), box.opt_in) for each in games]

    def cover(reading: tuple[Lexicon, list[Token]]) -> int:
        lexicon, tokens = reading
        telling = (
            token
            for token in tokens
            if token.tag in ("card", "colour")
            or (token.tag == "group" and not _is_the_verb_skip(token, text))
            or (token[:2] in _OF_A_DRAW_PHASE and lexicon.rules.has_chains)
            or (
                token.tag in ("kind", "zone")
                and token.value not in ("card", "hand", "deck", "discard", "number", "action")
            )
            or (token.tag == "time" and token.value in ("start", "draw", "action", "end"))
            or (token.tag == "game" and ruleset(token.value).family == lexicon.rules.family)
            or (token.tag == "verb" and token.value in _TELLING_VERBS)
        )
        return sum(token.end - token.start if token.tag != "group" else 1 for token in telling)

    readings = [(each, tokens_in(text, each)) for each in lexicons]
    best = max(readings, key=cover)
    return [best] if cover(best) else readings


def _is_the_verb_skip(token: Token, text: str) -> bool:
    has_an_article = text[: token.start].lower().endswith((" a ", " the ", " my "))
    return (token.value, token.form) == ("Skip", PLAIN) and not has_an_article


def _words(text: str, spans: Sequence[Span]) -> tuple[Words, ...]:
    places = sorted({(span.start, span.end) for span in spans if span.end > span.start})
    return tuple(Words(text[start:end], start, end) for start, end in places)


def _partial_case(as_read: Record, lexicon: Lexicon, own: Sequence[OwnSet]) -> str:
    """The table, with as many of the first acts as make a case."""
    for count in range(len(as_read.acts), -1, -1):
        record = deepcopy(as_read)
        del record.acts[count:]
        acted_on = {it for act in record.acts for it in (act.tool, *act.things)}
        record.things[:] = [it for it in record.things if it.owner or it.zone or it in acted_on]
        with suppress(UnplacedError, InputError):
            builder = _builder(record, lexicon)
            names = {thing: names[0] for thing, names in builder.casts().items()}
            text = case_text(case_data(builder.draft(Filling(names))))
            return parse_case(text, house={}, own=own).text
    return ""
