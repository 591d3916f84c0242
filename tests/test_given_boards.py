"""[boards] in a recipe, and the commands that edit a recipe."""

import json
import re
import shlex
import tomllib

import pytest

from roundsmith import BadInput, load_recipe, recipe_edit
from roundsmith.errors import Invalid
from roundsmith.games import game_named
from roundsmith.packs.check import check_round
from roundsmith.packs.folder import Folder
from roundsmith.recipe_check import check_recipe
from roundsmith.rounds import Rounds
from tests.games.queens.drafts import SIX, SIX_LINK, stripes
from tests.packs.helpers import export, mirror
from tests.support import recipe_from, roundsmith, small_recipe_text

TOO_HARD = [
    "AAAABBBBB",
    "AACADDDBB",
    "CCCADDBBB",
    "ECCADDBBB",
    "ECAAADFBG",
    "HHHHADFFG",
    "DDDDDDDFG",
    "DDDDDDDFG",
    "DDDDDIIGG",
]
COMMENTED = """# Spring, as approved
game   = "queens"   # aligned on purpose
generator = 1
seed = 5

[[stages]]
from = 1
size = 7  # small for now

# The last word
"""


def given(board, number=12):
    return recipe_from(f"{small_recipe_text()}[boards]\n{number} = {json.dumps(board)}")


@pytest.mark.parametrize(
    "typed",
    [
        " ".join(SIX),
        "/".join(SIX).lower(),
        "".join(SIX),
        "6x1." + "".join(SIX),
        ",".join(str(ord(letter) - 64) for letter in "".join(SIX)),
        " ".join(SIX).translate(str.maketrans("ABF", "FAB")),
        "\n".join(SIX),
        "661W9Agum9_Rym",
        SIX_LINK,
        SIX,
    ],
)
def test_a_board_in_any_form_gives_the_same_recipe_and_round(typed):
    recipe = given(typed)
    assert recipe.to_json()["boards"] == {"12": " ".join(SIX)}
    entry = recipe.make(12)
    assert (entry["regions"], entry["solution"], entry["tier"]) == (SIX, [1, 3, 5, 2, 4, 0], 5)
    check_round(entry, recipe.spec(12))
    assert check_recipe(recipe.to_json(), "manifest") == recipe


def test_a_given_board_has_no_band_and_leaves_its_neighbours_alone():
    recipe, plain, game = given(" ".join(SIX)), recipe_from(small_recipe_text()), game_named("queens")
    assert [number for number in range(1, 20) if recipe.spec(number) != plain.spec(number)] == [12]
    assert (game.band(recipe.spec(12).params), game.can_reroll(recipe.spec(12).params)) == (None, False)


