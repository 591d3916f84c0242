"""The files that export writes beside a pack on request: hint trails and pictures."""

from collections.abc import Iterator

from roundsmith.games.game import Entry, Game, Language, View
from roundsmith.packs.manifest import Attachment, compact, pack_bytes
from roundsmith.packs.staging import Staging

_HINT_LANGUAGES: dict[str, Language] = {"hints-en": "en", "hints-ko": "ko"}


def picture_files(game: Game, entry: Entry, view: View, suffix: str) -> dict[str, bytes]:
    """A round's pictures by name, as `svg` or `png`."""
    from roundsmith.raster import to_png

    return {name: to_png(svg) if suffix == "png" else svg.encode() for name, svg in game.pictures(entry, view).items()}


def attach(stage: Staging, game: Game, entries: list[Entry], stem: str, kind: str) -> Iterator[Attachment]:
    if language := _HINT_LANGUAGES.get(kind):
        trails = (compact({"round": entry["round"], "steps": game.trail(entry, language)}) for entry in entries)
        file, digest = stage.add(f"{stem}-{kind}", "json", pack_bytes(game.name, trails))
        yield Attachment(kind=kind, file=file, sha256=digest)
        return
    suffix, dash, answers = kind.partition("-")
    for entry in entries:
        for name, data in picture_files(game, entry, View(answers=bool(answers)), suffix).items():
            file, digest = stage.add(f"pictures/{entry['round']:06}-{name}{dash}{answers}", suffix, data)
            yield Attachment(kind=kind, round=entry["round"], name=name, file=file, sha256=digest)
