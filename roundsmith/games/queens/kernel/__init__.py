"""The hot loops of Queens. Each module runs as it stands, and the .pxd beside it lets Cython compile it.

Every form gives the same results, so the code keeps to what Python's ints and C's agree on: `~x` appears only as
`a & ~x`, nothing negative is divided, random numbers are masked to their width, and no expression draws twice,
since C++ may work out its parts in either order.
"""

import os
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

NARROW = 16
WIDE = 26
SOLVING = ("grid", "position", "fill_lines", "chain", "techniques", "grader", "search")
GENERATING = ("dice", "layout", "target", "looks", "trail", "growth", "steering")
BUILDS = {"narrow": SOLVING + GENERATING, "wide": SOLVING}


@cache
def form(size: int) -> str:
    """The package that serves boards of this size: a build if all of it is there, or else this source."""
    build = "narrow" if size <= NARROW else "wide"
    built = all(find_spec(f"{__name__}.{build}.{name}") for name in BUILDS[build])
    return f"{__name__}.{build}" if built and os.environ.get("ROUNDSMITH_INTERPRETED") != "1" else __name__


@cache
def module(name: str, size: int) -> Any:
    return import_module(f"{form(size)}.{name}")


def is_compiled() -> bool:
    return form(NARROW) != __name__
