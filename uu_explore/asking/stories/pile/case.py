"""Building a case of UNOcorns from a record."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from uu_explore.asking.stories.draft import Draft, Filling, Gap, ToldMove
from uu_explore.asking.stories.grammar.lexicon import Lexicon
from uu_explore.asking.stories.pile.finishing import FOREHEAD, MOVES, OUTCOMES, finish, fitting
from uu_explore.asking.stories.record import (
    DECK,
    DISCARD,
    HAND,
    ME,
    Act,
    Record,
    Thing,
    UnplacedError,
)
from uu_explore.asking.stories.wording import subject
from uu_explore.core.machine import UNKNOWN
from uu_explore.games.unocorns.cards import WILD, Card, catalogue

_SPARE_CARDS = 3


class PileBuilder:
    def __init__(self, record: Record, lexicon: Lexicon) -> None:
        self._record, self._game, self._colours = record, lexicon.rules.id, lexicon.rules.colours
        self._cards = catalogue()
        self._general = not record.tells_of_a_table
        finish(record, self._colours)
        self._acts = record.all_acts

    def casts(self) -> dict[Thing, list[str]]:
        """An untold colour is tried as the story's and one more. An untold number matches none."""
        things = self._record.things
        told = (
            [it.colour for it in things] + [act.word for act in self._acts] + [self._record.colour]
        )
        colours = [each for each in self._colours if each in told]
        colours += [each for each in self._colours if each not in told][: 1 if colours else 2]
        numbers = [str(n) for n in range(9, 0, -1) if all(it.kind != str(n) for it in things)]
        played = {act.tool for act in self._acts}
        found = {}
        for thing in things:
            if thing.name or (thing.is_any and thing not in played):
                continue
            cards = [self._cards[name] for name in fitting(thing)]
            if len({card.symbol for card in cards}) > 1 and thing.kind != "action":
                number = numbers.pop() if numbers else "0"
                cards = [card for card in cards if card.symbol in (number, self._may_be(thing))]
            found[thing] = [card.name for card in cards if card.colour in colours]
            if thing.is_any and any(act.tool is thing and act.asked for act in self._acts):
                if (
                    [act.verb for act in self._record.acts] == ["draw"]
                    and not self._record.acts[0].count
                    and (thing.zone or "a" not in thing.mods)
                ):
                    raise UnplacedError(thing)
                found[thing] = [
                    next(name for name, card in self._cards.items() if card.type == WILD)
                ]
            if not found[thing]:
                raise UnplacedError(thing)
        return found

    def _may_be(self, thing: Thing) -> str:
        """If the story is only of whether a card goes on this one: that card's symbol."""
        tool = self._acts[-1].tool if self._is_top_in_doubt() else None
        is_unsaid = thing.zone == DISCARD and "bare" not in thing.mods
        return tool.kind if tool and is_unsaid else ""

    def _card(self, thing: Thing | None, filling: Filling) -> Card | None:
        return self._cards.get(filling.names.get(thing, thing.name)) if thing else None

    def draft(self, filling: Filling) -> Draft:
        record = self._record
        acts = [act for act in self._acts if act not in filling.struck]
        zones: dict[tuple[str, str], list[str]] = defaultdict(list)
        for thing in record.things:
            if card := self._card(thing, filling):
                zone = thing.zone or HAND
                zones[thing.owner if zone in (HAND, FOREHEAD) else "", zone] += [
                    card.name
                ] * thing.copies
        top, colour = self._top(zones["", DISCARD], acts, filling)
        players = self._seats(filling)
        if not zones["", DECK] and any(act.verb == "draw" and not act.asked for act in acts):
            # An unknown card could be the very one that is played next.
            told = {name for names in zones.values() for name in names}
            misfits = (
                name
                for name, card in self._cards.items()
                if card.number and card.colour != colour and card.symbol != self._cards[top].symbol
            )
            zones["", DECK] = [next(name for name in misfits if name not in told)]
        for player in players:
            hand = zones[player, HAND]
            hand += [UNKNOWN] * self._spares(player, hand)
            if filling.spares.get((player, "colour")) or (player, "colour") in record.several:
                hand.append(f"{colour.title()} 0")
        data: dict[str, Any] = {"game": self._game, "players": {}}
        for player in players:
            seat: dict[str, Any] = {
                zone: zones[player, zone] for zone in (HAND, FOREHEAD) if zones[player, zone]
            }
            if points := record.counts.get((player, "points")):
                seat["score"] = points.number
            data["players"][player] = seat
        names = {it: card.name if (card := self._card(it, filling)) else "" for it in record.things}
        if record.phase == "opening":
            if (
                any(act.verb in MOVES and (record.asks_can or not act.asked) for act in acts)
                or not record.turn
            ):
                raise UnplacedError(*acts)
            return Draft(data | {DECK: [top], "phase": "opening"}, [], names)
        data[DISCARD] = [top]
        data |= {"colour": colour} if self._cards[top].type == WILD else {}
        data |= {DECK: zones["", DECK]} if zones["", DECK] else {}
        data["until"] = "moves"
        return Draft(data, list(self._moves(acts, filling, players)), names)

    def _top(self, told: list[str], acts: list[Act], filling: Filling) -> tuple[str, str]:
        """An untold top card is one that the first play can go on."""
        record = self._record
        first = next((self._card(act.tool, filling) for act in acts if act.verb == "play"), None)
        held = {it.colour for it in record.things} | {each for _, each in record.lacks}
        lacked = next((each for _, each in record.lacks if each in self._colours), "")
        free = lacked or next(
            (each for each in self._colours if each not in held), self._colours[0]
        )
        named = next((act.word for act in acts[:1] if act.verb == "name"), record.colour)
        if told:
            card = self._cards[told[-1]]
            return card.name, card.colour or named or filling.colour or (
                first and first.colour
            ) or free
        in_doubt = self._is_top_in_doubt() or bool(first and first.restricted)
        colour = named or (filling.colour if in_doubt else "") or (first and first.colour) or free
        number = next(n for n in "8765432" if all(it.kind != n for it in record.things) or n == "2")
        return f"{colour.title()} {number}", colour

    def _is_top_in_doubt(self) -> bool:
        """Whether the story asks only if one card can be played, perhaps after it is drawn."""
        *earlier, last = self._acts or [Act(0, 0, "")]
        is_drawn = all(act.verb == "draw" and act.things == [last.tool] for act in earlier)
        return last.asked and last.verb == "play" and "last" not in last.marks and is_drawn

    def _spares(self, player: str, named: list[str]) -> int:
        record = self._record
        plays = [act for act in self._acts if act.verb == "play" and act.actor == player]
        if count := record.counts.get((player, HAND)):
            done = sum(act in record.acts[: count.after] for act in plays)
            extra = sum(it.extra and it.owner == player for it in record.things)
            return max(0, count.number + done + extra - len(named))
        if (player, HAND) in record.closed:
            return 0
        calls = (act for act in self._acts if act.verb in ("call", "forget", "catch"))
        if any(player == (act.person if act.verb == "catch" else act.actor) for act in calls):
            return max(0, 1 + max(len(plays), 1) - len(named))
        return _SPARE_CARDS

    def _seats(self, filling: Filling) -> list[str]:
        """Whoever acts or is hit next sits next, unless the story seats them."""
        record = self._record
        movers = [
            act
            for act in self._acts
            if act.verb in MOVES and not (act.verb == "name" and act is self._acts[0])
        ]
        first = movers[0].actor if movers else record.people[0] if record.people else ME
        early = [act.actor for act in movers if "out of turn" in act.marks]
        if record.turn and (not movers or movers[0].asked):
            first = record.turn
        elif first in early:
            first = record.other_than(first)
        after = {one or first: other for one, other in record.neighbours}
        after |= {
            act.actor: act.person
            for act in movers
            if act.verb == "play" and act.person and act.actor not in after
        }
        seats = [first]
        waiting = list(
            dict.fromkeys([*(act.actor for act in self._acts if act.actor), *record.people])
        )
        while rest := [each for each in waiting if each not in seats]:
            free = [each for each in rest if each not in after.values()]
            seats.append(after[seats[-1]] if after.get(seats[-1]) in rest else (free or rest)[0])
        if early and movers[0].actor not in early and seats[1] in early:
            seats.insert(1, "Next player")
        size = record.seats or filling.seats or 3
        return seats + [f"Player {n + 1}" for n in range(len(seats), size)]

    def _moves(self, acts: list[Act], filling: Filling, players: list[str]) -> Iterator[ToldMove]:
        facing: Card | None = None
        for place, act in enumerate(acts):
            later = acts[place + 1 :]
            is_open = act.asked and not self._record.asks_can
            if act.negated or act.verb in OUTCOMES or (is_open and act.verb != "play"):
                continue
            if act.verb == "play" and (card := self._card(act.tool, filling)):
                yield ToldMove(f"{act.actor} plays {card.name}", act)
                names_it = any(each.verb == "name" for each in later[:2])
                goes_out = (act.actor, HAND) in self._record.closed and not any(
                    it.owner == act.actor and it is not act.tool for it in self._record.things
                )
                if card.type == WILD and filling.colour and not names_it and not goes_out:
                    yield ToldMove(f"{act.actor} names {filling.colour}", None)
                facing = card if card.penalty else None
                continue
            if (act.verb == "name" and act is acts[0]) or (
                act.verb == "pass" and place and acts[place - 1].verb == "pass"
            ):
                continue
            if act.verb == "draw" and facing:
                if facing.restricted and not any(each.verb == "challenge" for each in acts[:place]):
                    yield ToldMove(f"{act.actor} accepts", act)
                facing = None
            elif act.verb == "draw" and any(each.verb == "catch" for each in acts[:place]):
                continue
            elif act.verb == "draw" and (act.count or 1) > 1:
                raise UnplacedError(act)
            elif act.verb in ("name", "guess"):
                word = act.word or filling.colour or self._top([], acts, filling)[1]
                yield ToldMove(
                    f"{act.actor} {'names' if act.verb == 'name' else 'guesses'} {word}", act
                )
            elif act.verb == "catch":
                caught = act.person or next(
                    (each.actor for each in acts if each.verb == "forget"), players[0]
                )
                yield ToldMove(f"{act.actor} catches {caught}", act)
            else:
                word = {"call": "calls UNO", "forget": "passes", "pass": "passes"}.get(
                    act.verb, f"{act.verb}s"
                )
                yield ToldMove(f"{act.actor} {word}", act)
                if act.verb == "forget" and _goes_on_from(act, later):
                    seat = players.index(act.actor)
                    others = [*players[seat + 1 :], *players[:seat]]
                    yield from (ToldMove(f"{each} passes", None) for each in others)

    def gaps(self, filling: Filling) -> Iterator[Gap]:
        record = self._record
        cards = {it: self._card(it, filling) for it in record.things}
        is_wild = any(card and card.type == WILD for card in cards.values())
        has_top = any(it.zone == DISCARD and not it.is_any for it in record.things)
        if is_wild or (self._is_top_in_doubt() and not has_top and not self._general):
            replies = [(each.title(), replace(filling, colour=each)) for each in self._colours]
            yield Gap("Which colour was in play?", replies)
        for act in self._acts:
            card = cards.get(act.tool) if act.tool else None
            if (
                act.verb == "play"
                and card
                and card.restricted
                and (act.actor, HAND) not in record.closed
            ):
                told = any(it.owner == act.actor and it is not act.tool for it in record.things)
                told = (
                    told
                    or (act.actor, "colour") in record.several
                    or any(owner == act.actor for owner, _ in record.lacks)
                )
                if not told and (
                    act.asked or any(each.verb in ("challenge", "bluff") for each in self._acts)
                ):
                    bluffing = replace(filling, spares={(act.actor, "colour"): 1})
                    question = f"Did {subject(act.actor)} hold a card of the colour in play?"
                    yield Gap(question, [("Yes", bluffing), ("No", filling)])
        if not record.seats and len(record.people) < 3:
            replies = [("2", replace(filling, seats=2)), ("3 or more", filling)]
            turns = any(
                act.verb in ("turn", "next") or "again" in act.marks
                for act in self._acts
                if act.asked
            )
            yield Gap("How many were playing?", replies, "3 or more are playing" * (not turns))


def _goes_on_from(forgetting: Act, later: list[Act]) -> bool:
    """Whether another player's turn is told straight after, so that nobody caught in between."""
    if not later or any(act.verb == "call" for act in later):  # “she called it” may be a catch
        return False
    act = later[0]
    is_a_turn = act.verb in ("play", "draw") and act.actor != forgetting.actor
    return is_a_turn and not act.asked and not act.negated
