"""The base game as a `Ruleset`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from uu_explore.core.errors import InputError
from uu_explore.core.machine import UNKNOWN, UNKNOWN_KEY, Machine
from uu_explore.core.outlook import Horizon, Outlook
from uu_explore.core.ruleset import Doubt, OptionValue, Position, Printing, Ruleset, Score
from uu_explore.core.table import Spot, TableCard
from uu_explore.core.words import listed, suggest
from uu_explore.games.registry import GAMES, ruleset
from uu_explore.games.unicorns.cards.box import BASE_TITLES, DEFAULT_BASE, Box
from uu_explore.games.unicorns.cards.box import set_title as set_title
from uu_explore.games.unicorns.cards.card_set import CardSet
from uu_explore.games.unicorns.cards.catalogue import Catalogue
from uu_explore.games.unicorns.cards.model import UNKNOWN_FACE, Face
from uu_explore.games.unicorns.cards.read_sets import (
    BASE_SETS,
    FAMILIAR_SETS,
    OPT_IN_SETS,
    built_in_cards,
    built_in_sets,
    familiar_cards,
    set_ids,
)
from uu_explore.games.unicorns.cards.revisions import changed_by_revision
from uu_explore.games.unicorns.effects.responses import window_of
from uu_explore.games.unicorns.effects.verbs import VERBS
from uu_explore.games.unicorns.flow.chain import run_chain
from uu_explore.games.unicorns.flow.outlook import outlook_of
from uu_explore.games.unicorns.flow.setup import check_deal, set_up
from uu_explore.games.unicorns.flow.turn import PHASES, start_phase
from uu_explore.games.unicorns.refusals import why_not
from uu_explore.games.unicorns.state import zones
from uu_explore.games.unicorns.state.carried_details import (
    CARRIED_KEYS,
    details_of,
    restore_details,
)
from uu_explore.games.unicorns.state.features import features_of
from uu_explore.games.unicorns.state.machine import Edition, Unicorns
from uu_explore.games.unicorns.state.options import OPTIONS, settings_for
from uu_explore.games.unicorns.unknown_cards import faces_read, hidden_answer

BASE_EDITION = Edition(
    "unstable-unicorns", PHASES, VERBS, why_not, lambda name: built_in_cards().get(name or "")
)


class UnicornRules(Ruleset):
    id = family = BASE_EDITION.id
    title = "Unstable Unicorns, second edition"
    short_title = "Unicorns"
    emblem = TableCard("Unicorn", "magical")
    seats = range(2, zones.MOST_PLAYERS + 1)
    options = OPTIONS

    phases = tuple(PHASES)
    default_phase = "action"
    phase_labels: Mapping[str, str] = {phase: phase.title() for phase in PHASES} | {
        "beginning": "Start"
    }

    player_zones = ("hand", "stable")
    # Both editions' outcomes have the same keys, so the base game's have an empty Vault.
    shared_zones = ("deck", "discard", "nursery", "vault")
    reserves: tuple[str, ...] = ("nursery",)
    position_keys = (
        "nursery", "vault", "skipped", "second_play", "extra_turns", "naps", "pull_instead",
        "deck_bottom", "exile", *CARRIED_KEYS,
    )  # fmt: skip

    score = Score("unicorn", "Unicorns", "unicorns")
    turns_have_phases = True
    has_chains = True
    takes_own_cards = True

    edition = BASE_EDITION
    machine_type = Unicorns
    bases: Mapping[str, str] = {
        base: title for base, title in BASE_TITLES.items() if BASE_SETS[base] in set_ids()
    }
    familiar_sets = FAMILIAR_SETS
    opt_in_sets = OPT_IN_SETS
    edition_sets: tuple[str, ...] = ()
    """The sets that every game of this edition has, beside its base."""

    def __init__(self, box: Box | None = None) -> None:
        self.box = box = box or Box()
        self.extra: tuple[CardSet, ...] = box.own
        self.base, self.copies = box.base, dict(box.copies)
        self.own_sets = (BASE_SETS[box.base], *self.edition_sets)
        self.edition = self.edition._replace(face=lambda name: self.catalogue().get(name or ""))
        if box.base != DEFAULT_BASE:
            self.title = self.title_on(self.bases[box.base])

    def title_on(self, base_title: str) -> str:
        return f"Unstable Unicorns, {base_title}"

    @cached_property
    def sets(self) -> Mapping[str, CardSet]:
        return {**built_in_sets(), **{each.id: each for each in self.extra}}

    def set_ids(self) -> list[str]:
        return [*set_ids(), *(each.id for each in self.extra)]

    def set_title(self, set_id: str) -> str:
        return set_title(set_id)

    def catalogue(self) -> Catalogue:
        return self.box.catalogue

    def familiar(self) -> Iterable[str]:
        if self.has_usual_base:
            return [*familiar_cards(), *self.box.own_cards]
        return [*self.box.deck(self.own_sets, two_players=False), *self.box.own_cards]

    def is_opt_in(self, card: str) -> bool:
        return self.catalogue().homes.get(card) in OPT_IN_SETS

    def printings(self, card: str) -> tuple[Printing, ...]:
        return self.box.printings(card)

    @cached_property
    def _with_expansions(self) -> Mapping[str, int]:
        return self.box.deck((*self.own_sets, *self.expansions(opt_in=True)), two_players=False)

    def first_set_of(self, card: str) -> str:
        having = (name for name in self.expansions(opt_in=True) if card in self.box.contents(name))
        return next(having, self.catalogue().homes[card])

    def base_for(self, card: str) -> str:
        home = self.catalogue().homes[card]
        other = next((base for base, name in BASE_SETS.items() if name == home), self.base)
        return self.base if other == self.base or card in self._with_expansions else other

    def is_revised(self, cards: Iterable[str]) -> bool:
        faces = self.catalogue()
        return any(changed_by_revision(faces[name]) for name in set(cards) if name in faces)

    def home(self, face: Face) -> Spot:
        """Where a card starts a new game."""
        return Spot("nursery" if face.type == "baby" else "deck")

    def expansions(self, opt_in: bool = False) -> list[str]:
        """The sets that can be shuffled in. One that is named after a game is that game's own."""
        theirs = (*BASE_SETS.values(), *GAMES, *(() if opt_in else OPT_IN_SETS))
        ours = (name for name in set_ids() if name not in theirs)
        return [*ours, *(each.id for each in self.extra)]

    def usual_options(self, seats: int) -> dict[str, OptionValue]:
        return super().usual_options(seats) | {"unicorns_to_win": settings_for({}, seats).goal}

    def boxed(self, card: str) -> tuple[int, int]:
        if card in self.copies:
            return self.copies[card], 0
        home = self.own_sets[0]
        if card not in self.box.contents(home):
            home = built_in_cards().homes.get(card, home)
        boxes = dict.fromkeys((home, *self.expansions()))
        counts = [count for name in boxes if (count := self.box.contents(name).get(card))] or [0]
        return counts[0], sum(counts[1:])

    def with_sets(self, sets: Sequence[CardSet]) -> UnicornRules:
        return _boxed(type(self), replace(self.box, own=tuple(sets)))

    def with_base(self, base: str) -> UnicornRules:
        return _boxed(type(self), replace(self.box, base=base))

    def with_copies(self, copies: Mapping[str, int]) -> UnicornRules:
        for card in copies:
            face = self.catalogue().get(card)
            if face and face.set in GAMES and face.set not in self.edition_sets:
                raise InputError(f"{card} is only for {ruleset(face.set).title}.")
        return _boxed(type(self), replace(self.box, copies=tuple(sorted(copies.items()))))

    def with_printings_of(self, base: str) -> UnicornRules:
        return _boxed(type(self), replace(self.box, printed_as=base))

    def deck(self, sets: Sequence[str] = (), seats: int | None = None) -> Mapping[str, int]:
        for name in sets:
            if name not in (*self.own_sets, *self.expansions(opt_in=True)):
                raise InputError(self._not_an_expansion(name))
        return self.box.deck((*self.own_sets, *sets), two_players=seats == 2)

    def _not_an_expansion(self, name: str) -> str:
        for base, set_id in BASE_SETS.items():
            if name == set_id:
                return f"'{name}' is a whole deck, not an expansion. Choose '{base}' as the base."
        known = self.expansions()
        hint = suggest(name, known) or f" It has {listed(known)}."
        return f"{self.title} has no expansion called '{name}'.{hint}"

    def new(
        self, players: Sequence[str], options: Mapping[str, OptionValue], sets: Sequence[str] = ()
    ) -> Machine:
        cards: dict[Spot, list[str]] = {}
        for card, copies in self.deck(sets, len(players)).items():
            cards.setdefault(self.home(self.catalogue()[card]), []).extend([card] * copies)
        m = self._machine(players, cards, options)
        check_deal(m)
        m.push(set_up)
        return m

    def resume(self, position: Position, options: Mapping[str, OptionValue]) -> Machine:
        m = self._machine(position.players, position.cards, options)
        m.active, m.phase = position.players.index(position.turn), position.phase
        m.skipped = frozenset(position.details.get("skipped", ()))
        m.second_play = position.details.get("second_play", False)
        m.extra_turns = position.details.get("extra_turns", 0)
        m.skipped_turns = tuple(
            sorted(map(position.players.index, position.details.get("naps", ())))
        )
        if pulled := position.details.get("pull_instead"):
            m.pull_instead = position.players.index(pulled)
        restore_details(m, position.details)
        if real := position.details.get(UNKNOWN_KEY):
            # An unknown card may be any Instant of the deck, so each one's window is offered.
            sets = (*self.own_sets, *real[1:], *(each.id for each in self.extra))
            for card in self.box.deck(sets, two_players=False):
                if window := window_of(self.catalogue()[card]):
                    m.windows.setdefault(window, set())
                    m.features |= features_of(self.catalogue()[card])
        m.push(start_phase)
        m.push(run_chain)
        return m

    def outlook(self, m: Machine, horizon: Horizon, earlier: Outlook | None = None) -> Outlook:
        assert isinstance(m, Unicorns)
        return outlook_of(m, horizon, earlier)

    def faces_read(self, m: Machine) -> Iterable[Doubt]:
        assert isinstance(m, Unicorns)
        return faces_read(m)

    def hidden_answer(self, m: Machine, could_be: Iterable[str]) -> Doubt | None:
        assert isinstance(m, Unicorns)
        return hidden_answer(m, map(self.catalogue().__getitem__, could_be))

    def position(self, m: Machine) -> Position:
        assert isinstance(m, Unicorns)
        later = self.phases[self.phases.index(m.phase) + 1 :]
        pending = {
            "skipped": tuple(phase for phase in later if phase in m.skipped),
            "second_play": m.second_play and m.phase != "end",
            "extra_turns": m.extra_turns,
            "naps": tuple(m.players[seat] for seat in m.skipped_turns),
            "pull_instead": None if m.pull_instead is None else m.players[m.pull_instead],
            **details_of(m),
        }
        cards = {
            m.spot(zone): tuple(map(m.name, held)) for zone, held in enumerate(m.zones) if held
        }
        details = {key: value for key, value in pending.items() if value}
        return Position(m.players, cards, m.players[m.active], m.phase, details)

    @cached_property
    def _ranks(self) -> Mapping[str, int]:
        return {name: place for place, name in enumerate((*self.catalogue(), UNKNOWN))}

    def _machine(
        self,
        players: Sequence[str],
        cards: Mapping[Spot, Sequence[str]],
        options: Mapping[str, OptionValue],
    ) -> Unicorns:
        known, rank = self.catalogue(), self._ranks
        layout = [*zones.layout(len(players)), *self.edition.zones]
        held = [
            cards.get(Spot(zone.name, None if zone.seat is None else players[zone.seat]), ())
            for zone in layout
        ]
        names = sorted((name for zone in held for name in zone), key=rank.__getitem__)
        free = {name: card for card, name in reversed(list(enumerate(names)))}
        ids: list[list[int]] = [[] for _ in layout]
        for zone, zone_names in zip(ids, held, strict=True):
            for name in zone_names:
                zone.append(free[name])
                free[name] += 1
        faces = [UNKNOWN_FACE if name == UNKNOWN else known[name] for name in names]
        settings = settings_for(options, len(players))
        m = self.machine_type().equip(self.edition, settings, players, faces, ids)
        m.given_options = options
        return m


@lru_cache(maxsize=20)
def _boxed(kind: type[UnicornRules], box: Box) -> UnicornRules:
    """One ruleset for each box, since much is cached by ruleset."""
    usual = ruleset(kind.id)
    assert isinstance(usual, UnicornRules)
    return usual if box == usual.box else kind(box)


RULESET = UnicornRules()
