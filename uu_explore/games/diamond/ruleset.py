"""Diamond Edition as a `Ruleset`: the base game, with a zone and a phase added."""

from __future__ import annotations

from uu_explore.core.table import Spot, TableCard
from uu_explore.games.diamond.die import DIAMOND, VAULT, Diamonds, diamond_phase
from uu_explore.games.diamond.refusals import why_not
from uu_explore.games.unicorns.cards.model import Face
from uu_explore.games.unicorns.ruleset import BASE_EDITION, UnicornRules

_BEGINNING, *_LATER = BASE_EDITION.phases.items()


class DiamondRules(UnicornRules):
    edition = BASE_EDITION._replace(
        id="diamond",
        phases=dict([_BEGINNING, ("diamond", diamond_phase), *_LATER]),
        why_not=why_not,
        zones=(VAULT,),
    )
    id = edition.id
    title = "Unstable Unicorns, Diamond Edition"
    short_title = "Diamond"
    emblem = TableCard("Diamond", DIAMOND)
    phases = tuple(edition.phases)
    phase_labels = {phase: UnicornRules.phase_labels.get(phase, "Die") for phase in phases}  # noqa: RUF012
    reserves = (*UnicornRules.reserves, VAULT.name)
    machine_type = Diamonds
    edition_sets = ("diamond",)

    def title_on(self, base_title: str) -> str:
        return f"{DiamondRules.title}, on the {base_title} deck"

    def home(self, face: Face) -> Spot:
        return Spot(VAULT.name) if face.type == DIAMOND else super().home(face)


RULESET = DiamondRules()
