"""Generator 2: boards in four styles, steered to a player's seconds."""
