"""Drawing a round: bare, with its solution, or at one card of a hint."""

from functools import lru_cache, reduce

from roundsmith.errors import BadInput
from roundsmith.games.game import Entry, Hint, Language, View
from roundsmith.games.queens.hints import trail
from roundsmith.games.regions.drawing.scene import Scene
from roundsmith.games.regions.drawing.svg import as_svg
from roundsmith.games.regions.drawing.terminal import as_text


def sketch(entry: Entry, view: View) -> str:
    return as_text(_scene(entry, view))


def pictures(entry: Entry, view: View) -> dict[str, str]:
    return {"board": as_svg(_scene(entry, view))}


def _scene(entry: Entry, view: View) -> Scene:
    scene = Scene(entry["regions"])
    if view.step is not None:
        hints = _trail(tuple(scene.rows), view.language)
        cards = _nth(hints, view.step, "This round's last hint is number {}.")["cards"]
        return reduce(Scene.after, hints[: view.step], scene).showing(
            _nth(cards, view.card, "This hint's last card is number {}.")
        )
    return scene.solved_by(entry["solution"]) if view.answers else scene


@lru_cache(maxsize=2)  # A report draws card after card of one round.
def _trail(rows: tuple[str, ...], language: Language) -> list[Hint]:
    return trail(rows, language)


def _nth(items: list[Hint], index: int, fault: str) -> Hint:
    if not 0 <= index < len(items):
        raise BadInput(fault.format(len(items)))
    return items[index]
