"""The base game as a `Ruleset`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache

from uu_explore.core.errors import InputError
from uu_explore.core.machine import UNKNOWN, UNKNOWN_KEY, Machine
from uu_explore.core.outlook import Horizon, Outlook
from uu_explore.core.ruleset import Doubt, OptionValue, Position, Printing, Ruleset, Score
from uu_explore.core.table import Spot, TableCard
from uu_explore.core.words import listed, name_key, suggest
from uu_explore.games.registry import GAMES, ruleset
from uu_explore.games.unicorns.cards.model import UNKNOWN_FACE, CardSet, Face
from uu_explore.games.unicorns.cards.read_sets import (
    BASE_SETS,
    OPT_IN_SETS,
    built_in_cards,
    built_in_set,
    built_in_sets,
    familiar_cards,
    replaces_printed,
    set_ids,
)
from uu_explore.games.unicorns.cards.revisions import changed_by_revision
from uu_explore.games.unicorns.effects.responses import window_of
from uu_explore.games.unicorns.effects.verbs import VERBS
from uu_explore.games.unicorns.flow.chain import run_chain
from uu_explore.games.unicorns.flow.outlook import outlook_of
from uu_explore.games.unicorns.flow.setup import set_up
from uu_explore.games.unicorns.flow.turn import PHASES, start_phase
from uu_explore.games.unicorns.refusals import why_not
from uu_explore.games.unicorns.state import zones
from uu_explore.games.unicorns.state.machine import Edition, Unicorns
from uu_explore.games.unicorns.state.options import OPTIONS, settings_for
from uu_explore.games.unicorns.unknown_cards import faces_read, hidden_answer

BASE_EDITION = Edition(
    "unstable-unicorns", PHASES, VERBS, why_not, lambda name: built_in_cards().get(name or "")
)

_BASE_TITLES = {
    "second-edition": "second edition",
    "first-edition": "first edition",
    "control": "Control",
    "chaos": "Chaos",
}
DEFAULT_BASE = next(iter(BASE_SETS))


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
        "deck_bottom", "exile",
    )  # fmt: skip

    score = Score("unicorn", "Unicorns", "unicorns")
    turns_have_phases = True
    has_chains = True
    takes_own_cards = True

    edition = BASE_EDITION
    machine_type = Unicorns
    bases: Mapping[str, str] = {
        base: title for base, title in _BASE_TITLES.items() if BASE_SETS[base] in set_ids()
    }
    edition_sets: tuple[str, ...] = ()
    """The sets that every game of this edition has, beside its base."""

    def __init__(self, extra: Sequence[CardSet] = (), base: str = DEFAULT_BASE) -> None:
        """`extra` sets belong to this ruleset alone, and to the games that it makes."""
        self.extra: tuple[CardSet, ...] = tuple(extra)
        self.base = base
        self.own_sets = (BASE_SETS[base], *self.edition_sets)
        self.edition = self.edition._replace(face=lambda name: self.catalogue().get(name or ""))
        if base != DEFAULT_BASE:
            self.title = self.title_on(self.bases[base])

    def title_on(self, base_title: str) -> str:
        return f"Unstable Unicorns, {base_title}"

    @cached_property
    def sets(self) -> Mapping[str, CardSet]:
        return {**built_in_sets(), **{each.id: each for each in self.extra}}

    @cached_property
    def _own(self) -> Mapping[str, Face]:
        return {face.name: face for each in self.extra for face in each.faces}

    @cached_property
    def _catalogue(self) -> Mapping[str, Face]:
        printed = {**built_in_cards(), **{f.name: f for f in built_in_set(self.own_sets[0]).faces}}
        hidden = set(map(name_key, self._own))
        kept = {
            name: f for name, f in printed.items() if not hidden or name_key(name) not in hidden
        }
        return {**kept, **self._own}

    def catalogue(self) -> Mapping[str, Face]:
        return self._catalogue

    def familiar(self) -> Iterable[str]:
        if self.has_usual_base:
            return [*familiar_cards(), *self._own]
        return [*(name for each in self.own_sets for name, _ in self._contents(each)), *self._own]

    def is_opt_in(self, card: str) -> bool:
        face = self.catalogue().get(card)
        return face is not None and face.set in OPT_IN_SETS

    def printings(self, card: str) -> tuple[Printing, ...]:
        if card in self._own or card not in self.catalogue():
            return ()
        found: dict[tuple[str, str], Printing] = {}
        for base in self.bases:
            own = (face for face in built_in_set(BASE_SETS[base]).faces if face.name == card)
            face = next(own, built_in_cards()[card])
            found.setdefault((face.type, face.text), Printing(base, set_title(face.set), face))
        return tuple(found.values()) if len(found) > 1 else ()

    def _contents(self, set_id: str) -> list[tuple[str, int]]:
        """A set's cards and their copies, without those that a user's card hides."""
        box = self.sets[set_id]
        cards = [*((face.name, face.copies) for face in box.faces), *box.reprints.items()]
        if box in self.extra or not self._own:
            return [(name, copies) for name, copies in cards if name in self.catalogue()]
        hidden = {name_key(name) for name, face in self._own.items() if not replaces_printed(face)}
        return [(name, copies) for name, copies in cards if name_key(name) not in hidden]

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

    def reprints(self, card: str) -> int:
        boxes = (*self.own_sets, *self.expansions())
        return sum(self.sets[name].reprints.get(card, 0) for name in boxes)

    def with_sets(self, sets: Sequence[CardSet]) -> UnicornRules:
        return _varied(type(self), tuple(sets), self.base)

    def with_base(self, base: str) -> UnicornRules:
        return self if base == self.base else _varied(type(self), self.extra, base)

    def new(
        self, players: Sequence[str], options: Mapping[str, OptionValue], sets: Sequence[str] = ()
    ) -> Machine:
        cards: dict[Spot, list[str]] = {}
        for name in dict.fromkeys([*self.own_sets, *sets]):
            if name not in (*self.own_sets, *self.expansions(opt_in=True)):
                known = self.expansions()
                hint = suggest(name, known) or f" It has {listed(known)}."
                raise InputError(f"{self.title} has no expansion called '{name}'.{hint}")
            for card, copies in self._contents(name):
                face = self.catalogue()[card]
                if not (len(players) == 2 and face.two_players == "leave out"):
                    cards.setdefault(self.home(face), []).extend([card] * copies)
        m = self._machine(players, cards, options)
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
        if real := position.details.get(UNKNOWN_KEY):
            # An unknown card may be any Instant of the deck, so each one's window is offered.
            sets = (*self.own_sets, *real[1:], *(each.id for each in self.extra))
            for card in (card for name in sets for card, _ in self._contents(name)):
                if window := window_of(self.catalogue()[card]):
                    m.windows.setdefault(window, set())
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
        }
        cards = {
            m.spot(zone): tuple(map(m.name, held)) for zone, held in enumerate(m.zones) if held
        }
        details = {key: value for key, value in pending.items() if value}
        return Position(m.players, cards, m.players[m.active], m.phase, details)

    @cached_property
    def _ranked(self) -> tuple[Mapping[str, Face], Mapping[str, int]]:
        known = {**self.catalogue(), UNKNOWN: UNKNOWN_FACE}
        return known, {name: place for place, name in enumerate(known)}

    def _machine(
        self,
        players: Sequence[str],
        cards: Mapping[Spot, Sequence[str]],
        options: Mapping[str, OptionValue],
    ) -> Unicorns:
        known, rank = self._ranked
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
        faces = [known[name] for name in names]
        settings = settings_for(options, len(players))
        m = self.machine_type(self.edition, settings, players, faces, ids)
        m.given_options = options
        return m


def set_title(set_id: str) -> str:
    """A printed set as a sentence names it: `first edition`, `Dragons`."""
    bases = {BASE_SETS[base]: title for base, title in _BASE_TITLES.items()}
    words = set_id.upper() if set_id in OPT_IN_SETS else set_id.replace("-", " ").title()
    return bases.get(set_id, words.replace(" Of ", " of "))


@lru_cache(maxsize=32)
def _varied(kind: type[UnicornRules], extra: tuple[CardSet, ...], base: str) -> UnicornRules:
    usual = ruleset(kind.id)
    assert isinstance(usual, UnicornRules)
    return kind(extra, base) if extra or base != usual.base else usual


RULESET = UnicornRules()
