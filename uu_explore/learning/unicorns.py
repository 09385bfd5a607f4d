"""The actions and features of Unstable Unicorns and its editions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from uu_explore.games.unicorns.cards.model import Amount, Either, Face, acts_of, clauses_in
from uu_explore.games.unicorns.cards.verbs import TRAITS
from uu_explore.games.unicorns.effects.replacement import Replace
from uu_explore.games.unicorns.effects.windows import Play, Window
from uu_explore.games.unicorns.picking.declare import AnswerGate, PickTarget, UseEffect
from uu_explore.games.unicorns.state.machine import Unicorns
from uu_explore.learning.actions import Action, with_copies
from uu_explore.learning.encoding import Encoding, Row

_WINDOWS = ("play", "steal", "removal", "draw", "bring", "effect", "turn")
_MOST_TURNS = 9
"""More extra or skipped turns than this are given as this many."""


class UnicornsEncoding(Encoding[Unicorns]):
    kinds = (
        "action", "baby", "choose", "decide", "diamond", "hand limit", "peek", "play",
        "replacement", "reroute", "response", "retarget", "search", "second play", "show",
        "target", "throw away", "use",
    )  # fmt: skip

    def __init__(self, m: Unicorns, phases: Sequence[str]) -> None:
        super().__init__(m, phases)
        self._sources = self._one_of("effect of", self.deck)
        self._verbs = self._one_of("to", TRAITS)
        self._windows = self._one_of("answering", _WINDOWS)
        self._subjects = self._one_of("at stake", self.deck)
        self._doer = self._add("done by", self._who)
        self._into = self._add("played into", self._who)
        self._skips = self._add("turns to miss", self._who, _MOST_TURNS)
        self._extra_turns = self._add("this turn", ["extra turns"], _MOST_TURNS)
        self._second_play = self._add("this turn", ["second play"])

    def _can_be_opened(self, zone: str) -> bool:
        return zone == "hand"

    def _highest_score(self, m: Unicorns) -> int:
        return 2 * len(m.faces)

    def _actions(self, m: Unicorns) -> Iterator[Action]:
        seats, faces = range(self.seats), {face.name: face for face in m.faces}
        yield from (Action("draws"), Action("passes"))
        yield from (Action("picks", seat=seat) for seat in seats)
        for name, copies in self.deck.items():
            face = faces[name]
            stays = "stays" in face.tags
            if face.as_instant or "instant" in face.tags or not stays:
                yield from with_copies(Action("plays", name), copies)
            for seat in seats if stays else ():
                yield from with_copies(Action("plays", name, seat), copies)
            for holder in (None, *seats):
                yield from with_copies(Action("picks", name, holder), copies)
            # One question may offer each of a card's replacements.
            ways = sum(ability.when == "instead" for ability in face.abilities) or 1
            for verb in ("uses", "declines") if face.abilities else ():
                yield from with_copies(Action(verb, name), ways)
        modes = max(_most_modes(face) for face in faces.values())
        yield from (Action("chooses", word=f"mode {mode}") for mode in range(1, modes + 1))
        counts = (act.cards.count for face in faces.values() for act in acts_of(face))
        limits = [count.most or len(m.faces) for count in counts if isinstance(count, Amount)]
        yield from (Action("chooses", word=str(n)) for n in range(max(limits, default=-1) + 1))

    def _fill(self, row: Row, m: Unicorns, seat: int) -> None:
        self._note_turn(row, seat, m.active, m.phase)
        for other in m.skipped_turns:
            missed = min(m.skipped_turns.count(other), _MOST_TURNS)
            row[self._skips + (other - seat) % self.seats] = missed
        row[self._extra_turns] = min(m.extra_turns, _MOST_TURNS)
        row[self._second_play] = m.second_play
        self._note_question(row, m, seat)

    def _note_question(self, row: Row, m: Unicorns, seat: int) -> None:
        """What the question's words say, which everyone hears."""
        ask = m.asking
        job, act = getattr(ask, "job", None), getattr(ask, "act", None)
        verb, subject = act and act.verb, None
        if isinstance(ask, UseEffect):
            job = m.jobs[ask.place]
        elif isinstance(ask, PickTarget | AnswerGate) and ask.needs[0].acts:
            verb = ask.needs[0].acts[0].verb
        elif isinstance(ask, Replace):
            verb = ask.threat.verb
            subject = None if verb == "discard" else ask.threat.pick.card  # A hand is secret.
        if isinstance(window := getattr(ask, "window", None), Window):
            verb, subject = window.verb, window.card
            row[self._windows[window.kind]] = 1
            row[self._doer + (window.seat - seat) % self.seats] = 1
            if subject is not None and (into := _played_into(m, subject)) is not None:
                row[self._into + (into - seat) % self.seats] = 1
        if job is not None:
            row[self._sources[m.name(job.card)]] = 1
        if subject is not None:
            row[self._subjects[m.name(subject)]] = 1
        if verb in self._verbs:
            row[self._verbs[verb]] = 1


def _played_into(m: Unicorns, card: int) -> int | None:
    """Everyone has heard where a card is played; the frame that will send it there has that."""
    for _, args in m.stack:
        match args:
            case (Play(card=played), int(into), *_) if played == card:
                return into
    return None


def _most_modes(face: Face) -> int:
    abilities = [*face.abilities, *(act.later for act in acts_of(face) if act.later)]
    clauses = (clause for ability in abilities for clause in clauses_in(ability.effect))
    return max((len(each.modes) for each in clauses if isinstance(each, Either)), default=0)
