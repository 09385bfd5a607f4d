"""How long the library's cases take to search, and how the cost grows with the job.

python benchmarks/search.py

Times are CPU time. Growth is the ratio of a large job to a small one, in time and in peak memory.
"""

import json
import statistics
import tempfile
import tracemalloc
from pathlib import Path
from time import process_time

import uu_explore as uu
from uu_explore.analysis.search import SEARCH_LIMIT, Search
from uu_explore.cases.library import named_case, rulings
from uu_explore.core.chance import Dice

CROWDED = """
players:
  Ada: {hand: [Glitter Tornado], stable: &full [Stabby, Greedy Flying, Americorn, Rhinocorn, Yay]}
  Bo: {stable: *full}
  Cy: {stable: *full}
  Di: {stable: *full}
  Ed: {stable: *full}
  Flo: {stable: *full}
  Gus: {stable: *full}
  Hal: {stable: *full}
moves: [Ada plays Glitter Tornado]
"""


def seconds(work):
    began = process_time()
    work()
    return process_time() - began


def peak_bytes(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def long_case(size):
    """A case of so many turns, in each of which a card is drawn, played and resolved."""
    moves = [f"{name} plays Good Deal" for _ in range(size) for name in ("Ada", "Bo")]
    hand = {"hand": ["Good Deal"]}
    case = {"players": {"Ada": hand, "Bo": hand}, "options": {"hand_limit": 100}, "moves": moves}
    case |= {"deck": [f"Good Deal x{10 * size}"], "until": "moves"}
    return lambda: uu.load_case(json.dumps(case, indent=1)).outcomes()


def long_game(size):
    """Play so many decisions with the trace on, then save the game and open it again."""

    def work():
        game, dice = uu.new_game("unocorns", 4, seed=1), Dice(1)
        for _ in range(size):
            game = game.choose(dice.pick(game.question.options))
        with tempfile.TemporaryDirectory() as folder:
            game.save(Path(folder) / "game.yaml")
            len(uu.load_game(Path(folder) / "game.yaml").trace)

    return work


def large_set(size):
    """Read a file of so many cards, and deal a game with it."""
    card = {"type": "magical unicorn", "when it enters": {"draw": "1 card"}}
    text = json.dumps({"cards": {f"Pony {number}": card for number in range(size)}}, indent=1)
    fresh = iter(range(100))
    return lambda: uu.new_game(seed=1, sets=[uu.load_cards(f"# {next(fresh)}\n{text}")])


def main():
    scripts = [named_case(name).script() for name in rulings()]
    times = sorted(1000 * min(seconds(lambda s=s: Search(s)) for _ in range(3)) for s in scripts)
    print(
        f"{len(times)} library cases: median {statistics.median(times):.2f} ms, "
        f"95% within {times[len(times) * 95 // 100]:.1f} ms, slowest {times[-1]:.0f} ms"
    )
    crowded = uu.load_case(CROWDED)
    listing = seconds(lambda: len(crowded.outcomes()))
    print(f"Listing outcomes up to the limit of {SEARCH_LIMIT:,} branches: {listing:.1f} s")
    for job, usual in ((long_case, 3), (long_game, 400), (large_set, 54)):
        small, large = job(usual), job(10 * usual)
        small()
        time = min(seconds(large) for _ in range(3)) / min(seconds(small) for _ in range(3))
        memory = peak_bytes(large) / peak_bytes(small)
        print(f"{job.__name__} ten times the size: {time:.1f}x the time, {memory:.1f}x the memory")


if __name__ == "__main__":
    main()
