import json
from dataclasses import replace
from types import SimpleNamespace

import pytest

from roundsmith.packs.folder import Folder
from tests.packs.helpers import export
from tests.support import roundsmith
from tests.web.parts.checks import RECIPES

CAMPAIGNS = {
    "queens": (replace(RECIPES["queens"], reroll={"4": 2, "900": 1}), "1-28,40-41", "en"),
    "baseball": (RECIPES["baseball"], "1-6", "ko"),
    "spot": (RECIPES["spot"], "11-14", "en"),
    "starbattle": (RECIPES["starbattle"], "1-3", "ko"),
}


@pytest.fixture(scope="session")
def reports(tmp_path_factory):
    """For each game, its packs and the report that the real command wrote of them."""
    root, written = tmp_path_factory.mktemp("reports"), {}
    for game, (recipe, rounds, language) in CAMPAIGNS.items():
        export(root / game, recipe, rounds)
        out = root / f"<b>검토 #1 & {game}"
        done = roundsmith("report", game, "--out", out, "--lang", language, "--jobs", 1, "--json", cwd=root)
        written[game] = SimpleNamespace(
            packs=root / game,
            recipe=recipe,
            entries={entry["round"]: entry for entry in Folder.open(root / game).entries()},
            language=language,
            out=out,
            address=(out / "index.html").as_uri(),
            summary=json.loads(done.stdout),
            progress=done.stderr,
        )
    return written
