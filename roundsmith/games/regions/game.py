"""What every game on a board of regions does in the same way."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any

from roundsmith.errors import BadInput, Invalid
from roundsmith.games.funnel import Funnel
from roundsmith.games.game import Answer, Entry, Game, Hint, Json, Language, Measures, Question, View
from roundsmith.games.kernel import NARROW
from roundsmith.games.regions import puzzlink
from roundsmith.games.regions.assessment import Assessment
from roundsmith.games.regions.drawing.palette import region_colours
from roundsmith.games.regions.drawing.rounds import round_scene
from roundsmith.games.regions.drawing.svg import as_svg
from roundsmith.games.regions.drawing.terminal import as_text
from roundsmith.games.regions.shapes import Rows, in_pieces
from roundsmith.games.regions.symmetry import canonical, in_reading_order
from roundsmith.games.regions.validate import check_stated
from roundsmith.games.spec import Spec


class RegionGame(Game):
    """`stars` is how many pieces each unit holds. A round that does not state it has one."""

    piece: str  # What a player places, in English. With an s, it is the key for them in a play.
    smallest: int  # The size of the smallest round.
    top_tier: int  # The hardest that a round may need.
    search_budget: int  # Positions that `assess` may spend on counting solutions.

    @abstractmethod
    def assess(self, rows: Rows, stars: int) -> Assessment:
        """Of anyone's board, with its label."""

    @abstractmethod
    def trail_from(self, rows: Rows, stars: int, play: Json, language: Language) -> list[Hint]: ...

    @abstractmethod
    def next_hint(self, rows: Rows, stars: int, play: Json, language: Language) -> Hint: ...

    @abstractmethod
    def check_board(self, entry: Entry) -> None:
        """The gate that a round of any generator passes: it is sound, and checked hints finish it."""

    def seconds_of(self, rows: Rows) -> int | None:
        return None

    def seconds(self, entry: Entry) -> int | None:
        return entry.get("seconds") or self.seconds_of(entry["regions"])

    def measures(self, entry: Entry) -> Measures:
        return Measures(entry["label"], entry["deductions"], entry["size"], entry["tier"], entry.get("seconds"))

    def identity(self, entry: Entry) -> str:
        return canonical(entry["regions"])

    def trail(self, entry: Entry, language: Language) -> list[Hint]:
        return self.trail_from(entry["regions"], entry.get("stars", 1), {}, language)

    def hint(self, entry: Entry, play: Json, language: Language) -> Hint:
        return self.next_hint(entry["regions"], entry.get("stars", 1), play, language)

    def sketch(self, entry: Entry, view: View) -> str:
        return as_text(round_scene(self, entry, view))

    def pictures(self, entry: Entry, view: View) -> dict[str, str]:
        return {"board": as_svg(round_scene(self, entry, view))}

    def art(self, entry: Entry) -> list[str]:
        return region_colours(entry["regions"])

    def link(self, entry: Entry) -> str:
        return puzzlink.address(entry["regions"], entry.get("stars", 1))

    def recognises(self, text: str) -> bool:
        from roundsmith.games.regions.reading.boardfile import recognises

        return recognises(text)

    def explain(self, question: Question) -> Iterator[Answer]:
        from roundsmith.games.regions.answers.hint import explain

        return explain(question)

    # Boards that a recipe gives.

    def make(self, spec: Spec, funnel: Funnel) -> Entry:
        if "board" not in spec.params:
            return super().make(spec, funnel)
        entry = self.generators[spec.generator].given(spec.params["board"].split(), spec)
        return entry | {key: spec.params[key] for key in entry.keys() & spec.params.keys()}

    def validate(self, entry: Entry, spec: Spec) -> None:
        if "board" not in spec.params:
            return super().validate(entry, spec)
        if entry["regions"] != spec.params["board"].split():
            raise Invalid("board", "it is not the board that the recipe gives")
        self.check_board(entry)
        given = self.make(spec, Funnel())
        check_stated(entry, dict.fromkeys(entry.keys() - {"date"}) | given)

    def write_board(self, entry: Entry) -> tuple[str, Json]:
        return " ".join(entry["regions"]), {key: entry[key] for key in self.board_keys if key in entry}

    def read_board(self, text: str, keys: Mapping[str, Any]) -> tuple[str, Json]:
        from roundsmith.games.regions.reading.boardfile import read_board

        board = read_board(text)
        rows, stated = in_reading_order(board.grid.rows), {"stars": board.stars} if board.stars else {}
        stars = (self.rules(keys) | stated).get("stars", 1)
        if (stars == 1) == ("stars" in self.board_keys):
            raise BadInput(f"it is a {stars}-star board, which is not {self.title}.")
        self._require_fit(rows, stars)
        return " ".join(rows), stated if "stars" in self.board_keys else {}

    def _require_fit(self, rows: Rows, stars: int) -> None:
        size, line = len(rows), " ".join(rows)
        if not self.smallest <= size <= NARROW:
            raise BadInput(f"it is {size}x{size}, and a round is {self.smallest}x{self.smallest} to {NARROW}x{NARROW}.")
        if broken := in_pieces(rows):
            raise BadInput(f"its region {broken[0]}, lettering in reading order, is in pieces. Join them.")
        found = self.assess(rows, stars)
        if found.tier is None or found.tier > self.top_tier:
            faults: dict[int | None, str] = {0: "has no solution", 2: "has more than one solution"}
            fault = faults.get(found.solutions, f"needs a technique above tier {self.top_tier}")
            repair = f"`echo {line} | roundsmith repair - --max-tier {self.top_tier}` moves a few cells to fix that."
            raise BadInput(f"it {fault}. {repair if stars == 1 else 'Redraw it: `roundsmith grade` shows why.'}")
