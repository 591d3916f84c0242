"""Adding rounds to a pack folder."""

import json
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from roundsmith.errors import BadInput, Failed
from roundsmith.failures import Cause, Explained, Failure
from roundsmith.games.messages import Translation
from roundsmith.games.recipe import Recipe
from roundsmith.packs.attachments import Attacher
from roundsmith.packs.changes import changed_rounds, first_change_outside
from roundsmith.packs.folder import Folder
from roundsmith.packs.manifest import FORMAT, LARGEST_FILE, Manifest, Pack, compact, pack_bytes, sha256
from roundsmith.packs.rerolls import refuse_repeats
from roundsmith.packs.shipped import Shipped
from roundsmith.packs.spool import Spool
from roundsmith.packs.staging import Staging, open_if_any, staging
from roundsmith.rounds import Rounds


@dataclass(frozen=True)
class Export:
    path: Path
    recipe: Recipe
    rounds: Rounds
    force: bool = False
    attachments: Collection[str] = ()
    avoid: Sequence[Folder] = ()
    translations: Collection[Translation] = ()  # For those kinds of hints that come from a studio's own file.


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
    changed = changed_rounds(old, export.recipe)
    if left_out := Rounds.of(number for number in changed if number not in export.rounds):
        raise _differs(
            f"This recipe changes rounds {left_out.brief()}, which {export.path} holds and --rounds leaves out. "
            f"If that is meant, run again with --rounds {(export.rounds | old.rounds).argument()} --force.",
            export.rounds | old.rounds,
        )
    if export.force:
        return
    if changed:
        raise _differs(f"This recipe changes rounds {changed.brief()} in {export.path}. If that is meant, add --force.")
    if later := first_change_outside(old.recipe, export.recipe, old.rounds):
        raise _differs(
            f"This recipe changes round {later}, which players' devices may already have made from the recipe in "
            f"{export.path}. If that is meant, add --force."
        )


def write_packs(export: Export, texts: Iterator[str], heartbeat: Callable[[], None]) -> Written:
    """`texts` gives the JSON of each of the export's rounds in order. `heartbeat` may raise, to stop it."""
    with closing(Spool(export.path, export.recipe.game)) as spool:
        while batch := list(islice(texts, 1000)):
            spool.add(batch)
        return write_spool(export, spool, heartbeat)


def write_spool(export: Export, spool: Spool, heartbeat: Callable[[], None]) -> Written:
    """As `write_packs`, from a spool that holds all the export's rounds."""
    with staging(export.path, heartbeat) as stage:
        old = open_if_any(export.path)
        refuse_changes(export, old)
        shipped = Shipped(old)
        _add_kept_rounds(export, shipped, spool, heartbeat)
        spool.repeats.avoid(export.avoid, heartbeat)
        refuse_repeats(spool.repeats, export.recipe, export.path, shipped.rounds, heartbeat)
        packs = list(_stage_packs(export, shipped, spool, stage, heartbeat))
        manifest = Manifest(format=FORMAT, game=export.recipe.game, recipe=export.recipe.to_json(), packs=packs)
        data = _bounded(manifest.to_bytes(), "The manifest", "Raise pack_size, or export to several folders.")
        stage.swap(old, manifest, data, heartbeat)
        size = sum((export.path / pack.file).stat().st_size for pack in packs)
    return Written(str(export.rounds | shipped.rounds), len(packs), size, sha256(data))


def _add_kept_rounds(export: Export, shipped: Shipped, spool: Spool, heartbeat: Callable[[], None]) -> None:
    """Look for repeats in the rounds that the folder holds and the export leaves as they are."""
    for pack in shipped.packs:
        heartbeat()
        kept = {number: shipped.entry(number) for number in pack.span if number not in export.rounds}
        if None in kept.values():
            raise _differs(
                f"The pack that holds round {min(kept)} in {export.path} cannot be read. "
                f"Run again with --rounds {(export.rounds | shipped.rounds).argument()} to write it again.",
                export.rounds | shipped.rounds,
                force=False,
            )
        spool.repeats.add(spool.game, [*filter(None, kept.values())], export.path)


def _stage_packs(
    export: Export, shipped: Shipped, spool: Spool, stage: Staging, heartbeat: Callable[[], None]
) -> Iterator[Pack]:
    attacher = Attacher(spool.game, export.attachments, export.translations, shipped, stage, heartbeat)
    incoming = spool.texts()
    for span in _spans(export.rounds | shipped.rounds, export.recipe.pack_size):
        heartbeat()
        held = {number: compact(entry) for number in span if (entry := shipped.entry(number))}
        lines = {number: next(incoming) if number in export.rounds else held[number] for number in span}
        unchanged = {number for number in held if held[number] == lines[number]}
        if shipped.folder and not export.force:
            _refuse_edits(export, shipped.folder.recipe, sorted(held.keys() - unchanged))
        stem = f"{export.recipe.game}-{span[0]:06}-{span[-1]:06}"
        data = _bounded(pack_bytes(export.recipe.game, lines.values()), "A pack", "Lower pack_size.")
        file, digest = stage.add(stem, "json", data)
        entries = [*map(json.loads, lines.values())] if attacher.kinds else []
        attachments = attacher.attach(stem, entries, unchanged)
        yield Pack(file=file, first=span[0], last=span[-1], sha256=digest, attachments=tuple(attachments))


def _refuse_edits(export: Export, old: Recipe, differing: list[int]) -> None:
    """A round that differs although its inputs are the same was edited in the folder."""
    if edited := Rounds.of(number for number in differing if old.spec(number) == export.recipe.spec(number)):
        message = f"Round {edited.spans[0].start} in {export.path} is not the round that its recipe makes."
        raise Explained(message, Failure(Cause.FOLDER_DIFFERS, str(edited), folder=str(export.path), force=True))


def _differs(message: str, rounds: Rounds | None = None, force: bool = True) -> Explained:
    return Explained(message, Failure(Cause.FOLDER_DIFFERS, str(rounds or ""), force=force))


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
