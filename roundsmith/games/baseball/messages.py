"""Every sentence, in English and Korean.

`{x:a/b}` adds one of two endings to x: in English for one or for several, in Korean after a consonant or a vowel.
"""

from collections.abc import Sequence

from roundsmith.games.game import Language

MESSAGES: dict[str, tuple[str, str]] = {
    # Parts of sentences.
    "place-0": ("first", "첫째 자리"),
    "place-1": ("second", "둘째 자리"),
    "place-2": ("third", "셋째 자리"),
    "place-3": ("fourth", "넷째 자리"),
    "cell": ("{digit} in {place} place", "{place}의 {digit}"),
    "at": ("{digit} is {place}", "{place:은/는} {digit}"),
    "not-at": ("{digit} is not {place}", "{place}의 {digit}"),
    # What a count says.
    "code": ("The code has four digits.", "정답은 네 개의 숫자로 이루어집니다."),
    "place": ("Exactly one digit is {place}.", "{place}에는 숫자가 딱 하나 들어갑니다."),
    "hits": (
        "{row} holds exactly {total} of the code's digits.",
        "{row}에는 정답의 숫자가 정확히 {total}개 있습니다.",
    ),
    "hits-0": ("{row} holds none of the code's digits.", "{row}에는 정답의 숫자가 하나도 없습니다."),
    "others": (
        "{row} holds {hits} of the code's four digits, so {total: lies/ lie} outside it.",
        "{row}에는 정답의 숫자가 {hits}개 있으니, 나머지 {total}개는 이 단서 밖에 있습니다.",
    ),
    "others-0": ("{row} holds all four of the code's digits.", "{row}에는 정답의 숫자 네 개가 모두 있습니다."),
    "strikes": ("{row} has {total: strike/ strikes}.", "{row}에는 스트라이크가 {total}개 있습니다."),
    "strikes-0": ("{row} has no strike.", "{row}에는 스트라이크가 없습니다."),
    "balls": ("{row} has {total: ball/ balls}.", "{row}에는 볼이 {total}개 있습니다."),
    "balls-0": ("{row} has no ball.", "{row}에는 볼이 없습니다."),
    # How the notes stand against it.
    "full": ("{digits: already accounts/ already account} for that.", "이미 {digits:이/가} 여기에 해당합니다."),
    "needed": ("Only {digits} can account for that.", "여기에 해당할 수 있는 숫자는 {digits}뿐입니다."),
    "too-many": ("But {digits} would make it {found}.", "그런데 {digits} 때문에 {found}개가 되어 버립니다."),
    "too-few": (
        "But only {digits} would be left for that.",
        "그런데 여기에 해당할 수 있는 숫자가 {digits}뿐이라 모자랍니다.",
    ),
    "none-left": ("But no digit would be left for that.", "그런데 여기에 해당할 수 있는 숫자가 하나도 없습니다."),
    "owed": ("That is {owed} among {items}.", "즉 {items} 중에서 {owed}개입니다."),
    "still-owed": (
        "Besides {digits}, that leaves {owed} among {items}.",
        "{digits:을/를} 빼면 {items} 중에서 {owed}개가 남습니다.",
    ),
    "surplus": (
        "The first group holds {surplus} more than the second, and has only {items} to itself.",
        "앞 묶음이 뒤 묶음보다 {surplus}개 더 많은데, 앞 묶음에만 있는 것은 {items}뿐입니다.",
    ),
    "subset": (
        "The first group lies within the second, and already fills it.",
        "앞 묶음은 뒤 묶음에 모두 들어 있고, 그것만으로 개수가 찹니다.",
    ),
    # What follows.
    "in": ("So {digits: is/ are} in the code.", "따라서 {digits:은/는} 정답에 있습니다."),
    "out": ("So {digits: is/ are} not in the code.", "따라서 {digits:은/는} 정답에 없습니다."),
    "in-and-out": (
        "So {digits: is/ are} in the code, and {others: is/ are} not.",
        "따라서 {digits:은/는} 정답에 있고, {others:은/는} 없습니다.",
    ),
    "placed": ("So {claims}.", "따라서 {claims}입니다."),
    "crossed": ("So {claims}.", "따라서 {claims:은/는} 지울 수 있습니다."),
    "placed-and-crossed": ("So {claims}, while {others}.", "따라서 {claims}이고, {others:은/는} 지울 수 있습니다."),
    "elsewhere": (
        "So {digits: is/ are} in the code, but not where this clue has {them}.",
        "따라서 {digits:은/는} 정답에 있지만, 이 단서와는 다른 자리에 있습니다.",
    ),
    "here-or-nowhere": (
        "So {digits} can only be where this clue has {them}, or nowhere.",
        "따라서 {digits:은/는} 정답에 있다면 이 단서와 같은 자리에만 올 수 있습니다.",
    ),
    "last-digit": ("Only {digit} can still be {place}.", "{place}에 올 수 있는 숫자는 {digit}뿐입니다."),
    "last-place": ("One place is left for {digit}: the {place}.", "{digit:이/가} 갈 곳은 {place}만 남았습니다."),
    "no-place": ("No place is left for {digits}.", "{digits:은/는} 들어갈 자리가 남지 않았습니다."),
    "suppose-in": ("Suppose that {digit} is in the code.", "{digit:이/가} 정답에 있다고 가정해 봅시다."),
    "suppose-out": ("Suppose that {digit} is not in the code.", "{digit:이/가} 정답에 없다고 가정해 봅시다."),
    "suppose-at": ("Suppose that {digit} is {place}.", "{place:이/가} {digit:이라고/라고} 가정해 봅시다."),
    "suppose-not-at": ("Suppose that {digit} is not {place}.", "{place:이/가} {digit:이/가} 아니라고 가정해 봅시다."),
    "mistake": (
        "Your notes on {digits} do not agree with the clues. Take them back.",
        "{digits}에 대한 메모가 단서와 맞지 않습니다. 지우고 다시 생각해 보세요.",
    ),
    "solved": ("Solved: the code is {code}.", "다 풀었습니다. 정답은 {code}입니다."),
    # Classic rounds.
    "ruled-out": (
        "No code that fits your guesses holds {digits}.",
        "지금까지의 결과로 보면 {digits:은/는} 정답에 없습니다.",
    ),
    "nothing-new": (
        "Your guesses rule out no new digit, so this hint is not spent.",
        "새로 제외할 수 있는 숫자가 없습니다. 힌트는 차감되지 않습니다.",
    ),
    "try": ("Try {guess}.", "{guess:을/를} 불러 보세요."),
    "opening": (
        "Any four digits open equally well, and from here the coach always wins within seven guesses.",
        "첫 수는 어떤 네 숫자든 똑같이 좋습니다. 코치를 따르면 일곱 번 안에 반드시 맞힙니다.",
    ),
    "only": ("It is the only code that fits.", "조건에 맞는 답은 이것 하나뿐입니다."),
    "last-chance": (
        "This is your last guess, so pick one of the {remaining} codes that still fit.",
        "마지막 기회이니, 남은 후보 {remaining}개 중 하나를 골라야 합니다.",
    ),
    "candidate": (
        "It is one of the {remaining} codes that still fit.",
        "남은 후보 {remaining}개 중 하나입니다.",
    ),
    "probe": (
        "It is not one of the {remaining} codes that still fit, but it tells them apart well.",
        "남은 후보 {remaining}개에는 들지 않지만, 후보를 잘 가려내는 수입니다.",
    ),
    "settles": ("Whatever it scores, you will know the code.", "어떤 결과가 나오든 정답을 알 수 있습니다."),
    "narrows": (
        "Whatever it scores, at most {worst} will be left.",
        "어떤 결과가 나오든 후보는 {worst}개 이하로 줄어듭니다.",
    ),
    "row": ("{number} ({row})", "{number}번째 줄({row})"),
    "clash": (
        "No code fits rows {rows} together. Check their scores.",
        "{rows}의 결과를 모두 만족하는 답이 없습니다. 판정을 다시 확인해 보세요.",
    ),
    "impossible": (
        "No code can give the score in row {rows}. Check it.",
        "{rows}의 결과는 나올 수 없는 판정입니다. 다시 확인해 보세요.",
    ),
    "remaining": ("{remaining: code fits/ codes fit}.", "조건에 맞는 답은 {remaining}개입니다."),
}


class Words:
    """Some words, with what an ending has to agree with."""

    def __init__(self, text: str, several: bool, language: Language) -> None:
        self.text, self.several, self.language = text, several, language

    def __format__(self, endings: str) -> str:
        if not endings:
            return self.text
        second = self.several if self.language == "en" else _ends_in_vowel(self.text)
        return self.text + endings.split("/")[second]


def _ends_in_vowel(text: str) -> bool:
    """Of the digits, 이, 사, 오 and 구 do. Of Hangul syllables, every 28th does."""
    return text[-1] in "2459" if text[-1].isdigit() else (ord(text[-1]) - ord("가")) % 28 == 0


Value = int | str | Sequence[int] | Sequence[str]


def _words(value: Value, language: Language) -> Words:
    if isinstance(value, int):
        return Words(f"{value:,}", value != 1, language)
    if isinstance(value, str):
        return Words(value, False, language)
    items = list(map(str, value))
    joint = " and " if language == "en" else ", "
    return Words(", ".join([*items[:-2], joint.join(items[-2:])]), len(items) > 1, language)


def say(language: Language, key: str, **values: Value) -> str:
    template = MESSAGES[key][language == "ko"]
    return template.format_map({name: _words(value, language) for name, value in values.items()})
