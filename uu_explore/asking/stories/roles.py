"""What each card can do in a story, read from its effect data."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from uu_explore.core.ruleset import Card
from uu_explore.games.unicorns.cards.citations import static_rule
from uu_explore.games.unicorns.cards.filters import is_dealt
from uu_explore.games.unicorns.cards.model import (
    DECK_PILE,
    DISCARD_PILE,
    Ability,
    Act,
    Face,
    Must,
    acts_in,
    acts_of,
    clauses_in,
)
from uu_explore.games.unicorns.cards.read_sets import familiar_cards
from uu_explore.games.unicorns.cards.verbs import STABLE_VERBS, TRAITS, origin


def abilities(card: Card | None) -> tuple[Ability, ...]:
    return card.abilities if isinstance(card, Face) else ()


def acts(card: Card | None) -> list[Act]:
    return acts_of(card) if isinstance(card, Face) else []


def standing_rules(card: Card | None) -> list[str]:
    """The rules of a card's continuous effects; in UNOcorns, of what an action card does."""
    if isinstance(card, Face):
        return [static_rule(each) for each in card.statics]
    return list(card.rules[:1]) if card else []


def does(act: Act, verb: str) -> bool:
    """Whether an action is what a story's verb may mean."""
    return verb == act.verb or verb in TRAITS[act.verb].story


def ability_for(card: Card | None, verb: str) -> Ability | None:
    """The card's ability that does what the verb says."""
    for ability in abilities(card):
        if verb in ("save", "keep"):
            if ability.when == "instead" or "removal" in ability.events:
                return ability
        elif not ability.returns_to_hand and any(
            does(act, verb) for act in acts_in(ability.effect)
        ):
            return ability
    return None


def is_instant(card: Card | None) -> bool:
    return isinstance(card, Face) and "instant" in card.tags


def is_used_by_choice(card: Card | None) -> bool:
    chosen = [each.optional and each.when in ("turn start", "self") for each in abilities(card)]
    return bool(chosen) and all(chosen)


def catches_a_steal(card: Card | None) -> bool:
    return any(each.when == "answer" and "steal" in each.events for each in abilities(card))


def is_neigh(card: Card | None) -> bool:
    return card is not None and card.type == "neigh"


def stays(card: Card | None) -> bool:
    """Whether it is a card that stays in a Stable."""
    return not (isinstance(card, Face) and card.abilities) or "stays" in card.tags


def acts_when_played(ability: Ability) -> bool:
    is_instant = ability.when == "answer" and not ability.optional
    enters = ability.when == "self" and "enter" in ability.events
    return ability.when == "played" or is_instant or enters


def is_of_kind(card: Card, kind: str) -> bool:
    return kind in ("", "card") or (isinstance(card, Face) and kind in card.tags)


def makes_others_act(card: Card | None, verb: str) -> bool:
    parts = (part for each in abilities(card) for part in clauses_in(each.effect))
    return any(
        does(act, verb) for part in parts if isinstance(part, Must) for act in acts_in(part.body)
    )


def looks_in_the_discard_pile(card: Card) -> bool:
    return any(
        act.pile == DISCARD_PILE and not act.cards.this and not act.cards.found_by
        for act in acts(card)
    )


def has_effect(card: Card) -> bool:
    return isinstance(card, Face) and bool(card.abilities or card.statics)


def _noise(card: Card) -> tuple[int, int]:
    """How likely the card is to change a story that it is put into."""
    statics = card.statics if isinstance(card, Face) else ()
    loud = sum(act.verb in STABLE_VERBS or act.verb == "discard" for act in acts(card))
    forced = sum(not each.optional and each.when != "played" for each in abilities(card))
    return loud + forced + 2 * sum(each.kind != "open hand" for each in statics), len(card.text)


def of_kind(cards: Mapping[str, Card], kind: str) -> list[str]:
    """The cards of a kind that can be in a hand, the most harmless first."""
    found = [card for card in cards.values() if is_of_kind(card, kind) and is_dealt(card)]
    alike = {(card.type, card.text): card for card in reversed(found)}
    return [card.name for card in sorted(alike.values(), key=_noise)]


def plainest(cards: Mapping[str, Card], kind: str) -> str:
    return min((card for card in cards.values() if is_of_kind(card, kind)), key=_noise).name


