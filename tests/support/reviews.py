"""Small games whose best moves follow from the rules."""

import uu_explore as uu

THROWN_AWAY = """
players:
  Ada: {hand: [Narwhal], stable: [Basic Unicorn x6]}
  Bo: {hand: [Basic Unicorn], stable: [Basic Unicorn x6]}
shuffled: [Basic Unicorn x9]
"""
"""Each holds a seventh Unicorn, and there is no Neigh: whoever plays theirs first wins."""


def finished(game, *moves):
    """After these moves, greedy plays on for everyone."""
    game = uu.load_case(game).game() if isinstance(game, str) else game
    for move in moves:
        game = game.choose(move)
    while game.question:
        game = game.choose(uu.bot("greedy")(game.view(game.question.player)))
    return game
