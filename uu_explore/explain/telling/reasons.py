"""The steps that explain a verdict: mostly, why something that might have happened does not."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence

from uu_explore.core.events import Event
from uu_explore.core.machine import Machine
from uu_explore.core.trace import Step, step_of

_NO_REASON = frozenset({
    "declines", "holds back", "does not replace", "no second play", "no catch", "win waits",
    "only discarded", "too late", "own wrong guess", "wrong guess", "neighed", "kept",
    "turn skipped", "not caught", "spared", "prevented", "does not step in", "does not answer",
})  # fmt: skip
_REASON = frozenset({
    "resolves anyway", "bluff found", "no bluff found", "bluffs", "any guess", "vault instead",
    "most Unicorns", "most letters", "deck out", "reverse skips", "reshuffle", "now pandas",
    "no longer pandas", "level on letters", "lower goal", "steps in",
})  # fmt: skip


_TAKEN_UP = ("play in effect", "cannot play")


def reasons_in(m: Machine, lines: Sequence[Sequence[Event]]) -> list[Step]:
    """The steps that explain a result, and that all these lines have. Each cause comes once."""
    each = [{_key(m, event): event for event in _explanatory(m, events)} for events in lines]
    shared = (event for key, event in each[0].items() if all(key in other for other in each))
    by_cause: dict[Hashable, Event] = {}
    for event in shared:
        # That an effect cannot be used sums up what barred its targets.
        if event.kind == "cannot use":
            by_cause = {key: kept for key, kept in by_cause.items() if kept.box != event.box}
        by_cause.setdefault((event.kind, event.rule), event)
    return [step_of(m, -1, event) for event in by_cause.values()]


def _key(m: Machine, event: Event) -> Hashable:
    cards = tuple(map(m.name, event.cards)), event.source is not None and m.name(event.source)
    return event.kind, event.player, event.other, cards, event.number, event.detail


def _explanatory(m: Machine, events: Sequence[Event]) -> Iterator[Event]:
    stepped_in: set[int | None] = set()
    taken_up = {event.cards for event in events if event.kind.startswith(_TAKEN_UP)}
    triggered = {each.source for each in events if m.phrases[each.kind].role in ("must", "may")}
    for event in events:
        if event.kind == "other fate" and event.cards[0] in triggered:
            continue  # It is only one of the card's effects that stays idle.
        if event.kind == "stopped" and event.cards in taken_up:
            continue  # Where it went is no longer where it is.
        if event.kind == "replaces":
            stepped_in.update((event.source, *event.cards))
        if event.kind == "no replacement" and event.cards[0] in stepped_in:
            continue
        if event.kind == "cannot neigh" and not _holds_a_neigh(m, event):
            continue
        if event.kind in _REASON or not (
            m.phrases[event.kind].happened or event.kind in _NO_REASON
        ):
            yield event


def _holds_a_neigh(m: Machine, event: Event) -> bool:
    return any(
        m.faces[card].type == "neigh"
        for zone, cards in zip(m.layout, event.zones, strict=True)
        if (zone.name, zone.seat) == ("hand", event.player)
        for card in cards
    )
