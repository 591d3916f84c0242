"""Number baseball behind the game interface."""

from collections.abc import Iterator, Mapping
from typing import Any

from roundsmith.games.baseball import generate, hints
from roundsmith.games.baseball.codes import CODES, rows_from
from roundsmith.games.baseball.explain import explain
from roundsmith.games.baseball.grade import classic_label
from roundsmith.games.baseball.history import looks_like_history
from roundsmith.games.baseball.picture import picture
from roundsmith.games.baseball.scene import scene_of
from roundsmith.games.baseball.sketch import sketch
from roundsmith.games.baseball.validate import validate
from roundsmith.games.funnel import Funnel
from roundsmith.games.game import Answer, Entry, Game, Hint, Json, Language, Measures, Question, View
from roundsmith.games.spec import Params, Slot, Spec


class Baseball(Game):
    name = "baseball"
    title = "Number baseball"
    scale = "deductions or guesses"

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
                secret = generate.classic_secret(spec.seed, spec.round)
                guesses = len(list(hints.coach_trail(secret, "en")))
            return entry | {"secret": secret, "guesses": guesses, "label": classic_label(guesses)}
        rng = spec.rng()
        secret = rng.pick(CODES)
        clues, grade = generate.make_clues(secret, spec.params, rng, funnel)
        rows = [clue.to_json() for clue in clues]
        return entry | {"secret": secret, "clues": rows, **grade._asdict(), "label": grade.label}

    def validate(self, entry: Entry, spec: Spec) -> None:
        validate(entry, spec)

    def measures(self, entry: Entry) -> Measures:
        if entry["mode"] == "classic":
            return Measures(entry["label"], entry["guesses"])
        return Measures(entry["label"], entry["deductions"], tier=entry["tier"])

    def identity(self, entry: Entry) -> str | None:
        return None if entry["mode"] == "classic" else ", ".join(map(str, sorted(rows_from(entry["clues"]))))

    def trail(self, entry: Entry, language: Language) -> list[Hint]:
        if entry["mode"] == "classic":
            return list(hints.coach_trail(entry["secret"], language))
        return list(hints.step_trail(rows_from(entry["clues"]), language))

    def hint(self, entry: Entry, play: Json, language: Language) -> Hint:
        if entry["mode"] == "deduce":
            return hints.deduce_hint(entry, play, language)
        history = rows_from(play.get("history", ()))
        if ending := hints.game_over(history, language):
            return ending
        if play.get("ask") == "coach":
            return hints.coach_hint(history, language)
        return hints.digits_hint(history, play.get("out", ()), language)

    def sketch(self, entry: Entry, view: View) -> str:
        return sketch(scene_of(entry, self.trail(entry, view.language), view))

    def pictures(self, entry: Entry, view: View) -> dict[str, str]:
        return {"board": picture(scene_of(entry, self.trail(entry, view.language), view))}

    def band(self, params: Params) -> tuple[int, int] | None:
        return generate.band(params)

    def can_reroll(self, params: Params) -> bool:
        return bool(params["mode"] == "deduce")

    def recognises(self, text: str) -> bool:
        return looks_like_history(text)

    def explain(self, question: Question) -> Iterator[Answer]:
        yield explain(question)


GAME = Baseball()
