"""The real deck, of which a case's unknown cards may be the rest."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from uu_explore.analysis.hidden.dealing import shuffled
from uu_explore.core.chance import Dice
from uu_explore.core.errors import InputError
from uu_explore.core.machine import REST_OF_THE_DECK, UNKNOWN, UNKNOWN_KEY
from uu_explore.core.ruleset import Position, Ruleset
from uu_explore.core.table import Spot
from uu_explore.core.words import counted, listed

DECK, DISCARD, NURSERY = Spot("deck"), Spot("discard"), Spot("nursery")


def is_real(position: Position) -> bool:
    """Whether the position's unknown cards are the rest of the real deck."""
    return UNKNOWN_KEY in position.details


def has_unseen_cards(position: Position) -> bool:
    """Whether its unknown cards are real, or a player holds one."""
    held = (cards for spot, cards in position.cards.items() if spot.player)
    return is_real(position) or any(UNKNOWN in cards for cards in held)


def sets_in(position: Position) -> tuple[str, ...]:
    """The expansions that are in a real deck."""
    return tuple(position.details.get(UNKNOWN_KEY, ())[1:])


def built_in_expansions(rules: Ruleset) -> list[str]:
    own = [each.id for each in rules.extra]
    return [name for name in rules.expansions(opt_in=True) if name not in own]


def familiar_expansions(rules: Ruleset) -> tuple[str, ...]:
    return tuple(name for name in rules.expansions() if name in rules.familiar_sets)


def deck_words(rules: Ruleset, position: Position) -> str:
    """Such as `the two-player deck with dragons`."""
    added = [*sets_in(position), *(["your own cards"] if rules.extra else [])]
    fewer = len(position.players) == 2 and "nursery" in rules.reserves
    added += ["its changed copies"] * bool(rules.copies)
    base = "" if rules.has_usual_base else f"{rules.bases[rules.base]} "
    return f"the {'two-player ' * fewer}{base}deck" + (f" with {listed(added)}" if added else "")


@lru_cache(maxsize=64)
def _new_game(
    rules: Ruleset, players: tuple[str, ...], sets: tuple[str, ...]
) -> Mapping[Spot, Sequence[str]]:
    m = rules.new(players, {}, [*sets, *(each.id for each in rules.extra)])
    return {m.spot(zone): [*map(m.name, cards)] for zone, cards in enumerate(m.zones)}


def _all_cards(position: Position) -> Counter[str]:
    return Counter(name for cards in position.cards.values() for name in cards)


def unnamed_cards(rules: Ruleset, position: Position) -> Counter[str]:
    """What an unknown card could be: the deck's cards that the position does not name.

    A position that does not say which deck it is could have any expansion.
    """
    sets = sets_in(position) if is_real(position) else familiar_expansions(rules)
    return Counter(_new_game(rules, position.players, sets)[DECK]) - _all_cards(position)


def with_real_deck(
    rules: Ruleset,
    position: Position,
    sets: Iterable[str],
    moved: Iterable[str],
    fill: Iterable[Spot],
) -> Position:
    """The position, with its unknown cards the rest of the deck.

    The deck has `sets`, and each set of which the position or `moved` names a card. The zones in
    `fill`, of the deck and the Nursery, get all that is nowhere else.
    """
    cards = dict(position.cards)
    named = {*_all_cards(position), *moved} - {UNKNOWN, *rules.deck(), *rules.copies}
    wanted = {*sets, *(rules.first_set_of(name) for name in named)}
    sets = [name for name in built_in_expansions(rules) if name in wanted]
    new = _new_game(rules, position.players, tuple(sets))
    if NURSERY in fill:
        cards[NURSERY] = ()
        babies = Counter(new[NURSERY]) - _all_cards(replace(position, cards=cards))
        cards[NURSERY] = tuple(babies.elements())
    if DECK in fill:
        cards[DECK] = tuple(name for name in cards[DECK] if name != UNKNOWN)
        placed, boxed = _all_cards(replace(position, cards=cards)), Counter(new[DECK])
        cards[DECK] += (UNKNOWN,) * ((boxed - placed).total() - placed[UNKNOWN])
    details = {**position.details, UNKNOWN_KEY: (REST_OF_THE_DECK, *sets)}
    return replace(position, cards=cards, details=details)


def check_real_deck(rules: Ruleset, position: Position) -> None:
    """Raises InputError, with no place, if the position has cards that its deck does not."""
    new = _new_game(rules, position.players, sets_in(position))
    boxed = Counter(name for cards in new.values() for name in cards)
    placed, deck = _all_cards(position), deck_words(rules, position)
    lead = "the unknown cards cannot be the rest of the deck"
    for name, copies in placed.items():
        if name != UNKNOWN and copies > boxed[name]:
            has = f"only {boxed[name]}" if boxed[name] else "none"
            base = rules.base_for(name)
            hint = f" For the deck that has it, add 'base: {base}'." * (base != rules.base)
            raise InputError(
                f"{lead}: the case names {copies} of {name}, and {deck} has {has}.{hint}"
            )
    if placed[UNKNOWN] > (left := (Counter(new[DECK]) - placed).total()):
        raise InputError(
            f"{lead}: the case has {placed[UNKNOWN]} of them, and {deck} has only "
            f"{counted(left, 'card')} that the case does not name."
        )


def dealt(rules: Ruleset, position: Position, seed: int) -> Position:
    """A real deck's position with a card dealt to each unknown one; any other as it is.

    Cards for which a small `deck_size` leaves no room go beneath the discard pile, where a real
    game would have them.
    """
    if not is_real(position):
        return position
    # The game's own dice start from the same seed, and must not repeat this shuffle.
    rest = shuffled(sorted(unnamed_cards(rules, position).elements()), Dice(Dice(seed).next()))
    cards = {
        spot: tuple(next(rest) if name == UNKNOWN else name for name in names)
        for spot, names in position.cards.items()
    }
    if cards.get(DISCARD) or not rules.colours:
        cards[DISCARD] = (*cards.get(DISCARD, ()), *rest)
    details = {key: value for key, value in position.details.items() if key != UNKNOWN_KEY}
    if details.get("colour") and cards[DISCARD][0] != position.cards[DISCARD][0]:
        cards = _with_top_of_colour(rules, position, cards, details["colour"])
    cards[DECK] = tuple(sorted(cards.get(DECK, ())))  # as a saved game has it
    return replace(position, cards=cards, details=details)


def _with_top_of_colour(
    rules: Ruleset, position: Position, cards: dict[Spot, tuple[str, ...]], colour: str
) -> dict[Spot, tuple[str, ...]]:
    """The deal, with its top discard changed for a dealt card that has the current colour."""
    top, catalogue = cards[DISCARD][0], rules.catalogue()
    for spot in sorted(cards, key=lambda spot: (spot != DISCARD, spot != DECK)):
        for at, (was, name) in enumerate(zip(position.cards[spot], cards[spot], strict=False)):
            if was == UNKNOWN and catalogue[name].type == colour:
                cards = cards | {spot: (*cards[spot][:at], top, *cards[spot][at + 1 :])}
                return cards | {DISCARD: (name, *cards[DISCARD][1:])}
    raise InputError(f"the top card is unknown, and no {colour} card is left that it could be.")
