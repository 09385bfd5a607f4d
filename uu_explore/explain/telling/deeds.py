"""What is done in one line of play: who does what to which card, and on what occasion."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from uu_explore.core.events import Event, Transfer
from uu_explore.core.machine import Machine
from uu_explore.games.unicorns.cards.verbs import TRAITS

PLAY, EFFECT, INSTEAD, ANSWER = "play", "effect", "instead", "answer"

_VERBS = {
    **dict.fromkeys(("draw", "draw for turn", "draws", "draws apart"), "draw"),
    **dict.fromkeys(("bring", "bring for"), "bring"),
    **dict.fromkeys(("move", "move itself"), "move"),
    **dict.fromkeys(("skip", "skip action"), "skip"),
    **dict.fromkeys(("pull", "pull instead"), "pull"),
    **dict.fromkeys(("look", "look at nothing"), "look"),
    **dict.fromkeys(("loses turn", "reverse skips"), "lose turn"),
    **dict.fromkeys(("right guess", "right guess on top"), "shed"),
    **dict.fromkeys(("play in effect", "plays"), "play"),
    **dict.fromkeys(("replaces", "flies instead"), "save"),
    **dict.fromkeys(("neighed", "stopped"), "neighed"),
    **dict.fromkeys(("netted", "netted baby"), "netted"),
    "play in effect into": "play",
    "caught coming": "enter",
    **{name + baby: name for name, verb in TRAITS.items() if verb.deed for baby in ("", " baby")},
    **{
        verb: verb
        for verb in (
            *("take from pile", "search", "prevented", "redirected", "rerouted", "turn up"),
            *("to discard pile", "extra draw", "no plays", "name"),
            *("swap hands", "shuffle", "peek", "keep", "end turn", "nap", "extra turn", "enter"),
            *("second play", "flies home", "caught", "kept", "will pull", "is dealt"),
            *("from vault", "from stable", "to vault", "draws to forehead", "wrong guess"),
            *("turn skipped", "dealer", "draw as action"),
        )
    },
}
"""The verb for each kind of event that is a deed."""
_WITHOUT_CARDS = ("prevented", "look", "peek", "wrong guess", "colour")
_WITH_DETAIL = (
    "shuffle",
    "skip",
    "colour",
    "send",
    "prevented",
    "redirected",
    "name",
    "pass hands",
    "stop playing",
)
_TOLD_APART = ("on enter", "on played", "on state")
"""The triggers whose second time is an occasion of its own."""
_STEPS_IN = "steps in for "
_AVERTED = {verb.participle: name for name, verb in TRAITS.items() if verb.participle}
_CONDITIONS = {
    **dict.fromkeys(("right guess", "right guess on top"), "right guess"),
    **{each: each for each in ("wrong guess", "accepts", "challenges", "stacks", "turns up")},
    "plays": PLAY,
}
"""In a game with no chains: the events on which the rest of a turn hangs."""


class Occasion(NamedTuple):
    """What deeds are part of: a play, an effect, a roll, an answer to a penalty."""

    kind: str = ""
    """Empty for the turn's own course."""
    turn: int = 0
    player: str = ""
    card: str = ""
    number: int = 0
    """What is rolled. For an effect, 1 if it has happened before in the turn."""
    optional: bool = False
    within: Occasion | None = None
    """An earlier occasion that this one needs."""
    phase: str = ""
    """For the turn's own course."""


class Saviour(NamedTuple):
    player: str
    card: str
    saves: bool = True
    """If not, the card does something else in the deed's place."""


class Deed(NamedTuple):
    """One thing done, to at most one card."""

    verb: str
    actor: str
    names: frozenset[str] = frozenset()
    """The card's name; or several, if any of those cards could have been the one."""
    other: str = ""
    """Whose card or hand it is done to."""
    to: str = ""
    """Whose Stable the card enters."""
    detail: str = ""
    """What is shuffled or skipped, a colour, or the zone that a card is brought from."""
    willing: bool = False
    """Whether the actor could have declined."""
    averted_by: Saviour | None = None


Record = dict[Occasion, list[Deed]]
"""The occasions of one line, in order, each with its deeds."""


def record_of(
    m: Machine,
    events: Sequence[Event],
    has_chains: bool,
    stands_for: Mapping[int, frozenset[str]] | None = None,
    first: int = 0,
) -> Record:
    """The deeds of a game's events from `first` on. `stands_for` is as in a survey."""
    reader = _Reader(m, events, stands_for or {})
    occasions = reader.by_box() if has_chains else reader.by_condition()
    record: Record = {}
    for index, (event, occasion) in enumerate(zip(events, occasions, strict=True)):
        if index < first:
            continue
        record.setdefault(occasion, []).extend(reader.deeds(event, occasion, has_chains))
        if event.kind.startswith(("replaces", _STEPS_IN)) and event.cause is not None:
            interrupted = occasions[event.cause]
            record.setdefault(interrupted, []).append(reader.averted(event, interrupted))
    return record


def _belongs_to_its_cause(event: Event) -> bool:
    """Whether a box is told as part of what led to it: a roll's move, or a doubled action."""
    return event.kind == "die moves" or (event.kind, event.rule) == (
        "steps in",
        "wider-replacements",
    )


