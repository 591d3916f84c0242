import pytest

from roundsmith.calibration import plays as module
from roundsmith.calibration.plays import read_plays
from roundsmith.errors import BadInput


@pytest.fixture
def read(tmp_path):
    def read_text(text, encoding="utf-8"):
        (tmp_path / "plays.csv").write_bytes(text.encode(encoding))
        return read_plays(str(tmp_path / "plays.csv"))

    return read_text


SAME = {
    "clean": "round,seconds,player\n1,83.5,a\n1200,1234,b\n1,,a\n",
    "windows": "\ufeffRound , SECONDS , Player \r\n1, 83.5, a\r\n\r\n,,\r\n1200, 1234, b \r\n1,,a",
    "old mac": "round,seconds,player\r1,83.5,a\r1200,1234,b\r1,DNF,a\r",
    "german": "sep=;\nRound;Seconds;Player\n1;83,5;a\n1.200;1.234;b\n1;-;a\n",
    "grouped": 'round,seconds,player\n1.0,83.5,a\n"1,200","1,234",b\n1,NULL,a\n',
    "titled tabs": "Plays by round, in seconds\n\nplayer\tround\tseconds (m:ss)\na\t1\t1:23.5\nb\t1200\t20:34\na\t1\n",
    "clocks": "round|time|user\nRound 1|00:01:23.5|a\n#1200|20m 34s|b\n1|#DIV/0!|a\n",
    "analytics": 'time,user_id,note,level,duration_ms,completed\n9:00,a,"x,\ny",1,"83,500",TRUE\n'
    "9:01,b,,1200,1234000,1\n9:02,a,,1,4000,false\n",
    "outcome": "round,seconds,player,status\n1,83.5 s,a,Solved\n1200,1.234e3,b,won\n1,12,a,Abandoned\n",
    "abandoned": "round,seconds,player,abandoned\n1,83.5,a,\n1200,1234,b,no\n1,12,a,yes\n",
    "two files joined": "round,seconds,player\n1,83.5,a\nround,seconds,player\n1200,1234,b,,\n1,0,a\n",
}


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_every_way_of_saving_the_same_plays_reads_the_same(read, text):
    plays = read(text)
    assert plays.rounds.tolist() == [1, 1200, 1]
    assert plays.seconds.tolist() == [83.5, 1234, 0]
    assert plays.players[0] == plays.players[2] != plays.players[1]
    assert plays.without_round == 0


@pytest.mark.parametrize(
    ("cells", "seconds"),
    [(["83,512", "41,007", "60"], [83.512, 41.007, 60]), (["1,512", "41", "60"], [1512, 41, 60])],
)
def test_three_digits_after_a_comma_are_read_by_the_rest_of_the_column(read, cells, seconds):
    assert read("round;seconds\n" + "".join(f"1;{cell}\n" for cell in cells)).seconds.tolist() == seconds


def test_rows_with_no_round_or_no_player_are_counted_as_such(read):
    plays = read("player,round,seconds\na,tutorial,5\nAnonymous,2,9\n,3,９\nTotal,5,23\n")
    assert (plays.without_round, plays.players.tolist()) == (2, [-1, -1])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "It is empty"),
        ("1,83\n2,90\n", "needs a header row .* It starts with '1,83'"),
        ("round,seconds,Seconds\n", "two columns are named seconds"),
        ("Title\nround,seconds\n1,5\n2,8x3\n", "line 4: '8x3' in the column `seconds` is not a time"),
        ("round,seconds\n1.5,5\n", "line 2: '1.5' in the column `round` is not a round number"),
        ("round,seconds\n1,1:75\n", "line 2: '1:75'"),
        ("round,seconds\n1,83,5\n", "line 2: it has 3 cells, and the header has 2"),
        ('round,seconds\n1,"83\n2,5\n', "unexpected end of data"),
        ("round,seconds,status\n1,5,gold\n", "line 2: 'gold' in the column `status`"),
        ("round,seconds\n1,1:23:00\n2,00:45:00\n", "every time ends in :00"),
        ("round,seconds\n" + "1" * 200_000, "longer than the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_what_cannot_be_read_is_named(read, text, message):
    with pytest.raises(BadInput, match=message):
        read(text)


def test_other_encodings_and_too_many_rows_are_refused(read, monkeypatch):
    with pytest.raises(BadInput, match="not UTF-8"):
        read(SAME["clean"], "utf-16")
    monkeypatch.setattr(module, "MOST_ROWS", 2)
    with pytest.raises(BadInput, match="limit of 2 rows"):
        read(SAME["clean"])
