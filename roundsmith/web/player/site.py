"""Writing a site.

Every file but the page and the service worker has its content's hash or version in its path. So a cached file is never
stale, and a page never mixes the files of two builds.
"""

import base64
import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from roundsmith.errors import BadInput
from roundsmith.games import game_named
from roundsmith.games.game import Json
from roundsmith.games.recipe import LAST_ROUND, Recipe
from roundsmith.games.spec import digest
from roundsmith.packs.folder import Folder
from roundsmith.packs.manifest import compact, sha256
from roundsmith.web.output import Draft, replacing
from roundsmith.web.player.app import app_files, page_folder, words
from roundsmith.web.player.device import playable
from roundsmith.web.player.runtime import PYODIDE, pyodide_files, source_archive

TEMPLATES = Environment(
    loader=PackageLoader("roundsmith.web.player"),
    autoescape=select_autoescape(),
    undefined=StrictUndefined,
    keep_trailing_newline=True,
)
TEMPLATES.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
BATCH_BYTES = 16_000  # Rounds are fetched in files of about this size, so that the first shows quickly.
INDEX_BATCHES = 100  # Listed in each index file. The page lists only the indexes, so it stays small.
STORED_BYTES = 4_000_000  # Of each game's rounds, on the first visit. Offline, the device makes the others.


@dataclass(frozen=True)
class Site:
    version: str
    rounds: dict[str, str]  # By game, such as "1-300".
    files: int
    bytes: int


def write_site(paths: Sequence[Path], out: Path, pyodide: Path | None = None, packs_only: bool = False) -> Site:
    """With `packs_only` the site carries no Python, and so has no rounds past the packs."""
    if packs_only and pyodide:
        raise BadInput("--packs-only leaves Pyodide out, so it cannot go with --pyodide. Drop one of them.")
    folders = _open_folders(paths)
    games = [folder.recipe.game for folder in folders]
    runtime = None if packs_only else pyodide_files(pyodide)
    with replacing(out, "site") as draft:
        app = _add_app(draft, games)
        python = _add_python(draft, runtime, folders) if runtime else None
        batches = [_add_batches(draft, folder) for folder in folders]
        campaigns = [_add_campaign(draft, folder.recipe, own) for folder, own in zip(folders, batches, strict=True)]
        site = {"app": app, "python": python, "campaigns": campaigns, "lastRound": LAST_ROUND, "words": words(games)}
        title = _title(folders)
        install = _add_hashed(draft, "install", "json", _render("install.json", app=app, title=title))
        page = _page(site, title, install)
        version = sha256(page)[:12]  # The page names every other file, or a file that does, so its hash covers them.
        later = [file for own in batches for file in _stored_on_demand(own, draft)]
        stored = sorted(set(draft.sizes) - set(later))
        draft.add("index.html", page)
        draft.add("service-worker.js", _render("service-worker.js", version=version, stored=stored, later=later))
    rounds = {folder.recipe.game: str(folder.rounds) for folder in folders}
    return Site(version, rounds, len(draft.sizes), sum(draft.sizes.values()))


def _open_folders(paths: Sequence[Path]) -> list[Folder]:
    folders: dict[str, Folder] = {}
    for folder in map(Folder.open, paths):
        game = folder.recipe.game
        if page_folder(game) is None:
            raise BadInput(f"{folder.path} holds packs of {game}, which the player has no page for.")
        if not folders.setdefault(game, folder).path.samefile(folder.path):
            raise BadInput(
                f"{folders[game].path} and {folder.path} both hold packs of {game}, and a site takes one folder "
                "a game. Write a site for each."
            )
    return list(folders.values())


def _title(folders: Sequence[Folder]) -> str:
    recipe = folders[0].recipe
    return "Roundsmith" if len(folders) > 1 else recipe.name or game_named(recipe.game).title


def _page(site: Json, title: str, install: str) -> bytes:
    start = _render("start.js")
    start_hash = base64.b64encode(hashlib.sha256(start).digest()).decode()  # For the page's security policy.
    values = {"app": site["app"], "site": site, "title": title, "install": install}
    return _render("index.html", **values, start=start.decode(), start_hash=start_hash)


def _add_app(draft: Draft, games: Sequence[str]) -> str:
    files = app_files(games)
    version = digest({name: sha256(data) for name, data in files.items()}).hex()[:12]
    return _add_folder(draft, f"app-{version}", files)


def _add_python(draft: Draft, runtime: Mapping[str, bytes], folders: Sequence[Folder]) -> Json:
    return {
        "runtime": _add_folder(draft, f"pyodide-{PYODIDE.version}", runtime),
        "source": _add_hashed(draft, "python", "zip", source_archive([folder.recipe for folder in folders])),
    }


def _add_campaign(draft: Draft, recipe: Recipe, batches: Sequence[Json]) -> Json:
    """Adds the index files, each for a run of consecutive batches, and returns what the page says of the campaign."""
    runs: list[list[Json]] = []
    for batch in batches:
        if not runs or len(runs[-1]) == INDEX_BATCHES or runs[-1][-1]["last"] + 1 != batch["first"]:
            runs.append([])
        runs[-1].append(batch)
    indexes = [
        _add_span(draft, f"index-{recipe.game}", run[0]["first"], run[-1]["last"], map(compact, run)) for run in runs
    ]
    return {
        "game": recipe.game,
        "id": digest(recipe.game, recipe.seed).hex()[:12],
        "name": recipe.name,
        "start": recipe.date_of(1),
        "indexes": indexes,
    }


def _add_batches(draft: Draft, folder: Folder) -> list[Json]:
    game = folder.recipe.game
    return [_add_span(draft, game, first, first + len(lines) - 1, lines) for first, lines in _batches(folder)]


def _add_span(draft: Draft, stem: str, first: int, last: int, lines: Iterable[str]) -> Json:
    data = ("[" + ",\n".join(lines) + "]\n").encode()
    return {"first": first, "last": last, "file": _add_hashed(draft, f"rounds/{stem}-{first}", "json", data)}


def _batches(folder: Folder) -> Iterator[tuple[int, list[str]]]:
    """Runs of consecutive playable rounds as JSON, each with its first round's number."""
    first, size = 0, 0
    lines: list[str] = []
    for entry in folder.entries():
        if lines and (size >= BATCH_BYTES or entry["round"] != first + len(lines)):
            yield first, lines
            lines = []
        if not lines:
            first, size = entry["round"], 0
        lines.append(compact(playable(folder.recipe.game, entry)))
        size += len(lines[-1])
    if lines:
        yield first, lines


def _stored_on_demand(batches: Sequence[Json], draft: Draft) -> Iterator[str]:
    size = 0
    for batch in batches:
        if size >= STORED_BYTES:
            yield batch["file"]
        size += draft.sizes[batch["file"]]


def _add_folder(draft: Draft, folder: str, files: Mapping[str, bytes]) -> str:
    for name, data in files.items():
        draft.add(f"{folder}/{name}", data)
    return folder


def _add_hashed(draft: Draft, stem: str, suffix: str, data: bytes) -> str:
    return draft.add(f"{stem}-{sha256(data)[:12]}.{suffix}", data)


def _render(template: str, **values: object) -> bytes:
    return TEMPLATES.get_template(template).render(values).encode()
