"""`uu-explore simulate`."""

import json
import os
import re
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from uu_explore.api.bots import BOTS, bot
from uu_explore.api.simulating.simulate import SimulationError, simulate
from uu_explore.api.simulating.simulation import Simulation
from uu_explore.api.sources import game_named
from uu_explore.cli.shared import BAD_INPUT, FINE, add_base, add_cards, complain, tell
from uu_explore.core.errors import InputError
from uu_explore.games.registry import DEFAULT_GAME, GAMES


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--game", default=DEFAULT_GAME, metavar="G",
        help=f"one of {', '.join(GAMES)}; or a case, a ruling's id or a saved game to play on from",
    )  # fmt: skip
    add("--games", default="1000", metavar="N", help="how many to play (default: %(default)s)")
    add("--players", default="", metavar="P", help="how many (default: one a bot, at least 2)")
    add(
        "--bots", default="greedy", metavar="A,B",
        help=f"from {', '.join(BOTS)}; repeated round the seats (default: %(default)s)",
    )  # fmt: skip
    add("--playouts", metavar="N", help="the search bot's budget for each move")
    add("--seed", metavar="S", help="gives the same results with any number of workers")
    add("--workers", metavar="W", help="how many processes (default: one for each core)")
    add("--sets", action="append", default=[], metavar="A,B", help="card sets to add")
    add_cards(parser)
    add_base(parser, "the deck to play with")
    add(
        "--copies", action="append", default=[], metavar="NAME=N",
        help="how many of a card the deck has; 0 bans it",
    )  # fmt: skip
    add("--option", action="append", default=[], metavar="NAME=VALUE", help="a rule option")
    add("--json", action="store_true", help="print the totals as one line of JSON")
    add("-o", "--output", metavar="FILE.csv", help="write a row for each game")


def run(args: Namespace) -> int:
    bots = [bot(name, playouts=args.playouts) for name in _items(args.bots)]
    is_deal = game_named(args.game) is not None
    players = args.players.strip() or str(max(2, len(bots) * is_deal))
    if not players.isdecimal() or len(players) > 9:
        raise InputError(f"--players must be a whole number, not '{players[:40]}'.")
    if args.output is not None:
        _check_writable(args.output)
    try:
        simulation = simulate(
            args.game,
            games=args.games.replace(",", "").replace("_", ""),
            players=int(players),
            bots=bots,
            seed=args.seed,
            options=dict(map(_option, args.option)),
            sets=[*(name for given in args.sets for name in _items(given)), *map(Path, args.cards)],
            workers=args.workers,
            base=args.base,
            copies=_copies(args.copies),
        )
    except SimulationError as problem:
        _report(problem.finished, args)
        complain(InputError(problem.cause.partition("\n")[0]))
        return BAD_INPUT
    _report(simulation, args)
    if simulation.interrupted:
        raise KeyboardInterrupt
    return FINE


def _report(simulation: Simulation, args: Namespace) -> None:
    # Each of the two is made even if the other fails: a full disk, or a closed pipe.
    try:
        if args.output and simulation.games:
            simulation.save(args.output)
            tell(f"Wrote {args.output}.")
    finally:
        if args.json:
            print(json.dumps(simulation._summary().as_json()))
        else:
            print(simulation)
            print(f"{simulation.decisions:,} decisions in {simulation.seconds:.2f} s of play.")


def _items(text: str) -> list[str]:
    if os.path.exists(text):
        return [text]
    return [item.strip() for item in text.split(",") if item.strip()]


def _option(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise InputError(f"--option takes NAME=VALUE, such as hand_limit=5, not '{text[:60]}'.")
    return name.strip(), value.strip()


def _copies(texts: list[str]) -> dict[str, Any]:
    copies = {}
    # A card's name may have a comma, so only one that follows a count separates two.
    for text in (part for given in texts for part in re.split(r"(?<=\d) *,", given)):
        name, equals, count = (part.strip() for part in text.rpartition("="))
        if not (name and equals):
            raise InputError(f"--copies takes NAME=N, such as Neigh=0, not '{text[:60]}'.")
        if name in copies:
            raise InputError(f"the copies of {name[:60]} are given twice.")
        copies[name] = count
    return copies


def _check_writable(name: str) -> None:
    """Before playing, so that no games are lost to a mistyped folder."""
    path = Path(os.path.realpath(os.path.expanduser(name)))
    if path.suffix.lower() != ".csv":
        raise InputError("the file's name must end in .csv.", name)
    if os.path.isdir(path):
        raise InputError("cannot write the file: it is a folder.", name)
    if not (os.path.isdir(path.parent) and os.access(path.parent, os.W_OK)):
        raise InputError("cannot write the file: its folder is missing or read-only.", name)
