"""Drawing a whole game that agrees with all that one player has observed.

The unseen cards are named by `dealing`, and the engine is then run again to find answers that
give the same observations. So a world is always a lawful game, and never borrows from the true one.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from uu_explore.analysis.hidden.clues import Clue, Gathered, Holding, Passage
from uu_explore.analysis.hidden.constraints import DealConstraints
from uu_explore.analysis.hidden.dealing import deal, shuffled
from uu_explore.analysis.hidden.observation import (
    Answered,
    Looked,
    Moved,
    Observation,
    Rested,
    observe,
    orderless,
    question_seen,
)
from uu_explore.analysis.hidden.record import Record, record_of
from uu_explore.core.chance import Dice
from uu_explore.core.deck import RandomCard
from uu_explore.core.errors import InputError
from uu_explore.core.line import Line
from uu_explore.core.machine import DECK, Machine

_ATTEMPTS = 300
_ATTEMPTS_TO_AVOID = 5
_ANSWERS_TRIED = 5_000
"""Between two rests, before an attempt is given up."""
_NO_WORLD = "no deal of the hidden cards was found that agrees with this view. Try another seed."


class NoWorldError(InputError):
    """No world was found that agrees with the observations."""

    def __init__(
        self, cause: str = _NO_WORLD, file: str | None = None, line: int | None = None
    ) -> None:
        super().__init__(cause, file, line)


class _Expected(NamedTuple):
    observation: Observation
    unseen: list[str]
    """The names dealt to the cards that move unseen in it."""
    passage: int
    """The number of the first of those, among all the unseen passages."""


class Worlds:
    """The games that a player cannot tell from a line. Make it once, and draw many.

    A world's history begins `rests_back` rests ago, or with None at the game's start. One is
    quickest, and all that a search needs. `supposing` names a place and a card to be in it.
    A `forgetful` player recalls of earlier times only where cards must be, which is easy to deal.
    """

    def __init__(
        self,
        line: Line,
        seat: int,
        rests_back: int | None = 1,
        supposing: tuple[int, str] | None = None,
        forgetful: bool = False,
    ) -> None:
        self._seat = seat
        self._question = orderless(question_seen(line, seat))
        rest = None if rests_back is None else _rest_before(line, rests_back)
        now = record_of(line, seat)
        self._start = line.origin if rest is None else rest.machine
        self._first = now.history()[0] if rest is None else record_of(rest, seat)
        self._later: list[Record] = []
        for record in now.backwards():
            if record is self._first:
                break
            self._later.append(record)
        self._later.reverse()
        self._earlier = (
            _certain_clues(self._first, self._start) if forgetful else self._first.live_clues()
        )
        clues = [*self._earlier, *(clue for record in self._later for clue in record.all_clues())]
        if supposing is not None:
            clues.append(Holding(supposing[0], supposing[1:]))
        starts = [at for at, clue in enumerate(clues) if isinstance(clue, Gathered)]
        self._constraints = [
            DealConstraints(clues[a:b], now.cards) for a, b in pairwise([*starts, len(clues)])
        ]

    def draw(self, seed: int, attempts: int = _ATTEMPTS) -> Line:
        """One world, which depends on nothing but the player's observations and the seed."""
        dice = Dice(seed)
        avoided: set[tuple[int, str]] = set()
        for _ in range(attempts):
            dealt = self._deal(avoided, dice, _ATTEMPTS_TO_AVOID if avoided else attempts)
            if dealt is None:
                if not avoided:
                    break
                avoided.clear()
                continue
            names = iter(dealt)
            start = self._begin(names, dice.next())
            expected = self._expect(names, len(dealt))
            found = self._replay(start, expected, dice)
            if isinstance(found, Line):
                return found
            avoided.update(_drawn_too_late(expected, found))
            for passage, shown in _drawn_and_shown(expected, found):
                avoided.update((passage, name) for name in self._first.cards if name != shown)
        raise NoWorldError

    def machine(self, seed: int, attempts: int = _ATTEMPTS) -> Machine:
        """A world to play out at full speed: untraced, with no rests, and the caller's own."""
        m = self.draw(seed, attempts).settled(chance=False).machine.copy()
        m.log, m.facts, m.rests = None, (), False
        return m

    def _deal(self, avoided: set[tuple[int, str]], dice: Dice, attempts: int) -> list[str] | None:
        dealt: list[str] = []
        for constraints in self._constraints:
            if (names := deal(constraints.avoiding(avoided, len(dealt)), dice, attempts)) is None:
                return None
            dealt += names
        return dealt

    def _begin(self, names: Iterator[str], seed: int) -> Line:
        """The start, with its hidden zones as they have been dealt."""
        held: defaultdict[int, list[str]] = defaultdict(list)
        for clue in self._earlier:
            if isinstance(clue, Gathered):
                held[clue.place] = list(self._first.cards)
            elif isinstance(clue, Passage):
                name = clue.name or next(names)
                held[clue.source].remove(name)
                held[clue.target].append(name)
        m = self._start.copy()
        hidden = [zone for zone in range(len(m.zones)) if not m.watchers(zone) >> self._seat & 1]
        free: defaultdict[str, list[int]] = defaultdict(list)
        for card in sorted(card for zone in hidden for card in m.zones[zone]):
            free[m.faces[card].name].append(card)
        for zone in hidden:
            places = self._first.places.of[zone]
            cards = [free[name].pop() for place in places for name in held[place]]
            m.zones[zone] = tuple(cards if m.layout[zone].ordered else sorted(cards))
        m.facts = ()
        return Line.start(m, seed)

    def _expect(self, names: Iterator[str], total: int) -> list[_Expected]:
        """What the replay must show, given the last of the `total` names dealt."""
        left = list(names)
        expected, used = [], 0
        for record in self._later:
            for seen, clues in zip(record.observations, record.clues, strict=True):
                count = sum(map(_is_unseen, clues))
                expected.append(
                    _Expected(seen, left[used : used + count], total - len(left) + used)
                )
                used += count
        return expected

    def _replay(self, start: Line, expected: list[_Expected], dice: Dice) -> Line | int:
        """The world, or else how many observations could be accounted for.

        The search is depth first, since an unseen choice may show itself only some answers later.
        """
        done = self._match(start, expected, 0) if self._start.asking is None else 0
        if done is None:
            return 0
        furthest = done
        line, tried = start, 0
        forks: list[tuple[Line, int, Iterator[tuple[Any, str | None]]]] = []
        while done < len(expected) or orderless(question_seen(line, self._seat)) != self._question:
            if line.at_rest:
                forks, tried = [], 0
            forks.append((line, done, self._answers(line, expected, done, dice)))
            matched = None
            while matched is None:
                if not forks or (tried := tried + 1) > _ANSWERS_TRIED:
                    return furthest
                before, done, answers = forks[-1]
                if (taken := next(answers, None)) is None:
                    forks.pop()
                    continue
                m = before.machine.copy()
                m.answer(taken[0])
                line = replace(before, machine=m, before=before, answer=taken[1])
                matched = self._match(line, expected, done)
            done, furthest = matched, max(furthest, matched)
        return line

    def _match(self, line: Line, expected: list[_Expected], done: int) -> int | None:
        """How many observations are accounted for after this line; None if it strays."""
        for seen, cards in observe(line, self._seat):
            if done == len(expected) or seen != expected[done].observation:
                return None
            names = expected[done].unseen
            if names and sorted(names) != sorted(map(line.machine.name, cards)):
                return None
            done += 1
        return done

    def _answers(
        self, line: Line, expected: list[_Expected], done: int, dice: Dice
    ) -> Iterator[tuple[Any, str | None]]:
        """A question's answers with their texts, the likeliest to fit first."""
        m = line.machine
        ask = m.asking
        if ask is None:
            return
        if line.at_rest:
            yield None, None
            return
        if isinstance(ask, RandomCard):
            name = next((name for _, name in _departures(m, expected, done)), None)
            cards = sorted(m.answers, key=lambda card: m.faces[card].name != name)
            for card in cards:
                yield card, ask.option(m, card).text
            return
        choices = list(shuffled(m.choices(), dice))
        following = expected[done].observation if done < len(expected) else None
        if isinstance(following, Answered) and ask.seat == self._seat:
            choices = [choice for choice in choices if choice[0].move == following.move]
        elif len(choices) > 1:
            ranks: dict[str | None, tuple[bool, int]] = {}
            for order, (owner, name) in enumerate(_departures(m, expected, done)):
                rank = owner != ask.seat, order
                ranks[name] = min(rank, ranks.get(name, rank))
            choices.sort(key=lambda choice: ranks.get(choice[0].move.card, (True, len(expected))))
        for option, answer in choices:
            yield answer, option.text


