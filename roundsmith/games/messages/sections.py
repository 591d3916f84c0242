"""The sections that the package ships."""

import json
import pkgutil
from typing import Literal, get_args

from roundsmith.errors import BadInput

LanguageCode = Literal["en", "ko"]
LANGUAGES: tuple[LanguageCode, ...] = get_args(LanguageCode)
Templates = dict[str, str]  # By key.


def section(name: str, language: str) -> Templates:
    """Empty if there is no such section. pkgutil reads from a zip too, which is how browsers hold the package."""
    if language not in LANGUAGES:
        raise BadInput(f"There are no messages in {language!r}. The languages are {', '.join(LANGUAGES)}.")
    try:
        templates: Templates = json.loads(pkgutil.get_data(__name__, f"{language}/{name}.json") or "")
    except OSError:
        return {}
    return templates
