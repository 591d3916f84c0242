"""The message catalogue: every sentence that players read, by key, in LANGUAGE/SECTION.json."""

from functools import lru_cache

from roundsmith.games.messages.sections import LANGUAGES, LanguageCode, section
from roundsmith.games.messages.template import Message, Speaker, Value, message
from roundsmith.games.messages.translation import Translation

__all__ = [
    "LANGUAGES",
    "Language",
    "LanguageCode",
    "Message",
    "Speaker",
    "Translation",
    "Value",
    "message",
    "section",
    "speaker",
]

Language = LanguageCode | Translation


@lru_cache(maxsize=32)
def speaker(name: str, language: Language) -> Speaker:
    """Says the messages of one section: `speaker("queens", "ko")("solved")`."""
    if isinstance(language, Translation):
        return Speaker(language.templates(name))
    return Speaker(section("common", language) | section(name, language))