def _certain_clues(record: Record, m: Machine) -> list[Clue]:
    """Clues that deal a position straight from the deck, naming the cards that are certain."""
    known, places = record.knowledge(), record.places
    deck = places.of[DECK][0]
    clues: list[Clue] = [Gathered(deck)]
    for zone, cards in enumerate(m.zones):
        for place in places.of[zone] if zone != DECK else ():
            names = known.certain(place)
            unseen = (1 if places.rows[zone] else len(cards)) - len(names)
            clues += [Passage(deck, place, name) for name in (*names, *[None] * unseen)]
    return [*clues, Holding(deck, tuple(known.certain(deck)))]


def _rest_before(line: Line, count: int) -> Line | None:
    earlier: Line | None = line
    while earlier is not None and (count := count - earlier.at_rest):
        earlier = earlier.before
    return earlier


def _drawn_too_late(expected: Sequence[_Expected], stuck: int) -> Iterator[tuple[int, str]]:
    """The passages to blame for a stuck replay, with the names that they should not have.

    The clues do not say that a card was picked as a cost before another one was drawn, so a deal
    may pay with the card drawn.
    """
    arrived: dict[tuple[int, str], int] = {}
    for at, (seen, unseen, passage) in _between_rests(expected, stuck):
        if isinstance(seen, Moved):
            for name in seen.names or ():
                if at >= stuck and (seen.source, name) in arrived:
                    yield arrived[seen.source, name], name
                    return
            arrived.update({(seen.target, name): n for n, name in enumerate(unseen, passage)})


