from dataclasses import replace

import pytest

from roundsmith import BadInput, Failed, load_recipe
from roundsmith.packs.folder import Folder
from tests.packs.helpers import export, forge, mirror
from tests.support import files_in, recipe_from, small_recipe, small_recipe_text

RECIPE = small_recipe()


def spans(path):
    return [(pack.first, pack.last) for pack in Folder.open(path).packs]


def test_the_order_of_exports_does_not_show_in_the_bytes(tmp_path):
    export(tmp_path / "once", RECIPE, "1-25")
    for rounds in ("18-25", "3", "1-12", "10-19"):
        export(tmp_path / "piecemeal", RECIPE, rounds)
    assert files_in(tmp_path / "piecemeal") == files_in(tmp_path / "once")
    assert list(Folder.open(tmp_path / "once").entries()) == [RECIPE.make(number) for number in range(1, 26)]


def test_a_pack_never_spans_a_gap(tmp_path):
    export(tmp_path, RECIPE, "1-3,5-12")
    assert spans(tmp_path) == [(1, 3), (5, 10), (11, 12)]


def test_a_new_pack_size_cuts_the_same_rounds_again(tmp_path):
    export(tmp_path, RECIPE, "1-12")
    export(tmp_path, replace(RECIPE, pack_size=8), "13")
    assert spans(tmp_path) == [(1, 8), (9, 13)]


def test_a_shipped_round_changes_only_with_force(tmp_path):
    export(tmp_path, RECIPE, "1-12")
    before, rerolled = files_in(tmp_path), replace(RECIPE, reroll={"3": 1})
    with pytest.raises(Failed, match=r"changes rounds 3 in .* add --force"):
        export(tmp_path, rerolled, "1-12")
    assert files_in(tmp_path) == before
    export(tmp_path, rerolled, "3", force=True)
    assert list(Folder.open(tmp_path).entries()) == [rerolled.make(number) for number in range(1, 13)]


def test_even_force_never_leaves_rounds_that_the_folders_recipe_does_not_make(tmp_path):
    export(tmp_path, RECIPE, "1-12")
    with pytest.raises(Failed, match=r"changes rounds 1-10, .* --rounds 1-15 --force"):
        export(tmp_path, small_recipe(size=6), "11-15", force=True)


def test_a_stage_far_ahead_needs_force(tmp_path):
    export(tmp_path, RECIPE, "1-5")
    longer = recipe_from(small_recipe_text() + "[[stages]]\nfrom = 900000\nsize = 9")
    with pytest.raises(Failed, match="changes round 900000, which players' devices"):
        export(tmp_path, longer, "1-5")
    export(tmp_path, longer, "1-5", force=True)
    assert Folder.open(tmp_path).recipe == longer


def test_a_round_that_was_edited_in_the_folder_is_replaced_only_with_force(tmp_path):
    export(tmp_path, RECIPE, "1-5")
    forge(tmp_path, 4, mirror)
    with pytest.raises(Failed, match=r"Round 4 .* is not the round that its recipe makes"):
        export(tmp_path, RECIPE, "1-5")
    export(tmp_path, RECIPE, "1-5", force=True)
    assert list(Folder.open(tmp_path).entries())[3] == RECIPE.make(4)


def test_a_damaged_pack_is_written_again_when_its_rounds_are_asked_for(tmp_path):
    export(tmp_path, RECIPE, "1-12")
    whole = files_in(tmp_path)
    (tmp_path / Folder.open(tmp_path).packs[0].file).write_text("{")
    with pytest.raises(Failed, match=r"cannot be read. Run again with --rounds 1-12"):
        export(tmp_path, RECIPE, "11-12")
    export(tmp_path, RECIPE, "1-12")
    assert files_in(tmp_path) == whole


def test_a_folder_of_another_game_or_program_is_refused(tmp_path):
    export(tmp_path, RECIPE, "1")
    with pytest.raises(BadInput, match="holds packs of queens"):
        export(tmp_path, load_recipe("baseball"), "1", force=True)
    (tmp_path / "manifest.json").write_text('{"name": "My app"}')
    with pytest.raises(BadInput, match="not a Roundsmith manifest"):
        export(tmp_path, RECIPE, "1", force=True)
    assert (tmp_path / "manifest.json").read_text() == '{"name": "My app"}'
