"""A player's notes: for each digit, the places where it may still be, and whether it may still be absent."""

from collections.abc import Iterable

from roundsmith.games.baseball.codes import PLACES
from roundsmith.games.game import Json

# Each digit has a lane of six bits: four places, "absent", and a spare bit that catches a carry.
Cells = int
Notes = Cells  # The cells that are still possible.
Digits = int  # The lowest bit of each lane.
Marks = Json  # Notes as a player writes them: `out` and `in` list digits, `cross` and `place` list [place, digit].

LANE = 6
ANY_PLACE, ABSENT, WHOLE_LANE = 0b01111, 0b10000, 0b11111
EVERY_DIGIT: Digits = sum(1 << LANE * digit for digit in range(10))
BLANK: Notes = EVERY_DIGIT * WHOLE_LANE
COLUMNS: tuple[Cells, ...] = tuple(EVERY_DIGIT << place for place in PLACES)
MARK_KINDS = ("out", "in", "cross", "place")


def cell(place: int, digit: int) -> Cells:
    return 1 << LANE * digit + place


def anywhere(digits: Iterable[int]) -> Cells:
    return sum(ANY_PLACE << LANE * digit for digit in digits)


def digits_of(cells: Cells) -> Digits:
    return (cells + BLANK) >> 5 & EVERY_DIGIT


def listed(digits: Digits) -> list[int]:
    return [digit for digit in range(10) if digits >> LANE * digit & 1]


def pairs(cells: Cells) -> list[list[int]]:
    return [[place, digit] for place in PLACES for digit in listed(cells >> place)]


def within(notes: Notes, cells: Cells) -> Digits:
    """The digits that must be in one of these cells."""
    return digits_of(notes & cells) & ~digits_of(notes & ~cells)


def rest_of_lanes(cells: Cells) -> Cells:
    """Where these cells' digits are, if not in them."""
    return digits_of(cells) * WHOLE_LANE & ~cells


def confine(notes: Notes, cells: Cells) -> Notes:
    """Each digit that has some of these cells is in one of them."""
    return notes & ~rest_of_lanes(cells)


def placed(notes: Notes) -> Cells:
    seconds = notes & (notes | EVERY_DIGIT << 5) - EVERY_DIGIT  # Each lane without its lowest bit.
    return notes & (EVERY_DIGIT & ~digits_of(seconds)) * ANY_PLACE


def absent(notes: Notes) -> Digits:
    return within(notes, EVERY_DIGIT * ABSENT)


def crowd_out(notes: Notes) -> Notes:
    """A placed digit keeps the others out of its place. Two in one place are left for the counts to notice."""
    fixed = placed(notes)
    taken = sum(cells for cells in COLUMNS if fixed & cells)
    return notes & ~taken | fixed


def settle(notes: Notes) -> Notes:
    while (crowded := crowd_out(notes)) != notes:
        notes = crowded
    return notes


def finished(notes: Notes) -> bool:
    return placed(notes).bit_count() == len(PLACES)


def noted(marks: Marks) -> Notes:
    notes = BLANK
    for digit in marks.get("out", ()):
        notes &= ~anywhere([digit])
    for digit in marks.get("in", ()):
        notes = confine(notes, anywhere([digit]))
    for place, digit in marks.get("cross", ()):
        notes &= ~cell(place, digit)
    for place, digit in marks.get("place", ()):
        notes = confine(notes, cell(place, digit))
    return settle(notes)


def marks_of(notes: Notes) -> Marks:
    """The fewest marks that give these settled notes."""
    fixed = placed(notes)
    plain: Marks = {
        "out": listed(absent(notes)),
        "in": listed(within(notes, EVERY_DIGIT * ANY_PLACE) & ~digits_of(fixed)),
        "cross": [],
        "place": pairs(fixed),
    }
    return plain | {"cross": pairs(noted(plain) & ~notes)}


def added(marks: Marks, before: Marks) -> Marks:
    return {kind: [mark for mark in marks[kind] if mark not in before.get(kind, ())] for kind in MARK_KINDS}


def joined(marks: Marks, more: Marks) -> Marks:
    return {kind: [*marks.get(kind, ()), *more[kind]] for kind in MARK_KINDS}
