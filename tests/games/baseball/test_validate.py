import json
from importlib.resources import files

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from roundsmith.errors import Invalid
from roundsmith.games.baseball import hints
from roundsmith.games.baseball.codes import rows_from
from roundsmith.games.baseball.generators.v1 import validate
from roundsmith.packs.check import check_round
from roundsmith.packs.schema import pack_schema
from tests.games.baseball.support import ALL, CAMPAIGN, ENGLISH, played, recipe

CLASSIC, DEDUCE = CAMPAIGN.make(301), CAMPAIGN.make(306)


def failing_step(entry, campaign=CAMPAIGN):
    with pytest.raises(Invalid) as caught:
        check_round(entry, campaign.spec(entry["round"]))
    return caught.value.step


@pytest.mark.parametrize(
    ("entry", "step"),
    [
        (CLASSIC | {"secret": "1123"}, "rules"),
        (CLASSIC | {"secret": CLASSIC["secret"][::-1]}, "secret"),
        (CLASSIC | {"secret": 1234}, "schema"),
        (CLASSIC | {"guesses": 1}, "grade"),
        (CLASSIC | {"label": "expert"}, "grade"),
        (CLASSIC | {"round": 306}, "mode"),
        (DEDUCE | {"secret": DEDUCE["secret"][::-1]}, "rules"),
        (DEDUCE | {"clues": DEDUCE["clues"][1:]}, "unique"),
        (DEDUCE | {"clues": [*DEDUCE["clues"], played(DEDUCE["secret"], "0123")[0].to_json()]}, "spare"),
        (DEDUCE | {"tier": 2}, "grade"),
        (DEDUCE | {"deductions": 1}, "grade"),
        (DEDUCE | {"label": "easy"}, "grade"),
        (DEDUCE | {"round": 302}, "band"),
        (DEDUCE | {"round": 2}, "band"),
    ],
)
def test_a_tampered_round_fails_at_the_check_that_it_breaks(entry, step):
    assert failing_step(entry) == step


def test_clues_that_leave_one_code_but_defeat_the_steps_fail():
    clues = played("2768", "4729", "9586", "6753", "8916", "4623")
    entry = DEDUCE | {"secret": "2768", "clues": [clue.to_json() for clue in clues]}
    assert failing_step(entry, recipe("")) == "hints"


@settings(max_examples=150)
@given(
    st.integers(0, len(DEDUCE["clues"]) - 1),
    st.fixed_dictionaries(
        {},
        optional={
            "guess": st.sampled_from(ALL) | st.from_regex(r"[0-9]{4}\n?", fullmatch=True),
            "strikes": st.integers(0, 4),
            "balls": st.integers(0, 4),
        },
    ),
)
def test_a_changed_clue_raises_nothing_but_invalid(position, change):
    clues = [clue | change if index == position else clue for index, clue in enumerate(DEDUCE["clues"])]
    try:
        check_round(DEDUCE | {"clues": clues}, CAMPAIGN.spec(306))
    except Invalid:
        assert clues != DEDUCE["clues"]
    else:
        assert rows_from(clues) == played(DEDUCE["secret"], *(clue["guess"] for clue in clues))


def test_a_hint_that_is_true_but_not_forced_by_the_clues_it_cites_fails(monkeypatch):
    first, *rest = hints.step_trail(rows_from(DEDUCE["clues"]), ENGLISH)
    lucky = first | {"place": [[0, int(DEDUCE["secret"][0])]]}
    monkeypatch.setattr(validate, "step_trail", lambda *_: [lucky, *rest])
    assert failing_step(DEDUCE) == f"hint 1 ({first['technique']})"


def test_hints_above_the_rounds_tier_fail(monkeypatch):
    easy = CAMPAIGN.make(2)
    harder = [hint | {"tier": 3} for hint in hints.step_trail(rows_from(easy["clues"]), ENGLISH)]
    monkeypatch.setattr(validate, "step_trail", lambda *_: harder)
    assert failing_step(easy) == "hints"


def test_hints_that_teach_in_another_order_change_no_round_and_fail_none(monkeypatch):
    before = list(hints.step_trail(rows_from(DEDUCE["clues"]), ENGLISH))
    monkeypatch.setattr(hints, "ORDER", hints.ORDER._replace(counts=hints.ORDER.counts[::-1]))
    monkeypatch.setattr(hints, "next_guess", lambda history: CLASSIC["secret"])
    assert list(hints.step_trail(rows_from(DEDUCE["clues"]), ENGLISH)) != before
    for entry in (CLASSIC, DEDUCE):
        assert CAMPAIGN.make(entry["round"]) == entry
        check_round(entry, CAMPAIGN.spec(entry["round"]))


def test_a_hint_that_rules_out_a_digit_of_the_secret_fails(monkeypatch):
    monkeypatch.setattr(hints, "ruled_out", lambda codes: [int(CLASSIC["secret"][0])])
    assert failing_step(CLASSIC) == "hint 1 (ruled-out)"


def test_a_coach_that_does_not_win_fails(monkeypatch):
    monkeypatch.setattr(hints, "next_guess", lambda history: "0123")
    assert failing_step(CLASSIC) == "coach"


def test_the_shipped_schema_is_current_and_describes_both_modes():
    schema = json.loads(files("roundsmith.games.baseball").joinpath("pack.schema.json").read_text())
    assert schema == pack_schema("baseball")
    jsonschema.validate({"format": 1, "game": "baseball", "rounds": [CLASSIC, DEDUCE]}, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"format": 1, "game": "baseball", "rounds": [CLASSIC | {"mode": "deduce"}]}, schema)
