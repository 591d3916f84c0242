"""The message catalogue: every sentence that players read, by key, in LANGUAGE/SECTION.json."""

import json
import pkgutil
from functools import cache

from roundsmith.errors import BadInput
from roundsmith.games.messages.template import Message, Speaker, Value, message

__all__ = ["LANGUAGES", "Message", "Speaker", "Value", "message", "section", "speaker"]

LANGUAGES = ("en", "ko")


def section(name: str, language: str) -> dict[str, str]:
    if language not in LANGUAGES:
        raise BadInput(f"There are no messages in {language!r}. The languages are {', '.join(LANGUAGES)}.")
    templates: dict[str, str] = json.loads(pkgutil.get_data(__name__, f"{language}/{name}.json") or "")
    return templates


@cache
def speaker(name: str, language: str) -> Speaker:
    """Says the messages of one section: `speaker("queens", "ko")("solved")`."""
    return Speaker(section("common", language) | section(name, language))
