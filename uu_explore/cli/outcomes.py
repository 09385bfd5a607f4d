"""`uu-explore outcomes`."""

import json
from argparse import ArgumentParser, Namespace
from functools import cache

from uu_explore.cases.library import named_case
from uu_explore.cases.saving.link_format import shortened
from uu_explore.cases.verdict import error_json, judge
from uu_explore.cli.shared import (
    BAD_INPUT,
    FINE,
    add_files,
    add_judging,
    complain,
    each_file,
    own_cards,
)
from uu_explore.core.errors import InputError
from uu_explore.explain.readings import readings_of
from uu_explore.explain.whatif import what_if
from uu_explore.render.readings import no_dispute, readings_text
from uu_explore.render.text.verdict import OUTCOMES_SHOWN, outcomes_text
from uu_explore.render.whatif import what_if_text


def configure(parser: ArgumentParser) -> None:
    add_files(parser)
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    parser.add_argument(
        "--all", action="store_true", help=f"show every outcome, not just {OUTCOMES_SHOWN}"
    )
    parser.add_argument(
        "--tree", action="store_true", help="add the choices that matter, as a tree"
    )
    parser.add_argument(
        "--readings", action="store_true", help="add the options that would change the verdict"
    )
    add_judging(parser)


def run(args: Namespace) -> int:
    if args.json and (args.tree or args.readings):
        raise InputError("--tree and --readings are for text, so they do not go with --json.")
    status = FINE
    own = cache(lambda: own_cards(args))  # read late, so that with --json its error is JSON too
    gap = ""
    for name in each_file(args.files):
        try:
            verdict = judge(named_case(name, own(), args.base), args.limit)
        except InputError as problem:
            status = BAD_INPUT
            if args.json:
                print(json.dumps(error_json(shortened(name), str(problem))), flush=True)
            else:
                complain(problem)
            continue
        if args.json:
            print(json.dumps(verdict.as_json() | {"file": shortened(name)}), flush=True)
        else:
            print(gap + outcomes_text(verdict, None if args.all else OUTCOMES_SHOWN))
            if args.tree:
                print(f"\n{what_if_text(what_if(verdict))}")
            if args.readings:
                print(f"\n{readings_text(readings_of(verdict)) or no_dispute(verdict)}")
            gap = "\n"
    return status
