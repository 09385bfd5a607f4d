"""What the table allows. A query changes nothing, and gives a `Bar` with the reason for a no."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from uu_explore.core.machine import DISCARD
from uu_explore.games.unicorns.cards.citations import static_rule
from uu_explore.games.unicorns.cards.clause_words import noun_for, one_of_kind
from uu_explore.games.unicorns.cards.english import immunity_words
from uu_explore.games.unicorns.cards.model import (
    EACH,
    EACH_OTHER,
    GROUPS,
    OCCASION,
    THIS_CARD,
    Act,
    Face,
    Static,
    Threshold,
    passes_along,
)
from uu_explore.games.unicorns.cards.verbs import TRAITS, YOUR_STABLE
from uu_explore.games.unicorns.cards.vocabulary import PARTICIPLES
from uu_explore.games.unicorns.state.carried import NOTHING_CARRIED
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.pending import PendingEffect, amount_of, named_seat
from uu_explore.games.unicorns.state.zones import HAND


class Bar(NamedTuple):
    """The reason why a pick or a play is not allowed."""

    why: str
    """A clause to follow the card's name and a colon."""
    rule: str
    by: int | None = None
    """The card responsible."""


ALREADY_CLAIMED = Bar("it has already been picked or moved in this link", "once-per-link")


def claimed_bar(m: Unicorns, card: int) -> Bar:
    """The bar on a card that another effect of this link has claimed, naming that effect."""
    by = next((job.card for job in m.link_jobs if job.id == m.claims[card]), None)
    if by is None:
        return ALREADY_CLAIMED
    return Bar(
        f"{m.name(by)} has already picked or moved it in this link", ALREADY_CLAIMED.rule, by
    )


def entry_ban(m: Unicorns, face: Face, seat: int, rule: str) -> Bar | None:
    """Why the card cannot enter this Stable now, if it cannot. The bar cites `rule`."""
    for other, stable in enumerate(m.stables):
        for source, static in stable.statics if stable.kept_out else ():
            if (
                static.kind == "bars entry"
                and (other == seat) == (static.subject == YOUR_STABLE)
                and not face.tags.isdisjoint(static.words)
            ):
                why = (
                    f"{m.players[other]}'s {m.name(source)} keeps {noun_for(static.words, True)} "
                    f"out of {m.players[seat]}'s Stable"
                )
                return Bar(why, rule, source)
    if face.enters_with and not _holds_one(m, face.enters_with, seat):
        why = f"it enters only a Stable with {one_of_kind(face.enters_with)}"
        return Bar(f"{why}, and {m.players[seat]}'s has none", "entry-conditions")
    return None


def _holds_one(m: Unicorns, kinds: tuple[str, ...], seat: int) -> bool:
    stable = m.stables[seat]
    return any(stable.is_among(m.faces[card], kinds) for card in stable.cards)


def applies_to_player(static: Static, owner: int, seat: int) -> bool:
    """Whether a continuous effect about players, in its owner's Stable, applies to this one."""
    return static.subject == EACH or (owner == seat) != (static.subject == EACH_OTHER)


def bans_on(m: Unicorns, seat: int) -> list[tuple[int, Static]]:
    """The continuous effects that forbid this player a play or an action, each with its card."""
    found = []
    for owner, stable in enumerate(m.link_stables or m.stables):
        for ban in stable.bans:
            if applies_to_player(ban[1], owner, seat):
                found.append(ban)
    return found


def play_ban(m: Unicorns, face: Face, seat: int) -> Bar | None:
    """Why this player cannot play such a card, if a continuous effect forbids it."""
    for source, static in bans_on(m, seat):
        if static.kind == "cannot play" and not face.tags.isdisjoint(static.words):
            why = (
                f"{m.name(source)} forbids {m.players[seat]} to play {noun_for(static.words, True)}"
            )
            return Bar(why, static_rule(static), source)
    for banned, kinds in sorted(m.carried.bans) if m.carried.bans else ():
        if banned == seat and not (kinds and face.tags.isdisjoint(kinds)):
            why = (
                f"an effect forbids {m.players[seat]} to play {noun_for(kinds, True)} in this turn"
            )
            return Bar(why, "turn-bans")
    if face.played_with and not _holds_one(m, face.played_with, seat):
        why = f"it needs {one_of_kind(face.played_with)} in {m.players[seat]}'s own Stable"
        return Bar(why, "entry-conditions")
    return None


