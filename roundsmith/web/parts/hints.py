"""A round's hints, in the form that the stepper reads."""

from roundsmith.games.game import Entry, Game, Json, Language


def hints_of(game: Game, entry: Entry, language: Language) -> list[Json]:
    return [
        {"technique": hint["technique"], "cards": [card["text"] for card in hint["cards"]]}
        for hint in game.trail(entry, language)
    ]
