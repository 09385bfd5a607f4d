"""Random games in an environment."""

import random

from uu_explore.games.registry import ruleset

_UNICORNS = ruleset("unstable-unicorns")
DECKS = [
    {"game": "unocorns"},
    {"game": "unocorns", "options": {"stacking": True, "draw_until_playable": True}},
    {"game": "diamond", "sets": ruleset("diamond").expansions(opt_in=True)},
    *(
        {"game": _UNICORNS.id, "base": base, "sets": _UNICORNS.expansions(opt_in=True)}
        for base in _UNICORNS.bases
    ),
]
"""Between them, every card. Each is the arguments of `uu.env`."""


def questions(env, seed):
    """Play one game at random, and give its machine at each question."""
    dice = random.Random(seed)
    env.reset(seed=seed)
    while env._offered:
        yield env._episode.m
        env.step(dice.choice(env._offered))
