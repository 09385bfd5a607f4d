"""A card's English, generated from its abilities so that text and behaviour cannot drift."""

from __future__ import annotations

from functools import lru_cache

from uu_explore.core.words import listed, sentence
from uu_explore.games.unicorns.cards.clause_words import (
    clause_words,
    count_words,
    noun_for,
    one_of_kind,
    phase_words,
)
from uu_explore.games.unicorns.cards.model import (
    ANSWERED,
    ANYONE,
    EACH,
    EACH_OTHER,
    GROUPS,
    OWNER,
    THIS_CARD,
    YOU,
    YOUR_OTHER_UNICORNS,
    YOUR_UNICORNS,
    Ability,
    Face,
    Must,
    Static,
    ThatPlayer,
    acts_in,
)
from uu_explore.games.unicorns.cards.verbs import YOUR_STABLE
from uu_explore.games.unicorns.cards.vocabulary import AFFECTED, PARTICIPLES

_CANNOT = {YOU: "You cannot", EACH: "No player can", EACH_OTHER: "No other player can"}
_OCCASIONS = {
    "any turn": "Before each player's turn starts",
    "neigh": "Whenever another player Neighs a play of yours, before that Neigh resolves",
    "turn start": "When your turn starts",
    "turn end": "When your turn ends",
    "draw": "Whenever you draw",
    "discard": "Whenever you discard a card",
    "magic": "After a Magic card of yours has taken effect",
}


def card_text(face: Face) -> str:
    """A card's text: a sentence or two for each ability and each continuous effect."""
    parts = [_ability(ability, face) for ability in face.abilities]
    parts += [_static(static) for static in face.statics]
    if face.kind.never:
        never = [verb for verb in PARTICIPLES if verb in face.kind.never]
        parts.append(f"By the rules of the game it is never {_participles(never)}.")
    if face.type == "baby":
        parts.append("It goes back to the Nursery, never to a hand or the discard pile.")
    return " ".join(parts) or "No effect."


@lru_cache(maxsize=1024)
def immunity_words(static: Static) -> str:
    """An immunity in words, such as `cannot be destroyed by Magic cards`."""
    by = f" by {noun_for(static.by, True)}" if static.by or static.by_name else ""
    named = f" with “{static.by_name}” in their name" if static.by_name else ""
    return f"cannot be {_participles(static.words)}{by}{named}"


def _participles(verbs: list[str] | tuple[str, ...]) -> str:
    if len(verbs) == len(PARTICIPLES):
        return AFFECTED
    return listed((PARTICIPLES[verb] for verb in verbs), "or")


def _group(group: str) -> str:
    return f"your {noun_for(GROUPS[group], True)}" if group in GROUPS else group


def _one_of(group: str) -> str:
    if group == THIS_CARD:
        return "it"
    return f"{'another' if group == YOUR_OTHER_UNICORNS else 'one'} of {_group(group)}"


def _watched(ability: Ability) -> str:
    """One card of those that an ability watches or guards."""
    if ability.whose == YOU:
        return _one_of(ability.among)
    stable = "any Stable" if ability.whose == ANYONE else "another player's Stable"
    return f"{one_of_kind(GROUPS[ability.among])} in {stable}"


def _ability(ability: Ability, face: Face) -> str:
    effect = clause_words(ability.effect)
    if ability.when == "played":
        return f"{sentence(effect)}."
    if ability.when == "instead":
        return _replacement(ability)
    if ability.events == ("removal",):
        effect = effect.replace("own Stable instead", "hand instead", 1)
    if ability.events == ("play",):
        effect = effect.replace("pick its target", "pick the Stable for it", 1)
    return f"{occasion_words(ability, face.tags)}: {effect}."


def _replacement(ability: Ability) -> str:
    if "discard" in ability.events:
        who = "you are" if ability.whose == YOU else f"{ability.whose} is"
        lead = f"As {who} about to discard a card"
    else:
        lead = f"As {_watched(ability)} is about to be {_participles(ability.events)}"
    if ability.condition:
        you, your = ("they", "their") if ability.theirs else ("you", "your")
        lead += f", if {you} have {count_words(ability.condition, your)}"
    effect = clause_words(ability.effect)
    if ability.theirs:
        effect = clause_words(Must(ThatPlayer(ANSWERED), ability.effect))
        if "discard" not in ability.events:
            effect = effect.replace("that player", "the player who is doing it", 1)
    several = len(list(acts_in(ability.effect))) > 1
    return f"{lead}, instead: {effect}." if several else f"{lead}: {effect} instead."


def _answer_words(ability: Ability) -> str:
    window, card = ability.events[0], one_of_kind(ability.kinds)
    if window == "turn":
        return "As another player's turn starts"
    deed = listed(ability.verbs, "or") or window
    if ability.verbs:
        card = one_of_kind(GROUPS[ability.among]) if ability.whose == ANYONE else _watched(ability)
    if ability.optional:
        tried = f"use the effect of {card}" if window == "effect" else f"{deed} {card}"
        return f"When another player tries to {tried}"
    whose = "anyone's" if ability.by == ANYONE else "another player's"
    of = " of 1 card" if window == "draw" else "" if card == "a card" else f" of {card}"
    return f"In answer to {whose} {deed}{of}"


