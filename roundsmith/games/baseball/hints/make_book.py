"""Makes the coach's stored strategy. `python -m roundsmith.games.baseball.hints.make_book` prints book.py.

It is a branch and bound over the most promising guesses at each position, in whole numbers only. An estimate from the
sizes of a guess's parts often misses the best guess, so a rough search ranks dozens and a careful one tries the best.
Nothing that makes or hints a round imports this module, so it may use numpy.
"""

import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from roundsmith.games.baseball.codes import CODES, GUESSES, SCORES, WIN, Score
from roundsmith.games.baseball.hints.coach import estimate, path

Group = tuple[int, ...]  # The codes that fit so far, by their positions in CODES.
Plan = tuple[int, int]  # The guesses that a group takes in all, and the one to make now.

HOPELESS = 1_000_000
OUTCOMES = len(SCORES)
WON = SCORES.index(WIN)
LARGEST_GROUP = 1440  # After the first guess.
SMALL, LARGE = 50, 400  # Sizes of group.
HEAD = '''"""The coach's strategy, written by make_book.py: the scores so far, a colon, and the guess to make.

Positions with one or two codes left are not listed.
"""
'''


class Option(NamedTuple):
    guess: int
    bound: int  # The fewest guesses that the group could take after it.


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
        self.plans: dict[tuple[Group, int, bool], Plan] = {}

    def split(self, group: Sequence[int], guess: int) -> dict[int, Group]:
        parts: dict[int, list[int]] = {}
        row = self.rows[guess]
        for code in group:
            parts.setdefault(row[code], []).append(code)
        return {outcome: tuple(codes) for outcome, codes in parts.items() if outcome != WON}

    def plan(self, group: Group, left: int, careful: bool) -> Plan:
        if len(group) <= 2 or left < 2:
            return least(len(group)) if len(group) <= left else HOPELESS, group[0]
        if len(group) <= OUTCOMES + 1:
            # A code that tells all the others apart cannot be beaten, nor, failing that, one that leaves one pair.
            parts = [len({self.rows[guess][code] for code in group}) for guess in group]
            if (pairs := len(group) - max(parts)) <= min(left - 2, 1):
                return 2 * len(group) - 1 + pairs, group[parts.index(max(parts))]
        if (group, left, careful) not in self.plans:
            self.plans[group, left, careful] = self._searched(group, left, careful)
        return self.plans[group, left, careful]

    def _searched(self, group: Group, left: int, careful: bool) -> Plan:
        if len(group) <= SMALL:
            options = self._promising(group, 160 if careful else 12)
        elif careful:
            ranked, kept = (4, 2) if len(group) > LARGE else (96, 8)
            options = self._promising(group, ranked)
            options = sorted(options, key=lambda option: self._total(group, left, False, option, HOPELESS))[:kept]
        else:
            options = self._promising(group, 3)
        best = HOPELESS, group[0]
        for option in options:
            if (total := self._total(group, left, careful, option, best[0])) < best[0]:
                best = total, option.guess
        return best

    def _total(self, group: Group, left: int, careful: bool, option: Option, to_beat: int) -> int:
        """The guesses taken in all after this one, or a lower bound once that is no better than `to_beat`."""
        total = option.bound
        if total < to_beat:
            for part in sorted(self.split(group, option.guess).values(), key=len, reverse=True):
                total += self.plan(part, left - 1, careful)[0] - least(len(part))
                if total >= to_beat:
                    break
        return total

    def _promising(self, group: Group, most: int) -> list[Option]:
        """The guesses with the best estimates, one for each way to split the group."""
        scores = self.table[list(group)]
        sizes = np.bincount((scores + self.offsets).ravel(), minlength=len(CODES) * OUTCOMES).reshape(-1, OUTCOMES)
        sizes[:, WON] = 0
        estimates = self.estimates[sizes].sum(axis=1)
        near = np.flatnonzero(estimates <= estimates.min() + 30 * (len(group) + 8))
        # Large groups that are split into the same sizes are nearly always mirror images.
        shapes = sizes if len(group) > 24 else scores.T
        guesses: dict[bytes, int] = {}
        for guess in near[np.argsort(estimates[near], kind="stable")].tolist():
            guesses.setdefault(shapes[guess].tobytes(), guess)
            if len(guesses) == most:
                break
        bounds = self.bounds[sizes[list(guesses.values())]].sum(axis=1) + len(group)
        return list(map(Option, guesses.values(), bounds.tolist()))

    def lines(self, group: Group, scores: Sequence[Score]) -> Iterator[str]:
        """The book from this position on. All first guesses are alike."""
        if len(group) > 2:
            guess = self.plan(group, GUESSES - len(scores), careful=True)[1] if scores else 0
            yield f"{path(scores)}:{CODES[guess]}"
            for outcome, part in sorted(self.split(group, guess).items()):
                yield from self.lines(part, [*scores, SCORES[outcome]])


def source() -> str:
    book = textwrap.fill(" ".join(Search().lines(tuple(range(len(CODES))), [])), 120)
    return f'{HEAD}\nBOOK = """\n{book}\n"""\n'


if __name__ == "__main__":
    print(source(), end="")
