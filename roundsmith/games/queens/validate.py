"""The gate for a Queens round of any generator: a sound board, played through by checked hints."""

from collections.abc import Sequence
from itertools import pairwise

from roundsmith.errors import Invalid
from roundsmith.games.game import Entry
from roundsmith.games.queens.hints.order import steps_to_teach
from roundsmith.games.queens.proof import Proof, Unproved
from roundsmith.games.queens.solving.solver import grade
from roundsmith.games.queens.tiers import CHAIN
from roundsmith.games.regions.cells import Cells, cells_at
from roundsmith.games.regions.validate import check_connected, check_layout, check_stated, check_within
from roundsmith.games.spec import Params


def check_board(entry: Entry, size: int) -> None:
    """Checks `size`, `regions`, `solution`, `tier` and `deductions`. Any other key is its generator's to check."""
    rows = entry["regions"]
    check_layout(rows, entry["size"], size)
    proof = Proof(rows)
    check_connected(proof)
    solution = _checked_solution(rows, entry["solution"])
    graded = grade(rows)
    _play(rows, proof, solution, graded.tier if graded.solved else CHAIN)
    if graded.solution != entry["solution"]:
        raise Invalid("grade", "the grader does not reach the solution that the hints reach")
    check_stated(entry, {"tier": graded.tier, "deductions": graded.deductions})


def check_bounds(entry: Entry, params: Params) -> None:
    """Checks the bounds that the params put on the tier, the deductions and the regions' sizes."""
    check_within("its tier", entry["tier"], params["min_tier"], params["max_tier"])
    if "deductions" in params:
        check_within("its number of deductions", entry["deductions"], *params["deductions"])
    letters = "".join(entry["regions"])
    least, most = params["min_region"], params.get("max_region", len(letters))
    for letter in sorted(set(letters)):
        check_within(f"the size of region {letter}", letters.count(letter), least, most)


def _checked_solution(rows: Sequence[str], columns: Sequence[int]) -> Cells:
    size = len(rows)
    if sorted(columns) != list(range(size)):
        raise Invalid("solution", "it does not put one tiger in each row and each column")
    if len({row[column] for row, column in zip(rows, columns, strict=True)}) != size:
        raise Invalid("solution", "two of its tigers share a region")
    if any(abs(upper - lower) == 1 for upper, lower in pairwise(columns)):
        raise Invalid("solution", "two of its tigers touch")
    return cells_at(enumerate(columns), size)


def _play(rows: Sequence[str], proof: Proof, solution: Cells, top_tier: int) -> None:
    """Neither the hints nor the checker are told the solution."""
    number = 0
    for number, step in enumerate(steps_to_teach(rows, top_tier), 1):
        try:
            proof.accept(step)
        except Unproved as fault:
            raise Invalid(f"hint {number} ({step.technique})", f"the proof checker rejects it: {fault}") from None
        if step.place & ~solution or step.cross & solution:
            raise Invalid(f"hint {number} ({step.technique})", "its marks go against the stored solution")
    if proof.tigers != solution:
        raise Invalid(
            f"hint {number + 1} (reveal)",
            f"no technique applies with {proof.tigers.bit_count()} of {proof.size} tigers placed, "
            "so the board has several solutions or needs a guess",
        )
