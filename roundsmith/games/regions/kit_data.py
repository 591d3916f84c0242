"""What the app kit needs to give hints for a board. web/kit/DATA.md describes it, and shipped apps read it."""

from collections.abc import Iterable, Sequence

from roundsmith.games.game import Json
from roundsmith.games.regions.cells import cells_at, each, units_from_json
from roundsmith.games.regions.drawing.palette import region_colours


def kit_data(rows: Sequence[str], steps: Iterable[Json]) -> Json:
    """`steps` are hints, with or without their cards."""
    return {"colours": region_colours(rows), "steps": [_stored(step, len(rows)) for step in steps]}


def _stored(step: Json, size: int) -> Json:
    """Cells and units are numbers, and what is empty is left out."""
    evidence = step["evidence"]
    stored = {
        "technique": step["technique"],
        **{key: list(units_from_json(evidence[key], size)) for key in ("units", "within")},
        **{key: each(cells_at(step[key], size)) for key in ("place", "cross")},
        **{key: [each(cells_at(group, size)) for group in evidence.get(key, ())] for key in ("blocks", "ways")},
        "then": [_stored(inner, size) for inner in evidence["then"]],
    }
    return {key: value for key, value in stored.items() if value}
