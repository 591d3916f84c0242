"""SVG to PNG."""

import resvg_py


def to_png(svg: str, width: int | None = None) -> bytes:
    """System fonts are left out, so that the bytes are the same anywhere: pictures draw their text as shapes."""
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True))
