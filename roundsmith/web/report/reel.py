"""Every picture and hint of one round, as a small script: a page that is opened from a file can load nothing else.

A round's pictures differ in few elements, so each element is written once and each picture lists its own by number.
"""

import base64
import gzip
from typing import NamedTuple

from roundsmith.games import game_named
from roundsmith.games.game import Entry, Json, Language, View
from roundsmith.packs.manifest import compact
from roundsmith.web.parts.hints import hints_of


class Order(NamedTuple):
    game: str
    entry: Entry
    language: Language
    steps: bool  # Whether to draw each card of each hint.


class Reel(NamedTuple):
    script: bytes
    pictures: list[str]  # Their names.
    techniques: list[str]  # One for each hint.


def film(order: Order) -> Reel:
    game, entry, language = game_named(order.game), order.entry, order.language
    elements: dict[str, int] = {}

    def frame(view: View) -> dict[str, list[int]]:
        return {
            name: [elements.setdefault(element, len(elements)) for element in svg.split("<")]
            for name, svg in game.pictures(entry, view).items()
        }

    hints = hints_of(game, entry, language)
    frames = {"start": frame(View(language=language)), "answers": frame(View(answers=True, language=language))}
    for step, hint in enumerate(hints if order.steps else ()):
        for card in range(len(hint["cards"])):
            frames[f"{step}.{card}"] = frame(View(step=step, card=card, language=language))
    content: Json = {"hints": hints, "frames": frames, "elements": list(elements)}
    packed = base64.b64encode(gzip.compress(compact(content).encode(), compresslevel=6, mtime=0)).decode()
    script = f'reelArrived({entry["round"]}, "{packed}");\n'
    return Reel(script.encode(), list(frames["start"]), [hint["technique"] for hint in hints])
