"""Turning a board with no solution, or several, into a puzzle by moving few cells."""
