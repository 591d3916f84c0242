"""The techniques, which are facts of the rules. Grading and hints both use them."""
