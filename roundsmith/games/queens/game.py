"""Queens, behind the game interface."""

from collections.abc import Iterator
from types import MappingProxyType

from roundsmith.games.game import Answer, Entry, Game, Hint, Json, Language, Measures, Question, View
from roundsmith.games.queens import hints, timing
from roundsmith.games.queens.answers.hint import explain
from roundsmith.games.queens.generators.v1.generator import Version1
from roundsmith.games.regions import puzzlink
from roundsmith.games.regions.drawing.palette import region_colours
from roundsmith.games.regions.drawing.rounds import round_scene
from roundsmith.games.regions.drawing.svg import as_svg
from roundsmith.games.regions.drawing.terminal import as_text
from roundsmith.games.regions.reading import boardfile
from roundsmith.games.regions.symmetry import canonical


class Queens(Game):
    name = "queens"
    title = "Queens"
    generators = MappingProxyType({1: Version1()})

    def measures(self, entry: Entry) -> Measures:
        return Measures(entry["label"], entry["deductions"], entry["size"], entry["tier"], entry.get("seconds"))

    def seconds(self, entry: Entry) -> int | None:
        return entry.get("seconds") or timing.seconds(entry["regions"])

    def identity(self, entry: Entry) -> str:
        return canonical(entry["regions"])

    def trail(self, entry: Entry, language: Language) -> list[Hint]:
        return hints.trail(entry["regions"], language)

    def hint(self, entry: Entry, play: Json, language: Language) -> Hint:
        return hints.next_hint(entry["regions"], play, language)

    def sketch(self, entry: Entry, view: View) -> str:
        return as_text(round_scene(self, entry, view))

    def pictures(self, entry: Entry, view: View) -> dict[str, str]:
        return {"board": as_svg(round_scene(self, entry, view))}

    def art(self, entry: Entry) -> list[str]:
        return region_colours(entry["regions"])

    def kit_data(self, entry: Entry) -> Json:
        return hints.data_for_kit(entry["regions"])

    def link(self, entry: Entry) -> str:
        return puzzlink.address(entry["regions"])

    def recognises(self, text: str) -> bool:
        return boardfile.recognises(text)

    def explain(self, question: Question) -> Iterator[Answer]:
        return explain(question)


GAME = Queens()
