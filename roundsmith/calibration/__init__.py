"""Comparing a studio's own play times with the predicted ones."""
