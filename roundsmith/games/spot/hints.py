"""A hint closes in on one difference in three cards: a part of the picture, a frame, and the answer."""

from roundsmith.errors import BadInput
from roundsmith.games.game import Entry, Hint, Json, Language
from roundsmith.games.messages import message, speaker
from roundsmith.games.play import check_keys
from roundsmith.games.spot.pen import HEIGHT, WIDTH
from roundsmith.games.spot.rings import Ring, ring_of

Span = tuple[int, int]  # Start and length.


def hint(entry: Entry, play: Json, language: Language) -> Hint:
    count = len(entry["differences"])
    found = play.get("found", []) if isinstance(play, dict) else None
    if not isinstance(found, list) or any(type(index) is not int or not 0 <= index < count for index in found):
        raise BadInput(f'A play lists the differences found so far, each from 0 to {count - 1}: {{"found": [0]}}.')
    check_keys(play, ["found"])
    for index in _most_visible_first(entry):
        if index not in found:
            return _narrow_down(entry, index, language)
    return {"technique": "done", "difference": None, "cards": [{"text": speaker("spot", language)("done")}]}


def trail(entry: Entry, language: Language) -> list[Hint]:
    return [_narrow_down(entry, index, language) for index in _most_visible_first(entry)]


def answer(difference: Json, language: Language) -> str:
    thing, kind = difference["object"], difference["kind"]
    key = "clothes" if (thing, kind) == ("person", "colour") else kind
    return speaker("spot", language)(key, thing=message(thing))


def _most_visible_first(entry: Entry) -> list[int]:
    differences = entry["differences"]
    return sorted(range(len(differences)), key=lambda index: -differences[index]["visibility"])


def _narrow_down(entry: Entry, index: int, language: Language) -> Hint:
    difference = entry["differences"][index]
    ring = ring_of(difference)
    column, across = _narrowing(ring.x, ring, WIDTH)
    row, down = _narrowing(ring.y, ring, HEIGHT)
    say = speaker("spot", language)
    texts = say("look", part=message(f"part-{row}-{column}")), say("closer"), answer(difference, language)
    cards = [
        {"text": text, "area": {"x": x, "y": y, "width": width, "height": height}}
        for text, (x, width), (y, height) in zip(texts, across, down, strict=True)
    ]
    return {"technique": "narrow-down", "difference": index, "cards": cards}


def _narrowing(middle: int, ring: Ring, whole: int) -> tuple[int, list[Span]]:
    """Along one axis: which third the ring is in, and three spans, each inside the last."""
    third, size = min(2, 3 * middle // whole), 2 * ring.radius
    low, high = min(third * whole // 4, middle - ring.radius), max((third + 2) * whole // 4, middle + ring.radius)
    # The frame closes in by the same share on each side, so the ring is seldom in its middle.
    before, after = (middle - ring.radius - low) * 2 // 5, (high - middle - ring.radius) * 2 // 5
    start = middle - ring.radius
    return third, [(low, high - low), (start - before, before + size + after), (start, size)]
