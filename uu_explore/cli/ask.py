"""`uu-explore ask`."""

import json
from argparse import ArgumentParser, Namespace

from uu_explore.asking.answering import reply_to
from uu_explore.asking.model import COMPUTED, Reply
from uu_explore.cases.saving.link_format import is_link
from uu_explore.cli.shared import FINE, add_cards, own_cards
from uu_explore.core.errors import InputError


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "text", nargs="+", metavar="TEXT", help="a story or a question in your own words, or a link"
    )
    parser.add_argument(
        "--game", help="unstable-unicorns, diamond or unocorns (default: worked out)"
    )
    parser.add_argument(
        "--base", help="second-edition, first-edition, control or chaos (default: worked out)"
    )
    add_cards(parser)
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print the hits as JSON, best first")
    output.add_argument(
        "--case",
        action="store_true",
        help="print the story as read, or the best ruling, as a case file",
    )


def run(args: Namespace) -> int:
    text = " ".join(args.text)
    if is_link(text):
        return _open_link(text, args)
    own = own_cards(args) if args.cards else ()
    reply = reply_to(text, args.game, own, keep=True, base=args.base)
    if args.json:
        print(json.dumps(reply.as_json()))
    elif args.case:
        print(_case_text(reply), end="")
    else:
        from uu_explore.render.text.reply import reply_text

        print(reply_text(reply))
    return FINE


def _open_link(link: str, args: Namespace) -> int:
    from uu_explore.cases.saving.links import linked_case
    from uu_explore.cases.verdict import judge
    from uu_explore.render.text.verdict import verdict_text

    if args.json:
        raise InputError("a link has a verdict and no hits, so use 'uu-explore verdict --json'.")
    case = linked_case(link, args.base)
    print(case.text.rstrip() if args.case else verdict_text(judge(case)))
    return FINE


def _case_text(reply: Reply) -> str:
    from uu_explore.cases.library import find_case
    from uu_explore.cases.saving.sharing import standalone_text

    if reply.unread and reply.unread.case:
        return f"# Only the part of the story that could be read.\n{reply.unread.case}"
    for hit in reply.hits:
        if hit.case:
            return (
                hit.case
                if hit.id.startswith(f"{COMPUTED}:")
                else standalone_text(find_case(hit.id))
            )
    raise InputError("no ruling answers that, so there is no case to print.")
