"""What hints say, in English and Korean."""

from roundsmith.games.game import Json, Language

CLOSER = {
    "en": "Closer: compare what is inside this frame.",
    "ko": "조금 더 좁혀 볼게요. 이 테두리 안을 비교해 보세요.",
}
DONE = {"en": "You have found every difference.", "ko": "다른 곳을 모두 찾았어요."}
PARTS = {
    "en": (
        "top left",
        "top middle",
        "top right",
        "middle left",
        "central",
        "middle right",
        "bottom left",
        "bottom middle",
        "bottom right",
    ),
    "ko": (
        "왼쪽 위",
        "위쪽 가운데",
        "오른쪽 위",
        "왼쪽 가운데",
        "한가운데",
        "오른쪽 가운데",
        "왼쪽 아래",
        "아래쪽 가운데",
        "오른쪽 아래",
    ),
}
# Each with the subject particle that its last sound takes.
KOREAN = {
    "sun": ("해", "가"),
    "moon": ("달", "이"),
    "cloud": ("구름", "이"),
    "tree": ("나무", "가"),
    "person": ("사람", "이"),
    "star": ("별", "이"),
    "bird": ("새", "가"),
    "balloon": ("풍선", "이"),
}
ANSWERS = {
    "colour": ("{The} has changed colour.", "{noun}의 색깔이 달라요."),
    "clothes": ("This person's clothes have changed colour.", "이 사람의 옷 색깔이 달라요."),
    "size": ("{The} has changed size.", "{noun}의 크기가 달라요."),
    "move": ("{The} has moved.", "{noun}의 위치가 달라요."),
    "remove": ("{The} is missing from the second picture.", "두 번째 그림에서는 {noun}{particle} 사라졌어요."),
    "presence": ("{The} is in only one of the pictures.", "{noun}{particle} 한쪽 그림에만 있어요."),
}


def look_in(row: int, column: int, language: Language) -> str:
    part = PARTS[language][3 * row + column]
    return f"그림의 {part} 부분을 살펴보세요." if language == "ko" else f"Look in the {part} part of the picture."


def answer(difference: Json, language: Language) -> str:
    thing, kind = difference["object"], difference["kind"]
    english, korean = ANSWERS["clothes" if (thing, kind) == ("person", "colour") else kind]
    if language == "ko":
        noun, particle = KOREAN[thing]
        return korean.format(noun=noun, particle=particle)
    return english.format(The=f"{'The' if thing in ('sun', 'moon') else 'This'} {thing}")
