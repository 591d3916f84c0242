"""The part of a site that is the same for every campaign: scripts, styles and words."""

import json
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from roundsmith.games import messages, package_of
from roundsmith.games.game import Json
from roundsmith.web.kit.package import kit_files

STATIC = Path(__file__).with_name("static")
CATALOGUE = Path(messages.__file__).parent


def page_folder(game: str) -> Path | None:
    """Where a game's page.js and style.css are: in static/games/, or in an installed game's own player/ folder."""
    folders = STATIC / "games" / game, Path(str(files(package_of(game)))) / "player"
    return next((folder for folder in folders if (folder / "page.js").is_file()), None)


def app_files(games: Sequence[str]) -> dict[str, bytes]:
    found = _web_files(STATIC, "") | {f"kit/{name}": data for name, data in kit_files().items() if name.endswith(".js")}
    for game, folder in _installed_pages(games).items():
        found |= _web_files(folder, f"games/{game}/")
    return found


def words(games: Sequence[str]) -> Json:
    """The player's sections of the catalogue, by language. An installed game's lie beside its page, as en.json."""
    names = ["common", *sorted(path.stem for path in CATALOGUE.glob("en/player*.json"))]
    found: Json = {tag: {name: messages.section(name, tag) for name in names} for tag in messages.LANGUAGES}
    for game, folder in _installed_pages(games).items():
        own = {path.stem: json.loads(path.read_bytes()) for path in folder.glob("*.json")}
        for tag, sections in found.items():
            sections[f"player-{game}"] = own.get("en", {}) | own.get(tag, {})
    return found


def _installed_pages(games: Sequence[str]) -> dict[str, Path]:
    return {game: folder for game in games if (folder := page_folder(game)) and not folder.is_relative_to(STATIC)}


def _web_files(folder: Path, prefix: str) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.suffix in (".js", ".css", ".svg"))
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
