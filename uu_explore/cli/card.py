"""`uu-explore card`."""

from argparse import ArgumentParser, Namespace

from uu_explore.cases.lookup import find_card
from uu_explore.cli.shared import FINE, add_base, add_cards, own_cards
from uu_explore.core.errors import InputError
from uu_explore.interactions.card_page import card_page
from uu_explore.render.card_page import card_page_text
from uu_explore.render.own_cards import set_text


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="*", metavar="NAME", help="such as: stabby, or: red 7")
    parser.add_argument("--all", action="store_true", help="name every related card and ruling")
    add_cards(parser)
    add_base(parser, "whose printing to show")


def run(args: Namespace) -> int:
    own = own_cards(args)
    if not args.name:
        if not own:
            raise InputError("give a card's name; or --cards FILE, to check and list a card file.")
        print("\n\n".join(map(set_text, own)))
        return FINE
    card, rules = find_card(" ".join(args.name), own, args.base)
    print(card_page_text(card_page(card, rules), args.all))
    return FINE
