"""Recognising a question of fact. Every word must fit a form, so that no condition is dropped."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from uu_explore.asking.facts import cards, effects, options
from uu_explore.asking.facts.model import Fact, Setting
from uu_explore.asking.index import DIAMOND, UNICORNS, UNOCORNS, Index, family_of
from uu_explore.asking.model import Hit
from uu_explore.asking.reply import edition_of
from uu_explore.asking.terms import words_in
from uu_explore.asking.vocabulary import DIGITS
from uu_explore.cases.custom_cards.sets import OwnSet
from uu_explore.core.rules import rulebook

_POLITE = re.compile(
    r"^(?:(?:hi|hey|hello|so|ok|okay|please|quick question|question|remind me|tell me"
    r"|(?:does )?anyone know|do you know|can you tell me) )+"
    r"|(?: (?:please|pls|thanks|again|exactly|in total|total|altogether|in all|normally))+$"
)
_GAMES = {
    "unocorns|uno corns|uno": UNOCORNS,
    "diamond (?:edition|version|game)": DIAMOND,
    "unstable unicorns?|uu|(?:second|2) edition": UNICORNS,
}
_BEFORE_A_GAME = r"(?:^(?:in )?| (?:in|for|at|of|with|playing) |(?<= win) | (?=\w+$))(?:the |an? )?"
_PLACE = "(?:deck|box|game|set|pack|expansion(?: pack)?)"
_PLAYERS = re.compile(
    r"(?:^| )(?:with|for|in|if there are|when there are|if we are)(?: a)? (\d+|\w+) "
    r"(?:players?|people|ppl|of us|person)(?: game)?(?= |$)"
)

_YOU = "(?:i|you|u|we|they|one|a player|each player|everyone|each person|players)"
_DO = f"(?:(?:do|does|should|must|can|will) {_YOU})"
_WIN = f"(?:{_DO} (?:need|have|get)|does it take|(?:are|is) (?:needed|required)|needed)? ?"
_TO_WIN = f"{_WIN}(?:to|for a|for the|until you) win(?: the game)?"
_THERE = "(?: (?P<exist>are there|are|is there|exist|come|does it have|do you get))?"
_CAN = f"(?:that |which )?(?:can |could |will )?(?:(?:lets?|allows?) (?:me|{_YOU})(?: to)? )?"
_SOME = r"(?P<what>(?:\w+ ){0,2}?(?:cards?|unicorns?|upgrades?|downgrades?|instants?|neighs?))"
_WHAT, _IS = "(?P<what>.+?)", "(?:what is|whats|what are)"
_DEALT = f"(?:{_DO} (?:deal|get dealt)|are dealt|are you dealt|to deal)(?: each| to each player)?"
_AT_FIRST = "(?:at the (?:start|beginning)(?: of the game)?|to (?:start|begin)(?: with)?)"

_FORMS: Mapping[Callable[..., Fact | None], Sequence[str]] = {
    options.unicorns_to_win: [f"how many unicorns {_TO_WIN}"],
    options.points_to_win: [f"how many points {_TO_WIN}", f"what score {_DO} play to"],
    options.to_win: [f"how many {_TO_WIN}"],
    options.starting_hand: [
        f"how many cards {_DO} (?:start|begin)(?: the game| off| out)? with",
        f"how many cards (?:{_DO} (?:get|draw)(?: each)? |{_DEALT} )?{_AT_FIRST}",
        f"how many cards (?:{_DEALT}|each|per player|(?:does|do) (?:each player|everyone) get)",
        r"how many cards (?:should|is|are) (?:each|every)\w*(?: \w+){0,5}? (?:be |get )?dealt",
        "how many cards (?:are )?in (?:a|the|my|your) (?:starting|opening) hand",
        f"{_IS} the starting hand(?: size)?",
    ],
    options.hand_limit: [
        f"{_IS} the (?:max |maximum )?hand (?:limit|size)",
        f"how many cards can {_YOU} (?:hold|(?:have|hold|keep) in (?:my |your )?hand)",
    ],
    options.seats: [
        "how many (?:players|people)(?: can play| can there be| is it for| can you have)?",
        f"how many can play|{_IS} the (?:max|maximum|minimum) (?:number of )?players",
    ],
    cards.points: [
        f"how (?:many points|much) (?:is|are|for|does|do) {_WHAT}"
        "(?: worth| score| count(?: for)?)?(?: at the end(?: of (?:a|the) round)?)?",
        f"{_IS} {_WHAT} worth",
        f"{_IS} the (?:points? )?value of {_WHAT}",
    ],
    cards.unicorn_count: [
        f"how many(?: unicorns)? (?:is|does|do) {_WHAT}(?: worth| count (?:as|for))"
    ],
    cards.card_type: [
        f"(?:what|which) (?:card )?(?:type|kind|sort)(?: of card| of unicorn)? (?:is|are) {_WHAT}",
        f"{_IS} the (?:card )?type of {_WHAT}",
    ],
    cards.home_set: [
        f"(?:what|which) (?:set|expansion|pack|box) (?:is|has|does) {_WHAT}(?: come)?(?: from| in)?"
    ],
    cards.is_of_type: [
        f"(?:is|does) {_WHAT}(?: considered| count as)? (?P<kind>an? .+)",
        f"(?:are|do) {_WHAT} (?:considered|count as) (?P<kind>.+)",
        rf"are {_WHAT} (?P<kind>(?:\w+ )?(?:cards|unicorns)|upgrades|downgrades|instants)",
    ],
    cards.copies: [f"(?:how many|(?:{_IS} the )?number of) (?:copies of )?{_WHAT}{_THERE}"],
    effects.cards_that: [
        f"(?:which|what|how many|list(?: all)?(?: the)?) {_SOME} {_CAN}(?P<do>.+)",
        f"(?P<is_there>is|are) there (?:an? |any )?{_SOME} {_CAN}(?P<do>.+)",
        f"what(?P<what>) {_CAN}(?P<do>.+)",
        f"how (?:do|can) {_YOU}(?P<what>) (?P<do>(?:get rid of|remove) .+)",
    ],
    effects.cards_of_kind: [
        f"(?:list|show me|name|{_IS}(?= all| the)) {_WHAT}",
        f"(?:which|what) {_WHAT} (?:are there|are|exist|come)",
    ],
}
"""Each form's named groups are the arguments of the function that answers it."""