def neigh_shield(m: Unicorns, card: int, seat: int) -> int | None:
    """The card that keeps this play from being Neighed, if there is one."""
    for static in m.faces[card].statics:
        if static.kind == "unanswerable" and static.subject == THIS_CARD:
            return card
    return m.judged_stables[seat].source_of("unanswerable", "your plays")


def hand_limit(m: Unicorns, seat: int) -> tuple[int, list[int]]:
    """A player's hand limit, and the cards that change it."""
    limit, fixed, change, sources = m.settings.hand_limit, [], 0, []
    for other, stable in enumerate(m.stables):
        for source, static in stable.limits:
            if applies_to_player(static, other, seat):
                sources.append(source)
                if static.kind == "hand limit":
                    change += static.number
                else:
                    fixed.append(static.number)
    return max((min(fixed) if fixed else limit) + change, 0), sources


def count_for(m: Unicorns, threshold: Threshold, seat: int) -> int:
    """The player's current count of what the threshold counts."""
    if not threshold.in_hand:
        return m.stables[seat].count(threshold, m.faces)
    return len(m.zones[HAND[seat]]) - (hand_limit(m, seat)[0] if threshold.from_limit else 0)


def amount_now(m: Unicorns, job: PendingEffect, act: Act, actor: int) -> int:
    """How many cards an action is about as it resolves, when a number can be counted."""
    cards = act.cards
    if cards.tally:
        return sum(finder is cards.tally for finder, _ in m.found)
    if cards.to_limit:
        return max(hand_limit(m, actor)[0] - len(m.zones[HAND[actor]]), 0)
    return amount_of(cards, actor, job.picks)


def count_of(m: Unicorns, kinds: tuple[str, ...], seat: int) -> int:
    """How many cards of these kinds are in the player's Stable."""
    return m.stables[seat].count_kinds(kinds, m.faces)


def stable_bar(
    m: Unicorns, job: PendingEffect, act: Act, actor: int, card: int, seat: int
) -> Bar | None:
    """Why an action cannot pick a card of the right kind in a Stable."""
    face, stable, verb = m.faces[card], (m.link_stables or m.stables)[seat], act.verb
    for source, static in bans_on(m, actor) if m.bans_actions else ():
        if static.kind == "cannot" and verb in static.words:
            why = f"{m.name(source)} forbids {m.players[actor]} to {verb}"
            return Bar(why, static_rule(static), source)
    if stable.pandas_by is not None and face.unicorn:
        by, animal = stable.pandas_by, stable.an_animal
        if act.cards.kinds:
            return Bar(f"{m.name(by)} makes it {animal}, and {animal} is no Unicorn", "pandas", by)
        if m.settings.pandas_immune_to_all:
            why = f"{m.name(by)} makes it {animal}, and no effect can pick {animal}"
            return Bar(why, "pandas", by)
    if verb in face.kind.never:
        why = f"a {face.type.title()} Unicorn is never {PARTICIPLES[verb]}"
        return Bar(why, face.kind.rule, card)
    if face.type == "baby" and verb in ("steal", "move") and not m.settings.babies_change_stables:
        return Bar("at this table a Baby enters a Stable only from the Nursery", "baby", card)
    for source, static in stable.statics:
        if (
            verb in static.words
            and grants_immunity(m, static, source, card, seat)
            and stops(static, verb, m.faces[job.card])
        ):
            through = "" if source == card else f", because of {m.name(source)}"
            return Bar(f"it {immunity_words(static)}{through}", "immunity", source)
    if card in m.claims and not _is_replaced(job, act, card):
        return claimed_bar(m, card)
    return entry_ban(m, face, actor, "enter-leave") if verb == "steal" else None


def _is_replaced(job: PendingEffect, act: Act, card: int) -> bool:
    """Whether a replacement says what becomes of the very card that it steps in for."""
    named = act.cards.that or (act.cards.this and TRAITS[act.verb].window != "removal")
    return named and job.ability.when == "instead" and card == job.about


