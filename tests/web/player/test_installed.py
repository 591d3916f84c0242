"""A game from another package, with a page of its own."""

import json
import shutil

from tests.games.test_add_a_game import installed  # noqa: F401
from tests.support import roundsmith
from tests.web.browser import expect, serving
from tests.web.player.playing import visit

PAGE = """import { speaker } from "../../shell/language.js";
export const say = speaker("player-sequence");
export const cover = () => "";
export const rules = () => [];
export const fits = () => true;
export const mount = (table) => table.stage.append(table.entry.terms.join(" "));
"""


def test_its_page_shows_a_round_that_the_browser_made(installed, page, tmp_path):  # noqa: F811
    def run(*arguments, status=0):
        return roundsmith(*arguments, cwd=tmp_path, env={"PYTHONPATH": str(tmp_path / "lib")}, status=status)

    folder = shutil.copytree(installed, tmp_path / "lib") / "next_number" / "player"
    run("build", "nextnumber", "--rounds", "1-2", "--jobs", 1)
    assert "no page for" in run("site", "packs", status=2).stderr
    folder.mkdir()
    for name, text in {"page.js": PAGE, "style.css": "", "en.json": '{"title": "Next number"}'}.items():
        (folder / name).write_text(text)
    run("site", "packs")
    terms = json.loads(run("show", "nextnumber", "--round", 24, "--json").stdout)["terms"]
    with serving(tmp_path / "site") as address:
        expect(visit(page, f"{address}#sequence/24").locator(".stage")).to_have_text(" ".join(map(str, terms)))
    assert "Next number" in page.title()
