"""Every effect that may yet happen from a position, and every place that each card may get to.

It is worked out from the effect trees alone, and errs only towards too much: immunities, costs
and blanking are ignored.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import inf
from typing import NamedTuple

from uu_explore.core.machine import DECK, DECK_TOP, DISCARD
from uu_explore.games.unicorns.cards.citations import is_wide
from uu_explore.games.unicorns.cards.model import (
    A_STABLE,
    ANOTHER,
    ANOTHER_HAND,
    ANSWER_VERBS,
    DECK_PILE,
    DISCARD_PILE,
    EACH_OTHER,
    GROUPS,
    OCCASION,
    OWNER,
    THIS_CARD,
    UNDER_THE_DECK,
    YOU,
    Ability,
    Act,
    Cards,
    Clause,
    Either,
    Joined,
    May,
    Several,
    Someone,
    ThatPlayer,
    Who,
)
from uu_explore.games.unicorns.cards.model import HAND as OWN_HAND
from uu_explore.games.unicorns.cards.verbs import (
    EXTRA_DRAW,
    STABLE_VERBS,
    TRAITS,
    YOUR_STABLE,
    destination,
    loan_end,
    spares_own_stable,
)
from uu_explore.games.unicorns.effects.windows import has_window
from uu_explore.games.unicorns.flow.masks import EVERY_CARD, Masks, cards_of, mask_of, weight
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.games.unicorns.state.zones import (
    ASIDE,
    DECK_BOTTOM,
    HAND,
    NURSERY,
    PILE,
    STABLE,
    zone_of,
)

_MANY_PLAYS = 4
_MANY_ENTRIES = 4
_MANY_EFFECTS = 60


class Effect(NamedTuple):
    ability: Ability
    card: int
    owner: int
    skipped: frozenset[Act] = frozenset()
    """The actions that its owner has finished, and those of the modes not chosen."""
    named: frozenset[tuple[Someone, int]] = frozenset()
    """The players who have been picked for it."""


class Play(NamedTuple):
    """An action that may play one of these cards, into one of these Stables if it stays."""

    seat: int
    cards: int
    into: tuple[int, ...]


class Start(NamedTuple):
    """What is under way in a position, or is sure to come."""

    effects: tuple[Effect, ...] = ()
    """Each as often as it may happen."""
    entering: tuple[tuple[int, int], ...] = ()
    """Cards on the pile, each with a seat whose Stable it may enter."""
    plays: tuple[Play, ...] = ()
    windows: frozenset[str] = frozenset()
    phases: tuple[tuple[str, int], ...] = ()
    """The phases, other than for actions, each with its player and as often as it may come."""
    instants: int = EVERY_CARD
    """Those that may be played."""
    occasions: int = 0
    """The cards that have triggered one of the effects, which calls each `that card`."""
    doomed: int = 0
    """The cards that are about to leave their Stables, unless something saves them."""


class Reach:
    def __init__(self, m: Unicorns, masks: Masks, start: Start) -> None:
        self.m, self.masks, self.start = m, masks, start
        self.held = [mask_of(cards) for cards in m.zones]
        """What each zone holds now. The deck's parts count as one."""
        self.held[DECK] |= self.held[DECK_TOP] | self.held[DECK_BOTTOM]
        self._at_link_start = [mask_of(stable.cards) for stable in m.judged_stables]
        self.arriving = [0] * len(m.zones)
        self.leaving = [0] * len(m.zones)
        self.arriving[DECK], self.arriving[DISCARD] = self.held[ASIDE], self.held[PILE]
        self.triggered: dict[Effect, None] = {}
        """The effects that may start later."""
        self.windows = set(start.windows)
        self.acts: dict[Act, None] = {}
        self.brought = 0
        """The cards that may be played, or brought into a Stable."""
        self.gains: list[float] = [0] * m.seats
        """How many times a Unicorn may enter each Stable."""
        self.taken_from_deck: float = 0
        self._entries: list[list[tuple[int, float]]] = [[] for _ in range(m.seats)]
        """For each Stable: sets of cards, each with how many times one of them may enter."""
        self._stays: dict[tuple[int, int], float] = {}
        """By card and seat, the entries as last counted, where an effect's repeats rest on them."""
        self._events: list[dict[str, int]] = [Counter() for _ in range(m.seats)]
        self._catchable: dict[str, int] = Counter()
        self._magic_played = start.occasions
        self._deeds: set[str] = set()
        """What anyone may do that a card can wait for."""
        self._plays: float = 0
        """How many cards may yet be played, other than Instants."""
        self._later_windows = bool(start.plays or start.phases)
        """Whether an Instant that comes back from the discard pile could be played again."""
        self.complete = False
        """False if so much may happen that it was not worth finding all of it."""
        while not self.complete and len(self.triggered) <= _MANY_EFFECTS:
            before = self._progress()
            self._spread()
            self.complete = self._progress() == before

    def may_hold(self, zone: int) -> int:
        return self.held[zone] | self.arriving[zone]

    def in_force(self, seat: int) -> int:
        """The cards that may act from a Stable. One that has left does until the link ends."""
        return self.may_hold(STABLE[seat]) | self._at_link_start[seat]

    def is_transformed(self, seat: int) -> bool:
        """Whether a card that makes Pandas or blanks may enter or leave this Stable."""
        zone = STABLE[seat]
        return bool((self.arriving[zone] | self.leaving[zone]) & self.masks.transforming)

    def most_unicorns(self, seat: int) -> float:
        stable, faces = self.m.stables[seat], self.m.faces
        now = stable.unicorns
        if self.is_transformed(seat):
            now = sum(weight(faces[card]) for card in stable.cards)
        elif stable.pandas_by is not None:
            return 0
        heavy = cards_of(self.arriving[STABLE[seat]] & self.masks.heavy)
        return now + self.gains[seat] + sum(weight(faces[card]) - 1 for card in heavy)

    def least_goal(self, seat: int) -> int:
        """The fewest Unicorns that a player may need to win."""
        cards = cards_of(self.may_hold(STABLE[seat]))
        statics = (each for card in cards for each in self.m.faces[card].statics)
        return self.m.settings.goal + sum(min(s.number, 0) for s in statics if s.kind == "goal")

    def sure_losses(self, seat: int) -> int:
        """How many Unicorns are sure to leave a Stable."""
        stable = self.m.stables[seat]
        rescues = any(act.verb in ANSWER_VERBS[1:] for act in self.acts) or any(
            effect.ability.when == "instead" and (effect.owner == seat or is_wide(effect.ability))
            for effect in (*self.start.effects, *self.triggered)
        )
        if rescues or stable.pandas_by is not None:
            return 0
        doomed = (card for card in stable.cards if self.start.doomed >> card & 1)
        return sum(self.m.faces[card].unicorn and not self.m.faces[card].statics for card in doomed)

    def _progress(self) -> object:
        events = [dict(each) for each in self._events]
        sizes = (
            len(self.triggered),
            len(self.windows),
            self._plays,
            self._later_windows,
            self._magic_played,
            len(self._deeds),
            self.brought,
        )
        counts = dict(self._catchable), dict(self._stays)
        return self.arriving[:], self.leaving[:], events, sizes, counts

    def _spread(self) -> None:
        """Do everything found so far once more, and note what that may trigger."""
        self.gains, self.taken_from_deck = [0] * self.m.seats, 0
        self._entries = [[] for _ in range(self.m.seats)]
        plays, self._plays = self._plays if self._plays < _MANY_PLAYS else inf, 0
        for card, seat in self.start.entering:
            self._move(1 << card, PILE, STABLE[seat], 1)
            self._deeds.add("play")
        for loan in self.m.carried.loans:
            self._move(1 << loan.card, STABLE[loan.holder], STABLE[loan.home], 1)
        for play in self.start.plays:
            self._play(play, 1)
        for phase, seat in self.start.phases:
            self._begin(phase, seat)
        for effect in self.start.effects:
            self._perform(effect, 1)
        for effect in list(self.triggered):
            self._perform(effect, self._times(effect, plays))
        if self.masks.as_instant and "play" in self.windows:
            self._play_as_instants()
        self._count_entries()
        self.m.meter.count += self.m.seats // 2 + len(self.triggered) // 2
        for seat in range(self.m.seats):
            self._find_triggers(seat)

    def _count_entries(self) -> None:
        """A count that keeps growing is taken to have no end, so that the spreading stops."""
        for (card, seat), before in self._stays.items():
            times = sum(amount for cards, amount in self._entries[seat] if cards >> card & 1)
            self._stays[card, seat] = max(before, times if times < _MANY_ENTRIES else inf)

    def _play_as_instants(self) -> None:
        cards = self.masks.as_instant & self.start.instants
        again = any(cards & self.leaving[zone] for zone in (DISCARD, *STABLE[: self.m.seats]))
        for seat in range(self.m.seats):
            if held := cards & self.may_hold(HAND[seat]):
                self._play(Play(seat, held, (seat,)), inf if again else held.bit_count())

    def _begin(self, phase: str, seat: int) -> None:
        if phase == "draw":
            self._draw(seat, 1 + self.m.carried.extra_draws)
            if (other := self.m.pull_instead) is not None:
                self._move(EVERY_CARD, HAND[other], HAND[seat])
            return
        if phase == "end":
            self._discard(seat, EVERY_CARD)
        else:
            self.windows.add("turn")
            self._deeds.add("any turn")
        when = "turn end" if phase == "end" else "turn start"
        for effect in list(self._effects_in(seat)):
            if effect.ability.when == when:
                self.triggered.setdefault(effect)

    def _effects_in(self, seat: int) -> Iterator[Effect]:
        for card in cards_of(self.in_force(seat) & self.masks.with_abilities):
            for ability in self.m.faces[card].abilities:
                yield Effect(ability, card, seat)

    def _find_triggers(self, seat: int) -> None:
        for effect in self._effects_in(seat):
            if effect not in self.triggered and self._may_trigger(effect):
                self.triggered[effect] = None
        for window in self.windows & self.m.windows.keys():
            instants = self.masks.answering(window) & self.start.instants
            if held := self._move(instants, HAND[seat], DISCARD):
                self.brought |= held
                self.windows.add("play")
            for card in cards_of(held & ~self.masks.only_cancelling):
                self.triggered.setdefault(Effect(self.m.faces[card].abilities[0], card, seat))

    def _may_trigger(self, effect: Effect) -> bool:
        ability, card, seat = effect[:3]
        if ability.when == "answer":
            return ability.events[0] in self.windows
        if ability.when == "any turn":
            return ability.when in self._deeds
        if ability.when == "deed":
            awaited = self._deeds | (self.windows & {"play"})
            return not awaited.isdisjoint("play" if e == "neigh" else e for e in ability.events)
        if threshold := ability.threshold:
            is_ceiling = threshold.kinds == ("unicorn",) and not threshold.by_card
            if is_ceiling and threshold.comparison in ("more than", "at least"):
                return threshold.holds(int(min(self.most_unicorns(seat), threshold.number + 1)))
            return True
        own = ability.when != "watch" and ability.among == THIS_CARD
        about = 1 << card if own else self._of_kinds(GROUPS.get(ability.among, ()))
        watched = self._events[seat : seat + 1] if ability.whose == YOU else self._events
        return any(each.get(event, 0) & about for each in watched for event in ability.events)

    def _of_kinds(self, kinds: tuple[str, ...]) -> int:
        # Under the first revision, blanking changes a card's kind.
        return self.masks.kinds(*kinds) if self.m.settings.revision > 1 else EVERY_CARD

    def _times(self, effect: Effect, plays: float) -> float:
        """How often an effect may happen, if there are this many plays."""
        ability, card, zone = effect.ability, 1 << effect.card, STABLE[effect.owner]
        comes_back = card & self.leaving[DISCARD]
        if ability.when == "played":
            return max(plays, 1) if comes_back else 1
        if ability.when == "any turn":
            return sum(phase == "beginning" for phase, _ in self.start.phases)
        if ability.when == "answer" and not ability.optional:
            repeats = comes_back and (plays or self._later_windows)
        elif ability.when == "self":
            return (
                self._times_in_stays(effect)
                if card & self.arriving[zone] & self.leaving[zone]
                else 1
            )
        elif _gives_itself_up(ability) and not (
            ability.when in ("deed", "watch") and self._may_be_saved()
        ):
            repeats = card & self.arriving[zone] & self.leaving[zone]
        elif ability.when in ("turn start", "turn end"):
            repeats = len(set(self.start.phases)) < len(self.start.phases)
        elif _awaits_a_play(ability) and self._only_stable_cards(ability.kinds):
            return max(plays + len({card for card, _ in self.start.entering}), 1)
        else:
            return inf
        return inf if repeats else 1

    def _may_be_saved(self) -> bool:
        """A sacrifice that is stopped or replaced counts as done, and can then be made again."""
        abilities = (effect.ability for effect in (*self.start.effects, *self.triggered))
        return any(each.when == "instead" or "removal" in each.events for each in abilities)

    def _only_stable_cards(self, kinds: tuple[str, ...]) -> bool:
        masks = self.masks
        return not masks.kinds(*kinds) & (masks.kinds("instant") | ~masks.kinds("stays"))

    def _times_in_stays(self, effect: Effect) -> float:
        """For an effect that happens as its card enters or leaves, and so once in each stay."""
        ability, card, seat = effect[:3]
        entries = self._stays.setdefault((card, seat), 0)
        exits = entries + (self.held[STABLE[seat]] >> card & 1)
        if "enter" not in ability.events:
            return max(exits, 1)
        return max(entries if ability.events == ("enter",) else entries + exits, 1)

    def _perform(self, effect: Effect, times: float) -> None:
        if effect.ability.when == "played":
            self._events[effect.owner]["magic"] = EVERY_CARD
            self._magic_played |= 1 << effect.card
            self._deeds.add("play")
        elif has_window(self.m, "effect"):
            self.windows.add("effect")
        seats = self.m.seats
        for act, actor in (
            each
            for doer in (range(seats) if effect.ability.theirs else (effect.owner,))
            for each in _acts_with_actors(effect.ability.effect, doer, seats)
        ):
            if actor == effect.owner and act in effect.skipped:
                continue
            self.acts[act] = None
            cards = act.cards
            number = cards.count.most if cards.count else cards.amount
            number = number or (self.m.seats if isinstance(cards.count, Several) else None)
            amount = times * (inf if cards.for_each is not None else number or inf)
            if act.later:
                self.triggered.setdefault(Effect(act.later, effect.card, actor))
            elif act.verb in ANSWER_VERBS:
                self._answer(effect, act, actor, amount)
            elif act.verb in STABLE_VERBS:
                self._act_on_stables(effect, act, actor, amount)
            else:
                self._act_elsewhere(effect, act, actor, amount)

    def _seats(self, who: Who, actor: int, effect: Effect) -> tuple[int, ...]:
        someone = who.someone if isinstance(who, ThatPlayer) else who
        if actor == effect.owner and (picked := [n for it, n in effect.named if it is someone]):
            return tuple(picked)
        return (effect.owner,) if who == OWNER else _seats_meant(who, actor, self.m.seats)

    def _act_on_stables(self, effect: Effect, act: Act, actor: int, amount: float) -> None:
        verb, revised = act.verb, self.m.settings.revision > 1
        wanted = self.masks.matching(act.cards) if revised else EVERY_CARD
        wanted = (1 << effect.card if act.cards.this else wanted) & ~self.masks.never(verb)
        if act.cards.that and act.cards.found_by is OCCASION and _awaits_a_play(effect.ability):
            wanted &= self.start.occasions | self.held[PILE] | self.brought
        seats = range(self.m.seats) if act.cards.this else self._seats(act.whose, actor, effect)
        moved: dict[int, int] = Counter()
        for seat in seats:
            zone = STABLE[seat]
            cards = wanted & self.may_hold(zone)
            if not cards or (seat == actor and spares_own_stable(act)):
                continue
            if destination(act) == A_STABLE:
                for to in (actor,) if verb == "steal" else self._seats(act.to, actor, effect):
                    if to != seat:
                        moved[to] |= self._move(cards, zone, STABLE[to])
                    if to != seat and loan_end(act):
                        self._move(cards, STABLE[to], zone, amount)
            else:
                self._move(cards, zone, _one_deck(zone_of(destination(act), actor, seat)))
            self._events[seat][verb] |= cards
            self._deeds.add(verb)
            window = TRAITS[verb].window
            if window == "removal" and self.m.settings.flyers_replace:
                self._move(cards, zone, HAND[seat])
            self._open(window, cards)
        for seat, cards in moved.items():
            times = amount * (self.m.seats if act.whose == EACH_OTHER else 1)
            self._arrive(cards, STABLE[seat], times)

    def _open(self, window: str, cards: int = 0) -> None:
        if window:
            self.windows.add(window)
            self._later_windows |= has_window(self.m, window)
            self._catchable[window] |= cards

    def _answer(self, effect: Effect, act: Act, actor: int, amount: float) -> None:
        """Move the card that is answered. A played one is sought in the discard pile."""
        window, played = effect.ability.events[0], self.brought | self.held[PILE]
        if act.verb == "catch":
            target = HAND[actor] if window == "removal" else STABLE[actor]
            self.brought |= self._catchable[window] * (window == "bring")
            self._arrive(self._catchable[window], target, amount)
        for seat in range(self.m.seats) if window == "play" else ():
            if act.verb == "redirect":
                self._move(
                    played & self.masks.matching(Cards(kinds=effect.ability.kinds)),
                    DISCARD,
                    STABLE[seat],
                    amount,
                )
            elif act.place != DISCARD_PILE:
                self._move(played, DISCARD, _one_deck(zone_of(act.place, actor, seat)))
                self._later_windows = True

    def _act_elsewhere(self, effect: Effect, act: Act, actor: int, amount: float) -> None:
        verb, hand = act.verb, HAND[actor]
        wanted = 1 << effect.card if act.cards.this else self._wanted_by(act, effect.ability)
        hands = [HAND[seat] for seat in self._seats(act.whose, actor, effect)]
        sources = [DISCARD if act.pile == DISCARD_PILE else NURSERY] if act.pile else hands
        if verb == "draw":
            self._draw(actor, amount)
        elif verb == "deal":
            for seat in self._seats(act.to, actor, effect):
                self._draw(seat, amount)
        elif EXTRA_DRAW in act.words:
            self._draw(actor, amount)
        elif verb == "turn up cards until":
            self.taken_from_deck = inf
            self._move(EVERY_CARD, DECK, DISCARD)
        elif verb == "pass hands":
            for seat in range(self.m.seats):
                step = 1 if act.words == ("to the left",) else -1
                self._move(EVERY_CARD, HAND[seat], HAND[(seat + step) % self.m.seats])
        elif verb == "discard":
            self._discard(actor, wanted)
        elif (TRAITS[verb].finds, TRAITS[verb].puts) == (OWN_HAND, UNDER_THE_DECK):
            self._move(wanted, hand, DECK)
        elif TRAITS[verb].finds == ANOTHER_HAND:
            for source in sources:
                self._move(wanted, source, hand)
                if TRAITS[verb].puts == ANOTHER_HAND:
                    self._move(wanted, hand, source)
        elif verb == "give":
            for seat in self._seats(act.to, actor, effect):
                self._move(wanted, hand, HAND[seat])
        elif verb == "bring":
            for source in sources:
                for seat in self._seats(act.to, actor, effect):
                    self._bring(wanted, source, seat, amount)
        elif TRAITS[verb].finds == DECK_PILE:
            self.taken_from_deck += amount
            for seat in self._seats(act.to, actor, effect):
                if YOUR_STABLE in act.words:
                    self._bring(wanted, DECK, seat, amount)
                else:
                    self._move(wanted, DECK, hand)
                    self._move(wanted, DECK, HAND[seat])
            self._move(wanted * any("discard" in word for word in act.words), DECK, DISCARD)
        elif verb == "shuffle into the deck":
            self._move(EVERY_CARD, DISCARD, DECK)
            self._move(EVERY_CARD, hand, DECK)
        elif verb == "play":
            self._play(Play(actor, wanted, self._seats(act.to, actor, effect)), amount)

    def _wanted_by(self, act: Act | None, ability: Ability) -> int:
        if act is None or act is OCCASION:
            return self._magic_played if act and "magic" in ability.events else EVERY_CARD
        return self.masks.matching(act.cards) & self._wanted_by(act.cards.found_by, ability)

    def _draw(self, seat: int, amount: float) -> None:
        self.taken_from_deck += amount
        if self.m.settings.reshuffle:
            self._move(EVERY_CARD, DISCARD, DECK)
        self._move(EVERY_CARD, DECK, HAND[seat])
        self._events[seat]["draw"] = EVERY_CARD
        self._open("draw")

    def _discard(self, seat: int, cards: int) -> None:
        self._move(cards, HAND[seat], DISCARD)
        self._events[seat]["discard"] = EVERY_CARD

    def _bring(self, cards: int, source: int, seat: int, amount: float) -> None:
        cards &= self.masks.kinds("stays")
        cards = self._move(cards, source, STABLE[seat], amount)
        self.brought |= cards
        self._open("bring", cards)
        if self.m.settings.bringing_is_playing:
            self.windows.add("play")
            self._later_windows = True
            self._move(cards, source, DISCARD)

    def _play(self, play: Play, amount: float) -> None:
        hand = HAND[play.seat]
        self._plays += amount
        self.windows.add("play")
        if play.cards == EVERY_CARD:
            self._draw(play.seat, 1)  # An action that is left open can be a draw.
        for seat in play.into:
            self._move(play.cards & self.masks.kinds("stays"), hand, STABLE[seat], amount)
        played = self._move(play.cards & self.masks.kinds("stays", "magic"), hand, DISCARD)
        self.brought |= played
        for card in cards_of(played & self.masks.kinds("magic")):
            self.triggered.setdefault(Effect(self.m.faces[card].abilities[0], card, play.seat))

    def _move(self, cards: int, source: int, target: int, amount: float = 0) -> int:
        """Let those of the cards that may be in `source` go to `target`. Returns them."""
        cards &= self.may_hold(source)
        self.leaving[source] |= cards
        name, seat, _, _ = self.m.layout[source]
        if name == "stable" and seat is not None:
            self._events[seat]["leave"] |= cards
        self._arrive(cards, target, amount)
        return cards

    def _arrive(self, cards: int, target: int, amount: float) -> None:
        name, seat, _, _ = self.m.layout[target]
        self.arriving[target] |= cards
        if name == "stable" and seat is not None:
            self._events[seat]["enter"] |= cards
            if cards and amount:
                self._entries[seat].append((cards, amount))
            if cards & self.masks.counting:
                self.gains[seat] += amount
        else:
            self.arriving[NURSERY] |= cards & self.masks.kinds("baby")


