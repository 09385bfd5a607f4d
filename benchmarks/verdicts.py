"""Verdicts on plays cut from bots' games: how many are decided, how quickly, and how briefly.

python benchmarks/verdicts.py [--seed N] [--plays N] [--show]

Games have 2 to 8 players. They alternate between the two editions, and half have every expansion.
A play is cut as a person would tell it: the table, and the card. Times are CPU time, and cover the
verdict but not reading the case.
"""

import argparse
import random
import statistics
from time import process_time

import yaml

import uu_explore as uu
from uu_explore.games.registry import ruleset

PLAYS_PER_GAME = 5


def plays_of(seed, game_id, players, sets, base):
    """The text of a case for each card that is played as an action in one game."""
    game = uu.new_game(game_id, players=players, sets=sets, seed=seed, base=base)
    bot = uu.bot("greedy" if seed % 3 else "random")
    while question := game.question:
        options = question.options
        option = bot(game.view(question.player)) if len(options) > 1 else options[0]
        if question.kind == "action" and option.move.verb == "plays":
            yield game, option.text
        game = game.choose(option)


def fresh_plays(seed, number, every_base=False):
    dice, found = random.Random(seed), []
    for count in range(number):
        game_id = ("unstable-unicorns", "diamond")[count // 2 % 2]
        rules = ruleset(game_id)
        known = [
            name for name in rules.expansions(True) if every_base or name in rules.familiar_sets
        ]
        base = list(rules.bases)[count // 4 % len(rules.bases)] if every_base else None
        sets = known if count % 2 else []
        plays = list(plays_of(dice.randrange(10**9), game_id, 2 + count % 7, sets, base))
        for game, move in dice.sample(plays, min(PLAYS_PER_GAME, len(plays))):
            case = yaml.safe_load(game.as_case()) | {"moves": [move]}
            found.append(yaml.safe_dump(case, sort_keys=False, default_flow_style=None))
        if len(found) >= number:
            break
    return found[:number]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--plays", type=int, default=500)
    parser.add_argument("--show", action="store_true", help="print each verdict")
    parser.add_argument("--every-base", action="store_true", help="and every expansion")
    args = parser.parse_args()
    verdicts, times = [], []
    for text in fresh_plays(args.seed, args.plays, args.every_base):
        case = uu.load_case(text)
        began = process_time()
        verdicts.append(case.verdict())
        times.append(1000 * (process_time() - began))
        if args.show:
            print(f"{len(times)} ({times[-1]:.0f} ms): {verdicts[-1]}")
    short = sum(len(each.text) < 400 and len(each.headline) < 160 for each in verdicts)
    print(f"{len(verdicts)} plays, seed {args.seed}")
    print(f"decided: {sum(each.decided for each in verdicts) / len(verdicts):.1%}")
    print(f"under 400 characters, with a headline under 160: {short / len(verdicts):.1%}")
    print(f"median length: {statistics.median(len(each.text) for each in verdicts):.0f}")
    slow = statistics.quantiles(times, n=20)[-1]
    median = statistics.median(times)
    print(f"ms: median {median:.0f}, 95th percentile {slow:.0f}, most {max(times):.0f}")


if __name__ == "__main__":
    main()
