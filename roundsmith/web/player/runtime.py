"""The Python that a site carries: Pyodide, and the games' own source."""

import io
import json
import zipfile
from collections.abc import Iterable
from pathlib import Path

import roundsmith
from roundsmith.errors import Failed
from roundsmith.games.recipe import Recipe
from roundsmith.web.player import device
from roundsmith.web.player.npm import Package

PYODIDE = Package(
    "pyodide",
    "314.0.8",
    {
        "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
        "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
        "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
        "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
        "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    },
)
NOTICE = f"""These files are Pyodide {PYODIDE.version}, under the Mozilla Public License 2.0.
They include CPython, under the Python Software Foundation License.
Source: https://github.com/pyodide/pyodide
"""


def pyodide_files(given: Path | None) -> dict[str, bytes]:
    try:
        files = PYODIDE.read(given) if given else PYODIDE.fetch()
    except Failed as error:
        raise Failed(
            f"{error}\nThe player needs it to run Python in the browser. Install npm (on Debian or Ubuntu: "
            f"`sudo apt-get install npm`), or type `npm pack {PYODIDE}` on a machine that has it, "
            f"copy the file here and add `--pyodide {PYODIDE.cached.name}`."
        ) from None
    # Many static hosts serve .mjs with a type that browsers refuse to run.
    return {name.replace(".mjs", ".js"): data for name, data in files.items()} | {"NOTICE.txt": NOTICE.encode()}


def source_archive(recipes: Iterable[Recipe]) -> bytes:
    """A zip of device.py, all that it imports, and the recipes. The same source gives the same bytes."""
    package = Path(roundsmith.__file__).parent
    sources = [package / "__init__.py", package / "errors.py", *(package / "games").rglob("*.py")]
    files = {f"roundsmith/{path.relative_to(package).as_posix()}": path.read_bytes() for path in sources}
    files["device.py"] = Path(device.__file__).read_bytes()
    files[device.RECIPES] = json.dumps({recipe.game: recipe.to_json() for recipe in recipes}).encode()
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
