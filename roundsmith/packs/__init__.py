"""The pack format: reading, writing, verifying and comparing exported folders, with no database."""
