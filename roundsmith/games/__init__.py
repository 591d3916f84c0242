"""One folder a game, each behind the interface in game.py. Pure: no database, files, clock or network."""

from functools import cache
from importlib import import_module

from roundsmith.games.game import Game

# Each package's `game` module holds a GAME, and each game's built-in recipe is a TOML file in its package.
PACKAGES = {
    "queens": "roundsmith.games.queens",
    "baseball": "roundsmith.games.baseball",
    "spot": "roundsmith.games.spot",
}


@cache
def game_named(name: str) -> Game:
    game: Game = import_module(f"{PACKAGES[name]}.game").GAME
    return game
