"""Drawing a round: bare, with its solution, or at one card of a hint."""

from roundsmith.games.game import Entry, View
from roundsmith.games.queens.drawing.scene import Scene
from roundsmith.games.queens.drawing.svg import as_svg
from roundsmith.games.queens.drawing.terminal import as_text


def sketch(entry: Entry, view: View) -> str:
    return as_text(_scene(entry, view))


def pictures(entry: Entry, view: View) -> dict[str, str]:
    return {"board": as_svg(_scene(entry, view))}


def _scene(entry: Entry, view: View) -> Scene:
    scene = Scene(entry["regions"])
    return scene.solved_by(entry["solution"]) if view.answers else scene