class _Reader:
    def __init__(
        self, m: Machine, events: Sequence[Event], stands_for: Mapping[int, frozenset[str]]
    ) -> None:
        self._m, self._events, self._stands_for = m, events, stands_for
        self._willing: set[tuple[Occasion, int | None]] = set()
        self._pickers: dict[int, int | None] = {}

    def by_box(self) -> list[Occasion]:
        found: list[Occasion] = []
        for index, event in enumerate(self._events):
            if event.box != index:
                found.append(found[event.box])
            elif _belongs_to_its_cause(event) and event.cause is not None:
                found.append(found[event.cause])
            else:
                found.append(self._opened_by(event, found))
        return found

    def _opened_by(self, event: Event, earlier: Sequence[Occasion]) -> Occasion:
        role, player = self._m.phrases[event.kind].role, self._player(event.player)
        if event.kind == "roll":
            return Occasion("roll", event.turn, player, number=event.number or 0)
        # An answer from the Stable is a player's choice, and a mandatory replacement is nobody's.
        role = {"answers from stable": INSTEAD, "steps in": "must"}.get(event.kind, role)
        if role in ("must", "may", INSTEAD):
            card = event.cards[0] if event.source is None else event.source
            kind = INSTEAD if role == INSTEAD else EFFECT
            occasion = Occasion(kind, event.turn, player, self._m.name(card), 0, role == "may")
            again = event.kind.endswith(_TOLD_APART) and occasion in earlier
            return occasion._replace(number=int(again))
        if role == PLAY and event.cause is not None:
            return earlier[event.cause]
        if role in (PLAY, ANSWER):
            return Occasion(role, event.turn, player, self._m.name(event.cards[0]))
        return Occasion(turn=event.turn, phase=self._m.phase_in(event.status))

    def by_condition(self) -> list[Occasion]:
        found: list[Occasion] = []
        course, current, catch = (0, ""), Occasion(), None
        for event in self._events:
            phase = self._m.phase_in(event.status)
            if (event.turn, phase) != course:
                course, current = (event.turn, phase), Occasion(turn=event.turn, phase=phase)
            if event.kind == "catches":
                catch = Occasion("caught", event.turn, self._player(event.other), within=current)
            elif event.kind not in ("draws", "draws apart", "reshuffle"):
                catch = None
            before = current
            if kind := _CONDITIONS.get(event.kind):
                card = self._m.name(event.cards[0]) if kind in ("stacks", "turns up") else ""
                current = Occasion(
                    kind, event.turn, self._player(event.player), card, within=before
                )
            found.append(catch or (before if event.kind == "plays" else current))
        return found

    def deeds(self, event: Event, occasion: Occasion, has_chains: bool) -> Iterator[Deed]:
        if event.kind == "goes ahead":
            self._willing.add((occasion, event.player))
        elif event.kind == "picks in stable":
            self._pickers[event.cards[0]] = event.player
        verb = "colour" if event.kind == "names" and not has_chains else _VERBS.get(event.kind)
        sources = (fact.source for fact in event.facts if isinstance(fact, Transfer))
        if verb == "discard" and any(self._m.layout[zone].name == "aside" for zone in sources):
            verb = "to discard pile"  # They were peeked at, and never in the hand.
        elif event.kind == event.rule == "deal":
            verb = "is dealt"
        dealt_again = (each.kind == "deals" and each.turn > event.turn for each in self._events)
        if event.kind == "goes out" and any(dealt_again):
            verb = "win round"  # Otherwise the headline says so.
        if verb is None:
            return
        deed = Deed(
            verb,
            self._player(event.player),
            other=self._player(event.other),
            detail=event.detail if verb in _WITH_DETAIL else "",
            willing=(occasion, event.player) in self._willing or event.rule == "uno-draw",
        )
        if verb in ("move", "bring", "enter"):
            moved = [fact for fact in event.facts if isinstance(fact, Transfer)][-1]
            source = self._m.layout[moved.source].name if verb == "bring" else ""
            if source == "hand" and self._m.layout[moved.source].seat != event.player:
                source = "another hand"
            other = deed.other if verb == "move" else ""
            deed = deed._replace(other=other, to=event.detail, detail=source)
        if verb == "move" and event.rule == "loans":
            deed = Deed("give back", deed.actor, other=deed.to)
        elif verb == "play":
            deed = deed._replace(other=deed.other * (not has_chains))
        elif deed.detail == f"{deed.actor}'s hand":
            deed = deed._replace(detail=f"their {'own ' * (deed.other != deed.actor)}hand")
        if verb in _WITHOUT_CARDS or not event.cards:
            yield deed
        else:
            yield from (deed._replace(names=self._names(card)) for card in event.cards)

    def averted(self, event: Event, interrupted: Occasion) -> Deed:
        """The deed that a replacement steps in for."""
        card, player, saves = event.cards[0], self._player(event.player), event.kind == "replaces"
        assert event.source is not None
        owner = player if saves else self._player(event.other)
        verb = _AVERTED[event.detail] if saves else event.kind.removeprefix(_STEPS_IN)
        actor = self._player(self._pickers.get(card)) or interrupted.player
        actor = owner if verb in ("sacrifice", "discard") else actor
        saviour = Saviour(player, self._m.name(event.source), saves)
        return Deed(verb, actor, self._names(card), owner * (verb != "discard"), averted_by=saviour)

    def _names(self, card: int) -> frozenset[str]:
        return self._stands_for.get(card) or frozenset((self._m.name(card),))

    def _player(self, seat: int | None) -> str:
        return "" if seat is None else self._m.players[seat]
