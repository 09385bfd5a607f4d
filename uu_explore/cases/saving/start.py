"""How a game began: with a deal, or at a position."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from uu_explore.cases.custom_cards.sets import OwnSet, own_of, rules_with
from uu_explore.cases.model import CaseFile
from uu_explore.cases.reading.names import player_items, read_players
from uu_explore.cases.reading.options import (
    read_deck,
    read_game,
    read_options,
    read_sets,
    with_defaults,
)
from uu_explore.cases.unknown.deck import dealt
from uu_explore.core.document import Node
from uu_explore.core.line import Line
from uu_explore.core.machine import Machine
from uu_explore.core.ruleset import REVISION, OptionValue, Position, Ruleset
from uu_explore.games.registry import ruleset

MAX_SEED = 2**64 - 1
CHANCE = ("seed", "ask")


@dataclass(frozen=True)
class Start:
    """With its answers, this is the whole of a game."""

    game: str
    players: tuple[str, ...]
    seed: int
    options: Mapping[str, OptionValue]
    sets: tuple[str, ...] = ()
    chance: str = CHANCE[0]
    """Whether the `seed` answers chance, or the game pauses to `ask`."""
    position: Position | None = None
    own: tuple[OwnSet, ...] = ()
    """The user's own sets. In a deal, all of them are shuffled in."""
    base: str = ""
    """Empty for the game's usual one."""
    copies: Mapping[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # Naming the latest revision changes nothing, so such starts must be equal.
        if REVISION in self.options and self.options[REVISION] == _latest_revision(self.game):
            options = {name: value for name, value in self.options.items() if name != REVISION}
            object.__setattr__(self, "options", options)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"options": self.stored_options}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(vars(Start(**state).as_stored(state["options"])))

    @property
    def stored_options(self) -> Mapping[str, OptionValue]:
        """The options to save or pickle: they name the rules revision, if it matters."""
        if REVISION in self.options or not self._is_revised():
            return self.options
        return {**self.options, REVISION: _latest_revision(self.game)}

    def as_stored(self, stored_options: Collection[str]) -> Start:
        """This start as read from storage, where naming no revision means the first."""
        if REVISION in stored_options or not self._is_revised():
            return self
        return replace(self, options={**self.options, REVISION: 1})

    def _is_revised(self) -> bool:
        m = self._machine()
        return self.rules.is_revised(face.name for face in m.faces)

    @property
    def rules(self) -> Ruleset:
        return self.with_deck(rules_with(self.game, self.own))

    def with_deck(self, rules: Ruleset) -> Ruleset:
        """The rules with this game's base and copies."""
        rules = rules.with_base(self.base) if self.base else rules
        return rules.with_copies(self.copies) if self.copies else rules

    def line(self) -> Line:
        return Line.start(self._machine(), self.seed)

    def _machine(self) -> Machine:
        rules = self.rules
        options = with_defaults(self.options, rules)
        if self.position:
            return rules.resume(self.position, options)
        sets = (*self.sets, *(each.id for each in self.own))
        return rules.new(self.players, options, sets)

    def last_position(self, line: Line) -> Position | None:
        """Where the line last stood between phases; None while the game is being set up."""
        rest: Line | None = line
        while rest and not rest.at_rest:
            rest = rest.before
        return self.rules.position(rest.machine) if rest else self.position


def _latest_revision(game: str) -> OptionValue:
    return ruleset(game).options[REVISION].default or 1


def read_deal(root: Node, fields: Mapping[str, Node], own: tuple[OwnSet, ...] = ()) -> Start:
    """A start with a deal, from the keys of a saved game or the arguments of `new_game`."""
    rules = read_game(fields.get("game"))
    players = fields.get("players", Node(None, root.file, root.line))
    names = read_players(player_items(players), rules, players)
    options = read_options(fields.get("options"), rules)
    rules = read_deck(fields, rules_with(rules.id, own))
    sets = read_sets(fields.get("sets"), rules)
    seed, chance = _read_chance(root, fields)
    return _start(rules, names, seed, options, sets=sets, chance=chance)


def _start(
    rules: Ruleset,
    players: tuple[str, ...],
    seed: int,
    options: Mapping[str, OptionValue],
    **more: Any,
) -> Start:
    base = "" if rules.has_usual_base else rules.base
    own = own_of(rules)
    return Start(rules.id, players, seed, options, own=own, base=base, copies=rules.copies, **more)


def start_at(case: CaseFile, root: Node, fields: Mapping[str, Node]) -> Start:
    """A start at a case's position, with the seed and kind of chance that are in `fields`.

    If the case's unknown cards are real, the seed deals them.
    """
    seed, chance = _read_chance(root, fields)
    position = dealt(case.rules, case.position, seed)
    return _start(
        case.rules, position.players, seed, case.options, chance=chance, position=position
    )


def _read_chance(root: Node, fields: Mapping[str, Node]) -> tuple[int, str]:
    if "seed" not in fields:
        raise root.error("the seed is missing.")
    chance = fields["chance"].one_of("chance", CHANCE) if "chance" in fields else CHANCE[0]
    return fields["seed"].integer("seed", 0, MAX_SEED), chance
