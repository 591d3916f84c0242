"""Each version of the generator. Versions share the solver and no choice, and nothing that hints use is here."""
