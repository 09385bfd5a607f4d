"""A link as a QR code."""

from __future__ import annotations

from markupsafe import Markup

_MASK = 2
"""Packed data looks random under any mask, and trying all eight takes most of the time."""


def qr_svg(link: str) -> Markup | None:
    """Black on white in any theme, as wide as what holds it. None if no code can hold the link."""
    import segno

    try:
        # The least error correction gives the largest squares, and a screen is never torn.
        code = segno.make_qr(link, error="L", mask=_MASK)
    except segno.DataOverflowError:
        return None
    svg = code.svg_inline(dark="#000", light="#fff", omitsize=True, svgclass=None, lineclass=None)
    return Markup(svg)