def _drawn_and_shown(expected: Sequence[_Expected], stuck: int) -> Iterator[tuple[int, str]]:
    """The passages of cards that were shown as they arrived, with the names that were shown.

    The clues say only that the hand held such a card, so a deal may have drawn it earlier.
    """
    last_arrived: dict[int, range] = {}
    for _, (seen, unseen, passage) in _between_rests(expected, stuck):
        if isinstance(seen, Moved):
            last_arrived[seen.target] = range(passage, passage + len(unseen))
        elif isinstance(seen, Looked) and len(last_arrived.get(seen.zone, ())) == len(seen.names):
            yield from zip(last_arrived[seen.zone], seen.names, strict=True)


def _between_rests(expected: Sequence[_Expected], stuck: int) -> Iterator[tuple[int, _Expected]]:
    """The observations around a place in the list, as far as the nearest rests, by number."""
    rests = [at for at, each in enumerate(expected) if isinstance(each.observation, Rested)]
    since = max((at for at in rests if at < stuck), default=0)
    until = min((at for at in rests if at >= stuck), default=len(expected))
    return enumerate(expected[since:until], since)


def _is_unseen(clue: Clue) -> bool:
    return isinstance(clue, Passage) and clue.name is None


def _departures(
    m: Machine, expected: Sequence[_Expected], done: int
) -> Iterator[tuple[int | None, str]]:
    """The cards that are to move before the next rest, each with the seat whose zone it leaves."""
    for at in range(done, len(expected)):
        seen, unseen, _ = expected[at]
        if isinstance(seen, Rested):
            return
        if isinstance(seen, Moved):
            for name in seen.names or unseen:
                yield m.layout[seen.source].seat, name