def grants_immunity(m: Unicorns, static: Static, source: int, card: int, seat: int) -> bool:
    """Whether `static`, on the card `source`, is an immunity that `card` has."""
    if static.kind != "immune":
        return False
    if static.subject == THIS_CARD:
        return source == card
    return m.judged_stables[seat].is_among(m.faces[card], GROUPS[static.subject])


def stops(immunity: Static, verb: str, attacker: Face) -> bool:
    """Whether an immunity stops this verb when it comes from the card `attacker`."""
    return (
        verb in immunity.words
        and (not immunity.by or not attacker.tags.isdisjoint(immunity.by))
        and (not immunity.by_name or attacker.has_in_name(immunity.by_name))
    )


def hand_or_pile_bar(
    m: Unicorns, job: PendingEffect, act: Act, actor: int, card: int, zone: int
) -> Bar | None:
    """Why an action cannot pick a card of the right kind in a hand or a pile."""
    claim = m.claims.get(card)
    if claim is not None and claim != job.id:
        return claimed_bar(m, card) if m.layout[zone].seat is None else ALREADY_CLAIMED
    if job.excluded and card in job.excluded and zone == HAND[actor] and card != job.about:
        return ALREADY_CLAIMED
    if act.verb != "bring" and YOUR_STABLE not in act.words:
        return None
    if "stays" not in m.faces[card].tags:
        return Bar("only a Unicorn, Upgrade or Downgrade can enter a Stable", "card-types")
    if card == job.card and claim is not None and zone == DISCARD and not act.cards.this:
        why = "an effect cannot bring back its own card, having given it up"
        return Bar(why, "dark-angel", card)
    seat = named_seat(act.to, actor, job.picks)
    return None if seat is None else entry_ban(m, m.faces[card], seat, "bring")


def referred_to(m: Unicorns, job: PendingEffect, act: Act, zone: int) -> Sequence[int]:
    """The cards in `zone` that `that card` or `those cards` means; otherwise all of them."""
    cards, finder = m.zones[zone], act.cards.found_by
    if m.found and passes_along(act):
        cards = tuple(card for card in cards if (act, card) not in m.found)
    if act.cards.but:
        cards = tuple(card for card in cards if (act.cards.but, card) not in m.found)
    if act.cards.named_type:
        kinds = dict(m.carried.named).get(job.card, ())
        cards = tuple(card for card in cards if not m.faces[card].tags.isdisjoint(kinds))
    if finder is OCCASION:
        return [card for card in cards if card == job.about]
    return [card for card in cards if (finder, card) in m.found] if finder else cards


def pickable_cards(m: Unicorns, job: PendingEffect, act: Act, actor: int, zone: int) -> list[int]:
    """The cards of a hand or a pile that an action can pick."""
    # A Magic card is still in the hand while we ask whether it can be played.
    in_play = job.card if job.ability.when == "played" else None
    fitting = m.matching(act)
    return [
        card
        for card in referred_to(m, job, act, zone)
        if card != in_play
        and card in fitting
        and not hand_or_pile_bar(m, job, act, actor, card, zone)
    ]


def with_effects_waiting(m: Unicorns) -> set[int]:
    """The cards that an unfinished effect belongs to, was triggered by or has on loan."""
    waiting = {card for job in m.jobs + m.waiting for card in (job.card, job.about)}
    return waiting if m.carried is NOTHING_CARRIED else waiting | m.carried.cards


def same_choice_key(m: Unicorns) -> Callable[[int], object]:
    """A key function that is equal for copies of a card that are interchangeable."""
    faces, claims = m.faces, m.claims
    if not (m.jobs or m.waiting) and m.carried is NOTHING_CARRIED:
        return faces.__getitem__
    waiting = with_effects_waiting(m)
    return lambda card: card if card in waiting else (faces[card], claims.get(card))


def distinct(m: Unicorns, cards: Iterable[int]) -> list[int]:
    """The cards, keeping only the first of any interchangeable copies."""
    alike = same_choice_key(m)
    firsts: dict[object, int] = {}
    for card in cards:
        if (key := alike(card)) not in firsts:
            firsts[key] = card
    return list(firsts.values())
