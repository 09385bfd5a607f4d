"""Building a case of Unstable Unicorns from a record."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from uu_explore.asking.stories import roles
from uu_explore.asking.stories.draft import Draft, Filling, Gap, ToldMove
from uu_explore.asking.stories.grammar.lexicon import Lexicon
from uu_explore.asking.stories.record import (
    DECK,
    DISCARD,
    HAND,
    ME,
    STABLE,
    Record,
    Thing,
    UnplacedError,
)
from uu_explore.asking.stories.stables.casts import casts
from uu_explore.asking.stories.stables.caution import check_plainly_asked
from uu_explore.asking.stories.stables.finishing import finish
from uu_explore.asking.stories.stables.gaps import BESIDES, WANTED, Gaps
from uu_explore.asking.stories.stables.moves import Moves
from uu_explore.core.machine import UNKNOWN

_SPARE_CARDS = 3

Zones = defaultdict[tuple[str, str], list[str]]


class StableBuilder:
    def __init__(self, record: Record, lexicon: Lexicon) -> None:
        self._general = not record.tells_of_a_table
        finish(record, lexicon)
        self._record, self._lexicon, self._cards = record, lexicon, lexicon.cards
        self._plain = roles.of_kind(self._lexicon.usual, "basic")[0]
        self._asked = record.asked
        has_a_count = any(zone == STABLE for _, zone in (*record.counts, *record.closed))
        if (
            any(act.verb == "win" for act in self._asked)
            and not has_a_count
            and not any(act.verb in ("play", "roll") for act in record.acts)
        ):
            raise UnplacedError(*self._asked)
        check_plainly_asked(record, lexicon)
        for person in list(record.people) or [ME]:
            record.other_than(person)

    def casts(self) -> dict[Thing, list[str]]:
        return casts(self._record, self._lexicon, self._general)

    def draft(self, filling: Filling) -> Draft:
        record = self._record
        moves = Moves(record, self._cards, filling)
        leading = [[use for use in turn if use.phase] for turn in moves.turns]
        active = [turn[0].player for turn in leading if turn]
        first = active[0] if active else record.turn or self._whose_turn()
        if active and record.turn and "out of turn" in leading[0][0].first.marks:
            first = record.turn
        players = list(dict.fromkeys([first, *active, *record.people]))
        players += [f"Player {n + 1}" for n in range(len(players), filling.seats or record.seats)]
        zones = self._zones(moves, filling, players)
        phase = leading[0][0].phase if active else self._phase_asked_about(moves)
        if phase == "action" and not record.acts and self._is_at_the_end():
            raise UnplacedError(*self._asked)
        told = self._told(moves, players)
        plays = sum(use.phase == "action" for use in leading[0]) if active else 0
        if phase == "action" and plays > 1:
            phase = "beginning" if self._starts_with_effects(moves, first) else phase
        if phase == "action" and not plays:
            told.insert(0, ToldMove(f"{first} draws", None))
        data: dict[str, Any] = {"game": self._lexicon.rules.id} if self._is_diamond(zones) else {}
        if not self._lexicon.rules.has_usual_base:
            data["base"] = self._lexicon.rules.base
        data["players"] = {
            each: {HAND: zones[each, HAND], STABLE: zones[each, STABLE]} for each in players
        }
        data |= {zone: zones["", zone] for zone in (DISCARD, DECK) if zones["", zone]}
        if ("", DECK) in record.counts:
            if any(act.verb == "win" for act in self._asked):
                raise UnplacedError(*self._asked)
            data["deck_size"] = record.counts["", DECK].number
        for pile in ("nursery", "vault"):
            if ("", pile) in record.closed or ("", pile) in filling.spares:
                data[pile] = zones["", pile]
        data["phase"] = phase
        spans_phases = active and (plays > 1 or {use.phase for use in leading[0]} != {phase})
        if len(active) > 1:
            data["until"] = "moves"
        elif spans_phases or self._asks_of_the_turn(moves):
            data["until"] = "turn"
        return Draft(data, told, {thing: moves.name(thing) for thing in record.things})

    def _is_at_the_end(self) -> bool:
        return self._record.phase == "end" or any("at end" in act.marks for act in self._asked)

    def _is_diamond(self, zones: Zones) -> bool:
        named = [self._cards[name] for names in zones.values() for name in names if name != UNKNOWN]
        rolls = any(act.verb == "roll" for act in self._record.all_acts)
        return (
            rolls
            or any(card.type == "diamond" for card in named)
            or any(it.name and self._cards[it.name].type == "diamond" for it in self._record.things)
        )

    def _told(self, moves: Moves, players: list[str]) -> list[ToldMove]:
        """Players whose turns come between those that are told just draw."""
        told: list[ToldMove] = []
        seat, has_acted = -1, True
        for turn in moves.turns:
            player = next((use.player for use in turn if use.phase), None)
            if player and seat >= 0:
                told += [] if has_acted else [ToldMove(f"{players[seat]} draws", None)]
                while players[seat := (seat + 1) % len(players)] != player:
                    told.append(ToldMove(f"{players[seat]} draws", None))
            seat = players.index(player) if player else seat
            has_acted = any(use.phase == "action" for use in turn)
            told += [move for use in turn for move in use.moves]
        return told

    def _whose_turn(self) -> str:
        act = self._asked[0] if self._asked else None
        owner = act and (act.actor or next((it.owner for it in act.things), ""))
        return owner or self._record.people[0]

    def _starts_with_effects(self, moves: Moves, player: str) -> bool:
        cards = moves.cards(player)
        return any(each.when == "turn start" for card in cards for each in roles.abilities(card))

    def _phase_asked_about(self, moves: Moves) -> str:
        """The phase of a story with no play in it."""
        record, verbs = self._record, {act.verb for act in self._asked}
        marks = {mark for act in self._asked for mark in act.marks}
        if self._is_at_the_end() or "limit" in marks or "trim" in verbs:
            return "end"
        if verbs <= {"win", "count", "have"}:
            return "end"
        if (
            "discard" in verbs
            and record.phase != "start"
            and not self._is_an_effect(moves, "discard")
        ):
            return "end"
        return "beginning"

    def _is_an_effect(self, moves: Moves, verb: str) -> bool:
        return any(roles.ability_for(card, verb) for card in moves.cards())

    def _asks_of_the_turn(self, moves: Moves) -> bool:
        """Whether the question is about a later phase than the one in which the story is set."""
        for act in self._asked:
            if act.verb in ("draw", "discard") and (
                act.marks & {"usual", "at draw", "at end", "limit"}
                or not self._is_an_effect(moves, act.verb)
            ):
                if act.verb == "draw" and "another" in act.marks and moves.cards():
                    raise UnplacedError(act)
                act.marks.add("by the rules")
            if act.verb in ("trim", "turn", "miss", "roll") or "by the rules" in act.marks:
                return True
        return False

    def _zones(self, moves: Moves, filling: Filling, players: list[str]) -> Zones:
        record, zones = self._record, Zones(list)
        counted_in: Zones = Zones(list)
        for thing in record.things:
            if not (name := moves.name(thing)):
                continue
            spot = self._spot(thing, moves)
            is_a_heap = "plural" in thing.mods and not spot[0]
            zones[spot] += [name] * (_SPARE_CARDS if is_a_heap else thing.copies)
            if not thing.extra and (
                spot[1] != STABLE or roles.is_of_kind(self._cards[name], "unicorn")
            ):
                counted_in[spot] += [name] * thing.copies
        cards = moves.cards()
        for thing in record.things:
            for zone, name in (
                roles.wants(self._lexicon.usual, self._cards[moves.name(thing)])
                if moves.name(thing)
                else ()
            ):
                spot = (thing.owner if zone == HAND else "", zone)
                told = any(
                    it.zone in (zone, "pile")
                    and it is not thing
                    and it not in moves.placed
                    and moves.name(it)
                    for it in record.things
                )
                if (
                    spot not in record.closed
                    and not told
                    and filling.spares.get(spot, 1)
                    and filling.spares.get((spot[0], WANTED), 1)
                    and not any(lack[0] == spot[0] for lack in record.lacks)
                ):
                    zones[spot].append(name)
                    counted_in[spot].append(name)
        for kind in self._wanted_kinds(moves):
            if filling.spares.get(("", kind), 1):
                actor = next((use.player for turn in moves.turns for use in turn), players[0])
                zones[record.other_than(actor) if kind == "upgrade" else actor, STABLE].append(
                    roles.of_kind(self._lexicon.usual, kind)[0]
                )
        needed = max(map(roles.most_unicorns_needed, cards), default=1)
        for player in players:
            if filling.spares.get((player, "diamond")):
                zones[player, STABLE].append(
                    next(
                        name
                        for name, card in self._cards.items()
                        if card.type == "diamond" and all(name != each.name for each in cards)
                    )
                )
            for zone, card, usual in (
                (HAND, UNKNOWN, _SPARE_CARDS),
                (STABLE, self._filler(player, filling), needed),
            ):
                spot = player, zone
                zones[spot] += [card] * filling.spares.get(
                    spot, self._spares(spot, counted_in[spot], usual, moves)
                )
            for kind in BESIDES:
                if filling.spares.get((player, kind)):
                    self._add_one(kind, zones[player, STABLE])
        return zones

    def _add_one(self, kind: str, stable: list[str]) -> None:
        """A Baby takes the place of a spare Unicorn, so that the count stays as it was told."""
        name = roles.plainest(self._lexicon.usual, kind)
        if kind != "baby":
            stable.append(name)
        elif self._plain in stable:
            stable[stable.index(self._plain)] = name

    def _wanted_kinds(self, moves: Moves) -> list[str]:
        """The kind that a played card picks in a Stable, if the story tells of no target."""
        record, cards = self._record, moves.cards()
        for use in (use for turn in moves.turns for use in turn if use.tool and use.opening):
            kinds = roles.kinds_picked(self._cards[moves.name(use.tool)])
            open_kinds = [
                kind for kind in kinds if not any(lacked == kind for _, lacked in record.lacks)
            ]
            if (
                "unicorn" not in kinds
                and not any(card.type in kinds for card in cards)
                and not any(zone == STABLE for _, zone in record.closed)
            ):
                return open_kinds[:1]
        return []

    def _filler(self, player: str, filling: Filling) -> str:
        return (
            self._plain
            if filling.spares.get((player, "basic"), 1)
            else roles.of_kind(self._lexicon.usual, "magical")[0]
        )

    def _spot(self, thing: Thing, moves: Moves) -> tuple[str, str]:
        card = self._cards[moves.name(thing)]
        if thing in moves.placed:
            return moves.placed[thing]
        if thing.zone == "pile" and card.type not in ("baby", "diamond"):
            tool = next(act.tool for act in self._record.all_acts if thing in act.things)
            source = self._cards.get(moves.name(tool))
            zone = (
                next((zone for zone, _ in roles.wants(self._lexicon.usual, source)), DISCARD)
                if source
                else DISCARD
            )
            return tool.owner if tool and zone == HAND else "", zone
        if thing.zone not in ("", HAND, STABLE):
            return "", thing.zone
        return thing.owner, thing.zone or (STABLE if roles.stays(card) else HAND)

    def _spares(self, spot: tuple[str, str], named: list[str], usual: int, moves: Moves) -> int:
        record = self._record
        if (count := record.counts.get(spot)) is None:
            if spot in record.closed:
                unnamed = [
                    it
                    for it in record.things
                    if it.is_any
                    and it.owner == spot[0]
                    and it.mods & {"only", "last"}
                    and not moves.name(it)
                ]
                return len(unnamed)
            return max(usual, _SPARE_CARDS) if spot in record.several else usual
        done = [
            act
            for act in record.acts[: count.after]
            if act.verb == "play"
            and act.actor == spot[0]
            and moves.placed.get(act.tool or Thing(0, 0), ("", ""))[1] == HAND
        ]
        if spot[1] == STABLE:
            played = sum(
                roles.is_of_kind(self._cards[moves.name(act.tool)], "unicorn") for act in done
            )
            return max(0, count.number - played - (0 if count.beside else len(named)))
        return count.number if count.beside else max(0, count.number - len(named) + len(done))

    def gaps(self, filling: Filling) -> Iterator[Gap]:
        moves = Moves(self._record, self._cards, filling)
        gaps = Gaps(self._record, moves, filling, self._general)
        return gaps.of_the_table(self._whose_turn(), self._wanted_kinds(moves))
