"""`python -m roundsmith.games.spot.generators.v1.tabulate` prints distances.py."""

from textwrap import wrap

import numpy as np

from roundsmith.games.spot.palette import THEMES, Theme
from roundsmith.games.spot.sight import distance, seen

HEAD = '''"""CIEDE2000 between palette colours. Written by tabulate.py; do not edit.

A text for each theme. Colours a > b have four digits from 4 * (a * (a - 1) / 2 + b), for normal, protan, deutan and
tritan sight. A digit is the distance in base 36, rounded down; Z is 35 or more.
"""
'''


def table(theme: Theme) -> str:
    lab = seen(np.frombuffer(bytes.fromhex("".join(theme.colours)), np.uint8).reshape(-1, 3))
    later, earlier = np.tril_indices(len(theme.colours), -1)
    distances = distance(lab[:, later], lab[:, earlier]).T.clip(0, 35).astype(int)
    return "".join(np.base_repr(value, 36) for value in distances.flat)


def source() -> str:
    texts = ("\n".join(f'    "{line}"' for line in wrap(table(theme), 112)) for theme in THEMES)
    body = "".join(f"    # {theme.name}\n{text},\n" for theme, text in zip(THEMES, texts, strict=True))
    return f"{HEAD}\nDISTANCES = (\n{body})\n"


if __name__ == "__main__":
    print(source(), end="")
