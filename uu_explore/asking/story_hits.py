"""What the story reader made of a question, as a hit or as an account of what it could not read."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from uu_explore.asking.boxes import rules_in
from uu_explore.asking.index import Index
from uu_explore.asking.model import COMPUTED, Hit, Told, Unread
from uu_explore.asking.reply import disputes, edition_of
from uu_explore.asking.stories.answer import StoryAnswer
from uu_explore.cases.custom_cards.sets import OwnSet
from uu_explore.cases.house import setting
from uu_explore.cases.model import CaseFile
from uu_explore.cases.reading.reader import parse_case
from uu_explore.cases.saving.sharing import standalone_text
from uu_explore.core.errors import InputError
from uu_explore.core.rules import rulebook
from uu_explore.explain.authorities import authority_of, rules_changed_by, weakest

STORY = f"{COMPUTED}:story"
"""The id of the hit that answers a question as it was told."""


def story_hit(story: StoryAnswer, question: str, index: Index, own: Sequence[OwnSet] = ()) -> Hit:
    """An answered story, with a hit for each reply to any question that it asks back."""
    case = parse_case(story.case, own=own, base=rules_in(index.box, story.game).base or None)
    catalogue = case.rules.catalogue()
    cards = tuple(name for name in story.cards if name in catalogue)
    rules = tuple(rule for rule in story.rules if rule in rulebook())
    follow_ups = tuple(
        (label, story_hit(answer, question, index, own)) for label, answer in story.follow_ups
    )
    # A reason is that of one branch, so it is left to the follow-ups.
    reason = "" if follow_ups else story.reason
    options = _options_on(rules, case)
    stated = rulebook()[rules[0]].authority if rules else COMPUTED
    return Hit(
        "ruling",
        STORY,
        question,
        " ".join(filter(None, (story.answer, story.reading, reason))),
        rules,
        cards,
        case.rules.id,
        edition_of(case.rules.id, cards, index),
        weakest(stated, *options.values()) if options else stated,
        caveats=tuple(f"Played with {each}, which is not the default." for each in options),
        disputed=disputes(rules[:1], index),
        texts=tuple((name, catalogue[name].text) for name in cards),
        says=story.says,
        _told=Told(
            story.answer,
            story.reading,
            reason,
            standalone_text(case),
            story.case,
            story.general,
            story.missing,
            follow_ups,
        ),
    )


def _options_on(rules: Sequence[str], case: CaseFile) -> dict[str, str]:
    """Each of the case's options that changes one of these rules, and who stands behind it."""
    usual = case.rules.usual_options(len(case.position.players))
    found = {}
    for name, value in case.start.given_options.items():
        option = case.rules.options[name]
        if value != usual[name] and set(rules) & set(rules_changed_by(name, option)):
            found[setting(name, value)] = authority_of(name, option, value).authority
    return found


def unread(
    story: StoryAnswer, named: Sequence[str], index: Index, own: Sequence[OwnSet] = ()
) -> Unread:
    """A declined story. Its case is kept only if the builder can open it."""
    case = ""
    with suppress(InputError):
        case = story.case and parse_case(story.case, own=own).text
    words = tuple(dict.fromkeys(each.text for each in story.unplaced))
    texts = tuple(
        (card.id, card.answer)
        for card in index.cards(named)
        if card.type != "basic" and not card.id[-1].isdigit()
    )
    return Unread(words, story.reading, case, texts)
