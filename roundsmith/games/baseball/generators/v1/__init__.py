"""Version 1: shuffled secrets for classic rounds, and repair-and-grade for deduce rounds."""
