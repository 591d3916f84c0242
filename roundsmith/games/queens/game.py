"""Queens, behind the game interface."""

from collections.abc import Iterator, Mapping
from typing import Any

from roundsmith.games.funnel import Funnel
from roundsmith.games.game import Answer, Entry, Game, Hint, Json, Language, Measures, Question, View
from roundsmith.games.queens import drawing, hints, puzzlink
from roundsmith.games.queens.drawing.palette import region_colours
from roundsmith.games.queens.generate import generate
from roundsmith.games.queens.outside import boardfile, hinting
from roundsmith.games.queens.symmetry import canonical
from roundsmith.games.queens.validate import validate
from roundsmith.games.spec import Params, Slot, Spec

USUAL_TOP_TIER = 7
PLACING_TIERS = 2  # These make no deduction, so they can only start from a region of one cell.


class Queens(Game):
    name = "queens"
    title = "Queens"

    def params(self, stage: Mapping[str, Any], slot: Slot) -> Params:
        rare = stage.get("rare")
        params = {
            "size": rare["size"] if rare and slot.draws("rare", rare["share"]) else stage["size"],
            "min_tier": stage["min_tier"],
            "max_tier": stage.get("max_tier", max(USUAL_TOP_TIER, stage["min_tier"])),
        }
        if "deductions" in stage:
            target = slot.aim(stage["deductions"])
            params["deductions"] = [target, target + stage["tolerance"]]
            if target + stage["tolerance"] == 0:
                params["max_tier"] = min(params["max_tier"], PLACING_TIERS)
        params["min_region"] = stage.get("min_region", 1 if params["max_tier"] <= PLACING_TIERS else 2)
        if "max_region" in stage:
            params["max_region"] = stage["max_region"]
        return params

    def make(self, spec: Spec, funnel: Funnel) -> Entry:
        return generate(spec, funnel)

    def validate(self, entry: Entry, spec: Spec) -> None:
        validate(entry, spec)

    def measures(self, entry: Entry) -> Measures:
        return Measures(entry["label"], entry["deductions"], entry["size"], entry["tier"])

    def band(self, params: Params) -> tuple[int, int] | None:
        band = params.get("deductions")
        return (band[0], band[1]) if band else None

    def identity(self, entry: Entry) -> str:
        return canonical(entry["regions"])

    def trail(self, entry: Entry, language: Language) -> list[Hint]:
        return hints.trail(entry["regions"], language)

    def hint(self, entry: Entry, play: Json, language: Language) -> Hint:
        return hints.next_hint(entry["regions"], play, language)

    def sketch(self, entry: Entry, view: View) -> str:
        return drawing.sketch(entry, view)

    def pictures(self, entry: Entry, view: View) -> dict[str, str]:
        return drawing.pictures(entry, view)

    def art(self, entry: Entry) -> list[str]:
        return region_colours(entry["regions"])

    def link(self, entry: Entry) -> str:
        return puzzlink.address(entry["regions"])

    def recognises(self, text: str) -> bool:
        return boardfile.recognises(text)

    def explain(self, question: Question) -> Iterator[Answer]:
        return hinting.explain(question)


GAME = Queens()