def _deed_words(ability: Ability) -> str:
    verbs = listed((verb + "s" * (ability.by != YOU) for verb in ability.events), "or")
    lead = f"Whenever {ability.by} {verbs} {one_of_kind(ability.kinds)}"
    if "play" not in ability.events:
        own = any(act.verb in ability.events for act in acts_in(ability.effect))
        lead = f"Whenever you {verbs} another {noun_for(ability.kinds)}"
        return lead + ", except by this effect" * own
    stables = {YOU: "your", OWNER: "your own" if ability.by == YOU else "their own"}
    return f"{lead} into {stables[ability.whose]} Stable" if ability.whose in stables else lead


def occasion_words(ability: Ability, own_kinds: frozenset[str] = frozenset()) -> str:
    """When an ability happens, as the opening of a sentence. It is no replacement.

    A card that watches one of its `own_kinds` enter is said to watch `another`.
    """
    events = ability.events
    if ability.when == "answer":
        return _answer_words(ability)
    if ability.threshold:
        return f"Whenever you have {count_words(ability.threshold, 'your')}"
    if known := _OCCASIONS.get(events[0] if events else ability.when):
        return known
    if ability.when == "deed":
        return _deed_words(ability)
    when, card = "When" if ability.when == "self" else "Whenever", _watched(ability)
    if events[0] in ("enter", "leave"):
        where = " your Stable" if len(events) == 1 else ""
        watches_entry = (ability.when, events) == ("watch", ("enter",))
        if ability.whose != YOU or watches_entry:
            kinds = GROUPS[ability.among]
            is_alike = watches_entry and not own_kinds.isdisjoint(kinds)
            card = f"another {noun_for(kinds)}" if is_alike else one_of_kind(kinds)
            stable = {YOU: "your", ANYONE: "any"}.get(ability.whose, "another player's")
            where = f" {stable} Stable"
        return f"{when} {card} {listed((f'{event}s' for event in events), 'or')}{where}"
    names_player = "that player" in clause_words(ability.effect)
    if events == ("destroy",) and (ability.when == "watch" or names_player):
        return f"{when} another player destroys {card}"
    return f"{when} {card} is {_participles(events)}"


def _static(static: Static) -> str:
    subject, kind = sentence(_group(static.subject)), static.kind
    if static.condition:
        always = _static(static._replace(condition=None))
        count = count_words(static.condition, "your")
        return f"While you have {count}, {always[0].lower()}{always[1:]}"
    if kind == "cannot win" and not static.words:
        return "You cannot win."
    if kind == "enters with":
        return f"It can enter only a Stable that holds {one_of_kind(static.words)}."
    if kind == "played with":
        return f"You can play it only if {one_of_kind(static.words)} is in your Stable."
    if kind == "goal":
        more = f"{abs(static.number)} {'more' if static.number > 0 else 'fewer'}"
        return f"You need {more} Unicorn{'s' * (abs(static.number) != 1)} to win."
    if kind == "immune":
        return f"{subject} {immunity_words(static)}."
    if kind == "cannot play":
        return f"{_CANNOT[static.subject]} play {noun_for(static.words, True)}."
    if kind == "bars entry":
        lead = "Your Stable cannot" if static.subject == YOUR_STABLE else "No other Stable can"
        return f"{lead} take in {noun_for(static.words, True)}."
    if kind == "cannot":
        return f"{_CANNOT[static.subject]} {listed(static.words, 'or')}."
    if kind == "cannot win":
        return f"You cannot win while {one_of_kind(static.words)} is in your Stable."
    if kind == "skips":
        return f"Your turns have no {phase_words(static.words)}."
    if kind in ("hand limit", "fixed limit"):
        whose = "Your" if static.subject == YOU else f"{subject}'s"
        if kind == "fixed limit":
            return f"{whose} hand limit is {static.number}."
        way = "higher" if static.number > 0 else "lower"
        return f"{whose} hand limit is {abs(static.number)} {way}."
    animals = static.words[-1] if static.words else "Pandas"
    kept = ", but each card keeps its type" if static.subject == YOUR_UNICORNS else ""
    return {
        "mute": f"{subject} have no triggered effects; their continuous effects still work.",
        "as instant": "You can also play it as an Instant, in answer to another player's play.",
        "pandas": f"{subject} are {animals}: they count as 0 Unicorns and keep their own effects.",
        "blank": f"{subject} are blank: they have no effects{kept}.",
        "counts as": f"It counts as {static.number} Unicorn{'s' * (static.number != 1)}.",
        "unanswerable": f"{subject} cannot be Neighed.",
        "open hand": "Everyone can see your hand.",
    }[kind]
