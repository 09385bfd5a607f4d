"""A search for what is at stake, which does not multiply what cannot matter.

It differs from `Search` in three ways. Of cards that nothing to come can tell apart, it picks one.
It takes the lines with the fewest extra plays first: Neighs, other Instants and second plays that
the case does not list. And it tries each answer to each question once, with the other answers held
fixed, before it combines them.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from heapq import heapify, heappop, heappush
from itertools import count, pairwise
from random import Random
from typing import NamedTuple

from uu_explore.analysis.endings import Ending, Extra, StandsFor, Stretch
from uu_explore.analysis.script import Branch, Script
from uu_explore.analysis.search import work_of_a_branch
from uu_explore.core.events import Event
from uu_explore.core.machine import Machine
from uu_explore.core.outlook import Horizon, Outlook
from uu_explore.core.questions import Move
from uu_explore.core.ruleset import Ruleset

_LONGEST_DIVE = 10_000
"""After this much work on one line, the rest of it waits its turn like any other answer."""


class _Untried(NamedTuple):
    """An answer that waits for its turn. `m` is paused at the fork that ends `at`."""

    at: Stretch
    m: Machine
    used: int
    place: int
    branch: Branch
    stands_for: StandsFor


_Queue = list[tuple[int, int, int, _Untried]]
"""A heap. Earlier links come first, and every fork's second answer before any fork's third."""


class Survey:
    """Lines of play, found as `explore` is called.

    Cards in `named` never stand for others. `pile_sizes` is as in `Horizon`. Only a `traced`
    survey has events.
    """

    def __init__(
        self,
        script: Script,
        rules: Ruleset,
        named: frozenset[str] = frozenset(),
        pile_sizes: bool = False,
        traced: bool = True,
    ) -> None:
        self.script = script
        self.endings: list[Ending] = []
        self.dropped: list[tuple[int, Stretch]] = []
        """The lines that left a move unused, each after the number of moves that it made."""
        self.relied_on = 0
        """See `Machine.relied_on`."""
        self.merged_in_stables: set[str] = set()
        """The names of cards in Stables that stood for others, or were stood for."""
        self._rules, self._pile_sizes = rules, pile_sizes
        self._named = named.union(move.card for move in script.moves if move.card)
        self._untried: dict[tuple[int, bool], _Queue] = defaultdict(list)
        """By the number of extra plays, and whether the answer has been tried in another line."""
        self._ruled_out: set[int] = set()
        """The numbers of extra plays in the lines that `explore` was told to skip."""
        self._taken: Counter[int] = Counter()
        self._serials = count()
        self._tried: dict[Hashable, int] = {}
        self._seen: dict[Hashable, list[Stretch]] = {}
        self._marks: dict[Hashable, float] = defaultdict(Random(0).random)
        m = script.begin(traced)
        self._meter = m.meter
        self._root = Stretch(None, 0, (), {})
        self._follow(self._root, m, 0, lambda _: False)

    @property
    def work(self) -> int:
        return self._meter.count

    def covers(self, extras: float) -> bool:
        """Whether every line with at most this many extra plays has been followed."""
        waiting = (number for (number, _), queue in self._untried.items() if queue)
        return all(number > extras for number in (*waiting, *self._ruled_out))

    def furthest_dropped(self) -> tuple[int, list[Stretch]]:
        """The most moves that any of the `dropped` lines made, and the lines that made them."""
        most = max(used for used, _ in self.dropped)
        return most, [last for used, last in self.dropped if used == most]

    def has_untried(self, extras: float, combined: bool = True) -> bool:
        """Whether `explore` would have more to do."""
        return bool(self._queues(extras, combined))

    def outlook(self, extra_plays: bool = True) -> Outlook:
        """What cannot happen in any line; or in any that has no extra play."""
        if self._root.paused is None:
            return Outlook()
        return self._rules.outlook(self._root.paused, self._horizon(self._root.used, extra_plays))

    def explore(
        self,
        extras: float,
        work: int,
        combined: bool = True,
        found: Callable[[Ending], bool] | None = None,
        hopeless: Callable[[Outlook], bool] | None = None,
    ) -> Ending | None:
        """Follow lines with up to `extras` extra plays, for about this much more `work`.

        Unless `combined`, only answers that are new are tried. It stops at a line for which
        `found` is true, and returns it. It skips what follows a `hopeless` outlook.
        """
        until = self.work + work
        judged: dict[Stretch, Outlook | None] = {}

        def is_hopeless(at: Stretch) -> bool:
            """An outlook holds for all that follows, so the earlier forks are asked first."""
            outlook = None
            for fork in at.chain() if hopeless else ():
                if fork not in judged and hopeless and fork.paused:
                    horizon = self._horizon(fork.used, len(fork.extras) < extras)
                    now = self._rules.outlook(fork.paused, horizon, outlook)
                    judged[fork] = None if now is not outlook and hopeless(now) else now
                if (outlook := judged[fork]) is None:
                    self._ruled_out.add(len(at.extras))
                    return True
            return False

        while self.work < until and (queues := self._queues(extras, combined)):
            untried = heappop(queues[0])[-1]
            self._taken[id(queues[0])] += 1
            if not is_hopeless(untried.at):
                ending = self._follow(*self._take(untried), is_hopeless)
                if ending and found and found(ending):
                    return ending
        return None

    def hold_back(self, seat: int, extras: int) -> None:
        """Follow the line in which this player declines at their first chance, and then all do.

        Many wins need only that nobody interferes, which no single change of answer shows.
        """
        queues = self._queues(extras, True)
        found = [(each, queue) for queue in queues for each in queue if _declines(each[-1], seat)]
        if found:
            entry, queue = min(found, key=lambda pair: (pair[0][-1].m.steps, pair[0][2]))
            queue.remove(entry)
            heapify(queue)
            self._follow(*self._take(entry[-1]), lambda _: False, declining=True)

    def waiting(self, extras: float) -> int:
        """How many answers are untried, in lines with up to this many extra plays."""
        return sum(map(len, self._queues(extras, True)))

    def untried_plays(self, extras: int) -> list[Extra]:
        """The extra plays that no line has made, and that would bring one up to this many."""
        untried = (each[-1] for each in self._untried.get((extras, False), ()))
        return [_extra(each) for each in untried if _is_extra(each)]

    def first_untried(self, extras: int) -> Stretch | None:
        """The earliest fork with an answer that no line has given."""
        untried = (each[-1] for queue in self._queues(extras, False) for each in queue)
        earliest = min(untried, key=lambda each: each.m.steps, default=None)
        return earliest.at if earliest else None

    def widest_question(self, extras: float) -> str:
        """Of the questions on the way to an untried answer, the one with the most answers."""
        ends = {each[-1].at: None for queue in self._queues(extras, True) for each in queue}
        forks = (fork.paused for end in ends for fork in end.chain() if fork.paused)
        m = max(forks, key=lambda each: len(each.answers), default=None)
        return m.asking.describe(m)[0] if m and m.asking else ""

    def _queues(self, extras: float, combined: bool) -> list[_Queue]:
        """Those to take from, the next one first.

        New answers alone go by link. Otherwise the queues take turns, so that neither a Neigh war
        nor a crowd's choices can starve the other; those with fewer extra plays get more turns.
        """
        ranked = [
            (self._taken[id(queue)] * (1 + number) if combined else queue[0][:2], number, tried)
            for (number, tried), queue in self._untried.items()
            if queue and number <= extras and (combined or not tried)
        ]
        return [self._untried[key[1:]] for key in sorted(ranked)]

    def _horizon(self, used: int, extra_plays: bool = True) -> Horizon:
        script = self.script
        return Horizon(script.until, script.moves[used:], extra_plays, self._pile_sizes)

    def _follow(
        self,
        stretch: Stretch,
        m: Machine,
        used: int,
        gives_up: Callable[[Stretch], bool],
        declining: bool = False,
    ) -> Ending | None:
        """Play on to the end of a line, by the first answer at each fork."""
        began = self.work
        while True:
            branches, used = self.script.advance(m, used)
            self.relied_on |= m.relied_on
            stretch.events = m.log or ()
            stretch.history += sum(map(self._mark, stretch.events))
            if not self._is_new(stretch, (used, m.key())):
                return None
            if not branches:
                break
            stretch.paused, stretch.used = m, used
            if gives_up(stretch):
                return None
            answers = self._answers(stretch, m, used, branches)
            if declining:
                answers.sort(key=lambda each: not _declines(each, each.at.seat))
            answer = self._queue_all_but_one(answers)
            if self.work > began + _LONGEST_DIVE:
                heappush(
                    self._untried[len(stretch.extras), False], (0, 0, next(self._serials), answer)
                )
                return None
            stretch, m, used = self._take(answer)
        if used < len(self.script.moves):
            self.dropped.append((used, stretch))
            return None
        ending = Ending(self.script, stretch, m)
        at: Stretch | None = stretch
        while at is not None and at.first is None:
            at.first, at = ending, at.before
        ending.fork = at
        self.endings.append(ending)
        return ending

    def _mark(self, e: Event) -> int:
        """A number for an event and its occasion. Sums of `hash` collide, and vary by process."""
        key = e.kind, e.turn, e.chain, e.link, e.player, e.other, e.cards, e.source, e.number
        return int(self._marks[key] * 2**53)

    def _is_new(self, stretch: Stretch, key: Hashable) -> bool:
        """False if a line with the same events has been here, or if this one has, in a loop."""
        earlier = self._seen.setdefault(key, [])
        if earlier:
            chain = set(stretch.chain())
            for each in earlier:
                alike = each.history == stretch.history and len(each.extras) <= len(stretch.extras)
                if alike or each in chain:
                    return False
        earlier.append(stretch)
        return True

    def _answers(
        self, at: Stretch, m: Machine, used: int, branches: Sequence[Branch]
    ) -> list[_Untried]:
        """One answer for each group that are alike. Making no extra play comes first."""
        ask = m.asking
        assert ask is not None
        at.seat, at.kind, at.chance = ask.seat, ask.kind, ask.chance
        earlier = at.before.outlook if at.before else None
        if ask.extra_play:
            at.outlook = earlier
            plays = (_Untried(at, m, used, index, each, {}) for index, each in enumerate(branches))
            return sorted(plays, key=_is_extra)
        at.outlook = outlook = self._rules.outlook(m, self._horizon(used), earlier)
        groups: dict[Hashable, tuple[int, list[int]]] = {}
        for place, branch in enumerate(branches):
            alike = outlook.likeness(m, branch.answer)
            if alike is None or m.name(alike[0]) in self._named:
                groups[place] = place, []
            else:
                groups.setdefault((alike[1],), (place, []))[1].append(alike[0])
        self._meter.count += len(branches) // 8
        return [
            _Untried(at, m, used, place, branches[place], self._alike(at, m, cards))
            for place, cards in groups.values()
        ]

    def _alike(self, at: Stretch, m: Machine, cards: Sequence[int]) -> StandsFor:
        """Once one of these cards is picked for all, none of them is known by name."""
        if len(cards) < 2:
            return {}
        own = {m.name(card) for card in cards}
        zone = next(zone for zone, held in enumerate(m.zones) if cards[0] in held)
        copies = [card for card in m.zones[zone] if m.name(card) in own]
        names = frozenset(own).union(*{at.stands_for.get(card, frozenset()) for card in copies})
        if m.layout[zone].name == "stable":
            self.merged_in_stables |= names
        return dict.fromkeys(copies, names)

    def _queue_all_but_one(self, answers: Sequence[_Untried]) -> _Untried:
        """Returns the answer to give now: the first, or the one given to this question before.

        So a player who declines one of several like effects is also seen to decline them all.
        """
        at, m, used = answers[0][:3]
        ask = m.asking
        if len(answers) < 2 or ask is None:
            return answers[0]
        at.question = used, ask.seat, ask.describe(m)
        moves: list[Move | None] = [ask.option(m, each.branch.answer).move for each in answers]
        before = [then.move for fork, then in pairwise(at.chain()) if fork.question == at.question]
        repeats = before and before[-1] in moves and not (ask.chance or ask.extra_play)
        now = moves.index(before[-1]) if repeats else 0
        for place, (each, move) in enumerate(zip(answers, moves, strict=True)):
            extras = len(at.extras) + _is_extra(each)
            answer = at.question, bool(before), move
            tried = self._tried.get(answer, extras + 1) <= extras
            if not tried:
                self._tried[answer] = extras
            if place != now:
                rank = m.link, place, next(self._serials)
                heappush(self._untried[extras, tried], (*rank, each))
        self._meter.count += len(answers) // 4
        return answers[now]

    def _take(self, untried: _Untried) -> tuple[Stretch, Machine, int]:
        at, branch, m = untried.at, untried.branch, untried.m.copy()
        extras, stands_for = at.extras, at.stands_for
        if _is_extra(untried):
            extras += (_extra(untried),)
        if untried.stands_for:
            stands_for = {**stands_for, **untried.stands_for}
        self._meter.count += work_of_a_branch(m)
        move = m.asking.option(m, branch.answer).move if m.asking else None
        m.answer(branch.answer)
        stretch = Stretch(at, untried.place, extras, stands_for, move, history=at.history)
        return stretch, m, branch.used


def _is_extra(untried: _Untried) -> bool:
    ask, branch = untried.m.asking, untried.branch
    offered = ask is not None and ask.extra_play
    return offered and branch.answer is not None and branch.used == untried.used


def _declines(untried: _Untried, seat: int) -> bool:
    ask = untried.m.asking
    if ask is None or ask.seat != seat:
        return False
    return ask.option(untried.m, untried.branch.answer).move.verb == "declines"


def _extra(untried: _Untried) -> Extra:
    ask = untried.m.asking
    assert ask is not None
    return Extra(ask.option(untried.m, untried.branch.answer).move, ask.kind, untried.used)
