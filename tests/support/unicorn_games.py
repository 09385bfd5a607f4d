"""Random games of Unstable Unicorns, and what must hold at every pause in them."""

from uu_explore.core.chance import Dice
from uu_explore.core.machine import Rest
from uu_explore.games.registry import ruleset
from uu_explore.games.unicorns.state.zones import ASIDE, PILE

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
EXPANSIONS = ("adventures", "dragons", "rainbow-apocalypse", "unicorns-of-legend")
FURTHER = ("christmas", "nightmares", "nsfw")
BASES = ("second-edition", "first-edition", "control", "chaos")
OTHER_READINGS = {
    name: value
    for name, option in ruleset("diamond").options.items()
    for value in option.values
    if value != option.default
}
_MOST_PAUSES = 200_000
_HOMES = {"baby": ("stable", "nursery"), "diamond": ("stable", "vault")}


def some_options(dice):
    return {name: value for name, value in OTHER_READINGS.items() if not dice.below(4)}


def mixed_table(seed):
    """A game, size, expansions, options and base. Each base comes up once in four seeds."""
    dice = Dice(seed)
    sets = tuple(name for name in (*EXPANSIONS, *FURTHER) if not dice.below(3))
    game = "unstable-unicorns" if dice.below(4) else "diamond"
    options = {} if dice.below(3) else some_options(dice)
    return game, 2 + dice.below(7), sets, options, BASES[seed % len(BASES)]


def new_machine(game, size, sets=(), options=None, base=BASES[0], traced=False):
    m = ruleset(game).with_base(base).new(NAMES[:size], options or {}, sets)
    m.log = [] if traced else None
    m.rests = traced
    m.run()
    return m


def pauses(m, seed):
    """Play to the end, yielding at each pause. Players favour their own Stable, and so can win."""
    dice = Dice(seed)
    for _ in range(_MOST_PAUSES):
        if m.asking is None:
            return
        yield m
        answers = m.answers
        if m.asking.first_action and dice.below(2):
            own = [each for each in answers if each and each[1] in (None, m.asking.seat)]
            answers = own or answers
        m.answer(answers[0] if len(answers) == 1 else dice.pick(answers))
    raise AssertionError("the game did not end")


def check_table(m):
    """Every card is in one place, and one where it can be."""
    assert sorted([card for zone in m.zones for card in zone]) == list(range(len(m.faces)))
    for zone, cards in zip(m.layout, m.zones, strict=True):
        if zone.name == "stable":
            assert cards == m.stables[zone.seat].cards
            assert all("stays" in m.faces[card].tags for card in cards)
            continue
        for kind in {m.faces[card].type for card in cards}:
            assert zone.name in _HOMES.get(kind, (zone.name,))
            assert zone.name not in ("nursery", "vault") or zone.name in _HOMES[kind]
    for loan in m.carried.loans:
        assert loan.card in m.stables[loan.holder].cards
    if m.asking is None or isinstance(m.asking, Rest) or m.asking.first_action:
        assert not (m.jobs or m.waiting or m.claims or m.zones[PILE] or m.zones[ASIDE])


def check_ending(m):
    """Nobody won in mid-chain, or without the goal while cards were left to draw."""
    check_table(m)
    assert m.winners is not None and len(m.winners) <= 1
    counts = [stable.unicorns for stable in m.stables]
    banned = [any(s.kind == "cannot win" for _, s in stable.statics) for stable in m.stables]
    if any(cards for zone, cards in zip(m.layout, m.zones, strict=True) if "deck" in zone.name):
        assert any(count >= m.goal(seat) for seat, count in enumerate(counts))
    for winner in m.winners:
        assert not any(s.kind == "cannot win" and not s.words for _, s in m.stables[winner].statics)
        rivals = [seat for seat in range(m.seats) if not banned[seat]]
        if counts[winner] >= m.goal(winner):
            rivals = [seat for seat in rivals if counts[seat] >= m.goal(seat)]
        assert all(counts[seat] <= counts[winner] for seat in rivals)


def check_options(m):
    """Every option has a text of its own, and is accepted."""
    choices = m.choices()
    assert len({option.text for option, _ in choices}) == len(choices) > 0
    for _, answer in choices:
        fork = m.copy()
        fork.answer(answer)
        assert fork.asking is not None or fork.winners is not None
