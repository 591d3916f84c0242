"""Generator 1: join the stars of a solution into regions, grow them, and steer the board to its target."""
