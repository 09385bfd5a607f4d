"""What a page must be on a phone: readable, fit for a thumb, narrow enough, and accessible."""

import tarfile
from functools import cache
from pathlib import Path

from support.browser import PHONE
from support.npm import packed

SMALL_PHONE = {"width": 360, "height": 640}
TOUCH = {"viewport": PHONE, "has_touch": True, "is_mobile": True}
"""Options for `watched_page`."""

_MEASURE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_RUN_AXE = """async (within) => {
  const { violations } = await axe.run(within, { resultTypes: ["violations"], preload: false });
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html, any }) =>
      `axe ${id}: ${html.slice(0, 160)} ${any[0]?.message ?? ""}`));
}"""


def audit(page, within="body"):
    """Every fault of the page as it stands, in words: `assert audit(page) == []`."""
    return [*layout_faults(page, within), *axe_faults(page, within)]


def layout_faults(page, within="body"):
    """Text under 12 px, boxes under 16 px, targets under 44 px, and any sideways scroll."""
    return page.evaluate(_MEASURE, [within, page.viewport_size["width"]])


def axe_faults(page, within="body"):
    """What axe-core finds serious or critical."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_axe_source()} }}")  # a page's own policy may forbid a script tag
    return page.evaluate(_RUN_AXE, within)


@cache
def _axe_source():
    with tarfile.open(packed("axe-core@4.14.1")) as package:
        return package.extractfile("package/axe.min.js").read().decode()
