"""The techniques of a deduce round, which the grader and the hints share."""
