import json
import re

import pytest

from roundsmith import load_recipe
from roundsmith.games import game_named
from roundsmith.packs.folder import Folder
from tests.calibration.simulate import as_csv, simulate
from tests.packs.helpers import export
from tests.shell import paste
from tests.support import roundsmith

RECIPE = (
    'game = "queens"\ngenerator = 2\nseed = 3\n[[stages]]\nfrom = 1\nsize = 8\nseconds = [45, 90]\n[wave]\nfrom = 1\n'
)
PACE = 1.5


def play(root, off):
    seconds = {entry["round"]: game_named("queens").seconds(entry) for entry in Folder.open(root / "packs").entries()}
    truth = {number: PACE * each * off.get(number, 1) for number, each in seconds.items()}
    (root / "plays.csv").write_text(as_csv(simulate(truth, players=300, junk=0.05)))


def test_following_the_advice_gives_players_the_seconds_that_were_asked_for(tmp_path):
    recipe = tmp_path / "ours.toml"
    recipe.write_text(RECIPE)
    export(tmp_path / "packs", load_recipe(recipe), "1-14")
    play(tmp_path, {4: 3, 9: 0.4})
    found = json.loads(roundsmith("calibrate", "packs", "plays.csv", "--json", cwd=tmp_path).stdout)
    assert (found["pace"], found["outliers"]) == (pytest.approx(PACE, rel=0.08), [4, 9])
    assert 0.5 < found["rank_correlation"] < 1

    text = roundsmith("calibrate", "packs", "-", cwd=tmp_path, stdin=(tmp_path / "plays.csv").read_text()).stdout
    paste(re.search("roundsmith reroll .*", text)[0], tmp_path)
    recipe.write_text(recipe.read_text().replace("seconds = [45, 90]", re.search("seconds = .*", text)[0]))
    advised = load_recipe(recipe)
    assert advised.reroll == {"4": 1, "9": 1}
    (tmp_path / "pinned.toml").write_text(RECIPE)
    paste(re.search("roundsmith pin .*", text)[0].replace("ours.toml", "pinned.toml"), tmp_path)
    assert load_recipe(tmp_path / "pinned.toml").is_given(14)
    assert [PACE * advised.make(number)["seconds"] for number in (1, 4)] == pytest.approx([45, 90], rel=0.18)


def test_generator_1_is_compared_too_and_is_told_what_to_ask_of_generator_2(tmp_path):
    export(tmp_path / "packs", load_recipe("tigerdocu"), "21-27")
    play(tmp_path, {})
    text = roundsmith("calibrate", "packs", "plays.csv", cwd=tmp_path).stdout
    assert "No round is surely off" in text
    assert int(re.search(r"a minute, write `seconds = (\d+)`", text)[1]) == pytest.approx(60 / PACE, rel=0.08)


@pytest.mark.parametrize(
    ("recipe", "plays", "message"),
    [
        ("baseball", "1,50", "have no predicted time"),
        ("tigerdocu", "7,50", "are of rounds 7, and packs holds rounds 1-2"),
    ],
)
def test_plays_that_cannot_be_compared_are_refused(tmp_path, recipe, plays, message):
    export(tmp_path / "packs", load_recipe(recipe), "1-2")
    assert (
        message in roundsmith("calibrate", "packs", "-", cwd=tmp_path, stdin=f"round,seconds\n{plays}", status=2).stderr
    )
