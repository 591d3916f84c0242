import pytest

from roundsmith.errors import BadInput
from roundsmith.packs.manifest import sha256
from roundsmith.web.output import replacing
from tests.support import files_in

LEDGER = ".roundsmith-report"


def write(out, files, command="report"):
    with replacing(out, command) as draft:
        for name, data in files.items():
            draft.add(name, data)


def held(out):
    return {name: data for name, data in files_in(out).items() if name != LEDGER}


def test_a_second_run_replaces_the_first_and_keeps_other_files(tmp_path):
    write(tmp_path, {"index.html": b"1", "old/a.js": b"a", "rounds/1.js": b"r"})
    (tmp_path / "rounds/notes.txt").write_bytes(b"mine")
    write(tmp_path, {"index.html": b"2"})
    assert held(tmp_path) == {"index.html": b"2", "rounds/notes.txt": b"mine"}
    assert not (tmp_path / "old").exists()


@pytest.mark.parametrize("theirs", ["index.html", "rounds", "index.html/inner"])
def test_someone_elses_file_in_the_way_stops_the_run_with_nothing_changed(tmp_path, theirs):
    (tmp_path / theirs).parent.mkdir(exist_ok=True)
    (tmp_path / theirs).write_bytes(b"mine")
    with pytest.raises(BadInput, match="is in the way"):
        write(tmp_path, {"style.css": b"s", "rounds/1.js": b"r", "index.html": b"1"})
    assert files_in(tmp_path) == {theirs: b"mine"}


def test_an_edited_file_is_neither_overwritten_nor_deleted(tmp_path):
    write(tmp_path, {"index.html": b"1", "style.css": b"s"})
    (tmp_path / "style.css").write_bytes(b"edited")
    with pytest.raises(BadInput, match=r"style\.css is in the way"):
        write(tmp_path, {"style.css": b"t"})
    write(tmp_path, {"index.html": b"2"})
    assert held(tmp_path) == {"index.html": b"2", "style.css": b"edited"}


def test_one_command_does_not_overwrite_anothers_files(tmp_path):
    write(tmp_path, {"index.html": b"1"}, "site")
    with pytest.raises(BadInput, match="`roundsmith report` did not write"):
        write(tmp_path, {"index.html": b"2"})


def test_a_ledger_cannot_reach_outside_its_folder(tmp_path):
    out, outside = tmp_path / "out", tmp_path / "outside"
    out.mkdir()
    outside.write_bytes(b"mine")
    (out / "up").symlink_to(tmp_path)
    (out / LEDGER).write_text("".join(f"{sha256(b'mine')} {name}\n" for name in ("../outside", outside, "up/outside")))
    write(out, {"index.html": b"1"})
    assert outside.read_bytes() == b"mine"


def test_a_run_that_fails_leaves_the_earlier_files(tmp_path):
    write(tmp_path, {"index.html": b"1"})
    before = files_in(tmp_path)
    with pytest.raises(KeyboardInterrupt), replacing(tmp_path, "report") as draft:
        draft.add("index.html", b"2")
        raise KeyboardInterrupt
    assert files_in(tmp_path) == before
