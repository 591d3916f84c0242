"""Adding rounds to a pack folder."""

import json
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from pathlib import Path

from roundsmith.errors import BadInput, Failed
from roundsmith.games import game_named
from roundsmith.games.game import Entry
from roundsmith.games.recipe import Recipe
from roundsmith.packs.attachments import attach
from roundsmith.packs.changes import changed_rounds, first_change_outside
from roundsmith.packs.folder import Damaged, Folder
from roundsmith.packs.manifest import FORMAT, LARGEST_FILE, Attachment, Manifest, Pack, compact, pack_bytes, sha256
from roundsmith.packs.repeats import Repeats
from roundsmith.packs.staging import Staging, open_if_any, staging
from roundsmith.rounds import Rounds


@dataclass(frozen=True)
class Export:
    path: Path
    recipe: Recipe
    rounds: Rounds
    force: bool = False
    attachments: Collection[str] = ()


@dataclass(frozen=True)
class Written:
    """What the folder holds afterwards."""

    rounds: str
    packs: int
    pack_bytes: int
    manifest_sha256: str


def refuse_changes(export: Export, old: Folder | None) -> None:
    """Raise if the export would change shipped rounds without --force, or leave some that its recipe does not make."""
    if old is None:
        return
    if old.recipe.game != export.recipe.game:
        raise BadInput(f"{export.path} holds packs of {old.recipe.game}. Name another folder with --out.")
    changed = changed_rounds(old.recipe, export.recipe, old.rounds)
    if left_out := Rounds.of(number for number in changed if number not in export.rounds):
        raise Failed(
            f"This recipe changes rounds {left_out.brief()}, which {export.path} holds and --rounds leaves out. "
            f"If that is meant, run again with --rounds {export.rounds | old.rounds} --force."
        )
    if export.force:
        return
    if changed:
        raise Failed(f"This recipe changes rounds {changed.brief()} in {export.path}. If that is meant, add --force.")
    if later := first_change_outside(old.recipe, export.recipe, old.rounds):
        raise Failed(
            f"This recipe changes round {later}, which players' devices may already have made from the recipe in "
            f"{export.path}. If that is meant, add --force."
        )


def write_packs(export: Export, texts: Iterator[str], heartbeat: Callable[[], None]) -> Written:
    """`texts` gives the JSON of each of the export's rounds in order. `heartbeat` may raise, to stop it."""
    with staging(export.path) as stage, closing(Repeats(export.recipe)) as repeats:
        old = open_if_any(export.path)
        refuse_changes(export, old)
        writer = _Writer(export, old, stage)
        packs = []
        for span in _spans(export.rounds | writer.shipped, export.recipe.pack_size):
            heartbeat()
            lines = [writer.incoming(n, next(texts)) if n in export.rounds else writer.kept(n) for n in span]
            entries = [json.loads(line) for line in lines]
            for entry in entries:
                repeats.add(entry)
            packs.append(writer.pack(span, lines, entries))
        repeats.refuse(writer.shipped)
        manifest = Manifest(format=FORMAT, game=export.recipe.game, recipe=export.recipe.to_json(), packs=packs)
        data = _bounded(manifest.to_bytes(), "The manifest", "Raise pack_size, or export to several folders.")
        stage.swap(old, data)
        size = sum((export.path / pack.file).stat().st_size for pack in packs)
    return Written(str(export.rounds | writer.shipped), len(packs), size, sha256(data))


def _bounded(data: bytes, what: str, advice: str) -> bytes:
    """Refuse a file that is too large to be read back."""
    if len(data) > LARGEST_FILE:
        raise Failed(f"{what} would be larger than the limit of {LARGEST_FILE:,} bytes. {advice}")
    return data


def _spans(rounds: Rounds, pack_size: int) -> Iterator[range]:
    """Packs end at multiples of their size and at gaps, so the order of exports does not show in the bytes."""
    for span in rounds.spans:
        first = span.start
        while first < span.stop:
            stop = min(span.stop, first + pack_size - (first - 1) % pack_size)
            yield range(first, stop)
            first = stop


class _Writer:
    def __init__(self, export: Export, old: Folder | None, stage: Staging) -> None:
        self.export, self.old, self.stage = export, old, stage
        self.game = game_named(export.recipe.game)
        self.old_packs = old.packs if old else []
        self.shipped = old.rounds if old else Rounds()
        self.attached = {pack.sha256: pack.attachments for pack in self.old_packs}
        # A folder that has hints or pictures keeps them for all its rounds.
        self.kinds = sorted({*export.attachments, *(item.kind for items in self.attached.values() for item in items)})
        self.entries_in = lru_cache(1)(self._entries_in)

    def incoming(self, number: int, text: str) -> str:
        if number in self.shipped and not self.export.force and self._held(number) not in (None, text):
            raise Failed(
                f"Round {number} in {self.export.path} is not the round that its recipe makes. "
                "`roundsmith verify --regenerate` lists all such rounds; --force replaces them."
            )
        return text

    def kept(self, number: int) -> str:
        if (text := self._held(number)) is None:
            raise Failed(
                f"The pack that holds round {number} in {self.export.path} is damaged. "
                f"Run again with --rounds {self.export.rounds | self.shipped} to write it again."
            )
        return text

    def pack(self, span: range, lines: list[str], entries: list[Entry]) -> Pack:
        stem = f"{self.game.name}-{span[0]:06}-{span[-1]:06}"
        data = _bounded(pack_bytes(self.game.name, lines), "A pack", "Lower pack_size.")
        file, digest = self.stage.add(stem, "json", data)
        attachments: list[Attachment] = []
        for kind in self.kinds:
            made = [item for item in self.attached.get(digest, []) if item.kind == kind]
            reusable = made and kind not in self.export.attachments
            attachments += made if reusable else attach(self.stage, self.game, entries, stem, kind)
        return Pack(file=file, first=span[0], last=span[-1], sha256=digest, attachments=attachments)

    def _held(self, number: int) -> str | None:
        index = bisect_right(self.old_packs, number, key=attrgetter("first")) - 1
        entries = self.entries_in(index)
        return compact(entries[number - self.old_packs[index].first]) if entries else None

    def _entries_in(self, index: int) -> list[Entry]:
        """Nothing, if the pack is damaged."""
        assert self.old
        try:
            return self.old.entries_in(self.old_packs[index])
        except Damaged:
            return []
