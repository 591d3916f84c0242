"""A round for a terminal, or as a picture."""
