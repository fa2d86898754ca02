"""Squirm creatures: the adhesion rule, strategies and enclosure."""
