"""The facts that a story of Unstable Unicorns leaves out, and which of them go without saying."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from uu_explore.asking.stories import roles
from uu_explore.asking.stories.draft import Filling, Gap
from uu_explore.asking.stories.record import CAN, DISCARD, HAND, STABLE, Act, Record, UnplacedError
from uu_explore.asking.stories.stables.moves import Moves
from uu_explore.asking.stories.stables.verbs import MEANS
from uu_explore.asking.stories.wording import has, subject
from uu_explore.core.words import counted

WANTED = "wanted"
"""In a filling's spares: whether a hand has the kind of card that an effect looks for."""

BESIDES = {"baby": "a Baby Unicorn", "upgrade": "an Upgrade"}
"""The kinds of card that a filling can add to a Stable."""

_CROWD = 6
"""With this many players the goal is lower."""
_HAND_SIZES = (1, 3, 4, 7, 8, 11)
_DIAMOND = "Diamond Unicorn"


class Gaps:
    def __init__(self, record: Record, moves: Moves, filling: Filling, general: bool) -> None:
        self._record, self._moves, self._filling = record, moves, filling
        self._cards = moves.cards()
        question = record.question
        self._asked = record.asked
        self._verbs = {act.verb for act in self._asked}
        self._may = question is not None and (question.mood == CAN or question.asks == "what")
        self._general = general
        has_one_card = not general and sum(map(roles.has_effect, self._cards)) < 2
        aimed_at = {moves.name(it) for act in self._asked for it in act.things}
        hinderers = [it for it in self._cards if roles.can_hinder(it, it.name in aimed_at)]
        is_simple = all(act.verb == "play" and not act.things for act in record.acts)
        tools = {act.tool for act in record.all_acts} - {None}
        self._is_unhindered = is_simple and len(tools) == 1 and not (general or hinderers)
        """Whether only a want of cards in hand could stop what is asked about."""
        is_new = any(map(roles.is_unfamiliar, self._cards))
        self._is_the_crux = record.in_doubt or has_one_card or is_new
        """Whether the story has nothing else to be about, so that no gap goes without saying."""

    def of_the_table(self, active: str, wanted_kinds: list[str]) -> Iterator[Gap]:
        record, granted = self._record, not self._is_the_crux
        for player in record.people:
            if self._is_open((player, HAND)):
                yield from self._of_a_hand(player)
            elif self._is_the_crux and self._wants_a_kind_in_hand(player):
                question = f"Did {subject(player)} hold cards of the kind that it asks for?"
                yield self._unless(question, (player, WANTED))
            if self._is_open((player, STABLE)):
                yield from self._of_a_stable(player, self._asked[0].actor or active)
            if "win" in self._verbs and any(map(roles.minds_basics, self._moves.cards(player))):
                yield self._of_basics(player)
            if (player, STABLE) not in record.closed and self._has_an_unfamiliar_card(player):
                yield from self._of_what_else(player)
        if "win" in self._verbs and not record.seats and len(record.people) < _CROWD:
            crowded = replace(self._filling, seats=_CROWD)
            yield Gap(
                "How many were playing?", [("Up to 5", self._filling), ("6 or more", crowded)]
            )
        for kind in wanted_kinds:
            question = f"Was there any {kind.title()} for it to pick?"
            yield self._unless(
                question, ("", kind), "it has a target" * (granted and not record.lacks)
            )
        if roll := next((act for act in record.all_acts if act.verb == "roll"), None):
            yield from self._of_a_roll(roll)
        if ("", DISCARD) not in record.closed and any(
            map(roles.looks_in_the_discard_pile, self._cards)
        ):
            question = "Was there a card for it in the discard pile?"
            yield self._unless(
                question, ("", DISCARD), "the discard pile has a card for it" * granted
            )

    def _has_an_unfamiliar_card(self, player: str) -> bool:
        taken = {
            self._moves.name(it) for act in self._asked if act.actor == player for it in act.things
        }
        cards = [*self._moves.cards(player), *(it for it in self._cards if it.name in taken)]
        return any(map(roles.is_unfamiliar, cards))

    def _of_basics(self, player: str) -> Gap:
        return self._unless(f"Did {subject(player)} have a Basic Unicorn?", (player, "basic"))

    def _of_what_else(self, player: str) -> Iterator[Gap]:
        """Such a card may test, or pay with, whatever its Stable holds."""
        yield self._of_basics(player)
        for kind, words in BESIDES.items():
            replies = [("Yes", self._with((player, kind), 1)), ("No", self._filling)]
            yield Gap(f"Did {subject(player)} have {words}?", replies)
        if self._is_open((player, STABLE)):
            sizes = [(str(size), self._with((player, STABLE), size)) for size in (1, 4)]
            yield Gap(f"How many other Unicorns did {subject(player)} have?", sizes)

    def _wants_a_kind_in_hand(self, player: str) -> bool:
        acts = (act for card in self._moves.cards(player) for act in roles.acts(card))
        return any(act.verb in ("discard", "bring") and act.cards.kinds for act in acts)

    def _is_open(self, spot: tuple[str, str]) -> bool:
        return spot not in self._record.counts and spot not in self._record.closed

    def _with(self, spot: tuple[str, str], number: int) -> Filling:
        return replace(self._filling, spares={**self._filling.spares, spot: number})

    def _unless(self, question: str, spot: tuple[str, str], granted: str = "") -> Gap:
        """The usual filling has such a card, and the other has none."""
        return Gap(question, [("Yes", self._filling), ("No", self._with(spot, 0))], granted)

    def _of_a_hand(self, player: str) -> Iterator[Gap]:
        record, verbs, spot = self._record, self._verbs, (player, HAND)
        was_paid = any(
            (act.verb, act.actor) == ("discard", player)
            and record.is_told
            and "wish" not in act.marks
            for act in self._asked
        )
        is_made_up = any(it.kind == MEANS and it.owner == player for it in record.things)
        if spot not in record.several and not (was_paid or is_made_up):
            is_about_a_card = verbs <= {"discard", "draw", "trigger", "work", "take", "pull"}
            saves_somehow = verbs & {"save", "keep"} and all(
                act.verb != "discard" for act in record.all_acts
            )
            granted = not (self._is_the_crux or self._is_unhindered or saves_somehow) and (
                self._may or self._general or is_about_a_card
            )
            acts = (act for card in self._cards for act in roles.acts(card))
            cost = max((act.cards.amount or 1 for act in acts if act.verb == "discard"), default=1)
            plays = spot in self._moves.placed.values()
            what = (
                f"enough{' other' * plays} cards"
                if cost > 1
                else "another card"
                if plays
                else "a card"
            )
            question = f"Did {subject(player)} have {what} in hand?"
            yield self._unless(question, spot, f"{has(player)} cards in hand" * granted)
        is_for_the_limit = any(
            act.verb == "trim" or (act.verb == "discard" and "by the rules" in act.marks)
            for act in self._asked
        )
        if is_for_the_limit and player == self._asked[0].actor:
            sizes = [(counted(size, "card"), self._with(spot, size)) for size in _HAND_SIZES]
            yield Gap(f"How many cards did {subject(player)} have in hand?", sizes)

    def _of_a_stable(self, player: str, asked_of: str) -> Iterator[Gap]:
        record, verbs, spot = self._record, self._verbs, (player, STABLE)
        races = (
            verbs & {"win", "count", "have"} and not self._asked[0].things and player == asked_of
        )
        unnamed = (
            it
            for it in record.things
            if it.is_any and it.kind != "card" and not self._moves.name(it)
        )
        if races or any(map(roles.counts_unicorns, self._moves.cards(player))):
            limits = filter(None, map(roles.most_unicorns, self._moves.cards(player)))
            most = 7 if races else min(limits, default=7)
            sizes = [(str(size), self._with(spot, size)) for size in range(most + 1)]
            yield Gap(f"How many other Unicorns did {subject(player)} have?", sizes)
        elif spot not in record.several and not any(
            it.owner in ("", player) and it.zone != HAND for it in unnamed
        ):
            is_at_stake = verbs & {"sacrifice", "lose", "die", "survive", "keep"}
            granted = not self._is_the_crux and (self._may or self._general or not is_at_stake)
            question = f"Did {subject(player)} have another Unicorn?"
            yield self._unless(question, spot, f"{has(player)} other Unicorns" * granted)

    def _of_a_roll(self, roll: Act) -> Iterator[Gap]:
        record, filling = self._record, self._filling
        asked_about = [it for act in self._asked for it in act.things]
        if not self._may and (
            supposed := [it for it in asked_about if it.kind == _DIAMOND and not it.held]
        ):
            raise UnplacedError(*supposed)
        is_anothers = any(it.owner not in ("", roll.actor) for it in asked_about)
        is_settled = record.seats or record.lacks or any(act.things for act in record.acts)
        if not any(card.type == "diamond" for card in self._cards):
            players = (
                ()
                if any(kind == _DIAMOND for _, kind in record.lacks)
                else (record.other_than(roll.actor), roll.actor)
            )
            for player in players:
                replies = [("Yes", self._with((player, "diamond"), 1)), ("No", filling)]
                yield Gap(f"Did {subject(player)} have a Diamond?", replies)
        elif roll.count in (2, 3) and is_anothers and not (self._may or is_settled):
            seats = len(record.people) + 1
            crowded = replace(self._with((f"Player {seats}", "diamond"), 1), seats=seats)
            yield Gap("Did anyone else have a Diamond?", [("Yes", crowded), ("No", filling)])
        is_taken = any("by the die" in act.marks for act in record.acts)
        if roll.count in (1, 2) and "win" in self._verbs and not is_taken:
            yield self._unless("Was there a Diamond in the Vault?", ("", "vault"))
