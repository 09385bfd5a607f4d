"""What a machine has carried over, as the details of a position, and back."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from uu_explore.core.document import node_of
from uu_explore.games.unicorns.cards.clause_words import noun_for
from uu_explore.games.unicorns.cards.model import Ability, Face, acts_of
from uu_explore.games.unicorns.cards.read_nouns import read_kinds
from uu_explore.games.unicorns.cards.verbs import loan_end_of
from uu_explore.games.unicorns.state.carried import Carried, Delayed, Loan
from uu_explore.games.unicorns.state.machine import Unicorns

CARRIED_KEYS = ("loans", "delayed", "named_types", "extra_draws", "no_plays", "cannot_play")


def details_of(m: Unicorns) -> dict[str, Any]:
    """The keys of a case. Those with nothing in them are empty."""
    carried, players, name = m.carried, m.players, m.name
    owners = {card: players[seat] for seat, each in enumerate(m.stables) for card in each.cards}
    named = sorted((owners[card], name(card), kinds) for card, kinds in carried.named)
    return {
        "loans": tuple(
            {"card": name(card), "from": players[home], "to": players[holder], "by": name(by)}
            for card, holder, home, by, _ in carried.loans
        ),
        "delayed": tuple(
            {"player": players[seat], "card": name(card)} for _, card, seat in carried.delayed
        ),
        "named_types": tuple(
            {"player": player, "card": card, "type": kinds_words(kinds)}
            for player, card, kinds in named
        ),
        "extra_draws": carried.extra_draws * (m.phase not in ("action", "end")),
        "no_plays": carried.no_plays and m.phase != "end",
        "cannot_play": tuple(
            {"player": players[seat], "type": kinds_words(kinds)}
            for seat, kinds in sorted(carried.bans)
        ),
    }


def kinds_words(kinds: tuple[str, ...]) -> str:
    return noun_for(kinds, plural=True).lower()


def put_off_by(face: Face) -> Ability | None:
    return next((act.later for act in acts_of(face) if act.later), None)


def restore_details(m: Unicorns, details: Mapping[str, Any]) -> None:
    """The reverse of `details_of`, for details that have been checked."""
    if not any(map(details.get, CARRIED_KEYS)):
        return
    seat, taken = m.players.index, set[int]()

    def card(name: str, player: str) -> int:
        """A copy in the player's Stable if there is one, and by choice one not yet used."""
        stable = m.stables[seat(player)].cards
        copies = (each for each, face in enumerate(m.faces) if face.name == name)
        found = min(copies, key=lambda each: (each not in stable, each in taken))
        taken.add(found)
        return found

    def kinds(entry: Mapping[str, str]) -> tuple[str, ...]:
        return read_kinds(node_of(entry["type"]), entry["type"])

    loans, delayed = [], []
    for loan in details.get("loans", ()):
        lent, by = card(loan["card"], loan["to"]), card(loan["by"], loan["to"])
        loans.append(Loan(lent, seat(loan["to"]), seat(loan["from"]), by, loan_end_of(m.faces[by])))
    for entry in details.get("delayed", ()):
        source = card(entry["card"], entry["player"])
        if ability := put_off_by(m.faces[source]):
            delayed.append(Delayed(ability, source, seat(entry["player"])))
    m.carried = Carried(
        tuple(loans),
        tuple(delayed),
        frozenset((card(e["card"], e["player"]), kinds(e)) for e in details.get("named_types", ())),
        details.get("extra_draws", 0),
        details.get("no_plays", False),
        frozenset((seat(e["player"]), kinds(e)) for e in details.get("cannot_play", ())),
    )
