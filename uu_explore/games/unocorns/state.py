"""An UNOcorns table, and what can be read from it."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, ClassVar, Self

from uu_explore.core.events import EVERYONE, Phrase
from uu_explore.core.machine import DECK, DECK_TOP, DISCARD, UNKNOWN, Machine, Zone
from uu_explore.core.table import Table, TableCard
from uu_explore.games.unocorns.cards import Card, matching
from uu_explore.games.unocorns.options import Options
from uu_explore.games.unocorns.phrases import PHRASES

DIRECTIONS = {1: "clockwise", -1: "anticlockwise"}


def layout_for(players: int) -> list[Zone]:
    """The zones of a game for this many players.

    A player's `aside` holds cards that everybody can tell from the rest of the hand: the card just
    drawn, and those drawn for a catch while a challenge is open.
    """
    zones = [Zone("deck", None, False, 0), Zone("deck top", None, True, 0)]
    zones.append(Zone("discard", None, True, EVERYONE))
    for seat in range(players):
        own = 1 << seat
        zones.append(Zone("hand", seat, False, own))
        zones.append(Zone("forehead", seat, True, EVERYONE ^ own))
        zones.append(Zone("aside", seat, False, own))
    return zones


class State(Machine):
    __slots__ = (
        "active", "asides", "colour", "dealer", "direction", "foreheads", "game", "hands",
        "options", "phase", "round_winner", "scores",
    )  # fmt: skip

    phrases: ClassVar[Mapping[str, Phrase]] = PHRASES
    draw_rule: ClassVar[str] = "uno-draw"
    faces: Sequence[Card]

    def equip(
        self,
        game: str,
        players: Sequence[str],
        faces: Sequence[Card],
        zones: Sequence[Sequence[int]],
        options: Options,
    ) -> Self:
        """Give a new machine its players, cards and rules."""
        self._lay_out(players, faces, layout_for(len(players)), zones)
        self.game = game
        """The id of the ruleset that made it."""
        self.options = options
        self.hands, self.foreheads, self.asides = (
            tuple(index for index, zone in enumerate(self.layout) if zone.name == name)
            for name in ("hand", "forehead", "aside")
        )
        self.phase = "dealer"
        self.active = 0
        """Whose turn it is. A player who loses a turn is active until play moves on."""
        self.dealer = 0
        self.direction = 1
        self.colour: str | None = None
        self.scores = (0,) * len(players)
        self.round_winner: int | None = None
        return self

    def copy(self) -> Self:
        twin = super().copy()
        twin.active = self.active
        twin.asides = self.asides
        twin.colour = self.colour
        twin.dealer = self.dealer
        twin.direction = self.direction
        twin.foreheads = self.foreheads
        twin.game = self.game
        twin.hands = self.hands
        twin.options = self.options
        twin.phase = self.phase
        twin.round_winner = self.round_winner
        twin.scores = self.scores
        return twin

    @property
    def top(self) -> Card:
        return self.faces[self.zones[DISCARD][0]]

    def after(self, seat: int) -> int:
        """The next seat in the direction of play."""
        return (seat + self.direction) % len(self.players)

    def seats_from(self, seat: int) -> list[int]:
        """Every seat in the direction of play, this one first."""
        count = len(self.players)
        return [(seat + step * self.direction) % count for step in range(count)]

    def holds(self, seat: int, colour: str | None) -> bool:
        """Whether the player has a card of this colour in hand."""
        faces = self.faces
        return any(faces[card].type == colour for card in self.zones[self.hands[seat]])

    def playable(self, seat: int, zone: int) -> list[int]:
        """One copy of each card in a zone that this player can put on the pile."""
        faces = self.faces
        names = matching(
            self.colour,
            faces[self.zones[DISCARD][0]].symbol,
            self.options.bluffing or not self.holds(seat, self.colour),
        )
        found = {}
        for card in self.zones[zone]:
            if (name := faces[card].name) in names:
                found[name] = card
        return [*found.values()]

    def names(self, *zones: int) -> list[str]:
        return [self.faces[card].name for zone in zones for card in self.zones[zone]]

    def rely_on_unknown(self, zone: int) -> None:
        """Record that this line depends on the zone's unknown cards, if it has any."""
        if UNKNOWN in self.names(zone):
            self.rely_on(zone)

    def key(self) -> Hashable:
        zones = self.zones[:]
        # Beneath its top card, the order of the pile never matters again.
        zones[DISCARD] = (*zones[DISCARD][:1], *sorted(zones[DISCARD][1:]))
        pending = tuple(self.stack), self.asking
        return tuple(zones), pending, self.status(), self.dealer, self.round_winner

    def status(self) -> Hashable:
        return self.active, self.phase, self.colour, self.direction, self.scores, self.winners

    def standings(self) -> tuple[int, ...]:
        return self.scores

    def table(self, zones: Sequence[tuple[int, ...]], status: Any) -> Table:
        active, phase, colour, direction, scores, winners = status
        faces = self.faces
        return Table(
            game=self.game,
            players=self.players,
            active=self.players[active],
            phase=phase,
            cards={
                self.spot(zone): tuple(TableCard(faces[c].name, faces[c].type) for c in cards)
                for zone, cards in enumerate(zones)
            },
            scores=dict(zip(self.players, scores, strict=True)),
            goal=self.options.points_to_win,
            details={"colour": colour or "", "direction": DIRECTIONS[direction]},
            winners=None if winners is None else tuple(self.players[seat] for seat in winners),
        )

    def outcome(self) -> dict[str, Any]:
        players, winner = self.players, self.round_winner

        def by_player(zones: Sequence[int]) -> dict[str, list[str]]:
            return {name: sorted(self.names(zones[seat])) for seat, name in enumerate(players)}

        return {
            "hands": by_player(self.hands),
            "foreheads": by_player(self.foreheads),
            "deck": sorted(self.names(DECK, DECK_TOP)),
            "discard": sorted(self.names(DISCARD)),
            "top": self.top.name,
            "colour": self.colour if winner is None else None,
            "direction": DIRECTIONS[self.direction],
            "scores": dict(zip(players, self.scores, strict=True)),
            "round_winner": None if winner is None else players[winner],
            "next": {"player": players[self.active], "phase": "turn"} if winner is None else None,
            "winners": None if self.winners is None else [players[seat] for seat in self.winners],
        }
