"""Labelled stories, and how well `ask` answers a file of them."""

from pathlib import Path
from typing import NamedTuple

import yaml

import uu_explore as uu

FOLDER = Path(__file__).parent.parent / "stories"
WITH_CASES = FOLDER / "with-cases.yaml"
ROUNDS = sorted((FOLDER / "rounds").glob("*.yaml"))
OUTRIGHT = ("yes", "no")


def stories_in(path):
    # The base loader keeps a bare yes or no as text.
    return yaml.load(
        Path(path).read_text(encoding="utf-8"), getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    )


class Marked(NamedTuple):
    story: dict
    says: str | None
    is_read: bool
    """Whether the first hit is the engine's answer to the story."""
    cites_a_rule: bool
    leads_with_a_rule: bool = False
    """Whether the rule that is shown with the answer is one of the label's."""

    @property
    def is_wrong(self):
        return self.says in OUTRIGHT and self.says != self.story["says"]

    @property
    def is_settled(self):
        """By the right word; or with no word, by a first hit on one of the label's rules."""
        if self.says is not None:
            return self.says == self.story["says"]
        return self.cites_a_rule or (self.is_read and self.story["says"] == "other")


def marked(story):
    hit = next(iter(uu.ask(story["q"])), None)
    if hit is None:
        return Marked(story, None, False, False)
    cites = not {hit.id, *hit.rules}.isdisjoint(story["rules"])
    leads = not set(hit.rules[:1]).isdisjoint(story["rules"])
    return Marked(story, hit.says, hit.id == "computed:story", cites, leads)
