"""Fills a message's template with its arguments. messages.js does the same in JavaScript.

{x}       the argument: a text, a number (1,234), another message, or a list of those (a, b and c)
{X}       the same, with a capital letter
{x:a/b}   the argument, then the ending that agrees with it: its plural form, or in Korean its particle
{x?a/b}   that ending alone
{x|, }    a list, with this text between all of its items

A section's `piece` picks a name from common.json, whose forms serve every message: {piece}, {pieces}, {a_piece}.
"""

import re
from collections.abc import Mapping, Sequence
from typing import TypedDict

PLACEHOLDER = re.compile(r"\{(\w+)(?:([:?|])([^{}]*))?\}")
RIEUL = 8  # Among the 28 ways in which a Hangul syllable can end. 0 is a vowel.
FINALS = dict.fromkeys("178lr", RIEUL) | dict.fromkeys("036mn", 1)  # Digits and letters, as they are read in Korean.


class Message(TypedDict):
    key: str
    args: dict[str, "Value"]


Value = int | str | Message | Sequence["Value"]


def message(key: str, /, **args: Value) -> Message:
    """A message that is in no language yet."""
    return {"key": key, "args": args}


class Speaker:
    def __init__(self, templates: Mapping[str, str]) -> None:
        self.templates = templates

    def __call__(self, key: str, /, **args: Value) -> str:
        return PLACEHOLDER.sub(lambda found: self._fill(key, args, *found.groups("")), self.templates[key])

    def text(self, value: Value) -> str:
        if isinstance(value, str):
            return value
        if isinstance(value, int):
            return f"{value:,}".replace(",", self.templates["number.thousands"])
        if not isinstance(value, Sequence):
            return self(value["key"], **value["args"])
        items = [self.text(item) for item in value]
        return self.templates["list.comma"].join([*items[:-2], self.templates["list.and"].join(items[-2:])])

    def piece_form(self, form: str) -> str | None:
        return self.templates.get(f"{self.templates.get('piece')}.{form}")

    def _fill(self, key: str, args: Mapping[str, Value], name: str, sign: str, options: str) -> str:
        value = args.get(name.lower(), self.piece_form(name.lower()))
        if value is None:
            raise KeyError(f"The message `{key}` needs the argument `{name.lower()}`.")
        text = options.join(map(self.text, value)) if sign == "|" and isinstance(value, Sequence) else self.text(value)
        if sign in (":", "?"):
            text = (text if sign == ":" else "") + self._ending(value, text, options.split("/"))
        return text[:1].upper() + text[1:] if name[0].isupper() else text

    def _ending(self, value: Value, text: str, endings: list[str]) -> str:
        """`endings` in common.json is "particles", or a pattern for the counts of each plural form but the last."""
        rule = self.templates["endings"]
        if rule == "particles":
            return _particle(text, endings)
        count = value if isinstance(value, int) else 1 if isinstance(value, str | dict) else len(value)
        forms = zip(rule.split(), endings, strict=False)
        return next((ending for pattern, ending in forms if re.fullmatch(pattern, str(count))), endings[-1])


def _particle(text: str, endings: list[str]) -> str:
    """The first follows a consonant and the last a vowel, except that ㄹ takes 로 and not 으로."""
    last = re.sub("[^0-9a-z가-힣]", "", text.lower())[-1:]
    final = (ord(last) - ord("가")) % 28 if last >= "가" else FINALS.get(last, 0)
    return endings[-1] if final == 0 or (final == RIEUL and endings[0].startswith("으")) else endings[0]
