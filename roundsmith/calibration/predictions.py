"""The predicted seconds of the rounds that a plays file names."""

from collections.abc import Callable

import numpy as np

from roundsmith.calibration.plays import Plays
from roundsmith.errors import BadInput
from roundsmith.games import game_named
from roundsmith.packs.folder import Folder
from roundsmith.rounds import Rounds

FEWEST_FOR_PROGRESS = 1000


def predict(folder: Folder, plays: Plays, progress: Callable[[int, int], None]) -> dict[int, int]:
    game, held = game_named(folder.recipe.game), folder.rounds
    played = Rounds.of(np.unique(plays.rounds).tolist())
    wanted = Rounds.of(number for number in played if number in held)
    if not wanted:
        found = f"The plays are of rounds {played.brief()}" if played else "The file has no plays under its header"
        raise BadInput(f"{found}, and {folder.path} holds rounds {held.brief()}.")
    predicted, total = {}, len(wanted)
    for done, entry in enumerate(folder.entries(wanted), 1):
        if seconds := game.seconds(entry):
            predicted[entry["round"]] = seconds
        if total >= FEWEST_FOR_PROGRESS:
            progress(done, total)
    if not predicted:
        raise BadInput(f"{game.title} rounds have no predicted time to compare plays with.")
    return predicted
