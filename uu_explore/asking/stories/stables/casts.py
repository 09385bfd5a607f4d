"""The cards to try for each one that a story of Unstable Unicorns does not name."""

from __future__ import annotations

from uu_explore.asking.stories import roles
from uu_explore.asking.stories.grammar.lexicon import Lexicon
from uu_explore.asking.stories.record import HAND, OF_A_CARD, Record, Thing, UnplacedError
from uu_explore.asking.stories.stables.verbs import MEANS

_TRIED_IN_PASSING, _TRIED_IN_GENERAL = 2, 22
_WAYS_TO_REMOVE = ("destroy", "steal")


def casts(record: Record, lexicon: Lexicon, general: bool) -> dict[Thing, list[str]]:
    caster = _Caster(record, lexicon, general)
    for thing in sorted(record.things, key=lambda it: it.kind == MEANS):
        caster.cast(thing)
    return caster.found


class _Caster:
    def __init__(self, record: Record, lexicon: Lexicon, general: bool) -> None:
        self._record, self._lexicon, self._cards = record, lexicon, lexicon.cards
        self._general = general
        self.found: dict[Thing, list[str]] = {}

    def cast(self, thing: Thing) -> None:
        if thing.kind == MEANS:
            names = self._means(thing)
        elif thing.is_any and self._is_aimed_at(thing) and self._is_of_its_fate(thing):
            names = self._members(thing)
        elif thing.is_any and (kinds := self._kinds_for(thing)):
            names = [roles.of_kind(self._lexicon.usual, kind)[0] for kind in kinds]
            names += self._worth_more(thing)
        elif not thing.name and not thing.is_any:
            names = self._members(thing)
        else:
            return
        if not names:
            raise UnplacedError(thing)
        self.found[thing] = names

    def _worth_more(self, thing: Thing) -> list[str]:
        """In a question of winning, “one more” may be a card that counts as two."""
        asks_who_wins = any(act.verb == "win" and act.asked for act in self._record.all_acts)
        if not asks_who_wins or thing.kind == "unicorn":
            return []
        big = [name for name, card in self._lexicon.usual.items() if roles.counts_as_several(card)]
        return big[:1]

    def _means(self, thing: Thing) -> list[str]:
        act = next(act for act in self._record.all_acts if act.tool is thing and act.things)
        plain = roles.of_kind(self._lexicon.usual, "basic")[:1]
        target = self._cards[act.things[0].name or self.found.get(act.things[0], plain)[0]]
        verbs = (
            _WAYS_TO_REMOVE
            if act.verb in ("remove", "pick", "hit") and not act.asked
            else (act.verb,)
        )
        names = [
            name for verb in verbs for name in roles.means_of(self._lexicon.usual, verb, target)
        ]
        return names[:1] if any(len(each) > 2 for each in self.found.values()) else names

    def _kinds_for(self, thing: Thing) -> tuple[str, ...]:
        """A card that is only counted, or picked by nobody's choice, stays unknown."""
        record, unicorns = self._record, ("basic", "magical")
        if any(act.tool is thing for act in record.all_acts) or (thing.zone == HAND and thing.held):
            return unicorns if thing.kind == "unicorn" else (*unicorns, "magic", "upgrade")
        # The other Stables are filled with Basics, so one's own must be told apart from them.
        return unicorns["own" in thing.mods :] if self._is_aimed_at(thing) else ()

    def _is_aimed_at(self, thing: Thing) -> bool:
        """Whether the question is about this one Unicorn, at which a card is aimed."""
        acts = [act for act in self._record.all_acts if thing in act.things]
        is_one = thing.kind == "unicorn" and thing.copies == 1 and not thing.zone
        is_aimed = any(
            (act.actor != thing.owner or "own" in thing.mods)
            and not roles.is_neigh(self._cards.get(act.tool.name))
            for act in acts
            if act.tool
        )
        return is_one and bool(thing.owner) and is_aimed and any(act.asked for act in acts)

    def _is_of_its_fate(self, thing: Thing) -> bool:
        asked = self._record.asked
        return any(thing in act.things and act.verb in (*OF_A_CARD, "regain") for act in asked)

    def _members(self, thing: Thing) -> list[str]:
        group = [it for it in self._lexicon.groups.get(thing.kind, ()) if it in self._lexicon.usual]
        members = group or roles.of_kind(self._lexicon.usual, thing.kind)
        if self._general:
            return members[:: 1 + len(members) // _TRIED_IN_GENERAL]
        if not self._may_decide(thing):
            return members[:_TRIED_IN_PASSING]
        named = [self._cards[it.name] for it in self._record.things if it.name]
        boxes = {card.set for card in (*named, self._cards["Neigh"])}
        is_usual = self._lexicon.rules.has_usual_base
        return [
            name for name in members if self._cards[name].set in boxes or not is_usual
        ] or members

    def _may_decide(self, thing: Thing) -> bool:
        """Whether the story has little else to be about than which card this is."""
        named = [self._cards[it.name] for it in self._record.things if it.name]
        effects = sum(roles.has_effect(card) and not roles.is_neigh(card) for card in named)
        is_one = thing.copies == 1 and "plural" not in thing.mods
        return self._record.in_doubt or (is_one and effects < 2)
