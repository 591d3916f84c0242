"""Version 1: differences that are placed, measured, and repaired until they are visible enough."""
