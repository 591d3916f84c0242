"""Playing a round as a player would, from its rendered pictures and its hints, and then checking all that it states."""

from collections import Counter
from itertools import combinations

from roundsmith.errors import Invalid
from roundsmith.games.game import Entry, Json
from roundsmith.games.spec import Params
from roundsmith.games.spot import svg
from roundsmith.games.spot.generators.v1.changes import KINDS, Change
from roundsmith.games.spot.generators.v1.grade import band, label
from roundsmith.games.spot.generators.v1.layout import within_edges
from roundsmith.games.spot.generators.v1.pixels import Patch, changed_patches, joined
from roundsmith.games.spot.generators.v1.visibility import FLOOR, MARGIN, RENDERED_SOLID, VisibilityMeter
from roundsmith.games.spot.hints import hint
from roundsmith.games.spot.palette import THEMES
from roundsmith.games.spot.rings import Ring, ring_of
from roundsmith.games.spot.scene import Doodle, T, doodles_of
from roundsmith.games.spot.sight import SIGHTS


def validate(entry: Entry, params: Params) -> None:
    _check_rings(entry)
    areas = changed_areas(entry)
    for difference, area in zip(entry["differences"], areas, strict=True):
        _check_visible(difference, area)
    _follow_hints(entry, areas)
    _check_statements(entry)
    _check_measures(entry, params)


def changed_areas(entry: Entry) -> list[Patch]:
    """The changed pixels of each stated difference. Every ring must hold some, and none may lie outside the rings."""
    rings = [ring_of(difference) for difference in entry["differences"]]
    held: list[list[Patch]] = [[] for _ in rings]
    for patch in changed_patches(*svg.pictures([entry["left"], entry["right"]])):
        owner = next((index for index, ring in enumerate(rings) if _encircles(ring, patch)), None)
        if owner is None:
            place = f"({patch.x.mean():.0f}, {patch.y.mean():.0f})"
            raise Invalid("pixels", f"the pictures differ near {place}, and no answer's ring holds that change")
        held[owner].append(patch)
    for difference, patches in zip(entry["differences"], held, strict=True):
        if not patches:
            raise Invalid("pixels", f"the pictures are the same at {_named(difference)}")
    return [joined(patches) for patches in held]


def _named(difference: Json) -> str:
    return f"the {difference['object']} at ({difference['x']}, {difference['y']})"


def _encircles(ring: Ring, patch: Patch) -> bool:
    return bool(((patch.x - ring.x) ** 2 + (patch.y - ring.y) ** 2).max() <= ring.radius**2)


def _frames(area: Json, patch: Patch) -> bool:
    across, down = patch.x - area["x"], patch.y - area["y"]
    return bool(((across >= 0) & (across <= area["width"]) & (down >= 0) & (down <= area["height"])).all())


def _check_rings(entry: Entry) -> None:
    for difference in entry["differences"]:
        if not within_edges(ring_of(difference).box()):
            raise Invalid("layout", f"{_named(difference)} is too near the edge")
    for one, other in combinations(entry["differences"], 2):
        if ring_of(one).meets(ring_of(other)):
            raise Invalid("layout", f"{_named(one)} overlaps {_named(other)}")


def _check_visible(difference: Json, area: Patch) -> None:
    least = max(FLOOR, difference["visibility"]) * MARGIN // 100
    for counts, needed, what in (area.noticed, least, "noticeable"), (area.solid, RENDERED_SOLID, "solid"):
        if counts.min() < needed:
            shown = f"{counts.min()} {what} pixels to {SIGHTS[counts.argmin()]} sight"
            raise Invalid("visibility", f"{_named(difference)} shows {shown}, and needs {needed}")


def _follow_hints(entry: Entry, areas: list[Patch]) -> None:
    """Each hint's frames must shrink round one changed area that is not yet found."""
    found: list[int] = []
    for number in range(1, len(areas) + 1):
        given = hint(entry, {"found": found}, "en")
        step, frames = f"hint {number} ({given['technique']})", [card["area"] for card in given["cards"]]
        sizes = [frame["width"] * frame["height"] for frame in frames]
        if sizes != sorted(set(sizes), reverse=True):
            raise Invalid(step, "its areas do not narrow down")
        index = given["difference"]
        if index in found or not all(_frames(frame, areas[index]) for frame in frames):
            raise Invalid(step, "it does not lead to a new difference")
        found.append(index)


def _check_statements(entry: Entry) -> None:
    """Pixels cannot tell a tree from a cloud, so the words and exact figures are checked against the scenes."""
    left, right = entry["left"], entry["right"]
    if (left["theme"], left["land"]) != (right["theme"], right["land"]):
        raise Invalid("scenes", "the two landscapes are not the same")
    lefts, rights = Counter(doodles_of(left)), Counter(doodles_of(right))
    shared, own = lefts & rights, [list((lefts - rights).elements()), list((rights - lefts).elements())]
    meter = VisibilityMeter(left["theme"], left["land"])
    for difference in entry["differences"]:
        ring = ring_of(difference)
        if any(ring.touches(doodle.box()) for doodle in shared):
            raise Invalid("layout", f"{_named(difference)} overlaps another doodle")
        change = Change(_take(own[0], ring), _take(own[1], ring))
        if not change.doodles:
            raise Invalid("answers", f"no doodle differs at {_named(difference)}")
        if change.kind not in KINDS.get(change.thing, ()):
            raise Invalid("answers", f"{_named(difference)} differs in a way that the game does not allow")
        for key, value in change.stated(meter.visibility(change)).items():
            if difference[key] != value:
                raise Invalid("answers", f"{_named(difference)} states {key} {difference[key]}, but it is {value}")
    if any(own):
        raise Invalid("answers", "the scenes differ in a doodle that no answer states")


def _take(doodles: list[Doodle], ring: Ring) -> Doodle | None:
    """Remove and return the doodle whose middle is in the ring, if there is one."""
    for index, doodle in enumerate(doodles):
        if ring.meets(Ring(*doodle.box().middle(), 0)):
            return doodles.pop(index)
    return None


def _check_measures(entry: Entry, params: Params) -> None:
    differences = entry["differences"]
    faintest = min(difference["visibility"] for difference in differences)
    shared = set(doodles_of(entry["left"])) & set(doodles_of(entry["right"]))
    clutter = sum(doodle.thing not in (T.SUN, T.MOON) for doodle in shared) - 1  # Every scene has one building.
    for key, value in ("visibility", faintest), ("clutter", clutter), ("label", label(faintest, max(0, clutter))):
        if entry[key] != value:
            raise Invalid("grade", f"it states {key} {entry[key]}, but it is {value}")
    night = THEMES[entry["left"]["theme"]].night
    for key, value in ("differences", len(differences)), ("clutter", clutter), ("night", night):
        if params[key] != value:
            raise Invalid("recipe", f"the recipe asks for {key} = {params[key]}, but the round has {value}")
    least, most = band(params)
    if not least <= faintest <= most:
        raise Invalid("band", f"its faintest difference measures {faintest}, outside {least} to {most}")
