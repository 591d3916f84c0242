"""The files that export writes beside a pack on request: hint trails, the kit's data and pictures."""

import json
from collections.abc import Callable, Collection, Container, Iterator
from itertools import islice

from roundsmith.errors import BadInput
from roundsmith.games.game import Entry, Game, View
from roundsmith.games.messages import LANGUAGES, Language, Translation
from roundsmith.packs.manifest import Attachment, compact, pack_bytes, sha256
from roundsmith.packs.shipped import Shipped
from roundsmith.packs.staging import Staging

_SAMPLES = 10


def picture_files(game: Game, entry: Entry, view: View, suffix: str) -> dict[str, bytes]:
    """A round's pictures by name, as `svg` or `png`."""
    from roundsmith.raster import to_png

    return {name: to_png(svg) if suffix == "png" else svg.encode() for name, svg in game.pictures(entry, view).items()}


class Attacher:
    """Makes what the folder lacks, and reuses the rest."""

    def __init__(
        self,
        game: Game,
        wanted: Collection[str],
        translations: Collection[Translation],
        shipped: Shipped,
        stage: Staging,
        heartbeat: Callable[[], None],
    ) -> None:
        self.game, self.shipped, self.stage, self.heartbeat = game, shipped, stage, heartbeat
        # A folder that has a kind keeps it for all its rounds.
        self.kinds = sorted(kind for kind in {*wanted, *shipped.kinds} if not kind.startswith("language-"))
        given = {f"hints-{translation}": translation for translation in translations}
        hints = [kind for kind in self.kinds if kind.startswith("hints-")]
        self.languages = {kind: given.get(kind) or self._held_language(kind) for kind in hints}
        self.outdated = {kind for kind in given if self._held_file(kind) != _language_bytes(given[kind])}
        self.outdated |= {kind for kind in shipped.kinds.intersection(wanted) if self._is_outdated(kind)}

    def attach(self, stem: str, entries: list[Entry], unchanged: Container[int]) -> Iterator[Attachment]:
        """A pack's attachments. `unchanged` are the rounds that the folder already holds as they are."""
        for kind in self.kinds:
            reusable = () if kind in self.outdated else unchanged
            if _is_picture(kind):
                for entry in entries:
                    self.heartbeat()
                    held = entry["round"] in reusable and self.shipped.pictures(entry["round"], kind)
                    yield from held or self._stage_pictures(entry, kind)
            elif kind != "kit" or self.game.kit_data(entries[0]) is not None:
                data = pack_bytes(self.game.name, self._lines(entries, kind, reusable))
                yield self._stage_json(f"{stem}-{kind}", kind, data)
        for language in self.languages.values():
            if isinstance(language, Translation):  # Kept, so that later exports word their rounds in the same way.
                yield self._stage_json(f"language-{language}", f"language-{language}", _language_bytes(language))

    def _stage_json(self, stem: str, kind: str, data: bytes) -> Attachment:
        file, digest = self.stage.add(stem, "json", data)
        return Attachment(kind=kind, file=file, sha256=digest)

    def _held_file(self, kind: str) -> bytes | None:
        return self.shipped.shared_file(kind.replace("hints", "language", 1))

    def _held_language(self, kind: str) -> Language:
        code = kind.removeprefix("hints-")
        if data := self._held_file(kind):
            return Translation.from_json(json.loads(data))
        if code not in LANGUAGES or f"language-{code}" in self.shipped.kinds:
            raise BadInput(
                f"{self.stage.path} has hints from a language file for {code}, and its copy of that file cannot be "
                "read. Run again with --hints --lang FILE."
            )
        return code

    def _lines(self, entries: list[Entry], kind: str, reusable: Container[int]) -> Iterator[str]:
        for entry in entries:
            self.heartbeat()
            held = entry["round"] in reusable and self.shipped.line(entry["round"], kind)
            yield held or self._line(entry, kind)

    def _line(self, entry: Entry, kind: str) -> str:
        data = self.game.kit_data(entry) if kind == "kit" else {"steps": self.game.trail(entry, self.languages[kind])}
        return compact({"round": entry["round"], **(data or {})})

    def _pictures(self, entry: Entry, kind: str) -> dict[str, bytes]:
        suffix, _, answers = kind.partition("-")
        return picture_files(self.game, entry, View(answers=bool(answers)), suffix)

    def _stage_pictures(self, entry: Entry, kind: str) -> Iterator[Attachment]:
        suffix, dash, answers = kind.partition("-")
        for name, data in self._pictures(entry, kind).items():
            file, digest = self.stage.add(f"pictures/{entry['round']:06}-{name}{dash}{answers}", suffix, data)
            yield Attachment(kind=kind, round=entry["round"], name=name, file=file, sha256=digest)

    def _is_outdated(self, kind: str) -> bool:
        """Whether this release words or draws that kind differently, by a sample: a folder names no release."""
        rounds = self.shipped.rounds
        sample = map(self.shipped.entry, islice(rounds, 0, None, -(-len(rounds) // _SAMPLES)))
        return any(self._differs(entry, kind) for entry in sample if entry)

    def _differs(self, entry: Entry, kind: str) -> bool:
        self.heartbeat()
        if not _is_picture(kind):
            return self.shipped.line(entry["round"], kind) not in (None, self._line(entry, kind))
        held = [item.sha256 for item in self.shipped.pictures(entry["round"], kind)]
        return held not in ([], [*map(sha256, self._pictures(entry, kind).values())])


def _language_bytes(translation: Translation) -> bytes:
    return json.dumps(translation.to_json(), ensure_ascii=False, indent=1, sort_keys=True).encode() + b"\n"


def _is_picture(kind: str) -> bool:
    return kind.startswith(("svg", "png"))
