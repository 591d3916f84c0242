import json
import pickle

import pytest

from roundsmith import load_recipe
from roundsmith.errors import BadInput
from roundsmith.games import game_named
from roundsmith.games.messages import Translation, speaker
from roundsmith.language_file import load_language
from tests.games.messages.translations import FAULTS, shouted
from tests.games.queens.hint_boards import boards_of
from tests.support import roundsmith


def saved(folder, data, encoding="utf-8"):
    (folder / "own.json").write_text(data if isinstance(data, str) else json.dumps(data, indent=1), encoding)
    return str(folder / "own.json")


def test_a_shipped_language_is_its_code_in_any_case():
    assert [load_language(typed) for typed in ("en", "KO")] == ["en", "ko"]


def test_an_unknown_code_lists_the_languages():
    with pytest.raises(BadInput, match="Give en, ko, or a language's file"):
        load_language("fr")


def test_a_translation_survives_a_byte_order_mark_another_process_and_the_database(tmp_path):
    language = load_language(saved(tmp_path, shouted(), "utf-8-sig"), "queens")
    assert pickle.loads(pickle.dumps(language)) == Translation.from_json(language.to_json()) == language
    assert speaker("queens", language)("solved") == "EVERY TIGER IS IN PLACE. THE BOARD IS SOLVED."


@pytest.mark.parametrize(
    ("data", "says"),
    [
        *((shouted(change), f"queens: {says}") for change, says in FAULTS),
        (shouted({"lats": "?"}), "there is no message `lats`"),
        (shouted({"piece": "owl"}), "common has no `owl.piece`"),
        (shouted({"last": 3}), "`last` must be a text"),
        (shouted(sections=["queens"]), "common: `endings` is missing"),
        ({"language": "en", "messages": {"common": {"endings": "("}}}, "not a regular expression"),
        ({"language": "en", "messages": {"quens": {}}}, "quens: there is no such section"),
        ({"language": "../fr", "messages": {}}, "must be a code"),
        ({"last": "Placez-la."}, 'is written {"language"'),
        ('{"language": "fr",\n}', "is not JSON"),
    ],
)
def test_a_fault_is_named_with_the_file(tmp_path, data, says):
    with pytest.raises(BadInput) as refusal:
        load_language(saved(tmp_path, data))
    assert "own.json" in str(refusal.value) and says in str(refusal.value)


def test_a_file_need_not_cover_every_game_but_says_which_it_lacks(tmp_path):
    with pytest.raises(BadInput, match="no section `spot`"):
        load_language(saved(tmp_path, shouted()), "spot")


@pytest.mark.parametrize(("recipe", "game"), [("baseball", "baseball"), ("doodlespot", "spot")])
def test_other_games_speak_it_too(tmp_path, recipe, game):
    file = saved(tmp_path, shouted(sections=["common", "queens", game]))
    shown = roundsmith("show", recipe, "--round", 2, "--hint", 1, "--lang", file, "--json", cwd=tmp_path)
    (english, *_), loud = game_named(game).trail(load_recipe(recipe).make(2), "en"), json.loads(shown.stdout)
    assert loud != english
    assert [card["text"].upper() for card in loud["cards"]] == [card["text"].upper() for card in english["cards"]]
    with pytest.raises(BadInput, match="The languages are en, ko"):
        game_named(game).hint(load_recipe(recipe).make(2), {}, "fr")


def test_hint_takes_a_file_that_renames_the_piece(tmp_path):
    file = saved(tmp_path, {"language": "ko", "messages": {"queens": {"piece": "star"}}})
    told = roundsmith("hint", "-", "--all", "--lang", file, stdin="\n".join(boards_of(3)[0]), cwd=tmp_path).stdout
    assert "별을 놓으세요" in told and "호랑이" not in told
