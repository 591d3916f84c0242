"""Scenes as SVG: paths alone, with no ids, text, styles or scripts, so that any number can share a page."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from roundsmith.games.game import Json
from roundsmith.games.spot.art.landscape import Landscape
from roundsmith.games.spot.palette import THEMES
from roundsmith.games.spot.pen import HEIGHT, WIDTH, Shape
from roundsmith.games.spot.rings import Ring
from roundsmith.games.spot.scene import Doodle, doodles_of


def _outline(shape: Shape) -> str:
    """A spline passes through the middles of its control points, so this counts in halves of a fine unit."""
    points = shape.points if shape.fill is None else [shape.points[-1], *shape.points, shape.points[0]]
    middles = [(ax + bx, ay + by) for (ax, ay), (bx, by) in pairwise(points)]
    (x, y), (control_x, control_y) = middles[0], points[1]
    first, *rest = (f"{bx - ax} {by - ay}" for (ax, ay), (bx, by) in pairwise(middles))
    path = f"M{x} {y}q{2 * control_x - x} {2 * control_y - y} {first}" + (f"t{' '.join(rest)}" if rest else "")
    return path.replace(" -", "-") + ("" if shape.fill is None else "z")


def paths(shapes: Iterable[Shape], colours: Sequence[str]) -> str:
    elements = []
    for (fill, stroke, width), alike in groupby(shapes, key=lambda shape: (shape.fill, shape.stroke, shape.width)):
        style = "" if fill is None else f' fill="#{colours[fill]}"'
        style += "" if stroke is None else f' stroke="#{colours[stroke]}" stroke-width="{2 * width}"'
        outlines = [_outline(shape) for shape in alike]
        # Lines of one style can share an element; fills cannot, since each must cover the outline before it.
        elements += [f'<path d="{path}"{style}/>' for path in (["".join(outlines)] if fill is None else outlines)]
    return "".join(elements)


# These hold about one round: its two scenes share most of their drawing, and a report asks for it once a hint card.
@lru_cache(maxsize=2)
def _land(theme: int, seed: int) -> str:
    return paths(Landscape(THEMES[theme], seed).shapes, THEMES[theme].colours)


@lru_cache(maxsize=128)
def _figure(theme: int, doodle: Doodle) -> str:
    drawn = paths(doodle.drawing().shapes, THEMES[theme].colours)
    return f'<g transform="translate({10 * doodle.x} {10 * doodle.y})">{drawn}</g>'


def pictures(scenes: Sequence[Json], marks: str = "") -> list[str]:
    """One document a scene, each with the marks on top."""
    return [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}">'
        '<g transform="scale(.1)" fill="none" stroke-linecap="round" stroke-linejoin="round">'
        f"{_land(scene['theme'], scene['land'])}{''.join(_figure(scene['theme'], d) for d in doodles_of(scene))}</g>"
        f"{marks}</svg>"
        for scene in scenes
    ]


def _marked(element: str, colour: str) -> str:
    """A white line under the coloured one shows on any ground."""
    return "".join(
        f'<{element} fill="none" stroke="{stroke}" stroke-width="{width}"/>'
        for stroke, width in (("#fff", 6), (colour, 3))
    )


def ringed(ring: Ring) -> str:
    return _marked(f'circle cx="{ring.x}" cy="{ring.y}" r="{ring.radius}"', "#d81b60")


def framed(area: Json) -> str:
    x, y, width, height = area["x"], area["y"], area["width"], area["height"]
    veil = f'<path d="M0 0H{WIDTH}V{HEIGHT}H0zM{x} {y}v{height}h{width}v-{height}z" fill="#1b1a33" opacity=".45"/>'
    return veil + _marked(f'rect x="{x}" y="{y}" width="{width}" height="{height}" rx="4"', "#f59b00")
