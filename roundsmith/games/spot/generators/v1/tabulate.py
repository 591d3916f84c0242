"""Prints distances.txt: CIEDE2000 between palette colours, a line for each theme.

Colours a > b have four digits from 4 * (a * (a - 1) / 2 + b), for normal, protan, deutan and tritan sight. A digit is
the distance in base 36, rounded down; Z is 35 or more.
"""

import numpy as np

from roundsmith.games.spot.palette import THEMES, Theme
from roundsmith.games.spot.sight import distance, seen


def table(theme: Theme) -> str:
    lab = seen(np.frombuffer(bytes.fromhex("".join(theme.colours)), np.uint8).reshape(-1, 3))
    later, earlier = np.tril_indices(len(theme.colours), -1)
    distances = distance(lab[:, later], lab[:, earlier]).T.clip(0, 35).astype(int)
    return "".join(np.base_repr(value, 36) for value in distances.flat)


if __name__ == "__main__":
    print(*map(table, THEMES), sep="\n")
