"""The state of a game of Unstable Unicorns."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple, Self

from uu_explore.core.events import EVERYONE, Cause, Event, Phrase
from uu_explore.core.machine import DISCARD, Machine, Zone
from uu_explore.core.questions import Move, Refusal
from uu_explore.core.table import Table, TableCard
from uu_explore.games.unicorns.cards.model import HAND, Act, Face
from uu_explore.games.unicorns.state import zones as z
from uu_explore.games.unicorns.state.carried import NOTHING_CARRIED
from uu_explore.games.unicorns.state.features import features_of, stable_windows_of
from uu_explore.games.unicorns.state.options import Settings
from uu_explore.games.unicorns.state.pending import PendingEffect
from uu_explore.games.unicorns.state.phrases import PHRASES
from uu_explore.games.unicorns.state.stable import Stable


class Edition(NamedTuple):
    """What an edition can add to, or change in, the base game."""

    id: str
    phases: Mapping[str, Callable[[Unicorns], None]]
    verbs: Mapping[str, Callable[[Unicorns, PendingEffect, Act, int], None]]
    """Each is called with the effect, the action and who does it, and leaves `done` set."""
    why_not: Callable[[Unicorns, Move, Sequence[Event]], Refusal]
    face: Callable[[str | None], Face | None]
    """Looks up a card by name, whether or not it is in this game."""
    zones: tuple[Zone, ...] = ()


@lru_cache(maxsize=16)
def _matches_among(faces: Sequence[Face]) -> dict[Act, frozenset[int]]:
    """Where games with these cards keep what each action matches, so that a series shares it."""
    return {}


class Unicorns(Machine):
    """The machine for Unstable Unicorns and its editions."""

    __slots__ = (
        "_matching",
        "active",
        "at_goal",
        "bans_actions",
        "before_turn",
        "carried",
        "claims",
        "done",
        "edition",
        "empty_hand_movers",
        "extra_turns",
        "features",
        "found",
        "jobs",
        "last_change",
        "link_jobs",
        "link_stables",
        "phase",
        "probing",
        "pull_instead",
        "seats",
        "second_play",
        "settings",
        "skipped",
        "skipped_turns",
        "stable_windows",
        "stables",
        "stopped_loops",
        "visited",
        "waiting",
        "ways_out",
        "windows",
    )  # fmt: skip

    phrases: ClassVar[Mapping[str, Phrase]] = PHRASES
    draw_rule: ClassVar[str] = "draw"
    faces: Sequence[Face]

    def equip(
        self,
        edition: Edition,
        settings: Settings,
        players: Sequence[str],
        faces: Sequence[Face],
        zones: Sequence[Sequence[int]],
    ) -> Self:
        """Give a new machine its players, cards and rules."""
        self._lay_out(players, faces, [*z.layout(len(players)), *edition.zones], zones)
        self.edition = edition
        self.settings = settings
        self.seats = len(players)
        self.windows: dict[str, set[int]] = {"play": set()}
        """The responses that are offered, which some card of this game can make; and its cards."""
        for card, face in enumerate(faces):
            if "instant" in face.tags:
                self.windows.setdefault(face.abilities[0].events[0], set()).add(card)
            elif face.as_instant:
                self.windows["play"].add(card)
        printed = set(faces)
        self.features: frozenset[str] = frozenset().union(*map(features_of, printed))
        self.stable_windows: frozenset[str] = frozenset().union(*map(stable_windows_of, printed))
        self.bans_actions = any(each.kind == "cannot" for face in printed for each in face.statics)
        """Whether any card of this game forbids a verb. Most games need not look."""
        self.empty_hand_movers = {
            card: ability
            for card, face in enumerate(faces)
            for ability in face.abilities
            if ability.leaves_empty_hand and settings.revision > 1
        }
        """The cards that move the moment a hand is empty, each with the effect that moves it."""
        self._matching = _matches_among(self.faces)
        self.stables = [self.current_stable(seat) for seat in range(self.seats)]

        self.active = 0
        self.phase = "set-up"
        self.skipped: frozenset[str] = frozenset()
        self.second_play = False
        self.extra_turns = 0
        self.skipped_turns: tuple[int, ...] = ()
        """A seat for each turn that is to be skipped, in order of seat."""
        self.pull_instead: int | None = None
        """The player to pull from in place of this turn's draw."""

        self.carried = NOTHING_CARRIED
        self.before_turn = False
        """Whether the chain under way comes before the turn's first phase."""
        self.waiting: tuple[PendingEffect, ...] = ()
        """The effects of the next link."""
        self.jobs: tuple[PendingEffect, ...] = ()
        """The effects of this link that have not finished."""
        self.link_stables: tuple[Stable, ...] | None = None
        self.claims: dict[int, int] = {}
        """The effect that has picked or moved each card in this link. Replaced, not changed."""
        self.found: frozenset[tuple[Act, int]] = frozenset()
        """The cards that the running effect will refer back to, each with what handled it."""
        self.done = True
        """Whether the last action was done in full, or the last play was let through."""
        self.visited: frozenset[Hashable] = frozenset()
        """The positions of this chain from which it might loop."""
        self.stopped_loops: frozenset[int] = frozenset()
        """Cards whose looping effect is over, until some other effect has had its link."""
        self.ways_out: dict[Hashable, bool] = {}
        """What probes have found. Copies share it."""
        self.probing = False
        """Whether this is a copy that looks for a way out of a loop."""

        # These only feed the trace and refusals.
        self.link_jobs: tuple[PendingEffect, ...] = ()
        self.last_change: Cause = None
        self.at_goal: frozenset[int] = frozenset()
        return self

    def copy(self) -> Self:
        twin = super().copy()
        twin._matching = self._matching
        twin.active = self.active
        twin.at_goal = self.at_goal
        twin.bans_actions = self.bans_actions
        twin.before_turn = self.before_turn
        twin.carried = self.carried
        twin.claims = self.claims
        twin.done = self.done
        twin.edition = self.edition
        twin.empty_hand_movers = self.empty_hand_movers
        twin.extra_turns = self.extra_turns
        twin.features = self.features
        twin.found = self.found
        twin.jobs = self.jobs
        twin.last_change = self.last_change
        twin.link_jobs = self.link_jobs
        twin.link_stables = self.link_stables
        twin.phase = self.phase
        twin.probing = self.probing
        twin.pull_instead = self.pull_instead
        twin.seats = self.seats
        twin.second_play = self.second_play
        twin.settings = self.settings
        twin.skipped = self.skipped
        twin.skipped_turns = self.skipped_turns
        twin.stable_windows = self.stable_windows
        twin.stables = self.stables[:]
        twin.stopped_loops = self.stopped_loops
        twin.visited = self.visited
        twin.waiting = self.waiting
        twin.ways_out = self.ways_out
        twin.windows = self.windows
        return twin

    def restart_meter(self) -> None:
        super().restart_meter()
        self.ways_out = {}

    def outside_link(self) -> Self:
        """A copy for asking what would be possible if the current link were over."""
        twin = self.copy()
        twin.claims, twin.link_stables = {}, None
        return twin

    @property
    def judged_stables(self) -> Sequence[Stable]:
        """The Stables by which continuous effects and triggers are judged."""
        return self.link_stables or self.stables

    def current_stable(self, seat: int) -> Stable:
        """A player's Stable, worked out afresh from the cards now in it."""
        return Stable(self.zones[z.STABLE[seat]], self.faces, self.settings.revision)

    def matching(self, act: Act) -> frozenset[int]:
        """The cards of this game that an action is about, as they are printed."""
        if (cards := self._matching.get(act)) is None:
            fitting = (card for card, face in enumerate(self.faces) if act.cards.matches(face))
            cards = self._matching[act] = frozenset(fitting)
        return cards

    def start_chain(self) -> None:
        Machine.start_chain(self)
        self.last_change = None

    def watchers(self, zone: int) -> int:
        name, seat, _, seen_by = self.layout[zone]
        if name == "hand" and seat is not None and self.hand_is_open(seat):
            return EVERYONE
        return seen_by

    def goal(self, seat: int) -> int:
        """How many Unicorns a player needs to win."""
        return self.settings.goal + self.stables[seat].goal_change

    def hand_is_open(self, seat: int) -> bool:
        return self.stables[seat].source_of("open hand", HAND) is not None

    def renumber_copies(self) -> None:
        if self.carried.cards:
            return  # It tells copies apart.
        free = {face: card for card, face in reversed(list(enumerate(self.faces)))}
        for zone, cards in enumerate(self.zones):
            renumbered = []
            for card in cards:
                renumbered.append(free[self.faces[card]])
                free[self.faces[card]] += 1
            self.zones[zone] = tuple(renumbered)
        self.stables = [self.current_stable(seat) for seat in range(self.seats)]

    def position_key(self) -> Hashable:
        zones = self.zones[:]
        zones[DISCARD] = tuple(sorted(zones[DISCARD]))  # No rule looks at the pile's order.
        began = tuple([stable.cards for stable in self.link_stables or ()])
        return (
            *(tuple(zones), tuple(self.stack), self.asking, self.winners, self.done),
            *(self.active, self.phase, self.skipped, self.second_play, self.extra_turns),
            *(self.waiting, self.jobs, began, frozenset(self.claims.items())),
            *(self.skipped_turns, self.pull_instead, self.found, self.stopped_loops, self.carried),
        )

    def key(self) -> Hashable:
        return self.position_key(), self.visited

    def status(self) -> Hashable:
        return self.active, self.phase, self.winners

    def standings(self) -> tuple[int, ...]:
        return tuple([stable.unicorns for stable in self.stables])

    def table(self, zones: Sequence[tuple[int, ...]], status: Any) -> Table:
        active, phase, winners = status
        stables = [Stable(zones[z.STABLE[seat]], self.faces) for seat in range(self.seats)]
        cards = {}
        for zone, (name, seat, _, _) in enumerate(self.layout):
            stable = stables[seat] if name == "stable" and seat is not None else None
            cards[self.spot(zone)] = tuple(
                TableCard(face.name, face.type, stable.marks(face) if stable else ())
                for face in (self.faces[card] for card in zones[zone])
            )
        return Table(
            game=self.edition.id,
            players=self.players,
            active=self.players[active],
            phase=phase,
            cards=cards,
            scores={name: each.unicorns for name, each in zip(self.players, stables, strict=True)},
            goal=self.settings.goal,
            details={},
            winners=None if winners is None else tuple(self.players[seat] for seat in winners),
        )

    def outcome(self) -> dict[str, Any]:
        piles: dict[str, list[str]] = {"deck": [], "discard": [], "nursery": [], "vault": []}
        own: dict[str, dict[str, list[str]]] = {"hand": {}, "stable": {}}
        faces = self.faces
        for (name, seat, _, _), cards in zip(self.layout, self.zones, strict=True):
            if seat is not None:
                own[name][self.players[seat]] = sorted([faces[card].name for card in cards])
            elif cards and name != "exile":
                piles[name.partition(" ")[0]] += [faces[card].name for card in cards]
        over = self.winners is not None
        return {
            "hands": own["hand"],
            "stables": own["stable"],
            "unicorns": {
                name: self.stables[seat].unicorns for seat, name in enumerate(self.players)
            },
            **{name: sorted(names) for name, names in piles.items()},
            "next": None if over else {"player": self.players[self.active], "phase": self.phase},
            "winners": [self.players[seat] for seat in self.winners or ()] if over else None,
        }

    def why_not(self, move: Move, recent: Sequence[Event]) -> Refusal:
        return self.edition.why_not(self, move, recent)
