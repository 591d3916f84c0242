"""Makes the coach's stored strategy. `python -m roundsmith.games.baseball.bookmaker` prints book.py.

It is a branch and bound over the most promising guesses at each position, in whole numbers only.
Nothing that makes or hints a round imports this module, so it may use numpy.
"""

import textwrap
from collections.abc import Iterator, Sequence

import numpy as np

from roundsmith.games.baseball.coach import estimate, path
from roundsmith.games.baseball.codes import CODES, GUESSES, SCORES, WIN, Score

Group = tuple[int, ...]  # The codes that fit so far, by their positions in CODES.
Plan = tuple[int, int]  # The guesses that a group takes in all, and the one to make now.

HOPELESS = 1_000_000
OUTCOMES = len(SCORES)
WON = SCORES.index(WIN)
LARGEST_GROUP = 1440  # After the first guess.
HEAD = '''"""The coach's strategy, written by bookmaker.py: the scores so far, a colon, and the guess to make.

Positions with one or two codes left are not listed. Classic rounds are measured by it, so it is part of the
generator's version.
"""
'''


def width(codes: int) -> int:
    """How many guesses are tried. The estimate ranks them well for large groups, and poorly for small ones."""
    return 16 if codes > 150 else 40 if codes > 50 else 160


def least(codes: int) -> int:
    """No strategy does better: one code is found by the first guess, 13 by the second and 169 by the third."""
    return sum(max(codes - found, 0) for found in (0, 1, OUTCOMES, 183))


class Search:
    def __init__(self) -> None:
        digits = np.array([list(map(int, code)) for code in CODES], dtype=np.uint8)
        self.table = np.zeros((len(CODES), len(CODES)), dtype=np.uint8)
        for mine, theirs in np.ndindex(4, 4):
            self.table += (digits[:, None, mine] == digits[None, :, theirs]) * np.uint8(5 if mine == theirs else 1)
        positions = np.zeros(25, dtype=np.uint8)
        positions[[5 * strikes + balls for strikes, balls in SCORES]] = range(OUTCOMES)
        self.table = positions[self.table]
        self.rows = [row.tobytes() for row in self.table]
        self.offsets = np.arange(len(CODES)) * OUTCOMES
        self.estimates = np.array([estimate(codes) for codes in range(LARGEST_GROUP + 1)])
        self.bounds = np.array([least(codes) for codes in range(LARGEST_GROUP + 1)])
        self.plans: dict[tuple[Group, int], Plan] = {}

    def split(self, group: Sequence[int], guess: int) -> dict[int, Group]:
        parts: dict[int, list[int]] = {}
        row = self.rows[guess]
        for code in group:
            parts.setdefault(row[code], []).append(code)
        return {outcome: tuple(codes) for outcome, codes in parts.items() if outcome != WON}

    def plan(self, group: Group, left: int) -> Plan:
        if len(group) <= 2 or left < 2:
            return least(len(group)) if len(group) <= left else HOPELESS, group[0]
        if len(group) <= OUTCOMES + 1:
            # A code that tells all the others apart cannot be beaten, nor, failing that, one that leaves one pair.
            parts = [len({self.rows[guess][code] for code in group}) for guess in group]
            if (pairs := len(group) - max(parts)) <= min(left - 2, 1):
                return 2 * len(group) - 1 + pairs, group[parts.index(max(parts))]
        if (group, left) not in self.plans:
            self.plans[group, left] = self._searched(group, left)
        return self.plans[group, left]

    def _searched(self, group: Group, left: int) -> Plan:
        best = HOPELESS, group[0]
        tried: set[bytes] = set()
        for guess, total, shape in self._promising(group):
            if total >= best[0] or shape in tried:
                continue
            if len(tried) == width(len(group)):
                break
            tried.add(shape)
            for part in sorted(self.split(group, guess).values(), key=len, reverse=True):
                total += self.plan(part, left - 1)[0] - least(len(part))
                if total >= best[0]:
                    break
            else:
                best = total, guess
        return best

    def _promising(self, group: Group) -> Iterator[tuple[int, int, bytes]]:
        """Guesses by their estimate, each with a bound on its total and a shape that equivalent guesses share."""
        scores = self.table[list(group)]
        sizes = np.bincount((scores + self.offsets).ravel(), minlength=len(CODES) * OUTCOMES).reshape(-1, OUTCOMES)
        sizes[:, WON] = 0
        estimates = self.estimates[sizes].sum(axis=1)
        near = np.flatnonzero(estimates <= estimates.min() + 30 * (len(group) + 8))
        near = near[np.argsort(estimates[near], kind="stable")]
        bounds = self.bounds[sizes[near]].sum(axis=1) + len(group)
        for guess, bound in zip(near.tolist(), bounds.tolist(), strict=True):
            yield guess, bound, (sizes[guess] if len(group) > 24 else scores[:, guess]).tobytes()

    def lines(self, group: Group, scores: Sequence[Score]) -> Iterator[str]:
        """The book from this position on. All first guesses are alike."""
        if len(group) > 2:
            guess = self.plan(group, GUESSES - len(scores))[1] if scores else 0
            yield f"{path(scores)}:{CODES[guess]}"
            for outcome, part in sorted(self.split(group, guess).items()):
                yield from self.lines(part, [*scores, SCORES[outcome]])


def source() -> str:
    book = textwrap.fill(" ".join(Search().lines(tuple(range(len(CODES))), [])), 120)
    return f'{HEAD}\nBOOK = """\n{book}\n"""\n'


if __name__ == "__main__":
    print(source(), end="")
