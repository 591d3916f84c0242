"""The read-only dashboard that `roundsmith serve` runs."""
