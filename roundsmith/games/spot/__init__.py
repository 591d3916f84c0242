"""Spot the difference: two drawn scenes whose differences are measured to be visible."""
