"""Version 1 behind the generator interface."""

from collections.abc import Mapping
from typing import Any

from roundsmith.games.baseball.codes import CODES
from roundsmith.games.baseball.generators.v1.classic import classic_grade, classic_secret
from roundsmith.games.baseball.generators.v1.clues import band, make_clues
from roundsmith.games.baseball.generators.v1.validate import validate
from roundsmith.games.funnel import Funnel
from roundsmith.games.game import Entry
from roundsmith.games.generator import Band, Generator
from roundsmith.games.spec import Params, Slot, Spec


class Version1(Generator):
    def params(self, stage: Mapping[str, Any], slot: Slot) -> Params:
        mode = stage["modes"][(slot.round - 1) % len(stage["modes"])]
        params = {"mode": mode}
        if mode == "deduce":
            params |= {"min_tier": stage["min_tier"], "max_tier": stage["max_tier"]}
            if "deductions" in stage:
                params |= {"deductions": slot.aim(stage["deductions"]), "tolerance": stage["tolerance"]}
        return params

    def make(self, spec: Spec, funnel: Funnel) -> Entry:
        entry = {"round": spec.round, "mode": spec.params["mode"]}
        if entry["mode"] == "classic":
            with funnel.stage("coach"):
                secret = classic_secret(spec.seed, spec.round)
                return entry | {"secret": secret, **classic_grade(secret)}
        rng = spec.rng()
        secret = rng.pick(CODES)
        clues, grade = make_clues(secret, spec.params, rng, funnel)
        rows = [clue.to_json() for clue in clues]
        return entry | {"secret": secret, "clues": rows, **grade._asdict(), "label": grade.label}

    def validate(self, entry: Entry, spec: Spec) -> None:
        validate(entry, spec)

    def band(self, params: Params) -> Band | None:
        return band(params)

    def why_no_reroll(self, params: Params) -> str | None:
        return "Classic rounds take their secrets in turn from one list." if params["mode"] == "classic" else None
