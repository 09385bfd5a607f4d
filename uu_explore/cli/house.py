"""`uu-explore house`."""

import re
from argparse import ArgumentParser, Namespace

from uu_explore.api.house import house_rules
from uu_explore.cases.house import BASE, house_file
from uu_explore.cli.shared import FINE, add_base
from uu_explore.core.errors import InputError
from uu_explore.render.house import options_text


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "settings",
        nargs="*",
        metavar="OPTION=VALUE",
        help="such as stacking=true; with nothing after the =, the option is removed",
    )
    parser.add_argument("--game", help="only for this game (default: each that has the option)")
    add_base(parser, "the box that your table owns")
    parser.add_argument("--clear", action="store_true", help="remove the rules saved before")


def run(args: Namespace) -> int:
    options: dict[str, str | None] = {} if args.base is None else {BASE: args.base or None}
    # As in a case file, `stacking: true` is one setting, though the shell makes two words of it.
    for word in re.sub(r"\s*(:|\s=)\s*", "=", " ".join(args.settings)).split():
        name, equals, value = word.rstrip(",").partition("=")
        if not equals:
            raise InputError(f"write '{word[:80]}' as OPTION=VALUE, such as stacking=true.")
        options[name] = value or None
    print(house_rules(options or None, game=args.game, clear=args.clear))
    print(f"File: {house_file()}")
    if not options and not args.clear:
        print(f"\n{options_text()}")
    return FINE
