"""Finish every Star Battle board of a JSON Lines file by hints, and check each hint's JSON with a fresh proof.

Usage: python .ci/star_boards.py BOARDS.jsonl
"""

import json
import sys
from collections import Counter
from pathlib import Path
from time import process_time

from roundsmith.games.starbattle.hints import trail
from roundsmith.games.starbattle.proof import proved_solution
from roundsmith.games.starbattle.solving.assess import assess


def check(board: dict, used: Counter) -> list[str]:
    rows, stars, published = board["regions"], board["stars"], board["solution"]
    found, hints = assess(rows, stars), trail(rows, stars)
    used.update(hint["technique"] for hint in hints)
    if any(hint["technique"] == "reveal" for hint in hints):
        return ["a hint reveals a star"]
    faults = []
    if (found.solutions, found.found) != (1, (published,)):
        faults.append("grading does not give the published solution alone")
    if proved_solution(rows, stars, hints) != published:
        faults.append("the hints do not prove the published solution")
    if max(hint["tier"] for hint in hints) != found.tier:
        faults.append("the hardest hint is not of the board's tier")
    if max(len(hint["cards"]) for hint in hints) > 4:
        faults.append("a hint has over four cards")
    return faults


if __name__ == "__main__":
    boards = list(map(json.loads, Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()))
    techniques: Counter = Counter()
    faults = [f"{board['name']}: {fault}" for board in boards for fault in check(board, techniques)]
    print(*faults, f"{len(boards)} boards, {len(faults)} faults, {process_time():.1f} s: {dict(techniques)}", sep="\n")
    sys.exit(bool(faults or not boards))
