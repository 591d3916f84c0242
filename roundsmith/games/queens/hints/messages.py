"""Every sentence of a Queens hint, by key, in English and Korean.

Each Korean name of a cell or a unit ends in a consonant (칸, 행, 열, 구역), so the particles that follow one are always
은, 이, 을 and 과. None may be followed by (으)로, which 열 would take differently.
"""

from collections.abc import Sequence
from string import ascii_uppercase

from roundsmith.games.game import Language
from roundsmith.games.regions.cells import KINDS, Cells, Unit, each

ENGLISH = {
    "row": "row {names}",
    "column": "column {names}",
    "region": "region {names}",
    "rows": "rows {names}",
    "columns": "columns {names}",
    "regions": "regions {names}",
    "list": "{most} and {last}",
    "cell": "row {row}, column {column}",
    "cells": "the {count} marked cells",
    "the-cell": "the cell at {cell}",
    "same-row": "same row",
    "same-column": "same column",
    "same-region": "same region",
    "touching": "touching",
    "wrong-tiger": "The tiger at {cells} is in the wrong place. Take it back.",
    "wrong-tiger.clash": "The tiger at {cells} clashes with the one at {other} ({ways}). Take back the first of them.",
    "wrong-cross": "The cross at {cells} is a mistake: nothing rules that cell out. Take it back.",
    "wrong-cross.empty": "{units} needs a tiger, but has no open cell. Take back the cross at {cells}.",
    "blocked": "A tiger blocks its row, its column, its region and every cell that touches it.",
    "last": "{units} needs a tiger and has only one open cell. Place it at {cells}.",
    "confined": "Every open cell of {units} lies in {within}.",
    "confined.one": "So the tiger of {units} is also the one tiger of {within}, and the rest of {within} stays empty.",
    "confined.many": "{units} need {count} tigers, and {within} hold only {count}. None is left for their other cells.",
    "cross": "Cross out {target}.",
    "cross.alike": "The same goes for each marked cell, so cross out all of them.",
    "look": "Look at the open cells of {units}.",
    "suppose": "What if a tiger stood at {cells}?",
    "suppose.further": "Going on from there, what if tiger {number} stood at {cells}?",
    "shape": "It would touch every open cell of {units}, which would have no room for its own tiger.",
    "exclusion": "It would block every open cell of {units} ({ways}), which would have no room for its own tiger.",
    "then.last": "Then {units} would have one open cell, so tiger {number} goes at {cells}.",
    "then.confined": "Then every open cell of {units} would lie in {within}, which rules out {target}.",
    "then.shape": "Then a tiger on {target} would touch every open cell of {units}, so none can stand there.",
    "then.exclusion": "Then a tiger on {target} would block every open cell of {units}, so none can stand there.",
    "empty": "Now {units} has no room for its tiger, so tiger {number} cannot stand where we supposed.",
    "empty.further": "That rules out {target} for as long as the earlier tigers stand.",
    "reveal": "No step was found within the search's limit, so here is a tiger: place it at {cells}.",
    "solved": "Every tiger is in place. The board is solved.",
    "stuck.none": "This board has no solution, so there is no next step.",
    "stuck.several": "This board has more than one solution, and no technique gives a next step from here.",
    "stuck.marks": "{units} has no room for its tiger, so one of the marks is wrong.",
    "stuck.unknown": "No step was found within the search's limit.",
}

