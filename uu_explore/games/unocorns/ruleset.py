"""UNOcorns, as the layers above see it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any

from uu_explore.core.errors import InputError
from uu_explore.core.machine import DECK, DECK_TOP, DISCARD, UNKNOWN, Machine
from uu_explore.core.outlook import Horizon, Outlook
from uu_explore.core.ruleset import Doubt, OptionValue, Position, Ruleset, Score
from uu_explore.core.table import Spot, TableCard
from uu_explore.games.unocorns.cards import COLOURS, GAME, UNKNOWN_CARD, Card, catalogue
from uu_explore.games.unocorns.machine import UnocornsMachine
from uu_explore.games.unocorns.options import OPTIONS, Options
from uu_explore.games.unocorns.outlook import outlook_of
from uu_explore.games.unocorns.rounds import deal, draw_for_dealer, open_round, score_round
from uu_explore.games.unocorns.state import DIRECTIONS, State, layout_for
from uu_explore.games.unocorns.turn import start_turn
from uu_explore.games.unocorns.unknown_cards import faces_read, hidden_answer


class Unocorns(Ruleset):
    id = family = GAME
    title = short_title = "UNOcorns"
    emblem = TableCard("Wild Narwhal", "wild")
    seats = range(2, 11)
    options = OPTIONS

    phases = ("turn", "opening", "deal", "dealer")
    """At `deal` every card is about to be gathered and dealt; `dealer` is the draw before that."""
    default_phase = "turn"
    phase_labels = MappingProxyType({"turn": "A turn", "opening": "First card"})

    player_zones = ("hand", "forehead")
    shared_zones = ("deck", "discard")
    position_keys = ("colour", "direction", "dealer")

    score = Score("point", "points", "scores")
    scores_rounds = True
    colours = COLOURS
    last_card_call = "UNO"
    draws_for_dealer = True

    def catalogue(self) -> Mapping[str, Card]:
        return catalogue()

    def new(
        self, players: Sequence[str], options: Mapping[str, OptionValue], sets: Sequence[str] = ()
    ) -> Machine:
        if any(name not in (self.id, GAME) for name in sets):
            raise InputError(f"{self.title} has one deck, and takes no other sets.")
        box = tuple(card.name for card in catalogue().values() for _ in range(card.copies))
        m = _new_machine(self.id, players, {Spot("deck"): box}, options)
        m.push(draw_for_dealer, tuple(range(len(players))))
        return m

    def resume(self, position: Position, options: Mapping[str, OptionValue]) -> Machine:
        players, details = position.players, position.details
        m = _new_machine(self.id, players, position.cards, options)
        m.phase = position.phase
        m.active = m.dealer = players.index(details.get("dealer") or players[-1])
        m.scores = tuple(details.get("scores", {}).get(player, 0) for player in players)
        if position.phase == "turn":
            m.active = players.index(position.turn)
            m.colour = details.get("colour") or m.top.colour
            m.direction = -1 if details.get("direction") == DIRECTIONS[-1] else 1
            m.push(score_round)
            m.push(start_turn)
        elif position.phase == "dealer":
            deck = [m.faces[card].number for card in m.zones[DECK] + m.zones[DECK_TOP]]
            if len(deck) < len(players) or len(set(deck)) < 2:
                raise InputError(
                    "The draw for dealer needs a deck with a card for each player, "
                    "and two different numbers."
                )
            m.push(draw_for_dealer, tuple(range(len(players))))
        elif m.names(DECK, DECK_TOP) or (position.phase == "deal" and m.zones[DISCARD]):
            m.push(deal if position.phase == "deal" else open_round)
        else:
            raise InputError("The deck is empty, so there is no opening card to turn up.")
        return m

    def outlook(self, m: Machine, horizon: Horizon, earlier: Outlook | None = None) -> Outlook:
        assert isinstance(m, State)
        return outlook_of(m, horizon)

    def faces_read(self, m: Machine) -> Iterable[Doubt]:
        assert isinstance(m, State)
        return faces_read(m)

    def hidden_answer(self, m: Machine, could_be: Iterable[str]) -> Doubt | None:
        assert isinstance(m, State)
        return hidden_answer(m)

    def position(self, m: Machine) -> Position:
        assert isinstance(m, State)
        cards = {m.spot(zone): tuple(m.names(zone)) for zone, held in enumerate(m.zones) if held}
        details = {
            "colour": m.colour,
            "direction": DIRECTIONS[m.direction],
            "dealer": m.players[m.dealer],
            "scores": dict(zip(m.players, m.scores, strict=True)),
        }
        return Position(m.players, cards, m.players[m.active], m.phase, details)


def _new_machine(
    game: str,
    players: Sequence[str],
    cards: Mapping[Spot, Sequence[str]],
    options: Mapping[str, OptionValue],
) -> State:
    known = {**catalogue(), UNKNOWN: UNKNOWN_CARD}
    rank = {name: place for place, name in enumerate(known)}
    spots = [
        Spot(zone.name, None if zone.seat is None else players[zone.seat])
        for zone in layout_for(len(players))
    ]
    zones = [[0] * len(cards.get(spot, ())) for spot in spots]
    placed = sorted(
        (rank[name], name, zone, place)
        for zone, spot in enumerate(spots)
        for place, name in enumerate(cards.get(spot, ()))
    )
    for card, (_, _, zone, place) in enumerate(placed):
        zones[zone][place] = card
    chosen: dict[str, Any] = {name: options.get(name, o.default) for name, o in OPTIONS.items()}
    faces = [known[name] for _, name, _, _ in placed]
    m = UnocornsMachine().equip(game, players, faces, zones, Options(**chosen))
    m.given_options = options
    return m


RULESET = Unocorns()
