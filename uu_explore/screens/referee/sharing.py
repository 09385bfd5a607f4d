"""Links in the referee: the Share button, the sheet that it opens, and a caution on opening one."""

from __future__ import annotations

from markupsafe import Markup

from uu_explore.asking.model import Hit, told_of
from uu_explore.asking.store import current_index
from uu_explore.cases.library import rulings
from uu_explore.cases.model import CaseFile
from uu_explore.cases.reading.reader import parse_case, read_case_file
from uu_explore.cases.saving.link_format import ADDRESS_VARIABLE, app_address
from uu_explore.cases.saving.links import link_to
from uu_explore.render.markup import join, tag
from uu_explore.render.qr_code import qr_svg
from uu_explore.screens.referee.controls import button
from uu_explore.screens.screen import Notice

_TOO_LONG = "This case is too large for a QR code. Send its link instead."
_NOT_OURS = (
    "This is not one of our stored rulings. Its written answer and source are the sender's own, "
    "so check them against the steps."
)


def share_button() -> Markup:
    """For the verdict that is on the screen."""
    return button("", "Share", "share", aria_haspopup="dialog")


def share_hit_button(hit: Hit, at: int) -> Markup | None:
    """For a reply's hit at that place, if it is one verdict.

    A story that still asks back has none: its case assumes one of the replies.
    """
    told = told_of(hit)
    if not hit.case or len(hit.scenes) > 1 or (told and told.follow_ups):
        return None
    return button("", "Share", "share_hit", at, aria_haspopup="dialog")


def case_of(hit: Hit) -> CaseFile:
    """The case behind a story's answer, a scene or a stored ruling, as it was judged."""
    ruling = rulings(opt_in=True).get(hit.case)
    return read_case_file(ruling) if ruling else parse_case(hit.case, house={})


def caution_for(linked: CaseFile) -> Notice | None:
    """Anyone can write an answer and an authority into a link, and it then looks like ours."""
    if not (linked.answer or linked.authority or linked.source):
        return None
    titled = [each.id for each in current_index().entries if each.title == linked.title]
    every = rulings(opt_in=True)
    unindexed = every.keys() - rulings().keys()
    stored = (read_case_file(every[name]) for name in (*titled, *unindexed) if name in every)
    link = link_to(linked)
    return None if any(link_to(each) == link for each in stored) else Notice(_NOT_OURS, "warn")


def share_sheet(case: CaseFile) -> Markup:
    """The inside of the dialog that `assets/share.js` opens."""
    link = link_to(case)
    code = qr_svg(link)
    picture = tag("div.share-code", code, role="img", aria_label="QR code of the link")
    return join(
        tag(
            "div.share-top",
            tag("h3", "Share this verdict"),
            button("", "Close", data_share="close"),
        ),
        picture if code else tag("p.verdict.warn", _TOO_LONG),
        tag(
            "div.share-link",
            tag("input", value=link, readonly="", aria_label="Link", spellcheck="false"),
            button("ref-main", "Copy", data_share="copy"),
            button("", "Send…", data_share="send"),
        ),
        tag("p.share-status", role="status"),
        tag("p.quiet", "It holds the whole case, with every hand and rule option."),
        None if app_address() else tag("p.quiet", _how_to_open()),
    )


def _how_to_open() -> Markup:
    return join(
        "To open it, paste it in the referee's box, or give it to a command or to ",
        tag("code", "uu.load_case"),
        ". For a web link that a phone's camera opens, set ",
        tag("code", ADDRESS_VARIABLE),
        " to where the app is published.",
    )
