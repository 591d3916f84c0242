"""Writing a site.

Every file but the page and the service worker has its content's hash or version in its path. So a cached file is never
stale, and a page never mixes the files of two builds.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from roundsmith.errors import BadInput, Failed
from roundsmith.games import game_named, messages
from roundsmith.games.game import Json
from roundsmith.games.recipe import LAST_ROUND
from roundsmith.games.spec import digest
from roundsmith.packs.folder import Damaged, Folder
from roundsmith.packs.manifest import compact, sha256
from roundsmith.web.output import Draft, replacing
from roundsmith.web.player.device import playable
from roundsmith.web.player.runtime import PYODIDE, pyodide_files, source_archive

PACKAGE = Path(__file__).parents[2]
STATIC = Path(__file__).with_name("static")
CATALOGUE = Path(messages.__file__).parent
TEMPLATES = Environment(
    loader=PackageLoader("roundsmith.web.player"),
    autoescape=select_autoescape(),
    undefined=StrictUndefined,
    keep_trailing_newline=True,
)
TEMPLATES.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
BATCH_BYTES = 200_000  # Rounds are fetched in files of about this size, so that the first shows quickly.
STORED_BYTES = 4_000_000  # Of each game's rounds, on the first visit. Offline, the device makes the others.


@dataclass(frozen=True)
class Site:
    version: str
    rounds: dict[str, str]  # By game, such as "1-300".
    files: int
    bytes: int


def write_site(paths: Sequence[Path], out: Path, pyodide: Path | None = None) -> Site:
    folders = _open_folders(paths)
    runtime = pyodide_files(pyodide)
    with replacing(out, "site") as draft:
        app = _add_app(draft)
        python = {
            "runtime": _add_folder(draft, f"pyodide-{PYODIDE.version}", runtime),
            "source": _add_hashed(draft, "python", "zip", source_archive(folder.recipe for folder in folders)),
        }
        campaigns = [_add_campaign(draft, folder) for folder in folders]
        title = _title(folders)
        install = _add_hashed(draft, "install", "json", _render("install.json", app=app, title=title))
        site = {"python": python, "campaigns": campaigns, "lastRound": LAST_ROUND, "words": _words()}
        page = _render("index.html", app=app, title=title, install=install, site=site)
        version = sha256(page)[:12]  # The page names every other file, so its hash covers them.
        later = [file for campaign in campaigns for file in _stored_on_demand(campaign, draft)]
        stored = sorted(set(draft.sizes) - set(later))
        draft.add("index.html", page)
        draft.add("service-worker.js", _render("service-worker.js", version=version, stored=stored, later=later))
    rounds = {folder.recipe.game: str(folder.rounds) for folder in folders}
    return Site(version, rounds, len(draft.sizes), sum(draft.sizes.values()))


def _open_folders(paths: Sequence[Path]) -> list[Folder]:
    folders: dict[str, Folder] = {}
    for folder in map(Folder.open, paths):
        game = folder.recipe.game
        if not (STATIC / "games" / game).is_dir():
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


def _words() -> Json:
    """The player's sections of the catalogue, by language."""
    names = ["common", *sorted(path.stem for path in CATALOGUE.glob("en/player*.json"))]
    return {tag: {name: messages.section(name, tag) for name in names} for tag in messages.LANGUAGES}


def _add_app(draft: Draft) -> str:
    """Adds the scripts and styles, and returns where static/ is. They keep their package paths, so imports resolve."""
    sources = sorted(path for path in STATIC.rglob("*") if path.suffix in (".js", ".css", ".svg"))
    files = {path.relative_to(PACKAGE).as_posix(): path.read_bytes() for path in [*sources, CATALOGUE / "messages.js"]}
    version = digest({name: sha256(data) for name, data in files.items()}).hex()[:12]
    return f"{_add_folder(draft, f'app-{version}', files)}/{STATIC.relative_to(PACKAGE).as_posix()}"


def _add_campaign(draft: Draft, folder: Folder) -> Json:
    game, batches = folder.recipe.game, []
    try:
        for first, lines in _batches(folder):
            file = _add_hashed(draft, f"rounds/{game}-{first}", "json", ("[" + ",\n".join(lines) + "]\n").encode())
            batches.append({"first": first, "last": first + len(lines) - 1, "file": file})
    except Damaged as error:
        raise Failed(f"{folder.path} is damaged: {error}. `roundsmith build` writes its packs again.") from None
    return {"game": game, "name": folder.recipe.name, "batches": batches}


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


def _stored_on_demand(campaign: Json, draft: Draft) -> Iterator[str]:
    size = 0
    for batch in campaign["batches"]:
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