def _one_deck(zone: int) -> int:
    return DECK if zone in (DECK_TOP, DECK_BOTTOM) else zone


@lru_cache(maxsize=10_000)
def _seats_meant(who: Who, actor: int, seats: int) -> tuple[int, ...]:
    if who == YOU:
        return (actor,)
    others = (who.scope if isinstance(who, Someone) else who) in (ANOTHER, EACH_OTHER)
    return tuple(seat for seat in range(seats) if not (others and seat == actor))


@lru_cache(maxsize=10_000)
def _acts_with_actors(clause: Clause | None, actor: int, seats: int) -> tuple[tuple[Act, int], ...]:
    """Each action of a clause, once for each player who might do it."""
    if clause is None:
        return ()
    if isinstance(clause, Act):
        return ((clause, actor),)
    parts: list[tuple[Clause | None, int]]
    if isinstance(clause, Joined):
        parts = [(clause.first, actor), (clause.second, actor)]
    elif isinstance(clause, Either):
        parts = [(mode, actor) for mode in clause.modes]
    elif isinstance(clause, May):
        parts = [(clause.body, actor), (clause.if_you_do, actor), (clause.if_not, actor)]
    else:
        parts = [(clause.body, seat) for seat in _seats_meant(clause.who, actor, seats)]
    return tuple(each for part, seat in parts for each in _acts_with_actors(part, seat, seats))


def _gives_itself_up(ability: Ability) -> bool:
    """Whether it must first sacrifice its own card, and so does the rest only once."""
    may = None if ability.theirs else ability.effect
    first = may.body if isinstance(may, May) else None
    return isinstance(first, Act) and first.verb == "sacrifice" and first.cards.this


def _awaits_a_play(ability: Ability) -> bool:
    return ability.when == "deed" and ability.events == ("play",)
