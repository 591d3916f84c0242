"""Drawing a board, for a terminal or as a picture."""