def fact_hit(
    spellings: Sequence[Sequence[str]], game: str, index: Index, own: Sequence[OwnSet]
) -> Hit | None:
    """The answer, if one of these spellings of a question's words is a question of fact."""
    for words in spellings:
        said, setting = _without_setting(" ".join(words), Setting(index, tuple(own), game))
        if setting and (fact := next(filter(None, _answers(said, setting)), None)):
            return _as_hit(fact, setting)
    return None


def _answers(said: str, setting: Setting) -> Iterator[Fact | None]:
    for answer, patterns in _FORMS.items():
        for match in filter(None, (re.fullmatch(pattern, said) for pattern in patterns)):
            yield answer(setting, **match.groupdict())


def _without_setting(said: str, setting: Setting) -> tuple[str, Setting | None]:
    """The question less its game, sets and number of players. None if these do not agree."""
    said = _POLITE.sub("", said)
    if (match := _PLAYERS.search(said)) and (number := DIGITS.get(match[1], match[1])).isdecimal():
        said, setting = said.replace(match[0], "", 1), replace(setting, players=int(number))
    said = re.sub(r"^(how many .+) does (.+) have$", r"\1 in \2", said.strip())
    for names, game in _GAMES.items():
        said, times = re.subn(f"{_BEFORE_A_GAME}(?:{names})(?: {_PLACE})?(?= |$)", "", said)
        if times:
            if setting.game and family_of(setting.game) != family_of(game):
                return said, None
            game = DIAMOND if setting.game == DIAMOND else game
            setting = replace(setting, game=game, in_a_box=True)
    for names, sets in _set_names(setting).items():
        phrase = rf"(?:^| )(in|from|with|including|and) (?:the )?(?:{names})(?: {_PLACE})?(?= |$)"
        if match := re.search(phrase, said):
            said = said.replace(match[0], "", 1)
            adds = setting.adds_sets or match[1] in ("with", "including") or len(sets) > 1
            setting = replace(setting, sets=(*setting.sets, *sets), adds_sets=adds, in_a_box=True)
    said, times = re.subn(rf" (?:in|with) (?:the |a |one )?(?:whole |full )?{_PLACE}\b", "", said)
    return _POLITE.sub("", said.strip()), replace(setting, in_a_box=setting.in_a_box or times > 0)


def _set_names(setting: Setting) -> dict[str, tuple[str, ...]]:
    expansions = setting.rules(UNICORNS).expansions(setting.index.box.opt_in)
    names = {f"{' '.join(words_in(each)).removesuffix('s')}s?": (each,) for each in expansions}
    return names | {
        f"(?:base|original|standard|main)(?= {_PLACE})|base": (setting.base_set,),
        "(?:all |every )?(?:the )?(?:expansions|sets)|every (?:set|expansion)": tuple(expansions),
    }


def _as_hit(fact: Fact, setting: Setting) -> Hit:
    """A fact is given under the rule that it rests on."""
    catalogue, rule = setting.catalogue(family_of(fact.game)), fact.rules[0]
    house = f"Played with {fact.house}, which is not the default."
    return Hit(
        "rule",
        rule,
        fact.title,
        fact.answer,
        fact.rules,
        fact.cards,
        fact.game,
        edition_of(fact.game, fact.cards, setting.index),
        "house" if fact.house else rulebook()[rule].authority,
        caveats=(house,) if fact.house else (),
        texts=tuple((name, catalogue[name].text) for name in fact.cards),
        says=fact.says,
        _is_fact=True,
    )
