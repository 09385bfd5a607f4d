"""`uu-explore verdict`."""

import json
from argparse import ArgumentParser, Namespace
from functools import cache

from uu_explore.cases.library import named_case
from uu_explore.cases.saving.link_format import shortened
from uu_explore.cases.saving.links import link_to
from uu_explore.cases.verdict import Verdict, judge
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
from uu_explore.explain.printings import printings_of
from uu_explore.explain.summary import Summary, summary_of
from uu_explore.render.text.verdict import verdict_text


def configure(parser: ArgumentParser) -> None:
    add_files(parser)
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    parser.add_argument("--link", action="store_true", help="add a link that holds the whole case")
    add_judging(parser)


def run(args: Namespace) -> int:
    status, gap = FINE, ""
    own = cache(lambda: own_cards(args))  # read late, so that with --json its error is JSON too
    for name in each_file(args.files):
        try:
            verdict = judge(named_case(name, own(), args.base), args.limit)
            link = link_to(verdict.case) if args.link else None
        except InputError as problem:
            status = BAD_INPUT
            if args.json:
                _print_json(name, None, error=str(problem))
            else:
                complain(problem)
            continue
        if args.json:
            _print_json(name, verdict, link)
        else:
            print(gap + verdict_text(verdict) + (f"\n{link}" if link else ""))
            gap = "\n"
    return status


def _print_json(
    file: str, verdict: Verdict | None, link: str | None = None, error: str | None = None
) -> None:
    summary = summary_of(verdict) if verdict else Summary("", decided=False)
    line = {
        "file": shortened(file),
        "error": error,
        "decided": summary.decided,
        "headline": summary.headline,
        "text": str(summary),
        "facts": summary.facts_json(),
        "notes": verdict.notes if verdict else (),
        "printings": [each.as_json() for each in printings_of(verdict)] if verdict else (),
        "link": link,
    }
    print(json.dumps(line), flush=True)
