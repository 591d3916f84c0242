"""Number baseball behind the game interface."""

from collections.abc import Iterator
from types import MappingProxyType

from roundsmith.games.baseball import hints
from roundsmith.games.baseball.codes import rows_from
from roundsmith.games.baseball.drawing.picture import picture
from roundsmith.games.baseball.drawing.scene import scene_of
from roundsmith.games.baseball.drawing.sketch import sketch
from roundsmith.games.baseball.explain import explain
from roundsmith.games.baseball.generators.v1.generator import Version1
from roundsmith.games.baseball.play import check_play
from roundsmith.games.baseball.reading.history import looks_like_history
from roundsmith.games.game import Answer, Entry, Game, Hint, Json, Language, Measures, Question, View
from roundsmith.games.messages import speaker


class Baseball(Game):
    name = "baseball"
    title = "Number baseball"
    generators = MappingProxyType({1: Version1()})
    scale = "deductions or guesses"

    def measures(self, entry: Entry) -> Measures:
        if entry["mode"] == "classic":
            return Measures(entry["label"], entry["guesses"])
        return Measures(entry["label"], entry["deductions"], tier=entry["tier"])

    def identity(self, entry: Entry) -> str | None:
        return None if entry["mode"] == "classic" else ", ".join(map(str, sorted(rows_from(entry["clues"]))))

    def trail(self, entry: Entry, language: Language) -> list[Hint]:
        say = speaker(self.name, language)
        if entry["mode"] == "classic":
            return list(hints.coach_trail(entry["secret"], say))
        return list(hints.step_trail(rows_from(entry["clues"]), say))

    def hint(self, entry: Entry, play: Json, language: Language) -> Hint:
        check_play(play)
        say = speaker(self.name, language)
        if entry["mode"] == "deduce":
            return hints.deduce_hint(entry, play, say)
        history = rows_from(play.get("history", ()))
        if ending := hints.game_over(history, say):
            return ending
        if play.get("ask") == "coach":
            return hints.coach_hint(history, say)
        return hints.digits_hint(history, play.get("out", ()), say)

    def sketch(self, entry: Entry, view: View) -> str:
        return sketch(scene_of(entry, self.trail(entry, view.language), view))

    def pictures(self, entry: Entry, view: View) -> dict[str, str]:
        return {"board": picture(scene_of(entry, self.trail(entry, view.language), view))}

    def recognises(self, text: str) -> bool:
        return looks_like_history(text)

    def explain(self, question: Question) -> Iterator[Answer]:
        yield explain(question)


GAME = Baseball()
