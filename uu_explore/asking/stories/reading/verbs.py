"""Settling an act's verb, and checking that the verb has a use for all its slots."""

from __future__ import annotations

from uu_explore.asking.stories import roles
from uu_explore.asking.stories.reading.card_finder import CardFinder
from uu_explore.asking.stories.reading.referents import Referents
from uu_explore.asking.stories.record import DECK, DISCARD, STABLE, Act, UnplacedError

_ZONES = {
    **dict.fromkeys(
        ("go", "stay", "take", "get", "regain", "return", "move", "bring", "pick", "search"), "*"
    ),
    **dict.fromkeys(
        (
            "play",
            "use",
            "give",
            "destroy",
            "sacrifice",
            "remove",
            "resolve",
            "steal",
            "swap",
            "keep",
        ),
        "hand stable",
    ),
    **dict.fromkeys(("discard", "trim", "pull", "look", "lose"), "hand"),
    "draw": "deck forehead",
    "guess": "forehead",
    "name": "forehead",
    "bury": "deck",
    "replay": "discard",
}
"""The zones that each verb can speak of."""


def check_slots(act: Act, has_stables: bool) -> None:
    """A zone, player or number that the verb has no use for would be lost from the reading."""
    zones = _ZONES.get(act.verb, "").split()
    if not has_stables and act.verb in ("play", "finish", "go", "match"):
        zones.append(DISCARD)
    unused = (
        (act.zone and act.zone not in zones and "*" not in zones)
        or (
            act.person
            and act.verb in ("draw", "discard", "win", "roll", "die", "save", "trim")
            and not act.zone
        )
        or (act.things and act.verb in ("win", "roll", "turn", "miss", "end", "pass", "accept"))
    )
    if unused:
        raise UnplacedError(act)


def settle_verb(act: Act, who: Referents, find: CardFinder, has_stables: bool) -> None:
    """Put the many ways to say one thing into one."""
    card = who.card(act.tool)
    from_hand = act.tool is not None and not (has_stables and who.stays(act.tool))
    shot = act.things[0] if act.verb == "destroy" and act.things and not act.tool else None
    if shot and roles.is_instant(who.card(shot)):
        act.verb, act.tool, act.things, shot.owner = "play", shot, [], act.actor
    elif act.verb == "play" and act.zone == "forehead" and act.tool and act.tool.is_any:
        act.verb, act.tool, act.person = "draw", None, ""
    elif act.verb == "accept":
        act.things = []
    elif act.verb == "name" and act.zone == "forehead":
        act.verb = "guess"
    elif act.verb == "win" and act.person:
        act.actor, act.person = act.person, ""
    elif (
        act.verb in ("steal", "take")
        and act.person == act.actor
        and act.zone == STABLE
        and "from" not in act.marks
    ):
        act.person = act.zone = ""
    elif act.verb in ("take", "destroy") and roles.is_instant(card) and not roles.is_neigh(card):
        act.verb = "play"
    elif act.verb == "beat" and act.tool and from_hand and act.things and act.things[0].held:
        act.verb, act.things = "play", []
        act.marks.add("beats")
    elif act.verb == "answer" or (act.verb in ("use", "hit") and from_hand):
        act.verb = "play"
    elif act.verb == "hit" and act.tool:
        act.verb = "play" if card and card.type == "downgrade" else "use"
    elif act.verb == "play" and "again" in act.marks and act.tool and find.is_played(act.tool):
        act.verb = "replay"
    elif act.verb in ("take", "get") and (act.zone == DECK or not has_stables):
        act.verb = (
            "draw" if not any(thing.name for thing in act.things) or not has_stables else "search"
        )
    elif act.verb == "pass" and act.things and has_stables:
        act.verb = "move"
    elif act.verb == "discard" and any(find.is_a_downgrade(it) for it in act.things):
        act.verb = "remove"
    elif (
        act.verb == "get"
        and has_stables
        and [it.kind for it in act.things] == ["card"]
        and not act.zone
        and not act.person
    ):
        act.verb = "draw"
    elif act.verb == "remove" and all(it.is_any and it.kind != "unicorn" for it in act.things):
        act.verb = "discard"
    elif act.verb == "use" and act.tool is None and act.marks & {"turn", "action"}:
        raise UnplacedError(act)
    elif act.verb == "play" and act.zone in (DISCARD, "nursery") and has_stables and act.tool:
        act.verb, act.things, act.tool = "go", [act.tool], None
        act.marks.add("by hand")
    elif act.verb in ("play", "move") and act.zone == DECK and has_stables:
        act.verb, act.things, act.tool = "bury", [*act.things, *filter(None, [act.tool])], None
    if (
        act.verb == "play"
        and act.tool
        and find.is_played(act.tool)
        and find.earlier[-1].tool is act.tool
    ):
        act.marks.add("repeat")
