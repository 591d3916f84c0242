"""The generators, by version. A released version never changes a board."""
