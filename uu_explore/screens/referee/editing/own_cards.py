"""A card that is typed in as it is printed, and putting it among a case's own cards."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from uu_explore.cases.custom_cards.carrying import KEY
from uu_explore.cases.custom_cards.sets import UNNAMED, OwnSet, own_of, read_checked, with_only
from uu_explore.cases.model import CaseFile
from uu_explore.core.document import node_of
from uu_explore.core.words import name_key
from uu_explore.games.unicorns.cards.read_sets import REPLACES, THE_PRINTED_CARD, familiar_cards
from uu_explore.screens.referee.editing.text import changed


def read_typed(name: str, kind: str, text: str, copies: str) -> OwnSet:
    """A set of the one card. Under the name of one of the game's, it is another printing of it."""
    card = {"type": kind, "text": text}
    if twin := next((each for each in familiar_cards() if name_key(each) == name_key(name)), None):
        name, card = twin, card | {REPLACES: THE_PRINTED_CARD}
    elif copies.strip() not in ("", "1"):
        card["copies"] = copies
    return read_checked(node_of({KEY: {name.strip(): card}}))


def is_a_printing(typed: OwnSet) -> bool:
    """Whether it is another text for one of the game's cards."""
    return any(REPLACES in card for card in typed.data()[KEY].values())


def with_card(case: CaseFile, typed: OwnSet) -> CaseFile:
    """The case with this card among its own, in place of any that has the same name."""
    return changed(case, {KEY: merged(own_of(case.rules), typed)})


def merged(sets: Sequence[OwnSet], typed: OwnSet) -> Any:
    """The value of a `cards` key that has these sets, and then the card that was typed."""
    new, files = name_key(typed.faces[0].name), list[dict[str, Any]]()
    file = typed.data()
    cards = {} if "types" in file else file[KEY]
    last = [file] if "types" in file else []
    for own in sets:
        others = [face.name for face in own.faces if name_key(face.name) != new]
        file = own.data() | with_only(own, others)
        if own.id == UNNAMED and list(file) == [KEY]:
            cards = file[KEY] | cards
        elif others:
            files.append({"name": own.id, **file})
    files += last
    return [*files, *[{KEY: cards}] * bool(cards)] if files else cards