KOREAN = {
    "row": "{names}행",
    "column": "{names}열",
    "region": "{names} 구역",
    "rows": "{names}행",
    "columns": "{names}열",
    "regions": "{names} 구역",
    "list": "{most}, {last}",
    "cell": "{row}행 {column}열",
    "cells": "표시된 {count}칸",
    "the-cell": "{cell}",
    "same-row": "같은 행",
    "same-column": "같은 열",
    "same-region": "같은 구역",
    "touching": "맞닿은 칸",
    "wrong-tiger": "{cells}의 호랑이는 자리가 틀렸어요. 이 호랑이를 빼세요.",
    "wrong-tiger.clash": "{cells}의 호랑이가 {other}의 호랑이와 부딪혀요({ways}). 앞의 호랑이를 빼세요.",
    "wrong-cross": "{cells}은 X표를 할 근거가 없는 칸이에요. 이 X표를 지우세요.",
    "wrong-cross.empty": "{units}에도 호랑이가 있어야 하는데 남은 칸이 없어요. {cells}의 X표를 지우세요.",
    "blocked": "호랑이와 같은 행, 열, 구역에 있거나 맞닿은 칸에는 다른 호랑이가 올 수 없어요.",
    "last": "{units}에는 호랑이가 들어갈 칸이 하나만 남았어요. {cells}에 호랑이를 놓으세요.",
    "confined": "{units}의 남은 칸은 모두 {within} 안에 있어요.",
    "confined.one": "그러니 {units}의 호랑이가 곧 {within}의 호랑이예요. {within}의 나머지 칸에는 올 수 없어요.",
    "confined.many": "{units}의 호랑이 {count}마리가 {within}을 다 차지해요. 그 안의 나머지 칸에는 올 수 없어요.",
    "cross": "{target}에 X표를 하세요.",
    "cross.alike": "표시된 다른 칸도 마찬가지이니 모두 X표를 하세요.",
    "look": "{units}의 남은 칸을 보세요.",
    "suppose": "{cells}에 호랑이를 놓으면 어떻게 될까요?",
    "suppose.further": "이 상태에서 {cells}에 {number}번 호랑이를 놓으면 어떻게 될까요?",
    "shape": "{units}의 남은 칸이 모두 이 호랑이와 맞닿아서, {units}에 호랑이를 놓을 자리가 없어져요.",
    "exclusion": "{units}의 남은 칸이 모두 막혀서({ways}), {units}에 호랑이를 놓을 자리가 없어져요.",
    "then.last": "그러면 {units}에는 한 칸만 남으니 {number}번 호랑이는 {cells}에 와야 해요.",
    "then.confined": "그러면 {units}의 남은 칸이 모두 {within} 안에 있으니 {target}에는 호랑이가 올 수 없어요.",
    "then.shape": "그러면 {target}은 {units}의 남은 칸 모두와 맞닿으니 호랑이가 올 수 없어요.",
    "then.exclusion": "그러면 {target}에는 호랑이가 올 수 없어요. {units}의 남은 칸을 모두 막게 되니까요.",
    "empty": "이제 {units}에 호랑이를 놓을 자리가 없어요. {number}번 호랑이는 그 자리에 올 수 없다는 뜻이에요.",
    "empty.further": "앞의 호랑이들이 그대로라면 {target}은 제외돼요.",
    "reveal": "탐색 한도 안에서 다음 단계를 찾지 못해 한 마리를 알려 드려요. {cells}에 호랑이를 놓으세요.",
    "solved": "호랑이가 모두 제자리에 있어요. 퍼즐을 다 풀었어요.",
    "stuck.none": "이 퍼즐은 정답이 없어서 다음 단계도 없어요.",
    "stuck.several": "이 퍼즐은 정답이 둘 이상이라, 여기서부터는 풀이 기법으로 정할 수 있는 칸이 없어요.",
    "stuck.marks": "{units}에 호랑이를 놓을 자리가 없어요. 지금까지 한 표시 가운데 틀린 것이 있어요.",
    "stuck.unknown": "탐색 한도 안에서 다음 단계를 찾지 못했어요.",
}

MESSAGES: dict[Language, dict[str, str]] = {"en": ENGLISH, "ko": KOREAN}


class Voice:
    """Speaks of one board in one language, counting from 1."""

    def __init__(self, size: int, language: Language) -> None:
        self.size, self.messages = size, MESSAGES[language]

    def say(self, key: str, **values: object) -> str:
        sentence = self.messages[key].format(**values)
        return sentence[0].upper() + sentence[1:]

    def cells(self, cells: Cells) -> str:
        if cells.bit_count() != 1:
            return self.messages["cells"].format(count=cells.bit_count())
        row, column = divmod(each(cells)[0], self.size)
        return self.messages["cell"].format(row=row + 1, column=column + 1)

    def target(self, cells: Cells) -> str:
        """The cells as the object of a verb, where "cross out row 3, column 4" would read as two whole lines."""
        named = self.cells(cells)
        return self.messages["the-cell"].format(cell=named) if cells.bit_count() == 1 else named

    def units(self, units: Sequence[Unit]) -> str:
        """Units of one kind."""
        if not units:
            return ""
        kind = KINDS[units[0] // self.size]
        numbers = sorted(unit % self.size for unit in units)
        *most, last = (ascii_uppercase[number] if kind == "region" else str(number + 1) for number in numbers)
        if not most:
            return self.messages[kind].format(names=last)
        return self.messages[f"{kind}s"].format(names=self.messages["list"].format(most=", ".join(most), last=last))

    def ways(self, keys: Sequence[str]) -> str:
        return ", ".join(self.messages[key] for key in keys)