@pytest.mark.parametrize(
    ("change", "step"),
    [
        (mirror, "board"),
        (lambda entry: entry.update(label="easy"), "grade"),
        (lambda entry: entry.update(deductions=1), "grade"),
        (lambda entry: entry.update(seconds=20), "grade"),
        (lambda entry: entry["solution"].reverse(), "solution"),
    ],
)
def test_a_given_board_passes_the_same_gate(change, step):
    recipe = given(" ".join(SIX))
    change(entry := recipe.make(12))
    with pytest.raises(Invalid, match=f"^{step}: "):
        check_round(entry, recipe.spec(12))


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        (stripes(5), "has more than one solution"),
        (["ABCC", "CCCC", "CCDD", "DDDD"], "has no solution"),
        (TOO_HARD, "needs a technique above tier 8"),
    ],
)
def test_a_board_that_is_no_round_is_refused_with_a_repair_that_works(rows, fault, tmp_path):
    with pytest.raises(BadInput, match=f"round 12: it {fault}") as refusal:
        given(" ".join(rows))
    board, command = re.search(r"`echo (.+) \| roundsmith (.+)`", str(refusal.value)).groups()
    repaired = json.loads(roundsmith(*shlex.split(command), "--json", cwd=tmp_path, stdin=board).stdout)
    assert given(" ".join(repaired["regions"])).make(12)["solution"] == repaired["solution"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f'[boards]\n3 = "{" ".join([*SIX[:-1], "FCCCCA"])}"', "round 3: its region A.* is in pieces"),
        (f'[boards]\n3 = "{" ".join(SIX)[:-1]}"', "round 3: .*has 5 cells"),
        (f'[boards]\n3 = "6x2.{"".join(SIX)}"', "2-star board, which is not Queens"),
        ('[boards]\n3 = "A"', "a round is 4x4 to 16x16"),
        ("[boards]\n3 = 4", "boards, 3: it should be a valid string"),
        (f'[boards]\nthree = "{SIX_LINK}"', "'three' is not a round"),
        ("[board_keys]\n3 = { generator = 1 }", r"round 3 has no line in \[boards\]"),
        (f'[boards]\n3 = "{SIX_LINK}"\n[board_keys]\n3 = {{ tier = 1 }}', "unknown key 'tier'"),
        (f'[boards]\n3 = "{SIX_LINK}"\n[board_keys]\n3 = {{ generator = 9 }}', "generator = 9 is newer"),
        (f'[boards]\n3 = "{SIX_LINK}"\n[board_keys]\n3 = {{ motif = "P" }}', "motif P, and it has no such region"),
        ('regions = ["AABB"]', r"stage 2: a stage takes no 'regions'.*\[boards\]"),
    ],
)
def test_a_fault_in_a_given_board_is_named(text, message):
    with pytest.raises(BadInput, match=message):
        recipe_from(small_recipe_text() + text)


@pytest.mark.parametrize("name", ["baseball", "doodlespot"])
def test_games_with_no_written_board_say_so(name):
    with pytest.raises(BadInput, match="rounds cannot be given in a recipe"):
        check_recipe(load_recipe(name).to_json() | {"boards": {"1": SIX_LINK}}, name)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "spring.toml").write_text(COMMENTED)
    return tmp_path / "spring.toml"


def shipped(recipe, tmp_path, rounds="1-6"):
    export(tmp_path / "packs", recipe, rounds)
    return Folder.open(tmp_path / "packs")


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_edits_keep_the_files_comments_layout_and_line_ends(file, tmp_path, line_end):
    file.write_text(COMMENTED, newline=line_end)
    recipe_edit.pin(str(file), shipped(load_recipe(file), tmp_path), Rounds.parse("1-2"), None)
    recipe_edit.reroll(str(file), Rounds.parse("4"), 1)
    assert file.read_bytes().startswith(COMMENTED.replace("\n", line_end).encode())
    assert file.read_bytes().count(line_end.encode()) == file.read_bytes().count(b"\n")


def test_pinned_boards_outlast_an_edit_to_their_stage(file, tmp_path):
    folder = shipped(load_recipe(file), tmp_path)
    recipe_edit.pin(str(file), folder, Rounds.parse("1-3,5"), None)
    file.write_text(file.read_text().replace("size = 7", "generator = 2\nsize = 8"))
    kept = [entry["round"] for entry in folder.entries() if entry == load_recipe(file).make(entry["round"])]
    assert kept == [1, 2, 3, 5]


@pytest.mark.parametrize("name", ["tigerdocu", "queens", "twostar"])
def test_pinned_rounds_are_the_shipped_ones_key_for_key_at_other_places_too(name, tmp_path):
    source = load_recipe(name)
    target = tmp_path / "other.toml"
    target.write_text(f'game = "{source.game}"\ngenerator = 1\nseed = 1\n[[stages]]\nfrom = 1\nsize = 13\n')
    folder = shipped(source, tmp_path, "21-24")
    assert recipe_edit.pin(str(target), folder, Rounds.parse("21,23-24"), 7) == {21: 7, 23: 8, 24: 9}
    recipe = load_recipe(target)
    for old, new in ((21, 7), (23, 8), (24, 9)):
        assert json.dumps(recipe.make(new)) == json.dumps(source.make(old) | {"round": new})
        check_round(recipe.make(new), recipe.spec(new))