def means_of(cards: Mapping[str, Card], verb: str, target: Card) -> Iterator[str]:
    """The simplest card of each type that can do this to the target."""
    best: dict[str, Card] = {}

    def bother(card: Card) -> tuple[bool, int, int]:
        return bool(ability_for(card, "sacrifice")), len(acts(card)), len(card.text)

    for card in sorted(cards.values(), key=bother):
        ability = ability_for(card, verb)
        if ability and (acts_when_played(ability) or ability.when == "turn start"):
            fits = (
                does(act, verb)
                and act.verb in STABLE_VERBS
                and act.cards.amount == 1
                and not act.cards.this
                and isinstance(target, Face)
                and act.cards.matches(target)
                for act in acts_in(ability.effect)
            )
            if any(fits) and card.type != "downgrade" and not is_instant(card):
                best.setdefault(card.type, card)
    return (best[kind].name for kind in sorted(best))


def wants(cards: Mapping[str, Card], card: Card) -> Iterator[tuple[str, str]]:
    """The cards that its effects look for in a hand or pile: each zone, with a name."""
    for act in acts(card):
        zone = {"the discard pile": "discard", "the nursery": ""}.get(act.pile, "hand")
        zone = "deck" if origin(act) == DECK_PILE else zone
        looks = (does(act, "bring") or act.verb == "discard") and not act.cards.this
        if zone and looks and not act.cards.found_by and (zone != "hand" or act.cards.kinds):
            fitting = (
                each
                for each in cards.values()
                if isinstance(each, Face) and act.cards.matches(each) and is_dealt(each)
            )
            if found := min(fitting, key=_noise, default=None):
                yield from [(zone, found.name)] * (act.cards.amount or 1)


def most_unicorns_needed(card: Card) -> int:
    return max((act.cards.amount or 1 for act in acts(card) if act.verb in STABLE_VERBS), default=1)


def brings(card: Card | None, other: Card) -> bool:
    """Whether the card's effect can bring the other into a Stable."""
    return isinstance(other, Face) and any(
        act.verb == "bring" and act.cards.matches(other) and not act.cards.found_by
        for act in acts(card)
    )


def can_pick(card: Card | None, target: Card | None) -> bool:
    return isinstance(target, Face) and any(
        act.verb in STABLE_VERBS and act.cards.matches(target) for act in acts(card)
    )


def kinds_picked(card: Card) -> list[str]:
    picks = (act for act in acts(card) if act.verb in STABLE_VERBS and act.cards.amount)
    return [
        kind
        for act in picks
        for kind in act.cards.kinds
        if kind in ("unicorn", "upgrade", "downgrade")
    ]


def changes_type(card: Card | None) -> bool:
    return isinstance(card, Face) and any(each.kind == "pandas" for each in card.statics)


def counts_as_several(card: Card) -> bool:
    statics = card.statics if isinstance(card, Face) else ()
    return any(each.kind == "counts as" and each.number > 1 for each in statics)


def can_hinder(card: Card, as_the_target: bool = False) -> bool:
    """Whether it may stand in the way of another card; or of one that is aimed at it."""
    statics = [each.kind for each in card.statics] if isinstance(card, Face) else []
    steps_in = any(each.when in ("instead", "answer") for each in abilities(card))
    return steps_in or ("immune" in statics if as_the_target else bool(statics))


def is_unfamiliar(card: Card) -> bool:
    """Whether it has an effect, and is of a later set or printing, or a user's own."""
    return has_effect(card) and card is not familiar_cards().get(card.name)


def minds_basics(card: Card) -> bool:
    return isinstance(card, Face) and any("basic" in each.words for each in card.statics)


def counts_unicorns(card: Card) -> bool:
    """Whether it acts on a count of the cards in its Stable."""
    return any(each.threshold and not each.threshold.in_hand for each in abilities(card))


def most_unicorns(card: Card) -> int | None:
    """How many Unicorns a Stable with this card can keep; None if the card sets no limit."""
    limits = (
        each.threshold.number
        for each in abilities(card)
        if each.threshold
        and (each.threshold.comparison, each.threshold.kinds) == ("more than", ("unicorn",))
    )
    return min(limits, default=None) if any(a.verb == "sacrifice" for a in acts(card)) else None
