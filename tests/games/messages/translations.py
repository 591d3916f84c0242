"""A studio's language for tests: English in capitals."""

import re

from roundsmith.games.messages import section

# Changes to its `queens` section, each with what the error must say.
FAULTS = [
    ({"then.shape": None}, "`then.shape` is missing"),
    ({"last": "{Units} IS DUE."}, "`last` lacks {cell}"),
    ({"confined": "{units} IN {within} {dans}"}, "`confined` has no argument {dans}"),
    ({"confined": "{units} IN {within} {"}, "`confined` has a brace"),
]


def shouted(changes=None, sections=("common", "queens")):
    def loud(key, template):
        return (
            template
            if key == "piece"
            else re.sub(r"\{.*?\}|([a-z]+)", lambda m: m[1].upper() if m[1] else m[0], template)
        )

    messages = {name: {key: loud(key, text) for key, text in section(name, "en").items()} for name in sections}
    messages["queens"] = {key: text for key, text in (messages["queens"] | (changes or {})).items() if text is not None}
    return {"language": "en-x-loud", "messages": messages}
