"""Runs `grade` and `hint --all` on boards that people designed, and compares with what is known of them.

    python .ci/community.py community.jsonl

Each line holds `id`, `regions`, `solutions`, `solution`, `connected` and `tier` (null where tier 8 is not enough).
"""

import json
import subprocess
import sys
from pathlib import Path


def run(*arguments):
    command = [sys.executable, "-m", "roundsmith", *arguments, "--json"]
    output = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def obeys_rules(rows, solution):
    touching = any(abs(solution[row] - solution[row - 1]) < 2 for row in range(1, len(rows)))
    regions = {rows[row][column] for row, column in enumerate(solution)}
    return sorted(solution) == list(range(len(rows))) and len(regions) == len(rows) and not touching


def misses(board, grade, steps):
    unique = board["solutions"] == 1
    stated = {key: board[key] for key in ("id", "solutions", "solution", "connected")}
    stated |= {"solvable": unique, "tier": (board["tier"] or 9) if unique else None}
    yield from (f"{key} is {grade[key]}, not {value}" for key, value in stated.items() if grade[key] != value)
    if any(step["technique"] == "reveal" for step in steps):
        yield "a hint reveals a tiger"
    solutions = [board["solution"]] if unique else grade.get("examples", [])
    tigers = {cell for solution in solutions for cell in enumerate(solution)}
    if tigers & {tuple(cell) for step in steps for cell in step["cross"]}:
        yield "a hint crosses a solution's cell"
    if unique and {tuple(cell) for step in steps for cell in step["place"]} != tigers:
        yield "the hints do not reach the solution"
    if not unique and len({tuple(found) for found in solutions if obeys_rules(board["regions"], found)}) != 2:
        yield "two true solutions are not shown"


def main(path):
    boards = [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]
    answers = zip(boards, run("grade", path), run("hint", path, "--all"), strict=True)
    found = [f"{board['id']}: {miss}" for board, grade, hint in answers for miss in misses(board, grade, hint["steps"])]
    print(*found, f"{len(boards)} boards, {len(found)} misses", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
