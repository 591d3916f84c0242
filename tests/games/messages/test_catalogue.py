import json
import subprocess
from pathlib import Path

import pytest

from roundsmith.errors import BadInput
from roundsmith.games import messages
from roundsmith.games.messages import LANGUAGES, Speaker, message, section, speaker
from roundsmith.games.messages.template import PLACEHOLDER

FOLDER = Path(messages.__file__).parent
RUSSIAN = {"endings": "(.*[^1])?1 (.*[^1])?[2-4]", "number.thousands": " "}
COMMON = {"en": section("common", "en"), "ko": section("common", "ko"), "ru": section("common", "en") | RUSSIAN}
CASES = [
    ("en", "{x}", 1234567, "1,234,567"),
    ("en", "{x}", "{x} $& 1234", "{x} $& 1234"),
    ("en", "{x}", [1, "B", 3], "1, B and 3"),
    ("en", "{x|; }", ["a", "b", "c"], "a; b; c"),
    ("en", "{X}.", message("sentences", sentences=["one", "two"]), "One two."),
    ("en", "{x: ball/ balls}", 1, "1 ball"),
    ("en", "{x: ball/ balls}", 11, "11 balls"),
    ("en", "{x: is/ are}", "1234", "1234 is"),
    ("en", "row{x?/s} {x}", [4], "row 4"),
    ("en", "row{x?/s} {x}", [4, 5], "rows 4 and 5"),
    ("ko", "{x:이/가}", "호랑이", "호랑이가"),
    ("ko", "{x:이/가}", "별", "별이"),
    ("ko", "{x:을/를}", [1, 2], "1, 2를"),
    ("ko", "{x:은/는}", "(10)", "(10)은"),
    ("ko", "{x:은/는}", "M", "M은"),
    ("ko", "{x:으로/로}", "3열", "3열로"),
    ("ko", "{x:으로/로}", "3행", "3행으로"),
    ("ko", "{x:으로/로}", 7, "7로"),
    ("ru", "{x:a/b/c}", 1021, "1 021a"),
    ("ru", "{x:a/b/c}", 3, "3b"),
    ("ru", "{x:a/b/c}", 12, "12c"),
]


def test_python_fills_templates():
    said = [Speaker(COMMON[language] | {"it": template})("it", x=value) for language, template, value, _ in CASES]
    assert said == [case[-1] for case in CASES]


def test_javascript_fills_them_alike():
    script = f"""
        import {{ speaker }} from "{(FOLDER / "messages.js").as_uri()}";
        const [common, cases] = {json.dumps([COMMON, CASES])};
        const said = cases.map(([language, it, x]) => speaker(common[language], {{ it }})("it", {{ x }}));
        console.log(JSON.stringify(said));
    """
    said = subprocess.check_output(["node", "--input-type=module", "--eval", script])
    assert json.loads(said) == [case[-1] for case in CASES]


@pytest.mark.parametrize("name", sorted({path.stem for path in FOLDER.glob("*/*.json")}))
def test_every_language_has_every_key_and_only_whole_placeholders(name):
    for language in LANGUAGES:
        templates = section(name, language)
        assert templates.keys() == section(name, "en").keys()
        assert [key for key, text in templates.items() if {"{", "}"} & set(PLACEHOLDER.sub("", text))] == []


def test_a_missing_argument_is_named():
    with pytest.raises(KeyError, match="needs the argument `count`"):
        speaker("queens", "en")("cross.many")


def test_an_unknown_language_is_bad_input():
    with pytest.raises(BadInput, match="en, ko"):
        speaker("queens", "fr")