@pytest.mark.parametrize(
    "table",
    [
        "[reroll]\n4 = 2  # ugly\n",
        '[Reroll]\n"004" = 2  # ugly\n',
        "reroll = { 4 = 2 }  # ugly\n",
        "reroll.4 = 2  # ugly\n",
    ],
)
def test_reroll_adds_to_the_counts_that_stand_however_they_were_written(file, table):
    file.write_text(COMMENTED.replace("\n[[stages]]", f"{table}\n[[stages]]"))
    assert recipe_edit.reroll(str(file), Rounds.parse("4,9"), 1) == {4: 3, 9: 1}
    recipe_edit.reroll(str(file), Rounds.parse("11"), 2)
    assert load_recipe(file).reroll == {"4": 3, "9": 1, "11": 2}
    assert "# ugly" in file.read_text()


def test_an_edit_that_cannot_be_made_changes_nothing(file, tmp_path):
    folder = shipped(load_recipe(file), tmp_path)
    recipe_edit.pin(str(file), folder, Rounds.parse("2"), None)
    before = file.read_bytes()
    with pytest.raises(BadInput, match="lacks rounds 7-9"):
        recipe_edit.pin(str(file), folder, Rounds.parse("5-9"), None)
    with pytest.raises(BadInput, match=r"Round 2 cannot be drawn again. The recipe gives its board"):
        recipe_edit.reroll(str(file), Rounds.parse("1-2"), 1)
    with pytest.raises(BadInput, match="Nothing was changed"):
        recipe_edit.reroll(str(file), Rounds.parse("1"), 2_000_000)
    assert file.read_bytes() == before


@pytest.mark.parametrize("source", ["tigerdocu", "packs", "packs/manifest.json"])
def test_what_is_no_file_is_refused_with_a_command_that_writes_one(source, tmp_path):
    shipped(load_recipe("tigerdocu"), tmp_path, "1-2")
    refusal = roundsmith("reroll", source, "--rounds", 2, cwd=tmp_path, status=2).stderr
    roundsmith(*shlex.split(re.search("`roundsmith (.+)`", refusal)[1]), cwd=tmp_path)
    assert load_recipe(tmp_path / "recipe.toml") == load_recipe("tigerdocu")


def test_init_draws_a_fresh_seed_unless_given_one(tmp_path):
    for name in ("one", "two"):
        roundsmith("init", f"{name}.toml", cwd=tmp_path)
    roundsmith("init", "fixed.toml", "--seed", 0, cwd=tmp_path)
    one, two, fixed = (
        tomllib.loads((tmp_path / f"{name}.toml").read_text())["seed"] for name in ("one", "two", "fixed")
    )
    assert one != two
    assert fixed == 0


@pytest.mark.parametrize("source", ["packs", "packs/manifest.json", "packs/*-000001-*"])
def test_show_takes_a_pack_folder_and_makes_the_rounds_past_it(source, tmp_path):
    recipe = recipe_from(COMMENTED)
    shipped(recipe, tmp_path)
    [source] = tmp_path.glob(source)
    for number in (3, 90):
        assert json.loads(roundsmith("show", source, "--round", number, "--json", cwd=tmp_path).stdout) == recipe.make(
            number
        )


def test_a_board_moved_to_a_date_leaves_a_repeat_that_the_advice_ends(file, tmp_path):
    file.write_text(f'{COMMENTED}[calendar]\nstart = 2027-02-01\n[boards]\n2027-02-14 = "{SIX_LINK}"\n')
    assert load_recipe(file).make(14)["regions"] == SIX
    before = shipped(load_recipe(file), tmp_path).recipe.make(2)["regions"]
    said = roundsmith("pin", file, "--from", "packs", "--rounds", 2, "--at", "2027-02-14", cwd=tmp_path).stdout
    roundsmith(*shlex.split(said.splitlines()[-1])[1:], cwd=tmp_path)
    assert [load_recipe(file).make(number)["regions"] == before for number in (2, 14)] == [False, True]
