"""Which rules bear most on a card, worked out from what it does."""

from __future__ import annotations

from collections.abc import Iterator

from uu_explore.games.unicorns.cards.model import (
    DISCARD_PILE,
    FEWEST,
    LEFT,
    LOAN_ENDS,
    LOAN_RETURN,
    MOST,
    OWN_TOO,
    RIGHT,
    SILENTLY,
    YOU,
    YOUR_UNICORNS,
    Ability,
    Act,
    Either,
    Face,
    May,
    Must,
    Several,
    Someone,
    Static,
    acts_in,
    clauses_in,
)
from uu_explore.games.unicorns.cards.verbs import (
    EXTRA_DRAW,
    NEXT_TURN,
    PHASES,
    TRAITS,
    YOUR_DRAW,
    YOUR_PLAYS,
    YOUR_STABLE,
)

_BY_STATIC = {
    "pandas": "pandas",
    "immune": "immunity",
    "counts as": "win",
    "unanswerable": "neigh-bans",
    "open hand": "hidden",
    "bars entry": "play",
    "cannot": "action-bans",
    "cannot win": "cannot-win",
    "skips": "skip-phase",
    "hand limit": "hand-limit",
    "fixed limit": "hand-limit",
    "goal": "own-goal",
    "mute": "blank-triggers",
    "enters with": "entry-conditions",
    "played with": "entry-conditions",
    "as instant": "other-instants",
}
_BY_TRIGGER = {
    "played": "magic",
    "turn start": "beginning",
    "turn end": "phases",
    "instead": "replacement",
    "any turn": "before-the-turn",
    "deed": "deed-triggers",
    "later": "delayed-effects",
}
_BY_WORD = {
    "an extra turn": "extra-turn",
    "a second play": "action",
    NEXT_TURN: "skip-turn",
    YOUR_DRAW: "draw-instead",
    YOUR_STABLE: "bring",
    EXTRA_DRAW: "extra-draw",
    YOUR_PLAYS: "turn-bans",
    SILENTLY: "silently",
    OWN_TOO: "destroy-own",
    **dict.fromkeys(LOAN_ENDS, "loans"),
}

WINDOW_RULES = {
    "play": "neigh",
    "steal": "fishing-rod",
    "removal": "unicorn-net",
    "turn": "flare-gun",
    "draw": "prevent",
    "bring": "prevent",
    "effect": "stopping-effects",
}


def rules_for(face: Face) -> tuple[str, ...]:
    """The ids of the rules that bear most on a card."""
    rules = [rule for ability in face.abilities for rule in _ability_rules(ability)]
    if face.type == "instant":
        rules = ["other-instants" if rule == "neigh" else rule for rule in rules]
    rules += map(static_rule, face.statics)
    rules += ["named-cards" for static in face.statics if static.by_name]
    return tuple(dict.fromkeys([*rules, face.kind.rule]))


def static_rule(static: Static) -> str:
    """The id of the rule for a continuous effect."""
    if static.kind == "cannot play":
        return "play" if {"neigh", "instant"}.isdisjoint(static.words) else "neigh-bans"
    if static.kind == "blank":
        return blank_rule(unicorn=static.subject == YOUR_UNICORNS)
    return _BY_STATIC[static.kind]


def blank_rule(unicorn: bool) -> str:
    """The id of the rule for a blanked Unicorn, or for another blanked card."""
    return "blinding-light" if unicorn else "blank-downgrades"


def trigger_rule(ability: Ability) -> str:
    """The rule that says when an ability happens."""
    if ability.when == "answer":
        return _answer_rule(ability)
    if ability is LOAN_RETURN:
        return "loans"
    if ability.events == ("neigh",):
        return "caroler"
    if ability.when == "instead" and is_wide(ability):
        return "wider-replacements"
    if ability.returns_to_hand:
        return "flyers"
    if ability.threshold:
        return "empty-hand" if ability.threshold.in_hand else "tiny-stable"
    if ability.when in _BY_TRIGGER:
        return _BY_TRIGGER[ability.when]
    if ability.events[0] in ("enter", "leave"):
        return "enter-leave"
    if ability.when == "self":
        return "effect-kinds"
    return "replay" if "magic" in ability.events else "whenever"


def is_wide(replacement: Ability) -> bool:
    """Whether a replacement does more than let a player guard their own Stable."""
    return replacement.whose != YOU or replacement.theirs or "discard" in replacement.events


def _answer_rule(ability: Ability) -> str:
    window, verb = ability.events[0], ability.stops and ability.stops.verb
    if ability.optional and window != "effect":
        return "stable-answers"
    if verb in ("prevent", "redirect") and window != "effect":
        return TRAITS[verb].rule
    return WINDOW_RULES[window] if verb or window in ("turn", "effect") else "other-instants"


def _ability_rules(ability: Ability) -> Iterator[str]:
    yield "impossible-play" if ability.when == "played" else trigger_rule(ability)
    acts = list(acts_in(ability.effect))
    if trigger_rule(ability) == "neigh" and len(acts) > 1:
        yield "neigh-riders"
    for clause in clauses_in(ability.effect):
        if isinstance(clause, Either):
            yield "modes"
        elif isinstance(clause, Must) and isinstance(clause.body, May):
            yield "others-may"
        elif isinstance(clause, May) and clause.if_not:
            yield "if-you-do-not"
        elif isinstance(clause, Act):
            yield from _act_rules(ability, clause)
    brings_back = acts[-1].verb == "bring" and acts[-1].pile == DISCARD_PILE
    if ability.when != "played" and acts[0].verb == "sacrifice" and brings_back:
        yield "dark-angel"
    if len(acts) > 1:
        yield "and-then"


def _act_rules(ability: Ability, act: Act) -> Iterator[str]:
    yield from (_BY_WORD[word] for word in act.words if word in _BY_WORD)
    if TRAITS[act.verb].rule != "verbs":
        yield TRAITS[act.verb].rule
    if act.verb == "cancel" and act.place != DISCARD_PILE:
        yield "cancelled-elsewhere"
    if act.cards.tally or act.cards.to_limit:
        yield "counted-amounts"
    scopes = {who.scope for who in (act.whose, act.to) if isinstance(who, Someone)}
    if not scopes.isdisjoint((LEFT, RIGHT, MOST, FEWEST)):
        yield "placed-players"
    if act.cards.decides or isinstance(act.whose, Several):
        yield "amounts"
    if act.cards.name_has or act.cards.name_is:
        yield "named-cards"
    if ability.when != "answer" and set(act.words) & set(PHASES):
        yield "skip-phase"
