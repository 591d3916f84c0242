"""Which game a written board belongs to."""

from roundsmith.games import game_named
from roundsmith.games.regions.assessment import Assessment
from roundsmith.games.regions.game import RegionGame
from roundsmith.games.regions.reading.boardfile import Board
from roundsmith.games.regions.symmetry import in_reading_order

TWO_STAR_SIZE = 8  # The smallest board that holds two stars in each row.


def game_for(stars: int) -> RegionGame:
    game = game_named("queens" if stars == 1 else "starbattle")
    assert isinstance(game, RegionGame)
    return game


def assessed(board: Board, stars: int) -> Assessment:
    # The count of deductions depends on the order in which regions are looked at, so lettering must not reach it.
    return game_for(stars).assess(in_reading_order(board.grid.rows), stars)


def two_star_note(board: Board, found: Assessment) -> list[str]:
    """For a board that was taken to have one star, since its file did not say, and is a puzzle only with two."""
    may_have_two = board.stars is None and found.solutions == 2 and found.size >= TWO_STAR_SIZE
    if may_have_two and assessed(board, 2).solutions == 1:
        return ["With two stars in each row, column and region it has exactly one solution. Add --stars 2."]
    return []
