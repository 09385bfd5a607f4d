"""Reading a position, and filling in its defaults."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping

from uu_explore.cases.reading.carried import read_carried
from uu_explore.cases.reading.details import DetailReader, given_in
from uu_explore.cases.reading.names import (
    CardNames,
    PlayerNames,
    card_names,
    listed_items,
    player_items,
    read_players,
)
from uu_explore.cases.reading.options import with_defaults
from uu_explore.cases.zones import zone_name
from uu_explore.core.document import Node
from uu_explore.core.errors import InputError
from uu_explore.core.machine import UNKNOWN, UNKNOWN_KEY
from uu_explore.core.ruleset import OptionValue, Position, Ruleset
from uu_explore.core.table import Spot
from uu_explore.games.registry import DEFAULT_GAME, GAMES, ruleset

MAX_CARDS = 2000
UNKNOWN_BENEATH = 40

COMMON_KEYS = ("players", "turn", "phase", "deck", "shuffled", "deck_size", "discard", UNKNOWN_KEY)
POSITION_KEYS = (
    *COMMON_KEYS, "nursery", "vault", "skipped", "second_play", "extra_turns", "naps",
    "pull_instead", "deck_bottom", "exile", "colour", "direction", "dealer",
    "loans", "delayed", "named_types", "extra_draws", "no_plays", "cannot_play",
)  # fmt: skip
"""Every key of a position that the case format has. A ruleset says which of them its game uses."""
_HOMES = {
    "baby": ("a Baby is only ever in a Stable or the Nursery", ("stable", "nursery")),
    "diamond": ("a Diamond is only ever in a Stable or the Vault", ("stable", "vault")),
}
_HOLDS = {
    "stable": (
        "a Stable holds only Unicorns, Upgrades and Downgrades",
        ("baby", "basic", "magical", "diamond", "upgrade", "downgrade"),
    ),
    "nursery": ("the Nursery holds only Babies", ("baby",)),
    "vault": ("the Vault holds only Diamonds", ("diamond",)),
}


def _keys_of(rules: Ruleset) -> tuple[str, ...]:
    return (*COMMON_KEYS, *rules.position_keys)


def _seat_keys(rules: Ruleset) -> tuple[str, ...]:
    return (*rules.player_zones, "score") if rules.scores_rounds else rules.player_zones


def _game_with(key: str, keys_of: Callable[[Ruleset], tuple[str, ...]]) -> Ruleset | None:
    return next((rules for rules in map(ruleset, GAMES) if key in keys_of(rules)), None)


class PositionReader:
    """Reads the position among the `fields` of a case."""

    def __init__(
        self,
        root: Node,
        fields: Mapping[str, Node],
        rules: Ruleset,
        options: Mapping[str, OptionValue],
        names: CardNames,
    ) -> None:
        self.root = root
        self.fields = fields
        self.rules = rules
        self.options = with_defaults(options, rules)
        self.names = names
        self.cards: dict[Spot, tuple[str, ...]] = {}
        self.left_out: set[Spot] = set()
        """The zones whose cards are a default."""
        self._room = MAX_CARDS
        self.seats = self._seats()
        self.players = PlayerNames(tuple(self.seats))

    def read(self) -> Position:
        for key, node in self.fields.items():
            if key in POSITION_KEYS and key not in _keys_of(self.rules):
                raise self._of_another_game(key, node)
        for player, given in self.seats.items():
            for zone in self.rules.player_zones:
                self._fill(Spot(zone, player), given.get(zone))
        self._fill(Spot("discard"), self.fields.get("discard"))
        self._deck()
        rest = DetailReader(
            self.root, self.fields, self.rules, self.options, self.names, self.players, self.seats,
            self.cards,
        )  # fmt: skip
        phase = rest.phase()
        details = rest.round(phase) if self.rules.scores_rounds else rest.pending(phase)
        self._reserves()
        if not self.rules.scores_rounds:
            details |= read_carried(
                self.fields, self.rules, self.names, self.players, self.cards, phase
            )
        turn = rest.player("turn", self.players.players[0])
        return Position(self.players.players, self.cards, turn, phase, details)

    def _seats(self) -> dict[str, dict[str, Node]]:
        node = given_in(self.fields, "players")
        if node is None:
            raise self.fields.get("players", self.root).error(
                "a case needs 'players': each one's name, with their cards beneath it."
            )
        seats: list[tuple[str, Node]] = []
        for item in [node] if isinstance(node.value, dict) else player_items(node):
            if isinstance(item.value, str):
                seats.append((item.value, Node(None, item.file, item.line)))
            else:
                seats += item.entries("each player").items()
        keys = _seat_keys(self.rules)
        for name, seat in seats:
            if name.lower() in keys and seat.value is not None and not isinstance(seat.value, dict):
                raise seat.error(f"'{name}' must be indented further than its player's name.")
            for key, given in seat.value.items() if isinstance(seat.value, dict) else ():
                if key.lower() not in keys and _game_with(key.lower(), _seat_keys):
                    raise self._of_another_game(key, given, _seat_keys)
        nodes = [Node(name, seat.file, seat.line) for name, seat in seats]
        return {
            name: seat.fields(f"the player {name}", keys) if seat.value else {}
            for name, (_, seat) in zip(read_players(nodes, self.rules, node), seats, strict=True)
        }

    def _of_another_game(
        self, key: str, node: Node, keys_of: Callable[[Ruleset], tuple[str, ...]] = _keys_of
    ) -> InputError:
        other, hint = _game_with(key.lower(), keys_of), ""
        if other and self.rules.family == DEFAULT_GAME:
            hint = f" For {other.title}, add 'game: {other.id}'."
        return node.error(f"{self.rules.title} has no '{key}'.{hint}")

    def _fill(self, spot: Spot, node: Node | None) -> None:
        cards: list[str] = []
        if node is None:
            self.left_out.add(spot)
        elif not (isinstance(node.value, str) and node.value.lower() in ("none", "empty")):
            for item in listed_items(node, zone_name(spot), self.names.with_commas):
                name, copies = item.read("a card", self._counted)
                self._check_home(name, spot, item)
                cards += [name] * (1 if copies is None else copies)
                self._room -= copies or 1
                if self._room < 0:
                    raise item.error(f"the position is over the limit of {MAX_CARDS:,} cards.")
        self.cards[spot] = tuple(cards)

    def _counted(self, typed: str) -> tuple[str, int | None]:
        try:
            return self.names.counted(typed)
        except InputError:
            for other in map(ruleset, GAMES):
                if (name := card_names(other).exact(typed)) and not self.names.fitting(typed):
                    cause = (
                        f"{name} is a card of {other.title}. For that, write 'game: {other.id}'."
                    )
                    raise InputError(cause) from None
            raise

    def _check_home(self, name: str, spot: Spot, node: Node) -> None:
        kind = self.names.type(name)
        if kind not in _HOMES and getattr(self.names.catalogue.get(name), "unicorn", False):
            kind = "magical"  # a user's new type of Unicorn goes where that does
        if kind in _HOMES and spot.zone not in _HOMES[kind][1]:
            reason = _HOMES[kind][0]
        elif spot.zone in _HOLDS and kind not in _HOLDS[spot.zone][1]:
            reason = _HOLDS[spot.zone][0]
            if name == UNKNOWN and spot.zone == "stable":
                reason += ". For a Unicorn that does not matter, write 'Basic Unicorn'"
        elif spot.zone == "vault" and "vault" not in self.rules.reserves:
            reason = "only Diamond Edition has a Vault. Add 'game: diamond'"
        else:
            return
        raise node.error(f"{name} cannot be in {zone_name(spot)}: {reason}.")

    def _deck(self) -> None:
        top, rest = Spot("deck top"), Spot("deck")
        self._fill(top, self.fields.get("deck"))
        self._fill(rest, self.fields.get("shuffled"))
        self.left_out -= {top, rest}
        named = len(self.cards[top]) + len(self.cards[rest])
        if "deck_bottom" in self.fields:
            self._fill(Spot("deck bottom"), self.fields["deck_bottom"])
            named += len(self.cards[Spot("deck bottom")])
        if "exile" in self.fields:
            self._fill(Spot("exile"), self.fields["exile"])
        beneath = 0 if "shuffled" in self.fields else UNKNOWN_BENEATH
        if node := given_in(self.fields, "deck_size"):
            beneath = node.integer("deck_size", 0, MAX_CARDS) - named
            if beneath < 0:
                raise node.error(f"deck_size is the whole deck, so it must be at least {named}.")
        if beneath:
            self.left_out.add(rest)
        self.cards[rest] += (UNKNOWN,) * beneath

    def _reserves(self) -> None:
        """The Nursery and the Vault hold, by default, whatever of theirs is in no Stable."""
        stabled = Counter(name for cards in self.cards.values() for name in cards)
        for zone, kind in (("nursery", "baby"), ("vault", "diamond")):
            if zone in self.fields:
                self._fill(Spot(zone), self.fields[zone])
            elif zone in self.rules.reserves:
                box = self.rules.deck()
                left = Counter({n: box[n] for n in box if self.names.type(n) == kind}) - stabled
                self.cards[Spot(zone)] = tuple(left.elements())
