"""Playing a position so that its cards set each other off in order, for as long as they can."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from uu_explore.analysis.script import Branch, Script
from uu_explore.core.events import Event
from uu_explore.core.machine import Machine
from uu_explore.core.questions import QUIET_VERBS, Move
from uu_explore.interactions.trial_position import TrialPosition

_LINES = 12
"""How many lines of one position are followed."""
_MOST_ANSWERS = 1500
"""In all of them together, since a line may grow without end."""
_STARTS = ("must on ", "may on ")
_LOOPS = ("loop", "loop ends")


@dataclass(frozen=True)
class Run:
    """What the engine did on one line of a position, whose `aims` are the cards in order."""

    trial: TrialPosition
    forks: tuple[int, ...] = ()
    """The branch that was taken at each fork."""
    effects: tuple[tuple[int, str], ...] = ()
    """The link and card of each effect that started."""
    reached: int = 0
    """How many of the aims have started, each in a later link than the one before."""
    reached_in: int = 0
    loop: str = ""
    """`loop` if the chain repeated a position by choice, and `loop ends` if with no way out."""

    @property
    def links(self) -> int:
        return max((link for link, _ in self.effects), default=0)

    @property
    def is_whole(self) -> bool:
        return self.reached == len(self.trial.aims)

    def after(self, m: Machine, events: list[Event]) -> Run:
        """The run with these events taken in."""
        effects, reached, reached_in, loop = self.effects, self.reached, self.reached_in, self.loop
        for event in events:
            if event.kind in _LOOPS:
                loop = loop or event.kind
            elif event.kind.startswith(_STARTS) and event.source is not None and not loop:
                effects += ((event.link, name := m.name(event.source)),)
                if event.link > reached_in and (name,) == self.trial.aims[reached : reached + 1]:
                    reached, reached_in = reached + 1, event.link
        return Run(self.trial, self.forks, effects, reached, reached_in, loop)


def script_of(trial: TrialPosition) -> Script:
    return Script(trial.case().start, trial.moves)


def runs_of(trial: TrialPosition) -> Iterator[Run]:
    """A few of the position's lines, each played to its end, the most promising first."""
    script = script_of(trial)
    waiting: list[tuple[Machine, Branch | None, Run]] = [(script.begin(True), None, Run(trial))]
    lines = answers = 0
    has_looped = False
    while waiting and lines < _LINES and answers < _MOST_ANSWERS:
        m, branch, run = waiting.pop()
        if branch is not None:
            m = m.copy()
            m.answer(branch.answer)
        branches, used = script.advance(m, branch.used if branch else 0)
        run = run.after(m, m.log or [])
        answers += 1
        if run.loop and has_looped:
            continue  # One is enough, and the lines that stop short of it are wanted too.
        # A card that waits for a count has a link of its own, so one link may come between.
        is_lost = not (run.is_whole or run.loop) and run.links > run.reached_in + 1
        if is_lost or any(name not in trial.aims for _, name in run.effects):
            lines += 1
        elif not branches:
            lines += 1
            if used == len(trial.moves):
                has_looped |= bool(run.loop)
                yield run
        else:
            assert m.asking is not None
            ranks = [_rank(m.asking.option(m, each.answer).move, run) for each in branches]
            for at in sorted(range(len(ranks)), key=ranks.__getitem__)[::-1]:
                waiting.append((m, branches[at], replace(run, forks=(*run.forks, at))))


def _rank(move: Move, run: Run) -> int:
    """Lowest for the move that best keeps the chain going; or ends it, once it has looped."""
    aims, stops = run.trial.aims, move.verb in QUIET_VERBS or move.word == "0"
    if run.loop:
        return 0 if stops else 1 + (move.card in aims)
    if stops:
        return 4
    if move.verb in ("uses", "chooses") or move.card in aims[run.reached : run.reached + 1]:
        return 0
    if move.card in aims[run.reached :]:
        return 3  # It is wanted later.
    return 1 if (move.card in aims) == run.is_whole else 2
