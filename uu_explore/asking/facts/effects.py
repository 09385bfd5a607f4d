"""Which cards do a thing, read from their effects."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from uu_explore.asking.facts.model import Fact, Setting, set_title
from uu_explore.asking.facts.nouns import Noun, noun_of
from uu_explore.asking.index import UNICORNS
from uu_explore.core.words import listed, sentence
from uu_explore.games.unicorns.cards.filters import bans_neighs
from uu_explore.games.unicorns.cards.model import (
    DISCARD_PILE,
    NURSERY_PILE,
    THIS_CARD,
    YOU,
    Act,
    Face,
    Must,
    acts_in,
    acts_of,
    clauses_in,
)
from uu_explore.games.unicorns.cards.read_sets import BASE_SET
from uu_explore.games.unicorns.cards.verbs import STABLE_VERBS

Test = Callable[[Face], bool]

_MOST_WITH_TEXT = 12
_IN_A_STABLE = ("unicorn", "upgrade", "downgrade")
_VERBS = {
    "destroy|kill|blow up": ("destroy", ("destroy",)),
    "steal|nick": ("steal", ("steal",)),
    "sacrifice|sac": ("sacrifice", ("sacrifice",)),
    "return|bounce": ("return", ("return",)),
    "move": ("move", ("move",)),
    "bury": ("bury", ("bury",)),
    "remove|get rid of|take out|deal with": ("remove", tuple(STABLE_VERBS)),
    "search for|search the deck for|tutor|find|fetch": ("search the deck for", ("search for",)),
}
"""What players say; and our word, with the verbs of the card language that it covers."""


class Doing(NamedTuple):
    """Something that a card can do."""

    words: str
    """As it follows “which cards”."""
    rule: str
    test: Test
    by_any_card: Test = lambda face: False
    """Whether it does so by an effect that takes any card."""


def _acts(*verbs: str, pile: str = "") -> Test:
    return lambda face: any(
        act.verb in verbs and pile in ("", act.pile) and not act.cards.this for act in acts_of(face)
    )


def _static(kind: str, subject: str = "") -> Test:
    return lambda face: any(s.kind == kind and subject in ("", s.subject) for s in face.statics)


def _waits(when: str, *events: str) -> Test:
    return lambda face: any(
        each.when == when and (not events or not set(events).isdisjoint(each.events))
        for each in face.abilities
    )


def _gains(what: str) -> Test:
    return lambda face: any(act.verb == "gain" and what in act.words for act in acts_of(face))


def _makes_others(verb: str) -> Test:
    def test(face: Face) -> bool:
        parts = (part for each in face.abilities for part in clauses_in(each.effect))
        bodies = (part.body for part in parts if isinstance(part, Must) and part.who != YOU)
        return any(act.verb == verb for body in bodies for act in acts_in(body))

    return test


def _protects(face: Face) -> bool:
    immune = any(s.kind == "immune" and s.subject != THIS_CARD for s in face.statics)
    return immune or any(a.when == "instead" and a.among != THIS_CARD for a in face.abilities)


def _cannot_be_destroyed(face: Face) -> bool:
    own = (s for s in face.statics if s.kind == "immune" and s.subject == THIS_CARD)
    return "destroy" in face.kind.never or any("destroy" in s.words for s in own)


_OTHERS = "(?:other players|others|another player|someone|people|everyone|opponents?|an opponent)"
_TRIGGER = "(?:trigger|activate|work|have an effect)"
_HANDS = r"(?:at )?(?:\w+ ){0,2}hands?"
_FROM = "(?:back )?(?:(?:a |an )?cards? )?(?:back )?(?:from|out of) the"
_DOINGS = {
    "draw(?: (?:an? )?(?:extra |more )?cards?)?": Doing("draw cards", "verbs", _acts("draw")),
    "search(?: the deck)?": Doing("search the deck", "search", _acts("search for")),
    f"(?:make|force) {_OTHERS}(?: to)? discard(?: a card| cards)?": Doing(
        "make other players discard", "verbs", _makes_others("discard")
    ),
    f"(?:make|force) {_OTHERS}(?: to)? sacrifice": Doing(
        "make other players sacrifice", "verbs", _makes_others("sacrifice")
    ),
    f"(?:look|see|peek) {_HANDS}": Doing(
        "show a hand",
        "hidden",
        lambda f: _acts("look at the hand of")(f) or _static("open hand")(f),
    ),
    "(?:swap|trade|switch) hands": Doing("swap hands", "hidden", _acts("swap hands with")),
    f"(?:take|get|bring|recover) {_FROM} discard(?: pile)?": Doing(
        "take cards from the discard pile", "bring", _acts("take", "bring", pile=DISCARD_PILE)
    ),
    f"(?:take|get|bring) (?:a baby|babies|baby unicorns|a baby unicorn|{_FROM} nursery)"
    "(?: from the nursery)?": Doing(
        "bring a Baby from the Nursery", "baby", _acts("bring", pile=NURSERY_PILE)
    ),
    "(?:revive|resurrect|bring back)(?: a unicorn| unicorns)?": Doing(
        "bring a card from the discard pile into a Stable",
        "bring",
        _acts("bring", pile=DISCARD_PILE),
    ),
    "(?:give|get|take)(?: you| me)? (?:an extra turn|another turn|extra turns)": Doing(
        "give an extra turn", "extra-turn", _gains("an extra turn")
    ),
    "end (?:your|my|the) turn": Doing("end your turn", "end-turn", _acts("end")),
    "(?:change|affect|modify|alter) (?:the|your|my) hand (?:limit|size)": Doing(
        "change the hand limit",
        "hand-limit",
        lambda f: _static("hand limit")(f) or _static("fixed limit")(f),
    ),
    "(?:protect|save|shield)(?: (?:my |your |a |other )?unicorns?)?": Doing(
        "protect other cards", "immunity", _protects
    ),
    "(?:cant|cannot|can not) be (?:destroyed|killed)|are (?:immune|indestructible)": Doing(
        "cannot be destroyed, always or by some kinds of card", "immunity", _cannot_be_destroyed
    ),
    "(?:cant|cannot|can not) be (?:neighed|nayed)": Doing(
        "cannot be Neighed, or keep your plays from it", "neigh-bans", _static("unanswerable")
    ),
    "(?:stop|prevent|keep) (?:you|me) (?:from )?(?:neighing|playing neighs?(?: cards)?)": Doing(
        "stop you from playing a Neigh", "neigh-bans", bans_neighs
    ),
    rf"{_TRIGGER} (?:at|on) the (?:start|beginning) of (?:\w+ )?turn": Doing(
        "trigger when your turn starts", "beginning", _waits("turn start")
    ),
    rf"{_TRIGGER} (?:when they|on) (?:enter|entering|entry)(?: \w+ stable)?": Doing(
        "trigger when they enter a Stable", "enter-leave", _waits("self", "enter")
    ),
    f"{_TRIGGER} (?:when (?:they die|(?:they are )?destroyed)|on death)": Doing(
        "trigger when they are destroyed", "enter-leave", _waits("self", "destroy", "leave")
    ),
    "(?:come|go|fly|return) back(?: to (?:your|my) hand)?|return to (?:your|my) hand": Doing(
        "return to your hand by themselves",
        "flyers",
        lambda face: any(each.returns_to_hand for each in face.abilities),
    ),
}


def cards_that(setting: Setting, what: str, do: str, is_there: str = "") -> Fact | None:
    """The cards of a kind that do something. With `is_there`, it was asked whether any does."""
    noun = noun_of(what or "cards", setting, UNICORNS)
    doing = _doing(do, setting)
    if noun is None or not noun.is_kind or doing is None:
        return None
    faces = _in_the_sets(noun, setting)
    named = [face for face in faces if doing.test(face)]
    wide = [face for face in faces if doing.by_any_card(face) and face not in named]
    found = [*named, *wide]
    says = ("yes" if found else "no") if is_there else None
    headline = (f"{says.title()}. " if says else "") + _headline(found, noun, doing.words, setting)
    headline += " Those marked * can pick any card in a Stable." * bool(wide)
    answer = "\n".join([headline, *_by_set(found, wide)])
    cards = tuple(face.name for face in found) if len(found) <= _MOST_WITH_TEXT else ()
    title = f"Which {noun.plural} {doing.words}?"
    return Fact(title, answer, setting.game_of(UNICORNS), (doing.rule,), cards, says)


def cards_of_kind(setting: Setting, what: str) -> Fact | None:
    noun = noun_of(what, setting, UNICORNS)
    if noun is None or not noun.is_kind or (noun.name == "card" and not setting.sets):
        return None
    faces = _in_the_sets(noun, setting)
    answer = "\n".join([f"There are {len(faces)} different {noun.plural}.", *_by_set(faces)])
    cards = tuple(face.name for face in faces) if len(faces) <= _MOST_WITH_TEXT else ()
    title, game = f"Which {noun.plural} are there?", setting.game_of(UNICORNS)
    return Fact(title, answer, game, ("card-types",), cards) if len(faces) > 1 else None


def _doing(said: str, setting: Setting) -> Doing | None:
    verb, _, rest = said.partition(" ")
    for words in (said, f"{verb.removesuffix('s')} {rest}".strip()):
        for pattern, doing in _DOINGS.items():
            if re.fullmatch(pattern, words):
                return doing
        for pattern, (ours, verbs) in _VERBS.items():
            if match := re.fullmatch(f"(?:{pattern})(?: (.+))?", words):
                target = noun_of(match[1] or "cards", setting, UNICORNS)
                return target and _done_to(ours, verbs, target)
    return None


def _done_to(words: str, verbs: Sequence[str], target: Noun) -> Doing | None:
    searches = "search for" in verbs
    if target.name != "card" and target.tag not in (*_IN_A_STABLE, *["magic"] * searches):
        return None

    def acts(face: Face) -> Iterator[Act]:
        return (act for act in acts_of(face) if act.verb in verbs and not act.cards.this)

    def names(face: Face) -> bool:
        if not target.tag:
            return any(acts(face))
        members = [card for card in target.cards if isinstance(card, Face)]
        picks = (act.cards for act in acts(face) if not act.cards.found_by)
        return any(any(map(c.matches, members)) for c in picks if searches or not c.any_card)

    def takes_any(face: Face) -> bool:
        return any(act.cards.any_card for act in acts(face))

    rule = "search" if searches else "verbs"
    return Doing(f"can {words} {target.plural}", rule, names, takes_any)


def _in_the_sets(noun: Noun, setting: Setting) -> list[Face]:
    sets = {*setting.sets, *[setting.base_set] * setting.adds_sets}
    faces = (card for card in noun.cards if isinstance(card, Face))
    kept = (f for f in faces if not (setting.players == 2 and f.two_players == "leave out"))
    return [face for face in kept if not sets or any(setting.has(each, face) for each in sets)]


def _headline(found: Sequence[Face], noun: Noun, words: str, setting: Setting) -> str:
    sets = [*[setting.base_set] * setting.adds_sets, *setting.sets]
    where = f"in {listed(map(set_title, sets))}" if sets else "across all the sets"
    if len(found) > 1:
        return f"{sentence(where)}, {len(found)} {noun.plural} {words}."
    return f"{sentence(where)}, there is {'one' if found else 'no'} such {noun.name}."


def _by_set(faces: Sequence[Face], starred: Sequence[Face] = ()) -> Iterator[str]:
    """A line for each set, the base game's first."""
    for each in sorted({face.set for face in faces}, key=lambda name: (name != BASE_SET, name)):
        ordered = sorted((face in starred, face.name) for face in faces if face.set == each)
        yield f"{sentence(set_title(each))}: {listed(name + '*' * star for star, name in ordered)}."
