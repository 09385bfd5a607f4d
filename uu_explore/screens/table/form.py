"""The set-up form. Each field is a request of its own, so Python always has what was typed."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from uu_explore.api.cards import CardSet
from uu_explore.api.game import NAMES, new_game, state_of
from uu_explore.cases.house import saved_rules
from uu_explore.cases.playing import GameState
from uu_explore.cases.saving.start import Start
from uu_explore.core.document import node_of
from uu_explore.core.errors import InputError
from uu_explore.core.ruleset import REVISION, RuleOption
from uu_explore.games.registry import GAMES, ruleset
from uu_explore.screens.controls import options_in_words
from uu_explore.screens.screen import request
from uu_explore.screens.table.deck_form import DeckForm
from uu_explore.screens.table.seats import DEFAULT_BOT, KINDS, PERSON, Seat, check_seats, seat_for

_LONGEST_SEED = 19
"""Every number of so many digits is a seed."""


@dataclass
class SetupForm(DeckForm):
    """What has been filled in, as it was typed. An option that is left alone is "" or missing."""

    seats: list[tuple[str, str]] = field(
        default_factory=lambda: [(NAMES[0], PERSON), (NAMES[1], DEFAULT_BOT)]
    )
    """Each name, with who plays it."""
    options: dict[str, str] = field(default_factory=dict)
    seed: str = ""

    def __post_init__(self) -> None:
        self.base = self.saved_base
        self.fill_options(saved_rules().get(self.game, {}))

    @staticmethod
    def like(start: Start, seed: int | None = None) -> SetupForm:
        """The form for a game with the same cards and options as `start`."""
        sets = [*start.sets, *(each.id for each in start.own)]
        form = SetupForm(start.game, sets=sets, own=start.own)
        form.base = start.base
        form.copies = {name: str(count) for name, count in start.copies.items()}
        form.seed = "" if seed is None else str(seed)
        form.fill_options(start.options)
        return form

    @staticmethod
    def after(start: Start, kinds: Mapping[str, str]) -> SetupForm:
        """The form for the game after this one: the same seats too, under the latest rules."""
        form = SetupForm.like(start)
        form.seats = [
            (name, kind if kind in KINDS else DEFAULT_BOT) for name, kind in kinds.items()
        ]
        form.options = dict.fromkeys(form.options, "")  # house rules saved since do not apply
        form.fill_options(
            {name: value for name, value in start.options.items() if name != REVISION}
        )
        return form

    @property
    def seat_count(self) -> int:
        return len(self.seats)

    @property
    def offered(self) -> dict[str, RuleOption]:
        """The options that the form shows. An old revision of the rules is not one to pick."""
        every = self.rules.options.items()
        return {name: each for name, each in every if name != REVISION or name in self.options}

    def fill_options(self, options: Mapping[str, object]) -> None:
        known = ruleset(self.game).options
        for name, value in options.items():
            if name in known:
                self.options[name] = "" if value == known[name].default else str(value).lower()

    # Only removing a seat moves a field, so no other request makes a following one stale.

    @request(changes=False)
    def pick_game(self, game: str) -> None:
        """Change the game, keeping the seats, sets and typed options that it allows."""
        typed, self.options = self.options, {}
        had_bases, self.game = self.rules.bases, node_of(game).one_of("the game", GAMES)
        if not (had_bases and ruleset(self.game).bases):
            self.base, self.copies = self.saved_base, {}
        rules = self.rules
        self.seats = self.seats[: rules.seats[-1]]
        self.sets = [name for name in self.sets if name in rules.expansions(opt_in=True)]
        self.fill_options(saved_rules().get(self.game, {}))
        self.options |= {
            name: text for name, text in typed.items() if text and name in rules.options
        }

    @request(changes=False)
    def add_seat(self) -> None:
        taken = {name.strip().casefold() for name, _ in self.seats}
        if len(self.seats) < self.rules.seats[-1]:
            self.seats.append((next(n for n in NAMES if n.casefold() not in taken), DEFAULT_BOT))

    @request(by_place=True)
    def remove_seat(self, seat: int) -> None:
        if len(self.seats) > self.rules.seats[0]:
            del self.seats[seat : seat + 1]

    @request(changes=False)  # not by place: typed text may be sent again to a new kernel
    def set_name(self, seat: int, name: str) -> None:
        if seat < len(self.seats):
            self.seats[seat] = name, self.seats[seat][1]

    @request(by_place=True, changes=False)
    def set_kind(self, seat: int, kind: str) -> None:
        if seat < len(self.seats):
            self.seats[seat] = self.seats[seat][0], kind

    @request(changes=False)
    def set_option(self, name: str, text: str) -> None:
        if name in self.rules.options:
            self.options[name] = text

    @request(changes=False)
    def set_seed(self, text: str) -> None:
        self.seed = text

    def dealt(self) -> tuple[GameState, list[Seat]]:
        """The game that is asked for, and its seats. An error names a field as the form does."""
        names = [name for name, _ in self.seats]
        for number, name in enumerate(names, 1):
            if not name.strip():
                raise InputError(f"seat {number} needs a name.")
        seed = self.seed.strip()
        if seed and not (seed.isdecimal() and len(seed) <= _LONGEST_SEED + 1 and int(seed) < 2**64):
            raise InputError(
                f"the seed must be a whole number of up to {_LONGEST_SEED} digits, or empty."
            )
        own = {each.id: CardSet(each) for each in self.own}
        sets = [own.get(name, name) for name in self.offered_sets if name in self.sets]
        copies: dict[str, Any] = {name: text for name, text in self.copies.items() if text.strip()}
        with options_in_words(self.rules):
            game = new_game(
                self.game,
                names,
                seed=int(seed) if seed else None,
                options=self._values(),
                sets=sets,
                base=self.rules.base or None,
                copies=copies,
            )
        seats = [seat_for(kind, game.seed) for _, kind in self.seats]
        check_seats(seats)
        return state_of(game), seats

    def _values(self) -> dict[str, Any]:
        """An option that is left alone is the rules' own, whatever the saved house rules say."""
        known = self.rules.options
        saved = saved_rules().get(self.game, {})
        defaults = {name: known[name].default for name in saved if name in known}
        typed = {name: text for name, text in self.options.items() if text.strip()}
        return {name: value for name, value in defaults.items() if value is not None} | typed

    def fields(self) -> dict[str, Any]:
        """What has been filled in, as plain JSON for `refill`."""
        seats = [list(seat) for seat in self.seats]
        texts = {"game": self.game, "seed": self.seed}
        usual = texts | {"seats": seats, "sets": list(self.sets), "options": dict(self.options)}
        # These make the key of what a browser keeps, which for the usual deck must not change.
        deck = {"base": self.base, "copies": dict(self.copies)}
        return usual | {key: value for key, value in deck.items() if value}

    def refill(self, fields: object) -> None:
        """Take up what `fields` gave. If it is damaged, the form stays as it is."""
        match fields:
            case {
                "game": str(game),
                "seed": str(seed),
                "seats": [*seats],
                "sets": [*sets],
                "options": {**options},
                **deck,
            } if (
                game in GAMES and all(map(_is_a_seat, seats)) and len(seats) in ruleset(game).seats
            ):
                self.game, self.seed = game, seed
                self.seats = [(name, kind) for name, kind in seats]
                self._refill_deck(deck.get("base"), sets, deck.get("copies"))
                self.options = {
                    name: text
                    for name in self.rules.options
                    if isinstance(text := options.get(name), str)
                }

    def _refill_deck(self, base: object, sets: list[object], copies: object) -> None:
        self.base = base if isinstance(base, str) and base in ruleset(self.game).bases else ""
        rules = self.rules
        self.sets = [name for name in rules.expansions(opt_in=True) if name in sets]
        typed = copies.items() if isinstance(copies, dict) and rules.bases else ()
        self.copies = {
            n: text for n, text in typed if n in rules.catalogue() and isinstance(text, str)
        }


def _is_a_seat(seat: object) -> bool:
    match seat:
        case [str(), str(kind)]:
            return kind in KINDS
    return False
