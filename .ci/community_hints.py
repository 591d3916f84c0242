"""Finish every unique board of a JSON Lines file by hints, and check each hint's JSON with a fresh proof.

Usage: python .ci/community_hints.py BOARDS.jsonl
"""

import json
import sys
import time
from collections import Counter
from pathlib import Path

from roundsmith.games.queens.hints import trail
from roundsmith.games.queens.proof import proved_solution
from roundsmith.games.queens.solving.assess import assess


def faults(board: dict, used: Counter) -> list[str]:
    rows = board["regions"]
    hints, grade = trail(rows), assess(rows)
    used.update(hint["technique"] for hint in hints)
    unique = board["solutions"] == 1
    checks = {
        "the solution count differs": grade.solutions == board["solutions"],
        "the tier differs": grade.tier == ((board["tier"] or 9) if unique else None),
        "the hints do not prove the stated solution": proved_solution(rows, hints) == board["solution"],
        "a hint is above the board's tier": all(hint["tier"] <= (grade.tier or 8) for hint in hints),
        "a hint below tier 9 has over four cards": all(len(hint["cards"]) <= 4 or hint["tier"] == 9 for hint in hints),
    }
    return [f"{board['id']}: {fault}" for fault, holds in checks.items() if not holds]


def main(path: str) -> int:
    boards = [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]
    used: Counter = Counter()
    start = time.process_time()
    found = [fault for board in boards for fault in faults(board, used)]
    print(*found, sep="\n", end="\n" * bool(found))
    print(f"{len(boards)} boards, {len(found)} faults, {time.process_time() - start:.1f} s of CPU: {dict(used)}")
    return 1 if found or not boards else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
