"""JSON objects as they come in JSON Lines, in a pack, or pasted from Python or JavaScript."""

import json
import re
from collections.abc import Iterator

from roundsmith.errors import BadInput
from roundsmith.games.game import Json

# A string may lack its closing quote and a look ahead never goes back, so that no text takes more than one pass.
TOKEN = re.compile(
    r"""(?P<string>"(?:[^"\\\n]|\\.)*+"?)
      | ['‘“](?P<quoted>(?:[^'’”\\\n]|\\.)*+)['’”]?
      | (?P<word>\b[^\W\d]\w*+)
      | (?:\#|//).*
      | ,(?=\s*+(?:(?:\#|//).{0,200}+\s*+)?[\]}])""",
    re.VERBOSE,
)
CONSTANTS = {"true": "true", "false": "false", "null": "null", "none": "null"}
BETWEEN = re.compile(r"[\s,;`\[\]})]*")


def read_records(text: str) -> Iterator[tuple[int, Json]]:
    """Each object with the line that it starts on, its keys in small letters. Lines above the first are a title."""
    text = TOKEN.sub(_as_json, text)
    decoder = json.JSONDecoder(parse_float=_number)
    line, counted, start = 1, 0, max(text.find("{"), 0)
    if '"regions"' in text[:start]:
        start = text.rfind("\n", 0, text.index('"regions"')) + 1
    while start < len(text):
        line += text.count("\n", counted, start)
        counted = start
        try:
            record, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            inside = error.lineno > line and text[error.pos : error.pos + 1] not in ("{", "")
            raise BadInput(f"line {error.lineno if inside else line}: the JSON is broken ({error.msg})") from None
        except (RecursionError, ValueError):
            raise BadInput(f"line {line}: the JSON is nested too deeply or holds too long a number") from None
        if not isinstance(record, dict):
            raise BadInput(f"line {line}: expected a JSON object, from {{ to }}")
        yield line, {key.lower(): value for key, value in record.items()}
        gap = BETWEEN.match(text, end)
        start = gap.end() if gap else end


def _number(text: str) -> int | float:
    """Spreadsheets and data frames write 3 as 3.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _as_json(token: re.Match[str]) -> str:
    """Single quotes, bare words, comments and trailing commas, as strict JSON on the same lines."""
    if word := token["word"]:
        return CONSTANTS.get(word.lower(), f'"{word}"')
    return token["string"] or ("" if token["quoted"] is None else json.dumps(token["quoted"]))
