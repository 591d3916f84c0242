"""How hard a round is: from its faintest difference and its clutter."""

from roundsmith.games.spec import Params

EASE = ((280, "easy"), (190, "medium"), (135, "hard"), (0, "expert"))


def band(params: Params) -> tuple[int, int]:
    """The faintest difference lies between the target and a quarter above it."""
    return params["visibility"], params["visibility"] * 5 // 4


def label(visibility: int, clutter: int) -> str:
    ease = visibility * 50 // (50 + clutter)
    return next(name for least, name in EASE if ease >= least)
