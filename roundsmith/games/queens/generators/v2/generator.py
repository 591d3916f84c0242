"""Generator 2's defaults, its rounds, and what they must state."""

from collections.abc import Mapping, Sequence
from typing import Any

from roundsmith.errors import Invalid
from roundsmith.games.funnel import Funnel
from roundsmith.games.generator import Band, Generator
from roundsmith.games.queens.generators.params import graded_params
from roundsmith.games.queens.generators.v2.labels import label
from roundsmith.games.queens.generators.v2.motifs import drawing_of, outline
from roundsmith.games.queens.generators.v2.reach import needs_lone_cell
from roundsmith.games.queens.generators.v2.search import find_board
from roundsmith.games.queens.generators.v2.styles import STYLES
from roundsmith.games.queens.solving.solver import grade
from roundsmith.games.queens.tiers import EXCLUSION
from roundsmith.games.queens.timing import seconds_to_reach
from roundsmith.games.queens.validate import check_board, check_bounds
from roundsmith.games.regions.cells import each
from roundsmith.games.regions.shapes import regions_of
from roundsmith.games.regions.validate import check_stated, check_within
from roundsmith.games.spec import Entry, Params, Slot, Spec

GIVEN_STYLE = "drawn"
MILLION = 1_000_000


class Version2(Generator):
    def params(self, stage: Mapping[str, Any], slot: Slot) -> Params:
        params = graded_params(stage, slot, usual_top_tier=EXCLUSION)
        styles = stage.get("style", list(STYLES))
        params["style"] = styles if isinstance(styles, str) else styles[(slot.round - 1) % len(styles)]
        if "seconds" in stage:
            target = slot.aim(stage["seconds"])
            margin = target * round(stage["within"] * MILLION) // MILLION
            params["seconds"] = [target - margin, target + margin]
            if "min_region" not in stage and needs_lone_cell(params["size"], params["min_tier"], target):
                params["min_region"] = 1
        if "motif" in stage:
            params["motif"] = drawing_of(stage["motif"])
        return params

    def make(self, spec: Spec, funnel: Funnel) -> Entry:
        search = find_board(spec.params, spec.rng(), funnel)
        rows, size = search.rows(), spec.params["size"]
        solution = [cell % size for cell in each(search.tigers())]
        entry = _entry(spec, rows, solution, search.solves.tier, search.solves.deductions, search.goal.seconds)
        entry["style"] = spec.params["style"]
        if "motif" in spec.params:
            entry["motif"] = "".join(rows)[each(search.motif())[0]]
        return entry

    def given(self, rows: Sequence[str], spec: Spec) -> Entry:
        graded = grade(rows)
        assert graded.solution is not None
        timed = seconds_to_reach(rows, graded.solution)
        entry = _entry(spec, list(rows), graded.solution, graded.tier, graded.deductions, timed)
        return entry | {"style": GIVEN_STYLE} | ({"motif": spec.params["motif"]} if "motif" in spec.params else {})

    def validate(self, entry: Entry, spec: Spec) -> None:
        params = spec.params
        check_board(entry, params["size"])
        timed = seconds_to_reach(entry["regions"], entry["solution"])
        check_stated(entry, {"seconds": timed, "label": label(timed)})
        check_bounds(entry, params)
        if "seconds" in params:
            check_within("its number of seconds", timed, *params["seconds"])
        if entry.get("style") != params["style"]:
            raise Invalid("target", f"its style is {entry.get('style')}, and the recipe asks for {params['style']}")
        _check_motif(entry, params.get("motif"))

    def band(self, params: Params) -> Band | None:
        return _band(params, "deductions")

    def seconds_band(self, params: Params) -> Band | None:
        return _band(params, "seconds")


def _band(params: Params, key: str) -> Band | None:
    return (params[key][0], params[key][1]) if key in params else None


def _entry(spec: Spec, rows: list[str], solution: list[int], tier: int, deductions: int, timed: int) -> Entry:
    entry = {"round": spec.round, "size": len(rows), "regions": rows, "solution": solution, "tier": tier}
    return entry | {"deductions": deductions, "label": label(timed), "seconds": timed}


def _check_motif(entry: Entry, wanted: list[str] | None) -> None:
    letter = entry.get("motif")
    if letter is None and wanted is None:
        return
    if letter is None or wanted is None:
        raise Invalid(
            "target", f"it has {'a' if letter else 'no'} motif, and the recipe asks for {'none' if letter else 'one'}"
        )
    cells = regions_of(entry["regions"]).get(letter)
    if not cells or outline(cells) != wanted:
        raise Invalid("target", f"region {letter} does not have the motif's shape")
