"""`uu-explore check`."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from uu_explore.cases.custom_cards.sets import OwnSet
from uu_explore.cases.library import named_case
from uu_explore.cases.saving.link_format import shortened
from uu_explore.cases.verdict import judge
from uu_explore.cli.shared import (
    BAD_INPUT,
    CLAIM_FAILS,
    FINE,
    add_files,
    add_judging,
    complain,
    each_file,
    own_cards,
)
from uu_explore.core.errors import InputError
from uu_explore.render.text.verdict import check_text


def configure(parser: ArgumentParser) -> None:
    add_files(parser)
    add_judging(parser)


def run(args: Namespace) -> int:
    own = own_cards(args)
    statuses = [_check(name, own, args) for name in each_file(args.files)]
    if len(statuses) > 1:
        passed, failed, unread = map(statuses.count, (FINE, CLAIM_FAILS, BAD_INPUT))
        print(f"{len(statuses)} files: {passed} passed, {failed} failed, {unread} unreadable.")
    return max(statuses)


def _check(name: str, own: tuple[OwnSet, ...], args: Namespace) -> int:
    try:
        case = named_case(name, own, args.base)
        verdict = judge(replace(case, file=case.file or shortened(name)), args.limit)
    except InputError as problem:
        complain(problem)
        return BAD_INPUT
    print(check_text(verdict))
    return FINE if verdict.passed else CLAIM_FAILS
