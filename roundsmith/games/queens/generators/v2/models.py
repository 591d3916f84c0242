"""What a stage of generator 2 may ask for. These defaults are hashed into its rounds."""

from difflib import get_close_matches
from functools import lru_cache
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, PlainValidator, model_validator

from roundsmith.errors import Unreachable
from roundsmith.games.funnel import Funnel
from roundsmith.games.models import target
from roundsmith.games.queens.generators.stage import GradedStage
from roundsmith.games.queens.generators.v2.motifs import INK, MOTIFS, PAPER, drawing_of, inked, placements
from roundsmith.games.queens.generators.v2.reach import REACH, reach_of
from roundsmith.games.queens.generators.v2.search import EFFORT, find_board
from roundsmith.games.queens.generators.v2.styles import STYLES
from roundsmith.games.queens.models import Tier
from roundsmith.games.queens.tiers import CHAIN, EXCLUSION
from roundsmith.games.regions.shapes import pieces
from roundsmith.games.rng import Rng

LONGEST_DRAWING = 64  # Rows or columns, with any blank margin.
ANY_BOARD = {"style": "organic", "min_tier": 1, "max_tier": EXCLUSION}


def _unknown(kind: str, name: object, known: list[str]) -> ValueError:
    close = get_close_matches(str(name), known, 1)
    return ValueError(
        f"there is no {kind} {name!r:.40}; "
        + (f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(known)}")
    )


def _a_share(within: float) -> float:
    if not 0 <= within < 1:
        raise ValueError("it is a share of the target, from 0 to below 1; write 0.1 for 10%")
    return within


def _known_styles(value: Any) -> Any:
    names = value if isinstance(value, list) else [value]
    if not names:
        raise ValueError(f"the list is empty; choose from {', '.join(STYLES)}")
    for name in names:
        if not isinstance(name, str) or name not in STYLES:
            raise _unknown("style", name, list(STYLES))
    return value


def _one_shape(value: Any) -> Any:
    if isinstance(value, str) and INK not in value:
        if value not in MOTIFS:
            raise _unknown("motif", value, list(MOTIFS))
        return value
    rows = value.split() if isinstance(value, str) else value
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        raise ValueError('give a built-in name, or rows such as [".#.", "###"]')
    if any(row in MOTIFS for row in rows):
        raise ValueError("a stage has one motif; give its name with no brackets, and another a stage of its own")
    if set("".join(rows)) - {INK, PAPER} or len({len(row) for row in rows}) > 1:
        raise ValueError(f'draw it in rows of one length, with "{INK}" for its cells and "{PAPER}" for the others')
    if any(max(len(rows), len(row)) > LONGEST_DRAWING for row in rows):
        raise ValueError("it is larger than any board")
    parts = len(pieces(inked(rows)))
    if not parts:
        raise ValueError(f'it has no cells; mark them with "{INK}"')
    if parts > 1:
        raise ValueError(f"it is in {parts} pieces; a region's cells must join side to side, not just at corners")
    return value


Styles = Annotated[str | list[str], PlainValidator(_known_styles, json_schema_input_type=str | list[str])]
Motif = Annotated[str | list[str], PlainValidator(_one_shape, json_schema_input_type=str | list[str])]


class Stage(GradedStage):
    min_tier: Tier = 1
    tolerance: int = Field(2, ge=0, le=1_000_000)
    seconds: Annotated[int | list[int], target(-(2**63), 2**63)] | None = None
    within: Annotated[float, AfterValidator(_a_share)] = 0.1
    style: Styles | None = None
    motif: Motif | None = None

    def _sizes(self) -> list[int]:
        return [self.size, self.rare.size] if self.rare else [self.size]

    @model_validator(mode="after")
    def _seconds_can_be_reached(self) -> Self:
        if self.seconds is None:
            return self
        floor, peak = self.seconds if isinstance(self.seconds, list) else (self.seconds, self.seconds)
        if floor > peak:
            raise ValueError(f"seconds has its floor, {floor}, above its peak, {peak}; write [{peak}, {floor}]")
        for size in self._sizes():
            least, most = reach_of(size, self.min_tier, self.max_tier or CHAIN)
            if floor < least or peak > most:
                narrowed = (least, most) != REACH[size][:2]
                raise ValueError(
                    f"seconds = {floor if floor < least else peak} is out of reach: {size}x{size} boards "
                    f"{'of these tiers ' * narrowed}take {least} to {most} seconds; "
                    f"ask for a time in that range, or change the {'tiers or the ' * narrowed}size"
                )
        return self

    @model_validator(mode="after")
    def _motif_fits(self) -> Self:
        if self.motif is not None:
            for size in self._sizes():
                rows = tuple(drawing_of(self.motif))
                if reason := _why_no_fit(rows, size, self.min_region or 2, self.max_region or size * size):
                    raise ValueError(f"the motif does not fit a {size}x{size} board: {reason}")
        return self


@lru_cache(maxsize=256)
def _why_no_fit(rows: tuple[str, ...], size: int, min_region: int, max_region: int) -> str | None:
    cells = len(inked(rows))
    if max(len(rows), len(rows[0])) > size:
        return f"it is {len(rows[0])} cells wide and {len(rows)} tall; raise the size"
    if cells < min_region:
        return f"it has fewer cells than min_region, which is {min_region}; set min_region = {cells}"
    if cells > max_region:
        return f"it has {cells} cells, and max_region is {max_region}; raise that"
    if not placements(rows, size, min_region):
        if placements(rows, size, 1):
            return f"it leaves a space of fewer than {min_region} cells; fill that in, or set min_region = 1"
        return f"the spaces around it cannot be shared among {size - 1} other regions; raise the size"
    if " ".join(rows) in MOTIFS.values() and max(len(rows), len(rows[0])) + 2 <= size:
        return None  # These are known to fit, which spares the built-in recipes a search as they are read.
    params = {"size": size, "motif": rows, "min_region": min_region} | ANY_BOARD
    try:
        find_board(params, Rng(0), Funnel(), EFFORT // 8)
    except Unreachable:
        return "no board around it was found to have a solution that logic reaches; raise the size"
    return None
