"""Many random whole games, with the properties of the test suite checked in each.

python benchmarks/long_runs.py [RUN ...] [--games N] [--first SEED]

The run `bases` has every base with random expansions, and checks that no step or option names a
card to a player who has not seen it. Its closer look also compares views after unseen cards are
exchanged.
"""

import argparse
import sys
import time
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from support import unicorn_games as games
from support.hidden import Witness, check_secrecy

from uu_explore.core.chance import Dice
from uu_explore.core.rules import rulebook
from uu_explore.core.trace import steps_of
from uu_explore.games.registry import ruleset

GAMES = {"base": 10_000, "diamond": 10_000, "mixed": 10_000, "bases": 10_000, "unocorns": 300}
CLOSELY = 20
"""One game in this many is traced, and has every option of every question tried."""


def unicorns(run, seed):
    dice, closely = Dice(seed), seed % CLOSELY == 0
    game = "diamond" if run == "diamond" or (run == "mixed" and seed % 2) else "unstable-unicorns"
    sets = games.EXPANSIONS if run == "mixed" else ()
    options = games.some_options(dice) if seed % 3 == 0 else {}
    table = game, 2 + seed % 7, sets, options
    if run == "bases":
        # Bases take turns, so the close look must not always fall on the same one.
        table, closely = games.mixed_table(seed), seed % (CLOSELY + 1) == 0
        if closely:
            check_secrecy(table, seed)
    m = games.new_machine(*table, traced=closely or run == "bases")
    witness = Witness(m) if run == "bases" else None
    zones = None
    for _ in games.pauses(m, seed):
        if witness:
            witness.check()
        if m.zones != zones:
            games.check_table(m)
            zones = m.zones[:]
        if closely and not m.asking.chance:
            games.check_options(m)
    games.check_ending(m)
    if closely:
        assert all(step.rule in rulebook() for step in steps_of(m, m.log))
    return "won" if m.winners else "everyone lost"


def unocorns(run, seed):
    dice, m = Dice(seed), ruleset("unocorns").new("ABCDEFGHIJ"[: 2 + seed % 9], {})
    m.run()
    while m.asking is not None:
        assert sorted([card for zone in m.zones for card in zone]) == list(range(112))
        # Players seldom draw by choice, which keeps a round from lasting for ever.
        plays = m.asking.first_action and len(m.answers) > 1 and dice.below(8)
        m.answer(dice.pick(m.answers[:-1] if plays else m.answers))
    assert all(m.scores[seat] == max(m.scores) >= 500 for seat in m.winners)
    return "won"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="*", default=list(GAMES), help=", ".join(GAMES))
    parser.add_argument("--games", type=int)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    args = parser.parse_args()
    for run in args.runs:
        endings, started = Counter(), time.process_time()
        for seed in range(args.first, args.first + (args.games or GAMES[run])):
            try:
                endings[(unocorns if run == "unocorns" else unicorns)(run, seed)] += 1
            except Exception as problem:
                problem.add_note(f"in the run '{run}', with seed {seed}")
                raise
        seconds = time.process_time() - started
        print(f"{run}: {endings.total():,} games in {seconds:.0f} s, {dict(endings)}", flush=True)


if __name__ == "__main__":
    main()
