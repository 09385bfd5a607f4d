"""The part of the set-up form that makes the deck: its base, its sets and its changed copies."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field

from uu_explore.cases.custom_cards.sets import OwnSet, rules_with
from uu_explore.cases.house import BASE, box_in_force, save_rules, saved_rules
from uu_explore.cases.reading.names import card_names
from uu_explore.cases.reading.options import read_base, read_copies
from uu_explore.core.document import node_of
from uu_explore.core.ruleset import Ruleset
from uu_explore.core.words import fold
from uu_explore.games.registry import DEFAULT_GAME, ruleset
from uu_explore.screens.screen import Handler, Notice, request


@dataclass
class DeckForm(Handler):
    game: str = DEFAULT_GAME
    base: str = ""
    """Empty for the game's usual one."""
    sets: list[str] = field(default_factory=list)
    copies: dict[str, str] = field(default_factory=dict)
    """Each changed card, with its number as it was typed."""
    own: tuple[OwnSet, ...] = ()
    """The user's sets, which are offered beside the expansions."""
    cards_added: int = 0
    """It goes up with each name that is taken, so that the box for the next is a fresh one."""

    @property
    def rules(self) -> Ruleset:
        rules = rules_with(self.game, self.own if ruleset(self.game).takes_own_cards else ())
        return rules.with_base(self.base) if self.base else rules

    @property
    @abstractmethod
    def seat_count(self) -> int: ...

    @property
    def offered_sets(self) -> list[str]:
        """An opt-in set is offered only once it has been asked for."""
        usual = self.rules.expansions()
        return [each for each in self.rules.expansions(opt_in=True) if each in (*usual, *self.sets)]

    @property
    def saved_base(self) -> str:
        """The box that is saved with the house rules; empty for the usual one."""
        return str(box_in_force(saved_rules(), ruleset(self.game)).get(BASE, ""))

    def printed_deck(self) -> Mapping[str, int]:
        """The deck before its copies are changed."""
        return self.rules.deck([n for n in self.offered_sets if n in self.sets], self.seat_count)

    @request(changes=False)
    def pick_base(self, base: str) -> None:
        rules = read_base(node_of(base), self.rules)
        self.base = "" if rules.has_usual_base else rules.base

    @request(changes=False)
    def save_base(self) -> Notice:
        save_rules(None, {BASE: self.base or None})
        return Notice("Saved with your house rules: new games and your own cases use this box.")

    @request(changes=False)
    def include_set(self, name: str, included: bool) -> None:
        self.sets = [each for each in self.sets if each != name] + [name] * included

    @request(changes=False)
    def change_card(self, typed: str) -> None:
        """Give a card a row, with the copies that it has now. A set's name adds that set."""
        if not typed.strip():
            return
        if fold(typed) in set(self.rules.expansions(opt_in=True)) - set(self.offered_sets):
            self.include_set(fold(typed), True)
        else:
            name = card_names(self.rules).find(typed)
            read_copies(node_of({name: 1}), self.rules)  # refuses a card that no deck here can have
            self.copies.setdefault(name, str(self.printed_deck().get(name, 1)))
        self.cards_added += 1

    @request(changes=False)
    def set_copies(self, name: str, text: str) -> None:
        if name in self.copies:
            self.copies[name] = text

    @request(changes=False)
    def forget_copies(self, name: str) -> None:
        self.copies.pop(name, None)
