"""The techniques' tiers, as compiled code needs them. A set of techniques has the bit `1 << tier` for each."""

SHORTAGE = 0  # Not a technique: a unit has no room for its stars.
FILL = 1
ARRANGEMENTS = 2
BLOCKS = 3
COUNTING = 4
CROWDING = 5
TWO_LINES = 6
PARTIAL_COUNTING = 7
WHAT_IF = 8
DEEP_WHAT_IF = 9
STUCK = 1000  # In place of a tier or a number of steps, where there is none.

# A hint has at most four cards, which bounds these.
MOST_WAYS = 3  # Of `arrangements`.
WHAT_IF_STEPS = 3  # Between the supposed star and the shortage.


def up_to(tier: int) -> int:
    """The set of techniques from `fill` to this one."""
    return (2 << tier) - 2
