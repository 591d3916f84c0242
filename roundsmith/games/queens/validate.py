"""The gate for a Queens round: a sound board, played through by checked hints, that is what its recipe asked for."""

from collections.abc import Sequence
from itertools import pairwise
from string import ascii_uppercase

from roundsmith.errors import Invalid
from roundsmith.games.game import Entry
from roundsmith.games.queens import logic
from roundsmith.games.queens.labels import label
from roundsmith.games.queens.proof import Proof, Unproved
from roundsmith.games.queens.steps import Cells, cells_at
from roundsmith.games.queens.tutor import lessons
from roundsmith.games.spec import Params, Spec


def validate(entry: Entry, spec: Spec) -> None:
    rows = entry["regions"]
    _check_layout(rows, entry["size"], spec.params["size"])
    proof = Proof(rows)
    _check_connected(proof)
    solution = _checked_solution(rows, entry["solution"])
    grade = logic.grade(rows)
    _play(rows, proof, solution, grade.tier if grade.solved else logic.HARDEST_TIER)
    _check_grade(entry, grade)
    _check_target(entry, proof, spec.params)


def _check_layout(rows: Sequence[str], size: int, wanted: int) -> None:
    if size != wanted:
        raise Invalid("board", f"its size is {size}, and the recipe asks for {wanted}")
    if len(rows) != size or any(len(row) != size for row in rows):
        raise Invalid("board", f"it does not have {size} rows of {size} cells")
    letters = ascii_uppercase[:size]
    if "".join(dict.fromkeys("".join(rows))) != letters:
        raise Invalid("board", f"its regions are not lettered A to {letters[-1]} in reading order")


def _check_connected(proof: Proof) -> None:
    size = proof.size
    first_column, last_column = proof.units[size], proof.units[2 * size - 1]
    for letter, region in proof.regions.items():
        reached, grown = 0, region & -region
        while grown != reached:
            reached = grown
            sideways = (reached & ~last_column) << 1 | (reached & ~first_column) >> 1
            grown = (reached | sideways | reached << size | reached >> size) & region
        if reached != region:
            raise Invalid("board", f"region {letter} is in pieces")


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
    for number, step in enumerate(lessons(rows, top_tier), 1):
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


def _check_grade(entry: Entry, grade: logic.Grade) -> None:
    if grade.solution != entry["solution"]:
        raise Invalid("grade", "the grader does not reach the solution that the hints reach")
    fresh = {"tier": grade.tier, "deductions": grade.deductions, "label": label(grade.tier, grade.deductions)}
    for key, value in fresh.items():
        if entry[key] != value:
            raise Invalid("grade", f"it states {key} {entry[key]}, and grading gives {value}")


def _check_target(entry: Entry, proof: Proof, params: Params) -> None:
    bounds = [("its tier", entry["tier"], params["min_tier"], params["max_tier"])]
    if "deductions" in params:
        fewest, most = params["deductions"]
        bounds.append(("its number of deductions", entry["deductions"], fewest, most))
    least, most = params["min_region"], params.get("max_region", proof.size**2)
    bounds += [(f"the size of region {name}", cells.bit_count(), least, most) for name, cells in proof.regions.items()]
    for name, value, low, high in bounds:
        if not low <= value <= high:
            raise Invalid("target", f"{name} is {value}, and the recipe asks for {low} to {high}")
